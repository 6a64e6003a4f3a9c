warning-empty-deck = talia jest pusta, więc żaden atak nie dobierze karty
warning-weaker-attack = { $attack } trafia rzadziej niż { $earlier }, choć dalsze ataki powinny być silniejsze
warning-idle-attack = { $attack } nie ma efektów ani przy trafieniu, ani przy pudle
warning-no-weight = żaden wiersz nie ma wagi, więc rzut nigdy nic nie daje

warning-unreachable-section = ze startu nie ma drogi do strefy { $section }
warning-goal-at-start = strefa { $section } jest zarazem metą i startem bohaterów
warning-goal-unreachable = tego zadania nie da się wykonać: nie ma drogi do strefy { $section }
warning-goal-enemy-absent = tego zadania nie da się wykonać: { $enemy } nigdy nie pojawia się w tej scenie
warning-goal-no-enemies = tego zadania nie da się wykonać: w tej scenie nie pojawia się żaden wróg

warning-cue-never-raised = nic nie wywołuje tego wyzwalacza
warning-cue-too-late = scena kończy się przed tą rundą
warning-option-outrated = opcja „{ $option }” nigdy nie zostanie wybrana: „{ $best }” jest zawsze dostępna i ma ocenę wyższą o co najmniej { $gap }
warning-option-round-zero = opcja „{ $option }” nigdy nie zostanie wybrana: nie ma rundy 0

warning-unused-cube = nic nie dodaje kostki { $cube } i żaden wróg z nią nie zaczyna
warning-unreachable-action = akcja „{ $action }” nigdy nie nastąpi: { $enemy } znikąd nie dostaje kostki { $cube }
warning-unreachable-shared-action = akcja „{ $action }” nigdy nie nastąpi: żaden wróg, który ją ma, nie dostaje kostki { $cube }
warning-idle-condition = stan „{ $condition }” niczego nie zmienia i nie zależy od niego żadna zdolność ani warunek

warning-counter-unread = nic nie odczytuje licznika „{ $counter }” i nie jest on widoczny
warning-counter-unchanged = nic nie zmienia licznika „{ $counter }”, więc zawsze wskazuje { $value }
warning-counter-unused = nic nie odczytuje ani nie zmienia licznika „{ $counter }”
warning-cue-never-reached = ten wyzwalacz nigdy nie zadziała: licznik „{ $counter }” nie dochodzi do { $value }
warning-never-holds = ten warunek nigdy nie będzie spełniony

warning-passage-untold = nic nie prowadzi do paragrafu „{ $passage }”
warning-passage-cut-off = paragraf „{ $passage }” nigdy nie jest czytany: prowadzą do niego tylko nieczytane paragrafy lub niedostępne opcje
warning-option-closed = opcji „{ $option }” nie da się wybrać: jej warunek nigdy nie jest spełniony
warning-scene-unreached = do sceny „{ $scene }” nie da się dotrzeć: od początku nie prowadzi do niej ani rozgałęzienie, ani kolejność epizodu
warning-scene-endless = nic nie kończy sceny „{ $scene }”, więc opowieść się na niej zatrzymuje
warning-branch-closed = to rozgałęzienie nigdy nie zadziała: jego warunek nigdy nie jest spełniony
warning-branch-shadowed = to rozgałęzienie nigdy nie zadziała: gdy pasuje, pasuje też któreś wcześniejsze
warning-branch-no-such-ending = to rozgałęzienie nigdy nie zadziała: scena zawsze kończy się wygraną lub przegraną
warning-branch-endless = to rozgałęzienie nie ma końca: każda dalsza droga zatacza koło

warning-unknown-icon = nie ma ikony „{ $icon }”, więc żadna nie zostanie narysowana
warning-misspelt-icon = nie ma ikony „{ $icon }”; najbliższa to „{ $nearest }”
