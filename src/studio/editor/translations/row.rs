//! One text beside its translation.

use design::translations::State;
use engine::json::ValueExt;
use engine::pack::translation::{PackText, is_label};
use engine::pack::{LONGEST_NAME, LONGEST_TEXT};
use leptos::prelude::*;
use words::t;

use crate::studio::editor::faults::{Faults, Misfit};
use crate::studio::editor::form::{is_invalid, lines};
use crate::studio::state::{Place, value_at};
use crate::ui::{Button, aria};

/// `place` is that of the translation.
#[component]
pub fn TextRow(place: Place, text: PackText) -> impl IntoView {
    let (trail, original) = (place.studio.trail(&text.path), text.original.clone());
    let text = StoredValue::new(text);
    let of_original = original.clone();
    let state = place.memo(move |entry| State::of(entry, &of_original));
    // It stays in view while the translation is brought up to date.
    let (draft, at) = (place.studio.draft, place.path());
    let earlier = Memo::new(move |last: Option<&Option<String>>| match state.get() {
        State::OutOfDate => Some(value_at(draft.read().pack(), &at)["from"].as_text().to_owned()),
        _ => last.cloned().flatten(),
    });
    let fits = place.memo(|entry| entry.is_object() || entry.is_null());
    let mark = move || match state.get() {
        State::Missing => ("quiet", t!("translation-missing")),
        State::OutOfDate => ("caution", t!("translation-stale")),
        State::Done => ("sound", t!("translation-done")),
    };
    let confirm = move |_| {
        if state.get_untracked() == State::OutOfDate {
            place.edit(&t!("translation-still-right"), |draft, at| {
                let kept = value_at(draft.pack(), at)["text"].as_text().to_owned();
                draft.translate(at.name(1), &text.read_value(), &kept);
            });
        }
    };
    let (label, group) = (trail.clone(), trail.clone());
    let misfit = move || view! { <Misfit place why=t!("studio-wrong-kind") /> };
    view! {
        <div class="phrase" role="group" aria-label=group data-at=place.anchor()>
            <header>
                <small>{trail}</small>
                <small class=move || mark().0>{move || mark().1}</small>
            </header>
            <p dir="auto">{original}</p>
            <Show when=move || fits.get() fallback=misfit>
                <div class="stack">
                    <Field place text label=label.clone() />
                    <Faults place with_inner=true />
                </div>
            </Show>
            <Show when=move || earlier.read().is_some()>
                <p class="quiet">
                    <small>{t!("translation-earlier")}</small>
                    " "
                    <bdi>{earlier}</bdi>
                </p>
                <Button
                    icon="tick"
                    label=t!("translation-still-right")
                    attr:aria-disabled=move || aria(state.get() != State::OutOfDate)
                    on:click=confirm
                />
            </Show>
        </div>
    }
}

#[component]
fn Field(place: Place, text: StoredValue<PackText>, label: String) -> impl IntoView {
    let typed = place.memo(|entry| entry["text"].as_text().to_owned());
    let (is_invalid, language) = (is_invalid(place), place.path().name(1).replace('_', "-"));
    let write = move |typed: String| {
        let at = place.path().field("text");
        place.studio.type_in(&at, |draft| draft.translate(at.name(1), &text.read_value(), &typed));
    };
    if is_label(&text.read_value().key) {
        return view! {
            <input
                autocomplete="off"
                dir="auto"
                lang=language
                maxlength=LONGEST_NAME.to_string()
                aria-label=label
                aria-invalid=move || aria(is_invalid.get())
                prop:value=typed
                on:input:target=move |event| write(event.target().value())
            />
        }
        .into_any();
    }
    let least = lines(&text.read_value().original);
    view! {
        <textarea
            autocomplete="off"
            dir="auto"
            lang=language
            maxlength=LONGEST_TEXT.to_string()
            rows=move || lines(&typed.read()).max(least).to_string()
            aria-label=label
            aria-invalid=move || aria(is_invalid.get())
            prop:value=typed
            on:input:target=move |event| write(event.target().value())
        />
    }
    .into_any()
}

/// A translation whose key is that of no text.
#[component]
pub fn UnusedRow(place: Place) -> impl IntoView {
    let key = place.path().last_name().to_owned();
    let [from, text] =
        ["from", "text"].map(|field| place.memo(move |entry| entry[field].as_text().to_owned()));
    let remove = move |_| place.edit(&t!("studio-remove"), |draft, at| draft.remove(at));
    view! {
        <div class="phrase" role="group" aria-label=key.clone() data-at=place.anchor()>
            <header>
                <small translate="no">{key.clone()}</small>
                <small class="caution">{t!("translation-unused")}</small>
            </header>
            <p dir="auto">{from}</p>
            <p dir="auto">{text}</p>
            <div><Faults place with_inner=true /></div>
            <Button icon="trash" label=t!("studio-remove") on:click=remove />
        </div>
    }
}
