lab-title = Laboratorio
lab-tabs = El Laboratorio
lab-simulate = Simular
lab-balance = Equilibrar
lab-playtests = Testeos
lab-exact-odds = Cálculo
lab-export = Exportar CSV
lab-simulator-failed = El simulador no se pudo descargar o se ha detenido. Revisa tu conexión y vuelve a intentarlo, o recarga. ({ $cause })
lab-party-size =
    { $heroes ->
        [one] { $heroes } héroe
       *[other] { $heroes } héroes
    }

lab-needs-scene-and-hero = Para simular, el paquete necesita una escena y un héroe.
lab-invitation-title = Pruébalo antes de sacarlo a la mesa
lab-invitation = El Laboratorio juega una escena miles de veces con las mismas reglas que la mesa. Muestra con qué frecuencia ganan los héroes, por qué pierden y qué no sale nunca.
lab-set-up = Qué simular
lab-scene = Escena
lab-policy = Estrategia
lab-difficulty = Dificultad
lab-choices = Elegir siempre
lab-choices-none = Nada: todas las opciones por igual
lab-choices-more = Añadir una opción…
lab-choice-remove = Dejar de elegir { $option }
lab-trials = Ensayos
lab-seed = Semilla
lab-party-sizes = Tamaños de grupo
lab-against = Comparar con
lab-against-nothing = Nada
lab-against-previous = La versión simulada antes
lab-against-bundled = { $name } (incluido)
lab-run = Simular
lab-bad-trials = El número de ensayos debe ser un entero de 1 a { $most }.
lab-bad-seed = La semilla debe ser un número entero de 0 a { $most }.
lab-no-party-size = Elige al menos un tamaño de grupo.
lab-other-is-gone = El otro paquete ya no está en este dispositivo.
lab-other-has-errors = El otro paquete tiene errores: { $problem }

lab-playing = Jugando…
lab-games-played = Partidas jugadas
lab-so-far = { $played } de { $games }
lab-cancelled =
    { $count ->
        [one] Se canceló tras { $played } de { $games } partida.
       *[other] Se canceló tras { $played } de { $games } partidas.
    }
lab-played =
    { $count ->
        [one] Se jugó { $games } partida.
       *[other] Se jugaron { $games } partidas.
    }
lab-played-each =
    { $count ->
        [one] Se jugó { $games } partida por cada tamaño de grupo.
       *[other] Se jugaron { $games } partidas por cada tamaño de grupo.
    }
lab-stale = El borrador ha cambiado desde esta simulación.

lab-win-interval = Intervalo del 95 %: { $interval }
lab-win-rounds = { $rounds } rondas
lab-win-trials =
    { $count ->
        [one] { $trials } ensayo
       *[other] { $trials } ensayos
    }
lab-win-unfinished = { $games } sin terminar
lab-pick-size = Elige un tamaño de grupo para verlo en detalle.
lab-details =
    { $heroes ->
        [one] Con { $heroes } héroe
       *[other] Con { $heroes } héroes
    }

lab-changes-from = El borrador frente a { $name }
lab-changes-from-previous = El borrador frente a su versión anterior
lab-harder = ← Más difícil
lab-easier = Más fácil →
lab-change-rates = { $before } → { $after }
lab-change = { $change }, intervalo del 95 %: { $interval }

lab-watch = Ver un ensayo
lab-watch-note = Estrategia: { $policy }. Se abre en la mesa, para verlo paso a paso.
lab-quickest-loss = La derrota más rápida
lab-typical-win = Una victoria típica
lab-trial-lost = Ensayo { $trial }, perdido en la ronda { $round }
lab-trial-won = Ensayo { $trial }, ganado en la ronda { $round }
lab-none-lost = No se perdió ningún ensayo.
lab-none-won = No se ganó ningún ensayo.
lab-any-trial = Cualquier ensayo, de 0 a { $last }
lab-open-trial = Abrir
lab-bad-trial = El ensayo debe ser un número entero de 0 a { $last }.
lab-trial-name =
    { $heroes ->
        [one] Ensayo { $trial }: { $heroes } héroe, estrategia { $policy }
       *[other] Ensayo { $trial }: { $heroes } héroes, estrategia { $policy }
    }

lab-heat = Mapa de calor
lab-heat-side = De qué bando
lab-heat-heroes = Héroes
lab-heat-enemies = Enemigos
lab-heat-map = El mapa
lab-heat-percent = { $percent } %
lab-heat-heroes-note = Estrategia: { $policy }. Proporción del tiempo que pasan los héroes en cada zona. Cuanto más intenso, más tiempo.
lab-heat-enemies-note = Estrategia: { $policy }. Proporción del tiempo que pasan los enemigos en cada zona. Cuanto más intenso, más tiempo.
lab-heat-heroes-map = Mapa de calor de los héroes. Sus cifras están en «Dónde estuvieron las figuras».
lab-heat-enemies-map = Mapa de calor de los enemigos. Sus cifras están en «Dónde estuvieron las figuras».

lab-topic = Tema
lab-attacks = Ataques
lab-tables = Tablas
lab-encounters = Encuentros
lab-first-phase = Primera fase
lab-needs-attack = Para este cálculo, el paquete necesita un rol con un ataque.
lab-needs-table = Para este cálculo, el paquete necesita una tabla.
lab-needs-encounter = Para este cálculo, el paquete necesita un encuentro y un héroe.
lab-needs-scene = Para este cálculo, el paquete necesita una escena y un héroe.
lab-plot = Probabilidad de impactar, según la defensa del objetivo
lab-plot-axis = Defensa
lab-curve = { $attack }, contra { $defence }
lab-each-defence = Cada defensa, en fracciones
lab-party = Grupo
lab-party-limits =
    { $most ->
        [one] Un grupo tiene { $most } héroe.
       *[other] Un grupo tiene de 1 a { $most } héroes.
    }
lab-pending = Calculando
lab-pending-note = Se recorren todas las ramas o, si son demasiadas, se toman muestras.
lab-answers-found = Respuestas halladas
lab-answers-so-far = { $found } de { $all }
lab-try-again = Reintentar
lab-odds-file = { $pack } probabilidades { $topic }

lab-tools = Herramienta
lab-tool-scene = Escena
lab-tool-episode = Episodio
lab-tool-grid = Matriz
lab-tool-skill = Destreza
lab-tool-target = Calibrar
lab-tool-sweep = Barrido
lab-tool-streamline = Simplificar
lab-episode-title = Juega la historia entera
lab-episode-invitation = El Laboratorio juega un episodio desde su primera escena, conservando heridas, botín, entrenamiento y contadores. Muestra con qué frecuencia se llega a cada escena y a cada final, y adónde lleva cada decisión.
lab-grid-title = Todas las escenas de un vistazo
lab-grid-invitation = Una matriz reúne la tasa de victorias de cada escena, por tamaño de grupo y dificultad. Se señalan las que destacan.
lab-skill-title = ¿Vale la pena pensar?
lab-skill-invitation = Jugadores cuidadosos, que piensan por adelantado, juegan las mismas partidas que otros más simples. La brecha entre ellos muestra cuánto importa la destreza. Pensar lleva tiempo, así que esta es la herramienta más lenta.
lab-target-title = Di con qué frecuencia debe ganarse
lab-target-invitation = El Laboratorio busca los retoques más pequeños que lo logran y confirma cada uno con partidas nuevas. Puedes aplicar uno con un toque, y deshacerlo.
lab-sweep-title = Mira qué hace un número
lab-sweep-invitation = Elige cualquier número del paquete y el Laboratorio traza la tasa de victorias para un rango de sus valores.
lab-streamline-title = ¿Cómo es con componentes físicos?
lab-streamline-invitation = El Laboratorio cuenta las cartas robadas, los cubos movidos y las cartas consultadas en una ronda. Luego juega sin cada cubo, mazo, acción y evento, y muestra qué se ahorra y a qué precio.
lab-more = Más ajustes
lab-done = Listo.

lab-out-of-range = «{ $name }» admite un número entero de { $least } a { $most }.
lab-one-party-size = Tamaño del grupo
lab-episode = Episodio
lab-needs-episode = El paquete aún no tiene episodios. Añade uno en el editor.
lab-tries = Intentos por escena
lab-every-scene = Todas las escenas
lab-grid-heroes = Héroes
lab-grid-outlier = { $rate }: { $verdict }

lab-sweep-thing = Parte del paquete
lab-sweep-number = Número
lab-number-option = { $number } ({ $value })
lab-no-number = El paquete no tiene ningún número para un barrido.
lab-sweep-from = Desde
lab-sweep-to = Hasta
lab-sweep-plot = La tasa de victorias para cada valor. Las tablas de abajo tienen las mismas cifras.
lab-sweep-plot-note = La tasa de victorias para cada valor, en una banda que es su intervalo del 95 %. La línea vertical es el valor que tiene el paquete.
lab-sweep-axis = Valor

lab-target = Victorias, en %
lab-target-at = { $difficulty }, en %
lab-every-difficulty = Todas las dificultades
lab-may-change = Qué puede cambiar
lab-within = Margen, en puntos
lab-most-edits = Máximo de cambios
lab-search = Buscar retoques
lab-offer = Retoque { $number }
lab-apply = Aplicar
lab-undo = Deshacer
lab-applied = Aplicado al borrador.
lab-offer-stale = El borrador ha cambiado desde esta medición. Deshaz ese cambio o repite la simulación.
lab-edit-name = El retoque del Laboratorio
