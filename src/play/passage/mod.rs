//! A passage, as a page to read aloud. It takes the place of the board until it is put aside.

mod page_view;

use engine::Command;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use words::t;

pub use self::page_view::{OptionView, Page};
use super::pieces::{Keyed, number_key, plays};
use super::state::use_play;
use crate::ui::art::Art;
use crate::ui::browser::{clock, speech};
use crate::ui::{Choice, Icon};

#[component]
pub fn Passage() -> impl IntoView {
    let play = use_play();
    // Each step turns the page, even to the same passage.
    view! {
        <Keyed key=play.derive(|view| view.session.done())>
            {play.peek(Page::of).map(|page| view! { <PassagePage page /> })}
        </Keyed>
    }
}

#[component]
fn PassagePage(page: Page) -> impl IntoView {
    let (script, continues) = (page.script(), page.continues());
    let Page { title, speaker, picture, icon, paragraphs, news, options } = page;

    // A screen reader starts at the title, and a held Enter chooses nothing.
    let heading = NodeRef::<html::H2>::new();
    clock::after_paint(move || {
        let is_repeating =
            document().active_element().is_some_and(|button| button.has_attribute("data-repeats"));
        if let Some(heading) = heading.try_get_untracked().flatten().filter(|_| !is_repeating) {
            _ = heading.focus();
        }
    });

    let prompt = (!options.is_empty()).then(|| {
        view! { <p class="to-choose" aria-hidden="true"><Icon name="down" />{t!("play-your-choice")}</p> }
    });
    let options = options.into_iter().enumerate().map(|(place, option)| {
        let OptionView { index, name, hint, .. } = option;
        view! {
            <Choice
                title=name
                detail=hint
                attr:aria-keyshortcuts=number_key(place)
                {..plays(Command::Choose { option: Some(index) })}
            />
        }
    });
    let go_on = continues.then(|| {
        view! {
            <Choice
                title=t!("play-continue")
                kind="continue"
                attr:aria-keyshortcuts="0 C"
                {..plays(Command::Choose { option: None })}
            />
        }
    });
    view! {
        <article class="passage scroll" aria-labelledby="passage-title" tabindex="0">
            <Illustration picture icon />
            <div class="heading-line">
                <div>
                    {speaker.map(|speaker| view! { <p class="eyebrow">{speaker}</p> })}
                    <h2 id="passage-title" tabindex="-1" node_ref=heading>{title}</h2>
                </div>
                <ReadAloud script />
            </div>
            <div class="prose">
                {paragraphs.into_iter().map(|text| view! { <p dir="auto">{text}</p> }).collect_view()}
            </div>
            {(!news.is_empty()).then(|| view! { <p class="meanwhile">{news}</p> })}
            {prompt}
            <div class="stack ways" role="group" aria-label=t!("play-your-choice")>
                {options.collect_view()}
                {go_on}
            </div>
        </article>
    }
}

/// A page's picture, or else its icon. Both may be empty.
#[component]
pub fn Illustration(picture: String, icon: String) -> impl IntoView {
    // The pack's checks let only a `data:` address of an image through.
    let art = match (picture.is_empty(), icon.is_empty()) {
        (false, _) => view! { <img src=picture alt="" /> }.into_any(),
        (true, false) => view! { <Art icon /> }.into_any(),
        (true, true) => view! { <Icon name="book" /> }.into_any(),
    };
    view! { <div class="art">{art}</div> }
}

/// Nothing where the browser has no voice.
#[component]
fn ReadAloud(script: Vec<String>) -> impl IntoView {
    let (has_voice, script) = (speech::use_has_voice(), StoredValue::new(script));
    // A reading that was stopped reports its end late, perhaps after the next has begun.
    let (readings, current) = (StoredValue::new(0), RwSignal::new(None));
    let toggle = move |_| {
        if current.write().take().is_some() {
            return speech::stop();
        }
        *readings.write_value() += 1;
        let (reading, spoken) = (Some(readings.get_value()), speech::read(&script.read_value()));
        current.set(reading);
        spawn_local(async move {
            spoken.await;
            if current.try_get_untracked() == Some(reading) {
                current.set(None);
            }
        });
    };
    on_cleanup(speech::stop);
    let label = move || match current.get() {
        Some(_) => t!("play-stop-reading"),
        None => t!("play-read-aloud"),
    };
    view! {
        <Show when=move || has_voice.get()>
            <button
                type="button"
                class="bare aloud"
                class:speaking=move || current.read().is_some()
                aria-keyshortcuts="V"
                on:click=toggle
            >
                <Icon name="speak" />
                <small>{label}</small>
            </button>
        </Show>
    }
}
