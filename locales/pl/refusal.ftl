refusal-no-enemies = Planszetka jest pusta. Najpierw dodaj wroga.
refusal-attack-waits = Atak czeka. Najpierw go rozpatrz.
refusal-nothing-waits = Żaden atak na to nie czeka.
refusal-card-wanted = Najpierw podaj dobraną kartę.
refusal-not-a-target = Zaatakować można tylko bohatera lub NPC, który trzyma się na nogach.
refusal-one-target-only = Ten atak ma tylko jeden cel.
refusal-no-unknown-cards = W tej talii nie ma już zakrytych kart.

refusal-scene-over = Scena już się skończyła.
refusal-scene-not-over = Scena jeszcze się nie skończyła.
refusal-no-next-scene = Po tym zakończeniu nie ma kolejnej sceny.

refusal-no-map = Mapa jest wyłączona.
refusal-no-such-section = Na mapie nie ma strefy o tym numerze.
refusal-map-full = Wszystkie strefy na mapie są pełne.
refusal-section-full = Strefa { $section } jest pełna. Najpierw przesuń lub pokonaj którąś z figurek w niej.
refusal-no-room =
    W strefie { $section } jest miejsce już tylko na { $count } { $count ->
        [one] figurkę
        [few] figurki
       *[many] figurek
    }.
refusal-way-full = Nie ma wolnej drogi: strefa { $section } jest pełna.
refusal-way-blocked = Nie ma wolnej drogi: przejście { $from }–{ $to } jest zablokowane.
refusal-way-dead-end = Nie ma wolnej drogi: żadne przejście nie prowadzi dalej.
refusal-way-held = Nie ma wolnej drogi: ta figurka nie może się ruszyć.

refusal-board-full = Planszetka jest pełna (limit wrogów: { $count }).
refusal-party-full =
    Drużyna liczy najwyżej { $count } { $count ->
        [one] bohatera
        [few] bohaterów
       *[many] bohaterów
    }.
refusal-already-in-party = Ten bohater już jest w drużynie.
refusal-bad-name = Nazwa musi mieć od 1 do { $count } znaków.
refusal-name-taken = Inna figurka już się tak nazywa.

refusal-hero-down = { $hero } jest bez sił i nie może działać.
refusal-hero-stopped = { $hero } ma stan „{ $condition }” i nie może działać.
refusal-forbidden = { $user } nie może: zdolność „{ $ability }” jest zakazana dla gatunku { $species }.
refusal-barred = { $user } nie może użyć zdolności „{ $ability }”, dopóki ma stan „{ $condition }”.
refusal-cannot-pay = { $user } nie ma czym opłacić zdolności „{ $ability }” (koszt: { $track } { $count }).
refusal-no-target = Zdolność „{ $ability }” nie ma celu.
refusal-only-a-skill = { $ability } to umiejętność. Przydaje się tylko w wyzwaniach.
refusal-item-empty = { $item } nie ma już ładunków.
refusal-carries-too-much = { $hero } nie uniesie więcej przedmiotów (limit: { $count }).
refusal-wrong-target = { $target } nie może być tego celem.
refusal-no-such-face = Kość bohaterów ma ścianki: { $faces }.

refusal-empty-party = Wyzwanie wymaga drużyny. Wybierz co najmniej jednego bohatera.
refusal-bad-difficulty = Trudność to liczba całkowita od 1 do { $most }.
refusal-encounter-closed = To wyzwanie jest zamknięte.
refusal-nobody-is-tired = Nie ma zmęczenia, więc nie ma po czym odpoczywać.
refusal-no-experience = Trening kosztuje 1 PD. Doświadczenie zdobywa się za zaliczone wyzwania.
refusal-not-learnt = { $hero } nie zna zdolności „{ $ability }”, więc trening nic nie da. Najpierw trzeba się jej nauczyć.
refusal-restricted = { $hero } należy do gatunku { $species }, który ma zdolność „{ $ability }” ograniczoną do { $cap }.
refusal-fully-trained = Zdolność „{ $ability }” ma już najwyższą wartość: { $cap }.

refusal-no-heroes = Pakiet nie ma bohaterów do symulacji.
refusal-party-size =
    Nie da się zagrać drużyną { $heroes }-osobową: { $most ->
        [1] pakiet ma jednego bohatera
       *[other] bohaterów musi być od 1 do { $most }
    }.
refusal-scene-not-in-both = Druga wersja nie ma sceny o identyfikatorze „{ $id }”.
refusal-circle = Paragraf „{ $passage }” ciągle wraca, a gracze nie znajdują z niego wyjścia.
refusal-circle-told = Stałe wybieranie opcji „{ $option }” w paragrafie „{ $passage }” tworzy pętlę bez końca. Wybierz tam inną opcję albo zdaj się na los.

refusal-out-of-range = To musi być liczba całkowita od { $least } do { $most }.
refusal-no-change = To niczego by nie zmieniło.
refusal-no-such-thing = W tej grze tego nie ma.
refusal-loop = Efekty pakietu się zapętlają, więc niczego nie zmieniono. { $names }: { $effect }

refusal-players-asked = Opowieść czeka. Najpierw odpowiedz.
refusal-nothing-asked = Nic nie czeka na odpowiedź.
refusal-option-closed = Ta opcja jest niedostępna.
refusal-option-wanted = Wybierz jedną z opcji.
refusal-scene-under-way = Trudność można zmienić przed pierwszym rzutem w scenie albo po jej końcu.

refusal-enemy-phase = Faza wrogów jeszcze trwa.
refusal-moves-an-enemy = { $name } porusza się tylko według swojej karty.
refusal-down-cannot-move = { $name } jest bez sił i nie może się ruszyć.
refusal-no-move-left = { $name } nie ma już ruchu w tej rundzie.
refusal-too-far =
    Strefa { $section } leży o { $links } { $links ->
        [one] ruch
        [few] ruchy
       *[many] ruchów
    } stąd, a { $name } ma jeszcze { $left } { $left ->
        [one] ruch
        [few] ruchy
       *[many] ruchów
    }.
refusal-no-action-left = { $name } nie ma już akcji w tej rundzie.
refusal-beyond-range = { $name } nie dosięga celu: { $target } jest za daleko.
refusal-beyond-sight = { $name } nie widzi celu ({ $target }).
refusal-not-there = { $name } nie stoi w miejscu tego wyzwania.
refusal-not-started = Nic w tej scenie nie rozpoczęło tego wyzwania.
refusal-apart = { $name } i { $other } nie są w tej samej strefie.
