episode-title = Die möglichen Wege
episode-shows = Was das Bild zeigt
episode-scenes-only = Szenen
episode-with-passages = Mit Abschnitten
episode-any-scene-title = Abschnitte außerhalb der Szenen
episode-too-large = Das ist zu groß zum Zeichnen.
episode-stale = Dies ist die letzte Version ohne Fehler.
episode-help = Jeder Kasten und jede Beschriftung öffnet das passende Formular.

episode-start = Erste Szene
episode-scene = Szene
episode-elsewhere = In anderer Episode
episode-passage = Abschnitt { $number }
episode-hero = Held
episode-end = Ende
episode-any-scene = Jede Szene
episode-has-problem = Hat ein Problem

episode-won = Gewonnen
episode-lost = Verloren
episode-over = Beendet
episode-then = Dann
episode-otherwise = Sonst
episode-if = { $ending }, wenn „{ $proviso }“ gilt
episode-owned = { $owner }: { $part }
episode-arrow = { $label }: von { $from } nach { $to }
