log-stat-health = Salud
log-stat-full-health = Salud máxima
log-stat-target-rate = Amenaza
log-stat-tiredness = Cansancio
log-stat-experience = Experiencia
log-stat-attack-bonus = Bono de ataque
log-stat-range-bonus = Bono de alcance
log-stat-move-bonus = Bono de movimiento
log-slot-empty = vacía

log-scene-begins = Comienza { $scene }.
log-free-game-begins = Comienza una partida libre.
log-restarted = La escena se reinicia, tal como estaba antes de su primera tirada.
log-play-on = La mesa sigue jugando.
log-tracks-enemies = Ahora la app solo lleva la cuenta de los enemigos.
log-tracks-heroes = Ahora la app lleva la cuenta de los enemigos y de los héroes.
log-without-board = Ahora se juega sin tablero, y la app hace cumplir las reglas.
log-with-board = Ahora se juega con tablero.
log-corrected = La mesa corrige a la app.
log-overruled = Excepción: { $rule }
log-tracks-map = Ahora la app mueve las fichas en el mapa.
log-cue = Evento: { $cue }.
log-cue-for = Evento de { $name }: { $cue }.

log-arrives = Llega { $enemy }, con la ficha { $marker }.
log-arrives-in = Llega { $enemy } a la zona { $section }, con la ficha { $marker }.
log-joins = { $name } se une al grupo.
log-defeated = Se derrota a { $enemy }.
log-fallen = { $name } ha caído.
log-removed = { $name } sale del juego.
log-withdrawn = { $name } no participa con un grupo de este tamaño.
log-returns = { $name } vuelve al juego.
log-enemy-returns = { $enemy } vuelve al juego, con la ficha { $marker }.
log-renamed = { $from } ahora se llama { $to }.
log-stat-rises = { $name }: { $stat } sube de { $from } a { $to }.
log-stat-falls = { $name }: { $stat } baja de { $from } a { $to }.
log-stat-down = { $name }: { $stat } baja de { $from } a { $to }. Fuera de combate.
log-training-rises = El entrenamiento de { $name } en { $stat } sube de { $from } a { $to }.
log-training-falls = El entrenamiento de { $name } en { $stat } baja de { $from } a { $to }.
log-enemy-hit = { $enemy } recibe un impacto.
log-spawn-board-full = No llega { $enemy }: el tablero está lleno.
log-spawn-section-full = No llega { $enemy }: la zona { $section } está llena.
log-condition = { $name } recibe el estado { $condition }.
log-condition-for =
    { $count ->
        [one] { $name } recibe el estado { $condition } durante { $count } ronda.
       *[other] { $name } recibe el estado { $condition } durante { $count } rondas.
    }
log-condition-wanes =
    { $count ->
        [one] { $name } conserva el estado { $condition } { $count } ronda más.
       *[other] { $name } conserva el estado { $condition } { $count } rondas más.
    }
log-condition-lifted = { $name } pierde el estado { $condition }.
log-reordered = { $enemy } pasa al puesto { $place } del tablero.
log-will-skip = { $enemy } se saltará su próxima acción.
log-will-act = Al final, { $enemy } sí actuará.

log-move =
    { $how ->
        [stays] { $name } se queda en la zona { $route }.
        [placed] Se coloca a { $name } en la zona { $route }.
        [pushed] Empujan a { $name }: { $route }.
        [pulled] Atraen a { $name }: { $route }.
       *[moves] { $name } se mueve: { $route }.
    }
log-move-toward =
    { $mark ->
        [hero] héroe más cercano: { $name }
        [npc] PNJ más cercano: { $name }
        [enemy] enemigo más cercano: { $name }
        [section] hacia la zona { $name }
       *[figure] hacia { $name }
    }
log-move-away =
    { $mark ->
        [hero] se aleja del héroe más cercano: { $name }
        [npc] se aleja del PNJ más cercano: { $name }
        [enemy] se aleja del enemigo más cercano: { $name }
        [section] se aleja de la zona { $name }
       *[figure] se aleja de { $name }
    }
log-move-reasons = { $aim }; { $obstacle }
log-obstacle-full = la zona { $section } está llena
log-obstacle-blocked = la conexión { $from }–{ $to } está bloqueada
log-obstacle-dead-end = ninguna conexión lleva más allá
log-obstacle-held = no puede moverse
log-link-blocked = La conexión { $from }–{ $to } queda bloqueada hasta que se abra.
log-link-blocked-for =
    { $count ->
        [one] La conexión { $from }–{ $to } queda bloqueada durante { $count } ronda.
       *[other] La conexión { $from }–{ $to } queda bloqueada durante { $count } rondas.
    }
log-link-opens = Se abre la conexión { $from }–{ $to }.

log-cube-added = { $enemy } gana un cubo { $cube } en la casilla { $slot }.
log-cube-pushes = { $enemy } gana un cubo { $cube } en la casilla { $slot }, y sale un cubo { $old }.
log-cube-no-room = { $enemy } no tiene espacio para un cubo { $cube }.
log-cube-removed = { $enemy } pierde el cubo { $cube } de la casilla { $slot }.
log-slot-set = La casilla { $slot } de { $enemy } pasa a tener { $cube }.
log-slot-emptied = La casilla { $slot } de { $enemy } queda vacía.

log-die = El dado marca { $face }.
log-own-die = Tu dado marca { $face }.
log-action = { $enemy } tiene un cubo { $cube }: { $action }.
log-action-empty = { $enemy } tiene la casilla vacía: { $action }.
log-action-out-of-range = { $enemy } tiene un cubo { $cube }: { $action }, pero no hay nadie al alcance. En su lugar: { $default }.
log-action-empty-out-of-range = { $enemy } tiene la casilla vacía: { $action }, pero no hay nadie al alcance. En su lugar: { $default }.
log-skipped = { $enemy } se salta su acción.
log-loses-action = { $enemy } tiene el estado { $condition } y pierde su acción.
log-give-item-by-hand = Entrega { $item } al héroe que elijas.

log-attack-number = { $attack } { $number }
log-attack-number-modified = { $attack } { $number } ({ $card } { $modifier })
log-defence-number = { $defence } { $number } de { $target }
log-attack =
    { $result ->
        [hit] { $attack } contra { $defence } { $number } de { $target }: impacto.
       *[miss] { $attack } contra { $defence } { $number } de { $target }: fallo.
    }
log-attack-drawn = { $attack } contra { $defence }.
log-attack-answered =
    { $result ->
        [hit] { $attack } de { $enemy } impacta.
        [miss] { $attack } de { $enemy } falla.
       *[none] { $attack } de { $enemy } no tiene objetivo.
    }
log-attack-no-card = No queda carta que robar para { $attack }.
log-attack-no-target = { $attack } no tiene objetivo, así que no se roba carta.
log-waits-for-target = { $attack } de { $enemy } espera un objetivo. Sugerencia: { $suggested }.
log-waits-for-card = { $attack } de { $enemy } espera la carta que robaste.
log-waits-for-verdict = { $attack } de { $enemy } espera tu respuesta: impacto, fallo o sin objetivo.

log-card-drawn = Se roba la carta { $card } de { $deck }.
log-own-card-drawn = Robas la carta { $card } de { $deck }.
log-card-returned = La carta { $card } de { $deck } vuelve encima del mazo.
log-card-to-top = La carta { $card } de { $deck } se pone encima del mazo.
log-card-to-deck = La carta { $card } de { $deck } se devuelve al mazo y se baraja.
log-card-to-bottom = La carta { $card } de { $deck } se pone al fondo del mazo.
log-card-discarded = Se descarta la carta { $card } de { $deck }.
log-card-removed = La carta { $card } de { $deck } se retira de la partida.
log-card-peeked = Un vistazo al mazo de { $deck } revela { $card }.
log-deck-ran-out = El mazo de { $deck } se agota y se vuelve a barajar.
log-deck-marked-card = El mazo de { $deck } se vuelve a barajar, como indicaba una carta.
log-deck-reshuffled = El mazo de { $deck } se vuelve a barajar con sus descartes.
log-deck-shuffled = El mazo de { $deck } se baraja sin sus descartes.

log-do-return-card = Vuelve a poner esa carta encima del mazo de { $deck }.
log-do-shuffle = Baraja el mazo de { $deck } con sus descartes.
log-do-shuffle-rest = Baraja el mazo de { $deck } sin sus descartes.
log-do-shuffle-all = Baraja todos los mazos.

log-table =
    { $count ->
        [one] { $table }: { $row } ({ $count } posibilidad entre { $total }).
       *[other] { $table }: { $row } ({ $count } posibilidades entre { $total }).
    }
log-table-nothing = { $table }: nada.
log-chooses = { $name } elige { $option }.
log-chooses-nothing = { $name } no elige nada.
log-chance-chooses = El azar elige { $option }.
log-chance-chooses-nothing = El azar no elige nada.

log-uses = { $user } usa { $ability } (nivel { $level }).
log-uses-on = { $user } usa { $ability } (nivel { $level }) sobre { $targets }.
log-save =
    { $result ->
        [hit] { $target } saca { $roll } + { $defence } { $number } contra { $strength }: no se salva.
       *[miss] { $target } saca { $roll } + { $defence } { $number } contra { $strength }: se salva.
    }
log-test-plus =
    { $result ->
        [hit] Dado { $roll } + { $strength } contra { $defence } { $number } de { $target }: impacto.
       *[miss] Dado { $roll } + { $strength } contra { $defence } { $number } de { $target }: fallo.
    }
log-test-minus =
    { $result ->
        [hit] Dado { $roll } − { $strength } contra { $defence } { $number } de { $target }: impacto.
       *[miss] Dado { $roll } − { $strength } contra { $defence } { $number } de { $target }: fallo.
    }
log-learns = { $hero } aprende { $ability }.
log-forgets = { $hero } olvida { $ability }.
log-rests = { $hero } descansa.
log-item-used = { $hero } usa { $item }.
log-item-does-nothing = { $hero } usa { $item }. No pasa nada.
log-item-gained = { $hero } obtiene { $item }.
log-item-no-room = { $hero } no tiene espacio para { $item }.
log-item-given = { $hero } entrega { $item } a { $to }.
log-item-dropped = { $hero } suelta { $item }.
log-charges =
    { $count ->
        [one] { $item }: queda { $count } carga.
       *[other] { $item }: quedan { $count } cargas.
    }
log-charges-unlimited = { $item }: sin límite.

log-encounter = Encuentro: { $encounter }.
log-encounter-for =
    { $count ->
        [one] Encuentro: { $encounter } durante { $count } ronda.
       *[other] Encuentro: { $encounter } durante { $count } rondas.
    }
log-encounter-over = Termina el encuentro { $encounter }.
log-barrier-over = Termina el encuentro { $encounter }. Retira su barrera.
log-attempt =
    { $count ->
        [one] { $heroes } intenta superar { $encounter } ({ $grade }).
       *[other] { $heroes } intentan superar { $encounter } ({ $grade }).
    }
log-check =
    { $result ->
        [passed] { $hero } saca { $roll } contra { $capability }: éxito.
       *[failed] { $hero } saca { $roll } contra { $capability }: fracaso.
    }
log-mastered =
    { $count ->
        [one] Se supera { $encounter }, con { $count } éxito (mínimo: { $needed }).
       *[other] Se supera { $encounter }, con { $count } éxitos (mínimo: { $needed }).
    }
log-not-mastered =
    { $count ->
        [one] No se supera { $encounter }, con { $count } éxito (mínimo: { $needed }).
       *[other] No se supera { $encounter }, con { $count } éxitos (mínimo: { $needed }).
    }

log-note-amount = { $by } { $what }
log-note-change = { $names }: { $change }.
log-note-feeling =
    { $count ->
        [one] { $names } está { $adjective } ({ $change }).
       *[other] { $names } están { $adjective } ({ $change }).
    }
log-note-own-feeling = Ahora está { $adjective } ({ $change }).
log-is-feeling = { $enemy } está { $adjective }
log-has-feeling = { $enemy } siente { $feeling }
log-has-cube = { $enemy } tiene { $cube }
log-note-own-change = { $change }.
log-note-move =
    { $how ->
        [stays] Se queda en la zona { $route }.
        [placed] Pasa a la zona { $route }.
        [pushed] Sufre un empujón: { $route }.
        [pulled] Sufre un tirón: { $route }.
       *[moves] Se mueve: { $route }.
    }
log-note-down = { $name } queda fuera de combate.
log-note-counter = { $counter } pasa de { $from } a { $to }.
log-note-board-full = No llegan más enemigos: el tablero solo admite { $count }.
log-note-range = Solo tiene alcance { $range }.
log-note-no-card = No hay carta que robar.
log-note-no-target = Sin objetivo.
log-note-out-of-range = { $action }: fuera de alcance.
log-note-condition = Estado: { $condition }.
log-note-skipped = No actúa.
log-note-nothing = Nada cambia.
log-note-move-bonus = Movimiento { $by }.
log-note-check = Luego { $changes }.
log-note-check-gains = gana { $count } de { $stat }
log-note-check-loses = pierde { $count } de { $stat }

log-summary-rounds = Rondas
log-summary-defeated = Enemigos derrotados
log-summary-hits = Impactos recibidos
log-summary-misses = Ataques fallidos

log-step-set-up = Preparación
log-step-roll = Tirada de la ronda { $round }
log-step-resolve = Resolver la ronda { $round }
log-step-attack = Ataque de { $enemy }
log-step-card = Carta de { $enemy }
log-step-answer = Respuesta para { $enemy }
log-step-hit = Impacto a { $enemy }
log-step-blocked-move = Movimiento bloqueado de { $enemy }
log-step-move = Mover a { $names } a la zona { $section }
log-step-block = Bloquear la conexión { $from }–{ $to }
log-step-open = Abrir la conexión { $from }–{ $to }
log-step-condition = Estado { $condition } de { $name }
log-step-end-scene = Terminar la escena
log-step-play-on = Seguir jugando
log-step-next-scene = Siguiente escena
log-step-restart = Reiniciar la escena
log-step-add = Añadir a { $name }
log-step-bring-back = Recuperar a { $name }
log-step-remove = Quitar a { $name }
log-step-rename = Renombrar a { $name }
log-step-set-stat = { $stat } de { $name } a { $to }
log-step-reorder = Reordenar a { $enemy }
log-step-skip = Saltar a { $enemy }
log-step-stop-skipping = Dejar de saltar a { $enemy }
log-step-set-slot = Casilla { $slot } de { $enemy }
log-step-without-board = Jugar sin tablero
log-step-with-board = Jugar con tablero
log-step-track = Cambiar qué lleva la app
log-step-peek = Mirar el mazo de { $deck }
log-step-move-card = Mover una carta de { $deck }
log-step-shuffle = Barajar el mazo de { $deck }
log-step-use = { $source } de { $hero }
log-step-attempt = Intentar { $encounter }
log-step-rest = Descanso de { $heroes }
log-step-train = Entrenamiento de { $hero } en { $ability }
log-step-drop = Soltar { $item }
log-step-give = Dar { $item }
log-step-trade = Intercambiar { $item }
log-step-set-charges = Cargas de { $item }
log-step-start = Iniciar { $encounter }
log-step-dismiss = Quitar { $encounter }

log-difficulty = La dificultad es { $difficulty }.
log-counter = { $counter } pasa de { $from } a { $to }: { $why }.
log-counter-by = { $counter } pasa de { $from } a { $to }: { $name }, { $why }.
log-counter-set = La mesa cambia { $counter } de { $from } a { $to }.
log-passage = Historia: { $passage }.
log-option = Eliges: { $option }.
log-answer =
    { $answer ->
        [yes] { $question } Sí.
       *[no] { $question } No.
    }
log-table-drawn = En { $table } sale { $row }.
log-table-shuffled = El mazo { $table } se agota y sus cartas se vuelven a barajar.
log-waits-for-choice = { $passage } espera tu decisión.
log-step-choose = Elegir «{ $option }»
log-step-continue = Continuar tras { $passage }
log-step-reply =
    { $answer ->
        [yes] Responder que sí
       *[no] Responder que no
    }
log-step-counter = Poner { $counter } en { $to }
log-step-difficulty = Jugar en { $difficulty }
