//! Opening one trial of a run on the play screens.

use std::sync::Arc;

use engine::save::{self, SavedGame};

use super::run::Run;
use super::{charts, party_of, plan};
use crate::studio::app::{App, State};
use crate::web::device;
use crate::web::markup::{El, el};
use crate::web::storage::{self, LAB_TRIAL, with_stores};
use crate::web::widgets::{choice, text_field};

impl State {
    /// Saves it as a game in place of the last trial, and hands that to the play screens.
    fn open_trial(&mut self, trial: u32) {
        let Some(run) = &self.lab.run else { return };
        let experiment = run.in_detail().0;
        let session = match experiment.replay(Arc::clone(&run.rules), trial) {
            Ok(session) => session,
            Err(refusal) => return self.toast = words::refusal(&run.rules, &refusal),
        };
        let (policy, party) = (experiment.policy.name(), party_of(experiment.heroes));
        let name = format!("Trial {trial}: {party}, {policy} policy");
        let mut game = SavedGame::new(device::random(), name, session);
        let last = storage::recall(LAB_TRIAL).unwrap_or_default();
        (_, self.storage_trouble) = with_stores(|stores| {
            // One that has been renamed is wanted.
            if let [id, _, name] = last.splitn(3, ' ').collect::<Vec<_>>()[..]
                && save::list(stores).iter().any(|it| it.id == id && it.name == name)
            {
                save::delete(stores, id);
            }
            game.write(stores, device::now())
        });
        storage::remember(LAB_TRIAL, &[game.id(), &self.lab.key, game.name()].join(" "));
        self.lab.is_watching = true;
        device::navigate(&["#/game/", game.id()].concat());
    }

    fn open_typed_trial(&mut self) {
        let Some(run) = &self.lab.run else { return };
        match plan::whole("The trial", &run.typed_trial, 0, run.trials - 1) {
            Ok(trial) => self.open_trial(trial),
            Err(why) => self.toast = why,
        }
    }
}

pub fn panel(app: App, run: &Run) -> El {
    let (experiment, tally) = run.in_detail();
    let note =
        format!("Policy: {}. It opens at the table, to step through.", experiment.policy.name());
    let win = tally.typical_win().and_then(|trial| {
        Some((tally.first_wins.iter().position(|it| *it == Some(trial))? as i32, trial))
    });
    let mut panel = charts::panel("Watch a trial", &note).attr("data-at", "watch");
    for (title, ending, found) in
        [("The quickest loss", "lost", tally.quickest_loss), ("A typical win", "won", win)]
    {
        panel.push(match found {
            None => choice(title, &format!("No trial was {ending}.")).state("aria-disabled", true),
            Some((round, trial)) => app.does(
                choice(title, &format!("Trial {trial}, {ending} in round {round}")),
                move |state| state.open_trial(trial),
            ),
        });
    }
    let input = el("input").attr("inputmode", "numeric").on("input", move |typed| {
        app.change(|state| {
            state.lab.run.iter_mut().for_each(|it| typed.clone_into(&mut it.typed_trial))
        })
    });
    let any = el("form.any-trial")
        .on("submit", move |_| app.change(State::open_typed_trial))
        .child(text_field(
            &format!("Any trial, from 0 to {}", run.trials - 1),
            input,
            &run.typed_trial,
        ))
        .child(el("button.button").text("Open"));
    panel.child(any)
}
