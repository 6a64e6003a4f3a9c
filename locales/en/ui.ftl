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
