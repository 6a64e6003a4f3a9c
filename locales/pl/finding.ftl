finding-thousands = { $thousands } { $rest }
finding-range = od { $low } do { $high }
finding-chance-with-basis = { $chance } ({ $basis })
finding-points = { $points } p.p.

finding-policy-idle = bierna
finding-policy-idle-description = Bohaterowie nic nie robią.
finding-policy-objective = zadaniowa
finding-policy-objective-description = Bohaterowie dążą do wykonania zadania i usuwają to, co stoi im na drodze.
finding-policy-careful = rozważna
finding-policy-careful-description = Bohaterowie wyobrażają sobie resztę sceny po każdym możliwym posunięciu i wybierają najlepsze. Działa wolno.
finding-policy-fight = bojowa
finding-policy-fight-description = Bohaterowie ruszają na najbliższego wroga, a gdy nie ma już żadnego, zajmują się zadaniem.

finding-terms-difficulty = Trudność: { $difficulty }.
finding-terms-told = W paragrafie „{ $passage }” gracze wybierają „{ $option }”.
finding-terms-tap = Gracze używają przycisku „{ $button }”.
finding-terms-leave = Gracze nigdy nie używają przycisku „{ $button }”.
finding-button-options = „{ $button }” to przycisk, więc jego opcje to „{ $tap }” i „{ $leave }”
finding-terms-evenly = Dostępne opcje paragrafu są wybierane po równo.
finding-terms-others-evenly = Poza tym dostępne opcje są wybierane po równo.
finding-in-passage = w paragrafie „{ $passage }” { $problem }

finding-attacks-by-defence = Ataki roli { $role } przeciw każdej obronie
finding-attacks-by-hero = Ataki roli { $role } przeciw każdemu bohaterowi
finding-attacks-note = Szansa trafienia przy pełnej talii.
finding-table-note = Gdy może wypaść każdy wiersz.
finding-deck-note = To talia, więc są to szanse przy pierwszym dobraniu.
finding-encounter-note = Szansa na zaliczenie po odpoczynku, ze zmęczeniem za każdy test. Przy jego własnej trudności ({ $difficulty }) szansa drużyny to { $chance }.
finding-difficulty-note = Szansa, że zaliczy je wypoczęta drużyna { $heroes }-osobowa. Jego trudność to { $difficulty }. Najsprawniejszy bohater zdaje pierwszy test w { $percent }% przypadków.
finding-first-phase = Trafienia w pierwszej fazie wrogów sceny „{ $scene }”
finding-first-phase-exact = Drużyna { $heroes }-osobowa stoi bezczynnie na starcie. Średnia liczba trafień: { $mean }. Wynik dokładny.
finding-first-phase-sampled = Drużyna { $heroes }-osobowa stoi bezczynnie na starcie. Średnia liczba trafień: { $mean }. Możliwości jest za dużo, więc to wyniki z próbek, z przedziałami 95%.

finding-wins = Wygrane w scenie „{ $scene }”
finding-wins-note = Strategia: { $policy }. { $description } Ziarno { $seed }. Odsetek liczony wśród dokończonych partii.
finding-comparison = Dwie wersje sceny „{ $scene }”
finding-comparison-note =
    Strategia: { $policy }. Dla każdej wersji { $trials } { $count ->
        [one] próba, na tym samym ziarnie
        [few] próby, na tych samych ziarnach
       *[many] prób, na tych samych ziarnach
    }. Wygrane liczone wśród wszystkich prób.
finding-within-noise = W granicach szumu
finding-not-compared = Bez porównania: druga wersja ma za mało bohaterów
finding-scene-was-called = W drugiej wersji ta scena nazywa się „{ $name }”.
finding-other-difficulty = Druga wersja jest rozgrywana przy trudności „{ $difficulty }”.
finding-other-has-no-difficulty = Druga wersja nie ma poziomów trudności.
finding-other-lacks-option = Druga wersja nie ma opcji „{ $option }” w paragrafie „{ $passage }”.
finding-easier = Łatwiej: to nie szum
finding-harder = Trudniej: to nie szum

finding-details-note =
    Strategia: { $policy }. Drużyna { $heroes }-osobowa, { $trials } { $count ->
        [one] próba
        [few] próby
       *[many] prób
    }. { $more }
finding-endings = Jak kończyły się partie
finding-first-loop = W próbie { $trial }: { $reason }
finding-won = Wygrana
finding-lost-rounds = Przegrana: skończyły się rundy
finding-lost-npc = Przegrana: zginął kluczowy NPC
finding-lost-heroes = Przegrana: wszyscy bohaterowie opadli z sił
finding-lost-effect = Przegrana: zdecydował efekt
finding-lost-when = Przegrana: { $proviso }
finding-over = Koniec, bez warunku wygranej
finding-unfinished =
    Niedokończona po { $rounds } { $rounds ->
        [one] rundzie
        [few] rundach
       *[many] rundach
    }
finding-looped = Niedokończona przez pętlę efektów
finding-lengths = Długość w rundach
finding-lengths-note = Tylko dokończone partie.
finding-choices = Wybory
finding-choices-note = Słupek to odsetek wygranych wśród dokończonych partii, w których wybrano tę opcję. Przycisk liczy się w partiach, w których był dostępny.
finding-button-tapped = { $button }: użyto
finding-button-left = { $button }: nie użyto
finding-trap = Jedna opcja jest dużo gorsza od pozostałych: po wybraniu „{ $option }” drużyna { $heroes }-osobowa wygrywa tylko { $rate } partii.
finding-option-of = { $passage }: { $option }
finding-hits = Otrzymane trafienia
finding-hits-note = Łącznie dla wszystkich figurek: { $mean } na partię (przedział 95%: od { $low } do { $high }).
finding-never = Co nigdy się nie zdarzyło
finding-unused = Czego bohaterowie nigdy nie użyli
finding-unused-note = Prawdziwi gracze mogą znaleźć dla nich zastosowanie.
finding-abilities = Użyte zdolności
finding-ability = Zdolność
finding-items = Użyte przedmioty
finding-item = Przedmiot
finding-buttons = Użyte przyciski
finding-button = Przycisk
finding-actions = Akcje
finding-action = Akcja
finding-action-of = { $enemy }: { $action }
finding-attacks = Ataki
finding-attack = Atak
finding-attack-of = { $role }: { $attack }
finding-cubes = Kostki wskazane przez kość
finding-cube = Kostka
finding-empty-slot = Puste pole
finding-sections = Gdzie stały figurki
finding-sections-note = Odsetek czasu każdej ze stron w danej strefie, liczony po każdej fazie wrogów.

finding-column-defence = Obrona
finding-column-hero = Bohater
finding-column-row = Wiersz
finding-column-chance = Szansa
finding-column-fraction = Ułamek
finding-column-relative = Porównanie
finding-column-party = Drużyna
finding-column-capability = Sprawność
finding-column-difficulty = Trudność
finding-column-difficulty-level = Trudność { $level }
finding-column-interval = Przedział
finding-column-95-interval = Przedział 95%
finding-column-hits = Trafienia
finding-column-party-size = Bohaterowie
finding-column-won = Wygrane
finding-column-mean-rounds = Średnio rund
finding-column-unfinished = Niedokończone
finding-column-trials = Próby
finding-column-before = Przed
finding-column-after = Po
finding-column-change = Zmiana
finding-column-verdict = Werdykt
finding-column-ending = Zakończenie
finding-column-rounds = Rundy
finding-column-share = Odsetek
finding-column-games = Partie
finding-column-figure = Figurka
finding-column-per-game = Na partię
finding-column-times = Ile razy
finding-column-hit = Celność
finding-column-option = Opcja
finding-column-what = Co
finding-column-kind = Rodzaj
finding-column-section = Strefa
finding-column-heroes = Bohaterowie
finding-column-enemies = Wrogowie
