result-send = Ergebnis senden
result-lead = Für die Person, die das Spiel entwickelt. Nichts verlässt dieses Gerät, solange du es nicht sendest.
result-rate = Wie gut hat es euch gefallen?
result-rating = { $rating } von { $best }
result-note = Eine Notiz, wenn du magst
result-contents = Was gesendet wird
result-history = Verlauf in die Datei aufnehmen
result-history-detail = Jeder Schritt dieser Szene, alle eingegebenen Namen und das Paket. Ein Link enthält ihn nie.
result-history-too-large = Dieser Verlauf ist zu groß für eine Datei, daher wurde das Ergebnis ohne ihn gespeichert.
result-qr-code = QR-Code zeigen
result-file-name = Ergebnis { $scene } { $game }

result-scene = Szene
result-pack = Paket
result-version = { $pack }, Version { $version }
result-party = Gruppe
result-own-hero = ein eigener Held
result-no-party = Nicht eingetragen
result-difficulty = Schwierigkeit
result-outcome = Ausgang
result-won = Gewonnen in Runde { $round }
result-lost = Verloren in Runde { $round }
result-over = Beendet in Runde { $round }
result-why = { $outcome }: { $why }
result-by-goal = Eine Siegbedingung war erfüllt
result-by-proviso = Eine Niederlagebedingung trat ein
result-by-rounds = Die Runden waren um
result-by-npc = Ein wichtiger NSC fiel
result-by-heroes = Alle Helden waren am Boden
result-by-effect = Ein Effekt setzte das Ende
result-by-players = Die Spieler entschieden so
result-minutes = Minuten
result-unknown = Unbekannt
result-breaks =
    { $count ->
        [one] { $minutes }, abzüglich einer Pause von über { $wait } Minuten
       *[other] { $minutes }, abzüglich { $count } Pausen von über { $wait } Minuten
    }
result-played = Gespielt
result-with-board = Mit Brett
result-without-board = Ohne Brett
result-carried-on = im Anschluss an eine frühere Szene
result-restarts =
    { $count ->
        [one] nach einem Neustart
       *[other] nach { $count } Neustarts
    }
result-choices = Entscheidungen
result-choice = { $option } ({ $passage })
result-overrules = Eingriffe
result-count = { $name } × { $count }
result-overruled-turns = Grenzen eines Zugs
result-overruled-endings = Das Ende
result-overruled-targets = Ein Ziel
result-overruled-enemies = Ein Gegner
result-overruled-party = Die Gruppe
result-overruled-decks = Ein Deck
result-overruled-scene = Die Szene
result-none = Keine
result-partial = { $known }, soweit bekannt
result-game = Partiecode
result-sent = Datum
result-time = { $date } { $time } UTC
