rules-list = { $most } i { $last }
rules-comma = { ", " }
rules-between-sentences = { " " }
rules-full-stop = { $text }.
rules-with-note = { $text } ({ $note })
rules-modified = { $name } { $modifier }
rules-decimal = { $whole },{ $tenths }
rules-percent = { $number }%
rules-chance-about = ok. { $chance }
rules-chance-about-short = ≈{ $chance }
rules-percent-nearly-none = <0,1%
rules-percent-nearly-all = >99,9%
rules-growing =
    { $levels ->
        [one] { $base } (+1 na poziom)
        [few] { $base } (+1 na { $levels } poziomy)
       *[many] { $base } (+1 na { $levels } poziomów)
    }

rules-unnamed-pack = Pakiet bez nazwy

rules-link = przejście { $from }–{ $to }
rules-sections =
    { $count ->
        [1] strefa { $sections }
       *[other] strefy { $sections }
    }

rules-subject =
    { $who ->
        [it] Ta figurka
        [target] Cel
        [user] Używający
        [roller] Rzucający
        [hero] Bohater
        [any-hero] Któryś bohater
        [each-member] Każdy uczestnik
        [one-member] Jeden uczestnik
        [other-enemies] Każdy inny wróg
        [enemies] Każdy wróg
        [heroes] Każdy bohater
        [npcs] Każdy NPC
        [section] Każdy w strefie { $name }
        [beside] Każdy obok { $name }
        [role] Każda figurka typu { $name }
       *[named] { $name }
    }
rules-object =
    { $who ->
        [it] tę figurkę
        [target] cel
        [user] używającego
        [roller] rzucającego
        [hero] bohatera
        [any-hero] któregoś bohatera
        [each-member] każdego uczestnika
        [one-member] jednego uczestnika
        [other-enemies] każdego innego wroga
        [enemies] każdego wroga
        [heroes] każdego bohatera
        [npcs] każdego NPC
        [section] każdego w strefie { $name }
        [beside] każdego obok { $name }
        [role] każdą figurkę typu { $name }
       *[named] figurkę { $name }
    }
rules-nominative =
    { $who ->
        [it] ta figurka
        [target] cel
        [user] używający
        [roller] rzucający
        [hero] bohater
        [any-hero] któryś bohater
        [each-member] każdy uczestnik
        [one-member] jeden uczestnik
        [other-enemies] każdy inny wróg
        [enemies] każdy wróg
        [heroes] każdy bohater
        [npcs] każdy NPC
        [section] każdy w strefie { $name }
        [beside] każdy obok { $name }
        [role] każda figurka typu { $name }
       *[named] { $name }
    }
rules-genitive =
    { $who ->
        [it] tej figurki
        [target] celu
        [user] używającego
        [roller] rzucającego
        [hero] bohatera
        [any-hero] któregoś bohatera
        [each-member] każdego uczestnika
        [one-member] jednego uczestnika
        [other-enemies] każdego innego wroga
        [enemies] każdego wroga
        [heroes] każdego bohatera
        [npcs] każdego NPC
        [section] każdego w strefie { $name }
        [beside] każdego obok { $name }
        [role] każdej figurki typu { $name }
       *[named] figurki { $name }
    }
rules-denied =
    { $who ->
        [any-hero] żaden bohater
       *[other] { rules-nominative }
    }
rules-who-beside = { rules-genitive }
rules-who-mark = { rules-genitive }
rules-who-in-text = { rules-nominative }

rules-gains = { rules-subject } otrzymuje { $amount } × { $what }.
rules-loses = { rules-subject } traci { $amount } × { $what }.
rules-loses-cubes =
    { rules-subject } traci { $amount } { $count ->
        [one] kostkę
        [few] kostki
       *[many] kostek
    }.
rules-gains-health = { rules-subject } odzyskuje { $amount } pkt zdrowia.
rules-loses-health = { rules-subject } traci { $amount } pkt zdrowia.
rules-gains-tiredness = { rules-subject } otrzymuje { $amount } pkt zmęczenia.
rules-loses-tiredness = { rules-subject } traci { $amount } pkt zmęczenia.
rules-gains-experience = { rules-subject } otrzymuje { $amount } PD.
rules-loses-experience = { rules-subject } traci { $amount } PD.
rules-give-condition = { rules-subject } otrzymuje stan „{ $condition }”.
rules-give-condition-for = { rules-subject } otrzymuje stan „{ $condition }” na { $amount } { rules-rounds-accusative }.
rules-rounds-accusative =
    { $count ->
        [one] rundę
        [few] rundy
       *[many] rund
    }
rules-lift-condition = { rules-subject } traci stan „{ $condition }”.
rules-remove = { rules-subject } opuszcza grę.
rules-give-item = { rules-subject } otrzymuje przedmiot „{ $item }”.
rules-use = { rules-subject } używa zdolności „{ $ability }”.
rules-use-at-level = { rules-subject } używa zdolności „{ $ability }” na poziomie { $level }.

rules-mark =
    { $mark ->
        [hero] najbliższego bohatera
        [npc] najbliższego NPC
        [enemy] najbliższego wroga
        [objective] mety
        [section] strefy { $spot }
       *[target] { $spot }
    }
rules-move-end =
    { $range ->
        [0] { rules-mark }.
       *[other] { rules-mark }, aż do odległości { $range }.
    }
rules-move-toward =
    { $count ->
        [1] Ruch w stronę { rules-move-end }
       *[other] Ruch o { $amount } w stronę { rules-move-end }
    }
rules-move-away =
    { $count ->
        [1] Oddala się od { rules-move-end }
       *[other] Oddala się o { $amount } od { rules-move-end }
    }
rules-move-others-toward =
    { $count ->
        [1] Przesuń { rules-object } w stronę { rules-move-end }
       *[other] Przesuń { rules-object } o { $amount } w stronę { rules-move-end }
    }
rules-move-others-away =
    { $count ->
        [1] Odsuń { rules-object } od { rules-move-end }
       *[other] Odsuń { rules-object } o { $amount } od { rules-move-end }
    }
rules-push =
    { $who ->
        [named] Odepchnij o { $amount }: { $name }.
       *[other] Odepchnij { rules-object } o { $amount }.
    }
rules-pull =
    Przyciągnij { rules-object } o { $amount } { $count ->
        [one] strefę
        [few] strefy
       *[many] stref
    }.
rules-place = Umieść { rules-object } w strefie { $section }.
rules-link-to-block =
    { $from ->
        [0] przejście z tej strefy w stronę bohaterów
       *[other] przejście { $from }–{ $to }
    }
rules-block = Zablokuj { rules-link-to-block }.
rules-block-for = Zablokuj { rules-link-to-block } na { $amount } { rules-rounds-accusative }.
rules-block-with-encounter = Zablokuj { rules-link-to-block } (otwiera je wyzwanie „{ $encounter }”).
rules-block-for-with-encounter = Zablokuj { rules-link-to-block } na { $amount } { rules-rounds-accusative } (otwiera je wyzwanie „{ $encounter }”).
rules-open = Otwórz przejście { $from }–{ $to }.
rules-open-own = Otwórz przejścia ze strefy tej figurki.

rules-nothing = Nic.
rules-spawn =
    { $heroes ->
        [1] Pojawia się nowy wróg: { $enemy }.
       *[other] Jeśli bohaterów jest co najmniej { $heroes }, pojawia się nowy wróg: { $enemy }.
    }
rules-spawn-in =
    { $heroes ->
        [1] W strefie { $section } pojawia się nowy wróg: { $enemy }.
       *[other] Jeśli bohaterów jest co najmniej { $heroes }, w strefie { $section } pojawia się nowy wróg: { $enemy }.
    }
rules-spawn-cubes = { $enemy } zaczyna tak: { $cubes }.
rules-raise-cue = Wyzwalacz: { $cue }.
rules-roll-table = Rzut w tabeli „{ $table }”.
rules-pattern = Jedna z opcji: { $options }.
rules-start-encounter = Zaczyna się wyzwanie „{ $encounter }”.
rules-start-encounter-in = W strefie { $section } zaczyna się wyzwanie „{ $encounter }”.

rules-attack = { $attack } kontra { $defence }.
rules-attack-details = { $attack } kontra { $defence }, { $details }.
rules-pick-nearest = w najbliższy cel
rules-pick-farthest = w najdalszy cel
rules-pick-weakest = w najsłabszy cel
rules-pick-most-hurt = w najciężej ranny cel
rules-range = zasięg { $range }
rules-in-sight = widoczny cel
rules-on-all = we wszystkich
rules-npcs-only = tylko NPC
rules-npcs-too = także NPC
rules-times =
    { $count ->
        [2] dwukrotnie
       *[other] { $count } razy
    }
rules-hit = Trafienie: { $hit }
rules-hit-and-miss = Trafienie: { $hit } Pudło: { $miss }

rules-condition-moves =
    { $position ->
        [first] Ruchy { $by }
       *[later] ruchy { $by }
    }
rules-condition-target-rate =
    { $position ->
        [first] Priorytet celu { $percent }%
       *[later] priorytet celu { $percent }%
    }
rules-condition-capability =
    { $position ->
        [first] Sprawność { $by }
       *[later] sprawność { $by }
    }
rules-condition-no-action =
    { $position ->
        [first] Brak akcji
       *[later] brak akcji
    }

rules-skill = Umiejętność przydatna w wyzwaniach.
rules-aim-one-foe = Jeden przeciwnik
rules-aim-every-foe = Każdy przeciwnik
rules-aim-one-ally = Jeden sojusznik
rules-aim-every-ally = Każdy sojusznik
rules-aim-anyone = Ktokolwiek
rules-aim-everyone = Wszyscy
rules-cost = Koszt: { $track } { $count }.
rules-test = Kość kontra { $defence }.
rules-test-plus = Kość + { $strength } kontra { $defence }.
rules-test-minus = Kość − { $strength } kontra { $defence }.
rules-on-a-miss = Pudło: { $effects }
rules-save = Cel się broni, jeśli kość + { $defence } daje co najmniej { $strength }.
rules-no-save = Nieudany rzut obronny: { $effects }
rules-saved = Udany rzut obronny: { $effects }
rules-barred = Niedostępne w stanie: { $conditions }.
rules-charges =
    { $count } { $count ->
        [one] ładunek
        [few] ładunki
       *[many] ładunków
    }
rules-unlimited = bez limitu

rules-category-primary = główna
rules-category-secondary = poboczna
rules-category-restricted = ograniczona
rules-category-forbidden = zakazana

rules-encounter-in = { $encounter } w strefie { $section }
rules-encounter-barrier = { $encounter } { $number }
rules-encounter-barrier-by = { $encounter } { $number } (od wroga { $marker })
rules-encounter-at = { $encounter } w przejściu { $from }–{ $to }
rules-grade-very-easy = bardzo łatwe
rules-grade-easy = łatwe
rules-grade-medium = średnie
rules-grade-hard = trudne
rules-grade-very-hard = bardzo trudne
rules-demand = { $abilities } · { $grade }: trzeba zdać { $count } z { $checks } testów
rules-weighted = { $ability } ×{ $weight }
rules-proficiency = { $ability } { $value }
rules-proficiency-bonus = { $ability } { $value } ({ $species } +{ $bonus })
rules-proficiency-capped = { $ability } { $value } (limit { $cap })
rules-proficiency-forbidden = { $ability } { $value } (zakaz dla gatunku { $species })
rules-capability-average = Średnia: { $abilities }
rules-capability-tiredness = zmęczenie { $by }
rules-capability-conditions = stany { $by }
rules-stakes-each-pass = Każdy zdany test
rules-stakes-each-failure = Każdy niezdany test
rules-stakes-mastered = Zaliczone
rules-stakes-failed = Niezaliczone
rules-stakes-experience = Każdy uczestnik otrzymuje { $count } PD.
rules-stakes-retry = Można podejść ponownie.
rules-stakes-no-retry = Drugiego podejścia nie ma.

rules-never = nigdy
rules-always = zawsze
rules-as-likely = tak często jak { $row }
rules-half-as-likely = dwa razy rzadziej niż { $row }
rules-times-as-likely =
    { $count ->
        [2] dwa razy częściej niż { $row }
       *[other] { $count } razy częściej niż { $row }
    }
rules-fraction-as-likely = { $fraction } szansy, jaką ma { $row }
rules-decimal-as-likely = { $times } raza częściej niż { $row }
rules-about-as-likely = ok. { $times } raza częściej niż { $row }

rules-option = { $option } (ocena { $rating }): { $effects }
rules-option-when = { $option } (ocena { $rating }, { $when }): { $effects }
rules-when-sections =
    { $count ->
        [1] w strefie { $sections }
       *[other] w strefach { $sections }
    }
rules-when-rounds = gdy numer rundy to { $rounds }
rules-when-health = gdy zdrowie wynosi { $health }
rules-when-party = przy liczbie bohaterów { $heroes }
rules-when-every =
    w rundzie { $first }, a potem co { $count ->
        [one] rundę
        [few] { $count } rundy
       *[many] { $count } rund
    }
rules-when-condition = w stanie „{ $condition }”
rules-when-cue = po wyzwalaczu „{ $cue }”
rules-when-if = jeśli { $proviso }
rules-span-any = od 0 wzwyż
rules-span = od { $from } do { $to }
rules-span-from = co najmniej { $from }
rules-span-to = najwyżej { $to }

rules-win-reach =
    { $count ->
        [0] Wygrana: wszyscy bohaterowie są w strefie { $section }
       *[other] Wygrana: wszyscy bohaterowie oraz { $npcs } są w strefie { $section }
    }
rules-win-any-reach = Wygrana: któryś bohater jest w strefie { $section }
rules-win-defeat = Wygrana: pokonanie każdego wroga typu { $enemy }
rules-win-master = Wygrana: zaliczenie wyzwania „{ $encounter }”
rules-win-defeat-all = Wygrana: pokonanie wszystkich wrogów
rules-win-last = Wygrana: drużyna wytrzymuje { $count } { rules-rounds-accusative }
rules-win-when = Wygrana: { $proviso }
rules-win-all = Wygrana, gdy spełnione są wszystkie warunki: { $met }
rules-lose-when = Przegrana: { $proviso }.
rules-lose-after = Przegrana: koniec rundy { $round }.
rules-lose-npc = Przegrana: { $npc } ginie.
rules-lose-heroes = Przegrana: wszyscy bohaterowie są bez sił.
rules-ends-after = Koniec: po rundzie { $round }.

rules-scene-won = Scena wygrana
rules-scene-lost = Scena przegrana
rules-scene-over = Koniec sceny
rules-scene-is-won = Scena kończy się wygraną.
rules-scene-is-lost = Scena kończy się przegraną.
rules-scene-is-over = Scena się kończy.
rules-met-reach =
    { $count ->
        [0] Wszyscy bohaterowie są w strefie { $section }.
       *[other] Wszyscy bohaterowie oraz { $npcs } są w strefie { $section }.
    }
rules-met-reach-standing =
    { $count ->
        [0] Wszyscy bohaterowie, którzy trzymają się na nogach, są w strefie { $section }.
       *[other] Wszyscy bohaterowie, którzy trzymają się na nogach, oraz { $npcs } są w strefie { $section }.
    }
rules-met-reach-full = Drużyna zapełnia strefę { $section }.
rules-met-any-reach = Któryś bohater jest w strefie { $section }.
rules-met-defeat = Każdy wróg typu { $enemy } jest pokonany.
rules-met-master = Wyzwanie „{ $encounter }” jest zaliczone.
rules-met-defeat-all = Wszyscy wrogowie są pokonani.
rules-met-last = Drużyna przetrwała { $count } { rules-rounds-accusative }.
rules-met-parts = { $met }
rules-ended-rounds = Minęła ostatnia runda.
rules-ended-npc = { $npc } ginie.
rules-ended-heroes = Wszyscy bohaterowie są bez sił.
rules-ended-scene = Tak kończy się scena „{ $scene }”.
rules-ended-game = Tak kończy się gra.

rules-trigger-button = Gdy gracze dotkną przycisku
rules-trigger-raised = Gdy wywoła go efekt
rules-trigger-hit = Gdy otrzyma trafienie
rules-trigger-defeated = Gdy padnie
rules-trigger-ally-defeated = Gdy padnie sojusznik
rules-trigger-attack-hits = Gdy trafi atakiem
rules-trigger-attack-misses = Gdy spudłuje
rules-trigger-move-blocked = Gdy coś zagrodzi drogę
rules-trigger-round = Na początku rundy { $round }
rules-trigger-every =
    { $count ->
        [one] Co rundę
        [few] Co { $count } rundy
       *[many] Co { $count } rund
    }
rules-trigger-reaches = Gdy licznik „{ $counter }” dojdzie do { $value }
rules-trigger-enters = Gdy bohater wejdzie do strefy { $section }

rules-set-up-party-in = { $names } w strefie { $section }.
rules-set-up-enemies =
    { $count ->
        [1] { $names }: { $cubes }.
       *[other] { $names }, każdy tak samo: { $cubes }.
    }
rules-set-up-enemies-in =
    { $count ->
        [1] { $names } w strefie { $section }: { $cubes }.
       *[other] { $names } w strefie { $section }, każdy tak samo: { $cubes }.
    }
rules-set-up-cube =
    { $count ->
        [1] { $cube } na polu { $slots }
       *[other] { $cube } na polach { $slots }
    }
rules-set-up-no-cubes = bez kostek
rules-set-up-barrier = Bariera w przejściu { $from }–{ $to }.
rules-set-up-wounded = { $name } ma { $now } z { $max } pkt zdrowia.

rules-count-up = Licznik „{ $counter }” rośnie o { $amount }.
rules-count-down = Licznik „{ $counter }” spada o { $amount }.
rules-count-set = Licznik „{ $counter }” przyjmuje wartość { $value }.
rules-if = Jeśli { $proviso }: { $effects }
rules-if-else = Jeśli { $proviso }: { $effects } W przeciwnym razie: { $otherwise }
rules-only-if = Tylko jeśli { $proviso }.
rules-tell = Przeczytaj paragraf { $number } („{ $passage }”).
rules-join = Dołącza { $npc }.
rules-join-in = W strefie { $section } dołącza { $npc }.

rules-of-heroes = liczba bohaterów
rules-of-number = wartość karty
rules-of-margin = przewaga
rules-product = { $times } × { $quantity }
rules-sum = { $base } + { $term }
rules-difference = { $base } − { $term }
rules-brackets = ({ $text })

rules-or = { $one } lub { $other }
rules-all = { $most } i { $last }
rules-flag-set = 1 (zaznaczony)
rules-flag-clear = 0 (niezaznaczony)
rules-if-round =
    { $holds ->
        [no] nie trwa runda { $round }
       *[yes] trwa runda { $round }
    }
rules-if-every =
    { $holds ->
        [no] nie trwa runda { $round } ani co { $every }. po niej
       *[yes] trwa runda { $round } lub co { $every }. po niej
    }
rules-if-stat =
    { $holds ->
        [no] wartość „{ $what }” { rules-genitive } nie wynosi { $span }
       *[yes] wartość „{ $what }” { rules-genitive } wynosi { $span }
    }
rules-if-health-percent =
    { $holds ->
        [no] { rules-nominative } nie ma { $span }% zdrowia
       *[yes] { rules-nominative } ma { $span }% zdrowia
    }
rules-if-condition =
    { $holds ->
        [no] { rules-nominative } nie ma stanu „{ $what }”
       *[yes] { rules-nominative } ma stan „{ $what }”
    }
rules-if-party =
    { $holds ->
        [no] liczba bohaterów nie wynosi { $span }
       *[yes] liczba bohaterów wynosi { $span }
    }
rules-if-cue =
    { $holds ->
        [no] wyzwalacz „{ $what }” jeszcze nie zadziałał
       *[yes] wyzwalacz „{ $what }” już zadziałał
    }
rules-if-counter =
    { $holds ->
        [no] licznik „{ $what }” nie wskazuje { $span }
       *[yes] licznik „{ $what }” wskazuje { $span }
    }
rules-if-species =
    { $holds ->
        [no] { rules-denied } nie należy do gatunku { $what }
       *[yes] { rules-nominative } należy do gatunku { $what }
    }
rules-if-item =
    { $holds ->
        [no] { rules-denied } nie ma przedmiotu „{ $what }”
       *[yes] { rules-nominative } ma przedmiot „{ $what }”
    }
rules-if-section =
    { $holds ->
        [no] { rules-denied } nie jest w strefie { $section }
       *[yes] { rules-nominative } jest w strefie { $section }
    }
rules-if-near =
    { $holds ->
        [no] { rules-nominative } nie ma przeciwnika w zasięgu { $range }
       *[yes] { rules-nominative } ma przeciwnika w zasięgu { $range }
    }
rules-if-occupied =
    { $holds ->
        [no] nikogo nie ma w strefie { $section }
       *[yes] ktoś jest w strefie { $section }
    }
rules-if-accompanied =
    { $holds ->
        [no] nikogo nie ma obok { rules-genitive }
       *[yes] ktoś jest obok { rules-genitive }
    }
rules-if-in-play =
    { $holds ->
        [no] { $who ->
            [other-enemies] w grze nie ma innego wroga
            [enemies] w grze nie ma żadnego wroga
            [heroes] w grze nie ma żadnego bohatera
            [npcs] w grze nie ma żadnego NPC
            [role] w grze nie ma żadnej figurki typu { $name }
           *[other] w grze nie ma { rules-genitive }
        }
       *[yes] { $who ->
            [other-enemies] w grze jest inny wróg
            [enemies] w grze jest jakiś wróg
            [heroes] w grze jest jakiś bohater
            [npcs] w grze jest jakiś NPC
            [role] w grze jest figurka typu { $name }
           *[other] w grze jest { rules-nominative }
        }
    }
rules-if-difficulty =
    { $holds ->
        [no] trudność jest inna niż „{ $what }”
       *[yes] trudność to „{ $what }”
    }

rules-ask-in-section = Czy { $name } jest w strefie { $section }?
rules-ask-hero-in-section = Czy któryś bohater jest w strefie { $section }?
rules-ask-foe-near =
    { $count ->
        [0] Czy { $name } stoi w jednej strefie z przeciwnikiem?
        [one] Czy { $name } ma przeciwnika najwyżej o { $count } przejście od siebie?
        [few] Czy { $name } ma przeciwnika najwyżej o { $count } przejścia od siebie?
       *[many] Czy { $name } ma przeciwnika najwyżej o { $count } przejść od siebie?
    }
rules-ask-occupied = Czy ktoś jest w strefie { $section }?
rules-ask-accompanied = Czy ktoś stoi w tej samej strefie co { $name }?

rules-difficulty-health = Zdrowie wrogów { $by }
rules-difficulty-attack = Ataki wrogów { $by }
rules-difficulty-rounds = Rundy { $by }
rules-difficulty-counter = { $counter } zaczyna od { $start }
rules-difficulty-plain = Standardowe zasady
