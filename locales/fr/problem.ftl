problem-at-place = { $place } : { $cause }
problem-at-line = ligne { $line } : { $cause }
problem-at-line-place = ligne { $line }, { $place } : { $cause }
problem-at-column = ligne { $line }, colonne { $column } : { $cause }
problem-at-column-place = ligne { $line }, colonne { $column }, { $place } : { $cause }
problem-thousands = { $thousands } { $rest }

problem-empty-file = le fichier est vide
problem-ends-too-soon = le texte s’arrête trop tôt
problem-too-deep = les listes et les objets s’imbriquent sur { $most } niveaux au plus

problem-missing-field = le champ « { $field } » manque
problem-repeated-field = le champ « { $field } » figure deux fois

problem-file-too-large = le fichier dépasse la taille permise pour un pack ({ $megabytes } Mo)
problem-not-a-pack = ceci n’est pas un pack : un pack est un seul objet JSON, entre {"{ }"}
problem-newer-pack = ce pack a été créé pour une version plus récente d’Understudy ; mettez l’appli à jour pour l’ouvrir
problem-wrong-format = le format doit être compris entre 1 et { $format }
problem-die-faces = le dé des héros a de 1 à { $most } faces
problem-too-many-cues = un pack a au plus { $most } déclencheurs en tout

problem-too-many = il peut y en avoir { $most } au plus
problem-bad-id = un identifiant compte de 1 à { $most } lettres sans accent, chiffres, - ou _
problem-id-taken = « { $id } » est déjà l’identifiant de l’élément [{ $index }]
problem-bad-language = une langue se désigne par son code, par exemple « de » ou « pt-BR »
problem-same-language = le pack a déjà cette langue, sous le code « { $tag } »
problem-listed-twice = « { $id } » figure deux fois dans la liste
problem-repeated = ceci figure deux fois
problem-empty-name = le nom est vide
problem-name-too-long = ceci ne peut pas dépasser { $most } caractères
problem-text-too-long = un texte ne peut pas dépasser { $most } caractères
problem-line-break = ceci contient un saut de ligne et doit tenir sur une seule ligne
problem-tab = ceci contient une tabulation ; utilisez une espace
problem-control-character = ceci contient un caractère de contrôle invisible
problem-out-of-range = { $number } n’est pas compris entre { $least } et { $most }

problem-bad-colour = une couleur s’écrit avec # et six chiffres hexadécimaux, comme #f2647f
problem-built-in-track = cet identifiant est réservé ; donnez-en un autre à la jauge
problem-too-many-cubes =
    { $slots ->
        [one] { $cubes } cubes ne tiennent pas dans { $slots } case
       *[other] { $cubes } cubes ne tiennent pas dans { $slots } cases
    }
problem-bad-icon = le nom d’une icône s’écrit en minuscules, chiffres et traits d’union, comme "dragon-head"
problem-bad-picture = une image est un PNG, un JPEG ou un WebP sous forme d’adresse data: en base64
problem-picture-too-long = une image ne peut pas dépasser { $most } caractères
problem-only-for-heroes = ceci est réservé aux héros
problem-too-many-starting-items = un héros commence avec { $most } objets au plus

problem-no-attacks = un rôle doit avoir au moins une attaque
problem-cards-and-deck = un rôle a soit ses propres cartes, soit le paquet d’un autre rôle, pas les deux
problem-borrows-own-deck = omettez ceci pour que le rôle ait son propre paquet
problem-borrows-borrowed-deck = ce rôle emprunte lui aussi son paquet ; indiquez le rôle qui a les cartes
problem-deck-lacks-numbers = ce paquet a moins de valeurs que ce rôle n’a d’attaques
problem-too-many-cards = un paquet contient au plus { $most } cartes, et non { $cards }
problem-wrong-number-count =
    { $numbers ->
        [one] { $numbers } valeur
       *[other] { $numbers } valeurs
    } pour un rôle à { $attacks ->
        [one] { $attacks } attaque
       *[other] { $attacks } attaques
    }

problem-otherwise-without-test = sans jet, ceci ne peut jamais arriver
problem-too-many-item-abilities = un objet a au plus { $most } capacités
problem-too-many-rows = une table a au plus { $most } lignes
problem-no-abilities = une épreuve doit avoir au moins une capacité

problem-nothing-to-say = il n’y a rien à dire
problem-only-enemies-attack = seuls les ennemis piochent des cartes d’attaque
problem-ambiguous-attack = plusieurs rôles ont une attaque avec cet identifiant
problem-move-direction = un déplacement a soit "toward", soit "away"
problem-only-heroes-carry = seuls les héros portent des objets
problem-only-enemies-hold-cubes = seuls les ennemis ont des cubes
problem-no-level = seule une capacité a un niveau qui puisse faire croître ceci
problem-no-actor = il faut ici un ennemi qui agit, et ce déclencheur n’en concerne aucun
problem-no-target = il n’y a pas de cible ici ; précisez de qui il s’agit, par exemple "self"
problem-option-count = un schéma a de 1 à { $most } options

problem-section-count = un plan a de 1 à { $most } zones
problem-section-number-taken = une autre zone porte ce numéro
problem-cell-taken = une autre zone est dessinée ici
problem-section-without-map = il n’y a pas de zone { $section } : cette scène n’a pas de plan
problem-section-not-on-map = il n’y a pas de zone { $section } : elle n’est pas sur le plan
problem-section-out-of-range = il n’y a pas de zone { $section } : les zones sont numérotées de 1 à { $most }
problem-repeated-link = cette liaison figure deux fois
problem-link-to-itself = une liaison relie deux zones différentes
problem-no-such-link = le plan n’a pas de liaison entre { $one } et { $other }

problem-goal-too-small =
    { $room ->
        [one] la zone { $section } a { $room } place, mais { $needed } figurines doivent l’atteindre
       *[other] la zone { $section } a { $room } places, mais { $needed } figurines doivent l’atteindre
    }
problem-goal-too-late = les manches de la scène sont écoulées avant cela
problem-too-many-enemies =
    { $room ->
        [one] { $enemies } ennemis ne tiennent pas sur un tableau de { $room } place
       *[other] { $enemies } ennemis ne tiennent pas sur un tableau de { $room } places
    }
problem-too-many-npcs = une scène a au plus { $most } PNJ
problem-needs-section = sur un plan, chaque figurine doit avoir une zone
problem-section-overfull =
    { $room ->
        [one] la zone { $section } a { $room } place, mais ceci y met { $figures } figurines
       *[other] la zone { $section } a { $room } places, mais ceci y met { $figures } figurines
    }
problem-no-room-for-heroes = il y a ici de la place pour { $room } héros sur { $party }
problem-empty-episode = un épisode doit avoir une scène
problem-scene-in-two-places = une scène ne peut avoir qu’une place dans les épisodes

problem-part-missing = cet élément manque
problem-part-changed = cet élément a été tronqué ou altéré
problem-part-not-packed = cet élément ne peut pas être décompressé
problem-part-length = cet élément n’a pas la bonne longueur
problem-game-too-long = aucune partie n’est aussi longue
problem-stray-checkpoint = il ne suit aucune des étapes
problem-impossible-position = aucune partie ne peut être dans cette position
problem-impossible-step = cette étape ne peut pas suivre les précédentes
problem-steps-miss-checkpoint = elles mènent à une autre position
problem-no-such-step = cette étape n’existe pas
problem-bad-copies = une liste d’objets contenant du texte était attendue

problem-save-missing = Elle n’est plus sur cet appareil.
problem-save-newer = Elle vient d’une version plus récente d’Understudy. Mettez l’appli à jour pour l’ouvrir.
problem-save-damaged = Elle est endommagée ({ $problem }).

problem-part-pack = son pack
problem-part-checkpoint = son point de reprise
problem-part-steps = étapes à partir de { $first }

problem-nearest = { $problem } ; le nom le plus proche est « { $nearest } »
problem-nothing-near = { $problem }, et il n’y en a pas d’autre
problem-unknown-field = il n’y a pas de champ « { $word } »
problem-unknown-choice = il n’y a pas de choix « { $word } »
problem-unknown-effect = il n’y a pas d’effet « { $word } »
problem-unknown-column = il n’y a pas de colonne « { $word } »
problem-unknown-cube = il n’y a pas de cube « { $word } »
problem-unknown-defence = il n’y a pas de défense « { $word } »
problem-unknown-track = il n’y a pas de jauge « { $word } »
problem-unknown-species = il n’y a pas d’espèce « { $word } »
problem-unknown-role = il n’y a pas de rôle « { $word } »
problem-unknown-attack = il n’y a pas d’attaque « { $word } »
problem-unknown-enemy = il n’y a pas d’ennemi « { $word } »
problem-unknown-hero = il n’y a pas de héros « { $word } »
problem-unknown-npc = il n’y a pas de PNJ « { $word } »
problem-unknown-role-attack = ce rôle n’a pas d’attaque « { $word } »
problem-unknown-scene = il n’y a pas de scène « { $word } »
problem-unknown-episode = il n’y a pas d’épisode « { $word } »
problem-unknown-condition = il n’y a pas d’état « { $word } »
problem-unknown-cue = il n’y a pas de déclencheur « { $word } »
problem-unknown-ability = il n’y a pas de capacité « { $word } »
problem-unknown-item = il n’y a pas d’objet « { $word } »
problem-unknown-table = il n’y a pas de table « { $word } »
problem-unknown-counter = il n’y a pas de compteur « { $word } »
problem-unknown-passage = il n’y a pas de passage « { $word } »
problem-unknown-difficulty = il n’y a pas de difficulté « { $word } »
problem-unknown-figure = il n’y a pas de héros, de PNJ ni d’ennemi « { $word } »
problem-unknown-encounter = il n’y a pas d’épreuve « { $word } »

problem-not-json = JSON non valide à « { $found } » : { $reason }
problem-syntax-quotes = le texte se met entre guillemets doubles droits
problem-syntax-open-comment = ce commentaire n’est jamais fermé
problem-syntax-comma = `,` ou `{ $bracket }` attendu
problem-syntax-colon = `:` attendu
problem-syntax-key = la clé doit être une chaîne
problem-syntax-value = valeur attendue
problem-syntax-number = nombre non valide
problem-syntax-escape = échappement non valide
problem-syntax-control-character = un saut de ligne, une tabulation ou un caractère de contrôle se trouve entre les guillemets
problem-syntax-trailing = caractères en trop à la fin

problem-expected-whole = il faut un nombre entier, et non { $found }
problem-expected-between = il faut un nombre de { $least } à { $most }, et non { $found }
problem-expected-flag = il faut true ou false, et non { $found }
problem-expected-text = il faut du texte entre guillemets, et non { $found }
problem-expected-list = il faut une liste entre [ ], et non { $found }
problem-expected-pair = il faut une liste de 2 éléments exactement, et non { $found }
problem-expected-object = il faut un objet entre {"{ }"}, et non { $found }
problem-expected-effect = il faut un effet tel que {"{"}"do": "say", …{"}"}, et non { $found }
problem-expected-nothing = il faut null, et non { $found }
problem-expected-one-of = il faut une valeur parmi { $choices }, et non { $found }
problem-found-fraction = un nombre décimal
problem-found-huge = un nombre énorme
problem-found-text = le texte « { $text } »
problem-found-list = une liste
problem-found-object = un objet

problem-based-on-itself = « { $id } » dérive de lui-même, par un cercle d’ennemis
problem-inherits-too-much = les ennemis héritent de plus de { $megabytes } Mo en tout
problem-count-or-set = indiquez soit "by", soit "set"
problem-per-and-of = une quantité croît soit avec le niveau ("per"), soit avec autre chose ("of")
problem-no-card = seule une attaque qui touche ou qui rate a une valeur de carte et une marge
problem-provisos-too-deep = ces conditions sont imbriquées sur plus de { $most } niveaux
problem-no-parts = cette liste doit avoir au moins une entrée
problem-endless-passage = ce passage ramène sans fin à lui-même, quoi que choisissent les joueurs
problem-two-defaults = il ne peut y avoir qu’une difficulté par défaut
