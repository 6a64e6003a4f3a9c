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
csv-note-title = Line { $line } is taken for a title: "{ $title }"

## A sheet that cannot be imported

csv-no-such-sheet = the pack has no such deck, table or list
csv-borrowed-deck = this role draws from another role's deck; import the cards there
csv-no-attacks = this role has no attacks yet, so its cards can have no numbers

## The file as a whole

csv-empty-file = the file is empty
csv-only-header = the file has a header and no rows, so it would remove everything
csv-too-large = the file is larger than { $megabytes } MB
csv-too-many = a file may have at most 2,000 rows of 200 cells
csv-not-text = this is not text; in the spreadsheet, save the sheet as CSV
csv-open-quote = a quote (") opens here and is never closed

## The header

csv-header-needed =
    { $cells ->
        [one]
            { $attacks ->
                [one] { $cells } cell for the role's { $attacks } attack; add a header that says what each column is
               *[other] { $cells } cell for the role's { $attacks } attacks; add a header that says what each column is
            }
       *[other]
            { $attacks ->
                [one] { $cells } cells for the role's { $attacks } attack; add a header that says what each column is
               *[other] { $cells } cells for the role's { $attacks } attacks; add a header that says what each column is
            }
    }
csv-ambiguous-column = "{ $header }" could be "{ $one }" or "{ $other }"; write one of those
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
csv-not-effects = effects are JSON, or words to say in double quotes
# $cause says that the role has no such attack.
csv-not-action = { $cause }. An action with no attack ends in a colon
# $one and $other are the ids of two things that have the name.
csv-ambiguous-name = "{ $name }" could be "{ $one }" or "{ $other }"; write its id
