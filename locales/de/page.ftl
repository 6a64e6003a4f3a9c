page-tagline = Die App steuert die Gegner in eurem kooperativen Brettspiel, damit es niemand am Tisch tun muss.
page-with-board = Mit Brett spielen
page-with-board-detail = Ihr zieht die Figuren. Die App steuert die Gegner.
page-without-board = Ohne Brett spielen
page-without-board-detail = Das ganze Spiel auf diesem Bildschirm.
page-how-it-works = So geht’s
page-install = Installieren
page-games = Andere Partien
page-studio = Studio
page-loading = Das Spiel wird aufgebaut …
page-overdue = Wenn sich nichts tut, prüfe deine Verbindung und lade neu. Deine Partien sind sicher.
page-no-script = Understudy braucht JavaScript, doch das ist ausgeschaltet.
page-too-old = Dieser Browser ist zu alt. Understudy braucht Safari 16.4, Chrome 111 oder Firefox 121. Aktualisiere ihn oder nimm einen anderen.

page-crashed = Understudy ist abgestürzt
page-crashed-why = In der App ist etwas schiefgegangen. Deine Partien sind auf dem Stand deines letzten Schritts.
page-not-downloaded = Ein Teil der App konnte nicht geladen werden. Deine Partien sind auf dem Stand deines letzten Schritts. Prüfe deine Verbindung und lade neu.
page-reload = Neu laden
page-download = Spielstände herunterladen
page-without-game = Ohne die letzte Partie starten
page-file-all-games = alle Partien

page-language-name = Deutsch
page-language = Sprache
page-model-translated = Diese Sprache wurde von einem KI-Modell übersetzt. In den Einstellungen steht, wie du Korrekturen schickst.
page-language-missing = Diese Sprache konnte nicht geladen werden. Versuche es wieder, wenn du online bist.
