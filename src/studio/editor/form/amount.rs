//! The one editor of amounts: a number, what it follows, and the whole of that in words.

use design::shape::{Absent, Kind, Shape};
use design::{Draft, fresh, read_back};
use engine::json::{Path, ValueExt};
use leptos::prelude::*;
use serde_json::{Value, json};
use words::t;

use super::choices::Choice;
use super::entry::{Entry, clear_alternative};
use super::pickers::{Picker, ReferencePicker};
use super::typed::NumberInput;
use crate::studio::state::{Place, value_at};

const USUAL_LEVELS: i32 = 3;

/// What an amount follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Basis {
    Fixed,
    Level,
    Heroes,
    Counter,
    Number,
    Margin,
}

impl Basis {
    const ALL: [Self; 6] =
        [Self::Fixed, Self::Level, Self::Heroes, Self::Counter, Self::Number, Self::Margin];

    fn of(amount: &Value) -> Self {
        match (&amount["of"], amount["of"].as_text()) {
            _ if !amount.is_object() => Self::Fixed,
            (Value::Null, _) => Self::Level,
            (_, "heroes") => Self::Heroes,
            (_, "number") => Self::Number,
            (_, "margin") => Self::Margin,
            _ => Self::Counter,
        }
    }

    fn label(self) -> String {
        match self {
            Self::Fixed => t!("studio-amount-fixed"),
            Self::Level => t!("studio-amount-level"),
            Self::Heroes => t!("form-quantity-heroes"),
            Self::Counter => t!("form-quantity-counter"),
            Self::Number => t!("form-quantity-number"),
            Self::Margin => t!("form-quantity-margin"),
        }
    }

    /// Whether there is such a thing to follow at `at`.
    fn fits(self, at: &Path) -> bool {
        match self {
            Self::Level => ["abilities", "tables"].contains(&at.name(0)),
            Self::Number | Self::Margin => {
                at.name(0) == "roles" && ["attacks", "cards"].contains(&at.name(2))
            }
            Self::Fixed | Self::Heroes | Self::Counter => true,
        }
    }
}

#[component]
pub fn AmountInput(
    place: Place,
    label: String,
    least: i32,
    most: i32,
    absent: Absent,
) -> impl IntoView {
    let (basis, at) = (place.memo(Basis::of), place.path());
    let choices = Memo::new(move |_| bases(basis.get(), &at));
    let on_pick = Callback::new(move |position: Option<usize>| {
        let basis = Basis::ALL[position.unwrap_or(0)];
        place.change(|draft, at| rebase(draft, at, basis, (least, most)));
    });
    let sentence = place.pack_memo(|pack, at| {
        read_back::amount(pack, pack.at(at).filter(|amount| amount.is_object())?)
    });
    let basis_label = t!("studio-amount-basis", name = &label);
    let name = StoredValue::new(label.clone());
    let growth = move || {
        let label = t!("studio-growth-label", name = name.get_value());
        view! {
            <div class="amount">
                <small>{t!("studio-growth-before")}</small>
                <NumberInput place=place.field("per") label least=1 />
                <small>{t!("studio-growth-after")}</small>
            </div>
        }
    };
    let counter = move || {
        let label = t!("studio-amount-counter", name = name.get_value());
        let (place, shape) = (place.field("of").field("counter"), Shape::Ref(Kind::Counter));
        view! { <ReferencePicker place shape label absent=Absent::Required /> }
    };
    let factor = move || {
        let label = t!("studio-amount-times", name = name.get_value());
        view! {
            <div class="amount">
                <small>{t!("form-amount-times")}</small>
                <NumberInput place=place.field("times") label least=-1 absent=Absent::Default("1") />
            </div>
        }
    };
    let has_factor = move || !matches!(basis.get(), Basis::Fixed | Basis::Level);
    view! {
        <div class="amount-editor">
            <div class="amount">
                <NumberInput place label least absent entry=Entry::Base />
                <Picker label=basis_label choices on_pick />
            </div>
            <Show when=move || basis.get() == Basis::Level>{growth()}</Show>
            <Show when=move || basis.get() == Basis::Counter>{counter()}</Show>
            <Show when=has_factor>{factor()}</Show>
            <p class="read-back">
                {move || sentence.get().map(|amount| t!("studio-amount-reads", amount = amount))}
            </p>
        </div>
    }
    .into_any()
}

fn bases(chosen: Basis, at: &Path) -> Vec<Choice> {
    let offered = Basis::ALL.into_iter().enumerate();
    let offered = offered.filter(|(_, basis)| *basis == chosen || basis.fits(at));
    let choice = |(position, basis): (usize, Basis)| Choice {
        position: Some(position),
        label: basis.label(),
        is_chosen: basis == chosen,
    };
    offered.map(choice).collect()
}

/// Makes the amount follow something else. It keeps its number, and a loss grows as a loss.
fn rebase(draft: &mut Draft, at: &Path, basis: Basis, (least, most): (i32, i32)) {
    let old = value_at(draft.pack(), at);
    let base = Entry::Base.text(old).parse::<i32>().unwrap_or(0);
    let following = |of: Value| {
        let mut amount = json!({ "base": base, "of": of });
        if let Some(times) = old["times"].as_whole().or((base < 0).then_some(-1)) {
            amount.set("times", times.into());
        }
        amount
    };
    let amount = match basis {
        Basis::Fixed => base.clamp(least, most).into(),
        Basis::Level => json!({ "base": base.clamp(least, most), "per": USUAL_LEVELS }),
        Basis::Heroes => following("heroes".into()),
        Basis::Number => following("number".into()),
        Basis::Margin => following("margin".into()),
        Basis::Counter => {
            let (shape, noun) = (Shape::Ref(Kind::Counter), Kind::Counter.noun());
            let at = at.field("of").field("counter");
            following(json!({ "counter": fresh::value(draft.pack(), shape, &at, noun) }))
        }
    };
    clear_alternative(draft, at);
    draft.set(at, amount);
    draft.supply(at);
}

#[cfg(test)]
mod tests {
    use engine::Rules;

    use super::*;
    use crate::studio::state::TEMPLATES;

    #[test]
    fn every_basis_that_is_offered_makes_a_sound_amount_and_is_then_the_chosen_one() {
        for (at, least, offered) in [
            ("enemies[0].health", 1, 3),
            ("abilities[0].effects[0].by", -9, 4),
            ("roles[0].attacks[0].hit[0].by", -9, 5),
        ] {
            let (mut draft, at) = (Draft::new(TEMPLATES[0].pack()), Path::parse(at));
            let before = value_at(draft.pack(), &at).clone();
            assert_eq!(bases(Basis::Fixed, &at).len(), offered);
            for basis in Basis::ALL.into_iter().rev().filter(|basis| basis.fits(&at)) {
                rebase(&mut draft, &at, basis, (least, 9));
                assert_eq!(Basis::of(value_at(draft.pack(), &at)), basis);
                assert!(Rules::check(draft.pack()).is_ok(), "{at} {basis:?}");
            }
            assert_eq!(*value_at(draft.pack(), &at), before);
        }
    }
}
