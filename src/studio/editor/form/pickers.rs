//! Drop-down lists.

use design::shape::{Absent, Shape};
use engine::json::{Path, ValueExt};
use engine::pack::{FEWEST_SLOTS, MOST_SLOTS, Settings};
use leptos::html;
use leptos::prelude::*;
use serde_json::Value;
use words::t;

use super::choices::{self, Choice, Picked};
use super::entry::Entry;
use super::typed::NameInput;
use crate::studio::editor::cube::Cube;
use crate::studio::focus;
use crate::studio::state::{Place, Severity, Studio, value_at};
use crate::ui::{Button, aria};

/// Picks the thing that a value names.
#[component]
pub fn ReferencePicker(place: Place, shape: Shape, label: String, absent: Absent) -> impl IntoView {
    let choices = place.settled_memo(move |pack, at| choices::references(pack, at, shape, absent));
    let is_invalid =
        place.checked_memo(|checked, at| checked.severity_within(at) == Some(Severity::Error));
    let (studio, new) = (place.studio, RwSignal::new(None));
    let on_pick = Callback::new(move |position| {
        let mut picked = Picked::default();
        place.change(|draft, at| picked = choices::pick_reference(draft, at, shape, position));
        let Picked { made, swaps } = picked;
        match (shape, made) {
            // A slot has no room for a name, and a cube needs its colour too.
            (Shape::Slot, Some(cube)) => studio.jump_to(cube, true),
            (_, made) => new.set(made),
        }
        if !swaps.is_empty() {
            let swap = |[old, new]: [String; 2]| t!("studio-attack-swapped", old = old, new = new);
            let swaps: Vec<String> = swaps.into_iter().map(swap).collect();
            studio.messages.toast(t!("studio-attacks-swapped", swaps = words::commas(&swaps)));
        }
    });
    view! {
        <div class="picker">
            <Picker label choices on_pick attr:aria-invalid=move || aria(is_invalid.get()) />
            <Naming made=new />
        </div>
    }
}

/// Asks for the name of what "New…" has just made, so that the designer need not leave the form.
#[component]
pub fn Naming(made: RwSignal<Option<Path>>) -> impl IntoView {
    let studio = Studio::get();
    // Undo may take it away again.
    let shown = move || made.get().filter(|at| studio.draft.read().pack().at(at).is_some());
    let row = move |at: Path| {
        let (thing, row) = (Place::new(studio, at), NodeRef::<html::Div>::new());
        Effect::new(move || {
            if let Some(input) = row.get().and_then(|row| row.query_selector("input").ok()?) {
                // Its text can be selected only once it is in the field.
                request_animation_frame(move || focus::enter(&input));
            }
        });
        let entry = Entry::Text { is_optional: false };
        view! {
            <div class="naming" node_ref=row>
                <small aria-hidden="true">{t!("studio-new-name")}</small>
                <NameInput place=thing.field("name") label=t!("studio-new-name") entry />
                <Button
                    label=t!("studio-new-open")
                    on:click=move |_| studio.jump_to(thing.path(), false)
                />
            </div>
        }
    };
    view! { <For each=shown key=Path::to_string children=row /> }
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
pub fn Picker(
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
