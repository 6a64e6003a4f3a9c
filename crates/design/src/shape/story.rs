//! The shapes of counters, passages and difficulties.

use words::message;

use super::common::{
    ABOUT, ANY_NUMBER, ICON, NAME, ONLY_IF, PICTURE, at_least, id, may, need, word,
};
use super::effects::effects;
use super::noun::Noun;
use super::types::Shape::{Flag, Keyed, List, Record, Speaker, Text, Union};
use super::types::{Kind, Shape};

pub(super) const COUNTER: Shape = Record(&[
    id(Kind::Counter),
    NAME,
    may("start", message!("form-counter-start"), at_least(0)).or("0"),
    may("max", message!("form-counter-max"), at_least(1))
        .or("9999")
        .help(message!("form-counter-max-help")),
    may(
        "lasts",
        message!("form-counter-lasts"),
        Union(&[
            word("scene", message!("form-counter-lasts-scene")),
            word("episode", message!("form-counter-lasts-episode")),
        ]),
    )
    .or("\"scene\""),
    may("shown", message!("form-counter-shown"), Flag),
    ABOUT,
]);

static OPTION: Shape = Record(&[
    id(Kind::PassageOption),
    NAME,
    may("hint", message!("form-passage-option-hint"), Text)
        .help(message!("form-passage-option-hint-help")),
    effects("effects", message!("form-passage-option-effects")),
    ONLY_IF,
]);

pub(super) static PASSAGE: Shape = Record(&[
    id(Kind::Passage),
    NAME,
    ICON,
    need("text", message!("form-passage-text"), Text).help(message!("form-passage-text-help")),
    may("speaker", message!("form-passage-speaker"), Speaker)
        .unless(message!("form-passage-speaker-absent")),
    may("options", message!("form-passage-options"), List(&OPTION, Noun("option")))
        .help(message!("form-passage-options-help")),
    effects("effects", message!("form-passage-effects")),
    PICTURE,
]);

pub(super) const DIFFICULTY: Shape = Record(&[
    id(Kind::Difficulty),
    NAME,
    ABOUT,
    may("default", message!("form-difficulty-default"), Flag),
    may("health", message!("form-difficulty-health"), ANY_NUMBER).or("0"),
    may("attack", message!("form-difficulty-attack"), ANY_NUMBER).or("0"),
    may("rounds", message!("form-difficulty-rounds"), ANY_NUMBER).or("0"),
    may("counters", message!("form-difficulty-counters"), Keyed(Kind::Counter, &at_least(0)))
        .help(message!("form-difficulty-counters-help")),
]);
