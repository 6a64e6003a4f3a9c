log-stat-health = Zdrowie
log-stat-full-health = Pełne zdrowie
log-stat-target-rate = Priorytet celu
log-stat-tiredness = Zmęczenie
log-stat-experience = Doświadczenie
log-stat-attack-bonus = Premia do ataku
log-stat-range-bonus = Premia do zasięgu
log-stat-move-bonus = Premia do ruchu
log-slot-empty = puste

log-scene-begins = Zaczyna się scena „{ $scene }”.
log-free-game-begins = Zaczyna się gra swobodna.
log-restarted = Scena zaczyna się od nowa, od stanu sprzed pierwszego rzutu.
log-play-on = Gracze grają dalej.
log-tracks-enemies = Aplikacja śledzi teraz tylko wrogów.
log-tracks-heroes = Aplikacja śledzi teraz wrogów i bohaterów.
log-without-board = Gra toczy się teraz bez planszy, a zasad pilnuje aplikacja.
log-with-board = Gra toczy się teraz z planszą.
log-corrected = Gracze robią wyjątek od zasad.
log-overruled = Wyjątek: { $rule }
log-tracks-map = Aplikacja przesuwa teraz znaczniki na mapie.
log-cue = Wyzwalacz: { $cue }.
log-cue-for = Wyzwalacz ({ $name }): { $cue }.

log-arrives = Pojawia się { $enemy } ze znacznikiem { $marker }.
log-arrives-in = W strefie { $section } pojawia się { $enemy } ze znacznikiem { $marker }.
log-joins = { $name } dołącza do drużyny.
log-defeated = { $enemy } pada.
log-fallen = { $name } ginie.
log-removed = { $name } opuszcza grę.
log-withdrawn = { $name } nie bierze udziału przy tej liczbie bohaterów.
log-returns = { $name } wraca do gry.
log-enemy-returns = { $enemy } wraca do gry ze znacznikiem { $marker }.
log-renamed = { $from } nazywa się teraz { $to }.
log-stat-rises = { $name }: { $stat } rośnie z { $from } do { $to }.
log-stat-falls = { $name }: { $stat } spada z { $from } do { $to }.
log-stat-down = { $name } opada z sił: { $stat } spada z { $from } do { $to }.
log-training-rises = { $name }: trening zdolności „{ $stat }” rośnie z { $from } do { $to }.
log-training-falls = { $name }: trening zdolności „{ $stat }” spada z { $from } do { $to }.
log-enemy-hit = { $enemy } otrzymuje trafienie.
log-spawn-board-full = { $enemy } się nie pojawia: planszetka jest pełna.
log-spawn-section-full = { $enemy } się nie pojawia: strefa { $section } jest pełna.
log-condition = { $name } otrzymuje stan „{ $condition }”.
log-condition-for =
    { $name } otrzymuje stan „{ $condition }” na { $count } { $count ->
        [one] rundę
        [few] rundy
       *[many] rund
    }.
log-condition-wanes =
    { $name } ma stan „{ $condition }” jeszcze przez { $count } { $count ->
        [one] rundę
        [few] rundy
       *[many] rund
    }.
log-condition-lifted = { $name } traci stan „{ $condition }”.
log-reordered = { $enemy } przechodzi na { $place }. miejsce na planszetce.
log-will-skip = { $enemy } pominie następną akcję.
log-will-act = { $enemy } jednak wykona akcję.

log-move =
    { $how ->
        [stays] { $name } zostaje w strefie { $route }.
        [placed] { $name } trafia do strefy { $route }.
        [pushed] { $name }: odepchnięcie { $route }.
        [pulled] { $name }: przyciągnięcie { $route }.
       *[moves] { $name } idzie { $route }.
    }
log-move-toward =
    { $mark ->
        [hero] najbliższy bohater: { $name }
        [npc] najbliższy NPC: { $name }
        [enemy] najbliższy wróg: { $name }
        [section] w stronę strefy { $name }
       *[figure] w stronę figurki { $name }
    }
log-move-away =
    { $mark ->
        [hero] dalej od najbliższego bohatera: { $name }
        [npc] dalej od najbliższego NPC: { $name }
        [enemy] dalej od najbliższego wroga: { $name }
        [section] dalej od strefy { $name }
       *[figure] dalej od figurki { $name }
    }
log-move-reasons = { $aim }; { $obstacle }
log-obstacle-full = strefa { $section } jest pełna
log-obstacle-blocked = przejście { $from }–{ $to } jest zablokowane
log-obstacle-dead-end = żadne przejście nie prowadzi dalej
log-obstacle-held = nie może się ruszyć
log-link-blocked = Przejście { $from }–{ $to } jest zablokowane, dopóki ktoś go nie otworzy.
log-link-blocked-for =
    Przejście { $from }–{ $to } jest zablokowane na { $count } { $count ->
        [one] rundę
        [few] rundy
       *[many] rund
    }.
log-link-opens = Przejście { $from }–{ $to } się otwiera.

log-cube-added = { $enemy } otrzymuje kostkę { $cube } na pole { $slot }.
log-cube-pushes = { $enemy } otrzymuje kostkę { $cube } na pole { $slot }, co wypycha kostkę { $old }.
log-cube-no-room = { $enemy } nie ma miejsca na kostkę { $cube }.
log-cube-removed = { $enemy } traci kostkę { $cube } z pola { $slot }.
log-slot-set = { $enemy } ma teraz na polu { $slot } kostkę { $cube }.
log-slot-emptied = { $enemy } ma teraz puste pole { $slot }.

log-die = Na kości wypada { $face }.
log-own-die = Na twojej kości wypada { $face }.
log-action = { $enemy } ma kostkę { $cube }: { $action }.
log-action-empty = { $enemy } ma puste pole: { $action }.
log-action-out-of-range = { $enemy } ma kostkę { $cube }: { $action }, ale nikogo nie ma w zasięgu: { $default }.
log-action-empty-out-of-range = { $enemy } ma puste pole: { $action }, ale nikogo nie ma w zasięgu: { $default }.
log-skipped = { $enemy } pomija akcję.
log-loses-action = { $enemy } ma stan „{ $condition }” i traci akcję.
log-give-item-by-hand = Daj wybranemu bohaterowi przedmiot „{ $item }”.

log-attack-number = { $attack } { $number }
log-attack-number-modified = { $attack } { $number } ({ $card } { $modifier })
log-defence-number = { $defence } { $number } ({ $target })
log-attack =
    { $attack } vs { $defence } { $number } ({ $target }): { $result ->
        [hit] trafienie
       *[miss] pudło
    }.
log-attack-drawn = { $attack } vs { $defence }.
log-attack-answered =
    { $enemy }: { $attack } { $result ->
        [hit] trafia
        [miss] chybia
       *[none] nie ma celu
    }.
log-attack-no-card = { $attack }: nie ma karty do dobrania.
log-attack-no-target = { $attack } nie ma celu, więc nie dobiera się karty.
log-waits-for-target = { $enemy }: { $attack } czeka na cel. Sugestia: { $suggested }.
log-waits-for-card = { $enemy }: { $attack } czeka na dobraną przez ciebie kartę.
log-waits-for-verdict = { $enemy }: { $attack } czeka na twoją decyzję: trafienie, pudło czy brak celu.

log-card-drawn = Dobrano kartę { $card } z talii { $deck }.
log-own-card-drawn = Dobierasz kartę { $card } z talii { $deck }.
log-card-returned = Karta { $card } wraca na wierzch talii { $deck }.
log-card-to-top = Karta { $card } trafia na wierzch talii { $deck }.
log-card-to-deck = Karta { $card } zostaje wtasowana do talii { $deck }.
log-card-to-bottom = Karta { $card } trafia na spód talii { $deck }.
log-card-discarded = Karta { $card } z talii { $deck } zostaje odrzucona.
log-card-removed = Karta { $card } z talii { $deck } zostaje usunięta z gry.
log-card-peeked = Podgląd talii { $deck }: { $card }.
log-deck-ran-out = Talia { $deck } się wyczerpuje i zostaje przetasowana.
log-deck-marked-card = Talia { $deck } zostaje przetasowana, zgodnie z dobraną kartą.
log-deck-reshuffled = Talia { $deck } zostaje przetasowana z kartami odrzuconymi.
log-deck-shuffled = Talia { $deck } zostaje potasowana bez kart odrzuconych.

log-do-return-card = Odłóż tę kartę na wierzch talii { $deck }.
log-do-shuffle = Przetasuj talię { $deck } z kartami odrzuconymi.
log-do-shuffle-rest = Potasuj talię { $deck } bez kart odrzuconych.
log-do-shuffle-all = Potasuj wszystkie talie.

log-table = { $table }: { $row } (szansa { $count } na { $total }).
log-table-nothing = { $table }: nic.
log-chooses = { $name } wybiera: { $option }.
log-chooses-nothing = { $name } niczego nie wybiera.
log-chance-chooses = Los wybiera: { $option }.
log-chance-chooses-nothing = Los niczego nie wybiera.

log-uses = { $user } używa zdolności „{ $ability }” (poziom { $level }).
log-uses-on = { $user } używa zdolności „{ $ability }” (poziom { $level }). Cel: { $targets }.
log-save =
    { $target } wyrzuca { $roll } + { $defence } { $number } vs { $strength }: { $result ->
        [hit] rzut obronny nieudany
       *[miss] rzut obronny udany
    }.
log-test-plus =
    Kość { $roll } + { $strength } vs { $defence } { $number } ({ $target }): { $result ->
        [hit] trafienie
       *[miss] pudło
    }.
log-test-minus =
    Kość { $roll } − { $strength } vs { $defence } { $number } ({ $target }): { $result ->
        [hit] trafienie
       *[miss] pudło
    }.
log-learns = { $hero } uczy się zdolności „{ $ability }”.
log-forgets = { $hero } zapomina zdolność „{ $ability }”.
log-rests = { $hero } odpoczywa.
log-item-used = { $hero } używa przedmiotu „{ $item }”.
log-item-does-nothing = { $hero } używa przedmiotu „{ $item }”. Nic się nie dzieje.
log-item-gained = { $hero } otrzymuje przedmiot „{ $item }”.
log-item-no-room = { $hero } nie ma miejsca na przedmiot „{ $item }”.
log-item-given = { $hero } oddaje przedmiot „{ $item }”, a { $to } go bierze.
log-item-dropped = { $hero } porzuca przedmiot „{ $item }”.
log-charges =
    { $item }: jeszcze { $count } { $count ->
        [one] ładunek
        [few] ładunki
       *[many] ładunków
    }.
log-charges-unlimited = { $item }: bez limitu.

log-encounter = Wyzwanie: { $encounter }.
log-encounter-for =
    Wyzwanie na { $count } { $count ->
        [one] rundę
        [few] rundy
       *[many] rund
    }: { $encounter }.
log-encounter-over = Wyzwanie „{ $encounter }” się kończy.
log-barrier-over = Wyzwanie „{ $encounter }” się kończy. Zdejmij jego barierę.
log-attempt =
    { $heroes } { $count ->
        [1] podejmuje
       *[other] podejmują
    } wyzwanie „{ $encounter }” ({ $grade }).
log-check =
    { $hero } wyrzuca { $roll } przy sprawności { $capability }: { $result ->
        [passed] test zdany
       *[failed] test niezdany
    }.
log-mastered = Wyzwanie „{ $encounter }” zaliczone. Zdane testy: { $count }, wymagane: { $needed }.
log-not-mastered = Wyzwanie „{ $encounter }” niezaliczone. Zdane testy: { $count }, wymagane: { $needed }.

log-note-amount = { $what } { $by }
log-note-change = { $names }: { $change }.
log-note-feeling =
    { $names } { $count ->
        [1] jest
       *[other] są
    } { $adjective } ({ $change }).
log-note-own-feeling = Teraz { $adjective } ({ $change }).
log-is-feeling = { $enemy } jest { $adjective }
log-has-feeling = { $enemy }, nastrój: { $feeling }
log-has-cube = { $enemy } ma kostkę { $cube }
log-note-own-change = { $change }.
log-note-move =
    { $how ->
        [stays] Zostaje w strefie { $route }.
        [placed] Trafia do strefy { $route }.
        [pushed] Odepchnięcie { $route }.
        [pulled] Przyciągnięcie { $route }.
       *[moves] Idzie { $route }.
    }
log-note-down = { $name } jest bez sił.
log-note-counter = { $counter }: z { $from } na { $to }.
log-note-board-full = Więcej wrogów się nie pojawia: limit planszetki to { $count }.
log-note-range = Ma tylko zasięg { $range }.
log-note-no-card = Brak karty do dobrania.
log-note-no-target = Brak celu.
log-note-out-of-range = { $action }: poza zasięgiem.
log-note-condition = Ma stan „{ $condition }”.
log-note-skipped = Pomija akcję.
log-note-nothing = Bez zmian.
log-note-move-bonus = Ruch { $by }.
log-note-check = Potem: { $changes }.
log-note-check-gains = { $stat } +{ $count }
log-note-check-loses = { $stat } −{ $count }

log-summary-rounds = Rundy
log-summary-defeated = Pokonani wrogowie
log-summary-hits = Otrzymane trafienia
log-summary-misses = Chybione ataki

log-step-set-up = Przygotowanie
log-step-roll = Rzut w rundzie { $round }
log-step-resolve = Rozpatrzenie rundy { $round }
log-step-attack = Atak ({ $enemy })
log-step-card = Karta ({ $enemy })
log-step-answer = Wynik ataku ({ $enemy })
log-step-hit = Zranienie wroga ({ $enemy })
log-step-blocked-move = Zablokowany ruch ({ $enemy })
log-step-move = Ruch do strefy { $section } ({ $names })
log-step-block = Blokada przejścia { $from }–{ $to }
log-step-open = Otwarcie przejścia { $from }–{ $to }
log-step-condition = { $condition } ({ $name })
log-step-end-scene = Zakończenie sceny
log-step-play-on = Dalsza gra
log-step-next-scene = Następna scena
log-step-restart = Restart sceny
log-step-add = Dodanie figurki { $name }
log-step-bring-back = Powrót figurki { $name }
log-step-remove = Usunięcie figurki { $name }
log-step-rename = Zmiana nazwy ({ $name })
log-step-set-stat = { $stat } na { $to } ({ $name })
log-step-reorder = Zmiana kolejności ({ $enemy })
log-step-skip = Pominięcie akcji ({ $enemy })
log-step-stop-skipping = Koniec pomijania ({ $enemy })
log-step-set-slot = Pole { $slot } ({ $enemy })
log-step-without-board = Gra bez planszy
log-step-with-board = Gra z planszą
log-step-track = Zmiana śledzenia
log-step-peek = Podgląd talii { $deck }
log-step-move-card = Przełożenie karty z talii { $deck }
log-step-shuffle = Tasowanie talii { $deck }
log-step-use = { $source } ({ $hero })
log-step-attempt = Podejście do wyzwania „{ $encounter }”
log-step-rest = Odpoczynek ({ $heroes })
log-step-train = Trening zdolności „{ $ability }” ({ $hero })
log-step-drop = Porzucenie przedmiotu „{ $item }”
log-step-give = Przekazanie przedmiotu „{ $item }”
log-step-trade = Wymiana przedmiotu „{ $item }”
log-step-set-charges = Ładunki ({ $item })
log-step-start = Rozpoczęcie wyzwania „{ $encounter }”
log-step-dismiss = Usunięcie wyzwania „{ $encounter }”

log-difficulty = Trudność: { $difficulty }.
log-counter = { $counter } zmienia się z { $from } na { $to }: { $why }.
log-counter-by = { $counter } zmienia się z { $from } na { $to }: { $name }, { $why }.
log-counter-set = Gracze przestawiają licznik „{ $counter }” z { $from } na { $to }.
log-passage = Paragraf: { $passage }.
log-option = Wybieracie: { $option }.
log-answer =
    { $answer ->
        [yes] { $question } Tak.
       *[no] { $question } Nie.
    }
log-table-drawn = { $table }: { $row }.
log-table-shuffled = Talia „{ $table }” się wyczerpuje i zostaje przetasowana.
log-waits-for-choice = Paragraf „{ $passage }” czeka na wasz wybór.
log-step-choose = Wybór „{ $option }”
log-step-continue = Dalej po paragrafie „{ $passage }”
log-step-reply =
    { $answer ->
        [yes] Odpowiedź „tak”
       *[no] Odpowiedź „nie”
    }
log-step-counter = Licznik „{ $counter }” na { $to }
log-step-difficulty = Trudność „{ $difficulty }”
