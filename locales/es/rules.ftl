rules-list = { $most } y { $last }
rules-comma = { ", " }
rules-between-sentences = { " " }
rules-full-stop = { $text }.
rules-with-note = { $text } ({ $note })
rules-modified = { $name } { $modifier }
rules-decimal = { $whole },{ $tenths }
rules-percent = { $number } %
rules-chance-about = aprox. { $chance }
rules-chance-about-short = ≈{ $chance }
rules-percent-nearly-none = <0,1 %
rules-percent-nearly-all = >99,9 %
rules-growing =
    { $levels ->
        [1] { $base } (+1 por nivel)
       *[other] { $base } (+1 cada { $levels } niveles)
    }

rules-unnamed-pack = Paquete sin nombre

rules-link = la conexión { $from }–{ $to }
rules-sections =
    { $count ->
        [one] la zona { $sections }
       *[other] las zonas { $sections }
    }

rules-subject =
    { $who ->
        [it] Esta figura
        [target] El objetivo
        [user] Quien la usa
        [roller] Quien tira
        [hero] El héroe
        [any-hero] Un héroe
        [each-member] Cada participante
        [one-member] Un participante
        [other-enemies] Cada uno de los demás enemigos
        [enemies] Cada enemigo
        [heroes] Cada héroe
        [npcs] Cada PNJ
        [section] Cada figura de la zona { $name }
        [beside] Cada figura junto { $name }
        [role] Cada { $name }
       *[named] { $name }
    }
rules-object =
    { $who ->
        [it] esta figura
        [target] el objetivo
        [user] quien la usa
        [roller] quien tira
        [hero] el héroe
        [any-hero] un héroe
        [each-member] cada participante
        [one-member] un participante
        [other-enemies] cada uno de los demás enemigos
        [enemies] cada enemigo
        [heroes] cada héroe
        [npcs] cada PNJ
        [section] cada figura de la zona { $name }
        [beside] cada figura junto { $name }
        [role] cada { $name }
       *[named] { $name }
    }
rules-object-a =
    { $who ->
        [target] al objetivo
        [hero] al héroe
       *[other] a { rules-object }
    }
rules-object-uncontracted =
    { $who ->
        [target] su objetivo
        [hero] ese héroe
       *[other] { rules-object }
    }
rules-who-beside = { rules-object-a }
rules-who-mark = { rules-object-uncontracted }
rules-who-in-text = { rules-object-uncontracted }

rules-gains = { rules-subject } gana { $amount } de { $what }.
rules-loses = { rules-subject } pierde { $amount } de { $what }.
rules-loses-cubes =
    { $count ->
        [one] { rules-subject } pierde { $amount } cubo.
       *[other] { rules-subject } pierde { $amount } cubos.
    }
rules-gains-health = { rules-subject } gana { $amount } de salud.
rules-loses-health = { rules-subject } pierde { $amount } de salud.
rules-gains-tiredness = { rules-subject } acumula { $amount } de cansancio.
rules-loses-tiredness = { rules-subject } pierde { $amount } de cansancio.
rules-gains-experience = { rules-subject } gana { $amount } de experiencia.
rules-loses-experience = { rules-subject } pierde { $amount } de experiencia.
rules-give-condition = { rules-subject } recibe el estado { $condition }.
rules-give-condition-for =
    { $count ->
        [one] { rules-subject } recibe el estado { $condition } durante { $amount } ronda.
       *[other] { rules-subject } recibe el estado { $condition } durante { $amount } rondas.
    }
rules-lift-condition = { rules-subject } pierde el estado { $condition }.
rules-remove = { rules-subject } sale del juego.
rules-give-item = { rules-subject } obtiene { $item }.
rules-use = { rules-subject } usa { $ability }.
rules-use-at-level = { rules-subject } usa { $ability } a nivel { $level }.

rules-mark =
    { $mark ->
        [hero] el héroe más cercano
        [npc] el PNJ más cercano
        [enemy] el enemigo más cercano
        [objective] la meta
        [section] la zona { $spot }
       *[target] { $spot }
    }
rules-mark-de =
    { $mark ->
        [hero] del héroe más cercano
        [npc] del PNJ más cercano
        [enemy] del enemigo más cercano
       *[other] de { rules-mark }
    }
rules-move-toward =
    { $count ->
        [1]
            { $range ->
                [0] Avanza hacia { rules-mark }.
               *[other] Avanza hacia { rules-mark }, hasta distancia { $range }.
            }
       *[other]
            { $range ->
                [0] Avanza { $amount } zonas hacia { rules-mark }.
               *[other] Avanza { $amount } zonas hacia { rules-mark }, hasta distancia { $range }.
            }
    }
rules-move-away =
    { $count ->
        [1]
            { $range ->
                [0] Se aleja { rules-mark-de }.
               *[other] Se aleja { rules-mark-de }, hasta distancia { $range }.
            }
       *[other]
            { $range ->
                [0] Se aleja { $amount } zonas { rules-mark-de }.
               *[other] Se aleja { $amount } zonas { rules-mark-de }, hasta distancia { $range }.
            }
    }
rules-move-others-toward =
    { $count ->
        [1]
            { $range ->
                [0] Mueve { rules-object-a } hacia { rules-mark }.
               *[other] Mueve { rules-object-a } hacia { rules-mark }, hasta distancia { $range }.
            }
       *[other]
            { $range ->
                [0] Mueve { $amount } zonas { rules-object-a } hacia { rules-mark }.
               *[other] Mueve { $amount } zonas { rules-object-a } hacia { rules-mark }, hasta distancia { $range }.
            }
    }
rules-move-others-away =
    { $count ->
        [1]
            { $range ->
                [0] Aleja { rules-object-a } { rules-mark-de }.
               *[other] Aleja { rules-object-a } { rules-mark-de }, hasta distancia { $range }.
            }
       *[other]
            { $range ->
                [0] Aleja { $amount } zonas { rules-object-a } { rules-mark-de }.
               *[other] Aleja { $amount } zonas { rules-object-a } { rules-mark-de }, hasta distancia { $range }.
            }
    }
rules-push = Empuja { $amount } { rules-object-a }.
rules-pull =
    { $count ->
        [one] Atrae { $amount } zona { rules-object-a }.
       *[other] Atrae { $amount } zonas { rules-object-a }.
    }
rules-place = Coloca { rules-object-a } en la zona { $section }.
rules-link-to-block =
    { $from ->
        [0] su conexión hacia los héroes
       *[other] la conexión { $from }–{ $to }
    }
rules-block = Bloquea { rules-link-to-block }.
rules-block-for =
    { $count ->
        [one] Bloquea { rules-link-to-block } durante { $amount } ronda.
       *[other] Bloquea { rules-link-to-block } durante { $amount } rondas.
    }
rules-block-with-encounter = Bloquea { rules-link-to-block } (se abre con { $encounter }).
rules-block-for-with-encounter =
    { $count ->
        [one] Bloquea { rules-link-to-block } durante { $amount } ronda (se abre con { $encounter }).
       *[other] Bloquea { rules-link-to-block } durante { $amount } rondas (se abre con { $encounter }).
    }
rules-open = Abre la conexión { $from }–{ $to }.
rules-open-own = Abre las conexiones de su zona.

rules-nothing = Nada.
rules-spawn =
    { $heroes ->
        [1] Llega un nuevo enemigo: { $enemy }.
       *[other] Llega un nuevo enemigo, con { $heroes } héroes o más: { $enemy }.
    }
rules-spawn-in =
    { $heroes ->
        [1] Llega un nuevo enemigo a la zona { $section }: { $enemy }.
       *[other] Llega un nuevo enemigo a la zona { $section }, con { $heroes } héroes o más: { $enemy }.
    }
rules-spawn-cubes = Al llegar, { $enemy } tiene { $cubes }.
rules-raise-cue = Evento: { $cue }.
rules-roll-table = Tira en la tabla «{ $table }».
rules-pattern = Una de estas opciones: { $options }.
rules-start-encounter = Comienza el encuentro { $encounter }.
rules-start-encounter-in = Comienza el encuentro { $encounter } en la zona { $section }.

rules-attack = { $attack } contra { $defence }.
rules-attack-details = { $attack } contra { $defence }, { $details }.
rules-pick-nearest = al más cercano
rules-pick-farthest = al más lejano
rules-pick-weakest = al más débil
rules-pick-most-hurt = al más herido
rules-range = alcance { $range }
rules-in-sight = a la vista
rules-on-all = a todos
rules-npcs-only = solo PNJ
rules-npcs-too = también PNJ
rules-times =
    { $count ->
        [2] dos veces
       *[other] { $count } veces
    }
rules-hit = Impacto: { $hit }
rules-hit-and-miss = Impacto: { $hit } Fallo: { $miss }

rules-condition-moves =
    { $position ->
        [first] Movimientos { $by }
       *[later] movimientos { $by }
    }
rules-condition-target-rate =
    { $position ->
        [first] Amenaza al { $percent } %
       *[later] amenaza al { $percent } %
    }
rules-condition-capability =
    { $position ->
        [first] Capacidad { $by }
       *[later] capacidad { $by }
    }
rules-condition-no-action =
    { $position ->
        [first] Sin acción
       *[later] sin acción
    }

rules-skill = Una pericia, para los encuentros.
rules-aim-one-foe = Un rival
rules-aim-every-foe = Todos los rivales
rules-aim-one-ally = Un aliado
rules-aim-every-ally = Todos los aliados
rules-aim-anyone = Cualquiera
rules-aim-everyone = Todos
rules-cost = Cuesta { $count } de { $track }.
rules-test = Dado contra { $defence }.
rules-test-plus = Dado + { $strength } contra { $defence }.
rules-test-minus = Dado − { $strength } contra { $defence }.
rules-on-a-miss = Si falla: { $effects }
rules-save = El objetivo se salva si dado + { $defence } llega a { $strength }.
rules-no-save = Si no se salva: { $effects }
rules-saved = Si se salva: { $effects }
rules-barred = Estados que la impiden: { $conditions }.
rules-charges =
    { $count ->
        [one] { $count } carga
       *[other] { $count } cargas
    }
rules-unlimited = sin límite

rules-category-primary = principal
rules-category-secondary = secundaria
rules-category-restricted = restringida
rules-category-forbidden = prohibida

rules-encounter-in = { $encounter } en la zona { $section }
rules-encounter-barrier = { $encounter } { $number }
rules-encounter-barrier-by = { $encounter } { $number } (de { $marker })
rules-encounter-at = { $encounter } en la conexión { $from }–{ $to }
rules-grade-very-easy = muy fácil
rules-grade-easy = fácil
rules-grade-medium = normal
rules-grade-hard = difícil
rules-grade-very-hard = muy difícil
rules-demand = { $abilities } · { $grade }: pasar { $count } de { $checks } pruebas
rules-weighted = { $ability } ×{ $weight }
rules-proficiency = { $ability } { $value }
rules-proficiency-bonus = { $ability } { $value } ({ $species } +{ $bonus })
rules-proficiency-capped = { $ability } { $value } (tope de { $cap })
rules-proficiency-forbidden = { $ability } { $value } (la especie { $species } no lo permite)
rules-capability-average = Promedio de { $abilities }
rules-capability-tiredness = cansancio { $by }
rules-capability-conditions = estados { $by }
rules-stakes-each-pass = Cada éxito
rules-stakes-each-failure = Cada prueba fallida
rules-stakes-mastered = Superado
rules-stakes-failed = No superado
rules-stakes-experience = Cada participante gana { $count } de experiencia.
rules-stakes-retry = Se puede volver a intentar.
rules-stakes-no-retry = No hay segundo intento.

rules-never = nunca
rules-always = siempre
rules-as-likely = tan probable como { $row }
rules-half-as-likely = la mitad de probable que { $row }
rules-times-as-likely =
    { $count ->
        [2] el doble de probable que { $row }
       *[other] { $count } veces la probabilidad de { $row }
    }
rules-fraction-as-likely = { $fraction } de la probabilidad de { $row }
rules-decimal-as-likely = { $times } veces la probabilidad de { $row }
rules-about-as-likely = unas { $times } veces la probabilidad de { $row }

rules-option = { $option } (prioridad { $rating }): { $effects }
rules-option-when = { $option } (prioridad { $rating }, { $when }): { $effects }
rules-when-sections =
    { $count ->
        [one] en la zona { $sections }
       *[other] en las zonas { $sections }
    }
rules-when-rounds = en la ronda { $rounds }
rules-when-health = con { $health } de salud
rules-when-party = con un grupo de { $heroes }
rules-when-every = en la ronda { $first } y luego cada { $count } rondas
rules-when-condition = con el estado { $condition }
rules-when-cue = tras { $cue }
rules-when-if = si { $proviso }
rules-span-any = cualquier cantidad
rules-span = { $from } a { $to }
rules-span-from = { $from } o más
rules-span-to = { $to } o menos

rules-win-reach =
    { $count ->
        [0] Victoria: todos los héroes están en la zona { $section }
        [1] Victoria: todos los héroes y { $npcs } están en la zona { $section }
       *[other] Victoria: todos los héroes, { $npcs } están en la zona { $section }
    }
rules-win-any-reach = Victoria: un héroe está en la zona { $section }
rules-win-defeat = Victoria: derrotar a cada { $enemy }
rules-win-master = Victoria: superar { $encounter }
rules-win-defeat-all = Victoria: derrotar a todos los enemigos
rules-win-last =
    { $count ->
        [one] Victoria: resistir { $count } ronda
       *[other] Victoria: resistir { $count } rondas
    }
rules-win-when = Victoria: { $proviso }
rules-win-all = Victoria si se cumple todo esto: { $met }
rules-lose-when = Derrota: { $proviso }.
rules-lose-after = Derrota: termina la ronda { $round }.
rules-lose-npc = Derrota: cae { $npc }.
rules-lose-heroes = Derrota: todos los héroes están fuera de combate.
rules-ends-after = Fin: termina la ronda { $round }.

rules-scene-won = Escena ganada
rules-scene-lost = Escena perdida
rules-scene-over = Fin de la escena
rules-scene-is-won = Se gana la escena.
rules-scene-is-lost = Se pierde la escena.
rules-scene-is-over = La escena termina.
rules-met-reach =
    { $count ->
        [0] Todos los héroes están en la zona { $section }.
        [1] Todos los héroes y { $npcs } están en la zona { $section }.
       *[other] Todos los héroes, { $npcs } están en la zona { $section }.
    }
rules-met-reach-standing =
    { $count ->
        [0] Todos los héroes que siguen en pie están en la zona { $section }.
        [1] Todos los héroes que siguen en pie y { $npcs } están en la zona { $section }.
       *[other] Todos los héroes que siguen en pie, { $npcs } están en la zona { $section }.
    }
rules-met-reach-full = El grupo ha llenado la zona { $section }.
rules-met-any-reach = Un héroe está en la zona { $section }.
rules-met-defeat = Se ha derrotado a cada { $enemy }.
rules-met-master = Se ha superado { $encounter }.
rules-met-defeat-all = Se ha derrotado a todos los enemigos.
rules-met-last =
    { $count ->
        [one] El grupo ha resistido { $count } ronda.
       *[other] El grupo ha resistido { $count } rondas.
    }
rules-met-parts = { $met }
rules-ended-rounds = La última ronda ha terminado.
rules-ended-npc = { $npc } ha caído.
rules-ended-heroes = Todos los héroes están fuera de combate.
rules-ended-scene = Así termina { $scene }.
rules-ended-game = Así termina la partida.

rules-trigger-button = Cuando los jugadores tocan su botón
rules-trigger-raised = Cuando un efecto lo activa
rules-trigger-hit = Cuando recibe un impacto
rules-trigger-defeated = Cuando cae
rules-trigger-ally-defeated = Cuando cae un aliado
rules-trigger-attack-hits = Cuando su ataque impacta
rules-trigger-attack-misses = Cuando su ataque falla
rules-trigger-move-blocked = Cuando le bloquean el paso
rules-trigger-round = Cuando empieza la ronda { $round }
rules-trigger-every =
    { $count ->
        [1] Cada ronda
       *[other] Cada { $count } rondas
    }
rules-trigger-reaches = Cuando { $counter } llega a { $value }
rules-trigger-enters = Cuando un héroe entra en la zona { $section }

rules-set-up-party-in = { $names } en la zona { $section }.
rules-set-up-enemies =
    { $count ->
        [1] { $names }, con { $cubes }.
       *[other] { $names }, cada cual con { $cubes }.
    }
rules-set-up-enemies-in =
    { $count ->
        [1] { $names } en la zona { $section }, con { $cubes }.
       *[other] { $names } en la zona { $section }, cada cual con { $cubes }.
    }
rules-set-up-cube =
    { $count ->
        [one] { $cube } en la casilla { $slots }
       *[other] { $cube } en las casillas { $slots }
    }
rules-set-up-no-cubes = las casillas vacías
rules-set-up-barrier = Una barrera en la conexión { $from }–{ $to }.
rules-set-up-wounded = { $name } tiene { $now } de { $max } de salud.

rules-count-up = { $counter } sube en { $amount }.
rules-count-down = { $counter } baja en { $amount }.
rules-count-set = { $counter } pasa a { $value }.
rules-if = Si { $proviso }: { $effects }
rules-if-else = Si { $proviso }: { $effects } Si no: { $otherwise }
rules-only-if = Solo si { $proviso }.
rules-tell = Lee la historia { $number }, «{ $passage }».
rules-join = { $npc } entra en juego.
rules-join-in = { $npc } entra en juego en la zona { $section }.

rules-of-heroes = el número de héroes
rules-of-number = el número de la carta
rules-of-margin = el margen
rules-product = { $times } × { $quantity }
rules-sum = { $base } + { $term }
rules-difference = { $base } − { $term }
rules-brackets = ({ $text })

rules-or = { $one } o { $other }
rules-all = { $most } y { $last }
rules-flag-set = 1 (con marca)
rules-flag-clear = 0 (sin marca)
rules-if-round =
    { $holds ->
        [no] no es la ronda { $round }
       *[yes] es la ronda { $round }
    }
rules-if-every =
    { $holds ->
        [no] no es la ronda { $round } ni una de cada { $every } a partir de ella
       *[yes] es la ronda { $round } o una de cada { $every } a partir de ella
    }
rules-if-stat =
    { $holds ->
        [no] { rules-object } no tiene { $span } de { $what }
       *[yes] { rules-object } tiene { $span } de { $what }
    }
rules-if-health-percent =
    { $holds ->
        [no] { rules-object } no tiene un porcentaje de salud de { $span }
       *[yes] { rules-object } tiene un porcentaje de salud de { $span }
    }
rules-if-condition =
    { $holds ->
        [no] { rules-object } no tiene el estado { $what }
       *[yes] { rules-object } tiene el estado { $what }
    }
rules-if-party =
    { $holds ->
        [no] el tamaño del grupo no es de { $span }
       *[yes] el tamaño del grupo es de { $span }
    }
rules-if-cue =
    { $holds ->
        [no] no ha ocurrido «{ $what }»
       *[yes] ha ocurrido «{ $what }»
    }
rules-if-counter =
    { $holds ->
        [no] «{ $what }» no vale { $span }
       *[yes] «{ $what }» vale { $span }
    }
rules-if-species =
    { $holds ->
        [no]
            { $who ->
                [any-hero] ningún héroe es de la especie { $what }
               *[other] { rules-object } no es de la especie { $what }
            }
       *[yes] { rules-object } es de la especie { $what }
    }
rules-if-item =
    { $holds ->
        [no]
            { $who ->
                [any-hero] ningún héroe lleva { $what }
               *[other] { rules-object } no lleva { $what }
            }
       *[yes] { rules-object } lleva { $what }
    }
rules-if-section =
    { $holds ->
        [no]
            { $who ->
                [any-hero] ningún héroe está en la zona { $section }
               *[other] { rules-object } no está en la zona { $section }
            }
       *[yes] { rules-object } está en la zona { $section }
    }
rules-if-near =
    { $holds ->
        [no] { rules-object } no tiene ningún rival a distancia { $range } o menos
       *[yes] { rules-object } tiene un rival a distancia { $range } o menos
    }
rules-if-occupied =
    { $holds ->
        [no] no hay nadie en la zona { $section }
       *[yes] hay alguien en la zona { $section }
    }
rules-if-accompanied =
    { $holds ->
        [no] no hay nadie junto { rules-object-a }
       *[yes] hay alguien junto { rules-object-a }
    }
rules-if-in-play =
    { $holds ->
        [no]
            { $who ->
                [other-enemies] no hay otro enemigo en juego
                [enemies] no hay ningún enemigo en juego
                [heroes] no hay ningún héroe en juego
                [npcs] no hay ningún PNJ en juego
                [role] no hay ninguna figura de { $name } en juego
               *[other] { rules-object } no está en juego
            }
       *[yes]
            { $who ->
                [other-enemies] hay otro enemigo en juego
                [enemies] hay algún enemigo en juego
                [heroes] hay algún héroe en juego
                [npcs] hay algún PNJ en juego
                [role] hay alguna figura de { $name } en juego
               *[other] { rules-object } está en juego
            }
    }
rules-if-difficulty =
    { $holds ->
        [no] la dificultad no es { $what }
       *[yes] la dificultad es { $what }
    }

rules-ask-in-section = ¿Está { $name } en la zona { $section }?
rules-ask-hero-in-section = ¿Hay algún héroe en la zona { $section }?
rules-ask-foe-near =
    { $count ->
        [0] ¿Comparte { $name } zona con un rival?
        [one] ¿Hay un rival a { $count } conexión o menos de { $name }?
       *[other] ¿Hay un rival a { $count } conexiones o menos de { $name }?
    }
rules-ask-occupied = ¿Hay alguien en la zona { $section }?
rules-ask-accompanied = ¿Comparte alguien zona con { $name }?

rules-difficulty-health = Salud enemiga { $by }
rules-difficulty-attack = Ataques enemigos { $by }
rules-difficulty-rounds = Rondas { $by }
rules-difficulty-counter = { $counter } empieza en { $start }
rules-difficulty-plain = Las reglas, sin cambios
