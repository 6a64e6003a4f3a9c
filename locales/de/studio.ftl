studio-title = Studio
studio-back-to-play = Zurück zum Spiel
studio-your-packs = Deine Pakete
studio-no-packs = Ein Paket enthält die Gegner, Helden und Szenen eines Spiels. Erstelle hier eins, um es zu spielen, zu teilen und zu drucken.
studio-pack-size = { $kilobytes } kB
studio-new-pack = Neues Paket
studio-import-pack = Datei oder Link importieren
studio-template-small = Kleine Vorlage
studio-template-small-summary = Zwei Helden, ein Gegner und eine Szene. Sofort spielbar.
studio-template-starter = „Die Lange Stille“ kopieren
studio-template-starter-summary = Das Science-Fiction-Paket: acht Szenen mit Plänen in einer verzweigten Geschichte.
studio-template-fantasy = Fantasy-Paket kopieren
studio-template-fantasy-summary = Helden mit Lebenspunkten, Zaubern und Gegenständen.
studio-remix-name = { $name } (Remix)
studio-copy-name = { $name } (Kopie)

studio-storage-blocked = Der Speicher ist gesperrt, dieser Entwurf wird also vielleicht nicht gespeichert. Exportiere ihn, bevor du gehst.
studio-storage-full = Der Speicher ist voll, deine letzten Änderungen werden also vielleicht nicht gespeichert. Exportiere das Paket und lösche dann alte Partien oder Pakete.
studio-changed-elsewhere = Dieses Paket wurde woanders geändert, du siehst den neuen Stand. „Rückgängig“ holt deine Version zurück.
studio-not-on-device = Dieses Paket ist nicht auf diesem Gerät.
studio-file-refused = Diese Datei lässt sich nicht öffnen. { $why }
studio-damaged-title = Dieses Paket ist nicht lesbar
studio-damaged-help = Sein gespeicherter Text ({ $length } Zeichen) ist beschädigt: { $problem }. Lade ihn herunter, repariere die Stelle in einem Texteditor und importiere ihn wieder.
studio-damaged-download = Herunterladen
studio-damaged-delete = Löschen
studio-damaged-file-name = defektes Paket
studio-all-packs = Alle Pakete

studio-try-scene = Szene testen
studio-try-enemy = Gegner testen
studio-try-enemy-detail = Setzt ihn in eine Szene
studio-no-scene-has-room = Keine Szene hat Platz für diesen Gegner. Füge eine Szene hinzu oder nimm einen Gegner aus einer heraus.
studio-try-pack = Testen
studio-empty-board = Eine leere Tafel
studio-back-to-game = Zurück zur Partie
studio-no-problems = Keine Probleme
studio-warning-count =
    { $count ->
        [one] { $count } Warnung
       *[other] { $count } Warnungen
    }
studio-error-count = { $count } Fehler

studio-parts = Teile des Pakets
studio-settings = Name und Einstellungen
studio-lab = Labor
studio-print = Drucken
studio-share = Teilen
studio-export = Export
studio-copy = Kopie
studio-mend-first = Behebe zuerst die Fehler im Paket.
studio-pick-one = Wähle einen Eintrag oder füge einen neuen hinzu.
studio-guide-title = Von der Idee auf den Tisch
studio-guide-start = Mit den Gegnern anfangen
studio-guide-keys = Tasten: N ergänzt eine Liste, / sucht, P zeigt die Probleme, Strg+Z nimmt zurück, Strg+Y wiederholt, Strg+Enter testet die Szene, und Enter oder die Pfeile führen durch ein Raster.
studio-step-enemy = Erstelle einen Gegner.
studio-step-enemy-help = Gib ihm unter „Gegner“ eine Rolle und für jeden Stein eine Aktion.
studio-step-scene = Setz ihn in eine Szene.
studio-step-scene-help = Auf seiner Seite stehen deine Szenen.
studio-step-try = Teste ihn.
studio-step-try-help = Der Entwurf wird beim Tippen gespeichert und ist sofort spielbar.
studio-step-balance = Balanciere die Szene aus.
studio-step-balance-help = Das Labor berechnet die Chancen und spielt sie tausendfach durch.
studio-step-share = Gib sie weiter.
studio-step-share-help = „Teilen“ schickt deiner Testgruppe einen Link, und „Drucken“ erstellt die Karten.

studio-preview = Vorschau
studio-preview-stale = Der Stand, bevor das Paket Fehler hatte.
studio-preview-level = Stufe { $level }: { $text }
studio-preview-stake = { $caption }: { $text }
studio-share-scene = Szene teilen
studio-in-scenes = In Szenen
studio-not-in-scene = nicht dabei
studio-may-arrive-in-scene = kann später erscheinen
studio-copies-in-scene = ×{ $count }
studio-add-to-scene = Zu „{ $scene }“ hinzufügen
studio-not-added = Nicht zu „{ $scene }“ hinzugefügt: { $why }.

studio-add = Hinzufügen
studio-remove = Entfernen
studio-remove-it = Entfernen
studio-remove-named = { $name } entfernen
studio-clear = Leeren
studio-clear-named = { $name } leeren
studio-change = Ändern
studio-change-named = { $name }: { $meaning }. Ändern
studio-the-usual = Standard
studio-draw-map = Plan zeichnen
studio-more = Mehr
studio-duplicate = Duplizieren
studio-delete = Löschen
studio-move-earlier = Nach vorn
studio-move-later = Nach hinten
studio-effect = Effekt
studio-add-effect = Effekt hinzufügen
studio-add-effect-prompt = + Effekt hinzufügen
studio-add-action = Aktion für { $cube } hinzufügen
studio-pair-first = { $name }, erster Wert
studio-pair-second = { $name }, zweiter Wert
studio-slot = Slot { $number }
studio-choose = Wählen …
studio-none-yet = Noch nichts im Paket
studio-missing = Fehlt: { $id }
studio-unknown = Unbekannt: { $value }
studio-proviso-reads = Die Bedingung lautet: „{ $proviso }“.
studio-amount-reads = Das ergibt { $amount }.
studio-amount-basis = { $name }: richtet sich nach
studio-amount-fixed = Fest
studio-amount-level = Wächst mit der Stufe
studio-amount-counter = { $name }: der Zähler
studio-amount-times = { $name }: multipliziert mit
studio-new-name = Name des neuen Eintrags
studio-new-open = Öffnen
studio-growth-label = { $name }: eins mehr je so viele Stufen
studio-growth-before = +1 pro
studio-growth-after = Stufen
studio-attack-swapped = { $old } ist jetzt { $new }
studio-attacks-swapped = { $swaps }. „Rückgängig“ holt die alten Angriffe zurück.
studio-picture = Das Bild
studio-picture-choose = Bild wählen
studio-picture-remove = Bild entfernen
studio-picture-help = Quadratisch zugeschnitten und auf { $pixels } Pixel skaliert, höchstens { $kilobytes } kB.
studio-picture-unreadable = Das ist kein Bild, das dieser Browser lesen kann. Versuche es mit PNG oder JPEG.

studio-icon-none = Kein Symbol
studio-icon-named = { $label }: { $name }
studio-icon-choose = Symbol wählen
studio-icon-search = Symbole durchsuchen
studio-icon-placeholder = { $count } Symbole, englisch: sword, wolf, door …
studio-icon-suggested = Vorschläge
studio-icon-found =
    { $count ->
        [0] Kein Symbol hat das im Namen. Versuche ein einfaches englisches Wort.
        [one] { $count } Symbol
       *[other] { $count } Symbole
    }
studio-icon-grid = Symbole
studio-icon-more = Mehr zeigen
studio-icon-credit = Symbole von game-icons.net, von Lorc, Delapouite und anderen, CC BY 3.0
studio-colour-none = Standard

studio-game-missing = Diese Partie ist nicht auf diesem Gerät.
studio-game-unreadable = Diese Partie ist nicht lesbar. Öffne sie in der Liste der Partien, um den Grund zu sehen.

studio-grid = Spezies × Rolle
studio-grid-help = Tippe eine leere Zelle an, um diesen Gegner spielfertig zu erstellen. Tippe einen Gegner an, um ihn zu öffnen.
studio-grid-no-species = Keine Spezies
studio-grid-make = Gegner erstellen: { $species }, { $role }
studio-add-heir = Variante erstellen
studio-inherited-from = Von { $owner }
studio-override = Abwandeln
studio-override-named = { $name } abwandeln
studio-restore = Zurücksetzen
studio-restore-from = Wieder von { $owner } erben
studio-restore-named = { $name }: Wieder von { $owner } erben
studio-species-adds = { $bonus } durch { $species }

studio-told = Wann er erzählt wird
studio-told-never = Noch wird er nirgends erzählt. Wähle eine Szene, dann wird er zu ihrem Beginn erzählt.
studio-told-in = In „{ $scene }“
studio-told-when = Wann er in „{ $scene }“ erzählt wird
studio-told-remove = Nicht in „{ $scene }“ erzählen
studio-tell = In einer Szene erzählen
studio-tell-prompt = + In einer Szene erzählen
studio-leads-to = Führt zu
studio-leads-nowhere = Es geht in dieser Szene weiter
studio-leads-by-effects = Wohin die eigenen Effekte führen
studio-leads-at-once = Diese Szene sofort beenden
studio-leads-help = Ein Zähler merkt sich die Wahl, und eine Abzweigung unter „Wie es weitergeht“ in der Szene folgt ihr.
studio-leads-missed = Der Abschnitt wird auch in einer Szene erzählt, der diese Abzweigung fehlt.
studio-leads-mend = Abzweigung hinzufügen

studio-problems = Probleme
studio-problems-none = Keine. Das Paket ist spielbereit.
studio-problems-warnings = Das sind Warnungen. Das Paket ist auch so spielbar.
studio-problems-errors = Fehler müssen behoben sein, bevor das Paket gespielt, simuliert, geteilt oder gedruckt wird. Danach folgen etwaige Warnungen. Tippe einen Eintrag an, um zur Stelle zu springen.
studio-has-error = hat einen Fehler
studio-has-warning = hat eine Warnung
studio-not-a-list = Das sollte eine Liste sein.
studio-wrong-kind = Hier steht die falsche Art von Wert.
studio-stray-field = Das Feld „{ $key }“ gehört nicht hierher.

studio-undone = Zurückgenommen: { $edit }.
studio-redone = Wiederholt: { $edit }.
studio-edit-add-action = Aktion hinzufügen
studio-edit-add-section = Zone hinzufügen
studio-edit-add-to-scene = Zu einer Szene hinzufügen
studio-edit-delete = { $name } löschen
studio-edit-id = ID ändern
studio-edit-move-section = Zone verschieben
studio-edit-picture = Bild
studio-edit-elsewhere = Die Änderungen aus einem anderen Tab
studio-edit-reorder = Umsortieren
studio-edit-switch = Umschalten

studio-search = Suche
studio-search-label = Name oder Text
studio-search-placeholder = Ein Name oder beliebiger Text
studio-search-nothing = Das kommt nirgends vor.

studio-keep-it = Behalten
studio-deleted = „{ $name }“ gelöscht. „Rückgängig“ holt es zurück.
studio-delete-uses-title = Samt allen Verwendungen löschen?
studio-delete-uses-help = „{ $name }“ wird an diesen Stellen verwendet. Sie werden mitgelöscht. Bis die Seite neu geladen wird, holt „Rückgängig“ alles zurück.
studio-delete-uses = Alles löschen
studio-delete-pack = Paket löschen
studio-delete-pack-title = Dieses Paket löschen?
studio-delete-pack-help = Es wird von diesem Gerät gelöscht, und das lässt sich nicht rückgängig machen. Damit begonnene Partien laufen weiter.
studio-export-first = Erst exportieren
studio-delete-for-good = Endgültig löschen

studio-deck-borrowed = Diese Rolle zieht vom Deck einer anderen.
studio-card-count =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
studio-copies = Anzahl
studio-no-attack = Kein Angriff
studio-card-cell = Karte { $number }, { $attack }
studio-card-copies = Karte { $number }, Anzahl
studio-card-more = Mehr zu Karte { $number }
studio-histogram = { $attack }: { $bars }
studio-histogram-bar = { $count }-mal die { $number }
studio-histogram-mean = Schnitt { $mean }

studio-tune = Deck abstimmen
studio-tune-help = Gib an, wie oft jeder Angriff eine Abwehr treffen soll. Alle Karten erhalten neue Zahlen, verteilt wie eine Glockenkurve. Die gefüllten Balken treffen.
studio-tune-cards = Karten
studio-tune-against = Gegen { $defence }
studio-tune-against-unknown = Gegen Abwehr
studio-tune-hits = Treffer, %
studio-tune-achieves = Erreicht { $percent } ({ $hits } von { $cards }).
studio-tune-achieves-now = Erreicht { $percent } ({ $hits } von { $cards }). Bisher { $now } %.
studio-tune-out-of-range = „{ $name }“ muss eine ganze Zahl von { $least } bis { $most } sein.
studio-tune-apply = Anwenden
studio-tune-done = Das Deck ist abgestimmt. „Rückgängig“ holt das alte zurück.

studio-row-name = Zeile { $number }, Name
studio-row-weight = Zeile { $number }, Gewicht
studio-row-more = Effekte und Grenzen von Zeile { $number }
studio-rows-limited = Diese Chancen gelten, wenn jede Zeile infrage kommt.

studio-paste-or-import = Einfügen/Import
studio-export-csv = CSV-Export

studio-map-tool = Werkzeug
studio-map-place = Setzen
studio-map-move = Schieben
studio-map-link = Verbinden
studio-map-sight = Sicht
studio-map-hint-place = Tippe eine freie Stelle an, um eine Zone zu setzen, oder eine Zone, um sie zu bearbeiten.
studio-map-hint-move-from = Tippe die Zone an, die du verschieben willst.
studio-map-hint-move-to = Tippe eine freie Stelle für sie an.
studio-map-hint-link-from = Tippe nacheinander zwei Zonen an, um sie zu verbinden oder zu trennen.
studio-map-hint-link-to = Tippe das andere Ende an, oder zum Abbrechen noch einmal dieselbe Zone.
studio-map-hint-sight = Tippe Zonen an, um ihnen diese Farbe zu geben oder zu nehmen. Zonen mit gleicher Farbe sehen einander.
studio-map-sections = Zonen
studio-map-vacancy = Freie Stelle, Spalte { $column }, Zeile { $row }
studio-map-section = Zone { $number }
studio-map-start = Start
studio-map-goal = Zielort
studio-map-no-links = unverbunden
studio-map-linked = verbunden mit { $sections }
studio-map-delete-section = Zone löschen
