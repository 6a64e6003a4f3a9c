problem-at-place = { $place }: { $cause }
problem-at-line = línea { $line }: { $cause }
problem-at-line-place = línea { $line }, { $place }: { $cause }
problem-at-column = línea { $line }, columna { $column }: { $cause }
problem-at-column-place = línea { $line }, columna { $column }, { $place }: { $cause }
problem-thousands = { $thousands } { $rest }

problem-empty-file = el archivo está vacío
problem-ends-too-soon = el texto termina antes de tiempo
problem-too-deep = las listas y los objetos se pueden anidar hasta { $most } niveles

problem-missing-field = falta el campo «{ $field }»
problem-repeated-field = el campo «{ $field }» aparece dos veces

problem-file-too-large = el archivo supera el tamaño máximo de un paquete ({ $megabytes } MB)
problem-not-a-pack = esto no es un paquete: un paquete es un único objeto JSON, entre {"{ }"}
problem-newer-pack = este paquete es para una versión más reciente de Understudy; actualiza la app para abrirlo
problem-wrong-format = el formato debe ser de 1 a { $format }
problem-die-faces = el dado de héroe tiene de 1 a { $most } caras
problem-too-many-cues = un paquete tiene como máximo { $most } eventos en total

problem-too-many = puede haber como máximo { $most }
problem-bad-id = un id tiene de 1 a { $most } letras (sin tildes ni ñ), dígitos, - o _
problem-id-taken = «{ $id }» ya es el id del elemento [{ $index }]
problem-bad-language = un idioma se indica con su código, como es-MX o pt-BR
problem-same-language = el paquete ya tiene este idioma, como «{ $tag }»
problem-listed-twice = «{ $id }» aparece dos veces en la lista
problem-repeated = esto aparece dos veces
problem-empty-name = el nombre está vacío
problem-name-too-long = esto puede tener como máximo { $most } caracteres
problem-text-too-long = un texto puede tener como máximo { $most } caracteres
problem-line-break = aquí hay un salto de línea, y debe ser una sola línea
problem-tab = aquí hay un tabulador; usa un espacio
problem-control-character = aquí hay un carácter de control invisible
problem-out-of-range = { $number } no está entre { $least } y { $most }

problem-bad-colour = un color es # y seis dígitos hexadecimales, como #f2647f
problem-built-in-track = este id está reservado; dale otro al medidor
problem-too-many-cubes =
    { $slots ->
        [one] { $cubes } cubos no caben en { $slots } casilla
       *[other] { $cubes } cubos no caben en { $slots } casillas
    }
problem-bad-icon = el nombre de un icono lleva minúsculas, dígitos y guiones, como "dragon-head"
problem-bad-picture = una imagen es un PNG, JPEG o WebP en una dirección data: en base64
problem-picture-too-long = una imagen puede tener como máximo { $most } caracteres
problem-only-for-heroes = solo los héroes tienen esto
problem-too-many-starting-items = un héroe empieza con { $most } objetos como máximo

problem-no-attacks = un rol necesita al menos un ataque
problem-cards-and-deck = un rol tiene sus propias cartas o el mazo de otro rol, no ambas cosas
problem-borrows-own-deck = omite esto para que use su propio mazo
problem-borrows-borrowed-deck = ese rol también usa un mazo prestado; indica el rol que tiene las cartas
problem-deck-lacks-numbers = ese mazo tiene menos números que ataques tiene este rol
problem-too-many-cards = un mazo tiene como máximo { $most } cartas, no { $cards }
problem-wrong-number-count =
    { $numbers ->
        [one]
            { $attacks ->
                [one] { $numbers } número para un rol con { $attacks } ataque
               *[other] { $numbers } número para un rol con { $attacks } ataques
            }
       *[other]
            { $attacks ->
                [one] { $numbers } números para un rol con { $attacks } ataque
               *[other] { $numbers } números para un rol con { $attacks } ataques
            }
    }

problem-otherwise-without-test = sin tirada de habilidad, esto nunca puede ocurrir
problem-too-many-item-abilities = un objeto tiene como máximo { $most } habilidades
problem-too-many-rows = una tabla tiene como máximo { $most } filas
problem-no-abilities = un encuentro necesita al menos una habilidad

problem-nothing-to-say = no hay nada que decir
problem-only-enemies-attack = solo los enemigos roban cartas de ataque
problem-ambiguous-attack = varios roles tienen un ataque con este id
problem-move-direction = un movimiento lleva "toward" o "away", solo uno de los dos
problem-only-heroes-carry = solo los héroes llevan objetos
problem-only-enemies-hold-cubes = solo los enemigos tienen cubos
problem-no-level = solo una habilidad tiene un nivel con el que esto pueda crecer
problem-no-actor = esto necesita un enemigo que actúe, y este evento no trata de ninguno
problem-no-target = aquí no hay objetivo; indica de quién se trata, por ejemplo "self"
problem-option-count = un patrón tiene de 1 a { $most } opciones

problem-section-count = un mapa tiene de 1 a { $most } zonas
problem-section-number-taken = otra zona ya tiene este número
problem-cell-taken = aquí ya hay otra zona dibujada
problem-section-without-map = no existe la zona { $section }: esta escena no tiene mapa
problem-section-not-on-map = no existe la zona { $section }: no está en el mapa
problem-section-out-of-range = no existe la zona { $section }: las zonas se numeran de 1 a { $most }
problem-repeated-link = esta conexión aparece dos veces
problem-link-to-itself = una conexión une dos zonas distintas
problem-no-such-link = el mapa no tiene conexión entre { $one } y { $other }

problem-goal-too-small = la zona { $section } admite { $room }, pero deben llegar { $needed }
problem-goal-too-late = las rondas de la escena se acaban antes
problem-too-many-enemies = { $enemies } enemigos no caben en un tablero de { $room }
problem-too-many-npcs = una escena tiene como máximo { $most } PNJ
problem-needs-section = en un mapa, cada figura necesita una zona
problem-section-overfull = la zona { $section } admite { $room }, pero con esto habría { $figures } figuras
problem-no-room-for-heroes =
    { $party ->
        [one] aquí hay espacio para { $room } de { $party } héroe
       *[other] aquí hay espacio para { $room } de los { $party } héroes
    }
problem-empty-episode = un episodio necesita una escena
problem-scene-in-two-places = una escena solo puede ocupar un lugar en los episodios

problem-part-missing = falta esta parte
problem-part-changed = esta parte se cortó o se alteró
problem-part-not-packed = esta parte no se puede descomprimir
problem-part-length = esta parte tiene una longitud incorrecta
problem-game-too-long = ninguna partida es tan larga
problem-stray-checkpoint = no sigue a ninguno de los pasos
problem-impossible-position = ninguna partida puede estar en esta situación
problem-impossible-step = este paso no puede seguir a los anteriores
problem-steps-miss-checkpoint = llevan a otra situación
problem-no-such-step = no existe ese paso
problem-bad-copies = se esperaba una lista de objetos con texto

problem-save-missing = Ya no está en este dispositivo.
problem-save-newer = Se guardó con una versión más reciente de Understudy. Actualiza la app para abrirla.
problem-save-damaged = Tiene datos dañados ({ $problem }).

problem-part-pack = su paquete
problem-part-checkpoint = su punto de control
problem-part-steps = pasos desde el { $first }

problem-nearest = { $problem }; lo más parecido es «{ $nearest }»
problem-nothing-near = { $problem }, ni hay alternativas
problem-unknown-field = no existe el campo «{ $word }»
problem-unknown-choice = no existe la opción «{ $word }»
problem-unknown-effect = no existe el efecto «{ $word }»
problem-unknown-column = no existe la columna «{ $word }»
problem-unknown-cube = no existe el cubo «{ $word }»
problem-unknown-defence = no existe la defensa «{ $word }»
problem-unknown-track = no existe el medidor «{ $word }»
problem-unknown-species = no existe la especie «{ $word }»
problem-unknown-role = no existe el rol «{ $word }»
problem-unknown-attack = no existe el ataque «{ $word }»
problem-unknown-enemy = no existe el enemigo «{ $word }»
problem-unknown-hero = no existe el héroe «{ $word }»
problem-unknown-npc = no existe el PNJ «{ $word }»
problem-unknown-role-attack = este rol no tiene el ataque «{ $word }»
problem-unknown-scene = no existe la escena «{ $word }»
problem-unknown-episode = no existe el episodio «{ $word }»
problem-unknown-condition = no existe el estado «{ $word }»
problem-unknown-cue = no existe el evento «{ $word }»
problem-unknown-ability = no existe la habilidad «{ $word }»
problem-unknown-item = no existe el objeto «{ $word }»
problem-unknown-table = no existe la tabla «{ $word }»
problem-unknown-counter = no existe el contador «{ $word }»
problem-unknown-passage = no existe el pasaje «{ $word }»
problem-unknown-difficulty = no existe la dificultad «{ $word }»
problem-unknown-figure = no existe el héroe, PNJ o enemigo «{ $word }»
problem-unknown-encounter = no existe el encuentro «{ $word }»

problem-not-json = JSON no válido en «{ $found }»: { $reason }
problem-syntax-quotes = el texto va entre comillas dobles rectas
problem-syntax-open-comment = este comentario nunca se cierra
problem-syntax-comma = se esperaba `,` o `{ $bracket }`
problem-syntax-colon = se esperaba `:`
problem-syntax-key = la clave debe ser un texto entre comillas
problem-syntax-value = se esperaba un valor
problem-syntax-number = número no válido
problem-syntax-escape = secuencia de escape no válida
problem-syntax-control-character = hay un salto de línea, un tabulador o un carácter de control entre las comillas
problem-syntax-trailing = sobran caracteres al final

problem-expected-whole = se esperaba un número entero, pero hay { $found }
problem-expected-between = se esperaba un número de { $least } a { $most }, pero hay { $found }
problem-expected-flag = se esperaba true o false, pero hay { $found }
problem-expected-text = se esperaba un texto entre comillas, pero hay { $found }
problem-expected-list = se esperaba una lista entre [ ], pero hay { $found }
problem-expected-pair = se esperaba una lista de exactamente 2, pero hay { $found }
problem-expected-object = se esperaba un objeto entre {"{ }"}, pero hay { $found }
problem-expected-effect = se esperaba un efecto como {"{"}"do": "say", …{"}"}, pero hay { $found }
problem-expected-nothing = se esperaba null, pero hay { $found }
problem-expected-one-of = se esperaba un valor entre { $choices }, pero hay { $found }
problem-found-fraction = un número con decimales
problem-found-huge = un número enorme
problem-found-text = un texto, «{ $text }»
problem-found-list = una lista
problem-found-object = un objeto

problem-based-on-itself = «{ $id }» se basa en sí mismo, a través de un círculo de enemigos
problem-inherits-too-much = los enemigos heredan más de { $megabytes } MB en total
problem-count-or-set = indica "by" o "set", solo uno de los dos
problem-per-and-of = una cantidad crece por nivel ("per") o según otro valor ("of"), no de ambas formas
problem-no-card = solo un impacto o un fallo tienen número de carta y margen
problem-provisos-too-deep = hay más de { $most } niveles de anidación
problem-no-parts = esta lista necesita al menos un elemento
problem-endless-passage = este pasaje vuelve a sí mismo sin fin, elijan lo que elijan los jugadores
problem-two-defaults = solo una dificultad puede ser la predeterminada
