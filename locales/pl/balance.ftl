balance-playing = Trwa symulacja…
balance-too-many-games = Liczba partii wyniosłaby { $games }, a limit to { $most }. Zmniejsz liczbę prób.
balance-assumptions =
    Strategia: { $policy }. { $trials } { $count ->
        [one] próba
        [few] próby
       *[many] prób
    } na każdy wynik, ziarno { $seed }.
balance-heroes =
    { $heroes } { $heroes ->
        [one] bohater
        [few] bohaterów
       *[many] bohaterów
    }
balance-heroes-at =
    { $heroes } { $heroes ->
        [one] bohater
        [few] bohaterów
       *[many] bohaterów
    }, { $difficulty }
balance-unfinished =
    { $count ->
        [one] { $games } partia się nie skończyła i liczy się jako niewygrana.
        [few] { $games } partie się nie skończyły i liczą się jako niewygrane.
       *[many] { $games } partii się nie skończyło i liczą się jako niewygrane.
    }
balance-column-scene = Scena

balance-no-episode = Pakiet nie ma epizodu z żadną sceną.
balance-episode = Jak kończy się epizod „{ $episode }”
balance-episode-note =
    Drużyna { $heroes }-osobowa wygrywa w { $rate } przypadków (przedział 95%: { $interval }), mając { $tries ->
        [one] { $tries } podejście
        [few] najwyżej { $tries } podejścia
       *[many] najwyżej { $tries } podejść
    } do każdej sceny.
balance-finish-won = Wygrana w scenie „{ $scene }”
balance-finish-over = Koniec po scenie „{ $scene }”
balance-finish-lost = Przegrana w scenie „{ $scene }”
balance-finish-gave-up = Koniec podejść w scenie „{ $scene }”
balance-finish-unfinished = Niedokończony w scenie „{ $scene }”
balance-column-episodes = Epizody
balance-scenes = Sceny
balance-scenes-note = Słupek to odsetek wszystkich epizodów, które docierają do tej sceny.
balance-column-reached = Dotarcie
balance-column-won-at-once = Wygrana za pierwszym razem
balance-carried = Z czym przychodzi drużyna
balance-carried-note = Średnio dla całej drużyny, gdy pierwszy raz dociera do sceny. Trening to ten zdobyty po drodze.
balance-column-wounds = Rany
balance-column-items = Przedmioty
balance-column-training = Trening
balance-column-spent = Wydano: { $track }
balance-choices-note = Słupek to odsetek wygranych wśród epizodów z tą opcją. Przycisk liczy się tam, gdzie był dostępny.
balance-column-episode-won = Epizod wygrany
balance-column-scene-won = Scena wygrana

balance-grid = Wygrane we wszystkich scenach
balance-grid-note = ▲ i ▼ oznaczają wynik, który odbiega od mediany swojej trudności o ponad { $points } p.p., poza granice szumu.
balance-grid-row = { $scene }, { $difficulty }
balance-outliers = Wyniki odstające
balance-outlier-easy = Łatwiej niż w pozostałych
balance-outlier-hard = Trudniej niż w pozostałych

balance-skill = Ile daje dobra gra
balance-skill-note =
    Różnica pokazuje, o ile częściej wygrywają rozważni gracze. Mała oznacza, że decyduje szczęście albo że scena jest za łatwa lub za trudna, by dobra gra coś dała. Drużyna { $heroes }-osobowa, { $trials } { $count ->
        [one] próba
        [few] próby
       *[many] prób
    } na strategię, ziarno { $seed }.
balance-column-gap = Różnica
balance-gap-noise = { $interval }: w granicach szumu
balance-gap-real = { $interval }: to nie szum

balance-sweep =
    Wygrane w scenie „{ $scene }” dla { $heroes } { $heroes ->
        [one] bohatera
        [few] bohaterów
       *[many] bohaterów
    }
balance-sweep-note = Dla każdej wartości pola „{ $number }” (teraz { $value }). Wygrane liczone wśród wszystkich prób.
balance-sweep-out-of-range = Ta liczba ma zakres od { $least } do { $most }.
balance-sweep-backward = Zakres nie może się kończyć przed swoim początkiem.
balance-sweep-too-many = Przegląd obejmuje najwyżej { $most } wartości. Zwiększ krok albo zawęź zakres.
balance-sweep-refused = Wartości niedozwolone w pakiecie
balance-column-value = Wartość
balance-column-reason = Powód

balance-no-levers = Zezwól na co najmniej jeden rodzaj zmian.
balance-lever-health = Zdrowie
balance-lever-counts = Liczba wrogów
balance-lever-rounds = Rundy
balance-lever-cards = Karty
balance-lever-cubes = Kostki startowe
balance-measuring = Rozgrywanie sceny bez zmian…
balance-screening = Sprawdzanie pojedynczych zmian ({ $changes })…
balance-screening-again = To jeszcze nie to. Sprawdzanie kolejnych zmian ({ $changes }) w najbliższym wariancie…
balance-trying = Dłuższe rozgrywanie najlepiej rokujących, etap { $round } z najwyżej { $rounds }…
balance-confirming = Potwierdzanie na nowych ziarnach…
balance-already = Scena już mieści się w celu
balance-found =
    { $count ->
        [1] Poprawka, która daje ten wynik
       *[other] Poprawki, które dają ten wynik
    }
balance-found-note = Najmniejsza jest pierwsza. Każdą potwierdzono na ziarnach nieużytych w wyszukiwaniu.
balance-not-found = Żadna ze sprawdzonych poprawek nie daje tego wyniku
balance-no-changes = W scenie nie ma niczego, co wolno zmienić.
balance-not-found-note =
    { $changes ->
        [1] Jedyna możliwa zmiana
       *[other] Żadna z { $changes } możliwych zmian
    } nie przybliżyła wyniku. Przegląd innej liczby może pokazać, co decyduje o tej scenie.
balance-nearest-note =
    { $changes ->
        [1] To jedyna możliwa zmiana. Może pomóc szerszy margines albo inne rodzaje zmian.
       *[other] To najbliższy wynik spośród { $changes } możliwych zmian. Może pomóc szerszy margines albo więcej zmian naraz.
    }
balance-other-difficulties = Poprawka wpływa też na pozostałe poziomy trudności, a tych nie zmierzono.
balance-result = Wygrane: { $rates }.
balance-rate-for = { $rate } ({ $party })
balance-result-miss = Najdalszy wynik odbiega od celu o { $points } p.p.
balance-rates-note = Strategia: { $policy }. Liczba prób na każdy wynik: { $trials }, na ziarnach nieużytych w wyszukiwaniu. Wygrane liczone wśród wszystkich prób.
balance-target-within = { $rate } ± { $points }
balance-column-target = Cel
balance-column-now = Teraz
balance-column-offer = Poprawka { $number }

balance-figure = figurkę { $enemy }
balance-figure-in = figurkę { $enemy } ze strefy { $section }
balance-figure-listed = figurkę { $enemy } (nr { $place } na liście sceny)
balance-figure-brought = figurkę { $enemy } wprowadzaną przez „{ $cue }”
balance-figure-brought-to = figurkę { $enemy } wprowadzaną przez „{ $cue }” do strefy { $section }
balance-change-health = Zmień zdrowie wroga { $enemy } z { $from } na { $to }
balance-change-health-base = Zmień stałą część zdrowia wroga { $enemy } z { $from } na { $to }
balance-change-heirs = { $change } (dziedziczą to też: { $heirs })
balance-change-rounds = Zmień limit rund z { $from } na { $to }
balance-change-last = Zmień liczbę rund do przetrwania z { $from } na { $to }
balance-change-cards = Zmień atak „{ $attack }” o { $by } na każdej karcie z talii { $role }
balance-change-cube = Wystaw { $figure } z kostką { $new } zamiast { $old } na polu { $slot }
balance-change-no-cube = Wystaw { $figure } bez kostki { $old } na polu { $slot }
balance-change-new-cube = Wystaw { $figure } z kostką { $new } na pustym polu { $slot }
balance-change-remove = Usuń { $figure }
balance-change-left-out = Pomiń { $figure } przy trudności „{ $difficulty }”
balance-change-also-for = Wystaw { $figure } także przy liczbie bohaterów { $sizes }
balance-change-not-for = Pomiń { $figure } przy liczbie bohaterów { $sizes }
balance-change-add = Dodaj kolejną figurkę { $enemy }
balance-change-add-in = Dodaj kolejną figurkę { $enemy } w strefie { $section }
balance-change-from-heroes = { $change }, gdy bohaterów jest co najmniej { $heroes }
balance-change-up-to-heroes =
    { $heroes ->
        [1] { $change }, gdy bohater jest sam
       *[other] { $change }, gdy bohaterów jest najwyżej { $heroes }
    }
balance-change-at-difficulty = { $change }, przy trudności „{ $difficulty }”
balance-change-shared = { $change }, co zmienia też inne sceny

balance-counting = Liczenie czynności w każdej scenie…
balance-pricing = Rozgrywanie bez kolejnych zasad…
balance-work = Obsługa rundy w wersji kartonowej
balance-work-note = Dobrane karty, przełożone kostki i zajrzenia do kart w przeciętnej rundzie, dla drużyny { $heroes }-osobowej.
balance-work-by-enemy = Runda sceny „{ $scene }” według wrogów
balance-work-by-rule = Runda sceny „{ $scene }” według zasad
balance-column-enemy = Wróg
balance-column-rule = Zasada
balance-column-all = Razem
balance-column-draws = Dobrania
balance-column-cube-moves = Ruchy kostek
balance-column-look-ups = Zajrzenia
balance-rule-cue = Wyzwalacz: { $name }
balance-rule-ability = Zdolność: { $name }
balance-rule-table = Tabela: { $name }
balance-rule-passage = Paragraf: { $name }
balance-rule-other = Wyzwania i reszta
balance-components = Elementy do sceny „{ $scene }”
balance-components-note = Najwięcej, ile naraz leżało na stole w którejkolwiek partii.
balance-column-needed = Potrzeba
balance-need-enemy = Znaczniki i karty: { $name }
balance-need-cube = Kostki: { $name }
balance-need-deck = Karty w talii { $name }
balance-need-token = Żetony: { $name }
balance-need-barrier = Bariery
balance-suggestions = Bez czego scena „{ $scene }” może się obejść
balance-suggestions-note = Najpierw te, które zmieniają odsetek wygranych tylko w granicach szumu. Szeroki przedział wymaga większej liczby prób. Każdą zmianę rozegrano osobno i tylko w tej scenie, a może ona wpłynąć też na inne. Żadna liczba nie mierzy, ile frajdy daje zasada.
balance-cut-cube = Bez kostek { $cube }
balance-cut-decks = Jedna talia dla wszystkich ról: talia { $role }
balance-cut-some-decks = Talia { $role } dla każdej roli, dla której ma dość wartości
balance-cut-action = Bez akcji „{ $action }” ({ $owner })
balance-cut-cue = Bez wyzwalacza „{ $cue }”
balance-saves =
    { $kind ->
        [draws] { $share } mniej dobrań
        [moves] { $share } mniej ruchów kostek
       *[looks] { $share } mniej zajrzeń
    }
balance-costs =
    { $kind ->
        [draws] { $share } więcej dobrań
        [moves] { $share } więcej ruchów kostek
       *[looks] { $share } więcej zajrzeń
    }
balance-saves-cards =
    { $cards } { $cards ->
        [one] karta
        [few] karty
       *[many] kart
    } mniej do druku
balance-same-work = Tyle samo obsługi
balance-price-noise = { $work }. Zmiana odsetka wygranych mieści się w granicach szumu (od { $low } do { $high } p.p.).
balance-price = { $work }. Odsetek wygranych zmienia się o { $change } p.p. (od { $low } do { $high }).
