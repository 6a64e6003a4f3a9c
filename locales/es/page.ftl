page-tagline = Controla a los enemigos de tu juego de mesa cooperativo, para que nadie en la mesa tenga que hacerlo.
page-with-board = Jugar con tablero
page-with-board-detail = Tú mueves las figuras. La app lleva a los enemigos.
page-without-board = Jugar sin tablero
page-without-board-detail = Todo el juego, en esta pantalla.
page-how-it-works = Cómo funciona
page-install = Instalar
page-games = Otras partidas
page-studio = Estudio
page-loading = Preparando la mesa…
page-overdue = Si esto no avanza, revisa tu conexión y recarga. Tus partidas están a salvo.
page-no-script = Understudy necesita JavaScript, que está desactivado.
page-too-old = Este navegador es demasiado antiguo para Understudy, que necesita Safari 16.4, Chrome 111 o Firefox 121. Actualízalo o usa otro.

page-crashed = Understudy se ha detenido
page-crashed-why = Algo salió mal en la app. Tus partidas siguen como estaban tras tu último paso.
page-not-downloaded = No se pudo descargar una parte de la app. Tus partidas siguen como estaban tras tu último paso. Revisa tu conexión y recarga.
page-reload = Recargar
page-download = Descargar mis partidas
page-without-game = Iniciar sin la última partida
page-file-all-games = todas las partidas

page-language-name = Español
page-language = Idioma
page-model-translated = Traducido por un modelo de IA. En los ajustes se explica cómo enviar una corrección.
page-language-missing = No se pudo descargar ese idioma. Vuelve a intentarlo cuando tengas conexión.
