together-title = Grajcie razem
together-invite = Zaproś
together-to-play = Do gry
together-to-watch = Do oglądania
together-to-play-detail = Znajomi skanują kod lub otwierają link i dotykają „Dołącz”. Każdy, kto ma ten link, może grać.
together-to-watch-detail = Ten link otwiera duży ekran na telewizorze lub do transmisji. Nie da się przez niego grać.
together-who-is-here = Kto tu jest
together-this-device = ty
together-host = gospodarz
together-other-version = inna wersja
together-player = Gracz { $number }
together-newcomer = Ktoś nowy
together-watcher = Duży ekran
together-your-name = Twoje imię
together-your-name-optional = Twoje imię, jeśli chcesz
together-name-wanted = Imię musi mieć co najmniej jedną literę.
together-your-heroes = Twoi bohaterowie
together-your-heroes-detail = To urządzenie najpierw pokazuje bohaterów, których wybierzesz.
together-restrict = Tylko ja rzucam i poprawiam
together-restrict-detail = Dopóki tu jesteś, pozostali grają tylko wybranymi przez siebie bohaterami.
together-big-screen = Duży ekran
together-leave-big-screen = Zamknij duży ekran
together-leave = Odejdź od stołu
together-left = Nie ma cię już przy stole. Wrócisz przez „Grajcie razem” w menu.
together-left-elsewhere = { $player } odchodzi od stołu.
together-listed = Wspólna gra
together-listed-watching = Tylko duży ekran
together-yet-to-act =
    { $count ->
        [1] { $players } może jeszcze działać w tej rundzie. Jeśli teraz rzucisz, ta akcja przepadnie.
       *[other] { $players } mogą jeszcze działać w tej rundzie. Jeśli teraz rzucisz, te akcje przepadną.
    }
together-has-left = Nie ma cię już przy stole tej gry. Toczy się ona tylko na tym urządzeniu.
together-join-again = Dołącz ponownie
together-join-again-detail = Jeśli gra poszła dalej i u ciebie, i u pozostałych, obie wersje zostaną zachowane.
together-new-link = Załóż nowy stół
together-new-link-detail = Będzie miał nowy link, a stary do niego nie zaprowadzi.
together-no-randomness = Ta przeglądarka nie daje liczb losowych, więc nie utworzy tajnego linku.

together-broker-why = Telefony przekazują sobie zaszyfrowane wiadomości przez serwer zwany brokerem MQTT, który nie może ich odczytać. Podaj jego adres, a to urządzenie go zapamięta.
together-broker-where = Wystarczy dowolny broker MQTT z obsługą WebSocket. Laptop, który serwuje tę aplikację, ma go wbudowanego, a instrukcja opisuje, jak uruchomić własny.
together-broker-address = Adres brokera
together-start = Zacznij
together-change-broker = Użyj innego brokera
together-broker-in-use = Wiadomości przechodzą przez broker { $broker }, który nie może ich odczytać. Każde urządzenie przechowuje całą grę.
together-unreachable = Broker { $broker } nie odpowiada. Sprawdź sieć. Urządzenie próbuje dalej.
together-relay-unreadable = To nie jest adres. Adres brokera wygląda tak: wss://broker.example:8884/mqtt.
together-relay-not-websocket = Przeglądarka potrzebuje adresu WebSocket brokera, który zaczyna się od wss:// lub ws://.
together-relay-insecure = Strona wczytana przez https może używać tylko brokera o adresie zaczynającym się od wss://.
together-relay-long = Limit znaków w adresie brokera to { $most }.
together-bad-config = Plik config.json tej strony zawiera błąd. { $why }

together-join-title = Dołącz do gry
together-join-about = Ktoś zaprasza cię do swojej gry, także na tym urządzeniu.
together-watch-title = Oglądaj grę
together-watch-about = To urządzenie pokaże grę na dużym ekranie, ale nie da się na nim grać.
together-join-adds = Zostanie dodana do twoich gier i żadnej nie zastąpi.
together-join-resumes = Masz ją już jako „{ $name }”. Potoczy się od miejsca, w którym są pozostali.
together-join-broker = Dołączając, łączysz się z brokerem { $broker }. Widzi on twój adres sieciowy, ale nie może odczytać gry.
together-join = Dołącz
together-fetching = Pobieranie gry: { $percent }%
together-nobody-answers = Nikt przy tym stole jeszcze nie odpowiada. Poproś zapraszającą osobę, by miała grę otwartą na ekranie.
together-joined = Jesteś przy stole jako { $player }. Aby wybrać bohatera, otwórz „Grajcie razem” w menu.
together-link-damaged = To zaproszenie zostało po drodze ucięte lub zmienione. Poproś o nie ponownie albo zeskanuj jego kod.
together-link-newer = To zaproszenie pochodzi z nowszej wersji aplikacji. Zaktualizuj swoją i otwórz link ponownie.

together-connecting = Łączenie…
together-in-step = Na bieżąco
together-catching-up = Nadrabianie…
together-catching-up-far = Nadrabianie: { $percent }%
together-out-of-touch = Brak łączności
together-alone = Grasz osobno, bez łączności
together-waiting = Czekanie na gracza
together-not-in-step = Brak synchronizacji
together-with = (przy stole: { $names })
together-nobody-else = (nie ma innych graczy)
together-watchers =
    { $count ->
        [one] duży ekran
        [few] { $count } duże ekrany
       *[many] { $count } dużych ekranów
    }

together-notice-out-of-touch = To urządzenie nie ma łączności ze stołem, więc nie przyjmuje poleceń.
together-play-alone = Graj dalej osobno
together-apart-name = { $name } (osobno)
together-kept-apart = Gdy to urządzenie grało osobno, gra przy stole poszła dalej. Widzisz teraz grę ze stołu, a twoja jest w „Grach” jako „{ $name }”.
together-kept-elsewhere = { $player } ma za sobą osobną rozgrywkę i zachowuje ją jako oddzielną grę.
together-update-this = { $player } ma nowszą wersję aplikacji. Zaktualizuj swoją, aby grać razem.
together-update-that = { $player } ma starszą wersję aplikacji i musi ją zaktualizować, aby grać razem.
together-full = Stół jest pełny. Miejsca dla graczy: { $players }, dla dużych ekranów: { $watchers }.
together-too-large = Ta gra ma ponad { $megabytes } MB, a to za dużo do wysłania. Udostępnij ją jako link, który pomija historię, i grajcie razem w grę z linku.
together-unreadable = Nie można tu otworzyć gry ze stołu. { $why }
together-undone = { $player } cofa: { $step }.
together-redone = { $player } ponawia: { $step }.

together-stale = { $player } cię wyprzedza. Spójrz i dotknij ponownie, jeśli nadal chcesz.
together-stale-nameless = Gra właśnie poszła dalej. Spójrz i dotknij ponownie, jeśli nadal chcesz.
together-restricted = Przy tym stole rzuca i poprawia gospodarz. Ty grasz bohaterami, których wybierzesz w „Grajcie razem”.
together-refused = Zasady teraz na to nie pozwalają.
together-tap-out-of-touch = Nic nie zagrano, bo to urządzenie nie ma łączności.
together-tap-other-version = Nic nie zagrano, bo stół ma inną wersję aplikacji.
together-tap-too-soon = To urządzenie jeszcze szuka stołu. Dotknij ponownie za chwilę.
together-tap-watching = To urządzenie służy tylko do oglądania.
together-tap-unanswered = Stół nie odpowiedział. Jeśli nic się nie zmieniło, dotknij ponownie.
