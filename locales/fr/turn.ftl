turn-left =
    { $moves ->
        [one] { $moves } déplacement
       *[other] { $moves } déplacements
    } et { $actions ->
        [one] { $actions } action
       *[other] { $actions } actions
    }
turn-hero-has = { $hero } : il reste { $left }.
turn-all-done = Tout le monde a joué. Lancez le dé pour les ennemis.
turn-actions = Capacités et actions
turn-cost = { $amount } { $track }
turn-free = Gratuit
turn-encounter = Épreuve
turn-scene-button = Dans cette scène
turn-tap-again = Confirmer
turn-tap-again-to-use = Appuyez de nouveau pour l’utiliser.
turn-tap-an-enemy = Choisissez un ennemi.
turn-tap-a-figure = Choisissez la cible.
turn-nobody-in-reach = Personne n’est à portée.

turn-marker-letter = pion { $letter }
turn-marker-done = tour terminé
turn-marker-target = à portée pour { $ability }
turn-marker-target-chance = { $chance } avec { $ability }
turn-danger = risque de subir une touche : { $chance }

turn-overrule = Passer outre
turn-do-it-anyway = Le faire quand même
turn-overrule-lead = La table a le dernier mot. Appuyez sur une figurine pour la déplacer ou changer ses valeurs. Le journal note chaque dérogation.

turn-futures = Ce que donnerait chaque face du dé
turn-if-die-shows = Si le dé fait
turn-die-shows = Le dé fait
turn-future = Si le dé fait { $face }
turn-future-sampled = Si le dé fait { $face }, par estimation
turn-attacks =
    { $count ->
        [one] { $count } attaque
       *[other] { $count } attaques
    }
turn-attacks-between = { $fewest }–{ $most } attaques
turn-attacks-about = ≈{ $attacks }
turn-attacks-likely-none = a priori 0
turn-name-and-chance = { $name } { $chance }
turn-future-dangers = Sur un { $face }, risque de subir une touche : { $dangers }.
turn-future-safe = Sur un { $face }, personne ne peut être touché.
turn-future-likely-safe = Sur un { $face }, personne n’a été touché dans aucun tirage.
turn-future-unmeasured = Sur un { $face }, ils agissent comme indiqué. Sans le plan, il n’y a que vous pour savoir qui est à portée.
turn-section = zone { $section }
turn-intent-others = Ou { $actions }.
turn-intent-moves = Va en { $sections }.
turn-intent-attacks = Attaque { $targets }.

turn-next = Suivant
turn-skip = Passer
turn-pause = Pause
turn-replay = Revoir
turn-die-lands = Le dé fait { $face }
turn-die-picks = La case { $slot } décide de l’action de chaque ennemi.
turn-place = · { $number } sur { $count }

turn-hint-move = Déplacez-vous.
turn-hint-move-text = Un déplacement et une action par héros, ordre libre. Choisissez une zone éclairée.
turn-hint-act = Agissez.
turn-hint-act-text = Appuyez sur un ennemi cerclé d’or pour l’attaquer, ou changez de capacité en bas.
turn-hint-cubes = Lisez les cubes.
turn-hint-cubes-text = Le dé désigne un cube par ennemi. Appuyez sur une face, en haut, pour voir.
turn-hint-cubes-no-odds = Le dé désigne un cube par ennemi. Sa carte donne l’effet de chaque cube.
turn-hint-roll = Lancez.
turn-hint-roll-text = Quand vos héros ont joué, appuyez sur Lancer : les ennemis agissent.
turn-no-more-hints = Arrêter les conseils

turn-nobody-has-acted = C’est au tour des héros
turn-roll-anyway = Lancer quand même
turn-roll-anyway-why = Aucun héros n’a bougé ni agi dans cette manche. Si vous lancez maintenant, ils perdent leur tour.
turn-take-turns = Retour aux héros

turn-key = Légende
turn-key-title = La légende du plan
turn-key-heroes = Un pion rond est un héros. Son nombre rose est son risque d’être touché dans cette manche, et ≈ signale une estimation par tirages.
turn-key-enemies = Un pion carré est un ennemi, avec sa lettre, sa santé et ses cubes. Le dé désigne un cube, et le cube désigne l’action. Dans Tableau, la ligne d’un ennemi ouvre sa carte, qui donne l’effet de chaque cube.
turn-key-targets = Un cadre doré marque une cible de la capacité choisie, et son nombre doré donne les chances de réussite.
turn-key-sections = Une zone éclairée est accessible au héros. Ses points sont les places libres. Un drapeau marque l’objectif, et les zones qui ont une même pastille à lettre se voient.
turn-key-arrows = Une flèche pointillée est un déplacement, une rouge une attaque. Un panneau stop est une liaison bloquée, avec ses manches restantes.
