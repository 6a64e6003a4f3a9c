finding-thousands = { $thousands } { $rest }
finding-range = { $low } à { $high }
finding-chance-with-basis = { $chance } ({ $basis })
finding-points = { $points } points

finding-policy-idle = passive
finding-policy-idle-description = Les héros ne font rien.
finding-policy-objective = objectif
finding-policy-objective-description = Les héros vont droit à l’objectif et s’occupent de ce qui leur barre la route.
finding-policy-careful = réfléchie
finding-policy-careful-description = Les héros imaginent la suite de la scène pour chaque coup possible, et jouent le meilleur. C’est lent.
finding-policy-fight = combat
finding-policy-fight-description = Les héros s’en prennent à l’ennemi le plus proche, puis vont à l’objectif quand il n’en reste plus.

finding-terms-difficulty = Difficulté : { $difficulty }.
finding-terms-told = Dans « { $passage } », les joueurs choisissent « { $option } ».
finding-terms-tap = Les joueurs appuient sur « { $button } ».
finding-terms-leave = Les joueurs n’appuient jamais sur « { $button } ».
finding-button-options = « { $button } » est un bouton : ses options sont donc « { $tap } » et « { $leave } »
finding-terms-evenly = Les options ouvertes d’un passage sont prises à parts égales.
finding-terms-others-evenly = Ailleurs, les options ouvertes sont prises à parts égales.
finding-in-passage = dans le passage « { $passage } », { $problem }

finding-attacks-by-defence = Attaques du rôle { $role } contre chaque défense
finding-attacks-by-hero = Attaques du rôle { $role } contre chaque héros
finding-attacks-note = Les chances de toucher avec un paquet complet.
finding-table-note = Quand toutes les lignes peuvent sortir.
finding-deck-note = C’est un paquet : ce sont donc les probabilités de la première pioche.
finding-encounter-note = Les chances de la surmonter, après repos, avec la fatigue de chaque test. À sa propre difficulté, { $difficulty }, les chances du groupe sont : { $chance }.
finding-difficulty-note = Les chances qu’un groupe reposé de { $heroes } la surmonte. Sa difficulté est de { $difficulty }. Le héros le plus apte réussit le premier test dans { $percent } % des cas.
finding-first-phase = Touches à la première phase ennemie de « { $scene } »
finding-first-phase-exact = Un groupe de { $heroes }, passif à son point de départ. Moyenne des touches : { $mean }. Calcul exact.
finding-first-phase-sampled = Un groupe de { $heroes }, passif à son point de départ. Moyenne des touches : { $mean }. Il y a trop de cas à parcourir : ce sont donc des tirages, avec des intervalles à 95 %.

finding-wins = Victoires dans « { $scene } »
finding-wins-note = Stratégie : { $policy }. { $description } Graine { $seed }. Le taux est rapporté aux parties achevées.
finding-comparison = Deux versions de « { $scene } »
finding-comparison-note =
    { $count ->
        [one] Stratégie : { $policy }. { $trials } essai chacune, sur la même graine. Les victoires sont rapportées à tous les essais.
       *[other] Stratégie : { $policy }. { $trials } essais chacune, sur les mêmes graines. Les victoires sont rapportées à tous les essais.
    }
finding-within-noise = Dans le bruit
finding-not-compared = Pas de comparaison : l’autre version a trop peu de héros
finding-scene-was-called = Dans l’autre version, cette scène s’appelle « { $name } ».
finding-other-difficulty = L’autre version est jouée en difficulté { $difficulty }.
finding-other-has-no-difficulty = L’autre version n’a pas de difficultés.
finding-other-lacks-option = L’autre version n’a pas d’option « { $option } » dans « { $passage } ».
finding-easier = Plus facile : au-delà du bruit
finding-harder = Plus difficile : au-delà du bruit

finding-details-note =
    { $count ->
        [one] Stratégie : { $policy }. Groupe de { $heroes }, { $trials } essai. { $more }
       *[other] Stratégie : { $policy }. Groupe de { $heroes }, { $trials } essais. { $more }
    }
finding-endings = Comment les parties ont fini
finding-first-loop = À l’essai { $trial } : { $reason }
finding-won = Gagnée
finding-lost-rounds = Perdue : manches écoulées
finding-lost-npc = Perdue : un PNJ vital a succombé
finding-lost-heroes = Perdue : tous les héros étaient à terre
finding-lost-effect = Perdue : un effet y a mis fin
finding-lost-when = Perdue : { $proviso }
finding-over = Terminée, sans condition de victoire
finding-unfinished =
    { $rounds ->
        [one] Inachevée après { $rounds } manche
       *[other] Inachevée après { $rounds } manches
    }
finding-looped = Inachevée, dans une boucle d’effets
finding-lengths = Durée en manches
finding-lengths-note = Parties achevées seulement.
finding-choices = Choix
finding-choices-note = La barre est le taux de victoire des parties achevées où l’option a été prise. Un bouton compte dans les parties où il était disponible.
finding-button-tapped = { $button } : activé
finding-button-left = { $button } : ignoré
finding-trap = Une option est bien pire que les autres : un groupe de { $heroes } ne gagne que { $rate } des parties avec « { $option } ».
finding-option-of = { $passage } : { $option }
finding-hits = Touches subies
finding-hits-note = L’ensemble des figurines en subit { $mean } par partie (intervalle à 95 % : { $low } à { $high }).
finding-never = Ce qui n’est jamais sorti
finding-unused = Ce que les héros n’ont jamais utilisé
finding-unused-note = De vrais joueurs y trouveront peut-être un usage.
finding-abilities = Capacités utilisées
finding-ability = Capacité
finding-items = Objets utilisés
finding-item = Objet
finding-buttons = Boutons utilisés
finding-button = Bouton
finding-actions = Actions
finding-action = Action
finding-action-of = { $enemy } : { $action }
finding-attacks = Attaques
finding-attack = Attaque
finding-attack-of = { $role } : { $attack }
finding-cubes = Cubes désignés par le dé
finding-cube = Cube
finding-empty-slot = Une case vide
finding-sections = Où se tenaient les figurines
finding-sections-note = La part du temps de chaque camp dans une zone, relevée après chaque phase ennemie.

finding-column-defence = Défense
finding-column-hero = Héros
finding-column-row = Ligne
finding-column-chance = Probabilité
finding-column-fraction = Fraction
finding-column-relative = Rapport
finding-column-party = Groupe
finding-column-capability = Aptitude
finding-column-difficulty = Difficulté
finding-column-difficulty-level = Difficulté { $level }
finding-column-interval = Intervalle
finding-column-95-interval = Intervalle à 95 %
finding-column-hits = Touches
finding-column-party-size = Héros
finding-column-won = Gagnées
finding-column-mean-rounds = Manches (moy.)
finding-column-unfinished = Inachevées
finding-column-trials = Essais
finding-column-before = Avant
finding-column-after = Après
finding-column-change = Variation
finding-column-verdict = Verdict
finding-column-ending = Fin
finding-column-rounds = Manches
finding-column-share = Part
finding-column-games = Parties
finding-column-figure = Figurine
finding-column-per-game = Par partie
finding-column-times = Fois
finding-column-hit = Touche
finding-column-option = Option
finding-column-what = Quoi
finding-column-kind = Type
finding-column-section = Zone
finding-column-heroes = Héros
finding-column-enemies = Ennemis
