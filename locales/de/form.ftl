form-id = ID
form-id-help = So heißt es in Dateien. Bei einer Änderung bleiben alle Verweise erhalten.
form-name = Name
form-about = Beschreibung
form-min-heroes = Ab Gruppengröße
form-range = Reichweite in Verbindungen
form-range-absent = beliebig
form-sight = Braucht Sicht
form-slot-absent = Leer
form-number-absent = –
form-species = Spezies
form-species-absent = Keine
form-defences = Abwehrwerte
form-defences-help = Ein leerer Wert ist 0.
form-picture = Bild
form-icon = Symbol
form-person-colour = Farbe
form-mood = Atmosphäre
form-mood-ground = Grund
form-mood-floor = Boden
form-mood-glow = Leuchten
form-pack-mood-help = Diese Farben tönen Pläne und Abschnitte: den Grund zwischen den Zonen, ihren Boden und das Leuchten ihrer Ränder und Symbole. Kräftige Farben mittlerer Helligkeit wirken am besten.
form-scene-mood-help = Jede Farbe ersetzt in dieser Szene die des Pakets.
form-ability = Fähigkeit
form-area = Wirkt auf alle in Reichweite
form-health = Leben
form-health-absent = ohne
form-target-rate = Zielrate
form-target-rate-help = Das Gewicht der Figur unter den Zielen.
form-tracks-start = Leisten beginnen bei
form-to = Wer
form-count = Anzahl
form-steps = Verbindungen
form-rounds = Runden
form-condition = Zustand
form-cues = Ereignisse
form-cues-help = Wenn dies geschieht, wirken diese Effekte.
form-counter = Zähler
form-only-if = Nur wenn gilt:
form-only-if-absent = Immer

form-settings-board-size = Gegner auf der Tafel
form-settings-slots = Slots und Würfelseiten
form-settings-after-acting = Der Stein nach der Aktion
form-settings-after-acting-keep = Bleibt
form-settings-after-acting-discard = Wird abgelegt
form-settings-when-full = Ein Stein ohne freien Slot
form-settings-when-full-push = Verdrängt den ersten
form-settings-when-full-ignore = Verfällt
form-settings-ties = Gleichstand gewinnt
form-settings-ties-attacker = Der Angreifer
form-settings-ties-defender = Der Verteidiger
form-settings-hero-moves = Bewegungen eines Helden pro Zug
form-settings-hero-actions = Aktionen pro Zug
form-settings-tiredness-per-check = Erschöpfung pro Probe
form-settings-fatigue-step = Erschöpfung je −1 Probenwert
form-settings-fatigue-step-help = 0 schaltet das aus.
form-settings-restricted-cap = Grenze beschränkter Fähigkeiten
form-settings-hero-die = Seiten des Heldenwürfels

form-cube-colour = Farbe
form-cube-shape = Zeichen
form-cube-shape-triangle = Dreieck
form-cube-shape-circle = Kreis
form-cube-shape-diamond = Raute
form-cube-shape-cross = Kreuz
form-cube-shape-square = Quadrat
form-cube-shape-star = Stern
form-cube-shape-hexagon = Sechseck
form-cube-shape-moon = Mond
form-cube-shape-bolt = Blitz
form-cube-shape-drop = Tropfen
form-cube-shape-ring = Ring
form-cube-shape-heart = Herz
form-cube-shape-absent = Das erste freie
form-cube-feeling = Gefühl
form-cube-adjective = Adjektiv
form-cube-adjective-help = Etwa „wütend“ für „Goblin ist wütend“.

form-track-max = Maximum
form-track-start = Beginnt bei
form-track-start-absent = voll
form-track-refill = Zuwachs pro Runde

form-condition-rounds = Runden
form-condition-rounds-absent = endlos
form-condition-moves = Bonus auf Bewegungen
form-condition-capability = Bonus auf Probenwert
form-condition-target-rate-percent = Zielrate in Prozent
form-condition-no-action = Kostet die Figur ihre Aktion
form-condition-defences = Bonus auf Abwehr

form-attack-against = Gegen
form-attack-targets = Ziele
form-attack-targets-heroes = Helden
form-attack-targets-npcs = NSC
form-attack-targets-both = Beide
form-attack-pick = Zielt
form-attack-pick-rate = Nach Zielrate
form-attack-pick-nearest = Auf das nächste Ziel
form-attack-pick-farthest = Auf das fernste Ziel
form-attack-pick-weakest = Auf die niedrigste Abwehr
form-attack-pick-most-hurt = Auf das wenigste Leben
form-attack-hit = Bei Treffer
form-attack-miss = Bei Fehlschlag

form-card-numbers = Zahlen
form-card-copies = Exemplare
form-card-name = Name
form-card-reshuffle = Mischt das Deck neu
form-card-instead = Eigene Effekte
form-card-instead-attack = Für
form-card-instead-hit = Bei Treffer
form-card-instead-hit-absent = Die des Angriffs
form-card-instead-miss = Bei Fehlschlag
form-card-instead-miss-absent = Die des Angriffs

form-role-attacks = Angriffe
form-role-attacks-help = Der schwächste zuerst.
form-role-deck = Zieht vom Deck der Rolle
form-role-deck-absent = Eigenes Deck
form-role-cards = Deck
form-role-actions-help = Ihre Gegner nutzen diese, wo sie keine eigenen haben.
form-role-default-absent = Jeder Gegner hat seine eigene

form-action-effects = Effekte

form-enemy-role = Rolle
form-enemy-based-on = Basiert auf
form-enemy-based-on-absent = Keinem anderen Gegner
form-enemy-health = Leben
form-enemy-cubes = Erscheint mit
form-enemy-actions = Aktionen je Stein
form-enemy-default = Bei leerem Slot oder anderem Stein
form-enemy-default-effects = Effekte
form-enemy-tracks = Leisten
form-enemy-tracks-help = Er hat nur die, bei denen eine Zahl steht.

form-hero-abilities = Beherrscht
form-hero-training = Training
form-hero-training-help = Kommt zum Bonus der Spezies hinzu.
form-hero-items = Beginnt mit
form-hero-cues-help = Die eigene Geschichte des Helden. Sie gelten, solange er in der Gruppe ist.

form-species-abilities = Fähigkeiten
form-species-abilities-category = Kategorie
form-species-abilities-category-primary = Primär
form-species-abilities-category-secondary = Sekundär
form-species-abilities-category-restricted = Beschränkt
form-species-abilities-category-forbidden = Verboten
form-species-abilities-bonus = Startbonus
form-species-health = Bonus auf Leben
form-species-defences = Bonus auf Abwehr
form-species-conditions = Ihre Figuren sind immer
form-species-cues-help = Ihre Figuren haben diese zusätzlich zu ihren eigenen.

form-ability-targets = Für
form-ability-targets-self = Den Anwender
form-ability-targets-foe = Einen Feind
form-ability-targets-ally = Einen Verbündeten
form-ability-targets-anyone = Eine beliebige Figur
form-ability-cost = Kosten
form-ability-cost-track = Leiste
form-ability-cost-amount = Betrag
form-ability-cost-absent = Gratis
form-ability-test = Test
form-ability-test-against = Gegen
form-ability-test-strength = Stärke
form-ability-test-saving-throw = Das Ziel hat einen Rettungswurf
form-ability-test-absent = Wirkt immer
form-ability-effects = Effekte
form-ability-effects-help = Ohne Effekte ist sie eine Fertigkeit für Begegnungen.
form-ability-otherwise = Wenn der Test misslingt
form-ability-message = Meldung
form-ability-message-help = {"{"}self{"}"} und {"{"}target{"}"} werden zu Namen.
form-ability-barred-by = Nicht einsetzbar im Zustand

form-item-charges = Ladungen
form-item-charges-help = −1 heißt unbegrenzt.
form-item-abilities = Fähigkeiten
form-item-abilities-level = Stufe
form-item-abilities-charges = Ladungen
form-item-abilities-charges-absent = wie oben
form-item-abilities-help = Beim Benutzen wirken alle.
form-item-conditions = Wer ihn trägt, ist

form-row-weight = Gewicht
form-row-effects = Effekte
form-row-sections = Nur in Zonen
form-row-rounds = Nur in Runden
form-row-rounds-from = Von
form-row-rounds-from-absent = egal
form-row-rounds-to = Bis
form-row-rounds-to-absent = egal
form-row-heroes = Nur bei Gruppengröße

form-table-rows = Zeilen
form-table-draw = Wird gezogen
form-table-draw-weights = Nach Gewicht, jedes Mal neu
form-table-draw-deck = Als Deck: Gewicht = Exemplare

form-encounter-difficulty = Schwierigkeit
form-encounter-difficulty-help = So viele der fünf Proben müssen gelingen.
form-encounter-retry = Neuer Versuch erlaubt
form-encounter-abilities = Gewicht jeder Fähigkeit
form-encounter-success = Wenn gemeistert
form-encounter-success-once = Einmal
form-encounter-success-each = Für jedes Mitglied
form-encounter-failure = Wenn gescheitert
form-encounter-failure-once = Einmal
form-encounter-failure-each = Für jedes Mitglied
form-encounter-passed = Je gelungene Probe
form-encounter-failed = Je misslungene Probe

form-pack-id = ID
form-pack-id-help = Unterscheidet dieses Paket von anderen auf einem Gerät.
form-pack-format = Format
form-pack-rules = Einstellungen
form-pack-enemies = Gegner
form-pack-enemies-help = Jeder hat eine Karte, die aus Steinen Aktionen macht.
form-pack-scenes = Szenen
form-pack-scenes-help = Ein Aufbau mit einem Auftrag.
form-pack-roles = Rollen und Decks
form-pack-roles-help = Wozu ein Gegner da ist. Eine Rolle hat Angriffe und ein Deck.
form-pack-heroes = Helden
form-pack-heroes-help = Eine Partie beginnt mit den ersten sechs.
form-pack-npcs = NSC
form-pack-npcs-help = Figuren, die von den Helden beschützt werden.
form-pack-species = Spezies
form-pack-species-help = Was einer Figur in die Wiege gelegt ist.
form-pack-abilities = Fähigkeiten
form-pack-abilities-help = Was Helden, Gegner und Gegenstände können.
form-pack-items = Gegenstände
form-pack-items-help = Fähigkeiten zum Mitnehmen, mit Ladungen.
form-pack-encounters = Begegnungen
form-pack-encounters-help = Fallen, Schlösser und Verhandlungen, in fünf Proben entschieden.
form-pack-tables = Tabellen
form-pack-tables-help = Gewichtete Zeilen für Beute, Nachschub und Zwischenfälle.
form-pack-episodes = Episoden
form-pack-episodes-help = Szenenfolgen für eine Gruppe.
form-pack-cubes = Steine
form-pack-cubes-help = Was Gegner fühlen.
form-pack-defences = Abwehrwerte
form-pack-defences-help = Womit Angriffe verglichen werden.
form-pack-tracks = Leisten
form-pack-tracks-help = Werte einer Figur, etwa Fähigkeitspunkte.
form-pack-conditions = Zustände
form-pack-conditions-help = Was eine Weile anhält.
form-pack-passages = Abschnitte
form-pack-passages-help = Die Geschichte zum Vorlesen, mit Entscheidungen für die Spieler.
form-pack-counters = Zähler
form-pack-counters-help = Was sich der Tisch merkt: einen Alarm, eine Uhr, ein Versprechen.
form-pack-difficulties = Schwierigkeiten
form-pack-difficulties-help = Die Spieler wählen eine pro Partie.

form-who-self = Wer handelt
form-who-target = Das Ziel
form-who-others = Die anderen Gegner
form-who-enemies = Alle Gegner
form-who-heroes = Alle Helden
form-who-npcs = Alle NSC
form-who-here = Die anderen in derselben Zone
form-who-role = Alle Gegner einer Rolle
form-who-enemy = Alle Gegner eines Typs
form-who-hero = Ein bestimmter Held
form-who-species = Alle einer Spezies
form-who-section = Alle in einer Zone

form-destination-hero = Nächster Held
form-destination-npc = Nächster NSC
form-destination-enemy = Nächster Gegner
form-destination-target = Ziel
form-destination-objective = Zielort
form-destination-section = Zone

form-span-from = Von
form-span-to = Bis
form-span-absent = egal

form-proviso-counter = Ein Zähler steht auf
form-proviso-round = In bestimmten Runden
form-proviso-round-first = Erste Runde
form-proviso-round-every = Dann alle (0: nie)
form-proviso-cue = Nach einem Ereignis
form-proviso-heroes = Bei einer Gruppengröße
form-proviso-difficulty = Bei einer Schwierigkeit
form-proviso-in-play = Jemand ist im Spiel
form-proviso-health = Bei so viel Leben
form-proviso-health-percent = Bei so viel Prozent Leben
form-proviso-track = Ein Wert der Figur steht auf
form-proviso-track-id = Wert
form-proviso-condition = In einem Zustand
form-proviso-species = Von einer Spezies
form-proviso-item = Mit einem Gegenstand
form-proviso-section = In einer Zone
form-proviso-near = Ein Feind ist in dieser Reichweite
form-proviso-target = Für das Ziel gilt …
form-proviso-all = Alles davon …
form-proviso-any = Eins davon …
form-proviso-not = Nicht …

form-amount-base = Grundwert
form-amount-per = Stufen je +1
form-amount-times = Multipliziert mit
form-amount-of = Richtet sich nach
form-quantity-heroes = Plus Gruppengröße
form-quantity-counter = Plus Zähler
form-quantity-number = Plus Kartenwert
form-quantity-margin = Plus Differenz

form-counter-start = Beginnt bei
form-counter-max = Maximum
form-counter-max-help = Mit 1 wird er zur Markierung.
form-counter-lasts = Behält seinen Wert
form-counter-lasts-scene = Für die Szene
form-counter-lasts-episode = Für die Episode
form-counter-shown = Die Spieler sehen ihn

form-passage-text = Text
form-passage-text-help = Eine Leerzeile beginnt einen neuen Absatz.
form-passage-speaker = Es spricht
form-passage-speaker-absent = Der Erzähler
form-passage-options = Optionen
form-passage-options-help = Die Spieler wählen genau eine. Gibt es keine, lesen sie weiter.
form-passage-effects = Effekte vor jeder Option
form-passage-option-hint = Andeutung
form-passage-option-hint-help = Das sehen die Spieler, die Effekte nicht.
form-passage-option-effects = Effekte

form-difficulty-default = Gilt, wenn die Spieler keine andere wählen
form-difficulty-health = Bonus auf Leben der Gegner
form-difficulty-attack = Bonus auf ihre Angriffe
form-difficulty-rounds = Zusätzliche Runden
form-difficulty-counters = Zähler beginnen bei
form-difficulty-counters-help = Ohne Eintrag gilt der eigene Startwert.

form-branch-scene = Führt zu
form-branch-end = Ende der Episode
form-branch-outcome = Ausgang der Szene
form-branch-outcome-absent = Alles außer verloren

form-option-rating = Priorität
form-option-rating-help = Was 3 oder mehr unter der höchsten liegt, wird nie gewählt.
form-option-when = Verfügbar
form-option-when-absent = Immer
form-option-effects = Effekte

form-effect-say = Sagen
form-effect-say-text = Text
form-effect-say-text-help = {"{"}self{"}"} und {"{"}target{"}"} werden zu Namen.
form-effect-attack = Angreifen
form-effect-attack-attack = Angriff
form-effect-attack-modifier = Modifikator
form-effect-add-cube = Stein hinzufügen
form-effect-add-cube-cube = Stein
form-effect-remove-cube = Stein entfernen
form-effect-remove-cube-cube = Stein
form-effect-remove-cube-cube-absent = Beliebig
form-effect-change = Wert ändern
form-effect-change-track = Wert
form-effect-change-by = Um
form-effect-give-condition = Zustand geben
form-effect-give-condition-rounds-absent = wie üblich
form-effect-lift-condition = Zustand aufheben
form-effect-move = Bewegen
form-effect-move-toward = Hin zu
form-effect-move-toward-absent = Nichts
form-effect-move-away = Weg von
form-effect-move-away-absent = Nichts
form-effect-move-within = Abstand halten
form-effect-push = Stoßen
form-effect-pull = Heranziehen
form-effect-place = Versetzen
form-effect-place-section = Zone
form-effect-block = Verbindung sperren
form-effect-block-link = Verbindung
form-effect-block-link-absent = Die eigene, zu den Helden hin
form-effect-block-rounds-absent = endlos
form-effect-block-encounter = Zu öffnen mit
form-effect-block-encounter-absent = Keine Begegnung
form-effect-open = Verbindung öffnen
form-effect-open-link = Verbindung
form-effect-open-link-absent = Alle eigenen
form-effect-spawn = Gegner ins Spiel bringen
form-effect-spawn-enemy = Gegner
form-effect-spawn-section = Zone
form-effect-spawn-section-absent = Die eigene
form-effect-spawn-cubes = Steine
form-effect-spawn-cubes-absent = Die seiner Karte
form-effect-remove = Aus dem Spiel nehmen
form-effect-give-item = Gegenstand geben
form-effect-give-item-item = Gegenstand
form-effect-use-ability = Fähigkeit einsetzen
form-effect-use-ability-ability = Fähigkeit
form-effect-use-ability-level = Stufe
form-effect-use-ability-level-absent = eigene
form-effect-roll-table = Auf Tabelle würfeln
form-effect-roll-table-table = Tabelle
form-effect-pattern = Nach Muster wählen
form-effect-pattern-options = Optionen
form-effect-start-encounter = Begegnung beginnen
form-effect-start-encounter-encounter = Begegnung
form-effect-start-encounter-section = Zone
form-effect-start-encounter-section-absent = Überall
form-effect-raise-cue = Ereignis auslösen
form-effect-raise-cue-cue = Ereignis
form-effect-end-scene = Szene beenden
form-effect-end-scene-outcome = Als
form-effect-end-scene-outcome-won = Gewonnen
form-effect-end-scene-outcome-lost = Verloren
form-effect-end-scene-outcome-over = Beendet
form-effect-tell = Abschnitt erzählen
form-effect-tell-passage = Abschnitt
form-effect-count = Zähler ändern
form-effect-count-by = Um
form-effect-count-set = Setzen auf
form-effect-if = Wenn
form-effect-if-when = Wenn gilt:
form-effect-if-then = Dann
form-effect-if-else = Sonst
form-effect-join = NSC ins Spiel bringen
form-effect-join-npc = NSC
form-effect-join-section = Zone
form-effect-join-section-absent = Bei den Helden

form-trigger-button = Die Spieler tippen es an
form-trigger-hit = Der Gegner wird getroffen
form-trigger-defeated = Der Gegner wird besiegt
form-trigger-ally-defeated = Ein Verbündeter wird besiegt
form-trigger-attack-hits = Sein Angriff trifft
form-trigger-attack-misses = Sein Angriff schlägt fehl
form-trigger-move-blocked = Sein Weg ist versperrt
form-trigger-round = Eine Runde beginnt
form-trigger-every = Alle paar Runden
form-trigger-enters = Ein Held betritt eine Zone
form-trigger-reaches = Ein Zähler erreicht einen Wert
form-trigger-reaches-value = Wert
form-trigger-raised = Ein Effekt löst es aus

form-cue-when = Wann
form-cue-once = Nur einmal pro Szene
form-cue-effects = Effekte

form-sight-colour-red = Rot
form-sight-colour-blue = Blau
form-sight-colour-green = Grün
form-sight-colour-yellow = Gelb
form-sight-colour-purple = Lila
form-sight-colour-orange = Orange
form-sight-colour-teal = Türkis
form-sight-colour-pink = Pink

form-map-sections = Zonen
form-map-sections-number = Nummer
form-map-sections-name = Name
form-map-sections-capacity = Platz für Figuren
form-map-sections-sight = Sichtfarben
form-map-sections-sight-help = Zonen mit gleicher Farbe sehen einander.
form-map-sections-at = Spalte und Zeile
form-map-sections-at-absent = Die nächste freie Stelle
form-map-links = Verbindungen
form-map-start = Die Helden starten in
form-map-objective = Zielort der Helden
form-map-objective-absent = Die zu erreichende Zone, sonst die letzte
form-map-blocks = Zu Beginn gesperrt
form-map-blocks-link = Verbindung
form-map-blocks-rounds = Runden
form-map-blocks-rounds-absent = endlos
form-map-blocks-encounter = Zu öffnen mit
form-map-blocks-encounter-absent = Keine Begegnung

form-goal-defeat-all = Alle Gegner sind besiegt
form-goal-defeat = Alle Gegner eines Typs sind besiegt
form-goal-reach = Alle erreichen eine Zone
form-goal-any-reach = Ein Held erreicht eine Zone
form-goal-last = Die Gruppe hält einige Runden durch
form-goal-master = Eine Begegnung ist gemeistert
form-goal-when = Eine Bedingung gilt …
form-goal-all = Alles davon zugleich …

form-scene-objective = Auftrag
form-scene-story = Geschichte
form-scene-rounds = Letzte Runde
form-scene-rounds-absent = ohne
form-scene-win = Siegbedingungen
form-scene-win-help = Eine genügt. Gibt es keine, endet die Szene einfach.
form-scene-lose = Niederlagebedingungen
form-scene-lose-help = Eine genügt. Sie gelten neben der letzten Runde und dem Fall der Helden.
form-scene-enemies = Gegner
form-scene-enemies-enemy = Gegner
form-scene-enemies-section = Zone
form-scene-enemies-section-absent = Keine
form-scene-enemies-cubes = Steine
form-scene-enemies-cubes-absent = Die seiner Karte
form-scene-enemies-help = Sie handeln in dieser Reihenfolge.
form-scene-map = Plan
form-scene-map-absent = Kein Plan
form-scene-npcs = NSC
form-scene-npcs-npc = NSC
form-scene-npcs-section = Zone
form-scene-npcs-section-absent = Keine
form-scene-npcs-vital = Fällt er, ist die Szene verloren
form-scene-encounters = Von Beginn an offene Begegnungen
form-scene-encounters-encounter = Begegnung
form-scene-encounters-section = Zone
form-scene-encounters-section-absent = Überall
form-scene-won = Geschichte nach einem Sieg
form-scene-lost = Geschichte nach einer Niederlage
form-scene-next = Wie es weitergeht
form-scene-next-help = Die erste passende Abzweigung wird genommen. Passt keine, gilt die Reihenfolge der Episode.

form-episode-story = Geschichte
form-episode-scenes = Szenen der Reihe nach

form-noun-add =
    { $noun ->
        [ability] Fähigkeit hinzufügen
        [attack] Angriff hinzufügen
        [block] Sperre hinzufügen
        [branch] Abzweigung hinzufügen
        [card] Karte hinzufügen
        [colour] Farbe hinzufügen
        [condition] Zustand hinzufügen
        [counter] Zähler hinzufügen
        [cube] Stein hinzufügen
        [cue] Ereignis hinzufügen
        [defence] Abwehr hinzufügen
        [difficulty] Schwierigkeit hinzufügen
        [effect] Effekt hinzufügen
        [encounter] Begegnung hinzufügen
        [enemy] Gegner hinzufügen
        [episode] Episode hinzufügen
        [face] Seite hinzufügen
        [hero] Helden hinzufügen
        [item] Gegenstand hinzufügen
        [link] Verbindung hinzufügen
        [npc] NSC hinzufügen
        [number] Zahl hinzufügen
        [option] Option hinzufügen
        [passage] Abschnitt hinzufügen
        [proviso] Bedingung hinzufügen
        [replacement] Ersatz hinzufügen
        [role] Rolle hinzufügen
        [row] Zeile hinzufügen
        [scene] Szene hinzufügen
        [section] Zone hinzufügen
        [slot] Slot hinzufügen
        [species] Spezies hinzufügen
        [starting-section] Startzone hinzufügen
        [table] Tabelle hinzufügen
        [track] Leiste hinzufügen
        [way-to-lose] Neue Niederlagebedingung
        [way-to-win] Neue Siegbedingung
       *[other] Hinzufügen
    }
form-noun-new =
    { $noun ->
        [ability] Neue Fähigkeit
        [action] Neue Aktion
        [attack] Neuer Angriff
        [condition] Neuer Zustand
        [counter] Neuer Zähler
        [cube] Neuer Stein
        [cue] Neues Ereignis
        [defence] Neue Abwehr
        [difficulty] Neue Schwierigkeit
        [encounter] Neue Begegnung
        [enemy] Neuer Gegner
        [episode] Neue Episode
        [hero] Neuer Held
        [item] Neuer Gegenstand
        [npc] Neuer NSC
        [option] Neue Option
        [passage] Neuer Abschnitt
        [role] Neue Rolle
        [row] Neue Zeile
        [scene] Neue Szene
        [section] Neue Zone
        [species] Neue Spezies
        [table] Neue Tabelle
        [track] Neue Leiste
       *[other] Neu
    }
form-noun-item =
    { $noun ->
        [ability] Fähigkeit { $number }
        [colour] Farbe { $number }
        [condition] Zustand { $number }
        [face] Seite { $number }
        [item] Gegenstand { $number }
        [link] Verbindung { $number }
        [number] Zahl { $number }
        [proviso] Bedingung { $number }
        [scene] Szene { $number }
        [section] Zone { $number }
        [starting-section] Startzone { $number }
        [way-to-lose] Niederlagebedingung { $number }
        [way-to-win] Siegbedingung { $number }
       *[other] { $number }
    }
form-noun-remove =
    { $noun ->
        [ability] Fähigkeit { $number } entfernen
        [colour] Farbe { $number } entfernen
        [condition] Zustand { $number } entfernen
        [face] Seite { $number } entfernen
        [item] Gegenstand { $number } entfernen
        [link] Verbindung { $number } entfernen
        [number] Zahl { $number } entfernen
        [proviso] Bedingung { $number } entfernen
        [scene] Szene { $number } entfernen
        [section] Zone { $number } entfernen
        [starting-section] Startzone { $number } entfernen
        [way-to-lose] Niederlagebedingung { $number } entfernen
        [way-to-win] Siegbedingung { $number } entfernen
       *[other] { $number } entfernen
    }

form-kind-new = { $new } …
form-kind-unknown =
    { $kind ->
        [ability] Es gibt keine Fähigkeit „{ $id }“.
        [counter] Es gibt keinen Zähler „{ $id }“.
        [cube] Es gibt keinen Stein „{ $id }“.
        [defence] Es gibt keine Abwehr „{ $id }“.
        [track] Es gibt keine Leiste „{ $id }“.
       *[other] „{ $id }“ gibt es nicht.
    }
form-kind-none-yet =
    { $kind ->
        [ability] Das Paket hat noch keine Fähigkeit.
        [counter] Das Paket hat noch keinen Zähler.
        [cube] Das Paket hat noch keinen Stein.
        [defence] Das Paket hat noch keine Abwehr.
        [track] Das Paket hat noch keine Leiste.
       *[other] Das Paket hat noch nichts davon.
    }
form-kind-id-taken =
    { $kind ->
        [ability] Diese ID hat schon eine andere Fähigkeit.
        [attack] Diese ID hat schon ein anderer Angriff.
        [condition] Diese ID hat schon ein anderer Zustand.
        [counter] Diese ID hat schon ein anderer Zähler.
        [cube] Diese ID hat schon ein anderer Stein.
        [cue] Diese ID hat schon ein anderes Ereignis.
        [defence] Diese ID hat schon eine andere Abwehr.
        [difficulty] Diese ID hat schon eine andere Schwierigkeit.
        [encounter] Diese ID hat schon eine andere Begegnung.
        [enemy] Diese ID hat schon ein anderer Gegner.
        [episode] Diese ID hat schon eine andere Episode.
        [hero] Diese ID hat schon ein anderer Held.
        [item] Diese ID hat schon ein anderer Gegenstand.
        [npc] Diese ID hat schon ein anderer NSC.
        [option] Diese ID hat schon eine andere Option.
        [passage] Diese ID hat schon ein anderer Abschnitt.
        [role] Diese ID hat schon eine andere Rolle.
        [scene] Diese ID hat schon eine andere Szene.
        [section] Diese ID hat schon eine andere Zone.
        [species] Diese ID hat schon eine andere Spezies.
        [table] Diese ID hat schon eine andere Tabelle.
        [track] Diese ID hat schon eine andere Leiste.
       *[other] Diese ID ist schon vergeben.
    }
form-kind-not-chosen =
    { $kind ->
        [ability] keine Fähigkeit gewählt; lege im Paket eine an und wähle sie dann hier
        [attack] kein Angriff gewählt; lege im Paket einen an und wähle ihn dann hier
        [condition] kein Zustand gewählt; lege im Paket einen an und wähle ihn dann hier
        [counter] kein Zähler gewählt; lege im Paket einen an und wähle ihn dann hier
        [cube] kein Stein gewählt; lege im Paket einen an und wähle ihn dann hier
        [cue] kein Ereignis gewählt; lege im Paket eins an und wähle es dann hier
        [defence] keine Abwehr gewählt; lege im Paket eine an und wähle sie dann hier
        [difficulty] keine Schwierigkeit gewählt; lege im Paket eine an und wähle sie dann hier
        [encounter] keine Begegnung gewählt; lege im Paket eine an und wähle sie dann hier
        [enemy] kein Gegner gewählt; lege im Paket einen an und wähle ihn dann hier
        [hero] kein Held gewählt; lege im Paket einen an und wähle ihn dann hier
        [item] kein Gegenstand gewählt; lege im Paket einen an und wähle ihn dann hier
        [npc] kein NSC gewählt; lege im Paket einen an und wähle ihn dann hier
        [passage] kein Abschnitt gewählt; lege im Paket einen an und wähle ihn dann hier
        [role] keine Rolle gewählt; lege im Paket eine an und wähle sie dann hier
        [scene] keine Szene gewählt; lege im Paket eine an und wähle sie dann hier
        [section] keine Zone gewählt; lege im Paket eine an und wähle sie dann hier
        [species] keine Spezies gewählt; lege im Paket eine an und wähle sie dann hier
        [table] keine Tabelle gewählt; lege im Paket eine an und wähle sie dann hier
        [track] keine Leiste gewählt; lege im Paket eine an und wähle sie dann hier
       *[other] nichts gewählt
    }

form-fault-number = das muss eine ganze Zahl von { $least } bis { $most } sein
form-fault-empty = das darf nicht leer bleiben

form-gauge-health = Leben
form-gauge-tiredness = Erschöpfung
form-gauge-experience = Erfahrung

form-fresh-text = Etwas geschieht.
form-fresh-action = Vorrücken
form-fresh-copy = { $name } (Kopie)
form-fresh-heir = { $name } (Variante)
form-fresh-combined = { $species }-{ $role }
form-fresh-flag = „{ $option }“ gewählt

form-caption-unnamed = Ohne Namen
form-caption-yes = ja
form-caption-empty-slot = leer
form-caption-field = { $label } { $value }
form-caption-choice = { $label }: { $value }
form-caption-toward =
    { $destination ->
        [hero] Zum nächsten Helden
        [npc] Zum nächsten NSC
        [enemy] Zum nächsten Gegner
        [target] Zum Ziel
        [objective] Zum Zielort
       *[section] Zu einer Zone: { $section }
    }
form-caption-away =
    { $destination ->
        [hero] Weg vom nächsten Helden
        [npc] Weg vom nächsten NSC
        [enemy] Weg vom nächsten Gegner
        [target] Weg vom Ziel
        [objective] Weg vom Zielort
       *[section] Weg von einer Zone: { $section }
    }
form-trail-pack = Das Paket
form-trail-card = Karte { $number }
form-trail-column = Spalte { $number }

form-schema-optional = { $help } Ohne Angabe: { $meaning }.
