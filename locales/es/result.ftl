result-send = Enviar el resultado
result-lead = Para quien diseñó el juego. Nada sale de este dispositivo si tú no lo envías.
result-rate = ¿Cuánto te gustó?
result-rating = { $rating } de { $best }
result-note = Una nota, si quieres
result-contents = Qué se envía
result-history = Incluir el historial en el archivo
result-history-detail = Cada paso de esta escena, los nombres que escribieron los jugadores y el paquete. Un enlace nunca lo incluye.
result-history-too-large = Este historial es demasiado grande para un archivo, así que el resultado se guardó sin él.
result-qr-code = Mostrar código QR
result-file-name = resultado { $scene } { $game }

result-scene = Escena
result-pack = Paquete
result-version = { $pack }, versión { $version }
result-party = Grupo
result-own-hero = un héroe creado por los jugadores
result-no-party = Sin indicar
result-difficulty = Dificultad
result-outcome = Desenlace
result-won = Victoria en la ronda { $round }
result-lost = Derrota en la ronda { $round }
result-over = Fin en la ronda { $round }
result-why = { $outcome }: { $why }
result-by-goal = se cumplió una meta
result-by-proviso = se cumplió una condición de derrota
result-by-rounds = se acabaron las rondas
result-by-npc = cayó un PNJ vital
result-by-heroes = todos los héroes quedaron fuera de combate
result-by-effect = un efecto le puso fin
result-by-players = lo decidieron los jugadores
result-minutes = Minutos
result-unknown = Se desconoce
result-breaks =
    { $count ->
        [one] { $minutes }, sin contar una pausa de más de { $wait } minutos
       *[other] { $minutes }, sin contar { $count } pausas de más de { $wait } minutos
    }
result-played = Se jugó
result-with-board = Con tablero
result-without-board = Sin tablero
result-carried-on = a continuación de otra escena
result-restarts =
    { $count ->
        [one] tras un reinicio
       *[other] tras { $count } reinicios
    }
result-choices = Decisiones
result-choice = { $option } ({ $passage })
result-overrules = Excepciones
result-count = { $name } × { $count }
result-overruled-turns = Los límites de un turno
result-overruled-endings = El final
result-overruled-targets = Un objetivo
result-overruled-enemies = Un enemigo
result-overruled-party = El grupo
result-overruled-decks = Un mazo
result-overruled-scene = La escena
result-none = Ninguna
result-partial = { $known }, hasta donde se sabe
result-game = Código de partida
result-sent = Fecha
result-time = { $date } { $time } UTC
