games-title = Partidas
games-studio = Estudio
games-menu = Menú

games-on-this-device = En este dispositivo
games-none = Aún no hay partidas.
games-unreadable = Partida ilegible
games-progress = { $scene } · Ronda { $round } · { $date }
games-progress-free = Ronda { $round } · { $date }
games-more = Renombrar, exportar o eliminar { $name }
games-import = Importar archivo
games-paste = Pegar enlace
games-show-all =
    { $count ->
        [one] Ver { $count } partida
       *[other] Ver las { $count } partidas
    }
games-show-latest = Ver solo lo más reciente
games-import-hint = Puedes importar una copia de seguridad o un paquete. Nunca se reemplaza una partida.

games-new = Nueva partida
games-packs = Paquetes
games-starter = Ciencia ficción
games-fantasy = Fantasía
games-fetching = Descargando el paquete…
games-broken = No se puede jugar hasta que se corrija. { $problem }
games-share = Compartir
games-export = Exportar
games-edit = Editar
games-edit-copy = Editar copia
games-start-scene = Empezar { $scene }
games-share-scene = Compartir { $scene }
games-scene-of-episode = Escena { $number } de { $count } · { $objective }
games-free = Partida libre
games-free-detail = Un tablero vacío. Añade enemigos según aparezcan.

games-unreached-endings = Escenas finales a las que no has llegado
games-record = Tus logros
games-endings-reached =
    { $count ->
        [one] { $count } final alcanzado
       *[other] { $count } finales alcanzados
    }
games-ending = { $scene }: { $way }
games-reached = Alcanzada
games-lost = Perdida
games-played = Jugada
games-won = Ganada
games-result-at = { $result } · { $difficulty }

games-way = Cómo juegas
games-without-board = Sin tablero
