playtest-in-file = { $file }: { $why }
playtest-in-link = Link { $number }, in der Zeile „{ $start }“: { $why }
playtest-no-result = Darin ist kein Ergebnis und kein Link zu einem.
playtest-shared-link = Darin ist ein Link zu einem Paket oder einer Partie, aber keiner zu einem Ergebnis.
playtest-too-large = Das ist größer, als ein Ergebnis oder eine Linkliste sein darf ({ $megabytes } MB).
playtest-too-many-links = Darin sind { $count } Links. Öffne höchstens { $most } auf einmal.
playtest-link-too-large = Er enthält mehr, als ein Ergebnis darf ({ $kilobytes } kB).
playtest-full = Dieses Gerät speichert höchstens { $most } Ergebnisse, daher wurden einige nicht hinzugefügt. Entferne alte oder nutze die Kommandozeile.
playtest-without-history = Das Ergebnis zählt, aber sein Verlauf entfällt ({ $why }).
playtest-cannot-replay = Der Verlauf lässt sich nicht öffnen ({ $why }).
playtest-history-changed = er wurde gekürzt oder verändert
playtest-history-too-large = er umfasst über { $megabytes } MB
playtest-history-differs = er endet anders, als das Ergebnis sagt
playtest-not-a-hash = das müssen 16 Hexadezimalziffern in Kleinschreibung sein
playtest-not-a-time = das muss eine Zeitangabe wie "2027-01-31T19:30:00.000Z" sein
playtest-out-of-range = das muss zwischen { $least } und { $most } liegen
playtest-too-long = die Länge ist { $length }, erlaubt sind höchstens { $most }

playtest-title = Testpartien
playtest-back = Zurück ins Studio
playtest-on-device =
    { $count ->
        [one] 1 Partie auf diesem Gerät
       *[other] { $count } Partien auf diesem Gerät
    }
playtest-invitation-title = Noch ist keine Testpartie zurückgekommen
playtest-invitation = Teile eine Szene mit deiner Testgruppe. Am Ende kann sie auf „Ergebnis senden“ tippen und dir einen Link oder eine Datei geben. Öffne sie hier, so viele auf einmal, wie du willst.
playtest-open = Ergebnisse öffnen
playtest-open-files = Dateien öffnen
playtest-stop-reading = Abbrechen ({ $done } von { $count } gelesen)
playtest-paste = Oder Links einfügen, auch mit anderem Text
playtest-open-links = Links öffnen
playtest-added =
    { $count ->
        [0] Keine neue Partie.
        [one] 1 neue Partie.
       *[other] { $count } neue Partien.
    }
playtest-again =
    { $count ->
        [one] 1 Ergebnis gehörte zu einer Partie, die schon hier ist.
       *[other] { $count } Ergebnisse gehörten zu Partien, die schon hier sind.
    }
playtest-other-ending =
    { $count ->
        [one] 1 Partie wurde mit zwei Enden gesendet; das spätere zählt.
       *[other] { $count } Partien wurden mit zwei Enden gesendet; das spätere zählt.
    }
playtest-more-faults =
    { $count ->
        [one] Und 1 weiterer Fehler.
       *[other] Und { $count } weitere Fehler.
    }
playtest-remove = Partie entfernen
playtest-remove-version = Partien dieser Version entfernen
playtest-removed =
    { $count ->
        [one] 1 Partie entfernt.
       *[other] { $count } Partien entfernt.
    }
playtest-put-back = Zurückholen
playtest-of-other-packs =
    { $count ->
        [one] 1 Partie eines anderen Pakets
       *[other] { $count } Partien anderer Pakete
    }
playtest-file-name = Testpartien

playtest-arrived =
    { $count ->
        [0] Dieses Ergebnis lässt sich nicht öffnen
        [one] Das Ergebnis einer Partie
       *[other] Die Ergebnisse von { $count } Partien
    }
playtest-more-games = Und { $count } weitere.
playtest-goes-to = Du findest es im Labor von „{ $pack }“.
playtest-goes-nowhere = Das Paket dazu ist nicht auf diesem Gerät. Wenn du diese Partie gespielt hast, sende den Link oder die Datei an die Person, die das Spiel entwickelt.
playtest-add = Zu meinen Testpartien
playtest-leave = Jetzt nicht

playtest-version-title = { $scene }, Version { $version }, { $days }
playtest-of-the-draft =
    { $count ->
        [one] 1 Partie mit dem jetzigen Entwurf
       *[other] { $count } Partien mit dem jetzigen Entwurf
    }
playtest-not-the-draft =
    { $count ->
        [one] 1 Partie mit einer anderen Version als dem Entwurf
       *[other] { $count } Partien mit einer anderen Version als dem Entwurf
    }
playtest-of-pack =
    { $count ->
        [one] 1 Partie „{ $pack }“
       *[other] { $count } Partien „{ $pack }“
    }

playtest-comparison = Simulierte Partien
playtest-policy = Spielweise der simulierten Helden
playtest-progress = Bisher simuliert
playtest-simulating = Simulation läuft …
playtest-so-far = { $played } von { $games }
playtest-simulated-games = { $games } Partien simuliert.
playtest-cancelled = Abgebrochen nach { $played } von { $games } Partien.
playtest-cancel = Abbrechen
playtest-simulate = Erneut simulieren
playtest-wins = Wie oft gewonnen wurde
playtest-real = Echt
playtest-really-won = Echte Siege
playtest-simulated = Simuliert
playtest-verdict = Urteil
playtest-all = Alle Partien
playtest-all-simulated = Alle simulierten
playtest-heroes =
    { $count ->
        [0] Gruppe nicht eingetragen
        [one] 1 Held
       *[other] { $count } Helden
    }
playtest-group = { $party }, { $difficulty }
playtest-rate = { $won } von { $games }
playtest-range = { $low } bis { $high }
playtest-estimate = { $rate } ({ $low } bis { $high })
playtest-easier = Öfter gewonnen als simuliert
playtest-harder = Seltener gewonnen als simuliert
playtest-alike = Passt zur Simulation
playtest-too-few = Zu wenige Partien für ein Urteil
playtest-no-party = Nicht simuliert: Die Gruppengröße ist unbekannt
playtest-no-difficulty = Nicht simuliert: Das Paket hat diese Schwierigkeit nicht
playtest-refused = Nicht simuliert: { $why }
playtest-none-finished = Keine simulierte Partie endete binnen { $rounds } Runden. Versuche eine andere Spielweise oder gib der Szene ein Rundenlimit
playtest-no-way-to-win = Keine simulierte Partie endete, da die Szene keine Siegbedingung hat. Gib ihr eine oder ein Rundenlimit
playtest-looped = Keine simulierte Partie endete, da Effekte eine Schleife bildeten. Behebe das: { $why }
playtest-intervals = Jeder Bereich ist ein 95-%-Intervall.
playtest-basis = Jede Gruppengröße und Schwierigkeit wird { $trials }-mal mit der Spielweise „{ $policy }“ und den Helden des Pakets simuliert.
playtest-other-version = Diese Version lässt sich nicht simulieren, weil das Paket diese Szene nicht mehr so spielt wie damals.
playtest-other-pack = Diese Version lässt sich nicht simulieren, weil sie zu einem anderen Paket gehört: { $pack }.
playtest-no-pack = Ohne das Paket wird nichts simuliert.
playtest-carried-on =
    { $count ->
        [one] In 1 echten Partie kam die Gruppe aus einer früheren Szene, während eine simulierte frisch beginnt.
       *[other] In { $count } echten Partien kam die Gruppe aus einer früheren Szene, während eine simulierte frisch beginnt.
    }
playtest-own-heroes =
    { $count ->
        [one] In 1 echten Partie spielten eigene Helden mit.
       *[other] In { $count } echten Partien spielten eigene Helden mit.
    }
playtest-overruled =
    { $count ->
        [one] In 1 echten Partie gab es Eingriffe.
       *[other] In { $count } echten Partien gab es Eingriffe.
    }

playtest-blank = –
playtest-lengths = Wie lange es dauerte
playtest-lengths-note = Der Median, mit kleinstem und größtem Wert.
playtest-untimed =
    { $count ->
        [one] Die Dauer von 1 Partie ist unbekannt.
       *[other] Die Dauer von { $count } Partien ist unbekannt.
    }
playtest-spread = { $median } ({ $least } bis { $most })
playtest-rounds = Runden
playtest-option = Option
playtest-choices-note = Die Siege unter den Partien, in denen die jeweilige Option gewählt wurde.
playtest-overruled-what = Was geändert wurde
playtest-overrules-note = Was die Spieler von Hand geändert haben. Oft zeigt das eine Regel, die unklar ist oder keinen Spaß macht.
playtest-times = Anzahl
playtest-rating = Bewertung
playtest-ratings = Bewertungen
playtest-ratings-note =
    { $count ->
        [one] 1 Partie wurde bewertet.
       *[other] Der Schnitt aus { $count } Bewertungen ist { $mean }.
    }

playtest-game = Partie
playtest-games = Partien
playtest-heroes-column = Helden
playtest-minutes =
    { $count ->
        [one] 1 Minute
       *[other] { $count } Minuten
    }
playtest-overrules =
    { $count ->
        [one] 1 Eingriff
       *[other] { $count } Eingriffe
    }
playtest-rated = Bewertet mit { $rating } von { $best }
playtest-details = Details
playtest-show-more = Mehr zeigen (noch { $count })
playtest-step-through = Nachspielen
playtest-game-name = Testpartie { $game }: { $outcome }
