//! The exact odds. Those that take a walk through the rules come from the workers.

use std::sync::Arc;

use engine::Rules;
use engine::pack::{AttackId, Id, MOST_HEROES, Person, Role};
use engine::rules::SetUp;
use lab::job::{Answer, Job};
use lab::{Finding, Likelihood, odds};

use super::crew::Crew;
use super::{charts, segments};
use crate::studio::app::{App, State};
use crate::studio::host;
use crate::web::markup::{El, el, nothing, says};
use crate::web::widgets::{button, icon_button};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Topic {
    #[default]
    Attacks,
    Tables,
    Encounters,
    FirstPhase,
}

const TOPICS: [(Topic, &str); 4] = [
    (Topic::Attacks, "Attacks"),
    (Topic::Tables, "Tables"),
    (Topic::Encounters, "Encounters"),
    (Topic::FirstPhase, "First phase"),
];

#[derive(Default)]
pub struct Odds {
    topic: Topic,
    /// By id, so that the choice outlasts an edit.
    picked: Vec<String>,
    /// What `answers` are to.
    asked: Option<(Arc<Rules>, Topic, Vec<Id<Person>>)>,
    /// By encounter or scene, as they come.
    answers: Vec<Option<Result<Finding, String>>>,
    failure: Option<String>,
}

impl Odds {
    /// Sets the workers on what is in view, unless they have had that question.
    pub fn ask(&mut self, rules: &Arc<Rules>) {
        let party = self.party(rules);
        let is_same = |(old, topic, members): &(Arc<Rules>, Topic, Vec<Id<Person>>)| {
            (*topic, members) == (self.topic, &party) && old.text() == rules.text()
        };
        if !self.is_slow() || self.asked.as_ref().is_some_and(is_same) {
            return;
        }
        let jobs: Vec<Job> = match self.topic {
            _ if party.is_empty() => Vec::new(),
            Topic::Encounters => {
                Id::each(&rules.encounters).map(|it| Job::Encounter(it.0, party.clone())).collect()
            }
            _ => Id::each(&rules.scenes).map(|it| Job::FirstPhase(it.0, party.clone())).collect(),
        };
        if jobs.is_empty() {
            Crew::Odds.dismiss();
        } else {
            Crew::Odds.hire(rules, None, &jobs);
        }
        (self.answers, self.failure) = (vec![None; jobs.len()], None);
        self.asked = Some((Arc::clone(rules), self.topic, party));
    }

    pub fn take(&mut self, answer: Answer) {
        match answer {
            Answer::Odds(at, found) => self.answers[at] = Some(found),
            Answer::Refused(why) => self.failure = Some(why),
            Answer::Trials(..) => {}
        }
    }

    fn is_slow(&self) -> bool {
        matches!(self.topic, Topic::Encounters | Topic::FirstPhase)
    }

    fn party(&self, rules: &Rules) -> Vec<Id<Person>> {
        let picked = Id::each(&rules.heroes).filter(|(_, hero)| self.picked.contains(&hero.id));
        let picked: Vec<_> = picked.map(|it| it.0).collect();
        if picked.is_empty() { SetUp::usual(rules, None).party } else { picked }
    }

    fn findings(&self, rules: &Rules) -> Vec<Finding> {
        match self.topic {
            Topic::Attacks => {
                attackers(rules).flat_map(|it| odds::attack_findings(rules, it)).collect()
            }
            Topic::Tables => {
                Id::each(&rules.tables).map(|it| odds::table_finding(rules, it.0)).collect()
            }
            _ => self.answers.iter().flatten().flatten().cloned().collect(),
        }
    }
}

fn attackers(rules: &Rules) -> impl Iterator<Item = Id<Role>> {
    Id::each(&rules.roles).filter(|(_, role)| !role.attacks.is_empty()).map(|it| it.0)
}

fn export(state: &mut State) {
    let Some(rules) = state.sound_rules() else { return };
    let name = [&rules.name, " odds ", TOPICS[state.lab.odds.topic as usize].1].concat();
    host::download(&name, &Finding::csv(&state.lab.odds.findings(&rules)), "csv");
}

pub fn screen(app: App, state: &Odds, rules: &Rules) -> El {
    let topics = segments(app, "Topic", &TOPICS.map(|it| it.1), state.topic as usize, |lab, at| {
        lab.odds.topic = TOPICS[at].0
    });
    let page = el(".odds-page.stack")
        .child(topics)
        .child_if(state.is_slow(), party_picker(app, state, rules));
    let (panels, needs): (Vec<El>, _) = match (state.topic, &state.failure) {
        (Topic::Attacks, _) => {
            (attackers(rules).map(|it| role(rules, it)).collect(), "a role with an attack")
        }
        (Topic::Tables, _) => {
            (state.findings(rules).iter().map(charts::finding).collect(), "a table")
        }
        (_, Some(why)) => {
            let again = app.does(button("Try again"), |state| state.lab.odds.asked = None);
            return page.child(says("p.panel.error", why).attr("role", "alert")).child(again);
        }
        (Topic::Encounters, _) => {
            (slow(state, |at| &rules.encounters[at].name), "an encounter and a hero")
        }
        (Topic::FirstPhase, _) => (slow(state, |at| &rules.scenes[at].name), "a scene and a hero"),
    };
    if panels.is_empty() {
        return page
            .child(says("p.panel.quiet", &format!("For these odds, the pack needs {needs}.")));
    }
    let is_whole = !state.is_slow() || state.answers.iter().all(Option::is_some);
    page.child(panels.into_iter().fold(el(".findings"), El::child))
        .child_if(is_whole, app.does(icon_button("download", "Export CSV"), export))
}

fn slow<'a>(state: &Odds, name: impl Fn(usize) -> &'a String) -> Vec<El> {
    let panel = |(at, answer): (usize, &Option<Result<Finding, String>>)| match answer {
        None => charts::panel(name(at), "Walking every branch. A large one takes some seconds.")
            .class("pending")
            .child(el("progress").label("Working it out")),
        Some(Err(why)) => charts::panel(name(at), "").child(says("p.error", why)),
        Some(Ok(finding)) => charts::finding(finding),
    };
    state.answers.iter().enumerate().map(panel).collect()
}

fn party_picker(app: App, state: &Odds, rules: &Rules) -> El {
    let party: Vec<String> =
        state.party(rules).iter().map(|it| rules.heroes[it.index()].id.clone()).collect();
    let mut heroes = el(".buttons").attr("role", "group").label("Party");
    for hero in &rules.heroes {
        let is_in = party.contains(&hero.id);
        let mut next = party.clone();
        next.retain(|id| *id != hero.id);
        next.extend((!is_in).then(|| hero.id.clone()));
        heroes.push(app.does(button(&hero.name).state("aria-pressed", is_in), move |state| {
            if (1..=MOST_HEROES).contains(&next.len()) {
                state.lab.odds.picked.clone_from(&next);
            } else {
                state.toast = format!("A party has from 1 to {MOST_HEROES} heroes.");
            }
        }));
    }
    if party.is_empty() {
        nothing()
    } else {
        el(".field").child(says("span", "Party")).child(heroes)
    }
}

fn role(rules: &Rules, role: Id<Role>) -> El {
    let ([by_defence, by_hero], defences) =
        (odds::attack_findings(rules, role), odds::telling_defences(rules, role));
    let curves = rules[role].attacks.iter().enumerate().map(|(column, attack)| {
        let chance = |defence: &i32| {
            Likelihood::Exact(odds::attack(rules, AttackId { role, column }, *defence)).value()
        };
        let name = format!(
            "{}, against {}",
            attack.name,
            rules.defences[attack.against.id().index()].name
        );
        (name, defences.iter().map(chance).collect())
    });
    let fractions = el("details").child(says("summary", "Each defence, as fractions"));
    charts::panel(&rules[role].name, &by_defence.note)
        .child(charts::curves(&defences, &curves.collect::<Vec<_>>()))
        .child_if(!by_hero.lines.is_empty(), charts::table(&by_hero))
        .child(fractions.child(charts::table(&by_defence)))
}
