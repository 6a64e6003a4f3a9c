csv-note-unchanged = Nichts ändert sich
csv-note-cards =
    { $new ->
        [one] { $new } Karte ersetzt { $old }
       *[other] { $new } Karten ersetzen { $old }
    }
csv-note-rows =
    { $new ->
        [one] { $new } Zeile ersetzt { $old }
       *[other] { $new } Zeilen ersetzen { $old }
    }
csv-note-enemies = { $added } Gegner hinzugefügt, { $changed } geändert
csv-note-kept = Passende Zeilen behalten, was der Datei fehlt: { $columns }
csv-note-lost = Die ersetzten Zeilen hatten, was der Datei fehlt: { $columns }
csv-note-total = Zeile { $line } ist die Summe der anderen und wird ausgelassen: „{ $label }“
csv-note-short-row = Zeile { $line } endet vor der Spalte „{ $column }“, der Rest gilt daher als leer
csv-note-encoding = Die Datei ist nicht in UTF-8 und wird als { $encoding } gelesen. Sehen Buchstaben falsch aus, speichere sie als UTF-8
csv-note-left-out = Die Spalte „{ $column }“ wird ausgelassen
csv-note-left-out-at = Spalte { $number } wird ausgelassen
csv-note-title = Zeile { $line } gilt als Titel: „{ $title }“

csv-note-read-as = Die Spalte „{ $column }“ wird als { $ours } gelesen
csv-note-read-as-at = Spalte { $number } wird als { $ours } gelesen
csv-note-no-header = Es gibt keine Kopfzeile, also ist auch die erste Zeile ein Ergebnis
csv-note-no-copies = Karten mit 0 Exemplaren werden ausgelassen: { $cards }
csv-line = Zeile { $line }
csv-note-die = Die Zeilen werden mit { $die } ausgewürfelt, also wiegt jede so viel, wie es Würfe für sie gibt
csv-note-not-die = Die Gewichte zählen von 1 bis { $last }. Sind es Würfelseiten, lass die Spalte als „Die“ lesen
csv-note-date = In Zeile { $line } steht das Datum „{ $cell }“, es wird als Bereich { $range } gelesen
csv-note-percent = Die Prozentwerte werden als Gewichte gelesen
csv-note-percent-sum = Die Prozentwerte ergeben { $sum } % statt 100 %. Ihr Verhältnis bleibt erhalten
csv-note-scaled = Die Gewichte werden mit { $factor } multipliziert, damit ganze Zahlen entstehen
csv-note-rounded = Einige Gewichte werden gerundet
csv-note-no-weights = Es gibt keine Gewichte, also erhält jede neue Zeile 1
csv-note-long =
    { $count ->
        [one] { $count } Ergebnis ist zu lang für einen Namen. Es wird nach seinen ersten Wörtern benannt und sagt den ganzen Text
       *[other] { $count } Ergebnisse sind zu lang für Namen. Jedes wird nach seinen ersten Wörtern benannt und sagt den ganzen Text
    }
csv-note-role =
    { $count ->
        [one] { $count } neuer Gegner hat keine Rolle und erhält „{ $role }“
       *[other] { $count } neue Gegner haben keine Rolle und erhalten „{ $role }“
    }
csv-note-single-copies = Keine Spalte wird als „Copies“ gelesen, also gibt es jede neue Karte einmal. Die Zahlen unter { $theirs } werden nicht verwendet
csv-note-hidden = Diese Zeilen sind im Blatt ausgeblendet und werden trotzdem gelesen: { $rows }
csv-note-idle =
    { $count ->
        [one] { $names } hat keine Aktion unter „Default“ und erhält „{ $action }“, was nichts bewirkt
       *[other] Diese haben keine Aktion unter „Default“ und erhalten „{ $action }“, was nichts bewirkt: { $names }
    }
csv-note-namesakes = Mit neuer ID neben einem gleichnamigen Gegner hinzugefügt: { $names }. Um Gegner nach Namen zuzuordnen, lass die Spalte „Id“ aus
csv-column-at = Spalte { $number }
csv-note-slots = Die Spalten für Slots werden als die Steine gelesen, mit denen ein Gegner erscheint
csv-note-words = Unter { $column } wird dies als bloßer Text gelesen, der sonst nichts bewirkt: { $cells }
csv-quoted = „{ $text }“
csv-and-more = { $first } und { $more } weitere

csv-added = Hinzugefügt: { $names }
csv-changed = Geändert: { $names }
csv-removed = Entfernt: { $names }
csv-unnamed-card = Karte { $numbers }
csv-with-copies = { $name } ×{ $copies }
csv-with-weight = { $name } (Gewicht { $weight })
csv-with-details = { $name } ({ $details })
csv-cell-changed = { $column } { $was } → { $now }

csv-no-such-sheet = das Paket hat kein solches Deck und keine solche Tabelle oder Liste
csv-borrowed-deck = diese Rolle zieht vom Deck einer anderen; importiere die Karten dort
csv-no-attacks = diese Rolle hat noch keine Angriffe, also können ihre Karten keine Zahlen haben

csv-empty-file = die Datei ist leer
csv-only-header = die Datei hat nur eine Kopfzeile und würde daher alles entfernen
csv-too-large = die Datei ist größer als { $megabytes } MB
csv-too-many = eine Datei darf höchstens 2.000 Zeilen mit je 200 Zellen haben
csv-not-text = das ist kein Text; speichere es in der Tabellenkalkulation als .xlsx, .ods oder CSV
csv-no-copies = jede Karte hat 0 Exemplare, das Deck wäre also leer
csv-open-quote = hier beginnt ein Anführungszeichen ("), das nie geschlossen wird

csv-workbook-damaged = das ist beschädigt oder keine Arbeitsmappe im Format .xlsx oder .ods; öffne es in der Tabellenkalkulation und speichere es neu
csv-workbook-old = diese Arbeitsmappe hat ein Passwort oder das alte Format .xls; speichere sie ohne Passwort als .xlsx oder .ods
csv-workbook-empty = alle Blätter der Arbeitsmappe sind leer
csv-workbook-too-large = die Arbeitsmappe oder ihr entpackter Inhalt ist größer als { $megabytes } MB; kopiere die nötigen Blätter in eine neue
csv-workbook-too-many-cells = die Arbeitsmappe erstreckt sich über mehr als 1.000.000 Zellen; suche weit unten oder weit rechts nach verirrten Zellen
csv-workbook-too-many-sheets = die Arbeitsmappe hat mehr als { $most } Blätter
csv-sheet-too-large = das Blatt enthält mehr als { $megabytes } MB Text
csv-which-sheet = wähle ein Blatt der Arbeitsmappe: { $sheets }
csv-no-sheet = es gibt kein Blatt „{ $name }“ mit Inhalt; vorhanden: { $sheets }
csv-near-sheet = es gibt kein Blatt „{ $name }“; am ähnlichsten ist „{ $nearest }“
csv-near-tab = das Paket hat keine Liste „{ $name }“; am ähnlichsten ist „{ $nearest }“
csv-ambiguous-tab = dieses Blatt könnte „{ $one }“ oder „{ $other }“ sein; gib ihm einen dieser Namen
csv-no-tab-fits = kein Blatt heißt wie eine Liste des Pakets, also „Enemies“, „Deck“ plus Name einer Rolle oder „Table“ plus Name einer Tabelle; eine neue Rolle oder Tabelle musst du zuerst im Paket anlegen
csv-note-tab-left-out = Das Blatt „{ $name }“ wird ausgelassen
csv-create-table = Das Paket hat keine Tabelle „{ $name }“. Lege sie zuerst an und importiere erneut
csv-create-role = Das Paket hat kein Deck „{ $name }“. Lege zuerst eine Rolle dieses Namens mit einem Angriff an und importiere erneut
csv-list-twice = ein früheres Blatt kommt in dieselbe Liste
csv-cell-date = die Tabellenkalkulation hat aus dieser Zelle ein Datum oder eine Uhrzeit gemacht ({ $cell }); formatiere sie als Text und gib sie neu ein
csv-cell-error = die Formel dieser Zelle ergibt den Fehler { $cell }
csv-cell-no-result = die Formel dieser Zelle hat kein gespeichertes Ergebnis; öffne die Arbeitsmappe in einer Tabellenkalkulation und speichere sie neu
csv-cell-too-long = in { $sheet } braucht „{ $name }“ eine Zelle mit mehr als den 32.767 Zeichen, die eine Arbeitsmappe erlaubt; exportiere diese Liste als CSV
csv-workbook-not-written = die Arbeitsmappe konnte nicht geschrieben werden: { $cause }

csv-header-needed =
    { $cells ->
        [one] { $cells } Zelle
       *[other] { $cells } Zellen
    } für { $attacks ->
        [one] { $attacks } Angriff
       *[other] { $attacks } Angriffe
    } der Rolle; wähle, was jede Spalte ist, oder ergänze eine Kopfzeile
csv-ambiguous-column = „{ $header }“ könnte „{ $one }“ oder „{ $other }“ sein; schreib eins davon
csv-near-column = es gibt keine Spalte „{ $header }“; am ähnlichsten ist „{ $nearest }“
csv-header-missing = wähle, was jede Spalte ist, oder ergänze eine Kopfzeile
csv-which-column = welche Spalte ist { $ours }? Neue Zeilen brauchen sie; zur Wahl: { $theirs }
csv-rival-odds = { $one } und { $other } ergeben verschiedene Chancen; lass die Spalte aus, die nicht angibt, wie oft eine Zeile vorkommt
csv-choice-theirs = in dieser Datei: { $cause }
csv-choice-ours = für „{ $theirs }“: { $cause }
csv-repeated-column = die Spalte „{ $column }“ kommt doppelt vor
csv-above-header = diese Zeile steht über der Kopfzeile
csv-no-header = „{ $cell }“ steht unter keiner Überschrift; eine Zelle, die das Trennzeichen enthält, braucht Anführungszeichen

csv-shared-id = mehrere Gegner haben diese ID; gib jedem in der Spalte „Id“ eine eigene
csv-shared-name = mehrere Gegner haben diesen Namen; gib jedem in der Spalte „Id“ eine eigene ID
csv-repeated-enemy = „{ $enemy }“ steht auch in Zeile { $line }
csv-namesakes-differ = mehrere Zeilen des Pakets haben diesen Namen und unterscheiden sich in „{ $column }“; ergänze diese Spalte
csv-total-row = „{ $label }“ sieht aus wie eine Summenzeile; entferne sie oder gib ihr einen anderen Namen
csv-unlabelled-total = das sieht aus wie die Summe der Zeilen darüber; entferne es oder gib der Karte einen Namen
csv-short-row = diese Zeile endet vor der Spalte „{ $column }“; ein Trennzeichen oder eine Zelle fehlt
csv-no-roles = das Paket hat noch keine Rollen, und jeder Gegner braucht eine
csv-which-role =
    { $count ->
        [one] welche Rolle soll der neue Gegner erhalten? Das Paket hat { $roles }
       *[other] welche Rolle sollen die { $count } neuen Gegner erhalten? Das Paket hat { $roles }
    }
csv-default-action = Warten

csv-fault-at = { $place }: { $cause }
csv-empty-cell = diese Zelle ist leer
csv-column-needed = diese Zeile ist neu, also braucht die Datei diese Spalte
csv-not-whole = erwartet war eine ganze Zahl, hier steht „{ $cell }“
csv-ambiguous-number = „{ $cell }“ könnte Nachkommastellen oder Tausender haben; schreib { $small } oder { $large }
csv-not-flag = erwartet war „yes“ oder „no“, hier steht „{ $cell }“
csv-not-range = erwartet war ein Bereich wie „2 to 4“, „from 3“ oder „up to 4“, hier steht „{ $cell }“
csv-too-many-slots =
    { $most ->
        [one] kein Gegner hat mehr als { $most } Slot
       *[other] kein Gegner hat mehr als { $most } Slots
    }
csv-not-effects = erwartet waren ein Text zum Sagen oder Effekte als JSON, hier steht „{ $cell }“
csv-action-unnamed = vor einer Liste von Effekten müssen der Name der Aktion und ein Doppelpunkt stehen
csv-not-action = { $cause }. Text zum Sagen steht in doppelten Anführungszeichen ("), und eine Aktion ohne Wirkung endet mit einem Doppelpunkt
csv-ambiguous-name = „{ $name }“ könnte „{ $one }“ oder „{ $other }“ sein; schreib die ID

csv-not-percent = die anderen Gewichte sind Prozentwerte, also braucht auch dieses ein %
csv-not-faces = erwartet war eine Würfelseite oder ein Bereich wie 1-15, hier steht „{ $cell }“
csv-die-unknown = aus diesen Bereichen ist der Würfel nicht zu erkennen; schreib seinen Namen über die Spalte, etwa d20
csv-die-gap = keine Zeile hat { $faces } auf dem { $die }; korrigiere die Bereiche oder ergänze eine Zeile, in der nichts geschieht
csv-die-overlap = { $face } steht auch in Zeile { $line }
csv-die-outside = { $face } lässt sich mit { $die } nicht würfeln
csv-die-backwards = dieser Bereich endet, bevor er beginnt

csv-paste-too-wide = diese Zelle läge hinter der letzten Spalte
csv-paste-too-long = mit dieser Zeile hätte das Deck mehr als die erlaubten { $most } Karten
csv-paste-copies = eine Karte hat 0 bis { $most } Exemplare
