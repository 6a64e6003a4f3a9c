//! The shapes of abilities, items, tables and encounters.

use engine::pack::{CHECKS, FULL_MARKS, LARGEST_NUMBER, UNLIMITED};
use words::message;

use super::common::{
    ABOUT, AREA, CONDITIONS, ICON, NAME, OF_ABILITY, ONLY_IF, RANGE, SECTION, SIGHT, at_least, id,
    may, need, word,
};
use super::effects::{LEVEL, effects};
use super::noun::Noun;
use super::provisos::PARTY_SPAN;
use super::types::Shape::{Amount, Flag, Keyed, List, Number, Record, Ref, Text, Union};
use super::types::{Kind, Shape};

pub(super) static ABILITY: Shape = Record(&[
    id(Kind::Ability),
    NAME,
    ICON,
    ABOUT,
    may(
        "targets",
        message!("form-ability-targets"),
        Union(&[
            word("self", message!("form-ability-targets-self")),
            word("foe", message!("form-ability-targets-foe")),
            word("ally", message!("form-ability-targets-ally")),
            word("anyone", message!("form-ability-targets-anyone")),
        ]),
    )
    .or("\"self\""),
    RANGE,
    SIGHT,
    AREA,
    may(
        "cost",
        message!("form-ability-cost"),
        Record(&[
            need("track", message!("form-ability-cost-track"), Ref(Kind::Track)),
            may("amount", message!("form-ability-cost-amount"), at_least(0)).or("1"),
        ]),
    )
    .unless(message!("form-ability-cost-absent")),
    may(
        "test",
        message!("form-ability-test"),
        Record(&[
            need("against", message!("form-ability-test-against"), Ref(Kind::Defence)),
            may(
                "strength",
                message!("form-ability-test-strength"),
                Amount(-LARGEST_NUMBER, LARGEST_NUMBER),
            )
            .or("0"),
            may("saving_throw", message!("form-ability-test-saving-throw"), Flag),
        ]),
    )
    .unless(message!("form-ability-test-absent")),
    effects("effects", message!("form-ability-effects"))
        .help(message!("form-ability-effects-help")),
    effects("otherwise", message!("form-ability-otherwise")).rare(),
    may("message", message!("form-ability-message"), Text)
        .help(message!("form-ability-message-help"))
        .rare(),
    may("barred_by", message!("form-ability-barred-by"), CONDITIONS).rare(),
]);

pub(super) const ITEM: Shape = Record(&[
    id(Kind::Item),
    NAME,
    ICON,
    ABOUT,
    may("charges", message!("form-item-charges"), at_least(UNLIMITED))
        .or("-1")
        .help(message!("form-item-charges-help")),
    may(
        "abilities",
        message!("form-item-abilities"),
        List(
            &Record(&[
                OF_ABILITY,
                may("level", message!("form-item-abilities-level"), LEVEL).or("1"),
                may("charges", message!("form-item-abilities-charges"), at_least(UNLIMITED))
                    .unless(message!("form-item-abilities-charges-absent")),
            ]),
            Noun("ability"),
        ),
    )
    .help(message!("form-item-abilities-help")),
    may("conditions", message!("form-item-conditions"), CONDITIONS).since(2),
]);

static ROW: Shape = Record(&[
    NAME,
    need("weight", message!("form-row-weight"), at_least(0)),
    effects("effects", message!("form-row-effects")),
    may("sections", message!("form-row-sections"), List(&SECTION, Noun("section"))).rare(),
    may(
        "rounds",
        message!("form-row-rounds"),
        Record(&[
            may("from", message!("form-row-rounds-from"), at_least(1))
                .unless(message!("form-row-rounds-from-absent")),
            may("to", message!("form-row-rounds-to"), at_least(1))
                .unless(message!("form-row-rounds-to-absent")),
        ]),
    )
    .rare(),
    may("heroes", message!("form-row-heroes"), PARTY_SPAN).rare(),
    ONLY_IF.rare(),
]);

pub(super) static TABLE: Shape = Record(&[
    id(Kind::Table),
    NAME,
    ABOUT,
    may(
        "draw",
        message!("form-table-draw"),
        Union(&[
            word("weights", message!("form-table-draw-weights")),
            word("deck", message!("form-table-draw-deck")),
        ]),
    )
    .or("\"weights\"")
    .since(2),
    need("rows", message!("form-table-rows"), List(&ROW, Noun("row"))),
]);

pub(super) static ENCOUNTER: Shape = Record(&[
    id(Kind::Encounter),
    NAME,
    ABOUT,
    need("difficulty", message!("form-encounter-difficulty"), Number(1, CHECKS))
        .help(message!("form-encounter-difficulty-help")),
    may("retry", message!("form-encounter-retry"), Flag),
    need(
        "abilities",
        message!("form-encounter-abilities"),
        Keyed(Kind::Ability, &Number(1, FULL_MARKS)),
    ),
    may(
        "success",
        message!("form-encounter-success"),
        Record(&[
            effects("once", message!("form-encounter-success-once")),
            effects("each", message!("form-encounter-success-each")),
        ]),
    ),
    may(
        "failure",
        message!("form-encounter-failure"),
        Record(&[
            effects("once", message!("form-encounter-failure-once")),
            effects("each", message!("form-encounter-failure-each")),
        ]),
    ),
    effects("passed", message!("form-encounter-passed")).rare(),
    effects("failed", message!("form-encounter-failed")).rare(),
]);
