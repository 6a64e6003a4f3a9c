//! The shapes of scenes, maps and episodes.

use super::Shape::{Flag, List, Name, Number, Pair, Record, Ref, Text, Union};
use super::effects::CUES;
use super::{
    Kind, LINK, MIN_HEROES, NAME, SECTION, SLOTS, Shape, at_least, id, may, need, with, word,
};

const SIGHT: Shape = Union(&[
    word("red", "Red"),
    word("blue", "Blue"),
    word("green", "Green"),
    word("yellow", "Yellow"),
    word("purple", "Purple"),
    word("orange", "Orange"),
    word("teal", "Teal"),
    word("pink", "Pink"),
]);

const MAP: Shape = Record(&[
    need(
        "sections",
        "Sections",
        List(
            &Record(&[
                need("number", "Number", Shape::Id(Some(Kind::Section))),
                may("name", "Name", Name),
                need("capacity", "Figures that fit", Number(1, 12)),
                may("sight", "Sight colours", List(&SIGHT, "colour"))
                    .help("Sections that share one see each other."),
                may("at", "Column and row", Pair(&Number(0, 40)))
                    .unless("The next free place")
                    .rare(),
            ]),
            "section",
        ),
    ),
    may("links", "Links", List(&LINK, "link")),
    need("start", "The heroes start in", List(&SECTION, "starting section")),
    may("objective", "The heroes make for", SECTION).unless("The section to reach, or the last"),
    may(
        "blocks",
        "Blocked at the start",
        List(
            &Record(&[
                need("link", "Link", LINK),
                may("rounds", "Rounds", at_least(1)).unless("no end"),
                may("encounter", "Opened by", Ref(Kind::Encounter)).unless("No encounter"),
            ]),
            "block",
        ),
    ),
]);

const GOAL: Shape = Union(&[
    word("defeat_all", "Every enemy is defeated"),
    with("defeat", "Every copy of an enemy is defeated", Ref(Kind::Enemy)),
    with("reach", "Everyone reaches a section", SECTION),
    with("any_reach", "One hero reaches a section", SECTION),
    with("last", "The party lasts some rounds", at_least(1)),
    with("master", "An encounter is mastered", Ref(Kind::Encounter)),
]);

pub(super) static SCENE: Shape = Record(&[
    id(Kind::Scene),
    NAME,
    may("objective", "Objective", Text),
    may("story", "Story", Text),
    may("rounds", "Last round", at_least(1)).unless("no limit"),
    may("win", "Ways to win", List(&GOAL, "way to win"))
        .help("Any one wins. With none, the scene simply ends."),
    may(
        "enemies",
        "Enemies",
        List(
            &Record(&[
                need("enemy", "Enemy", Ref(Kind::Enemy)),
                may("section", "Section", SECTION).unless("None"),
                may("cubes", "Cubes", SLOTS).unless("Those of its card"),
                MIN_HEROES,
            ]),
            "enemy",
        ),
    )
    .help("They act in this order."),
    may("map", "Map", MAP).unless("No map"),
    may(
        "npcs",
        "NPCs",
        List(
            &Record(&[
                need("npc", "NPC", Ref(Kind::Npc)),
                may("section", "Section", SECTION).unless("None"),
                may("vital", "The scene is lost if it falls", Flag),
            ]),
            "NPC",
        ),
    ),
    may(
        "encounters",
        "Encounters open from the start",
        List(
            &Record(&[
                need("encounter", "Encounter", Ref(Kind::Encounter)),
                may("section", "Section", SECTION).unless("Anywhere"),
            ]),
            "encounter",
        ),
    ),
    CUES,
    may("won", "Story after a win", Text),
    may("lost", "Story after a loss", Text),
]);

pub(super) const EPISODE: Shape = Record(&[
    id(Kind::Episode),
    NAME,
    may("story", "Story", Text),
    need("scenes", "Scenes, in order", List(&Ref(Kind::Scene), "scene")),
]);
