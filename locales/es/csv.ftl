csv-note-unchanged = Nada cambia
csv-note-cards =
    { $new ->
        [one] { $new } carta reemplaza a { $old }
       *[other] { $new } cartas reemplazan a { $old }
    }
csv-note-rows =
    { $new ->
        [one] { $new } fila reemplaza a { $old }
       *[other] { $new } filas reemplazan a { $old }
    }
csv-note-enemies =
    { $added ->
        [one] { $added } enemigo añadido, { $changed } con cambios
       *[other] { $added } enemigos añadidos, { $changed } con cambios
    }
csv-note-kept = Las filas que coinciden conservan lo que falta en el archivo: { $columns }
csv-note-lost = Las filas reemplazadas tenían datos que faltan en el archivo: { $columns }
csv-note-total = La línea { $line } suma las demás y se omite: «{ $label }»
csv-note-short-row = La línea { $line } termina antes de la columna «{ $column }», así que el resto se considera vacío
csv-note-encoding = El archivo no es UTF-8 y se lee como { $encoding }. Si alguna letra se ve mal, guárdalo como UTF-8
csv-note-left-out = Se omite la columna «{ $column }»
csv-note-left-out-at = Se omite la columna { $number }
csv-note-title = La línea { $line } se toma como título: «{ $title }»

csv-note-read-as = La columna «{ $column }» se lee como { $ours }
csv-note-read-as-at = La columna { $number } se lee como { $ours }
csv-note-no-header = No hay encabezado, así que la primera fila también es un resultado
csv-note-no-copies = Se omiten las cartas con 0 copias: { $cards }
csv-line = línea { $line }
csv-note-die = Las filas se tiran con { $die }, así que cada una pesa tanto como formas hay de sacarla
csv-note-not-die = Los pesos van de 1 a { $last }. Si son las caras de un dado, lee la columna como Die
csv-note-date = La línea { $line } tiene la fecha «{ $cell }», que se lee como el rango { $range }
csv-note-percent = Los porcentajes se leen como pesos
csv-note-percent-sum = Los porcentajes suman { $sum } %, no 100 %. Conservan sus proporciones
csv-note-scaled = Los pesos se multiplican por { $factor } para que sean enteros
csv-note-rounded = Algunos pesos se redondean
csv-note-no-weights = No hay pesos, así que cada fila nueva recibe 1
csv-note-long =
    { $count ->
        [one] { $count } resultado es demasiado largo para un nombre, así que se nombra con sus primeras palabras y dice el texto completo
       *[other] { $count } resultados son demasiado largos para un nombre, así que cada uno se nombra con sus primeras palabras y dice el texto completo
    }
csv-note-role =
    { $count ->
        [one] { $count } enemigo nuevo no tiene rol y recibe { $role }
       *[other] { $count } enemigos nuevos no tienen rol y reciben { $role }
    }
csv-note-single-copies = Ninguna columna se lee como Copies, así que cada carta nueva tiene una copia. Los números de { $theirs } no se usan
csv-note-hidden = Estas filas están ocultas en la hoja, pero se leen igualmente: { $rows }
csv-note-idle =
    { $count ->
        [one] { $names } no tiene acción en Default y recibe { $action }, que no hace nada
       *[other] Estos no tienen acción en Default y reciben { $action }, que no hace nada: { $names }
    }
csv-note-namesakes = Se añaden con un id nuevo, junto a otro enemigo del mismo nombre: { $names }. Para emparejar enemigos por nombre, omite la columna Id
csv-column-at = columna { $number }
csv-note-slots = Las columnas de casillas se leen como los cubos con los que llega un enemigo
csv-note-words = En { $column }, esto se lee como texto que decir y no hace nada más: { $cells }
csv-quoted = «{ $text }»
csv-and-more = { $first } y { $more } más

csv-added = Se añade: { $names }
csv-changed = Cambia: { $names }
csv-removed = Se quita: { $names }
csv-unnamed-card = Carta { $numbers }
csv-with-copies = { $name } ×{ $copies }
csv-with-weight = { $name } (peso { $weight })
csv-with-details = { $name } ({ $details })
csv-cell-changed = { $column } { $was } → { $now }

csv-no-such-sheet = el paquete no tiene ese mazo, tabla o lista
csv-borrowed-deck = este rol roba del mazo de otro rol; importa las cartas allí
csv-no-attacks = este rol aún no tiene ataques, así que sus cartas no pueden tener números

csv-empty-file = el archivo está vacío
csv-only-header = el archivo tiene encabezado pero no filas, así que lo borraría todo
csv-too-large = el archivo ocupa más de { $megabytes } MB
csv-too-many = un archivo puede tener como máximo 2000 filas de 200 celdas
csv-not-text = esto no es texto; en la hoja de cálculo, guárdalo como .xlsx, .ods o CSV
csv-no-copies = todas las cartas tienen 0 copias, así que el mazo quedaría vacío
csv-open-quote = aquí se abren unas comillas (") que nunca se cierran

csv-workbook-damaged = está dañado o no es un libro .xlsx ni .ods; ábrelo en la hoja de cálculo y vuelve a guardarlo
csv-workbook-old = este libro tiene contraseña o usa el antiguo formato .xls; guárdalo como .xlsx o como .ods, sin contraseña
csv-workbook-empty = todas las hojas del libro están vacías
csv-workbook-too-large = el libro, o su contenido descomprimido, ocupa más de { $megabytes } MB; copia en uno nuevo las hojas que necesites
csv-workbook-too-many-cells = el libro abarca más de 1 000 000 de celdas; busca celdas sueltas muy abajo o muy a la derecha
csv-workbook-too-many-sheets = el libro tiene más de { $most } hojas
csv-sheet-too-large = la hoja tiene más de { $megabytes } MB de texto
csv-which-sheet = elige una hoja del libro: { $sheets }
csv-no-sheet = no hay ninguna hoja «{ $name }» con contenido; las que hay son { $sheets }
csv-near-sheet = no existe la hoja «{ $name }»; la más parecida es «{ $nearest }»
csv-near-tab = el paquete no tiene la lista «{ $name }»; la más parecida es «{ $nearest }»
csv-ambiguous-tab = esta hoja podría ser «{ $one }» o «{ $other }»; ponle uno de esos nombres
csv-no-tab-fits = ninguna hoja se llama como una lista del paquete: «Enemies», «Deck» y el nombre de un rol, o «Table» y el nombre de una tabla; los roles y tablas nuevos deben crearse antes en el paquete
csv-note-tab-left-out = Se omite la hoja «{ $name }»
csv-create-table = El paquete no tiene la tabla «{ $name }». Créala primero y vuelve a importar
csv-create-role = El paquete no tiene el mazo «{ $name }». Crea primero un rol con ese nombre y un ataque, y vuelve a importar
csv-list-twice = una hoja anterior va a la misma lista
csv-cell-date = la hoja de cálculo convirtió esta celda en una fecha o una hora ({ $cell }); dale formato de texto y vuelve a escribirla
csv-cell-error = la fórmula de esta celda da el error { $cell }
csv-cell-no-result = la fórmula de esta celda no tiene un resultado guardado; abre el libro en una hoja de cálculo y vuelve a guardarlo
csv-cell-too-long = en { $sheet }, «{ $name }» necesita una celda con más de los 32 767 caracteres que admite un libro; exporta esa lista como CSV
csv-workbook-not-written = no se pudo escribir el libro: { $cause }

csv-header-needed =
    { $cells ->
        [one]
            { $attacks ->
                [one] { $cells } celda para un rol con { $attacks } ataque; elige qué es cada columna o añade un encabezado
               *[other] { $cells } celda para un rol con { $attacks } ataques; elige qué es cada columna o añade un encabezado
            }
       *[other]
            { $attacks ->
                [one] { $cells } celdas para un rol con { $attacks } ataque; elige qué es cada columna o añade un encabezado
               *[other] { $cells } celdas para un rol con { $attacks } ataques; elige qué es cada columna o añade un encabezado
            }
    }
csv-ambiguous-column = «{ $header }» podría ser «{ $one }» o «{ $other }»; escribe una de las dos
csv-near-column = no existe la columna «{ $header }»; la más parecida es «{ $nearest }»
csv-header-missing = elige qué es cada columna o añade un encabezado
csv-which-column = ¿qué columna es { $ours }? Las filas nuevas la necesitan, y podría ser { $theirs }
csv-rival-odds = { $one } y { $other } dan probabilidades distintas; omite la que no indique con qué frecuencia sale una fila
csv-choice-theirs = en este archivo, { $cause }
csv-choice-ours = para «{ $theirs }», { $cause }
csv-repeated-column = la columna «{ $column }» aparece dos veces
csv-above-header = esta fila está encima del encabezado
csv-no-header = «{ $cell }» no está bajo ningún encabezado; una celda que contiene el delimitador necesita comillas

csv-shared-id = varios enemigos tienen este id; dale a cada uno el suyo en la columna Id
csv-shared-name = varios enemigos tienen este nombre; dale a cada uno su propio id en la columna Id
csv-repeated-enemy = «{ $enemy }» también está en la línea { $line }
csv-namesakes-differ = varias filas del paquete tienen este nombre y difieren en «{ $column }»; añade esa columna
csv-total-row = «{ $label }» parece una fila que suma las demás; quítala o dale otro nombre
csv-unlabelled-total = esto parece la suma de las filas de arriba; quítalo o dale un nombre a la carta
csv-short-row = esta fila termina antes de la columna «{ $column }»; falta un delimitador o una celda
csv-no-roles = el paquete aún no tiene roles, y cada enemigo necesita uno
csv-which-role =
    { $count ->
        [one] ¿qué rol debe recibir el enemigo nuevo? El paquete tiene { $roles }
       *[other] ¿qué rol deben recibir los { $count } enemigos nuevos? El paquete tiene { $roles }
    }
csv-default-action = Esperar

csv-fault-at = { $place }: { $cause }
csv-empty-cell = esta celda está vacía
csv-column-needed = esta fila es nueva, así que el archivo necesita esta columna
csv-not-whole = se esperaba un número entero, pero hay «{ $cell }»
csv-ambiguous-number = «{ $cell }» podría llevar decimales o miles; escribe { $small } o { $large }
csv-not-flag = se esperaba «yes» o «no», pero hay «{ $cell }»
csv-not-range = se esperaba un rango como «2 to 4», «from 3» o «up to 4», pero hay «{ $cell }»
csv-too-many-slots =
    { $most ->
        [one] ningún enemigo tiene más de { $most } casilla
       *[other] ningún enemigo tiene más de { $most } casillas
    }
csv-not-effects = se esperaba un texto que decir o efectos en JSON, pero hay «{ $cell }»
csv-action-unnamed = una lista de efectos debe llevar delante el nombre de la acción y dos puntos
csv-not-action = { $cause }. El texto que decir va entre comillas dobles, y una acción que no hace nada termina en dos puntos
csv-ambiguous-name = «{ $name }» podría ser «{ $one }» o «{ $other }»; escribe su id

csv-not-percent = los demás pesos son porcentajes, así que este también necesita un %
csv-not-faces = se esperaba una cara de dado o un rango como 1-15, pero hay «{ $cell }»
csv-die-unknown = con estos rangos no se sabe qué dado es; pon su nombre como encabezado de la columna, por ejemplo d20
csv-die-gap = ninguna fila tiene { $faces } en el { $die }; corrige los rangos o añade una fila en la que no pase nada
csv-die-overlap = { $face } también está en la línea { $line }
csv-die-outside = no se puede sacar { $face } con { $die }
csv-die-backwards = este rango termina antes de empezar

csv-paste-too-wide = esta celda quedaría más allá de la última columna
csv-paste-too-long = esta fila superaría las { $most } cartas que puede tener un mazo
csv-paste-copies = una carta tiene de 0 a { $most } copias
