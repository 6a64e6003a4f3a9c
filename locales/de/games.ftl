games-title = Partien
games-studio = Studio
games-menu = Menü

games-on-this-device = Auf diesem Gerät
games-none = Noch keine Partien.
games-unreadable = Unlesbarer Spielstand
games-progress = { $scene } · Runde { $round } · { $date }
games-progress-free = Runde { $round } · { $date }
games-more = „{ $name }“ umbenennen, exportieren oder löschen
games-import = Datei importieren
games-paste = Link einfügen
games-show-all =
    { $count ->
        [one] { $count } Partie zeigen
       *[other] Alle { $count } Partien zeigen
    }
games-show-latest = Nur die neuesten zeigen
games-import-hint = Der Import nimmt Sicherungen und Pakete an. Er ersetzt nie eine Partie.

games-new = Neue Partie
games-packs = Pakete
games-starter = Science-Fiction
games-fantasy = Fantasy
games-fetching = Paket wird geladen …
games-broken = Es ist erst spielbar, wenn es repariert ist. { $problem }
games-share = Teilen
games-export = Export
games-edit = Ändern
games-edit-copy = Kopie ändern
games-start-scene = „{ $scene }“ starten
games-share-scene = „{ $scene }“ teilen
games-scene-of-episode = Szene { $number } von { $count } · { $objective }
games-free = Freie Partie
games-free-detail = Eine leere Tafel. Füge Gegner hinzu, sobald ihr sie trefft.

games-unreached-endings = Schlussszenen, die du noch nicht erreicht hast
games-record = Deine Erfolge
games-endings-reached =
    { $count ->
        [one] { $count } Ende erreicht
       *[other] { $count } Enden erreicht
    }
games-ending = { $scene }: { $way }
games-reached = Erreicht
games-lost = Verloren
games-played = Gespielt
games-won = Gewonnen
games-result-at = { $result } · { $difficulty }

games-way = So spielt ihr
games-without-board = Ohne Brett
