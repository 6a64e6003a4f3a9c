translation-title = Traductions
translation-help = Les textes du pack dans d’autres langues. Une traduction ne change jamais les règles.
translation-from-help = L’original tel qu’il était au moment de la traduction. S’il a changé depuis, les joueurs voient l’original.
translation-from-absent = Jamais obsolète
translation-language = Langue
translation-another-language = Autre langue…
translation-code = Code de langue
translation-code-help = Par exemple cy, fil ou pt-BR.
translation-add-language = Ajouter la langue
translation-change-code = Changer le code d’une langue
translation-remove-language = Retirer cette langue
translation-pick-one = Ajoutez une langue, ou choisissez celle vers laquelle traduire. Chaque joueur voit la langue de son appareil.
translation-progress = Traduits : { $done } sur { $total }
translation-progress-stale = Traduits : { $done } sur { $total } ; obsolètes : { $stale }
translation-too-many-languages = un pack a { $most } langues au plus

translation-original = Original
translation-text = Traduction
translation-show = Afficher
translation-show-all = Tous ({ $count })
translation-show-missing = À traduire ({ $count })
translation-show-stale = Obsolètes ({ $count })
translation-show-unused = Inutilisés ({ $count })
translation-none-shown = Il ne reste aucun texte à afficher.
translation-missing = À traduire
translation-stale = Obsolète
translation-done = Traduit
translation-unused = Inutilisé
translation-earlier = Ancien original :
translation-still-right = Toujours valable
translation-previous = Précédents
translation-next = Suivants
translation-page = { $first }–{ $last } sur { $count }

translation-warning-unused = ce texte n’existe pas dans le pack : sa traduction n’est donc jamais affichée
translation-warning-drops = l’original contient { $placeholder } pour le nom d’une figurine, mais pas cette traduction
translation-warning-invents = cette traduction contient { $placeholder }, mais pas l’original

translation-spreadsheet = Feuille de calcul
translation-spreadsheet-hint = Exportez les textes, remplissez la colonne Translation dans un tableur, puis réimportez la feuille en CSV, .xlsx ou .ods. Une cellule vide ne change rien.
translation-file-name = { $pack } { $tag }
translation-pair = { $before } → { $after }
translation-row = { $key } (ligne { $line })
translation-note-summary =
    { $added ->
        [one] { $added } traduction ajoutée
       *[other] { $added } traductions ajoutées
    }, { $changed ->
        [one] { $changed } modifiée
       *[other] { $changed } modifiées
    }
translation-note-empty = La colonne Translation est vide : rien ne change
translation-note-language = L’en-tête n’indique aucune langue : la feuille est donc lue comme { $tag }
translation-note-unknown = Ces lignes sont ignorées, car leurs textes n’existent pas dans le pack : { $rows }
translation-note-outdone = Ces lignes sont ignorées, car elles traduisent un ancien original et le pack a une traduction à jour : { $rows }
translation-note-stale = Ces lignes sont gardées comme obsolètes, car l’original a changé depuis l’export : { $rows }
translation-note-moved = Ces textes ont changé de clé, et sont retrouvés grâce à leur original : { $rows }
translation-note-unchecked = Ces lignes n’ont pas d’original, et sont supposées traduire l’original actuel : { $rows }
translation-note-misplaced = Ces lignes n’ont pas les mêmes { "{self}" } et { "{target}" } que leur original : { $rows }
translation-note-doubtful = Ces lignes ont un point d’interrogation au milieu d’un mot. Si des lettres ont été perdues, enregistrez la feuille en .xlsx ou en UTF-8 : { $rows }

translation-no-header = aucune ligne ne porte les en-têtes Key et Translation ; exportez une feuille pour voir le modèle
translation-no-language = l’en-tête n’indique pas la langue ; écrivez-le sous la forme Translation (de)
translation-bad-header = « { $header } » ne désigne pas une langue par son code ; écrivez-le sous la forme Translation (de)
translation-other-language = c’est une traduction vers { $theirs }, et non vers { $ours }
translation-other-pack = le pack n’a pas de texte « { $key } », et aucune autre ligne ne lui correspond ; c’est peut-être la feuille d’un autre pack
translation-two-columns = il peut s’agir de « { $one } » comme de « { $other } » ; supprimez ou renommez l’une de ces colonnes
translation-second-header = un autre en-tête commence ici ; importez chaque feuille séparément
translation-key-twice = la clé « { $key } » figure aussi à la ligne { $line }, avec un autre texte ; supprimez l’une des deux lignes
translation-shifted = les cellules de cette ligne ne sont pas sous leurs en-têtes ; une cellule qui contient le séparateur doit être entre guillemets
translation-letters-lost = les lettres de « { $cell } » ont été perdues à l’enregistrement du fichier ; enregistrez-le en .xlsx ou en UTF-8
translation-too-many-rows = une feuille peut avoir au plus { $rows } lignes de { $cells } cellules
