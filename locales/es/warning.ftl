warning-empty-deck = el mazo está vacío, así que ningún ataque puede robar carta
warning-weaker-attack = { $attack } impacta menos que { $earlier }, aunque los ataques posteriores son los más fuertes
warning-idle-attack = { $attack } no tiene efectos, impacte o falle
warning-no-weight = ninguna fila tiene peso, así que la tirada nunca da nada

warning-unreachable-section = ningún camino lleva del inicio a la zona { $section }
warning-goal-at-start = la zona { $section } es a la vez la meta y un inicio de los héroes
warning-goal-unreachable = esta meta no se puede cumplir: ningún camino lleva a la zona { $section }
warning-goal-enemy-absent = esta meta no se puede cumplir: { $enemy } nunca aparece en esta escena
warning-goal-no-enemies = esta meta no se puede cumplir: en esta escena no aparece ningún enemigo

warning-cue-never-raised = nada activa este evento
warning-cue-too-late = la escena termina antes de esta ronda
warning-option-outrated = { $option } nunca se elige: { $best } siempre está disponible y su prioridad es mayor por { $gap } o más
warning-option-round-zero = { $option } nunca se elige: no hay ronda 0

warning-unused-cube = nada añade un cubo { $cube }, y ningún enemigo empieza con uno
warning-unreachable-action = { $action } nunca puede ocurrir: nada le da un cubo { $cube } a { $enemy }
warning-unreachable-shared-action = { $action } nunca puede ocurrir: nada le da un cubo { $cube } a un enemigo con esa acción
warning-idle-condition = { $condition } no cambia nada, y ninguna habilidad ni condición depende de ese estado

warning-counter-unread = nada consulta { $counter }, y no se muestra
warning-counter-unchanged = nada cambia { $counter }, así que siempre vale { $value }
warning-counter-unused = nada consulta ni cambia { $counter }
warning-cue-never-reached = este evento nunca se activa: { $counter } nunca sube a { $value }
warning-never-holds = esta condición nunca puede cumplirse

warning-passage-untold = nada narra { $passage }
warning-passage-cut-off = { $passage } nunca se narra: solo se llega desde pasajes que nunca se narran u opciones que nunca están disponibles
warning-option-closed = { $option } nunca se puede elegir: su condición nunca se cumple
warning-scene-unreached = nunca se llega a { $scene }: ni una rama ni el orden del episodio llevan allí desde el inicio
warning-scene-endless = nada pone fin a { $scene }, así que la historia se detiene ahí
warning-branch-closed = esta rama nunca se toma: su condición nunca se cumple
warning-branch-shadowed = esta rama nunca se toma: siempre que encaja, también encaja una anterior
warning-branch-no-such-ending = esta rama nunca se toma: la escena siempre se gana o se pierde
warning-branch-endless = esta rama no tiene final: todos sus caminos dan vueltas en círculo

warning-unknown-icon = no existe el icono «{ $icon }», así que no se dibuja ninguno
warning-misspelt-icon = no existe el icono «{ $icon }»; el más parecido es «{ $nearest }»
