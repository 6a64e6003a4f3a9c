sheet-name = Nazwa
sheet-hero = Bohater
sheet-level = poziom { $level }
sheet-run-in = { $heading }.
sheet-species-role = { $species } · { $role }

sheet-games = Gry
sheet-studio = Studio
sheet-back-to-studio = Wróć do Studia

sheet-settings = Ustawienia
sheet-one-tap = Jedno dotknięcie na fazę
sheet-one-tap-detail = „Rzuć” od razu rozpatruje wszystkie ataki na sugerowane cele.
sheet-hide-odds = Ukryj szanse
sheet-hide-odds-detail = Bez procentów przy wrogach, celach i taliach.
sheet-real-die = Prawdziwa kość
sheet-real-die-detail = Rzuć własną kością i dotknij wyniku.
sheet-real-cards = Prawdziwe karty
sheet-real-cards-detail = Dobierz z własnej talii i dotknij tej karty.
sheet-track-heroes = Śledź bohaterów
sheet-track-heroes-detail = W tej grze. Po wyłączeniu aplikacja dobiera karty, a ty porównujesz wartości.
sheet-with-board = Z planszą
sheet-without-board = Graj bez planszy
sheet-without-board-detail = Zastępuje ją mapa, a aplikacja pilnuje zasad: ruchów, akcji, zasięgu i tur.
sheet-print-pieces = Wydrukuj elementy
sheet-sounds = Dźwięki
sheet-sounds-detail = Krótkie: przy rzucie, ruchu, trafieniu i pudle.
sheet-vibration = Wibracje
sheet-vibration-detail = Przy rzucie, trafieniu i zakończeniu.
sheet-hide-hints = Ukryj podpowiedzi
sheet-hide-hints-detail = Bez planszy pierwsza runda opowieści objaśnia zasady.
sheet-use-map = Używaj mapy
sheet-use-map-detail = Ty podajesz ruchy bohaterów, a aplikacja porusza wrogami i ogłasza koniec sceny.
sheet-theme = Motyw
sheet-theme-automatic = Auto
sheet-theme-dark = Ciemny
sheet-theme-light = Jasny

sheet-how-it-works = Jak to działa
sheet-lesson-example = Na kości wypada { $face }. Na tym polu leży kostka { $cube }, więc { $enemy } wykonuje akcję „{ $action }”.
sheet-lesson-cubes = Kostki to nastroje.
sheet-lesson-cubes-text = Każdy wróg ma rząd pól. Im więcej kostek danego koloru, tym częstsze dane zachowanie.
sheet-lesson-die = Jedna kość dla wszystkich.
sheet-lesson-die-text = Po turach bohaterów dotknij „Rzuć”. Kość wskazuje pole, a leżąca na nim kostka wyznacza akcję każdego wroga.
sheet-lesson-attacks = Atak to dobranie karty.
sheet-lesson-attacks-text = Wrogowie o tej samej roli mają wspólną talię. Atak trafia, jeśli wartość karty co najmniej dorównuje obronie celu. Wybieraj cele po kolei albo dotknij „Rozpatrz ataki”, aby przyjąć sugerowane, oznaczone gwiazdką. Bez mapy zasięg sprawdzają gracze: dotknij „Nikt”, jeśli wszyscy są za daleko.
sheet-lesson-cues = Powiedz, co się stało.
sheet-lesson-cues-text = Dotknij „Akcja bohatera”, aby użyć zdolności lub przedmiotu, albo innego przycisku pod wrogami, a kostki zmienią się same. Nazwa sceny otwiera jej fabułę i przygotowanie.
sheet-lesson-no-board = Nie masz planszy?
sheet-lesson-no-board-text = Twoim stołem jest wtedy mapa. Dotknij jasnej strefy, aby przejść, a wroga, aby zaatakować. Dotknij ścianki kości, aby zobaczyć, co by przyniosła.
sheet-lesson-table = Decydują gracze.
sheet-lesson-table-text = Dotknij kostki, wroga, bohatera lub karty, aby coś zmienić. Każdy krok się zapisuje i można go cofnąć.

sheet-keys = Klawisze
sheet-keycap-arrows = Strzałki
sheet-keycap-tab = Tab
sheet-keycap-escape = Esc
sheet-key-roll = Rzuć
sheet-key-resolve-all = Rozpatrz ataki
sheet-key-pick = Wybierz cel lub wynik na swojej kości
sheet-key-none = Nikt; atakuj wybranych; dobierz za mnie
sheet-key-verdict = Trafienie, pudło, brak celu
sheet-key-reply = Tak, nie
sheet-key-option = Wybierz opcję w paragrafie
sheet-key-continue = Idź dalej, gdy paragraf nie ma opcji
sheet-key-passage = Odłóż paragraf lub wróć do niego
sheet-key-voice = Czytaj paragraf na głos lub przerwij
sheet-key-clocks = Liczniki
sheet-key-odds = Szanse albo ponownie wyniki
sheet-key-undo = Cofnij (też Ctrl+Z)
sheet-key-redo = Ponów (też Ctrl+Y)
sheet-key-hero-acts = Akcja bohatera, potem 1–9: co i na kim
sheet-key-encounter = Podejdź do otwartego wyzwania
sheet-key-enemy-hit = Zrań wroga, potem 1–9: którego
sheet-key-more = Więcej: wyzwalacze, wyzwania, tabele, zakończenie
sheet-key-hero = Bez planszy: wybierz bohatera
sheet-key-playback = Bez planszy: dalej, pomiń lub wyjątek, pauza, powtórz
sheet-key-tabs = Wrogowie, Drużyna, Mapa, Talie, Dziennik
sheet-key-map = Poruszanie się po mapie
sheet-key-focus = Przejdź do innego przycisku; Enter go naciska
sheet-key-close = Zamknij okno
sheet-key-list = Ta lista

sheet-install = Zainstaluj
sheet-install-why = Po instalacji Understudy zajmuje cały ekran i działa offline, a gry nie znikną podczas porządków w przeglądarce.
sheet-install-now = Zainstaluj teraz
sheet-install-apple = iPhone i iPad.
sheet-install-apple-text = W Safari dotknij „Udostępnij”, a potem „Do ekranu początkowego”. Zainstalowana aplikacja ma własną pamięć: wyeksportuj gry tutaj i zaimportuj je tam.
sheet-install-other = Android i laptopy.
sheet-install-other-text = W menu przeglądarki wybierz „Zainstaluj” lub „Dodaj do ekranu głównego”.

sheet-saved-game = Zapisana gra
sheet-rename = Zmień nazwę
sheet-export-game = Eksportuj tę grę
sheet-delete = Usuń
sheet-delete-title = Usunąć tę grę?
sheet-delete-warning = Gra „{ $name }” zniknie z tego urządzenia. Nie da się tego cofnąć.
sheet-delete-for-good = Usuń na zawsze
sheet-keep-game = Zostaw

sheet-slot = { $enemy }, pole { $slot }
sheet-slot-empty = Puste
sheet-card = Karta z talii { $role }
sheet-card-reshuffles = Po jej dobraniu talia zostaje przetasowana na koniec fazy.
sheet-card-to-top = Połóż na wierzchu
sheet-card-to-bottom = Włóż na spód
sheet-card-to-deck = Wtasuj do talii
sheet-card-discard = Odrzuć
sheet-card-remove = Usuń z gry
sheet-section = Strefa { $number }
sheet-sight = Widoczność: { $colours }. Strefy o wspólnym kolorze widzą się nawzajem.
sheet-sight-red = czerwony
sheet-sight-blue = niebieski
sheet-sight-green = zielony
sheet-sight-yellow = żółty
sheet-sight-purple = fioletowy
sheet-sight-orange = pomarańczowy
sheet-sight-teal = turkusowy
sheet-sight-pink = różowy
sheet-block-link = Zablokuj { $link }
sheet-rounds-left = Pozostałe rundy (0: bez końca)
sheet-detour-blocked =
    Przejście { $from }–{ $to } jest zablokowane. Droga naokoło to { $count } { $count ->
        [one] ruch
        [few] ruchy
       *[many] ruchów
    }: { $route }.
sheet-detour-full =
    Strefa { $section } jest pełna. Droga naokoło to { $count } { $count ->
        [one] ruch
        [few] ruchy
       *[many] ruchów
    }: { $route }.
sheet-go-round = Idź naokoło

sheet-picture = Obrazek: { $name }
sheet-npc = NPC
sheet-enemy-corrections = Poprawki
sheet-hit-by-hero = Bohater go trafia
sheet-move-blocked = Ruch zablokowany
sheet-figure-section = Strefa
sheet-skip = Pomiń
sheet-earlier = Wcześniej
sheet-later = Później
sheet-actions = Akcje
sheet-other-cubes = Puste pole lub inna kostka
sheet-chances-now = Teraz: { $chances }
sheet-option-chance = { $option } { $chance }
sheet-picks-now = Teraz wybiera: { $chances }
sheet-enemy-cues = Wyzwalacze
sheet-personal-cues = Wyzwalacze (mogą zdradzić fabułę)
sheet-innate = Wynika z gatunku lub przedmiotu i nic go nie usuwa.
sheet-conditions = Stany
sheet-remove-figure = Usuń z gry

sheet-hit = Kogo trafiono?
sheet-hit-hint = Dotknij wroga, aby zadać 1 obrażenie, lub liczby, aby zadać więcej.
sheet-hit-damage =
    { $enemy }: { $damage } { $damage ->
        [one] obrażenie
        [few] obrażenia
       *[many] obrażeń
    }
sheet-cues = Co się stało?
sheet-story = Fabuła i przygotowanie

sheet-scene-place = { $episode } · scena { $number } z { $count }
sheet-set-up = Przygotowanie
sheet-on-the-table = Teraz na stole
sheet-choose-party = Wybierz drużynę
sheet-begin = Zacznij
sheet-we-won = Wygrana
sheet-we-lost = Przegrana
sheet-restart = Scena od nowa
sheet-episode-complete = Epizod ukończony
sheet-episode-lost = Tu epizod się kończy
sheet-loss-leads-on = Po tej porażce opowieść toczy się dalej.
sheet-played-at = Trudność: { $difficulty }. { $changes }
sheet-next-scene = Następna scena
sheet-all-games = Wszystkie gry
sheet-play-on = Graj dalej mimo to

sheet-difficulty-sets-up = Zmiana trudności rozstawia scenę od nowa, z tą samą drużyną.
sheet-difficulty-free = Wrogowie, którzy są już w grze, zachowują swoje zdrowie.
sheet-counters = Liczniki
sheet-hidden-counters = Ukryte liczniki (mogą zdradzić fabułę)
sheet-counter-unmoved = Jeszcze się nie zmienił.
sheet-journal-empty = Jeszcze nic nie opowiedziano. Tu znajdą się paragrafy i wasze wybory.
sheet-you-chose = Wasz wybór: { $option }

sheet-places-taken = Zajęte miejsca: { $taken } z { $places }.
sheet-enemy-detail = { $kind } · zdrowie { $health }
sheet-departed = Przywróć wroga
sheet-new-enemy = Albo dodaj nowego
sheet-bring-back = Przywróć: { $name }
sheet-bring-back-detail = Tak jak przedtem, ze zdrowiem { $health }.
sheet-add-hero = Dodaj bohatera
sheet-own-hero = Własny bohater
sheet-species = Gatunek
sheet-no-species = Brak
sheet-optional-health = Zdrowie (0: bez śledzenia)
sheet-start-from = Na podstawie
sheet-untrained-hero = Bohater bez treningu
sheet-training-hint =
    { $most ->
        [0] Trening to procentowa szansa na zdanie testu w wyzwaniu, więc przy 0 żaden test się nie uda.
       *[other] Trening to procentowa szansa na zdanie testu w wyzwaniu, więc przy 0 żaden test się nie uda. Bohaterowie z tego pakietu mają do { $most }.
    }
sheet-known-abilities = Znane zdolności
sheet-leave-out-item = Pomiń: { $item }
sheet-add-to-party = Dodaj do drużyny

sheet-tables = Tabele
sheet-rows = Wiersze
sheet-row-not-now = Nie teraz: tylko { $limits }.
sheet-no-row = Żaden wiersz nie może teraz wypaść, więc rzut nic nie da.
sheet-rolled-for = Kto rzuca
sheet-nobody = Nikt
sheet-in-section = W strefie (0: w żadnej)
sheet-roll-table = Rzuć
sheet-draw-table = Dobierz
sheet-table-is-deck = To jest talia. Dobrane karty nie wracają, dopóki się nie wyczerpie.
sheet-row-drawn = Wszystkie dobrane.

sheet-has-acted = { $hero }, po akcji
sheet-page = Strona
sheet-page-act = Akcje
sheet-page-skills = Trening
sheet-page-items = Sprzęt
sheet-page-card = Karta
sheet-rest = Odpocznij
sheet-rest-detail = Usuwa { $tiredness } pkt zmęczenia.
sheet-other-encounters = Inne wyzwania
sheet-actions-a-turn =
    { $count } { $count ->
        [one] akcja
        [few] akcje
       *[many] akcji
    } na turę.

sheet-experience = { $count } PD
sheet-to-train-with = { $experience } do wydania na trening.
sheet-other-abilities = Inne zdolności
sheet-from-species = gatunek { $bonus }
sheet-from-training = trening { $training }
sheet-train = Trenuj
sheet-train-gain = Trenuj +{ $gain }
sheet-train-ability = { $train }: { $ability }
sheet-corrections = Naucz, zapomnij lub popraw
sheet-knows = Zna: { $ability }
sheet-ability-training = Trening: { $ability }

sheet-no-items = Brak przedmiotów.
sheet-give-gift = Bierze: { $hero }
sheet-add-item = Dodaj przedmiot
sheet-choose = Wybierz…
sheet-item-empty = bez ładunków
sheet-charges-vary = różna liczba ładunków
sheet-power = { $ability }, poziom { $level }.
sheet-power-charges = { $ability }, poziom { $level }, { $charges }.
sheet-charges = Ładunki (−1: bez limitu)
sheet-while-carried = Daje noszącemu stan „{ $condition }”. { $effect }
sheet-use = Użyj
sheet-give = Przekaż → { $hero }
sheet-trade = { $hero }: wymień na „{ $item }”
sheet-trade-charges = { $hero }: wymień na „{ $item }” ({ $charges })
sheet-drop = Porzuć

sheet-aim = { $hero }: { $name }
sheet-die-or-app = Twoja kość albo rzut aplikacji
sheet-your-die = Twoja kość
sheet-die-shows = Na mojej kości jest { $face }
sheet-tick-in-reach = Zaznacz tych, którzy na stole są w zasięgu
sheet-target-unseen = nie widać
sheet-target-too-far = za daleko
sheet-target-unhurt = bez ran
sheet-target-chance = trafia w { $chance }
sheet-use-it = Użyj

sheet-encounters = Wyzwania
sheet-open-now = Teraz otwarte
sheet-encounter-rounds =
    jeszcze { $count } { $count ->
        [one] runda
        [few] rundy
       *[many] rund
    }
sheet-dismiss-encounter = Usuń wyzwanie „{ $encounter }”
sheet-quick-encounter = Szybkie wyzwanie
sheet-quick-encounter-detail = Tylko zdolność i trudność.
sheet-others-in-pack = Inne w tym pakiecie
sheet-closed-mastered = Zaliczone i zamknięte.
sheet-closed-failed = Niezaliczone i zamknięte.
sheet-overrule = Wyjątek
sheet-reopen-encounter = Zrób wyjątek i otwórz ponownie: { $encounter }

sheet-ability = Zdolność
sheet-difficulty = Trudność
sheet-encounter-difficulty = Trudność
sheet-difficulty-grade = Trudność { $difficulty }, { $grade }
sheet-party-capability = Drużyna i sprawność każdego bohatera
sheet-party = Drużyna
sheet-tiredness = zmęczenie { $tiredness }
sheet-untrained = Bez treningu: wpisz go na stronie „Trening” tego bohatera
sheet-hero-down = Bez sił
sheet-hero-elsewhere = Gdzie indziej
sheet-hero-leads = Prowadzi
sheet-nobody-there = Nie ma tam jeszcze żadnego bohatera. Przesuń kogoś na mapie albo zaznacz, robiąc wyjątek.
sheet-chance-to-master = { $chance } szans na zaliczenie
sheet-chance-exact = Po uwzględnieniu zmęczenia dokładnie { $fraction }.
sheet-chance-worked-out = Wynik dokładny, uwzględnia zmęczenie.
sheet-chance-sampled = Po uwzględnieniu zmęczenia: { $interval }.
sheet-looter = Znaleziska bierze
sheet-whoever-leads = Ten, kto prowadzi
sheet-percentile-dice = Prawdziwe kości procentowe
sheet-percentile-dice-hint = Od 0 do 99, im mniej, tym lepiej. Za puste pola rzuca aplikacja.
sheet-roll-number = Rzut { $number }
sheet-roll-refused = Rzut { $number }: { $why }
sheet-rest-instead = Odpocznij
sheet-attempt = Spróbuj

sheet-mastered = Zaliczone.
sheet-failed = Niezaliczone.
sheet-checks-tally = Zdane: { $passes } z { $checks }, wymagane: { $needed }.
sheet-checks = Testy
sheet-check-rolled = Wynik { $roll }
sheet-check-needs = { $hero } musi wyrzucić poniżej { $capability }
sheet-check-pass = Zdany
sheet-check-fail = Niezdany
sheet-try-again = Jeszcze raz
sheet-done = Gotowe

sheet-share-game = Udostępnij tę grę
sheet-share-game-contents = Link zawiera obecny stan gry. Plik zawiera też historię.
sheet-share-scene = Udostępnij tę scenę
sheet-share-scene-contents = Cała scena jest w linku. Nic nie trafia na serwer.
sheet-share-pack = Udostępnij ten pakiet
sheet-share-pack-contents = Cały pakiet jest w linku. Nic nie trafia na serwer.
sheet-making-link = Tworzenie linku…
sheet-too-large-for-link = To za dużo na link. Wyślij plik, który otwiera się przez Gry → Importuj plik.
sheet-qr-code = Kod QR linku
sheet-local-address = Ten adres działa tylko na tym komputerze. Dla innych urządzeń otwórz aplikację z jej serwera albo wyślij plik.
sheet-link = Link
sheet-copy-link = Kopiuj link
sheet-copied = Skopiowano link.
sheet-not-copied = Link jest zaznaczony. Skopiuj go ręcznie.
sheet-send = Wyślij…
sheet-not-sent = Nie udało się wysłać. Skopiuj link.
sheet-save-file = Zapisz jako plik

sheet-paste = Otwórz link lub plik
sheet-paste-hint = Zobaczysz zawartość, zanim cokolwiek zostanie dodane.
sheet-paste-here = Wklej tu link
sheet-open-link = Otwórz link
sheet-choose-file = Wybierz plik
sheet-opening = Otwieranie linku…
sheet-preview-game = Trwająca gra
sheet-preview-scene = Scena do rozegrania
sheet-preview-pack = Pakiet do gry
sheet-free-game = Gra swobodna
sheet-game-goes-on = Zostanie dodana do twoich gier i potoczy się od tego miejsca.
sheet-pack-is-here = Masz już dokładnie ten pakiet.
sheet-other-version = Masz inną wersję tego pakietu: { $name }
sheet-your-pack = Twój pakiet
sheet-keep-both = Zachowaj oba
sheet-keep-both-outcome = Twój zostaje bez zmian, a ten dostaje numer po nazwie.
sheet-replace = Zastąp
sheet-replace-outcome = Twój zniknie na zawsze. Trwające gry zachowają własne kopie.
sheet-add-pack = Dodaj do pakietów
sheet-replace-pack = Zastąp mój pakiet
sheet-play = Graj
sheet-play-with-board = Graj z planszą
sheet-mend-draft = Popraw w Studiu
sheet-mend-file = Zachowaj jako szkic i otwórz Studio

sheet-count-round = Runda
sheet-count-enemies = Wrogowie
sheet-count-party = Bohaterowie
sheet-count-scenes =
    { $count ->
        [one] Scena
        [few] Sceny
       *[many] Scen
    }
sheet-count-enemy-cards =
    { $count ->
        [one] Karta wroga
        [few] Karty wrogów
       *[many] Kart wrogów
    }
sheet-count-heroes =
    { $count ->
        [one] Bohater
        [few] Bohaterów
       *[many] Bohaterów
    }

sheet-credits = Autorzy
sheet-credits-icons = Twarze i inne obrazki to ikony, które stworzyli Lorc, Delapouite i pozostali autorzy game-icons.net, na licencji Creative Commons Uznanie autorstwa 3.0. Understudy je koloruje.
sheet-credits-type = Kroje pisma to Atkinson Hyperlegible Next (Braille Institute) i Literata (TypeTogether). Oba są na licencji SIL Open Font License.

sheet-language = Język
sheet-language-detail = Wszystkie wersje językowe poza angielską, wraz z dołączonymi pakietami, przetłumaczył model AI. Aby poprawić jakieś słowo, napisz do osoby, od której masz tę stronę, albo zmień plik w folderze „locales” w kodzie źródłowym aplikacji.
sheet-language-missing = Nie udało się pobrać tego języka. Spróbuj ponownie, gdy będziesz online.
