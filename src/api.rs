//! The public interface. It is small, since every later release must keep it.

use engine::json::ValueExt;
use engine::pack::Id;
use engine::problem::Noun;
use engine::{Refusal, Rules};
use lab::{Effort, Experiment, Policy, Tally, Terms, odds, report};
use serde_json::Value;
use words::Problem;
use words::unknown;

/// A pack that passed every check.
#[derive(Debug)]
pub struct Pack(Rules);

impl Pack {
    /// Reads and checks the text of a pack file.
    ///
    /// # Errors
    /// The first fault in the file's shape or, if the shape is right, every fault in its content.
    pub fn read(text: &str) -> Result<Self, Vec<Problem>> {
        Rules::read(text).map(Self).map_err(words::problems)
    }

    /// What tells it from other packs.
    pub fn id(&self) -> &str {
        &self.0.id
    }

    /// What players see.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The ids of its scenes, in order.
    pub fn scenes(&self) -> Vec<&str> {
        self.0.scenes.iter().map(|scene| scene.id.as_str()).collect()
    }

    /// The ids of its difficulties, in order.
    pub fn difficulties(&self) -> Vec<&str> {
        self.0.difficulties.iter().map(|difficulty| difficulty.id.as_str()).collect()
    }

    /// The id of each passage that has options, with their ids, in order.
    pub fn choices(&self) -> Vec<(&str, Vec<&str>)> {
        let passages = self.0.passages.iter().filter(|passage| !passage.options.is_empty());
        let ids = passages.map(|passage| {
            (passage.id.as_str(), passage.options.iter().map(|option| option.id.as_str()).collect())
        });
        ids.collect()
    }

    /// What can be played, but is probably not meant.
    pub fn warnings(&self) -> Vec<Problem> {
        design::warnings(&self.0)
    }

    /// Its exact odds, as `understudy odds --json` prints them.
    ///
    /// # Errors
    /// If some of its effects go round in a loop.
    pub fn odds_json(&self) -> Result<String, Problem> {
        self.odds_json_with(&Assumptions::new())
    }

    /// The same at another difficulty, or with some choices made.
    ///
    /// # Errors
    /// If it lacks an id that they name, or some of its effects or passages go round in a loop.
    pub fn odds_json_with(&self, assumptions: &Assumptions) -> Result<String, Problem> {
        assumptions.0.check(&self.0).map_err(Problem::new)?;
        odds::json(&self.0, &assumptions.0, Effort::THOROUGH, &|| ())
            .map(|json| json.laid_out())
            .map_err(|refusal| refused(&self.0, &refusal))
    }

    /// Plays a scene many times, on this thread.
    ///
    /// # Errors
    /// If the pack has no such scene, difficulty, passage or option, or too few heroes; or if the
    /// choices go round in a circle.
    pub fn simulate(&self, simulation: &Simulation) -> Result<Results, Problem> {
        let Simulation { ref scene, policy, heroes, trials, seed, ref assumptions } = *simulation;
        let trials = trials.unwrap_or(lab::usual_trials(policy, 10_000));
        assumptions.0.check(&self.0).map_err(Problem::new)?;
        let ids = self.scenes();
        let index = ids
            .iter()
            .position(|id| id == scene)
            .ok_or_else(|| Problem::new(unknown(Noun::Scene, scene, &ids)))?;
        let heroes = heroes.unwrap_or(Experiment::party_sizes(&self.0).len());
        let experiment = Experiment {
            scene: Id::new(index),
            policy,
            heroes,
            seed,
            terms: assumptions.0.clone(),
        };
        let tally =
            experiment.run(&self.0, 0..trials).map_err(|refusal| refused(&self.0, &refusal))?;
        let json = report::json(&self.0, &experiment, &tally);
        Ok(Results { choices: json["choices"].clone(), json: json.laid_out(), tally })
    }
}

/// The difficulty and the choices that [`Pack::odds_json_with`] assumes.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Assumptions(Terms);

impl Assumptions {
    /// The pack's default difficulty, with the open options of every passage taken evenly.
    pub fn new() -> Self {
        Self::default()
    }

    /// The id of the difficulty.
    pub fn difficulty(mut self, id: &str) -> Self {
        self.0.difficulty = Some(id.to_owned());
        self
    }

    /// The players take this option of this passage whenever it is open. Of several for one
    /// passage, they take the first that is open.
    pub fn choose(mut self, passage: &str, option: &str) -> Self {
        self.0.choices.push((passage.to_owned(), option.to_owned()));
        self
    }
}

/// What [`Pack::simulate`] is to play.
#[derive(Clone, Debug)]
#[must_use]
pub struct Simulation {
    scene: String,
    policy: Policy,
    heroes: Option<usize>,
    trials: Option<u32>,
    seed: u32,
    assumptions: Assumptions,
}

impl Simulation {
    /// 10,000 trials of the scene with this id, by the largest party, under [`Policy::Objective`],
    /// with seed 1. Under [`Policy::Careful`], which is slow, it is 200 trials.
    pub fn new(scene: &str) -> Self {
        Self {
            scene: scene.to_owned(),
            policy: Policy::Objective,
            heroes: None,
            trials: None,
            seed: 1,
            assumptions: Assumptions::new(),
        }
    }

    /// How the heroes play.
    pub fn policy(self, policy: Policy) -> Self {
        Self { policy, ..self }
    }

    /// The size of the party, which each trial draws from the pack's heroes.
    pub fn heroes(self, heroes: usize) -> Self {
        Self { heroes: Some(heroes), ..self }
    }

    /// How many games are played.
    pub fn trials(self, trials: u32) -> Self {
        Self { trials: Some(trials), ..self }
    }

    /// The same seed gives the same results on any machine.
    pub fn seed(self, seed: u32) -> Self {
        Self { seed, ..self }
    }

    /// As [`Assumptions::difficulty`].
    pub fn difficulty(self, id: &str) -> Self {
        Self { assumptions: self.assumptions.difficulty(id), ..self }
    }

    /// As [`Assumptions::choose`].
    pub fn choose(self, passage: &str, option: &str) -> Self {
        Self { assumptions: self.assumptions.choose(passage, option), ..self }
    }
}

/// How a [`Simulation`] went.
#[derive(Clone, Debug)]
pub struct Results {
    tally: Tally,
    choices: Value,
    json: String,
}

impl Results {
    /// The games that were played.
    pub fn trials(&self) -> u64 {
        self.tally.trials
    }

    /// The games that were won.
    pub fn wins(&self) -> u64 {
        self.tally.won
    }

    /// The games that came to no ending.
    pub fn unfinished(&self) -> u64 {
        self.tally.unfinished
    }

    /// How often this option of this passage was taken, over all the games.
    pub fn times_chosen(&self, passage: &str, option: &str) -> u64 {
        self.choices[format!("{passage}.{option}")].as_u64().unwrap_or(0)
    }

    /// Everything, as one of the `parties` of `understudy simulate --json`.
    pub fn json(&self) -> &str {
        &self.json
    }
}

fn refused(rules: &Rules, refusal: &Refusal) -> Problem {
    Problem::new(words::refusal(rules, refusal))
}
