//! The drafts on this device, and the ways to start another.

use design::playtest::shelf;
use leptos::prelude::*;
use words::t;

use super::state::{Listing, Page, Route, Studio, TEMPLATES};
use crate::ui::browser::exports::Original;
use crate::ui::browser::storage;
use crate::ui::only_copy::{OnlyCopy, last_export};
use crate::ui::{Choice, Icon, LinkButton};

#[component]
pub fn DraftList() -> impl IntoView {
    let studio = Studio::get();
    let templates = TEMPLATES.iter().map(|template| {
        view! {
            <Choice
                title=template.title.text()
                detail=template.summary.text()
                on:click=move |_| studio.start_from(template)
            />
        }
    });
    view! {
        <div class="games">
            <header class="top">
                <a class="bare" href="#/" aria-label=t!("studio-back-to-play")>
                    <Icon name="back" />
                </a>
                <h1>{t!("studio-title")}</h1>
            </header>
            <main class="scroll">
                <div class="columns">
                    <section class="stack">
                        <h2>{t!("studio-your-packs")}</h2>
                        <Show when=move || studio.listings.read().is_empty()>
                            <p class="quiet">{t!("studio-no-packs")}</p>
                        </Show>
                        <For each=move || studio.listings.get() key=Clone::clone let:listing>
                            <DraftLink listing />
                        </For>
                        <Show when=move || !studio.listings.read().is_empty()><OnlyCopy /></Show>
                        <PlaytestsLink />
                    </section>
                    <section class="stack">
                        <h2>{t!("studio-new-pack")}</h2>
                        {templates.collect_view()}
                        <LinkButton icon="upload" label=t!("studio-import-pack") href="#/import" />
                    </section>
                </div>
            </main>
        </div>
    }
}

/// Nothing until a result has been opened here.
#[component]
fn PlaytestsLink() -> impl IntoView {
    let count = storage::read(shelf::games).len();
    (count > 0).then(|| {
        view! {
            <a class="choice" href=Route::Playtests.fragment()>
                <b>{t!("playtest-title")}</b>
                <small>{t!("playtest-on-device", count = count)}</small>
            </a>
        }
    })
}

#[component]
fn DraftLink(listing: Listing) -> impl IntoView {
    let Listing { key, name, kilobytes } = listing;
    let original = Original::Pack(key.clone());
    let href = Route::Pack { key, page: Page::Home }.fragment();
    view! {
        <a class="choice" href=href>
            <b>{name}</b>
            <small>{t!("studio-pack-size", kilobytes = kilobytes)}</small>
            <small>{move || last_export(&original)}</small>
        </a>
    }
}
