playtest-in-file = { $file }: { $why }
playtest-in-link = Link { $number }, w wierszu „{ $start }”: { $why }
playtest-no-result = Nie ma w nim wyniku ani linku do wyniku.
playtest-shared-link = Jest w nim link do pakietu lub gry, ale nie do wyniku.
playtest-too-large = Przekracza dopuszczalny rozmiar wyniku lub listy linków ({ $megabytes } MB).
playtest-too-many-links = Liczba linków: { $count }. Otwieraj najwyżej { $most } naraz.
playtest-link-too-large = Zawiera więcej, niż może mieć wynik ({ $kilobytes } kB).
playtest-full = Limit wyników na tym urządzeniu to { $most }, więc części nie dodano. Usuń stare albo użyj wiersza poleceń.
playtest-without-history = Wynik się liczy, ale jego historię pominięto ({ $why }).
playtest-cannot-replay = Nie można otworzyć jego historii ({ $why }).
playtest-history-changed = została ucięta lub zmieniona
playtest-history-too-large = ma ponad { $megabytes } MB
playtest-history-differs = kończy się inaczej, niż podaje wynik
playtest-not-a-hash = to musi być 16 cyfr szesnastkowych, zapisanych małymi literami
playtest-not-a-time = to musi być czas, np. "2027-01-31T19:30:00.000Z"
playtest-out-of-range = to musi wynosić od { $least } do { $most }
playtest-too-long = długość wynosi { $length }, a limit to { $most }

playtest-title = Playtesty
playtest-back = Wróć do Studia
playtest-on-device =
    { $count } { $count ->
        [one] partia
        [few] partie
       *[many] partii
    } na tym urządzeniu
playtest-invitation-title = Nie ma jeszcze wyników playtestów
playtest-invitation = Udostępnij scenę testerom. Po jej zakończeniu mogą dotknąć „Wyślij wynik” i przekazać ci link lub plik. Otwórz je tutaj, ile chcesz naraz.
playtest-open = Otwórz wyniki
playtest-open-files = Otwórz pliki
playtest-stop-reading = Przerwij (wczytano { $done } z { $count })
playtest-paste = Albo wklej linki, także z innym tekstem
playtest-open-links = Otwórz linki
playtest-added =
    { $count ->
        [0] Brak nowych partii.
        [one] 1 nowa partia.
        [few] { $count } nowe partie.
       *[many] { $count } nowych partii.
    }
playtest-again =
    { $count ->
        [one] 1 wynik dotyczy partii, która już tu jest.
        [few] { $count } wyniki dotyczą partii, które już tu są.
       *[many] { $count } wyników dotyczy partii, które już tu są.
    }
playtest-other-ending =
    { $count } { $count ->
        [one] partię
        [few] partie
       *[many] partii
    } wysłano z dwoma zakończeniami; liczy się późniejsze.
playtest-more-faults =
    I jeszcze { $count } { $count ->
        [one] błąd
        [few] błędy
       *[many] błędów
    }.
playtest-remove = Usuń tę partię
playtest-remove-version = Usuń partie tej wersji
playtest-removed =
    Usunięto { $count } { $count ->
        [one] partię
        [few] partie
       *[many] partii
    }.
playtest-put-back = Przywróć
playtest-of-other-packs =
    { $count ->
        [one] 1 partia z innego pakietu
        [few] { $count } partie z innych pakietów
       *[many] { $count } partii z innych pakietów
    }
playtest-file-name = playtesty

playtest-arrived =
    { $count ->
        [0] Nie można otworzyć tego wyniku
        [1] Wynik partii
       *[other] Wyniki { $count } partii
    }
playtest-more-games = I jeszcze { $count }.
playtest-goes-to = Znajdziesz go w Laboratorium pakietu „{ $pack }”.
playtest-goes-nowhere = Jego pakietu nie ma na tym urządzeniu. Jeśli to twoja partia, wyślij link lub plik autorowi gry.
playtest-add = Dodaj do playtestów
playtest-leave = Nie teraz

playtest-version-title = { $scene }, wersja { $version }, { $days }
playtest-of-the-draft =
    { $count } { $count ->
        [one] partia
        [few] partie
       *[many] partii
    } w obecnej wersji szkicu
playtest-not-the-draft =
    { $count } { $count ->
        [one] partia
        [few] partie
       *[many] partii
    } w wersji innej niż szkic
playtest-of-pack =
    { $count } { $count ->
        [one] partia
        [few] partie
       *[many] partii
    } z pakietu „{ $pack }”

playtest-comparison = Partie symulowane
playtest-policy = Strategia symulowanych bohaterów
playtest-progress = Rozegrane partie
playtest-simulating = Trwa symulacja…
playtest-so-far = { $played } z { $games }
playtest-simulated-games = Liczba symulowanych partii: { $games }.
playtest-cancelled = Przerwano po { $played } z { $games } partii.
playtest-cancel = Przerwij
playtest-simulate = Symuluj ponownie
playtest-wins = Jak często wygrywano
playtest-real = Przy stole
playtest-really-won = Wygrane przy stole
playtest-simulated = Symulacja
playtest-verdict = Werdykt
playtest-all = Wszystkie partie
playtest-all-simulated = Wszystkie objęte symulacją
playtest-heroes =
    { $count ->
        [0] Nie podano drużyny
        [one] 1 bohater
        [few] { $count } bohaterów
       *[many] { $count } bohaterów
    }
playtest-group = { $party }, { $difficulty }
playtest-rate = { $won } z { $games }
playtest-range = od { $low } do { $high }
playtest-estimate = { $rate } (od { $low } do { $high })
playtest-easier = Więcej wygranych niż w symulacji
playtest-harder = Mniej wygranych niż w symulacji
playtest-alike = Zgodnie z symulacją
playtest-too-few = Za mało partii, by ocenić
playtest-no-party = Bez symulacji: liczba bohaterów jest nieznana
playtest-no-difficulty = Bez symulacji: pakiet nie ma takiej trudności
playtest-refused = Bez symulacji: { $why }
playtest-none-finished = Żadna symulowana partia nie skończyła się w { $rounds } rundach. Spróbuj innej strategii albo nadaj scenie limit rund
playtest-no-way-to-win = Żadna symulowana partia się nie skończyła, bo scena nie ma warunku wygranej. Dodaj go albo limit rund
playtest-looped = Żadna symulowana partia się nie skończyła, bo efekty się zapętliły. Popraw to: { $why }
playtest-intervals = Każdy zakres to przedział 95%.
playtest-basis = Każdą liczbę bohaterów i trudność symuluje się { $trials } razy, z bohaterami z pakietu. Strategia: { $policy }.
playtest-other-version = Tej wersji nie da się symulować, bo ta scena działa już w pakiecie inaczej.
playtest-other-pack = Tej wersji nie da się symulować, bo pochodzi z innego pakietu: „{ $pack }”.
playtest-no-pack = Bez pakietu nie ma symulacji.
playtest-carried-on =
    W { $count } { $count ->
        [one] partii
        [few] partiach
       *[many] partiach
    } przy stole drużyna przyszła z wcześniejszej sceny, a symulowana zaczyna od zera.
playtest-own-heroes =
    W { $count } { $count ->
        [one] partii
        [few] partiach
       *[many] partiach
    } przy stole gracze mieli własnych bohaterów.
playtest-overruled =
    W { $count } { $count ->
        [one] partii
        [few] partiach
       *[many] partiach
    } przy stole robiono wyjątki.

playtest-blank = –
playtest-lengths = Ile to trwało
playtest-lengths-note = Mediana oraz minimum i maksimum.
playtest-untimed = Czas { $count } partii jest nieznany.
playtest-spread = { $median } (od { $least } do { $most })
playtest-rounds = Rundy
playtest-option = Opcja
playtest-choices-note = Wygrane wśród partii, w których wybrano daną opcję.
playtest-overruled-what = Co zmieniono
playtest-overrules-note = Co gracze zmieniali ręcznie. Często wskazuje to zasadę niejasną albo nudną.
playtest-times = Ile razy
playtest-rating = Ocena
playtest-ratings = Oceny
playtest-ratings-note =
    { $count ->
        [1] Oceniono 1 partię.
       *[other] Średnia z { $count } ocen to { $mean }.
    }

playtest-game = Partia
playtest-games = Partie
playtest-heroes-column = Bohaterowie
playtest-minutes =
    { $count } { $count ->
        [one] minuta
        [few] minuty
       *[many] minut
    }
playtest-overrules =
    { $count } { $count ->
        [one] wyjątek
        [few] wyjątki
       *[many] wyjątków
    }
playtest-rated = Ocena { $rating } z { $best }
playtest-details = Szczegóły
playtest-show-more = Pokaż więcej (jeszcze { $count })
playtest-step-through = Krok po kroku
playtest-game-name = Playtest { $game }: { $outcome }
