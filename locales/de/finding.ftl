finding-thousands = { $thousands }.{ $rest }
finding-range = { $low } bis { $high }
finding-chance-with-basis = { $chance } ({ $basis })
finding-points = { $points } Punkte

finding-policy-idle = untätig
finding-policy-idle-description = Die Helden tun nichts.
finding-policy-objective = zielstrebig
finding-policy-objective-description = Die Helden steuern auf den Sieg zu und räumen weg, was im Weg ist.
finding-policy-careful = umsichtig
finding-policy-careful-description = Die Helden denken für jede Möglichkeit den Rest der Szene durch und wählen die beste. Das ist langsam.
finding-policy-fight = kämpferisch
finding-policy-fight-description = Die Helden gehen auf den nächsten Gegner los und kümmern sich um den Auftrag, wenn keiner mehr da ist.

finding-terms-difficulty = Schwierigkeit: { $difficulty }.
finding-terms-told = In „{ $passage }“ wählen die Spieler „{ $option }“.
finding-terms-tap = Die Spieler tippen auf „{ $button }“.
finding-terms-leave = Die Spieler tippen nie auf „{ $button }“.
finding-button-options = „{ $button }“ ist ein Knopf, seine Optionen sind also „{ $tap }“ und „{ $leave }“
finding-terms-evenly = Die offenen Optionen eines Abschnitts werden gleich oft gewählt.
finding-terms-others-evenly = Sonst werden die offenen Optionen gleich oft gewählt.
finding-in-passage = im Abschnitt „{ $passage }“: { $problem }

finding-attacks-by-defence = { $role }: Angriffe gegen jede Abwehr
finding-attacks-by-hero = { $role }: Angriffe gegen jeden Helden
finding-attacks-note = Die Trefferchance bei vollem Deck.
finding-table-note = Wenn jede Zeile infrage kommt.
finding-deck-note = Sie ist ein Deck, dies sind also die Chancen beim ersten Ziehen.
finding-encounter-note = Die Chance, sie ausgeruht zu meistern, samt der Erschöpfung jeder Probe. Bei ihrer eigenen Schwierigkeit, { $difficulty }, hat die Gruppe { $chance }.
finding-difficulty-note = Die Chance, dass eine ausgeruhte Gruppe der Größe { $heroes } sie meistert. Ihre Schwierigkeit ist { $difficulty }. Dem fähigsten Helden gelingt die erste Probe zu { $percent } %.
finding-first-phase = Treffer in der ersten Gegnerphase von „{ $scene }“
finding-first-phase-exact = Gruppengröße { $heroes }, untätig am Start. Im Schnitt { $mean } Treffer. Exakt.
finding-first-phase-sampled = Gruppengröße { $heroes }, untätig am Start. Im Schnitt { $mean } Treffer. Es gibt zu viele Verläufe zum Durchrechnen, daher sind dies Stichproben mit 95-%-Intervallen.

finding-wins = Siege in „{ $scene }“
finding-wins-note = Spielweise: { $policy }. { $description } Seed { $seed }. Die Quote bezieht sich auf beendete Partien.
finding-comparison = Zwei Versionen von „{ $scene }“
finding-comparison-note =
    { $count ->
        [one] Spielweise: { $policy }. Je { $trials } Durchlauf mit demselben Seed. Die Siege beziehen sich auf alle Durchläufe.
       *[other] Spielweise: { $policy }. Je { $trials } Durchläufe mit denselben Seeds. Die Siege beziehen sich auf alle Durchläufe.
    }
finding-within-noise = Kann Zufall sein
finding-not-compared = Nicht verglichen: Die andere Version hat zu wenige Helden
finding-scene-was-called = In der anderen Version heißt diese Szene „{ $name }“.
finding-other-difficulty = Die andere Version wird mit der Schwierigkeit „{ $difficulty }“ gespielt.
finding-other-has-no-difficulty = Die andere Version hat keine Schwierigkeiten zur Wahl.
finding-other-lacks-option = Die andere Version hat in „{ $passage }“ keine Option „{ $option }“.
finding-easier = Leichter: mehr als Zufall
finding-harder = Schwerer: mehr als Zufall

finding-details-note =
    { $count ->
        [one] Spielweise: { $policy }. Gruppengröße { $heroes }, { $trials } Durchlauf. { $more }
       *[other] Spielweise: { $policy }. Gruppengröße { $heroes }, { $trials } Durchläufe. { $more }
    }
finding-endings = Wie die Partien endeten
finding-first-loop = In Durchlauf { $trial }: { $reason }
finding-won = Gewonnen
finding-lost-rounds = Verloren: Die Runden waren um
finding-lost-npc = Verloren: Ein wichtiger NSC fiel
finding-lost-heroes = Verloren: Alle Helden waren am Boden
finding-lost-effect = Verloren: Ein Effekt setzte das Ende
finding-lost-when = Verloren: { $proviso }
finding-over = Beendet, ohne Siegbedingung
finding-unfinished =
    { $rounds ->
        [one] Unbeendet nach { $rounds } Runde
       *[other] Unbeendet nach { $rounds } Runden
    }
finding-looped = Unbeendet, in einer Effektschleife
finding-lengths = Länge in Runden
finding-lengths-note = Nur beendete Partien.
finding-choices = Entscheidungen
finding-choices-note = Der Balken zeigt die Siegquote der beendeten Partien, in denen die Option gewählt wurde. Ein Knopf zählt in den Partien, in denen er verfügbar war.
finding-button-tapped = { $button }: angetippt
finding-button-left = { $button }: nicht angetippt
finding-trap = Eine Option ist viel schlechter als die anderen: Eine Gruppe der Größe { $heroes } gewinnt mit „{ $option }“ nur { $rate } der Partien.
finding-option-of = { $passage }: { $option }
finding-hits = Erlittene Treffer
finding-hits-note = Alle Figuren zusammen erleiden { $mean } pro Partie (95-%-Intervall { $low } bis { $high }).
finding-never = Was nie vorkam
finding-unused = Was die Helden nie nutzten
finding-unused-note = Echte Spieler finden vielleicht Verwendung dafür.
finding-abilities = Eingesetzte Fähigkeiten
finding-ability = Fähigkeit
finding-items = Benutzte Gegenstände
finding-item = Gegenstand
finding-buttons = Benutzte Knöpfe
finding-button = Knopf
finding-actions = Aktionen
finding-action = Aktion
finding-action-of = { $enemy }: { $action }
finding-attacks = Angriffe
finding-attack = Angriff
finding-attack-of = { $role }: { $attack }
finding-cubes = Vom Würfel gewählte Steine
finding-cube = Stein
finding-empty-slot = Ein leerer Slot
finding-sections = Wo die Figuren standen
finding-sections-note = Der Zeitanteil jeder Seite in einer Zone, gezählt nach jeder Gegnerphase.

finding-column-defence = Abwehr
finding-column-hero = Held
finding-column-row = Zeile
finding-column-chance = Chance
finding-column-fraction = Bruch
finding-column-relative = Verhältnis
finding-column-party = Gruppe
finding-column-capability = Probenwert
finding-column-difficulty = Schwierigkeit
finding-column-difficulty-level = Schwierigkeit { $level }
finding-column-interval = Intervall
finding-column-95-interval = 95-%-Intervall
finding-column-hits = Treffer
finding-column-party-size = Helden
finding-column-won = Siege
finding-column-mean-rounds = Ø Runden
finding-column-unfinished = Unbeendet
finding-column-trials = Durchläufe
finding-column-before = Vorher
finding-column-after = Nachher
finding-column-change = Änderung
finding-column-verdict = Urteil
finding-column-ending = Ende
finding-column-rounds = Runden
finding-column-share = Anteil
finding-column-games = Partien
finding-column-figure = Figur
finding-column-per-game = Pro Partie
finding-column-times = Anzahl
finding-column-hit = Trifft
finding-column-option = Option
finding-column-what = Was
finding-column-kind = Art
finding-column-section = Zone
finding-column-heroes = Helden
finding-column-enemies = Gegner
