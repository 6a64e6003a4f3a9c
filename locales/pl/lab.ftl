lab-title = Laboratorium
lab-tabs = Laboratorium
lab-simulate = Symulacja
lab-balance = Balans
lab-playtests = Playtesty
lab-exact-odds = Szanse
lab-export = Eksportuj CSV
lab-simulator-failed = Nie udało się pobrać symulatora albo przestał on działać. Sprawdź połączenie i spróbuj ponownie lub odśwież stronę. ({ $cause })
# "Bohaterów" is too wide for the label of a bar on a phone.
lab-party-size =
    { $heroes } { $heroes ->
        [one] osoba
        [few] osoby
       *[many] osób
    }

lab-needs-scene-and-hero = Do symulacji pakiet potrzebuje sceny i bohatera.
lab-invitation-title = Przetestuj, zanim ktoś siądzie do stołu
lab-invitation = Laboratorium rozgrywa scenę tysiące razy według tych samych zasad co przy stole. Pokazuje, jak często bohaterowie wygrywają, dlaczego przegrywają i co nigdy się nie zdarza.
lab-set-up = Co symulować
lab-scene = Scena
lab-policy = Strategia
lab-difficulty = Trudność
lab-choices = Zawsze wybieraj
lab-choices-none = Nic: wybieraj opcje po równo
lab-choices-more = Dodaj opcję…
lab-choice-remove = Przestań wybierać: { $option }
lab-trials = Próby
lab-seed = Ziarno
lab-party-sizes = Liczby bohaterów
lab-against = Porównaj z
lab-against-nothing = Niczym
lab-against-previous = Poprzednio badaną wersją
lab-against-bundled = { $name } (z aplikacji)
lab-run = Uruchom
lab-bad-trials = Liczba prób musi być liczbą całkowitą od 1 do { $most }.
lab-bad-seed = Ziarno musi być liczbą całkowitą od 0 do { $most }.
lab-no-party-size = Wybierz co najmniej jedną liczbę bohaterów.
lab-other-is-gone = Drugiego pakietu nie ma już na tym urządzeniu.
lab-other-has-errors = Drugi pakiet ma błędy: { $problem }

lab-playing = Trwa symulacja…
lab-games-played = Rozegrane partie
lab-so-far = { $played } z { $games }
lab-cancelled = Przerwano po { $played } z { $games } partii.
lab-played =
    Rozegrano { $games } { $count ->
        [one] partię
        [few] partie
       *[many] partii
    }.
lab-played-each =
    Rozegrano { $games } { $count ->
        [one] partię
        [few] partie
       *[many] partii
    } dla każdej liczby bohaterów.
lab-stale = Szkic zmienił się od tej symulacji.

lab-win-interval = przedział 95%: { $interval }
lab-win-rounds = { $rounds } rundy
lab-win-trials =
    { $trials } { $count ->
        [one] próba
        [few] próby
       *[many] prób
    }
lab-win-unfinished =
    { $games } { $count ->
        [one] niedokończona
        [few] niedokończone
       *[many] niedokończonych
    }
lab-pick-size = Wybierz liczbę bohaterów, aby zobaczyć szczegóły.
lab-details =
    Dla { $heroes } { $heroes ->
        [one] bohatera
        [few] bohaterów
       *[many] bohaterów
    }

lab-changes-from = Szkic a „{ $name }”
lab-changes-from-previous = Szkic a jego poprzednia wersja
lab-harder = ← Trudniej
lab-easier = Łatwiej →
lab-change-rates = { $before } → { $after }
lab-change = { $change }, przedział 95%: { $interval }

lab-watch = Obejrzyj próbę
lab-watch-note = Strategia: { $policy }. Próba otworzy się jak gra, którą prześledzisz krok po kroku.
lab-quickest-loss = Najszybsza przegrana
lab-typical-win = Typowa wygrana
lab-trial-lost = Próba { $trial }, przegrana w rundzie { $round }
lab-trial-won = Próba { $trial }, wygrana w rundzie { $round }
lab-none-lost = Żadnej próby nie przegrano.
lab-none-won = Żadnej próby nie wygrano.
lab-any-trial = Dowolna próba, od 0 do { $last }
lab-open-trial = Otwórz
lab-bad-trial = Numer próby musi być liczbą całkowitą od 0 do { $last }.
lab-trial-name =
    Próba { $trial }: { $heroes } { $heroes ->
        [one] bohater
        [few] bohaterów
       *[many] bohaterów
    }, strategia { $policy }

lab-heat = Mapa cieplna
lab-heat-side = Czyja mapa
lab-heat-heroes = Bohaterowie
lab-heat-enemies = Wrogowie
lab-heat-map = Mapa
lab-heat-percent = { $percent }%
lab-heat-heroes-note = Strategia: { $policy }. Odsetek czasu bohaterów w każdej strefie. Im mocniejszy kolor, tym dłużej.
lab-heat-enemies-note = Strategia: { $policy }. Odsetek czasu wrogów w każdej strefie. Im mocniejszy kolor, tym dłużej.
lab-heat-heroes-map = Mapa cieplna bohaterów. Liczby są w tabeli „Gdzie stały figurki”.
lab-heat-enemies-map = Mapa cieplna wrogów. Liczby są w tabeli „Gdzie stały figurki”.

lab-topic = Temat
lab-attacks = Ataki
lab-tables = Tabele
lab-encounters = Wyzwania
lab-first-phase = Pierwsza faza
lab-needs-attack = Do tych obliczeń pakiet potrzebuje roli z atakiem.
lab-needs-table = Do tych obliczeń pakiet potrzebuje tabeli.
lab-needs-encounter = Do tych obliczeń pakiet potrzebuje wyzwania i bohatera.
lab-needs-scene = Do tych obliczeń pakiet potrzebuje sceny i bohatera.
lab-plot = Szansa trafienia według obrony celu
lab-plot-axis = Obrona
lab-curve = { $attack } kontra { $defence }
lab-each-defence = Każda obrona, w ułamkach
lab-party = Drużyna
lab-party-limits =
    { $most ->
        [1] Drużyna liczy { $most } bohatera.
       *[other] Drużyna liczy od 1 do { $most } bohaterów.
    }
lab-pending = Trwa liczenie
lab-pending-note = Sprawdzanie wszystkich możliwości lub, gdy jest ich za dużo, próbkowanie.
lab-answers-found = Gotowe wyniki
lab-answers-so-far = { $found } z { $all }
lab-try-again = Jeszcze raz
lab-odds-file = { $pack } szanse { $topic }

lab-tools = Narzędzie
lab-tool-scene = Scena
lab-tool-episode = Epizod
lab-tool-grid = Siatka
lab-tool-skill = Taktyka
lab-tool-target = Cel
lab-tool-sweep = Przegląd
lab-tool-streamline = Uprość
lab-episode-title = Rozegraj całą opowieść
lab-episode-invitation = Laboratorium rozgrywa epizod od pierwszej sceny, przenosząc rany, łupy, trening i liczniki. Pokazuje, jak często drużyna dociera do każdej sceny i zakończenia oraz dokąd prowadzi każdy wybór.
lab-grid-title = Zobacz wszystkie sceny naraz
lab-grid-invitation = Jedna siatka podaje odsetek wygranych w każdej scenie, dla każdej liczby bohaterów i trudności. Wyniki odstające są oznaczone.
lab-skill-title = Czy myślenie się opłaca?
lab-skill-invitation = Rozważni gracze, którzy planują naprzód, rozgrywają te same partie co zwykli. Różnica między nimi pokazuje, ile daje dobra gra. Myślenie trwa, więc to najwolniejsze narzędzie.
lab-target-title = Podaj, jak często gracze mają wygrywać
lab-target-invitation = Laboratorium szuka najmniejszych poprawek, które to zapewnią, i potwierdza każdą w nowych partiach. Poprawkę zastosujesz jednym dotknięciem i możesz ją cofnąć.
lab-sweep-title = Zobacz, co zmienia jedna liczba
lab-sweep-invitation = Wybierz dowolną liczbę w pakiecie, a Laboratorium narysuje wykres odsetka wygranych dla zakresu jej wartości.
lab-streamline-title = Jak się w to gra na kartonie?
lab-streamline-invitation = Laboratorium liczy dobrane karty, przełożone kostki i zajrzenia do kart w rundzie. Potem gra kolejno bez każdej kostki, talii, akcji i wyzwalacza, pokazując zyski i koszty.
lab-more = Więcej ustawień
lab-done = Gotowe.

lab-out-of-range = Pole „{ $name }” przyjmuje liczbę całkowitą od { $least } do { $most }.
lab-one-party-size = Liczba bohaterów
lab-episode = Epizod
lab-needs-episode = Pakiet nie ma jeszcze epizodu. Dodaj go w edytorze.
lab-tries = Podejścia do sceny
lab-every-scene = Wszystkie sceny
lab-grid-heroes = Bohaterowie
lab-grid-outlier = { $rate }: { $verdict }

lab-sweep-thing = Część pakietu
lab-sweep-number = Liczba
lab-number-option = { $number } ({ $value })
lab-no-number = Pakiet nie ma liczby do przeglądu.
lab-sweep-from = Od
lab-sweep-to = Do
lab-sweep-plot = Odsetek wygranych dla każdej wartości. Te same dane są w tabelach poniżej.
lab-sweep-plot-note = Odsetek wygranych dla każdej wartości, w paśmie jego przedziału 95%. Pionowa linia to wartość z pakietu.
lab-sweep-axis = Wartość

lab-target = Wygrane, w %
lab-target-at = { $difficulty }, w %
lab-every-difficulty = Każda trudność
lab-may-change = Co wolno zmienić
lab-within = Margines, w p.p.
lab-most-edits = Limit zmian
lab-search = Szukaj poprawek
lab-offer = Poprawka { $number }
lab-apply = Zastosuj
lab-undo = Cofnij
lab-applied = Zastosowano w szkicu.
lab-offer-stale = Szkic zmienił się od tego pomiaru. Cofnij zmianę albo uruchom pomiar ponownie.
lab-edit-name = Poprawka z Laboratorium
