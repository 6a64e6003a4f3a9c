translation-title = Traducciones
translation-help = Los textos del paquete en otros idiomas. Una traducción nunca cambia las reglas.
translation-from-help = El original tal como era al traducirlo. Si deja de coincidir, los jugadores ven el original.
translation-from-absent = Nunca se desactualiza
translation-language = Idioma
translation-another-language = Otro idioma…
translation-code = Código de idioma
translation-code-help = Por ejemplo, ca, fil o pt-BR.
translation-add-language = Añadir idioma
translation-change-code = Cambiar el código de un idioma
translation-remove-language = Quitar este idioma
translation-pick-one = Añade un idioma o elige a cuál traducir. Cada jugador ve el idioma de su dispositivo.
translation-progress = Traducidos: { $done } de { $total }
translation-progress-stale = Traducidos: { $done } de { $total }; por revisar: { $stale }
translation-too-many-languages = un paquete tiene como máximo { $most } idiomas

translation-original = Original
translation-text = Traducción
translation-show = Mostrar
translation-show-all = Todos ({ $count })
translation-show-missing = Sin traducir ({ $count })
translation-show-stale = Por revisar ({ $count })
translation-show-unused = Sin usar ({ $count })
translation-none-shown = No queda ningún texto que mostrar.
translation-missing = Sin traducir
translation-stale = Por revisar
translation-done = Traducido
translation-unused = Sin usar
translation-earlier = Antes, el original decía:
translation-still-right = Sigue valiendo
translation-previous = Anterior
translation-next = Siguiente
translation-page = { $first }–{ $last } de { $count }

translation-warning-unused = el paquete no tiene ese texto, así que esta traducción nunca se muestra
translation-warning-drops = el original lleva { $placeholder } para el nombre de una figura, y a esta traducción le falta
translation-warning-invents = esta traducción lleva { $placeholder }, y el original no

translation-spreadsheet = Hoja de cálculo
translation-spreadsheet-hint = Exporta los textos, rellena la columna Translation en cualquier hoja de cálculo e impórtala como CSV, .xlsx u .ods. Una celda vacía no cambia nada.
translation-file-name = { $pack } { $tag }
translation-pair = { $before } → { $after }
translation-row = { $key } (línea { $line })
translation-note-summary =
    { $added ->
        [one] { $added } traducción añadida
       *[other] { $added } traducciones añadidas
    }, { $changed ->
        [one] { $changed } modificada
       *[other] { $changed } modificadas
    }
translation-note-empty = La columna Translation está vacía, así que no cambia nada
translation-note-language = El encabezado no indica ningún idioma, así que la hoja se lee como { $tag }
translation-note-unknown = Estas filas se omiten porque el paquete no tiene esos textos: { $rows }
translation-note-outdone = Estas filas se omiten porque traducen un original anterior y el paquete ya tiene una traducción al día: { $rows }
translation-note-stale = El original ha cambiado desde la exportación, así que estas filas quedan por revisar: { $rows }
translation-note-moved = Estos textos tienen ahora otra clave y se han localizado por su original: { $rows }
translation-note-unchecked = Estas filas no tienen original, así que se da por hecho que traducen el actual: { $rows }
translation-note-misplaced = Estas filas no llevan los mismos { "{self}" } y { "{target}" } que sus originales: { $rows }
translation-note-doubtful = Estas filas tienen un signo de interrogación dentro de una palabra. Si se han perdido letras, guarda la hoja como .xlsx o en UTF-8: { $rows }

translation-no-header = ninguna fila tiene los encabezados Key y Translation; exporta una hoja para ver su formato
translation-no-language = el encabezado no indica el idioma; escríbelo como en Translation (de)
translation-bad-header = «{ $header }» no indica un idioma por su código; escríbelo como en Translation (de)
translation-other-language = esta es una traducción a { $theirs }, no a { $ours }
translation-other-pack = el paquete no tiene el texto «{ $key }», y tampoco encaja ninguna otra fila; puede que la hoja sea de otro paquete
translation-two-columns = podría tratarse de «{ $one }» o de «{ $other }»; quita una de las dos columnas o cámbiale el nombre
translation-second-header = aquí empieza otro encabezado; importa cada hoja por separado
translation-key-twice = la clave «{ $key }» también está en la línea { $line }, con otro texto; quita una de las dos filas
translation-shifted = las celdas de esta fila no están bajo sus encabezados; una celda que contiene el separador debe ir entre comillas
translation-letters-lost = las letras de «{ $cell }» se perdieron al guardar el archivo; guárdalo como .xlsx o en UTF-8
translation-too-many-rows = una hoja puede tener como máximo { $rows } filas de { $cells } celdas
