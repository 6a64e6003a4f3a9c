lab-title = Labor
lab-tabs = Das Labor
lab-simulate = Simulation
lab-balance = Balance
lab-playtests = Testpartien
lab-exact-odds = Chancen
lab-export = CSV-Export
lab-simulator-failed = Der Simulator konnte nicht geladen werden oder ist abgestürzt. Prüfe deine Verbindung und versuche es erneut, oder lade neu. ({ $cause })
lab-party-size =
    { $heroes ->
        [one] { $heroes } Held
       *[other] { $heroes } Helden
    }

lab-needs-scene-and-hero = Zum Simulieren braucht das Paket eine Szene und einen Helden.
lab-invitation-title = Teste, bevor jemand am Tisch sitzt
lab-invitation = Das Labor spielt eine Szene tausendfach nach denselben Regeln wie am Tisch. Es zeigt, wie oft die Helden gewinnen, warum sie verlieren und was nie vorkommt.
lab-set-up = Was simuliert wird
lab-scene = Szene
lab-policy = Spielweise
lab-difficulty = Schwierigkeit
lab-choices = Immer wählen
lab-choices-none = Nichts: alle Optionen gleich oft
lab-choices-more = Option hinzufügen …
lab-choice-remove = „{ $option }“ nicht mehr wählen
lab-trials = Durchläufe
lab-seed = Seed
lab-party-sizes = Gruppengrößen
lab-against = Vergleichen mit
lab-against-nothing = Nichts
lab-against-previous = Zuvor simulierte Version
lab-against-bundled = { $name } (mitgeliefert)
lab-run = Starten
lab-bad-trials = Die Zahl der Durchläufe muss eine ganze Zahl von 1 bis { $most } sein.
lab-bad-seed = Der Seed muss eine ganze Zahl von 0 bis { $most } sein.
lab-no-party-size = Wähle mindestens eine Gruppengröße.
lab-other-is-gone = Das andere Paket ist nicht mehr auf diesem Gerät.
lab-other-has-errors = Das andere Paket hat Fehler: { $problem }

lab-playing = Simulation läuft …
lab-games-played = Gespielte Partien
lab-so-far = { $played } von { $games }
lab-cancelled =
    { $count ->
        [one] Abgebrochen nach { $played } von { $games } Partie.
       *[other] Abgebrochen nach { $played } von { $games } Partien.
    }
lab-played =
    { $count ->
        [one] { $games } Partie gespielt.
       *[other] { $games } Partien gespielt.
    }
lab-played-each =
    { $count ->
        [one] { $games } Partie je Gruppengröße gespielt.
       *[other] { $games } Partien je Gruppengröße gespielt.
    }
lab-stale = Der Entwurf wurde seit dieser Simulation geändert.

lab-win-interval = 95-%-Intervall { $interval }
lab-win-rounds = { $rounds } Runden
lab-win-trials =
    { $count ->
        [one] { $trials } Durchlauf
       *[other] { $trials } Durchläufe
    }
lab-win-unfinished = { $games } unbeendet
lab-pick-size = Wähle eine Gruppengröße, um Details zu sehen.
lab-details =
    { $heroes ->
        [one] Mit { $heroes } Helden
       *[other] Mit { $heroes } Helden
    }

lab-changes-from = Der Entwurf im Vergleich zu „{ $name }“
lab-changes-from-previous = Der Entwurf im Vergleich zur vorigen Version
lab-harder = ← Schwerer
lab-easier = Leichter →
lab-change-rates = { $before } → { $after }
lab-change = { $change }, 95-%-Intervall { $interval }

lab-watch = Durchlauf ansehen
lab-watch-note = Spielweise: { $policy }. Er öffnet sich am Tisch, Schritt für Schritt.
lab-quickest-loss = Die schnellste Niederlage
lab-typical-win = Ein typischer Sieg
lab-trial-lost = Durchlauf { $trial }, verloren in Runde { $round }
lab-trial-won = Durchlauf { $trial }, gewonnen in Runde { $round }
lab-none-lost = Kein Durchlauf wurde verloren.
lab-none-won = Kein Durchlauf wurde gewonnen.
lab-any-trial = Ein Durchlauf von 0 bis { $last }
lab-open-trial = Öffnen
lab-bad-trial = Der Durchlauf muss eine ganze Zahl von 0 bis { $last } sein.
lab-trial-name =
    { $heroes ->
        [one] Durchlauf { $trial }: { $heroes } Held, { $policy }
       *[other] Durchlauf { $trial }: { $heroes } Helden, { $policy }
    }

lab-heat = Heatmap
lab-heat-side = Für wen
lab-heat-heroes = Helden
lab-heat-enemies = Gegner
lab-heat-map = Der Plan
lab-heat-percent = { $percent } %
lab-heat-heroes-note = Spielweise: { $policy }. Der Zeitanteil der Helden in jeder Zone. Je kräftiger, desto länger.
lab-heat-enemies-note = Spielweise: { $policy }. Der Zeitanteil der Gegner in jeder Zone. Je kräftiger, desto länger.
lab-heat-heroes-map = Heatmap der Helden. Die Zahlen stehen unter „Wo die Figuren standen“.
lab-heat-enemies-map = Heatmap der Gegner. Die Zahlen stehen unter „Wo die Figuren standen“.

lab-topic = Thema
lab-attacks = Angriffe
lab-tables = Tabellen
lab-encounters = Begegnungen
lab-first-phase = 1. Phase
lab-needs-attack = Für diese Chancen braucht das Paket eine Rolle mit einem Angriff.
lab-needs-table = Für diese Chancen braucht das Paket eine Tabelle.
lab-needs-encounter = Für diese Chancen braucht das Paket eine Begegnung und einen Helden.
lab-needs-scene = Für diese Chancen braucht das Paket eine Szene und einen Helden.
lab-plot = Die Trefferchance nach Abwehr des Ziels
lab-plot-axis = Abwehr
lab-curve = { $attack }, gegen { $defence }
lab-each-defence = Jede Abwehr, als Brüche
lab-party = Gruppe
lab-party-limits =
    { $most ->
        [one] Eine Gruppe hat { $most } Helden.
       *[other] Eine Gruppe hat 1 bis { $most } Helden.
    }
lab-pending = Wird berechnet
lab-pending-note = Jeder Verlauf wird durchgerechnet; sind es zu viele, gibt es Stichproben.
lab-answers-found = Gefundene Antworten
lab-answers-so-far = { $found } von { $all }
lab-try-again = Noch mal
lab-odds-file = { $pack } Chancen { $topic }

lab-tools = Werkzeug
lab-tool-scene = Szene
lab-tool-episode = Episode
lab-tool-grid = Raster
lab-tool-skill = Geschick
lab-tool-target = Soll
lab-tool-sweep = Messreihe
lab-tool-streamline = Straffen
lab-episode-title = Die ganze Geschichte spielen
lab-episode-invitation = Das Labor spielt eine Episode von der ersten Szene an und nimmt Wunden, Beute, Training und Zähler mit. Es zeigt, wie oft jede Szene und jedes Ende erreicht wird und wohin jede Entscheidung führt.
lab-grid-title = Alle Szenen auf einen Blick
lab-grid-invitation = Ein Raster zeigt die Siegquote jeder Szene, für jede Gruppengröße und Schwierigkeit. Auffällige Werte sind markiert.
lab-skill-title = Lohnt sich Nachdenken?
lab-skill-invitation = Umsichtige Spieler, die vorausplanen, spielen dieselben Partien wie einfache. Der Abstand zeigt, wie viel Geschick ausmacht. Nachdenken dauert, daher ist dies das langsamste Werkzeug.
lab-target-title = Gib die Siegquote vor
lab-target-invitation = Das Labor sucht die kleinsten Änderungen, die dorthin führen, und bestätigt jede mit frischen Partien. Du kannst sie mit einem Tippen anwenden und wieder zurücknehmen.
lab-sweep-title = Sieh, was eine Zahl bewirkt
lab-sweep-invitation = Wähle eine beliebige Zahl im Paket, und das Labor zeichnet die Siegquote über einen Bereich ihrer Werte.
lab-streamline-title = Wie spielt es sich mit Pappe?
lab-streamline-invitation = Das Labor zählt pro Runde gezogene Karten, bewegte Steine und nachgeschlagene Karten. Dann lässt es Steine, Decks, Aktionen und Ereignisse einzeln weg und zeigt, was das spart und kostet.
lab-more = Mehr Einstellungen
lab-done = Fertig.

lab-out-of-range = „{ $name }“ muss eine ganze Zahl von { $least } bis { $most } sein.
lab-one-party-size = Gruppengröße
lab-episode = Episode
lab-needs-episode = Das Paket hat noch keine Episode. Füge im Editor eine hinzu.
lab-tries = Versuche pro Szene
lab-every-scene = Alle Szenen
lab-grid-heroes = Helden
lab-grid-outlier = { $rate }: { $verdict }

lab-sweep-thing = Teil des Pakets
lab-sweep-number = Zahl
lab-number-option = { $number } ({ $value })
lab-no-number = Das Paket hat keine Zahl für eine Messreihe.
lab-sweep-from = Von
lab-sweep-to = Bis
lab-sweep-plot = Die Siegquote für jeden Wert. Die Tabellen unten enthalten dieselben Zahlen.
lab-sweep-plot-note = Die Siegquote für jeden Wert; das Band ist ihr 95-%-Intervall. Die senkrechte Linie ist der Wert im Paket.
lab-sweep-axis = Wert

lab-target = Siegquote in %
lab-target-at = { $difficulty }, in %
lab-every-difficulty = Alle Schwierigkeiten
lab-may-change = Was sich ändern darf
lab-within = Toleranz in Punkten
lab-most-edits = Max. Änderungen
lab-search = Vorschläge suchen
lab-offer = Vorschlag { $number }
lab-apply = Anwenden
lab-undo = Rückgängig
lab-applied = Auf den Entwurf angewendet.
lab-offer-stale = Der Entwurf wurde seit dieser Messung geändert. Nimm das zurück oder starte sie neu.
lab-edit-name = Vorschlag des Labors
