### What can be played in a pack, but is probably not meant.
###
### Like a pack's errors, each follows the place that it is about, so it has no capital or full stop.

## Decks and tables

warning-empty-deck = the deck is empty, so no attack can draw a card
warning-weaker-attack = { $attack } hits less often than { $earlier }, though later attacks are the stronger
warning-idle-attack = { $attack } has no effects, whether it hits or misses
warning-no-weight = no row has any weight, so a roll always gives nothing

## Scenes

warning-unreachable-section = no way leads from the start to section { $section }
warning-goal-at-start = section { $section } is both the goal and a start of the heroes
warning-goal-unreachable = this goal cannot be met: no way leads to section { $section }
warning-goal-enemy-absent = this goal cannot be met: { $enemy } never comes into this scene
warning-goal-no-enemies = this goal cannot be met: no enemy comes into this scene

## Cues and patterns

warning-cue-never-raised = nothing raises this cue
warning-cue-too-late = the scene ends before this round
warning-option-outrated = { $option } is never chosen: { $best } is always available, and rated { $gap } or more above it
warning-option-round-zero = { $option } is never chosen: there is no round 0

## Cubes and conditions

# $cube is the designer's name for a colour of cube, such as "Red".
warning-unused-cube = nothing adds a { $cube } cube, and no enemy starts with one
warning-unreachable-action = { $action } can never happen: nothing gives { $enemy } a { $cube } cube
warning-unreachable-shared-action = { $action } can never happen: nothing gives a { $cube } cube to an enemy that has it
warning-idle-condition = { $condition } changes nothing, and no ability or proviso depends on it

## Counters and provisos

warning-counter-unread = nothing reads { $counter }, and it is not shown
warning-counter-unchanged = nothing changes { $counter }, so it is always { $value }
warning-counter-unused = nothing reads or changes { $counter }
warning-cue-never-reached = this cue never fires: { $counter } never rises to { $value }
warning-never-holds = this proviso can never hold

## Passages and branches

warning-passage-untold = nothing tells { $passage }
warning-passage-cut-off = { $passage } is never told: only passages that are never told, or options that are never open, lead to it
warning-option-closed = { $option } can never be chosen: its proviso never holds
warning-scene-unreached = { $scene } is never reached: neither a branch nor the episode’s order leads to it from the start
warning-scene-endless = nothing ends { $scene }, so the story stops there
warning-branch-closed = this branch is never taken: its proviso never holds
warning-branch-shadowed = this branch is never taken: whenever it fits, so does an earlier one
warning-branch-no-such-ending = this branch is never taken: the scene is always won or lost
warning-branch-endless = this branch has no end: every way on from it goes round in a circle

## Icons

warning-unknown-icon = there is no icon "{ $icon }", so none is drawn
warning-misspelt-icon = there is no icon "{ $icon }"; the nearest is "{ $nearest }"
