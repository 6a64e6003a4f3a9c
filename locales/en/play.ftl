### The play screen: the board, the dock, the map, the party and the decks.

## The top bar and the tabs

play-menu = Menu
play-story-and-objective = Story and objective
# The label of the round's number, which follows it: "Round 3/8".
play-round-counter = Round
play-edit-in-studio = Edit in the Studio
play-views = Views
play-board = Board
play-party = Party
play-map = Map
play-decks = Decks
play-log = Log
play-opening-studio = Opening the Studio…

## The enemy board

play-enemy-board = Enemy board
play-enemies = Enemies
play-rolled = Roll { $round }: slot { $slot }
play-forecast = If they act now
play-ready-to-roll = Ready to roll
play-deck-reshuffled = { $deck } deck reshuffled
play-no-enemies = No enemies are on the board.
play-add-enemy = Add enemy
play-health = Health
play-in-section = in section { $section }
play-slot = { $enemy }, slot { $slot }: { $cube }
# Beside the cube that a slot held when it was rolled. There is room for four letters.
play-was = was
play-just-arrived = Just arrived. It acts after the next roll.
play-skipped = Skipped
play-skips = Skips its next action
# The slot has held another cube since the die fell.
play-changed = Changed
play-choose-target = Choose a target
play-enter-card = Enter its card
play-hit-or-miss = Hit or miss?
play-on-hit = Hit: { $effects }
# $reach is such as "range 1, area".
play-reach-and-hit = ({ $reach }) Hit: { $effects }
play-condition-rounds =
    { $rounds ->
        [one] { $condition } · { $rounds } round
       *[other] { $condition } · { $rounds } rounds
    }

## An attack. $attack is such as "Throw 5", and $against such as "Pilot’s Fortitude 4".

play-attack = { $attack } vs { $against }.
# After a picture of the card, which shows the attack.
play-attack-against = vs { $against }.
play-attack-further-target = { $against }.
play-hit = Hit
play-miss = Miss
play-no-target = No target

## The thumb's buttons

play-enemy-phase = Enemy phase
play-roll = Roll
play-resolve-all = Resolve all
play-die-size = d{ $faces }
play-undo-step = Undo: { $step }
play-undo-step-of = Undo { $player }’s step: { $step }
play-undo-step-own = Undo your step: { $step }
play-redo-step = Redo: { $step }
play-undone = Undone: { $step }.
play-redone = Redone: { $step }.

## Watching a simulated game, or a playtest

play-next-step = Next step
play-next-step-named = Next: { $step }
play-next-round = Next round
play-to-the-end = To the end
play-take-over = Take over
play-back-to-lab = Back to the Lab
play-only-watching = You are only watching this game. Tap Take over to play it yourself.

## The dock while an attack waits

play-attacker = { $enemy }: { $attack }
play-against = vs { $defence }
play-modifier-against = { $modifier } vs { $defence }
play-which-card = Which card?
play-which-card-on = on { $target }. Which card?
play-deck-count = { $deck } { $left }/{ $size }
play-target = Target
play-suggested = suggested
play-chance-to-hit = { $chance } to hit
play-too-far = too far
play-out-of-sight = unseen
# The attack is aimed at another kind of figure.
play-not-sought = not sought
play-no-one = No one
play-no-one-in-range = out of range
play-no-one-no-card = no card
play-attack-area = Attack
play-attack-area-detail =
    { $count ->
        [one] this one
       *[other] these { $count }
    }
play-card-drawn = The card that you drew
play-draw = Draw
play-draw-detail = for me

## The dock between phases

play-heroes-turns = Heroes’ turns.
play-turn-allows =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, { $actions ->
        [one] { $actions } action.
       *[other] { $actions } actions.
    }
play-then-your-die = Then your die:
play-my-die-shows = My die shows { $face }
play-tap-figures = Tap figures, then a section.
play-answer-attackers = Tap an attacker to say if it hit.
play-next-odds = Next odds
play-last-results = Last results
# A short button. $section is a number on the map.
play-hero-enters = Hero enters { $section }
play-hero-acts = Hero acts
play-enemy-hit = Hero hits enemy
play-story = Story
play-print-pieces = Print
play-story-and-set-up = Story and set-up
play-encounters =
    { $count ->
        [one] { $count } encounter
       *[other] { $count } encounters
    }
play-more = More…
play-summary = Summary
play-next-scene = Next scene
play-try-again = Try again

## The dock while figures are selected on the map

play-selected = { $names }.
play-selected-party = Tap a section to move.
play-selected-enemy = Record a hit, or tap a section to move it.
play-slot-number = Slot { $slot }:
play-hit-it = Hit it
play-put-there = Put there anyway
play-act = Act
play-open-card = Open card

## The map

play-no-map = This game has no map.
play-map-needs-hero = The map needs at least one hero in the party.
play-map-invitation = With the map on, you enter the heroes’ moves. The app then moves the enemies, knows who is in range, and calls the ending.
play-map-invitation-late = With the map on, you enter the heroes’ moves and the app moves the enemies. Their markers will be where it last saw them, so check them once it is on.
play-use-map = Use the map
play-whole-map = Whole map
play-sections-and-markers = Sections and markers
play-last-phase = The last enemy phase
play-map-legend = Sections that share a lettered dot see each other. A flag marks the objective, and a stop sign is a block with its rounds left. A dotted arrow is a move, and a red one an attack. A hero carries the chance of being hit in this round.

## What a screen reader says of the map. $about is the sentences below.

play-section = Section { $section }. { $about }
play-move-to-section = Move to section { $section }. { $about }
play-section-name = { $name }.
play-section-holds = Holds { $capacity }.
play-section-empty = Holds { $capacity }, empty.
play-section-figures = Holds { $capacity }: { $names }.
play-section-leads-to = Leads to { $sections }.
play-section-blocked-from = Blocked from { $sections }.
play-section-sees = Sees { $sections }.
play-section-objective = The objective.
play-marker-health = health { $health }
play-marker-moved = has moved

## One letter on the dot of each line of sight

play-sight-red = r
play-sight-blue = b
play-sight-green = g
play-sight-yellow = y
play-sight-purple = p
play-sight-orange = o
play-sight-teal = t
play-sight-pink = k

## The party

play-add-hero = Add hero
play-party-empty = No heroes are entered, so the app draws each card and you compare it.
play-party-untracked = The app is tracking the enemies only, so attacks leave these alone. Settings can change that.
play-party-scales = Until the first roll, the scene scales to the party. Tap a hero to rename or remove.
play-share-of-attacks = { $share } of attacks
# After a figure's name: "Pilot in 3", where 3 is a section.
play-in = in { $section }
play-species-in = { $species } in { $section }
play-down = Down
play-npc = NPC

## The decks

play-deck = { $deck } deck
play-cards-left = { $left } of { $size } left
play-next-card-hits = Next card hits
play-attacks = Attacks
play-peek = Peek
play-shuffle-all = Shuffle all
play-shuffle-rest = Shuffle without discards
play-pile-top = On top, next first
play-pile-pool = Remaining, sorted
play-pile-bottom = At the bottom
play-pile-discards = Discards, latest first
play-pile-removed = Removed

## The log

play-set-up = Set-up
play-round = Round { $round }
play-earlier-rounds = Show earlier rounds

## Notices

play-storage-blocked = Storage is blocked, so your game may not be saved. Download it before you leave.
play-storage-full = Storage is full, so your latest steps may not be saved. Download a backup, then delete old games.
play-recovered = One copy of this save was damaged, so its spare copy was opened. Both are kept.
play-damaged-history = This game’s oldest steps are damaged ({ $problem }). Undo and the log stop short of them, and play goes on.
play-pack-edited = The pack has changed.
play-restart-with-edits = Restart with my edits
play-update-ready = A new version is ready. Your game will carry on.
play-update = Update

## A game that cannot be opened. $why is a whole sentence.

play-elsewhere = This game is open in another tab
play-elsewhere-why = One tab plays a game at a time, so that no step is lost.
play-here = Play here
play-deleted = This game was deleted
play-unreadable = This save cannot be opened
play-unreadable-why = { $why } Nothing has been changed or overwritten.
play-download-save = Download the save
play-all-games = All games

## Games, packs, files and links

play-free-game = Free game
# Part of a file's name.
play-file-one-game = save
play-no-studio = The Studio cannot be opened
play-not-downloaded = Part of the app could not be downloaded. Check your connection, then reload.
play-pack-not-downloaded = That pack could not be downloaded. Check your connection.
play-pack-unplayable = This pack cannot be played yet
play-pack-gone = It is no longer on this device.
play-pack-lacks-scene = It has no scene "{ $scene }".
play-pack-replaced = Replaced your pack with { $name }.
play-link-refused = This link cannot be opened
play-file-refused = That file cannot be opened
play-file-read-as-pack = It is not a backup, so it was read as a pack:
play-file-unknown = It is no pack or backup. A spreadsheet goes in through Paste or import, on its deck, table or enemies in the Studio.
play-backup-refused = That backup cannot be opened

## The report on an imported backup

play-import = Import
play-import-game = Added { $name }.
play-import-pack = Added the pack { $name }.
play-import-games-here =
    { $count ->
        [one] { $count } game already on this device, and left as found.
       *[other] { $count } games already on this device, and left as found.
    }
play-import-packs-here =
    { $count ->
        [one] { $count } pack already on this device, and left as found.
       *[other] { $count } packs already on this device, and left as found.
    }
play-import-left-out = Left out: { $name }. { $why }
play-import-left-out-nameless = Left out: one game. { $why }
play-import-empty = There is no game or pack in this backup.

## Phones and browsers

play-offline-preparing = Getting ready for offline play…
play-offline-ready = Ready for offline play.
play-offline-incomplete = Not ready for offline play. Open the app again when you are online.
play-offline-impossible = No offline play here. It needs https and a window that is not private.
play-auto-lock = Before iOS 18.4 an installed app cannot keep the screen on. For a game, set Auto-Lock to Never under Settings, Display & Brightness.
play-framed = Inside another site’s page, your games may not be kept.
play-own-tab = Open in its own tab

## Results that do not fit

play-read-all = Read it all
play-what-happened = What happened

## The story: passages, questions and clocks

play-your-choice = Your choice
play-continue = Continue
play-read-aloud = Read aloud
play-stop-reading = Stop
play-look-at-table = Look at the table
# The name of the passage follows it.
play-story-waits = The story waits:
play-back-to-story = Back to the story
play-yes = Yes
play-no = No
play-journal = Journal
play-difficulty = Difficulty: { $difficulty }
# A counter that has no highest value.
play-count = { $name } { $now }

## Whom an attack prefers

play-choose-nearest = Choose the nearest
play-choose-farthest = Choose the farthest
play-prefers-nearest = Prefers the nearest
play-prefers-farthest = Prefers the farthest
play-prefers-weakest = Prefers the weakest
play-prefers-most-hurt = Prefers the most hurt
# In place of play-share-of-attacks, while an enemy has an attack that prefers someone.
play-share-by-rate = { $share } by target rate
