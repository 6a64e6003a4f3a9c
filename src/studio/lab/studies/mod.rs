//! The page of a tool that runs a study: its form, and what it finds.

mod fields;
mod number;
mod offers;
mod results;
mod target;

use leptos::html;
use leptos::prelude::*;
use words::{Message, message, t};

use self::fields::ToolFields;
use self::results::StudyResults;

use super::model::tools::Tool;
use super::set_up::WithSceneAndHero;
use super::state::LabContext;
use super::widgets::{Invitation, reveal_soon};
use crate::ui::Button;

/// The title and the text that say what a tool is for.
fn invitation(tool: Tool) -> (Message, Message) {
    match tool {
        Tool::Episode => (message!("lab-episode-title"), message!("lab-episode-invitation")),
        Tool::Grid => (message!("lab-grid-title"), message!("lab-grid-invitation")),
        Tool::Skill => (message!("lab-skill-title"), message!("lab-skill-invitation")),
        Tool::Target => (message!("lab-target-title"), message!("lab-target-invitation")),
        Tool::Sweep => (message!("lab-sweep-title"), message!("lab-sweep-invitation")),
        Tool::Streamline => {
            (message!("lab-streamline-title"), message!("lab-streamline-invitation"))
        }
    }
}

#[component]
pub fn StudyPage(tool: Tool) -> impl IntoView {
    let slot = expect_context::<LabContext>().state.slot(tool);
    let results = NodeRef::<html::Div>::new();
    let on_start = Callback::new(move |()| reveal_soon(results));
    let (title, text) = invitation(tool);
    view! {
        <div class="bench">
            <WithSceneAndHero>
                <StudyForm tool on_start />
            </WithSceneAndHero>
            <Show
                when=move || slot.inquiry.with(Option::is_some)
                fallback=move || view! { <Invitation title text /> }
            >
                <div class="results stack" node_ref=results>
                    <StudyResults tool />
                </div>
            </Show>
        </div>
    }
}

#[component]
fn StudyForm(tool: Tool, on_start: Callback<()>) -> impl IntoView {
    let context @ LabContext { state, rules, .. } = expect_context();
    let (slot, refusal) = (state.slot(tool), RwSignal::new(None::<String>));
    state.refused_number.set_value(None);
    let start = move |_| {
        // The tap that ended the typing must not start a study with the number from before.
        if let Some(reason) = state.refused_number.write_value().take() {
            return refusal.set(Some(reason));
        }
        let study = state.fields.read().study(
            tool,
            rules.get(),
            &state.plan.get(),
            context.scene(),
            &state.terms.read(),
        );
        refusal.set(study.as_ref().err().cloned());
        if let Ok(study) = study {
            slot.start(rules.get(), study);
            on_start.run(());
        }
    };
    let label = if tool == Tool::Target { t!("lab-search") } else { t!("lab-run") };
    view! {
        <section class="set-up panel stack" aria-label=t!("lab-set-up")>
            <ToolFields tool />
            {move || refusal.get().map(|reason| view! { <p class="error" role="alert">{reason}</p> })}
            <Button label kind="primary" on:click=start />
        </section>
    }
}
