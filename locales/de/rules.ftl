rules-list = { $most } und { $last }
rules-comma = { ", " }
rules-between-sentences = { " " }
rules-full-stop = { $text }.
rules-with-note = { $text } ({ $note })
rules-modified = { $name } { $modifier }
rules-decimal = { $whole },{ $tenths }
rules-percent = { $number } %
rules-chance-about = etwa { $chance }
rules-chance-about-short = ≈{ $chance }
rules-percent-nearly-none = <0,1 %
rules-percent-nearly-all = >99,9 %
rules-growing =
    { $levels ->
        [1] { $base } (+1 pro Stufe)
       *[other] { $base } (+1 pro { $levels } Stufen)
    }

rules-unnamed-pack = Paket ohne Namen

rules-link = Verbindung { $from }–{ $to }
rules-sections =
    { $count ->
        [one] Zone { $sections }
       *[other] Zonen { $sections }
    }

rules-subject =
    { $who ->
        [it] Er
        [target] Das Ziel
        [user] Der Anwender
        [roller] Die würfelnde Figur
        [hero] Der Held
        [any-hero] Ein Held
        [each-member] Jedes Mitglied
        [one-member] Ein Mitglied
        [other-enemies] Jeder andere Gegner
        [enemies] Jeder Gegner
        [heroes] Jeder Held
        [npcs] Jeder NSC
        [section] Jede Figur in Zone { $name }
        [beside] Jede Figur bei { $name }
        [role] Jede Figur vom Typ { $name }
       *[named] { $name }
    }
rules-object =
    { $who ->
        [it] ihn
        [target] das Ziel
        [user] den Anwender
        [roller] die würfelnde Figur
        [hero] den Helden
        [any-hero] einen Helden
        [each-member] jedes Mitglied
        [one-member] ein Mitglied
        [other-enemies] jeden anderen Gegner
        [enemies] jeden Gegner
        [heroes] jeden Helden
        [npcs] jeden NSC
        [section] jede Figur in Zone { $name }
        [beside] jede Figur bei { $name }
        [role] jede Figur vom Typ { $name }
       *[named] { $name }
    }
rules-nominative =
    { $who ->
        [it] er
        [target] das Ziel
        [user] der Anwender
        [roller] die würfelnde Figur
        [hero] der Held
        [any-hero] ein Held
        [each-member] jedes Mitglied
        [one-member] ein Mitglied
        [other-enemies] jeder andere Gegner
        [enemies] jeder Gegner
        [heroes] jeder Held
        [npcs] jeder NSC
        [section] jede Figur in Zone { $name }
        [beside] jede Figur bei { $name }
        [role] jede Figur vom Typ { $name }
       *[named] { $name }
    }
rules-dative =
    { $who ->
        [it] ihm
        [target] dem Ziel
        [user] dem Anwender
        [roller] der würfelnden Figur
        [hero] dem Helden
        [any-hero] einem Helden
        [each-member] jedem Mitglied
        [one-member] einem Mitglied
        [other-enemies] jedem anderen Gegner
        [enemies] jedem Gegner
        [heroes] jedem Helden
        [npcs] jedem NSC
        [section] jeder Figur in Zone { $name }
        [beside] jeder Figur bei { $name }
        [role] jeder Figur vom Typ { $name }
       *[named] { $name }
    }
rules-who-beside = { rules-dative }
rules-who-mark = { rules-dative }
rules-who-in-text = { rules-nominative }

rules-gains = { rules-subject } erhält { $amount } { $what }.
rules-loses = { rules-subject } verliert { $amount } { $what }.
rules-loses-cubes =
    { $count ->
        [one] { rules-subject } verliert { $amount } Stein.
       *[other] { rules-subject } verliert { $amount } Steine.
    }
rules-gains-health = { rules-subject } erhält { $amount } Leben.
rules-loses-health = { rules-subject } verliert { $amount } Leben.
rules-gains-tiredness = { rules-subject } erhält { $amount } Erschöpfung.
rules-loses-tiredness = { rules-subject } verliert { $amount } Erschöpfung.
rules-gains-experience = { rules-subject } erhält { $amount } Erfahrung.
rules-loses-experience = { rules-subject } verliert { $amount } Erfahrung.
rules-give-condition = { rules-subject } ist { $condition }.
rules-give-condition-for =
    { $count ->
        [one] { rules-subject } ist für { $amount } Runde { $condition }.
       *[other] { rules-subject } ist für { $amount } Runden { $condition }.
    }
rules-lift-condition = { rules-subject } ist nicht mehr { $condition }.
rules-remove = { rules-subject } verlässt das Spiel.
rules-give-item = { rules-subject } erhält { $item }.
rules-use = { rules-subject } setzt { $ability } ein.
rules-use-at-level = { rules-subject } setzt { $ability } auf Stufe { $level } ein.

rules-mark =
    { $mark ->
        [hero] zum nächsten Helden
        [npc] zum nächsten NSC
        [enemy] zum nächsten Gegner
        [objective] zum Zielort
        [section] zu Zone { $spot }
       *[target] zu { $spot }
    }
rules-mark-away =
    { $mark ->
        [hero] vom nächsten Helden
        [npc] vom nächsten NSC
        [enemy] vom nächsten Gegner
        [objective] vom Zielort
        [section] von Zone { $spot }
       *[target] von { $spot }
    }
rules-move-toward =
    { $count ->
        [1]
            { $range ->
                [0] Zieht 1 Zone { rules-mark } hin.
               *[other] Zieht 1 Zone { rules-mark } hin, bis auf Reichweite { $range }.
            }
       *[other]
            { $range ->
                [0] Zieht { $amount } Zonen { rules-mark } hin.
               *[other] Zieht { $amount } Zonen { rules-mark } hin, bis auf Reichweite { $range }.
            }
    }
rules-move-away =
    { $count ->
        [1]
            { $range ->
                [0] Zieht 1 Zone { rules-mark-away } weg.
               *[other] Zieht 1 Zone { rules-mark-away } weg, bis auf Reichweite { $range }.
            }
       *[other]
            { $range ->
                [0] Zieht { $amount } Zonen { rules-mark-away } weg.
               *[other] Zieht { $amount } Zonen { rules-mark-away } weg, bis auf Reichweite { $range }.
            }
    }
rules-move-others-toward =
    { $count ->
        [1]
            { $range ->
                [0] Bewege { rules-object } 1 Zone { rules-mark } hin.
               *[other] Bewege { rules-object } 1 Zone { rules-mark } hin, bis auf Reichweite { $range }.
            }
       *[other]
            { $range ->
                [0] Bewege { rules-object } um { $amount } Zonen { rules-mark } hin.
               *[other] Bewege { rules-object } um { $amount } Zonen { rules-mark } hin, bis auf Reichweite { $range }.
            }
    }
rules-move-others-away =
    { $count ->
        [1]
            { $range ->
                [0] Bewege { rules-object } 1 Zone { rules-mark-away } weg.
               *[other] Bewege { rules-object } 1 Zone { rules-mark-away } weg, bis auf Reichweite { $range }.
            }
       *[other]
            { $range ->
                [0] Bewege { rules-object } um { $amount } Zonen { rules-mark-away } weg.
               *[other] Bewege { rules-object } um { $amount } Zonen { rules-mark-away } weg, bis auf Reichweite { $range }.
            }
    }
rules-push = Stoße { rules-object } um { $amount } zurück.
rules-pull =
    { $count ->
        [one] Ziehe { rules-object } um { $amount } Zone heran.
       *[other] Ziehe { rules-object } um { $amount } Zonen heran.
    }
rules-place = Stelle { rules-object } in Zone { $section }.
rules-link-to-block =
    { $from ->
        [0] seine Verbindung zu den Helden
       *[other] Verbindung { $from }–{ $to }
    }
rules-block = Sperre { rules-link-to-block }.
rules-block-for =
    { $count ->
        [one] Sperre { rules-link-to-block } für { $amount } Runde.
       *[other] Sperre { rules-link-to-block } für { $amount } Runden.
    }
rules-block-with-encounter = Sperre { rules-link-to-block } (zu öffnen mit „{ $encounter }“).
rules-block-for-with-encounter =
    { $count ->
        [one] Sperre { rules-link-to-block } für { $amount } Runde (zu öffnen mit „{ $encounter }“).
       *[other] Sperre { rules-link-to-block } für { $amount } Runden (zu öffnen mit „{ $encounter }“).
    }
rules-open = Öffne Verbindung { $from }–{ $to }.
rules-open-own = Öffne die Verbindungen seiner Zone.

rules-nothing = Nichts.
rules-spawn =
    { $heroes ->
        [1] Ein neuer Gegner erscheint: { $enemy }.
       *[other] Ab { $heroes } Helden erscheint ein neuer Gegner: { $enemy }.
    }
rules-spawn-in =
    { $heroes ->
        [1] In Zone { $section } erscheint ein neuer Gegner: { $enemy }.
       *[other] Ab { $heroes } Helden erscheint in Zone { $section } ein neuer Gegner: { $enemy }.
    }
rules-spawn-cubes = { $enemy } beginnt dabei mit { $cubes }.
rules-raise-cue = Ereignis: { $cue }.
rules-roll-table = Würfle auf der Tabelle „{ $table }“.
rules-pattern = Eins davon: { $options }.
rules-start-encounter = „{ $encounter }“ beginnt.
rules-start-encounter-in = „{ $encounter }“ beginnt in Zone { $section }.

rules-attack = { $attack } gegen { $defence }.
rules-attack-details = { $attack } gegen { $defence }, { $details }.
rules-pick-nearest = auf das nächste Ziel
rules-pick-farthest = auf das fernste Ziel
rules-pick-weakest = auf das schwächste Ziel
rules-pick-most-hurt = auf das Ziel mit dem wenigsten Leben
rules-range = Reichweite { $range }
rules-in-sight = in Sicht
rules-on-all = auf alle
rules-npcs-only = nur NSC
rules-npcs-too = auch NSC
rules-times =
    { $count ->
        [2] zweimal
       *[other] { $count }-mal
    }
rules-hit = Treffer: { $hit }
rules-hit-and-miss = Treffer: { $hit } Fehlschlag: { $miss }

rules-condition-moves = Bewegungen { $by }
rules-condition-target-rate = Zielrate { $percent } %
rules-condition-capability = Probenwert { $by }
rules-condition-no-action =
    { $position ->
        [first] Keine Aktion
       *[later] keine Aktion
    }

rules-skill = Eine Fertigkeit für Begegnungen.
rules-aim-one-foe = Ein Feind
rules-aim-every-foe = Jeder Feind
rules-aim-one-ally = Ein Verbündeter
rules-aim-every-ally = Jeder Verbündete
rules-aim-anyone = Eine beliebige Figur
rules-aim-everyone = Alle
rules-cost = Kostet { $count } { $track }.
rules-test = Würfel gegen { $defence }.
rules-test-plus = Würfel + { $strength } gegen { $defence }.
rules-test-minus = Würfel − { $strength } gegen { $defence }.
rules-on-a-miss = Bei Fehlschlag: { $effects }
rules-save = Der Rettungswurf eines Ziels gelingt, wenn Würfel + { $defence } mindestens { $strength } ergibt.
rules-no-save = Misslungen: { $effects }
rules-saved = Gelungen: { $effects }
rules-barred = Nicht einsetzbar im Zustand { $conditions }.
rules-charges =
    { $count ->
        [one] { $count } Ladung
       *[other] { $count } Ladungen
    }
rules-unlimited = unbegrenzt

rules-category-primary = primär
rules-category-secondary = sekundär
rules-category-restricted = beschränkt
rules-category-forbidden = verboten

rules-encounter-in = { $encounter } in Zone { $section }
rules-encounter-barrier = { $encounter } { $number }
rules-encounter-barrier-by = { $encounter } { $number } (von { $marker })
rules-encounter-at = { $encounter } an Verbindung { $from }–{ $to }
rules-grade-very-easy = sehr leicht
rules-grade-easy = leicht
rules-grade-medium = mittel
rules-grade-hard = schwer
rules-grade-very-hard = sehr schwer
rules-demand =
    { $count ->
        [one] { $abilities } · { $grade }: { $count } von { $checks } Proben muss gelingen
       *[other] { $abilities } · { $grade }: { $count } von { $checks } Proben müssen gelingen
    }
rules-weighted = { $ability } ×{ $weight }
rules-proficiency = { $ability } { $value }
rules-proficiency-bonus = { $ability } { $value } ({ $species } +{ $bonus })
rules-proficiency-capped = { $ability } { $value } (höchstens { $cap })
rules-proficiency-forbidden = { $ability } { $value } (für Spezies { $species } verboten)
rules-capability-average = Schnitt aus { $abilities }
rules-capability-tiredness = Erschöpfung { $by }
rules-capability-conditions = Zustände { $by }
rules-stakes-each-pass = Je gelungene Probe
rules-stakes-each-failure = Je misslungene Probe
rules-stakes-mastered = Gemeistert
rules-stakes-failed = Gescheitert
rules-stakes-experience = Jedes Mitglied erhält { $count } Erfahrung.
rules-stakes-retry = Ein neuer Versuch ist erlaubt.
rules-stakes-no-retry = Es gibt keinen zweiten Versuch.

rules-never = nie
rules-always = immer
rules-as-likely = so wahrscheinlich wie { $row }
rules-half-as-likely = halb so wahrscheinlich wie { $row }
rules-times-as-likely =
    { $count ->
        [2] doppelt so wahrscheinlich wie { $row }
       *[other] { $count }-mal so wahrscheinlich wie { $row }
    }
rules-fraction-as-likely = { $fraction } so wahrscheinlich wie { $row }
rules-decimal-as-likely = { $times }-mal so wahrscheinlich wie { $row }
rules-about-as-likely = etwa { $times }-mal so wahrscheinlich wie { $row }

rules-option = { $option } (Priorität { $rating }): { $effects }
rules-option-when = { $option } (Priorität { $rating }, { $when }): { $effects }
rules-when-sections =
    { $count ->
        [one] in Zone { $sections }
       *[other] in den Zonen { $sections }
    }
rules-when-rounds = in Runde { $rounds }
rules-when-health = bei { $health } Leben
rules-when-party = bei Gruppengröße { $heroes }
rules-when-every =
    { $count ->
        [one] in jeder Runde ab Runde { $first }
       *[other] in Runde { $first } und dann alle { $count } Runden
    }
rules-when-condition = im Zustand { $condition }
rules-when-cue = nach „{ $cue }“
rules-when-if = wenn „{ $proviso }“ gilt
rules-span-any = beliebig viel
rules-span = { $from } bis { $to }
rules-span-from = { $from } oder mehr
rules-span-to = { $to } oder weniger

rules-win-reach =
    { $count ->
        [0] Sieg: Alle Helden sind in Zone { $section }
        [1] Sieg: Alle Helden und { $npcs } sind in Zone { $section }
       *[other] Sieg: Alle Helden sowie { $npcs } sind in Zone { $section }
    }
rules-win-any-reach = Sieg: Ein Held ist in Zone { $section }
rules-win-defeat = Sieg: Alle Gegner vom Typ { $enemy } sind besiegt
rules-win-master = Sieg: „{ $encounter }“ ist gemeistert
rules-win-defeat-all = Sieg: Alle Gegner sind besiegt
rules-win-last =
    { $count ->
        [one] Sieg: Die Gruppe hat { $count } Runde durchgehalten
       *[other] Sieg: Die Gruppe hat { $count } Runden durchgehalten
    }
rules-win-when = Sieg, wenn „{ $proviso }“ gilt
rules-win-all = Sieg, wenn all dies gilt: { $met }
rules-lose-when = Niederlage, wenn „{ $proviso }“ gilt.
rules-lose-after = Niederlage: Runde { $round } ist vorbei.
rules-lose-npc = Niederlage: { $npc } fällt.
rules-lose-heroes = Niederlage: Alle Helden sind am Boden.
rules-ends-after = Ende: Runde { $round } ist vorbei.

rules-scene-won = Szene gewonnen
rules-scene-lost = Szene verloren
rules-scene-over = Szene beendet
rules-scene-is-won = Die Szene ist gewonnen.
rules-scene-is-lost = Die Szene ist verloren.
rules-scene-is-over = Die Szene ist beendet.
rules-met-reach =
    { $count ->
        [0] Alle Helden sind in Zone { $section }.
        [1] Alle Helden und { $npcs } sind in Zone { $section }.
       *[other] Alle Helden sowie { $npcs } sind in Zone { $section }.
    }
rules-met-reach-standing =
    { $count ->
        [0] Alle Helden, die noch stehen, sind in Zone { $section }.
        [1] Alle Helden, die noch stehen, und { $npcs } sind in Zone { $section }.
       *[other] Alle Helden, die noch stehen, sowie { $npcs } sind in Zone { $section }.
    }
rules-met-reach-full = Die Gruppe füllt Zone { $section } ganz aus.
rules-met-any-reach = Ein Held ist in Zone { $section }.
rules-met-defeat = Alle Gegner vom Typ { $enemy } sind besiegt.
rules-met-master = „{ $encounter }“ ist gemeistert.
rules-met-defeat-all = Alle Gegner sind besiegt.
rules-met-last =
    { $count ->
        [one] Die Gruppe hat { $count } Runde durchgehalten.
       *[other] Die Gruppe hat { $count } Runden durchgehalten.
    }
rules-met-parts = { $met }
rules-ended-rounds = Die letzte Runde ist vorbei.
rules-ended-npc = { $npc } ist gefallen.
rules-ended-heroes = Alle Helden sind am Boden.
rules-ended-scene = So endet „{ $scene }“.
rules-ended-game = So endet die Partie.

rules-trigger-button = Wenn ihr darauf tippt
rules-trigger-raised = Wenn es ausgelöst wird
rules-trigger-hit = Wenn er getroffen wird
rules-trigger-defeated = Wenn er besiegt wird
rules-trigger-ally-defeated = Wenn ein Verbündeter besiegt wird
rules-trigger-attack-hits = Wenn sein Angriff trifft
rules-trigger-attack-misses = Wenn sein Angriff fehlschlägt
rules-trigger-move-blocked = Wenn sein Weg versperrt ist
rules-trigger-round = Zu Beginn von Runde { $round }
rules-trigger-every =
    { $count ->
        [one] Jede Runde
       *[other] Alle { $count } Runden
    }
rules-trigger-reaches = Wenn { $counter } den Wert { $value } erreicht
rules-trigger-enters = Wenn ein Held Zone { $section } betritt

rules-set-up-party-in = { $names } in Zone { $section }.
rules-set-up-enemies =
    { $count ->
        [1] { $names }, mit { $cubes }.
       *[other] { $names }, jeweils mit { $cubes }.
    }
rules-set-up-enemies-in =
    { $count ->
        [1] { $names } in Zone { $section }, mit { $cubes }.
       *[other] { $names } in Zone { $section }, jeweils mit { $cubes }.
    }
rules-set-up-cube =
    { $count ->
        [one] { $cube } in Slot { $slots }
       *[other] { $cube } in den Slots { $slots }
    }
rules-set-up-no-cubes = leeren Slots
rules-set-up-barrier = Eine Barriere auf Verbindung { $from }–{ $to }.
rules-set-up-wounded = { $name } hat { $now } von { $max } Leben.

rules-count-up = { $counter } steigt um { $amount }.
rules-count-down = { $counter } sinkt um { $amount }.
rules-count-set = { $counter } wird auf { $value } gesetzt.
rules-if = Wenn „{ $proviso }“ gilt: { $effects }
rules-if-else = Wenn „{ $proviso }“ gilt: { $effects } Sonst: { $otherwise }
rules-only-if = Nur wenn „{ $proviso }“ gilt.
rules-tell = Lies Abschnitt { $number }, „{ $passage }“.
rules-join = { $npc } kommt dazu.
rules-join-in = { $npc } kommt in Zone { $section } dazu.

rules-of-heroes = Heldenzahl
rules-of-number = Kartenwert
rules-of-margin = Differenz
rules-product = { $times } × { $quantity }
rules-sum = { $base } + { $term }
rules-difference = { $base } − { $term }
rules-brackets = ({ $text })

rules-or = { $one } oder { $other }
rules-all = { $most } und { $last }
rules-flag-set = markiert
rules-flag-clear = unmarkiert
rules-if-round =
    { $holds ->
        [no] es ist nicht Runde { $round }
       *[yes] es ist Runde { $round }
    }
rules-if-every =
    { $holds ->
        [no] es ist weder Runde { $round } noch ein Vielfaches von { $every } Runden später
       *[yes] es ist Runde { $round } oder ein Vielfaches von { $every } Runden später
    }
rules-if-stat =
    { $holds ->
        [no] { rules-nominative } hat nicht { $span } { $what }
       *[yes] { rules-nominative } hat { $span } { $what }
    }
rules-if-health-percent =
    { $holds ->
        [no] { rules-nominative } hat nicht { $span } Prozent Leben
       *[yes] { rules-nominative } hat { $span } Prozent Leben
    }
rules-if-condition =
    { $holds ->
        [no] { rules-nominative } ist nicht { $what }
       *[yes] { rules-nominative } ist { $what }
    }
rules-if-party =
    { $holds ->
        [no] die Gruppengröße ist nicht { $span }
       *[yes] die Gruppengröße ist { $span }
    }
rules-if-cue =
    { $holds ->
        [no] ‚{ $what }‘ ist nicht eingetreten
       *[yes] ‚{ $what }‘ ist eingetreten
    }
rules-if-counter =
    { $holds ->
        [no] { $what } ist nicht { $span }
       *[yes] { $what } ist { $span }
    }
rules-if-species =
    { $holds ->
        [no]
            { $who ->
                [any-hero] kein Held gehört zur Spezies { $what }
               *[other] { rules-nominative } gehört nicht zur Spezies { $what }
            }
       *[yes] { rules-nominative } gehört zur Spezies { $what }
    }
rules-if-item =
    { $holds ->
        [no]
            { $who ->
                [any-hero] kein Held hat { $what } dabei
               *[other] { rules-nominative } hat { $what } nicht dabei
            }
       *[yes] { rules-nominative } hat { $what } dabei
    }
rules-if-section =
    { $holds ->
        [no]
            { $who ->
                [any-hero] kein Held ist in Zone { $section }
               *[other] { rules-nominative } ist nicht in Zone { $section }
            }
       *[yes] { rules-nominative } ist in Zone { $section }
    }
rules-if-near =
    { $holds ->
        [no] { rules-nominative } hat keinen Feind in Reichweite { $range }
       *[yes] { rules-nominative } hat einen Feind in Reichweite { $range }
    }
rules-if-occupied =
    { $holds ->
        [no] niemand ist in Zone { $section }
       *[yes] jemand ist in Zone { $section }
    }
rules-if-accompanied =
    { $holds ->
        [no] niemand ist bei { rules-dative }
       *[yes] jemand ist bei { rules-dative }
    }
rules-if-in-play =
    { $holds ->
        [no]
            { $who ->
                [other-enemies] kein anderer Gegner ist im Spiel
                [enemies] kein Gegner ist im Spiel
                [heroes] kein Held ist im Spiel
                [npcs] kein NSC ist im Spiel
                [role] keine Figur vom Typ { $name } ist im Spiel
               *[other] { rules-nominative } ist nicht im Spiel
            }
       *[yes]
            { $who ->
                [other-enemies] ein anderer Gegner ist im Spiel
                [enemies] ein Gegner ist im Spiel
                [heroes] ein Held ist im Spiel
                [npcs] ein NSC ist im Spiel
                [role] eine Figur vom Typ { $name } ist im Spiel
               *[other] { rules-nominative } ist im Spiel
            }
    }
rules-if-difficulty =
    { $holds ->
        [no] die Schwierigkeit ist nicht { $what }
       *[yes] die Schwierigkeit ist { $what }
    }

rules-ask-in-section = Ist { $name } in Zone { $section }?
rules-ask-hero-in-section = Ist ein Held in Zone { $section }?
rules-ask-foe-near =
    { $count ->
        [0] Steht { $name } mit einem Feind in derselben Zone?
        [one] Ist ein Feind höchstens { $count } Verbindung von { $name } entfernt?
       *[other] Ist ein Feind höchstens { $count } Verbindungen von { $name } entfernt?
    }
rules-ask-occupied = Ist jemand in Zone { $section }?
rules-ask-accompanied = Steht jemand mit { $name } in derselben Zone?

rules-difficulty-health = Leben der Gegner { $by }
rules-difficulty-attack = Angriffe der Gegner { $by }
rules-difficulty-rounds = Runden { $by }
rules-difficulty-counter = { $counter } beginnt bei { $start }
rules-difficulty-plain = Es gelten die normalen Regeln
