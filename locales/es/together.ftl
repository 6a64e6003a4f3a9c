together-title = Jugar juntos
together-invite = Invitar
together-to-play = A jugar
together-to-watch = A mirar
together-to-play-detail = Tus amigos escanean el código o abren el enlace, y tocan Unirse. Cualquiera que tenga este enlace puede jugar.
together-to-watch-detail = Este enlace abre la pantalla grande en un televisor o para una transmisión. Nunca permite jugar.
together-who-is-here = Quién está
together-this-device = tú
together-host = anfitrión
together-other-version = otra versión
together-player = Jugador { $number }
together-newcomer = Alguien nuevo
together-watcher = Una pantalla grande
together-your-name = Tu nombre
together-your-name-optional = Tu nombre, si quieres
together-name-wanted = Un nombre necesita al menos una letra.
together-your-heroes = Tus héroes
together-your-heroes-detail = Este dispositivo muestra primero los héroes que elijas.
together-restrict = Solo yo tiro y corrijo
together-restrict-detail = Mientras estés aquí, los demás solo juegan con los héroes que hayan elegido.
together-big-screen = Pantalla grande
together-leave-big-screen = Salir de la pantalla grande
together-leave = Dejar la mesa
together-left = Has dejado la mesa. Puedes volver desde Jugar juntos, en el menú.
together-left-elsewhere = { $player } ha dejado la mesa.
together-listed = Partida compartida
together-listed-watching = Solo pantalla grande
together-yet-to-act =
    { $count ->
        [one] { $players } aún puede actuar en esta ronda. Si tiras ahora, pierde esa acción.
       *[other] { $players } aún pueden actuar en esta ronda. Si tiras ahora, pierden esa acción.
    }
together-has-left = Has dejado la mesa de esta partida. Ahora solo está en este dispositivo.
together-join-again = Volver a unirse
together-join-again-detail = Si tanto tú como los demás siguieron jugando, se conservan las dos partidas.
together-new-link = Abrir una mesa nueva
together-new-link-detail = Tiene un enlace nuevo, y el anterior no lleva a ella.
together-no-randomness = Este navegador no genera números aleatorios, así que no puede crear un enlace secreto.

together-broker-why = Los teléfonos se pasan mensajes cifrados a través de un servidor llamado bróker MQTT, que no puede leerlos. Escribe la dirección de uno y este dispositivo la recordará.
together-broker-where = Sirve cualquier bróker MQTT con WebSocket. El equipo que sirve esta app ya incluye uno, y el manual explica cómo montar el tuyo.
together-broker-address = Dirección del bróker
together-start = Empezar
together-change-broker = Usar otro bróker
together-broker-in-use = Los mensajes pasan por { $broker }, que no puede leerlos. Cada dispositivo guarda la partida entera.
together-unreachable = El bróker { $broker } no responde. Revisa la red. Este dispositivo seguirá intentándolo.
together-relay-unreadable = Eso no es una dirección. La de un bróker es como wss://broker.example:8884/mqtt.
together-relay-not-websocket = El navegador necesita la dirección WebSocket del bróker, que empieza por wss:// o ws://.
together-relay-insecure = Una página cargada por https solo puede usar un bróker cuya dirección empiece por wss://.
together-relay-long = La dirección de un bróker puede tener como máximo { $most } caracteres.
together-bad-config = El config.json de este sitio tiene un error. { $why }

together-join-title = Unirse a una partida
together-join-about = Alguien te invita a jugar su partida también en este dispositivo.
together-watch-title = Ver una partida
together-watch-about = Este dispositivo mostrará la partida en pantalla grande y no podrá jugarla.
together-join-adds = Se añade a tus partidas, sin reemplazar ninguna.
together-join-resumes = Ya la tienes como «{ $name }», que continuará desde donde esté la mesa.
together-join-broker = Al unirte te conectas al bróker { $broker }. Ve tu dirección de red, pero no puede leer la partida.
together-join = Unirse
together-fetching = Descargando la partida: { $percent } %
together-nobody-answers = Aún no responde nadie en esta mesa. Pide a quien te invitó que mantenga la partida abierta en su pantalla.
together-joined = Estás en la mesa como { $player }. Para elegir un héroe, abre Jugar juntos en el menú.
together-link-damaged = Esta invitación se cortó o se alteró por el camino. Pídela de nuevo o escanea su código.
together-link-newer = Esta invitación viene de una versión más reciente de la app. Actualiza la tuya y vuelve a abrir el enlace.

together-connecting = Conectando…
together-in-step = Al día
together-catching-up = Sincronizando…
together-catching-up-far = Sincronizando: { $percent } %
together-out-of-touch = Sin contacto
together-alone = A solas, sin contacto
together-waiting = Esperando a un jugador
together-not-in-step = Sin sincronizar
together-with = con { $names }
together-nobody-else = sin más jugadores aquí
together-watchers =
    { $count ->
        [one] una pantalla grande
       *[other] { $count } pantallas grandes
    }

together-notice-out-of-touch = Este dispositivo no tiene contacto con la mesa, así que no acepta toques.
together-play-alone = Seguir a solas
together-apart-name = { $name } (jugada aparte)
together-kept-apart = La mesa siguió mientras este dispositivo jugaba aparte. Esta es la partida de la mesa; la tuya se guarda en Partidas como «{ $name }».
together-kept-elsewhere = { $player } siguió jugando aparte y lo conserva como otra partida.
together-update-this = { $player } tiene una versión más reciente de la app. Hay que actualizar este dispositivo para jugar.
together-update-that = { $player } tiene una versión anterior de la app y debe actualizarla para jugar.
together-full = La mesa está llena. Admite { $players } jugadores y { $watchers } pantallas grandes.
together-too-large = Esta partida ocupa más de { $megabytes } MB, demasiado para enviarla. Compártela como enlace, que omite el historial, y usa esa partida para jugar juntos.
together-unreadable = La partida de la mesa no se puede abrir aquí. { $why }
together-undone = { $player } deshizo: { $step }.
together-redone = { $player } rehízo: { $step }.

together-stale = { $player } se te adelantó. Echa un vistazo y, si aún quieres, vuelve a tocar.
together-stale-nameless = La partida acaba de avanzar. Echa un vistazo y, si aún quieres, vuelve a tocar.
together-restricted = En esta mesa tira y corrige el anfitrión. Tú juegas con los héroes que elijas en Jugar juntos.
together-refused = Las reglas no permiten eso ahora.
together-tap-out-of-touch = No se jugó nada, porque este dispositivo está sin contacto.
together-tap-other-version = No se jugó nada, porque la mesa tiene otra versión de la app.
together-tap-too-soon = Este dispositivo aún busca su mesa. Vuelve a tocar en un momento.
together-tap-watching = Este dispositivo solo mira.
together-tap-unanswered = La mesa no respondió a ese toque. Si nada ha cambiado, vuelve a tocar.
