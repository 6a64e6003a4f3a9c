ui-close = Schließen
ui-dismiss = Ausblenden
ui-cancel = Abbrechen
ui-undo = Rückgängig
ui-redo = Wiederholen
ui-back = Zurück
ui-notice = Hinweis

ui-raise = { $name } erhöhen
ui-lower = { $name } senken
ui-not-changed = { $field } wurde nicht geändert. { $why }

ui-card = Karte { $card }
ui-card-reshuffles = Karte { $card }, mischt neu
ui-gauge = { $name } { $now } von { $max }

ui-chance-about = etwa { $chance }
ui-chance-samples =
    { $count ->
        [one] { $low } bis { $high } aus { $count } Stichprobe
       *[other] { $low } bis { $high } aus { $count } Stichproben
    }

ui-file-too-large = Sie ist größer als { $megabytes } MB.
ui-file-unreadable = Der Browser konnte sie nicht lesen.

ui-only-copy = Es gibt keine weiteren Kopien. Alles liegt nur in diesem Browser, also exportiere, was du behalten willst.
ui-safari-deletes = Safari löscht deine Partien und Pakete nach sieben Tagen ohne Besuch, wenn du Understudy nicht installierst.
ui-install = Installieren
ui-download = Herunterladen
ui-export-everything = Alles exportieren
ui-exported = Letzter Export: { $date }
ui-never-exported = Noch nie exportiert
