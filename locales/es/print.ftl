print-settings = Ajustes de impresión
print-preview = Vista previa
print-print = Imprimir
print-nothing-chosen = Elige algo que imprimir.
print-page-count =
    { $count ->
        [one] { $count } página
       *[other] { $count } páginas
    }
print-icons-coming = Descargando los iconos…
print-icons-missing =
    { $count ->
        [one] No se pudo descargar { $count } icono.
       *[other] No se pudieron descargar { $count } iconos.
    }
print-without-icons = Imprimir sin los iconos que faltan
print-icon-credit = Iconos de game-icons.net, de Lorc, Delapouite y otros, CC BY 3.0
print-batches = Imprimir por tandas
print-batch = Páginas { $first } a { $last }
print-scale = Imprime sin márgenes, a escala del 100 % y sin «ajustar a la página».
print-one-side = Imprime a una cara.
print-both-sides = Imprime a doble cara, girando por el borde largo.
print-both-sides-until = Imprime las páginas 1 a { $last } a doble cara, girando por el borde largo, y el resto a una cara.
print-paper = Papel
print-paper-a4 = A4
print-paper-letter = Carta
print-low-ink = Poca tinta
print-low-ink-detail = Contornos en vez de color sólido
print-scenes = Escenas

print-parts = Partes
print-part-decks = Mazos
print-part-backs = Reversos
print-part-enemies = Enemigos
print-part-people = Héroes y PNJ
print-part-items = Objetos
print-part-story = Mazo de historia
print-part-set-up = Hojas de preparación
print-part-maps = Mapas
print-board = Tablero de enemigos
print-markers = Fichas
print-reference = Referencia

print-page = Página { $number }: { $name }
print-margin = { $number } · { $page } · { $pack }
print-ruler = 50 mm
print-page-decks = Mazos
print-page-backs = Reversos
print-page-cards = Cartas
print-page-map = { $scene }: mapa

print-lead-name = { $name }.
print-lead-label = { $label }:

print-hero = Héroe
print-npc = PNJ
print-item = Objeto
print-attack = Ataque
print-role-reference = Referencia del rol
print-kind-species = { $kind } · { $species }
print-continued = Continuación
print-note = Nota { $number } · no va en el mazo

print-card-number = { $number } de { $count }
print-proficiencies = Competencia:
print-proficiency = { $ability } { $value }
print-carries = Lleva:
print-item-power = Nivel { $level } · { $charges }
print-item-no-power = No pasa nada.

print-against = contra { $defence }
print-hit-instead = { $attack }, efecto alternativo si impacta:
print-miss-instead = { $attack }, efecto alternativo si falla:
print-no-effects = Nada.
print-reshuffle = Vuelve a barajar al final de la fase.
print-see-note = Consulta la carta «Nota { $number }».
print-note-for = { $role } { $card }
print-hit = Impacto:
print-miss = Fallo:
print-see-reference = Los demás impactos y fallos están en la carta de referencia del rol.
print-deck-borrowed = Solo toma los números del mazo de { $deck }

print-health = Salud:
print-health-species = { $amount }, { $by } por su especie
print-condition-always = Estado permanente: { $condition }.
print-condition-carried = Quien lo lleva tiene el estado { $condition }.

print-story = Historia
print-story-spoken = Historia · { $speaker }
print-story-now = Ahora:
print-story-option-first = Elige antes de seguir leyendo o de terminar la escena.
print-story-choose = Elige una opción
print-story-choose-if-open = Elige una opción, si hay alguna disponible
print-story-pointer = Ve al desenlace { $number }.
print-outcomes = Desenlaces de la historia
print-outcomes-note = Lee solo el desenlace que hayas elegido.
print-outcomes-who = Aquí y en las cartas de historia, «esta figura» es aquella cuyo evento o acción dio paso a la historia o, si no, quien habla.
print-outcome-number = { $number }.
print-outcome-nothing = Sigue jugando.

print-counters = Contadores
print-counters-note = Mueve un cubo o una marca de lápiz por cada fila. Un contador nunca baja de 0 ni supera su valor máximo.
print-counters-scene = Se reinician en cada escena
print-counters-episode = Se conservan todo el episodio
print-counter-starts = Empieza en { $start }.
print-counter-starts-on = En { $difficulty }, en { $start }.
print-counter-beyond = Anota los valores más altos, hasta { $max }.
print-flag-unmarked = Empieza sin marca, en 0. En 1 tiene marca.
print-flag-marked = Empieza con marca, en 1. En 0 queda sin marca.

print-cues = Eventos
print-cue = { $when }: { $effects }
print-cue-once = { $when }, una sola vez: { $effects }
print-cue-if = { $when }, si { $proviso }
print-cue-called = Cuando los jugadores lo declaran
print-cue-for-hero = Con { $hero } en juego
print-cue-for-each = Por cada { $figure } en juego

print-encounter-heading = Encuentro: { $encounter }
print-table-heading = Tabla: { $table }
print-table-roll = Tira de 1 a { $total }
print-table-roll-again = Tira de 1 a { $total }, y repite si la fila no se aplica
print-table-draw =
    { $count ->
        [one] Roba de su mazo de { $count } carta
       *[other] Roba de su mazo de { $count } cartas
    }
print-table-deck = La carta robada queda fuera, también en escenas posteriores. Cuando no quede ninguna, vuelve a barajarlas todas.
print-table-deck-limited = Roba hasta que una carta se aplique y baraja las demás con el mazo. Esa carta queda fuera, también en escenas posteriores. Cuando no quede ninguna aplicable, vuelve a barajarlas todas.
print-table-deck-rolled = Anota cada número que salga y vuelve a tirar si se repite. Cuando no quede ningún número aplicable, empieza de nuevo.
print-row-copies = { $count } × { $row }
print-card-only = Solo { $when }
print-see-table = Consulta «Tabla: { $table }» en la hoja de preparación o de referencia.
print-table-empty = Nada
print-row-never = Nunca · { $row }
print-row-number = { $number } · { $row }
print-row-numbers = { $first }–{ $last } · { $row }
print-row-chance = ({ $chance }) { $effects }
print-row-only = (solo { $when }) { $effects }

print-board-note =
    { $count ->
        [one] Tira un dado de { $count } cara para todos. De arriba abajo, cada enemigo actúa según su cubo en esa casilla.
       *[other] Tira un dado de { $count } caras para todos. De arriba abajo, cada enemigo actúa según su cubo en esa casilla.
    }
print-board-enemy = Enemigo
print-board-health = Salud
print-markers-note = Pega en cartulina y recorta. Cada letra tiene una ficha para el tablero y otra para el mapa.

print-map-note = En una zona cabe una figura por cada anillo. Las zonas que comparten un punto con letra se ven entre sí.
print-map-part = Fila { $row } de { $rows }, columna { $column } de { $columns }. Corta por las marcas y une las partes borde con borde.
print-map-start = Inicio
print-map-objective = Meta

print-sight-red = R
print-sight-blue = Az
print-sight-green = V
print-sight-yellow = Am
print-sight-purple = M
print-sight-orange = N
print-sight-teal = T
print-sight-pink = Rs

print-set-up = Preparación
print-set-up-in-episode = Preparación · { $episode }, escena { $number } de { $count }
print-stakes = Qué está en juego
print-on-the-table = En la mesa
print-heroes-start = Los héroes empiezan en { $sections }.
print-barrier = Una barrera en { $link }.
print-barrier-for =
    { $count ->
        [one] Una barrera en { $link } durante { $count } ronda.
       *[other] Una barrera en { $link } durante { $count } rondas.
    }
print-barrier-encounter = Una barrera en { $link } (se abre con { $encounter }).
print-barrier-for-encounter =
    { $count ->
        [one] Una barrera en { $link } durante { $count } ronda (se abre con { $encounter }).
       *[other] Una barrera en { $link } durante { $count } rondas (se abre con { $encounter }).
    }
print-map = El mapa:
print-section-name = { $number } { $name }
print-figure-in = { $figure } en la zona { $section }
print-encounter = Encuentro:
print-enemies-always = Enemigos para cualquier grupo
print-enemies-from = Con { $count } héroes o más, añade
print-after-win = Tras la victoria
print-after-loss = Tras la derrota
print-last-round = En { $difficulty }, la última ronda es la { $round }.
print-counters-label = Contadores:
print-counters-start-all = Ponlos todos en su valor inicial.
print-counters-start = Reinicia { $counters }. Los demás se quedan igual.
print-story-label = Cartas de historia:
print-story-ready = Ten a mano, sin leer: { $numbers }.
print-next = Qué sigue
print-next-first = Toma lo primero que encaje con el final de la escena.
print-next-won = Si se ganó
print-next-lost = Si se perdió
print-next-over = Si ni se ganó ni se perdió
print-next-not-lost = Si no se perdió
print-next-scene = Juega «{ $scene }».
print-next-end = El episodio termina.
print-next-again = Vuelve a intentarlo, con los contadores como estaban al empezarla.

print-round = Una ronda
print-round-start = Inicio.
print-round-start-text = Se activan los eventos y se recargan los medidores.
print-round-heroes = Héroes.
print-round-heroes-text =
    { $moves ->
        [one]
            { $actions ->
                [one] Cada uno se mueve hasta { $moves } conexión y realiza { $actions } acción. Su dado tiene las caras { $faces }.
               *[other] Cada uno se mueve hasta { $moves } conexión y realiza { $actions } acciones. Su dado tiene las caras { $faces }.
            }
       *[other]
            { $actions ->
                [one] Cada uno se mueve hasta { $moves } conexiones y realiza { $actions } acción. Su dado tiene las caras { $faces }.
               *[other] Cada uno se mueve hasta { $moves } conexiones y realiza { $actions } acciones. Su dado tiene las caras { $faces }.
            }
    }
print-round-enemies = Enemigos.
print-round-enemies-text =
    { $count ->
        [one] Tira un dado de { $count } cara. En el orden del tablero, cada uno realiza la acción de su cubo en esa casilla o, si su carta no indica ninguna, la del cuadrado discontinuo.
       *[other] Tira un dado de { $count } caras. En el orden del tablero, cada uno realiza la acción de su cubo en esa casilla o, si su carta no indica ninguna, la del cuadrado discontinuo.
    }
print-round-cube-stays = El cubo se queda.
print-round-cube-leaves = Después se retira el cubo.
print-round-end = Final.
print-round-end-text = Los estados y las barreras descuentan una ronda.
print-difficulty = Dificultad
print-difficulty-default = { $difficulty } (la habitual):
print-difficulty-health = Salud de cada enemigo { $by }, con un mínimo de 1.
print-difficulty-attack = Número de cada ataque enemigo { $by }.
print-difficulty-rounds = Cada hoja de preparación indica su última ronda.
print-difficulty-counter = { $counter } empieza en { $start }.
print-difficulty-plain = Nada cambia.
print-attacks = Ataques
print-attacks-tie-hits = Roba una carta del mazo del rol. El ataque impacta si su número iguala o supera la defensa del objetivo.
print-attacks-tie-misses = Roba una carta del mazo del rol. El ataque impacta si su número supera la defensa del objetivo.
print-attacks-margin = El margen es ese número menos la defensa.
print-attacks-pick = El objetivo más débil es el que tiene esa defensa más baja, y el más herido, el que tiene menos salud. Los empates se sortean en proporción a la amenaza.
print-role-deck =
    { $count ->
        [one] Roba del mazo de { $deck }, de { $count } carta.
       *[other] Roba del mazo de { $deck }, de { $count } cartas.
    }
print-cubes = Cubos
print-cubes-push = Un cubo nuevo ocupa la casilla vacía más baja. Si no hay ninguna, retira el primer cubo, desplaza los demás y ponlo al final.
print-cubes-lost = Un cubo nuevo ocupa la casilla vacía más baja. Si no hay ninguna, se pierde.
print-tracks = Medidores
print-track = { $track } va de 0 a { $max }.
print-track-refills = { $track } va de 0 a { $max } y recupera { $count } por ronda.
print-conditions = Estados
