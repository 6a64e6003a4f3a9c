import-title = Importer depuis un tableur
import-deck-hint = Une ligne par carte et une colonne par attaque. Collez des cellules, ou choisissez un fichier CSV, .xlsx ou .ods.
import-table-hint = Une ligne par résultat, avec un poids, un pourcentage ou une plage de dé. Collez des cellules, ou choisissez un fichier CSV, .xlsx ou .ods.
import-enemies-hint = Une ligne par ennemi, sous une ligne d’en-têtes. Collez des cellules, ou choisissez un fichier CSV, .xlsx ou .ods.
import-cells = Cellules
import-placeholder = Collez des cellules ici
import-choose = Choisir un fichier
import-confirm = Importer
import-sheet = Feuille
import-hidden-sheet = { $name } (masquée)
import-forget-file = Écarter { $name }

import-grid = Lecture de chaque colonne
import-line = Ligne
import-column = Colonne { $number }
import-leave-out = Ignorer
import-unknown = Choisir…
import-size = Colonnes : { $columns }. Lignes : { $rows }.
import-size-cut = Colonnes : { $columns }. Lignes : { $rows }, dont les { $shown } premières sont affichées.
import-has-header = La première ligne est un en-tête
import-role = Rôle des nouveaux ennemis qui n’en ont pas

import-added = Ajouts
import-changed = Modifications
import-removed = Suppressions
import-assumed = Hypothèses
import-more = et { $count } de plus
import-faults =
    { $count ->
        [one] { $count } point à régler
       *[other] { $count } points à régler
    }

import-workbook = Classeur
import-workbook-hint = Les ennemis, chaque paquet et chaque table, chacun sur une feuille d’un même classeur. Exportez-le, modifiez-le dans un tableur, puis réimportez-le en .xlsx ou .ods.
import-export-workbook = Exporter le classeur
import-list = Destination
import-list-deck = Paquet { $name }
import-list-table = Table { $name }
import-list-enemies = Ennemis
import-left-out = Ignorée
import-left-out-because = Ignorée. { $advice }.
import-adds = ajoute { $what }
import-changes = modifie { $what }
import-removes = supprime { $what }
import-tab = { $list } : { $summary }
import-workbook-done =
    { $count ->
        [0] Rien ne change.
        [one] { $count } liste est modifiée.
       *[other] { $count } listes sont modifiées.
    }
import-not-exported = Rien n’a été exporté : { $why }.

import-paste = Coller des cellules
import-not-pasted = Rien n’a été collé : { $why }.
import-cut =
    { $count ->
        [one] { $count } carte a 0 exemplaire et est ignorée.
       *[other] { $count } cartes ont 0 exemplaire et sont ignorées.
    }
