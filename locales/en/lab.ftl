### The Lab's screens. The tables in them are in finding.ftl.
### A trial is one simulated game, and a run is many. A policy is an assumption about how the heroes play.
### Where a message has $count, that chooses the plural, and $games or $trials is the same number as it is written.

lab-title = Lab
# What a screen reader calls the tabs.
lab-tabs = The Lab
lab-simulate = Simulate
lab-balance = Balance
lab-playtests = Playtests
lab-exact-odds = Exact odds
lab-export = Export CSV
# $cause is the browser's own explanation, or the name of a file.
lab-simulator-failed = The simulator could not be downloaded, or has stopped. Check your connection and try again, or reload. ({ $cause })
lab-party-size =
    { $heroes ->
        [one] { $heroes } hero
       *[other] { $heroes } heroes
    }

## What to simulate

lab-needs-scene-and-hero = To simulate, the pack needs a scene and a hero.
lab-invitation-title = Playtest it before anyone sits down
lab-invitation = The Lab plays a scene thousands of times by the same rules as the table. It shows how often the heroes win, why they lose, and what never comes up.
lab-set-up = What to simulate
lab-scene = Scene
lab-policy = Policy
lab-difficulty = Difficulty
# Above a list of the options of passages. The players always take those that are picked.
lab-choices = Always choose
lab-choices-none = Nothing: take options evenly
lab-choices-more = Add an option…
# $option is "The gate: Pay".
lab-choice-remove = Stop choosing { $option }
lab-trials = Trials
# The number that all the luck of a run comes from.
lab-seed = Seed
lab-party-sizes = Party sizes
lab-against = Compare with
lab-against-nothing = Nothing
lab-against-previous = The previous version run
lab-against-bundled = { $name } (bundled)
# The button that starts a run.
lab-run = Run
lab-bad-trials = The number of trials must be a whole number from 1 to { $most }.
lab-bad-seed = The seed must be a whole number from 0 to { $most }.
lab-no-party-size = Pick at least one party size.
lab-other-is-gone = The other pack is no longer on this device.
lab-other-has-errors = The other pack has errors: { $problem }

## A run's progress

lab-playing = Playing…
lab-games-played = Games played
lab-so-far = { $played } of { $games }
lab-cancelled =
    { $count ->
        [one] Cancelled after { $played } of { $games } game.
       *[other] Cancelled after { $played } of { $games } games.
    }
lab-played =
    { $count ->
        [one] Played { $games } game.
       *[other] Played { $games } games.
    }
lab-played-each =
    { $count ->
        [one] Played { $games } game for each party size.
       *[other] Played { $games } games for each party size.
    }
lab-stale = The draft has changed since this run.

## The labels under a win rate

# $interval is a range, such as "40% to 60%".
lab-win-interval = 95% interval { $interval }
# The mean length of a game. It always has a decimal place.
lab-win-rounds = { $rounds } rounds
lab-win-trials =
    { $count ->
        [one] { $trials } trial
       *[other] { $trials } trials
    }
lab-win-unfinished =
    { $count ->
        [one] { $games } unfinished
       *[other] { $games } unfinished
    }
lab-pick-size = Pick a party size to see it in detail.
lab-details =
    { $heroes ->
        [one] With { $heroes } hero
       *[other] With { $heroes } heroes
    }

## The draft compared with another version

lab-changes-from = The draft against { $name }
lab-changes-from-previous = The draft against its previous version
lab-harder = ← Harder
lab-easier = Easier →
lab-change-rates = { $before } → { $after }
# "+4.5 points, 95% interval +1.0 to +8.0".
lab-change = { $change }, 95% interval { $interval }

## Watching one trial

lab-watch = Watch a trial
lab-watch-note = Policy: { $policy }. It opens at the table, to step through.
lab-quickest-loss = The quickest loss
lab-typical-win = A typical win
lab-trial-lost = Trial { $trial }, lost in round { $round }
lab-trial-won = Trial { $trial }, won in round { $round }
lab-none-lost = No trial was lost.
lab-none-won = No trial was won.
lab-any-trial = Any trial, from 0 to { $last }
lab-open-trial = Open
lab-bad-trial = The trial must be a whole number from 0 to { $last }.
# The name of the saved game.
lab-trial-name =
    { $heroes ->
        [one] Trial { $trial }: { $heroes } hero, { $policy } policy
       *[other] Trial { $trial }: { $heroes } heroes, { $policy } policy
    }

## The heat map

lab-heat = Heat map
lab-heat-side = Whose heat
lab-heat-heroes = Heroes
lab-heat-enemies = Enemies
lab-heat-map = The map
lab-heat-percent = { $percent }%
lab-heat-heroes-note = Policy: { $policy }. The share of the heroes’ time in each section. Deeper is longer.
lab-heat-enemies-note = Policy: { $policy }. The share of the enemies’ time in each section. Deeper is longer.
# The quoted title is finding-sections.
lab-heat-heroes-map = Heat map of the heroes. “Where the figures stood” has its numbers.
lab-heat-enemies-map = Heat map of the enemies. “Where the figures stood” has its numbers.

## Exact odds

lab-topic = Topic
lab-attacks = Attacks
lab-tables = Tables
lab-encounters = Encounters
lab-first-phase = First phase
lab-needs-attack = For these odds, the pack needs a role with an attack.
lab-needs-table = For these odds, the pack needs a table.
lab-needs-encounter = For these odds, the pack needs an encounter and a hero.
lab-needs-scene = For these odds, the pack needs a scene and a hero.
lab-plot = The chance to hit, by the target’s defence
lab-plot-axis = Defence
# The name of one curve: "Bite, against Fortitude".
lab-curve = { $attack }, against { $defence }
lab-each-defence = Each defence, as fractions
lab-party = Party
lab-party-limits =
    { $most ->
        [one] A party has { $most } hero.
       *[other] A party has from 1 to { $most } heroes.
    }
lab-pending = Working it out
lab-pending-note = Walking every branch, or sampling if there are too many.
lab-answers-found = Answers found
lab-answers-so-far = { $found } of { $all }
lab-try-again = Try again
# The name of an exported file.
lab-odds-file = { $pack } odds { $topic }

## The tools of the first two tabs

lab-tools = Tool
lab-tool-scene = Scene
lab-tool-episode = Episode
lab-tool-grid = Grid
lab-tool-skill = Skill
lab-tool-target = Target
lab-tool-sweep = Sweep
lab-tool-streamline = Streamline
lab-episode-title = Play the whole story
lab-episode-invitation = The Lab plays an episode from its first scene, with wounds, loot, training and counters carried on. It shows how often each scene and each ending is reached, and what each choice leads to.
lab-grid-title = See every scene at once
lab-grid-invitation = One grid has the win rate of each scene, for each party size and difficulty. The ones that stand out are marked.
lab-skill-title = Does it pay to think?
lab-skill-invitation = Careful players, who look ahead, play the same games as plain ones. The gap between them shows how much skill matters. Thinking takes time, so this is the slowest tool.
lab-target-title = Say how often it should be won
lab-target-invitation = The Lab searches for the smallest edits that get there, and confirms each on fresh games. You can apply one with a tap, and undo it.
lab-sweep-title = See what one number does
lab-sweep-invitation = Pick any number in the pack, and the Lab plots the win rate over a range of its values.
lab-streamline-title = What is it like with cardboard?
lab-streamline-invitation = The Lab counts the cards drawn, cubes moved and cards looked up in a round. Then it plays without each cube, deck, action and cue, and shows what that saves and costs.
# Opens the fields for the policy, the choices, the trials and the seed.
lab-more = More settings
lab-done = Done.

lab-out-of-range = “{ $name }” takes a whole number from { $least } to { $most }.
lab-one-party-size = Party size
lab-episode = Episode
lab-needs-episode = The pack has no episode yet. Add one in the editor.
lab-tries = Tries at a scene
lab-every-scene = Every scene
lab-grid-heroes = Heroes
lab-grid-outlier = { $rate }: { $verdict }

## A sweep

lab-sweep-thing = Part of the pack
lab-sweep-number = Number
# $number is a place such as "Defences › Dodge".
lab-number-option = { $number } ({ $value })
lab-no-number = The pack has no number to sweep.
lab-sweep-from = From
lab-sweep-to = To
lab-sweep-plot = The win rate for each value. The tables below have the same figures.
lab-sweep-plot-note = The win rate for each value, in a band that is its 95% interval. The upright line is the value that the pack has.
lab-sweep-axis = Value

## A target, and the edits that are offered

lab-target = Win rate, in %
lab-target-at = { $difficulty }, in %
lab-every-difficulty = Every difficulty
lab-may-change = What may change
lab-within = Within, in points
lab-most-edits = Most changes
lab-search = Find edits
lab-offer = Edit { $number }
lab-apply = Apply
lab-undo = Undo
lab-applied = Applied to the draft.
lab-offer-stale = The draft has changed since this was measured. Undo that, or run it again.
# What Undo and Redo call it.
lab-edit-name = The Lab’s edit
