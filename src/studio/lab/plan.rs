//! What is to be simulated, and the form for it.

use std::sync::Arc;

use engine::Rules;
use engine::json::{self, ValueExt};
use engine::pack::Id;
use engine::save::OwnPack;
use lab::{Comparison, Experiment, Policy, grouped};
use serde_json::Value;

use super::run::Run;
use super::{Lab, party_of};
use crate::studio::app::{App, State};
use crate::studio::shelf::STARTS;
use crate::studio::work::Work;
use crate::web::markup::{El, el, nothing, says};
use crate::web::storage::with_stores;
use crate::web::widgets::{button, select, text_field};

const MOST_TRIALS: u32 = 1_000_000;
const PREVIOUS: &str = "The previous version run";

pub struct Plan {
    /// By id, so that the choice outlasts an edit.
    scene: String,
    policy: usize,
    /// As they are typed.
    trials: String,
    seed: String,
    without_sizes: Vec<usize>,
    against: Against,
    /// The packs to compare with, their names, and the ids of their scenes.
    others: Vec<(Against, String, Vec<String>)>,
    /// Why the last run did not start.
    refusal: String,
}

#[derive(Clone, PartialEq, Eq)]
enum Against {
    Nothing,
    Previous,
    /// By its key.
    Shelved(String),
    /// By its text.
    Bundled(&'static str),
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            scene: String::new(),
            policy: 0,
            trials: "10,000".to_owned(),
            seed: "1".to_owned(),
            without_sizes: Vec::new(),
            against: Against::Nothing,
            others: Vec::new(),
            refusal: String::new(),
        }
    }
}

impl Plan {
    pub fn list_others(&mut self, own_key: &str) {
        let shelf = with_stores(OwnPack::all).0.into_iter().filter(|pack| pack.key != own_key);
        let scenes = |text: &str| {
            let pack = json::parse(text).unwrap_or(Value::Null);
            pack["scenes"].as_list().iter().map(|it| it["id"].as_text().to_owned()).collect()
        };
        let shelf = shelf
            .map(|pack| (Against::Shelved(pack.key.clone()), pack.heading().1, scenes(&pack.text)));
        let bundled = STARTS.map(|(id, title, _, text)| {
            let name = if id == "template" {
                title.to_owned()
            } else {
                OwnPack::new(0, text.to_owned()).heading().1
            };
            (Against::Bundled(text), format!("{name} (bundled)"), scenes(text))
        });
        self.others = shelf.chain(bundled).collect();
    }

    /// Only a pack that has the scene can be compared with.
    fn others_with(&self, scene: &str) -> impl Iterator<Item = (&Against, &str)> {
        self.others
            .iter()
            .filter(move |it| it.2.iter().any(|id| id == scene))
            .map(|it| (&it.0, it.1.as_str()))
    }

    /// Until one is picked, it is the scene that was last looked at.
    fn scene(&self, work: &Work, rules: &Rules) -> usize {
        let picked = rules.scenes.iter().position(|it| it.id == self.scene);
        picked.unwrap_or(work.scene.min(rules.scenes.len().saturating_sub(1)))
    }
}

impl Lab {
    fn begin(&mut self, work: &Work, rules: Arc<Rules>) -> Result<(), String> {
        let plan = &self.plan;
        let trials = whole("The number of trials", &plan.trials, 1, MOST_TRIALS)?;
        let seed = whole("The seed", &plan.seed, 0, u32::MAX)?;
        let (scene, policy) = (Id::new(plan.scene(work, &rules)), Policy::ALL[plan.policy]);
        let experiments: Vec<Experiment> = Experiment::party_sizes(&rules)
            .filter(|size| !plan.without_sizes.contains(size))
            .map(|heroes| Experiment { scene, policy, heroes, seed })
            .collect();
        if experiments.is_empty() {
            return Err("Pick at least one party size.".to_owned());
        }
        let before = self.version_before(&rules, &rules[scene].id)?;
        // Now, while the last run's results can still be kept.
        for (experiment, (before, _)) in experiments.iter().zip(before.iter().cycle()) {
            Comparison::run(before, &rules, experiment, 0..0)
                .map_err(|refusal| words::refusal(&rules, &refusal))?;
        }
        self.versions.retain(|it| it.text() != rules.text());
        self.versions.insert(0, Arc::clone(&rules));
        self.versions.truncate(2);
        self.run = Some(Run::start(rules, before, &experiments, trials));
        Ok(())
    }

    /// What the draft is compared with, and its name.
    fn version_before(
        &self,
        rules: &Rules,
        scene: &str,
    ) -> Result<Option<(Arc<Rules>, String)>, String> {
        let is_offered = self.plan.others_with(scene).any(|it| *it.0 == self.plan.against);
        let text = match &self.plan.against {
            Against::Previous => {
                let other = self.versions.iter().find(|it| it.text() != rules.text());
                let other = other.or(self.versions.first());
                return Ok(other.map(|it| (Arc::clone(it), "its previous version".to_owned())));
            }
            Against::Bundled(text) if is_offered => (*text).to_owned(),
            Against::Shelved(key) if is_offered => {
                let pack = with_stores(|stores| OwnPack::open(stores, key)).0;
                pack.ok_or("The other pack is no longer on this device.")?.text
            }
            _ => return Ok(None),
        };
        let before = Rules::read(&text).map_err(|problems| {
            format!("The other pack has errors: {}", words::Problem::from(&problems[0]))
        })?;
        let name = before.name.clone();
        Ok(Some((Arc::new(before), name)))
    }
}

pub fn whole(name: &str, typed: &str, least: u32, most: u32) -> Result<u32, String> {
    let number =
        typed.replace([',', ' '], "").parse().ok().filter(|it| (least..=most).contains(it));
    // "2,5" is not 25.
    let is_grouped = typed.trim().split([',', ' ']).skip(1).all(|group| group.len() == 3);
    let [least, most] = [least, most].map(|it| grouped(it.into()));
    number
        .filter(|_| is_grouped)
        .ok_or_else(|| format!("{name} must be a whole number from {least} to {most}."))
}

fn run_or_cancel(state: &mut State) {
    if let Some(run) = state.lab.run.as_mut().filter(|run| run.is_going()) {
        return run.cancel();
    }
    let (Some(rules), Some(work)) = (state.sound_rules(), &state.work) else { return };
    state.lab.plan.refusal = state.lab.begin(work, rules).err().unwrap_or_default();
    if state.lab.plan.refusal.is_empty() {
        crate::studio::host::reveal("results", false);
    }
}

pub fn form(app: App, lab: &Lab, work: &Work, rules: &Rules) -> El {
    let plan = &lab.plan;
    if rules.scenes.is_empty() || rules.heroes.is_empty() {
        return says("p.panel", "To simulate, the pack needs a scene and a hero.");
    }
    let ids: Vec<String> = rules.scenes.iter().map(|it| it.id.clone()).collect();
    let scene = select(
        "Scene",
        &rules.scenes.iter().map(|it| it.name.as_str()).collect::<Vec<_>>(),
        plan.scene(work, rules),
        Arc::new(move |at| app.change(|state| state.lab.plan.scene.clone_from(&ids[at]))),
    );
    let policy = select(
        "Policy",
        &Policy::ALL.iter().map(|it| it.name()).collect::<Vec<_>>(),
        plan.policy,
        Arc::new(move |at| app.change(|state| state.lab.plan.policy = at)),
    );
    let number = |label, value: &str, field: fn(&mut Plan) -> &mut String| {
        let input = el("input").attr("inputmode", "numeric").on("input", move |typed| {
            app.change(|state| typed.clone_into(field(&mut state.lab.plan)))
        });
        text_field(label, input, value)
    };
    let mut sizes = el(".buttons").attr("role", "group").label("Party sizes");
    for size in Experiment::party_sizes(rules) {
        let is_on = !plan.without_sizes.contains(&size);
        let toggle = button(&size.to_string()).label(&party_of(size)).state("aria-pressed", is_on);
        sizes.push(app.does(toggle, move |state| match is_on {
            true => state.lab.plan.without_sizes.push(size),
            false => state.lab.plan.without_sizes.retain(|it| *it != size),
        }));
    }
    let is_going = lab.run.as_ref().is_some_and(Run::is_going);
    let start = button(if is_going { "Cancel" } else { "Run" }).class_if("primary", !is_going);
    let refusal = match plan.refusal.as_str() {
        "" => nothing(),
        why => says("p.error", why).attr("role", "alert"),
    };
    el("section.set-up.panel.stack")
        .label("What to simulate")
        .child(scene)
        .child(policy)
        .child(says("small", Policy::ALL[plan.policy].about()))
        .child(
            el(".halves")
                .child(number("Trials", &plan.trials, |plan| &mut plan.trials))
                .child(number("Seed", &plan.seed, |plan| &mut plan.seed)),
        )
        .child(el(".field").child(says("span", "Party sizes")).child(sizes))
        .child(against(app, lab, &rules.scenes[plan.scene(work, rules)].id))
        .child(refusal)
        .child(app.does(start, run_or_cancel))
}

fn against(app: App, lab: &Lab, scene: &str) -> El {
    let mut choices = vec![(Against::Nothing, "Nothing")];
    choices.extend(lab.versions.first().map(|_| (Against::Previous, PREVIOUS)));
    choices.extend(lab.plan.others_with(scene).map(|(it, name)| (it.clone(), name)));
    let (choices, names): (Vec<Against>, Vec<&str>) = choices.into_iter().unzip();
    let chosen = choices.iter().position(|it| *it == lab.plan.against).unwrap_or(0);
    let pick = move |at: usize| app.change(|state| state.lab.plan.against = choices[at].clone());
    select("Compare with", &names, chosen, Arc::new(pick))
}
