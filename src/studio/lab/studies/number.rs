//! The number that a sweep runs over, and its range.

use design::numbers::{self, Number};
use design::outline;
use engine::json::{self, Path};
use leptos::prelude::*;
use serde_json::Value;
use words::t;

use crate::studio::lab::state::LabContext;
use crate::studio::lab::widgets::Setting;
use crate::ui::Select;

/// The enemy, scene or other thing that `number` belongs to.
fn owner(number: &Number) -> Path {
    let thing = number.at.prefix(2);
    if thing.index().is_some() { thing } else { thing.prefix(1) }
}

/// The first number of each thing that has any.
fn firsts(all: &[Number]) -> Vec<Number> {
    all.chunk_by(|one, other| owner(one) == owner(other))
        .map(|numbers| numbers[0].clone())
        .collect()
}

/// "Defences › Dodge (3)", without the thing that the list above names.
fn short_label(pack: &Value, number: &Number) -> String {
    let (whole, thing) = (number.label(pack), outline::trail(pack, &owner(number)));
    let rest =
        whole.strip_prefix(&thing).map_or(&*whole, |rest| rest.trim_start_matches([' ', '›']));
    t!("lab-number-option", number = rest, value = number.value)
}

#[component]
pub fn NumberFields() -> impl IntoView {
    let context @ LabContext { state, rules, .. } = expect_context();
    let fields = state.fields;
    let pack = Memo::new(move |_| json::parse(rules.get().text()).unwrap_or_default());
    let all = Memo::new(move |_| numbers::all(&pack.read()));
    let chosen = Memo::new(move |_| {
        fields.read().number(&rules.get(), context.scene(), &all.read()).cloned()
    });
    let thing = Memo::new(move |_| chosen.read().as_ref().map(owner));
    let things = Memo::new(move |_| firsts(&all.read()));
    let own = Memo::new(move |_| {
        all.read()
            .iter()
            .filter(|number| Some(owner(number)) == *thing.read())
            .cloned()
            .collect::<Vec<_>>()
    });
    let pick = move |list: Memo<Vec<Number>>| {
        Callback::new(move |index: usize| {
            let at = list.read().get(index).map(|number| number.at.clone());
            fields.update(|fields| (fields.number, fields.range) = (at, None));
        })
    };
    let range = Memo::new(move |_| {
        chosen.read().as_ref().map_or((0, 0), |number| fields.read().range_of(number))
    });
    let limits = Memo::new(move |_| chosen.get().map_or(0..=0, |number| number.range));
    let set_range = move |range| {
        let at = chosen.get().map(|number| number.at);
        fields.update(|fields| (fields.number, fields.range) = (at, Some(range)));
    };
    view! {
        <Select
            label=t!("lab-sweep-thing")
            options=Memo::new(move |_| things.read().iter().map(|number| outline::trail(&pack.read(), &owner(number))).collect::<Vec<_>>())
            chosen=Memo::new(move |_| things.read().iter().position(|number| Some(owner(number)) == *thing.read()).unwrap_or(0))
            on_change=pick(things)
        />
        <Select
            label=t!("lab-sweep-number")
            options=Memo::new(move |_| own.read().iter().map(|number| short_label(&pack.read(), number)).collect::<Vec<_>>())
            chosen=Memo::new(move |_| own.read().iter().position(|number| Some(number) == chosen.read().as_ref()).unwrap_or(0))
            on_change=pick(own)
        />
        <Setting
            label=t!("lab-sweep-from")
            value=Signal::derive(move || range.get().0)
            range=limits
            on_change=Callback::new(move |from| set_range((from, range.get().1.max(from))))
        />
        <Setting
            label=t!("lab-sweep-to")
            value=Signal::derive(move || range.get().1)
            range=limits
            on_change=Callback::new(move |to| set_range((range.get().0.min(to), to)))
        />
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::studio::lab::model::fixtures::STARTER;

    #[test]
    fn numbers_are_listed_under_the_thing_that_they_belong_to() {
        let pack = json::parse(STARTER).unwrap();
        let all = numbers::all(&pack);
        let things: Vec<String> =
            firsts(&all).iter().map(|number| outline::trail(&pack, &owner(number))).collect();
        assert_eq!(things[..3], ["Settings", "Enemies › Mutant", "Enemies › Brute"]);
        let dodge =
            all.iter().find(|number| number.key(&pack) == "enemies.mutant.defences.dodge").unwrap();
        assert_eq!(short_label(&pack, dodge), "Defences › Dodge (3)");
    }
}
