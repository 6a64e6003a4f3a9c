### What is wrong with a pack, a save or a link.
### A cause follows its place, so it starts in lower case and has no full stop.
### Words of the file format, such as "toward", "self" and null, are never translated.

## A cause with its place. $place is a path such as enemies[2].role.

problem-at-place = { $place }: { $cause }
problem-at-line = line { $line }: { $cause }
problem-at-line-place = line { $line }, { $place }: { $cause }
problem-at-column = line { $line } column { $column }: { $cause }
problem-at-column-place = line { $line } column { $column }, { $place }: { $cause }
# A number such as 24,000. $rest is its last three digits.
problem-thousands = { $thousands },{ $rest }

## The text of a file

problem-empty-file = the file is empty
problem-ends-too-soon = the text ends too soon
problem-too-deep = lists and objects may be nested at most { $most } deep

## The shape of a file

problem-missing-field = the field "{ $field }" is missing
problem-repeated-field = the field "{ $field }" is there twice

## A pack as a whole

problem-file-too-large = the file is larger than a pack may be ({ $megabytes } MB)
problem-not-a-pack = this is not a pack: a pack is one JSON object, in {"{ }"}
problem-newer-pack = this pack was made for a newer Understudy; update the app to open it
problem-wrong-format = the format must be from 1 to { $format }
problem-die-faces = the hero die has 1 to { $most } faces
problem-too-many-cues = a pack has at most { $most } cues in all

## Any list, id, text or number

problem-too-many = there may be at most { $most } of these
problem-bad-id = an id is 1 to { $most } plain letters, digits, - or _
problem-id-taken = "{ $id }" is already the id of item [{ $index }]
problem-bad-language = a language is named by its code, such as de or pt-BR
problem-same-language = the pack has this language already, as "{ $tag }"
problem-listed-twice = "{ $id }" is listed twice
problem-repeated = this is there twice
problem-empty-name = the name is empty
problem-name-too-long = this may be at most { $most } characters long
problem-text-too-long = a text may be at most { $most } characters long
problem-line-break = there is a line break in this, and it must be one line
problem-tab = there is a tab in this; use a space
problem-control-character = there is an invisible control character in this
problem-out-of-range = { $number } is outside { $least } to { $most }

## Cubes, tracks and figures

problem-bad-colour = a colour is # and six hex digits, such as #f2647f
problem-built-in-track = this id is built in; give the track another
problem-too-many-cubes =
    { $slots ->
        [one] { $cubes } cubes do not fit in { $slots } slot
       *[other] { $cubes } cubes do not fit in { $slots } slots
    }
problem-bad-icon = an icon is named in small letters, digits and hyphens, such as "dragon-head"
problem-bad-picture = a picture is a PNG, JPEG or WebP as a base64 data: address
problem-picture-too-long = a picture may be at most { $most } characters long
problem-only-for-heroes = only heroes have this
problem-too-many-starting-items = a hero starts with at most { $most } items

## Roles and decks

problem-no-attacks = a role needs at least one attack
problem-cards-and-deck = a role has either its own cards or another role's deck, not both
problem-borrows-own-deck = leave this out for an own deck
problem-borrows-borrowed-deck = that role borrows its deck too; name the role that has the cards
problem-deck-lacks-numbers = that deck has fewer numbers than this role has attacks
problem-too-many-cards = a deck holds at most { $most } cards, not { $cards }
problem-wrong-number-count = { $numbers ->
    [one] { $attacks ->
        [one] { $numbers } number for the role's { $attacks } attack
       *[other] { $numbers } number for the role's { $attacks } attacks
    }
   *[other] { $attacks ->
        [one] { $numbers } numbers for the role's { $attacks } attack
       *[other] { $numbers } numbers for the role's { $attacks } attacks
    }
}

## Abilities, tables and encounters

problem-otherwise-without-test = with no test, this can never happen
problem-too-many-item-abilities = an item has at most { $most } abilities
problem-too-many-rows = a table has at most { $most } rows
problem-no-abilities = an encounter needs at least one ability

## Effects

problem-nothing-to-say = there is nothing to say
problem-only-enemies-attack = only enemies draw attack cards
problem-ambiguous-attack = several roles have an attack with this id
problem-move-direction = a move has either "toward" or "away"
problem-only-heroes-carry = only heroes carry items
problem-only-enemies-hold-cubes = only enemies hold cubes
problem-no-level = only an ability has a level for this to grow with
problem-no-actor = this needs an enemy that acts, and this cue is about none
problem-no-target = there is no target here; name who is meant, such as "self"
problem-option-count = a pattern has 1 to { $most } options

## Maps

problem-section-count = a map has 1 to { $most } sections
problem-section-number-taken = another section has this number
problem-cell-taken = another section is drawn here
problem-section-without-map = there is no section { $section }: this scene has no map
problem-section-not-on-map = there is no section { $section }: the map lacks it
problem-section-out-of-range = there is no section { $section }: sections are numbered 1 to { $most }
problem-repeated-link = this link is there twice
problem-link-to-itself = a link joins two different sections
problem-no-such-link = the map has no link between { $one } and { $other }

## Scenes and episodes

problem-goal-too-small = section { $section } holds { $room }, but { $needed } must reach it
problem-goal-too-late = the scene's rounds run out before this
problem-too-many-enemies = { $enemies } enemies do not fit on a board of { $room }
problem-too-many-npcs = a scene has at most { $most } NPCs
problem-needs-section = on a map, each figure needs a section
problem-section-overfull = section { $section } holds { $room }, but this makes { $figures } figures there
problem-no-room-for-heroes = { $party ->
    [one] there is room here for { $room } of the { $party } hero
   *[other] there is room here for { $room } of the { $party } heroes
}
problem-empty-episode = an episode needs a scene
problem-scene-in-two-places = a scene can have only one place in the episodes

## Saves and backups

problem-part-missing = this part is missing
problem-part-changed = this part was cut short or changed
problem-part-not-packed = this part cannot be unpacked
problem-part-length = this part has the wrong length
problem-game-too-long = no game is this long
problem-stray-checkpoint = it follows none of the steps
problem-impossible-position = no game can be in this position
problem-impossible-step = this step cannot follow those before it
problem-steps-miss-checkpoint = they lead to another position
problem-no-such-step = there is no such step
problem-bad-copies = expected a list of objects that hold text

## Why a saved game cannot be opened

problem-save-missing = It is no longer on this device.
problem-save-newer = It was saved by a newer Understudy. Update the app to open it.
problem-save-damaged = It is damaged ({ $problem }).

## The parts of a saved game, as the place of a cause

problem-part-pack = its pack
problem-part-checkpoint = its checkpoint
problem-part-steps = steps from { $first }

## A word that names nothing. $problem is one of the problem-unknown messages.

problem-nearest = { $problem }; the nearest is "{ $nearest }"
problem-nothing-near = { $problem }, nor any other
problem-unknown-field = there is no field "{ $word }"
problem-unknown-choice = there is no choice "{ $word }"
problem-unknown-effect = there is no effect "{ $word }"
problem-unknown-column = there is no column "{ $word }"
problem-unknown-cube = there is no cube "{ $word }"
problem-unknown-defence = there is no defence "{ $word }"
problem-unknown-track = there is no track "{ $word }"
problem-unknown-species = there is no species "{ $word }"
problem-unknown-role = there is no role "{ $word }"
problem-unknown-attack = there is no attack "{ $word }"
problem-unknown-enemy = there is no enemy "{ $word }"
problem-unknown-hero = there is no hero "{ $word }"
problem-unknown-npc = there is no NPC "{ $word }"
problem-unknown-role-attack = there is no attack of this role "{ $word }"
problem-unknown-scene = there is no scene "{ $word }"
problem-unknown-episode = there is no episode "{ $word }"
problem-unknown-condition = there is no condition "{ $word }"
problem-unknown-cue = there is no cue "{ $word }"
problem-unknown-ability = there is no ability "{ $word }"
problem-unknown-item = there is no item "{ $word }"
problem-unknown-table = there is no table "{ $word }"
problem-unknown-counter = there is no counter "{ $word }"
problem-unknown-passage = there is no passage "{ $word }"
problem-unknown-difficulty = there is no difficulty "{ $word }"
problem-unknown-figure = there is no hero, NPC or enemy "{ $word }"
problem-unknown-encounter = there is no encounter "{ $word }"

## Text that is not JSON. $reason is one of the problem-syntax messages.

problem-not-json = not valid JSON at "{ $found }": { $reason }
problem-syntax-quotes = text goes in straight double quotes
problem-syntax-open-comment = this comment is never closed
problem-syntax-comma = expected `,` or `{ $bracket }`
problem-syntax-colon = expected `:`
problem-syntax-key = key must be a string
problem-syntax-value = expected value
problem-syntax-number = invalid number
problem-syntax-escape = invalid escape
problem-syntax-control-character = a line break, a tab or a control character is inside the quotes
problem-syntax-trailing = trailing characters

## A value of the wrong kind. $found is the value itself, or one of the problem-found messages.

problem-expected-whole = expected a whole number, found { $found }
problem-expected-between = expected a number from { $least } to { $most }, found { $found }
problem-expected-flag = expected true or false, found { $found }
problem-expected-text = expected text in quotes, found { $found }
problem-expected-list = expected a list in [ ], found { $found }
problem-expected-pair = expected a list of exactly 2, found { $found }
problem-expected-object = expected an object in {"{ }"}, found { $found }
problem-expected-effect = expected an effect such as {"{"}"do": "say", …{"}"}, found { $found }
problem-expected-nothing = expected null, found { $found }
problem-expected-one-of = expected one of { $choices }, found { $found }
problem-found-fraction = a fraction
problem-found-huge = a huge number
problem-found-text = the text "{ $text }"
problem-found-list = a list
problem-found-object = an object

## Inheritance, counters, provisos, passages and difficulties

problem-based-on-itself = "{ $id }" is based on itself, through a circle of enemies
problem-inherits-too-much = the enemies inherit more than { $megabytes } MB in all
problem-count-or-set = give either "by" or "set"
problem-per-and-of = an amount grows either "per" level or with what it is "of"
problem-no-card = only a hit or a miss has a card's number and a margin
problem-provisos-too-deep = these are nested more than { $most } deep
problem-no-parts = this list needs at least one entry
problem-endless-passage = this passage leads back to itself for ever, whatever the players choose
problem-two-defaults = only one difficulty can be the default
