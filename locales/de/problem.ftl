problem-at-place = { $place }: { $cause }
problem-at-line = Zeile { $line }: { $cause }
problem-at-line-place = Zeile { $line }, { $place }: { $cause }
problem-at-column = Zeile { $line }, Spalte { $column }: { $cause }
problem-at-column-place = Zeile { $line }, Spalte { $column }, { $place }: { $cause }
problem-thousands = { $thousands }.{ $rest }

problem-empty-file = die Datei ist leer
problem-ends-too-soon = der Text endet zu früh
problem-too-deep = Listen und Objekte dürfen höchstens { $most } Ebenen tief verschachtelt sein

problem-missing-field = das Feld „{ $field }“ fehlt
problem-repeated-field = das Feld „{ $field }“ kommt doppelt vor

problem-file-too-large = die Datei ist größer, als ein Paket sein darf ({ $megabytes } MB)
problem-not-a-pack = das ist kein Paket: ein Paket ist ein einziges JSON-Objekt in {"{ }"}
problem-newer-pack = dieses Paket ist für ein neueres Understudy; aktualisiere die App, um es zu öffnen
problem-wrong-format = das Format muss zwischen 1 und { $format } liegen
problem-die-faces = der Heldenwürfel hat 1 bis { $most } Seiten
problem-too-many-cues = ein Paket hat insgesamt höchstens { $most } Ereignisse

problem-too-many = davon darf es höchstens { $most } geben
problem-bad-id = eine ID besteht aus 1 bis { $most } Buchstaben (ohne Umlaute und ß), Ziffern, - oder _
problem-id-taken = „{ $id }“ ist schon die ID von Eintrag [{ $index }]
problem-bad-language = eine Sprache wird mit ihrem Code angegeben, etwa de oder pt-BR
problem-same-language = das Paket hat diese Sprache schon, als „{ $tag }“
problem-listed-twice = „{ $id }“ ist doppelt aufgeführt
problem-repeated = das kommt doppelt vor
problem-empty-name = der Name ist leer
problem-name-too-long = das darf höchstens { $most } Zeichen lang sein
problem-text-too-long = ein Text darf höchstens { $most } Zeichen lang sein
problem-line-break = hier steht ein Zeilenumbruch, erlaubt ist aber nur eine Zeile
problem-tab = hier steht ein Tabulator; nimm ein Leerzeichen
problem-control-character = hier steht ein unsichtbares Steuerzeichen
problem-out-of-range = { $number } liegt außerhalb von { $least } bis { $most }

problem-bad-colour = eine Farbe besteht aus # und sechs Hexadezimalziffern, etwa #f2647f
problem-built-in-track = diese ID ist reserviert; gib der Leiste eine andere
problem-too-many-cubes =
    { $slots ->
        [one] { $cubes } Steine passen nicht in { $slots } Slot
       *[other] { $cubes } Steine passen nicht in { $slots } Slots
    }
problem-bad-icon = der Name eines Symbols besteht aus Kleinbuchstaben, Ziffern und Bindestrichen, etwa "dragon-head"
problem-bad-picture = ein Bild ist ein PNG, JPEG oder WebP als data:-Adresse in Base64
problem-picture-too-long = ein Bild darf höchstens { $most } Zeichen lang sein
problem-only-for-heroes = das haben nur Helden
problem-too-many-starting-items = ein Held beginnt mit höchstens { $most } Gegenständen

problem-no-attacks = eine Rolle braucht mindestens einen Angriff
problem-cards-and-deck = eine Rolle hat entweder eigene Karten oder das Deck einer anderen Rolle, nicht beides
problem-borrows-own-deck = lass das für ein eigenes Deck weg
problem-borrows-borrowed-deck = diese Rolle leiht ihr Deck selbst; nenne die Rolle, der die Karten gehören
problem-deck-lacks-numbers = dieses Deck hat weniger Zahlen, als die Rolle Angriffe hat
problem-too-many-cards = ein Deck fasst höchstens { $most } Karten, nicht { $cards }
problem-wrong-number-count =
    { $numbers ->
        [one] { $numbers } Zahl
       *[other] { $numbers } Zahlen
    } für { $attacks ->
        [one] { $attacks } Angriff
       *[other] { $attacks } Angriffe
    } der Rolle

problem-otherwise-without-test = ohne Test kann das nie eintreten
problem-too-many-item-abilities = ein Gegenstand hat höchstens { $most } Fähigkeiten
problem-too-many-rows = eine Tabelle hat höchstens { $most } Zeilen
problem-no-abilities = eine Begegnung braucht mindestens eine Fähigkeit

problem-nothing-to-say = es gibt nichts zu sagen
problem-only-enemies-attack = nur Gegner ziehen Angriffskarten
problem-ambiguous-attack = mehrere Rollen haben einen Angriff mit dieser ID
problem-move-direction = eine Bewegung hat entweder "toward" oder "away"
problem-only-heroes-carry = nur Helden tragen Gegenstände
problem-only-enemies-hold-cubes = nur Gegner haben Steine
problem-no-level = nur eine Fähigkeit hat eine Stufe, mit der das wachsen kann
problem-no-actor = das braucht einen handelnden Gegner, doch dieses Ereignis betrifft keinen
problem-no-target = hier gibt es kein Ziel; gib an, wer gemeint ist, etwa "self"
problem-option-count = ein Muster hat 1 bis { $most } Optionen

problem-section-count = ein Plan hat 1 bis { $most } Zonen
problem-section-number-taken = eine andere Zone hat diese Nummer
problem-cell-taken = hier liegt schon eine andere Zone
problem-section-without-map = es gibt keine Zone { $section }: diese Szene hat keinen Plan
problem-section-not-on-map = es gibt keine Zone { $section }: sie fehlt auf dem Plan
problem-section-out-of-range = es gibt keine Zone { $section }: Zonen haben die Nummern 1 bis { $most }
problem-repeated-link = diese Verbindung kommt doppelt vor
problem-link-to-itself = eine Verbindung liegt zwischen zwei verschiedenen Zonen
problem-no-such-link = der Plan hat keine Verbindung zwischen { $one } und { $other }

problem-goal-too-small = Zone { $section } hat Platz für { $room }, aber { $needed } müssen sie erreichen
problem-goal-too-late = die Runden der Szene sind vorher um
problem-too-many-enemies = { $enemies } Gegner passen nicht auf eine Tafel für { $room }
problem-too-many-npcs = eine Szene hat höchstens { $most } NSC
problem-needs-section = auf einem Plan braucht jede Figur eine Zone
problem-section-overfull = Zone { $section } hat Platz für { $room }, aber damit stehen dort { $figures } Figuren
problem-no-room-for-heroes = hier ist nur Platz für { $room } von { $party } Helden
problem-empty-episode = eine Episode braucht eine Szene
problem-scene-in-two-places = eine Szene darf in den Episoden nur einmal vorkommen

problem-part-missing = dieser Teil fehlt
problem-part-changed = dieser Teil wurde gekürzt oder verändert
problem-part-not-packed = dieser Teil lässt sich nicht entpacken
problem-part-length = dieser Teil hat die falsche Länge
problem-game-too-long = so lang ist keine Partie
problem-stray-checkpoint = er folgt auf keinen der Schritte
problem-impossible-position = diese Stellung ist in keiner Partie möglich
problem-impossible-step = dieser Schritt kann nicht auf die vorigen folgen
problem-steps-miss-checkpoint = sie führen zu einer anderen Stellung
problem-no-such-step = einen solchen Schritt gibt es nicht
problem-bad-copies = erwartet war eine Liste von Objekten mit Text

problem-save-missing = Er ist nicht mehr auf diesem Gerät.
problem-save-newer = Er wurde mit einem neueren Understudy gespeichert. Aktualisiere die App, um ihn zu öffnen.
problem-save-damaged = Er ist beschädigt ({ $problem }).

problem-part-pack = sein Paket
problem-part-checkpoint = sein Zwischenstand
problem-part-steps = Schritte ab { $first }

problem-nearest = { $problem }; am ähnlichsten ist „{ $nearest }“
problem-nothing-near = { $problem } und auch sonst nichts dieser Art
problem-unknown-field = es gibt kein Feld „{ $word }“
problem-unknown-choice = es gibt keine Auswahl „{ $word }“
problem-unknown-effect = es gibt keinen Effekt „{ $word }“
problem-unknown-column = es gibt keine Spalte „{ $word }“
problem-unknown-cube = es gibt keinen Stein „{ $word }“
problem-unknown-defence = es gibt keine Abwehr „{ $word }“
problem-unknown-track = es gibt keine Leiste „{ $word }“
problem-unknown-species = es gibt keine Spezies „{ $word }“
problem-unknown-role = es gibt keine Rolle „{ $word }“
problem-unknown-attack = es gibt keinen Angriff „{ $word }“
problem-unknown-enemy = es gibt keinen Gegner „{ $word }“
problem-unknown-hero = es gibt keinen Helden „{ $word }“
problem-unknown-npc = es gibt keinen NSC „{ $word }“
problem-unknown-role-attack = es gibt in dieser Rolle keinen Angriff „{ $word }“
problem-unknown-scene = es gibt keine Szene „{ $word }“
problem-unknown-episode = es gibt keine Episode „{ $word }“
problem-unknown-condition = es gibt keinen Zustand „{ $word }“
problem-unknown-cue = es gibt kein Ereignis „{ $word }“
problem-unknown-ability = es gibt keine Fähigkeit „{ $word }“
problem-unknown-item = es gibt keinen Gegenstand „{ $word }“
problem-unknown-table = es gibt keine Tabelle „{ $word }“
problem-unknown-counter = es gibt keinen Zähler „{ $word }“
problem-unknown-passage = es gibt keinen Abschnitt „{ $word }“
problem-unknown-difficulty = es gibt keine Schwierigkeit „{ $word }“
problem-unknown-figure = es gibt keinen Helden, NSC oder Gegner „{ $word }“
problem-unknown-encounter = es gibt keine Begegnung „{ $word }“

problem-not-json = kein gültiges JSON bei „{ $found }“: { $reason }
problem-syntax-quotes = Text steht in geraden doppelten Anführungszeichen
problem-syntax-open-comment = dieser Kommentar wird nie geschlossen
problem-syntax-comma = `,` oder `{ $bracket }` erwartet
problem-syntax-colon = `:` erwartet
problem-syntax-key = der Schlüssel muss eine Zeichenkette sein
problem-syntax-value = Wert erwartet
problem-syntax-number = ungültige Zahl
problem-syntax-escape = ungültige Escape-Sequenz
problem-syntax-control-character = zwischen den Anführungszeichen steht ein Zeilenumbruch, Tabulator oder Steuerzeichen
problem-syntax-trailing = überzählige Zeichen am Ende

problem-expected-whole = erwartet war eine ganze Zahl, hier steht { $found }
problem-expected-between = erwartet war eine Zahl von { $least } bis { $most }, hier steht { $found }
problem-expected-flag = erwartet war true oder false, hier steht { $found }
problem-expected-text = erwartet war Text in Anführungszeichen, hier steht { $found }
problem-expected-list = erwartet war eine Liste in [ ], hier steht { $found }
problem-expected-pair = erwartet war eine Liste mit genau 2 Einträgen, hier steht { $found }
problem-expected-object = erwartet war ein Objekt in {"{ }"}, hier steht { $found }
problem-expected-effect = erwartet war ein Effekt wie {"{"}"do": "say", …{"}"}, hier steht { $found }
problem-expected-nothing = erwartet war null, hier steht { $found }
problem-expected-one-of = erwartet war eins von { $choices }, hier steht { $found }
problem-found-fraction = eine Kommazahl
problem-found-huge = eine riesige Zahl
problem-found-text = der Text „{ $text }“
problem-found-list = eine Liste
problem-found-object = ein Objekt

problem-based-on-itself = „{ $id }“ basiert über einen Kreis von Gegnern auf sich selbst
problem-inherits-too-much = die Gegner erben insgesamt mehr als { $megabytes } MB
problem-count-or-set = gib entweder "by" oder "set" an
problem-per-and-of = ein Betrag wächst entweder mit der Stufe ("per") oder mit einer anderen Größe ("of")
problem-no-card = Kartenwert und Differenz gibt es nur bei Treffer oder Fehlschlag
problem-provisos-too-deep = das ist mehr als { $most } Ebenen tief verschachtelt
problem-no-parts = diese Liste braucht mindestens einen Eintrag
problem-endless-passage = dieser Abschnitt führt ewig zu sich selbst zurück, egal, was die Spieler wählen
problem-two-defaults = nur eine Schwierigkeit kann der Standard sein
