translation-title = Übersetzungen
translation-help = Die Texte des Pakets in anderen Sprachen. Eine Übersetzung ändert nie die Regeln.
translation-from-help = Das Original zum Zeitpunkt der Übersetzung. Hat es sich seitdem geändert, wird im Spiel das Original gezeigt.
translation-from-absent = Veraltet nie
translation-language = Sprache
translation-another-language = Andere Sprache …
translation-code = Sprachcode
translation-code-help = Zum Beispiel cy, fil oder pt-BR.
translation-add-language = Sprache hinzufügen
translation-change-code = Code einer Sprache ändern
translation-remove-language = Diese Sprache entfernen
translation-pick-one = Füge eine Sprache hinzu oder wähle eine zum Übersetzen. Im Spiel sehen alle die Sprache ihres eigenen Geräts.
translation-progress = { $done } von { $total } übersetzt
translation-progress-stale = { $done } von { $total } übersetzt, { $stale } veraltet
translation-too-many-languages = ein Paket hat höchstens { $most } Sprachen

translation-original = Original
translation-text = Übersetzung
translation-show = Anzeigen
translation-show-all = Alle ({ $count })
translation-show-missing = Fehlend ({ $count })
translation-show-stale = Veraltet ({ $count })
translation-show-unused = Ungenutzt ({ $count })
translation-none-shown = Hier ist kein Text mehr übrig.
translation-missing = Fehlt
translation-stale = Veraltet
translation-done = Übersetzt
translation-unused = Ungenutzt
translation-earlier = Früher lautete das Original:
translation-still-right = Passt noch
translation-previous = Zurück
translation-next = Weiter
translation-page = { $first }–{ $last } von { $count }

translation-warning-unused = das Paket hat keinen solchen Text, diese Übersetzung wird also nie gezeigt
translation-warning-drops = im Original steht { $placeholder } für den Namen einer Figur, in dieser Übersetzung fehlt es
translation-warning-invents = in dieser Übersetzung steht { $placeholder }, im Original aber nicht

translation-spreadsheet = Tabellenkalkulation
translation-spreadsheet-hint = Exportiere die Texte, fülle in einer Tabellenkalkulation die Spalte „Translation“ aus und importiere sie wieder als CSV, .xlsx oder .ods. Eine leere Zelle ändert nichts.
translation-file-name = { $pack } { $tag }
translation-pair = { $before } → { $after }
translation-row = { $key } (Zeile { $line })
translation-note-summary =
    { $added ->
        [one] { $added } Übersetzung hinzugefügt, { $changed } geändert
       *[other] { $added } Übersetzungen hinzugefügt, { $changed } geändert
    }
translation-note-empty = Die Spalte „Translation“ ist leer, also ändert sich nichts
translation-note-language = Die Kopfzeile nennt keine Sprache, also wird das Blatt als { $tag } gelesen
translation-note-unknown = Das Paket hat keine solchen Texte, also werden diese Zeilen ausgelassen: { $rows }
translation-note-outdone = Diese Zeilen übersetzen ein früheres Original und werden ausgelassen, da das Paket eine aktuelle Übersetzung hat: { $rows }
translation-note-stale = Das Original hat sich seit dem Export geändert, also werden diese Zeilen als veraltet übernommen: { $rows }
translation-note-moved = Diese Texte haben inzwischen einen anderen Schlüssel und werden über ihr Original zugeordnet: { $rows }
translation-note-unchecked = Diese Zeilen haben kein Original und gelten als Übersetzung des aktuellen: { $rows }
translation-note-misplaced = In diesen Zeilen stimmen { "{self}" } und { "{target}" } nicht mit dem Original überein: { $rows }
translation-note-doubtful = In diesen Zeilen steht ein Fragezeichen mitten im Wort. Falls Buchstaben verloren gingen, speichere das Blatt als .xlsx oder als UTF-8: { $rows }

translation-no-header = keine Zeile hat die Überschriften „Key“ und „Translation“; exportiere ein Blatt, um den Aufbau zu sehen
translation-no-language = die Kopfzeile nennt die Sprache nicht; schreibe sie wie in „Translation (de)“
translation-bad-header = „{ $header }“ nennt keinen Sprachcode; schreibe ihn wie in „Translation (de)“
translation-other-language = die Sprache dieser Übersetzung ist { $theirs }, nicht { $ours }
translation-other-pack = das Paket hat keinen Text „{ $key }“, und auch keine andere Zeile passt; vielleicht gehört das Blatt zu einem anderen Paket
translation-two-columns = sowohl „{ $one }“ als auch „{ $other }“ könnte gemeint sein; entferne eine der Spalten oder benenne sie um
translation-second-header = hier beginnt eine weitere Kopfzeile; importiere jedes Blatt einzeln
translation-key-twice = der Schlüssel „{ $key }“ steht mit anderem Text auch in Zeile { $line }; entferne eine der Zeilen
translation-shifted = die Zellen dieser Zeile stehen nicht unter ihren Überschriften; eine Zelle, die das Trennzeichen enthält, braucht Anführungszeichen
translation-letters-lost = die Buchstaben von „{ $cell }“ gingen beim Speichern verloren; speichere die Datei als .xlsx oder als UTF-8
translation-too-many-rows = ein Blatt darf höchstens { $rows } Zeilen mit je { $cells } Zellen haben
