### The labels and hints of the Studio's forms.
###
### A key names a record of the pack format and one of its fields or choices. A key that ends in
### `-help` is the hint under the field. One that ends in `-absent` is what the field means when it
### is left empty.

## Fields that many records share

form-id = Id
form-id-help = What files call it. Changing it keeps every reference.
form-name = Name
form-about = About
form-min-heroes = Smallest party that meets it
form-range = Range in links
form-range-absent = any
form-sight = Needs sight
form-slot-absent = Empty
form-number-absent = –
form-species = Species
form-species-absent = None
form-defences = Defences
form-defences-help = One that is left empty is 0.
form-picture = Picture
form-icon = Icon
form-person-colour = Colour
form-mood = Mood
form-mood-ground = Ground
form-mood-floor = Floor
form-mood-glow = Glow
form-pack-mood-help = These tint the maps and the passages: the ground between the sections, their floor, and the glow of their edges and icons. Strong colours of middling brightness work best.
form-scene-mood-help = Each colour takes the place of the pack’s in this scene.
form-ability = Ability
form-area = Falls on all in reach
form-health = Health
form-health-absent = none
form-target-rate = Target rate
form-target-rate-help = Its weight among the targets.
form-tracks-start = Tracks start at
form-to = Who
form-count = How many
form-steps = Links
form-rounds = Rounds
form-condition = Condition
form-cues = Cues
form-cues-help = When this happens, apply these effects.
form-counter = Counter
form-only-if = Only if
form-only-if-absent = Always

## Settings

form-settings-board-size = Enemies on the board
form-settings-slots = Slots, and faces of the die
form-settings-after-acting = After acting, the cube
form-settings-after-acting-keep = Stays
form-settings-after-acting-discard = Is discarded
form-settings-when-full = A cube with no empty slot
form-settings-when-full-push = Pushes the first out
form-settings-when-full-ignore = Is turned away
form-settings-ties = Ties go to
form-settings-ties-attacker = The attacker
form-settings-ties-defender = The defender
form-settings-hero-moves = Links a hero moves a turn
form-settings-hero-actions = Actions a turn
form-settings-tiredness-per-check = Tiredness per check
form-settings-fatigue-step = Tiredness per −1 capability
form-settings-fatigue-step-help = 0 turns this off.
form-settings-restricted-cap = Cap on restricted abilities
form-settings-hero-die = Faces of the hero die

## A cube

form-cube-colour = Colour
form-cube-shape = Mark
form-cube-shape-triangle = Triangle
form-cube-shape-circle = Circle
form-cube-shape-diamond = Diamond
form-cube-shape-cross = Cross
form-cube-shape-square = Square
form-cube-shape-star = Star
form-cube-shape-hexagon = Hexagon
form-cube-shape-moon = Moon
form-cube-shape-bolt = Bolt
form-cube-shape-drop = Drop
form-cube-shape-ring = Ring
form-cube-shape-heart = Heart
form-cube-shape-absent = The first that is free
form-cube-feeling = Feeling
form-cube-adjective = Adjective
form-cube-adjective-help = Such as “angry”, for “Goblin is angry”.

## A track

form-track-max = Most
form-track-start = Starts at
form-track-start-absent = full
form-track-refill = Regained each round

## A condition

form-condition-rounds = Rounds
form-condition-rounds-absent = no end
form-condition-moves = Added to moves
form-condition-capability = Added to capability
form-condition-target-rate-percent = Target rate, in percent
form-condition-no-action = Costs the figure its action
form-condition-defences = Added to defences

## An attack

form-attack-against = Against
form-attack-targets = Targets
form-attack-targets-heroes = Heroes
form-attack-targets-npcs = NPCs
form-attack-targets-both = Both
form-attack-pick = Aims
form-attack-pick-rate = By target rate
form-attack-pick-nearest = At the nearest
form-attack-pick-farthest = At the farthest
form-attack-pick-weakest = At the lowest defence
form-attack-pick-most-hurt = At the least health
form-attack-hit = On a hit
form-attack-miss = On a miss

## A card of a deck

form-card-numbers = Numbers
form-card-copies = Copies
form-card-name = Name
form-card-reshuffle = Reshuffles the deck
form-card-instead = Its own effects
form-card-instead-attack = For
form-card-instead-hit = On a hit
form-card-instead-hit-absent = The attack’s own
form-card-instead-miss = On a miss
form-card-instead-miss-absent = The attack’s own

## A role

form-role-attacks = Attacks
form-role-attacks-help = The weakest first.
form-role-deck = Draws from the deck of
form-role-deck-absent = Its own
form-role-cards = Deck
form-role-actions-help = Its enemies take these where they have none of their own.
form-role-default-absent = Each enemy has its own

## An enemy's action

form-action-effects = Effects

## An enemy

form-enemy-role = Role
form-enemy-based-on = Based on
form-enemy-based-on-absent = No other enemy
form-enemy-health = Health
form-enemy-cubes = Arrives with
form-enemy-actions = Actions by cube
form-enemy-default = With an empty slot, or any other cube
form-enemy-default-effects = Effects
form-enemy-tracks = Tracks
form-enemy-tracks-help = It has only those with a number.

## A hero

form-hero-abilities = Knows
form-hero-training = Training
form-hero-training-help = Added to the bonus of its species.
form-hero-items = Starts with
form-hero-cues-help = The hero’s own story. These hold while the hero is in the party.

## A species

form-species-abilities = Abilities
form-species-abilities-category = Category
form-species-abilities-category-primary = Primary
form-species-abilities-category-secondary = Secondary
form-species-abilities-category-restricted = Restricted
form-species-abilities-category-forbidden = Forbidden
form-species-abilities-bonus = Starting bonus
form-species-health = Added to health
form-species-defences = Added to defences
form-species-conditions = Its figures are always
form-species-cues-help = Its figures have these besides their own.

## An ability

form-ability-targets = For
form-ability-targets-self = The user
form-ability-targets-foe = A foe
form-ability-targets-ally = An ally
form-ability-targets-anyone = Anyone
form-ability-cost = Cost
form-ability-cost-track = Track
form-ability-cost-amount = Amount
form-ability-cost-absent = Free
form-ability-test = Test
form-ability-test-against = Against
form-ability-test-strength = Strength
form-ability-test-saving-throw = The target rolls to save
form-ability-test-absent = It always works
form-ability-effects = Effects
form-ability-effects-help = With none it is a skill, for encounters.
form-ability-otherwise = If the test fails
form-ability-message = Message
# Keep the words in braces: designers type them.
form-ability-message-help = {"{"}self{"}"} and {"{"}target{"}"} become names.
form-ability-barred-by = Barred while

## An item

form-item-charges = Charges
form-item-charges-help = −1 is unlimited.
form-item-abilities = Abilities
form-item-abilities-level = Level
form-item-abilities-charges = Charges
form-item-abilities-charges-absent = the item’s
form-item-abilities-help = Using it casts them all.
form-item-conditions = Its bearer is

## A row of a table

form-row-weight = Weight
form-row-effects = Effects
form-row-sections = Only in sections
form-row-rounds = Only in rounds
form-row-rounds-from = From
form-row-rounds-from-absent = any
form-row-rounds-to = To
form-row-rounds-to-absent = any
form-row-heroes = Only for a party of

## A table

form-table-rows = Rows
form-table-draw = Is drawn
form-table-draw-weights = By weight, each time anew
form-table-draw-deck = As a deck: a weight is so many copies

## An encounter

form-encounter-difficulty = Difficulty
form-encounter-difficulty-help = The checks of five that must pass.
form-encounter-retry = May be tried again
form-encounter-abilities = Weight of each ability
form-encounter-success = If mastered
form-encounter-success-once = Once
form-encounter-success-each = For each member
form-encounter-failure = If failed
form-encounter-failure-once = Once
form-encounter-failure-each = For each member
form-encounter-passed = For each passed check
form-encounter-failed = For each failed check

## The pack and its lists

form-pack-id = Id
form-pack-id-help = Tells this pack from others on a device.
form-pack-format = Format
form-pack-rules = Settings
form-pack-enemies = Enemies
form-pack-enemies-help = Each has a card that turns cubes into actions.
form-pack-scenes = Scenes
form-pack-scenes-help = A set-up with one objective.
form-pack-roles = Roles and decks
form-pack-roles-help = What an enemy is for. A role owns attacks and a deck.
form-pack-heroes = Heroes
form-pack-heroes-help = A game starts with the first six.
form-pack-npcs = NPCs
form-pack-npcs-help = Figures that the heroes protect.
form-pack-species = Species
form-pack-species-help = What a figure is born good at.
form-pack-abilities = Abilities
form-pack-abilities-help = What heroes, enemies and items can do.
form-pack-items = Items
form-pack-items-help = Abilities to carry, with charges.
form-pack-encounters = Encounters
form-pack-encounters-help = Traps, locks and parleys, settled by five checks.
form-pack-tables = Tables
form-pack-tables-help = Weighted rows for loot, spawns and events.
form-pack-episodes = Episodes
form-pack-episodes-help = Runs of scenes for one party.
form-pack-cubes = Cubes
form-pack-cubes-help = What enemies feel.
form-pack-defences = Defences
form-pack-defences-help = What attacks are compared with.
form-pack-tracks = Tracks
form-pack-tracks-help = Numbers on a figure, such as ability points.
form-pack-conditions = Conditions
form-pack-conditions-help = States that last a while.
form-pack-passages = Passages
form-pack-passages-help = The story, read aloud, with choices for the players.
form-pack-counters = Counters
form-pack-counters-help = What the table remembers: an alarm, a clock, a promise.
form-pack-difficulties = Difficulties
form-pack-difficulties-help = Players pick one for a game.

## Whom an effect falls on

form-who-self = Whoever acts
form-who-target = The target
form-who-others = The other enemies
form-who-enemies = Every enemy
form-who-heroes = Every hero
form-who-npcs = Every NPC
form-who-here = The others in its section
form-who-role = Every enemy of a role
form-who-enemy = Every copy of an enemy
form-who-hero = A certain hero
form-who-species = Everyone of a species
form-who-section = Everyone in a section

## What a figure moves toward or away from

form-destination-hero = The nearest hero
form-destination-npc = The nearest NPC
form-destination-enemy = The nearest enemy
form-destination-target = The target
form-destination-objective = The objective
form-destination-section = A section

## A range of numbers

form-span-from = From
form-span-to = To
form-span-absent = any

## Provisos

form-proviso-counter = A counter is at
form-proviso-round = In certain rounds
form-proviso-round-first = First round
form-proviso-round-every = Then every (0: never)
form-proviso-cue = After a cue has fired
form-proviso-heroes = For a party size
form-proviso-difficulty = At a difficulty
form-proviso-in-play = Somebody is in play
form-proviso-health = At this health
form-proviso-health-percent = At this percentage of health
form-proviso-track = A number of the figure is at
form-proviso-track-id = Number
form-proviso-condition = Under a condition
form-proviso-species = Of a species
form-proviso-item = Carrying an item
form-proviso-section = In a section
form-proviso-near = A foe is within so many links
form-proviso-target = About the target…
form-proviso-all = All of these…
form-proviso-any = Any of these…
form-proviso-not = Not…

## Amounts

form-amount-base = Base
form-amount-per = Levels for each +1
form-amount-times = Multiplied by
form-amount-of = Follows
form-quantity-heroes = Plus the party’s size
form-quantity-counter = Plus a counter
form-quantity-number = Plus the card’s number
form-quantity-margin = Plus the margin

## A counter

form-counter-start = Starts at
form-counter-max = Most
form-counter-max-help = 1 makes it a flag.
form-counter-lasts = Keeps its value
form-counter-lasts-scene = For the scene
form-counter-lasts-episode = For the episode
form-counter-shown = Players see it

## A passage

form-passage-text = Text
form-passage-text-help = An empty line starts a new paragraph.
form-passage-speaker = Speaker
form-passage-speaker-absent = The narrator
form-passage-options = Options
form-passage-options-help = The players take exactly one. With none, they read on.
form-passage-effects = Effects, before any option
form-passage-option-hint = Hint
form-passage-option-hint-help = Players see this, and not the effects.
form-passage-option-effects = Effects

## A difficulty

form-difficulty-default = Chosen unless the players pick another
form-difficulty-health = Added to enemies’ health
form-difficulty-attack = Added to their attacks
form-difficulty-rounds = Added to the last round
form-difficulty-counters = Counters start at
form-difficulty-counters-help = One that is left empty has its own start.

## A branch

form-branch-scene = Leads to
form-branch-end = The end of the episode
form-branch-outcome = If the scene is
form-branch-outcome-absent = Anything but lost

## An option of a pattern

form-option-rating = Rating
form-option-rating-help = One rated 3 or more below the best is never chosen.
form-option-when = Available
form-option-when-absent = Always
form-option-effects = Effects

## Effects

form-effect-say = Say
form-effect-say-text = Text
# Keep the words in braces: designers type them.
form-effect-say-text-help = {"{"}self{"}"} and {"{"}target{"}"} become names.
form-effect-attack = Attack
form-effect-attack-attack = Attack
form-effect-attack-modifier = Modifier
form-effect-add-cube = Add a cube
form-effect-add-cube-cube = Cube
form-effect-remove-cube = Remove a cube
form-effect-remove-cube-cube = Cube
form-effect-remove-cube-cube-absent = Any
form-effect-change = Change a number
form-effect-change-track = Number
form-effect-change-by = By
form-effect-give-condition = Give a condition
form-effect-give-condition-rounds-absent = its own
form-effect-lift-condition = Lift a condition
form-effect-move = Move
form-effect-move-toward = Toward
form-effect-move-toward-absent = Nothing
form-effect-move-away = Away from
form-effect-move-away-absent = Nothing
form-effect-move-within = Stop short by
form-effect-push = Push
form-effect-pull = Pull
form-effect-place = Place
form-effect-place-section = Section
form-effect-block = Block a link
form-effect-block-link = Link
form-effect-block-link-absent = Its own, toward the heroes
form-effect-block-rounds-absent = no end
form-effect-block-encounter = Opened by
form-effect-block-encounter-absent = No encounter
form-effect-open = Open a link
form-effect-open-link = Link
form-effect-open-link-absent = All of its own
form-effect-spawn = Bring in an enemy
form-effect-spawn-enemy = Enemy
form-effect-spawn-section = Section
form-effect-spawn-section-absent = Its own
form-effect-spawn-cubes = Cubes
form-effect-spawn-cubes-absent = Those of its card
form-effect-remove = Remove from play
form-effect-give-item = Give an item
form-effect-give-item-item = Item
form-effect-use-ability = Use an ability
form-effect-use-ability-ability = Ability
form-effect-use-ability-level = Level
form-effect-use-ability-level-absent = its own
form-effect-roll-table = Roll on a table
form-effect-roll-table-table = Table
form-effect-pattern = Choose by pattern
form-effect-pattern-options = Options
form-effect-start-encounter = Start an encounter
form-effect-start-encounter-encounter = Encounter
form-effect-start-encounter-section = Section
form-effect-start-encounter-section-absent = Anywhere
form-effect-raise-cue = Raise a cue
form-effect-raise-cue-cue = Cue
form-effect-end-scene = End the scene
form-effect-end-scene-outcome = As
form-effect-end-scene-outcome-won = Won
form-effect-end-scene-outcome-lost = Lost
form-effect-end-scene-outcome-over = Over
form-effect-tell = Tell a passage
form-effect-tell-passage = Passage
form-effect-count = Change a counter
form-effect-count-by = By
form-effect-count-set = Set to
form-effect-if = If
form-effect-if-when = If
form-effect-if-then = Then
form-effect-if-else = Otherwise
form-effect-join = Bring in an NPC
form-effect-join-npc = NPC
form-effect-join-section = Section
form-effect-join-section-absent = With the heroes

## What fires a cue

form-trigger-button = The players tap it
form-trigger-hit = The enemy is hit
form-trigger-defeated = The enemy is defeated
form-trigger-ally-defeated = An ally is defeated
form-trigger-attack-hits = Its attack hits
form-trigger-attack-misses = Its attack misses
form-trigger-move-blocked = Its move is blocked
form-trigger-round = A round starts
form-trigger-every = Every so many rounds
form-trigger-enters = A hero enters a section
form-trigger-reaches = A counter reaches a value
form-trigger-reaches-value = Value
form-trigger-raised = An effect raises it

## A cue

form-cue-when = When
form-cue-once = Only once a scene
form-cue-effects = Effects

## Sight colours

form-sight-colour-red = Red
form-sight-colour-blue = Blue
form-sight-colour-green = Green
form-sight-colour-yellow = Yellow
form-sight-colour-purple = Purple
form-sight-colour-orange = Orange
form-sight-colour-teal = Teal
form-sight-colour-pink = Pink

## A map

form-map-sections = Sections
form-map-sections-number = Number
form-map-sections-name = Name
form-map-sections-capacity = Figures that fit
form-map-sections-sight = Sight colours
form-map-sections-sight-help = Sections that share one see each other.
form-map-sections-at = Column and row
form-map-sections-at-absent = The next free place
form-map-links = Links
form-map-start = The heroes start in
form-map-objective = The heroes make for
form-map-objective-absent = The section to reach, or the last
form-map-blocks = Blocked at the start
form-map-blocks-link = Link
form-map-blocks-rounds = Rounds
form-map-blocks-rounds-absent = no end
form-map-blocks-encounter = Opened by
form-map-blocks-encounter-absent = No encounter

## Ways to win

form-goal-defeat-all = Every enemy is defeated
form-goal-defeat = Every copy of an enemy is defeated
form-goal-reach = Everyone reaches a section
form-goal-any-reach = One hero reaches a section
form-goal-last = The party lasts some rounds
form-goal-master = An encounter is mastered
form-goal-when = A proviso holds…
form-goal-all = All of these at once…

## A scene

form-scene-objective = Objective
form-scene-story = Story
form-scene-rounds = Last round
form-scene-rounds-absent = no limit
form-scene-win = Ways to win
form-scene-win-help = Any one wins. With none, the scene simply ends.
form-scene-lose = Ways to lose
form-scene-lose-help = Any one loses, besides the last round and the heroes’ fall.
form-scene-enemies = Enemies
form-scene-enemies-enemy = Enemy
form-scene-enemies-section = Section
form-scene-enemies-section-absent = None
form-scene-enemies-cubes = Cubes
form-scene-enemies-cubes-absent = Those of its card
form-scene-enemies-help = They act in this order.
form-scene-map = Map
form-scene-map-absent = No map
form-scene-npcs = NPCs
form-scene-npcs-npc = NPC
form-scene-npcs-section = Section
form-scene-npcs-section-absent = None
form-scene-npcs-vital = The scene is lost if it falls
form-scene-encounters = Encounters open from the start
form-scene-encounters-encounter = Encounter
form-scene-encounters-section = Section
form-scene-encounters-section-absent = Anywhere
form-scene-won = Story after a win
form-scene-lost = Story after a loss
form-scene-next = What comes next
form-scene-next-help = The first branch that fits is taken. If none does, the episode’s order holds.

## An episode

form-episode-story = Story
form-episode-scenes = Scenes, in order

## Lists, by what they hold

# The button under a list.
form-noun-add =
    { $noun ->
        [ability] Add ability
        [attack] Add attack
        [block] Add block
        [branch] Add branch
        [card] Add card
        [colour] Add colour
        [condition] Add condition
        [counter] Add counter
        [cube] Add cube
        [cue] Add cue
        [defence] Add defence
        [difficulty] Add difficulty
        [effect] Add effect
        [encounter] Add encounter
        [enemy] Add enemy
        [episode] Add episode
        [face] Add face
        [hero] Add hero
        [item] Add item
        [link] Add link
        [npc] Add NPC
        [number] Add number
        [option] Add option
        [passage] Add passage
        [proviso] Add proviso
        [replacement] Add replacement
        [role] Add role
        [row] Add row
        [scene] Add scene
        [section] Add section
        [slot] Add slot
        [species] Add species
        [starting-section] Add starting section
        [table] Add table
        [track] Add track
        [way-to-lose] Add way to lose
        [way-to-win] Add way to win
       *[other] Add
    }
# The name of something new, and the button that makes it.
form-noun-new =
    { $noun ->
        [ability] New ability
        [action] New action
        [attack] New attack
        [condition] New condition
        [counter] New counter
        [cube] New cube
        [cue] New cue
        [defence] New defence
        [difficulty] New difficulty
        [encounter] New encounter
        [enemy] New enemy
        [episode] New episode
        [hero] New hero
        [item] New item
        [npc] New NPC
        [option] New option
        [passage] New passage
        [role] New role
        [row] New row
        [scene] New scene
        [section] New section
        [species] New species
        [table] New table
        [track] New track
       *[other] New
    }
# What a screen reader calls one item of a list.
form-noun-item =
    { $noun ->
        [ability] ability { $number }
        [colour] colour { $number }
        [condition] condition { $number }
        [face] face { $number }
        [item] item { $number }
        [link] link { $number }
        [number] number { $number }
        [proviso] proviso { $number }
        [scene] scene { $number }
        [section] section { $number }
        [starting-section] starting section { $number }
        [way-to-lose] way to lose { $number }
        [way-to-win] way to win { $number }
       *[other] { $number }
    }
# The button beside that item.
form-noun-remove =
    { $noun ->
        [ability] Remove ability { $number }
        [colour] Remove colour { $number }
        [condition] Remove condition { $number }
        [face] Remove face { $number }
        [item] Remove item { $number }
        [link] Remove link { $number }
        [number] Remove number { $number }
        [proviso] Remove proviso { $number }
        [scene] Remove scene { $number }
        [section] Remove section { $number }
        [starting-section] Remove starting section { $number }
        [way-to-lose] Remove way to lose { $number }
        [way-to-win] Remove way to win { $number }
       *[other] Remove { $number }
    }

## Things with an id, by their kind

# The last choice of a picker. $new is such as "New cube".
form-kind-new = { $new }…
# A file gives a value for something that the pack lacks.
form-kind-unknown =
    { $kind ->
        [ability] There is no ability “{ $id }”.
        [counter] There is no counter “{ $id }”.
        [cube] There is no cube “{ $id }”.
        [defence] There is no defence “{ $id }”.
        [track] There is no track “{ $id }”.
       *[other] There is no “{ $id }”.
    }
# In place of a field for each thing of a kind.
form-kind-none-yet =
    { $kind ->
        [ability] The pack has no ability yet.
        [counter] The pack has no counter yet.
        [cube] The pack has no cube yet.
        [defence] The pack has no defence yet.
        [track] The pack has no track yet.
       *[other] The pack has none yet.
    }
# About an id that was typed.
form-kind-id-taken =
    { $kind ->
        [ability] Another ability has that already.
        [attack] Another attack has that already.
        [condition] Another condition has that already.
        [counter] Another counter has that already.
        [cube] Another cube has that already.
        [cue] Another cue has that already.
        [defence] Another defence has that already.
        [difficulty] Another difficulty has that already.
        [encounter] Another encounter has that already.
        [enemy] Another enemy has that already.
        [episode] Another episode has that already.
        [hero] Another hero has that already.
        [item] Another item has that already.
        [npc] Another NPC has that already.
        [option] Another option has that already.
        [passage] Another passage has that already.
        [role] Another role has that already.
        [scene] Another scene has that already.
        [section] Another section has that already.
        [species] Another species has that already.
        [table] Another table has that already.
        [track] Another track has that already.
       *[other] Something else has that already.
    }
# A fault under a field.
form-kind-not-chosen =
    { $kind ->
        [ability] no ability is chosen; add one to the pack, then choose it here
        [attack] no attack is chosen; add one to the pack, then choose it here
        [condition] no condition is chosen; add one to the pack, then choose it here
        [counter] no counter is chosen; add one to the pack, then choose it here
        [cube] no cube is chosen; add one to the pack, then choose it here
        [cue] no cue is chosen; add one to the pack, then choose it here
        [defence] no defence is chosen; add one to the pack, then choose it here
        [difficulty] no difficulty is chosen; add one to the pack, then choose it here
        [encounter] no encounter is chosen; add one to the pack, then choose it here
        [enemy] no enemy is chosen; add one to the pack, then choose it here
        [hero] no hero is chosen; add one to the pack, then choose it here
        [item] no item is chosen; add one to the pack, then choose it here
        [npc] no NPC is chosen; add one to the pack, then choose it here
        [passage] no passage is chosen; add one to the pack, then choose it here
        [role] no role is chosen; add one to the pack, then choose it here
        [scene] no scene is chosen; add one to the pack, then choose it here
        [section] no section is chosen; add one to the pack, then choose it here
        [species] no species is chosen; add one to the pack, then choose it here
        [table] no table is chosen; add one to the pack, then choose it here
        [track] no track is chosen; add one to the pack, then choose it here
       *[other] nothing is chosen
    }

## Faults under a field

form-fault-number = this must be a whole number from { $least } to { $most }
form-fault-empty = this cannot be left empty

## The numbers that every figure may have

form-gauge-health = Health
form-gauge-tiredness = Tiredness
form-gauge-experience = Experience

## What something new starts with

form-fresh-text = Something happens.
# The name of a new enemy's action, which moves it toward the heroes.
form-fresh-action = Advance
# The name of a duplicate.
form-fresh-copy = { $name } copy
# The name of an enemy that is based on $name.
form-fresh-heir = { $name } variant
# The name of an enemy that is made in the grid: "Robot Mover".
form-fresh-combined = { $species } { $role }
# The name of the counter that remembers that an option was taken.
form-fresh-flag = Chose “{ $option }”

## Captions of rows, and the way to a place in the pack

form-caption-unnamed = Unnamed
form-caption-yes = yes
form-caption-empty-slot = empty
# A field's label and its value: "Health 3".
form-caption-field = { $label } { $value }
# A choice and what it holds: "Every enemy of a role: Biter".
form-caption-choice = { $label }: { $value }
# Where a move goes. $section is a section's number and name.
form-caption-toward =
    { $destination ->
        [hero] Toward the nearest hero
        [npc] Toward the nearest NPC
        [enemy] Toward the nearest enemy
        [target] Toward the target
        [objective] Toward the objective
       *[section] Toward a section: { $section }
    }
form-caption-away =
    { $destination ->
        [hero] Away from the nearest hero
        [npc] Away from the nearest NPC
        [enemy] Away from the nearest enemy
        [target] Away from the target
        [objective] Away from the objective
       *[section] Away from a section: { $section }
    }
form-trail-pack = The pack
form-trail-card = Card { $number }
form-trail-column = Column { $number }

## The published JSON Schema

# $help may be empty. $meaning is a message whose key ends in `-absent`.
form-schema-optional = { $help } Left out: { $meaning }.
