### Spreadsheets on their way in.
###
### Headers such as Id, and what is typed in cells (yes, no, 2 to 4, from 3, up to 4), are part of the
### file format. Leave them in English. A fault follows its line and column, so it has no capital or
### full stop.

## The preview of an import

csv-note-unchanged = Nothing changes
csv-note-cards =
    { $new ->
        [one] { $new } card replaces { $old }
       *[other] { $new } cards replace { $old }
    }
csv-note-rows =
    { $new ->
        [one] { $new } row replaces { $old }
       *[other] { $new } rows replace { $old }
    }
csv-note-enemies =
    { $added ->
        [one] { $added } enemy added, { $changed } changed
       *[other] { $added } enemies added, { $changed } changed
    }
# $columns is a list of headers.
csv-note-kept = Matching rows keep what the file lacks: { $columns }
csv-note-lost = The rows that are replaced had what the file lacks: { $columns }
csv-note-total = Line { $line } sums up the others and is left out: "{ $label }"
csv-note-short-row = Line { $line } ends before the column "{ $column }", so the rest of it is taken as empty
csv-note-encoding = The file is not UTF-8, and is read as { $encoding }. If any letters look wrong, save it as UTF-8
csv-note-left-out = The column "{ $column }" is left out
csv-note-left-out-at = Column { $number } is left out
csv-note-title = Line { $line } is taken for a title: "{ $title }"

## What an import assumed

# $ours is one of the format's headers.
csv-note-read-as = The column "{ $column }" is read as { $ours }
csv-note-read-as-at = Column { $number } is read as { $ours }
csv-note-no-header = There is no header, so the first row is a result too
# $cards is a list of names or lines.
csv-note-no-copies = Cards with 0 copies are left out: { $cards }
csv-line = line { $line }
# $die is such as d100 or 2d6.
csv-note-die = The rows are rolled with { $die }, so each weighs as much as there are ways to roll it
csv-note-not-die = The weights count from 1 to { $last }. If they are a die's faces, read the column as Die
csv-note-date = Line { $line } has the date "{ $cell }", which is read as the range { $range }
csv-note-percent = The percentages are read as weights
csv-note-percent-sum = The percentages add up to { $sum }%, and not to 100%. They keep their proportions
csv-note-scaled = The weights are multiplied by { $factor }, to make whole numbers
csv-note-rounded = Some weights are rounded
csv-note-no-weights = There are no weights, so each new row gets 1
csv-note-long =
    { $count ->
        [one] { $count } result is too long for a name, so it is named by its first words and says all of them
       *[other] { $count } results are too long for names, so each is named by its first words and says all of them
    }
csv-note-role =
    { $count ->
        [one] { $count } new enemy has no role, and gets { $role }
       *[other] { $count } new enemies have no role, and get { $role }
    }
# $theirs is a list of quoted headers.
csv-note-single-copies = No column is read as Copies, so each new card has one copy. The numbers under { $theirs } are not used
# $rows is a list of names or lines.
csv-note-hidden = These rows are hidden in the sheet, and are read all the same: { $rows }
# $names is a list of $count names.
csv-note-idle =
    { $count ->
        [one] { $names } has no Default action, and gets { $action }, which does nothing
       *[other] These have no Default action, and get { $action }, which does nothing: { $names }
    }
csv-note-namesakes = Added under a new id, beside another enemy of the same name: { $names }. To match enemies by name, leave out the column Id
csv-column-at = column { $number }
csv-note-slots = The columns for slots are read as the cubes that an enemy arrives with
# $cells is a list of quoted cells.
csv-note-words = Under { $column }, these are read as words to say, and do nothing else: { $cells }
csv-quoted = "{ $text }"
csv-and-more = { $first } and { $more } more

## What an import changes

# $names is a list.
csv-added = Added: { $names }
csv-changed = Changed: { $names }
csv-removed = Removed: { $names }
# $numbers is such as 2/3/5.
csv-unnamed-card = Card { $numbers }
csv-with-copies = { $name } ×{ $copies }
csv-with-weight = { $name } (weight { $weight })
csv-with-details = { $name } ({ $details })
csv-cell-changed = { $column } { $was } → { $now }

## A sheet that cannot be imported

csv-no-such-sheet = the pack has no such deck, table or list
csv-borrowed-deck = this role draws from another role's deck; import the cards there
csv-no-attacks = this role has no attacks yet, so its cards can have no numbers

## The file as a whole

csv-empty-file = the file is empty
csv-only-header = the file has a header and no rows, so it would remove everything
csv-too-large = the file is larger than { $megabytes } MB
csv-too-many = a file may have at most 2,000 rows of 200 cells
csv-not-text = this is not text; in the spreadsheet, save it as .xlsx, .ods or CSV
csv-no-copies = every card has 0 copies, so the deck would be empty
csv-open-quote = a quote (") opens here and is never closed

## Workbooks

csv-workbook-damaged = this is damaged, or is no .xlsx or .ods workbook; open it in the spreadsheet and save it again
csv-workbook-old = this workbook has a password or is in the old .xls format; save it as .xlsx or .ods, with no password
csv-workbook-empty = every sheet of the workbook is empty
csv-workbook-too-large = the workbook, or what it unpacks to, is larger than { $megabytes } MB; copy the sheets that you need into a new one
csv-workbook-too-many-cells = the workbook reaches over more than 1,000,000 cells; look for stray cells far down or far to the right
csv-workbook-too-many-sheets = the workbook has more than { $most } sheets
csv-sheet-too-large = the sheet has more than { $megabytes } MB of text
# $sheets is a list of names.
csv-which-sheet = choose a sheet of the workbook: { $sheets }
csv-no-sheet = no sheet "{ $name }" has anything in it; there are { $sheets }
csv-near-sheet = there is no sheet "{ $name }"; the nearest is "{ $nearest }"
csv-near-tab = the pack has no list "{ $name }"; the nearest is "{ $nearest }"
csv-ambiguous-tab = this sheet could be "{ $one }" or "{ $other }"; give it one of those names
csv-no-tab-fits = no sheet is named after a list of the pack, as "Enemies", "Deck" and a role's name, or "Table" and a table's name are; a new role or table must be created in the pack first
csv-note-tab-left-out = The sheet "{ $name }" is left out
csv-create-table = The pack has no table "{ $name }". Create the table first, and import again
csv-create-role = The pack has no deck "{ $name }". Create a role of that name with an attack first, and import again
csv-list-twice = an earlier sheet goes into the same list
csv-cell-date = the spreadsheet has made a date or a time of this cell ({ $cell }); format it as text and type it again
csv-cell-error = this cell's formula gives the error { $cell }
csv-cell-no-result = this cell's formula has no saved result; open the workbook in a spreadsheet and save it again
csv-cell-too-long = in { $sheet }, "{ $name }" needs a cell of more than the 32,767 characters that a workbook allows; export that list as CSV
# $cause is the writing library's own words.
csv-workbook-not-written = the workbook could not be written: { $cause }

## The header

csv-header-needed =
    { $cells ->
        [one]
            { $attacks ->
                [one] { $cells } cell for the role's { $attacks } attack; choose what each column is, or add a header
               *[other] { $cells } cell for the role's { $attacks } attacks; choose what each column is, or add a header
            }
       *[other]
            { $attacks ->
                [one] { $cells } cells for the role's { $attacks } attack; choose what each column is, or add a header
               *[other] { $cells } cells for the role's { $attacks } attacks; choose what each column is, or add a header
            }
    }
csv-ambiguous-column = "{ $header }" could be "{ $one }" or "{ $other }"; write one of those
csv-near-column = there is no column "{ $header }"; the nearest is "{ $nearest }"
csv-header-missing = choose what each column is, or add a header
# $theirs is a list of quoted headers.
csv-which-column = which column is { $ours }? New rows need it, and it could be { $theirs }
# $one and $other are quoted headers.
csv-rival-odds = { $one } and { $other } give different odds; leave out the one that does not say how often a row comes up
# $cause says that there is no such column.
csv-choice-theirs = in this file, { $cause }
csv-choice-ours = for "{ $theirs }", { $cause }
csv-repeated-column = the column "{ $column }" is there twice
csv-above-header = this row is above the header
csv-no-header = "{ $cell }" is under no header; a cell that holds the delimiter needs quotes

## Rows

csv-shared-id = several enemies have this id; give each an id of its own in the Id column
csv-shared-name = several enemies have this name; give each an id of its own in the Id column
csv-repeated-enemy = "{ $enemy }" is on line { $line } too
csv-namesakes-differ = several rows of the pack have this name and differ in "{ $column }"; add that column
csv-total-row = "{ $label }" looks like a row that sums up the others; remove it, or give it another name
csv-unlabelled-total = this looks like the sum of the rows above; remove it, or give the card a name
csv-short-row = this row ends before the column "{ $column }"; a delimiter or a cell is missing
csv-no-roles = the pack has no roles yet, and each enemy needs one
# $roles is a list of names.
csv-which-role =
    { $count ->
        [one] which role should the new enemy get? The pack has { $roles }
       *[other] which role should the { $count } new enemies get? The pack has { $roles }
    }
# The name of the action that a new enemy gets if the file gives none. It does nothing.
csv-default-action = Wait

## Cells

# $place is a column's header or a field of the pack, and $cause is a fault from below.
csv-fault-at = { $place }: { $cause }
csv-empty-cell = this cell is empty
csv-column-needed = this row is new, so the file needs this column
csv-not-whole = expected a whole number, found "{ $cell }"
# $cell is such as 1,000, which $small reads as 1 and $large as 1000.
csv-ambiguous-number = "{ $cell }" could have decimals or thousands; write { $small } or { $large }
csv-not-flag = expected yes or no, found "{ $cell }"
csv-not-range = expected a range such as 2 to 4, from 3 or up to 4, found "{ $cell }"
csv-too-many-slots =
    { $most ->
        [one] no enemy has more than { $most } slot
       *[other] no enemy has more than { $most } slots
    }
csv-not-effects = expected words to say or effects as JSON, found "{ $cell }"
csv-action-unnamed = a list of effects needs the action's name and a colon before it
# $cause says that the role has no such attack.
csv-not-action = { $cause }. Words to say go in double quotes, and an action that does nothing ends in a colon
# $one and $other are the ids of two things that have the name.
csv-ambiguous-name = "{ $name }" could be "{ $one }" or "{ $other }"; write its id

## Weights and dice

csv-not-percent = the other weights are percentages, so this one needs a % too
csv-not-faces = expected a die's face or a range such as 1-15, found "{ $cell }"
csv-die-unknown = the die cannot be told from these ranges; head the column with its name, such as d20
csv-die-gap = no row has { $faces } on the { $die }; mend the ranges, or add a row in which nothing happens
csv-die-overlap = { $face } is on line { $line } too
csv-die-outside = { $face } cannot be rolled with { $die }
csv-die-backwards = this range ends before it starts

## A block that is pasted into a deck

csv-paste-too-wide = this cell would be past the last column
csv-paste-too-long = this row would be past the { $most } cards that a deck may have
csv-paste-copies = a card has from 0 to { $most } copies
