//! The Lab's page, and its two tabs.

use std::sync::Arc;

use engine::Rules;
use engine::save::OwnPack;
use leptos::html;
use leptos::prelude::*;
use words::{Message, message, t};

use super::model::baseline::OtherPack;
use super::odds_page::OddsPage;
use super::playtests::PlaytestsPage;
use super::results::Results;
use super::set_up::SetUpForm;
use super::state::{LabContext, LabState, Tab};
use super::widgets::{Segments, reveal_soon};
use crate::ui::browser::storage::{self, StorageError};
use crate::ui::{Icon, Messages};

const TABS: [(Tab, Message); 3] = [
    (Tab::Simulate, message!("lab-simulate")),
    (Tab::Playtests, message!("lab-playtests")),
    (Tab::Odds, message!("lab-exact-odds")),
];

/// The page's `<main>`. Mount it only while the draft has no errors.
#[component]
pub fn LabScreen(
    state: LabState,
    #[prop(into)] rules: Signal<Arc<Rules>>,
    #[prop(into)] draft_key: Signal<String>,
    /// The position of the scene that the editor last showed. It is simulated until another is picked.
    #[prop(into)]
    last_scene: Signal<usize>,
    /// The name and the text of each bundled pack, to compare with.
    bundled: Vec<(String, &'static str)>,
    messages: Messages,
    /// Called after a trial has been saved as a game, with what went wrong, if anything did.
    #[prop(into)]
    on_saved: Callback<Option<StorageError>>,
) -> impl IntoView {
    // At once too, so that another draft's results are never drawn.
    state.open_draft(&draft_key.get_untracked());
    Effect::new(move || state.open_draft(&draft_key.get()));
    provide_context(LabContext { state, rules, draft_key, messages, on_saved });

    let others = Memo::new(move |_| {
        OtherPack::list(&storage::read(OwnPack::all), &draft_key.get(), &bundled)
    });
    view! {
        <main class="lab scroll">
            <div class="stack">
                <header>
                    <h2>{t!("lab-title")}</h2>
                    <Segments label=t!("lab-tabs") options=TABS value=state.tab />
                </header>
                {move || match state.tab.get() {
                    Tab::Simulate => view! { <SimulatePage last_scene others /> }.into_any(),
                    Tab::Playtests => view! { <PlaytestsPage /> }.into_any(),
                    Tab::Odds => view! { <OddsPage /> }.into_any(),
                }}
            </div>
        </main>
    }
}

#[component]
fn SimulatePage(last_scene: Signal<usize>, others: Memo<Vec<OtherPack>>) -> impl IntoView {
    let LabContext { state, rules, .. } = expect_context();
    let results = NodeRef::<html::Div>::new();
    let on_start = Callback::new(move |()| reveal_soon(results));
    let can_simulate =
        move || rules.with(|rules| !rules.scenes.is_empty() && !rules.heroes.is_empty());
    view! {
        <div class="bench">
            <Show
                when=can_simulate
                fallback=|| view! { <p class="panel">{t!("lab-needs-scene-and-hero")}</p> }
            >
                <SetUpForm last_scene others on_start />
            </Show>
            <Show when=move || state.run.with(Option::is_some) fallback=Invitation>
                <div class="results stack" node_ref=results>
                    <Results />
                </div>
            </Show>
        </div>
    }
}

#[component]
fn Invitation() -> impl IntoView {
    view! {
        <div class="invitation">
            <Icon name="flask" />
            <h3>{t!("lab-invitation-title")}</h3>
            <p class="quiet">{t!("lab-invitation")}</p>
        </div>
    }
}
