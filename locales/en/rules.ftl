### What a pack's parts do: effects, abilities, encounters, tables and scenes.

## Punctuation and numbers, which every screen uses

# $most is all the items but the last, with rules-comma between them.
rules-list = { $most } and { $last }
rules-comma = { ", " }
rules-between-sentences = { " " }
rules-full-stop = { $text }.
rules-with-note = { $text } ({ $note })
# "Throw +1"
rules-modified = { $name } { $modifier }
# $tenths is all the digits after the decimal sign.
rules-decimal = { $whole }.{ $tenths }
rules-percent = { $number }%
# A chance that comes from samples, in a sentence and on a marker.
rules-chance-about = about { $chance }
rules-chance-about-short = ≈{ $chance }
rules-percent-nearly-none = <0.1%
rules-percent-nearly-all = >99.9%
# An amount that grows with the level of an ability.
rules-growing =
    { $levels ->
        [1] { $base } (+1 per level)
       *[other] { $base } (+1 per { $levels } levels)
    }

## Packs

rules-unnamed-pack = Unnamed pack

## The map. It has numbered sections, and a link joins two of them.

rules-link = link { $from }–{ $to }
rules-sections =
    { $count ->
        [one] section { $sections }
       *[other] sections { $sections }
    }

## Whom an effect falls on.
## Any message that mentions rules-subject or rules-object is given $who and $name. A language that
## needs more cases can add messages like these two, and mention those.
## $name is a figure, the number of a section, or a kind of enemy such as "Sniper".

# At the start of a sentence. "It" is the enemy whose card this is. The roller rolled on a table, and a
# member is one of the heroes who attempt an encounter.
rules-subject =
    { $who ->
        [it] It
        [target] The target
        [user] The user
        [roller] The roller
        [hero] The hero
        [any-hero] A hero
        [each-member] Each member
        [one-member] One member
        [other-enemies] Every other enemy
        [enemies] Every enemy
        [heroes] Every hero
        [npcs] Every NPC
        [section] Everyone in section { $name }
        [beside] Everyone beside { $name }
        [role] Every { $name }
       *[named] { $name }
    }
rules-object =
    { $who ->
        [it] it
        [target] the target
        [user] the user
        [roller] the roller
        [hero] the hero
        [any-hero] a hero
        [each-member] each member
        [one-member] one member
        [other-enemies] every other enemy
        [enemies] every enemy
        [heroes] every hero
        [npcs] every NPC
        [section] everyone in section { $name }
        [beside] everyone beside { $name }
        [role] every { $name }
       *[named] { $name }
    }
# The $name in "everyone beside …".
rules-who-beside = { rules-object }
# The $spot in "toward …" and "away from …".
rules-who-mark = { rules-object }
# What stands for a figure in a designer's own text.
rules-who-in-text = { rules-object }

## Effects on figures. $amount is shown, and may be "2 (+1 per level)". $count chooses its plural.

# $what is a cube, such as "Red", or a resource, such as "Energy".
rules-gains = { rules-subject } gains { $amount } { $what }.
rules-loses = { rules-subject } loses { $amount } { $what }.
rules-loses-cubes =
    { $count ->
        [one] { rules-subject } loses { $amount } cube.
       *[other] { rules-subject } loses { $amount } cubes.
    }
rules-gains-health = { rules-subject } gains { $amount } health.
rules-loses-health = { rules-subject } loses { $amount } health.
rules-gains-tiredness = { rules-subject } gains { $amount } tiredness.
rules-loses-tiredness = { rules-subject } loses { $amount } tiredness.
rules-gains-experience = { rules-subject } gains { $amount } experience.
rules-loses-experience = { rules-subject } loses { $amount } experience.
# $condition is a pack's word for a state, such as "Stunned".
rules-give-condition = { rules-subject } is { $condition }.
rules-give-condition-for =
    { $count ->
        [one] { rules-subject } is { $condition } for { $amount } round.
       *[other] { rules-subject } is { $condition } for { $amount } rounds.
    }
rules-lift-condition = { rules-subject } is no longer { $condition }.
rules-remove = { rules-subject } leaves play.
rules-give-item = { rules-subject } gains { $item }.
rules-use = { rules-subject } uses { $ability }.
rules-use-at-level = { rules-subject } uses { $ability } at level { $level }.

## Effects on the map. $amount is a number of steps, and a move stops $range links short.

rules-mark =
    { $mark ->
        [hero] the nearest hero
        [npc] the nearest NPC
        [enemy] the nearest enemy
        [objective] the objective
        [section] section { $spot }
       *[target] { $spot }
    }
rules-move-toward =
    { $count ->
        [1]
            { $range ->
                [0] Move toward { rules-mark }.
               *[other] Move toward { rules-mark }, to range { $range }.
            }
       *[other]
            { $range ->
                [0] Move { $amount } toward { rules-mark }.
               *[other] Move { $amount } toward { rules-mark }, to range { $range }.
            }
    }
rules-move-away =
    { $count ->
        [1]
            { $range ->
                [0] Move away from { rules-mark }.
               *[other] Move away from { rules-mark }, to range { $range }.
            }
       *[other]
            { $range ->
                [0] Move { $amount } away from { rules-mark }.
               *[other] Move { $amount } away from { rules-mark }, to range { $range }.
            }
    }
rules-move-others-toward =
    { $count ->
        [1]
            { $range ->
                [0] Move { rules-object } toward { rules-mark }.
               *[other] Move { rules-object } toward { rules-mark }, to range { $range }.
            }
       *[other]
            { $range ->
                [0] Move { rules-object } { $amount } toward { rules-mark }.
               *[other] Move { rules-object } { $amount } toward { rules-mark }, to range { $range }.
            }
    }
rules-move-others-away =
    { $count ->
        [1]
            { $range ->
                [0] Move { rules-object } away from { rules-mark }.
               *[other] Move { rules-object } away from { rules-mark }, to range { $range }.
            }
       *[other]
            { $range ->
                [0] Move { rules-object } { $amount } away from { rules-mark }.
               *[other] Move { rules-object } { $amount } away from { rules-mark }, to range { $range }.
            }
    }
rules-push = Push { rules-object } back { $amount }.
rules-pull =
    { $count ->
        [one] Pull { rules-object } { $amount } section nearer.
       *[other] Pull { rules-object } { $amount } sections nearer.
    }
rules-place = Put { rules-object } in section { $section }.
# $from is 0 if the effect names no link.
rules-link-to-block =
    { $from ->
        [0] its link toward the heroes
       *[other] link { $from }–{ $to }
    }
rules-block = Block { rules-link-to-block }.
rules-block-for =
    { $count ->
        [one] Block { rules-link-to-block } for { $amount } round.
       *[other] Block { rules-link-to-block } for { $amount } rounds.
    }
rules-block-with-encounter = Block { rules-link-to-block } ({ $encounter } opens it).
rules-block-for-with-encounter =
    { $count ->
        [one] Block { rules-link-to-block } for { $amount } round ({ $encounter } opens it).
       *[other] Block { rules-link-to-block } for { $amount } rounds ({ $encounter } opens it).
    }
rules-open = Open link { $from }–{ $to }.
rules-open-own = Open the links of its section.

## Other effects

rules-nothing = Nothing.
# It happens only in a party of at least $heroes.
rules-spawn =
    { $heroes ->
        [1] A new { $enemy } arrives.
       *[other] A new { $enemy } arrives, with { $heroes } or more heroes.
    }
rules-spawn-in =
    { $heroes ->
        [1] A new { $enemy } arrives in section { $section }.
       *[other] A new { $enemy } arrives in section { $section }, with { $heroes } or more heroes.
    }
# Follows either, if the effect replaces the cubes on the enemy's card. $cubes is such as "Red in slot 1" or "no cubes".
rules-spawn-cubes = The new { $enemy } starts with { $cubes }.
# A cue is a pack's rule that fires when something happens.
rules-raise-cue = Cue: { $cue }.
# $table is a table of random results.
rules-roll-table = Roll on { $table }.
rules-pattern = One of { $options }.
rules-start-encounter = { $encounter } starts.
rules-start-encounter-in = { $encounter } starts in section { $section }.

## Attacks

rules-attack = { $attack } against { $defence }.
# $details is a list of the messages below.
rules-attack-details = { $attack } against { $defence }, { $details }.
rules-pick-nearest = on the nearest
rules-pick-farthest = on the farthest
rules-pick-weakest = on the weakest
rules-pick-most-hurt = on the most hurt
rules-range = range { $range }
rules-in-sight = in sight
rules-on-all = on all
rules-npcs-only = NPCs only
rules-npcs-too = NPCs too
rules-times =
    { $count ->
        [2] twice
       *[other] { $count } times
    }
# $hit and $miss are sentences.
rules-hit = Hit: { $hit }
rules-hit-and-miss = Hit: { $hit } Miss: { $miss }

## What a condition does, as a list. $position says whether the item starts the sentence.

rules-condition-moves =
    { $position ->
        [first] Moves { $by }
       *[later] moves { $by }
    }
rules-condition-target-rate =
    { $position ->
        [first] Target rate { $percent }%
       *[later] target rate { $percent }%
    }
rules-condition-capability =
    { $position ->
        [first] Capability { $by }
       *[later] capability { $by }
    }
rules-condition-no-action =
    { $position ->
        [first] No action
       *[later] no action
    }

## Abilities and items. "Die" is the thing that is rolled. $effects is one or more sentences.

rules-skill = A skill, for encounters.
rules-aim-one-foe = One foe
rules-aim-every-foe = Every foe
rules-aim-one-ally = One ally
rules-aim-every-ally = Every ally
rules-aim-anyone = Anyone
rules-aim-everyone = Everyone
rules-cost = Costs { $count } { $track }.
rules-test = Die against { $defence }.
rules-test-plus = Die + { $strength } against { $defence }.
rules-test-minus = Die − { $strength } against { $defence }.
rules-on-a-miss = On a miss: { $effects }
# To save is to resist the ability.
rules-save = A target saves if die + { $defence } reaches { $strength }.
rules-no-save = No save: { $effects }
rules-saved = Saved: { $effects }
rules-barred = Barred while { $conditions }.
rules-charges =
    { $count ->
        [one] { $count } charge
       *[other] { $count } charges
    }
# An item's charges never run out.
rules-unlimited = unlimited

## How far a species can take an ability

rules-category-primary = primary
rules-category-secondary = secondary
rules-category-restricted = restricted
rules-category-forbidden = forbidden

## Encounters: a trap, a lock or a parley, settled by five checks

rules-encounter-in = { $encounter } in section { $section }
# One of several barriers that the players have placed. $marker is the letter of the enemy that made it.
rules-encounter-barrier = { $encounter } { $number }
rules-encounter-barrier-by = { $encounter } { $number } (by { $marker })
rules-encounter-at = { $encounter } at link { $from }–{ $to }
rules-grade-very-easy = very easy
rules-grade-easy = easy
rules-grade-medium = medium
rules-grade-hard = hard
rules-grade-very-hard = very hard
rules-demand = { $abilities } · { $grade }: { $count } of { $checks } checks must pass
rules-weighted = { $ability } ×{ $weight }
rules-proficiency = { $ability } { $value }
rules-proficiency-bonus = { $ability } { $value } ({ $species } +{ $bonus })
rules-proficiency-capped = { $ability } { $value } (capped at { $cap })
rules-proficiency-forbidden = { $ability } { $value } (forbidden to { $species })
rules-capability-average = Average of { $abilities }
rules-capability-tiredness = tiredness { $by }
rules-capability-conditions = conditions { $by }
rules-stakes-each-pass = Each pass
rules-stakes-each-failure = Each failed check
rules-stakes-mastered = Mastered
rules-stakes-failed = Failed
rules-stakes-experience = Each member gains { $count } experience.
rules-stakes-retry = It may be tried again.
rules-stakes-no-retry = There is no second try.

## How likely a row of a table is, beside another $row

rules-never = never
rules-always = always
rules-as-likely = as likely as { $row }
rules-half-as-likely = half as likely as { $row }
rules-times-as-likely =
    { $count ->
        [2] twice as likely as { $row }
       *[other] { $count } times as likely as { $row }
    }
rules-fraction-as-likely = { $fraction } as likely as { $row }
# $times is a number such as "1.5".
rules-decimal-as-likely = { $times } times as likely as { $row }
rules-about-as-likely = about { $times } times as likely as { $row }

## When a row of a table, or an option of a pattern, can be picked

rules-option = { $option } (rated { $rating }): { $effects }
rules-option-when = { $option } (rated { $rating }, { $when }): { $effects }
rules-when-sections =
    { $count ->
        [one] in section { $sections }
       *[other] in sections { $sections }
    }
# $rounds, $health and $heroes are each a number, or one of the spans below.
rules-when-rounds = in round { $rounds }
rules-when-health = at health { $health }
rules-when-party = for a party of { $heroes }
rules-when-every = in round { $first } and every { $count } after
rules-when-condition = while { $condition }
rules-when-cue = after { $cue }
rules-when-if = if { $proviso }
rules-span-any = anything
rules-span = { $from } to { $to }
rules-span-from = { $from } or more
rules-span-to = { $to } or less

## How a scene is won and lost. A way to win is also a heading, so it has no full stop.

# $npcs is a list of $count names.
rules-win-reach =
    { $count ->
        [0] Win: all the heroes are in section { $section }
        [1] Win: all the heroes and { $npcs } are in section { $section }
       *[other] Win: all the heroes, { $npcs } are in section { $section }
    }
rules-win-any-reach = Win: a hero is in section { $section }
rules-win-defeat = Win: every { $enemy } is defeated
rules-win-master = Win: { $encounter } is mastered
rules-win-defeat-all = Win: every enemy is defeated
rules-win-last =
    { $count ->
        [one] Win: the party has lasted { $count } round
       *[other] Win: the party has lasted { $count } rounds
    }
rules-win-when = Win: { $proviso }
# $met is a sentence for each thing that must be so.
rules-win-all = Win when all this is so: { $met }
rules-lose-when = Lose: { $proviso }.
rules-lose-after = Lose: round { $round } is over.
rules-lose-npc = Lose: { $npc } falls.
rules-lose-heroes = Lose: every hero is down.
rules-ends-after = It ends: round { $round } is over.

## How a scene ended, and why

rules-scene-won = Scene won
rules-scene-lost = Scene lost
rules-scene-over = Scene over
rules-scene-is-won = The scene is won.
rules-scene-is-lost = The scene is lost.
rules-scene-is-over = The scene is over.
rules-met-reach =
    { $count ->
        [0] All the heroes are in section { $section }.
        [1] All the heroes and { $npcs } are in section { $section }.
       *[other] All the heroes, { $npcs } are in section { $section }.
    }
rules-met-reach-standing =
    { $count ->
        [0] Every hero still standing is in section { $section }.
        [1] Every hero still standing and { $npcs } are in section { $section }.
       *[other] Every hero still standing, { $npcs } are in section { $section }.
    }
rules-met-reach-full = The party has filled section { $section }.
rules-met-any-reach = A hero is in section { $section }.
rules-met-defeat = Every { $enemy } is defeated.
rules-met-master = { $encounter } is mastered.
rules-met-defeat-all = Every enemy is defeated.
rules-met-last =
    { $count ->
        [one] The party has lasted { $count } round.
       *[other] The party has lasted { $count } rounds.
    }
rules-met-parts = { $met }
rules-ended-rounds = The last round is over.
rules-ended-npc = { $npc } has fallen.
rules-ended-heroes = Every hero is down.
rules-ended-scene = So ends { $scene }.
rules-ended-game = So ends the game.

## When a cue fires. "It" is the cue in the first two, and an enemy in the rest.

rules-trigger-button = When the players tap it
rules-trigger-raised = When it is raised
rules-trigger-hit = When it is hit
rules-trigger-defeated = When it is defeated
rules-trigger-ally-defeated = When an ally is defeated
rules-trigger-attack-hits = When its attack hits
rules-trigger-attack-misses = When its attack misses
rules-trigger-move-blocked = When its move is blocked
rules-trigger-round = When round { $round } starts
rules-trigger-every =
    { $count ->
        [1] Every round
       *[other] Every { $count } rounds
    }
rules-trigger-reaches = When { $counter } reaches { $value }
rules-trigger-enters = When a hero enters section { $section }

## What to put on the table. $names is a list of $count figures, and $cubes a list of their cubes.

rules-set-up-party-in = { $names } in section { $section }.
rules-set-up-enemies =
    { $count ->
        [1] { $names }, with { $cubes }.
       *[other] { $names }, each with { $cubes }.
    }
rules-set-up-enemies-in =
    { $count ->
        [1] { $names } in section { $section }, with { $cubes }.
       *[other] { $names } in section { $section }, each with { $cubes }.
    }
rules-set-up-cube =
    { $count ->
        [one] { $cube } in slot { $slots }
       *[other] { $cube } in slots { $slots }
    }
rules-set-up-no-cubes = no cubes
rules-set-up-barrier = A barrier on link { $from }–{ $to }.
rules-set-up-wounded = { $name } has health { $now } of { $max }.

## Counters, branches and passages, as effects. $effects and $otherwise are sentences.

rules-count-up = { $counter } rises by { $amount }.
rules-count-down = { $counter } falls by { $amount }.
rules-count-set = { $counter } becomes { $value }.
rules-if = If { $proviso }: { $effects }
rules-if-else = If { $proviso }: { $effects } Otherwise: { $otherwise }
rules-only-if = Only if { $proviso }.
# $number is the passage's in the printed story deck.
rules-tell = Read story { $number }, { $passage }.
rules-join = { $npc } joins.
rules-join-in = { $npc } joins in section { $section }.

## Amounts that follow the table: "2 + 3 × Alarm"

rules-of-heroes = the number of heroes
rules-of-number = the card’s number
rules-of-margin = the margin
rules-product = { $times } × { $quantity }
rules-sum = { $base } + { $term }
rules-difference = { $base } − { $term }
rules-brackets = ({ $text })

## Provisos, each a clause to follow "if". $holds says whether it is affirmed or denied.

rules-or = { $one } or { $other }
# Provisos that must all hold.
rules-all = { $most } and { $last }
# The two values of a counter that goes no higher than 1.
rules-flag-set = marked
rules-flag-clear = unmarked
rules-if-round =
    { $holds ->
        [no] it is not round { $round }
       *[yes] it is round { $round }
    }
rules-if-every =
    { $holds ->
        [no] it is neither round { $round } nor a multiple of { $every } later
       *[yes] it is round { $round } or a multiple of { $every } later
    }
rules-if-stat =
    { $holds ->
        [no] { rules-object } does not have { $span } { $what }
       *[yes] { rules-object } has { $span } { $what }
    }
rules-if-health-percent =
    { $holds ->
        [no] { rules-object } does not have { $span } percent of its health
       *[yes] { rules-object } has { $span } percent of its health
    }
rules-if-condition =
    { $holds ->
        [no] { rules-object } is not { $what }
       *[yes] { rules-object } is { $what }
    }
rules-if-party =
    { $holds ->
        [no] the party does not number { $span }
       *[yes] the party numbers { $span }
    }
rules-if-cue =
    { $holds ->
        [no] { $what } has not happened
       *[yes] { $what } has happened
    }
rules-if-counter =
    { $holds ->
        [no] { $what } is not { $span }
       *[yes] { $what } is { $span }
    }
rules-if-species =
    { $holds ->
        [no]
            { $who ->
                [any-hero] no hero is { $what }
               *[other] { rules-object } is not { $what }
            }
       *[yes] { rules-object } is { $what }
    }
rules-if-item =
    { $holds ->
        [no]
            { $who ->
                [any-hero] no hero carries { $what }
               *[other] { rules-object } does not carry { $what }
            }
       *[yes] { rules-object } carries { $what }
    }
rules-if-section =
    { $holds ->
        [no]
            { $who ->
                [any-hero] no hero is in section { $section }
               *[other] { rules-object } is not in section { $section }
            }
       *[yes] { rules-object } is in section { $section }
    }
rules-if-near =
    { $holds ->
        [no] { rules-object } has no foe within range { $range }
       *[yes] { rules-object } has a foe within range { $range }
    }
rules-if-occupied =
    { $holds ->
        [no] nobody is in section { $section }
       *[yes] anyone is in section { $section }
    }
rules-if-accompanied =
    { $holds ->
        [no] nobody is beside { rules-object }
       *[yes] anyone is beside { rules-object }
    }
rules-if-in-play =
    { $holds ->
        [no]
            { $who ->
                [other-enemies] no other enemy is in play
                [enemies] no enemy is in play
                [heroes] no hero is in play
                [npcs] no NPC is in play
                [role] no { $name } is in play
               *[other] { rules-object } is not in play
            }
       *[yes]
            { $who ->
                [other-enemies] another enemy is in play
                [enemies] any enemy is in play
                [heroes] any hero is in play
                [npcs] any NPC is in play
                [role] any { $name } is in play
               *[other] { rules-object } is in play
            }
    }
rules-if-difficulty =
    { $holds ->
        [no] the difficulty is not { $what }
       *[yes] the difficulty is { $what }
    }

## What the players are asked while the map is off

rules-ask-in-section = Is { $name } in section { $section }?
rules-ask-hero-in-section = Is any hero in section { $section }?
rules-ask-foe-near =
    { $count ->
        [0] Does { $name } share a section with a foe?
        [one] Is a foe within { $count } link of { $name }?
       *[other] Is a foe within { $count } links of { $name }?
    }
rules-ask-occupied = Is anyone in section { $section }?
rules-ask-accompanied = Does anyone share a section with { $name }?

## What a difficulty changes, as a list. $by is a number with its sign.

rules-difficulty-health = Enemy health { $by }
rules-difficulty-attack = Enemy attacks { $by }
rules-difficulty-rounds = Rounds { $by }
rules-difficulty-counter = { $counter } starts at { $start }
rules-difficulty-plain = The game as it is written
