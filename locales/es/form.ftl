form-id = Id
form-id-help = Su nombre en los archivos. Al cambiarlo se conservan todas las referencias.
form-name = Nombre
form-about = Descripción
form-min-heroes = Mínimo de héroes
form-range = Alcance en conexiones
form-range-absent = sin límite
form-sight = Requiere visión
form-slot-absent = Vacía
form-number-absent = –
form-species = Especie
form-species-absent = Ninguna
form-defences = Defensas
form-defences-help = Las que queden en blanco valen 0.
form-picture = Imagen
form-icon = Icono
form-person-colour = Color
form-mood = Ambiente
form-mood-ground = Fondo
form-mood-floor = Suelo
form-mood-glow = Brillo
form-pack-mood-help = Tiñen los mapas y los pasajes: el fondo entre las zonas, su suelo y el brillo de sus bordes e iconos. Quedan mejor los colores intensos de luminosidad media.
form-scene-mood-help = En esta escena, cada color sustituye al del paquete.
form-ability = Habilidad
form-area = Afecta a todos los que alcance
form-health = Salud
form-health-absent = ninguna
form-target-rate = Amenaza
form-target-rate-help = Su peso entre los objetivos.
form-tracks-start = Los medidores empiezan en
form-to = Quién
form-count = Cuántos
form-steps = Conexiones
form-rounds = Rondas
form-condition = Estado
form-cues = Eventos
form-cues-help = Cuando pase esto, aplica estos efectos.
form-counter = Contador
form-only-if = Solo si
form-only-if-absent = Siempre

form-settings-board-size = Enemigos en el tablero
form-settings-slots = Casillas y caras del dado
form-settings-after-acting = Tras actuar, el cubo
form-settings-after-acting-keep = Se queda
form-settings-after-acting-discard = Se descarta
form-settings-when-full = Un cubo sin casilla libre
form-settings-when-full-push = Expulsa al primero
form-settings-when-full-ignore = Se rechaza
form-settings-ties = Los empates los gana
form-settings-ties-attacker = El atacante
form-settings-ties-defender = El defensor
form-settings-hero-moves = Movimientos de un héroe por turno
form-settings-hero-actions = Acciones por turno
form-settings-tiredness-per-check = Cansancio por prueba
form-settings-fatigue-step = Cansancio por cada −1 de capacidad
form-settings-fatigue-step-help = 0 lo desactiva.
form-settings-restricted-cap = Tope de las habilidades restringidas
form-settings-hero-die = Caras del dado de héroe

form-cube-colour = Color
form-cube-shape = Símbolo
form-cube-shape-triangle = Triángulo
form-cube-shape-circle = Círculo
form-cube-shape-diamond = Rombo
form-cube-shape-cross = Cruz
form-cube-shape-square = Cuadrado
form-cube-shape-star = Estrella
form-cube-shape-hexagon = Hexágono
form-cube-shape-moon = Luna
form-cube-shape-bolt = Rayo
form-cube-shape-drop = Gota
form-cube-shape-ring = Anillo
form-cube-shape-heart = Corazón
form-cube-shape-absent = El primero que esté libre
form-cube-feeling = Emoción
form-cube-adjective = Adjetivo
form-cube-adjective-help = Mejor sin género ni número, como «de mal humor», para «Goblin está de mal humor».

form-track-max = Máximo
form-track-start = Empieza en
form-track-start-absent = lleno
form-track-refill = Se recupera por ronda

form-condition-rounds = Rondas
form-condition-rounds-absent = sin fin
form-condition-moves = Se suma a los movimientos
form-condition-capability = Se suma a la capacidad
form-condition-target-rate-percent = Amenaza, en porcentaje
form-condition-no-action = La figura pierde su acción
form-condition-defences = Se suma a las defensas

form-attack-against = Contra
form-attack-targets = Objetivos
form-attack-targets-heroes = Héroes
form-attack-targets-npcs = PNJ
form-attack-targets-both = Ambos
form-attack-pick = Apunta
form-attack-pick-rate = Según la amenaza
form-attack-pick-nearest = Al más cercano
form-attack-pick-farthest = Al más lejano
form-attack-pick-weakest = Al de menor defensa
form-attack-pick-most-hurt = Al de menos salud
form-attack-hit = Si impacta
form-attack-miss = Si falla

form-card-numbers = Números
form-card-copies = Copias
form-card-name = Nombre
form-card-reshuffle = Hace volver a barajar
form-card-instead = Efectos propios
form-card-instead-attack = Para
form-card-instead-hit = Si impacta
form-card-instead-hit-absent = Los del ataque
form-card-instead-miss = Si falla
form-card-instead-miss-absent = Los del ataque

form-role-attacks = Ataques
form-role-attacks-help = El más débil primero.
form-role-deck = Roba del mazo de
form-role-deck-absent = El suyo
form-role-cards = Mazo
form-role-actions-help = Sus enemigos las usan cuando no tienen una propia.
form-role-default-absent = Cada enemigo tiene la suya

form-action-effects = Efectos

form-enemy-role = Rol
form-enemy-based-on = Se basa en
form-enemy-based-on-absent = Ningún otro enemigo
form-enemy-health = Salud
form-enemy-cubes = Llega con
form-enemy-actions = Acciones por cubo
form-enemy-default = Con la casilla vacía o cualquier otro cubo
form-enemy-default-effects = Efectos
form-enemy-tracks = Medidores
form-enemy-tracks-help = Solo tiene los que lleven un número.

form-hero-abilities = Conoce
form-hero-training = Entrenamiento
form-hero-training-help = Se suma al bono de su especie.
form-hero-items = Empieza con
form-hero-cues-help = La historia personal del héroe. Valen mientras esté en el grupo.

form-species-abilities = Habilidades
form-species-abilities-category = Categoría
form-species-abilities-category-primary = Principal
form-species-abilities-category-secondary = Secundaria
form-species-abilities-category-restricted = Restringida
form-species-abilities-category-forbidden = Prohibida
form-species-abilities-bonus = Bono inicial
form-species-health = Se suma a la salud
form-species-defences = Se suma a las defensas
form-species-conditions = Estados permanentes de sus figuras
form-species-cues-help = Sus figuras los tienen además de los propios.

form-ability-targets = Para
form-ability-targets-self = Quien la usa
form-ability-targets-foe = Un rival
form-ability-targets-ally = Un aliado
form-ability-targets-anyone = Cualquiera
form-ability-cost = Costo
form-ability-cost-track = Medidor
form-ability-cost-amount = Cantidad
form-ability-cost-absent = Gratis
form-ability-test = Tirada de habilidad
form-ability-test-against = Contra
form-ability-test-strength = Fuerza
form-ability-test-saving-throw = El objetivo tira salvación
form-ability-test-absent = Siempre funciona
form-ability-effects = Efectos
form-ability-effects-help = Sin efectos es una pericia, para los encuentros.
form-ability-otherwise = Si la tirada falla
form-ability-message = Mensaje
form-ability-message-help = {"{"}self{"}"} y {"{"}target{"}"} se convierten en nombres.
form-ability-barred-by = Estados que la impiden

form-item-charges = Cargas
form-item-charges-help = −1 es sin límite.
form-item-abilities = Habilidades
form-item-abilities-level = Nivel
form-item-abilities-charges = Cargas
form-item-abilities-charges-absent = las del objeto
form-item-abilities-help = Al usarlo se activan todas.
form-item-conditions = Estados de quien lo lleva

form-row-weight = Peso
form-row-effects = Efectos
form-row-sections = Solo en las zonas
form-row-rounds = Solo en las rondas
form-row-rounds-from = Desde
form-row-rounds-from-absent = libre
form-row-rounds-to = Hasta
form-row-rounds-to-absent = libre
form-row-heroes = Solo con un grupo de

form-table-rows = Filas
form-table-draw = Se sortea
form-table-draw-weights = Por peso, de nuevo cada vez
form-table-draw-deck = Como un mazo: el peso son las copias

form-encounter-difficulty = Dificultad
form-encounter-difficulty-help = Cuántas de las cinco pruebas hay que pasar.
form-encounter-retry = Se puede reintentar
form-encounter-abilities = Peso de cada habilidad
form-encounter-success = Si se supera
form-encounter-success-once = Una vez
form-encounter-success-each = Para cada participante
form-encounter-failure = Si no se supera
form-encounter-failure-once = Una vez
form-encounter-failure-each = Para cada participante
form-encounter-passed = Por cada prueba con éxito
form-encounter-failed = Por cada prueba fallida

form-pack-id = Id
form-pack-id-help = Distingue este paquete de otros en un dispositivo.
form-pack-format = Formato
form-pack-rules = Ajustes
form-pack-enemies = Enemigos
form-pack-enemies-help = Cada uno tiene una carta que convierte cubos en acciones.
form-pack-scenes = Escenas
form-pack-scenes-help = Una preparación con una misión.
form-pack-roles = Roles y mazos
form-pack-roles-help = Para qué sirve un enemigo. Cada rol tiene ataques y un mazo.
form-pack-heroes = Héroes
form-pack-heroes-help = La partida empieza con los seis primeros.
form-pack-npcs = PNJ
form-pack-npcs-help = Figuras a las que protegen los héroes.
form-pack-species = Especies
form-pack-species-help = Los dones con los que nace una figura.
form-pack-abilities = Habilidades
form-pack-abilities-help = Lo que pueden hacer héroes, enemigos y objetos.
form-pack-items = Objetos
form-pack-items-help = Habilidades para llevar, con cargas.
form-pack-encounters = Encuentros
form-pack-encounters-help = Trampas, cerraduras y negociaciones, que se resuelven con cinco pruebas.
form-pack-tables = Tablas
form-pack-tables-help = Filas con pesos para botín, refuerzos y sucesos.
form-pack-episodes = Episodios
form-pack-episodes-help = Series de escenas para un mismo grupo.
form-pack-cubes = Cubos
form-pack-cubes-help = Lo que sienten los enemigos.
form-pack-defences = Defensas
form-pack-defences-help = Con qué se comparan los ataques.
form-pack-tracks = Medidores
form-pack-tracks-help = Números de una figura, como los puntos de habilidad.
form-pack-conditions = Estados
form-pack-conditions-help = Alteraciones que duran un tiempo.
form-pack-passages = Pasajes
form-pack-passages-help = La historia, leída en voz alta, con decisiones para los jugadores.
form-pack-counters = Contadores
form-pack-counters-help = Lo que la mesa recuerda: una alarma, un reloj, una promesa.
form-pack-difficulties = Dificultades
form-pack-difficulties-help = Los jugadores eligen una para cada partida.

form-who-self = Quien actúa
form-who-target = El objetivo
form-who-others = Los demás enemigos
form-who-enemies = Todos los enemigos
form-who-heroes = Todos los héroes
form-who-npcs = Todos los PNJ
form-who-here = Los demás de su zona
form-who-role = Todos los enemigos de un rol
form-who-enemy = Todas las copias de un enemigo
form-who-hero = Un héroe concreto
form-who-species = Todos los de una especie
form-who-section = Todos los de una zona

form-destination-hero = El héroe más cercano
form-destination-npc = El PNJ más cercano
form-destination-enemy = El enemigo más cercano
form-destination-target = El objetivo
form-destination-objective = La meta
form-destination-section = Una zona

form-span-from = Desde
form-span-to = Hasta
form-span-absent = libre

form-proviso-counter = Un contador está en
form-proviso-round = En ciertas rondas
form-proviso-round-first = Primera ronda
form-proviso-round-every = Luego cada (0: nunca)
form-proviso-cue = Tras activarse un evento
form-proviso-heroes = Con un tamaño de grupo
form-proviso-difficulty = En una dificultad
form-proviso-in-play = Alguien está en juego
form-proviso-health = Con esta salud
form-proviso-health-percent = Con este porcentaje de salud
form-proviso-track = Un valor de la figura está en
form-proviso-track-id = Valor
form-proviso-condition = Con un estado
form-proviso-species = De una especie
form-proviso-item = Lleva un objeto
form-proviso-section = En una zona
form-proviso-near = Hay un rival a esta distancia o menos
form-proviso-target = Sobre el objetivo…
form-proviso-all = Todas estas…
form-proviso-any = Alguna de estas…
form-proviso-not = No…

form-amount-base = Base
form-amount-per = Niveles por cada +1
form-amount-times = Multiplicado por
form-amount-of = Depende de
form-quantity-heroes = Más el tamaño del grupo
form-quantity-counter = Más un contador
form-quantity-number = Más el número de la carta
form-quantity-margin = Más el margen

form-counter-start = Empieza en
form-counter-max = Máximo
form-counter-max-help = Con 1 es una marca de sí o no.
form-counter-lasts = Conserva su valor
form-counter-lasts-scene = Durante la escena
form-counter-lasts-episode = Durante el episodio
form-counter-shown = Los jugadores lo ven

form-passage-text = Texto
form-passage-text-help = Una línea en blanco inicia otro párrafo.
form-passage-speaker = Quién habla
form-passage-speaker-absent = El narrador
form-passage-options = Opciones
form-passage-options-help = Los jugadores eligen exactamente una. Si no hay, siguen leyendo.
form-passage-effects = Efectos, antes de cualquier opción
form-passage-option-hint = Pista
form-passage-option-hint-help = Los jugadores ven esto, y no los efectos.
form-passage-option-effects = Efectos

form-difficulty-default = Se usa si los jugadores no eligen otra
form-difficulty-health = Se suma a la salud de los enemigos
form-difficulty-attack = Se suma a sus ataques
form-difficulty-rounds = Se suma a la última ronda
form-difficulty-counters = Los contadores empiezan en
form-difficulty-counters-help = Los que queden en blanco usan su propio valor inicial.

form-branch-scene = Lleva a
form-branch-end = El final del episodio
form-branch-outcome = Si la escena queda
form-branch-outcome-absent = De cualquier modo salvo perdida

form-option-rating = Prioridad
form-option-rating-help = Una opción con 3 o más por debajo de la mejor nunca se elige.
form-option-when = Disponible
form-option-when-absent = Siempre
form-option-effects = Efectos

form-effect-say = Narrar
form-effect-say-text = Texto
form-effect-say-text-help = {"{"}self{"}"} y {"{"}target{"}"} se convierten en nombres.
form-effect-attack = Atacar
form-effect-attack-attack = Ataque
form-effect-attack-modifier = Modificador
form-effect-add-cube = Añadir un cubo
form-effect-add-cube-cube = Cubo
form-effect-remove-cube = Quitar un cubo
form-effect-remove-cube-cube = Cubo
form-effect-remove-cube-cube-absent = Cualquiera
form-effect-change = Cambiar un valor
form-effect-change-track = Valor
form-effect-change-by = Cambio
form-effect-give-condition = Dar un estado
form-effect-give-condition-rounds-absent = las suyas
form-effect-lift-condition = Quitar un estado
form-effect-move = Mover
form-effect-move-toward = Hacia
form-effect-move-toward-absent = Nada
form-effect-move-away = Lejos de
form-effect-move-away-absent = Nada
form-effect-move-within = Parar a distancia
form-effect-push = Empujar
form-effect-pull = Atraer
form-effect-place = Colocar
form-effect-place-section = Zona
form-effect-block = Bloquear una conexión
form-effect-block-link = Conexión
form-effect-block-link-absent = La suya, hacia los héroes
form-effect-block-rounds-absent = sin fin
form-effect-block-encounter = Se abre con
form-effect-block-encounter-absent = Ningún encuentro
form-effect-open = Abrir una conexión
form-effect-open-link = Conexión
form-effect-open-link-absent = Todas las suyas
form-effect-spawn = Traer un enemigo
form-effect-spawn-enemy = Enemigo
form-effect-spawn-section = Zona
form-effect-spawn-section-absent = La suya
form-effect-spawn-cubes = Cubos
form-effect-spawn-cubes-absent = Los de su carta
form-effect-remove = Retirar del juego
form-effect-give-item = Dar un objeto
form-effect-give-item-item = Objeto
form-effect-use-ability = Usar una habilidad
form-effect-use-ability-ability = Habilidad
form-effect-use-ability-level = Nivel
form-effect-use-ability-level-absent = el suyo
form-effect-roll-table = Tirar en una tabla
form-effect-roll-table-table = Tabla
form-effect-pattern = Elegir por patrón
form-effect-pattern-options = Opciones
form-effect-start-encounter = Iniciar un encuentro
form-effect-start-encounter-encounter = Encuentro
form-effect-start-encounter-section = Zona
form-effect-start-encounter-section-absent = Cualquiera
form-effect-raise-cue = Activar un evento
form-effect-raise-cue-cue = Evento
form-effect-end-scene = Terminar la escena
form-effect-end-scene-outcome = Como
form-effect-end-scene-outcome-won = Ganada
form-effect-end-scene-outcome-lost = Perdida
form-effect-end-scene-outcome-over = Terminada
form-effect-tell = Narrar un pasaje
form-effect-tell-passage = Pasaje
form-effect-count = Cambiar un contador
form-effect-count-by = Cambio
form-effect-count-set = Fijar en
form-effect-if = Si
form-effect-if-when = Si
form-effect-if-then = Entonces
form-effect-if-else = Si no
form-effect-join = Traer un PNJ
form-effect-join-npc = PNJ
form-effect-join-section = Zona
form-effect-join-section-absent = Con los héroes

form-trigger-button = Los jugadores tocan su botón
form-trigger-hit = El enemigo recibe un impacto
form-trigger-defeated = Derrotan al enemigo
form-trigger-ally-defeated = Cae un aliado
form-trigger-attack-hits = Su ataque impacta
form-trigger-attack-misses = Su ataque falla
form-trigger-move-blocked = Le bloquean el paso
form-trigger-round = Empieza una ronda
form-trigger-every = Cada tantas rondas
form-trigger-enters = Un héroe entra en una zona
form-trigger-reaches = Un contador llega a un valor
form-trigger-reaches-value = Valor
form-trigger-raised = Un efecto lo activa

form-cue-when = Cuándo
form-cue-once = Solo una vez por escena
form-cue-effects = Efectos

form-sight-colour-red = Rojo
form-sight-colour-blue = Azul
form-sight-colour-green = Verde
form-sight-colour-yellow = Amarillo
form-sight-colour-purple = Morado
form-sight-colour-orange = Naranja
form-sight-colour-teal = Turquesa
form-sight-colour-pink = Rosa

form-map-sections = Zonas
form-map-sections-number = Número
form-map-sections-name = Nombre
form-map-sections-capacity = Figuras que caben
form-map-sections-sight = Colores de visión
form-map-sections-sight-help = Las zonas que comparten uno se ven entre sí.
form-map-sections-at = Columna y fila
form-map-sections-at-absent = El siguiente lugar libre
form-map-links = Conexiones
form-map-start = Los héroes empiezan en
form-map-objective = Los héroes se dirigen a
form-map-objective-absent = La zona a la que hay que llegar, o la última
form-map-blocks = Bloqueos iniciales
form-map-blocks-link = Conexión
form-map-blocks-rounds = Rondas
form-map-blocks-rounds-absent = sin fin
form-map-blocks-encounter = Se abre con
form-map-blocks-encounter-absent = Ningún encuentro

form-goal-defeat-all = Derrotar a todos los enemigos
form-goal-defeat = Derrotar a todas las copias de un enemigo
form-goal-reach = Todos llegan a una zona
form-goal-any-reach = Un héroe llega a una zona
form-goal-last = El grupo resiste unas rondas
form-goal-master = Superar un encuentro
form-goal-when = Se cumple una condición…
form-goal-all = Todo esto a la vez…

form-scene-objective = Misión
form-scene-story = Historia
form-scene-rounds = Última ronda
form-scene-rounds-absent = sin límite
form-scene-win = Formas de ganar
form-scene-win-help = Basta con una. Si no hay ninguna, la escena simplemente termina.
form-scene-lose = Formas de perder
form-scene-lose-help = Basta con una, además de la última ronda y la caída de los héroes.
form-scene-enemies = Enemigos
form-scene-enemies-enemy = Enemigo
form-scene-enemies-section = Zona
form-scene-enemies-section-absent = Ninguna
form-scene-enemies-cubes = Cubos
form-scene-enemies-cubes-absent = Los de su carta
form-scene-enemies-help = Actúan en este orden.
form-scene-map = Mapa
form-scene-map-absent = Sin mapa
form-scene-npcs = PNJ
form-scene-npcs-npc = PNJ
form-scene-npcs-section = Zona
form-scene-npcs-section-absent = Ninguna
form-scene-npcs-vital = Si cae, se pierde la escena
form-scene-encounters = Encuentros abiertos desde el inicio
form-scene-encounters-encounter = Encuentro
form-scene-encounters-section = Zona
form-scene-encounters-section-absent = Cualquiera
form-scene-won = Historia tras la victoria
form-scene-lost = Historia tras la derrota
form-scene-next = Qué sigue
form-scene-next-help = Se toma la primera rama que encaje. Si ninguna encaja, vale el orden del episodio.

form-episode-story = Historia
form-episode-scenes = Escenas, en orden

form-noun-add =
    { $noun ->
        [ability] Añadir habilidad
        [attack] Añadir ataque
        [block] Añadir bloqueo
        [branch] Añadir rama
        [card] Añadir carta
        [colour] Añadir color
        [condition] Añadir estado
        [counter] Añadir contador
        [cube] Añadir cubo
        [cue] Añadir evento
        [defence] Añadir defensa
        [difficulty] Añadir dificultad
        [effect] Añadir efecto
        [encounter] Añadir encuentro
        [enemy] Añadir enemigo
        [episode] Añadir episodio
        [face] Añadir cara
        [hero] Añadir héroe
        [item] Añadir objeto
        [link] Añadir conexión
        [npc] Añadir PNJ
        [number] Añadir número
        [option] Añadir opción
        [passage] Añadir pasaje
        [proviso] Añadir condición
        [replacement] Añadir sustitución
        [role] Añadir rol
        [row] Añadir fila
        [scene] Añadir escena
        [section] Añadir zona
        [slot] Añadir casilla
        [species] Añadir especie
        [starting-section] Añadir zona inicial
        [table] Añadir tabla
        [track] Añadir medidor
        [way-to-lose] Añadir forma de perder
        [way-to-win] Añadir forma de ganar
       *[other] Añadir
    }
form-noun-new =
    { $noun ->
        [ability] Nueva habilidad
        [action] Nueva acción
        [attack] Nuevo ataque
        [condition] Nuevo estado
        [counter] Nuevo contador
        [cube] Nuevo cubo
        [cue] Nuevo evento
        [defence] Nueva defensa
        [difficulty] Nueva dificultad
        [encounter] Nuevo encuentro
        [enemy] Nuevo enemigo
        [episode] Nuevo episodio
        [hero] Nuevo héroe
        [item] Nuevo objeto
        [npc] Nuevo PNJ
        [option] Nueva opción
        [passage] Nuevo pasaje
        [role] Nuevo rol
        [row] Nueva fila
        [scene] Nueva escena
        [section] Nueva zona
        [species] Nueva especie
        [table] Nueva tabla
        [track] Nuevo medidor
       *[other] Nuevo
    }
form-noun-item =
    { $noun ->
        [ability] habilidad { $number }
        [colour] color { $number }
        [condition] estado { $number }
        [face] cara { $number }
        [item] objeto { $number }
        [link] conexión { $number }
        [number] número { $number }
        [proviso] condición { $number }
        [scene] escena { $number }
        [section] zona { $number }
        [starting-section] zona inicial { $number }
        [way-to-lose] forma de perder { $number }
        [way-to-win] forma de ganar { $number }
       *[other] { $number }
    }
form-noun-remove =
    { $noun ->
        [ability] Quitar habilidad { $number }
        [colour] Quitar color { $number }
        [condition] Quitar estado { $number }
        [face] Quitar cara { $number }
        [item] Quitar objeto { $number }
        [link] Quitar conexión { $number }
        [number] Quitar número { $number }
        [proviso] Quitar condición { $number }
        [scene] Quitar escena { $number }
        [section] Quitar zona { $number }
        [starting-section] Quitar zona inicial { $number }
        [way-to-lose] Quitar forma de perder { $number }
        [way-to-win] Quitar forma de ganar { $number }
       *[other] Quitar { $number }
    }

form-kind-new = { $new }…
form-kind-unknown =
    { $kind ->
        [ability] No existe la habilidad «{ $id }».
        [counter] No existe el contador «{ $id }».
        [cube] No existe el cubo «{ $id }».
        [defence] No existe la defensa «{ $id }».
        [track] No existe el medidor «{ $id }».
       *[other] No existe «{ $id }».
    }
form-kind-none-yet =
    { $kind ->
        [ability] El paquete aún no tiene ninguna habilidad.
        [counter] El paquete aún no tiene ningún contador.
        [cube] El paquete aún no tiene ningún cubo.
        [defence] El paquete aún no tiene ninguna defensa.
        [track] El paquete aún no tiene ningún medidor.
       *[other] El paquete aún no tiene.
    }
form-kind-id-taken =
    { $kind ->
        [ability] Ya lo usa otra habilidad.
        [attack] Ya lo usa otro ataque.
        [condition] Ya lo usa otro estado.
        [counter] Ya lo usa otro contador.
        [cube] Ya lo usa otro cubo.
        [cue] Ya lo usa otro evento.
        [defence] Ya lo usa otra defensa.
        [difficulty] Ya lo usa otra dificultad.
        [encounter] Ya lo usa otro encuentro.
        [enemy] Ya lo usa otro enemigo.
        [episode] Ya lo usa otro episodio.
        [hero] Ya lo usa otro héroe.
        [item] Ya lo usa otro objeto.
        [npc] Ya lo usa otro PNJ.
        [option] Ya lo usa otra opción.
        [passage] Ya lo usa otro pasaje.
        [role] Ya lo usa otro rol.
        [scene] Ya lo usa otra escena.
        [section] Ya lo usa otra zona.
        [species] Ya lo usa otra especie.
        [table] Ya lo usa otra tabla.
        [track] Ya lo usa otro medidor.
       *[other] Ya lo usa otro elemento.
    }
form-kind-not-chosen =
    { $kind ->
        [ability] falta elegir una habilidad; añade una al paquete y elígela aquí
        [attack] falta elegir un ataque; añade uno al paquete y elígelo aquí
        [condition] falta elegir un estado; añade uno al paquete y elígelo aquí
        [counter] falta elegir un contador; añade uno al paquete y elígelo aquí
        [cube] falta elegir un cubo; añade uno al paquete y elígelo aquí
        [cue] falta elegir un evento; añade uno al paquete y elígelo aquí
        [defence] falta elegir una defensa; añade una al paquete y elígela aquí
        [difficulty] falta elegir una dificultad; añade una al paquete y elígela aquí
        [encounter] falta elegir un encuentro; añade uno al paquete y elígelo aquí
        [enemy] falta elegir un enemigo; añade uno al paquete y elígelo aquí
        [hero] falta elegir un héroe; añade uno al paquete y elígelo aquí
        [item] falta elegir un objeto; añade uno al paquete y elígelo aquí
        [npc] falta elegir un PNJ; añade uno al paquete y elígelo aquí
        [passage] falta elegir un pasaje; añade uno al paquete y elígelo aquí
        [role] falta elegir un rol; añade uno al paquete y elígelo aquí
        [scene] falta elegir una escena; añade una al paquete y elígela aquí
        [section] falta elegir una zona; añade una al paquete y elígela aquí
        [species] falta elegir una especie; añade una al paquete y elígela aquí
        [table] falta elegir una tabla; añade una al paquete y elígela aquí
        [track] falta elegir un medidor; añade uno al paquete y elígelo aquí
       *[other] no se ha elegido nada
    }

form-fault-number = debe ser un número entero de { $least } a { $most }
form-fault-empty = esto no puede quedar en blanco

form-gauge-health = Salud
form-gauge-tiredness = Cansancio
form-gauge-experience = Experiencia

form-fresh-text = Algo sucede.
form-fresh-action = Avanzar
form-fresh-copy = Copia de { $name }
form-fresh-heir = Variante de { $name }
form-fresh-combined = { $species } { $role }
form-fresh-flag = Eligió «{ $option }»

form-caption-unnamed = Sin nombre
form-caption-yes = sí
form-caption-empty-slot = vacía
form-caption-field = { $label } { $value }
form-caption-choice = { $label }: { $value }
form-caption-toward =
    { $destination ->
        [hero] Hacia el héroe más cercano
        [npc] Hacia el PNJ más cercano
        [enemy] Hacia el enemigo más cercano
        [target] Hacia el objetivo
        [objective] Hacia la meta
       *[section] Hacia una zona: { $section }
    }
form-caption-away =
    { $destination ->
        [hero] Lejos del héroe más cercano
        [npc] Lejos del PNJ más cercano
        [enemy] Lejos del enemigo más cercano
        [target] Lejos del objetivo
        [objective] Lejos de la meta
       *[section] Lejos de una zona: { $section }
    }
form-trail-pack = El paquete
form-trail-card = Carta { $number }
form-trail-column = Columna { $number }

form-schema-optional = { $help } Si se omite: { $meaning }.
