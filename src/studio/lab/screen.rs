//! The Lab's page, and its tabs.

use std::sync::Arc;

use engine::Rules;
use engine::save::OwnPack;
use lab::Edit;
use leptos::html;
use leptos::prelude::*;
use words::{Message, message, t};

use super::model::baseline::OtherPack;
use super::model::tools::Tool;
use super::odds_page::OddsPage;
use super::playtests::PlaytestsPage;
use super::results::Results;
use super::set_up::{SetUpForm, WithSceneAndHero};
use super::state::{LabContext, LabState, Tab};
use super::studies::StudyPage;
use super::widgets::{Invitation, Segments, reveal_soon};
use crate::ui::Messages;
use crate::ui::browser::storage::{self, StorageError};

const SIMULATE_TOOLS: [(Option<Tool>, Message); 4] = [
    (None, message!("lab-tool-scene")),
    (Some(Tool::Episode), message!("lab-tool-episode")),
    (Some(Tool::Grid), message!("lab-tool-grid")),
    (Some(Tool::Skill), message!("lab-tool-skill")),
];

const BALANCE_TOOLS: [(Tool, Message); 3] = [
    (Tool::Target, message!("lab-tool-target")),
    (Tool::Sweep, message!("lab-tool-sweep")),
    (Tool::Streamline, message!("lab-tool-streamline")),
];

const TABS: [(Tab, Message); 4] = [
    (Tab::Simulate, message!("lab-simulate")),
    (Tab::Balance, message!("lab-balance")),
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
    /// Makes these edits to the draft, as one step for Undo.
    #[prop(into)]
    on_apply: Callback<Vec<Edit>>,
    /// Takes the draft's last step back.
    #[prop(into)]
    on_undo: Callback<()>,
) -> impl IntoView {
    // At once too, so that another draft's results are never drawn.
    state.open_draft(&draft_key.get_untracked());
    Effect::new(move || state.open_draft(&draft_key.get()));
    provide_context(LabContext {
        state,
        rules,
        draft_key,
        messages,
        on_saved,
        last_scene,
        on_apply,
        on_undo,
    });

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
                    Tab::Simulate => view! {
                        <Segments label=t!("lab-tools") options=SIMULATE_TOOLS value=state.simulate_tool class:tools=true />
                        {move || match state.simulate_tool.get() {
                            None => view! { <SimulatePage others /> }.into_any(),
                            Some(tool) => view! { <StudyPage tool /> }.into_any(),
                        }}
                    }
                    .into_any(),
                    Tab::Balance => view! {
                        <Segments label=t!("lab-tools") options=BALANCE_TOOLS value=state.balance_tool class:tools=true />
                        <For each=move || [state.balance_tool.get()] key=|tool| *tool as usize let(tool)>
                            <StudyPage tool />
                        </For>
                    }
                    .into_any(),
                    Tab::Playtests => view! { <PlaytestsPage /> }.into_any(),
                    Tab::Odds => view! { <OddsPage /> }.into_any(),
                }}
            </div>
        </main>
    }
}

#[component]
fn SimulatePage(others: Memo<Vec<OtherPack>>) -> impl IntoView {
    let LabContext { state, .. } = expect_context();
    let results = NodeRef::<html::Div>::new();
    let on_start = Callback::new(move |()| reveal_soon(results));
    let invitation = || view! { <Invitation title=message!("lab-invitation-title") text=message!("lab-invitation") /> };
    view! {
        <div class="bench">
            <WithSceneAndHero>
                <SetUpForm others on_start />
            </WithSceneAndHero>
            <Show when=move || state.run.with(Option::is_some) fallback=invitation>
                <div class="results stack" node_ref=results>
                    <Results />
                </div>
            </Show>
        </div>
    }
}
