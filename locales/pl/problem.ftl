problem-at-place = { $place }: { $cause }
problem-at-line = wiersz { $line }: { $cause }
problem-at-line-place = wiersz { $line }, { $place }: { $cause }
problem-at-column = wiersz { $line }, kolumna { $column }: { $cause }
problem-at-column-place = wiersz { $line }, kolumna { $column }, { $place }: { $cause }
problem-thousands = { $thousands } { $rest }

problem-empty-file = plik jest pusty
problem-ends-too-soon = tekst urywa się za wcześnie
problem-too-deep = listy i obiekty można zagnieżdżać najwyżej do głębokości { $most }

problem-missing-field = brakuje pola „{ $field }”
problem-repeated-field = pole „{ $field }” występuje dwa razy

problem-file-too-large = plik przekracza dopuszczalny rozmiar pakietu ({ $megabytes } MB)
problem-not-a-pack = to nie jest pakiet: pakiet to jeden obiekt JSON, ujęty w {"{ }"}
problem-newer-pack = ten pakiet powstał dla nowszej wersji Understudy; zaktualizuj aplikację, aby go otworzyć
problem-wrong-format = format musi wynosić od 1 do { $format }
problem-die-faces = kość bohaterów ma od 1 do { $most } ścianek
problem-too-many-cues = łączny limit wyzwalaczy w pakiecie to { $most }

problem-too-many = może ich być najwyżej { $most }
problem-bad-id = identyfikator ma od 1 do { $most } znaków: liter bez znaków diakrytycznych, cyfr, - lub _
problem-id-taken = „{ $id }” to już identyfikator elementu [{ $index }]
problem-bad-language = język podaje się kodem, np. de lub pt-BR
problem-same-language = pakiet ma już ten język, jako „{ $tag }”
problem-listed-twice = „{ $id }” występuje na liście dwa razy
problem-repeated = to występuje dwa razy
problem-empty-name = nazwa jest pusta
problem-name-too-long = limit znaków wynosi tu { $most }
problem-text-too-long = limit znaków w tekście to { $most }
problem-line-break = jest tu podział wiersza, a to musi być jeden wiersz
problem-tab = jest tu tabulator; użyj spacji
problem-control-character = jest tu niewidoczny znak sterujący
problem-out-of-range = { $number } nie mieści się w zakresie od { $least } do { $most }

problem-bad-colour = kolor to # i sześć cyfr szesnastkowych, np. #f2647f
problem-built-in-track = ten identyfikator jest wbudowany; nadaj torowi inny
problem-too-many-cubes = kostek ({ $cubes }) jest więcej niż pól ({ $slots })
problem-bad-icon = nazwa ikony składa się z małych liter, cyfr i łączników, np. "dragon-head"
problem-bad-picture = obrazek to PNG, JPEG lub WebP w postaci adresu data: w base64
problem-picture-too-long = limit znaków w obrazku to { $most }
problem-only-for-heroes = mają to tylko bohaterowie
problem-too-many-starting-items = limit przedmiotów startowych bohatera to { $most }

problem-no-attacks = rola musi mieć co najmniej jeden atak
problem-cards-and-deck = rola ma albo własne karty, albo talię innej roli, ale nie jedno i drugie
problem-borrows-own-deck = pomiń to, jeśli rola ma własną talię
problem-borrows-borrowed-deck = tamta rola też pożycza talię; wskaż rolę, która ma karty
problem-deck-lacks-numbers = tamta talia ma mniej wartości, niż ta rola ma ataków
problem-too-many-cards = limit kart w talii to { $most }, a jest ich { $cards }
problem-wrong-number-count =
    { $numbers } { $numbers ->
        [one] wartość
        [few] wartości
       *[many] wartości
    }, a rola ma { $attacks } { $attacks ->
        [one] atak
        [few] ataki
       *[many] ataków
    }

problem-otherwise-without-test = bez rzutu na trafienie to nigdy nie nastąpi
problem-too-many-item-abilities = limit zdolności przedmiotu to { $most }
problem-too-many-rows = limit wierszy tabeli to { $most }
problem-no-abilities = wyzwanie wymaga co najmniej jednej zdolności

problem-nothing-to-say = nie ma nic do powiedzenia
problem-only-enemies-attack = tylko wrogowie dobierają karty ataku
problem-ambiguous-attack = kilka ról ma atak o tym identyfikatorze
problem-move-direction = ruch ma albo "toward", albo "away"
problem-only-heroes-carry = tylko bohaterowie noszą przedmioty
problem-only-enemies-hold-cubes = tylko wrogowie mają kostki
problem-no-level = tylko zdolność ma poziom, z którym to mogłoby rosnąć
problem-no-actor = to wymaga działającego wroga, a ten wyzwalacz żadnego nie dotyczy
problem-no-target = tu nie ma celu; wskaż, o kogo chodzi, np. "self"
problem-option-count = wzorzec ma od 1 do { $most } opcji

problem-section-count = mapa ma od 1 do { $most } stref
problem-section-number-taken = inna strefa ma już ten numer
problem-cell-taken = tu jest już narysowana inna strefa
problem-section-without-map = nie ma strefy { $section }: ta scena nie ma mapy
problem-section-not-on-map = nie ma strefy { $section }: brakuje jej na mapie
problem-section-out-of-range = nie ma strefy { $section }: strefy mają numery od 1 do { $most }
problem-repeated-link = to przejście występuje dwa razy
problem-link-to-itself = przejście łączy dwie różne strefy
problem-no-such-link = na mapie nie ma przejścia między strefami { $one } i { $other }

problem-goal-too-small = strefa { $section } ma za mało miejsc ({ $room }) dla figurek, które muszą do niej dotrzeć ({ $needed })
problem-goal-too-late = rundy sceny kończą się wcześniej
problem-too-many-enemies = wrogów ({ $enemies }) jest więcej niż miejsc na planszetce ({ $room })
problem-too-many-npcs = scena ma najwyżej { $most } NPC
problem-needs-section = na mapie każda figurka musi mieć strefę
problem-section-overfull = strefa { $section } ma mniej miejsc ({ $room }), niż byłoby w niej figurek ({ $figures })
problem-no-room-for-heroes =
    jest tu miejsce dla { $room } z { $party } { $party ->
        [one] bohatera
        [few] bohaterów
       *[many] bohaterów
    }
problem-empty-episode = epizod musi mieć scenę
problem-scene-in-two-places = scena może wystąpić w epizodach tylko raz

problem-part-missing = brakuje tej części
problem-part-changed = ta część została ucięta lub zmieniona
problem-part-not-packed = nie da się rozpakować tej części
problem-part-length = ta część ma niewłaściwą długość
problem-game-too-long = żadna gra nie jest tak długa
problem-stray-checkpoint = nie następuje po żadnym z kroków
problem-impossible-position = w żadnej grze nie ma takiej sytuacji
problem-impossible-step = ten krok nie może nastąpić po poprzednich
problem-steps-miss-checkpoint = prowadzą do innej sytuacji
problem-no-such-step = nie ma takiego kroku
problem-bad-copies = oczekiwano listy obiektów z tekstem

problem-save-missing = Nie ma już tego zapisu na urządzeniu.
problem-save-newer = Zapis pochodzi z nowszej wersji Understudy. Zaktualizuj aplikację, aby go otworzyć.
problem-save-damaged = Zapis jest uszkodzony ({ $problem }).

problem-part-pack = pakiet
problem-part-checkpoint = punkt kontrolny
problem-part-steps = kroki od { $first }

problem-nearest = { $problem }; najbliższe jest „{ $nearest }”
problem-nothing-near = { $problem } ani niczego innego tego rodzaju
problem-unknown-field = nie ma pola „{ $word }”
problem-unknown-choice = nie ma opcji „{ $word }”
problem-unknown-effect = nie ma efektu „{ $word }”
problem-unknown-column = nie ma kolumny „{ $word }”
problem-unknown-cube = nie ma kostki „{ $word }”
problem-unknown-defence = nie ma obrony „{ $word }”
problem-unknown-track = nie ma toru „{ $word }”
problem-unknown-species = nie ma gatunku „{ $word }”
problem-unknown-role = nie ma roli „{ $word }”
problem-unknown-attack = nie ma ataku „{ $word }”
problem-unknown-enemy = nie ma wroga „{ $word }”
problem-unknown-hero = nie ma bohatera „{ $word }”
problem-unknown-npc = nie ma NPC „{ $word }”
problem-unknown-role-attack = ta rola nie ma ataku „{ $word }”
problem-unknown-scene = nie ma sceny „{ $word }”
problem-unknown-episode = nie ma epizodu „{ $word }”
problem-unknown-condition = nie ma stanu „{ $word }”
problem-unknown-cue = nie ma wyzwalacza „{ $word }”
problem-unknown-ability = nie ma zdolności „{ $word }”
problem-unknown-item = nie ma przedmiotu „{ $word }”
problem-unknown-table = nie ma tabeli „{ $word }”
problem-unknown-counter = nie ma licznika „{ $word }”
problem-unknown-passage = nie ma paragrafu „{ $word }”
problem-unknown-difficulty = nie ma trudności „{ $word }”
problem-unknown-figure = nie ma bohatera, NPC ani wroga „{ $word }”
problem-unknown-encounter = nie ma wyzwania „{ $word }”

problem-not-json = niepoprawny JSON przy „{ $found }”: { $reason }
problem-syntax-quotes = tekst ujmuje się w proste podwójne cudzysłowy
problem-syntax-open-comment = ten komentarz nie jest zamknięty
problem-syntax-comma = oczekiwano `,` lub `{ $bracket }`
problem-syntax-colon = oczekiwano `:`
problem-syntax-key = klucz musi być tekstem
problem-syntax-value = oczekiwano wartości
problem-syntax-number = niepoprawna liczba
problem-syntax-escape = niepoprawna sekwencja ucieczki
problem-syntax-control-character = w cudzysłowie jest podział wiersza, tabulator lub znak sterujący
problem-syntax-trailing = zbędne znaki na końcu

problem-expected-whole = oczekiwano liczby całkowitej, a jest { $found }
problem-expected-between = oczekiwano liczby od { $least } do { $most }, a jest { $found }
problem-expected-flag = oczekiwano true lub false, a jest { $found }
problem-expected-text = oczekiwano tekstu w cudzysłowie, a jest { $found }
problem-expected-list = oczekiwano listy w [ ], a jest { $found }
problem-expected-pair = oczekiwano listy dokładnie 2 elementów, a jest { $found }
problem-expected-object = oczekiwano obiektu w {"{ }"}, a jest { $found }
problem-expected-effect = oczekiwano efektu, np. {"{"}"do": "say", …{"}"}, a jest { $found }
problem-expected-nothing = oczekiwano null, a jest { $found }
problem-expected-one-of = oczekiwano jednej z wartości { $choices }, a jest { $found }
problem-found-fraction = ułamek
problem-found-huge = ogromna liczba
problem-found-text = tekst „{ $text }”
problem-found-list = lista
problem-found-object = obiekt

problem-based-on-itself = „{ $id }” dziedziczy po sobie przez zamknięty krąg wrogów
problem-inherits-too-much = wrogowie dziedziczą łącznie ponad { $megabytes } MB
problem-count-or-set = podaj albo "by", albo "set"
problem-per-and-of = wartość rośnie albo z poziomem ("per"), albo z inną wielkością ("of")
problem-no-card = tylko trafienie lub pudło ma wartość karty i przewagę
problem-provisos-too-deep = zagnieżdżenie przekracza głębokość { $most }
problem-no-parts = ta lista musi mieć co najmniej jeden element
problem-endless-passage = ten paragraf bez końca prowadzi do samego siebie, cokolwiek wybiorą gracze
problem-two-defaults = tylko jedna trudność może być domyślna
