play-menu = Menu
play-story-and-objective = Fabuła i zadanie
play-round-counter = Runda
play-edit-in-studio = Edytuj w Studiu
play-views = Widoki
play-board = Wrogowie
play-party = Drużyna
play-map = Mapa
play-decks = Talie
play-log = Dziennik
play-opening-studio = Otwieranie Studia…

play-enemy-board = Planszetka wrogów
play-enemies = Wrogowie
play-rolled = Rzut { $round }: pole { $slot }
play-forecast = Gdyby działali teraz
play-ready-to-roll = Można rzucać
play-deck-reshuffled = Przetasowano talię { $deck }
play-no-enemies = Na planszetce nie ma wrogów.
play-add-enemy = Dodaj wroga
play-health = Zdrowie
play-in-section = w strefie { $section }
play-slot = { $enemy }, pole { $slot }: { $cube }
play-was = było
play-just-arrived = Dopiero wchodzi. Zadziała po następnym rzucie.
play-skipped = Pominięcie
play-skips = Pomija następną akcję
play-changed = Zmiana
play-choose-target = Wybierz cel
play-enter-card = Podaj kartę
play-hit-or-miss = Trafienie czy pudło?
play-on-hit = Trafienie: { $effects }
play-reach-and-hit = ({ $reach }) Trafienie: { $effects }
play-condition-rounds =
    { $condition } · { $rounds } { $rounds ->
        [one] runda
        [few] rundy
       *[many] rund
    }

play-attack = { $attack } vs { $against }.
play-attack-against = vs { $against }.
play-attack-further-target = { $against }.
play-hit = Trafienie
play-miss = Pudło
play-no-target = Brak celu

play-enemy-phase = Faza wrogów
play-roll = Rzuć
play-resolve-all = Rozpatrz ataki
play-die-size = k{ $faces }
play-undo-step = Cofnij: { $step }
play-undo-step-of = Cofnij krok gracza { $player }: { $step }
play-undo-step-own = Cofnij swój krok: { $step }
play-redo-step = Ponów: { $step }
play-undone = Cofnięto: { $step }.
play-redone = Ponowiono: { $step }.

play-next-step = Krok dalej
play-next-step-named = Dalej: { $step }
play-next-round = Runda dalej
play-to-the-end = Do końca
play-take-over = Przejmij
play-back-to-lab = Do Laboratorium
play-only-watching = Tylko oglądasz tę grę. Dotknij „Przejmij”, aby w nią zagrać.

play-attacker = { $enemy }: { $attack }
play-against = vs { $defence }
play-modifier-against = { $modifier } vs { $defence }
play-which-card = Która karta?
play-which-card-on = cel: { $target }. Która karta?
play-deck-count = { $deck } { $left }/{ $size }
play-target = Cel
play-suggested = sugestia
play-chance-to-hit = trafia w { $chance }
play-too-far = za daleko
play-out-of-sight = nie widać
play-not-sought = nie ten cel
play-no-one = Nikt
play-no-one-in-range = poza zasięgiem
play-no-one-no-card = bez karty
play-attack-area = Atakuj
play-attack-area-detail =
    { $count ->
        [one] ten cel
        [few] te { $count } cele
       *[many] tych { $count } celów
    }
play-card-drawn = Dobrana karta
play-draw = Dobierz
play-draw-detail = za mnie

play-heroes-turns = Tury bohaterów.
play-turn-allows =
    { $moves } { $moves ->
        [one] ruch
        [few] ruchy
       *[many] ruchów
    }, { $actions } { $actions ->
        [one] akcja
        [few] akcje
       *[many] akcji
    }.
play-then-your-die = Potem twoja kość:
play-my-die-shows = Na mojej kości jest { $face }
play-tap-figures = Dotknij figurek, potem strefy.
play-answer-attackers = Dotknij atakującego i podaj, czy trafia.
play-next-odds = Szanse
play-last-results = Ostatnie wyniki
play-hero-enters = Wejście do { $section }
play-hero-acts = Akcja bohatera
play-enemy-hit = Zrań wroga
play-story = Fabuła
play-print-pieces = Drukuj
play-story-and-set-up = Fabuła i przygotowanie
play-encounters =
    { $count } { $count ->
        [one] wyzwanie
        [few] wyzwania
       *[many] wyzwań
    }
play-more = Więcej…
play-summary = Wynik
play-next-scene = Następna scena
play-try-again = Jeszcze raz

play-selected = { $names }.
play-selected-party = Dotknij strefy, aby przejść.
play-selected-enemy = Zapisz trafienie lub dotknij strefy, aby przesunąć.
play-slot-number = Pole { $slot }:
play-hit-it = Zrań
play-put-there = Postaw mimo to
play-act = Działaj
play-open-card = Otwórz kartę

play-no-map = Ta gra nie ma mapy.
play-map-needs-hero = Mapa wymaga co najmniej jednego bohatera w drużynie.
play-map-invitation = Z włączoną mapą podajesz ruchy bohaterów. Aplikacja porusza wtedy wrogami, wie, kto jest w zasięgu, i ogłasza koniec sceny.
play-map-invitation-late = Z włączoną mapą podajesz ruchy bohaterów, a aplikacja porusza wrogami. Ich znaczniki będą tam, gdzie widziała je ostatnio, więc sprawdź je po włączeniu.
play-use-map = Włącz mapę
play-whole-map = Cała mapa
play-sections-and-markers = Strefy i znaczniki
play-last-phase = Ostatnia faza wrogów
play-map-legend = Strefy z taką samą kropką z literą widzą się nawzajem. Flaga to meta, a znak stopu to blokada z liczbą pozostałych rund. Kropkowana strzałka to ruch, a czerwona to atak. Przy bohaterze widać szansę, że zostanie trafiony w tej rundzie.

play-section = Strefa { $section }. { $about }
play-move-to-section = Przejdź do strefy { $section }. { $about }
play-section-name = { $name }.
play-section-holds = Miejsca: { $capacity }.
play-section-empty = Miejsca: { $capacity }, pusta.
play-section-figures = Miejsca: { $capacity }. Są tu: { $names }.
play-section-leads-to = Prowadzi do: { $sections }.
play-section-blocked-from = Zablokowane przejścia do: { $sections }.
play-section-sees = Widać stąd: { $sections }.
play-section-objective = Meta.
play-marker-health = zdrowie { $health }
play-marker-moved = po ruchu

play-sight-red = c
play-sight-blue = n
play-sight-green = z
play-sight-yellow = ó
play-sight-purple = f
play-sight-orange = p
play-sight-teal = t
play-sight-pink = r

play-add-hero = Dodaj bohatera
play-party-empty = Nie podano bohaterów, więc aplikacja dobiera karty, a ty porównujesz wartości.
play-party-untracked = Aplikacja śledzi tylko wrogów, więc ataki nie wpływają na te figurki. Zmienisz to w ustawieniach.
play-party-scales = Do pierwszego rzutu scena dopasowuje się do drużyny. Dotknij bohatera, aby zmienić mu imię lub go usunąć.
play-share-of-attacks = { $share } ataków
play-in = w strefie { $section }
play-species-in = { $species } w strefie { $section }
play-down = Bez sił
play-npc = NPC

play-deck = Talia { $deck }
play-cards-left = W talii { $left } z { $size }
play-next-card-hits = Następna karta trafia
play-attacks = Ataki
play-peek = Podejrzyj
play-shuffle-all = Tasuj całość
play-shuffle-rest = Tasuj bez odrzuconych
play-pile-top = Na wierzchu, od pierwszej
play-pile-pool = Pozostałe, posortowane
play-pile-bottom = Na spodzie
play-pile-discards = Odrzucone, od ostatniej
play-pile-removed = Usunięte

play-set-up = Przygotowanie
play-round = Runda { $round }
play-earlier-rounds = Pokaż wcześniejsze rundy

play-storage-blocked = Pamięć jest zablokowana, więc gra może się nie zapisać. Pobierz ją przed wyjściem.
play-storage-full = Pamięć jest pełna, więc ostatnie kroki mogą się nie zapisać. Pobierz kopię zapasową i usuń stare gry.
play-recovered = Jedna kopia tego zapisu była uszkodzona, więc otwarto zapasową. Obie zostają zachowane.
play-damaged-history = Najstarsze kroki tej gry są uszkodzone ({ $problem }). Cofanie i dziennik do nich nie sięgają, ale można grać dalej.
play-pack-edited = Pakiet się zmienił.
play-restart-with-edits = Od nowa ze zmianami
play-update-ready = Nowa wersja jest gotowa. Twoja gra potoczy się dalej.
play-update = Aktualizuj

play-elsewhere = Ta gra jest otwarta w innej karcie
play-elsewhere-why = Gra toczy się w jednej karcie naraz, żeby żaden krok nie przepadł.
play-here = Graj tutaj
play-deleted = Ta gra została usunięta
play-unreadable = Nie można otworzyć tego zapisu
play-unreadable-why = { $why } Niczego nie zmieniono ani nie nadpisano.
play-download-save = Pobierz zapis
play-all-games = Wszystkie gry

play-free-game = Gra swobodna
play-file-one-game = zapis
play-no-studio = Nie można otworzyć Studia
play-not-downloaded = Nie udało się pobrać części aplikacji. Sprawdź połączenie i odśwież stronę.
play-pack-not-downloaded = Nie udało się pobrać tego pakietu. Sprawdź połączenie.
play-pack-unplayable = W ten pakiet nie da się jeszcze grać
play-pack-gone = Nie ma go już na tym urządzeniu.
play-pack-lacks-scene = Nie ma w nim sceny „{ $scene }”.
play-pack-replaced = Twój pakiet zastąpiono pakietem „{ $name }”.
play-link-refused = Nie można otworzyć tego linku
play-file-refused = Nie można otworzyć tego pliku
play-file-read-as-pack = To nie kopia zapasowa, więc odczytano go jako pakiet:
play-file-unknown = To ani pakiet, ani kopia zapasowa. Arkusz wczytasz w Studiu przyciskiem „Wklej lub importuj” przy talii, tabeli lub wrogach.
play-backup-refused = Nie można otworzyć tej kopii zapasowej

play-import = Import
play-import-game = Dodano: { $name }.
play-import-pack = Dodano pakiet „{ $name }”.
play-import-games-here =
    { $count ->
        [one] { $count } gra jest już na tym urządzeniu i zostaje
        [few] { $count } gry są już na tym urządzeniu i zostają
       *[many] { $count } gier jest już na tym urządzeniu i zostaje
    } bez zmian.
play-import-packs-here =
    { $count ->
        [one] { $count } pakiet jest już na tym urządzeniu i zostaje
        [few] { $count } pakiety są już na tym urządzeniu i zostają
       *[many] { $count } pakietów jest już na tym urządzeniu i zostaje
    } bez zmian.
play-import-left-out = Pominięto: { $name }. { $why }
play-import-left-out-nameless = Pominięto jedną grę. { $why }
play-import-empty = W tej kopii zapasowej nie ma żadnej gry ani pakietu.

play-offline-preparing = Przygotowywanie do gry offline…
play-offline-ready = Można grać offline.
play-offline-incomplete = Nie można jeszcze grać offline. Otwórz aplikację ponownie, gdy będziesz online.
play-offline-impossible = Tu nie da się grać offline. Potrzeba https i okna, które nie jest prywatne.
play-auto-lock = Przed iOS 18.4 zainstalowana aplikacja nie umie zapobiec wygaszaniu ekranu. Na czas gry wybierz Ustawienia → Ekran i jasność → Autoblokada → Nigdy.
play-framed = Wewnątrz innej strony twoje gry mogą się nie zachować.
play-own-tab = Otwórz w osobnej karcie

play-read-all = Czytaj całość
play-what-happened = Co się stało

play-your-choice = Wasz wybór
play-continue = Dalej
play-read-aloud = Czytaj na głos
play-stop-reading = Stop
play-look-at-table = Spójrz na stół
play-story-waits = Opowieść czeka:
play-back-to-story = Wróć do opowieści
play-yes = Tak
play-no = Nie
play-journal = Kronika
play-difficulty = Trudność: { $difficulty }
play-count = { $name } { $now }

play-choose-nearest = Wybierz najbliższy cel
play-choose-farthest = Wybierz najdalszy cel
play-prefers-nearest = Woli najbliższy cel
play-prefers-farthest = Woli najdalszy cel
play-prefers-weakest = Woli najsłabszy cel
play-prefers-most-hurt = Woli najciężej rannych
play-share-by-rate = { $share } wg priorytetu celu
