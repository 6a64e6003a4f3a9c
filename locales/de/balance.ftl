balance-playing = Simulation läuft …
balance-too-many-games = Das sind { $games } Partien, möglich sind höchstens { $most }. Wähle weniger Durchläufe.
balance-assumptions =
    { $count ->
        [one] Spielweise: { $policy }. { $trials } Durchlauf je Wert, mit Seed { $seed }.
       *[other] Spielweise: { $policy }. { $trials } Durchläufe je Wert, mit Seed { $seed }.
    }
balance-heroes =
    { $heroes ->
        [one] { $heroes } Held
       *[other] { $heroes } Helden
    }
balance-heroes-at =
    { $heroes ->
        [one] { $heroes } Held, { $difficulty }
       *[other] { $heroes } Helden, { $difficulty }
    }
balance-unfinished =
    { $count ->
        [one] { $games } Partie fand kein Ende und zählt als nicht gewonnen.
       *[other] { $games } Partien fanden kein Ende und zählen als nicht gewonnen.
    }
balance-column-scene = Szene

balance-no-episode = Das Paket hat keine Episode mit einer Szene.
balance-episode = Wie „{ $episode }“ endet
balance-episode-note =
    { $tries ->
        [one] Bei Gruppengröße { $heroes } liegt die Siegquote bei { $rate } (95-%-Intervall { $interval }), mit { $tries } Versuch pro Szene.
       *[other] Bei Gruppengröße { $heroes } liegt die Siegquote bei { $rate } (95-%-Intervall { $interval }), mit bis zu { $tries } Versuchen pro Szene.
    }
balance-finish-won = Gewonnen in „{ $scene }“
balance-finish-over = Beendet nach „{ $scene }“
balance-finish-lost = Ende durch Niederlage in „{ $scene }“
balance-finish-gave-up = Keine Versuche mehr in „{ $scene }“
balance-finish-unfinished = Unbeendet in „{ $scene }“
balance-column-episodes = Episoden
balance-scenes = Szenen
balance-scenes-note = Der Balken zeigt den Anteil aller Episoden, die diese Szene erreichen.
balance-column-reached = Erreicht
balance-column-won-at-once = Auf Anhieb gewonnen
balance-carried = Was die Gruppe mitbringt
balance-carried-note = Im Schnitt für die ganze Gruppe, wenn sie die Szene erstmals erreicht. Training meint den Zuwachs.
balance-column-wounds = Wunden
balance-column-items = Gegenstände
balance-column-training = Training
balance-column-spent = { $track } verbraucht
balance-choices-note = Der Balken zeigt, welcher Anteil der Episoden mit dieser Option gewonnen wurde. Ein Knopf zählt, wo er verfügbar war.
balance-column-episode-won = Episode gewonnen
balance-column-scene-won = Szene gewonnen

balance-grid = Siege in allen Szenen
balance-grid-note = ▲ und ▼ markieren eine Quote, die über den Zufall hinaus mehr als { $points } Punkte vom Median ihrer Schwierigkeit abweicht.
balance-grid-row = { $scene }, { $difficulty }
balance-outliers = Ausreißer
balance-outlier-easy = Leichter als der Rest
balance-outlier-hard = Schwerer als der Rest

balance-skill = Wie viel Geschick ausmacht
balance-skill-note =
    { $count ->
        [one] Der Abstand zeigt, wie viel öfter umsichtige Spieler gewinnen. Ist er klein, entscheidet das Glück, oder die Szene ist zu leicht oder zu schwer, als dass Geschick zählte. Gruppengröße { $heroes }, { $trials } Durchlauf je Spielweise, mit Seed { $seed }.
       *[other] Der Abstand zeigt, wie viel öfter umsichtige Spieler gewinnen. Ist er klein, entscheidet das Glück, oder die Szene ist zu leicht oder zu schwer, als dass Geschick zählte. Gruppengröße { $heroes }, { $trials } Durchläufe je Spielweise, mit Seed { $seed }.
    }
balance-column-gap = Abstand
balance-gap-noise = { $interval }: kann Zufall sein
balance-gap-real = { $interval }: mehr als Zufall

balance-sweep =
    { $heroes ->
        [one] Siege in „{ $scene }“ mit { $heroes } Held
       *[other] Siege in „{ $scene }“ mit { $heroes } Helden
    }
balance-sweep-note = Für jeden Wert von { $number }, derzeit { $value }. Die Siege beziehen sich auf alle Durchläufe.
balance-sweep-out-of-range = Diese Zahl reicht von { $least } bis { $most }.
balance-sweep-backward = Der Bereich darf nicht enden, bevor er beginnt.
balance-sweep-too-many = Eine Messreihe hat höchstens { $most } Werte. Wähle größere Schritte oder einen kleineren Bereich.
balance-sweep-refused = Werte, die das Paket nicht haben kann
balance-column-value = Wert
balance-column-reason = Grund

balance-no-levers = Erlaube mindestens eine Art von Änderung.
balance-lever-health = Leben
balance-lever-counts = Gegnerzahl
balance-lever-rounds = Runden
balance-lever-cards = Karten
balance-lever-cubes = Startsteine
balance-measuring = Die Szene wird unverändert gespielt …
balance-screening = { $changes } einzelne Änderungen werden geprüft …
balance-screening-again = Noch nicht am Ziel. Zusätzlich zur besten werden { $changes } Änderungen geprüft …
balance-trying = Die aussichtsreichsten werden länger gespielt, Durchgang { $round } von bis zu { $rounds } …
balance-confirming = Bestätigung mit frischen Seeds …
balance-already = Die Szene ist schon am Ziel
balance-found =
    { $count ->
        [one] Ein Vorschlag, der zum Ziel führt
       *[other] Vorschläge, die zum Ziel führen
    }
balance-found-note = Der kleinste steht zuerst. Jeder wurde mit Seeds bestätigt, die die Suche nicht kannte.
balance-not-found = Kein geprüfter Vorschlag führt zum Ziel
balance-no-changes = Die Szene hat nichts von dem, was geändert werden darf.
balance-not-found-note =
    { $changes ->
        [one] Es war nur { $changes } Änderung möglich, und sie kam nicht näher heran. Eine Messreihe über eine andere Zahl zeigt vielleicht, was die Szene entscheidet.
       *[other] Keine der { $changes } möglichen Änderungen kam näher heran. Eine Messreihe über eine andere Zahl zeigt vielleicht, was die Szene entscheidet.
    }
balance-nearest-note =
    { $changes ->
        [one] Es war nur diese { $changes } Änderung möglich. Mehr Toleranz oder andere Arten von Änderungen führen vielleicht zum Ziel.
       *[other] Das kommt von { $changes } möglichen Änderungen am nächsten heran. Mehr Toleranz oder mehr Änderungen auf einmal führen vielleicht zum Ziel.
    }
balance-other-difficulties = Ein Vorschlag ändert auch die Schwierigkeiten, nach denen du nicht gefragt hast, und die wurden nicht gemessen.
balance-result = Siegquote: { $rates }.
balance-rate-for = { $rate } ({ $party })
balance-result-miss = Die fernste Quote liegt { $points } Punkte neben ihrem Soll.
balance-rates-note = Spielweise: { $policy }. { $trials } Durchläufe je Wert, mit Seeds, die die Suche nicht genutzt hat. Die Siege beziehen sich auf alle Durchläufe.
balance-target-within = { $rate } ± { $points }
balance-column-target = Soll
balance-column-now = Jetzt
balance-column-offer = Vorschlag { $number }

balance-figure = { $enemy }
balance-figure-in = { $enemy } in Zone { $section }
balance-figure-listed = { $enemy } (Nr. { $place } in der Liste der Szene)
balance-figure-brought = { $enemy } (erscheint durch „{ $cue }“)
balance-figure-brought-to = { $enemy } (erscheint durch „{ $cue }“ in Zone { $section })
balance-change-health = Leben von { $enemy } von { $from } auf { $to } ändern
balance-change-health-base = Festen Anteil des Lebens von { $enemy } von { $from } auf { $to } ändern
balance-change-heirs = { $change }, durch Vererbung auch für { $heirs }
balance-change-rounds = Rundenlimit von { $from } auf { $to } ändern
balance-change-last = Durchzuhaltende Runden von { $from } auf { $to } ändern
balance-change-cards = { $attack } auf jeder Karte der Rolle { $role } um { $by } ändern
balance-change-cube = { $figure } mit { $new } statt { $old } in Slot { $slot } beginnen lassen
balance-change-no-cube = { $figure } ohne { $old } in Slot { $slot } beginnen lassen
balance-change-new-cube = { $figure } mit { $new } im leeren Slot { $slot } beginnen lassen
balance-change-remove = { $figure } herausnehmen
balance-change-left-out = { $figure } bei der Schwierigkeit „{ $difficulty }“ weglassen
balance-change-also-for = { $figure } auch bei Gruppengröße { $sizes } einsetzen
balance-change-not-for = { $figure } bei Gruppengröße { $sizes } weglassen
balance-change-add = Einen weiteren Gegner vom Typ { $enemy } hinzufügen
balance-change-add-in = Einen weiteren Gegner vom Typ { $enemy } in Zone { $section } hinzufügen
balance-change-from-heroes = { $change }, ab Gruppengröße { $heroes }
balance-change-up-to-heroes =
    { $heroes ->
        [1] { $change }, für einen Helden allein
       *[other] { $change }, bis Gruppengröße { $heroes }
    }
balance-change-at-difficulty = { $change }, bei der Schwierigkeit „{ $difficulty }“
balance-change-shared = { $change }, was auch andere Szenen ändert

balance-counting = Der Aufwand jeder Szene wird gezählt …
balance-pricing = Jede Regel wird einmal weggelassen …
balance-work = Der Aufwand einer Runde mit Pappe
balance-work-note = Gezogene Karten, bewegte Steine und nachgeschlagene Karten in einer durchschnittlichen Runde, bei Gruppengröße { $heroes }.
balance-work-by-enemy = Eine Runde „{ $scene }“, nach Gegner
balance-work-by-rule = Eine Runde „{ $scene }“, nach Regel
balance-column-enemy = Gegner
balance-column-rule = Regel
balance-column-all = Gesamt
balance-column-draws = Ziehen
balance-column-cube-moves = Steine bewegen
balance-column-look-ups = Nachschlagen
balance-rule-cue = Ereignis: { $name }
balance-rule-ability = Fähigkeit: { $name }
balance-rule-table = Tabelle: { $name }
balance-rule-passage = Abschnitt: { $name }
balance-rule-other = Begegnungen und der Rest
balance-components = Material für „{ $scene }“
balance-components-note = So viel lag in irgendeiner Partie höchstens gleichzeitig auf dem Tisch.
balance-column-needed = Bedarf
balance-need-enemy = Marker und Karten für { $name }
balance-need-cube = Steine in { $name }
balance-need-deck = Karten im Deck „{ $name }“
balance-need-token = Plättchen „{ $name }“
balance-need-barrier = Barrieren
balance-suggestions = Worauf „{ $scene }“ verzichten könnte
balance-suggestions-note = Zuerst steht, was die Siegquote nur im Rahmen des Zufalls ändert. Ein breites Intervall braucht mehr Durchläufe. Jede Kürzung wurde einzeln und nur in dieser Szene gespielt und kann auch andere Szenen ändern. Keine Zahl misst, was eine Regel zum Spaß beiträgt.
balance-cut-cube = Ohne Steine in { $cube }
balance-cut-decks = Ein Deck für alle Rollen: das Deck „{ $role }“
balance-cut-some-decks = Das Deck „{ $role }“ für jede Rolle, für die es genug Zahlen hat
balance-cut-action = Ohne die Aktion „{ $action }“ von { $owner }
balance-cut-cue = Ohne das Ereignis „{ $cue }“
balance-saves =
    { $kind ->
        [draws] { $share } weniger Kartenziehen
        [moves] { $share } weniger Steinbewegungen
       *[looks] { $share } weniger Nachschlagen
    }
balance-costs =
    { $kind ->
        [draws] { $share } mehr Kartenziehen
        [moves] { $share } mehr Steinbewegungen
       *[looks] { $share } mehr Nachschlagen
    }
balance-saves-cards =
    { $cards ->
        [one] { $cards } Karte weniger zu drucken
       *[other] { $cards } Karten weniger zu drucken
    }
balance-same-work = Gleicher Aufwand
balance-price-noise = { $work }. Die Siegquote bleibt im Rahmen des Zufalls ({ $low } bis { $high } Punkte).
balance-price = { $work }. Die Siegquote ändert sich um { $change } Punkte ({ $low } bis { $high }).
