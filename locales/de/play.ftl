play-menu = Menü
play-story-and-objective = Geschichte und Auftrag
play-round-counter = Runde
play-edit-in-studio = Im Studio bearbeiten
play-views = Ansichten
play-board = Tafel
play-party = Gruppe
play-map = Plan
play-decks = Decks
play-log = Log
play-opening-studio = Studio wird geöffnet …

play-enemy-board = Gegnertafel
play-enemies = Gegner
play-rolled = Wurf { $round }: Slot { $slot }
play-forecast = Wenn sie jetzt handeln
play-ready-to-roll = Bereit zum Würfeln
play-deck-reshuffled = Deck „{ $deck }“ neu gemischt
play-no-enemies = Auf der Tafel sind keine Gegner.
play-add-enemy = Neuer Gegner
play-health = Leben
play-in-section = in Zone { $section }
play-slot = { $enemy }, Slot { $slot }: { $cube }
play-was = war
play-just-arrived = Gerade erschienen. Handelt nach dem nächsten Wurf.
play-skipped = Ausgesetzt
play-skips = Setzt einmal aus
play-changed = Geändert
play-choose-target = Ziel wählen
play-enter-card = Karte eingeben
play-hit-or-miss = Treffer oder nicht?
play-on-hit = Treffer: { $effects }
play-reach-and-hit = ({ $reach }) Treffer: { $effects }
play-condition-rounds =
    { $rounds ->
        [one] { $condition } · { $rounds } Runde
       *[other] { $condition } · { $rounds } Runden
    }

play-attack = { $attack } gegen { $against }.
play-attack-against = gegen { $against }.
play-attack-further-target = { $against }.
play-hit = Treffer
play-miss = Daneben
play-no-target = Kein Ziel

play-enemy-phase = Gegnerphase
play-roll = Würfeln
play-resolve-all = Alle abhandeln
play-die-size = W{ $faces }
play-undo-step = Rückgängig: { $step }
play-undo-step-of = Schritt von { $player } zurücknehmen: { $step }
play-undo-step-own = Deinen Schritt zurücknehmen: { $step }
play-redo-step = Wiederholen: { $step }
play-undone = Zurückgenommen: { $step }.
play-redone = Wiederholt: { $step }.

play-next-step = Ein Schritt
play-next-step-named = Weiter: { $step }
play-next-round = Eine Runde
play-to-the-end = Zum Ende
play-take-over = Übernehmen
play-back-to-lab = Zurück ins Labor
play-only-watching = Du schaust bei dieser Partie nur zu. Tippe auf „Übernehmen“, um selbst zu spielen.

play-attacker = { $enemy }: { $attack }
play-against = gegen { $defence }
play-modifier-against = { $modifier } gegen { $defence }
play-which-card = Welche Karte?
play-which-card-on = auf { $target }. Welche Karte?
play-deck-count = { $deck } { $left }/{ $size }
play-target = Ziel
play-suggested = Vorschlag
play-chance-to-hit = trifft zu { $chance }
play-too-far = zu weit
play-out-of-sight = außer Sicht
play-not-sought = falscher Typ
play-no-one = Niemand
play-no-one-in-range = zu weit weg
play-no-one-no-card = keine Karte
play-attack-area = Angreifen
play-attack-area-detail =
    { $count ->
        [one] dieses Ziel
       *[other] diese { $count }
    }
play-card-drawn = Deine gezogene Karte
play-draw = Zieh
play-draw-detail = für mich

play-heroes-turns = Heldenzüge.
play-turn-allows =
    { $moves ->
        [one] { $moves } Bewegung
       *[other] { $moves } Bewegungen
    }, { $actions ->
        [one] { $actions } Aktion.
       *[other] { $actions } Aktionen.
    }
play-then-your-die = Dann dein Würfel:
play-my-die-shows = Mein Würfel zeigt { $face }
play-tap-figures = Tippe Figuren an, dann eine Zone.
play-answer-attackers = Tippe Angreifer an: Treffer oder nicht?
play-next-odds = Chancen
play-last-results = Ergebnisse
play-hero-enters = Held betritt { $section }
play-hero-acts = Held handelt
play-enemy-hit = Held trifft Gegner
play-story = Story
play-print-pieces = Drucken
play-story-and-set-up = Story und Aufbau
play-encounters =
    { $count ->
        [one] { $count } Begegnung
       *[other] { $count } Begegnungen
    }
play-more = Mehr …
play-summary = Bilanz
play-next-scene = Nächste Szene
play-try-again = Noch mal

play-selected = { $names }.
play-selected-party = Tippe zum Bewegen eine Zone an.
play-selected-enemy = Trag einen Treffer ein oder tippe zum Bewegen eine Zone an.
play-slot-number = Slot { $slot }:
play-hit-it = Treffer
play-put-there = Trotzdem dorthin
play-act = Handeln
play-open-card = Zur Karte

play-no-map = Diese Partie hat keinen Plan.
play-map-needs-hero = Für den Plan braucht die Gruppe mindestens einen Helden.
play-map-invitation = Mit dem Plan gebt ihr die Bewegungen der Helden ein. Die App bewegt dann die Gegner, weiß, wer in Reichweite ist, und erkennt das Ende.
play-map-invitation-late = Mit dem Plan gebt ihr die Bewegungen der Helden ein, und die App bewegt die Gegner. Die Marker stehen dort, wo die App sie zuletzt gesehen hat. Prüft sie also nach dem Einschalten.
play-use-map = Plan verwenden
play-whole-map = Ganzer Plan
play-sections-and-markers = Zonen und Marker
play-last-phase = Die letzte Gegnerphase
play-map-legend = Zonen mit gleichem Buchstabenpunkt sehen einander. Eine Flagge markiert den Zielort, ein Stoppschild eine Sperre mit ihren restlichen Runden. Ein gepunkteter Pfeil ist eine Bewegung, ein roter ein Angriff. Bei jedem Helden steht sein Risiko, in dieser Runde getroffen zu werden.

play-section = Zone { $section }. { $about }
play-move-to-section = In Zone { $section } ziehen. { $about }
play-section-name = { $name }.
play-section-holds = Platz für { $capacity }.
play-section-empty = Platz für { $capacity }, leer.
play-section-figures = Platz für { $capacity }: { $names }.
play-section-leads-to = Führt zu { $sections }.
play-section-blocked-from = Gesperrt in Richtung { $sections }.
play-section-sees = Sicht auf { $sections }.
play-section-objective = Der Zielort.
play-marker-health = Leben { $health }
play-marker-moved = hat sich bewegt

play-sight-red = r
play-sight-blue = b
play-sight-green = g
play-sight-yellow = e
play-sight-purple = l
play-sight-orange = o
play-sight-teal = t
play-sight-pink = p

play-add-hero = Neuer Held
play-party-empty = Es sind keine Helden eingetragen. Die App zieht also die Karten, und ihr vergleicht selbst.
play-party-untracked = Die App verwaltet nur die Gegner, daher ändern Angriffe hier nichts. Das lässt sich in den Einstellungen umstellen.
play-party-scales = Bis zum ersten Wurf passt sich die Szene der Gruppe an. Tippe einen Helden an, um ihn umzubenennen oder zu entfernen.
play-share-of-attacks = { $share } der Angriffe
play-in = in { $section }
play-species-in = { $species } in { $section }
play-down = Am Boden
play-npc = NSC

play-deck = Deck „{ $deck }“
play-cards-left = noch { $left } von { $size }
play-next-card-hits = Nächste Karte trifft
play-attacks = Angriffe
play-peek = Ansehen
play-shuffle-all = Alles mischen
play-shuffle-rest = Ohne Ablage mischen
play-pile-top = Oben, nächste zuerst
play-pile-pool = Übrige, sortiert
play-pile-bottom = Unten
play-pile-discards = Ablage, letzte zuerst
play-pile-removed = Entfernt

play-set-up = Aufbau
play-round = Runde { $round }
play-earlier-rounds = Frühere Runden zeigen

play-storage-blocked = Der Speicher ist gesperrt, deine Partie wird also vielleicht nicht gespeichert. Lade sie herunter, bevor du gehst.
play-storage-full = Der Speicher ist voll, deine letzten Schritte werden also vielleicht nicht gespeichert. Lade eine Sicherung herunter und lösche dann alte Partien.
play-recovered = Eine Kopie dieses Spielstands war beschädigt, daher wurde die Ersatzkopie geöffnet. Beide bleiben erhalten.
play-damaged-history = Die ältesten Schritte dieser Partie sind beschädigt ({ $problem }). „Rückgängig“ und das Log enden davor, die Partie geht weiter.
play-pack-edited = Das Paket wurde geändert.
play-restart-with-edits = Mit Änderungen neu starten
play-update-ready = Eine neue Version ist da. Deine Partie geht weiter.
play-update = Aktualisieren

play-elsewhere = Diese Partie ist in einem anderen Tab offen
play-elsewhere-why = Eine Partie läuft immer nur in einem Tab, damit kein Schritt verloren geht.
play-here = Hier spielen
play-deleted = Diese Partie wurde gelöscht
play-unreadable = Dieser Spielstand lässt sich nicht öffnen
play-unreadable-why = { $why } Nichts wurde geändert oder überschrieben.
play-download-save = Spielstand herunterladen
play-all-games = Alle Partien

play-free-game = Freie Partie
play-file-one-game = Spielstand
play-no-studio = Das Studio lässt sich nicht öffnen
play-not-downloaded = Ein Teil der App konnte nicht geladen werden. Prüfe deine Verbindung und lade neu.
play-pack-not-downloaded = Das Paket konnte nicht geladen werden. Prüfe deine Verbindung.
play-pack-unplayable = Dieses Paket ist noch nicht spielbar
play-pack-gone = Es ist nicht mehr auf diesem Gerät.
play-pack-lacks-scene = Es hat keine Szene „{ $scene }“.
play-pack-replaced = Dein Paket wurde durch „{ $name }“ ersetzt.
play-link-refused = Dieser Link lässt sich nicht öffnen
play-file-refused = Diese Datei lässt sich nicht öffnen
play-file-read-as-pack = Sie ist keine Sicherung und wurde daher als Paket gelesen:
play-file-unknown = Sie ist weder Paket noch Sicherung. Daten aus einer Tabellenkalkulation holst du im Studio mit „Einfügen/Import“ herein: beim Deck, bei der Tabelle oder bei den Gegnern.
play-backup-refused = Diese Sicherung lässt sich nicht öffnen

play-import = Import
play-import-game = „{ $name }“ hinzugefügt.
play-import-pack = Paket „{ $name }“ hinzugefügt.
play-import-games-here =
    { $count ->
        [one] { $count } Partie war schon auf diesem Gerät und bleibt unverändert.
       *[other] { $count } Partien waren schon auf diesem Gerät und bleiben unverändert.
    }
play-import-packs-here =
    { $count ->
        [one] { $count } Paket war schon auf diesem Gerät und bleibt unverändert.
       *[other] { $count } Pakete waren schon auf diesem Gerät und bleiben unverändert.
    }
play-import-left-out = Ausgelassen: { $name }. { $why }
play-import-left-out-nameless = Ausgelassen: ein Spielstand. { $why }
play-import-empty = Diese Sicherung enthält weder Partien noch Pakete.

play-offline-preparing = Offline-Spiel wird vorbereitet …
play-offline-ready = Bereit zum Offline-Spielen.
play-offline-incomplete = Noch nicht bereit zum Offline-Spielen. Öffne die App erneut, wenn du online bist.
play-offline-impossible = Offline-Spielen geht hier nicht. Dazu braucht es https und ein Fenster, das nicht privat ist.
play-auto-lock = Vor iOS 18.4 kann eine installierte App den Bildschirm nicht wach halten. Stelle für eine Partie unter „Einstellungen“, „Anzeige & Helligkeit“ die „Automatische Sperre“ auf „Nie“.
play-framed = Eingebettet in eine andere Website bleiben deine Partien vielleicht nicht erhalten.
play-own-tab = In eigenem Tab öffnen

play-read-all = Alles lesen
play-what-happened = Was geschah

play-your-choice = Eure Wahl
play-continue = Weiter
play-read-aloud = Vorlesen
play-stop-reading = Stopp
play-look-at-table = Zum Tisch
play-story-waits = Die Geschichte wartet:
play-back-to-story = Zurück zur Geschichte
play-yes = Ja
play-no = Nein
play-journal = Chronik
play-difficulty = Schwierigkeit: { $difficulty }
play-count = { $name } { $now }

play-choose-nearest = Wähle das nächste Ziel
play-choose-farthest = Wähle das fernste Ziel
play-prefers-nearest = Bevorzugt das nächste Ziel
play-prefers-farthest = Bevorzugt das fernste Ziel
play-prefers-weakest = Bevorzugt das schwächste Ziel
play-prefers-most-hurt = Bevorzugt das Ziel mit dem wenigsten Leben
play-share-by-rate = { $share } nach Zielrate
