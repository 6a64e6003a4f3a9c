//! The shapes of effects and cues.

use super::Shape::{Amount, Gauge, List, Number, Record, Ref, Tagged, Text, Union};
use super::{
    ANY_NUMBER, Field, Kind, LINK, MIN_HEROES, NAME, PARTY, SECTION, SLOTS, Shape, at_least, id,
    may, need, with, word,
};
use engine::pack::{HIGHEST_LEVEL, LARGEST_NUMBER, LAST_SECTION};

pub(super) const fn effects(key: &'static str, label: &'static str) -> Field {
    may(key, label, List(&EFFECT, "effect"))
}

const WHOM: Shape = Union(&[
    word("self", "Whoever acts"),
    word("target", "The target"),
    word("others", "The other enemies"),
    word("enemies", "Every enemy"),
    word("heroes", "Every hero"),
    word("npcs", "Every NPC"),
    word("here", "The others in its section"),
    with("role", "Every enemy of a role", Ref(Kind::Role)),
    with("section", "Everyone in a section", SECTION),
]);
const TO_SELF: Field = may("to", "Who", WHOM).or("\"self\"");
const TO_TARGET: Field = may("to", "Who", WHOM).or("\"target\"");
const MARK: Shape = Union(&[
    word("hero", "The nearest hero"),
    word("npc", "The nearest NPC"),
    word("enemy", "The nearest enemy"),
    word("target", "The target"),
    word("objective", "The objective"),
    with("section", "A section", SECTION),
]);
const COUNT: Field = may("count", "How many", Amount(1, 12)).or("1");
const STEPS: Field = may("steps", "Links", Amount(1, LAST_SECTION)).or("1");
const ROUNDS: Field = may("rounds", "Rounds", Amount(1, LARGEST_NUMBER));
const CONDITION: Field = need("condition", "Condition", Ref(Kind::Condition));
pub(super) const LEVEL: Shape = Number(1, HIGHEST_LEVEL);
pub(super) const PARTY_SPAN: Shape =
    Record(&[may("from", "From", PARTY).unless("any"), may("to", "To", PARTY).unless("any")]);

const PROVISO: Shape = Union(&[
    with(
        "round",
        "In certain rounds",
        Record(&[
            need("first", "First round", at_least(0)),
            may("every", "Then every (0: never)", at_least(0)).or("0"),
        ]),
    ),
    with(
        "health",
        "At this health",
        Record(&[
            may("from", "From", at_least(0)).unless("any"),
            may("to", "To", at_least(0)).unless("any"),
        ]),
    ),
    with("condition", "Under a condition", Ref(Kind::Condition)),
    with("heroes", "For a party size", PARTY_SPAN),
    with("cue", "After a cue has fired", Ref(Kind::Cue)),
]);

static OPTION: Shape = Record(&[
    NAME,
    need("rating", "Rating", Number(1, 9))
        .help("One rated 3 or more below the best is never chosen."),
    may("when", "Available", PROVISO).unless("Always"),
    effects("effects", "Effects"),
]);

/// Any one effect.
pub static EFFECT: Shape = Tagged(&[
    with(
        "say",
        "Say",
        Record(&[need("text", "Text", Text).help("{self} and {target} become names.")]),
    ),
    with(
        "attack",
        "Attack",
        Record(&[
            need("attack", "Attack", Ref(Kind::Attack)),
            may("modifier", "Modifier", ANY_NUMBER).or("0"),
        ]),
    ),
    with(
        "add_cube",
        "Add a cube",
        Record(&[need("cube", "Cube", Ref(Kind::Cube)), COUNT, TO_SELF]),
    ),
    with(
        "remove_cube",
        "Remove a cube",
        Record(&[may("cube", "Cube", Ref(Kind::Cube)).unless("Any"), COUNT, TO_SELF]),
    ),
    with(
        "change",
        "Change a number",
        Record(&[
            need("track", "Number", Gauge),
            need("by", "By", Amount(-LARGEST_NUMBER, LARGEST_NUMBER)),
            TO_TARGET,
        ]),
    ),
    with(
        "give_condition",
        "Give a condition",
        Record(&[CONDITION, ROUNDS.unless("its own"), TO_TARGET]),
    ),
    with("lift_condition", "Lift a condition", Record(&[CONDITION, TO_SELF])),
    with(
        "move",
        "Move",
        Record(&[
            may("toward", "Toward", MARK).unless("Nothing"),
            may("away", "Away from", MARK).unless("Nothing"),
            STEPS,
            may("within", "Stop short by", Number(0, LAST_SECTION)).or("0"),
            TO_SELF,
        ]),
    ),
    with("push", "Push", Record(&[STEPS, TO_TARGET])),
    with("pull", "Pull", Record(&[STEPS, TO_TARGET])),
    with("place", "Place", Record(&[need("section", "Section", SECTION), TO_TARGET])),
    with(
        "block",
        "Block a link",
        Record(&[
            may("link", "Link", LINK).unless("Its own, toward the heroes"),
            ROUNDS.unless("no end"),
            may("encounter", "Opened by", Ref(Kind::Encounter)).unless("No encounter"),
        ]),
    ),
    with("open", "Open a link", Record(&[may("link", "Link", LINK).unless("All of its own")])),
    with(
        "spawn",
        "Bring in an enemy",
        Record(&[
            need("enemy", "Enemy", Ref(Kind::Enemy)),
            may("section", "Section", SECTION).unless("Its own"),
            may("cubes", "Cubes", SLOTS).unless("Those of its card"),
            MIN_HEROES,
        ]),
    ),
    with("remove", "Remove from play", Record(&[TO_SELF])),
    with("give_item", "Give an item", Record(&[need("item", "Item", Ref(Kind::Item)), TO_TARGET])),
    with(
        "use_ability",
        "Use an ability",
        Record(&[
            need("ability", "Ability", Ref(Kind::Ability)),
            may("level", "Level", LEVEL).unless("its own"),
        ]),
    ),
    with("roll_table", "Roll on a table", Record(&[need("table", "Table", Ref(Kind::Table))])),
    with(
        "pattern",
        "Choose by pattern",
        Record(&[need("options", "Options", List(&OPTION, "option"))]),
    ),
    with(
        "start_encounter",
        "Start an encounter",
        Record(&[
            need("encounter", "Encounter", Ref(Kind::Encounter)),
            may("section", "Section", SECTION).unless("Anywhere"),
        ]),
    ),
    with("raise_cue", "Raise a cue", Record(&[need("cue", "Cue", Ref(Kind::Cue))])),
    with(
        "end_scene",
        "End the scene",
        Record(&[need(
            "outcome",
            "As",
            Union(&[word("won", "Won"), word("lost", "Lost"), word("over", "Over")]),
        )]),
    ),
]);

const TRIGGER: Shape = Union(&[
    word("button", "The players tap it"),
    word("hit", "The enemy is hit"),
    word("defeated", "The enemy is defeated"),
    word("ally_defeated", "An ally is defeated"),
    word("attack_hits", "Its attack hits"),
    word("attack_misses", "Its attack misses"),
    word("move_blocked", "Its move is blocked"),
    with("round", "A round starts", at_least(1)),
    with("every", "Every so many rounds", at_least(1)),
    with("enters", "A hero enters a section", SECTION),
    word("raised", "An effect raises it"),
]);

static CUE: Shape = Record(&[
    id(Kind::Cue),
    NAME,
    need("when", "When", TRIGGER),
    may("once", "Only once a scene", Shape::Flag),
    effects("effects", "Effects"),
]);

pub(super) const CUES: Field =
    may("cues", "Cues", List(&CUE, "cue")).help("When this happens, apply these effects.");
