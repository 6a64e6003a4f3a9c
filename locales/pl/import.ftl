import-title = Import z arkusza
import-deck-hint = Wiersz na każdą kartę i kolumna na każdy atak. Wklej komórki albo wybierz plik CSV, .xlsx lub .ods.
import-table-hint = Wiersz na każdy wynik, z wagą, procentem lub zakresem na kości. Wklej komórki albo wybierz plik CSV, .xlsx lub .ods.
import-enemies-hint = Wiersz na każdego wroga, pod wierszem nagłówków. Wklej komórki albo wybierz plik CSV, .xlsx lub .ods.
import-cells = Komórki
import-placeholder = Wklej tu komórki
import-choose = Wybierz plik
import-confirm = Importuj
import-sheet = Arkusz
import-hidden-sheet = { $name } (ukryty)
import-forget-file = Odłóż plik { $name }

import-grid = Znaczenie każdej kolumny
import-line = Wiersz
import-column = Kolumna { $number }
import-leave-out = Pomiń
import-unknown = Wybierz…
import-size = Kolumny: { $columns }. Wiersze: { $rows }.
import-size-cut = Kolumny: { $columns }. Wiersze: { $rows }, widać tylko początkowe ({ $shown }).
import-has-header = Pierwszy wiersz to nagłówek
import-role = Rola nowych wrogów, którzy jej nie mają

import-added = Dodane
import-changed = Zmienione
import-removed = Usunięte
import-assumed = Założenia
import-more = i jeszcze { $count }
import-faults =
    { $count } { $count ->
        [one] rzecz
        [few] rzeczy
       *[many] rzeczy
    } do wyjaśnienia

import-workbook = Skoroszyt
import-workbook-hint = Wrogowie oraz każda talia i tabela na osobnych arkuszach jednego skoroszytu. Wyeksportuj go, edytuj w dowolnym arkuszu kalkulacyjnym i wczytaj z powrotem jako .xlsx lub .ods.
import-export-workbook = Eksportuj skoroszyt
import-list = Trafia do
import-list-deck = Talia { $name }
import-list-table = Tabela { $name }
import-list-enemies = Wrogowie
import-left-out = Pominięto
import-left-out-because = Pominięto. { $advice }.
import-adds = dodaje: { $what }
import-changes = zmienia: { $what }
import-removes = usuwa: { $what }
import-tab = { $list } – { $summary }
import-workbook-done =
    { $count ->
        [0] Bez zmian.
        [one] Zmieniono { $count } listę.
        [few] Zmieniono { $count } listy.
       *[many] Zmieniono { $count } list.
    }
import-not-exported = Niczego nie wyeksportowano: { $why }.

import-paste = Wklej komórki
import-not-pasted = Niczego nie wklejono: { $why }.
import-cut =
    Pominięto { $count } { $count ->
        [one] kartę
        [few] karty
       *[many] kart
    } z liczbą kopii 0.
