turn-left =
    { $moves ->
        [0] keine Bewegung
        [one] { $moves } Bewegung
       *[other] { $moves } Bewegungen
    } und { $actions ->
        [0] keine Aktion
        [one] { $actions } Aktion
       *[other] { $actions } Aktionen
    } übrig
turn-hero-has = { $hero } hat { $left }.
turn-all-done = Alle waren am Zug. Würfle jetzt für die Gegner.
turn-actions = Fähigkeiten und Aktionen
turn-cost = { $amount } { $track }
turn-free = Gratis
turn-encounter = Begegnung
turn-scene-button = In dieser Szene
turn-tap-again = Erneut tippen
turn-tap-again-to-use = Tippe zum Einsetzen noch einmal.
turn-tap-an-enemy = Tippe einen Gegner an.
turn-tap-a-figure = Tippe die Zielfigur an.
turn-nobody-in-reach = Niemand ist in Reichweite.

turn-marker-letter = Marker { $letter }
turn-marker-done = Zug beendet
turn-marker-target = in Reichweite von { $ability }
turn-marker-target-chance = { $chance } mit { $ability }
turn-danger = wird zu { $chance } getroffen

turn-overrule = Eingriff
turn-do-it-anyway = Trotzdem tun
turn-overrule-lead = Ihr habt das letzte Wort. Tippe eine Figur an, um sie zu bewegen oder ihre Werte zu ändern. Das Log vermerkt jeden Eingriff.

turn-futures = Was jede Würfelseite bringen würde
turn-if-die-shows = Bei einer
turn-die-shows = Wurf:
turn-future = Bei einer { $face }
turn-future-sampled = Bei einer { $face }, nach Stichproben
turn-attacks =
    { $count ->
        [0] kein Angriff
        [one] { $count } Angriff
       *[other] { $count } Angriffe
    }
turn-attacks-between = { $fewest }–{ $most } Angriffe
turn-attacks-about = ≈{ $attacks }
turn-attacks-likely-none = wohl keiner
turn-name-and-chance = { $name } { $chance }
turn-future-dangers = Trefferrisiko bei einer { $face }: { $dangers }.
turn-future-safe = Bei einer { $face } kann niemand getroffen werden.
turn-future-likely-safe = Bei einer { $face } wurde in keiner Stichprobe jemand getroffen.
turn-future-unmeasured = Bei einer { $face } handeln sie wie gezeigt. Ohne Plan wisst nur ihr, wer in Reichweite ist.
turn-section = Zone { $section }
turn-intent-others = Oder { $actions }.
turn-intent-moves = Zieht in { $sections }.
turn-intent-attacks = Angriff auf { $targets }.

turn-next = Weiter
turn-skip = Zum Ende
turn-pause = Pause
turn-replay = Noch mal
turn-die-lands = Der Würfel zeigt { $face }
turn-die-picks = Slot { $slot } bestimmt, was jeder Gegner tut.
turn-place = · { $number } von { $count }

turn-hint-move = Bewegen.
turn-hint-move-text = Jeder Held hat eine Bewegung und eine Aktion. Tippe eine helle Zone an.
turn-hint-act = Handeln.
turn-hint-act-text = Tippe zum Angriff auf einen Gegner mit Goldrand oder wähle unten eine Fähigkeit.
turn-hint-cubes = Steine lesen.
turn-hint-cubes-text = Der Würfel wählt je Gegner einen Stein. Tippe oben eine Seite an.
turn-hint-cubes-no-odds = Der Würfel wählt je Gegner einen Stein. Die Wirkung steht auf der Karte.
turn-hint-roll = Würfeln.
turn-hint-roll-text = Waren alle Helden am Zug, tippe auf „Würfeln“, und die Gegner handeln.
turn-no-more-hints = Keine Tipps mehr

turn-nobody-has-acted = Die Helden sind am Zug
turn-roll-anyway = Trotzdem würfeln
turn-roll-anyway-why = In dieser Runde hat sich noch kein Held bewegt oder gehandelt. Wenn du jetzt würfelst, verfallen ihre Züge.
turn-take-turns = Zurück zu den Helden

turn-key = Legende
turn-key-title = Legende zum Plan
turn-key-heroes = Ein runder Marker ist ein Held. Die pinke Zahl ist sein Risiko, in dieser Runde getroffen zu werden, und ≈ heißt, dass sie aus Stichproben stammt.
turn-key-enemies = Ein eckiger Marker ist ein Gegner, mit Buchstabe, Leben und Steinen. Der Würfel wählt einen Stein, und der Stein bestimmt die Aktion. Unter „Tafel“ öffnet die Zeile eines Gegners seine Karte. Dort steht, was jeder Stein bewirkt.
turn-key-targets = Ein Goldrand zeigt ein Ziel für die gewählte Fähigkeit. Die goldene Zahl ist die Chance, dass sie wirkt.
turn-key-sections = In eine helle Zone kann der Held ziehen. Ihre Punkte sind freie Plätze. Eine Flagge markiert den Zielort, und Zonen mit gleichem Buchstabenpunkt sehen einander.
turn-key-arrows = Ein gepunkteter Pfeil ist eine Bewegung, ein roter ein Angriff. Ein Stoppschild ist eine gesperrte Verbindung mit ihren restlichen Runden.
