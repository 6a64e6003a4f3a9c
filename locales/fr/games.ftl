games-title = Parties
games-studio = Studio
games-menu = Menu

games-on-this-device = Sur cet appareil
games-none = Aucune partie pour l’instant.
games-unreadable = Sauvegarde illisible
games-progress = { $scene } · Manche { $round } · { $date }
games-progress-free = Manche { $round } · { $date }
games-more = Renommer, exporter ou supprimer « { $name } »
games-import = Importer un fichier
games-paste = Coller un lien
games-show-all =
    { $count ->
        [one] Voir { $count } partie
       *[other] Voir les { $count } parties
    }
games-show-latest = Voir seulement les dernières
games-import-hint = L’import accepte une copie de secours ou un pack. Il ne remplace jamais une partie.

games-new = Nouvelle partie
games-packs = Packs
games-starter = Science-fiction
games-fantasy = Fantasy
games-fetching = Chargement du pack…
games-broken = Il faut le corriger avant de pouvoir y jouer. { $problem }
games-share = Partager
games-export = Exporter
games-edit = Modifier
games-edit-copy = Modifier une copie
games-start-scene = Commencer « { $scene } »
games-share-scene = Partager « { $scene } »
games-scene-of-episode = Scène { $number } sur { $count } · { $objective }
games-free = Partie libre
games-free-detail = Un tableau vide. Ajoutez les ennemis à mesure que vous les croisez.

games-unreached-endings = Scènes finales encore à découvrir
games-record = Votre palmarès
games-endings-reached =
    { $count ->
        [one] { $count } fin atteinte
       *[other] { $count } fins atteintes
    }
games-ending = { $scene } : { $way }
games-reached = Atteinte
games-lost = Perdue
games-played = Jouée
games-won = Gagnée
games-result-at = { $result } · { $difficulty }

games-way = Mode de jeu
games-without-board = Sans plateau
