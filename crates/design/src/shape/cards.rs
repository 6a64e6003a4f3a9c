//! The shape of a pack, and of all that is printed on its cards.

use super::Shape::{
    Amount, Colour, Flag, Keyed, List, Name, Number, Picture, Record, Ref, Text, Union,
};
use super::effects::{CUES, LEVEL, PARTY_SPAN, effects};
use super::scenes::{EPISODE, SCENE};
use super::{
    ABOUT, ANY_NUMBER, Field, Kind, NAME, RANGE, SECTION, SIGHT, SLOTS, Shape, at_least, id, may,
    need, word,
};
use engine::pack::{CHECKS, FORMAT, FULL_MARKS, LARGEST_NUMBER, UNLIMITED};

const MARKS: Shape = Number(0, FULL_MARKS);
const SPECIES: Field = may("species", "Species", Ref(Kind::Species)).unless("None");
const DEFENCES: Field = may("defences", "Defences", Keyed(Kind::Defence, &at_least(0)))
    .help("One that is left empty is 0.");
const PICTURE: Field = may("picture", "Picture", Picture);
const ABILITY: Field = need("ability", "Ability", Ref(Kind::Ability));
const AREA: Field = may("area", "Falls on all in reach", Flag);

const SETTINGS: Shape = Record(&[
    may("board_size", "Enemies on the board", Number(1, 24)).or("7"),
    may("slots", "Slots, and faces of the die", Number(2, 12)).or("4"),
    may(
        "after_acting",
        "After acting, the cube",
        Union(&[word("keep", "Stays"), word("discard", "Is discarded")]),
    )
    .or("\"keep\""),
    may(
        "when_full",
        "A cube with no empty slot",
        Union(&[word("push", "Pushes the first out"), word("ignore", "Is turned away")]),
    )
    .or("\"push\""),
    may(
        "ties",
        "Ties go to",
        Union(&[word("attacker", "The attacker"), word("defender", "The defender")]),
    )
    .or("\"attacker\""),
    may("hero_moves", "Links a hero moves a turn", Number(0, 20)).or("1"),
    may("hero_actions", "Actions a turn", Number(0, 20)).or("1"),
    may("tiredness_per_check", "Tiredness per check", at_least(0)).or("20"),
    may("fatigue_step", "Tiredness per −1 capability", at_least(0))
        .or("0")
        .help("0 turns this off."),
    may("restricted_cap", "Cap on restricted abilities", MARKS).or("50"),
    may("hero_die", "Faces of the hero die", List(&ANY_NUMBER, "face")).or("[1,2,3,4,5,6]"),
]);

const CUBE: Shape = Record(&[
    id(Kind::Cube),
    NAME,
    need("colour", "Colour", Colour),
    may(
        "shape",
        "Mark",
        Union(&[
            word("triangle", "Triangle"),
            word("circle", "Circle"),
            word("diamond", "Diamond"),
            word("cross", "Cross"),
            word("square", "Square"),
            word("star", "Star"),
            word("hexagon", "Hexagon"),
            word("moon", "Moon"),
            word("bolt", "Bolt"),
            word("drop", "Drop"),
            word("ring", "Ring"),
            word("heart", "Heart"),
        ]),
    )
    .unless("The first that is free"),
    may("feeling", "Feeling", Name),
]);

const TRACK: Shape = Record(&[
    id(Kind::Track),
    NAME,
    need("max", "Most", at_least(1)),
    may("start", "Starts at", at_least(0)).unless("full"),
    may("refill", "Regained each round", at_least(0)).or("0"),
]);

const CONDITION: Shape = Record(&[
    id(Kind::Condition),
    NAME,
    ABOUT,
    may("rounds", "Rounds", at_least(1)).unless("no end"),
    may("moves", "Added to moves", ANY_NUMBER).or("0"),
    may("capability", "Added to capability", Number(-FULL_MARKS, FULL_MARKS)).or("0"),
    may("target_rate_percent", "Target rate, in percent", at_least(0)).or("100"),
    may("no_action", "Costs the figure its action", Flag),
    may("defences", "Added to defences", Keyed(Kind::Defence, &ANY_NUMBER)),
]);

static ATTACK: Shape = Record(&[
    id(Kind::Attack),
    NAME,
    need("against", "Against", Ref(Kind::Defence)),
    may(
        "targets",
        "Targets",
        Union(&[word("heroes", "Heroes"), word("npcs", "NPCs"), word("both", "Both")]),
    )
    .or("\"heroes\""),
    RANGE,
    SIGHT,
    AREA,
    effects("hit", "On a hit"),
    effects("miss", "On a miss"),
]);

static CARD: Shape = Record(&[
    need("numbers", "Numbers", List(&ANY_NUMBER, "number")),
    may("copies", "Copies", Number(1, 500)).or("1"),
    may("name", "Name", Name),
    may("reshuffle", "Reshuffles the deck", Flag),
    may(
        "instead",
        "Its own effects",
        List(
            &Record(&[
                need("attack", "For", Ref(Kind::Attack)),
                effects("hit", "On a hit").unless("The attack’s own"),
                effects("miss", "On a miss").unless("The attack’s own"),
            ]),
            "replacement",
        ),
    ),
]);

static ROLE: Shape = Record(&[
    id(Kind::Role),
    NAME,
    ABOUT,
    need("attacks", "Attacks", List(&ATTACK, "attack")).help("The weakest first."),
    may("deck", "Draws from the deck of", Ref(Kind::Role)).unless("Its own").rare(),
    may("cards", "Deck", List(&CARD, "card")),
]);

static ACTION: Shape = Record(&[NAME, effects("effects", "Effects")]);

static ENEMY: Shape = Record(&[
    id(Kind::Enemy),
    NAME,
    need("role", "Role", Ref(Kind::Role)),
    SPECIES,
    need("health", "Health", at_least(1)),
    DEFENCES,
    may("cubes", "Arrives with", SLOTS),
    may("actions", "Actions by cube", Keyed(Kind::Cube, &ACTION)),
    need(
        "default",
        "With an empty slot, or any other cube",
        Record(&[NAME, effects("effects", "Effects")]),
    ),
    CUES,
    ABOUT,
    PICTURE,
    may("tracks", "Tracks", Keyed(Kind::Track, &at_least(0)))
        .help("It has only those with a number.")
        .rare(),
]);

const HEALTH: Field = may("health", "Health", at_least(1)).unless("none");
const TARGET_RATE: Field =
    may("target_rate", "Target rate", at_least(0)).or("100").help("Its weight among the targets.");
const TRACKS: Field = may("tracks", "Tracks start at", Keyed(Kind::Track, &at_least(0))).rare();

const HERO: Shape = Record(&[
    id(Kind::Hero),
    NAME,
    SPECIES,
    HEALTH,
    TARGET_RATE,
    DEFENCES,
    may("abilities", "Knows", List(&Ref(Kind::Ability), "ability")),
    may("training", "Training", Keyed(Kind::Ability, &MARKS))
        .help("Added to the bonus of its species."),
    may("items", "Starts with", List(&Ref(Kind::Item), "item")),
    ABOUT,
    PICTURE,
    TRACKS,
]);

const NPC: Shape =
    Record(&[id(Kind::Npc), NAME, SPECIES, HEALTH, TARGET_RATE, DEFENCES, ABOUT, PICTURE, TRACKS]);

const KIN: Shape = Record(&[
    id(Kind::Species),
    NAME,
    ABOUT,
    may(
        "abilities",
        "Abilities",
        List(
            &Record(&[
                ABILITY,
                may(
                    "category",
                    "Category",
                    Union(&[
                        word("primary", "Primary"),
                        word("secondary", "Secondary"),
                        word("restricted", "Restricted"),
                        word("forbidden", "Forbidden"),
                    ]),
                )
                .or("\"secondary\""),
                may("bonus", "Starting bonus", MARKS).or("0"),
            ]),
            "ability",
        ),
    ),
]);

static TALENT: Shape = Record(&[
    id(Kind::Ability),
    NAME,
    ABOUT,
    may(
        "targets",
        "For",
        Union(&[
            word("self", "The user"),
            word("foe", "A foe"),
            word("ally", "An ally"),
            word("anyone", "Anyone"),
        ]),
    )
    .or("\"self\""),
    RANGE,
    SIGHT,
    AREA,
    may(
        "cost",
        "Cost",
        Record(&[
            need("track", "Track", Ref(Kind::Track)),
            may("amount", "Amount", at_least(0)).or("1"),
        ]),
    )
    .unless("Free"),
    may(
        "test",
        "Test",
        Record(&[
            need("against", "Against", Ref(Kind::Defence)),
            may("strength", "Strength", Amount(-LARGEST_NUMBER, LARGEST_NUMBER)).or("0"),
            may("saving_throw", "The target rolls to save", Flag),
        ]),
    )
    .unless("It always works"),
    effects("effects", "Effects").help("With none it is a skill, for encounters."),
    effects("otherwise", "If the test fails").rare(),
    may("message", "Message", Text).help("{self} and {target} become names.").rare(),
    may("barred_by", "Barred while", List(&Ref(Kind::Condition), "condition")).rare(),
]);

const ITEM: Shape = Record(&[
    id(Kind::Item),
    NAME,
    ABOUT,
    may("charges", "Charges", at_least(UNLIMITED)).or("-1").help("−1 is unlimited."),
    may(
        "abilities",
        "Abilities",
        List(
            &Record(&[
                ABILITY,
                may("level", "Level", LEVEL).or("1"),
                may("charges", "Charges", at_least(UNLIMITED)).unless("the item’s"),
            ]),
            "ability",
        ),
    )
    .help("Using it casts them all."),
]);

static ROW: Shape = Record(&[
    NAME,
    need("weight", "Weight", at_least(0)),
    effects("effects", "Effects"),
    may("sections", "Only in sections", List(&SECTION, "section")).rare(),
    may(
        "rounds",
        "Only in rounds",
        Record(&[
            may("from", "From", at_least(1)).unless("any"),
            may("to", "To", at_least(1)).unless("any"),
        ]),
    )
    .rare(),
    may("heroes", "Only for a party of", PARTY_SPAN).rare(),
]);

static TABLE: Shape =
    Record(&[id(Kind::Table), NAME, ABOUT, need("rows", "Rows", List(&ROW, "row"))]);

static ENCOUNTER: Shape = Record(&[
    id(Kind::Encounter),
    NAME,
    ABOUT,
    need("difficulty", "Difficulty", Number(1, CHECKS)).help("The checks of five that must pass."),
    may("retry", "May be tried again", Flag),
    need("abilities", "Weight of each ability", Keyed(Kind::Ability, &Number(1, FULL_MARKS))),
    may(
        "success",
        "If mastered",
        Record(&[effects("once", "Once"), effects("each", "For each member")]),
    ),
    may(
        "failure",
        "If failed",
        Record(&[effects("once", "Once"), effects("each", "For each member")]),
    ),
    effects("passed", "For each passed check").rare(),
    effects("failed", "For each failed check").rare(),
]);

/// A whole pack. Its lists are in the order that the Studio shows them.
pub static PACK: Shape = Record(&[
    need("id", "Id", Shape::Id(None)).help("Tells this pack from others on a device.").rare(),
    need("format", "Format", Number(FORMAT, FORMAT)).rare(),
    NAME,
    ABOUT,
    may("rules", "Settings", SETTINGS),
    may("enemies", "Enemies", List(&ENEMY, "enemy"))
        .help("Each has a card that turns cubes into actions."),
    may("scenes", "Scenes", List(&SCENE, "scene")).help("A set-up with one objective."),
    may("roles", "Roles and decks", List(&ROLE, "role"))
        .help("What an enemy is for. A role owns attacks and a deck."),
    may("heroes", "Heroes", List(&HERO, "hero")).help("A game starts with the first six."),
    may("npcs", "NPCs", List(&NPC, "NPC")).help("Figures that the heroes protect."),
    may("species", "Species", List(&KIN, "species")).help("What a figure is born good at."),
    may("abilities", "Abilities", List(&TALENT, "ability"))
        .help("What heroes, enemies and items can do."),
    may("items", "Items", List(&ITEM, "item")).help("Abilities to carry, with charges."),
    may("encounters", "Encounters", List(&ENCOUNTER, "encounter"))
        .help("Traps, locks and parleys, settled by five checks."),
    may("tables", "Tables", List(&TABLE, "table"))
        .help("Weighted rows for loot, spawns and events."),
    CUES,
    may("episodes", "Episodes", List(&EPISODE, "episode")).help("Runs of scenes for one party."),
    may("cubes", "Cubes", List(&CUBE, "cube")).help("What enemies feel."),
    may("defences", "Defences", List(&Record(&[id(Kind::Defence), NAME]), "defence"))
        .help("What attacks are compared with."),
    may("tracks", "Tracks", List(&TRACK, "track"))
        .help("Numbers on a figure, such as ability points."),
    may("conditions", "Conditions", List(&CONDITION, "condition"))
        .help("States that last a while."),
]);
