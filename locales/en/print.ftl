### The Print screen, and all that is on the printed cards and sheets.

## The screen

print-settings = Print settings
print-preview = Preview
# The button.
print-print = Print
print-nothing-chosen = Choose something to print.
print-page-count =
    { $count ->
        [one] { $count } page
       *[other] { $count } pages
    }
print-icons-coming = Fetching the icons…
print-icons-missing =
    { $count ->
        [one] { $count } icon could not be fetched.
       *[other] { $count } icons could not be fetched.
    }
print-without-icons = Print without the missing icons
# In the margin of each page that has an icon. The set's licence asks for it.
print-icon-credit = Icons from game-icons.net by Lorc, Delapouite and others, CC BY 3.0
print-batches = Print in batches
print-batch = Pages { $first } to { $last }
print-scale = Print with no margins, at a scale of 100% and not “fit to page”.
print-one-side = Print on one side.
print-both-sides = Print on both sides, flipped on the long edge.
print-both-sides-until = Print pages 1 to { $last } on both sides, flipped on the long edge, and the rest on one.
print-paper = Paper
print-paper-a4 = A4
# The paper size of North America.
print-paper-letter = Letter
print-low-ink = Low ink
print-low-ink-detail = Outlines in place of solid colour
print-scenes = Scenes

## The parts that can be printed. The last three are also the titles of their pages.

print-parts = Parts
print-part-decks = Decks
print-part-backs = Deck backs
print-part-enemies = Enemies
print-part-people = Heroes and NPCs
print-part-items = Items
print-part-story = Story deck
print-part-set-up = Set-up sheets
print-part-maps = Maps
print-board = Enemy board
print-markers = Markers
print-reference = Reference

## Pages

# What a screen reader calls a page.
print-page = Page { $number }: { $name }
# In the margin. $page is the page's name.
print-margin = { $number } · { $page } · { $pack }
# Beside a ruler of this length.
print-ruler = 50 mm
print-page-decks = Decks
# The backs of cards.
print-page-backs = Backs
print-page-cards = Cards
print-page-map = { $scene }: map

## What opens a paragraph, in bold

# The name of an action, an ability or the like, before the sentences that say what it does.
print-lead-name = { $name }.
print-lead-label = { $label }:

## The line below a card's name

print-hero = Hero
print-npc = NPC
print-item = Item
print-attack = Attack
print-role-reference = Role reference
# $kind is a role, "Hero" or "NPC".
print-kind-species = { $kind } · { $species }
# On the second and later cards of one text.
print-continued = Continued
print-note = Note { $number } · not for the deck

## The cards of heroes and items

# At the foot of each card of a text that takes several.
print-card-number = { $number } of { $count }
print-proficiencies = Proficiency:
print-proficiency = { $ability } { $value }
print-carries = Carries:
# $charges is "3 charges" or "unlimited".
print-item-power = Level { $level } · { $charges }
print-item-no-power = Nothing happens.

## A role's deck

# A label below an attack's name.
print-against = against { $defence }
print-hit-instead = { $attack }, on a hit instead:
print-miss-instead = { $attack }, on a miss instead:
print-no-effects = Nothing.
print-reshuffle = Reshuffle at the end of the phase.
# It quotes the start of print-note.
print-see-note = See the card “Note { $number }”.
# Which card a note is about: "Bruiser 2/4/5 (Jam)".
print-note-for = { $role } { $card }
print-hit = Hit:
print-miss = Miss:
print-see-reference = Other hits and misses are on the role’s reference card.
print-deck-borrowed = Takes only numbers from the { $deck } deck

## What a figure has from its species or an item

print-health = Health:
# $amount is such as "2 + the number of heroes", and $by has its sign.
print-health-species = { $amount }, { $by } for its species
print-condition-always = Always { $condition }.
print-condition-carried = Its bearer is { $condition }.

## The story deck, and the sheet of its outcomes

print-story = Story
print-story-spoken = Story · { $speaker }
# Before the passage's own effects.
print-story-now = Now:
print-story-option-first = Choose before reading on or ending the scene.
print-story-choose = Choose one
print-story-choose-if-open = Choose one, if any is open
print-story-pointer = Go to outcome { $number }.
print-outcomes = Story outcomes
print-outcomes-note = Read only the outcome that you have chosen.
print-outcomes-who = Here and on a story card, “it” is the figure whose cue or action led to the story, or else the speaker.
print-outcome-number = { $number }.
print-outcome-nothing = Play on.

## The sheet of counters

print-counters = Counters
print-counters-note = Move a cube or a pencil mark along each track. A counter never goes below 0, or above its highest value.
print-counters-scene = Set anew for each scene
print-counters-episode = Kept through an episode
print-counter-starts = It starts at { $start }.
print-counter-starts-on = On { $difficulty }, at { $start }.
print-counter-beyond = Write down a higher value, up to { $max }.
print-flag-unmarked = It starts unmarked, at 0. At 1 it is marked.
print-flag-marked = It starts marked, at 1. At 0 it is unmarked.

## Cues. $when is such as "When it is hit", and $effects is one or more sentences.

print-cues = Cues
print-cue = { $when }: { $effects }
print-cue-once = { $when }, once: { $effects }
print-cue-if = { $when }, if { $proviso }
print-cue-called = When the players call it
# These two are the $when of a figure's cue, below an effect that raises it. $figure is an enemy or a species.
print-cue-for-hero = With { $hero } in play
print-cue-for-each = For each { $figure } in play

## Encounters, and tables of random results

print-encounter-heading = Encounter: { $encounter }
print-table-heading = Table: { $table }
print-table-roll = Roll 1 to { $total }
print-table-roll-again = Roll 1 to { $total }, and again if the row does not apply
print-table-draw =
    { $count ->
        [one] Draw from its deck of { $count } card
       *[other] Draw from its deck of { $count } cards
    }
print-table-deck = A drawn card stays out, in later scenes too. When none is left, shuffle them all back.
print-table-deck-limited = Draw until a card applies, and shuffle the others back. That card stays out, in later scenes too. When none that applies is left, shuffle them all back.
print-table-deck-rolled = Note each number that is rolled, and roll again if it comes up twice. When no number that applies is left, start afresh.
print-row-copies = { $count } × { $row }
# On a card. $when is such as "in section 3".
print-card-only = Only { $when }
# It quotes print-table-heading.
print-see-table = See “Table: { $table }” on the set-up or reference sheet.
# No row can be rolled.
print-table-empty = Nothing
print-row-never = Never · { $row }
print-row-number = { $number } · { $row }
print-row-numbers = { $first }–{ $last } · { $row }
print-row-chance = ({ $chance }) { $effects }
# $when is such as "in section 3".
print-row-only = (only { $when }) { $effects }

## The enemy board and the markers

print-board-note =
    { $count ->
        [one] Roll one die of { $count } face for all. From the top, each enemy acts on its cube in that slot.
       *[other] Roll one die of { $count } faces for all. From the top, each enemy acts on its cube in that slot.
    }
# The captions of two lines to write on.
print-board-enemy = Enemy
print-board-health = Health
print-markers-note = Glue to card and cut apart. Each letter has one marker for the board and one for the map.

## Maps

print-map-note = A section holds one figure for each ring. Sections that share a lettered dot see each other.
print-map-part = Row { $row } of { $rows }, column { $column } of { $columns }. Cut at the marks and lay the parts edge to edge.
# Two tags on sections. There is room for about ten letters.
print-map-start = Start
print-map-objective = Objective

## One or two letters for each colour of sight dot. All must differ.

print-sight-red = R
print-sight-blue = B
print-sight-green = G
print-sight-yellow = Y
print-sight-purple = Pu
print-sight-orange = O
print-sight-teal = T
print-sight-pink = Pi

## A scene's set-up sheet

print-set-up = Set-up
print-set-up-in-episode = Set-up · { $episode }, scene { $number } of { $count }
print-stakes = Stakes
print-on-the-table = On the table
# $sections is such as "sections 1 and 2".
print-heroes-start = The heroes start in { $sections }.
# $link is such as "link 3–4".
print-barrier = A barrier on { $link }.
print-barrier-for =
    { $count ->
        [one] A barrier on { $link } for { $count } round.
       *[other] A barrier on { $link } for { $count } rounds.
    }
print-barrier-encounter = A barrier on { $link } ({ $encounter } opens it).
print-barrier-for-encounter =
    { $count ->
        [one] A barrier on { $link } for { $count } round ({ $encounter } opens it).
       *[other] A barrier on { $link } for { $count } rounds ({ $encounter } opens it).
    }
# Before a list of print-section-name.
print-map = The map:
print-section-name = { $number } { $name }
print-figure-in = { $figure } in section { $section }
print-encounter = Encounter:
print-enemies-always = Enemies for any party
# A heading above a list of enemies. $count is at least 2.
print-enemies-from = With { $count } or more heroes, add
print-after-win = After a win
print-after-loss = After a loss
print-last-round = On { $difficulty }, the last round is { $round }.
print-counters-label = Counters:
print-counters-start-all = Set them all to their starts.
print-counters-start = Set { $counters } anew. The others stay.
print-story-label = Story cards:
# $numbers is such as "1, 4 and 7".
print-story-ready = Keep { $numbers } at hand, unread.
print-next = What comes next
print-next-first = Take the first that fits how the scene ended.
print-next-won = If it was won
print-next-lost = If it was lost
print-next-over = If it was neither won nor lost
print-next-not-lost = Unless it was lost
print-next-scene = Play “{ $scene }”.
print-next-end = The episode ends.
print-next-again = Try again, with the counters as they were at its start.

## The reference sheet. Each step of a round has a label and a text.

print-round = A round
print-round-start = Start.
print-round-start-text = Cues fire, and tracks refill.
print-round-heroes = Heroes.
# $faces is a list of numbers.
print-round-heroes-text =
    Each moves up to { $moves ->
        [one] { $moves } link
       *[other] { $moves } links
    } and takes { $actions ->
        [one] { $actions } action
       *[other] { $actions } actions
    }. Their die shows { $faces }.
print-round-enemies = Enemies.
print-round-enemies-text =
    Roll one die of { $count ->
        [one] { $count } face
       *[other] { $count } faces
    }. In board order, each takes the action for its cube in that slot, or the one with the dashed square if its card lists none.
print-round-cube-stays = The cube stays.
print-round-cube-leaves = The cube then leaves.
print-round-end = End.
print-round-end-text = Conditions and barriers count down.
print-difficulty = Difficulty
print-difficulty-default = { $difficulty } (the usual):
# $by is a number with its sign.
print-difficulty-health = Every enemy’s health { $by }, to at least 1.
print-difficulty-attack = Every enemy attack’s number { $by }.
print-difficulty-rounds = Each set-up sheet gives its last round.
print-difficulty-counter = { $counter } starts at { $start }.
print-difficulty-plain = Nothing changes.
print-attacks = Attacks
print-attacks-tie-hits = Draw a card of the role’s deck. The attack hits if its number equals or beats the target’s defence.
print-attacks-tie-misses = Draw a card of the role’s deck. The attack hits if its number beats the target’s defence.
print-attacks-margin = The margin is that number less the defence.
print-attacks-pick = The weakest target is the lowest in that defence, and the most hurt has the least health. Choose among equals by lot, weighted by target rate.
print-role-deck =
    { $count ->
        [one] It draws from the { $deck } deck, of { $count } card.
       *[other] It draws from the { $deck } deck, of { $count } cards.
    }
print-cubes = Cubes
print-cubes-push = A new cube takes the lowest empty slot. With none empty, drop the first cube, slide the rest down and put it last.
print-cubes-lost = A new cube takes the lowest empty slot. With none empty, it is lost.
print-tracks = Tracks
print-track = { $track } runs from 0 to { $max }.
print-track-refills = { $track } runs from 0 to { $max }, and regains { $count } a round.
print-conditions = Conditions
