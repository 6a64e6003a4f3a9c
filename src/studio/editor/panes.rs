//! The editor's three panes. A phone shows one at a time.

use engine::json::Path;
use leptos::prelude::*;
use words::t;

use super::bars::Footer;
use super::parts::{Guide, Parts};
use super::thing::{Settings, Thing};
use super::things::Things;
use super::translations::{Language, Languages};
use crate::studio::state::{Page, Place, Studio, parts};

#[component]
pub fn Editor(page: Memo<Page>) -> impl IntoView {
    let open = Memo::new(move |_| page.read().path().cloned());
    let part =
        move || parts().find(|part| open.read().as_ref().is_some_and(|at| at.name(0) == part.key));
    view! {
        <div class="editor">
            <main class="panes" data-depth=move || front_pane(open.read().as_ref())>
                <Parts open />
                <For each=part key=|part| part.key let:part>
                    <Things part open />
                </For>
                <Show when=move || open.read().as_ref().is_some_and(is_translating)>
                    <Languages open />
                </Show>
                <For each=move || [open.get()] key=|at| at.as_ref().map(Path::to_string) let:at>
                    <Detail at />
                </For>
            </main>
            <Footer />
        </div>
    }
}

#[component]
fn Detail(at: Option<Path>) -> impl IntoView {
    let studio = Studio::get();
    let content = match at {
        None => view! { <Guide /> }.into_any(),
        Some(at) if at.0.is_empty() => {
            view! { <Settings place=Place::new(studio, at) /> }.into_any()
        }
        Some(at) if at.index().is_some() => {
            view! { <Thing place=Place::new(studio, at) /> }.into_any()
        }
        Some(at) if at.0.len() > 1 => {
            view! { <Language place=Place::new(studio, at) /> }.into_any()
        }
        Some(at) => {
            let hint = match is_translating(&at) {
                true => t!("translation-pick-one"),
                false => t!("studio-pick-one"),
            };
            view! { <div class="guide"><p class="quiet">{hint}</p></div> }.into_any()
        }
    };
    view! { <div class="detail-pane scroll">{content}</div> }
}

fn is_translating(open: &Path) -> bool {
    open.name(0) == "translations"
}

/// The pane that a phone shows.
fn front_pane(open: Option<&Path>) -> &'static str {
    match open.map(|at| at.0.len()) {
        None => "parts",
        Some(1) => "list",
        Some(_) => "thing",
    }
}
