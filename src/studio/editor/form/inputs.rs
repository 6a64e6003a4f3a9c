//! The controls for single values.

use design::references::{choices, choices_for};
use design::shape::{Absent, Kind, Shape};
use engine::json::{Path, ValueExt};
use engine::pack::LONGEST_NAME;
use leptos::prelude::*;
use serde_json::Value;
use words::{Message, t};

use super::amount::AmountInput;
use super::entry::{Entry, as_typed, number};
use super::looks::{IconInput, OptionalColour};
use super::pickers::ReferencePicker;
use super::picture::PictureInput;
use super::typed::{NameInput, NumberInput, TextArea, TypedInput, is_invalid};
use crate::studio::editor::faults::Faults;
use crate::studio::state::{Place, value_at};
use crate::ui::{Switch, aria};

/// A control under its label, over its help and its faults.
#[component]
pub fn Labelled(
    place: Place,
    label: String,
    #[prop(default = None)] help: Option<Message>,
    /// More classes.
    #[prop(optional)]
    kind: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <div class=format!("cell field {kind}") data-at=place.anchor()>
            <span aria-hidden="true">{label}</span>
            {children()}
            {help.map(|help| view! { <small>{help.text()}</small> })}
            <Faults place with_inner=true />
        </div>
    }
}

/// The control for a shape that holds no other.
#[component]
pub fn Input(place: Place, shape: Shape, label: String, absent: Absent) -> impl IntoView {
    let entry = Entry::Text { is_optional: absent == Absent::Empty };
    match shape {
        Shape::Id(kind) => view! { <IdInput place kind label /> }.into_any(),
        Shape::Name => view! { <NameInput place label entry /> }.into_any(),
        Shape::Text => view! { <TextArea place label entry /> }.into_any(),
        Shape::Colour if absent == Absent::Empty => {
            view! { <OptionalColour place label /> }.into_any()
        }
        Shape::Colour => view! { <TypedInput place label entry attr:r#type="color" /> }.into_any(),
        Shape::Number(least, _) => view! { <NumberInput place label least absent /> }.into_any(),
        Shape::Amount(least, most) => {
            view! { <AmountInput place label least most absent /> }.into_any()
        }
        Shape::Flag => view! { <FlagSwitch place label /> }.into_any(),
        Shape::Picture => view! { <PictureInput place /> }.into_any(),
        Shape::Icon => view! { <IconInput place label /> }.into_any(),
        Shape::Ref(Kind::Section) => view! { <SectionInput place label absent /> }.into_any(),
        Shape::Ref(_) | Shape::Gauge | Shape::Slot | Shape::Speaker | Shape::SceneOrEnd => {
            view! { <ReferencePicker place shape label absent /> }.into_any()
        }
        Shape::Pair(_)
        | Shape::List(..)
        | Shape::Keyed(..)
        | Shape::Record(_)
        | Shape::Union(_)
        | Shape::Proviso
        | Shape::Goal
        | Shape::Tagged(_)
        | Shape::Translations => ().into_any(),
    }
}

/// One of the scene's sections, or any number where no map is in view.
#[component]
fn SectionInput(place: Place, label: String, absent: Absent) -> impl IntoView {
    const SECTION: Shape = Shape::Ref(Kind::Section);
    let has_map = place.settled_memo(|pack, at| !choices_for(pack, SECTION, at).is_empty());
    let number_label = label.clone();
    let number = move || view! { <NumberInput place label=number_label.clone() least=1 absent /> };
    view! {
        <Show when=move || has_map.get() fallback=number>
            <ReferencePicker place shape=SECTION label=label.clone() absent />
        </Show>
    }
}

#[component]
fn FlagSwitch(place: Place, label: String) -> impl IntoView {
    let checked = place.memo(|value| *value == true);
    let toggle = move |_| {
        let is_on = checked.get_untracked();
        place.edit(&t!("studio-edit-switch"), |draft, at| {
            // Only one difficulty is the default.
            if at.last_name() == "default" {
                let list = at.prefix(1);
                for index in 0..value_at(draft.pack(), &list).as_list().len() {
                    draft.remove(&list.item(index).field("default"));
                }
            }
            if is_on { draft.remove(at) } else { draft.set(at, true.into()) }
        });
    };
    view! { <Switch title=label checked on:click=toggle /> }
}

/// It edits when the typing is done, since every reference changes with it.
#[component]
fn IdInput(place: Place, kind: Option<Kind>, label: String) -> impl IntoView {
    let (text, is_invalid) = (place.memo(as_typed), is_invalid(place));
    view! {
        <input
            maxlength=LONGEST_NAME.to_string()
            autocapitalize="off"
            aria-label=label
            aria-invalid=move || aria(is_invalid.get())
            prop:value=text
            on:change:target=move |event| {
                // Taking a field off the page in mid-typing fires this too.
                if !place.is_gone() {
                    change_id(place, kind, event.target().value().trim());
                    event.target().set_value(&text.get_untracked());
                }
            }
        />
    }
}

fn change_id(place: Place, kind: Option<Kind>, typed: &str) {
    let id = if kind == Some(Kind::Section) { number(typed) } else { typed.into() };
    let (studio, name) = (place.studio, t!("studio-edit-id"));
    match kind {
        None => place.edit(&name, |draft, at| draft.set(at, id.clone())),
        Some(kind) if studio.with_pack(|pack| is_taken(pack, kind, &place.path(), &id)) => {
            studio.messages.toast(kind.id_taken());
        }
        Some(_) => place.edit(&name, |draft, at| draft.change_id(&at.parent(), id.clone())),
    }
}

/// References would then mean the other thing, and no edit could tell them apart again. Only cues
/// may share an id.
fn is_taken(pack: &Value, kind: Kind, at: &Path, id: &Value) -> bool {
    kind != Kind::Cue
        && pack.at(at) != Some(id)
        && choices(pack, kind, at).iter().any(|(other, _)| other == id)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_the_id_of_another_thing_is_taken() {
        let (pack, at) =
            (json!({"cubes": [{"id": "red"}, {"id": "blue"}]}), Path::parse("cubes[0].id"));
        let taken = ["red", "blue", "green"].map(|id| is_taken(&pack, Kind::Cube, &at, &id.into()));
        assert_eq!(taken, [false, true, false]);
    }
}
