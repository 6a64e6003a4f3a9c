form-id = Identyfikator
form-id-help = Nazwa używana w plikach. Po zmianie wszystkie odwołania nadal działają.
form-name = Nazwa
form-about = Opis
form-min-heroes = Min. liczba bohaterów
form-range = Zasięg w przejściach
form-range-absent = dowolny
form-sight = Wymaga widoczności
form-slot-absent = Puste
form-number-absent = –
form-species = Gatunek
form-species-absent = Brak
form-defences = Obrony
form-defences-help = Puste pole oznacza 0.
form-picture = Obrazek
form-icon = Ikona
form-person-colour = Kolor
form-mood = Klimat
form-mood-ground = Tło
form-mood-floor = Podłoga
form-mood-glow = Poświata
form-pack-mood-help = Te kolory barwią mapy i paragrafy: tło między strefami, ich podłogę oraz poświatę krawędzi i ikon. Najlepsze są nasycone kolory o średniej jasności.
form-scene-mood-help = Każdy kolor zastępuje w tej scenie kolor z pakietu.
form-ability = Zdolność
form-area = Obejmuje wszystkich w zasięgu
form-health = Zdrowie
form-health-absent = brak
form-target-rate = Priorytet celu
form-target-rate-help = Waga przy losowaniu celu.
form-tracks-start = Początkowe wartości torów
form-to = Kto
form-count = Ile
form-steps = Przejścia
form-rounds = Rundy
form-condition = Stan
form-cues = Wyzwalacze
form-cues-help = Gdy coś się stanie, rozpatrz te efekty.
form-counter = Licznik
form-only-if = Tylko jeśli
form-only-if-absent = Zawsze

form-settings-board-size = Wrogowie na planszetce
form-settings-slots = Pola i ścianki kości
form-settings-after-acting = Po akcji kostka
form-settings-after-acting-keep = Zostaje
form-settings-after-acting-discard = Jest odrzucana
form-settings-when-full = Kostka bez wolnego pola
form-settings-when-full-push = Wypycha pierwszą
form-settings-when-full-ignore = Przepada
form-settings-ties = Remis wygrywa
form-settings-ties-attacker = Atakujący
form-settings-ties-defender = Obrońca
form-settings-hero-moves = Ruchy bohatera na turę
form-settings-hero-actions = Akcje na turę
form-settings-tiredness-per-check = Zmęczenie za test
form-settings-fatigue-step = Zmęczenie na −1 sprawności
form-settings-fatigue-step-help = 0 wyłącza tę zasadę.
form-settings-restricted-cap = Limit zdolności ograniczonych
form-settings-hero-die = Ścianki kości bohaterów

form-cube-colour = Kolor
form-cube-shape = Symbol
form-cube-shape-triangle = Trójkąt
form-cube-shape-circle = Koło
form-cube-shape-diamond = Romb
form-cube-shape-cross = Krzyżyk
form-cube-shape-square = Kwadrat
form-cube-shape-star = Gwiazda
form-cube-shape-hexagon = Sześciokąt
form-cube-shape-moon = Księżyc
form-cube-shape-bolt = Piorun
form-cube-shape-drop = Kropla
form-cube-shape-ring = Pierścień
form-cube-shape-heart = Serce
form-cube-shape-absent = Pierwszy wolny
form-cube-feeling = Uczucie
form-cube-adjective = Określenie
form-cube-adjective-help = Najlepiej pasujące do każdego rodzaju i liczby, np. „w gniewie”: „Goblin jest w gniewie”.

form-track-max = Maksimum
form-track-start = Na początku
form-track-start-absent = pełny
form-track-refill = Odnawia się co rundę o

form-condition-rounds = Rundy
form-condition-rounds-absent = bez końca
form-condition-moves = Modyfikator ruchów
form-condition-capability = Modyfikator sprawności
form-condition-target-rate-percent = Priorytet celu w procentach
form-condition-no-action = Odbiera figurce akcję
form-condition-defences = Modyfikatory obron

form-attack-against = Kontra
form-attack-targets = Cele
form-attack-targets-heroes = Bohaterowie
form-attack-targets-npcs = NPC
form-attack-targets-both = Wszyscy
form-attack-pick = Celuje
form-attack-pick-rate = Według priorytetu celu
form-attack-pick-nearest = W najbliższego
form-attack-pick-farthest = W najdalszego
form-attack-pick-weakest = W najniższą obronę
form-attack-pick-most-hurt = W najniższe zdrowie
form-attack-hit = Przy trafieniu
form-attack-miss = Przy pudle

form-card-numbers = Wartości
form-card-copies = Kopie
form-card-name = Nazwa
form-card-reshuffle = Przetasowuje talię
form-card-instead = Własne efekty
form-card-instead-attack = Dla ataku
form-card-instead-hit = Przy trafieniu
form-card-instead-hit-absent = Jak w ataku
form-card-instead-miss = Przy pudle
form-card-instead-miss-absent = Jak w ataku

form-role-attacks = Ataki
form-role-attacks-help = Od najsłabszego.
form-role-deck = Dobiera z talii roli
form-role-deck-absent = Własnej
form-role-cards = Talia
form-role-actions-help = Wrogowie o tej roli wykonują je, gdy nie mają własnych.
form-role-default-absent = Każdy wróg ma własną

form-action-effects = Efekty

form-enemy-role = Rola
form-enemy-based-on = Na podstawie
form-enemy-based-on-absent = Żadnego wroga
form-enemy-health = Zdrowie
form-enemy-cubes = Kostki startowe
form-enemy-actions = Akcje według kostek
form-enemy-default = Przy pustym polu lub innej kostce
form-enemy-default-effects = Efekty
form-enemy-tracks = Tory
form-enemy-tracks-help = Ma tylko te, przy których jest liczba.

form-hero-abilities = Zna
form-hero-training = Trening
form-hero-training-help = Dodaje się do premii gatunku.
form-hero-items = Przedmioty startowe
form-hero-cues-help = Własna historia bohatera. Działają, dopóki jest w drużynie.

form-species-abilities = Zdolności
form-species-abilities-category = Kategoria
form-species-abilities-category-primary = Główna
form-species-abilities-category-secondary = Poboczna
form-species-abilities-category-restricted = Ograniczona
form-species-abilities-category-forbidden = Zakazana
form-species-abilities-bonus = Premia startowa
form-species-health = Modyfikator zdrowia
form-species-defences = Modyfikatory obron
form-species-conditions = Stałe stany jego figurek
form-species-cues-help = Jego figurki mają je oprócz własnych.

form-ability-targets = Cel
form-ability-targets-self = Używający
form-ability-targets-foe = Przeciwnik
form-ability-targets-ally = Sojusznik
form-ability-targets-anyone = Ktokolwiek
form-ability-cost = Koszt
form-ability-cost-track = Tor
form-ability-cost-amount = Ile
form-ability-cost-absent = Za darmo
form-ability-test = Rzut na trafienie
form-ability-test-against = Kontra
form-ability-test-strength = Siła
form-ability-test-saving-throw = Cel wykonuje rzut obronny
form-ability-test-absent = Działa zawsze
form-ability-effects = Efekty
form-ability-effects-help = Bez efektów jest umiejętnością przydatną w wyzwaniach.
form-ability-otherwise = Jeśli nie trafi
form-ability-message = Komunikat
form-ability-message-help = {"{"}self{"}"} i {"{"}target{"}"} zmieniają się w nazwy w mianowniku.
form-ability-barred-by = Niedostępna w stanach

form-item-charges = Ładunki
form-item-charges-help = −1 oznacza brak limitu.
form-item-abilities = Zdolności
form-item-abilities-level = Poziom
form-item-abilities-charges = Ładunki
form-item-abilities-charges-absent = jak przedmiot
form-item-abilities-help = Użycie przedmiotu uruchamia wszystkie.
form-item-conditions = Stany noszącego

form-row-weight = Waga
form-row-effects = Efekty
form-row-sections = Tylko w strefach
form-row-rounds = Tylko w rundach
form-row-rounds-from = Od
form-row-rounds-from-absent = dowolnej
form-row-rounds-to = Do
form-row-rounds-to-absent = dowolnej
form-row-heroes = Tylko przy liczbie bohaterów

form-table-rows = Wiersze
form-table-draw = Losowanie
form-table-draw-weights = Według wag, za każdym razem od nowa
form-table-draw-deck = Jak z talii: waga to liczba kopii

form-encounter-difficulty = Trudność
form-encounter-difficulty-help = Ile z pięciu testów trzeba zdać.
form-encounter-retry = Można podejść ponownie
form-encounter-abilities = Waga każdej zdolności
form-encounter-success = Jeśli zaliczone
form-encounter-success-once = Raz
form-encounter-success-each = Dla każdego uczestnika
form-encounter-failure = Jeśli niezaliczone
form-encounter-failure-once = Raz
form-encounter-failure-each = Dla każdego uczestnika
form-encounter-passed = Za każdy zdany test
form-encounter-failed = Za każdy niezdany test

form-pack-id = Identyfikator
form-pack-id-help = Odróżnia ten pakiet od innych na urządzeniu.
form-pack-format = Format
form-pack-rules = Ustawienia
form-pack-enemies = Wrogowie
form-pack-enemies-help = Każdy ma kartę, która zamienia kostki na akcje.
form-pack-scenes = Sceny
form-pack-scenes-help = Rozstawienie z jednym zadaniem.
form-pack-roles = Role i talie
form-pack-roles-help = Do czego służy wróg. Rola ma ataki i talię.
form-pack-heroes = Bohaterowie
form-pack-heroes-help = Grę zaczyna pierwszych sześciu.
form-pack-npcs = NPC
form-pack-npcs-help = Figurki chronione przez bohaterów.
form-pack-species = Gatunki
form-pack-species-help = Wrodzone talenty figurki.
form-pack-abilities = Zdolności
form-pack-abilities-help = Co potrafią bohaterowie, wrogowie i przedmioty.
form-pack-items = Przedmioty
form-pack-items-help = Zdolności do noszenia, z ładunkami.
form-pack-encounters = Wyzwania
form-pack-encounters-help = Pułapki, zamki i negocjacje rozstrzygane pięcioma testami.
form-pack-tables = Tabele
form-pack-tables-help = Ważone wiersze z łupami, posiłkami i wydarzeniami.
form-pack-episodes = Epizody
form-pack-episodes-help = Ciągi scen dla jednej drużyny.
form-pack-cubes = Kostki
form-pack-cubes-help = Co czują wrogowie.
form-pack-defences = Obrony
form-pack-defences-help = Z czym porównuje się ataki.
form-pack-tracks = Tory
form-pack-tracks-help = Wartości figurki, np. punkty zdolności.
form-pack-conditions = Stany
form-pack-conditions-help = To, co utrzymuje się przez jakiś czas.
form-pack-passages = Paragrafy
form-pack-passages-help = Opowieść czytana na głos, z wyborami dla graczy.
form-pack-counters = Liczniki
form-pack-counters-help = To, co gra pamięta: alarm, zegar, obietnica.
form-pack-difficulties = Poziomy trudności
form-pack-difficulties-help = Gracze wybierają jeden na grę.

form-who-self = Ten, kto działa
form-who-target = Cel
form-who-others = Pozostali wrogowie
form-who-enemies = Każdy wróg
form-who-heroes = Każdy bohater
form-who-npcs = Każdy NPC
form-who-here = Pozostali w jego strefie
form-who-role = Każdy wróg o danej roli
form-who-enemy = Każdy wróg danego typu
form-who-hero = Wskazany bohater
form-who-species = Każdy z danego gatunku
form-who-section = Każdy w danej strefie

form-destination-hero = Najbliższy bohater
form-destination-npc = Najbliższy NPC
form-destination-enemy = Najbliższy wróg
form-destination-target = Cel
form-destination-objective = Meta
form-destination-section = Strefa

form-span-from = Od
form-span-to = Do
form-span-absent = dowolnie

form-proviso-counter = Licznik wskazuje
form-proviso-round = W określonych rundach
form-proviso-round-first = Pierwsza runda
form-proviso-round-every = Potem co (0: nigdy)
form-proviso-cue = Po zadziałaniu wyzwalacza
form-proviso-heroes = Przy liczbie bohaterów
form-proviso-difficulty = Przy trudności
form-proviso-in-play = Ktoś jest w grze
form-proviso-health = Przy takim zdrowiu
form-proviso-health-percent = Przy takim procencie zdrowia
form-proviso-track = Wartość figurki wynosi
form-proviso-track-id = Wartość
form-proviso-condition = Ma stan
form-proviso-species = Należy do gatunku
form-proviso-item = Ma przedmiot
form-proviso-section = Jest w strefie
form-proviso-near = Przeciwnik jest w zasięgu
form-proviso-target = Dotyczy celu…
form-proviso-all = Wszystkie z tych…
form-proviso-any = Dowolny z tych…
form-proviso-not = Nie…

form-amount-base = Podstawa
form-amount-per = Poziomy na każde +1
form-amount-times = Mnożnik
form-amount-of = Zależy od
form-quantity-heroes = Plus liczba bohaterów
form-quantity-counter = Plus licznik
form-quantity-number = Plus wartość karty
form-quantity-margin = Plus przewaga

form-counter-start = Na początku
form-counter-max = Maksimum
form-counter-max-help = Przy 1 działa jak flaga.
form-counter-lasts = Zachowuje wartość
form-counter-lasts-scene = Przez scenę
form-counter-lasts-episode = Przez epizod
form-counter-shown = Gracze go widzą

form-passage-text = Tekst
form-passage-text-help = Pusty wiersz zaczyna nowy akapit.
form-passage-speaker = Kto mówi
form-passage-speaker-absent = Narrator
form-passage-options = Opcje
form-passage-options-help = Gracze wybierają dokładnie jedną. Bez opcji po prostu idą dalej.
form-passage-effects = Efekty przed wyborem opcji
form-passage-option-hint = Podpowiedź
form-passage-option-hint-help = Gracze widzą ją, a nie efekty.
form-passage-option-effects = Efekty

form-difficulty-default = Domyślna, jeśli gracze nie wybiorą innej
form-difficulty-health = Modyfikator zdrowia wrogów
form-difficulty-attack = Modyfikator ich ataków
form-difficulty-rounds = Modyfikator limitu rund
form-difficulty-counters = Początkowe wartości liczników
form-difficulty-counters-help = Przy pustym polu licznik zaczyna jak zwykle.

form-branch-scene = Prowadzi do
form-branch-end = Koniec epizodu
form-branch-outcome = Jeśli scena jest
form-branch-outcome-absent = Nieprzegrana

form-option-rating = Ocena
form-option-rating-help = Opcja z oceną niższą od najlepszej o 3 lub więcej nigdy nie jest wybierana.
form-option-when = Dostępna
form-option-when-absent = Zawsze
form-option-effects = Efekty

form-effect-say = Powiedz
form-effect-say-text = Tekst
form-effect-say-text-help = {"{"}self{"}"} i {"{"}target{"}"} zmieniają się w nazwy w mianowniku.
form-effect-attack = Atakuj
form-effect-attack-attack = Atak
form-effect-attack-modifier = Modyfikator
form-effect-add-cube = Dodaj kostkę
form-effect-add-cube-cube = Kostka
form-effect-remove-cube = Usuń kostkę
form-effect-remove-cube-cube = Kostka
form-effect-remove-cube-cube-absent = Dowolna
form-effect-change = Zmień wartość
form-effect-change-track = Wartość
form-effect-change-by = O ile
form-effect-give-condition = Nadaj stan
form-effect-give-condition-rounds-absent = jak w stanie
form-effect-lift-condition = Usuń stan
form-effect-move = Przesuń
form-effect-move-toward = Dokąd
form-effect-move-toward-absent = Brak
form-effect-move-away = Od czego
form-effect-move-away-absent = Brak
form-effect-move-within = Zatrzymaj w odległości
form-effect-push = Odepchnij
form-effect-pull = Przyciągnij
form-effect-place = Umieść
form-effect-place-section = Strefa
form-effect-block = Zablokuj przejście
form-effect-block-link = Przejście
form-effect-block-link-absent = Własne, w stronę bohaterów
form-effect-block-rounds-absent = bez końca
form-effect-block-encounter = Otwiera je
form-effect-block-encounter-absent = Żadne wyzwanie
form-effect-open = Otwórz przejście
form-effect-open-link = Przejście
form-effect-open-link-absent = Wszystkie własne
form-effect-spawn = Wprowadź wroga
form-effect-spawn-enemy = Wróg
form-effect-spawn-section = Strefa
form-effect-spawn-section-absent = Własna
form-effect-spawn-cubes = Kostki
form-effect-spawn-cubes-absent = Jak na karcie
form-effect-remove = Usuń z gry
form-effect-give-item = Daj przedmiot
form-effect-give-item-item = Przedmiot
form-effect-use-ability = Użyj zdolności
form-effect-use-ability-ability = Zdolność
form-effect-use-ability-level = Poziom
form-effect-use-ability-level-absent = własny
form-effect-roll-table = Rzuć w tabeli
form-effect-roll-table-table = Tabela
form-effect-pattern = Wybierz według wzorca
form-effect-pattern-options = Opcje
form-effect-start-encounter = Rozpocznij wyzwanie
form-effect-start-encounter-encounter = Wyzwanie
form-effect-start-encounter-section = Strefa
form-effect-start-encounter-section-absent = Gdziekolwiek
form-effect-raise-cue = Wywołaj wyzwalacz
form-effect-raise-cue-cue = Wyzwalacz
form-effect-end-scene = Zakończ scenę
form-effect-end-scene-outcome = Rezultat
form-effect-end-scene-outcome-won = Wygrana
form-effect-end-scene-outcome-lost = Przegrana
form-effect-end-scene-outcome-over = Zakończona
form-effect-tell = Przeczytaj paragraf
form-effect-tell-passage = Paragraf
form-effect-count = Zmień licznik
form-effect-count-by = O ile
form-effect-count-set = Ustaw na
form-effect-if = Jeśli
form-effect-if-when = Jeśli
form-effect-if-then = Wtedy
form-effect-if-else = W przeciwnym razie
form-effect-join = Wprowadź NPC
form-effect-join-npc = NPC
form-effect-join-section = Strefa
form-effect-join-section-absent = Z bohaterami

form-trigger-button = Gracze dotykają przycisku
form-trigger-hit = Wróg zostaje trafiony
form-trigger-defeated = Wróg zostaje pokonany
form-trigger-ally-defeated = Sojusznik zostaje pokonany
form-trigger-attack-hits = Jego atak trafia
form-trigger-attack-misses = Jego atak chybia
form-trigger-move-blocked = Jego ruch zostaje zablokowany
form-trigger-round = Zaczyna się runda
form-trigger-every = Co kilka rund
form-trigger-enters = Bohater wchodzi do strefy
form-trigger-reaches = Licznik osiąga wartość
form-trigger-reaches-value = Wartość
form-trigger-raised = Wywołuje go efekt

form-cue-when = Kiedy
form-cue-once = Tylko raz na scenę
form-cue-effects = Efekty

form-sight-colour-red = Czerwony
form-sight-colour-blue = Niebieski
form-sight-colour-green = Zielony
form-sight-colour-yellow = Żółty
form-sight-colour-purple = Fioletowy
form-sight-colour-orange = Pomarańczowy
form-sight-colour-teal = Turkusowy
form-sight-colour-pink = Różowy

form-map-sections = Strefy
form-map-sections-number = Numer
form-map-sections-name = Nazwa
form-map-sections-capacity = Miejsca na figurki
form-map-sections-sight = Kolory widoczności
form-map-sections-sight-help = Strefy o wspólnym kolorze widzą się nawzajem.
form-map-sections-at = Kolumna i wiersz
form-map-sections-at-absent = Następne wolne miejsce
form-map-links = Przejścia
form-map-start = Start bohaterów
form-map-objective = Meta bohaterów
form-map-objective-absent = Strefa z zadania albo ostatnia
form-map-blocks = Blokady na początku
form-map-blocks-link = Przejście
form-map-blocks-rounds = Rundy
form-map-blocks-rounds-absent = bez końca
form-map-blocks-encounter = Otwiera je
form-map-blocks-encounter-absent = Żadne wyzwanie

form-goal-defeat-all = Pokonanie wszystkich wrogów
form-goal-defeat = Pokonanie wrogów danego typu
form-goal-reach = Wszyscy docierają do strefy
form-goal-any-reach = Jeden bohater dociera do strefy
form-goal-last = Drużyna wytrzymuje daną liczbę rund
form-goal-master = Zaliczenie wyzwania
form-goal-when = Spełniony warunek…
form-goal-all = Wszystko to naraz…

form-scene-objective = Zadanie
form-scene-story = Fabuła
form-scene-rounds = Ostatnia runda
form-scene-rounds-absent = bez limitu
form-scene-win = Warunki wygranej
form-scene-win-help = Wystarczy jeden. Bez nich scena po prostu się kończy.
form-scene-lose = Warunki przegranej
form-scene-lose-help = Wystarczy jeden. Przegrywa się też po ostatniej rundzie i gdy bohaterowie opadną z sił.
form-scene-enemies = Wrogowie
form-scene-enemies-enemy = Wróg
form-scene-enemies-section = Strefa
form-scene-enemies-section-absent = Brak
form-scene-enemies-cubes = Kostki
form-scene-enemies-cubes-absent = Jak na karcie
form-scene-enemies-help = Działają w tej kolejności.
form-scene-map = Mapa
form-scene-map-absent = Bez mapy
form-scene-npcs = NPC
form-scene-npcs-npc = NPC
form-scene-npcs-section = Strefa
form-scene-npcs-section-absent = Brak
form-scene-npcs-vital = Jeśli zginie, scena jest przegrana
form-scene-encounters = Wyzwania otwarte od początku
form-scene-encounters-encounter = Wyzwanie
form-scene-encounters-section = Strefa
form-scene-encounters-section-absent = Gdziekolwiek
form-scene-won = Tekst po wygranej
form-scene-lost = Tekst po przegranej
form-scene-next = Co dalej
form-scene-next-help = Działa pierwsze pasujące rozgałęzienie. Jeśli żadne nie pasuje, obowiązuje kolejność epizodu.

form-episode-story = Fabuła
form-episode-scenes = Sceny po kolei

form-noun-add =
    { $noun ->
        [ability] Dodaj zdolność
        [attack] Dodaj atak
        [block] Dodaj blokadę
        [branch] Dodaj rozgałęzienie
        [card] Dodaj kartę
        [colour] Dodaj kolor
        [condition] Dodaj stan
        [counter] Dodaj licznik
        [cube] Dodaj kostkę
        [cue] Dodaj wyzwalacz
        [defence] Dodaj obronę
        [difficulty] Dodaj trudność
        [effect] Dodaj efekt
        [encounter] Dodaj wyzwanie
        [enemy] Dodaj wroga
        [episode] Dodaj epizod
        [face] Dodaj ściankę
        [hero] Dodaj bohatera
        [item] Dodaj przedmiot
        [link] Dodaj przejście
        [npc] Dodaj NPC
        [number] Dodaj liczbę
        [option] Dodaj opcję
        [passage] Dodaj paragraf
        [proviso] Dodaj warunek
        [replacement] Dodaj zamiennik
        [role] Dodaj rolę
        [row] Dodaj wiersz
        [scene] Dodaj scenę
        [section] Dodaj strefę
        [slot] Dodaj pole
        [species] Dodaj gatunek
        [starting-section] Dodaj strefę startową
        [table] Dodaj tabelę
        [track] Dodaj tor
        [way-to-lose] Dodaj warunek przegranej
        [way-to-win] Dodaj warunek wygranej
       *[other] Dodaj
    }
form-noun-new =
    { $noun ->
        [ability] Nowa zdolność
        [action] Nowa akcja
        [attack] Nowy atak
        [condition] Nowy stan
        [counter] Nowy licznik
        [cube] Nowa kostka
        [cue] Nowy wyzwalacz
        [defence] Nowa obrona
        [difficulty] Nowa trudność
        [encounter] Nowe wyzwanie
        [enemy] Nowy wróg
        [episode] Nowy epizod
        [hero] Nowy bohater
        [item] Nowy przedmiot
        [npc] Nowy NPC
        [option] Nowa opcja
        [passage] Nowy paragraf
        [role] Nowa rola
        [row] Nowy wiersz
        [scene] Nowa scena
        [section] Nowa strefa
        [species] Nowy gatunek
        [table] Nowa tabela
        [track] Nowy tor
       *[other] Nowy element
    }
form-noun-item =
    { $noun ->
        [ability] zdolność { $number }
        [colour] kolor { $number }
        [condition] stan { $number }
        [face] ścianka { $number }
        [item] przedmiot { $number }
        [link] przejście { $number }
        [number] liczba { $number }
        [proviso] warunek { $number }
        [scene] scena { $number }
        [section] strefa { $number }
        [starting-section] strefa startowa { $number }
        [way-to-lose] warunek przegranej { $number }
        [way-to-win] warunek wygranej { $number }
       *[other] { $number }
    }
form-noun-remove =
    { $noun ->
        [ability] Usuń zdolność { $number }
        [colour] Usuń kolor { $number }
        [condition] Usuń stan { $number }
        [face] Usuń ściankę { $number }
        [item] Usuń przedmiot { $number }
        [link] Usuń przejście { $number }
        [number] Usuń liczbę { $number }
        [proviso] Usuń warunek { $number }
        [scene] Usuń scenę { $number }
        [section] Usuń strefę { $number }
        [starting-section] Usuń strefę startową { $number }
        [way-to-lose] Usuń warunek przegranej { $number }
        [way-to-win] Usuń warunek wygranej { $number }
       *[other] Usuń { $number }
    }

form-kind-new = { $new }…
form-kind-unknown =
    { $kind ->
        [ability] Nie ma zdolności „{ $id }”.
        [counter] Nie ma licznika „{ $id }”.
        [cube] Nie ma kostki „{ $id }”.
        [defence] Nie ma obrony „{ $id }”.
        [track] Nie ma toru „{ $id }”.
       *[other] Nie ma elementu „{ $id }”.
    }
form-kind-none-yet =
    { $kind ->
        [ability] Pakiet nie ma jeszcze zdolności.
        [counter] Pakiet nie ma jeszcze liczników.
        [cube] Pakiet nie ma jeszcze kostek.
        [defence] Pakiet nie ma jeszcze obron.
        [track] Pakiet nie ma jeszcze torów.
       *[other] Pakiet jeszcze ich nie ma.
    }
form-kind-id-taken =
    Ma go już { $kind ->
        [ability] inna zdolność
        [attack] inny atak
        [condition] inny stan
        [counter] inny licznik
        [cube] inna kostka
        [cue] inny wyzwalacz
        [defence] inna obrona
        [difficulty] inna trudność
        [encounter] inne wyzwanie
        [enemy] inny wróg
        [episode] inny epizod
        [hero] inny bohater
        [item] inny przedmiot
        [npc] inny NPC
        [option] inna opcja
        [passage] inny paragraf
        [role] inna rola
        [scene] inna scena
        [section] inna strefa
        [species] inny gatunek
        [table] inna tabela
        [track] inny tor
       *[other] coś innego
    }.
form-kind-not-chosen =
    { $kind ->
        [ability] nie wybrano zdolności; dodaj ją do pakietu i wybierz tutaj
        [attack] nie wybrano ataku; dodaj go do pakietu i wybierz tutaj
        [condition] nie wybrano stanu; dodaj go do pakietu i wybierz tutaj
        [counter] nie wybrano licznika; dodaj go do pakietu i wybierz tutaj
        [cube] nie wybrano kostki; dodaj ją do pakietu i wybierz tutaj
        [cue] nie wybrano wyzwalacza; dodaj go do pakietu i wybierz tutaj
        [defence] nie wybrano obrony; dodaj ją do pakietu i wybierz tutaj
        [difficulty] nie wybrano trudności; dodaj ją do pakietu i wybierz tutaj
        [encounter] nie wybrano wyzwania; dodaj je do pakietu i wybierz tutaj
        [enemy] nie wybrano wroga; dodaj go do pakietu i wybierz tutaj
        [hero] nie wybrano bohatera; dodaj go do pakietu i wybierz tutaj
        [item] nie wybrano przedmiotu; dodaj go do pakietu i wybierz tutaj
        [npc] nie wybrano NPC; dodaj go do pakietu i wybierz tutaj
        [passage] nie wybrano paragrafu; dodaj go do pakietu i wybierz tutaj
        [role] nie wybrano roli; dodaj ją do pakietu i wybierz tutaj
        [scene] nie wybrano sceny; dodaj ją do pakietu i wybierz tutaj
        [section] nie wybrano strefy; dodaj ją do pakietu i wybierz tutaj
        [species] nie wybrano gatunku; dodaj go do pakietu i wybierz tutaj
        [table] nie wybrano tabeli; dodaj ją do pakietu i wybierz tutaj
        [track] nie wybrano toru; dodaj go do pakietu i wybierz tutaj
       *[other] niczego nie wybrano
    }

form-fault-number = to musi być liczba całkowita od { $least } do { $most }
form-fault-empty = to pole nie może być puste

form-gauge-health = Zdrowie
form-gauge-tiredness = Zmęczenie
form-gauge-experience = Doświadczenie

form-fresh-text = Coś się dzieje.
form-fresh-action = Natarcie
form-fresh-copy = { $name } (kopia)
form-fresh-heir = { $name } (wariant)
form-fresh-combined = { $species } { $role }
form-fresh-flag = Wybrano „{ $option }”

form-caption-unnamed = Bez nazwy
form-caption-yes = tak
form-caption-empty-slot = puste
form-caption-field = { $label } { $value }
form-caption-choice = { $label }: { $value }
form-caption-toward =
    { $destination ->
        [hero] W stronę najbliższego bohatera
        [npc] W stronę najbliższego NPC
        [enemy] W stronę najbliższego wroga
        [target] W stronę celu
        [objective] W stronę mety
       *[section] W stronę strefy: { $section }
    }
form-caption-away =
    { $destination ->
        [hero] Dalej od najbliższego bohatera
        [npc] Dalej od najbliższego NPC
        [enemy] Dalej od najbliższego wroga
        [target] Dalej od celu
        [objective] Dalej od mety
       *[section] Dalej od strefy: { $section }
    }
form-trail-pack = Pakiet
form-trail-card = Karta { $number }
form-trail-column = Kolumna { $number }

form-schema-optional = { $help } Gdy pominięte: { $meaning }.
