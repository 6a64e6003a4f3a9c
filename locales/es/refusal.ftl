refusal-no-enemies = El tablero está vacío. Añade antes un enemigo.
refusal-attack-waits = Hay un ataque pendiente. Resuélvelo primero.
refusal-nothing-waits = Ningún ataque está esperando eso.
refusal-card-wanted = Indica primero la carta que robaste.
refusal-not-a-target = Solo se puede atacar a un héroe o a un PNJ que siga en pie.
refusal-one-target-only = Este ataque tiene un solo objetivo.
refusal-no-unknown-cards = No queda ninguna carta boca abajo en este mazo.

refusal-scene-over = La escena ha terminado.
refusal-scene-not-over = La escena aún no ha terminado.
refusal-no-next-scene = Ninguna escena sigue a este final.

refusal-no-map = El mapa no está en uso.
refusal-no-such-section = El mapa no tiene ninguna zona con ese número.
refusal-map-full = Todas las zonas del mapa están llenas.
refusal-section-full = La zona { $section } está llena. Antes mueve o derrota a una de sus figuras.
refusal-no-room =
    { $count ->
        [one] En la zona { $section } solo cabe { $count } figura más.
       *[other] En la zona { $section } solo caben { $count } figuras más.
    }
refusal-way-full = No hay paso: la zona { $section } está llena.
refusal-way-blocked = No hay paso: la conexión { $from }–{ $to } está bloqueada.
refusal-way-dead-end = No hay paso: ninguna conexión lleva más allá.
refusal-way-held = No hay paso: la figura no puede moverse.

refusal-board-full = El tablero está lleno: admite { $count }.
refusal-party-full =
    { $count ->
        [one] Un grupo tiene como máximo { $count } héroe.
       *[other] Un grupo tiene como máximo { $count } héroes.
    }
refusal-already-in-party = Ese héroe ya está en el grupo.
refusal-bad-name = Un nombre tiene de 1 a { $count } caracteres.
refusal-name-taken = Otra figura ya tiene ese nombre.

refusal-hero-down = { $hero } está fuera de combate y no puede actuar.
refusal-hero-stopped = { $hero } tiene el estado { $condition } y no puede actuar.
refusal-forbidden = La habilidad { $ability } está prohibida para la especie de { $user }, { $species }.
refusal-barred = { $user } no puede usar { $ability } con el estado { $condition }.
refusal-cannot-pay = { $ability } cuesta { $count } de { $track }, y { $user } no tiene suficiente.
refusal-no-target = { $ability } no tiene objetivo.
refusal-only-a-skill = { $ability } es una pericia. Solo se usa en los encuentros.
refusal-item-empty = { $item } no tiene cargas.
refusal-carries-too-much = { $hero } no puede llevar más de { $count } objetos.
refusal-wrong-target = Eso no se puede usar sobre { $target }.
refusal-no-such-face = El dado de héroe tiene las caras { $faces }.

refusal-empty-party = Un encuentro necesita un grupo. Elige al menos un héroe.
refusal-bad-difficulty = La dificultad es un número entero de 1 a { $most }.
refusal-encounter-closed = Ese encuentro está cerrado.
refusal-nobody-is-tired = No hay cansancio del que recuperarse.
refusal-no-experience = Entrenar cuesta 1 de experiencia. Se gana al superar encuentros.
refusal-not-learnt = { $hero } no conoce { $ability }, así que entrenar no serviría de nada. Antes debe aprender esa habilidad.
refusal-restricted = { $ability } tiene un tope de { $cap } para la especie de { $hero }, { $species }.
refusal-fully-trained = { $ability } está en { $cap }, el máximo posible.

refusal-no-heroes = El paquete no tiene héroes que simular.
refusal-party-size =
    { $most ->
        [1] No se puede jugar con un grupo de { $heroes }: el paquete tiene un solo héroe.
       *[other] No se puede jugar con un grupo de { $heroes }: debe ser de 1 a { $most }.
    }
refusal-scene-not-in-both = La otra versión no tiene ninguna escena con el id «{ $id }».
refusal-circle = El pasaje «{ $passage }» vuelve una y otra vez, y los jugadores no encuentran la salida.
refusal-circle-told = Elegir siempre «{ $option }» en el pasaje «{ $passage }» crea un círculo sin fin. Elige ahí otra opción o déjalo al azar.

refusal-out-of-range = Debe ser un número entero de { $least } a { $most }.
refusal-no-change = Eso no cambiaría nada.
refusal-no-such-thing = Eso no está en esta partida.
refusal-loop = Los efectos del paquete entran en bucle, así que no se cambió nada. { $names }: { $effect }

refusal-players-asked = La historia está esperando. Responde primero.
refusal-nothing-asked = No hay ninguna pregunta pendiente.
refusal-option-closed = Esa opción no está disponible.
refusal-option-wanted = Elige una de las opciones.
refusal-scene-under-way = La dificultad se puede cambiar antes de la primera tirada de una escena o cuando termina.

refusal-enemy-phase = Los enemigos no han terminado su fase.
refusal-moves-an-enemy = { $name } solo se mueve según su carta.
refusal-down-cannot-move = { $name } está fuera de combate y no puede moverse.
refusal-no-move-left = A { $name } no le quedan movimientos en esta ronda.
refusal-too-far =
    { $left ->
        [one] La zona { $section } está a { $links } movimientos, y a { $name } le queda { $left }.
       *[other] La zona { $section } está a { $links } movimientos, y a { $name } le quedan { $left }.
    }
refusal-no-action-left = A { $name } no le quedan acciones en esta ronda.
refusal-beyond-range = { $target } está demasiado lejos de { $name }.
refusal-beyond-sight = { $name } no puede ver a { $target }.
refusal-not-there = { $name } no está en el lugar de este encuentro.
refusal-not-started = Nada ha iniciado ese encuentro en esta escena.
refusal-apart = { $name } no está en la misma zona que { $other }.
