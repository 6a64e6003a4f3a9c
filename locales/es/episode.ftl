episode-title = Sus caminos
episode-shows = Qué muestra el esquema
episode-scenes-only = Escenas
episode-with-passages = Con pasajes
episode-any-scene-title = Pasajes fuera de las escenas
episode-too-large = Es demasiado grande para dibujarlo.
episode-stale = Esta es la última versión sin errores.
episode-help = Cada recuadro y cada etiqueta abren su formulario.

episode-start = Primera escena
episode-scene = Escena
episode-elsewhere = En otro episodio
episode-passage = Pasaje { $number }
episode-hero = Héroe
episode-end = Fin
episode-any-scene = Cualquier escena
episode-has-problem = Tiene un problema

episode-won = Ganada
episode-lost = Perdida
episode-over = Terminada
episode-then = Luego
episode-otherwise = Si no
episode-if = { $ending }, si { $proviso }
episode-owned = { $owner }: { $part }
episode-arrow = { $label }: de { $from } a { $to }
