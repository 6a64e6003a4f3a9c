sheet-name = Name
sheet-hero = Held
sheet-level = Stufe { $level }
sheet-run-in = { $heading }.
sheet-species-role = { $species }, { $role }

sheet-games = Partien
sheet-studio = Studio
sheet-back-to-studio = Zurück ins Studio

sheet-settings = Einstellungen
sheet-one-tap = Einmal tippen pro Phase
sheet-one-tap-detail = „Würfeln“ handelt auch alle Angriffe ab, gegen die vorgeschlagenen Ziele.
sheet-hide-odds = Chancen ausblenden
sheet-hide-odds-detail = Keine Prozentwerte bei Tafel, Zielen und Decks.
sheet-real-die = Echter Würfel
sheet-real-die-detail = Würfle selbst und tippe die Zahl an.
sheet-real-cards = Echte Karten
sheet-real-cards-detail = Zieh von deinen eigenen Decks und tippe die Karte an.
sheet-track-heroes = Helden verwalten
sheet-track-heroes-detail = Gilt für diese Partie. Sonst zieht die App die Karten, und ihr vergleicht selbst.
sheet-with-board = Mit Brett
sheet-without-board = Ohne Brett spielen
sheet-without-board-detail = Der Plan ersetzt das Brett, und die App achtet auf die Regeln: Bewegungen, Aktionen, Reichweite und Züge.
sheet-print-pieces = Material drucken
sheet-sounds = Töne
sheet-sounds-detail = Kurze Töne für Würfel, Bewegung, Treffer und Fehlschlag.
sheet-vibration = Vibration
sheet-vibration-detail = Bei Würfel, Treffer und Ende.
sheet-hide-hints = Tipps ausblenden
sheet-hide-hints-detail = Ohne Brett erklärt sich die erste Runde einer Geschichte selbst.
sheet-use-map = Plan verwenden
sheet-use-map-detail = Ihr gebt die Bewegungen der Helden ein; die App bewegt die Gegner und erkennt das Ende.
sheet-theme = Design
sheet-theme-automatic = Auto
sheet-theme-dark = Dunkel
sheet-theme-light = Hell

sheet-how-it-works = So geht’s
sheet-lesson-example = Der Würfel zeigt { $face }. In diesem Slot liegt { $cube }, also lautet die Aktion für { $enemy }: „{ $action }“.
sheet-lesson-cubes = Steine sind Stimmungen.
sheet-lesson-cubes-text = Jeder Gegner hat eine Reihe von Slots. Je mehr Steine einer Farbe, desto öfter verhält er sich so.
sheet-lesson-die = Ein Würfel für alle.
sheet-lesson-die-text = Tippe nach den Zügen der Helden auf „Würfeln“. Der Würfel wählt einen Slot, und der Stein darin bestimmt die Aktion jedes Gegners.
sheet-lesson-attacks = Jeder Angriff zieht eine Karte.
sheet-lesson-attacks-text = Gegner einer Rolle teilen sich ein Deck. Die Zahl der Karte trifft, wenn sie die Abwehr des Ziels erreicht. Wähle jedes Ziel selbst, oder nimm mit „Alle abhandeln“ die Vorschläge mit dem Stern. Ohne Plan prüft ihr die Reichweite: Tippe auf „Niemand“, wenn alle zu weit weg sind.
sheet-lesson-cues = Sagt, was passiert ist.
sheet-lesson-cues-text = Tippe für eine Fähigkeit oder einen Gegenstand auf „Held handelt“, oder nimm einen anderen Knopf unter der Tafel, und die Steine passen sich an. Der Name der Szene öffnet Geschichte und Aufbau.
sheet-lesson-no-board = Kein Brett?
sheet-lesson-no-board-text = Dann ist der Plan euer Tisch. Tippe zum Bewegen eine helle Zone an und zum Angreifen einen Gegner. Tippe eine Würfelseite an, um zu sehen, was sie bringen würde.
sheet-lesson-table = Ihr entscheidet.
sheet-lesson-table-text = Tippe Steine, Gegner, Helden oder Karten an, um sie zu ändern. Jeder Schritt wird gespeichert und lässt sich zurücknehmen.

sheet-keys = Tasten
sheet-keycap-arrows = Pfeile
sheet-keycap-tab = Tab
sheet-keycap-escape = Esc
sheet-key-roll = Würfeln
sheet-key-resolve-all = Alle abhandeln
sheet-key-pick = Ziel oder gewürfelte Zahl wählen
sheet-key-none = Niemand; Gewählte angreifen; für mich ziehen
sheet-key-verdict = Treffer, daneben, kein Ziel
sheet-key-reply = Ja, nein
sheet-key-option = Option eines Abschnitts wählen
sheet-key-continue = Nach einem Abschnitt ohne Optionen weiter
sheet-key-passage = Abschnitt beiseitelegen oder zurückholen
sheet-key-voice = Abschnitt vorlesen oder aufhören
sheet-key-clocks = Die Zähler
sheet-key-odds = Nächste Chancen oder wieder die Ergebnisse
sheet-key-undo = Rückgängig (auch Strg+Z)
sheet-key-redo = Wiederholen (auch Strg+Y)
sheet-key-hero-acts = Held handelt, dann 1–9 für Aktion und Ziel
sheet-key-encounter = Offene Begegnung versuchen
sheet-key-enemy-hit = Held trifft Gegner, dann 1–9 für den Gegner
sheet-key-more = Mehr: Ereignisse, Begegnungen, Tabellen, Ende
sheet-key-hero = Ohne Brett: Helden wählen
sheet-key-playback = Ohne Brett: weiter, zum Ende oder eingreifen, Pause, noch mal
sheet-key-tabs = Tafel, Gruppe, Plan, Decks, Log
sheet-key-map = Über den Plan wandern
sheet-key-focus = Andere Knöpfe ansteuern; Enter drückt sie
sheet-key-close = Fenster schließen
sheet-key-list = Diese Liste

sheet-install = Installieren
sheet-install-why = Installiert füllt Understudy den Bildschirm, startet offline, und deine Partien sind sicher, wenn der Browser aufräumt.
sheet-install-now = Jetzt installieren
sheet-install-apple = iPhone und iPad.
sheet-install-apple-text = Tippe in Safari auf „Teilen“, dann auf „Zum Home-Bildschirm“. Die installierte App hat ihren eigenen Speicher: Exportiere deine Partien hier und importiere sie dort.
sheet-install-other = Android und Laptops.
sheet-install-other-text = Wähle im Menü des Browsers „Installieren“ oder „Zum Startbildschirm hinzufügen“.

sheet-saved-game = Spielstand
sheet-rename = Umbenennen
sheet-export-game = Partie exportieren
sheet-delete = Löschen
sheet-delete-title = Diese Partie löschen?
sheet-delete-warning = „{ $name }“ wird von diesem Gerät gelöscht. Das lässt sich nicht rückgängig machen.
sheet-delete-for-good = Endgültig löschen
sheet-keep-game = Behalten

sheet-slot = { $enemy }, Slot { $slot }
sheet-slot-empty = Leer
sheet-card = Karte ({ $role })
sheet-card-reshuffles = Wird sie gezogen, wird das Deck am Ende der Phase neu gemischt.
sheet-card-to-top = Auf das Deck legen
sheet-card-to-bottom = Unter das Deck legen
sheet-card-to-deck = Zurück ins Deck mischen
sheet-card-discard = Ablegen
sheet-card-remove = Aus dem Spiel nehmen
sheet-section = Zone { $number }
sheet-sight = Sicht: { $colours }. Zonen mit gleicher Farbe sehen einander.
sheet-sight-red = Rot
sheet-sight-blue = Blau
sheet-sight-green = Grün
sheet-sight-yellow = Gelb
sheet-sight-purple = Lila
sheet-sight-orange = Orange
sheet-sight-teal = Türkis
sheet-sight-pink = Pink
sheet-block-link = { $link } sperren
sheet-rounds-left = Restrunden (0: ohne Ende)
sheet-detour-blocked = Verbindung { $from }–{ $to } ist gesperrt. Der Umweg kostet { $count } Bewegungen: { $route }.
sheet-detour-full = Zone { $section } ist voll. Der Umweg kostet { $count } Bewegungen: { $route }.
sheet-go-round = Umweg nehmen

sheet-picture = Bild von { $name }
sheet-npc = NSC
sheet-enemy-corrections = Korrekturen
sheet-hit-by-hero = Von Held getroffen
sheet-move-blocked = Weg war versperrt
sheet-figure-section = Zone
sheet-skip = Aussetzen
sheet-earlier = Früher
sheet-later = Später
sheet-actions = Aktionen
sheet-other-cubes = Leer oder anderer Stein
sheet-chances-now = Jetzt: { $chances }
sheet-option-chance = { $option } { $chance }
sheet-picks-now = Wählt jetzt: { $chances }
sheet-enemy-cues = Ereignisse
sheet-personal-cues = Ereignisse, die etwas verraten können
sheet-innate = Das kommt von einer Spezies oder einem Gegenstand und lässt sich nicht aufheben.
sheet-conditions = Zustände
sheet-remove-figure = Aus dem Spiel nehmen

sheet-hit = Wer wurde getroffen?
sheet-hit-hint = Tippe für 1 Schaden den Gegner an, für mehr eine Zahl.
sheet-hit-damage = { $damage } Schaden für { $enemy }
sheet-cues = Was ist passiert?
sheet-story = Geschichte und Aufbau

sheet-scene-place = { $episode } · Szene { $number } von { $count }
sheet-set-up = Aufbau
sheet-on-the-table = Jetzt auf dem Tisch
sheet-choose-party = Gruppe wählen
sheet-begin = Los geht’s
sheet-we-won = Gewonnen
sheet-we-lost = Verloren
sheet-restart = Szene neu starten
sheet-episode-complete = Episode abgeschlossen
sheet-episode-lost = Hier endet die Episode
sheet-loss-leads-on = Die Geschichte geht nach dieser Niederlage weiter.
sheet-played-at = Schwierigkeit: { $difficulty }. { $changes }
sheet-next-scene = Nächste Szene
sheet-all-games = Alle Partien
sheet-play-on = Weiterspielen

sheet-difficulty-sets-up = Eine andere Schwierigkeit baut diese Szene mit derselben Gruppe neu auf.
sheet-difficulty-free = Die Gegner auf der Tafel behalten ihr Leben.
sheet-counters = Zähler
sheet-hidden-counters = Verdeckte Zähler, die etwas verraten können
sheet-counter-unmoved = Er hat sich noch nicht verändert.
sheet-journal-empty = Noch wurde nichts erzählt. Hier stehen später die Abschnitte und eure Entscheidungen.
sheet-you-chose = Eure Wahl: { $option }

sheet-places-taken = Belegte Plätze: { $taken } von { $places }.
sheet-enemy-detail = { $kind } · Leben { $health }
sheet-departed = Einen zurückholen
sheet-new-enemy = Oder einen neuen hinzufügen
sheet-bring-back = { $name } zurückholen
sheet-bring-back-detail = Wie zuvor, mit { $health } Leben.
sheet-add-hero = Neuer Held
sheet-own-hero = Ein eigener Held
sheet-species = Spezies
sheet-no-species = Keine
sheet-optional-health = Leben (0: nicht verwaltet)
sheet-start-from = Vorlage
sheet-untrained-hero = Ein Held ohne Training
sheet-training-hint =
    { $most ->
        [0] Training ist die Chance in Prozent, dass eine Probe in einer Begegnung gelingt. Bei 0 misslingt also jede.
       *[other] Training ist die Chance in Prozent, dass eine Probe in einer Begegnung gelingt. Bei 0 misslingt also jede. Die Helden dieses Pakets haben bis zu { $most }.
    }
sheet-known-abilities = Bekannte Fähigkeiten
sheet-leave-out-item = { $item } weglassen
sheet-add-to-party = In die Gruppe aufnehmen

sheet-tables = Tabellen
sheet-rows = Zeilen
sheet-row-not-now = Jetzt nicht: nur { $limits }.
sheet-no-row = Gerade ist keine Zeile möglich, ein Wurf ergibt also nichts.
sheet-rolled-for = Wurf für
sheet-nobody = Niemanden
sheet-in-section = In Zone (0: keine)
sheet-roll-table = Auswürfeln
sheet-draw-table = Ziehen
sheet-table-is-deck = Das ist ein Deck. Gezogenes bleibt draußen, bis nichts mehr übrig ist.
sheet-row-drawn = Alle gezogen.

sheet-has-acted = { $hero }, hat gehandelt
sheet-page = Seite
sheet-page-act = Aktion
sheet-page-skills = Können
sheet-page-items = Inventar
sheet-page-card = Karte
sheet-rest = Rasten
sheet-rest-detail = Baut { $tiredness } Erschöpfung ab.
sheet-other-encounters = Andere Begegnungen
sheet-actions-a-turn =
    { $count ->
        [one] { $count } Aktion pro Zug.
       *[other] { $count } Aktionen pro Zug.
    }

sheet-experience = { $count } Erfahrung
sheet-to-train-with = { $experience } zum Trainieren.
sheet-other-abilities = Andere Fähigkeiten
sheet-from-species = Spezies { $bonus }
sheet-from-training = Training { $training }
sheet-train = Training
sheet-train-gain = Training +{ $gain }
sheet-train-ability = { $train }: { $ability }
sheet-corrections = Lernen, verlernen, korrigieren
sheet-knows = Beherrscht { $ability }
sheet-ability-training = Training in { $ability }

sheet-no-items = Keine Gegenstände.
sheet-give-gift = An { $hero } geben
sheet-add-item = Gegenstand hinzufügen
sheet-choose = Wählen …
sheet-item-empty = leer
sheet-charges-vary = Ladungen variieren
sheet-power = { $ability }, Stufe { $level }.
sheet-power-charges = { $ability }, Stufe { $level }, { $charges }.
sheet-charges = Ladungen (−1: unbegrenzt)
sheet-while-carried = Solange getragen: { $condition }. { $effect }
sheet-use = Benutzen
sheet-give = An { $hero } geben
sheet-trade = Gegen { $item } von { $hero } tauschen
sheet-trade-charges = Gegen { $item } von { $hero } tauschen ({ $charges })
sheet-drop = Wegwerfen

sheet-aim = { $hero }: { $name }
sheet-die-or-app = Dein Würfel, sonst würfelt die App
sheet-your-die = Dein Würfel
sheet-die-shows = Mein Würfel zeigt { $face }
sheet-tick-in-reach = Kreuze an, wer auf eurem Tisch in Reichweite ist
sheet-target-unseen = außer Sicht
sheet-target-too-far = zu weit
sheet-target-unhurt = unverletzt
sheet-target-chance = trifft zu { $chance }
sheet-use-it = Einsetzen

sheet-encounters = Begegnungen
sheet-open-now = Jetzt offen
sheet-encounter-rounds =
    { $count ->
        [one] noch { $count } Runde
       *[other] noch { $count } Runden
    }
sheet-dismiss-encounter = „{ $encounter }“ verwerfen
sheet-quick-encounter = Schnelle Begegnung
sheet-quick-encounter-detail = Nur eine Fähigkeit und eine Schwierigkeit.
sheet-others-in-pack = Weitere in diesem Paket
sheet-closed-mastered = Gemeistert und beendet.
sheet-closed-failed = Gescheitert und beendet.
sheet-overrule = Eingreifen
sheet-reopen-encounter = Eingreifen und „{ $encounter }“ wieder öffnen

sheet-ability = Fähigkeit
sheet-difficulty = Schwierigkeit
sheet-encounter-difficulty = Schwierigkeit
sheet-difficulty-grade = Schwierigkeit { $difficulty }, { $grade }
sheet-party-capability = Die Gruppe und ihre Probenwerte
sheet-party = Gruppe
sheet-tiredness = { $tiredness } Erschöpfung
sheet-untrained = Ohne Training: Trag es bei diesem Helden unter „Können“ ein
sheet-hero-down = Am Boden
sheet-hero-elsewhere = Nicht dort
sheet-hero-leads = Führt
sheet-nobody-there = Noch ist kein Held dort. Bewege einen auf dem Plan, oder greif ein und kreuze einen an.
sheet-chance-to-master = { $chance } Erfolgschance
sheet-chance-exact = Mit Erschöpfung genau { $fraction }.
sheet-chance-worked-out = Mit Erschöpfung, genau berechnet.
sheet-chance-sampled = Mit Erschöpfung { $interval }.
sheet-looter = Funde gehen an
sheet-whoever-leads = Wer führt
sheet-percentile-dice = Echte Prozentwürfel
sheet-percentile-dice-hint = 0 bis 99, niedrig ist gut. Was du leer lässt, würfelt die App.
sheet-roll-number = Wurf { $number }
sheet-roll-refused = Wurf { $number }: { $why }
sheet-rest-instead = Lieber rasten
sheet-attempt = Versuchen

sheet-mastered = Gemeistert.
sheet-failed = Gescheitert.
sheet-checks-tally = { $passes } von { $checks } gelungen, { $needed } nötig.
sheet-checks = Proben
sheet-check-rolled = Gewürfelt: { $roll }
sheet-check-needs = { $hero } braucht unter { $capability }
sheet-check-pass = Erfolg
sheet-check-fail = Misserfolg
sheet-try-again = Noch mal
sheet-done = Fertig

sheet-share-game = Partie teilen
sheet-share-game-contents = Der Link enthält den jetzigen Stand. Die Datei enthält auch den Verlauf.
sheet-share-scene = Szene teilen
sheet-share-scene-contents = Die ganze Szene steckt im Link. Nichts wird hochgeladen.
sheet-share-pack = Paket teilen
sheet-share-pack-contents = Das ganze Paket steckt im Link. Nichts wird hochgeladen.
sheet-making-link = Link wird erstellt …
sheet-too-large-for-link = Das ist zu groß für einen Link. Sende es als Datei; sie lässt sich unter Partien → Datei importieren öffnen.
sheet-qr-code = QR-Code des Links
sheet-local-address = Diese Adresse funktioniert nur auf diesem Computer. Öffne die App für andere Geräte über ihren Server oder sende eine Datei.
sheet-link = Link
sheet-copy-link = Link kopieren
sheet-copied = Link kopiert.
sheet-not-copied = Der Link ist markiert. Kopiere ihn selbst.
sheet-send = Senden …
sheet-not-sent = Das Senden hat nicht geklappt. Kopiere stattdessen den Link.
sheet-save-file = Als Datei speichern

sheet-paste = Link oder Datei öffnen
sheet-paste-hint = Du siehst den Inhalt, bevor etwas hinzugefügt wird.
sheet-paste-here = Link hier einfügen
sheet-open-link = Link öffnen
sheet-choose-file = Datei wählen
sheet-opening = Link wird geöffnet …
sheet-preview-game = Eine laufende Partie
sheet-preview-scene = Eine Szene zum Spielen
sheet-preview-pack = Ein Paket zum Spielen
sheet-free-game = Freie Partie
sheet-game-goes-on = Sie kommt zu deinen Partien und geht an dieser Stelle weiter.
sheet-pack-is-here = Genau dieses Paket hast du schon.
sheet-other-version = Du hast eine andere Version dieses Pakets: { $name }
sheet-your-pack = Dein vorhandenes Paket
sheet-keep-both = Beide behalten
sheet-keep-both-outcome = Deins bleibt, wie es ist, und dieses bekommt eine Nummer hinter den Namen.
sheet-replace = Ersetzen
sheet-replace-outcome = Deins wird endgültig gelöscht. Laufende Partien behalten ihre eigene Kopie.
sheet-add-pack = Zu meinen Paketen
sheet-replace-pack = Mein Paket ersetzen
sheet-play = Spielen
sheet-play-with-board = Mit Brett spielen
sheet-mend-draft = Im Studio reparieren
sheet-mend-file = Als Entwurf im Studio öffnen

sheet-count-round = Runde
sheet-count-enemies = Gegner
sheet-count-party = Helden
sheet-count-scenes =
    { $count ->
        [one] Szene
       *[other] Szenen
    }
sheet-count-enemy-cards =
    { $count ->
        [one] Gegnerkarte
       *[other] Gegnerkarten
    }
sheet-count-heroes =
    { $count ->
        [one] Held
       *[other] Helden
    }

sheet-credits = Danksagung
sheet-credits-icons = Die Gesichter und anderen Bilder sind Symbole von Lorc, Delapouite und den weiteren Mitwirkenden von game-icons.net, unter der Lizenz Creative Commons Namensnennung 3.0. Understudy färbt sie ein.
sheet-credits-type = Die Schriften sind Atkinson Hyperlegible Next vom Braille Institute und Literata von TypeTogether. Beide stehen unter der SIL Open Font License.

sheet-language = Sprache
sheet-language-detail = Alle Sprachen außer Englisch wurden von einem KI-Modell übersetzt, ebenso die mitgelieferten Pakete darin. Korrekturen schickst du der Person, von der du diese Website hast, oder du änderst die Datei im Ordner „locales“ im Quellcode der App.
sheet-language-missing = Diese Sprache konnte nicht geladen werden. Versuche es wieder, wenn du online bist.
