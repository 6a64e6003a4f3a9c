turn-left =
    w zapasie { $moves } { $moves ->
        [one] ruch
        [few] ruchy
       *[many] ruchów
    } i { $actions } { $actions ->
        [one] akcja
        [few] akcje
       *[many] akcji
    }
turn-hero-has = { $hero }: { $left }.
turn-all-done = Wszyscy są już po turze. Teraz rzuć za wrogów.
turn-actions = Zdolności i akcje
turn-cost = { $track } { $amount }
turn-free = Za darmo
turn-encounter = Wyzwanie
turn-scene-button = W tej scenie
turn-tap-again = Dotknij znów
turn-tap-again-to-use = Dotknij ponownie, aby użyć.
turn-tap-an-enemy = Dotknij wroga.
turn-tap-a-figure = Wskaż, na kim użyć.
turn-nobody-in-reach = Nikogo nie ma w zasięgu.

turn-marker-letter = znacznik { $letter }
turn-marker-done = po turze
turn-marker-target = w zasięgu: { $ability }
turn-marker-target-chance = { $ability }: { $chance }
turn-danger = ryzyko trafienia { $chance }

turn-overrule = Wyjątek
turn-do-it-anyway = Zrób mimo to
turn-overrule-lead = Ostatnie słowo należy do graczy. Dotknij figurki, aby ją przesunąć lub zmienić jej wartości. Każdy wyjątek trafia do dziennika.

turn-futures = Co przyniesie każdy wynik na kości
turn-if-die-shows = Jeśli wypadnie
turn-die-shows = Wypada
turn-future = Jeśli wypadnie { $face }
turn-future-sampled = Jeśli wypadnie { $face }, wg próbek
turn-attacks =
    { $count ->
        [0] bez ataku
        [one] { $count } atak
        [few] { $count } ataki
       *[many] { $count } ataków
    }
turn-attacks-between =
    { $fewest }–{ $most } { $most ->
        [one] atak
        [few] ataki
       *[many] ataków
    }
turn-attacks-about = ≈{ $attacks }
turn-attacks-likely-none = raczej nic
turn-name-and-chance = { $name } { $chance }
turn-future-dangers = Ryzyko trafienia przy wyniku { $face }: { $dangers }.
turn-future-safe = Przy wyniku { $face } nikt nie zostanie trafiony.
turn-future-likely-safe = Przy wyniku { $face } w żadnej próbce nikogo nie trafiono.
turn-future-unmeasured = Przy wyniku { $face } wrogowie działają tak, jak widać. Bez mapy tylko ty wiesz, kto jest w zasięgu.
turn-section = strefa { $section }
turn-intent-others = Albo: { $actions }.
turn-intent-moves = Ruch: { $sections }.
turn-intent-attacks = Cele ataku: { $targets }.

turn-next = Dalej
turn-skip = Pomiń
turn-pause = Pauza
turn-replay = Powtórz
turn-die-lands = Wypada { $face }
turn-die-picks = Pole { $slot } wskazuje, co robi każdy wróg.
turn-place = · { $number } z { $count }

turn-hint-move = Rusz się.
turn-hint-move-text = Każdy ma ruch i akcję, w dowolnej kolejności. Dotknij jasnej strefy.
turn-hint-act = Działaj.
turn-hint-act-text = Dotknij wroga w złotej ramce, by atakować, lub zmień zdolność niżej.
turn-hint-cubes = Patrz na kostki.
turn-hint-cubes-text = Kość wskazuje po kostce u każdego wroga. Dotknij ścianki u góry.
turn-hint-cubes-no-odds = Kość wskazuje po kostce u każdego wroga. Jej działanie podaje karta.
turn-hint-roll = Rzuć.
turn-hint-roll-text = Po turach bohaterów dotknij „Rzuć”, a zadziałają wrogowie.
turn-no-more-hints = Dość podpowiedzi

turn-nobody-has-acted = Teraz tura bohaterów
turn-roll-anyway = Rzuć mimo to
turn-roll-anyway-why = W tej rundzie żaden bohater nie wykonał ruchu ani akcji. Jeśli teraz rzucisz, stracą swoje tury.
turn-take-turns = Wróć do bohaterów

turn-key = Legenda
turn-key-title = Legenda mapy
turn-key-heroes = Okrągły znacznik to bohater. Różowa liczba to szansa, że zostanie trafiony w tej rundzie, a ≈ oznacza, że oszacowano ją z próbek.
turn-key-enemies = Kwadratowy znacznik to wróg ze swoją literą, zdrowiem i kostkami. Kość wskazuje kostkę, a kostka akcję. Wiersz wroga w zakładce „Wrogowie” otwiera jego kartę, która opisuje działanie każdej kostki.
turn-key-targets = Złota ramka to cel wybranej zdolności, a złota liczba to szansa, że zdolność zadziała.
turn-key-sections = Do jasnej strefy bohater może przejść. Jej kropki to wolne miejsca. Flaga to meta, a strefy z taką samą kropką z literą widzą się nawzajem.
turn-key-arrows = Kropkowana strzałka to ruch, a czerwona to atak. Znak stopu to zablokowane przejście z liczbą pozostałych rund.
