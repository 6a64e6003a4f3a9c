playtest-in-file = { $file }: { $why }
playtest-in-link = Enlace { $number }, en la línea «{ $start }»: { $why }
playtest-no-result = No contiene ningún resultado ni un enlace a uno.
playtest-shared-link = Tiene un enlace a un paquete o a una partida, pero ninguno a un resultado.
playtest-too-large = Supera el tamaño máximo de un resultado o una lista de enlaces ({ $megabytes } MB).
playtest-too-many-links = Tiene { $count } enlaces. Abre como máximo { $most } a la vez.
playtest-link-too-large = Contiene más de lo que admite un resultado ({ $kilobytes } kB).
playtest-full = Este dispositivo guarda como máximo { $most } resultados, así que algunos no se añadieron. Quita los antiguos o usa la línea de comandos.
playtest-without-history = El resultado cuenta, pero se omite su historial ({ $why }).
playtest-cannot-replay = No se puede abrir su historial ({ $why }).
playtest-history-changed = se cortó o se alteró
playtest-history-too-large = ocupa más de { $megabytes } MB
playtest-history-differs = no termina como dice el resultado
playtest-not-a-hash = deben ser 16 dígitos hexadecimales, en minúsculas
playtest-not-a-time = debe ser una fecha y hora como "2027-01-31T19:30:00.000Z"
playtest-out-of-range = debe estar entre { $least } y { $most }
playtest-too-long = su longitud es { $length }, y el máximo es { $most }

playtest-title = Testeos
playtest-back = Volver al Estudio
playtest-on-device =
    { $count ->
        [one] 1 partida en este dispositivo
       *[other] { $count } partidas en este dispositivo
    }
playtest-invitation-title = Aún no ha llegado ningún testeo
playtest-invitation = Comparte una escena con quienes la van a probar. Al terminar, pueden tocar Enviar el resultado y pasarte un enlace o un archivo. Ábrelos aquí, tantos a la vez como quieras.
playtest-open = Abrir resultados
playtest-open-files = Abrir archivos
playtest-stop-reading = Cancelar (leídos: { $done } de { $count })
playtest-paste = O pega enlaces, con cualquier otro texto
playtest-open-links = Abrir los enlaces
playtest-added =
    { $count ->
        [0] Ninguna partida nueva.
        [one] 1 partida nueva.
       *[other] { $count } partidas nuevas.
    }
playtest-again =
    { $count ->
        [one] 1 resultado era de una partida que ya está aquí.
       *[other] { $count } resultados eran de partidas que ya están aquí.
    }
playtest-other-ending =
    { $count ->
        [one] 1 partida se envió con dos finales, y cuenta el último.
       *[other] { $count } partidas se enviaron con dos finales, y cuenta el último.
    }
playtest-more-faults =
    { $count ->
        [one] Y 1 error más.
       *[other] Y { $count } errores más.
    }
playtest-remove = Quitar esta partida
playtest-remove-version = Quitar las partidas de esta versión
playtest-removed =
    { $count ->
        [one] Se quitó 1 partida.
       *[other] Se quitaron { $count } partidas.
    }
playtest-put-back = Recuperar
playtest-of-other-packs =
    { $count ->
        [one] 1 partida de otro paquete
       *[other] { $count } partidas de otros paquetes
    }
playtest-file-name = testeos

playtest-arrived =
    { $count ->
        [0] No se puede abrir este resultado
        [one] El resultado de una partida
       *[other] Los resultados de { $count } partidas
    }
playtest-more-games = Y { $count } más.
playtest-goes-to = Lo encontrarás en el Laboratorio de { $pack }.
playtest-goes-nowhere = Su paquete no está en este dispositivo. Si jugaste esta partida, envía el enlace o el archivo a quien diseñó el juego.
playtest-add = Añadir a mis testeos
playtest-leave = Ahora no

playtest-version-title = { $scene }, versión { $version }, { $days }
playtest-of-the-draft =
    { $count ->
        [one] 1 partida del borrador tal como está ahora
       *[other] { $count } partidas del borrador tal como está ahora
    }
playtest-not-the-draft =
    { $count ->
        [one] 1 partida de una versión distinta del borrador
       *[other] { $count } partidas de una versión distinta del borrador
    }
playtest-of-pack =
    { $count ->
        [one] 1 partida de { $pack }
       *[other] { $count } partidas de { $pack }
    }

playtest-comparison = Partidas simuladas
playtest-policy = Estrategia de los héroes simulados
playtest-progress = Partidas simuladas
playtest-simulating = Simulando…
playtest-so-far = { $played } de { $games }
playtest-simulated-games = Se simularon { $games } partidas.
playtest-cancelled = Se canceló tras { $played } de { $games } partidas.
playtest-cancel = Cancelar
playtest-simulate = Volver a simular
playtest-wins = Con qué frecuencia se ganó
playtest-real = Real
playtest-really-won = Victorias reales
playtest-simulated = Simulación
playtest-verdict = Veredicto
playtest-all = Todas las partidas
playtest-all-simulated = Todas las que se simulan
playtest-heroes =
    { $count ->
        [0] Grupo sin indicar
        [one] 1 héroe
       *[other] { $count } héroes
    }
playtest-group = { $party }, { $difficulty }
playtest-rate = { $won } de { $games }
playtest-range = { $low } a { $high }
playtest-estimate = { $rate } ({ $low } a { $high })
playtest-easier = Se gana más que en la simulación
playtest-harder = Se gana menos que en la simulación
playtest-alike = Coincide con la simulación
playtest-too-few = Faltan partidas para saberlo
playtest-no-party = Sin simular: se desconoce el tamaño del grupo
playtest-no-difficulty = Sin simular: el paquete no tiene esa dificultad
playtest-refused = Sin simular: { $why }
playtest-none-finished = Ninguna partida simulada terminó en { $rounds } rondas. Prueba otra estrategia o ponle a la escena un límite de rondas
playtest-no-way-to-win = Ninguna partida simulada terminó, porque la escena no tiene forma de ganar. Dale una, o un límite de rondas
playtest-looped = Ninguna partida simulada terminó, porque los efectos entraron en bucle. Corrige esto: { $why }
playtest-intervals = Cada rango es un intervalo del 95 %.
playtest-basis = Cada tamaño de grupo y dificultad se simula { $trials } veces con la estrategia { $policy } y los héroes del propio paquete.
playtest-other-version = Esta versión no se puede simular, porque el paquete ya no juega esta escena como antes.
playtest-other-pack = Esta versión no se puede simular, porque es de otro paquete, { $pack }.
playtest-no-pack = Sin el paquete no se simula nada.
playtest-carried-on =
    { $count ->
        [one] En 1 partida real el grupo venía de una escena anterior, mientras que uno simulado empieza de cero.
       *[other] En { $count } partidas reales el grupo venía de una escena anterior, mientras que uno simulado empieza de cero.
    }
playtest-own-heroes =
    { $count ->
        [one] 1 partida real tuvo héroes creados por los jugadores.
       *[other] { $count } partidas reales tuvieron héroes creados por los jugadores.
    }
playtest-overruled =
    { $count ->
        [one] 1 partida real tuvo excepciones.
       *[other] { $count } partidas reales tuvieron excepciones.
    }

playtest-blank = –
playtest-lengths = Cuánto duró
playtest-lengths-note = La mediana, con el mínimo y el máximo.
playtest-untimed =
    { $count ->
        [one] Se desconocen los minutos de 1 partida.
       *[other] Se desconocen los minutos de { $count } partidas.
    }
playtest-spread = { $median } ({ $least } a { $most })
playtest-rounds = Rondas
playtest-option = Opción
playtest-choices-note = Las victorias entre las partidas en las que se eligió cada opción.
playtest-overruled-what = Qué se cambió
playtest-overrules-note = Lo que los jugadores cambiaron a mano. Suele delatar una regla confusa o aburrida.
playtest-times = Veces
playtest-rating = Valoración
playtest-ratings = Valoraciones
playtest-ratings-note =
    { $count ->
        [one] Se valoró 1 partida.
       *[other] La media de { $count } valoraciones es { $mean }.
    }

playtest-game = Partida
playtest-games = Partidas
playtest-heroes-column = Héroes
playtest-minutes =
    { $count ->
        [one] 1 minuto
       *[other] { $count } minutos
    }
playtest-overrules =
    { $count ->
        [one] 1 excepción
       *[other] { $count } excepciones
    }
playtest-rated = Valoración: { $rating } de { $best }
playtest-details = Detalles
playtest-show-more =
    { $count ->
        [one] Ver más (queda { $count })
       *[other] Ver más (quedan { $count })
    }
playtest-step-through = Ver paso a paso
playtest-game-name = Testeo { $game }: { $outcome }
