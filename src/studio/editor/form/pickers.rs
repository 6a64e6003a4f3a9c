//! Drop-down lists.

use design::shape::{Absent, Shape};
use engine::json::{Path, ValueExt};
use engine::pack::{FEWEST_SLOTS, MOST_SLOTS, Settings};
use leptos::prelude::*;
use serde_json::Value;
use words::t;

use super::choices::{self, Choice};
use crate::studio::editor::cube::Cube;
use crate::studio::state::{Place, Severity, value_at};
use crate::ui::aria;

/// Picks the thing that a value names.
#[component]
pub fn ReferencePicker(place: Place, shape: Shape, label: String, absent: Absent) -> impl IntoView {
    let choices = place.settled_memo(move |pack, at| choices::references(pack, at, shape, absent));
    let is_invalid =
        place.checked_memo(|checked, at| checked.severity_within(at) == Some(Severity::Error));
    let on_pick = Callback::new(move |position| {
        let mut swaps = Vec::new();
        place.change(|draft, at| swaps = choices::pick_reference(draft, at, shape, position));
        if !swaps.is_empty() {
            let swap = |[old, new]: [String; 2]| t!("studio-attack-swapped", old = old, new = new);
            let swaps: Vec<String> = swaps.into_iter().map(swap).collect();
            place
                .studio
                .messages
                .toast(t!("studio-attacks-swapped", swaps = words::commas(&swaps)));
        }
    });
    view! { <Picker label choices on_pick attr:aria-invalid=move || aria(is_invalid.get()) /> }
}

/// Picks a union's variant, or the kind of an effect.
#[component]
pub fn VariantPicker(place: Place, shape: Shape, label: String, absent: Absent) -> impl IntoView {
    let choices =
        place.settled_memo(move |pack, at| choices::variants(value_at(pack, at), shape, absent));
    let on_pick = Callback::new(move |position| {
        place.change(|draft, at| choices::pick_variant(draft, at, shape, position));
    });
    view! { <Picker label choices on_pick /> }
}

#[component]
fn Picker(
    label: String,
    choices: Memo<Vec<Choice>>,
    on_pick: Callback<Option<usize>>,
) -> impl IntoView {
    let option = |Choice { position, label, is_chosen }| {
        let value = position.map(|position| position.to_string()).unwrap_or_default();
        view! { <option value=value prop:selected=is_chosen>{label}</option> }
    };
    view! {
        <select
            aria-label=label
            on:change:target=move |event| on_pick.run(event.target().value().parse().ok())
        >
            {move || choices.get().into_iter().map(option).collect_view()}
        </select>
    }
}

/// A cube for each slot, over a list to pick another from.
#[component]
pub fn Slots(place: Place) -> impl IntoView {
    let count = place.pack_memo(slot_count);
    let slot = move |index: usize| {
        let (place, label) = (place.item(index), t!("studio-slot", number = index + 1));
        view! {
            <span>
                <Cube id=place.memo(Value::clone) />
                <ReferencePicker place shape=Shape::Slot label absent=Absent::EMPTY_SLOT />
            </span>
        }
    };
    view! {
        <div class="slot-picker">
            <For each=move || 0..count.get() key=|index| *index children=slot />
        </div>
    }
}

/// The pack's number of slots, or more if the list has more, so that those can be emptied.
fn slot_count(pack: &Value, at: &Path) -> usize {
    let slots = pack["rules"]["slots"].as_whole().unwrap_or(Settings::default().slots);
    let filled = value_at(pack, at).as_list().len().min(2 * MOST_SLOTS as usize);
    filled.max(slots.clamp(FEWEST_SLOTS, MOST_SLOTS) as usize)
}
