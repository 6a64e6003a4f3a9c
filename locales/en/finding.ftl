### The tables of odds and of simulated games. The Lab shows them, and the command line prints them.
### A trial is one simulated game. A policy is an assumption about how the heroes play.
### Where a message has $count, that chooses the plural and $trials is the same number as it is written.

## Numbers

# A large number. $rest is its last three digits, and $thousands is all that comes before them.
finding-thousands = { $thousands },{ $rest }
finding-range = { $low } to { $high }
# "40% (2/5)".
finding-chance-with-basis = { $chance } ({ $basis })
# Percentage points, such as +4.5.
finding-points = { $points } points

## Policies

finding-policy-idle = idle
finding-policy-idle-description = The heroes do nothing.
finding-policy-objective = objective
finding-policy-objective-description = The heroes head for the goal, and deal with what blocks it.
finding-policy-careful = careful
finding-policy-careful-description = The heroes imagine the rest of the scene for each thing that they could do, and do the best. It is slow.
finding-policy-fight = fight
finding-policy-fight-description = The heroes go for the nearest enemy, and for the goal when none is left.

## The difficulty and the choices that a result assumes

finding-terms-difficulty = Difficulty: { $difficulty }.
finding-terms-told = In “{ $passage }” the players choose “{ $option }”.
finding-terms-tap = The players tap “{ $button }”.
finding-terms-leave = The players never tap “{ $button }”.
finding-button-options = "{ $button }" is a button, so its options are "{ $tap }" and "{ $leave }"
finding-terms-evenly = The open options of a passage are taken evenly.
finding-terms-others-evenly = Otherwise the open options are taken evenly.
# $problem says that there is no such choice, and which is nearest.
finding-in-passage = in the passage "{ $passage }", { $problem }

## Exact odds

finding-attacks-by-defence = { $role } attacks against each defence
finding-attacks-by-hero = { $role } attacks against each hero
finding-attacks-note = The chance to hit from a full deck.
finding-table-note = When every row is eligible.
finding-deck-note = It is a deck, so these are the chances of its first draw.
# $chance is a fraction, or a range of percentages with its number of samples.
finding-encounter-note = The chance to master it, rested, with the tiredness of each check. At its own difficulty, { $difficulty }, the party has { $chance }.
finding-difficulty-note = The chance that a rested party of { $heroes } masters it. Its difficulty is { $difficulty }. The ablest hero passes the first check { $percent }% of the time.
finding-first-phase = Hits in the first enemy phase of { $scene }
finding-first-phase-exact = A party of { $heroes }, idle where they start. { $mean } hits on average. Exact.
finding-first-phase-sampled = A party of { $heroes }, idle where they start. { $mean } hits on average. There are too many branches to walk, so these are samples, with 95% intervals.

## Wins, and two versions of a pack compared

finding-wins = Wins in { $scene }
# $description is the policy's own sentence.
finding-wins-note = Policy: { $policy }. { $description } Seed { $seed }. The rate is among finished games.
finding-comparison = Two versions of { $scene }
finding-comparison-note =
    { $count ->
        [one] Policy: { $policy }. { $trials } trial each, on the same seed. Wins are among all trials.
       *[other] Policy: { $policy }. { $trials } trials each, on the same seeds. Wins are among all trials.
    }
# Noise is a difference that luck alone could have made.
finding-within-noise = Within noise
finding-not-compared = Not compared: the other version has too few heroes
# The scene has been renamed. $name is what it was called.
finding-scene-was-called = In the other version, this scene is “{ $name }”.
finding-other-difficulty = The other version is played at the difficulty { $difficulty }.
finding-other-has-no-difficulty = The other version has no difficulties.
finding-other-lacks-option = The other version has no option “{ $option }” in “{ $passage }”.
finding-easier = Easier: more than noise
finding-harder = Harder: more than noise

## One party size in detail

# $more is the table's own sentence, and may be empty.
finding-details-note =
    { $count ->
        [one] Policy: { $policy }. A party of { $heroes }, { $trials } trial. { $more }
       *[other] Policy: { $policy }. A party of { $heroes }, { $trials } trials. { $more }
    }
finding-endings = How the games ended
# $reason is a sentence about effects that went round in a loop.
finding-first-loop = In trial { $trial }: { $reason }
finding-won = Won
finding-lost-rounds = Lost: the rounds ran out
finding-lost-npc = Lost: a vital NPC fell
finding-lost-heroes = Lost: every hero was down
finding-lost-effect = Lost: an effect ended it
# $proviso is a clause such as "Alarm is 5 or more".
finding-lost-when = Lost: { $proviso }
finding-over = Over, with no way to win
finding-unfinished =
    { $rounds ->
        [one] Unfinished after { $rounds } round
       *[other] Unfinished after { $rounds } rounds
    }
finding-looped = Unfinished, in a loop of effects
finding-lengths = Length in rounds
finding-lengths-note = Finished games only.
finding-choices = Choices
finding-choices-note = The bar is the win rate of the finished games in which the option was taken. A button counts in the games in which it was open.
finding-button-tapped = { $button }: tapped
finding-button-left = { $button }: left alone
finding-trap = One option is much worse than its alternatives: a party of { $heroes } wins only { $rate } of the games with “{ $option }”.
finding-option-of = { $passage }: { $option }
finding-hits = Hits taken
finding-hits-note = All figures together take { $mean } per game (95% interval { $low } to { $high }).
finding-never = What never came up
finding-unused = What the heroes never used
finding-unused-note = Real players may find a use for these.
finding-abilities = Abilities used
finding-ability = Ability
finding-items = Items used
finding-item = Item
finding-buttons = Buttons used
finding-button = Button
finding-actions = Actions
finding-action = Action
finding-action-of = { $enemy }: { $action }
finding-attacks = Attacks
finding-attack = Attack
finding-attack-of = { $role }: { $attack }
finding-cubes = Cubes that the die picked
finding-cube = Cube
finding-empty-slot = An empty slot
finding-sections = Where the figures stood
finding-sections-note = The share of each side’s time in a section, counted after each enemy phase.

## The titles of columns

finding-column-defence = Defence
finding-column-hero = Hero
# A row of a table that is rolled on.
finding-column-row = Row
finding-column-chance = Chance
finding-column-fraction = Fraction
# Above phrases such as "twice as likely as Patrol".
finding-column-relative = Relative
finding-column-party = Party
finding-column-capability = Capability
finding-column-difficulty = Difficulty
finding-column-difficulty-level = Difficulty { $level }
finding-column-interval = Interval
finding-column-95-interval = 95% interval
finding-column-hits = Hits
# The number of heroes in the party.
finding-column-party-size = Heroes
finding-column-won = Won
finding-column-mean-rounds = Mean rounds
finding-column-unfinished = Unfinished
finding-column-trials = Trials
finding-column-before = Before
finding-column-after = After
finding-column-change = Change
finding-column-verdict = Verdict
finding-column-ending = Ending
finding-column-rounds = Rounds
# A part of all the games, as a percentage.
finding-column-share = Share
finding-column-games = Games
# A hero or an NPC.
finding-column-figure = Figure
finding-column-per-game = Per game
# How many times it came up.
finding-column-times = Times
# The share of these attacks that hit.
finding-column-hit = Hit
# One of the ways on from a passage.
finding-column-option = Option
finding-column-what = What
finding-column-kind = Kind
finding-column-section = Section
finding-column-heroes = Heroes
finding-column-enemies = Enemies
