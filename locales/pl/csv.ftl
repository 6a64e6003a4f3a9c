csv-note-unchanged = Bez zmian
csv-note-cards =
    { $new } { $new ->
        [one] karta
        [few] karty
       *[many] kart
    } zamiast { $old }
csv-note-rows =
    { $new } { $new ->
        [one] wiersz
        [few] wiersze
       *[many] wierszy
    } zamiast { $old }
csv-note-enemies = Dodani wrogowie: { $added }, zmienieni: { $changed }
csv-note-kept = Pasujące wiersze zachowują to, czego nie ma w pliku: { $columns }
csv-note-lost = Zastępowane wiersze miały to, czego nie ma w pliku: { $columns }
csv-note-total = Wiersz { $line } sumuje pozostałe i zostaje pominięty: „{ $label }”
csv-note-short-row = Wiersz { $line } kończy się przed kolumną „{ $column }”, więc jego resztę uznano za pustą
csv-note-encoding = Plik nie jest w UTF-8 i odczytano go jako { $encoding }. Jeśli litery wyglądają źle, zapisz go w UTF-8
csv-note-left-out = Pominięto kolumnę „{ $column }”
csv-note-left-out-at = Pominięto kolumnę { $number }
csv-note-title = Wiersz { $line } uznano za tytuł: „{ $title }”

csv-note-read-as = Kolumnę „{ $column }” odczytano jako { $ours }
csv-note-read-as-at = Kolumnę { $number } odczytano jako { $ours }
csv-note-no-header = Nie ma nagłówka, więc pierwszy wiersz też jest wynikiem
csv-note-no-copies = Pominięto karty z liczbą kopii 0: { $cards }
csv-line = wiersz { $line }
csv-note-die = Wiersze losuje się rzutem { $die }, więc waga każdego to liczba sposobów, na które może wypaść
csv-note-not-die = Wagi rosną kolejno od 1 do { $last }. Jeśli to ścianki kości, odczytaj kolumnę jako Die
csv-note-date = W wierszu { $line } jest data „{ $cell }”, którą odczytano jako zakres { $range }
csv-note-percent = Procenty odczytano jako wagi
csv-note-percent-sum = Procenty sumują się do { $sum }%, a nie do 100%. Proporcje zostają zachowane
csv-note-scaled = Wagi pomnożono przez { $factor }, aby były całkowite
csv-note-rounded = Niektóre wagi zaokrąglono
csv-note-no-weights = Nie ma wag, więc każdy nowy wiersz dostaje 1
csv-note-long =
    { $count ->
        [one] { $count } wynik jest za długi na nazwę, więc nazwą są jego pierwsze słowa, a całość staje się tekstem
        [few] { $count } wyniki są za długie na nazwy, więc nazwą każdego są pierwsze słowa, a całość staje się tekstem
       *[many] { $count } wyników jest za długich na nazwy, więc nazwą każdego są pierwsze słowa, a całość staje się tekstem
    }
csv-note-role =
    { $count } { $count ->
        [one] nowy wróg
        [few] nowych wrogów
       *[many] nowych wrogów
    } nie ma roli i dostaje rolę { $role }
csv-note-single-copies = Żadnej kolumny nie odczytano jako Copies, więc każda nowa karta ma jedną kopię. Liczby pod { $theirs } nie są używane
csv-note-hidden = Te wiersze są w arkuszu ukryte, ale i tak je odczytano: { $rows }
csv-note-idle =
    { $count ->
        [1] { $names } nie ma akcji Default i dostaje akcję „{ $action }”, która nic nie robi
       *[other] Ci wrogowie nie mają akcji Default i dostają akcję „{ $action }”, która nic nie robi: { $names }
    }
csv-note-namesakes = Dodano z nowym identyfikatorem, obok innego wroga o tej samej nazwie: { $names }. Aby dopasować wrogów po nazwie, pomiń kolumnę Id
csv-column-at = kolumna { $number }
csv-note-slots = Kolumny pól odczytano jako kostki startowe wroga
csv-note-words = W kolumnie { $column } te komórki odczytano jako tekst do wypowiedzenia, bez innych efektów: { $cells }
csv-quoted = „{ $text }”
csv-and-more = { $first } i jeszcze { $more }

csv-added = Dodano: { $names }
csv-changed = Zmieniono: { $names }
csv-removed = Usunięto: { $names }
csv-unnamed-card = Karta { $numbers }
csv-with-copies = { $name } ×{ $copies }
csv-with-weight = { $name } (waga { $weight })
csv-with-details = { $name } ({ $details })
csv-cell-changed = { $column } { $was } → { $now }

csv-no-such-sheet = pakiet nie ma takiej talii, tabeli ani listy
csv-borrowed-deck = ta rola dobiera z talii innej roli; zaimportuj karty tam
csv-no-attacks = ta rola nie ma jeszcze ataków, więc jej karty nie mogą mieć wartości

csv-empty-file = plik jest pusty
csv-only-header = plik ma nagłówek, ale nie ma wierszy, więc usunąłby wszystko
csv-too-large = plik ma więcej niż { $megabytes } MB
csv-too-many = plik może mieć najwyżej 2000 wierszy po 200 komórek
csv-not-text = to nie jest tekst; w arkuszu kalkulacyjnym zapisz plik jako .xlsx, .ods lub CSV
csv-no-copies = każda karta ma 0 kopii, więc talia byłaby pusta
csv-open-quote = tu otwiera się cudzysłów ("), który nigdzie się nie zamyka

csv-workbook-damaged = plik jest uszkodzony albo nie jest skoroszytem .xlsx ani .ods; otwórz go w arkuszu kalkulacyjnym i zapisz ponownie
csv-workbook-old = ten skoroszyt ma hasło albo stary format .xls; zapisz go jako .xlsx lub .ods, bez hasła
csv-workbook-empty = wszystkie arkusze skoroszytu są puste
csv-workbook-too-large = skoroszyt lub jego rozpakowana zawartość ma więcej niż { $megabytes } MB; skopiuj potrzebne arkusze do nowego
csv-workbook-too-many-cells = skoroszyt obejmuje ponad 1 000 000 komórek; poszukaj zabłąkanych komórek daleko w dole lub po prawej
csv-workbook-too-many-sheets = liczba arkuszy w skoroszycie przekracza { $most }
csv-sheet-too-large = arkusz ma ponad { $megabytes } MB tekstu
csv-which-sheet = wybierz arkusz skoroszytu: { $sheets }
csv-no-sheet = nie ma niepustego arkusza „{ $name }”; dostępne: { $sheets }
csv-near-sheet = nie ma arkusza „{ $name }”; najbliższy to „{ $nearest }”
csv-near-tab = pakiet nie ma listy „{ $name }”; najbliższa to „{ $nearest }”
csv-ambiguous-tab = ten arkusz może oznaczać „{ $one }” lub „{ $other }”; nadaj mu jedną z tych nazw
csv-no-tab-fits = żaden arkusz nie nosi nazwy listy z pakietu, takiej jak „Enemies”, „Deck” z nazwą roli albo „Table” z nazwą tabeli; nową rolę lub tabelę trzeba najpierw utworzyć w pakiecie
csv-note-tab-left-out = Pominięto arkusz „{ $name }”
csv-create-table = Pakiet nie ma tabeli „{ $name }”. Najpierw ją utwórz, a potem zaimportuj ponownie
csv-create-role = Pakiet nie ma talii „{ $name }”. Najpierw utwórz rolę o tej nazwie, z atakiem, a potem zaimportuj ponownie
csv-list-twice = wcześniejszy arkusz trafia do tej samej listy
csv-cell-date = arkusz kalkulacyjny zamienił tę komórkę na datę lub godzinę ({ $cell }); sformatuj ją jako tekst i wpisz ponownie
csv-cell-error = formuła w tej komórce daje błąd { $cell }
csv-cell-no-result = formuła w tej komórce nie ma zapisanego wyniku; otwórz skoroszyt w arkuszu kalkulacyjnym i zapisz ponownie
csv-cell-too-long = w arkuszu { $sheet } pozycja „{ $name }” wymaga komórki dłuższej niż dozwolone 32 767 znaków; wyeksportuj tę listę jako CSV
csv-workbook-not-written = nie udało się zapisać skoroszytu: { $cause }

csv-header-needed =
    { $cells } { $cells ->
        [one] komórka
        [few] komórki
       *[many] komórek
    }, a rola ma { $attacks } { $attacks ->
        [one] atak
        [few] ataki
       *[many] ataków
    }; wybierz znaczenie każdej kolumny albo dodaj nagłówek
csv-ambiguous-column = „{ $header }” może oznaczać „{ $one }” lub „{ $other }”; wpisz jedną z tych nazw
csv-near-column = nie ma kolumny „{ $header }”; najbliższa to „{ $nearest }”
csv-header-missing = wybierz znaczenie każdej kolumny albo dodaj nagłówek
csv-which-column = która kolumna to { $ours }? Nowe wiersze jej wymagają, a pasują: { $theirs }
csv-rival-odds = { $one } i { $other } dają różne szanse; pomiń tę kolumnę, która nie mówi, jak często wypada wiersz
csv-choice-theirs = w tym pliku { $cause }
csv-choice-ours = dla „{ $theirs }” { $cause }
csv-repeated-column = kolumna „{ $column }” występuje dwa razy
csv-above-header = ten wiersz jest nad nagłówkiem
csv-no-header = „{ $cell }” nie ma nad sobą nagłówka; komórkę zawierającą separator trzeba ująć w cudzysłów

csv-shared-id = kilku wrogów ma ten identyfikator; nadaj każdemu własny w kolumnie Id
csv-shared-name = kilku wrogów ma tę nazwę; nadaj każdemu własny identyfikator w kolumnie Id
csv-repeated-enemy = „{ $enemy }” jest też w wierszu { $line }
csv-namesakes-differ = kilka wierszy pakietu ma tę nazwę, a różni je kolumna „{ $column }”; dodaj ją
csv-total-row = „{ $label }” wygląda na wiersz sumujący pozostałe; usuń go albo nazwij inaczej
csv-unlabelled-total = to wygląda na sumę wierszy powyżej; usuń ją albo nadaj karcie nazwę
csv-short-row = ten wiersz kończy się przed kolumną „{ $column }”; brakuje separatora lub komórki
csv-no-roles = pakiet nie ma jeszcze ról, a każdy wróg jakiejś potrzebuje
csv-which-role =
    jaką rolę ma dostać { $count ->
        [1] nowy wróg
       *[other] { $count } nowych wrogów
    }? W pakiecie są: { $roles }
csv-default-action = Czekanie

csv-fault-at = { $place }: { $cause }
csv-empty-cell = ta komórka jest pusta
csv-column-needed = ten wiersz jest nowy, więc plik musi mieć tę kolumnę
csv-not-whole = oczekiwano liczby całkowitej, a jest „{ $cell }”
csv-ambiguous-number = „{ $cell }” może oznaczać ułamek lub tysiące; wpisz { $small } lub { $large }
csv-not-flag = oczekiwano yes lub no, a jest „{ $cell }”
csv-not-range = oczekiwano zakresu, np. 2 to 4, from 3 lub up to 4, a jest „{ $cell }”
csv-too-many-slots =
    żaden wróg nie ma więcej niż { $most } { $most ->
        [one] pole
        [few] pola
       *[many] pól
    }
csv-not-effects = oczekiwano tekstu do wypowiedzenia lub efektów w JSON, a jest „{ $cell }”
csv-action-unnamed = listę efektów trzeba poprzedzić nazwą akcji i dwukropkiem
csv-not-action = { $cause }. Tekst do wypowiedzenia ujmuje się w proste cudzysłowy ("), a akcja, która nic nie robi, kończy się dwukropkiem
csv-ambiguous-name = „{ $name }” może oznaczać „{ $one }” lub „{ $other }”; wpisz identyfikator

csv-not-percent = pozostałe wagi są w procentach, więc ta też musi mieć znak %
csv-not-faces = oczekiwano ścianki kości lub zakresu, np. 1-15, a jest „{ $cell }”
csv-die-unknown = z tych zakresów nie wynika, jaka to kość; wpisz jej nazwę w nagłówku kolumny, np. d20
csv-die-gap = żaden wiersz nie obejmuje wyniku { $faces } na { $die }; popraw zakresy albo dodaj wiersz, w którym nic się nie dzieje
csv-die-overlap = { $face } jest też w wierszu { $line }
csv-die-outside = { $face } nie może wypaść na { $die }
csv-die-backwards = ten zakres kończy się przed swoim początkiem

csv-paste-too-wide = ta komórka wypadłaby za ostatnią kolumną
csv-paste-too-long = ten wiersz przekroczyłby limit kart w talii ({ $most })
csv-paste-copies = karta ma od 0 do { $most } kopii
