//! The shapes of scenes, maps and episodes.

use engine::pack::{LARGEST_CAPACITY, LAST_CELL};
use words::message;

use super::common::{
    ICON, LINK, MIN_HEROES, MOOD, NAME, ONLY_IF, SECTION, SLOTS, at_least, id, may, need, with,
    word,
};
use super::effects::{CUES, OUTCOME};
use super::noun::Noun;
use super::types::Shape::{
    Flag, Goal, List, Name, Number, Pair, Proviso, Record, Ref, SceneOrEnd, Text, Union,
};
use super::types::{Kind, Shape, Variant};

const SIGHT_COLOUR: Shape = Union(&[
    word("red", message!("form-sight-colour-red")),
    word("blue", message!("form-sight-colour-blue")),
    word("green", message!("form-sight-colour-green")),
    word("yellow", message!("form-sight-colour-yellow")),
    word("purple", message!("form-sight-colour-purple")),
    word("orange", message!("form-sight-colour-orange")),
    word("teal", message!("form-sight-colour-teal")),
    word("pink", message!("form-sight-colour-pink")),
]);

const MAP: Shape = Record(&[
    need(
        "sections",
        message!("form-map-sections"),
        List(
            &Record(&[
                need(
                    "number",
                    message!("form-map-sections-number"),
                    Shape::Id(Some(Kind::Section)),
                ),
                may("name", message!("form-map-sections-name"), Name),
                ICON,
                need(
                    "capacity",
                    message!("form-map-sections-capacity"),
                    Number(1, LARGEST_CAPACITY),
                ),
                may(
                    "sight",
                    message!("form-map-sections-sight"),
                    List(&SIGHT_COLOUR, Noun("colour")),
                )
                .help(message!("form-map-sections-sight-help")),
                may("at", message!("form-map-sections-at"), Pair(&Number(0, LAST_CELL)))
                    .unless(message!("form-map-sections-at-absent"))
                    .rare(),
            ]),
            Noun("section"),
        ),
    ),
    may("links", message!("form-map-links"), List(&LINK, Noun("link"))),
    need("start", message!("form-map-start"), List(&SECTION, Noun("starting-section"))),
    may("objective", message!("form-map-objective"), SECTION)
        .unless(message!("form-map-objective-absent")),
    may(
        "blocks",
        message!("form-map-blocks"),
        List(
            &Record(&[
                need("link", message!("form-map-blocks-link"), LINK),
                may("rounds", message!("form-map-blocks-rounds"), at_least(1))
                    .unless(message!("form-map-blocks-rounds-absent")),
                may("encounter", message!("form-map-blocks-encounter"), Ref(Kind::Encounter))
                    .unless(message!("form-map-blocks-encounter-absent")),
            ]),
            Noun("block"),
        ),
    ),
]);

pub(super) static GOALS: &[Variant] = &[
    word("defeat_all", message!("form-goal-defeat-all")),
    with("defeat", message!("form-goal-defeat"), Ref(Kind::Enemy)),
    with("reach", message!("form-goal-reach"), SECTION),
    with("any_reach", message!("form-goal-any-reach"), SECTION),
    with("last", message!("form-goal-last"), at_least(1)),
    with("master", message!("form-goal-master"), Ref(Kind::Encounter)),
    with("when", message!("form-goal-when"), Proviso).since(2),
    with("all", message!("form-goal-all"), List(&Goal, Noun("way-to-win"))).since(2),
];

const BRANCH: Shape = Record(&[
    need("scene", message!("form-branch-scene"), SceneOrEnd),
    may("outcome", message!("form-branch-outcome"), OUTCOME)
        .unless(message!("form-branch-outcome-absent")),
    ONLY_IF,
]);

pub(super) static SCENE: Shape = Record(&[
    id(Kind::Scene),
    NAME,
    may("objective", message!("form-scene-objective"), Text),
    may("story", message!("form-scene-story"), Text),
    may("rounds", message!("form-scene-rounds"), at_least(1))
        .unless(message!("form-scene-rounds-absent")),
    may("win", message!("form-scene-win"), List(&Goal, Noun("way-to-win")))
        .help(message!("form-scene-win-help")),
    may("lose", message!("form-scene-lose"), List(&Proviso, Noun("way-to-lose")))
        .help(message!("form-scene-lose-help"))
        .since(2),
    may(
        "enemies",
        message!("form-scene-enemies"),
        List(
            &Record(&[
                need("enemy", message!("form-scene-enemies-enemy"), Ref(Kind::Enemy)),
                may("section", message!("form-scene-enemies-section"), SECTION)
                    .unless(message!("form-scene-enemies-section-absent")),
                may("cubes", message!("form-scene-enemies-cubes"), SLOTS)
                    .unless(message!("form-scene-enemies-cubes-absent")),
                MIN_HEROES,
                ONLY_IF,
            ]),
            Noun("enemy"),
        ),
    )
    .help(message!("form-scene-enemies-help")),
    may("map", message!("form-scene-map"), MAP).unless(message!("form-scene-map-absent")),
    may(
        "npcs",
        message!("form-scene-npcs"),
        List(
            &Record(&[
                need("npc", message!("form-scene-npcs-npc"), Ref(Kind::Npc)),
                may("section", message!("form-scene-npcs-section"), SECTION)
                    .unless(message!("form-scene-npcs-section-absent")),
                may("vital", message!("form-scene-npcs-vital"), Flag),
                ONLY_IF,
            ]),
            Noun("npc"),
        ),
    ),
    may(
        "encounters",
        message!("form-scene-encounters"),
        List(
            &Record(&[
                need(
                    "encounter",
                    message!("form-scene-encounters-encounter"),
                    Ref(Kind::Encounter),
                ),
                may("section", message!("form-scene-encounters-section"), SECTION)
                    .unless(message!("form-scene-encounters-section-absent")),
                ONLY_IF,
            ]),
            Noun("encounter"),
        ),
    ),
    CUES,
    may("won", message!("form-scene-won"), Text),
    may("lost", message!("form-scene-lost"), Text),
    may("next", message!("form-scene-next"), List(&BRANCH, Noun("branch")))
        .help(message!("form-scene-next-help"))
        .since(2),
    MOOD.help(message!("form-scene-mood-help")),
]);

pub(super) const EPISODE: Shape = Record(&[
    id(Kind::Episode),
    NAME,
    may("story", message!("form-episode-story"), Text),
    need("scenes", message!("form-episode-scenes"), List(&Ref(Kind::Scene), Noun("scene"))),
]);
