### The heroes' turns without a board, the futures of the die, and the playback of an enemy phase.

## The heroes and what they can do

turn-left =
    { $moves ->
        [0] no move
        [one] { $moves } move
       *[other] { $moves } moves
    } and { $actions ->
        [0] no action
        [one] { $actions } action
       *[other] { $actions } actions
    } left
# $left is turn-left.
turn-hero-has = { $hero } has { $left }.
turn-all-done = Everyone has had their turn. Now roll for the enemies.
turn-actions = Abilities and actions
turn-cost = { $amount } { $track }
turn-free = Free
turn-encounter = Encounter
turn-scene-button = In this scene
turn-tap-again = Tap again
turn-tap-again-to-use = Tap it again to use it.
turn-tap-an-enemy = Tap an enemy.
turn-tap-a-figure = Tap who it is for.
turn-nobody-in-reach = Nobody is in reach.

## What a screen reader says of a marker

turn-marker-letter = marker { $letter }
turn-marker-done = turn over
turn-marker-target = in reach of { $ability }
turn-marker-target-chance = { $chance } with { $ability }
turn-danger = { $chance } to be hit

## Overruling

turn-overrule = Overrule
turn-do-it-anyway = Do it anyway
turn-overrule-lead = The table has the last word. Tap a figure to move it or to change its numbers. The log notes each overrule.

## The futures. $face is a face of the die.

turn-futures = What each face of the die would bring
# These two stand before the faces of the die.
turn-if-die-shows = If the die shows
turn-die-shows = The die shows
turn-future = If the die shows { $face }
turn-future-sampled = If the die shows { $face }, by samples
turn-attacks =
    { $count ->
        [0] no attack
        [one] { $count } attack
       *[other] { $count } attacks
    }
turn-attacks-between = { $fewest }–{ $most } attacks
# $attacks is one of the two above, and comes from samples.
turn-attacks-about = ~{ $attacks }
turn-attacks-likely-none = likely none
turn-name-and-chance = { $name } { $chance }
# $dangers is a list of turn-name-and-chance.
turn-future-dangers = On a { $face }, the chance of being hit: { $dangers }.
turn-future-safe = On a { $face }, nobody can be hit.
turn-future-likely-safe = On a { $face }, nobody was hit in any sample.
turn-future-unmeasured = On a { $face }, they act as shown. With the map off, only you know who is in range.
turn-section = section { $section }
turn-intent-others = Or { $actions }.
turn-intent-moves = Moves to { $sections }.
turn-intent-attacks = Attacks { $targets }.

## The playback

turn-next = Next
turn-skip = Skip
turn-pause = Pause
turn-replay = Replay
turn-die-lands = The die shows { $face }
turn-die-picks = Slot { $slot } picks what each enemy does.
turn-place = { $number } of { $count }

## The hints of the first round. Each has a lead and two short lines.

turn-hint-move = Move.
turn-hint-move-text = Each hero has a move and an action, in any order. Tap a lit section.
turn-hint-act = Act.
turn-hint-act-text = Tap an enemy with a gold frame to attack it, or choose another ability below.
turn-hint-cubes = Read the cubes.
turn-hint-cubes-text = The die picks one cube on every enemy. Tap a face at the top to see.
turn-hint-cubes-no-odds = The die picks one cube on every enemy. Its card says what each cube does.
turn-hint-roll = Roll.
turn-hint-roll-text = When your heroes have had their turns, tap Roll and the enemies act.
turn-no-more-hints = No more hints
