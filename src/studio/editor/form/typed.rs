//! The controls that are typed in.

use design::shape::Absent;
use engine::pack::LONGEST_NAME;
use leptos::prelude::*;

use super::entry::Entry;
use crate::studio::state::{Place, Severity};
use crate::ui::aria;

/// About how many letters fit on a line of a text area on a phone.
const LINE_LENGTH: usize = 48;
const MOST_LINES: usize = 10;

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
pub fn TypedInput(place: Place, label: String, entry: Entry) -> impl IntoView {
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
pub fn TextArea(place: Place, label: String, entry: Entry) -> impl IntoView {
    let (text, is_invalid) = (place.memo(move |value| entry.text(value)), is_invalid(place));
    view! {
        <textarea
            autocomplete="off"
            rows=move || lines(&text.read()).to_string()
            aria-label=label
            aria-invalid=move || aria(is_invalid.get())
            prop:value=text
            on:input:target=move |event| type_in(place, entry, &event.target().value())
        />
    }
}

/// How many lines a text area needs for `text`.
pub fn lines(text: &str) -> usize {
    (text.len() / LINE_LENGTH + text.lines().count()).clamp(1, MOST_LINES)
}

pub fn is_invalid(place: Place) -> Memo<bool> {
    place.checked_memo(|checked, at| checked.severity_within(at) == Some(Severity::Error))
}

fn type_in(place: Place, entry: Entry, typed: &str) {
    let at = place.path();
    place.studio.type_in(&at, |draft| entry.write(draft, &at, typed));
}
