### What happened in a game: events, steps and reports.

## The names of a figure's numbers

log-stat-health = Health
log-stat-full-health = Full health
# How often enemies pick this hero as their target.
log-stat-target-rate = Target rate
log-stat-tiredness = Tiredness
log-stat-experience = Experience
# What the table adds to the numbers on one enemy's card.
log-stat-attack-bonus = Attack bonus
log-stat-range-bonus = Range bonus
log-stat-move-bonus = Move bonus
# What a slot holds when it has no cube.
log-slot-empty = empty

## Scenes. A cue is a pack's rule that fires when something happens.

log-scene-begins = { $scene } begins.
log-free-game-begins = A free game begins.
log-restarted = The scene restarts, as it stood before its first roll.
# The players go on after the scene has ended.
log-play-on = The table plays on.
log-tracks-enemies = The app now tracks the enemies only.
log-tracks-heroes = The app now tracks the enemies and the heroes.
log-without-board = The game is now played without a board, and the app keeps the rules.
log-with-board = The game is now played with a board.
log-corrected = The table overruled the app.
# $rule is a whole sentence, such as "Pilot has no move left in this round."
log-overruled = Overruled: { $rule }
log-tracks-map = The app now moves the markers on the map.
log-cue = Cue: { $cue }.
log-cue-for = Cue for { $name }: { $cue }.

## Figures. A $marker is a letter. A $condition is a pack's word for a state, such as "Stunned".

log-arrives = { $enemy } arrives, with marker { $marker }.
log-arrives-in = { $enemy } arrives in section { $section }, with marker { $marker }.
log-joins = { $name } joins the party.
log-defeated = { $enemy } is defeated.
log-fallen = { $name } has fallen.
log-removed = { $name } is removed.
log-withdrawn = { $name } is left out for a party of this size.
log-returns = { $name } is back in play.
log-enemy-returns = { $enemy } is back in play, with marker { $marker }.
log-renamed = { $from } is now called { $to }.
log-stat-rises = { $name }’s { $stat } rises from { $from } to { $to }.
log-stat-falls = { $name }’s { $stat } falls from { $from } to { $to }.
# Health has reached 0, so the hero is down.
log-stat-down = { $name }’s { $stat } falls from { $from } to { $to }: down.
# $stat is an ability.
log-training-rises = { $name }’s { $stat } training rises from { $from } to { $to }.
log-training-falls = { $name }’s { $stat } training falls from { $from } to { $to }.
log-enemy-hit = { $enemy } is hit.
log-spawn-board-full = No { $enemy } arrives: the board is full.
log-spawn-section-full = No { $enemy } arrives: section { $section } is full.
log-condition = { $name } is { $condition }.
log-condition-for =
    { $count ->
        [one] { $name } is { $condition } for { $count } round.
       *[other] { $name } is { $condition } for { $count } rounds.
    }
log-condition-wanes =
    { $count ->
        [one] { $name } is { $condition } for { $count } more round.
       *[other] { $name } is { $condition } for { $count } more rounds.
    }
log-condition-lifted = { $name } is no longer { $condition }.
# The board is the list of enemies, in the order that they act.
log-reordered = { $enemy } moves to place { $place } on the board.
log-will-skip = { $enemy } will skip its next action.
log-will-act = { $enemy } will act after all.

## The map. A $route is the numbers of sections, with any reasons in brackets: "2 → 3 (toward Medic)".

log-move =
    { $how ->
        [stays] { $name } stays in { $route }.
        [placed] { $name } is placed in section { $route }.
        [pushed] { $name } is pushed { $route }.
        [pulled] { $name } is pulled { $route }.
       *[moves] { $name } moves { $route }.
    }
# The reason for a move. $name is a figure, or the number of a section.
log-move-toward =
    { $mark ->
        [hero] nearest hero: { $name }
        [npc] nearest NPC: { $name }
        [enemy] nearest enemy: { $name }
        [section] toward section { $name }
       *[figure] toward { $name }
    }
log-move-away =
    { $mark ->
        [hero] away from nearest hero: { $name }
        [npc] away from nearest NPC: { $name }
        [enemy] away from nearest enemy: { $name }
        [section] away from section { $name }
       *[figure] away from { $name }
    }
# Two reasons: where the figure was heading, and what was in its way.
log-move-reasons = { $aim }; { $obstacle }
log-obstacle-full = section { $section } is full
log-obstacle-blocked = link { $from }–{ $to } is blocked
log-obstacle-dead-end = no link leads further
log-obstacle-held = it cannot move
log-link-blocked = Link { $from }–{ $to } is blocked until opened.
log-link-blocked-for =
    { $count ->
        [one] Link { $from }–{ $to } is blocked for { $count } round.
       *[other] Link { $from }–{ $to } is blocked for { $count } rounds.
    }
log-link-opens = Link { $from }–{ $to } opens.

## Cubes. A $cube is the name of a colour, such as "Red". An enemy keeps its cubes in numbered slots.

log-cube-added = { $enemy } gains { $cube } in slot { $slot }.
log-cube-pushes = { $enemy } gains { $cube } in slot { $slot }, pushing out { $old }.
log-cube-no-room = { $enemy } has no room for { $cube }.
log-cube-removed = { $enemy } loses { $cube } from slot { $slot }.
log-slot-set = { $enemy }’s slot { $slot } is set to { $cube }.
log-slot-emptied = { $enemy }’s slot { $slot } is set to empty.

## The enemy phase. The die picks a slot, and the cube in that slot picks each enemy's action.

log-die = The die shows { $face }.
log-own-die = Your die shows { $face }.
log-action = { $enemy } has { $cube }: { $action }.
log-action-empty = { $enemy } has an empty slot: { $action }.
# $default is the action that it takes instead.
log-action-out-of-range = { $enemy } has { $cube }: { $action }, but nobody is in range: { $default }.
log-action-empty-out-of-range = { $enemy } has an empty slot: { $action }, but nobody is in range: { $default }.
log-skipped = { $enemy } is skipped.
log-loses-action = { $enemy } is { $condition }, and loses its action.
log-give-item-by-hand = Give { $item } to a hero of your choice.

## Attacks. An attack's number comes from a card, and is compared with a $defence such as "Fortitude".

# "Throw 5"
log-attack-number = { $attack } { $number }
# "Throw 6 (5 +1)"
log-attack-number-modified = { $attack } { $number } ({ $card } { $modifier })
# "Pilot’s Fortitude 4"
log-defence-number = { $target }’s { $defence } { $number }
log-attack =
    { $result ->
        [hit] { $attack } vs { $target }’s { $defence } { $number }: a hit.
       *[miss] { $attack } vs { $target }’s { $defence } { $number }: a miss.
    }
log-attack-drawn = { $attack } vs { $defence }.
log-attack-answered =
    { $result ->
        [hit] { $enemy }’s { $attack } hits.
        [miss] { $enemy }’s { $attack } misses.
       *[none] { $enemy }’s { $attack } has no target.
    }
log-attack-no-card = { $attack } has no card to draw.
log-attack-no-target = { $attack } has no target, so no card is drawn.
log-waits-for-target = { $enemy }’s { $attack } waits for a target. Suggested: { $suggested }.
log-waits-for-card = { $enemy }’s { $attack } waits for the card that you drew.
log-waits-for-verdict = { $enemy }’s { $attack } waits for your word: hit, miss or no target.

## Cards. A $deck is named after a kind of enemy, such as "Sniper". A $card is its numbers: "2/4/5".

log-card-drawn = Drawn: { $deck } card { $card }.
log-own-card-drawn = You draw { $deck } card { $card }.
log-card-returned = { $deck } card { $card } goes back on top.
log-card-to-top = { $deck } card { $card } is put on top.
log-card-to-deck = { $deck } card { $card } is shuffled into the deck.
log-card-to-bottom = { $deck } card { $card } is put at the bottom.
log-card-discarded = { $deck } card { $card } is discarded.
log-card-removed = { $deck } card { $card } is removed from the game.
log-card-peeked = A peek at the { $deck } deck shows { $card }.
log-deck-ran-out = The { $deck } deck has run out, and is reshuffled.
log-deck-marked-card = The { $deck } deck is reshuffled, as a card said.
log-deck-reshuffled = The { $deck } deck is reshuffled with its discards.
log-deck-shuffled = The { $deck } deck is shuffled without its discards.

## What players with real cards are to do

log-do-return-card = Put that card back on top of the { $deck } deck.
log-do-shuffle = Shuffle the { $deck } deck, with its discards.
log-do-shuffle-rest = Shuffle the { $deck } deck, without its discards.
log-do-shuffle-all = Shuffle every deck.

## Random tables and patterns

log-table =
    { $count ->
        [one] { $table }: { $row } ({ $count } chance in { $total }).
       *[other] { $table }: { $row } ({ $count } chances in { $total }).
    }
log-table-nothing = { $table }: nothing.
log-chooses = { $name } chooses { $option }.
log-chooses-nothing = { $name } chooses nothing.
# No figure is acting, so luck decides.
log-chance-chooses = Chance chooses { $option }.
log-chance-chooses-nothing = Chance chooses nothing.

## Abilities and items

log-uses = { $user } uses { $ability } (level { $level }).
log-uses-on = { $user } uses { $ability } (level { $level }) on { $targets }.
# A saving throw. On a "hit" the target has failed to resist.
log-save =
    { $result ->
        [hit] { $target } rolls { $roll } + { $defence } { $number } vs { $strength }: no save.
       *[miss] { $target } rolls { $roll } + { $defence } { $number } vs { $strength }: saved.
    }
# "Die" is the thing that is rolled.
log-test-plus =
    { $result ->
        [hit] Die { $roll } + { $strength } vs { $target }’s { $defence } { $number }: a hit.
       *[miss] Die { $roll } + { $strength } vs { $target }’s { $defence } { $number }: a miss.
    }
log-test-minus =
    { $result ->
        [hit] Die { $roll } − { $strength } vs { $target }’s { $defence } { $number }: a hit.
       *[miss] Die { $roll } − { $strength } vs { $target }’s { $defence } { $number }: a miss.
    }
log-learns = { $hero } learns { $ability }.
log-forgets = { $hero } forgets { $ability }.
log-rests = { $hero } rests.
log-item-used = { $hero } uses { $item }.
log-item-does-nothing = { $hero } uses { $item }. Nothing happens.
log-item-gained = { $hero } gains { $item }.
log-item-no-room = { $hero } has no room for { $item }.
log-item-given = { $hero } gives { $item } to { $to }.
log-item-dropped = { $hero } drops { $item }.
log-charges =
    { $count ->
        [one] { $item }: { $count } charge left.
       *[other] { $item }: { $count } charges left.
    }
log-charges-unlimited = { $item }: unlimited.

## Encounters: a trap, a lock or a parley, settled by five checks

log-encounter = Encounter: { $encounter }.
log-encounter-for =
    { $count ->
        [one] Encounter: { $encounter } for { $count } round.
       *[other] Encounter: { $encounter } for { $count } rounds.
    }
log-encounter-over = { $encounter } is over.
log-barrier-over = { $encounter } is over. Take its barrier away.
# $count is how many heroes there are. $grade is a difficulty, such as "hard".
log-attempt =
    { $count ->
        [one] { $heroes } attempts { $encounter } ({ $grade }).
       *[other] { $heroes } attempt { $encounter } ({ $grade }).
    }
log-check =
    { $result ->
        [passed] { $hero } rolls { $roll } against { $capability }: passed.
       *[failed] { $hero } rolls { $roll } against { $capability }: failed.
    }
log-mastered =
    { $count ->
        [one] { $encounter } is mastered, with { $count } check passed of { $needed } needed.
       *[other] { $encounter } is mastered, with { $count } checks passed of { $needed } needed.
    }
log-not-mastered =
    { $count ->
        [one] { $encounter } is not mastered, with { $count } check passed of { $needed } needed.
       *[other] { $encounter } is not mastered, with { $count } checks passed of { $needed } needed.
    }

## Notes on the board. Keep them short. One without a name stands beside its figure.

# "+1 Red", "−2 Health"
log-note-amount = { $by } { $what }
# $change is an amount, or a condition.
log-note-change = { $names }: { $change }.
# $adjective is the pack's word for a cube's feeling, such as "angry". $change is "+1 Rosebud Cherry".
log-note-feeling =
    { $count ->
        [one] { $names } is { $adjective } ({ $change }).
       *[other] { $names } are { $adjective } ({ $change }).
    }
log-note-own-feeling = Now { $adjective } ({ $change }).
log-is-feeling = { $enemy } is { $adjective }
# For a pack that has only a noun for it, such as "anger".
log-has-feeling = { $enemy } feels { $feeling }
log-has-cube = { $enemy } has { $cube }
log-note-own-change = { $change }.
log-note-move =
    { $how ->
        [stays] Stays in { $route }.
        [placed] Is placed in section { $route }.
        [pushed] Is pushed { $route }.
        [pulled] Is pulled { $route }.
       *[moves] Moves { $route }.
    }
log-note-down = { $name } is down.
log-note-counter = { $counter } goes from { $from } to { $to }.
log-note-board-full = No more enemies arrive, since the board holds only { $count }.
# It follows an enemy's use of an ability, while the players keep track of where everyone is.
log-note-range = It reaches only range { $range }.
log-note-no-card = No card to draw.
log-note-no-target = No target.
log-note-out-of-range = { $action }: out of range.
log-note-condition = It is { $condition }.
log-note-skipped = Skipped.
log-note-nothing = Nothing changes.
# $by is such as "+1".
log-note-move-bonus = Its move is { $by }.
# What a hero's check brought. $changes is a list of the next two messages.
log-note-check = Then { $changes }.
log-note-check-gains = gains { $count } { $stat }
log-note-check-loses = loses { $count } { $stat }

## The captions of a scene's numbers

log-summary-rounds = Rounds
log-summary-defeated = Enemies defeated
log-summary-hits = Hits taken
log-summary-misses = Attacks that missed

## What Undo and Redo call a step, as in "Undo: Roll for round 3"

log-step-set-up = Set-up
log-step-roll = Roll for round { $round }
log-step-resolve = Resolve round { $round }
log-step-attack = Attack by { $enemy }
log-step-card = Card for { $enemy }
log-step-answer = Answer for { $enemy }
log-step-hit = Hit on { $enemy }
log-step-blocked-move = Blocked move of { $enemy }
log-step-move = Move { $names } to { $section }
log-step-block = Block link { $from }–{ $to }
log-step-open = Open link { $from }–{ $to }
# The condition was given or lifted.
log-step-condition = { $name }’s { $condition }
log-step-end-scene = End the scene
log-step-play-on = Play on
log-step-next-scene = Next scene
log-step-restart = Restart the scene
log-step-add = Add { $name }
log-step-bring-back = Bring back { $name }
log-step-remove = Remove { $name }
log-step-rename = Rename { $name }
log-step-set-stat = { $name }’s { $stat } to { $to }
log-step-reorder = Reorder { $enemy }
log-step-skip = Skip { $enemy }
log-step-stop-skipping = Stop skipping { $enemy }
log-step-set-slot = { $enemy }’s slot { $slot }
log-step-without-board = Play without a board
log-step-with-board = Play with a board
log-step-track = Change what is tracked
log-step-peek = Peek at the { $deck } deck
log-step-move-card = Move a { $deck } card
log-step-shuffle = Shuffle the { $deck } deck
# $source is the ability or the item that was used.
log-step-use = { $hero }’s { $source }
log-step-attempt = Attempt { $encounter }
log-step-rest = Rest for { $heroes }
log-step-train = { $hero }’s training in { $ability }
log-step-drop = Drop { $item }
log-step-give = Give { $item }
log-step-trade = Trade { $item }
log-step-set-charges = Charges of { $item }
log-step-start = Start { $encounter }
log-step-dismiss = Dismiss { $encounter }

## The story. $why is the name of the action, cue or option that moved a counter.

log-difficulty = The difficulty is { $difficulty }.
log-counter = { $counter } goes from { $from } to { $to }: { $why }.
log-counter-by = { $counter } goes from { $from } to { $to }: { $name }, { $why }.
log-counter-set = The table sets { $counter } from { $from } to { $to }.
log-passage = Story: { $passage }.
log-option = You choose: { $option }.
log-answer =
    { $answer ->
        [yes] { $question } Yes.
       *[no] { $question } No.
    }
log-table-drawn = { $table } gives { $row }.
log-table-shuffled = { $table } has run out, and its cards are shuffled back.
log-waits-for-choice = { $passage } waits for your choice.
log-step-choose = Choose “{ $option }”
log-step-continue = Continue from { $passage }
log-step-reply =
    { $answer ->
        [yes] Answer yes
       *[no] Answer no
    }
log-step-counter = Set { $counter } to { $to }
log-step-difficulty = Play at { $difficulty }
