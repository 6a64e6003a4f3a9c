warning-empty-deck = das Deck ist leer, also kann kein Angriff eine Karte ziehen
warning-weaker-attack = „{ $attack }“ trifft seltener als „{ $earlier }“, obwohl spätere Angriffe die stärkeren sind
warning-idle-attack = „{ $attack }“ hat keine Effekte, weder bei Treffer noch bei Fehlschlag
warning-no-weight = keine Zeile hat ein Gewicht, also ergibt ein Wurf nie etwas

warning-unreachable-section = kein Weg führt vom Start zu Zone { $section }
warning-goal-at-start = Zone { $section } ist zugleich Zielort und Startzone der Helden
warning-goal-unreachable = diese Siegbedingung ist unerfüllbar: kein Weg führt zu Zone { $section }
warning-goal-enemy-absent = diese Siegbedingung ist unerfüllbar: { $enemy } kommt in dieser Szene nie vor
warning-goal-no-enemies = diese Siegbedingung ist unerfüllbar: in dieser Szene kommt kein Gegner vor

warning-cue-never-raised = nichts löst dieses Ereignis aus
warning-cue-too-late = die Szene endet vor dieser Runde
warning-option-outrated = „{ $option }“ wird nie gewählt: „{ $best }“ ist immer verfügbar und hat eine um mindestens { $gap } höhere Priorität
warning-option-round-zero = „{ $option }“ wird nie gewählt: es gibt keine Runde 0

warning-unused-cube = nichts fügt einen Stein in { $cube } hinzu, und kein Gegner beginnt mit einem
warning-unreachable-action = „{ $action }“ kommt nie vor: { $enemy } erhält nie einen Stein in { $cube }
warning-unreachable-shared-action = „{ $action }“ kommt nie vor: kein Gegner mit dieser Aktion erhält je einen Stein in { $cube }
warning-idle-condition = „{ $condition }“ ändert nichts, und keine Fähigkeit oder Bedingung hängt davon ab

warning-counter-unread = nichts liest den Zähler „{ $counter }“, und er wird nicht angezeigt
warning-counter-unchanged = nichts ändert den Zähler „{ $counter }“, also steht er immer auf { $value }
warning-counter-unused = nichts liest oder ändert den Zähler „{ $counter }“
warning-cue-never-reached = dieses Ereignis tritt nie ein: „{ $counter }“ steigt nie auf { $value }
warning-never-holds = diese Bedingung kann nie gelten

warning-passage-untold = „{ $passage }“ wird nirgends erzählt
warning-passage-cut-off = „{ $passage }“ wird nie erzählt: dorthin führen nur Abschnitte, die nie erzählt werden, oder Optionen, die nie offen sind
warning-option-closed = „{ $option }“ ist nie wählbar: die Bedingung gilt nie
warning-scene-unreached = „{ $scene }“ wird nie erreicht: weder eine Abzweigung noch die Reihenfolge der Episode führt vom Start dorthin
warning-scene-endless = nichts beendet „{ $scene }“, also bleibt die Geschichte dort stehen
warning-branch-closed = diese Abzweigung wird nie genommen: ihre Bedingung gilt nie
warning-branch-shadowed = diese Abzweigung wird nie genommen: wenn sie passt, passt immer auch eine frühere
warning-branch-no-such-ending = diese Abzweigung wird nie genommen: die Szene wird immer gewonnen oder verloren
warning-branch-endless = diese Abzweigung hat kein Ende: jeder Weg von ihr aus führt im Kreis

warning-unknown-icon = es gibt kein Symbol „{ $icon }“, also wird keins gezeichnet
warning-misspelt-icon = es gibt kein Symbol „{ $icon }“; am ähnlichsten ist „{ $nearest }“
