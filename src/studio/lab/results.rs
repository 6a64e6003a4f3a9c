//! A run on the screen: its progress, its summary and one party size in detail.

use lab::{grouped, policy_label, report};
use leptos::prelude::*;
use words::t;

use super::chart::{FindingPanel, HeatPanel};
use super::model::run::{Run, Stop};
use super::state::LabContext;
use super::summary::{ChangesPanel, WinsPanel};
use super::trial::TrialPanel;
use super::widgets::{ExportButton, item};

/// How the games ended and how long they took come before the trials to watch.
const LEADING_FINDINGS: usize = 2;

/// How far the run has come, or why it failed.
fn status(run: &Run) -> String {
    let (played, wanted) = (run.played(), run.wanted());
    match &run.stop {
        Some(Stop::Failed(reason)) => reason.clone(),
        Some(Stop::Cancelled) => {
            t!("lab-cancelled", count = wanted, played = grouped(played), games = grouped(wanted))
        }
        // A screen reader says each change, so the count is left to the bar.
        None if played < wanted => t!("lab-playing"),
        None if run.parties.len() == 1 => t!("lab-played", count = played, games = grouped(played)),
        None => t!("lab-played-each", count = run.trials, games = grouped(run.trials.into())),
    }
}

/// The name and the text of the file to export.
fn spreadsheet(run: &Run) -> Option<(String, String)> {
    let (experiment, _) = run.parties.first()?;
    let scene = &run.rules[experiment.scene].name;
    Some((format!("{scene} {}", policy_label(experiment.policy)), run.csv()))
}

#[component]
pub fn Results() -> impl IntoView {
    let LabContext { state, rules, .. } = expect_context();
    let status = state.run_memo(status);
    let has_failed = state.run_memo(|run| matches!(run.stop, Some(Stop::Failed(_))));
    let is_stale = state.run_memo(move |run| run.rules.text() != rules.get().text());
    let has_games = state.run_memo(|run| run.played() > 0);
    let is_compared = state.run_memo(|run| run.baseline.is_some());
    let has_details = state.run_memo(|run| run.in_detail().is_some());
    view! {
        <Show when=move || has_failed.get() fallback=move || view! { <Progress status /> }>
            <p class="panel error" role="alert">{status}</p>
        </Show>
        <Show when=move || is_stale.get()>
            <p class="stale">{t!("lab-stale")}</p>
        </Show>
        <Show when=move || has_games.get() && is_compared.get()>
            <ChangesPanel />
        </Show>
        <Show when=move || has_games.get()>
            <WinsPanel />
        </Show>
        <Show when=move || has_details.get()>
            <Details />
        </Show>
    }
}

#[component]
fn Progress(status: Memo<String>) -> impl IntoView {
    let LabContext { state, .. } = expect_context();
    let (played, wanted) = (state.run_memo(Run::played), state.run_memo(Run::wanted));
    let is_going = state.run_memo(Run::is_going);
    let so_far =
        move || t!("lab-so-far", played = grouped(played.get()), games = grouped(wanted.get()));
    let file = Callback::new(move |()| state.run.with(|run| spreadsheet(run.as_ref()?)));
    view! {
        <div class="progress">
            <p role="status">{status}</p>
            <Show when=move || is_going.get()>
                <progress aria-label=t!("lab-games-played") max=wanted value=played />
                <small>{so_far}</small>
            </Show>
            <Show when=move || !is_going.get() && played.get() != 0>
                <ExportButton file />
            </Show>
        </div>
    }
}

#[component]
fn Details() -> impl IntoView {
    let LabContext { state, .. } = expect_context();
    let heroes = state.run_memo(|run| run.in_detail().map_or(0, |(party, _)| party.heroes));
    let findings = state.run_memo(|run| {
        let details = |(experiment, tally)| report::details(&run.rules, experiment, tally);
        run.in_detail().map(details).unwrap_or_default()
    });
    let count = Memo::new(move |_| findings.read().len());
    let panel = move |index| view! { <FindingPanel finding=item(findings, index) /> };
    view! {
        <div class="stack">
            <h2>{move || t!("lab-details", heroes = heroes.get())}</h2>
            <div class="findings">
                <For each=move || 0..count.get().min(LEADING_FINDINGS) key=|index| *index children=panel />
                <TrialPanel />
                <HeatPanel />
                <For each=move || LEADING_FINDINGS..count.get() key=|index| *index children=panel />
            </div>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::studio::lab::model::fixtures::{new_run, played_run};

    #[test]
    fn the_status_follows_the_run() {
        let mut run = new_run(1_000, None);
        assert_eq!(status(&run), "Playing…");
        run.cancel();
        assert_eq!(status(&run), "Cancelled after 0 of 2,000 games.");

        assert_eq!(status(&played_run(3)), "Played 3 games for each party size.");
        let mut run = played_run(1);
        run.parties.truncate(1);
        assert_eq!(status(&run), "Played 1 game.");
    }

    #[test]
    fn the_spreadsheet_has_every_party_size_in_detail() {
        let (name, text) = spreadsheet(&played_run(2)).unwrap();
        assert_eq!(name, "The Cargo Deck objective");
        for heroes in [1, 2] {
            assert!(text.contains(&format!(",objective,1,{heroes},How the games ended,")));
        }
    }
}
