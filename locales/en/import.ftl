### The Studio's sheets for bringing in a spreadsheet.

## One deck, one table or the enemies

import-title = Import from a spreadsheet
import-deck-hint = A row for each card, and a column for each attack. Paste cells, or choose a CSV, .xlsx or .ods file.
import-table-hint = A row for each result, with a weight, a percentage or a die's range. Paste cells, or choose a CSV, .xlsx or .ods file.
import-enemies-hint = A row for each enemy, under a row of headers. Paste cells, or choose a CSV, .xlsx or .ods file.
import-cells = Cells
import-placeholder = Paste cells here
import-choose = Choose a file
import-confirm = Import
import-sheet = Sheet
import-hidden-sheet = { $name } (hidden)
import-forget-file = Put { $name } away

## The grid

import-grid = How each column is read
import-line = Line
import-column = Column { $number }
import-leave-out = Leave out
import-unknown = Choose…
import-size = Columns: { $columns }. Rows: { $rows }.
import-size-cut = Columns: { $columns }. Rows: { $rows }, of which the first { $shown } are shown.
import-has-header = The first row is a header
import-role = Role of new enemies that name none

## What an import would do

import-added = Added
import-changed = Changed
import-removed = Removed
import-assumed = Assumed
import-more = and { $count } more
import-faults =
    { $count ->
        [one] { $count } thing to settle
       *[other] { $count } things to settle
    }

## A whole pack

import-workbook = Workbook
import-workbook-hint = The enemies and every deck and table, each on a sheet of one workbook. Export it, edit it in any spreadsheet, and bring it back as .xlsx or .ods.
import-export-workbook = Export workbook
import-list = Goes into
import-list-deck = Deck of { $name }
import-list-table = Table { $name }
import-list-enemies = Enemies
import-left-out = Left out
# $advice says what the pack lacks, and has no full stop.
import-left-out-because = Left out. { $advice }.
# $what is a name, or how many there are.
import-adds = adds { $what }
import-changes = changes { $what }
import-removes = removes { $what }
# $list is a list's title, and $summary is such as "adds 2, removes Rat".
import-tab = { $list }: { $summary }
import-workbook-done =
    { $count ->
        [0] Nothing changes.
        [one] { $count } list is changed.
       *[other] { $count } lists are changed.
    }
import-not-exported = Nothing was exported: { $why }.

## The grid of a deck

import-paste = Paste cells
import-not-pasted = Nothing was pasted: { $why }.
import-cut =
    { $count ->
        [one] { $count } card has 0 copies, and is left out.
       *[other] { $count } cards have 0 copies, and are left out.
    }
