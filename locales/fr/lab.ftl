lab-title = Labo
lab-tabs = Le Labo
lab-simulate = Simuler
lab-balance = Équilibrer
lab-playtests = Playtests
lab-exact-odds = Probas
lab-export = Exporter en CSV
lab-simulator-failed = Le simulateur n’a pas pu être téléchargé, ou s’est arrêté. Vérifiez votre connexion et réessayez, ou rechargez. ({ $cause })
lab-party-size = { $heroes } héros

lab-needs-scene-and-hero = Pour simuler, le pack doit avoir une scène et un héros.
lab-invitation-title = Testez avant de sortir la boîte
lab-invitation = Le Labo joue une scène des milliers de fois, avec les mêmes règles qu’à la table. Il montre à quelle fréquence les héros gagnent, pourquoi ils perdent, et ce qui ne sort jamais.
lab-set-up = Quoi simuler
lab-scene = Scène
lab-policy = Stratégie
lab-difficulty = Difficulté
lab-choices = Toujours choisir
lab-choices-none = Rien : au hasard
lab-choices-more = Ajouter une option…
lab-choice-remove = Ne plus choisir « { $option } »
lab-trials = Essais
lab-seed = Graine
lab-party-sizes = Tailles de groupe
lab-against = Comparer avec
lab-against-nothing = Rien
lab-against-previous = La version simulée précédente
lab-against-bundled = { $name } (fourni)
lab-run = Démarrer
lab-bad-trials = Le nombre d’essais doit être un entier de 1 à { $most }.
lab-bad-seed = La graine doit être un nombre entier de 0 à { $most }.
lab-no-party-size = Choisissez au moins une taille de groupe.
lab-other-is-gone = L’autre pack n’est plus sur cet appareil.
lab-other-has-errors = L’autre pack contient des erreurs : { $problem }

lab-playing = Simulation…
lab-games-played = Parties jouées
lab-so-far = { $played } sur { $games }
lab-cancelled =
    { $count ->
        [one] Annulé à { $played } sur { $games } partie.
       *[other] Annulé à { $played } sur { $games } parties.
    }
lab-played =
    { $count ->
        [one] { $games } partie jouée.
       *[other] { $games } parties jouées.
    }
lab-played-each =
    { $count ->
        [one] { $games } partie jouée par taille de groupe.
       *[other] { $games } parties jouées par taille de groupe.
    }
lab-stale = Le brouillon a changé depuis cette simulation.

lab-win-interval = Intervalle à 95 % : { $interval }
lab-win-rounds = { $rounds } manches
lab-win-trials =
    { $count ->
        [one] { $trials } essai
       *[other] { $trials } essais
    }
lab-win-unfinished =
    { $count ->
        [one] { $games } inachevé
       *[other] { $games } inachevés
    }
lab-pick-size = Choisissez une taille de groupe pour voir le détail.
lab-details = Avec { $heroes } héros

lab-changes-from = Le brouillon face à « { $name } »
lab-changes-from-previous = Le brouillon face à sa version précédente
lab-harder = ← Plus dur
lab-easier = Plus facile →
lab-change-rates = { $before } → { $after }
lab-change = { $change }, intervalle à 95 % : { $interval }

lab-watch = Regarder un essai
lab-watch-note = Stratégie : { $policy }. Il s’ouvre sur la table, à suivre étape par étape.
lab-quickest-loss = La défaite la plus rapide
lab-typical-win = Une victoire typique
lab-trial-lost = Essai { $trial }, perdu en manche { $round }
lab-trial-won = Essai { $trial }, gagné en manche { $round }
lab-none-lost = Aucun essai n’a été perdu.
lab-none-won = Aucun essai n’a été gagné.
lab-any-trial = Un essai au choix, de 0 à { $last }
lab-open-trial = Ouvrir
lab-bad-trial = L’essai doit être un nombre entier de 0 à { $last }.
lab-trial-name = Essai { $trial } : { $heroes } héros, stratégie { $policy }

lab-heat = Fréquentation
lab-heat-side = Camp affiché
lab-heat-heroes = Héros
lab-heat-enemies = Ennemis
lab-heat-map = Le plan
lab-heat-percent = { $percent } %
lab-heat-heroes-note = Stratégie : { $policy }. La part du temps des héros dans chaque zone. Plus c’est intense, plus c’est long.
lab-heat-enemies-note = Stratégie : { $policy }. La part du temps des ennemis dans chaque zone. Plus c’est intense, plus c’est long.
lab-heat-heroes-map = Fréquentation des zones par les héros. Les chiffres sont dans « Où se tenaient les figurines ».
lab-heat-enemies-map = Fréquentation des zones par les ennemis. Les chiffres sont dans « Où se tenaient les figurines ».

lab-topic = Sujet
lab-attacks = Attaques
lab-tables = Tables
lab-encounters = Épreuves
lab-first-phase = 1re phase
lab-needs-attack = Pour ces probabilités, le pack doit avoir un rôle doté d’une attaque.
lab-needs-table = Pour ces probabilités, le pack doit avoir une table.
lab-needs-encounter = Pour ces probabilités, le pack doit avoir une épreuve et un héros.
lab-needs-scene = Pour ces probabilités, le pack doit avoir une scène et un héros.
lab-plot = Les chances de toucher, selon la défense de la cible
lab-plot-axis = Défense
lab-curve = { $attack }, contre { $defence }
lab-each-defence = Chaque défense, en fractions
lab-party = Groupe
lab-party-limits =
    { $most ->
        [one] Un groupe compte { $most } héros.
       *[other] Un groupe compte de 1 à { $most } héros.
    }
lab-pending = Calcul en cours
lab-pending-note = Parcours de tous les cas, ou tirages s’il y en a trop.
lab-answers-found = Réponses trouvées
lab-answers-so-far = { $found } sur { $all }
lab-try-again = Réessayer
lab-odds-file = { $pack } probabilités { $topic }

lab-tools = Outil
lab-tool-scene = Scène
lab-tool-episode = Épisode
lab-tool-grid = Grille
lab-tool-skill = Habileté
lab-tool-target = Cible
lab-tool-sweep = Balayage
lab-tool-streamline = Alléger
lab-episode-title = Jouez toute l’histoire
lab-episode-invitation = Le Labo joue un épisode depuis sa première scène, en reportant blessures, butin, entraînement et compteurs. Il montre à quelle fréquence chaque scène et chaque fin sont atteintes, et où mène chaque choix.
lab-grid-title = Toutes les scènes d’un coup d’œil
lab-grid-invitation = Une seule grille donne le taux de victoire de chaque scène, par taille de groupe et par difficulté. Les taux qui détonnent sont signalés.
lab-skill-title = Gagne-t-on à réfléchir ?
lab-skill-invitation = Des joueurs réfléchis, qui anticipent, jouent les mêmes parties que des joueurs ordinaires. L’écart entre eux montre le poids de l’habileté. Réfléchir prend du temps : c’est l’outil le plus lent.
lab-target-title = Fixez le taux de victoire voulu
lab-target-invitation = Le Labo cherche les plus petites retouches qui y parviennent, et confirme chacune sur de nouvelles parties. Un appui suffit pour en appliquer une, et vous pouvez l’annuler.
lab-sweep-title = Voyez l’effet d’un seul nombre
lab-sweep-invitation = Choisissez n’importe quel nombre du pack : le Labo trace le taux de victoire sur une plage de ses valeurs.
lab-streamline-title = Qu’est-ce que cela donne sur table ?
lab-streamline-invitation = Le Labo compte les cartes piochées, les cubes déplacés et les cartes consultées dans une manche. Puis il joue sans chaque cube, paquet, action et déclencheur, et montre ce qu’on y gagne et ce qu’on y perd.
lab-more = Plus de réglages
lab-done = Terminé.

lab-out-of-range = « { $name } » demande un nombre entier de { $least } à { $most }.
lab-one-party-size = Taille du groupe
lab-episode = Épisode
lab-needs-episode = Le pack n’a pas encore d’épisode. Ajoutez-en un dans l’éditeur.
lab-tries = Tentatives par scène
lab-every-scene = Toutes les scènes
lab-grid-heroes = Héros
lab-grid-outlier = { $rate } : { $verdict }

lab-sweep-thing = Élément du pack
lab-sweep-number = Nombre
lab-number-option = { $number } ({ $value })
lab-no-number = Le pack n’a aucun nombre à balayer.
lab-sweep-from = De
lab-sweep-to = À
lab-sweep-plot = Le taux de victoire pour chaque valeur. Les tableaux ci-dessous donnent les mêmes chiffres.
lab-sweep-plot-note = Le taux de victoire pour chaque valeur, dans une bande qui est son intervalle à 95 %. Le trait vertical est la valeur actuelle du pack.
lab-sweep-axis = Valeur

lab-target = Taux de victoire, en %
lab-target-at = { $difficulty }, en %
lab-every-difficulty = Toutes les difficultés
lab-may-change = Ce qui peut changer
lab-within = Marge, en points
lab-most-edits = Changements max.
lab-search = Chercher
lab-offer = Retouche { $number }
lab-apply = Appliquer
lab-undo = Annuler
lab-applied = Appliquée au brouillon.
lab-offer-stale = Le brouillon a changé depuis cette mesure. Annulez ce changement, ou relancez la recherche.
lab-edit-name = La retouche du Labo
