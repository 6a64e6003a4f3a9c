print-settings = Druckeinstellungen
print-preview = Vorschau
print-print = Drucken
print-nothing-chosen = Wähle etwas zum Drucken.
print-page-count =
    { $count ->
        [one] { $count } Seite
       *[other] { $count } Seiten
    }
print-icons-coming = Symbole werden geladen …
print-icons-missing =
    { $count ->
        [one] { $count } Symbol konnte nicht geladen werden.
       *[other] { $count } Symbole konnten nicht geladen werden.
    }
print-without-icons = Ohne fehlende Symbole drucken
print-icon-credit = Symbole von game-icons.net, von Lorc, Delapouite und anderen, CC BY 3.0
print-batches = In Teilen drucken
print-batch = Seiten { $first } bis { $last }
print-scale = Drucke ohne Ränder und mit 100 % Skalierung, nicht mit „An Seite anpassen“.
print-one-side = Drucke einseitig.
print-both-sides = Drucke beidseitig, an der langen Kante gewendet.
print-both-sides-until = Drucke die Seiten 1 bis { $last } beidseitig, an der langen Kante gewendet, und den Rest einseitig.
print-paper = Papier
print-paper-a4 = A4
print-paper-letter = Letter
print-low-ink = Tinte sparen
print-low-ink-detail = Umrisse statt Farbflächen
print-scenes = Szenen

print-parts = Teile
print-part-decks = Decks
print-part-backs = Rückseiten
print-part-enemies = Gegner
print-part-people = Helden und NSC
print-part-items = Gegenstände
print-part-story = Storydeck
print-part-set-up = Aufbaubögen
print-part-maps = Pläne
print-board = Gegnertafel
print-markers = Marker
print-reference = Übersicht

print-page = Seite { $number }: { $name }
print-margin = { $number } · { $page } · { $pack }
print-ruler = 50 mm
print-page-decks = Decks
print-page-backs = Rückseiten
print-page-cards = Karten
print-page-map = { $scene }: Plan

print-lead-name = { $name }.
print-lead-label = { $label }:

print-hero = Held
print-npc = NSC
print-item = Gegenstand
print-attack = Angriff
print-role-reference = Rollenübersicht
print-kind-species = { $kind } · { $species }
print-continued = Fortsetzung
print-note = Notiz { $number } · nicht ins Deck

print-card-number = { $number } von { $count }
print-proficiencies = Können:
print-proficiency = { $ability } { $value }
print-carries = Trägt:
print-item-power = Stufe { $level } · { $charges }
print-item-no-power = Nichts geschieht.

print-against = gegen { $defence }
print-hit-instead = { $attack }, bei Treffer stattdessen:
print-miss-instead = { $attack }, bei Fehlschlag stattdessen:
print-no-effects = Nichts.
print-reshuffle = Am Ende der Phase neu mischen.
print-see-note = Siehe Karte „Notiz { $number }“.
print-note-for = { $role } { $card }
print-hit = Treffer:
print-miss = Fehlschlag:
print-see-reference = Weitere Treffer und Fehlschläge stehen auf der Rollenübersicht.
print-deck-borrowed = Nimmt nur die Zahlen vom Deck „{ $deck }“

print-health = Leben:
print-health-species = { $amount }, { $by } durch die Spezies
print-condition-always = Immer { $condition }.
print-condition-carried = Wer dies trägt, ist { $condition }.

print-story = Geschichte
print-story-spoken = Geschichte · { $speaker }
print-story-now = Sofort:
print-story-option-first = Wählt, bevor ihr weiterlest oder die Szene beendet.
print-story-choose = Wählt eine Option
print-story-choose-if-open = Wählt eine Option, falls eine offen ist
print-story-pointer = Weiter bei Folge { $number }.
print-outcomes = Folgen eurer Wahl
print-outcomes-note = Lest nur die Folge, die ihr gewählt habt.
print-outcomes-who = Hier und auf Storykarten meint „er“ die Figur, deren Ereignis oder Aktion zum Abschnitt geführt hat, sonst die Figur, die spricht.
print-outcome-number = { $number }.
print-outcome-nothing = Spielt weiter.

print-counters = Zähler
print-counters-note = Haltet den Stand jedes Zählers mit einem Stein oder Bleistift fest. Ein Zähler sinkt nie unter 0 und steigt nie über seinen Höchstwert.
print-counters-scene = Beginnen in jeder Szene neu
print-counters-episode = Gelten für die ganze Episode
print-counter-starts = Er beginnt bei { $start }.
print-counter-starts-on = Auf „{ $difficulty }“ bei { $start }.
print-counter-beyond = Notiert höhere Werte, bis { $max }.
print-flag-unmarked = Er beginnt unmarkiert, bei 0. Bei 1 ist er markiert.
print-flag-marked = Er beginnt markiert, bei 1. Bei 0 ist er unmarkiert.

print-cues = Ereignisse
print-cue = { $when }: { $effects }
print-cue-once = { $when }, einmalig: { $effects }
print-cue-if = { $when }, sofern „{ $proviso }“ gilt
print-cue-called = Wenn ihr es ansagt
print-cue-for-hero = Wenn { $hero } im Spiel ist
print-cue-for-each = Für jede Figur vom Typ { $figure } im Spiel

print-encounter-heading = Begegnung: { $encounter }
print-table-heading = Tabelle: { $table }
print-table-roll = Würfelt 1 bis { $total }
print-table-roll-again = Würfelt 1 bis { $total }, und erneut, wenn die Zeile nicht gilt
print-table-draw =
    { $count ->
        [one] Zieht vom Deck dieser Tabelle ({ $count } Karte)
       *[other] Zieht vom Deck dieser Tabelle ({ $count } Karten)
    }
print-table-deck = Eine gezogene Karte bleibt draußen, auch in späteren Szenen. Ist keine mehr übrig, mischt alle zurück.
print-table-deck-limited = Zieht, bis eine Karte gilt, und mischt die anderen zurück. Diese Karte bleibt draußen, auch in späteren Szenen. Ist keine gültige mehr übrig, mischt alle zurück.
print-table-deck-rolled = Notiert jede gewürfelte Zahl und würfelt neu, wenn sie wieder fällt. Ist keine gültige Zahl mehr übrig, beginnt von vorn.
print-row-copies = { $count } × { $row }
print-card-only = Nur { $when }
print-see-table = Siehe „Tabelle: { $table }“ auf dem Aufbaubogen oder der Übersicht.
print-table-empty = Nichts
print-row-never = Nie · { $row }
print-row-number = { $number } · { $row }
print-row-numbers = { $first }–{ $last } · { $row }
print-row-chance = ({ $chance }) { $effects }
print-row-only = (nur { $when }) { $effects }

print-board-note = Würfelt einen W{ $count } für alle. Von oben nach unten handelt jeder Gegner nach seinem Stein in diesem Slot.
print-board-enemy = Gegner
print-board-health = Leben
print-markers-note = Auf Pappe kleben und ausschneiden. Zu jedem Buchstaben gibt es einen Marker für die Tafel und einen für den Plan.

print-map-note = Eine Zone fasst eine Figur pro Ring. Zonen mit gleichem Buchstabenpunkt sehen einander.
print-map-part = Reihe { $row } von { $rows }, Spalte { $column } von { $columns }. An den Marken schneiden und die Teile Kante an Kante legen.
print-map-start = Start
print-map-objective = Zielort

print-sight-red = R
print-sight-blue = B
print-sight-green = Gr
print-sight-yellow = Ge
print-sight-purple = L
print-sight-orange = O
print-sight-teal = T
print-sight-pink = P

print-set-up = Aufbau
print-set-up-in-episode = Aufbau · { $episode }, Szene { $number } von { $count }
print-stakes = Worum es geht
print-on-the-table = Auf dem Tisch
print-heroes-start = Start der Helden: { $sections }.
print-barrier = Eine Barriere auf { $link }.
print-barrier-for =
    { $count ->
        [one] Eine Barriere auf { $link } für { $count } Runde.
       *[other] Eine Barriere auf { $link } für { $count } Runden.
    }
print-barrier-encounter = Eine Barriere auf { $link } (zu öffnen mit „{ $encounter }“).
print-barrier-for-encounter =
    { $count ->
        [one] Eine Barriere auf { $link } für { $count } Runde (zu öffnen mit „{ $encounter }“).
       *[other] Eine Barriere auf { $link } für { $count } Runden (zu öffnen mit „{ $encounter }“).
    }
print-map = Der Plan:
print-section-name = { $number } { $name }
print-figure-in = { $figure } in Zone { $section }
print-encounter = Begegnung:
print-enemies-always = Gegner für jede Gruppe
print-enemies-from = Ab { $count } Helden zusätzlich
print-after-win = Nach einem Sieg
print-after-loss = Nach einer Niederlage
print-last-round = Auf „{ $difficulty }“ ist Runde { $round } die letzte.
print-counters-label = Zähler:
print-counters-start-all = Setzt alle auf ihren Startwert.
print-counters-start = Setzt { $counters } zurück. Die anderen bleiben.
print-story-label = Storykarten:
print-story-ready = Legt { $numbers } ungelesen bereit.
print-next = Wie es weitergeht
print-next-first = Nehmt den ersten Eintrag, der zum Ausgang der Szene passt.
print-next-won = Bei einem Sieg
print-next-lost = Bei einer Niederlage
print-next-over = Ohne Sieg oder Niederlage
print-next-not-lost = Außer bei einer Niederlage
print-next-scene = Spielt „{ $scene }“.
print-next-end = Die Episode endet.
print-next-again = Versucht es erneut, mit den Zählerständen vom Beginn der Szene.

print-round = Eine Runde
print-round-start = Beginn.
print-round-start-text = Ereignisse treten ein, und Leisten füllen sich auf.
print-round-heroes = Helden.
print-round-heroes-text =
    Jeder zieht bis zu { $moves ->
        [one] { $moves } Verbindung
       *[other] { $moves } Verbindungen
    } weit und hat { $actions ->
        [one] { $actions } Aktion
       *[other] { $actions } Aktionen
    }. Der Heldenwürfel hat die Seiten { $faces }.
print-round-enemies = Gegner.
print-round-enemies-text = Würfelt einen W{ $count }. In der Reihenfolge der Tafel führt jeder die Aktion zu seinem Stein in diesem Slot aus. Nennt seine Karte keine, gilt die mit dem gestrichelten Quadrat.
print-round-cube-stays = Der Stein bleibt liegen.
print-round-cube-leaves = Danach wird der Stein abgelegt.
print-round-end = Ende.
print-round-end-text = Die Restdauer von Zuständen und Barrieren sinkt um eine Runde.
print-difficulty = Schwierigkeit
print-difficulty-default = { $difficulty } (Standard):
print-difficulty-health = Leben jedes Gegners { $by }, mindestens aber 1.
print-difficulty-attack = Zahl jedes gegnerischen Angriffs { $by }.
print-difficulty-rounds = Die letzte Runde steht auf jedem Aufbaubogen.
print-difficulty-counter = { $counter } beginnt bei { $start }.
print-difficulty-plain = Nichts ändert sich.
print-attacks = Angriffe
print-attacks-tie-hits = Zieht eine Karte vom Deck der Rolle. Der Angriff trifft, wenn seine Zahl die Abwehr des Ziels erreicht oder übersteigt.
print-attacks-tie-misses = Zieht eine Karte vom Deck der Rolle. Der Angriff trifft, wenn seine Zahl die Abwehr des Ziels übersteigt.
print-attacks-margin = Die Differenz ist diese Zahl minus die Abwehr.
print-attacks-pick = Das schwächste Ziel hat in dieser Abwehr den niedrigsten Wert; beim wenigsten Leben zählt der aktuelle Stand. Bei Gleichstand entscheidet das Los, gewichtet nach Zielrate.
print-role-deck =
    { $count ->
        [one] Sie zieht vom Deck „{ $deck }“ ({ $count } Karte).
       *[other] Sie zieht vom Deck „{ $deck }“ ({ $count } Karten).
    }
print-cubes = Steine
print-cubes-push = Ein neuer Stein kommt in den niedrigsten leeren Slot. Ist keiner leer, entfernt den ersten Stein, lasst die übrigen nachrücken und legt ihn ans Ende.
print-cubes-lost = Ein neuer Stein kommt in den niedrigsten leeren Slot. Ist keiner leer, verfällt er.
print-tracks = Leisten
print-track = { $track } reicht von 0 bis { $max }.
print-track-refills = { $track } reicht von 0 bis { $max } und steigt pro Runde um { $count }.
print-conditions = Zustände
