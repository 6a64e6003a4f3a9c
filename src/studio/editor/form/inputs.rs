//! The controls for single values.

use design::references::{choices, choices_for};
use design::shape::{Absent, Kind, Shape};
use engine::json::{Path, ValueExt};
use engine::pack::LONGEST_NAME;
use leptos::prelude::*;
use serde_json::Value;
use words::{Message, t};

use super::entry::{Entry, as_typed, number};
use super::pickers::ReferencePicker;
use super::picture::PictureInput;
use crate::studio::editor::faults::Faults;
use crate::studio::state::{Place, Severity, value_at};
use crate::ui::{Switch, aria};

/// About how many letters fit on a line of a text area on a phone.
const LINE_LENGTH: usize = 48;
const MOST_LINES: usize = 10;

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
        Shape::Colour => view! { <TypedInput place label entry attr:r#type="color" /> }.into_any(),
        Shape::Number(least, _) => view! { <NumberInput place label least absent /> }.into_any(),
        Shape::Amount(least, _) => view! { <AmountInput place label least absent /> }.into_any(),
        Shape::Flag => view! { <FlagSwitch place label /> }.into_any(),
        Shape::Picture => view! { <PictureInput place /> }.into_any(),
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
        | Shape::Tagged(_) => ().into_any(),
    }
}

#[component]
pub fn NameInput(place: Place, label: String, entry: Entry) -> impl IntoView {
    view! { <TypedInput place label entry attr:maxlength=LONGEST_NAME.to_string() /> }
}

#[component]
pub fn NumberInput(
    place: Place,
    label: String,
    least: i32,
    #[prop(default = Absent::Required)] absent: Absent,
    #[prop(default = Entry::Number)] entry: Entry,
) -> impl IntoView {
    let hint = match absent {
        Absent::Default(number) => Some(number.to_owned()),
        Absent::Means(meaning) => Some(meaning.text()),
        Absent::Required | Absent::Empty => None,
    };
    // A phone's number pad has no minus.
    let mode = (least >= 0).then_some("numeric");
    view! {
        <TypedInput place label entry class:number=true attr:inputmode=mode attr:placeholder=hint />
    }
}

/// An `<input>` that edits the draft at every key.
#[component]
fn TypedInput(place: Place, label: String, entry: Entry) -> impl IntoView {
    let (text, is_invalid) = (place.memo(move |value| entry.text(value)), is_invalid(place));
    view! {
        <input
            autocomplete="off"
            aria-label=label
            aria-invalid=move || aria(is_invalid.get())
            prop:value=text
            on:input:target=move |event| type_in(place, entry, &event.target().value())
        />
    }
}

#[component]
fn TextArea(place: Place, label: String, entry: Entry) -> impl IntoView {
    let (text, is_invalid) = (place.memo(move |value| entry.text(value)), is_invalid(place));
    let lines =
        |text: &String| (text.len() / LINE_LENGTH + text.lines().count()).clamp(1, MOST_LINES);
    view! {
        <textarea
            autocomplete="off"
            rows=move || text.with(lines).to_string()
            aria-label=label
            aria-invalid=move || aria(is_invalid.get())
            prop:value=text
            on:input:target=move |event| type_in(place, entry, &event.target().value())
        />
    }
}

/// A number and, where an ability can run it, how it grows.
#[component]
fn AmountInput(place: Place, label: String, least: i32, absent: Absent) -> impl IntoView {
    let can_grow = place.pack_memo(|pack, at| {
        ["abilities", "tables"].contains(&at.name(0)) || value_at(pack, at).is_object()
    });
    let growth_label = t!("studio-growth-label", name = &label);
    let base =
        move || view! { <NumberInput place label=label.clone() least absent entry=Entry::Base /> };
    let growth = Entry::Growth { least };
    view! {
        <Show when=move || can_grow.get() fallback=base.clone()>
            <div class="amount">
                {base()}
                <small>{t!("studio-growth-before")}</small>
                <NumberInput
                    place
                    label=growth_label.clone()
                    least=1
                    absent=Absent::NO_NUMBER
                    entry=growth
                />
                <small>{t!("studio-growth-after")}</small>
            </div>
        </Show>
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

fn is_invalid(place: Place) -> Memo<bool> {
    place.checked_memo(|checked, at| checked.severity_within(at) == Some(Severity::Error))
}

fn type_in(place: Place, entry: Entry, typed: &str) {
    let at = place.path();
    place.studio.type_in(&at, |draft| entry.write(draft, &at, typed));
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
