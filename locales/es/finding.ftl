finding-thousands = { $thousands } { $rest }
finding-range = { $low } a { $high }
finding-chance-with-basis = { $chance } ({ $basis })
finding-points = { $points } puntos

finding-policy-idle = pasiva
finding-policy-idle-description = Los héroes no hacen nada.
finding-policy-objective = directa
finding-policy-objective-description = Los héroes van hacia la meta y se ocupan de lo que les cierre el paso.
finding-policy-careful = cuidadosa
finding-policy-careful-description = Los héroes imaginan el resto de la escena para cada cosa que podrían hacer, y hacen la mejor. Es lenta.
finding-policy-fight = combativa
finding-policy-fight-description = Los héroes atacan al enemigo más cercano y van hacia la meta cuando no queda ninguno.

finding-terms-difficulty = Dificultad: { $difficulty }.
finding-terms-told = En «{ $passage }», los jugadores eligen «{ $option }».
finding-terms-tap = Los jugadores tocan «{ $button }».
finding-terms-leave = Los jugadores nunca tocan «{ $button }».
finding-button-options = «{ $button }» es un botón, así que sus opciones son «{ $tap }» y «{ $leave }»
finding-terms-evenly = Las opciones disponibles de un pasaje se eligen por igual.
finding-terms-others-evenly = En los demás casos, las opciones disponibles se eligen por igual.
finding-in-passage = en el pasaje «{ $passage }», { $problem }

finding-attacks-by-defence = Ataques de { $role } contra cada defensa
finding-attacks-by-hero = Ataques de { $role } contra cada héroe
finding-attacks-note = Probabilidad de impactar con el mazo completo.
finding-table-note = Cuando pueden salir todas las filas.
finding-deck-note = Es un mazo, así que estas son las probabilidades del primer robo.
finding-encounter-note = Probabilidad de superarlo tras descansar, con el cansancio de cada prueba. Con su propia dificultad, { $difficulty }, el grupo tiene { $chance }.
finding-difficulty-note = Probabilidad de que lo supere un grupo de { $heroes } descansado. Su dificultad es { $difficulty }. El héroe más capaz pasa la primera prueba el { $percent } % de las veces.
finding-first-phase = Impactos en la primera fase de enemigos de { $scene }
finding-first-phase-exact = Un grupo de { $heroes }, quieto donde empieza. { $mean } impactos en promedio. Cálculo exacto.
finding-first-phase-sampled = Un grupo de { $heroes }, quieto donde empieza. { $mean } impactos en promedio. Hay demasiadas ramas para recorrerlas, así que son muestras, con intervalos del 95 %.

finding-wins = Victorias en { $scene }
finding-wins-note = Estrategia: { $policy }. { $description } Semilla { $seed }. La tasa se calcula sobre las partidas terminadas.
finding-comparison = Dos versiones de { $scene }
finding-comparison-note =
    { $count ->
        [one] Estrategia: { $policy }. { $trials } ensayo cada una, con la misma semilla. Las victorias se cuentan sobre todos los ensayos.
       *[other] Estrategia: { $policy }. { $trials } ensayos cada una, con las mismas semillas. Las victorias se cuentan sobre todos los ensayos.
    }
finding-within-noise = Dentro del ruido
finding-not-compared = Sin comparar: a la otra versión le faltan héroes
finding-scene-was-called = En la otra versión, esta escena es «{ $name }».
finding-other-difficulty = La otra versión se juega en la dificultad { $difficulty }.
finding-other-has-no-difficulty = La otra versión no tiene dificultades.
finding-other-lacks-option = La otra versión no tiene la opción «{ $option }» en «{ $passage }».
finding-easier = Más fácil: más que ruido
finding-harder = Más difícil: más que ruido

finding-details-note =
    { $count ->
        [one] Estrategia: { $policy }. Grupo de { $heroes }, { $trials } ensayo. { $more }
       *[other] Estrategia: { $policy }. Grupo de { $heroes }, { $trials } ensayos. { $more }
    }
finding-endings = Cómo terminaron las partidas
finding-first-loop = En el ensayo { $trial }: { $reason }
finding-won = Victoria
finding-lost-rounds = Derrota: se acabaron las rondas
finding-lost-npc = Derrota: cayó un PNJ vital
finding-lost-heroes = Derrota: todos los héroes fuera de combate
finding-lost-effect = Derrota: un efecto le puso fin
finding-lost-when = Derrota: { $proviso }
finding-over = Fin, sin forma de ganar
finding-unfinished =
    { $rounds ->
        [one] Sin terminar tras { $rounds } ronda
       *[other] Sin terminar tras { $rounds } rondas
    }
finding-looped = Sin terminar, en un bucle de efectos
finding-lengths = Duración en rondas
finding-lengths-note = Solo partidas terminadas.
finding-choices = Decisiones
finding-choices-note = La barra es la tasa de victorias de las partidas terminadas en las que se eligió la opción. Un botón cuenta en las partidas en las que estuvo disponible.
finding-button-tapped = { $button }: se tocó
finding-button-left = { $button }: no se tocó
finding-trap = Una opción es mucho peor que sus alternativas: un grupo de { $heroes } solo gana el { $rate } de las partidas con «{ $option }».
finding-option-of = { $passage }: { $option }
finding-hits = Impactos recibidos
finding-hits-note = Entre todas las figuras reciben { $mean } por partida (intervalo del 95 %: { $low } a { $high }).
finding-never = Lo que nunca salió
finding-unused = Lo que los héroes nunca usaron
finding-unused-note = Puede que los jugadores reales le encuentren utilidad.
finding-abilities = Habilidades usadas
finding-ability = Habilidad
finding-items = Objetos usados
finding-item = Objeto
finding-buttons = Botones usados
finding-button = Botón
finding-actions = Acciones
finding-action = Acción
finding-action-of = { $enemy }: { $action }
finding-attacks = Ataques
finding-attack = Ataque
finding-attack-of = { $role }: { $attack }
finding-cubes = Cubos que eligió el dado
finding-cube = Cubo
finding-empty-slot = Una casilla vacía
finding-sections = Dónde estuvieron las figuras
finding-sections-note = Proporción del tiempo de cada bando en una zona, contada tras cada fase de enemigos.

finding-column-defence = Defensa
finding-column-hero = Héroe
finding-column-row = Fila
finding-column-chance = Probabilidad
finding-column-fraction = Fracción
finding-column-relative = Comparación
finding-column-party = Grupo
finding-column-capability = Capacidad
finding-column-difficulty = Dificultad
finding-column-difficulty-level = Dificultad { $level }
finding-column-interval = Intervalo
finding-column-95-interval = Intervalo del 95 %
finding-column-hits = Impactos
finding-column-party-size = Héroes
finding-column-won = Victorias
finding-column-mean-rounds = Media de rondas
finding-column-unfinished = Sin terminar
finding-column-trials = Ensayos
finding-column-before = Antes
finding-column-after = Después
finding-column-change = Cambio
finding-column-verdict = Veredicto
finding-column-ending = Final
finding-column-rounds = Rondas
finding-column-share = Proporción
finding-column-games = Partidas
finding-column-figure = Figura
finding-column-per-game = Por partida
finding-column-times = Veces
finding-column-hit = Acierto
finding-column-option = Opción
finding-column-what = Qué
finding-column-kind = Tipo
finding-column-section = Zona
finding-column-heroes = Héroes
finding-column-enemies = Enemigos
