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
turn-attacks-about = ≈{ $attacks }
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
# After an enemy's name, which may end in a number.
turn-place = · { $number } of { $count }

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

## A roll before any hero has had a turn

turn-nobody-has-acted = It is the heroes’ turn
turn-roll-anyway = Roll anyway
turn-roll-anyway-why = No hero has moved or acted in this round. If you roll now, they lose their turns.
turn-take-turns = Back to the heroes

## The key to the map

turn-key = Key
turn-key-title = The key to the map
turn-key-heroes = A round marker is a hero. Its pink number is the chance of being hit in this round, and ≈ means that it comes from samples.
turn-key-enemies = A square marker is an enemy, with its letter, its health and its cubes. The die picks one cube, and the cube picks the action. An enemy’s row under Board opens its card, which says what each cube does.
turn-key-targets = A gold frame is a target for the readied ability, and its gold number is the chance that the ability works.
turn-key-sections = A lit section is one that the hero can move to. Its dots are free places. A flag marks the objective, and sections that share a lettered dot see each other.
turn-key-arrows = A dotted arrow is a move, and a red one is an attack. A stop sign is a blocked link, with the rounds that it has left.
