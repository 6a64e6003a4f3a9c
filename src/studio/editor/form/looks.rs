//! The controls for an icon, and for a colour that may be left out.

use design::Draft;
use engine::json::{Path, ValueExt};
use leptos::prelude::*;
use words::t;

use super::entry::as_typed;
use super::typed::is_invalid;
use crate::studio::editor::thing_icon::{ThingIcon, as_colour};
use crate::studio::state::{Dialog, Place, value_at};
use crate::ui::{Icon, IconButton, aria};

/// A browser's colour input cannot be empty, so it starts from this.
const FIRST_COLOUR: &str = "#5f9fd0";

/// A button that shows the icon, and opens the picker.
#[component]
pub fn IconInput(place: Place, label: String) -> impl IntoView {
    let name = place.memo(|value| match as_typed(value) {
        name if name.is_empty() => t!("studio-icon-none"),
        name => name,
    });
    view! {
        <button
            type="button"
            class="icon-input"
            aria-haspopup="dialog"
            aria-label=move || t!("studio-icon-named", label = &label, name = name.get())
            on:click=move |_| place.studio.open_dialog(Dialog::Icons(place.path()))
        >
            <ThingIcon thing=place.parent() />
            <b>{name}</b>
            <Icon name="search" />
        </button>
    }
}

#[component]
pub fn OptionalColour(place: Place, label: String) -> impl IntoView {
    let (colour, is_invalid) = (place.memo(as_colour), is_invalid(place));
    let is_set = place.pack_memo(|pack, at| pack.at(at).is_some());
    let input = NodeRef::<leptos::html::Input>::new();
    let clear_label = t!("studio-clear-named", name = &label);
    let pick = move |picked: String| {
        let at = place.path();
        // Dragging through the colours is one edit, as typing a word is.
        place.studio.type_in(&at, |draft| draft.set(&at, picked.as_str().into()));
    };
    let on_clear = move |_| {
        // The button is about to go, and would take the focus with it.
        _ = input.get_untracked().map(|input| input.focus());
        place.change(clear);
    };
    view! {
        <div class="colour-input" class:unset=move || colour.read().is_none()>
            <input
                type="color"
                node_ref=input
                aria-label=label
                aria-description=move || colour.read().is_none().then(|| t!("studio-colour-none"))
                aria-invalid=move || aria(is_invalid.get())
                prop:value=move || colour.get().unwrap_or_else(|| FIRST_COLOUR.to_owned())
                on:input:target=move |event| pick(event.target().value())
            />
            <small aria-hidden="true">{t!("studio-colour-none")}</small>
            <Show when=move || is_set.get()>
                <IconButton icon="close" label=clear_label.clone() on:click=on_clear />
            </Show>
        </div>
    }
}

/// A mood goes with its last colour.
fn clear(draft: &mut Draft, at: &Path) {
    draft.remove(at);
    let holder = at.parent();
    if holder.last_name() == "mood" && value_at(draft.pack(), &holder).as_fields().is_empty() {
        draft.remove(&holder);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_mood_goes_with_its_last_colour() {
        let mut draft = Draft::new(json!({"mood": {"floor": "#111111", "glow": "#222222"}}));
        clear(&mut draft, &Path::parse("mood.glow"));
        assert_eq!(*draft.pack(), json!({"mood": {"floor": "#111111"}}));
        clear(&mut draft, &Path::parse("mood.floor"));
        assert_eq!(*draft.pack(), json!({}));
    }
}
