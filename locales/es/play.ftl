play-menu = Menú
play-story-and-objective = Historia y misión
play-round-counter = Ronda
play-edit-in-studio = Editar en el Estudio
play-views = Vistas
play-board = Tablero
play-party = Grupo
play-map = Mapa
play-decks = Mazos
play-log = Registro
play-opening-studio = Abriendo el Estudio…

play-enemy-board = Tablero de enemigos
play-enemies = Enemigos
play-rolled = Tirada { $round }: casilla { $slot }
play-forecast = Si actúan ahora
play-ready-to-roll = Ya puedes tirar
play-deck-reshuffled = Mazo de { $deck } barajado
play-no-enemies = No hay enemigos en el tablero.
play-add-enemy = Añadir enemigo
play-health = Salud
play-in-section = en la zona { $section }
play-slot = { $enemy }, casilla { $slot }: { $cube }
play-was = era
play-just-arrived = Acaba de llegar. Actúa tras la próxima tirada.
play-skipped = No actúa
play-skips = Se salta su próxima acción
play-changed = Cambió
play-choose-target = Elige un objetivo
play-enter-card = Indica su carta
play-hit-or-miss = ¿Impacta o falla?
play-on-hit = Impacto: { $effects }
play-reach-and-hit = ({ $reach }) Impacto: { $effects }
play-condition-rounds =
    { $rounds ->
        [one] { $condition } · { $rounds } ronda
       *[other] { $condition } · { $rounds } rondas
    }

play-attack = { $attack } contra { $against }.
play-attack-against = contra { $against }.
play-attack-further-target = { $against }.
play-hit = Impacto
play-miss = Fallo
play-no-target = Sin objetivo

play-enemy-phase = Fase de enemigos
play-roll = Tirar
play-resolve-all = Resolver todo
play-die-size = d{ $faces }
play-undo-step = Deshacer: { $step }
play-undo-step-of = Deshacer el paso de { $player }: { $step }
play-undo-step-own = Deshacer tu paso: { $step }
play-redo-step = Rehacer: { $step }
play-undone = Se deshizo: { $step }.
play-redone = Se rehízo: { $step }.

play-next-step = Otro paso
play-next-step-named = Sigue: { $step }
play-next-round = Otra ronda
play-to-the-end = Al final
play-take-over = Jugar yo
play-back-to-lab = Al Laboratorio
play-only-watching = Solo estás viendo esta partida. Toca Jugar yo para tomar el control.

play-attacker = { $enemy }: { $attack }
play-against = contra { $defence }
play-modifier-against = { $modifier } contra { $defence }
play-which-card = ¿Qué carta?
play-which-card-on = a { $target }. ¿Qué carta?
play-deck-count = { $deck } { $left }/{ $size }
play-target = Objetivo
play-suggested = sugerido
play-chance-to-hit = acierto: { $chance }
play-too-far = muy lejos
play-out-of-sight = no se ve
play-not-sought = no lo busca
play-no-one = Nadie
play-no-one-in-range = al alcance
play-no-one-no-card = sin carta
play-attack-area = Atacar
play-attack-area-detail =
    { $count ->
        [one] a este
       *[other] a estos { $count }
    }
play-card-drawn = La carta que robaste
play-draw = Roba
play-draw-detail = por mí

play-heroes-turns = Turno de los héroes.
play-turn-allows =
    { $moves ->
        [one]
            { $actions ->
                [one] { $moves } movimiento, { $actions } acción.
               *[other] { $moves } movimiento, { $actions } acciones.
            }
       *[other]
            { $actions ->
                [one] { $moves } movimientos, { $actions } acción.
               *[other] { $moves } movimientos, { $actions } acciones.
            }
    }
play-then-your-die = Luego, tu dado:
play-my-die-shows = Mi dado marca { $face }
play-tap-figures = Toca figuras y luego una zona.
play-answer-attackers = Toca un atacante y di si impactó.
play-next-odds = Pronóstico
play-last-results = Resultados
play-hero-enters = Héroe entra en { $section }
play-hero-acts = Héroe actúa
play-enemy-hit = Héroe impacta
play-story = Historia
play-print-pieces = Imprimir
play-story-and-set-up = Historia y preparación
play-encounters =
    { $count ->
        [one] { $count } encuentro
       *[other] { $count } encuentros
    }
play-more = Más…
play-summary = Resumen
play-next-scene = Siguiente escena
play-try-again = Reintentar

play-selected = { $names }.
play-selected-party = Toca una zona para mover.
play-selected-enemy = Anota un impacto o toca una zona para moverlo.
play-slot-number = Casilla { $slot }:
play-hit-it = Impactar
play-put-there = Colocar igualmente
play-act = Actuar
play-open-card = Ver carta

play-no-map = Esta partida no tiene mapa.
play-map-needs-hero = El mapa necesita al menos un héroe en el grupo.
play-map-invitation = Con el mapa activado, tú indicas los movimientos de los héroes. La app mueve a los enemigos, sabe quién está al alcance y declara el final.
play-map-invitation-late = Con el mapa activado, tú indicas los movimientos de los héroes y la app mueve a los enemigos. Sus fichas estarán donde las vio por última vez, así que revísalas al activarlo.
play-use-map = Usar el mapa
play-whole-map = Todo el mapa
play-sections-and-markers = Zonas y fichas
play-last-phase = La última fase de enemigos
play-map-legend = Las zonas que comparten un punto con letra se ven entre sí. Una bandera marca la meta, y una señal de alto es un bloqueo con las rondas que le quedan. Una flecha punteada es un movimiento, y una roja, un ataque. Cada héroe muestra su probabilidad de recibir un impacto en esta ronda.

play-section = Zona { $section }. { $about }
play-move-to-section = Mover a la zona { $section }. { $about }
play-section-name = { $name }.
play-section-holds = Espacio para { $capacity }.
play-section-empty = Espacio para { $capacity }, vacía.
play-section-figures = Espacio para { $capacity }: { $names }.
play-section-leads-to = Lleva a { $sections }.
play-section-blocked-from = Paso bloqueado a { $sections }.
play-section-sees = Ve { $sections }.
play-section-objective = La meta.
play-marker-health = salud { $health }
play-marker-moved = ya se movió

play-sight-red = r
play-sight-blue = z
play-sight-green = v
play-sight-yellow = a
play-sight-purple = m
play-sight-orange = n
play-sight-teal = t
play-sight-pink = s

play-add-hero = Añadir héroe
play-party-empty = No hay héroes anotados, así que la app roba cada carta y tú la comparas.
play-party-untracked = La app solo lleva la cuenta de los enemigos, así que los ataques no afectan a estas figuras. Puedes cambiarlo en Ajustes.
play-party-scales = Hasta la primera tirada, la escena se adapta al grupo. Toca un héroe para renombrarlo o quitarlo.
play-share-of-attacks = { $share } de los ataques
play-in = en { $section }
play-species-in = { $species } en { $section }
play-down = Fuera de combate
play-npc = PNJ

play-deck = Mazo de { $deck }
play-cards-left =
    { $left ->
        [one] Queda { $left } de { $size }
       *[other] Quedan { $left } de { $size }
    }
play-next-card-hits = La próxima carta impacta
play-attacks = Ataques
play-peek = Mirar
play-shuffle-all = Barajar todo
play-shuffle-rest = Barajar sin descartes
play-pile-top = Encima, en orden de robo
play-pile-pool = Restantes, ordenadas
play-pile-bottom = Al fondo
play-pile-discards = Descartes, el último primero
play-pile-removed = Retiradas

play-set-up = Preparación
play-round = Ronda { $round }
play-earlier-rounds = Ver rondas anteriores

play-storage-blocked = El almacenamiento está bloqueado y puede que tu partida no se guarde. Descárgala antes de salir.
play-storage-full = El almacenamiento está lleno y puede que tus últimos pasos no se guarden. Descarga una copia de seguridad y elimina partidas antiguas.
play-recovered = Una copia de esta partida estaba dañada, así que se abrió la de reserva. Se conservan las dos.
play-damaged-history = Los pasos más antiguos de esta partida están dañados ({ $problem }). Deshacer y el registro no llegan hasta ellos, pero se puede seguir jugando.
play-pack-edited = El paquete ha cambiado.
play-restart-with-edits = Reiniciar con mis cambios
play-update-ready = Hay una versión nueva. Tu partida continuará.
play-update = Actualizar

play-elsewhere = Esta partida está abierta en otra pestaña
play-elsewhere-why = Cada partida se juega en una sola pestaña a la vez, para no perder ningún paso.
play-here = Jugar aquí
play-deleted = Esta partida se eliminó
play-unreadable = No se puede abrir esta partida
play-unreadable-why = { $why } No se ha cambiado ni sobrescrito nada.
play-download-save = Descargar la partida
play-all-games = Todas las partidas

play-free-game = Partida libre
play-file-one-game = partida
play-no-studio = No se puede abrir el Estudio
play-not-downloaded = No se pudo descargar una parte de la app. Revisa tu conexión y recarga.
play-pack-not-downloaded = No se pudo descargar ese paquete. Revisa tu conexión.
play-pack-unplayable = Este paquete aún no se puede jugar
play-pack-gone = Ya no está en este dispositivo.
play-pack-lacks-scene = No tiene la escena «{ $scene }».
play-pack-replaced = Tu paquete se reemplazó por { $name }.
play-link-refused = No se puede abrir este enlace
play-file-refused = No se puede abrir ese archivo
play-file-read-as-pack = No es una copia de seguridad, así que se leyó como paquete:
play-file-unknown = No es un paquete ni una copia de seguridad. Las hojas de cálculo se cargan en el Estudio con «Pegar o importar», en su mazo, su tabla o los enemigos.
play-backup-refused = No se puede abrir esa copia de seguridad

play-import = Importación
play-import-game = Se añadió { $name }.
play-import-pack = Se añadió el paquete { $name }.
play-import-games-here =
    { $count ->
        [one] { $count } partida ya estaba en este dispositivo y queda igual.
       *[other] { $count } partidas ya estaban en este dispositivo y quedan igual.
    }
play-import-packs-here =
    { $count ->
        [one] { $count } paquete ya estaba en este dispositivo y queda igual.
       *[other] { $count } paquetes ya estaban en este dispositivo y quedan igual.
    }
play-import-left-out = Se omitió { $name }. { $why }
play-import-left-out-nameless = Se omitió una partida. { $why }
play-import-empty = Esta copia de seguridad no tiene partidas ni paquetes.

play-offline-preparing = Preparando el juego sin conexión…
play-offline-ready = Ya puedes jugar sin conexión.
play-offline-incomplete = Aún no puedes jugar sin conexión. Vuelve a abrir la app cuando tengas red.
play-offline-impossible = Aquí no se puede jugar sin conexión. Hace falta https y una ventana que no sea privada.
play-auto-lock = Antes de iOS 18.4, una app instalada no puede mantener la pantalla encendida. Para jugar, pon Bloqueo automático en Nunca, en Ajustes (o Configuración), Pantalla y brillo.
play-framed = Dentro de la página de otro sitio, puede que tus partidas no se conserven.
play-own-tab = Abrir en otra pestaña

play-read-all = Leer todo
play-what-happened = Qué pasó

play-your-choice = Tú eliges
play-continue = Continuar
play-read-aloud = Leer en alto
play-stop-reading = Parar
play-look-at-table = Mirar la mesa
play-story-waits = La historia espera:
play-back-to-story = Volver a la historia
play-yes = Sí
play-no = No
play-journal = Diario
play-difficulty = Dificultad: { $difficulty }
play-count = { $name } { $now }

play-choose-nearest = Elige al más cercano
play-choose-farthest = Elige al más lejano
play-prefers-nearest = Prefiere al más cercano
play-prefers-farthest = Prefiere al más lejano
play-prefers-weakest = Prefiere al más débil
play-prefers-most-hurt = Prefiere al más herido
play-share-by-rate = { $share } por amenaza
