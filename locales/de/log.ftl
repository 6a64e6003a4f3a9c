log-stat-health = Leben
log-stat-full-health = Volles Leben
log-stat-target-rate = Zielrate
log-stat-tiredness = Erschöpfung
log-stat-experience = Erfahrung
log-stat-attack-bonus = Angriffsbonus
log-stat-range-bonus = Reichweitenbonus
log-stat-move-bonus = Bewegungsbonus
log-slot-empty = leer

log-scene-begins = „{ $scene }“ beginnt.
log-free-game-begins = Eine freie Partie beginnt.
log-restarted = Die Szene beginnt neu, so wie sie vor dem ersten Wurf stand.
log-play-on = Ihr spielt weiter.
log-tracks-enemies = Die App verwaltet jetzt nur die Gegner.
log-tracks-heroes = Die App verwaltet jetzt Gegner und Helden.
log-without-board = Die Partie läuft jetzt ohne Brett, und die App achtet auf die Regeln.
log-with-board = Die Partie läuft jetzt mit Brett.
log-corrected = Ihr habt eingegriffen.
log-overruled = Eingriff trotz Regel: { $rule }
log-tracks-map = Die App bewegt jetzt die Marker auf dem Plan.
log-cue = Ereignis: { $cue }.
log-cue-for = Ereignis für { $name }: { $cue }.

log-arrives = { $enemy } erscheint, mit Marker { $marker }.
log-arrives-in = { $enemy } erscheint in Zone { $section }, mit Marker { $marker }.
log-joins = { $name } schließt sich der Gruppe an.
log-defeated = { $enemy } ist besiegt.
log-fallen = { $name } ist gefallen.
log-removed = { $name } wird entfernt.
log-withdrawn = { $name } entfällt bei dieser Gruppengröße.
log-returns = { $name } ist wieder im Spiel.
log-enemy-returns = { $enemy } ist wieder im Spiel, mit Marker { $marker }.
log-renamed = { $from } heißt jetzt { $to }.
log-stat-rises = { $name }: { $stat } steigt von { $from } auf { $to }.
log-stat-falls = { $name }: { $stat } sinkt von { $from } auf { $to }.
log-stat-down = { $name } geht zu Boden: { $stat } sinkt von { $from } auf { $to }.
log-training-rises = { $name }: Training in { $stat } steigt von { $from } auf { $to }.
log-training-falls = { $name }: Training in { $stat } sinkt von { $from } auf { $to }.
log-enemy-hit = { $enemy } wird getroffen.
log-spawn-board-full = { $enemy } erscheint nicht: Die Tafel ist voll.
log-spawn-section-full = { $enemy } erscheint nicht: Zone { $section } ist voll.
log-condition = { $name } ist { $condition }.
log-condition-for =
    { $count ->
        [one] { $name } ist für { $count } Runde { $condition }.
       *[other] { $name } ist für { $count } Runden { $condition }.
    }
log-condition-wanes =
    { $count ->
        [one] { $name } ist noch { $count } Runde { $condition }.
       *[other] { $name } ist noch { $count } Runden { $condition }.
    }
log-condition-lifted = { $name } ist nicht mehr { $condition }.
log-reordered = { $enemy } rückt auf Platz { $place } der Tafel.
log-will-skip = { $enemy } setzt die nächste Aktion aus.
log-will-act = { $enemy } handelt doch.

log-move =
    { $how ->
        [stays] { $name } bleibt in { $route }.
        [placed] { $name } kommt in Zone { $route }.
        [pushed] { $name } wird gestoßen: { $route }.
        [pulled] { $name } wird herangezogen: { $route }.
       *[moves] { $name } zieht { $route }.
    }
log-move-toward =
    { $mark ->
        [hero] nächster Held: { $name }
        [npc] nächster NSC: { $name }
        [enemy] nächster Gegner: { $name }
        [section] Richtung Zone { $name }
       *[figure] Richtung { $name }
    }
log-move-away =
    { $mark ->
        [hero] weg vom nächsten Helden: { $name }
        [npc] weg vom nächsten NSC: { $name }
        [enemy] weg vom nächsten Gegner: { $name }
        [section] weg von Zone { $name }
       *[figure] weg von { $name }
    }
log-move-reasons = { $aim }; { $obstacle }
log-obstacle-full = Zone { $section } ist voll
log-obstacle-blocked = Verbindung { $from }–{ $to } ist gesperrt
log-obstacle-dead-end = keine Verbindung führt weiter
log-obstacle-held = kann sich nicht bewegen
log-link-blocked = Verbindung { $from }–{ $to } ist gesperrt, bis sie geöffnet wird.
log-link-blocked-for =
    { $count ->
        [one] Verbindung { $from }–{ $to } ist für { $count } Runde gesperrt.
       *[other] Verbindung { $from }–{ $to } ist für { $count } Runden gesperrt.
    }
log-link-opens = Verbindung { $from }–{ $to } öffnet sich.

log-cube-added = { $enemy } erhält { $cube } in Slot { $slot }.
log-cube-pushes = { $enemy } erhält { $cube } in Slot { $slot }, { $old } fällt heraus.
log-cube-no-room = { $enemy } hat keinen Platz für { $cube }.
log-cube-removed = { $enemy } verliert { $cube } aus Slot { $slot }.
log-slot-set = { $enemy }: Slot { $slot } wird auf { $cube } gesetzt.
log-slot-emptied = { $enemy }: Slot { $slot } wird geleert.

log-die = Der Würfel zeigt { $face }.
log-own-die = Dein Würfel zeigt { $face }.
log-action = { $enemy } hat { $cube }: { $action }.
log-action-empty = { $enemy } hat einen leeren Slot: { $action }.
log-action-out-of-range = { $enemy } hat { $cube }: { $action }. Doch niemand ist in Reichweite: { $default }.
log-action-empty-out-of-range = { $enemy } hat einen leeren Slot: { $action }. Doch niemand ist in Reichweite: { $default }.
log-skipped = { $enemy } setzt aus.
log-loses-action = { $enemy } ist { $condition } und verliert die Aktion.
log-give-item-by-hand = Gebt { $item } einem Helden eurer Wahl.

log-attack-number = { $attack } { $number }
log-attack-number-modified = { $attack } { $number } ({ $card } { $modifier })
log-defence-number = { $target } ({ $defence } { $number })
log-attack =
    { $result ->
        [hit] { $attack } gegen { $target } ({ $defence } { $number }): Treffer.
       *[miss] { $attack } gegen { $target } ({ $defence } { $number }): daneben.
    }
log-attack-drawn = { $attack } gegen { $defence }.
log-attack-answered =
    { $result ->
        [hit] { $enemy } trifft mit { $attack }.
        [miss] { $enemy } verfehlt mit { $attack }.
       *[none] { $enemy } hat kein Ziel für { $attack }.
    }
log-attack-no-card = Für { $attack } kann keine Karte gezogen werden.
log-attack-no-target = { $attack } hat kein Ziel, also wird keine Karte gezogen.
log-waits-for-target = { $attack } von { $enemy } wartet auf ein Ziel. Vorschlag: { $suggested }.
log-waits-for-card = { $attack } von { $enemy } wartet auf deine gezogene Karte.
log-waits-for-verdict = { $attack } von { $enemy } wartet auf deine Ansage: Treffer, daneben oder kein Ziel.

log-card-drawn = Vom Deck „{ $deck }“ gezogen: { $card }.
log-own-card-drawn = Du ziehst vom Deck „{ $deck }“: { $card }.
log-card-returned = Karte { $card } kommt zurück auf das Deck „{ $deck }“.
log-card-to-top = Karte { $card } wird auf das Deck „{ $deck }“ gelegt.
log-card-to-deck = Karte { $card } wird in das Deck „{ $deck }“ gemischt.
log-card-to-bottom = Karte { $card } wird unter das Deck „{ $deck }“ gelegt.
log-card-discarded = Karte { $card } vom Deck „{ $deck }“ wird abgelegt.
log-card-removed = Karte { $card } vom Deck „{ $deck }“ kommt aus dem Spiel.
log-card-peeked = Ein Blick auf das Deck „{ $deck }“ zeigt { $card }.
log-deck-ran-out = Das Deck „{ $deck }“ ist leer und wird neu gemischt.
log-deck-marked-card = Das Deck „{ $deck }“ wird neu gemischt, wie es eine Karte verlangt.
log-deck-reshuffled = Das Deck „{ $deck }“ wird samt Ablage neu gemischt.
log-deck-shuffled = Das Deck „{ $deck }“ wird ohne Ablage gemischt.

log-do-return-card = Lege diese Karte zurück auf das Deck „{ $deck }“.
log-do-shuffle = Mische das Deck „{ $deck }“ samt Ablage.
log-do-shuffle-rest = Mische das Deck „{ $deck }“ ohne Ablage.
log-do-shuffle-all = Mische alle Decks.

log-table = { $table }: { $row } (Chance: { $count } von { $total }).
log-table-nothing = { $table }: nichts.
log-chooses = { $name } wählt „{ $option }“.
log-chooses-nothing = { $name } wählt nichts.
log-chance-chooses = Der Zufall wählt „{ $option }“.
log-chance-chooses-nothing = Der Zufall wählt nichts.

log-uses = { $user } setzt { $ability } (Stufe { $level }) ein.
log-uses-on = { $user } wendet { $ability } (Stufe { $level }) auf { $targets } an.
log-save =
    { $result ->
        [hit] { $target } würfelt { $roll } + { $defence } { $number } gegen { $strength }: Rettungswurf misslungen.
       *[miss] { $target } würfelt { $roll } + { $defence } { $number } gegen { $strength }: Rettungswurf gelungen.
    }
log-test-plus =
    { $result ->
        [hit] Würfel { $roll } + { $strength } gegen { $target } ({ $defence } { $number }): Treffer.
       *[miss] Würfel { $roll } + { $strength } gegen { $target } ({ $defence } { $number }): daneben.
    }
log-test-minus =
    { $result ->
        [hit] Würfel { $roll } − { $strength } gegen { $target } ({ $defence } { $number }): Treffer.
       *[miss] Würfel { $roll } − { $strength } gegen { $target } ({ $defence } { $number }): daneben.
    }
log-learns = { $hero } lernt { $ability }.
log-forgets = { $hero } verlernt { $ability }.
log-rests = { $hero } rastet.
log-item-used = { $hero } benutzt { $item }.
log-item-does-nothing = { $hero } benutzt { $item }. Nichts geschieht.
log-item-gained = { $hero } erhält { $item }.
log-item-no-room = { $hero } hat keinen Platz für { $item }.
log-item-given = { $hero } gibt { $item } an { $to } weiter.
log-item-dropped = { $hero } wirft { $item } weg.
log-charges =
    { $count ->
        [one] { $item }: noch { $count } Ladung.
       *[other] { $item }: noch { $count } Ladungen.
    }
log-charges-unlimited = { $item }: unbegrenzt.

log-encounter = Begegnung: { $encounter }.
log-encounter-for =
    { $count ->
        [one] Begegnung: { $encounter }, für { $count } Runde.
       *[other] Begegnung: { $encounter }, für { $count } Runden.
    }
log-encounter-over = „{ $encounter }“ ist vorbei.
log-barrier-over = „{ $encounter }“ ist vorbei. Entfernt die Barriere.
log-attempt =
    { $count ->
        [one] { $heroes } versucht sich an „{ $encounter }“ ({ $grade }).
       *[other] { $heroes } versuchen sich an „{ $encounter }“ ({ $grade }).
    }
log-check =
    { $result ->
        [passed] { $hero } würfelt { $roll } gegen { $capability }: gelungen.
       *[failed] { $hero } würfelt { $roll } gegen { $capability }: misslungen.
    }
log-mastered =
    { $count ->
        [one] „{ $encounter }“ ist gemeistert: { $count } Probe gelungen, { $needed } nötig.
       *[other] „{ $encounter }“ ist gemeistert: { $count } Proben gelungen, { $needed } nötig.
    }
log-not-mastered =
    { $count ->
        [one] „{ $encounter }“ ist nicht gemeistert: { $count } Probe gelungen, { $needed } nötig.
       *[other] „{ $encounter }“ ist nicht gemeistert: { $count } Proben gelungen, { $needed } nötig.
    }

log-note-amount = { $by } { $what }
log-note-change = { $names }: { $change }.
log-note-feeling =
    { $count ->
        [one] { $names } ist { $adjective } ({ $change }).
       *[other] { $names } sind { $adjective } ({ $change }).
    }
log-note-own-feeling = Jetzt { $adjective } ({ $change }).
log-is-feeling = { $enemy } ist { $adjective }
log-has-feeling = { $enemy } spürt { $feeling }
log-has-cube = { $enemy } hat { $cube }
log-note-own-change = { $change }.
log-note-move =
    { $how ->
        [stays] Bleibt in { $route }.
        [placed] Kommt in Zone { $route }.
        [pushed] Wird gestoßen: { $route }.
        [pulled] Wird herangezogen: { $route }.
       *[moves] Zieht { $route }.
    }
log-note-down = { $name } ist am Boden.
log-note-counter = { $counter } ändert sich von { $from } auf { $to }.
log-note-board-full = Es erscheinen keine weiteren Gegner, denn die Tafel fasst nur { $count }.
log-note-range = Wirkt nur bis Reichweite { $range }.
log-note-no-card = Keine Karte im Deck.
log-note-no-target = Kein Ziel.
log-note-out-of-range = { $action }: außer Reichweite.
log-note-condition = Ist { $condition }.
log-note-skipped = Setzt aus.
log-note-nothing = Nichts ändert sich.
log-note-move-bonus = Bewegung { $by }.
log-note-check = Danach: { $changes }.
log-note-check-gains = +{ $count } { $stat }
log-note-check-loses = −{ $count } { $stat }

log-summary-rounds = Runden
log-summary-defeated = Besiegte Gegner
log-summary-hits = Erlittene Treffer
log-summary-misses = Verfehlte Angriffe

log-step-set-up = Aufbau
log-step-roll = Wurf für Runde { $round }
log-step-resolve = Runde { $round } abhandeln
log-step-attack = Angriff von { $enemy }
log-step-card = Karte für { $enemy }
log-step-answer = Antwort für { $enemy }
log-step-hit = Treffer gegen { $enemy }
log-step-blocked-move = Versperrter Weg für { $enemy }
log-step-move = { $names } nach { $section } bewegen
log-step-block = Verbindung { $from }–{ $to } sperren
log-step-open = Verbindung { $from }–{ $to } öffnen
log-step-condition = { $condition } bei { $name }
log-step-end-scene = Szene beenden
log-step-play-on = Weiterspielen
log-step-next-scene = Nächste Szene
log-step-restart = Szene neu starten
log-step-add = { $name } hinzufügen
log-step-bring-back = { $name } zurückholen
log-step-remove = { $name } entfernen
log-step-rename = { $name } umbenennen
log-step-set-stat = { $stat } von { $name } auf { $to }
log-step-reorder = { $enemy } umsortieren
log-step-skip = { $enemy } aussetzen lassen
log-step-stop-skipping = { $enemy } wieder handeln lassen
log-step-set-slot = Slot { $slot } von { $enemy }
log-step-without-board = Ohne Brett spielen
log-step-with-board = Mit Brett spielen
log-step-track = Ändern, was die App verwaltet
log-step-peek = Deck „{ $deck }“ ansehen
log-step-move-card = Karte im Deck „{ $deck }“ umlegen
log-step-shuffle = Deck „{ $deck }“ mischen
log-step-use = { $source } von { $hero }
log-step-attempt = „{ $encounter }“ versuchen
log-step-rest = Rast für { $heroes }
log-step-train = Training von { $hero } in { $ability }
log-step-drop = { $item } wegwerfen
log-step-give = { $item } weitergeben
log-step-trade = { $item } tauschen
log-step-set-charges = Ladungen von { $item }
log-step-start = „{ $encounter }“ beginnen
log-step-dismiss = „{ $encounter }“ verwerfen

log-difficulty = Die Schwierigkeit ist „{ $difficulty }“.
log-counter = { $counter } ändert sich von { $from } auf { $to }: { $why }.
log-counter-by = { $counter } ändert sich von { $from } auf { $to }: { $name }, { $why }.
log-counter-set = Ihr setzt { $counter } von { $from } auf { $to }.
log-passage = Geschichte: { $passage }.
log-option = Ihr wählt: { $option }.
log-answer =
    { $answer ->
        [yes] { $question } Ja.
       *[no] { $question } Nein.
    }
log-table-drawn = { $table } ergibt: { $row }.
log-table-shuffled = Das Deck „{ $table }“ ist leer, und seine Karten werden wieder eingemischt.
log-waits-for-choice = „{ $passage }“ wartet auf eure Wahl.
log-step-choose = „{ $option }“ wählen
log-step-continue = Weiter nach „{ $passage }“
log-step-reply =
    { $answer ->
        [yes] Mit Ja antworten
       *[no] Mit Nein antworten
    }
log-step-counter = { $counter } auf { $to } setzen
log-step-difficulty = Auf „{ $difficulty }“ spielen
