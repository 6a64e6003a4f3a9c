form-id = Identifiant
form-id-help = Son nom dans les fichiers. Le changer conserve toutes les références.
form-name = Nom
form-about = Description
form-min-heroes = Minimum de héros
form-range = Portée en liaisons
form-range-absent = illimitée
form-sight = Ligne de vue requise
form-slot-absent = Vide
form-number-absent = –
form-species = Espèce
form-species-absent = Aucune
form-defences = Défenses
form-defences-help = Une défense laissée vide vaut 0.
form-picture = Image
form-icon = Icône
form-person-colour = Couleur
form-mood = Ambiance
form-mood-ground = Fond
form-mood-floor = Sol
form-mood-glow = Lueur
form-pack-mood-help = Ces couleurs teintent les plans et les passages : le fond entre les zones, leur sol, et la lueur de leurs bords et de leurs icônes. Préférez des couleurs franches, de luminosité moyenne.
form-scene-mood-help = Chaque couleur remplace celle du pack dans cette scène.
form-ability = Capacité
form-area = Affecte tous ceux à portée
form-health = Santé
form-health-absent = aucune
form-target-rate = Taux de ciblage
form-target-rate-help = Son poids parmi les cibles.
form-tracks-start = Jauges au départ
form-to = Qui
form-count = Combien
form-steps = Liaisons
form-rounds = Manches
form-condition = État
form-cues = Déclencheurs
form-cues-help = Quand ceci se produit, appliquez ces effets.
form-counter = Compteur
form-only-if = Seulement si
form-only-if-absent = Toujours

form-settings-board-size = Ennemis sur le tableau
form-settings-slots = Cases, et faces du dé
form-settings-after-acting = Après l’action, le cube
form-settings-after-acting-keep = Reste
form-settings-after-acting-discard = Est défaussé
form-settings-when-full = Un cube sans case vide
form-settings-when-full-push = Chasse le premier
form-settings-when-full-ignore = Est refusé
form-settings-ties = Les égalités favorisent
form-settings-ties-attacker = L’attaquant
form-settings-ties-defender = Le défenseur
form-settings-hero-moves = Déplacements par tour
form-settings-hero-actions = Actions par tour
form-settings-tiredness-per-check = Fatigue par test
form-settings-fatigue-step = Fatigue pour −1 d’aptitude
form-settings-fatigue-step-help = 0 désactive cette règle.
form-settings-restricted-cap = Plafond des capacités limitées
form-settings-hero-die = Faces du dé des héros

form-cube-colour = Couleur
form-cube-shape = Symbole
form-cube-shape-triangle = Triangle
form-cube-shape-circle = Cercle
form-cube-shape-diamond = Losange
form-cube-shape-cross = Croix
form-cube-shape-square = Carré
form-cube-shape-star = Étoile
form-cube-shape-hexagon = Hexagone
form-cube-shape-moon = Lune
form-cube-shape-bolt = Éclair
form-cube-shape-drop = Goutte
form-cube-shape-ring = Anneau
form-cube-shape-heart = Cœur
form-cube-shape-absent = Le premier libre
form-cube-feeling = Émotion
form-cube-adjective = Adjectif
form-cube-adjective-help = Par exemple « en colère », pour « Gobelin est en colère ».

form-track-max = Maximum
form-track-start = Commence à
form-track-start-absent = pleine
form-track-refill = Regain par manche

form-condition-rounds = Manches
form-condition-rounds-absent = sans fin
form-condition-moves = Ajout aux déplacements
form-condition-capability = Ajout à l’aptitude
form-condition-target-rate-percent = Taux de ciblage, en %
form-condition-no-action = Prive la figurine de son action
form-condition-defences = Ajout aux défenses

form-attack-against = Contre
form-attack-targets = Cibles
form-attack-targets-heroes = Héros
form-attack-targets-npcs = PNJ
form-attack-targets-both = Les deux
form-attack-pick = Vise
form-attack-pick-rate = Selon le taux de ciblage
form-attack-pick-nearest = Le plus proche
form-attack-pick-farthest = Le plus éloigné
form-attack-pick-weakest = La défense la plus basse
form-attack-pick-most-hurt = La santé la plus basse
form-attack-hit = Si elle touche
form-attack-miss = Si elle rate

form-card-numbers = Valeurs
form-card-copies = Exemplaires
form-card-name = Nom
form-card-reshuffle = Fait remélanger le paquet
form-card-instead = Ses propres effets
form-card-instead-attack = Pour
form-card-instead-hit = Si elle touche
form-card-instead-hit-absent = Ceux de l’attaque
form-card-instead-miss = Si elle rate
form-card-instead-miss-absent = Ceux de l’attaque

form-role-attacks = Attaques
form-role-attacks-help = La plus faible d’abord.
form-role-deck = Pioche dans le paquet de
form-role-deck-absent = Le sien
form-role-cards = Paquet
form-role-actions-help = Ses ennemis les utilisent là où ils n’ont pas les leurs.
form-role-default-absent = Chaque ennemi a la sienne

form-action-effects = Effets

form-enemy-role = Rôle
form-enemy-based-on = Dérive de
form-enemy-based-on-absent = Aucun autre ennemi
form-enemy-health = Santé
form-enemy-cubes = Arrive avec
form-enemy-actions = Actions par cube
form-enemy-default = Avec une case vide, ou tout autre cube
form-enemy-default-effects = Effets
form-enemy-tracks = Jauges
form-enemy-tracks-help = Il n’a que celles qui ont une valeur.

form-hero-abilities = Connaît
form-hero-training = Entraînement
form-hero-training-help = S’ajoute au bonus de son espèce.
form-hero-items = Commence avec
form-hero-cues-help = L’histoire personnelle du héros. Ils valent tant qu’il est dans le groupe.

form-species-abilities = Capacités
form-species-abilities-category = Catégorie
form-species-abilities-category-primary = Principale
form-species-abilities-category-secondary = Secondaire
form-species-abilities-category-restricted = Limitée
form-species-abilities-category-forbidden = Interdite
form-species-abilities-bonus = Bonus de départ
form-species-health = Ajout à la santé
form-species-defences = Ajout aux défenses
form-species-conditions = États permanents de ses figurines
form-species-cues-help = Ses figurines les ont en plus des leurs.

form-ability-targets = Pour
form-ability-targets-self = L’utilisateur
form-ability-targets-foe = Un adversaire
form-ability-targets-ally = Un allié
form-ability-targets-anyone = N’importe qui
form-ability-cost = Coût
form-ability-cost-track = Jauge
form-ability-cost-amount = Quantité
form-ability-cost-absent = Gratuite
form-ability-test = Jet
form-ability-test-against = Contre
form-ability-test-strength = Puissance
form-ability-test-saving-throw = La cible fait un jet de résistance
form-ability-test-absent = Réussit toujours
form-ability-effects = Effets
form-ability-effects-help = Sans effet, c’est une compétence, pour les épreuves.
form-ability-otherwise = Si le jet échoue
form-ability-message = Message
form-ability-message-help = {"{"}self{"}"} et {"{"}target{"}"} deviennent des noms.
form-ability-barred-by = États qui l’empêchent

form-item-charges = Charges
form-item-charges-help = −1 signifie illimité.
form-item-abilities = Capacités
form-item-abilities-level = Niveau
form-item-abilities-charges = Charges
form-item-abilities-charges-absent = celles de l’objet
form-item-abilities-help = L’utiliser les active toutes.
form-item-conditions = États de son porteur

form-row-weight = Poids
form-row-effects = Effets
form-row-sections = Seulement dans les zones
form-row-rounds = Seulement aux manches
form-row-rounds-from = De
form-row-rounds-from-absent = libre
form-row-rounds-to = À
form-row-rounds-to-absent = libre
form-row-heroes = Seulement pour un groupe de

form-table-rows = Lignes
form-table-draw = Se tire
form-table-draw-weights = Selon les poids, sans épuiser les lignes
form-table-draw-deck = En paquet : le poids donne les exemplaires

form-encounter-difficulty = Difficulté
form-encounter-difficulty-help = Le nombre de tests à réussir sur cinq.
form-encounter-retry = Peut être retentée
form-encounter-abilities = Poids de chaque capacité
form-encounter-success = Si elle est surmontée
form-encounter-success-once = Une fois
form-encounter-success-each = Pour chaque participant
form-encounter-failure = En cas d’échec
form-encounter-failure-once = Une fois
form-encounter-failure-each = Pour chaque participant
form-encounter-passed = Pour chaque test réussi
form-encounter-failed = Pour chaque test raté

form-pack-id = Identifiant
form-pack-id-help = Distingue ce pack des autres sur un appareil.
form-pack-format = Format
form-pack-rules = Réglages
form-pack-enemies = Ennemis
form-pack-enemies-help = Chacun a une carte qui associe une action à chaque cube.
form-pack-scenes = Scènes
form-pack-scenes-help = Une mise en place et un objectif.
form-pack-roles = Rôles et paquets
form-pack-roles-help = La fonction d’un ennemi. Un rôle a des attaques et un paquet.
form-pack-heroes = Héros
form-pack-heroes-help = Une partie commence avec les six premiers.
form-pack-npcs = PNJ
form-pack-npcs-help = Les figurines que les héros protègent.
form-pack-species = Espèces
form-pack-species-help = Les dons de naissance d’une figurine.
form-pack-abilities = Capacités
form-pack-abilities-help = Ce que savent faire héros, ennemis et objets.
form-pack-items = Objets
form-pack-items-help = Des capacités à emporter, avec des charges.
form-pack-encounters = Épreuves
form-pack-encounters-help = Pièges, serrures et pourparlers, réglés en cinq tests.
form-pack-tables = Tables
form-pack-tables-help = Des lignes pondérées pour le butin, les renforts et les événements.
form-pack-episodes = Épisodes
form-pack-episodes-help = Des suites de scènes pour un même groupe.
form-pack-cubes = Cubes
form-pack-cubes-help = Ce que ressentent les ennemis.
form-pack-defences = Défenses
form-pack-defences-help = Ce à quoi l’on compare les attaques.
form-pack-tracks = Jauges
form-pack-tracks-help = Les valeurs d’une figurine, comme des points de capacité.
form-pack-conditions = États
form-pack-conditions-help = Ce qui affecte une figurine pendant un temps.
form-pack-passages = Passages
form-pack-passages-help = L’histoire, lue à voix haute, avec des choix pour les joueurs.
form-pack-counters = Compteurs
form-pack-counters-help = Ce que la table retient : une alarme, une horloge, une promesse.
form-pack-difficulties = Difficultés
form-pack-difficulties-help = Les joueurs en choisissent une par partie.

form-who-self = Celui qui agit
form-who-target = La cible
form-who-others = Les autres ennemis
form-who-enemies = Chaque ennemi
form-who-heroes = Chaque héros
form-who-npcs = Chaque PNJ
form-who-here = Les autres dans sa zone
form-who-role = Chaque ennemi d’un rôle
form-who-enemy = Chaque exemplaire d’un ennemi
form-who-hero = Un héros précis
form-who-species = Toute une espèce
form-who-section = Tout le monde dans une zone

form-destination-hero = Le héros le plus proche
form-destination-npc = Le PNJ le plus proche
form-destination-enemy = L’ennemi le plus proche
form-destination-target = La cible
form-destination-objective = L’objectif
form-destination-section = Une zone

form-span-from = De
form-span-to = À
form-span-absent = libre

form-proviso-counter = Un compteur vaut
form-proviso-round = À certaines manches
form-proviso-round-first = Première manche
form-proviso-round-every = Puis toutes les (0 : jamais)
form-proviso-cue = Après un déclencheur
form-proviso-heroes = Pour une taille de groupe
form-proviso-difficulty = À une difficulté
form-proviso-in-play = Quelqu’un est en jeu
form-proviso-health = À cette santé
form-proviso-health-percent = À ce pourcentage de santé
form-proviso-track = Une valeur de la figurine est à
form-proviso-track-id = Valeur
form-proviso-condition = Avec un état
form-proviso-species = D’une espèce
form-proviso-item = Porte un objet
form-proviso-section = Dans une zone
form-proviso-near = Un adversaire est à tant de liaisons au plus
form-proviso-target = À propos de la cible…
form-proviso-all = Toutes ces conditions…
form-proviso-any = L’une de ces conditions…
form-proviso-not = Le contraire de…

form-amount-base = Base
form-amount-per = Niveaux pour chaque +1
form-amount-times = Multiplié par
form-amount-of = Dépend de
form-quantity-heroes = Plus la taille du groupe
form-quantity-counter = Plus un compteur
form-quantity-number = Plus la valeur de la carte
form-quantity-margin = Plus la marge

form-counter-start = Commence à
form-counter-max = Maximum
form-counter-max-help = Avec 1, il est simplement coché ou non.
form-counter-lasts = Garde sa valeur
form-counter-lasts-scene = Pour la scène
form-counter-lasts-episode = Pour l’épisode
form-counter-shown = Visible des joueurs

form-passage-text = Texte
form-passage-text-help = Une ligne vide commence un nouveau paragraphe.
form-passage-speaker = Qui parle
form-passage-speaker-absent = Le narrateur
form-passage-options = Options
form-passage-options-help = Les joueurs en prennent une seule. Sans option, ils continuent.
form-passage-effects = Effets, avant toute option
form-passage-option-hint = Indice
form-passage-option-hint-help = Les joueurs voient ceci, et non les effets.
form-passage-option-effects = Effets

form-difficulty-default = Choisie sauf si les joueurs en prennent une autre
form-difficulty-health = Ajout à la santé des ennemis
form-difficulty-attack = Ajout à leurs attaques
form-difficulty-rounds = Ajout à la dernière manche
form-difficulty-counters = Compteurs au départ
form-difficulty-counters-help = Un compteur laissé vide garde sa propre valeur de départ.

form-branch-scene = Mène à
form-branch-end = La fin de l’épisode
form-branch-outcome = Si la scène est
form-branch-outcome-absent = Tout sauf perdue

form-option-rating = Priorité
form-option-rating-help = À 3 points ou plus sous la meilleure, une option n’est jamais choisie.
form-option-when = Disponible
form-option-when-absent = Toujours
form-option-effects = Effets

form-effect-say = Dire
form-effect-say-text = Texte
form-effect-say-text-help = {"{"}self{"}"} et {"{"}target{"}"} deviennent des noms.
form-effect-attack = Attaquer
form-effect-attack-attack = Attaque
form-effect-attack-modifier = Modificateur
form-effect-add-cube = Ajouter un cube
form-effect-add-cube-cube = Cube
form-effect-remove-cube = Retirer un cube
form-effect-remove-cube-cube = Cube
form-effect-remove-cube-cube-absent = N’importe lequel
form-effect-change = Modifier une valeur
form-effect-change-track = Valeur
form-effect-change-by = De
form-effect-give-condition = Donner un état
form-effect-give-condition-rounds-absent = sa durée
form-effect-lift-condition = Retirer un état
form-effect-move = Déplacer
form-effect-move-toward = Vers
form-effect-move-toward-absent = Rien
form-effect-move-away = En fuyant
form-effect-move-away-absent = Rien
form-effect-move-within = S’arrêter à portée
form-effect-push = Repousser
form-effect-pull = Attirer
form-effect-place = Placer
form-effect-place-section = Zone
form-effect-block = Bloquer une liaison
form-effect-block-link = Liaison
form-effect-block-link-absent = La sienne, vers les héros
form-effect-block-rounds-absent = sans fin
form-effect-block-encounter = Ouverte par
form-effect-block-encounter-absent = Aucune épreuve
form-effect-open = Ouvrir une liaison
form-effect-open-link = Liaison
form-effect-open-link-absent = Toutes les siennes
form-effect-spawn = Faire venir un ennemi
form-effect-spawn-enemy = Ennemi
form-effect-spawn-section = Zone
form-effect-spawn-section-absent = La sienne
form-effect-spawn-cubes = Cubes
form-effect-spawn-cubes-absent = Ceux de sa carte
form-effect-remove = Retirer du jeu
form-effect-give-item = Donner un objet
form-effect-give-item-item = Objet
form-effect-use-ability = Utiliser une capacité
form-effect-use-ability-ability = Capacité
form-effect-use-ability-level = Niveau
form-effect-use-ability-level-absent = le sien
form-effect-roll-table = Tirer sur une table
form-effect-roll-table-table = Table
form-effect-pattern = Choisir selon un schéma
form-effect-pattern-options = Options
form-effect-start-encounter = Commencer une épreuve
form-effect-start-encounter-encounter = Épreuve
form-effect-start-encounter-section = Zone
form-effect-start-encounter-section-absent = N’importe où
form-effect-raise-cue = Activer un déclencheur
form-effect-raise-cue-cue = Déclencheur
form-effect-end-scene = Terminer la scène
form-effect-end-scene-outcome = Issue
form-effect-end-scene-outcome-won = Gagnée
form-effect-end-scene-outcome-lost = Perdue
form-effect-end-scene-outcome-over = Terminée
form-effect-tell = Lire un passage
form-effect-tell-passage = Passage
form-effect-count = Modifier un compteur
form-effect-count-by = De
form-effect-count-set = Mettre à
form-effect-if = Si
form-effect-if-when = Si
form-effect-if-then = Alors
form-effect-if-else = Sinon
form-effect-join = Faire venir un PNJ
form-effect-join-npc = PNJ
form-effect-join-section = Zone
form-effect-join-section-absent = Avec les héros

form-trigger-button = Les joueurs l’activent
form-trigger-hit = L’ennemi est touché
form-trigger-defeated = L’ennemi est vaincu
form-trigger-ally-defeated = Un allié est vaincu
form-trigger-attack-hits = Son attaque touche
form-trigger-attack-misses = Son attaque rate
form-trigger-move-blocked = Son déplacement est bloqué
form-trigger-round = Une manche commence
form-trigger-every = Toutes les N manches
form-trigger-enters = Un héros entre dans une zone
form-trigger-reaches = Un compteur atteint une valeur
form-trigger-reaches-value = Valeur
form-trigger-raised = Un effet l’active

form-cue-when = Quand
form-cue-once = Une seule fois par scène
form-cue-effects = Effets

form-sight-colour-red = Rouge
form-sight-colour-blue = Bleu
form-sight-colour-green = Vert
form-sight-colour-yellow = Jaune
form-sight-colour-purple = Mauve
form-sight-colour-orange = Orange
form-sight-colour-teal = Turquoise
form-sight-colour-pink = Rose

form-map-sections = Zones
form-map-sections-number = Numéro
form-map-sections-name = Nom
form-map-sections-capacity = Nombre de places
form-map-sections-sight = Couleurs de ligne de vue
form-map-sections-sight-help = Les zones qui en partagent une se voient.
form-map-sections-at = Colonne et rangée
form-map-sections-at-absent = Le prochain emplacement libre
form-map-links = Liaisons
form-map-start = Les héros commencent en
form-map-objective = Les héros vont vers
form-map-objective-absent = La zone à atteindre, ou la dernière
form-map-blocks = Blocages au départ
form-map-blocks-link = Liaison
form-map-blocks-rounds = Manches
form-map-blocks-rounds-absent = sans fin
form-map-blocks-encounter = Ouverte par
form-map-blocks-encounter-absent = Aucune épreuve

form-goal-defeat-all = Tous les ennemis sont vaincus
form-goal-defeat = Chaque exemplaire d’un ennemi est vaincu
form-goal-reach = Tout le monde atteint une zone
form-goal-any-reach = Un héros atteint une zone
form-goal-last = Le groupe tient quelques manches
form-goal-master = Une épreuve est surmontée
form-goal-when = Une condition est remplie…
form-goal-all = Tout ceci à la fois…

form-scene-objective = Objectif
form-scene-story = Histoire
form-scene-rounds = Dernière manche
form-scene-rounds-absent = sans limite
form-scene-win = Conditions de victoire
form-scene-win-help = Une seule suffit. S’il n’y en a pas, la scène prend simplement fin.
form-scene-lose = Conditions de défaite
form-scene-lose-help = Une seule suffit. Elles s’ajoutent à la dernière manche et à la chute des héros.
form-scene-enemies = Ennemis
form-scene-enemies-enemy = Ennemi
form-scene-enemies-section = Zone
form-scene-enemies-section-absent = Aucune
form-scene-enemies-cubes = Cubes
form-scene-enemies-cubes-absent = Ceux de sa carte
form-scene-enemies-help = Ils agissent dans cet ordre.
form-scene-map = Plan
form-scene-map-absent = Pas de plan
form-scene-npcs = PNJ
form-scene-npcs-npc = PNJ
form-scene-npcs-section = Zone
form-scene-npcs-section-absent = Aucune
form-scene-npcs-vital = La scène est perdue s’il succombe
form-scene-encounters = Épreuves ouvertes dès le départ
form-scene-encounters-encounter = Épreuve
form-scene-encounters-section = Zone
form-scene-encounters-section-absent = N’importe où
form-scene-won = Histoire après une victoire
form-scene-lost = Histoire après une défaite
form-scene-next = La suite
form-scene-next-help = Le premier embranchement qui convient est pris. À défaut, l’ordre de l’épisode s’applique.

form-episode-story = Histoire
form-episode-scenes = Scènes, dans l’ordre

form-noun-add =
    { $noun ->
        [ability] Ajouter une capacité
        [attack] Ajouter une attaque
        [block] Ajouter un blocage
        [branch] Ajouter un embranchement
        [card] Ajouter une carte
        [colour] Ajouter une couleur
        [condition] Ajouter un état
        [counter] Ajouter un compteur
        [cube] Ajouter un cube
        [cue] Ajouter un déclencheur
        [defence] Ajouter une défense
        [difficulty] Ajouter une difficulté
        [effect] Ajouter un effet
        [encounter] Ajouter une épreuve
        [enemy] Ajouter un ennemi
        [episode] Ajouter un épisode
        [face] Ajouter une face
        [hero] Ajouter un héros
        [item] Ajouter un objet
        [link] Ajouter une liaison
        [npc] Ajouter un PNJ
        [number] Ajouter une valeur
        [option] Ajouter une option
        [passage] Ajouter un passage
        [proviso] Ajouter une condition
        [replacement] Ajouter un remplacement
        [role] Ajouter un rôle
        [row] Ajouter une ligne
        [scene] Ajouter une scène
        [section] Ajouter une zone
        [slot] Ajouter une case
        [species] Ajouter une espèce
        [starting-section] Ajouter une zone de départ
        [table] Ajouter une table
        [track] Ajouter une jauge
        [way-to-lose] Ajouter une condition de défaite
        [way-to-win] Ajouter une condition de victoire
       *[other] Ajouter
    }
form-noun-new =
    { $noun ->
        [ability] Nouvelle capacité
        [action] Nouvelle action
        [attack] Nouvelle attaque
        [condition] Nouvel état
        [counter] Nouveau compteur
        [cube] Nouveau cube
        [cue] Nouveau déclencheur
        [defence] Nouvelle défense
        [difficulty] Nouvelle difficulté
        [encounter] Nouvelle épreuve
        [enemy] Nouvel ennemi
        [episode] Nouvel épisode
        [hero] Nouveau héros
        [item] Nouvel objet
        [npc] Nouveau PNJ
        [option] Nouvelle option
        [passage] Nouveau passage
        [role] Nouveau rôle
        [row] Nouvelle ligne
        [scene] Nouvelle scène
        [section] Nouvelle zone
        [species] Nouvelle espèce
        [table] Nouvelle table
        [track] Nouvelle jauge
       *[other] Nouveau
    }
form-noun-item =
    { $noun ->
        [ability] capacité { $number }
        [colour] couleur { $number }
        [condition] état { $number }
        [face] face { $number }
        [item] objet { $number }
        [link] liaison { $number }
        [number] valeur { $number }
        [proviso] condition { $number }
        [scene] scène { $number }
        [section] zone { $number }
        [starting-section] zone de départ { $number }
        [way-to-lose] condition de défaite { $number }
        [way-to-win] condition de victoire { $number }
       *[other] { $number }
    }
form-noun-remove =
    { $noun ->
        [ability] Retirer la capacité { $number }
        [colour] Retirer la couleur { $number }
        [condition] Retirer l’état { $number }
        [face] Retirer la face { $number }
        [item] Retirer l’objet { $number }
        [link] Retirer la liaison { $number }
        [number] Retirer la valeur { $number }
        [proviso] Retirer la condition { $number }
        [scene] Retirer la scène { $number }
        [section] Retirer la zone { $number }
        [starting-section] Retirer la zone de départ { $number }
        [way-to-lose] Retirer la condition de défaite { $number }
        [way-to-win] Retirer la condition de victoire { $number }
       *[other] Retirer { $number }
    }

form-kind-new = { $new }…
form-kind-unknown =
    { $kind ->
        [ability] Il n’y a pas de capacité « { $id } ».
        [counter] Il n’y a pas de compteur « { $id } ».
        [cube] Il n’y a pas de cube « { $id } ».
        [defence] Il n’y a pas de défense « { $id } ».
        [track] Il n’y a pas de jauge « { $id } ».
       *[other] « { $id } » n’existe pas.
    }
form-kind-none-yet =
    { $kind ->
        [ability] Le pack n’a pas encore de capacité.
        [counter] Le pack n’a pas encore de compteur.
        [cube] Le pack n’a pas encore de cube.
        [defence] Le pack n’a pas encore de défense.
        [track] Le pack n’a pas encore de jauge.
       *[other] Le pack n’en a pas encore.
    }
form-kind-id-taken =
    { $kind ->
        [ability] Une autre capacité l’utilise déjà.
        [attack] Une autre attaque l’utilise déjà.
        [condition] Un autre état l’utilise déjà.
        [counter] Un autre compteur l’utilise déjà.
        [cube] Un autre cube l’utilise déjà.
        [cue] Un autre déclencheur l’utilise déjà.
        [defence] Une autre défense l’utilise déjà.
        [difficulty] Une autre difficulté l’utilise déjà.
        [encounter] Une autre épreuve l’utilise déjà.
        [enemy] Un autre ennemi l’utilise déjà.
        [episode] Un autre épisode l’utilise déjà.
        [hero] Un autre héros l’utilise déjà.
        [item] Un autre objet l’utilise déjà.
        [npc] Un autre PNJ l’utilise déjà.
        [option] Une autre option l’utilise déjà.
        [passage] Un autre passage l’utilise déjà.
        [role] Un autre rôle l’utilise déjà.
        [scene] Une autre scène l’utilise déjà.
        [section] Une autre zone l’utilise déjà.
        [species] Une autre espèce l’utilise déjà.
        [table] Une autre table l’utilise déjà.
        [track] Une autre jauge l’utilise déjà.
       *[other] Un autre élément l’utilise déjà.
    }
form-kind-not-chosen =
    { $kind ->
        [ability] aucune capacité n’est choisie ; ajoutez-en une au pack, puis choisissez-la ici
        [attack] aucune attaque n’est choisie ; ajoutez-en une au pack, puis choisissez-la ici
        [condition] aucun état n’est choisi ; ajoutez-en un au pack, puis choisissez-le ici
        [counter] aucun compteur n’est choisi ; ajoutez-en un au pack, puis choisissez-le ici
        [cube] aucun cube n’est choisi ; ajoutez-en un au pack, puis choisissez-le ici
        [cue] aucun déclencheur n’est choisi ; ajoutez-en un au pack, puis choisissez-le ici
        [defence] aucune défense n’est choisie ; ajoutez-en une au pack, puis choisissez-la ici
        [difficulty] aucune difficulté n’est choisie ; ajoutez-en une au pack, puis choisissez-la ici
        [encounter] aucune épreuve n’est choisie ; ajoutez-en une au pack, puis choisissez-la ici
        [enemy] aucun ennemi n’est choisi ; ajoutez-en un au pack, puis choisissez-le ici
        [hero] aucun héros n’est choisi ; ajoutez-en un au pack, puis choisissez-le ici
        [item] aucun objet n’est choisi ; ajoutez-en un au pack, puis choisissez-le ici
        [npc] aucun PNJ n’est choisi ; ajoutez-en un au pack, puis choisissez-le ici
        [passage] aucun passage n’est choisi ; ajoutez-en un au pack, puis choisissez-le ici
        [role] aucun rôle n’est choisi ; ajoutez-en un au pack, puis choisissez-le ici
        [scene] aucune scène n’est choisie ; ajoutez-en une au pack, puis choisissez-la ici
        [section] aucune zone n’est choisie ; ajoutez-en une au pack, puis choisissez-la ici
        [species] aucune espèce n’est choisie ; ajoutez-en une au pack, puis choisissez-la ici
        [table] aucune table n’est choisie ; ajoutez-en une au pack, puis choisissez-la ici
        [track] aucune jauge n’est choisie ; ajoutez-en une au pack, puis choisissez-la ici
       *[other] rien n’est choisi
    }

form-fault-number = il faut un nombre entier de { $least } à { $most }
form-fault-empty = ceci ne peut pas rester vide

form-gauge-health = Santé
form-gauge-tiredness = Fatigue
form-gauge-experience = Expérience

form-fresh-text = Il se passe quelque chose.
form-fresh-action = Avancer
form-fresh-copy = { $name } (copie)
form-fresh-heir = { $name } (variante)
form-fresh-combined = { $species } { $role }
form-fresh-flag = Choix « { $option } »

form-caption-unnamed = Sans nom
form-caption-yes = oui
form-caption-empty-slot = vide
form-caption-field = { $label } { $value }
form-caption-choice = { $label } : { $value }
form-caption-toward =
    { $destination ->
        [hero] Vers le héros le plus proche
        [npc] Vers le PNJ le plus proche
        [enemy] Vers l’ennemi le plus proche
        [target] Vers la cible
        [objective] Vers l’objectif
       *[section] Vers une zone : { $section }
    }
form-caption-away =
    { $destination ->
        [hero] En fuyant le héros le plus proche
        [npc] En fuyant le PNJ le plus proche
        [enemy] En fuyant l’ennemi le plus proche
        [target] En fuyant la cible
        [objective] En fuyant l’objectif
       *[section] En fuyant une zone : { $section }
    }
form-trail-pack = Le pack
form-trail-card = Carte { $number }
form-trail-column = Colonne { $number }

form-schema-optional = { $help } En cas d’omission : { $meaning }.
