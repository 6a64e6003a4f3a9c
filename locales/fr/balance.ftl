balance-playing = Simulation…
balance-too-many-games = Cela fait { $games } parties, pour un maximum de { $most }. Demandez moins d’essais.
balance-assumptions =
    { $count ->
        [one] Stratégie : { $policy }. { $trials } essai pour chaque chiffre, avec la graine { $seed }.
       *[other] Stratégie : { $policy }. { $trials } essais pour chaque chiffre, avec la graine { $seed }.
    }
balance-heroes = { $heroes } héros
balance-heroes-at = { $heroes } héros, { $difficulty }
balance-unfinished =
    { $count ->
        [one] { $games } partie n’a jamais pris fin et compte comme non gagnée.
       *[other] { $games } parties n’ont jamais pris fin et comptent comme non gagnées.
    }
balance-column-scene = Scène

balance-no-episode = Le pack n’a aucun épisode contenant une scène.
balance-episode = Comment finit « { $episode } »
balance-episode-note =
    { $tries ->
        [one] Un groupe de { $heroes } le gagne dans { $rate } des cas (intervalle à 95 % : { $interval }), avec { $tries } tentative par scène.
       *[other] Un groupe de { $heroes } le gagne dans { $rate } des cas (intervalle à 95 % : { $interval }), avec { $tries } tentatives au plus par scène.
    }
balance-finish-won = Gagné dans « { $scene } »
balance-finish-over = Terminé après « { $scene } »
balance-finish-lost = Terminé par une défaite dans « { $scene } »
balance-finish-gave-up = Tentatives épuisées dans « { $scene } »
balance-finish-unfinished = Inachevé dans « { $scene } »
balance-column-episodes = Épisodes
balance-scenes = Scènes
balance-scenes-note = La barre est la part de tous les épisodes qui arrivent à la scène.
balance-column-reached = Atteinte
balance-column-won-at-once = Gagnée du premier coup
balance-carried = Ce que le groupe apporte
balance-carried-note = Pour tout le groupe, en moyenne, à sa première arrivée dans la scène. L’entraînement est celui qu’il a gagné.
balance-column-wounds = Blessures
balance-column-items = Objets
balance-column-training = Entraînement
balance-column-spent = Dépense en { $track }
balance-choices-note = La barre est la part d’épisodes gagnés parmi ceux où cette option a été prise. Un bouton compte là où il était disponible.
balance-column-episode-won = Épisode gagné
balance-column-scene-won = Scène gagnée

balance-grid = Victoires dans chaque scène
balance-grid-note = ▲ et ▼ signalent un taux à plus de { $points } points de la médiane de sa difficulté, au-delà du bruit.
balance-grid-row = { $scene }, { $difficulty }
balance-outliers = Cas atypiques
balance-outlier-easy = Plus facile que le reste
balance-outlier-hard = Plus difficile que le reste

balance-skill = Le poids de l’habileté
balance-skill-note =
    { $count ->
        [one] L’écart indique l’avance des joueurs réfléchis en taux de victoire. S’il est faible, c’est que la chance décide, ou que la scène est trop facile ou trop difficile pour que l’habileté se voie. Groupe de { $heroes }, { $trials } essai par stratégie, avec la graine { $seed }.
       *[other] L’écart indique l’avance des joueurs réfléchis en taux de victoire. S’il est faible, c’est que la chance décide, ou que la scène est trop facile ou trop difficile pour que l’habileté se voie. Groupe de { $heroes }, { $trials } essais par stratégie, avec la graine { $seed }.
    }
balance-column-gap = Écart
balance-gap-noise = { $interval } : dans le bruit
balance-gap-real = { $interval } : au-delà du bruit

balance-sweep = Victoires dans « { $scene } » pour { $heroes } héros
balance-sweep-note = Pour chaque valeur de « { $number } », actuellement { $value }. Les victoires sont rapportées à tous les essais.
balance-sweep-out-of-range = Ce nombre va de { $least } à { $most }.
balance-sweep-backward = La plage ne doit pas finir avant de commencer.
balance-sweep-too-many = Un balayage a au plus { $most } valeurs. Prenez un pas plus grand, ou une plage plus courte.
balance-sweep-refused = Valeurs que le pack ne peut pas avoir
balance-column-value = Valeur
balance-column-reason = Raison

balance-no-levers = Autorisez au moins un type de changement.
balance-lever-health = Santé
balance-lever-counts = Nombre d’ennemis
balance-lever-rounds = Manches
balance-lever-cards = Cartes
balance-lever-cubes = Cubes de départ
balance-measuring = Simulation de la scène telle quelle…
balance-screening =
    { $changes ->
        [one] Essai de { $changes } changement isolé…
       *[other] Essai de { $changes } changements isolés…
    }
balance-screening-again =
    { $changes ->
        [one] Pas encore. Essai de { $changes } changement en plus du meilleur…
       *[other] Pas encore. Essai de { $changes } changements en plus du meilleur…
    }
balance-trying = Simulation prolongée des plus prometteurs, passe { $round } sur { $rounds } au plus…
balance-confirming = Confirmation sur de nouvelles graines…
balance-already = La scène atteint déjà la cible
balance-found =
    { $count ->
        [one] Une retouche qui atteint la cible
       *[other] Des retouches qui atteignent la cible
    }
balance-found-note = La plus petite vient en premier. Chacune a été confirmée sur des graines que la recherche n’avait pas vues.
balance-not-found = Aucune retouche essayée n’atteint la cible
balance-no-changes = La scène n’a rien parmi les types de changement autorisés.
balance-not-found-note =
    { $changes ->
        [one] { $changes } changement était possible, et il n’a pas fait mieux. Le balayage d’un autre nombre peut révéler ce qui décide de la scène.
       *[other] Aucun des { $changes } changements possibles n’a fait mieux. Le balayage d’un autre nombre peut révéler ce qui décide de la scène.
    }
balance-nearest-note =
    { $changes ->
        [one] { $changes } changement était possible : le voici. Une marge plus large ou d’autres types de changement pourraient suffire.
       *[other] Voici le plus proche, sur { $changes } changements possibles. Une marge plus large, ou plus de changements à la fois, pourraient suffire.
    }
balance-other-difficulties = Une retouche modifie aussi les difficultés que vous n’avez pas demandées, et celles-ci n’ont pas été mesurées.
balance-result = Taux de victoire : { $rates }.
balance-rate-for = { $rate } pour { $party }
balance-result-miss = Le taux le plus éloigné est à { $points } points de sa cible.
balance-rates-note = Stratégie : { $policy }. { $trials } essais pour chaque chiffre, sur des graines que la recherche n’a pas utilisées. Les victoires sont rapportées à tous les essais.
balance-target-within = { $rate } ± { $points }
balance-column-target = Cible
balance-column-now = Actuel
balance-column-offer = Retouche { $number }

balance-figure = l’ennemi { $enemy }
balance-figure-in = l’ennemi { $enemy } de la zone { $section }
balance-figure-listed = l’ennemi { $enemy } en position { $place } dans la liste de la scène
balance-figure-brought = l’ennemi { $enemy } amené par « { $cue } »
balance-figure-brought-to = l’ennemi { $enemy } amené en zone { $section } par « { $cue } »
balance-change-health = Passer la santé de l’ennemi { $enemy } de { $from } à { $to }
balance-change-health-base = Passer la part fixe de la santé de l’ennemi { $enemy } de { $from } à { $to }
balance-change-heirs = { $change }, ainsi que pour { $heirs } par héritage
balance-change-rounds = Passer la limite de manches de { $from } à { $to }
balance-change-last = Passer le nombre de manches à tenir de { $from } à { $to }
balance-change-cards = Modifier { $attack } de { $by } sur chaque carte { $role }
balance-change-cube = Faire commencer { $figure } avec { $new } en case { $slot }, en remplaçant { $old }
balance-change-no-cube = Faire commencer { $figure } sans son cube { $old } en case { $slot }
balance-change-new-cube = Faire commencer { $figure } avec { $new } dans sa case vide { $slot }
balance-change-remove = Retirer { $figure }
balance-change-left-out = Omettre { $figure } en difficulté { $difficulty }
balance-change-also-for = Utiliser aussi { $figure } pour les groupes de { $sizes }
balance-change-not-for = Omettre { $figure } pour les groupes de { $sizes }
balance-change-add = Ajouter 1 { $enemy }
balance-change-add-in = Ajouter 1 { $enemy } en zone { $section }
balance-change-from-heroes = { $change }, pour les groupes de { $heroes } ou plus
balance-change-up-to-heroes =
    { $heroes ->
        [1] { $change }, pour un héros seul
       *[other] { $change }, pour les groupes de { $heroes } au plus
    }
balance-change-at-difficulty = { $change }, en difficulté { $difficulty }
balance-change-shared = { $change }, ce qui modifie aussi d’autres scènes

balance-counting = Décompte des manipulations de chaque scène…
balance-pricing = Simulation sans chaque règle…
balance-work = Les manipulations d’une manche sur table
balance-work-note = Cartes piochées, cubes déplacés et cartes consultées dans une manche moyenne, pour un groupe de { $heroes }.
balance-work-by-enemy = Une manche de « { $scene } », par ennemi
balance-work-by-rule = Une manche de « { $scene } », par règle
balance-column-enemy = Ennemi
balance-column-rule = Règle
balance-column-all = Total
balance-column-draws = Pioches
balance-column-cube-moves = Cubes déplacés
balance-column-look-ups = Consultations
balance-rule-cue = Déclencheur : { $name }
balance-rule-ability = Capacité : { $name }
balance-rule-table = Table : { $name }
balance-rule-passage = Passage : { $name }
balance-rule-other = Épreuves et le reste
balance-components = Matériel pour « { $scene } »
balance-components-note = Le maximum présent à la fois sur la table, toutes parties confondues.
balance-column-needed = Nécessaire
balance-need-enemy = Pions et cartes { $name }
balance-need-cube = Cubes { $name }
balance-need-deck = Cartes du paquet { $name }
balance-need-token = Jetons { $name }
balance-need-barrier = Barrières
balance-suggestions = Ce dont « { $scene } » pourrait se passer
balance-suggestions-note = D’abord ce dont l’effet sur le taux de victoire reste dans le bruit. Un intervalle large demande plus d’essais. Chaque retrait a été simulé seul, dans cette scène uniquement, et peut en modifier d’autres. Aucun chiffre ne mesure le plaisir qu’apporte une règle.
balance-cut-cube = Sans les cubes { $cube }
balance-cut-decks = Un seul paquet pour tous les rôles : le paquet { $role }
balance-cut-some-decks = Le paquet { $role } pour chaque rôle auquel ses valeurs suffisent
balance-cut-action = Sans l’action { $action } ({ $owner })
balance-cut-cue = Sans le déclencheur « { $cue } »
balance-saves =
    { $kind ->
        [draws] { $share } de pioches en moins
        [moves] { $share } de cubes déplacés en moins
       *[looks] { $share } de consultations en moins
    }
balance-costs =
    { $kind ->
        [draws] { $share } de pioches en plus
        [moves] { $share } de cubes déplacés en plus
       *[looks] { $share } de consultations en plus
    }
balance-saves-cards =
    { $cards ->
        [one] { $cards } carte de moins à imprimer
       *[other] { $cards } cartes de moins à imprimer
    }
balance-same-work = Autant de manipulations
balance-price-noise = { $work }. Le taux de victoire reste dans le bruit (de { $low } à { $high } points).
balance-price = { $work }. Le taux de victoire varie de { $change } points (de { $low } à { $high }).
