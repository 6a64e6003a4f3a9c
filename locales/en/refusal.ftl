### Why a command is refused.

## The enemy phase

refusal-no-enemies = The board is empty. Add an enemy first.
refusal-attack-waits = An attack is waiting. Resolve it first.
refusal-nothing-waits = No attack is waiting for that.
refusal-card-wanted = Enter the card that you drew first.
refusal-not-a-target = Only a hero or an NPC who is standing can be attacked.
refusal-one-target-only = This attack has only one target.
refusal-no-unknown-cards = No card of this deck is still face down.

## Scenes

refusal-scene-over = The scene has ended.
refusal-scene-not-over = The scene has not ended yet.
refusal-no-next-scene = No scene follows this ending.

## The map. It has numbered sections, and a link joins two of them.

refusal-no-map = The map is not in use.
refusal-no-such-section = The map has no section with that number.
refusal-map-full = Every section of the map is full.
refusal-section-full = Section { $section } is full. Move or defeat a figure there first.
refusal-no-room =
    { $count ->
        [one] Section { $section } has room for only { $count } more figure.
       *[other] Section { $section } has room for only { $count } more figures.
    }
refusal-way-full = There is no open way: section { $section } is full.
refusal-way-blocked = There is no open way: link { $from }–{ $to } is blocked.
refusal-way-dead-end = There is no open way: no link leads further.
# "It" is the figure.
refusal-way-held = There is no open way: it cannot move.

## Figures

# $count is a number of enemies.
refusal-board-full = The board is full: it holds { $count }.
refusal-party-full =
    { $count ->
        [one] A party has at most { $count } hero.
       *[other] A party has at most { $count } heroes.
    }
refusal-already-in-party = That hero is already in the party.
refusal-bad-name = A name has 1 to { $count } characters.
refusal-name-taken = Another figure has that name.

## Abilities and items. A $condition is a pack's word for a state, such as "Stunned".

# A hero is down at 0 health.
refusal-hero-down = { $hero } is down, and cannot act.
refusal-hero-stopped = { $hero } is { $condition }, and cannot act.
refusal-forbidden = { $ability } is forbidden to { $user }’s species, { $species }.
refusal-barred = { $user } cannot use { $ability } while { $condition }.
# $track is a pack's word for a resource, such as "Energy".
refusal-cannot-pay = { $user } lacks the { $count } { $track } that { $ability } costs.
refusal-no-target = { $ability } has no target.
refusal-only-a-skill = { $ability } is a skill. Only encounters use it.
# It has no charges left.
refusal-item-empty = { $item } is empty.
refusal-carries-too-much = { $hero } can carry no more than { $count } items.
refusal-wrong-target = That cannot be used on { $target }.
refusal-no-such-face = The hero die has the faces { $faces }.

## Encounters and training

refusal-empty-party = An encounter needs a party. Choose at least one hero.
refusal-bad-difficulty = A difficulty is a whole number from 1 to { $most }.
refusal-encounter-closed = That encounter is closed.
refusal-nobody-is-tired = There is no tiredness to rest off.
refusal-no-experience = Training takes 1 experience. Mastering an encounter earns some.
refusal-not-learnt = { $hero } does not know { $ability }, so training would do nothing. Learn it first.
refusal-restricted = { $ability } is restricted to { $cap } for { $hero }’s species, { $species }.
refusal-fully-trained = { $ability } is at { $cap }, the most that there is.

## Simulations

refusal-no-heroes = The pack has no heroes to simulate.
refusal-party-size =
    { $most ->
        [1] A party of { $heroes } cannot be played: the pack has one hero.
       *[other] A party of { $heroes } cannot be played: it must be from 1 to { $most }.
    }
# Two versions of a pack are being compared.
refusal-scene-not-in-both = The other version has no scene with the id "{ $id }".
refusal-circle = The passage “{ $passage }” keeps coming back, and the players find no way out of it.
refusal-circle-told = Always choosing “{ $option }” in the passage “{ $passage }” goes round in a circle for ever. Choose another option there, or leave it to chance.

## Any command

refusal-out-of-range = That must be a whole number from { $least } to { $most }.
refusal-no-change = That would change nothing.
refusal-no-such-thing = That is not in this game.
# $names is the figure and the cue that were acting. $effect is a sentence.
refusal-loop = The pack’s effects go round in a loop, so nothing was changed. { $names }: { $effect }

## Passages, questions and difficulty

refusal-players-asked = The story is waiting. Answer it first.
refusal-nothing-asked = Nothing is being asked.
refusal-option-closed = That option is not open to you.
refusal-option-wanted = Choose one of the options.
refusal-scene-under-way = The difficulty can change before a scene’s first roll, or after its end.

## The rules of the heroes' turns, which the app keeps in a game without a board

refusal-enemy-phase = The enemies have not finished their phase.
refusal-moves-an-enemy = { $name } moves only by its own card.
refusal-down-cannot-move = { $name } is down, and cannot move.
refusal-no-move-left = { $name } has no move left in this round.
refusal-too-far =
    { $left ->
        [one] Section { $section } is { $links } moves away, and { $name } has { $left } move left.
       *[other] Section { $section } is { $links } moves away, and { $name } has { $left } moves left.
    }
refusal-no-action-left = { $name } has no action left in this round.
refusal-beyond-range = { $target } is too far from { $name }.
refusal-beyond-sight = { $name } cannot see { $target }.
refusal-not-there = { $name } is not where this encounter is.
refusal-not-started = Nothing in this scene has started that encounter.
refusal-apart = { $name } and { $other } are not in the same section.
