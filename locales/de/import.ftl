import-title = Import aus Tabellenkalkulation
import-deck-hint = Eine Zeile pro Karte und eine Spalte pro Angriff. Füge Zellen ein oder wähle eine Datei (CSV, .xlsx oder .ods).
import-table-hint = Eine Zeile pro Ergebnis, mit Gewicht, Prozentwert oder Würfelbereich. Füge Zellen ein oder wähle eine Datei (CSV, .xlsx oder .ods).
import-enemies-hint = Eine Zeile pro Gegner, unter einer Kopfzeile. Füge Zellen ein oder wähle eine Datei (CSV, .xlsx oder .ods).
import-cells = Zellen
import-placeholder = Zellen hier einfügen
import-choose = Datei wählen
import-confirm = Importieren
import-sheet = Blatt
import-hidden-sheet = { $name } (ausgeblendet)
import-forget-file = { $name } weglegen

import-grid = Wie jede Spalte gelesen wird
import-line = Zeile
import-column = Spalte { $number }
import-leave-out = Auslassen
import-unknown = Wählen …
import-size = Spalten: { $columns }. Zeilen: { $rows }.
import-size-cut = Spalten: { $columns }. Zeilen: { $rows }, davon werden die ersten { $shown } gezeigt.
import-has-header = Die erste Zeile ist eine Kopfzeile
import-role = Rolle für neue Gegner ohne Angabe

import-added = Hinzugefügt
import-changed = Geändert
import-removed = Entfernt
import-assumed = Angenommen
import-more = und { $count } weitere
import-faults =
    { $count ->
        [one] { $count } Punkt zu klären
       *[other] { $count } Punkte zu klären
    }

import-workbook = Arbeitsmappe
import-workbook-hint = Die Gegner und alle Decks und Tabellen, jeweils auf einem Blatt einer Arbeitsmappe. Exportiere sie, bearbeite sie in einer Tabellenkalkulation und hole sie als .xlsx oder .ods zurück.
import-export-workbook = Mappe exportieren
import-list = Kommt in
import-list-deck = Deck „{ $name }“
import-list-table = Tabelle „{ $name }“
import-list-enemies = Gegner
import-left-out = Ausgelassen
import-left-out-because = Ausgelassen. { $advice }.
import-adds = ergänzt { $what }
import-changes = ändert { $what }
import-removes = entfernt { $what }
import-tab = { $list }: { $summary }
import-workbook-done =
    { $count ->
        [0] Nichts ändert sich.
        [one] { $count } Liste wurde geändert.
       *[other] { $count } Listen wurden geändert.
    }
import-not-exported = Nichts wurde exportiert: { $why }.

import-paste = Zellen einfügen
import-not-pasted = Nichts wurde eingefügt: { $why }.
import-cut =
    { $count ->
        [one] { $count } Karte hat 0 Exemplare und wird ausgelassen.
       *[other] { $count } Karten haben 0 Exemplare und werden ausgelassen.
    }
