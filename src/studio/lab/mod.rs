//! The Lab: a draft's exact odds, and simulated games of it.

mod charts;
pub mod crew;
mod heat;
mod odds;
mod plan;
mod results;
mod run;
mod trial;

use std::sync::Arc;

use engine::Rules;
use lab::job::Answer;

use crate::studio::app::{App, State};
use crate::studio::route::{Page, Route};
use crate::studio::work::Work;
use crate::web::markup::{El, el, says};
use crew::Crew;

/// It outlasts a visit to the editor or the play screens, but not a change of pack.
#[derive(Default)]
pub struct Lab {
    /// The key of the draft that all this is about.
    key: String,
    is_open: bool,
    /// A trial is open at the table, and the way back ends where it began.
    is_watching: bool,
    shows_odds: bool,
    odds: odds::Odds,
    plan: plan::Plan,
    run: Option<run::Run>,
    /// The last two different versions that were run, the latest first.
    versions: Vec<Arc<Rules>>,
}

impl State {
    /// Follows any change: starts the work that the screen needs, and drops that of another pack.
    pub fn tend_lab(&mut self) {
        let key = self.work.as_ref().map_or("", |work| &work.stored.key);
        if self.lab.key != key {
            [Crew::Trials, Crew::Odds].into_iter().for_each(Crew::dismiss);
            self.lab = Lab { key: key.to_owned(), ..Lab::default() };
        }
        let is_open = matches!(self.route, Route::Pack { page: Page::Lab, .. });
        if is_open && !self.lab.is_open {
            self.lab.plan.list_others(key);
            if std::mem::take(&mut self.lab.is_watching) {
                crate::studio::host::reveal("watch", false);
            }
        }
        self.lab.is_open = is_open;
        if let Some(rules) = self.sound_rules().filter(|_| is_open && self.lab.shows_odds) {
            self.lab.odds.ask(&rules);
        }
    }

    pub fn hear_crew(&mut self, crew: Crew, answers: Vec<Answer>) {
        for answer in answers {
            match (crew, &mut self.lab.run) {
                (Crew::Odds, _) => self.lab.odds.take(answer),
                (Crew::Trials, Some(run)) => run.take(answer),
                (Crew::Trials, None) => {}
            }
        }
    }

    fn sound_rules(&self) -> Option<Arc<Rules>> {
        self.work.as_ref().filter(|work| work.errors() == 0)?.rules.clone()
    }
}

pub fn screen(app: App, lab: &Lab, work: &Work, rules: &Rules) -> El {
    let sides =
        segments(app, "The Lab", &["Simulate", "Exact odds"], lab.shows_odds.into(), |lab, at| {
            lab.shows_odds = at == 1
        });
    let body = if lab.shows_odds {
        odds::screen(app, &lab.odds, rules)
    } else {
        el(".bench").child(plan::form(app, lab, work, rules)).child(results::results(
            app,
            lab.run.as_ref(),
            rules,
        ))
    };
    el("main.lab.scroll")
        .child(el(".stack").child(el("header").child(says("h2", "Lab")).child(sides)).child(body))
}

/// A row of buttons, of which one is chosen.
fn segments(app: App, label: &str, names: &[&str], chosen: usize, pick: fn(&mut Lab, usize)) -> El {
    let group = el(".segments").attr("role", "group").label(label);
    names.iter().enumerate().fold(group, |group, (at, name)| {
        let button = says("button", name).state("aria-pressed", at == chosen);
        group.child(app.does(button, move |state| pick(&mut state.lab, at)))
    })
}

fn party_of(size: usize) -> String {
    format!("{size} {}", if size == 1 { "hero" } else { "heroes" })
}
