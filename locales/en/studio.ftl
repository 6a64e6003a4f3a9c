### The Studio's screens.

## The list of drafts

studio-title = Studio
studio-back-to-play = Back to play
studio-your-packs = Your packs
studio-no-packs = A pack is one game’s enemies, heroes and scenes. Make one here, then play, share and print it.
studio-pack-size = { $kilobytes } kB
studio-new-pack = New pack
studio-import-pack = Import a file or a link
studio-template-small = Small template
studio-template-small-summary = Two heroes, one enemy and one scene. It plays as it is.
# The Long Quiet is the name of a bundled pack.
studio-template-starter = Copy The Long Quiet
studio-template-starter-summary = The science-fiction pack: eight scenes with maps, in a story that branches.
studio-template-fantasy = Copy the fantasy pack
studio-template-fantasy-summary = Heroes with health, spells and items.
# The name of a new draft that is made from the bundled pack $name.
studio-remix-name = { $name } remix
# The name of a new draft that is made from the draft $name.
studio-copy-name = { $name } copy

## Storage and files

studio-storage-blocked = Storage is blocked, so this draft may not be saved. Export it before you leave.
studio-storage-full = Storage is full, so your latest edits may not be saved. Export the pack, then delete old games or packs.
studio-changed-elsewhere = This pack was changed elsewhere, and is shown as it is now. Undo brings back the version that you had.
studio-not-on-device = That pack is not on this device.
# $why is a whole sentence.
studio-file-refused = That file cannot be opened. { $why }
studio-damaged-title = This pack cannot be read
# $problem is a line, a column and a cause.
studio-damaged-help =
    { $length ->
        [one] Its stored text, { $length } character, is damaged at { $problem }. Download it, mend that place in a text editor, and import it again.
       *[other] Its stored text, { $length } characters, is damaged at { $problem }. Download it, mend that place in a text editor, and import it again.
    }
studio-damaged-download = Download it
studio-damaged-delete = Delete it
# Part of the name of the downloaded file.
studio-damaged-file-name = damaged pack
studio-all-packs = All packs

## The bars

studio-try-scene = Try this scene
# On the page of an enemy that is in no scene, with the line under it.
studio-try-enemy = Try this enemy
studio-try-enemy-detail = Adds it to a scene
studio-no-scene-has-room = No scene has room for this enemy. Add a scene, or take an enemy out of one.
studio-try-pack = Try it
# Under "Try it", for a pack with no scene.
studio-empty-board = An empty board
studio-back-to-game = Back to the game
studio-no-problems = No problems
studio-warning-count =
    { $count ->
        [one] { $count } warning
       *[other] { $count } warnings
    }
studio-error-count =
    { $count ->
        [one] { $count } error
       *[other] { $count } errors
    }

## The parts of a pack

studio-parts = Parts of the pack
studio-settings = Name and settings
studio-lab = Lab
studio-print = Print
studio-share = Share
studio-export = Export
studio-copy = Copy
studio-mend-first = Mend the pack’s errors first.
studio-pick-one = Pick one, or add a new one.
studio-guide-title = From an idea to the table
studio-guide-start = Start with the enemies
studio-guide-keys = Keys: N adds to a list, / searches, P lists the problems, Ctrl+Z and Ctrl+Y undo and redo, Ctrl+Enter tries the scene, and Enter or the arrows go down a grid.
studio-step-enemy = Make an enemy.
studio-step-enemy-help = Under Enemies, give it a role and an action for each cube.
studio-step-scene = Put it in a scene.
studio-step-scene-help = Its page lists your scenes.
studio-step-try = Try it.
studio-step-try-help = The draft is saved as you type, and plays at once.
studio-step-balance = Balance it.
studio-step-balance-help = The Lab gives its odds, and plays it thousands of times.
studio-step-share = Hand it out.
studio-step-share-help = Share sends a link to your testers, and Print makes the cards.

## Beside a form

studio-preview = Preview
studio-preview-stale = As it was before the pack had errors.
# $text is what an ability does at that level.
studio-preview-level = Level { $level }: { $text }
# $caption is an outcome of an encounter, and $text what follows from it.
studio-preview-stake = { $caption }: { $text }
studio-share-scene = Share this scene
studio-in-scenes = In scenes
# These three follow the name of a scene, on an enemy's page.
studio-not-in-scene = not in it
studio-may-arrive-in-scene = may arrive in play
studio-copies-in-scene = ×{ $count }
studio-add-to-scene = Add to { $scene }
# $why is an error, such as "9 enemies do not fit on a board of 8".
studio-not-added = Not added to { $scene }: { $why }.

## Forms. $name is the label of a field, or the way to one.

studio-add = Add
studio-remove = Remove
studio-remove-it = Remove it
studio-remove-named = Remove { $name }
studio-clear = Clear
studio-clear-named = Clear { $name }
studio-change = Change
# $meaning is what the field means while it is left out.
studio-change-named = { $name }: { $meaning }. Change
studio-the-usual = The usual
studio-draw-map = Draw a map
# Unfolds the fields that are seldom needed.
studio-more = More
studio-duplicate = Duplicate
studio-delete = Delete
studio-move-earlier = Move earlier
studio-move-later = Move later
studio-effect = Effect
studio-add-effect = Add an effect
studio-add-effect-prompt = + Add an effect
studio-add-action = Add an action for { $cube }
studio-pair-first = { $name }, first
studio-pair-second = { $name }, second
studio-slot = Slot { $number }
studio-choose = Choose…
studio-none-yet = The pack has none yet
studio-missing = Missing: { $id }
studio-unknown = Unknown: { $value }
# $proviso is a clause, such as "Alarm is 3 or more".
studio-proviso-reads = This holds if { $proviso }.
# $amount is such as "1 + 2 × Alarm".
studio-amount-reads = It comes to { $amount }.
studio-amount-basis = { $name }: what it follows
studio-amount-fixed = Fixed
studio-amount-level = Grows with the level
studio-amount-counter = { $name }: the counter
studio-amount-times = { $name }: multiplied by
# These two are under a picker in which "New…" was chosen.
studio-new-name = Name of the new one
studio-new-open = Open it
studio-growth-label = { $name }: one more per so many levels
# These two stand before and after a field for a number: "+1 per [3] levels".
studio-growth-before = +1 per
studio-growth-after = levels
# $old and $new are attacks.
studio-attack-swapped = { $old } is now { $new }
# $swaps is a list of the message above.
studio-attacks-swapped = { $swaps }. Undo brings the old attacks back.
studio-picture = Its picture
studio-picture-choose = Choose a picture
studio-picture-remove = Remove the picture
studio-picture-help = Cut square and scaled to { $pixels } pixels, { $kilobytes } kB at most.
studio-picture-unreadable = It is not a picture that this browser can read. Try a PNG or a JPEG.

## Icons and colours

studio-icon-none = No icon
# The button that opens the picker. $label is "Icon", and $name the icon's own name or "No icon".
studio-icon-named = { $label }: { $name }
studio-icon-choose = Choose an icon
studio-icon-search = Search the icons
# The icons have English names only.
studio-icon-placeholder = Search { $count } icons: sword, wolf, door…
studio-icon-suggested = Suggestions
studio-icon-found =
    { $count ->
        [0] No icon has that in its name. Try a plainer word.
        [one] { $count } icon
       *[other] { $count } icons
    }
studio-icon-grid = Icons
studio-icon-more = Show more
studio-icon-credit = Icons from game-icons.net by Lorc, Delapouite and others, CC BY 3.0
# A colour that is left out.
studio-colour-none = The usual

## Printing a saved game

studio-game-missing = That game is not on this device.
studio-game-unreadable = That game cannot be read. Open it from the list of games to see why.

## Species × role. $owner is the enemy or the role that a value is inherited from.

studio-grid = Species × role
studio-grid-help = Tap an empty cell to make that enemy, ready to play. Tap an enemy to open it.
studio-grid-no-species = No species
studio-grid-make = Make an enemy: { $species }, { $role }
studio-add-heir = Make a variant
studio-inherited-from = From { $owner }
studio-override = Override
studio-override-named = Override { $name }
studio-restore = Restore
studio-restore-from = Restore from { $owner }
studio-restore-named = { $name }: Restore from { $owner }
# $bonus has its sign.
studio-species-adds = { $bonus } from { $species }

## Passages

studio-told = When it is told
studio-told-never = Nothing tells it yet. Pick a scene, and it is told as that starts.
studio-told-in = In { $scene }
studio-told-when = When it is told in { $scene }
studio-told-remove = Do not tell it in { $scene }
studio-tell = Tell it in a scene
studio-tell-prompt = + Tell it in a scene
studio-leads-to = Leads to
studio-leads-nowhere = Play goes on in this scene
studio-leads-by-effects = Wherever its own effects lead
studio-leads-at-once = End this scene at once
studio-leads-help = A counter remembers the choice, and a branch under the scene’s “What comes next” follows it.
studio-leads-missed = The passage is also told in a scene that lacks this branch.
studio-leads-mend = Add the branch

## Problems

studio-problems = Problems
studio-problems-none = None. The pack is ready to play.
studio-problems-warnings = These are warnings. The pack plays as it is.
studio-problems-errors = Errors must be mended before the pack is played, simulated, shared or printed. Any warnings follow them. Tap one to go to it.
# A screen reader says these two after the name of a row.
studio-has-error = has an error
studio-has-warning = has a warning
studio-not-a-list = This should be a list.
studio-wrong-kind = This holds the wrong kind of value.
studio-stray-field = The field “{ $key }” has no place here.

## Undo. $edit is the way to a field, the label of a button, or one of the names below.

studio-undone = Undone: { $edit }.
studio-redone = Redone: { $edit }.
studio-edit-add-action = Add an action
studio-edit-add-section = Add a section
studio-edit-add-to-scene = Add to a scene
studio-edit-delete = Delete { $name }
studio-edit-id = Change an id
studio-edit-move-section = Move a section
studio-edit-picture = Picture
studio-edit-elsewhere = The changes from another tab
studio-edit-reorder = Reorder
# Turning a setting on or off.
studio-edit-switch = Switch

## Search

studio-search = Search
studio-search-label = Name or text
studio-search-placeholder = A name, or any text
studio-search-nothing = Nothing has that in it.

## Deleting

studio-keep-it = Keep it
studio-deleted = Deleted { $name }. Undo brings it back.
studio-delete-uses-title = Delete it and its uses?
# A list of the uses follows.
studio-delete-uses-help = { $name } is used here. These go with it, and Undo brings them all back until the page is reloaded.
studio-delete-uses = Delete them all
studio-delete-pack = Delete this pack
studio-delete-pack-title = Delete this pack?
studio-delete-pack-help = It will be gone from this device, and Undo cannot bring it back. Games that were started from it carry on.
studio-export-first = Export it first
studio-delete-for-good = Delete for good

## Decks. $number counts the rows of the grid.

studio-deck-borrowed = This role draws from another’s deck.
studio-card-count =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
studio-copies = Copies
studio-no-attack = No attack
studio-card-cell = Card { $number }, { $attack }
studio-card-copies = Card { $number }, copies
studio-card-more = More about card { $number }
# What a screen reader says of a chart. $bars is a list of the message below.
studio-histogram = { $attack }: { $bars }
# $count cards show the number $number.
studio-histogram-bar = { $count } of { $number }
# Follows the name of an attack.
studio-histogram-mean = mean { $mean }

## The deck tuner

studio-tune = Tune the deck
studio-tune-help = Say how often each attack should hit a defence. Every card gets new numbers, spread on a bell curve. The solid bars hit.
studio-tune-cards = Cards
studio-tune-against = Against { $defence }
studio-tune-against-unknown = Against defence
studio-tune-hits = Hits, %
# $percent has its sign. $hits of the new deck's $cards cards hit.
studio-tune-achieves = Achieves { $percent } ({ $hits } of { $cards }).
# $now is the percentage with the present deck.
studio-tune-achieves-now = Achieves { $percent } ({ $hits } of { $cards }). Now { $now }%.
studio-tune-out-of-range = “{ $name }” must be a whole number from { $least } to { $most }.
studio-tune-apply = Apply
studio-tune-done = The deck is tuned. Undo brings the old one back.

## Tables

studio-row-name = Row { $number }, name
studio-row-weight = Row { $number }, weight
studio-row-more = Effects and limits of row { $number }
studio-rows-limited = These are the chances when every row is eligible.

## Spreadsheets

studio-paste-or-import = Paste or import
studio-export-csv = Export CSV

## The map editor

studio-map-tool = Tool
# The four tools. The first three are verbs.
studio-map-place = Place
studio-map-move = Move
studio-map-link = Link
studio-map-sight = Sight
studio-map-hint-place = Tap an empty place to add a section, or a section to edit it.
studio-map-hint-move-from = Tap the section to move.
studio-map-hint-move-to = Tap an empty place for it.
studio-map-hint-link-from = Tap a section, then another, to link or unlink them.
studio-map-hint-link-to = Tap the other end. Tap the same one again to stop.
studio-map-hint-sight = Tap sections to give or take this colour. Those that share one see each other.
studio-map-sections = Sections
studio-map-vacancy = Empty place, column { $column }, row { $row }
studio-map-section = Section { $number }
# These four are marks on a section.
studio-map-start = start
studio-map-goal = goal
studio-map-no-links = no links
studio-map-linked = linked to { $sections }
studio-map-delete-section = Delete section
