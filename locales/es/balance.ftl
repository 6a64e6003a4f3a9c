balance-playing = Jugando…
balance-too-many-games = Son { $games } partidas, y el máximo es { $most }. Pide menos ensayos.
balance-assumptions =
    { $count ->
        [one] Estrategia: { $policy }. { $trials } ensayo por cifra, con la semilla { $seed }.
       *[other] Estrategia: { $policy }. { $trials } ensayos por cifra, con la semilla { $seed }.
    }
balance-heroes =
    { $heroes ->
        [one] { $heroes } héroe
       *[other] { $heroes } héroes
    }
balance-heroes-at =
    { $heroes ->
        [one] { $heroes } héroe, { $difficulty }
       *[other] { $heroes } héroes, { $difficulty }
    }
balance-unfinished =
    { $count ->
        [one] { $games } partida no terminó y cuenta como no ganada.
       *[other] { $games } partidas no terminaron y cuentan como no ganadas.
    }
balance-column-scene = Escena

balance-no-episode = El paquete no tiene ningún episodio con escenas.
balance-episode = Cómo termina { $episode }
balance-episode-note =
    { $tries ->
        [one] Un grupo de { $heroes } lo gana el { $rate } de las veces (intervalo del 95 %: { $interval }), con { $tries } intento por escena.
       *[other] Un grupo de { $heroes } lo gana el { $rate } de las veces (intervalo del 95 %: { $interval }), con hasta { $tries } intentos por escena.
    }
balance-finish-won = Victoria en { $scene }
balance-finish-over = Fin tras { $scene }
balance-finish-lost = Fin por derrota en { $scene }
balance-finish-gave-up = Sin más intentos en { $scene }
balance-finish-unfinished = Sin terminar en { $scene }
balance-column-episodes = Episodios
balance-scenes = Escenas
balance-scenes-note = La barra es la proporción de todos los episodios que llegan a la escena.
balance-column-reached = Alcanzada
balance-column-won-at-once = Ganada al primer intento
balance-carried = Con qué llega el grupo
balance-carried-note = Promedio de todo el grupo al llegar a la escena por primera vez. El entrenamiento es el que ha ganado.
balance-column-wounds = Heridas
balance-column-items = Objetos
balance-column-training = Entrenamiento
balance-column-spent = Gasto de { $track }
balance-choices-note = La barra es la proporción de episodios con esta opción que se ganaron. Un botón cuenta donde estuvo disponible.
balance-column-episode-won = Episodio ganado
balance-column-scene-won = Escena ganada

balance-grid = Victorias en cada escena
balance-grid-note = ▲ y ▼ señalan una tasa a más de { $points } puntos de la mediana de su dificultad, más allá del ruido.
balance-grid-row = { $scene }, { $difficulty }
balance-outliers = Casos atípicos
balance-outlier-easy = Más fácil que el resto
balance-outlier-hard = Más difícil que el resto

balance-skill = Cuánto importa la destreza
balance-skill-note =
    { $count ->
        [one] La brecha indica cuánto más ganan los jugadores cuidadosos. Si es pequeña, decide la suerte, o la escena es demasiado fácil o difícil para que se note la destreza. Grupo de { $heroes }, { $trials } ensayo por estrategia, con la semilla { $seed }.
       *[other] La brecha indica cuánto más ganan los jugadores cuidadosos. Si es pequeña, decide la suerte, o la escena es demasiado fácil o difícil para que se note la destreza. Grupo de { $heroes }, { $trials } ensayos por estrategia, con la semilla { $seed }.
    }
balance-column-gap = Brecha
balance-gap-noise = { $interval }: dentro del ruido
balance-gap-real = { $interval }: más que ruido

balance-sweep =
    { $heroes ->
        [one] Victorias en { $scene } con { $heroes } héroe
       *[other] Victorias en { $scene } con { $heroes } héroes
    }
balance-sweep-note = Para cada valor de { $number }, que ahora es { $value }. Las victorias se cuentan sobre todos los ensayos.
balance-sweep-out-of-range = Este número va de { $least } a { $most }.
balance-sweep-backward = El rango no puede terminar antes de empezar.
balance-sweep-too-many = Un barrido tiene como máximo { $most } valores. Usa un paso mayor o un rango más corto.
balance-sweep-refused = Valores que el paquete no admite
balance-column-value = Valor
balance-column-reason = Motivo

balance-no-levers = Permite al menos un tipo de cambio.
balance-lever-health = Salud
balance-lever-counts = Número de enemigos
balance-lever-rounds = Rondas
balance-lever-cards = Cartas
balance-lever-cubes = Cubos iniciales
balance-measuring = Jugando la escena tal como está…
balance-screening = Probando { $changes } cambios sueltos…
balance-screening-again = Aún no basta. Probando { $changes } cambios sobre el más cercano…
balance-trying = Jugando más veces los más prometedores, tanda { $round } de hasta { $rounds }…
balance-confirming = Confirmando con semillas nuevas…
balance-already = La escena ya lo cumple
balance-found =
    { $count ->
        [one] Un retoque que lo logra
       *[other] Retoques que lo logran
    }
balance-found-note = El más pequeño va primero. Cada uno se confirmó con semillas que la búsqueda no había visto.
balance-not-found = Ninguno de los retoques probados lo logra
balance-no-changes = La escena no tiene nada de lo que se permite cambiar.
balance-not-found-note =
    { $changes ->
        [one] Había { $changes } cambio posible, y no acercó el resultado. Un barrido de otro número puede mostrar qué decide la escena.
       *[other] Ninguno de los { $changes } cambios posibles acercó el resultado. Un barrido de otro número puede mostrar qué decide la escena.
    }
balance-nearest-note =
    { $changes ->
        [one] Solo había { $changes } cambio posible, que es este. Con más margen u otros tipos de cambio quizá se logre.
       *[other] Este es el más cercano de { $changes } cambios posibles. Con más margen o más cambios a la vez quizá se logre.
    }
balance-other-difficulties = Un retoque también afecta a las dificultades por las que no preguntaste, y esas no se midieron.
balance-result = Victorias: { $rates }.
balance-rate-for = { $rate } con { $party }
balance-result-miss = La tasa más alejada está a { $points } puntos de la deseada.
balance-rates-note = Estrategia: { $policy }. { $trials } ensayos por cifra, con semillas que la búsqueda no usó. Las victorias se cuentan sobre todos los ensayos.
balance-target-within = { $rate } ± { $points }
balance-column-target = Deseada
balance-column-now = Ahora
balance-column-offer = Retoque { $number }

balance-figure = la figura de { $enemy }
balance-figure-in = la figura de { $enemy } de la zona { $section }
balance-figure-listed = la figura de { $enemy } que ocupa el puesto { $place } en la lista de la escena
balance-figure-brought = la figura de { $enemy } que llega con «{ $cue }»
balance-figure-brought-to = la figura de { $enemy } que llega con «{ $cue }» a la zona { $section }
balance-change-health = Cambiar la salud de { $enemy } de { $from } a { $to }
balance-change-health-base = Cambiar la parte fija de la salud de { $enemy } de { $from } a { $to }
balance-change-heirs = { $change }, también para { $heirs } por herencia
balance-change-rounds = Cambiar el límite de rondas de { $from } a { $to }
balance-change-last = Cambiar de { $from } a { $to } las rondas que hay que resistir
balance-change-cards = Aplicar { $by } a { $attack } en todas las cartas de { $role }
balance-change-cube = Hacer que { $figure } empiece con { $new } en la casilla { $slot }, en vez de { $old }
balance-change-no-cube = Hacer que { $figure } empiece sin su cubo { $old } de la casilla { $slot }
balance-change-new-cube = Hacer que { $figure } empiece con { $new } en su casilla vacía { $slot }
balance-change-remove = Quitar { $figure }
balance-change-left-out = Omitir { $figure } en la dificultad { $difficulty }
balance-change-also-for = Usar también { $figure } con grupos de { $sizes }
balance-change-not-for = Omitir { $figure } con grupos de { $sizes }
balance-change-add = Añadir otra figura de { $enemy }
balance-change-add-in = Añadir otra figura de { $enemy } en la zona { $section }
balance-change-from-heroes = { $change }, con grupos de { $heroes } o más
balance-change-up-to-heroes =
    { $heroes ->
        [1] { $change }, con un solo héroe
       *[other] { $change }, con grupos de hasta { $heroes }
    }
balance-change-at-difficulty = { $change }, en la dificultad { $difficulty }
balance-change-shared = { $change }, lo que también afecta a otras escenas

balance-counting = Contando el trabajo de cada escena…
balance-pricing = Jugando sin cada regla…
balance-work = El trabajo de una ronda con componentes físicos
balance-work-note = Cartas robadas, cubos movidos y cartas consultadas en una ronda promedio, con un grupo de { $heroes }.
balance-work-by-enemy = Una ronda de { $scene }, por enemigo
balance-work-by-rule = Una ronda de { $scene }, por regla
balance-column-enemy = Enemigo
balance-column-rule = Regla
balance-column-all = Total
balance-column-draws = Robos
balance-column-cube-moves = Cubos movidos
balance-column-look-ups = Consultas
balance-rule-cue = Evento: { $name }
balance-rule-ability = Habilidad: { $name }
balance-rule-table = Tabla: { $name }
balance-rule-passage = Pasaje: { $name }
balance-rule-other = Encuentros y demás
balance-components = Componentes para { $scene }
balance-components-note = El máximo que hubo a la vez en la mesa, en cualquiera de las partidas.
balance-column-needed = Cantidad
balance-need-enemy = Fichas y cartas de { $name }
balance-need-cube = Cubos de color { $name }
balance-need-deck = Cartas del mazo de { $name }
balance-need-token = Marcadores de { $name }
balance-need-barrier = Barreras
balance-suggestions = De qué podría prescindir { $scene }
balance-suggestions-note = Primero van los recortes cuyo efecto en la tasa de victorias queda dentro del ruido. Un intervalo amplio pide más ensayos. Cada uno se jugó por separado, solo en esta escena, y puede afectar también a otras. Ninguna cifra mide la diversión que aporta una regla.
balance-cut-cube = Sin cubos de color { $cube }
balance-cut-decks = Un solo mazo para todos los roles: el de { $role }
balance-cut-some-decks = El mazo de { $role } para todos los roles para los que tenga números suficientes
balance-cut-action = Sin la acción { $action } de { $owner }
balance-cut-cue = Sin el evento «{ $cue }»
balance-saves =
    { $kind ->
        [draws] { $share } menos de robos
        [moves] { $share } menos de cubos movidos
       *[looks] { $share } menos de consultas
    }
balance-costs =
    { $kind ->
        [draws] { $share } más de robos
        [moves] { $share } más de cubos movidos
       *[looks] { $share } más de consultas
    }
balance-saves-cards =
    { $cards ->
        [one] { $cards } carta menos que imprimir
       *[other] { $cards } cartas menos que imprimir
    }
balance-same-work = El mismo trabajo
balance-price-noise = { $work }. La tasa de victorias queda dentro del ruido (de { $low } a { $high } puntos).
balance-price = { $work }. La tasa de victorias cambia { $change } puntos (de { $low } a { $high }).
