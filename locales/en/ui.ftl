### Controls and phrases that every screen shares.

ui-close = Close
ui-dismiss = Dismiss
ui-cancel = Cancel
ui-undo = Undo
ui-redo = Redo
ui-back = Back
# The name of the banner above a screen.
ui-notice = Notice

## The two buttons of a number. $name is what the number is, such as Health.

ui-raise = Raise { $name }
ui-lower = Lower { $name }
# $field is the name of a field, and $why a sentence about what was typed in it.
ui-not-changed = { $field } was not changed. { $why }

## What a screen reader says of the pieces.

ui-card = Card { $card }
ui-card-reshuffles = Card { $card }, reshuffles
ui-gauge = { $name } { $now } of { $max }

## A chance that was estimated from samples. $chance, $low and $high are percentages.

ui-chance-about = about { $chance }
ui-chance-samples =
    { $count ->
        [one] { $low } to { $high } from { $count } sample
       *[other] { $low } to { $high } from { $count } samples
    }

## Why a file cannot be opened.

ui-file-too-large = It is larger than { $megabytes } MB.
ui-file-unreadable = The browser could not read it.

## Keeping games and packs safe

ui-only-copy = These are the only copies. They live in this browser and nowhere else, so export what you want to keep.
ui-safari-deletes = Safari deletes your games and packs after seven days without a visit, unless you install Understudy.
ui-install = Install
ui-download = Download
ui-export-everything = Export everything
ui-exported = Last exported { $date }
ui-never-exported = Never exported
