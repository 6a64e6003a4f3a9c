log-stat-health = Santé
log-stat-full-health = Santé max.
log-stat-target-rate = Taux de ciblage
log-stat-tiredness = Fatigue
log-stat-experience = Expérience
log-stat-attack-bonus = Bonus d’attaque
log-stat-range-bonus = Bonus de portée
log-stat-move-bonus = Bonus de déplacement
log-slot-empty = vide

log-scene-begins = La scène « { $scene } » commence.
log-free-game-begins = Une partie libre commence.
log-restarted = La scène recommence, telle qu’avant son premier lancer.
log-play-on = La table continue à jouer.
log-tracks-enemies = L’appli ne suit plus que les ennemis.
log-tracks-heroes = L’appli suit désormais les ennemis et les héros.
log-without-board = La partie se joue désormais sans plateau, et l’appli fait respecter les règles.
log-with-board = La partie se joue désormais avec un plateau.
log-corrected = La table a corrigé l’appli par dérogation.
log-overruled = Dérogation : { $rule }
log-tracks-map = L’appli déplace désormais les pions sur le plan.
log-cue = Déclencheur : { $cue }.
log-cue-for = Déclencheur pour { $name } : { $cue }.

log-arrives = { $enemy } arrive, avec le pion { $marker }.
log-arrives-in = { $enemy } arrive en zone { $section }, avec le pion { $marker }.
log-joins = { $name } rejoint le groupe.
log-defeated = { $enemy } est hors de combat.
log-fallen = { $name } a succombé.
log-removed = { $name } quitte le jeu.
log-withdrawn = { $name } reste de côté pour un groupe de cette taille.
log-returns = { $name } revient en jeu.
log-enemy-returns = { $enemy } revient en jeu, avec le pion { $marker }.
log-renamed = { $from } s’appelle désormais { $to }.
log-stat-rises = { $name } : { $stat } passe de { $from } à { $to }.
log-stat-falls = { $name } : { $stat } passe de { $from } à { $to }.
log-stat-down = { $name } : { $stat } passe de { $from } à { $to }. À terre.
log-training-rises = { $name } : l’entraînement en { $stat } passe de { $from } à { $to }.
log-training-falls = { $name } : l’entraînement en { $stat } passe de { $from } à { $to }.
log-enemy-hit = { $enemy } subit une touche.
log-spawn-board-full = Pas de renfort ({ $enemy }) : le tableau est plein.
log-spawn-section-full = Pas de renfort ({ $enemy }) : la zone { $section } est pleine.
log-condition = { $name } reçoit l’état { $condition }.
log-condition-for =
    { $count ->
        [one] { $name } reçoit l’état { $condition } pour { $count } manche.
       *[other] { $name } reçoit l’état { $condition } pour { $count } manches.
    }
log-condition-wanes =
    { $count ->
        [one] { $name } garde l’état { $condition } encore { $count } manche.
       *[other] { $name } garde l’état { $condition } encore { $count } manches.
    }
log-condition-lifted = { $name } perd l’état { $condition }.
log-reordered = { $enemy } passe en position { $place } sur le tableau.
log-will-skip = { $enemy } passera sa prochaine action.
log-will-act = { $enemy } ne passera finalement pas son tour.

log-move =
    { $how ->
        [stays] { $name } reste en { $route }.
        [placed] { $name } se retrouve en zone { $route }.
        [pushed] { $name } recule sous le choc : { $route }.
        [pulled] { $name } se fait attirer : { $route }.
       *[moves] { $name } se déplace : { $route }.
    }
log-move-toward =
    { $mark ->
        [hero] héros le plus proche : { $name }
        [npc] PNJ le plus proche : { $name }
        [enemy] ennemi le plus proche : { $name }
        [section] vers la zone { $name }
       *[figure] vers { $name }
    }
log-move-away =
    { $mark ->
        [hero] fuit le héros le plus proche : { $name }
        [npc] fuit le PNJ le plus proche : { $name }
        [enemy] fuit l’ennemi le plus proche : { $name }
        [section] fuit la zone { $name }
       *[figure] fuit { $name }
    }
log-move-reasons = { $aim } ; { $obstacle }
log-obstacle-full = la zone { $section } est pleine
log-obstacle-blocked = la liaison { $from }–{ $to } est bloquée
log-obstacle-dead-end = aucune liaison ne mène plus loin
log-obstacle-held = ne peut pas bouger
log-link-blocked = La liaison { $from }–{ $to } est bloquée jusqu’à ce qu’on l’ouvre.
log-link-blocked-for =
    { $count ->
        [one] La liaison { $from }–{ $to } est bloquée pour { $count } manche.
       *[other] La liaison { $from }–{ $to } est bloquée pour { $count } manches.
    }
log-link-opens = La liaison { $from }–{ $to } s’ouvre.

log-cube-added = { $enemy } gagne un cube { $cube } en case { $slot }.
log-cube-pushes = { $enemy } gagne un cube { $cube } en case { $slot }, qui chasse un cube { $old }.
log-cube-no-room = { $enemy } n’a pas de place pour un cube { $cube }.
log-cube-removed = { $enemy } perd un cube { $cube } en case { $slot }.
log-slot-set = { $enemy } : la case { $slot } passe à { $cube }.
log-slot-emptied = { $enemy } : la case { $slot } est vidée.

log-die = Le dé fait { $face }.
log-own-die = Votre dé fait { $face }.
log-action = { $enemy } a un cube { $cube } : { $action }.
log-action-empty = { $enemy } a une case vide : { $action }.
log-action-out-of-range = { $enemy } a un cube { $cube } : { $action }, mais personne n’est à portée : { $default }.
log-action-empty-out-of-range = { $enemy } a une case vide : { $action }, mais personne n’est à portée : { $default }.
log-skipped = { $enemy } passe son tour.
log-loses-action = { $enemy } a l’état { $condition } et perd son action.
log-give-item-by-hand = Donnez { $item } au héros de votre choix.

log-attack-number = { $attack } { $number }
log-attack-number-modified = { $attack } { $number } ({ $card } { $modifier })
log-defence-number = { $defence } { $number } ({ $target })
log-attack =
    { $result ->
        [hit] { $attack } contre { $defence } { $number } ({ $target }) : touché.
       *[miss] { $attack } contre { $defence } { $number } ({ $target }) : raté.
    }
log-attack-drawn = { $attack } contre { $defence }.
log-attack-answered =
    { $result ->
        [hit] { $enemy } touche avec { $attack }.
        [miss] { $enemy } rate avec { $attack }.
       *[none] { $enemy } n’a pas de cible pour { $attack }.
    }
log-attack-no-card = { $attack } : aucune carte à piocher.
log-attack-no-target = { $attack } : pas de cible, donc aucune carte n’est piochée.
log-waits-for-target = { $attack } ({ $enemy }) attend une cible. Suggestion : { $suggested }.
log-waits-for-card = { $attack } ({ $enemy }) attend la carte que vous avez piochée.
log-waits-for-verdict = { $attack } ({ $enemy }) attend votre verdict : touché, raté ou sans cible.

log-card-drawn = Pioche : carte { $deck } { $card }.
log-own-card-drawn = Vous piochez la carte { $deck } { $card }.
log-card-returned = La carte { $deck } { $card } retourne sur le paquet.
log-card-to-top = La carte { $deck } { $card } est placée sur le paquet.
log-card-to-deck = La carte { $deck } { $card } est remélangée dans le paquet.
log-card-to-bottom = La carte { $deck } { $card } est placée sous le paquet.
log-card-discarded = La carte { $deck } { $card } est défaussée.
log-card-removed = La carte { $deck } { $card } est retirée du jeu.
log-card-peeked = Un coup d’œil au paquet { $deck } révèle { $card }.
log-deck-ran-out = Le paquet { $deck } est épuisé, et remélangé.
log-deck-marked-card = Le paquet { $deck } est remélangé, comme le demandait une carte.
log-deck-reshuffled = Le paquet { $deck } est remélangé avec sa défausse.
log-deck-shuffled = Le paquet { $deck } est mélangé sans sa défausse.

log-do-return-card = Remettez cette carte sur le paquet { $deck }.
log-do-shuffle = Mélangez le paquet { $deck }, avec sa défausse.
log-do-shuffle-rest = Mélangez le paquet { $deck }, sans sa défausse.
log-do-shuffle-all = Mélangez tous les paquets.

log-table =
    { $count ->
        [one] { $table } : { $row } ({ $count } chance sur { $total }).
       *[other] { $table } : { $row } ({ $count } chances sur { $total }).
    }
log-table-nothing = { $table } : rien.
log-chooses = { $name } choisit { $option }.
log-chooses-nothing = { $name } ne choisit rien.
log-chance-chooses = Le hasard choisit { $option }.
log-chance-chooses-nothing = Le hasard ne choisit rien.

log-uses = { $user } utilise { $ability } (niveau { $level }).
log-uses-on = { $user } utilise { $ability } (niveau { $level }) sur { $targets }.
log-save =
    { $result ->
        [hit] { $target } obtient { $roll } + { $defence } { $number } contre { $strength } : ne résiste pas.
       *[miss] { $target } obtient { $roll } + { $defence } { $number } contre { $strength } : résiste.
    }
log-test-plus =
    { $result ->
        [hit] Dé { $roll } + { $strength } contre { $defence } { $number } ({ $target }) : touché.
       *[miss] Dé { $roll } + { $strength } contre { $defence } { $number } ({ $target }) : raté.
    }
log-test-minus =
    { $result ->
        [hit] Dé { $roll } − { $strength } contre { $defence } { $number } ({ $target }) : touché.
       *[miss] Dé { $roll } − { $strength } contre { $defence } { $number } ({ $target }) : raté.
    }
log-learns = { $hero } apprend { $ability }.
log-forgets = { $hero } oublie { $ability }.
log-rests = { $hero } se repose.
log-item-used = { $hero } utilise { $item }.
log-item-does-nothing = { $hero } utilise { $item }. Rien ne se passe.
log-item-gained = { $hero } obtient { $item }.
log-item-no-room = { $hero } n’a pas de place pour { $item }.
log-item-given = { $hero } donne { $item } à { $to }.
log-item-dropped = { $hero } abandonne { $item }.
log-charges =
    { $count ->
        [one] { $item } : { $count } charge restante.
       *[other] { $item } : { $count } charges restantes.
    }
log-charges-unlimited = { $item } : usage illimité.

log-encounter = Épreuve : { $encounter }.
log-encounter-for =
    { $count ->
        [one] Épreuve : { $encounter } pour { $count } manche.
       *[other] Épreuve : { $encounter } pour { $count } manches.
    }
log-encounter-over = L’épreuve { $encounter } est terminée.
log-barrier-over = L’épreuve { $encounter } est terminée. Retirez sa barrière.
log-attempt =
    { $count ->
        [one] { $heroes } tente l’épreuve { $encounter } ({ $grade }).
       *[other] { $heroes } tentent l’épreuve { $encounter } ({ $grade }).
    }
log-check =
    { $result ->
        [passed] { $hero } obtient { $roll } contre { $capability } : réussi.
       *[failed] { $hero } obtient { $roll } contre { $capability } : raté.
    }
log-mastered =
    { $count ->
        [one] L’épreuve { $encounter } est surmontée, avec { $count } test réussi pour { $needed } requis.
       *[other] L’épreuve { $encounter } est surmontée, avec { $count } tests réussis pour { $needed } requis.
    }
log-not-mastered =
    { $count ->
        [one] L’épreuve { $encounter } n’est pas surmontée, avec { $count } test réussi pour { $needed } requis.
       *[other] L’épreuve { $encounter } n’est pas surmontée, avec { $count } tests réussis pour { $needed } requis.
    }

log-note-amount = { $by } { $what }
log-note-change = { $names } : { $change }.
log-note-feeling =
    { $count ->
        [one] { $names } est { $adjective } ({ $change }).
       *[other] { $names } : chacun est { $adjective } ({ $change }).
    }
log-note-own-feeling = Désormais { $adjective } ({ $change }).
log-is-feeling = { $enemy } est { $adjective }
log-has-feeling = { $enemy } ressent : { $feeling }
log-has-cube = { $enemy } a un cube { $cube }
log-note-own-change = { $change }.
log-note-move =
    { $how ->
        [stays] Reste en { $route }.
        [placed] Se retrouve en zone { $route }.
        [pushed] Recule sous le choc : { $route }.
        [pulled] Se fait attirer : { $route }.
       *[moves] Se déplace : { $route }.
    }
log-note-down = { $name } est à terre.
log-note-counter = { $counter } passe de { $from } à { $to }.
log-note-board-full = Plus aucun ennemi n’arrive, car le tableau n’en contient que { $count }.
log-note-range = Sa portée n’est que de { $range }.
log-note-no-card = Aucune carte à piocher.
log-note-no-target = Pas de cible.
log-note-out-of-range = { $action } : hors de portée.
log-note-condition = A l’état { $condition }.
log-note-skipped = Tour passé.
log-note-nothing = Rien ne change.
log-note-move-bonus = Déplacement { $by }.
log-note-check = Puis { $changes }.
log-note-check-gains = gagne { $count } { $stat }
log-note-check-loses = perd { $count } { $stat }

log-summary-rounds = Manches
log-summary-defeated = Ennemis vaincus
log-summary-hits = Touches subies
log-summary-misses = Attaques ratées

log-step-set-up = Mise en place
log-step-roll = Lancer de la manche { $round }
log-step-resolve = Résoudre la manche { $round }
log-step-attack = Attaque ({ $enemy })
log-step-card = Carte pour { $enemy }
log-step-answer = Réponse pour { $enemy }
log-step-hit = Touche sur { $enemy }
log-step-blocked-move = Déplacement bloqué ({ $enemy })
log-step-move = Déplacer { $names } en { $section }
log-step-block = Bloquer la liaison { $from }–{ $to }
log-step-open = Ouvrir la liaison { $from }–{ $to }
log-step-condition = État { $condition } ({ $name })
log-step-end-scene = Terminer la scène
log-step-play-on = Continuer à jouer
log-step-next-scene = Scène suivante
log-step-restart = Recommencer la scène
log-step-add = Ajouter { $name }
log-step-bring-back = Ramener { $name }
log-step-remove = Retirer { $name }
log-step-rename = Renommer { $name }
log-step-set-stat = { $stat } à { $to } ({ $name })
log-step-reorder = Changer l’ordre ({ $enemy })
log-step-skip = Faire passer { $enemy }
log-step-stop-skipping = Ne plus faire passer { $enemy }
log-step-set-slot = Case { $slot } ({ $enemy })
log-step-without-board = Jouer sans plateau
log-step-with-board = Jouer avec plateau
log-step-track = Changer ce qui est suivi
log-step-peek = Regarder le paquet { $deck }
log-step-move-card = Déplacer une carte { $deck }
log-step-shuffle = Mélanger le paquet { $deck }
log-step-use = { $source } ({ $hero })
log-step-attempt = Tenter { $encounter }
log-step-rest = Repos pour { $heroes }
log-step-train = Entraînement en { $ability } ({ $hero })
log-step-drop = Abandonner { $item }
log-step-give = Donner { $item }
log-step-trade = Échanger { $item }
log-step-set-charges = Charges ({ $item })
log-step-start = Commencer { $encounter }
log-step-dismiss = Écarter { $encounter }

log-difficulty = La difficulté est { $difficulty }.
log-counter = { $counter } passe de { $from } à { $to } : { $why }.
log-counter-by = { $counter } passe de { $from } à { $to } : { $name }, { $why }.
log-counter-set = La table fait passer { $counter } de { $from } à { $to }.
log-passage = Histoire : { $passage }.
log-option = Vous choisissez : { $option }.
log-answer =
    { $answer ->
        [yes] { $question } Oui.
       *[no] { $question } Non.
    }
log-table-drawn = La table { $table } donne : { $row }.
log-table-shuffled = La table { $table } est épuisée, et ses cartes sont remélangées.
log-waits-for-choice = Le passage « { $passage } » attend votre choix.
log-step-choose = Choisir « { $option } »
log-step-continue = Continuer après « { $passage } »
log-step-reply =
    { $answer ->
        [yes] Répondre oui
       *[no] Répondre non
    }
log-step-counter = Mettre { $counter } à { $to }
log-step-difficulty = Jouer en difficulté { $difficulty }
