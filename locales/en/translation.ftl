### A pack's translations of its own texts, in the Studio and on the command line.

## The list of languages

translation-title = Translations
translation-help = The pack's texts in other languages. A translation never changes the rules.
translation-from-help = The original as it was when this was written. Once they differ, players see the original.
translation-from-absent = Never out of date
translation-language = Language
translation-another-language = Another language…
translation-code = Language code
translation-code-help = Such as cy, fil or pt-BR.
translation-add-language = Add language
translation-change-code = Change the code of a language
translation-remove-language = Remove this language
translation-pick-one = Add a language, or choose one to translate into. Each player sees the language of their own device.
translation-progress = { $done } of { $total } translated
translation-progress-stale = { $done } of { $total } translated, { $stale } out of date
translation-too-many-languages = a pack has at most { $most } languages

## The texts of one language

translation-original = Original
translation-text = Translation
translation-show = Show
translation-show-all = All ({ $count })
translation-show-missing = Missing ({ $count })
translation-show-stale = Out of date ({ $count })
translation-show-unused = Unused ({ $count })
translation-none-shown = No text is left to show.
translation-missing = Missing
translation-stale = Out of date
translation-done = Translated
translation-unused = Unused
# It stands before the original as it used to be.
translation-earlier = The original used to be:
# A button. The original has changed, and the translation fits it all the same.
translation-still-right = Still right
translation-previous = Previous
translation-next = Next
translation-page = { $first }–{ $last } of { $count }

## Warnings

translation-warning-unused = the pack has no such text, so this translation is never shown
# $placeholder is {self} or {target}.
translation-warning-drops = the original has { $placeholder } for a figure's name, and this translation lacks it
translation-warning-invents = this translation has { $placeholder }, and the original does not

## The spreadsheet
##
## The headers Key, Original and Translation are part of the file format. Leave them in English.

translation-spreadsheet = Spreadsheet
translation-spreadsheet-hint = Export the texts, fill in the column Translation in any spreadsheet, and bring it back as CSV, .xlsx or .ods. An empty cell changes nothing.
# The name of a file. $tag is a language's code.
translation-file-name = { $pack } { $tag }
translation-pair = { $before } → { $after }
translation-row = { $key } (line { $line })
translation-note-summary =
    { $added ->
        [one] { $added } translation added, { $changed } changed
       *[other] { $added } translations added, { $changed } changed
    }
translation-note-empty = The column Translation is empty, so nothing changes
translation-note-language = The header names no language, so the sheet is read as { $tag }
# $rows is a list of keys with their lines.
translation-note-unknown = The pack has no such texts, so these rows are left out: { $rows }
translation-note-outdone = These rows translate an earlier original and the pack has a current translation, so they are left out: { $rows }
translation-note-stale = The original has changed since the export, so these are kept as out of date: { $rows }
translation-note-moved = These texts have another key by now, and are found by their original: { $rows }
translation-note-unchecked = These rows have no original, and are taken to translate the present one: { $rows }
translation-note-misplaced = These do not have the same { "{self}" } and { "{target}" } as their originals: { $rows }
translation-note-doubtful = These have a question mark within a word. If letters were lost, save the sheet as .xlsx or as UTF-8: { $rows }

## A sheet that cannot be imported
##
## A fault follows its line and column, so it has no capital or full stop.

translation-no-header = no row has the headers Key and Translation; export a sheet to see its form
translation-no-language = the header does not name the language; write it as in Translation (de)
translation-bad-header = "{ $header }" does not name a language by its code; write it as in Translation (de)
translation-other-language = this is a translation into { $theirs }, and not into { $ours }
translation-other-pack = the pack has no text "{ $key }", and no other row fits it either; this may be the sheet of another pack
translation-two-columns = either "{ $one }" or "{ $other }" could be meant; remove or rename one of them
translation-second-header = another header starts here; import each sheet by itself
translation-key-twice = the key "{ $key }" is on line { $line } too, with other words; remove one of the rows
translation-shifted = the cells of this row are not under their headers; a cell that holds the delimiter needs quotes
translation-letters-lost = the letters of "{ $cell }" were lost when the file was saved; save it as .xlsx or as UTF-8
translation-too-many-rows = a sheet may have at most { $rows } rows of { $cells } cells
