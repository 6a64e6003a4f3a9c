result-send = Wyślij wynik
result-lead = Dla autora gry. Nic nie opuści tego urządzenia, dopóki tego nie wyślesz.
result-rate = Jak się grało?
result-rating = { $rating } z { $best }
result-note = Uwagi, jeśli chcesz
result-contents = Co zostanie wysłane
result-history = Dołącz historię do pliku
result-history-detail = Każdy krok tej sceny, imiona wpisane przez graczy oraz pakiet. Link nigdy jej nie zawiera.
result-history-too-large = Ta historia nie mieści się w pliku, więc wynik zapisano bez niej.
result-qr-code = Pokaż kod QR
result-file-name = wynik { $scene } { $game }

result-scene = Scena
result-pack = Pakiet
result-version = { $pack }, wersja { $version }
result-party = Drużyna
result-own-hero = własny bohater graczy
result-no-party = Nie podano
result-difficulty = Trudność
result-outcome = Rezultat
result-won = Wygrana w rundzie { $round }
result-lost = Przegrana w rundzie { $round }
result-over = Koniec w rundzie { $round }
result-why = { $outcome }: { $why }
result-by-goal = wykonano zadanie
result-by-proviso = spełnił się warunek przegranej
result-by-rounds = skończyły się rundy
result-by-npc = zginął kluczowy NPC
result-by-heroes = wszyscy bohaterowie opadli z sił
result-by-effect = zdecydował efekt
result-by-players = tak uznali gracze
result-minutes = Minuty
result-unknown = Nie wiadomo
result-breaks =
    { $minutes }, nie licząc { $count ->
        [one] przerwy dłuższej
        [few] { $count } przerw dłuższych
       *[many] { $count } przerw dłuższych
    } niż { $wait } min
result-played = Sposób gry
result-with-board = Z planszą
result-without-board = Bez planszy
result-carried-on = ciąg dalszy wcześniejszej sceny
result-restarts =
    { $count ->
        [one] po jednym restarcie
        [few] po { $count } restartach
       *[many] po { $count } restartach
    }
result-choices = Wybory
result-choice = { $option } ({ $passage })
result-overrules = Wyjątki
result-count = { $name } × { $count }
result-overruled-turns = Limity tury
result-overruled-endings = Zakończenie
result-overruled-targets = Cel
result-overruled-enemies = Wróg
result-overruled-party = Drużyna
result-overruled-decks = Talia
result-overruled-scene = Scena
result-none = Brak
result-partial = { $known }, o ile wiadomo
result-game = Kod gry
result-sent = Data
result-time = { $date } { $time } UTC
