refusal-no-enemies = Die Tafel ist leer. Füge zuerst einen Gegner hinzu.
refusal-attack-waits = Ein Angriff wartet. Handle ihn zuerst ab.
refusal-nothing-waits = Darauf wartet kein Angriff.
refusal-card-wanted = Gib zuerst deine gezogene Karte ein.
refusal-not-a-target = Nur Helden und NSC, die noch stehen, können angegriffen werden.
refusal-one-target-only = Dieser Angriff hat nur ein Ziel.
refusal-no-unknown-cards = In diesem Deck ist keine Karte mehr verdeckt.

refusal-scene-over = Die Szene ist zu Ende.
refusal-scene-not-over = Die Szene ist noch nicht zu Ende.
refusal-no-next-scene = Auf dieses Ende folgt keine Szene.

refusal-no-map = Der Plan wird nicht verwendet.
refusal-no-such-section = Auf dem Plan gibt es keine Zone mit dieser Nummer.
refusal-map-full = Alle Zonen des Plans sind voll.
refusal-section-full = Zone { $section } ist voll. Bewege oder besiege dort zuerst eine Figur.
refusal-no-room =
    { $count ->
        [one] In Zone { $section } ist nur noch Platz für { $count } Figur.
       *[other] In Zone { $section } ist nur noch Platz für { $count } Figuren.
    }
refusal-way-full = Kein Weg ist frei: Zone { $section } ist voll.
refusal-way-blocked = Kein Weg ist frei: Verbindung { $from }–{ $to } ist gesperrt.
refusal-way-dead-end = Kein Weg ist frei: Keine Verbindung führt weiter.
refusal-way-held = Kein Weg ist frei: Die Figur kann sich nicht bewegen.

refusal-board-full = Die Tafel ist voll: Sie fasst { $count } Gegner.
refusal-party-full = Eine Gruppe hat höchstens { $count } Helden.
refusal-already-in-party = Dieser Held ist schon in der Gruppe.
refusal-bad-name = Ein Name hat 1 bis { $count } Zeichen.
refusal-name-taken = So heißt schon eine andere Figur.

refusal-hero-down = { $hero } ist am Boden und kann nicht handeln.
refusal-hero-stopped = { $hero } ist { $condition } und kann nicht handeln.
refusal-forbidden = { $user } gehört zur Spezies { $species }, und für die ist { $ability } verboten.
refusal-barred = { $user } ist { $condition } und kann { $ability } nicht einsetzen.
refusal-cannot-pay = { $ability } kostet { $count } { $track }. So viel hat { $user } nicht.
refusal-no-target = { $ability } hat kein Ziel.
refusal-only-a-skill = { $ability } ist eine Fertigkeit. Sie zählt nur in Begegnungen.
refusal-item-empty = { $item } ist leer.
refusal-carries-too-much = { $hero } kann höchstens { $count } Gegenstände tragen.
refusal-wrong-target = Das lässt sich nicht auf { $target } anwenden.
refusal-no-such-face = Der Heldenwürfel hat die Seiten { $faces }.

refusal-empty-party = Eine Begegnung braucht eine Gruppe. Wähle mindestens einen Helden.
refusal-bad-difficulty = Eine Schwierigkeit ist eine ganze Zahl von 1 bis { $most }.
refusal-encounter-closed = Diese Begegnung ist beendet.
refusal-nobody-is-tired = Es gibt keine Erschöpfung abzubauen.
refusal-no-experience = Training kostet 1 Erfahrung. Die gibt es für gemeisterte Begegnungen.
refusal-not-learnt = { $hero } beherrscht { $ability } nicht, Training wäre also nutzlos. Lerne die Fähigkeit zuerst.
refusal-restricted = { $hero } gehört zur Spezies { $species }, und für die ist { $ability } auf { $cap } beschränkt.
refusal-fully-trained = { $ability } steht auf { $cap }, mehr geht nicht.

refusal-no-heroes = Das Paket hat keine Helden zum Simulieren.
refusal-party-size =
    { $most ->
        [1] Gruppengröße { $heroes } geht nicht: Das Paket hat nur einen Helden.
       *[other] Gruppengröße { $heroes } geht nicht: Möglich ist 1 bis { $most }.
    }
refusal-scene-not-in-both = Die andere Version hat keine Szene mit der ID „{ $id }“.
refusal-circle = Der Abschnitt „{ $passage }“ kehrt immer wieder, und die Spieler finden nicht heraus.
refusal-circle-told = Wer im Abschnitt „{ $passage }“ immer „{ $option }“ wählt, dreht sich ewig im Kreis. Wähle dort eine andere Option oder überlass es dem Zufall.

refusal-out-of-range = Das muss eine ganze Zahl von { $least } bis { $most } sein.
refusal-no-change = Das würde nichts ändern.
refusal-no-such-thing = Das gibt es in dieser Partie nicht.
refusal-loop = Die Effekte des Pakets bilden eine Schleife, daher wurde nichts geändert. { $names }: { $effect }

refusal-players-asked = Die Geschichte wartet. Antwortet zuerst.
refusal-nothing-asked = Es ist keine Frage offen.
refusal-option-closed = Diese Option steht euch nicht offen.
refusal-option-wanted = Wählt eine der Optionen.
refusal-scene-under-way = Die Schwierigkeit lässt sich vor dem ersten Wurf einer Szene oder nach ihrem Ende ändern.

refusal-enemy-phase = Die Gegnerphase ist noch nicht vorbei.
refusal-moves-an-enemy = { $name } bewegt sich nur nach der eigenen Karte.
refusal-down-cannot-move = { $name } ist am Boden und kann sich nicht bewegen.
refusal-no-move-left = { $name } hat in dieser Runde keine Bewegung mehr.
refusal-too-far = Zone { $section } ist { $links } Bewegungen entfernt, und { $name } hat nur noch { $left }.
refusal-no-action-left = { $name } hat in dieser Runde keine Aktion mehr.
refusal-beyond-range = { $target } ist zu weit von { $name } entfernt.
refusal-beyond-sight = { $name } hat keine Sicht auf { $target }.
refusal-not-there = { $name } ist nicht am Ort dieser Begegnung.
refusal-not-started = Nichts in dieser Szene hat diese Begegnung begonnen.
refusal-apart = { $name } und { $other } sind nicht in derselben Zone.
