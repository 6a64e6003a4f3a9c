### The sheets that slide over the play screens. "The table" is the players.

sheet-name = Name
sheet-hero = Hero
sheet-level = level { $level }
# A name in bold at the start of a paragraph.
sheet-run-in = { $heading }.
# "Android Hero", "Mutant Brawler".
sheet-species-role = { $species } { $role }

## The menu

sheet-games = Games
sheet-studio = Studio
sheet-back-to-studio = Back to the Studio

## Settings

sheet-settings = Settings
sheet-one-tap = One tap a phase
sheet-one-tap-detail = Roll also resolves every attack, on the suggested targets.
sheet-hide-odds = Hide the odds
sheet-hide-odds-detail = No chances on the board, the targets or the decks.
sheet-real-die = Real die
sheet-real-die-detail = Roll your own die and tap its face.
sheet-real-cards = Real cards
sheet-real-cards-detail = Draw from your own decks and tap the card.
sheet-track-heroes = Track the heroes
sheet-track-heroes-detail = In this game. When off, the app draws each card and you compare it.
sheet-with-board = With a board
sheet-without-board = Play without a board
sheet-without-board-detail = The map takes its place, and the app keeps the rules: moves, actions, range and turns.
sheet-print-pieces = Print the pieces
sheet-sounds = Sounds
sheet-sounds-detail = Short ones, for the die, a move, a hit and a miss.
sheet-vibration = Vibration
sheet-vibration-detail = For the die, a hit and the ending.
sheet-hide-hints = Hide the hints
sheet-hide-hints-detail = Without a board, the first round of a story explains itself.
sheet-use-map = Use the map
sheet-use-map-detail = You enter the heroes’ moves; the app moves the enemies and calls the ending.
sheet-theme = Theme
sheet-theme-automatic = Automatic
sheet-theme-dark = Dark
sheet-theme-light = Light

## How it works. Each heading is in bold, on the same line as its text.

sheet-how-it-works = How it works
sheet-lesson-example = The die shows { $face }. That slot holds { $cube }, so the { $enemy } uses { $action }.
sheet-lesson-cubes = Cubes are moods.
sheet-lesson-cubes-text = Each enemy has a row of slots. More cubes of a colour, more of that behaviour.
sheet-lesson-die = One die for all.
sheet-lesson-die-text = After the heroes’ turns, tap Roll. The die picks a slot, and the cube there picks each enemy’s action.
sheet-lesson-attacks = Attacks draw a card.
sheet-lesson-attacks-text = Enemies of one role share a deck. The card’s number hits if it reaches the target’s defence. Pick each target, or tap Resolve all to take the suggested ones, which have a star. With the map off, the table checks range: tap No one if all are too far.
sheet-lesson-cues = Say what happened.
sheet-lesson-cues-text = Tap Hero acts for an ability or an item, or another button under the board, and the cubes follow. The scene’s name opens its story and set-up.
sheet-lesson-no-board = No board?
sheet-lesson-no-board-text = Then the map is your table. Tap a lit section to move and an enemy to attack. Tap a face of the die to see what it would bring.
sheet-lesson-table = The table decides.
sheet-lesson-table-text = Tap a cube, an enemy, a hero or a card to change it. Every step is saved and can be undone.

## The keyboard: the names of keys, and what each does

sheet-keys = Keys
sheet-keycap-arrows = Arrows
sheet-keycap-tab = Tab
sheet-keycap-escape = Esc
sheet-key-roll = Roll
sheet-key-resolve-all = Resolve all
sheet-key-pick = Pick a target, or the face of your die
sheet-key-none = No one; attack those chosen; draw for me
sheet-key-verdict = Hit, miss, no target
sheet-key-reply = Yes, no
sheet-key-option = Take an option of a passage
sheet-key-continue = Continue from a passage that has none
sheet-key-passage = Put a passage aside, or go back to it
sheet-key-voice = Read a passage aloud, or stop
sheet-key-clocks = The counters
sheet-key-odds = The next odds, or the results again
sheet-key-undo = Undo (also Ctrl+Z)
sheet-key-redo = Redo (also Ctrl+Y)
sheet-key-hero-acts = Hero acts, then 1 – 9 for what and on whom
sheet-key-encounter = Try the open encounter
sheet-key-enemy-hit = Hero hits enemy, then 1 – 9 for which
sheet-key-more = More: cues, encounters, tables, the ending
sheet-key-hero = Without a board: pick a hero
sheet-key-playback = Without a board: next, skip or overrule, pause, replay
sheet-key-tabs = Board, Party, Map, Decks, Log
sheet-key-map = Around the map
sheet-key-focus = Reach any other button; Enter taps it
sheet-key-close = Close a sheet
sheet-key-list = This list

## Installing

sheet-install = Install
sheet-install-why = Installed, Understudy fills the screen, opens offline, and its games are safe from the browser’s tidying.
sheet-install-now = Install now
sheet-install-apple = iPhone and iPad.
sheet-install-apple-text = In Safari, tap Share, then Add to Home Screen. The installed app has its own storage: export your games here and import them there.
sheet-install-other = Android and laptops.
sheet-install-other-text = Choose Install, or Add to Home screen, in the browser’s menu.

## A saved game

sheet-saved-game = Saved game
sheet-rename = Rename
sheet-export-game = Export this game
sheet-delete = Delete
sheet-delete-title = Delete this game?
sheet-delete-warning = { $name } will be gone from this device. Undo cannot bring it back.
sheet-delete-for-good = Delete for good
sheet-keep-game = Keep it

## A slot, a card of a deck, and a section of the map

sheet-slot = { $enemy }, slot { $slot }
sheet-slot-empty = Empty
sheet-card = { $role } card
sheet-card-reshuffles = When it is drawn, the deck is reshuffled at the end of the phase.
sheet-card-to-top = Put on top
sheet-card-to-bottom = Put at the bottom
sheet-card-to-deck = Return to the deck, shuffled in
sheet-card-discard = Discard
sheet-card-remove = Remove from the game
sheet-section = Section { $number }
sheet-sight = Sight: { $colours }. Sections that share a colour see each other.
sheet-sight-red = red
sheet-sight-blue = blue
sheet-sight-green = green
sheet-sight-yellow = yellow
sheet-sight-purple = purple
sheet-sight-orange = orange
sheet-sight-teal = teal
sheet-sight-pink = pink
# $link is such as "link 7–8".
sheet-block-link = Block { $link }
sheet-rounds-left = Rounds left (0: no end)
# $route is such as "4 → 5 → 7". It is always more than one move.
sheet-detour-blocked = Link { $from }–{ $to } is blocked. The way round takes { $count } moves: { $route }.
sheet-detour-full = Section { $section } is full. The way round takes { $count } moves: { $route }.
sheet-go-round = Go round

## A figure's card

sheet-picture = Picture of { $name }
sheet-npc = NPC
sheet-enemy-corrections = Corrections
sheet-hit-by-hero = Hit by a hero
sheet-move-blocked = Its move was blocked
sheet-figure-section = Section
# These three change an enemy's place in the order of turns.
sheet-skip = Skip
sheet-earlier = Earlier
sheet-later = Later
sheet-actions = Actions
sheet-other-cubes = Empty, or any other cube
# $chances is a list of sheet-option-chance.
sheet-chances-now = Now: { $chances }
sheet-option-chance = { $option } { $chance }
sheet-picks-now = Its pick now: { $chances }
sheet-enemy-cues = Cues
sheet-personal-cues = Cues, which may give a story away
sheet-innate = It comes with a species or an item, and nothing lifts it.
sheet-conditions = Conditions
sheet-remove-figure = Remove from play

## What happened at the table

sheet-hit = Who was hit?
sheet-hit-hint = Tap the enemy for 1 damage, or a number for more.
sheet-hit-damage = { $damage } damage to { $enemy }
sheet-cues = What happened?
sheet-story = Story and set-up

## A scene

sheet-scene-place = { $episode } · scene { $number } of { $count }
sheet-set-up = Set-up
sheet-on-the-table = On the table now
sheet-choose-party = Choose the party
sheet-begin = Begin
sheet-we-won = We won
sheet-we-lost = We lost
sheet-restart = Restart scene
sheet-episode-complete = Episode complete
sheet-episode-lost = The episode ends here
sheet-loss-leads-on = The story goes on from this defeat.
# $changes is a sentence.
sheet-played-at = Difficulty: { $difficulty }. { $changes }
sheet-next-scene = Next scene
sheet-all-games = All games
sheet-play-on = Play on anyway

## The story: the difficulty, the counters and the journal

sheet-difficulty-sets-up = Another difficulty sets this scene up again, with the same party.
sheet-difficulty-free = The enemies that are on the board keep their health.
sheet-counters = Counters
sheet-hidden-counters = Hidden counters, which may give the story away
sheet-counter-unmoved = It has not moved yet.
sheet-journal-empty = Nothing has been told yet. Passages and your choices will be kept here.
sheet-you-chose = You chose: { $option }

## Adding an enemy or a hero

sheet-places-taken = { $taken } of { $places } places are taken.
# $kind is a role, or sheet-species-role.
sheet-enemy-detail = { $kind } · health { $health }
sheet-departed = Bring one back
sheet-new-enemy = Or add a new one
sheet-bring-back = Bring back { $name }
sheet-bring-back-detail = As it was, with health { $health }.
sheet-add-hero = Add hero
sheet-own-hero = A hero of your own
sheet-species = Species
sheet-no-species = None
sheet-optional-health = Health (0: not tracked)
sheet-start-from = Start from
sheet-untrained-hero = An untrained hero
sheet-training-hint =
    { $most ->
        [0] Training is the chance in 100 of passing a check in an encounter, so at 0 every check fails.
       *[other] Training is the chance in 100 of passing a check in an encounter, so at 0 every check fails. This pack’s heroes have up to { $most }.
    }
sheet-known-abilities = Abilities known
sheet-leave-out-item = Leave out { $item }
sheet-add-to-party = Add to the party

## Tables that are rolled on

sheet-tables = Tables
sheet-rows = Rows
# $limits is such as "in section 3, in round 2 to 4".
sheet-row-not-now = Not now: only { $limits }.
sheet-no-row = No row can come up now, so a roll gives nothing.
sheet-rolled-for = Rolled for
sheet-nobody = Nobody
sheet-in-section = In section (0: none)
sheet-roll-table = Roll on it
sheet-draw-table = Draw from it
sheet-table-is-deck = This is a deck. What is drawn stays out until none is left.
sheet-row-drawn = All drawn.

## A hero's pages

sheet-has-acted = { $hero }, has acted
sheet-page = Page
sheet-page-act = Act
sheet-page-skills = Skills
sheet-page-items = Items
sheet-page-card = Card
sheet-rest = Rest
sheet-rest-detail = Clears { $tiredness } tiredness.
sheet-other-encounters = Other encounters
sheet-actions-a-turn =
    { $count ->
        [one] { $count } action a turn.
       *[other] { $count } actions a turn.
    }

## Skills

sheet-experience = { $count } experience
# $experience is sheet-experience, in bold.
sheet-to-train-with = { $experience } to train with.
sheet-other-abilities = Other abilities
sheet-from-species = species { $bonus }
sheet-from-training = training { $training }
sheet-train = Train
sheet-train-gain = Train +{ $gain }
# $train is one of the two above, which the button shows.
sheet-train-ability = { $train }: { $ability }
sheet-corrections = Learn, forget or correct
sheet-knows = Knows { $ability }
sheet-ability-training = { $ability } training

## Items

sheet-no-items = No items.
sheet-give-gift = Give it to { $hero }
sheet-add-item = Add an item
sheet-choose = Choose…
# These two stand where "3 charges" would.
sheet-item-empty = empty
sheet-charges-vary = charges vary
sheet-power = { $ability }, level { $level }.
# $charges is such as "3 charges" or "unlimited".
sheet-power-charges = { $ability }, level { $level }, { $charges }.
sheet-charges = Charges (−1: unlimited)
# $effect is a sentence.
sheet-while-carried = While carried: { $condition }. { $effect }
sheet-use = Use
sheet-give = Give to { $hero }
sheet-trade = Trade for { $hero }’s { $item }
# $charges is such as "3 charges" or "empty".
sheet-trade-charges = Trade for { $hero }’s { $item } ({ $charges })
sheet-drop = Drop

## Aiming an ability or an item

# $name is that of the ability or item.
sheet-aim = { $hero }: { $name }
sheet-die-or-app = Your die, or the app rolls
sheet-your-die = Your die
sheet-die-shows = My die shows { $face }
sheet-tick-in-reach = Tick those who are in reach at your table
sheet-target-unseen = unseen
sheet-target-too-far = too far
sheet-target-unhurt = unhurt
sheet-target-chance = { $chance } to hit
sheet-use-it = Use it

## Choosing an encounter

sheet-encounters = Encounters
sheet-open-now = Open now
sheet-encounter-rounds =
    { $count ->
        [one] { $count } round left
       *[other] { $count } rounds left
    }
sheet-dismiss-encounter = Dismiss { $encounter }
sheet-quick-encounter = Quick encounter
sheet-quick-encounter-detail = Just an ability and a difficulty.
sheet-others-in-pack = Others in this pack
sheet-closed-mastered = Mastered, and closed.
sheet-closed-failed = Failed, and closed.
sheet-overrule = Overrule
sheet-reopen-encounter = Overrule, and open { $encounter } again

## Attempting an encounter

sheet-ability = Ability
sheet-difficulty = Difficulty
# How hard one encounter is, and not the whole game.
sheet-encounter-difficulty = Difficulty
# $grade is such as "easy".
sheet-difficulty-grade = Difficulty { $difficulty }, { $grade }
sheet-party-capability = The party, and each hero’s capability
sheet-party = Party
sheet-tiredness = { $tiredness } tiredness
sheet-untrained = Untrained: enter training on this hero’s Skills page
sheet-hero-down = Down
sheet-hero-elsewhere = Not there
sheet-hero-leads = Leads
sheet-nobody-there = No hero is there yet. Move one on the map, or tick one to overrule that.
sheet-chance-to-master = { $chance } to master it
sheet-chance-exact = With tiredness, exactly { $fraction }.
sheet-chance-worked-out = With tiredness, worked out exactly.
# $interval is such as "20% to 23% from 2000 samples".
sheet-chance-sampled = With tiredness, { $interval }.
sheet-looter = What is found goes to
sheet-whoever-leads = Whoever leads
sheet-percentile-dice = Real percentile dice
sheet-percentile-dice-hint = 0 to 99, and low is good. The app rolls any that you leave empty.
# The field for one of the five rolls.
sheet-roll-number = Roll { $number }
# $why is a sentence.
sheet-roll-refused = Roll { $number }: { $why }
sheet-rest-instead = Rest instead
sheet-attempt = Attempt

## How an attempt went

sheet-mastered = Mastered.
sheet-failed = Failed.
sheet-checks-tally = { $passes } of { $checks } passed, { $needed } needed.
sheet-checks = Checks
sheet-check-rolled = Rolled { $roll }
sheet-check-needs = { $hero } needs under { $capability }
sheet-check-pass = Pass
sheet-check-fail = Fail
sheet-try-again = Try again
sheet-done = Done

## Sharing

sheet-share-game = Share this game
sheet-share-game-contents = The link carries the table as it is now. The file carries the history too.
sheet-share-scene = Share this scene
sheet-share-scene-contents = The whole scene is in the link. Nothing is uploaded.
sheet-share-pack = Share this pack
sheet-share-pack-contents = The whole pack is in the link. Nothing is uploaded.
sheet-making-link = Making the link…
sheet-too-large-for-link = This is too large for a link. Send it as a file, which opens under Games → Import a file.
sheet-qr-code = QR code of the link
sheet-local-address = This address works only on this computer. For other devices, open the app from its host or send a file.
sheet-link = Link
sheet-copy-link = Copy link
sheet-copied = Link copied.
sheet-not-copied = The link is selected. Copy it by hand.
sheet-send = Send…
sheet-not-sent = It could not be sent. Copy the link instead.
sheet-save-file = Save as a file

## Receiving

sheet-paste = Open a link or a file
sheet-paste-hint = You will see what it holds before anything is added.
sheet-paste-here = Paste the link here
sheet-open-link = Open link
sheet-choose-file = Choose a file
sheet-opening = Opening the link…
sheet-preview-game = A game in progress
sheet-preview-scene = A scene to play
sheet-preview-pack = A pack to play
sheet-free-game = Free game
sheet-game-goes-on = It is added to your games, and goes on from here.
sheet-pack-is-here = You have this pack already, exactly so.
sheet-other-version = You have another version of this pack: { $name }
sheet-your-pack = The pack that you have
sheet-keep-both = Keep both
sheet-keep-both-outcome = Yours stays as it is, and this one gets a number after its name.
sheet-replace = Replace
sheet-replace-outcome = Yours will be gone for good. Games in progress keep their own copies.
sheet-add-pack = Add to my packs
sheet-replace-pack = Replace my pack
sheet-play = Play
sheet-play-with-board = Play with a board
sheet-mend-draft = Mend it in the Studio
sheet-mend-file = Keep as a draft and open the Studio

## The captions under the large numbers of a preview

sheet-count-round = Round
sheet-count-enemies = Enemies
sheet-count-party = Heroes
sheet-count-scenes =
    { $count ->
        [one] Scene
       *[other] Scenes
    }
sheet-count-enemy-cards =
    { $count ->
        [one] Enemy card
       *[other] Enemy cards
    }
sheet-count-heroes =
    { $count ->
        [one] Hero
       *[other] Heroes
    }

## Credits

sheet-credits = Credits
sheet-credits-icons = The faces and other pictures are icons by Lorc, Delapouite and the other authors of game-icons.net, under the Creative Commons Attribution 3.0 licence. Understudy colours them.
sheet-credits-type = The typefaces are Atkinson Hyperlegible Next, by the Braille Institute, and Literata, by TypeTogether. Both are under the SIL Open Font License.

## Languages

sheet-language = Language
sheet-language-detail = Every language but English is model-translated, as are the bundled packs in it. To correct a word, send it to whoever gave you this site, or change its file in the folder “locales” of the app’s source.
sheet-language-missing = That language could not be downloaded. Try again when you are online.
