//! The shapes of a pack's settings, cubes, tracks and conditions.

use engine::pack::{
    FEWEST_SLOTS, FULL_MARKS, LARGEST_BOARD, MOST_HERO_ACTIONS, MOST_HERO_MOVES, MOST_SLOTS,
};
use words::message;

use super::common::{ABOUT, ANY_NUMBER, ICON, NAME, RATING, at_least, id, may, need, word};
use super::noun::Noun;
use super::types::Shape::{Colour, Flag, Keyed, List, Name, Number, Record, Union};
use super::types::{Kind, Shape};

pub(super) const SETTINGS: Shape = Record(&[
    may("board_size", message!("form-settings-board-size"), Number(1, LARGEST_BOARD)).or("7"),
    may("slots", message!("form-settings-slots"), Number(FEWEST_SLOTS, MOST_SLOTS)).or("4"),
    may(
        "after_acting",
        message!("form-settings-after-acting"),
        Union(&[
            word("keep", message!("form-settings-after-acting-keep")),
            word("discard", message!("form-settings-after-acting-discard")),
        ]),
    )
    .or("\"keep\""),
    may(
        "when_full",
        message!("form-settings-when-full"),
        Union(&[
            word("push", message!("form-settings-when-full-push")),
            word("ignore", message!("form-settings-when-full-ignore")),
        ]),
    )
    .or("\"push\""),
    may(
        "ties",
        message!("form-settings-ties"),
        Union(&[
            word("attacker", message!("form-settings-ties-attacker")),
            word("defender", message!("form-settings-ties-defender")),
        ]),
    )
    .or("\"attacker\""),
    may("hero_moves", message!("form-settings-hero-moves"), Number(0, MOST_HERO_MOVES)).or("1"),
    may("hero_actions", message!("form-settings-hero-actions"), Number(0, MOST_HERO_ACTIONS))
        .or("1"),
    may("tiredness_per_check", message!("form-settings-tiredness-per-check"), at_least(0)).or("20"),
    may("fatigue_step", message!("form-settings-fatigue-step"), at_least(0))
        .or("0")
        .help(message!("form-settings-fatigue-step-help")),
    may("restricted_cap", message!("form-settings-restricted-cap"), RATING).or("50"),
    may("hero_die", message!("form-settings-hero-die"), List(&ANY_NUMBER, Noun("face")))
        .or("[1,2,3,4,5,6]"),
]);

pub(super) const CUBE: Shape = Record(&[
    id(Kind::Cube),
    NAME,
    need("colour", message!("form-cube-colour"), Colour),
    may(
        "shape",
        message!("form-cube-shape"),
        Union(&[
            word("triangle", message!("form-cube-shape-triangle")),
            word("circle", message!("form-cube-shape-circle")),
            word("diamond", message!("form-cube-shape-diamond")),
            word("cross", message!("form-cube-shape-cross")),
            word("square", message!("form-cube-shape-square")),
            word("star", message!("form-cube-shape-star")),
            word("hexagon", message!("form-cube-shape-hexagon")),
            word("moon", message!("form-cube-shape-moon")),
            word("bolt", message!("form-cube-shape-bolt")),
            word("drop", message!("form-cube-shape-drop")),
            word("ring", message!("form-cube-shape-ring")),
            word("heart", message!("form-cube-shape-heart")),
        ]),
    )
    .unless(message!("form-cube-shape-absent")),
    may("feeling", message!("form-cube-feeling"), Name),
    may("adjective", message!("form-cube-adjective"), Name)
        .help(message!("form-cube-adjective-help"))
        .since(2),
]);

pub(super) const TRACK: Shape = Record(&[
    id(Kind::Track),
    NAME,
    need("max", message!("form-track-max"), at_least(1)),
    may("start", message!("form-track-start"), at_least(0))
        .unless(message!("form-track-start-absent")),
    may("refill", message!("form-track-refill"), at_least(0)).or("0"),
]);

pub(super) const CONDITION: Shape = Record(&[
    id(Kind::Condition),
    NAME,
    ICON,
    ABOUT,
    may("rounds", message!("form-condition-rounds"), at_least(1))
        .unless(message!("form-condition-rounds-absent")),
    may("moves", message!("form-condition-moves"), ANY_NUMBER).or("0"),
    may("capability", message!("form-condition-capability"), Number(-FULL_MARKS, FULL_MARKS))
        .or("0"),
    may("target_rate_percent", message!("form-condition-target-rate-percent"), at_least(0))
        .or("100"),
    may("no_action", message!("form-condition-no-action"), Flag),
    may("defences", message!("form-condition-defences"), Keyed(Kind::Defence, &ANY_NUMBER)),
]);
