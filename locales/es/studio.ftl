studio-title = Estudio
studio-back-to-play = Volver a jugar
studio-your-packs = Tus paquetes
studio-no-packs = Un paquete reúne los enemigos, héroes y escenas de un juego. Crea uno aquí y luego juégalo, compártelo e imprímelo.
studio-pack-size = { $kilobytes } kB
studio-new-pack = Nuevo paquete
studio-import-pack = Importar archivo o enlace
studio-template-small = Plantilla pequeña
studio-template-small-summary = Dos héroes, un enemigo y una escena. Se puede jugar tal cual.
studio-template-starter = Copiar La Larga Calma
studio-template-starter-summary = El paquete de ciencia ficción: ocho escenas con mapas, en una historia que se ramifica.
studio-template-fantasy = Copiar el paquete de fantasía
studio-template-fantasy-summary = Héroes con salud, hechizos y objetos.
studio-remix-name = { $name } (remix)
studio-copy-name = { $name } (copia)

studio-storage-blocked = El almacenamiento está bloqueado y puede que este borrador no se guarde. Expórtalo antes de salir.
studio-storage-full = El almacenamiento está lleno y puede que tus últimos cambios no se guarden. Exporta el paquete y elimina partidas o paquetes antiguos.
studio-changed-elsewhere = Este paquete se modificó en otro lugar y se muestra como está ahora. Deshacer recupera la versión que tenías.
studio-not-on-device = Ese paquete no está en este dispositivo.
studio-file-refused = No se puede abrir ese archivo. { $why }
studio-damaged-title = No se puede leer este paquete
studio-damaged-help =
    { $length ->
        [one] Su texto guardado, de { $length } carácter, está dañado en { $problem }. Descárgalo, corrige ese punto en un editor de texto y vuelve a importarlo.
       *[other] Su texto guardado, de { $length } caracteres, está dañado en { $problem }. Descárgalo, corrige ese punto en un editor de texto y vuelve a importarlo.
    }
studio-damaged-download = Descargarlo
studio-damaged-delete = Eliminarlo
studio-damaged-file-name = paquete dañado
studio-all-packs = Todos los paquetes

studio-try-scene = Probar escena
studio-try-enemy = Probar enemigo
studio-try-enemy-detail = Lo añade a una escena
studio-no-scene-has-room = Este enemigo no cabe en ninguna escena. Añade una escena o quita un enemigo de alguna.
studio-try-pack = Probar
studio-empty-board = Un tablero vacío
studio-back-to-game = Volver a la partida
studio-no-problems = Sin problemas
studio-warning-count =
    { $count ->
        [one] { $count } aviso
       *[other] { $count } avisos
    }
studio-error-count =
    { $count ->
        [one] { $count } error
       *[other] { $count } errores
    }

studio-parts = Partes del paquete
studio-settings = Nombre y ajustes
studio-lab = Laboratorio
studio-print = Imprimir
studio-share = Compartir
studio-export = Exportar
studio-copy = Copiar
studio-mend-first = Corrige antes los errores del paquete.
studio-pick-one = Elige un elemento o añade uno nuevo.
studio-guide-title = De la idea a la mesa
studio-guide-start = Empezar por los enemigos
studio-guide-keys = Teclas: N añade a una lista, / busca, P muestra los problemas, Ctrl+Z y Ctrl+Y deshacen y rehacen, Ctrl+Enter prueba la escena, y Enter o las flechas bajan por una cuadrícula.
studio-step-enemy = Crea un enemigo.
studio-step-enemy-help = En Enemigos, dale un rol y una acción para cada cubo.
studio-step-scene = Ponlo en una escena.
studio-step-scene-help = Su página muestra tus escenas.
studio-step-try = Pruébalo.
studio-step-try-help = El borrador se guarda mientras escribes y se juega al instante.
studio-step-balance = Equilíbralo.
studio-step-balance-help = El Laboratorio calcula sus probabilidades y lo juega miles de veces.
studio-step-share = Compártelo.
studio-step-share-help = Compartir envía un enlace a quienes lo van a probar, e Imprimir crea las cartas.

studio-preview = Vista previa
studio-preview-stale = Como estaba antes de que el paquete tuviera errores.
studio-preview-level = Nivel { $level }: { $text }
studio-preview-stake = { $caption }: { $text }
studio-share-scene = Compartir esta escena
studio-in-scenes = En escenas
studio-not-in-scene = no aparece
studio-may-arrive-in-scene = puede llegar al jugar
studio-copies-in-scene = ×{ $count }
studio-add-to-scene = Añadir a { $scene }
studio-not-added = No se añadió a { $scene }: { $why }.

studio-add = Añadir
studio-remove = Quitar
studio-remove-it = Quitarlo
studio-remove-named = Quitar { $name }
studio-clear = Vaciar
studio-clear-named = Vaciar { $name }
studio-change = Cambiar
studio-change-named = { $name }: { $meaning }. Cambiar
studio-the-usual = Lo habitual
studio-draw-map = Dibujar un mapa
studio-more = Más
studio-duplicate = Duplicar
studio-delete = Eliminar
studio-move-earlier = Subir
studio-move-later = Bajar
studio-effect = Efecto
studio-add-effect = Añadir un efecto
studio-add-effect-prompt = + Añadir un efecto
studio-add-action = Añadir una acción para { $cube }
studio-pair-first = { $name }, primer valor
studio-pair-second = { $name }, segundo valor
studio-slot = Casilla { $number }
studio-choose = Elegir…
studio-none-yet = El paquete aún no tiene
studio-missing = Falta: { $id }
studio-unknown = Desconocido: { $value }
studio-proviso-reads = Se cumple si { $proviso }.
studio-amount-reads = Total: { $amount }.
studio-amount-basis = { $name }: de qué depende
studio-amount-fixed = Cantidad fija
studio-amount-level = Crece con el nivel
studio-amount-counter = { $name }: el contador
studio-amount-times = { $name }: multiplicado por
studio-new-name = Nombre del nuevo elemento
studio-new-open = Abrir
studio-growth-label = { $name }: uno más cada tantos niveles
studio-growth-before = +1 cada
studio-growth-after = niveles
studio-attack-swapped = { $old } ahora es { $new }
studio-attacks-swapped = { $swaps }. Deshacer recupera los ataques anteriores.
studio-picture = Su imagen
studio-picture-choose = Elegir una imagen
studio-picture-remove = Quitar la imagen
studio-picture-help = Se recorta en cuadrado y se ajusta a { $pixels } píxeles, con { $kilobytes } kB como máximo.
studio-picture-unreadable = No es una imagen que este navegador pueda leer. Prueba con un PNG o un JPEG.

studio-icon-none = Sin icono
studio-icon-named = { $label }: { $name }
studio-icon-choose = Elegir un icono
studio-icon-search = Buscar iconos
studio-icon-placeholder = { $count } iconos, en inglés: sword, wolf, door…
studio-icon-suggested = Sugerencias
studio-icon-found =
    { $count ->
        [0] Ningún icono tiene eso en su nombre. Prueba con una palabra sencilla en inglés.
        [one] { $count } icono
       *[other] { $count } iconos
    }
studio-icon-grid = Iconos
studio-icon-more = Ver más
studio-icon-credit = Iconos de game-icons.net, de Lorc, Delapouite y otros, CC BY 3.0
studio-colour-none = El habitual

studio-game-missing = Esa partida no está en este dispositivo.
studio-game-unreadable = No se puede leer esa partida. Ábrela desde la lista de partidas para ver por qué.

studio-grid = Especie × rol
studio-grid-help = Toca una celda vacía para crear ese enemigo, listo para jugar. Toca un enemigo para abrirlo.
studio-grid-no-species = Sin especie
studio-grid-make = Crear un enemigo: { $species }, { $role }
studio-add-heir = Crear una variante
studio-inherited-from = De { $owner }
studio-override = Sustituir
studio-override-named = Sustituir { $name }
studio-restore = Restaurar
studio-restore-from = Restaurar desde { $owner }
studio-restore-named = { $name }: Restaurar desde { $owner }
studio-species-adds = { $bonus } por { $species }

studio-told = Cuándo se narra
studio-told-never = Nada lo narra todavía. Elige una escena y se narrará cuando empiece.
studio-told-in = En { $scene }
studio-told-when = Cuándo se narra en { $scene }
studio-told-remove = No narrarlo en { $scene }
studio-tell = Narrarlo en una escena
studio-tell-prompt = + Narrarlo en una escena
studio-leads-to = Lleva a
studio-leads-nowhere = Se sigue jugando en esta escena
studio-leads-by-effects = Adonde lleven sus efectos
studio-leads-at-once = Terminar esta escena de inmediato
studio-leads-help = Un contador recuerda la decisión, y una rama en «Qué sigue», dentro de la escena, la tiene en cuenta.
studio-leads-missed = El pasaje también se narra en una escena que no tiene esta rama.
studio-leads-mend = Añadir la rama

studio-problems = Problemas
studio-problems-none = Ninguno. El paquete está listo para jugar.
studio-problems-warnings = Son solo avisos. El paquete se puede jugar tal cual.
studio-problems-errors = Hay que corregir los errores antes de jugar, simular, compartir o imprimir el paquete. Los avisos van después. Toca uno para ir a él.
studio-has-error = tiene un error
studio-has-warning = tiene un aviso
studio-not-a-list = Esto debería ser una lista.
studio-wrong-kind = Esto contiene un valor de tipo incorrecto.
studio-stray-field = El campo «{ $key }» no va aquí.

studio-undone = Se deshizo: { $edit }.
studio-redone = Se rehízo: { $edit }.
studio-edit-add-action = Añadir una acción
studio-edit-add-section = Añadir una zona
studio-edit-add-to-scene = Añadir a una escena
studio-edit-delete = Eliminar { $name }
studio-edit-id = Cambiar un id
studio-edit-move-section = Mover una zona
studio-edit-picture = Imagen
studio-edit-elsewhere = Los cambios de otra pestaña
studio-edit-reorder = Reordenar
studio-edit-switch = Activar o desactivar

studio-search = Buscar
studio-search-label = Nombre o texto
studio-search-placeholder = Un nombre o cualquier texto
studio-search-nothing = Nada contiene eso.

studio-keep-it = Conservar
studio-deleted = Se eliminó { $name }. Puedes deshacerlo.
studio-delete-uses-title = ¿Eliminarlo junto con sus usos?
studio-delete-uses-help = { $name } se usa aquí. Estos usos también se eliminan, y Deshacer lo recupera todo mientras no recargues la página.
studio-delete-uses = Eliminar todo
studio-delete-pack = Eliminar este paquete
studio-delete-pack-title = ¿Eliminar este paquete?
studio-delete-pack-help = Desaparecerá de este dispositivo y no se podrá deshacer. Las partidas empezadas con él continúan.
studio-export-first = Exportarlo antes
studio-delete-for-good = Eliminar para siempre

studio-deck-borrowed = Este rol roba del mazo de otro.
studio-card-count =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
studio-copies = Copias
studio-no-attack = Sin ataque
studio-card-cell = Carta { $number }, { $attack }
studio-card-copies = Carta { $number }, copias
studio-card-more = Más sobre la carta { $number }
studio-histogram = { $attack }: { $bars }
studio-histogram-bar = { $count } con un { $number }
studio-histogram-mean = media { $mean }

studio-tune = Afinar el mazo
studio-tune-help = Indica con qué frecuencia debe impactar cada ataque contra una defensa. Todas las cartas reciben números nuevos, repartidos en campana. Las barras rellenas impactan.
studio-tune-cards = Cartas
studio-tune-against = Contra { $defence }
studio-tune-against-unknown = Contra defensa
studio-tune-hits = Impactos, %
studio-tune-achieves = Logra un { $percent } ({ $hits } de { $cards }).
studio-tune-achieves-now = Logra un { $percent } ({ $hits } de { $cards }). Ahora, { $now } %.
studio-tune-out-of-range = «{ $name }» debe ser un número entero de { $least } a { $most }.
studio-tune-apply = Aplicar
studio-tune-done = Mazo afinado. Deshacer recupera el anterior.

studio-row-name = Fila { $number }, nombre
studio-row-weight = Fila { $number }, peso
studio-row-more = Efectos y límites de la fila { $number }
studio-rows-limited = Estas son las probabilidades cuando pueden salir todas las filas.

studio-paste-or-import = Pegar o importar
studio-export-csv = Exportar CSV

studio-map-tool = Herramienta
studio-map-place = Poner
studio-map-move = Mover
studio-map-link = Unir
studio-map-sight = Visión
studio-map-hint-place = Toca un lugar vacío para añadir una zona, o una zona para editarla.
studio-map-hint-move-from = Toca la zona que quieras mover.
studio-map-hint-move-to = Toca un lugar vacío para ella.
studio-map-hint-link-from = Toca una zona y luego otra para conectarlas o desconectarlas.
studio-map-hint-link-to = Toca el otro extremo. Para dejarlo, toca de nuevo la misma zona.
studio-map-hint-sight = Toca zonas para darles o quitarles este color. Las que comparten uno se ven entre sí.
studio-map-sections = Zonas
studio-map-vacancy = Lugar vacío, columna { $column }, fila { $row }
studio-map-section = Zona { $number }
studio-map-start = inicio
studio-map-goal = meta
studio-map-no-links = aislada
studio-map-linked = conectada con { $sections }
studio-map-delete-section = Eliminar zona
