csv-note-unchanged = Rien ne change
csv-note-cards =
    { $new ->
        [one] { $new } carte en remplace { $old }
       *[other] { $new } cartes en remplacent { $old }
    }
csv-note-rows =
    { $new ->
        [one] { $new } ligne en remplace { $old }
       *[other] { $new } lignes en remplacent { $old }
    }
csv-note-enemies =
    { $added ->
        [one] { $added } ennemi ajouté
       *[other] { $added } ennemis ajoutés
    }, { $changed ->
        [one] { $changed } modifié
       *[other] { $changed } modifiés
    }
csv-note-kept = Les lignes correspondantes gardent ce qui manque au fichier : { $columns }
csv-note-lost = Les lignes remplacées avaient ce qui manque au fichier : { $columns }
csv-note-total = La ligne { $line } totalise les autres et est ignorée : « { $label } »
csv-note-short-row = La ligne { $line } s’arrête avant la colonne « { $column } » ; la suite est considérée comme vide
csv-note-encoding = Le fichier n’est pas en UTF-8 et est lu en { $encoding }. Si des lettres semblent fausses, enregistrez-le en UTF-8
csv-note-left-out = La colonne « { $column } » est ignorée
csv-note-left-out-at = La colonne { $number } est ignorée
csv-note-title = La ligne { $line } est prise pour un titre : « { $title } »

csv-note-read-as = La colonne « { $column } » est lue comme { $ours }
csv-note-read-as-at = La colonne { $number } est lue comme { $ours }
csv-note-no-header = Il n’y a pas d’en-tête : la première ligne est donc aussi un résultat
csv-note-no-copies = Les cartes à 0 exemplaire sont ignorées : { $cards }
csv-line = ligne { $line }
csv-note-die = Les lignes se tirent avec { $die } : chacune pèse autant qu’il y a de façons de l’obtenir
csv-note-not-die = Les poids vont de 1 à { $last }. Si ce sont les faces d’un dé, lisez la colonne comme Die
csv-note-date = La ligne { $line } contient la date « { $cell } », lue comme la plage { $range }
csv-note-percent = Les pourcentages sont lus comme des poids
csv-note-percent-sum = Les pourcentages totalisent { $sum } %, et non 100 %. Ils gardent leurs proportions
csv-note-scaled = Les poids sont multipliés par { $factor } pour donner des nombres entiers
csv-note-rounded = Certains poids sont arrondis
csv-note-no-weights = Il n’y a pas de poids : chaque nouvelle ligne reçoit 1
csv-note-long =
    { $count ->
        [one] { $count } résultat est trop long pour un nom : il prend ses premiers mots pour nom et dit le texte entier
       *[other] { $count } résultats sont trop longs pour un nom : chacun prend ses premiers mots pour nom et dit le texte entier
    }
csv-note-role =
    { $count ->
        [one] { $count } nouvel ennemi n’a pas de rôle et reçoit { $role }
       *[other] { $count } nouveaux ennemis n’ont pas de rôle et reçoivent { $role }
    }
csv-note-single-copies = Aucune colonne n’est lue comme Copies : chaque nouvelle carte a un seul exemplaire. Les nombres sous { $theirs } ne sont pas utilisés
csv-note-hidden = Ces lignes sont masquées dans la feuille, mais lues quand même : { $rows }
csv-note-idle =
    { $count ->
        [one] { $names } n’a pas d’action Default et reçoit { $action }, qui ne fait rien
       *[other] Ces ennemis n’ont pas d’action Default et reçoivent { $action }, qui ne fait rien : { $names }
    }
csv-note-namesakes = Ajout sous un nouvel identifiant, à côté d’un ennemi du même nom : { $names }. Pour associer les ennemis par leur nom, ignorez la colonne Id
csv-column-at = colonne { $number }
csv-note-slots = Les colonnes des cases sont lues comme les cubes avec lesquels un ennemi arrive
csv-note-words = Sous { $column }, ces cellules sont lues comme du texte à dire, sans autre effet : { $cells }
csv-quoted = « { $text } »
csv-and-more = { $first } et { $more } de plus

csv-added = Ajouts : { $names }
csv-changed = Modifications : { $names }
csv-removed = Suppressions : { $names }
csv-unnamed-card = Carte { $numbers }
csv-with-copies = { $name } ×{ $copies }
csv-with-weight = { $name } (poids { $weight })
csv-with-details = { $name } ({ $details })
csv-cell-changed = { $column } { $was } → { $now }

csv-no-such-sheet = le pack n’a ni paquet, ni table, ni liste de ce nom
csv-borrowed-deck = ce rôle pioche dans le paquet d’un autre rôle ; importez les cartes dans celui-là
csv-no-attacks = ce rôle n’a pas encore d’attaque : ses cartes ne peuvent pas avoir de valeurs

csv-empty-file = le fichier est vide
csv-only-header = le fichier a un en-tête mais aucune ligne : il supprimerait tout
csv-too-large = le fichier dépasse { $megabytes } Mo
csv-too-many = un fichier peut avoir au plus 2 000 lignes de 200 cellules
csv-not-text = ceci n’est pas du texte ; dans le tableur, enregistrez-le en .xlsx, .ods ou CSV
csv-no-copies = chaque carte a 0 exemplaire : le paquet serait vide
csv-open-quote = un guillemet (") s’ouvre ici et n’est jamais fermé

csv-workbook-damaged = ce fichier est endommagé, ou n’est pas un classeur .xlsx ou .ods ; ouvrez-le dans le tableur et réenregistrez-le
csv-workbook-old = ce classeur a un mot de passe ou est à l’ancien format .xls ; enregistrez-le en .xlsx ou .ods, sans mot de passe
csv-workbook-empty = toutes les feuilles du classeur sont vides
csv-workbook-too-large = le classeur, ou son contenu décompressé, dépasse { $megabytes } Mo ; copiez les feuilles utiles dans un nouveau classeur
csv-workbook-too-many-cells = le classeur s’étend sur plus de 1 000 000 de cellules ; cherchez des cellules égarées tout en bas ou tout à droite
csv-workbook-too-many-sheets = le classeur a plus de { $most } feuilles
csv-sheet-too-large = la feuille contient plus de { $megabytes } Mo de texte
csv-which-sheet = choisissez une feuille du classeur : { $sheets }
csv-no-sheet = aucune feuille « { $name } » n’a de contenu ; il y a { $sheets }
csv-near-sheet = il n’y a pas de feuille « { $name } » ; la plus proche est « { $nearest } »
csv-near-tab = le pack n’a pas de liste « { $name } » ; la plus proche est « { $nearest } »
csv-ambiguous-tab = cette feuille peut être « { $one } » ou « { $other } » ; donnez-lui l’un de ces noms
csv-no-tab-fits = aucune feuille ne porte le nom d’une liste du pack, comme « Enemies », « Deck » suivi du nom d’un rôle, ou « Table » suivi du nom d’une table ; un nouveau rôle ou une nouvelle table se crée d’abord dans le pack
csv-note-tab-left-out = La feuille « { $name } » est ignorée
csv-create-table = Le pack n’a pas de table « { $name } ». Créez d’abord la table, puis réimportez
csv-create-role = Le pack n’a pas de paquet « { $name } ». Créez d’abord un rôle de ce nom avec une attaque, puis réimportez
csv-list-twice = une feuille précédente va dans la même liste
csv-cell-date = le tableur a fait de cette cellule une date ou une heure ({ $cell }) ; mettez-la au format texte et ressaisissez-la
csv-cell-error = la formule de cette cellule donne l’erreur { $cell }
csv-cell-no-result = la formule de cette cellule n’a pas de résultat enregistré ; ouvrez le classeur dans un tableur et réenregistrez-le
csv-cell-too-long = dans { $sheet }, « { $name } » demande une cellule dépassant les 32 767 caractères permis dans un classeur ; exportez cette liste en CSV
csv-workbook-not-written = le classeur n’a pas pu être écrit : { $cause }

csv-header-needed =
    { $cells ->
        [one] { $cells } cellule
       *[other] { $cells } cellules
    } pour un rôle à { $attacks ->
        [one] { $attacks } attaque
       *[other] { $attacks } attaques
    } ; indiquez ce qu’est chaque colonne, ou ajoutez un en-tête
csv-ambiguous-column = « { $header } » peut être « { $one } » ou « { $other } » ; écrivez l’un des deux
csv-near-column = il n’y a pas de colonne « { $header } » ; la plus proche est « { $nearest } »
csv-header-missing = indiquez ce qu’est chaque colonne, ou ajoutez un en-tête
csv-which-column = quelle colonne est { $ours } ? Les nouvelles lignes en ont besoin, et ce peut être { $theirs }
csv-rival-odds = { $one } et { $other } donnent des probabilités différentes ; ignorez la colonne qui n’indique pas la fréquence d’une ligne
csv-choice-theirs = dans ce fichier, { $cause }
csv-choice-ours = pour « { $theirs } », { $cause }
csv-repeated-column = la colonne « { $column } » figure deux fois
csv-above-header = cette ligne est au-dessus de l’en-tête
csv-no-header = « { $cell } » n’est sous aucun en-tête ; une cellule qui contient le séparateur doit être entre guillemets droits

csv-shared-id = plusieurs ennemis ont cet identifiant ; donnez à chacun le sien dans la colonne Id
csv-shared-name = plusieurs ennemis ont ce nom ; donnez à chacun son identifiant dans la colonne Id
csv-repeated-enemy = « { $enemy } » figure aussi à la ligne { $line }
csv-namesakes-differ = plusieurs lignes du pack ont ce nom et diffèrent par « { $column } » ; ajoutez cette colonne
csv-total-row = « { $label } » ressemble à une ligne de total ; retirez-la, ou donnez-lui un autre nom
csv-unlabelled-total = ceci ressemble à la somme des lignes du dessus ; retirez cette ligne, ou donnez un nom à la carte
csv-short-row = cette ligne s’arrête avant la colonne « { $column } » ; il manque un séparateur ou une cellule
csv-no-roles = le pack n’a pas encore de rôle, et il en faut un à chaque ennemi
csv-which-role =
    { $count ->
        [one] quel rôle donner au nouvel ennemi ? Le pack a { $roles }
       *[other] quel rôle donner aux { $count } nouveaux ennemis ? Le pack a { $roles }
    }
csv-default-action = Attendre

csv-fault-at = { $place } : { $cause }
csv-empty-cell = cette cellule est vide
csv-column-needed = cette ligne est nouvelle : le fichier doit donc avoir cette colonne
csv-not-whole = il faut un nombre entier, et non « { $cell } »
csv-ambiguous-number = « { $cell } » peut avoir des décimales ou des milliers ; écrivez { $small } ou { $large }
csv-not-flag = il faut yes ou no, et non « { $cell } »
csv-not-range = il faut une plage telle que « 2 to 4 », « from 3 » ou « up to 4 », et non « { $cell } »
csv-too-many-slots =
    { $most ->
        [one] aucun ennemi n’a plus de { $most } case
       *[other] aucun ennemi n’a plus de { $most } cases
    }
csv-not-effects = il faut du texte à dire ou des effets en JSON, et non « { $cell } »
csv-action-unnamed = une liste d’effets doit être précédée du nom de l’action et d’un deux-points
csv-not-action = { $cause }. Le texte à dire se met entre guillemets doubles droits, et une action qui ne fait rien se termine par un deux-points
csv-ambiguous-name = « { $name } » peut être « { $one } » ou « { $other } » ; écrivez son identifiant

csv-not-percent = les autres poids sont des pourcentages : celui-ci doit aussi avoir un %
csv-not-faces = il faut une face de dé ou une plage telle que 1-15, et non « { $cell } »
csv-die-unknown = ces plages ne permettent pas de deviner le dé ; mettez son nom en tête de colonne, par exemple d20
csv-die-gap = aucune ligne ne couvre { $faces } sur le { $die } ; corrigez les plages, ou ajoutez une ligne où rien ne se passe
csv-die-overlap = { $face } figure aussi à la ligne { $line }
csv-die-outside = on ne peut pas obtenir { $face } avec { $die }
csv-die-backwards = cette plage finit avant de commencer

csv-paste-too-wide = cette cellule tomberait après la dernière colonne
csv-paste-too-long = cette ligne dépasserait les { $most } cartes permises dans un paquet
csv-paste-copies = une carte a de 0 à { $most } exemplaires
