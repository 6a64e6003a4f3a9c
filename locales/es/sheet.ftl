sheet-name = Nombre
sheet-hero = Héroe
sheet-level = nivel { $level }
sheet-run-in = { $heading }.
sheet-species-role = { $role } · { $species }

sheet-games = Partidas
sheet-studio = Estudio
sheet-back-to-studio = Volver al Estudio

sheet-settings = Ajustes
sheet-one-tap = Un toque por fase
sheet-one-tap-detail = Tirar también resuelve todos los ataques, con los objetivos sugeridos.
sheet-hide-odds = Ocultar probabilidades
sheet-hide-odds-detail = Sin porcentajes en el tablero, los objetivos ni los mazos.
sheet-real-die = Dado real
sheet-real-die-detail = Tira tu propio dado y toca la cara que salga.
sheet-real-cards = Cartas reales
sheet-real-cards-detail = Roba de tus propios mazos y toca la carta.
sheet-track-heroes = Llevar la cuenta de los héroes
sheet-track-heroes-detail = En esta partida. Si lo desactivas, la app roba cada carta y tú la comparas.
sheet-with-board = Con tablero
sheet-without-board = Jugar sin tablero
sheet-without-board-detail = El mapa ocupa su lugar y la app hace cumplir las reglas: movimientos, acciones, alcance y turnos.
sheet-print-pieces = Imprimir las piezas
sheet-sounds = Sonidos
sheet-sounds-detail = Breves, para el dado, los movimientos, los impactos y los fallos.
sheet-vibration = Vibración
sheet-vibration-detail = Para el dado, los impactos y el final.
sheet-hide-hints = Ocultar los consejos
sheet-hide-hints-detail = Sin tablero, la primera ronda de una historia se explica sola.
sheet-use-map = Usar el mapa
sheet-use-map-detail = Tú indicas los movimientos de los héroes; la app mueve a los enemigos y declara el final.
sheet-theme = Tema
sheet-theme-automatic = Automático
sheet-theme-dark = Oscuro
sheet-theme-light = Claro

sheet-how-it-works = Cómo funciona
sheet-lesson-example = El dado marca { $face }. En esa casilla hay un cubo { $cube }, así que { $enemy } usa { $action }.
sheet-lesson-cubes = Los cubos son emociones.
sheet-lesson-cubes-text = Cada enemigo tiene una fila de casillas. Cuantos más cubos de un color, más se comporta así.
sheet-lesson-die = Un dado para todos.
sheet-lesson-die-text = Tras los turnos de los héroes, toca Tirar. El dado elige una casilla, y el cubo que hay en ella decide la acción de cada enemigo.
sheet-lesson-attacks = Una carta por ataque.
sheet-lesson-attacks-text = Los enemigos de un mismo rol comparten mazo. El número de la carta impacta si llega a la defensa del objetivo. Elige cada objetivo o toca Resolver todo para aceptar los sugeridos, que llevan una estrella. Sin el mapa, la mesa comprueba el alcance: toca Nadie si todos están demasiado lejos.
sheet-lesson-cues = Di qué pasó.
sheet-lesson-cues-text = Toca Héroe actúa para usar una habilidad o un objeto, u otro botón bajo el tablero, y los cubos se ajustan solos. El nombre de la escena abre su historia y su preparación.
sheet-lesson-no-board = ¿No tienes tablero?
sheet-lesson-no-board-text = Entonces el mapa es tu mesa. Toca una zona iluminada para moverte y un enemigo para atacar. Toca una cara del dado para ver qué pasaría.
sheet-lesson-table = La mesa decide.
sheet-lesson-table-text = Toca un cubo, un enemigo, un héroe o una carta para hacer cambios. Cada paso se guarda y se puede deshacer.

sheet-keys = Teclas
sheet-keycap-arrows = Flechas
sheet-keycap-tab = Tab
sheet-keycap-escape = Esc
sheet-key-roll = Tirar
sheet-key-resolve-all = Resolver todo
sheet-key-pick = Elegir un objetivo o la cara de tu dado
sheet-key-none = Nadie; atacar a los elegidos; roba por mí
sheet-key-verdict = Impacto, fallo, sin objetivo
sheet-key-reply = Sí, no
sheet-key-option = Elegir una opción de un pasaje
sheet-key-continue = Continuar tras un pasaje sin opciones
sheet-key-passage = Apartar un pasaje o volver a él
sheet-key-voice = Leer un pasaje en voz alta, o parar
sheet-key-clocks = Los contadores
sheet-key-odds = El pronóstico, o de nuevo los resultados
sheet-key-undo = Deshacer (también Ctrl+Z)
sheet-key-redo = Rehacer (también Ctrl+Y)
sheet-key-hero-acts = Héroe actúa; luego 1 – 9 para qué y sobre quién
sheet-key-encounter = Intentar el encuentro abierto
sheet-key-enemy-hit = Héroe impacta; luego 1 – 9 para el enemigo
sheet-key-more = Más: eventos, encuentros, tablas, el final
sheet-key-hero = Sin tablero: elegir un héroe
sheet-key-playback = Sin tablero: seguir, saltar o forzar, pausa, repetir
sheet-key-tabs = Tablero, Grupo, Mapa, Mazos, Registro
sheet-key-map = Recorrer el mapa
sheet-key-focus = Ir a cualquier otro botón; Enter lo activa
sheet-key-close = Cerrar un panel
sheet-key-list = Esta lista

sheet-install = Instalar
sheet-install-why = Una vez instalada, la app ocupa toda la pantalla, se abre sin conexión y sus partidas quedan a salvo de las limpiezas del navegador.
sheet-install-now = Instalar ahora
sheet-install-apple = iPhone y iPad.
sheet-install-apple-text = En Safari, toca Compartir y luego Añadir a pantalla de inicio (o Agregar a Inicio). La app instalada tiene su propio almacenamiento: exporta tus partidas aquí e impórtalas allí.
sheet-install-other = Android y portátiles.
sheet-install-other-text = Elige Instalar, o Añadir a pantalla de inicio, en el menú del navegador.

sheet-saved-game = Partida guardada
sheet-rename = Renombrar
sheet-export-game = Exportar esta partida
sheet-delete = Eliminar
sheet-delete-title = ¿Eliminar esta partida?
sheet-delete-warning = { $name } desaparecerá de este dispositivo. No se podrá deshacer.
sheet-delete-for-good = Eliminar para siempre
sheet-keep-game = Conservarla

sheet-slot = { $enemy }, casilla { $slot }
sheet-slot-empty = Vacía
sheet-card = Carta de { $role }
sheet-card-reshuffles = Cuando se roba, el mazo se vuelve a barajar al final de la fase.
sheet-card-to-top = Poner encima
sheet-card-to-bottom = Poner al fondo
sheet-card-to-deck = Devolver al mazo y barajar
sheet-card-discard = Descartar
sheet-card-remove = Retirar de la partida
sheet-section = Zona { $number }
sheet-sight = Visión: { $colours }. Las zonas que comparten un color se ven entre sí.
sheet-sight-red = rojo
sheet-sight-blue = azul
sheet-sight-green = verde
sheet-sight-yellow = amarillo
sheet-sight-purple = morado
sheet-sight-orange = naranja
sheet-sight-teal = turquesa
sheet-sight-pink = rosa
sheet-block-link = Bloquear { $link }
sheet-rounds-left = Rondas restantes (0: sin fin)
sheet-detour-blocked = La conexión { $from }–{ $to } está bloqueada. El rodeo cuesta { $count } movimientos: { $route }.
sheet-detour-full = La zona { $section } está llena. El rodeo cuesta { $count } movimientos: { $route }.
sheet-go-round = Dar el rodeo

sheet-picture = Imagen de { $name }
sheet-npc = PNJ
sheet-enemy-corrections = Correcciones
sheet-hit-by-hero = Impacto de un héroe
sheet-move-blocked = Le bloquearon el paso
sheet-figure-section = Zona
sheet-skip = Saltar
sheet-earlier = Antes
sheet-later = Después
sheet-actions = Acciones
sheet-other-cubes = Vacía o cualquier otro cubo
sheet-chances-now = Ahora: { $chances }
sheet-option-chance = { $option } { $chance }
sheet-picks-now = Ahora elegiría: { $chances }
sheet-enemy-cues = Eventos
sheet-personal-cues = Eventos, que pueden revelar una historia
sheet-innate = Viene de una especie o de un objeto, y nada lo quita.
sheet-conditions = Estados
sheet-remove-figure = Retirar del juego

sheet-hit = ¿Quién recibió el impacto?
sheet-hit-hint = Toca un enemigo para hacerle 1 de daño, o un número para hacerle más.
sheet-hit-damage = { $damage } de daño a { $enemy }
sheet-cues = ¿Qué pasó?
sheet-story = Historia y preparación

sheet-scene-place = { $episode } · escena { $number } de { $count }
sheet-set-up = Preparación
sheet-on-the-table = Ahora en la mesa
sheet-choose-party = Elegir el grupo
sheet-begin = Empezar
sheet-we-won = Ganamos
sheet-we-lost = Perdimos
sheet-restart = Reiniciar escena
sheet-episode-complete = Episodio completado
sheet-episode-lost = El episodio termina aquí
sheet-loss-leads-on = La historia sigue tras esta derrota.
sheet-played-at = Dificultad: { $difficulty }. { $changes }
sheet-next-scene = Siguiente escena
sheet-all-games = Todas las partidas
sheet-play-on = Seguir jugando

sheet-difficulty-sets-up = Con otra dificultad, esta escena se prepara de nuevo, con el mismo grupo.
sheet-difficulty-free = Los enemigos que están en el tablero conservan su salud.
sheet-counters = Contadores
sheet-hidden-counters = Contadores ocultos, que pueden revelar la historia
sheet-counter-unmoved = Aún no ha cambiado.
sheet-journal-empty = Aún no se ha contado nada. Aquí se guardarán los pasajes y tus decisiones.
sheet-you-chose = Elegiste: { $option }

sheet-places-taken = Puestos ocupados: { $taken } de { $places }.
sheet-enemy-detail = { $kind } · salud { $health }
sheet-departed = Recuperar uno
sheet-new-enemy = O añadir uno nuevo
sheet-bring-back = Recuperar a { $name }
sheet-bring-back-detail = Tal como estaba, con salud { $health }.
sheet-add-hero = Añadir héroe
sheet-own-hero = Un héroe propio
sheet-species = Especie
sheet-no-species = Ninguna
sheet-optional-health = Salud (0: no se cuenta)
sheet-start-from = Partir de
sheet-untrained-hero = Un héroe sin entrenar
sheet-training-hint =
    { $most ->
        [0] El entrenamiento es la probabilidad sobre 100 de pasar una prueba en un encuentro, así que con 0 se fallan todas.
       *[other] El entrenamiento es la probabilidad sobre 100 de pasar una prueba en un encuentro, así que con 0 se fallan todas. Los héroes de este paquete tienen hasta { $most }.
    }
sheet-known-abilities = Habilidades que conoce
sheet-leave-out-item = Quitar { $item }
sheet-add-to-party = Añadir al grupo

sheet-tables = Tablas
sheet-rows = Filas
sheet-row-not-now = Ahora no: solo { $limits }.
sheet-no-row = Ahora no puede salir ninguna fila, así que la tirada no da nada.
sheet-rolled-for = Se tira para
sheet-nobody = Nadie
sheet-in-section = En la zona (0: ninguna)
sheet-roll-table = Tirar en la tabla
sheet-draw-table = Robar una carta
sheet-table-is-deck = Es un mazo. Lo que se roba queda fuera hasta que se agote.
sheet-row-drawn = Ya salieron todas.

sheet-has-acted = { $hero }, ya actuó
sheet-page = Página
sheet-page-act = Actuar
sheet-page-skills = Pericias
sheet-page-items = Objetos
sheet-page-card = Carta
sheet-rest = Descansar
sheet-rest-detail = Quita { $tiredness } de cansancio.
sheet-other-encounters = Otros encuentros
sheet-actions-a-turn =
    { $count ->
        [one] { $count } acción por turno.
       *[other] { $count } acciones por turno.
    }

sheet-experience = { $count } de experiencia
sheet-to-train-with = { $experience } para entrenar.
sheet-other-abilities = Otras habilidades
sheet-from-species = especie { $bonus }
sheet-from-training = entrenamiento { $training }
sheet-train = Entrenar
sheet-train-gain = Entrenar +{ $gain }
sheet-train-ability = { $train }: { $ability }
sheet-corrections = Aprender, olvidar o corregir
sheet-knows = Conoce { $ability }
sheet-ability-training = Entrenamiento en { $ability }

sheet-no-items = Sin objetos.
sheet-give-gift = Dar a { $hero }
sheet-add-item = Añadir un objeto
sheet-choose = Elegir…
sheet-item-empty = sin cargas
sheet-charges-vary = cargas variables
sheet-power = { $ability }, nivel { $level }.
sheet-power-charges = { $ability }, nivel { $level }, { $charges }.
sheet-charges = Cargas (−1: sin límite)
sheet-while-carried = Mientras se lleva: { $condition }. { $effect }
sheet-use = Usar
sheet-give = Dar a { $hero }
sheet-trade = Cambiar por { $item } de { $hero }
sheet-trade-charges = Cambiar por { $item } de { $hero } ({ $charges })
sheet-drop = Soltar

sheet-aim = { $hero }: { $name }
sheet-die-or-app = Tu dado, o tira la app
sheet-your-die = Tu dado
sheet-die-shows = Mi dado marca { $face }
sheet-tick-in-reach = Marca a quienes estén al alcance en tu mesa
sheet-target-unseen = no se ve
sheet-target-too-far = muy lejos
sheet-target-unhurt = sin heridas
sheet-target-chance = acierto: { $chance }
sheet-use-it = Usar

sheet-encounters = Encuentros
sheet-open-now = Abiertos ahora
sheet-encounter-rounds =
    { $count ->
        [one] queda { $count } ronda
       *[other] quedan { $count } rondas
    }
sheet-dismiss-encounter = Quitar { $encounter }
sheet-quick-encounter = Encuentro rápido
sheet-quick-encounter-detail = Solo una habilidad y una dificultad.
sheet-others-in-pack = Otros de este paquete
sheet-closed-mastered = Superado y cerrado.
sheet-closed-failed = No superado y cerrado.
sheet-overrule = Forzar
sheet-reopen-encounter = Forzar y reabrir { $encounter }

sheet-ability = Habilidad
sheet-difficulty = Dificultad
sheet-encounter-difficulty = Dificultad
sheet-difficulty-grade = Dificultad { $difficulty }, { $grade }
sheet-party-capability = El grupo y la capacidad de cada héroe
sheet-party = Grupo
sheet-tiredness = { $tiredness } de cansancio
sheet-untrained = Sin entrenar: anota el entrenamiento en la página Pericias de este héroe
sheet-hero-down = Fuera de combate
sheet-hero-elsewhere = No está allí
sheet-hero-leads = Lidera
sheet-nobody-there = Aún no hay ningún héroe allí. Mueve uno en el mapa o marca uno para forzarlo.
sheet-chance-to-master = { $chance } de superarlo
sheet-chance-exact = Con el cansancio, exactamente { $fraction }.
sheet-chance-worked-out = Con el cansancio, cálculo exacto.
sheet-chance-sampled = Con el cansancio, { $interval }.
sheet-looter = Lo que se encuentre es para
sheet-whoever-leads = Quien lidere
sheet-percentile-dice = Dados porcentuales reales
sheet-percentile-dice-hint = De 0 a 99; cuanto más bajo, mejor. La app tira los que dejes en blanco.
sheet-roll-number = Tirada { $number }
sheet-roll-refused = Tirada { $number }: { $why }
sheet-rest-instead = Mejor descansar
sheet-attempt = Intentar

sheet-mastered = Superado.
sheet-failed = No superado.
sheet-checks-tally = Éxitos: { $passes } de { $checks } (mínimo: { $needed }).
sheet-checks = Pruebas
sheet-check-rolled = Salió { $roll }
sheet-check-needs = { $hero } necesita menos de { $capability }
sheet-check-pass = Éxito
sheet-check-fail = Fracaso
sheet-try-again = Reintentar
sheet-done = Listo

sheet-share-game = Compartir esta partida
sheet-share-game-contents = El enlace lleva la mesa tal como está ahora. El archivo incluye además el historial.
sheet-share-scene = Compartir esta escena
sheet-share-scene-contents = Toda la escena va en el enlace. No se sube nada.
sheet-share-pack = Compartir este paquete
sheet-share-pack-contents = Todo el paquete va en el enlace. No se sube nada.
sheet-making-link = Creando el enlace…
sheet-too-large-for-link = Es demasiado grande para un enlace. Envíalo como archivo, que se abre en Partidas → Importar archivo.
sheet-qr-code = Código QR del enlace
sheet-local-address = Esta dirección solo funciona en este equipo. Para otros dispositivos, abre la app desde su servidor o envía un archivo.
sheet-link = Enlace
sheet-copy-link = Copiar enlace
sheet-copied = Enlace copiado.
sheet-not-copied = El enlace está seleccionado. Cópialo a mano.
sheet-send = Enviar…
sheet-not-sent = No se pudo enviar. Copia el enlace.
sheet-save-file = Guardar archivo

sheet-paste = Abrir un enlace o un archivo
sheet-paste-hint = Verás qué contiene antes de que se añada nada.
sheet-paste-here = Pega el enlace aquí
sheet-open-link = Abrir enlace
sheet-choose-file = Elegir archivo
sheet-opening = Abriendo el enlace…
sheet-preview-game = Una partida en curso
sheet-preview-scene = Una escena para jugar
sheet-preview-pack = Un paquete para jugar
sheet-free-game = Partida libre
sheet-game-goes-on = Se añade a tus partidas y continúa desde aquí.
sheet-pack-is-here = Ya tienes este paquete, idéntico.
sheet-other-version = Tienes otra versión de este paquete: { $name }
sheet-your-pack = El paquete que tienes
sheet-keep-both = Conservar ambos
sheet-keep-both-outcome = El tuyo queda como está, y este recibe un número tras el nombre.
sheet-replace = Reemplazar
sheet-replace-outcome = El tuyo desaparecerá para siempre. Las partidas en curso conservan su propia copia.
sheet-add-pack = Añadir a mis paquetes
sheet-replace-pack = Reemplazar mi paquete
sheet-play = Jugar
sheet-play-with-board = Jugar con tablero
sheet-mend-draft = Corregirlo en el Estudio
sheet-mend-file = Guardar como borrador y abrir el Estudio

sheet-count-round = Ronda
sheet-count-enemies = Enemigos
sheet-count-party = Héroes
sheet-count-scenes =
    { $count ->
        [one] Escena
       *[other] Escenas
    }
sheet-count-enemy-cards =
    { $count ->
        [one] Carta de enemigo
       *[other] Cartas de enemigo
    }
sheet-count-heroes =
    { $count ->
        [one] Héroe
       *[other] Héroes
    }

sheet-credits = Créditos
sheet-credits-icons = Las caras y las demás imágenes son iconos de Lorc, Delapouite y los demás autores de game-icons.net, con licencia Creative Commons Atribución 3.0. Understudy les da color.
sheet-credits-type = Las tipografías son Atkinson Hyperlegible Next, del Braille Institute, y Literata, de TypeTogether. Ambas tienen la licencia SIL Open Font License.

sheet-language = Idioma
sheet-language-detail = Todos los idiomas salvo el inglés están traducidos por un modelo de IA, al igual que los paquetes incluidos. Para corregir una palabra, envíasela a quien te pasó este sitio o cambia su archivo en la carpeta «locales» del código fuente de la app.
sheet-language-missing = No se pudo descargar ese idioma. Vuelve a intentarlo cuando tengas conexión.
