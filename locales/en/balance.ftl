### Episodes, the grid, skill, sweeps, balancing and streamlining. The Lab shows them, and the command line prints them.
### Where a message has $count, that chooses the plural and $trials is the same number as it is written.
### Points are percentage points. Noise is a difference that luck alone could have made.

## All studies

balance-playing = Playing…
balance-too-many-games = That is { $games } games, and the most is { $most }. Ask for fewer trials.
balance-assumptions =
    { $count ->
        [one] Policy: { $policy }. { $trials } trial for each figure, with seed { $seed }.
       *[other] Policy: { $policy }. { $trials } trials for each figure, with seed { $seed }.
    }
balance-heroes =
    { $heroes ->
        [one] { $heroes } hero
       *[other] { $heroes } heroes
    }
balance-heroes-at =
    { $heroes ->
        [one] { $heroes } hero, { $difficulty }
       *[other] { $heroes } heroes, { $difficulty }
    }
balance-unfinished =
    { $count ->
        [one] { $games } game never ended, and counts as not won.
       *[other] { $games } games never ended, and count as not won.
    }
balance-column-scene = Scene

## Episodes

balance-no-episode = The pack has no episode with a scene in it.
balance-episode = How { $episode } ends
# $interval is a range such as "20% to 24%".
balance-episode-note =
    { $tries ->
        [one] A party of { $heroes } wins it { $rate } of the time (95% interval { $interval }), with { $tries } try at each scene.
       *[other] A party of { $heroes } wins it { $rate } of the time (95% interval { $interval }), with up to { $tries } tries at each scene.
    }
balance-finish-won = Won in { $scene }
balance-finish-over = Over after { $scene }
balance-finish-lost = Ended by a loss in { $scene }
balance-finish-gave-up = Out of tries in { $scene }
balance-finish-unfinished = Unfinished in { $scene }
balance-column-episodes = Episodes
balance-scenes = Scenes
balance-scenes-note = The bar is the share of all episodes that come to the scene.
balance-column-reached = Reached
balance-column-won-at-once = Won at the first try
balance-carried = What the party brings
balance-carried-note = For the whole party, on average, as it first comes to the scene. Training is what it has gained.
balance-column-wounds = Wounds
balance-column-items = Items
balance-column-training = Training
balance-column-spent = { $track } spent
balance-choices-note = The bar is the share of the episodes with this option that were won. A button counts where it was open.
balance-column-episode-won = Episode won
balance-column-scene-won = Scene won

## The grid

balance-grid = Wins in every scene
balance-grid-note = ▲ and ▼ mark a rate that is over { $points } points from the median of its difficulty, beyond noise.
balance-grid-row = { $scene }, { $difficulty }
balance-outliers = Outliers
balance-outlier-easy = Easier than the rest
balance-outlier-hard = Harder than the rest

## Skill

balance-skill = How much skill matters
balance-skill-note =
    { $count ->
        [one] The gap is how much more often careful players win. A small one means that luck decides, or that the scene is too easy or too hard for skill to show. A party of { $heroes }, { $trials } trial for each policy, with seed { $seed }.
       *[other] The gap is how much more often careful players win. A small one means that luck decides, or that the scene is too easy or too hard for skill to show. A party of { $heroes }, { $trials } trials for each policy, with seed { $seed }.
    }
balance-column-gap = Gap
balance-gap-noise = { $interval }: within noise
balance-gap-real = { $interval }: more than noise

## Sweeps

balance-sweep =
    { $heroes ->
        [one] Wins in { $scene } for { $heroes } hero
       *[other] Wins in { $scene } for { $heroes } heroes
    }
# $number is a place such as "Enemies › Brute › Health".
balance-sweep-note = For each value of { $number }, which is now { $value }. Wins are among all trials.
balance-sweep-out-of-range = This number goes from { $least } to { $most }.
balance-sweep-backward = The range must not end before it starts.
balance-sweep-too-many = A sweep has at most { $most } values. Take a longer step, or a shorter range.
balance-sweep-refused = Values that the pack cannot have
balance-column-value = Value
balance-column-reason = Reason

## Balancing

balance-no-levers = Allow at least one kind of change.
balance-lever-health = Health
balance-lever-counts = Enemy counts
balance-lever-rounds = Rounds
balance-lever-cards = Cards
balance-lever-cubes = Starting cubes
balance-measuring = Playing the scene as it is…
balance-screening = Trying { $changes } single changes…
balance-screening-again = Not there yet. Trying { $changes } changes on top of the nearest…
balance-trying = Playing the most promising for longer, round { $round } of up to { $rounds }…
balance-confirming = Confirming on fresh seeds…
balance-already = The scene is there already
balance-found =
    { $count ->
        [one] An edit that gets there
       *[other] Edits that get there
    }
balance-found-note = The smallest comes first. Each was confirmed on seeds that the search had not seen.
balance-not-found = No edit that was tried gets there
balance-no-changes = The scene has nothing of the kinds that may change.
balance-not-found-note =
    { $changes ->
        [one] The { $changes } change that could be made came no nearer. A sweep of another number may show what decides the scene.
       *[other] None of the { $changes } changes that could be made came nearer. A sweep of another number may show what decides the scene.
    }
balance-nearest-note =
    { $changes ->
        [one] This is the { $changes } change that could be made. A wider margin or other kinds of change may get there.
       *[other] This is the nearest, from { $changes } changes that could be made. A wider margin, or more changes at a time, may get there.
    }
balance-other-difficulties = An edit also changes the difficulties that you did not ask about, and those were not measured.
# $rates is a list of the next message.
balance-result = It is won { $rates }.
balance-rate-for = { $rate } by { $party }
balance-result-miss = The furthest rate is { $points } points from its target.
balance-rates-note = Policy: { $policy }. { $trials } trials for each figure, on seeds that the search did not use. Wins are among all trials.
balance-target-within = { $rate } ± { $points }
balance-column-target = Target
balance-column-now = Now
balance-column-offer = Edit { $number }

## The balancer's changes. Each is a sentence without its full stop.

balance-figure = the { $enemy }
balance-figure-in = the { $enemy } in section { $section }
balance-figure-listed = the { $enemy } that is number { $place } in the scene’s list
balance-figure-brought = the { $enemy } that “{ $cue }” brings
balance-figure-brought-to = the { $enemy } that “{ $cue }” brings to section { $section }
balance-change-health = Change the { $enemy }’s health from { $from } to { $to }
# The rest of its health follows the size of the party, or a counter.
balance-change-health-base = Change the fixed part of the { $enemy }’s health from { $from } to { $to }
balance-change-heirs = { $change }, also for { $heirs } by inheritance
balance-change-rounds = Change the limit from { $from } rounds to { $to }
balance-change-last = Change the rounds to hold out for from { $from } to { $to }
balance-change-cards = Change { $attack } by { $by } on every { $role } card
balance-change-cube = Start { $figure } with { $new } in slot { $slot }, in place of { $old }
balance-change-no-cube = Start { $figure } without its { $old } in slot { $slot }
balance-change-new-cube = Start { $figure } with { $new } in its empty slot { $slot }
balance-change-remove = Take out { $figure }
balance-change-left-out = Leave out { $figure } at the difficulty { $difficulty }
# $sizes is a list of numbers of heroes, such as "1 and 2".
balance-change-also-for = Also use { $figure } for parties of { $sizes }
balance-change-not-for = Leave out { $figure } for parties of { $sizes }
balance-change-add = Add another { $enemy }
balance-change-add-in = Add another { $enemy } in section { $section }
balance-change-from-heroes = { $change }, for parties of { $heroes } or more
balance-change-up-to-heroes =
    { $heroes ->
        [1] { $change }, for a hero alone
       *[other] { $change }, for parties of up to { $heroes }
    }
balance-change-at-difficulty = { $change }, at the difficulty { $difficulty }
balance-change-shared = { $change }, which changes other scenes too

## Streamlining

balance-counting = Counting the work in each scene…
balance-pricing = Playing without each rule…
balance-work = The work of a round with cardboard
balance-work-note = Cards drawn, cubes moved and cards looked up in an average round, for a party of { $heroes }.
balance-work-by-enemy = A round of { $scene }, by enemy
balance-work-by-rule = A round of { $scene }, by rule
balance-column-enemy = Enemy
balance-column-rule = Rule
balance-column-all = All
balance-column-draws = Draws
balance-column-cube-moves = Cube moves
balance-column-look-ups = Look-ups
balance-rule-cue = Cue: { $name }
balance-rule-ability = Ability: { $name }
balance-rule-table = Table: { $name }
balance-rule-passage = Passage: { $name }
balance-rule-other = Encounters and the rest
balance-components = Components for { $scene }
balance-components-note = The most that were on the table at once, in any of the games.
balance-column-needed = Needed
balance-need-enemy = { $name } markers and cards
balance-need-cube = { $name } cubes
balance-need-deck = Cards in the { $name } deck
balance-need-token = { $name } tokens
balance-need-barrier = Barriers
balance-suggestions = What { $scene } could do without
balance-suggestions-note = Those whose change in the win rate is within noise come first. A wide interval needs more trials. Each was played by itself, in this scene only, and may change other scenes too. No figure measures what a rule adds to the fun.
balance-cut-cube = Without { $cube } cubes
balance-cut-decks = One deck for all roles: the { $role } deck
balance-cut-some-decks = The { $role } deck for every role that it has enough numbers for
balance-cut-action = Without the { $owner }’s action { $action }
balance-cut-cue = Without the cue “{ $cue }”
balance-saves =
    { $kind ->
        [draws] { $share } fewer draws
        [moves] { $share } fewer cube moves
       *[looks] { $share } fewer look-ups
    }
balance-costs =
    { $kind ->
        [draws] { $share } more draws
        [moves] { $share } more cube moves
       *[looks] { $share } more look-ups
    }
balance-saves-cards =
    { $cards ->
        [one] { $cards } card fewer to print
       *[other] { $cards } cards fewer to print
    }
balance-same-work = The same work
# $work is a list of the messages above.
balance-price-noise = { $work }. The win rate is within noise ({ $low } to { $high } points).
balance-price = { $work }. The win rate changes by { $change } points ({ $low } to { $high }).
