play-menu = Menu
play-story-and-objective = Histoire et objectif
play-round-counter = Manche
play-edit-in-studio = Modifier dans le Studio
play-views = Vues
play-board = Tableau
play-party = Groupe
play-map = Plan
play-decks = Paquets
play-log = Journal
play-opening-studio = Ouverture du Studio…

play-enemy-board = Tableau des ennemis
play-enemies = Ennemis
play-rolled = Lancer { $round } : case { $slot }
play-forecast = S’ils agissaient
play-ready-to-roll = À vous de lancer
play-deck-reshuffled = Paquet { $deck } remélangé
play-no-enemies = Aucun ennemi sur le tableau.
play-add-enemy = Ajouter un ennemi
play-health = Santé
play-in-section = en zone { $section }
play-slot = { $enemy }, case { $slot } : { $cube }
play-was = ex
play-just-arrived = Vient d’arriver. Agira après le prochain lancer.
play-skipped = Tour passé
play-skips = Passe sa prochaine action
play-changed = Modifiée
play-choose-target = Choisissez une cible
play-enter-card = Saisissez sa carte
play-hit-or-miss = Touché ou raté ?
play-on-hit = Touché : { $effects }
play-reach-and-hit = ({ $reach }) Touché : { $effects }
play-condition-rounds =
    { $rounds ->
        [one] { $condition } · { $rounds } manche
       *[other] { $condition } · { $rounds } manches
    }

play-attack = { $attack } contre { $against }.
play-attack-against = contre { $against }.
play-attack-further-target = { $against }.
play-hit = Touché
play-miss = Raté
play-no-target = Sans cible

play-enemy-phase = Phase ennemie
play-roll = Lancer
play-resolve-all = Tout résoudre
play-die-size = d{ $faces }
play-undo-step = Annuler : { $step }
play-undo-step-of = Annuler l’étape jouée par { $player } : { $step }
play-undo-step-own = Annuler votre étape : { $step }
play-redo-step = Rétablir : { $step }
play-undone = Annulé : { $step }.
play-redone = Rétabli : { $step }.

play-next-step = Étape suiv.
play-next-step-named = Ensuite : { $step }
play-next-round = Manche suiv.
play-to-the-end = À la fin
play-take-over = Reprendre
play-back-to-lab = Retour au Labo
play-only-watching = Vous ne faites que regarder cette partie. Appuyez sur Reprendre pour la jouer vous-même.

play-attacker = { $enemy } : { $attack }
play-against = contre { $defence }
play-modifier-against = { $modifier } contre { $defence }
play-which-card = Quelle carte ?
play-which-card-on = sur { $target }. Quelle carte ?
play-deck-count = { $deck } { $left }/{ $size }
play-target = Cible
play-suggested = suggérée
play-chance-to-hit = touche à { $chance }
play-too-far = trop loin
play-out-of-sight = hors de vue
play-not-sought = hors cible
play-no-one = Personne
play-no-one-in-range = hors de portée
play-no-one-no-card = sans carte
play-attack-area = Attaquer
play-attack-area-detail =
    { $count ->
        [one] cette cible
       *[other] ces { $count } cibles
    }
play-card-drawn = La carte que vous avez piochée
play-draw = Piocher
play-draw-detail = pour moi

play-heroes-turns = Aux héros.
play-turn-allows =
    { $moves ->
        [one] { $moves } déplacement
       *[other] { $moves } déplacements
    }, { $actions ->
        [one] { $actions } action.
       *[other] { $actions } actions.
    }
play-then-your-die = Puis votre dé :
play-my-die-shows = Mon dé indique { $face }
play-tap-figures = Choisissez des figurines, puis une zone.
play-answer-attackers = Appuyez sur un attaquant pour dire s’il touche.
play-next-odds = Prévisions
play-last-results = Résultats
play-hero-enters = Héros en zone { $section }
play-hero-acts = Un héros agit
play-enemy-hit = Ennemi touché
play-story = Histoire
play-print-pieces = Imprimer
play-story-and-set-up = Mise en place
play-encounters =
    { $count ->
        [one] { $count } épreuve
       *[other] { $count } épreuves
    }
play-more = Plus…
play-summary = Bilan
play-next-scene = Scène suivante
play-try-again = Réessayer

play-selected = { $names }.
play-selected-party = Choisissez la zone d’arrivée.
play-selected-enemy = Notez une touche, ou choisissez sa zone d’arrivée.
play-slot-number = Case { $slot } :
play-hit-it = Toucher
play-put-there = Placer quand même
play-act = Agir
play-open-card = Voir la carte

play-no-map = Cette partie n’a pas de plan.
play-map-needs-hero = Le plan demande au moins un héros dans le groupe.
play-map-invitation = Avec le plan, vous saisissez les déplacements des héros. L’appli déplace alors les ennemis, sait qui est à portée et annonce la fin.
play-map-invitation-late = Avec le plan, vous saisissez les déplacements des héros et l’appli déplace les ennemis. Leurs pions seront là où elle les a vus en dernier : vérifiez-les une fois le plan activé.
play-use-map = Utiliser le plan
play-whole-map = Tout le plan
play-sections-and-markers = Zones et pions
play-last-phase = La dernière phase ennemie
play-map-legend = Les zones qui ont une même pastille à lettre se voient. Un drapeau marque l’objectif, et un panneau stop un blocage, avec ses manches restantes. Une flèche pointillée est un déplacement, une rouge une attaque. Chaque héros affiche son risque d’être touché dans cette manche.

play-section = Zone { $section }. { $about }
play-move-to-section = Aller en zone { $section }. { $about }
play-section-name = { $name }.
play-section-holds =
    { $capacity ->
        [one] { $capacity } place.
       *[other] { $capacity } places.
    }
play-section-empty =
    { $capacity ->
        [one] { $capacity } place, vide.
       *[other] { $capacity } places, vide.
    }
play-section-figures =
    { $capacity ->
        [one] { $capacity } place : { $names }.
       *[other] { $capacity } places : { $names }.
    }
play-section-leads-to = Mène à { $sections }.
play-section-blocked-from = Accès bloqué vers { $sections }.
play-section-sees = Voit { $sections }.
play-section-objective = L’objectif.
play-marker-health = santé { $health }
play-marker-moved = a bougé

play-sight-red = r
play-sight-blue = b
play-sight-green = v
play-sight-yellow = j
play-sight-purple = m
play-sight-orange = o
play-sight-teal = t
play-sight-pink = s

play-add-hero = Ajouter un héros
play-party-empty = Le groupe est vide : l’appli pioche chaque carte et c’est vous qui comparez.
play-party-untracked = L’appli ne suit que les ennemis : les attaques ne changent donc rien ici. Cela se modifie dans les réglages.
play-party-scales = Jusqu’au premier lancer, la scène s’adapte au groupe. Appuyez sur un héros pour le renommer ou le retirer.
play-share-of-attacks = { $share } des attaques
play-in = en { $section }
play-species-in = { $species } en { $section }
play-down = À terre
play-npc = PNJ

play-deck = Paquet { $deck }
play-cards-left = Reste { $left } sur { $size }
play-next-card-hits = La prochaine carte touche
play-attacks = Attaques
play-peek = Regarder
play-shuffle-all = Tout mélanger
play-shuffle-rest = Mélanger sans la défausse
play-pile-top = Dessus, la prochaine d’abord
play-pile-pool = Restantes, triées
play-pile-bottom = Dessous
play-pile-discards = Défausse, la dernière d’abord
play-pile-removed = Retirées

play-set-up = Mise en place
play-round = Manche { $round }
play-earlier-rounds = Voir les manches précédentes

play-storage-blocked = Le stockage est bloqué : votre partie risque de ne pas être sauvegardée. Téléchargez-la avant de partir.
play-storage-full = Le stockage est plein : vos dernières étapes risquent de ne pas être sauvegardées. Téléchargez une copie de secours, puis supprimez d’anciennes parties.
play-recovered = Un exemplaire de cette sauvegarde était endommagé : son double a été ouvert. Les deux sont conservés.
play-damaged-history = Les plus anciennes étapes de cette partie sont endommagées ({ $problem }). L’annulation et le journal s’arrêtent avant, et la partie continue.
play-pack-edited = Le pack a changé.
play-restart-with-edits = Rejouer avec mes modifications
play-update-ready = Une nouvelle version est prête. Votre partie continuera.
play-update = Mettre à jour

play-elsewhere = Cette partie est ouverte dans un autre onglet
play-elsewhere-why = Une partie se joue dans un seul onglet à la fois, pour qu’aucune étape ne se perde.
play-here = Jouer ici
play-deleted = Cette partie a été supprimée
play-unreadable = Impossible d’ouvrir cette sauvegarde
play-unreadable-why = { $why } Rien n’a été modifié ni écrasé.
play-download-save = Télécharger la sauvegarde
play-all-games = Toutes les parties

play-free-game = Partie libre
play-file-one-game = sauvegarde
play-no-studio = Impossible d’ouvrir le Studio
play-not-downloaded = Une partie de l’appli n’a pas pu être téléchargée. Vérifiez votre connexion, puis rechargez.
play-pack-not-downloaded = Ce pack n’a pas pu être téléchargé. Vérifiez votre connexion.
play-pack-unplayable = Ce pack n’est pas encore jouable
play-pack-gone = Il n’est plus sur cet appareil.
play-pack-lacks-scene = Il n’a pas de scène « { $scene } ».
play-pack-replaced = Votre pack a été remplacé par « { $name } ».
play-link-refused = Impossible d’ouvrir ce lien
play-file-refused = Impossible d’ouvrir ce fichier
play-file-read-as-pack = Ce n’est pas une copie de secours ; il a donc été lu comme un pack :
play-file-unknown = Ce n’est ni un pack ni une copie de secours. Une feuille de calcul passe par « Coller ou importer », sur son paquet, sa table ou les ennemis, dans le Studio.
play-backup-refused = Impossible d’ouvrir cette copie de secours

play-import = Import
play-import-game = Partie ajoutée : { $name }.
play-import-pack = Pack ajouté : { $name }.
play-import-games-here =
    { $count ->
        [one] { $count } partie déjà sur cet appareil, laissée intacte.
       *[other] { $count } parties déjà sur cet appareil, laissées intactes.
    }
play-import-packs-here =
    { $count ->
        [one] { $count } pack déjà sur cet appareil, laissé intact.
       *[other] { $count } packs déjà sur cet appareil, laissés intacts.
    }
play-import-left-out = Non importé : { $name }. { $why }
play-import-left-out-nameless = Une partie n’a pas été importée. { $why }
play-import-empty = Cette copie de secours ne contient ni partie ni pack.

play-offline-preparing = Préparation du jeu hors ligne…
play-offline-ready = Le jeu hors ligne est prêt.
play-offline-incomplete = Le jeu hors ligne n’est pas prêt. Rouvrez l’appli une fois en ligne.
play-offline-impossible = Pas de jeu hors ligne ici. Il faut https et une fenêtre non privée.
play-auto-lock = Avant iOS 18.4, une appli installée ne peut pas garder l’écran allumé. Le temps d’une partie, mettez Verrouillage automatique sur Jamais, dans Réglages, Luminosité et affichage.
play-framed = Dans la page d’un autre site, vos parties risquent de ne pas être conservées.
play-own-tab = Ouvrir dans un onglet à part

play-read-all = Tout lire
play-what-happened = Ce qui s’est passé

play-your-choice = Votre choix
play-continue = Continuer
play-read-aloud = Lire à voix haute
play-stop-reading = Arrêter
play-look-at-table = Voir la table
play-story-waits = L’histoire attend :
play-back-to-story = Retour à l’histoire
play-yes = Oui
play-no = Non
play-journal = Chronique
play-difficulty = Difficulté : { $difficulty }
play-count = { $name } { $now }

play-choose-nearest = Choisissez le plus proche
play-choose-farthest = Choisissez le plus éloigné
play-prefers-nearest = Préfère le plus proche
play-prefers-farthest = Préfère le plus éloigné
play-prefers-weakest = Préfère le plus faible
play-prefers-most-hurt = Préfère le plus blessé
play-share-by-rate = { $share } selon le ciblage
