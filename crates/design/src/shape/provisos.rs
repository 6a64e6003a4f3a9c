//! The shapes of provisos.

use engine::pack::LAST_SECTION;
use words::message;

use super::common::{PARTY, SECTION, at_least, may, need, with};
use super::effects::WHO;
use super::noun::Noun;
use super::types::Shape::{Gauge, List, Number, Proviso, Record, Ref};
use super::types::{Field, Kind, Shape, Variant};

const fn from(shape: Shape) -> Field {
    may("from", message!("form-span-from"), shape).unless(message!("form-span-absent"))
}

const fn to(shape: Shape) -> Field {
    may("to", message!("form-span-to"), shape).unless(message!("form-span-absent"))
}

const COUNT: Shape = at_least(0);
const PERCENT: Shape = Number(0, 100);
const PARTS: Shape = List(&Proviso, Noun("proviso"));
pub(super) const PARTY_SPAN: Shape = Record(&[from(PARTY), to(PARTY)]);

pub(super) static PROVISOS: &[Variant] = &[
    with(
        "counter",
        message!("form-proviso-counter"),
        Record(&[need("id", message!("form-counter"), Ref(Kind::Counter)), from(COUNT), to(COUNT)]),
    )
    .since(2),
    with(
        "round",
        message!("form-proviso-round"),
        Record(&[
            need("first", message!("form-proviso-round-first"), COUNT),
            may("every", message!("form-proviso-round-every"), COUNT).or("0"),
        ]),
    ),
    with("cue", message!("form-proviso-cue"), Ref(Kind::Cue)),
    with("heroes", message!("form-proviso-heroes"), PARTY_SPAN),
    with("difficulty", message!("form-proviso-difficulty"), Ref(Kind::Difficulty)).since(2),
    with("in_play", message!("form-proviso-in-play"), WHO).since(2),
    with("health", message!("form-proviso-health"), Record(&[from(COUNT), to(COUNT)])),
    with(
        "health_percent",
        message!("form-proviso-health-percent"),
        Record(&[from(PERCENT), to(PERCENT)]),
    )
    .since(2),
    with(
        "track",
        message!("form-proviso-track"),
        Record(&[need("id", message!("form-proviso-track-id"), Gauge), from(COUNT), to(COUNT)]),
    )
    .since(2),
    with("condition", message!("form-proviso-condition"), Ref(Kind::Condition)),
    with("species", message!("form-proviso-species"), Ref(Kind::Species)).since(2),
    with("item", message!("form-proviso-item"), Ref(Kind::Item)).since(2),
    with("section", message!("form-proviso-section"), SECTION).since(2),
    with("near", message!("form-proviso-near"), Number(0, LAST_SECTION)).since(2),
    with("target", message!("form-proviso-target"), Proviso).since(2),
    with("all", message!("form-proviso-all"), PARTS).since(2),
    with("any", message!("form-proviso-any"), PARTS).since(2),
    with("not", message!("form-proviso-not"), Proviso).since(2),
];
