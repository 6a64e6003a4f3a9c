//! What the Lab keeps while its page is away, and the work that goes on behind it.

use std::sync::Arc;

use engine::Rules;
use engine::pack::{Id, Person, Scene};
use lab::{Edit, Terms};
use leptos::prelude::*;

use super::model::baseline::Versions;
use super::model::odds::{Question, SlowOdds, Topic};
use super::model::plan::Plan;
use super::model::run::{Run, Side};
use super::model::tools::{Fields, Tool};
use super::study_slot::StudySlot;
use super::workers::WorkerPool;
use crate::ui::Messages;
use crate::ui::browser::storage::StorageError;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Tab {
    #[default]
    Simulate,
    Balance,
    Playtests,
    Odds,
}

/// The Lab's choices and results. They outlast a visit to the editor or the play screens, but not a
/// change of draft. Make it under the Studio's root owner.
#[derive(Clone, Copy, Default)]
pub struct LabState {
    draft_key: StoredValue<String>,
    pub(super) tab: RwSignal<Tab>,
    pub(super) terms: RwSignal<Terms>,

    pub(super) plan: RwSignal<Plan>,
    pub(super) run: RwSignal<Option<Run>>,
    pub(super) versions: RwSignal<Versions>,
    pub(super) heat_side: RwSignal<Side>,
    /// A trial is open on the play screens, and the way back ends where it was opened.
    pub(super) is_watching: StoredValue<bool>,
    trial_workers: WorkerPool,

    /// None is the simulation of one scene.
    pub(super) simulate_tool: RwSignal<Option<Tool>>,
    pub(super) balance_tool: RwSignal<Tool>,
    pub(super) fields: RwSignal<Fields>,
    /// Why the last number that was typed into a study's form was refused, until that has been told.
    pub(super) refused_number: StoredValue<Option<String>>,
    studies: [StudySlot; Tool::COUNT],

    pub(super) topic: RwSignal<Topic>,
    /// By id, so that the choice outlasts an edit.
    pub(super) picked_heroes: RwSignal<Vec<String>>,
    pub(super) slow_odds: RwSignal<Option<SlowOdds>>,
    /// A pool of their own, so that odds can be read during a run.
    odds_workers: WorkerPool,
}

/// What every part of the Lab's page can reach.
#[derive(Clone, Copy)]
pub(super) struct LabContext {
    pub state: LabState,
    pub rules: Signal<Arc<Rules>>,
    pub draft_key: Signal<String>,
    pub messages: Messages,
    pub on_saved: Callback<Option<StorageError>>,
    pub last_scene: Signal<usize>,
    pub on_apply: Callback<Vec<Edit>>,
    pub on_undo: Callback<()>,
}

impl LabContext {
    /// The scene that the forms are about.
    pub fn scene(self) -> Id<Scene> {
        self.state.plan.read().scene(&self.rules.get(), self.last_scene.get())
    }
}

impl LabState {
    /// Call it when a draft is opened. If that is another draft, the last one's work is dropped.
    pub fn open_draft(self, key: &str) {
        if self.draft_key.with_value(|open| open == key) {
            return;
        }
        self.draft_key.set_value(key.to_owned());
        self.trial_workers.cancel();
        self.odds_workers.cancel();
        self.tab.set(Tab::default());
        self.terms.set(Terms::USUAL);
        self.plan.set(Plan::default());
        self.run.set(None);
        self.versions.set(Versions::default());
        self.heat_side.set(Side::default());
        self.is_watching.set_value(false);
        self.simulate_tool.set(None);
        self.balance_tool.set(Tool::default());
        self.fields.set(Fields::default());
        self.studies.into_iter().for_each(StudySlot::clear);
        self.topic.set(Topic::default());
        self.picked_heroes.set(Vec::new());
        self.slow_odds.set(None);
    }

    pub(super) fn slot(self, tool: Tool) -> StudySlot {
        self.studies[tool as usize]
    }

    /// Something about the run, or its default while there is none.
    pub(super) fn run_memo<T>(self, read: impl Fn(&Run) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: Default + PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.run.with(|run| run.as_ref().map(&read).unwrap_or_default()))
    }

    pub(super) fn update_run(self, change: impl FnOnce(&mut Run)) {
        self.run.maybe_update(|run| run.as_mut().map(change).is_some());
    }

    /// Starts `run` in place of the last one.
    pub(super) fn start_run(self, run: Run) {
        self.versions.update(|versions| versions.add(Arc::clone(&run.rules)));
        let before = run.baseline.as_ref().map(|baseline| Arc::clone(&baseline.rules));
        self.trial_workers.start(Arc::clone(&run.rules), before, run.jobs(), move |answers| {
            self.update_run(|run| {
                match answers {
                    Ok(answers) => answers.into_iter().for_each(|answer| run.record(answer)),
                    Err(error) => run.fail(error.text()),
                }
                if !run.is_going() {
                    self.trial_workers.cancel();
                }
            });
        });
        self.run.set(Some(run));
    }

    pub(super) fn cancel_run(self) {
        self.trial_workers.cancel();
        self.update_run(Run::cancel);
    }

    /// Starts on `question`, unless that has been done for the same rules, party and terms.
    pub(super) fn ask(
        self,
        rules: Arc<Rules>,
        question: Question,
        party: Vec<Id<Person>>,
        terms: Terms,
    ) {
        let is_same = |odds: &SlowOdds| odds.is_about(&rules, question, &party, &terms);
        if !self.slow_odds.with_untracked(|odds| odds.as_ref().is_some_and(is_same)) {
            self.start_odds(SlowOdds::new(rules, question, party, terms));
        }
    }

    pub(super) fn ask_again(self) {
        if let Some(odds) = self.slow_odds.get_untracked() {
            self.start_odds(SlowOdds::new(odds.rules, odds.question, odds.party, odds.terms));
        }
    }

    fn start_odds(self, odds: SlowOdds) {
        self.odds_workers.start(Arc::clone(&odds.rules), None, odds.jobs(), move |answers| {
            self.slow_odds.update(|odds| {
                let Some(odds) = odds else { return };
                match answers {
                    Ok(answers) => answers.into_iter().for_each(|answer| odds.record(answer)),
                    Err(error) => odds.failure = Some(error.text()),
                }
            });
        });
        self.slow_odds.set(Some(odds));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::studio::lab::model::fixtures::played_run;

    #[test]
    fn results_are_kept_until_another_draft_is_opened() {
        Owner::new().with(|| {
            let state = LabState::default();
            state.open_draft("one");
            state.run.set(Some(played_run(2)));
            state.open_draft("one");
            assert!(state.run.with_untracked(Option::is_some));
            state.open_draft("another");
            assert!(state.run.with_untracked(Option::is_none));
        });
    }
}
