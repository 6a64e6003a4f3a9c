//! Opening one trial of a run on the play screens.

use std::sync::Arc;

use engine::Session;

use lab::{grouped, policy_label};
use leptos::prelude::*;
use leptos::{ev, html};
use words::t;

use super::model::plan::whole_number;
use super::model::run::Run;
use super::state::LabContext;
use super::widgets::{Panel, reveal_soon};
use crate::ui::browser::trials;
use crate::ui::{Choice, TextField, aria};

/// A trial that is worth watching, if there was one.
#[derive(Clone, Debug, Default, PartialEq)]
struct Suggestion {
    trial: Option<u32>,
    detail: String,
}

fn quickest_loss(run: &Run) -> Suggestion {
    match run.in_detail().and_then(|(_, tally)| tally.quickest_loss) {
        Some((round, trial)) => Suggestion {
            trial: Some(trial),
            detail: t!("lab-trial-lost", trial = trial, round = round),
        },
        None => Suggestion { trial: None, detail: t!("lab-none-lost") },
    }
}

fn typical_win(run: &Run) -> Suggestion {
    let found = run.in_detail().and_then(|(_, tally)| {
        let trial = tally.typical_win()?;
        Some((tally.first_wins.iter().position(|first| *first == Some(trial))?, trial))
    });
    match found {
        Some((round, trial)) => Suggestion {
            trial: Some(trial),
            detail: t!("lab-trial-won", trial = trial, round = round),
        },
        None => Suggestion { trial: None, detail: t!("lab-none-won") },
    }
}

/// The name and the steps of a trial of the party that is shown in detail, or why it has none.
fn replay(run: &Run, trial: u32) -> Option<Result<(String, Session), String>> {
    let (experiment, _) = run.in_detail()?;
    let policy = policy_label(experiment.policy);
    let name = t!("lab-trial-name", trial = trial, heroes = experiment.heroes, policy = policy);
    Some(match experiment.replay(Arc::clone(&run.rules), trial) {
        Ok(session) => Ok((name, session)),
        Err(refusal) => Err(words::refusal(&run.rules, &refusal)),
    })
}

/// Saves a trial as a game in place of the last one, and hands it to the play screens.
fn open(context: LabContext, trial: u32) {
    let LabContext { state, draft_key, messages, on_saved, .. } = context;
    let (name, session) = match state.run.with(|run| replay(run.as_ref()?, trial)) {
        Some(Ok(replayed)) => replayed,
        Some(Err(reason)) => return messages.toast(reason),
        None => return,
    };
    state.is_watching.set_value(true);
    on_saved.run(trials::watch(name, session, &draft_key.get()));
}

#[component]
pub fn TrialPanel() -> impl IntoView {
    let LabContext { state, .. } = expect_context();
    let section_ref = NodeRef::<html::Section>::new();
    if state.is_watching.get_value() {
        state.is_watching.set_value(false);
        reveal_soon(section_ref);
    }
    let note = state.run_memo(|run| {
        let policy = run.in_detail().map(|(experiment, _)| policy_label(experiment.policy));
        t!("lab-watch-note", policy = policy.unwrap_or_default())
    });
    view! {
        <Panel title=t!("lab-watch") note=move || note.get() section_ref>
            <SuggestedTrial title=t!("lab-quickest-loss") suggestion=state.run_memo(quickest_loss) />
            <SuggestedTrial title=t!("lab-typical-win") suggestion=state.run_memo(typical_win) />
            <AnyTrial />
        </Panel>
    }
}

#[component]
fn SuggestedTrial(title: String, suggestion: Memo<Suggestion>) -> impl IntoView {
    let context: LabContext = expect_context();
    view! {
        <Choice
            title
            detail=move || suggestion.get().detail
            attr:aria-disabled=move || aria(suggestion.read().trial.is_none())
            on:click=move |_| {
                if let Some(trial) = suggestion.get().trial {
                    open(context, trial);
                }
            }
        />
    }
}

#[component]
fn AnyTrial() -> impl IntoView {
    let context: LabContext = expect_context();
    let last = context.state.run_memo(|run| run.trials.saturating_sub(1));
    let typed = RwSignal::new(String::new());
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        match whole_number(&typed.get(), 0..=last.get()) {
            Some(trial) => open(context, trial),
            None => context.messages.toast(t!("lab-bad-trial", last = grouped(last.get().into()))),
        }
    };
    view! {
        <form class="any-trial" on:submit=submit>
            <TextField
                label=move || t!("lab-any-trial", last = last.get())
                is_numeric=true
                value=typed
                on_input=Callback::new(move |text| typed.set(text))
            />
            <button class="button">{t!("lab-open-trial")}</button>
        </form>
    }
}

#[cfg(test)]
mod tests {
    use engine::pack::Outcome;

    use super::*;
    use crate::studio::lab::model::fixtures::{new_run, played_run};

    #[test]
    fn a_suggested_trial_replays_to_the_ending_that_it_names() {
        let run = played_run(40);
        for (suggestion, outcome, word) in
            [(quickest_loss(&run), Outcome::Lost, "lost"), (typical_win(&run), Outcome::Won, "won")]
        {
            let trial = suggestion.trial.unwrap();
            let (name, mut session) = replay(&run, trial).unwrap().unwrap();
            while session.redo() {}
            let game = session.game();
            assert_eq!(name, format!("Trial {trial}: 2 heroes, objective policy"));
            assert_eq!(suggestion.detail, format!("Trial {trial}, {word} in round {}", game.round));
            assert_eq!(game.ending.unwrap().outcome, outcome);
        }
    }

    #[test]
    fn with_no_win_there_is_nothing_to_open() {
        let none = Suggestion { trial: None, detail: "No trial was won.".to_owned() };
        assert_eq!(typical_win(&new_run(1, None)), none);
    }
}
