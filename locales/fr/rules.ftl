rules-list = { $most } et { $last }
rules-comma = { ", " }
rules-between-sentences = { " " }
rules-full-stop = { $text }.
rules-with-note = { $text } ({ $note })
rules-modified = { $name } { $modifier }
rules-decimal = { $whole },{ $tenths }
rules-percent = { $number } %
rules-chance-about = environ { $chance }
rules-chance-about-short = ≈{ $chance }
rules-percent-nearly-none = <0,1 %
rules-percent-nearly-all = >99,9 %
rules-growing =
    { $levels ->
        [1] { $base } (+1 par niveau)
       *[other] { $base } (+1 tous les { $levels } niveaux)
    }

rules-unnamed-pack = Pack sans nom

rules-link = liaison { $from }–{ $to }
rules-sections =
    { $count ->
        [one] zone { $sections }
       *[other] zones { $sections }
    }

rules-subject =
    { $who ->
        [it] Cette figurine
        [target] La cible
        [user] L’utilisateur
        [roller] Le lanceur
        [hero] Le héros
        [any-hero] Un héros
        [each-member] Chaque participant
        [one-member] Un participant
        [other-enemies] Chaque autre ennemi
        [enemies] Chaque ennemi
        [heroes] Chaque héros
        [npcs] Chaque PNJ
        [section] Chaque figurine en zone { $name }
        [beside] Quiconque partage une zone avec { $name }
        [role] Chaque { $name }
       *[named] { $name }
    }
rules-object =
    { $who ->
        [it] cette figurine
        [target] la cible
        [user] l’utilisateur
        [roller] le lanceur
        [hero] le héros
        [any-hero] un héros
        [each-member] chaque participant
        [one-member] un participant
        [other-enemies] chaque autre ennemi
        [enemies] chaque ennemi
        [heroes] chaque héros
        [npcs] chaque PNJ
        [section] chaque figurine en zone { $name }
        [beside] quiconque partage une zone avec { $name }
        [role] chaque { $name }
       *[named] { $name }
    }
rules-who-beside = { rules-object }
rules-who-mark = { rules-object }
rules-who-in-text = { rules-object }

rules-gains = { rules-subject } gagne { $amount } { $what }.
rules-loses = { rules-subject } perd { $amount } { $what }.
rules-loses-cubes =
    { $count ->
        [one] { rules-subject } perd { $amount } cube.
       *[other] { rules-subject } perd { $amount } cubes.
    }
rules-gains-health = { rules-subject } gagne { $amount } Santé.
rules-loses-health = { rules-subject } perd { $amount } Santé.
rules-gains-tiredness = { rules-subject } gagne { $amount } Fatigue.
rules-loses-tiredness = { rules-subject } perd { $amount } Fatigue.
rules-gains-experience = { rules-subject } gagne { $amount } Expérience.
rules-loses-experience = { rules-subject } perd { $amount } Expérience.
rules-give-condition = { rules-subject } reçoit l’état { $condition }.
rules-give-condition-for =
    { $count ->
        [one] { rules-subject } reçoit l’état { $condition } pour { $amount } manche.
       *[other] { rules-subject } reçoit l’état { $condition } pour { $amount } manches.
    }
rules-lift-condition = { rules-subject } perd l’état { $condition }.
rules-remove = { rules-subject } quitte le jeu.
rules-give-item = { rules-subject } obtient { $item }.
rules-use = { rules-subject } utilise { $ability }.
rules-use-at-level = { rules-subject } utilise { $ability } au niveau { $level }.

rules-mark =
    { $mark ->
        [hero] le héros le plus proche
        [npc] le PNJ le plus proche
        [enemy] l’ennemi le plus proche
        [objective] l’objectif
        [section] la zone { $spot }
       *[target] { $spot }
    }
rules-move-toward =
    { $count ->
        [1]
            { $range ->
                [0] Avance vers { rules-mark }.
               *[other] Avance vers { rules-mark }, jusqu’à portée { $range }.
            }
       *[other]
            { $range ->
                [0] Avance de { $amount } zones vers { rules-mark }.
               *[other] Avance de { $amount } zones vers { rules-mark }, jusqu’à portée { $range }.
            }
    }
rules-move-away =
    { $count ->
        [1]
            { $range ->
                [0] Fuit { rules-mark }.
               *[other] Fuit { rules-mark }, jusqu’à portée { $range }.
            }
       *[other]
            { $range ->
                [0] Recule de { $amount } zones pour fuir { rules-mark }.
               *[other] Recule de { $amount } zones pour fuir { rules-mark }, jusqu’à portée { $range }.
            }
    }
rules-move-others-toward =
    { $count ->
        [1]
            { $range ->
                [0] Déplacez { rules-object } vers { rules-mark }.
               *[other] Déplacez { rules-object } vers { rules-mark }, jusqu’à portée { $range }.
            }
       *[other]
            { $range ->
                [0] Déplacez { rules-object } de { $amount } zones vers { rules-mark }.
               *[other] Déplacez { rules-object } de { $amount } zones vers { rules-mark }, jusqu’à portée { $range }.
            }
    }
rules-move-others-away =
    { $count ->
        [1]
            { $range ->
                [0] { rules-subject } fuit { rules-mark }.
               *[other] { rules-subject } fuit { rules-mark }, jusqu’à portée { $range }.
            }
       *[other]
            { $range ->
                [0] { rules-subject } recule de { $amount } zones pour fuir { rules-mark }.
               *[other] { rules-subject } recule de { $amount } zones pour fuir { rules-mark }, jusqu’à portée { $range }.
            }
    }
rules-push = Repoussez { rules-object } de { $amount }.
rules-pull =
    { $count ->
        [one] Attirez { rules-object } de { $amount } zone.
       *[other] Attirez { rules-object } de { $amount } zones.
    }
rules-place = Placez { rules-object } en zone { $section }.
rules-link-to-block =
    { $from ->
        [0] sa liaison vers les héros
       *[other] la liaison { $from }–{ $to }
    }
rules-block = Bloquez { rules-link-to-block }.
rules-block-for =
    { $count ->
        [one] Bloquez { rules-link-to-block } pour { $amount } manche.
       *[other] Bloquez { rules-link-to-block } pour { $amount } manches.
    }
rules-block-with-encounter = Bloquez { rules-link-to-block } (l’épreuve { $encounter } l’ouvre).
rules-block-for-with-encounter =
    { $count ->
        [one] Bloquez { rules-link-to-block } pour { $amount } manche (l’épreuve { $encounter } l’ouvre).
       *[other] Bloquez { rules-link-to-block } pour { $amount } manches (l’épreuve { $encounter } l’ouvre).
    }
rules-open = Ouvrez la liaison { $from }–{ $to }.
rules-open-own = Ouvrez les liaisons de sa zone.

rules-nothing = Rien.
rules-spawn =
    { $heroes ->
        [1] Renfort : 1 { $enemy }.
       *[other] Renfort : 1 { $enemy }, à { $heroes } héros ou plus.
    }
rules-spawn-in =
    { $heroes ->
        [1] Renfort : 1 { $enemy } en zone { $section }.
       *[other] Renfort : 1 { $enemy } en zone { $section }, à { $heroes } héros ou plus.
    }
rules-spawn-cubes = Cubes de ce renfort ({ $enemy }) : { $cubes }.
rules-raise-cue = Déclencheur : { $cue }.
rules-roll-table = Tirez sur la table { $table }.
rules-pattern = Une option parmi { $options }.
rules-start-encounter = L’épreuve { $encounter } commence.
rules-start-encounter-in = L’épreuve { $encounter } commence en zone { $section }.

rules-attack = { $attack } contre { $defence }.
rules-attack-details = { $attack } contre { $defence }, { $details }.
rules-pick-nearest = sur le plus proche
rules-pick-farthest = sur le plus éloigné
rules-pick-weakest = sur le plus faible
rules-pick-most-hurt = sur le plus blessé
rules-range = portée { $range }
rules-in-sight = en vue
rules-on-all = sur tous
rules-npcs-only = PNJ seulement
rules-npcs-too = PNJ compris
rules-times =
    { $count ->
        [2] deux fois
       *[other] { $count } fois
    }
rules-hit = Touché : { $hit }
rules-hit-and-miss = Touché : { $hit } Raté : { $miss }

rules-condition-moves =
    { $position ->
        [first] Déplacements { $by }
       *[later] déplacements { $by }
    }
rules-condition-target-rate =
    { $position ->
        [first] Taux de ciblage { $percent } %
       *[later] taux de ciblage { $percent } %
    }
rules-condition-capability =
    { $position ->
        [first] Aptitude { $by }
       *[later] aptitude { $by }
    }
rules-condition-no-action =
    { $position ->
        [first] Aucune action
       *[later] aucune action
    }

rules-skill = Une compétence, pour les épreuves.
rules-aim-one-foe = Un adversaire
rules-aim-every-foe = Chaque adversaire
rules-aim-one-ally = Un allié
rules-aim-every-ally = Chaque allié
rules-aim-anyone = N’importe qui
rules-aim-everyone = Tout le monde
rules-cost = Coûte { $count } { $track }.
rules-test = Dé contre { $defence }.
rules-test-plus = Dé + { $strength } contre { $defence }.
rules-test-minus = Dé − { $strength } contre { $defence }.
rules-on-a-miss = Raté : { $effects }
rules-save = Une cible résiste si dé + { $defence } atteint { $strength }.
rules-no-save = Ne résiste pas : { $effects }
rules-saved = Résiste : { $effects }
rules-barred = États qui l’empêchent : { $conditions }.
rules-charges =
    { $count ->
        [one] { $count } charge
       *[other] { $count } charges
    }
rules-unlimited = illimité

rules-category-primary = principale
rules-category-secondary = secondaire
rules-category-restricted = limitée
rules-category-forbidden = interdite

rules-encounter-in = { $encounter } en zone { $section }
rules-encounter-barrier = { $encounter } { $number }
rules-encounter-barrier-by = { $encounter } { $number } (par { $marker })
rules-encounter-at = { $encounter } sur la liaison { $from }–{ $to }
rules-grade-very-easy = très facile
rules-grade-easy = facile
rules-grade-medium = moyenne
rules-grade-hard = difficile
rules-grade-very-hard = très difficile
rules-demand =
    { $count ->
        [one] { $abilities } · { $grade } : { $count } test à réussir sur { $checks }
       *[other] { $abilities } · { $grade } : { $count } tests à réussir sur { $checks }
    }
rules-weighted = { $ability } ×{ $weight }
rules-proficiency = { $ability } { $value }
rules-proficiency-bonus = { $ability } { $value } ({ $species } +{ $bonus })
rules-proficiency-capped = { $ability } { $value } (plafond à { $cap })
rules-proficiency-forbidden = { $ability } { $value } (interdit à l’espèce { $species })
rules-capability-average = Moyenne entre { $abilities }
rules-capability-tiredness = fatigue { $by }
rules-capability-conditions = états { $by }
rules-stakes-each-pass = Chaque test réussi
rules-stakes-each-failure = Chaque test raté
rules-stakes-mastered = Surmontée
rules-stakes-failed = Échec
rules-stakes-experience = Chaque participant gagne { $count } Expérience.
rules-stakes-retry = Elle peut être retentée.
rules-stakes-no-retry = Pas de seconde tentative.

rules-never = jamais
rules-always = toujours
rules-as-likely = même probabilité que « { $row } »
rules-half-as-likely = deux fois moins probable que « { $row } »
rules-times-as-likely =
    { $count ->
        [2] deux fois plus probable que « { $row } »
       *[other] { $count } fois plus probable que « { $row } »
    }
rules-fraction-as-likely = { $fraction } de la probabilité de « { $row } »
rules-decimal-as-likely = { $times } fois la probabilité de « { $row } »
rules-about-as-likely = environ { $times } fois la probabilité de « { $row } »

rules-option = { $option } (priorité { $rating }) : { $effects }
rules-option-when = { $option } (priorité { $rating }, { $when }) : { $effects }
rules-when-sections =
    { $count ->
        [one] en zone { $sections }
       *[other] en zones { $sections }
    }
rules-when-rounds = en manche { $rounds }
rules-when-health = avec une Santé de { $health }
rules-when-party = pour un groupe de { $heroes }
rules-when-every = en manche { $first }, puis par intervalles de { $count }
rules-when-condition = avec l’état { $condition }
rules-when-cue = après « { $cue } »
rules-when-if = si { $proviso }
rules-span-any = n’importe quelle valeur
rules-span = { $from } à { $to }
rules-span-from = { $from } ou plus
rules-span-to = { $to } ou moins

rules-win-reach =
    { $count ->
        [0] Victoire : tous les héros sont en zone { $section }
        [1] Victoire : tous les héros et { $npcs } sont en zone { $section }
       *[other] Victoire : tous les héros, { $npcs } sont en zone { $section }
    }
rules-win-any-reach = Victoire : un héros est en zone { $section }
rules-win-defeat = Victoire : chaque { $enemy } est hors de combat
rules-win-master = Victoire : l’épreuve { $encounter } est surmontée
rules-win-defeat-all = Victoire : tous les ennemis sont vaincus
rules-win-last =
    { $count ->
        [one] Victoire : le groupe a tenu { $count } manche
       *[other] Victoire : le groupe a tenu { $count } manches
    }
rules-win-when = Victoire : { $proviso }
rules-win-all = Victoire quand tout ceci est vrai : { $met }
rules-lose-when = Défaite : { $proviso }.
rules-lose-after = Défaite : la manche { $round } est terminée.
rules-lose-npc = Défaite : { $npc } succombe.
rules-lose-heroes = Défaite : tous les héros sont à terre.
rules-ends-after = Fin : la manche { $round } est terminée.

rules-scene-won = Scène gagnée
rules-scene-lost = Scène perdue
rules-scene-over = Scène terminée
rules-scene-is-won = La scène est gagnée.
rules-scene-is-lost = La scène est perdue.
rules-scene-is-over = La scène est terminée.
rules-met-reach =
    { $count ->
        [0] Tous les héros sont en zone { $section }.
        [1] Tous les héros et { $npcs } sont en zone { $section }.
       *[other] Tous les héros, { $npcs } sont en zone { $section }.
    }
rules-met-reach-standing =
    { $count ->
        [0] Tous les héros encore debout sont en zone { $section }.
        [1] Tous les héros encore debout et { $npcs } sont en zone { $section }.
       *[other] Tous les héros encore debout, { $npcs } sont en zone { $section }.
    }
rules-met-reach-full = Le groupe a rempli la zone { $section }.
rules-met-any-reach = Un héros est en zone { $section }.
rules-met-defeat = Chaque { $enemy } est hors de combat.
rules-met-master = L’épreuve { $encounter } est surmontée.
rules-met-defeat-all = Tous les ennemis sont vaincus.
rules-met-last =
    { $count ->
        [one] Le groupe a tenu { $count } manche.
       *[other] Le groupe a tenu { $count } manches.
    }
rules-met-parts = { $met }
rules-ended-rounds = La dernière manche est terminée.
rules-ended-npc = { $npc } a succombé.
rules-ended-heroes = Tous les héros sont à terre.
rules-ended-scene = Ainsi s’achève « { $scene } ».
rules-ended-game = Ainsi s’achève la partie.

rules-trigger-button = Quand les joueurs l’activent
rules-trigger-raised = Quand un effet l’active
rules-trigger-hit = Quand cet ennemi est touché
rules-trigger-defeated = Quand cet ennemi est vaincu
rules-trigger-ally-defeated = Quand un allié est vaincu
rules-trigger-attack-hits = Quand son attaque touche
rules-trigger-attack-misses = Quand son attaque rate
rules-trigger-move-blocked = Quand son déplacement est bloqué
rules-trigger-round = Au début de la manche { $round }
rules-trigger-every =
    { $count ->
        [1] À chaque manche
       *[other] Toutes les { $count } manches
    }
rules-trigger-reaches = Quand { $counter } atteint { $value }
rules-trigger-enters = Quand un héros entre en zone { $section }

rules-set-up-party-in = { $names } en zone { $section }.
rules-set-up-enemies =
    { $count ->
        [1] { $names } : { $cubes }.
       *[other] { $names } : { $cubes } par figurine.
    }
rules-set-up-enemies-in =
    { $count ->
        [1] { $names } en zone { $section } : { $cubes }.
       *[other] { $names } en zone { $section } : { $cubes } par figurine.
    }
rules-set-up-cube =
    { $count ->
        [one] { $cube } en case { $slots }
       *[other] { $cube } en cases { $slots }
    }
rules-set-up-no-cubes = aucun cube
rules-set-up-barrier = Une barrière sur la liaison { $from }–{ $to }.
rules-set-up-wounded = { $name } a { $now } Santé sur { $max }.

rules-count-up = { $counter } augmente de { $amount }.
rules-count-down = { $counter } diminue de { $amount }.
rules-count-set = { $counter } passe à { $value }.
rules-if = Si { $proviso } : { $effects }
rules-if-else = Si { $proviso } : { $effects } Sinon : { $otherwise }
rules-only-if = Seulement si { $proviso }.
rules-tell = Lisez « { $passage } » (passage { $number }).
rules-join = { $npc } rejoint le groupe.
rules-join-in = { $npc } rejoint le groupe en zone { $section }.

rules-of-heroes = le nombre de héros
rules-of-number = la valeur de la carte
rules-of-margin = la marge
rules-product = { $times } × { $quantity }
rules-sum = { $base } + { $term }
rules-difference = { $base } − { $term }
rules-brackets = ({ $text })

rules-or = { $one } ou { $other }
rules-all = { $most } et { $last }
rules-flag-set = « coché »
rules-flag-clear = « non coché »
rules-if-round =
    { $holds ->
        [no] ce n’est pas la manche { $round }
       *[yes] c’est la manche { $round }
    }
rules-if-every =
    { $holds ->
        [no] ce n’est ni la manche { $round } ni un multiple de { $every } plus tard
       *[yes] c’est la manche { $round } ou un multiple de { $every } plus tard
    }
rules-if-stat =
    { $holds ->
        [no] { rules-object } n’a pas { $span } en { $what }
       *[yes] { rules-object } a { $span } en { $what }
    }
rules-if-health-percent =
    { $holds ->
        [no] { rules-object } n’a pas un pourcentage de santé de { $span }
       *[yes] { rules-object } a un pourcentage de santé de { $span }
    }
rules-if-condition =
    { $holds ->
        [no] { rules-object } n’a pas l’état { $what }
       *[yes] { rules-object } a l’état { $what }
    }
rules-if-party =
    { $holds ->
        [no] le nombre de héros n’est pas de { $span }
       *[yes] le nombre de héros est de { $span }
    }
rules-if-cue =
    { $holds ->
        [no] « { $what } » n’a pas eu lieu
       *[yes] « { $what } » a eu lieu
    }
rules-if-counter =
    { $holds ->
        [no] { $what } ne vaut pas { $span }
       *[yes] { $what } vaut { $span }
    }
rules-if-species =
    { $holds ->
        [no]
            { $who ->
                [any-hero] aucun héros n’est de l’espèce { $what }
               *[other] { rules-object } n’est pas de l’espèce { $what }
            }
       *[yes] { rules-object } est de l’espèce { $what }
    }
rules-if-item =
    { $holds ->
        [no]
            { $who ->
                [any-hero] aucun héros ne porte { $what }
               *[other] { rules-object } ne porte pas { $what }
            }
       *[yes] { rules-object } porte { $what }
    }
rules-if-section =
    { $holds ->
        [no]
            { $who ->
                [any-hero] aucun héros n’est en zone { $section }
               *[other] { rules-object } n’est pas en zone { $section }
            }
       *[yes] { rules-object } est en zone { $section }
    }
rules-if-near =
    { $holds ->
        [no] { rules-object } n’a aucun adversaire à portée { $range }
       *[yes] { rules-object } a un adversaire à portée { $range }
    }
rules-if-occupied =
    { $holds ->
        [no] personne n’est en zone { $section }
       *[yes] quelqu’un est en zone { $section }
    }
rules-if-accompanied =
    { $holds ->
        [no] personne ne partage une zone avec { rules-object }
       *[yes] quelqu’un partage une zone avec { rules-object }
    }
rules-if-in-play =
    { $holds ->
        [no]
            { $who ->
                [other-enemies] aucun autre ennemi n’est en jeu
                [enemies] aucun ennemi n’est en jeu
                [heroes] aucun héros n’est en jeu
                [npcs] aucun PNJ n’est en jeu
                [role] aucune figurine { $name } n’est en jeu
               *[other] { rules-object } n’est pas en jeu
            }
       *[yes]
            { $who ->
                [other-enemies] un autre ennemi est en jeu
                [enemies] un ennemi est en jeu
                [heroes] un héros est en jeu
                [npcs] un PNJ est en jeu
                [role] une figurine { $name } est en jeu
               *[other] { rules-object } est en jeu
            }
    }
rules-if-difficulty =
    { $holds ->
        [no] la difficulté n’est pas { $what }
       *[yes] la difficulté est { $what }
    }

rules-ask-in-section = Est-ce que « { $name } » est en zone { $section } ?
rules-ask-hero-in-section = Y a-t-il un héros en zone { $section } ?
rules-ask-foe-near =
    { $count ->
        [0] { $name } : y a-t-il un adversaire dans sa zone ?
        [one] { $name } : y a-t-il un adversaire à { $count } liaison ou moins ?
       *[other] { $name } : y a-t-il un adversaire à { $count } liaisons ou moins ?
    }
rules-ask-occupied = Y a-t-il quelqu’un en zone { $section } ?
rules-ask-accompanied = Quelqu’un partage-t-il une zone avec { $name } ?

rules-difficulty-health = Santé des ennemis { $by }
rules-difficulty-attack = Attaques ennemies { $by }
rules-difficulty-rounds = Manches { $by }
rules-difficulty-counter = { $counter } commence à { $start }
rules-difficulty-plain = Les règles de base
