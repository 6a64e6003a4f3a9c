//! The fields of an amount that is more than a number.

use engine::pack::HIGHEST_LEVEL;
use words::message;

use super::common::{ANY_NUMBER, may, with, word};
use super::types::Shape::{Number, Ref, Union};
use super::types::{Field, Kind, Shape};

const QUANTITY: Shape = Union(&[
    word("heroes", message!("form-quantity-heroes")),
    with("counter", message!("form-quantity-counter"), Ref(Kind::Counter)),
    word("number", message!("form-quantity-number")),
    word("margin", message!("form-quantity-margin")),
]);

pub(super) static AMOUNT_FIELDS: &[Field] = &[
    may("base", message!("form-amount-base"), ANY_NUMBER).or("0"),
    may("per", message!("form-amount-per"), Number(1, HIGHEST_LEVEL))
        .unless(message!("form-number-absent")),
    may("times", message!("form-amount-times"), ANY_NUMBER).or("1").since(2),
    may("of", message!("form-amount-of"), QUANTITY).unless(message!("form-number-absent")).since(2),
];
