turn-left =
    { $moves ->
        [one]
            { $actions ->
                [one] { $moves } movimiento y { $actions } acción
               *[other] { $moves } movimiento y { $actions } acciones
            }
       *[other]
            { $actions ->
                [one] { $moves } movimientos y { $actions } acción
               *[other] { $moves } movimientos y { $actions } acciones
            }
    }
turn-hero-has = { $hero } tiene { $left }.
turn-all-done = Todos han jugado su turno. Ahora tira por los enemigos.
turn-actions = Habilidades y acciones
turn-cost = { $amount } de { $track }
turn-free = Gratis
turn-encounter = Encuentro
turn-scene-button = En esta escena
turn-tap-again = Toca de nuevo
turn-tap-again-to-use = Toca de nuevo para usar.
turn-tap-an-enemy = Toca un enemigo.
turn-tap-a-figure = Toca el objetivo.
turn-nobody-in-reach = No hay nadie al alcance.

turn-marker-letter = ficha { $letter }
turn-marker-done = turno terminado
turn-marker-target = al alcance de { $ability }
turn-marker-target-chance = { $chance } con { $ability }
turn-danger = { $chance } de recibir un impacto

turn-overrule = Forzar
turn-do-it-anyway = Hacerlo igualmente
turn-overrule-lead = La mesa tiene la última palabra. Toca una figura para moverla o cambiar sus valores. El registro anota cada excepción.

turn-futures = Qué pasaría con cada cara del dado
turn-if-die-shows = Si sale
turn-die-shows = Sale
turn-future = Si sale un { $face }
turn-future-sampled = Si sale un { $face }, según muestras
turn-attacks =
    { $count ->
        [0] sin ataques
        [one] { $count } ataque
       *[other] { $count } ataques
    }
turn-attacks-between = { $fewest }–{ $most } ataques
turn-attacks-about = ≈{ $attacks }
turn-attacks-likely-none = quizá ninguno
turn-name-and-chance = { $name } { $chance }
turn-future-dangers = Con un { $face }, riesgo de impacto: { $dangers }.
turn-future-safe = Con un { $face }, nadie puede recibir impactos.
turn-future-likely-safe = Con un { $face }, nadie recibió impactos en ninguna muestra.
turn-future-unmeasured = Con un { $face }, actúan como se indica. Sin el mapa, solo tú sabes quién está al alcance.
turn-section = la zona { $section }
turn-intent-others = O bien: { $actions }.
turn-intent-moves = Se mueve a { $sections }.
turn-intent-attacks = Ataca a { $targets }.

turn-next = Seguir
turn-skip = Saltar
turn-pause = Pausa
turn-replay = Repetir
turn-die-lands = Sale un { $face }
turn-die-picks = La casilla { $slot } decide qué hace cada enemigo.
turn-place = · { $number } de { $count }

turn-hint-move = Muévete.
turn-hint-move-text = Cada héroe se mueve y actúa, en cualquier orden. Toca una zona iluminada.
turn-hint-act = Actúa.
turn-hint-act-text = Toca un enemigo con marco dorado para atacarlo o elige otra habilidad.
turn-hint-cubes = Lee los cubos.
turn-hint-cubes-text = El dado elige un cubo de cada enemigo. Toca una cara, arriba, para verlo.
turn-hint-cubes-no-odds = El dado elige un cubo de cada enemigo. Su carta dice qué hace cada cubo.
turn-hint-roll = Tira.
turn-hint-roll-text = Cuando tus héroes terminen, toca Tirar y actuarán los enemigos.
turn-no-more-hints = No más consejos

turn-nobody-has-acted = Es el turno de los héroes
turn-roll-anyway = Tirar igualmente
turn-roll-anyway-why = Ningún héroe se ha movido ni ha actuado en esta ronda. Si tiras ahora, pierden su turno.
turn-take-turns = Volver a los héroes

turn-key = Leyenda
turn-key-title = Leyenda del mapa
turn-key-heroes = Una ficha redonda es un héroe. Su número rosa es la probabilidad de recibir un impacto en esta ronda, y ≈ indica que sale de muestras.
turn-key-enemies = Una ficha cuadrada es un enemigo, con su letra, su salud y sus cubos. El dado elige un cubo, y el cubo elige la acción. En Tablero, la fila de un enemigo abre su carta, que dice qué hace cada cubo.
turn-key-targets = Un marco dorado señala un objetivo de la habilidad preparada, y su número dorado es la probabilidad de que funcione.
turn-key-sections = El héroe puede moverse a las zonas iluminadas. Sus puntos son los espacios libres. Una bandera marca la meta, y las zonas que comparten un punto con letra se ven entre sí.
turn-key-arrows = Una flecha punteada es un movimiento, y una roja, un ataque. Una señal de alto es una conexión bloqueada, con las rondas que le quedan.
