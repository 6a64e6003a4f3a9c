sheet-name = Nom
sheet-hero = Héros
sheet-level = niveau { $level }
sheet-run-in = { $heading }.
sheet-species-role = { $species } · { $role }

sheet-games = Parties
sheet-studio = Studio
sheet-back-to-studio = Retour au Studio

sheet-settings = Réglages
sheet-one-tap = Un appui par phase
sheet-one-tap-detail = Le bouton Lancer résout aussi toutes les attaques, sur les cibles suggérées.
sheet-hide-odds = Masquer les probabilités
sheet-hide-odds-detail = Aucun pourcentage sur le tableau, les cibles ou les paquets.
sheet-real-die = Vrai dé
sheet-real-die-detail = Lancez votre propre dé et indiquez sa face.
sheet-real-cards = Vraies cartes
sheet-real-cards-detail = Piochez dans vos propres paquets et indiquez la carte.
sheet-track-heroes = Suivre les héros
sheet-track-heroes-detail = Pour cette partie. Sinon, l’appli pioche chaque carte et c’est vous qui comparez.
sheet-with-board = Avec plateau
sheet-without-board = Jouer sans plateau
sheet-without-board-detail = Le plan le remplace, et l’appli fait respecter les règles : déplacements, actions, portée et tours.
sheet-print-pieces = Imprimer le matériel
sheet-sounds = Sons
sheet-sounds-detail = Brefs, pour le dé, un déplacement, une touche et un raté.
sheet-vibration = Vibration
sheet-vibration-detail = Pour le dé, une touche et la fin.
sheet-hide-hints = Masquer les conseils
sheet-hide-hints-detail = Sans plateau, la première manche d’une histoire est expliquée.
sheet-use-map = Utiliser le plan
sheet-use-map-detail = Vous saisissez les déplacements des héros ; l’appli déplace les ennemis et annonce la fin.
sheet-theme = Thème
sheet-theme-automatic = Auto
sheet-theme-dark = Sombre
sheet-theme-light = Clair

sheet-how-it-works = Comment jouer
sheet-lesson-example = Le dé fait { $face }. Cette case contient un cube { $cube }, donc { $enemy } utilise { $action }.
sheet-lesson-cubes = Les cubes sont des humeurs.
sheet-lesson-cubes-text = Chaque ennemi a une rangée de cases. Plus il a de cubes d’une couleur, plus il adopte ce comportement.
sheet-lesson-die = Un dé pour tous.
sheet-lesson-die-text = Après les tours des héros, appuyez sur Lancer. Le dé désigne une case, et le cube qui s’y trouve désigne l’action de chaque ennemi.
sheet-lesson-attacks = Une attaque, une carte.
sheet-lesson-attacks-text = Les ennemis d’un même rôle partagent un paquet. La carte touche si sa valeur atteint la défense de la cible. Choisissez chaque cible, ou appuyez sur Tout résoudre pour prendre les cibles suggérées, marquées d’une étoile. Sans le plan, c’est la table qui vérifie la portée : appuyez sur Personne si toutes les cibles sont trop loin.
sheet-lesson-cues = Dites ce qui s’est passé.
sheet-lesson-cues-text = Appuyez sur « Un héros agit » pour une capacité ou un objet, ou sur un autre bouton sous le tableau, et les cubes suivent. Le nom de la scène ouvre son histoire et sa mise en place.
sheet-lesson-no-board = Pas de plateau ?
sheet-lesson-no-board-text = Le plan vous en tient lieu. Appuyez sur une zone éclairée pour vous déplacer, sur un ennemi pour l’attaquer, sur une face du dé pour voir ce qu’elle donnerait.
sheet-lesson-table = La table décide.
sheet-lesson-table-text = Appuyez sur un cube, un ennemi, un héros ou une carte pour les modifier. Chaque étape est sauvegardée et peut être annulée.

sheet-keys = Raccourcis
sheet-keycap-arrows = Flèches
sheet-keycap-tab = Tab
sheet-keycap-escape = Échap
sheet-key-roll = Lancer
sheet-key-resolve-all = Tout résoudre
sheet-key-pick = Choisir une cible, ou la face de votre dé
sheet-key-none = Personne ; attaquer la sélection ; piocher pour moi
sheet-key-verdict = Touché, raté, sans cible
sheet-key-reply = Oui, non
sheet-key-option = Choisir une option d’un passage
sheet-key-continue = Continuer après un passage sans option
sheet-key-passage = Mettre un passage de côté, ou y revenir
sheet-key-voice = Lire un passage à voix haute, ou arrêter
sheet-key-clocks = Les compteurs
sheet-key-odds = Les prévisions, ou de nouveau les résultats
sheet-key-undo = Annuler (aussi Ctrl+Z)
sheet-key-redo = Rétablir (aussi Ctrl+Y)
sheet-key-hero-acts = Un héros agit, puis 1 – 9 pour l’action et la cible
sheet-key-encounter = Tenter l’épreuve ouverte
sheet-key-enemy-hit = Ennemi touché, puis 1 – 9 pour dire lequel
sheet-key-more = Plus : déclencheurs, épreuves, tables, fin
sheet-key-hero = Sans plateau : choisir un héros
sheet-key-playback = Sans plateau : suivant, passer ou passer outre, pause, revoir
sheet-key-tabs = Tableau, Groupe, Plan, Paquets, Journal
sheet-key-map = Parcourir le plan
sheet-key-focus = Atteindre tout autre bouton ; Entrée l’active
sheet-key-close = Fermer un volet
sheet-key-list = Cette liste

sheet-install = Installer
sheet-install-why = Une fois installée, l’appli Understudy occupe tout l’écran, s’ouvre hors ligne, et ses parties échappent au ménage du navigateur.
sheet-install-now = Installer maintenant
sheet-install-apple = iPhone et iPad.
sheet-install-apple-text = Dans Safari, appuyez sur Partager, puis « Sur l’écran d’accueil ». L’appli installée a son propre stockage : exportez vos parties ici et importez-les là-bas.
sheet-install-other = Android et ordinateurs.
sheet-install-other-text = Choisissez « Installer » ou « Ajouter à l’écran d’accueil » dans le menu du navigateur.

sheet-saved-game = Partie sauvegardée
sheet-rename = Renommer
sheet-export-game = Exporter cette partie
sheet-delete = Supprimer
sheet-delete-title = Supprimer cette partie ?
sheet-delete-warning = La partie « { $name } » disparaîtra de cet appareil. Annuler ne la ramènera pas.
sheet-delete-for-good = Supprimer pour de bon
sheet-keep-game = La garder

sheet-slot = { $enemy }, case { $slot }
sheet-slot-empty = Vide
sheet-card = Carte { $role }
sheet-card-reshuffles = Quand elle est piochée, le paquet est remélangé à la fin de la phase.
sheet-card-to-top = Placer sur le paquet
sheet-card-to-bottom = Placer sous le paquet
sheet-card-to-deck = Remélanger dans le paquet
sheet-card-discard = Défausser
sheet-card-remove = Retirer du jeu
sheet-section = Zone { $number }
sheet-sight = Ligne de vue : { $colours }. Les zones qui partagent une couleur se voient.
sheet-sight-red = rouge
sheet-sight-blue = bleu
sheet-sight-green = vert
sheet-sight-yellow = jaune
sheet-sight-purple = mauve
sheet-sight-orange = orange
sheet-sight-teal = turquoise
sheet-sight-pink = rose
sheet-block-link = Bloquer la { $link }
sheet-rounds-left = Manches restantes (0 : sans fin)
sheet-detour-blocked = La liaison { $from }–{ $to } est bloquée. Le détour prend { $count } déplacements : { $route }.
sheet-detour-full = La zone { $section } est pleine. Le détour prend { $count } déplacements : { $route }.
sheet-go-round = Faire le détour

sheet-picture = Portrait : { $name }
sheet-npc = PNJ
sheet-enemy-corrections = Corrections
sheet-hit-by-hero = Touché par un héros
sheet-move-blocked = Déplacement bloqué
sheet-figure-section = Zone
sheet-skip = Passer
sheet-earlier = Plus tôt
sheet-later = Plus tard
sheet-actions = Actions
sheet-other-cubes = Vide, ou tout autre cube
sheet-chances-now = Pour l’instant : { $chances }
sheet-option-chance = { $option } { $chance }
sheet-picks-now = Son choix actuel : { $chances }
sheet-enemy-cues = Déclencheurs
sheet-personal-cues = Déclencheurs, qui peuvent dévoiler une histoire
sheet-innate = Cet état vient d’une espèce ou d’un objet, et rien ne le retire.
sheet-conditions = États
sheet-remove-figure = Retirer du jeu

sheet-hit = Qui a été touché ?
sheet-hit-hint = Appuyez sur l’ennemi pour 1 dégât, ou sur un nombre pour davantage.
sheet-hit-damage =
    { $damage ->
        [one] { $damage } dégât à { $enemy }
       *[other] { $damage } dégâts à { $enemy }
    }
sheet-cues = Que s’est-il passé ?
sheet-story = Histoire et mise en place

sheet-scene-place = { $episode } · scène { $number } sur { $count }
sheet-set-up = Mise en place
sheet-on-the-table = Sur la table en ce moment
sheet-choose-party = Choisir le groupe
sheet-begin = Commencer
sheet-we-won = Gagné
sheet-we-lost = Perdu
sheet-restart = Recommencer la scène
sheet-episode-complete = Épisode terminé
sheet-episode-lost = L’épisode s’arrête ici
sheet-loss-leads-on = L’histoire continue après cette défaite.
sheet-played-at = Difficulté : { $difficulty }. { $changes }
sheet-next-scene = Scène suivante
sheet-all-games = Toutes les parties
sheet-play-on = Continuer quand même

sheet-difficulty-sets-up = Changer de difficulté refait la mise en place de cette scène, avec le même groupe.
sheet-difficulty-free = Les ennemis déjà sur le tableau gardent leur santé.
sheet-counters = Compteurs
sheet-hidden-counters = Compteurs cachés, qui peuvent dévoiler l’histoire
sheet-counter-unmoved = Il n’a pas encore bougé.
sheet-journal-empty = Rien n’a encore été raconté. Les passages et vos choix seront consignés ici.
sheet-you-chose = Vous avez choisi : { $option }

sheet-places-taken = Places prises : { $taken } sur { $places }.
sheet-enemy-detail = { $kind } · santé { $health }
sheet-departed = En ramener un
sheet-new-enemy = Ou en ajouter un nouveau
sheet-bring-back = Ramener { $name }
sheet-bring-back-detail = Comme avant, avec { $health } Santé.
sheet-add-hero = Ajouter un héros
sheet-own-hero = Un héros de votre cru
sheet-species = Espèce
sheet-no-species = Aucune
sheet-optional-health = Santé (0 : non suivie)
sheet-start-from = Partir de
sheet-untrained-hero = Un héros sans entraînement
sheet-training-hint =
    { $most ->
        [0] L’entraînement donne les chances sur 100 de réussir un test d’épreuve : à 0, tous les tests échouent.
       *[other] L’entraînement donne les chances sur 100 de réussir un test d’épreuve : à 0, tous les tests échouent. Les héros de ce pack ont jusqu’à { $most }.
    }
sheet-known-abilities = Capacités connues
sheet-leave-out-item = Ne pas prendre { $item }
sheet-add-to-party = Ajouter au groupe

sheet-tables = Tables
sheet-rows = Lignes
sheet-row-not-now = Pas maintenant : seulement { $limits }.
sheet-no-row = Aucune ligne ne peut sortir pour l’instant : un tirage ne donne rien.
sheet-rolled-for = Tirage pour
sheet-nobody = Personne
sheet-in-section = En zone (0 : aucune)
sheet-roll-table = Tirer
sheet-draw-table = Piocher
sheet-table-is-deck = C’est un paquet. Ce qui est pioché reste de côté jusqu’à ce qu’il soit épuisé.
sheet-row-drawn = Tout est pioché.

sheet-has-acted = { $hero }, a déjà agi
sheet-page = Page
sheet-page-act = Agir
sheet-page-skills = Compét.
sheet-page-items = Objets
sheet-page-card = Carte
sheet-rest = Repos
sheet-rest-detail = Retire { $tiredness } Fatigue.
sheet-other-encounters = Autres épreuves
sheet-actions-a-turn =
    { $count ->
        [one] { $count } action par tour.
       *[other] { $count } actions par tour.
    }

sheet-experience = { $count } Expérience
sheet-to-train-with = { $experience } pour s’entraîner.
sheet-other-abilities = Autres capacités
sheet-from-species = espèce { $bonus }
sheet-from-training = entraînement { $training }
sheet-train = Entraîner
sheet-train-gain = Entraîner +{ $gain }
sheet-train-ability = { $train } : { $ability }
sheet-corrections = Apprendre, oublier ou corriger
sheet-knows = Connaît { $ability }
sheet-ability-training = Entraînement en { $ability }

sheet-no-items = Aucun objet.
sheet-give-gift = Le donner à { $hero }
sheet-add-item = Ajouter un objet
sheet-choose = Choisir…
sheet-item-empty = vide
sheet-charges-vary = charges variables
sheet-power = { $ability }, niveau { $level }.
sheet-power-charges = { $ability }, niveau { $level }, { $charges }.
sheet-charges = Charges (−1 : illimité)
sheet-while-carried = Tant qu’il est porté : { $condition }. { $effect }
sheet-use = Utiliser
sheet-give = Donner à { $hero }
sheet-trade = Échanger avec { $hero } contre { $item }
sheet-trade-charges = Échanger avec { $hero } contre { $item } ({ $charges })
sheet-drop = Abandonner

sheet-aim = { $hero } : { $name }
sheet-die-or-app = Votre dé, sinon l’appli lance
sheet-your-die = Votre dé
sheet-die-shows = Mon dé indique { $face }
sheet-tick-in-reach = Cochez ceux qui sont à portée sur votre table
sheet-target-unseen = hors de vue
sheet-target-too-far = trop loin
sheet-target-unhurt = indemne
sheet-target-chance = touche à { $chance }
sheet-use-it = Utiliser

sheet-encounters = Épreuves
sheet-open-now = En cours
sheet-encounter-rounds =
    { $count ->
        [one] encore { $count } manche
       *[other] encore { $count } manches
    }
sheet-dismiss-encounter = Écarter { $encounter }
sheet-quick-encounter = Épreuve rapide
sheet-quick-encounter-detail = Juste une capacité et une difficulté.
sheet-others-in-pack = Les autres de ce pack
sheet-closed-mastered = Surmontée, et close.
sheet-closed-failed = Ratée, et close.
sheet-overrule = Passer outre
sheet-reopen-encounter = Passer outre et rouvrir { $encounter }

sheet-ability = Capacité
sheet-difficulty = Difficulté
sheet-encounter-difficulty = Difficulté
sheet-difficulty-grade = Difficulté { $difficulty }, épreuve { $grade }
sheet-party-capability = Le groupe, et l’aptitude de chaque héros
sheet-party = Groupe
sheet-tiredness = { $tiredness } Fatigue
sheet-untrained = Sans entraînement : saisissez-le sur la page Compétences de ce héros
sheet-hero-down = À terre
sheet-hero-elsewhere = Ailleurs
sheet-hero-leads = En tête
sheet-nobody-there = Aucun héros n’est encore sur place. Déplacez-en un sur le plan, ou cochez-en un pour passer outre.
sheet-chance-to-master = { $chance } de réussite
sheet-chance-exact = Fatigue comprise, exactement { $fraction }.
sheet-chance-worked-out = Fatigue comprise, calcul exact.
sheet-chance-sampled = Fatigue comprise, { $interval }.
sheet-looter = Le butin revient à
sheet-whoever-leads = Celui qui est en tête
sheet-percentile-dice = Vrais dés de pourcentage
sheet-percentile-dice-hint = De 0 à 99 ; plus c’est bas, mieux c’est. L’appli lance ceux que vous laissez vides.
sheet-roll-number = Lancer { $number }
sheet-roll-refused = Lancer { $number } : { $why }
sheet-rest-instead = Se reposer
sheet-attempt = Tenter

sheet-mastered = Épreuve surmontée.
sheet-failed = Échec.
sheet-checks-tally = Réussites : { $passes } sur { $checks } ; il en fallait { $needed }.
sheet-checks = Tests
sheet-check-rolled = Résultat : { $roll }
sheet-check-needs = { $hero } doit faire moins de { $capability }
sheet-check-pass = Réussi
sheet-check-fail = Raté
sheet-try-again = Réessayer
sheet-done = Terminé

sheet-share-game = Partager cette partie
sheet-share-game-contents = Le lien contient la table telle qu’elle est. Le fichier contient aussi l’historique.
sheet-share-scene = Partager cette scène
sheet-share-scene-contents = Toute la scène tient dans le lien. Rien n’est mis en ligne.
sheet-share-pack = Partager ce pack
sheet-share-pack-contents = Tout le pack tient dans le lien. Rien n’est mis en ligne.
sheet-making-link = Création du lien…
sheet-too-large-for-link = C’est trop gros pour un lien. Envoyez un fichier, qui s’ouvre par Parties → Importer un fichier.
sheet-qr-code = Code QR du lien
sheet-local-address = Cette adresse ne marche que sur cet ordinateur. Pour d’autres appareils, ouvrez l’appli depuis son hébergeur ou envoyez un fichier.
sheet-link = Lien
sheet-copy-link = Copier le lien
sheet-copied = Lien copié.
sheet-not-copied = Le lien est sélectionné. Copiez-le vous-même.
sheet-send = Envoyer…
sheet-not-sent = L’envoi a échoué. Copiez plutôt le lien.
sheet-save-file = Enregistrer un fichier

sheet-paste = Ouvrir un lien ou un fichier
sheet-paste-hint = Vous verrez son contenu avant tout ajout.
sheet-paste-here = Collez le lien ici
sheet-open-link = Ouvrir le lien
sheet-choose-file = Choisir un fichier
sheet-opening = Ouverture du lien…
sheet-preview-game = Une partie en cours
sheet-preview-scene = Une scène à jouer
sheet-preview-pack = Un pack à jouer
sheet-free-game = Partie libre
sheet-game-goes-on = Elle s’ajoute à vos parties et reprend à partir d’ici.
sheet-pack-is-here = Vous avez déjà ce pack, à l’identique.
sheet-other-version = Vous avez une autre version de ce pack : { $name }
sheet-your-pack = Le pack que vous avez
sheet-keep-both = Garder les deux
sheet-keep-both-outcome = Le vôtre reste tel quel, et celui-ci reçoit un numéro après son nom.
sheet-replace = Remplacer
sheet-replace-outcome = Le vôtre disparaîtra pour de bon. Les parties en cours gardent leur propre copie.
sheet-add-pack = Ajouter à mes packs
sheet-replace-pack = Remplacer mon pack
sheet-play = Jouer
sheet-play-with-board = Jouer avec plateau
sheet-mend-draft = Le corriger dans le Studio
sheet-mend-file = Garder en brouillon et ouvrir le Studio

sheet-count-round = Manche
sheet-count-enemies = Ennemis
sheet-count-party = Héros
sheet-count-scenes =
    { $count ->
        [one] Scène
       *[other] Scènes
    }
sheet-count-enemy-cards =
    { $count ->
        [one] Carte d’ennemi
       *[other] Cartes d’ennemi
    }
sheet-count-heroes = Héros

sheet-credits = Crédits
sheet-credits-icons = Les visages et les autres images sont des icônes de Lorc, de Delapouite et des autres auteurs de game-icons.net, sous licence Creative Commons Attribution 3.0. Understudy les met en couleurs.
sheet-credits-type = Les polices sont Atkinson Hyperlegible Next, du Braille Institute, et Literata, de TypeTogether. Toutes deux sont sous SIL Open Font License.

sheet-language = Langue
sheet-language-detail = Toutes les langues sauf l’anglais sont traduites par un modèle d’IA, de même que les packs fournis. Pour corriger un mot, envoyez-le à la personne qui vous a indiqué ce site, ou modifiez son fichier dans le dossier « locales » du code source de l’appli.
sheet-language-missing = Cette langue n’a pas pu être téléchargée. Réessayez une fois en ligne.
