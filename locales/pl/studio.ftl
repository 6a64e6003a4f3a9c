studio-title = Studio
studio-back-to-play = Wróć do gry
studio-your-packs = Twoje pakiety
studio-no-packs = Pakiet to wrogowie, bohaterowie i sceny jednej gry. Stwórz go tutaj, a potem graj, udostępniaj i drukuj.
studio-pack-size = { $kilobytes } kB
studio-new-pack = Nowy pakiet
studio-import-pack = Importuj plik lub link
studio-template-small = Mały szablon
studio-template-small-summary = Dwóch bohaterów, jeden wróg i jedna scena. Od razu można grać.
studio-template-starter = Skopiuj „Długą Ciszę”
studio-template-starter-summary = Pakiet science fiction: osiem scen z mapami i rozgałęziona fabuła.
studio-template-fantasy = Skopiuj pakiet fantasy
studio-template-fantasy-summary = Bohaterowie ze zdrowiem, zaklęciami i przedmiotami.
studio-remix-name = { $name } (remiks)
studio-copy-name = { $name } (kopia)

studio-storage-blocked = Pamięć jest zablokowana, więc ten szkic może się nie zapisać. Wyeksportuj go przed wyjściem.
studio-storage-full = Pamięć jest pełna, więc ostatnie zmiany mogą się nie zapisać. Wyeksportuj pakiet i usuń stare gry lub pakiety.
studio-changed-elsewhere = Ten pakiet zmieniono gdzie indziej i widzisz jego obecny stan. „Cofnij” przywraca twoją wersję.
studio-not-on-device = Tego pakietu nie ma na tym urządzeniu.
studio-file-refused = Nie można otworzyć tego pliku. { $why }
studio-damaged-title = Nie można odczytać tego pakietu
studio-damaged-help =
    Jego zapisany tekst ({ $length } { $length ->
        [one] znak
        [few] znaki
       *[many] znaków
    }) jest uszkodzony: { $problem }. Pobierz go, popraw to miejsce w edytorze tekstu i zaimportuj ponownie.
studio-damaged-download = Pobierz
studio-damaged-delete = Usuń
studio-damaged-file-name = uszkodzony pakiet
studio-all-packs = Wszystkie pakiety

studio-try-scene = Wypróbuj scenę
studio-try-enemy = Wypróbuj wroga
studio-try-enemy-detail = Dodaje go do sceny
studio-no-scene-has-room = W żadnej scenie nie ma miejsca dla tego wroga. Dodaj scenę albo usuń z którejś innego wroga.
studio-try-pack = Wypróbuj
studio-empty-board = Pusta planszetka
studio-back-to-game = Wróć do gry
studio-no-problems = Bez problemów
studio-warning-count =
    { $count } { $count ->
        [one] ostrzeżenie
        [few] ostrzeżenia
       *[many] ostrzeżeń
    }
studio-error-count =
    { $count } { $count ->
        [one] błąd
        [few] błędy
       *[many] błędów
    }

studio-parts = Części pakietu
studio-settings = Nazwa i ustawienia
studio-lab = Laboratorium
studio-print = Drukuj
studio-share = Udostępnij
studio-export = Eksportuj
studio-copy = Kopiuj
studio-mend-first = Najpierw popraw błędy w pakiecie.
studio-pick-one = Wybierz z listy albo dodaj coś nowego.
studio-guide-title = Od pomysłu do stołu
studio-guide-start = Zacznij od wrogów
studio-guide-keys = Klawisze: N dodaje do listy, / wyszukuje, P pokazuje problemy, Ctrl+Z i Ctrl+Y cofają i ponawiają, Ctrl+Enter uruchamia scenę, a Enter i strzałki przechodzą w dół siatki.
studio-step-enemy = Stwórz wroga.
studio-step-enemy-help = W części „Wrogowie” nadaj mu rolę i akcję dla każdej kostki.
studio-step-scene = Umieść go w scenie.
studio-step-scene-help = Na jego stronie jest lista twoich scen.
studio-step-try = Wypróbuj.
studio-step-try-help = Szkic zapisuje się, gdy piszesz, i od razu można w niego grać.
studio-step-balance = Zbalansuj.
studio-step-balance-help = Laboratorium liczy szanse i rozgrywa tysiące partii.
studio-step-share = Puść w świat.
studio-step-share-help = „Udostępnij” wysyła link testerom, a „Drukuj” tworzy karty.

studio-preview = Podgląd
studio-preview-stale = Stan sprzed pojawienia się błędów w pakiecie.
studio-preview-level = Poziom { $level }: { $text }
studio-preview-stake = { $caption }: { $text }
studio-share-scene = Udostępnij tę scenę
studio-in-scenes = W scenach
studio-not-in-scene = nie występuje
studio-may-arrive-in-scene = może się pojawić
studio-copies-in-scene = ×{ $count }
studio-add-to-scene = Dodaj do sceny „{ $scene }”
studio-not-added = Nie dodano do sceny „{ $scene }”: { $why }.

studio-add = Dodaj
studio-remove = Usuń
studio-remove-it = Usuń to
studio-remove-named = Usuń: { $name }
studio-clear = Wyczyść
studio-clear-named = Wyczyść: { $name }
studio-change = Zmień
studio-change-named = { $name }: { $meaning }. Zmień
studio-the-usual = Jak zwykle
studio-draw-map = Narysuj mapę
studio-more = Więcej
studio-duplicate = Powiel
studio-delete = Usuń
studio-move-earlier = Przesuń wyżej
studio-move-later = Przesuń niżej
studio-effect = Efekt
studio-add-effect = Dodaj efekt
studio-add-effect-prompt = + Dodaj efekt
studio-add-action = Dodaj akcję dla kostki { $cube }
studio-pair-first = { $name }, pierwsza wartość
studio-pair-second = { $name }, druga wartość
studio-slot = Pole { $number }
studio-choose = Wybierz…
studio-none-yet = Pakiet jeszcze ich nie ma
studio-missing = Brakuje: { $id }
studio-unknown = Nieznane: { $value }
studio-proviso-reads = Spełniony, jeśli { $proviso }.
studio-amount-reads = Razem: { $amount }.
studio-amount-basis = { $name }: od czego zależy
studio-amount-fixed = Stała
studio-amount-level = Rośnie z poziomem
studio-amount-counter = { $name }: licznik
studio-amount-times = { $name }: mnożnik
studio-new-name = Nazwa nowego elementu
studio-new-open = Otwórz
studio-growth-label = { $name }: co ile poziomów o jeden więcej
studio-growth-before = +1 co
studio-growth-after = poz.
studio-attack-swapped = { $old } to teraz { $new }
studio-attacks-swapped = { $swaps }. „Cofnij” przywraca dawne ataki.
studio-picture = Obrazek
studio-picture-choose = Wybierz obrazek
studio-picture-remove = Usuń obrazek
studio-picture-help = Przycinany do kwadratu i skalowany do { $pixels } pikseli, najwyżej { $kilobytes } kB.
studio-picture-unreadable = Ta przeglądarka nie umie odczytać go jako obrazka. Spróbuj PNG lub JPEG.

studio-icon-none = Bez ikony
studio-icon-named = { $label }: { $name }
studio-icon-choose = Wybierz ikonę
studio-icon-search = Szukaj ikon
studio-icon-placeholder = Ikony ({ $count }), po angielsku: sword, wolf…
studio-icon-suggested = Propozycje
studio-icon-found =
    { $count ->
        [0] Żadna ikona nie ma tego w nazwie. Spróbuj prostszego angielskiego słowa.
        [one] { $count } ikona
        [few] { $count } ikony
       *[many] { $count } ikon
    }
studio-icon-grid = Ikony
studio-icon-more = Pokaż więcej
studio-icon-credit = Ikony z game-icons.net: Lorc, Delapouite i inni, CC BY 3.0
studio-colour-none = Jak zwykle

studio-game-missing = Tej gry nie ma na tym urządzeniu.
studio-game-unreadable = Nie można odczytać tej gry. Otwórz ją z listy gier, aby poznać przyczynę.

studio-grid = Gatunek × rola
studio-grid-help = Dotknij pustej komórki, aby stworzyć takiego wroga, gotowego do gry. Dotknij wroga, aby go otworzyć.
studio-grid-no-species = Bez gatunku
studio-grid-make = Stwórz wroga: { $species }, { $role }
studio-add-heir = Stwórz wariant
studio-inherited-from = Źródło: { $owner }
studio-override = Nadpisz
studio-override-named = Nadpisz: { $name }
studio-restore = Przywróć
studio-restore-from = Przywróć ze źródła: { $owner }
studio-restore-named = { $name }: Przywróć ze źródła: { $owner }
studio-species-adds = { $bonus } za gatunek { $species }

studio-told = Kiedy jest czytany
studio-told-never = Nic jeszcze do niego nie prowadzi. Wybierz scenę, a zostanie przeczytany na jej początku.
studio-told-in = W scenie „{ $scene }”
studio-told-when = Kiedy jest czytany w scenie „{ $scene }”
studio-told-remove = Nie czytaj go w scenie „{ $scene }”
studio-tell = Czytaj go w scenie
studio-tell-prompt = + Czytaj go w scenie
studio-leads-to = Dokąd prowadzi
studio-leads-nowhere = Gra toczy się dalej w tej scenie
studio-leads-by-effects = Tam, dokąd prowadzą jej efekty
studio-leads-at-once = Od razu zakończ tę scenę
studio-leads-help = Licznik zapamiętuje wybór, a korzysta z niego rozgałęzienie w części „Co dalej” tej sceny.
studio-leads-missed = Ten paragraf jest też czytany w scenie, która nie ma tego rozgałęzienia.
studio-leads-mend = Dodaj rozgałęzienie

studio-problems = Problemy
studio-problems-none = Brak. Pakiet jest gotowy do gry.
studio-problems-warnings = To tylko ostrzeżenia. W pakiet można grać.
studio-problems-errors = Błędy trzeba poprawić przed grą, symulacją, udostępnieniem i drukiem. Ostrzeżenia są pod nimi. Dotknij pozycji, aby do niej przejść.
studio-has-error = ma błąd
studio-has-warning = ma ostrzeżenie
studio-not-a-list = To powinna być lista.
studio-wrong-kind = Jest tu wartość niewłaściwego rodzaju.
studio-stray-field = Pole „{ $key }” tu nie pasuje.

studio-undone = Cofnięto: { $edit }.
studio-redone = Ponowiono: { $edit }.
studio-edit-add-action = Dodanie akcji
studio-edit-add-section = Dodanie strefy
studio-edit-add-to-scene = Dodanie do sceny
studio-edit-delete = Usunięcie „{ $name }”
studio-edit-id = Zmiana identyfikatora
studio-edit-move-section = Przesunięcie strefy
studio-edit-picture = Obrazek
studio-edit-elsewhere = Zmiany z innej karty przeglądarki
studio-edit-reorder = Zmiana kolejności
studio-edit-switch = Przełączenie

studio-search = Szukaj
studio-search-label = Nazwa lub tekst
studio-search-placeholder = Nazwa lub dowolny tekst
studio-search-nothing = Nic tego nie zawiera.

studio-keep-it = Zostaw
studio-deleted = Usunięto: { $name }. Można to cofnąć.
studio-delete-uses-title = Usunąć razem z odwołaniami?
studio-delete-uses-help = { $name } występuje w tych miejscach. One też znikną, ale do odświeżenia strony wszystko można cofnąć.
studio-delete-uses = Usuń wszystko
studio-delete-pack = Usuń ten pakiet
studio-delete-pack-title = Usunąć ten pakiet?
studio-delete-pack-help = Zniknie z tego urządzenia i nie da się tego cofnąć. Gry z niego rozpoczęte będą trwać dalej.
studio-export-first = Najpierw eksportuj
studio-delete-for-good = Usuń na zawsze

studio-deck-borrowed = Ta rola dobiera z talii innej roli.
studio-card-count =
    { $count } { $count ->
        [one] karta
        [few] karty
       *[many] kart
    }
studio-copies = Kopie
studio-no-attack = Brak ataku
studio-card-cell = Karta { $number }, { $attack }
studio-card-copies = Karta { $number }, kopie
studio-card-more = Więcej o karcie { $number }
studio-histogram = { $attack }: { $bars }
studio-histogram-bar = { $count } z wartością { $number }
studio-histogram-mean = średnio { $mean }

studio-tune = Dostrój talię
studio-tune-help = Podaj, jak często każdy atak ma przebijać daną obronę. Wszystkie karty dostaną nowe wartości, rozłożone wzdłuż krzywej dzwonowej. Pełne słupki to trafienia.
studio-tune-cards = Karty
studio-tune-against = Kontra { $defence }
studio-tune-against-unknown = Kontra obrona
studio-tune-hits = Trafienia, %
studio-tune-achieves = Daje { $percent } ({ $hits } z { $cards }).
studio-tune-achieves-now = Daje { $percent } ({ $hits } z { $cards }). Teraz { $now }%.
studio-tune-out-of-range = W polu „{ $name }” musi być liczba całkowita od { $least } do { $most }.
studio-tune-apply = Zastosuj
studio-tune-done = Talia dostrojona. „Cofnij” przywraca poprzednią.

studio-row-name = Wiersz { $number }, nazwa
studio-row-weight = Wiersz { $number }, waga
studio-row-more = Efekty i ograniczenia wiersza { $number }
studio-rows-limited = To szanse przy założeniu, że może wypaść każdy wiersz.

studio-paste-or-import = Wklej lub importuj
studio-export-csv = Eksportuj CSV

studio-map-tool = Narzędzie
studio-map-place = Dodaj
studio-map-move = Przesuń
studio-map-link = Połącz
studio-map-sight = Widok
studio-map-hint-place = Dotknij pustego miejsca, aby dodać strefę, lub strefy, aby ją edytować.
studio-map-hint-move-from = Dotknij strefy, którą chcesz przesunąć.
studio-map-hint-move-to = Dotknij pustego miejsca dla niej.
studio-map-hint-link-from = Dotknij jednej strefy, a potem drugiej, aby je połączyć lub rozłączyć.
studio-map-hint-link-to = Dotknij drugiego końca. Aby przerwać, dotknij ponownie tej samej strefy.
studio-map-hint-sight = Dotykaj stref, aby nadać im ten kolor lub go odebrać. Strefy o wspólnym kolorze widzą się nawzajem.
studio-map-sections = Strefy
studio-map-vacancy = Puste miejsce, kolumna { $column }, wiersz { $row }
studio-map-section = Strefa { $number }
studio-map-start = start
studio-map-goal = meta
studio-map-no-links = bez przejść
studio-map-linked = przejścia do: { $sections }
studio-map-delete-section = Usuń strefę
