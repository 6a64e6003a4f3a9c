//! The Lab's tools that run a study, and the fields of their forms.

use std::sync::Arc;

use design::numbers::{self, Number};
use engine::Rules;
use engine::json::{self, Path};
use engine::pack::{Id, Scene};
use lab::study::{
    Balance, Brief, EpisodeStudy, Grid, Lever, Skill, Streamline, Study, Sweep, Target,
};
use lab::{Experiment, Policy, Terms, grouped, usual_trials};
use words::t;

use super::plan::{Plan, trial_count};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    Episode,
    Grid,
    Skill,
    #[default]
    Target,
    Sweep,
    Streamline,
}

/// What only the studies' forms ask. They share the rest with the [`Plan`].
#[derive(Clone, Debug, PartialEq)]
pub struct Fields {
    /// By tool, as they are typed.
    pub trials: [Option<String>; Tool::COUNT],
    /// For the tools that take one party size. None is the largest.
    pub heroes: Option<usize>,
    pub episode: usize,
    pub tries: i32,
    pub is_every_scene: bool,
    /// The sweep's number, and its range once that is changed.
    pub number: Option<Path>,
    pub range: Option<(i32, i32)>,
    /// In percent: the one target, and those for the first difficulties.
    pub target: i32,
    pub targets: Vec<i32>,
    pub is_every_difficulty: bool,
    /// A hero alone plays so differently that a target leaves one out at first.
    pub skipped_sizes: Vec<usize>,
    pub within: i32,
    pub most_edits: i32,
    pub levers: Vec<Lever>,
}

impl Tool {
    pub const COUNT: usize = 6;

    fn usual_trials(self, policy: Policy) -> u32 {
        match self {
            Tool::Episode => usual_trials(policy, 5_000),
            Tool::Skill => 100,
            Tool::Grid | Tool::Target | Tool::Sweep | Tool::Streamline => {
                usual_trials(policy, 1_000)
            }
        }
    }
}

impl Default for Fields {
    fn default() -> Self {
        Self {
            trials: Default::default(),
            heroes: None,
            episode: 0,
            tries: 1,
            is_every_scene: false,
            number: None,
            range: None,
            target: 65,
            targets: Vec::new(),
            is_every_difficulty: false,
            skipped_sizes: vec![1],
            within: 5,
            most_edits: 3,
            levers: Lever::ALL.into(),
        }
    }
}

/// Takes `item` out of `list` if it is there, and otherwise puts it in.
pub fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|other| *other == item) {
        Some(at) => drop(list.remove(at)),
        None => list.push(item),
    }
}

impl Fields {
    pub fn typed_trials(&self, tool: Tool, policy: Policy) -> String {
        self.trials[tool as usize]
            .clone()
            .unwrap_or_else(|| grouped(tool.usual_trials(policy).into()))
    }

    pub fn party_size(&self, rules: &Rules) -> usize {
        let most = Experiment::party_sizes(rules).len();
        self.heroes.map_or(most, |heroes| heroes.min(most))
    }

    pub fn has_size(&self, rules: &Rules, size: usize) -> bool {
        rules.heroes.len() == 1 || !self.skipped_sizes.contains(&size)
    }

    /// For the difficulty at this position. At first they run evenly from 85 down to 40.
    pub fn target_at(&self, rules: &Rules, difficulty: usize) -> i32 {
        let share = difficulty as f64 / (rules.difficulties.len().max(2) - 1) as f64;
        self.targets
            .get(difficulty)
            .copied()
            .unwrap_or(((85.0 - 45.0 * share) / 5.0).round() as i32 * 5)
    }

    pub fn set_target_at(&mut self, rules: &Rules, difficulty: usize, percent: i32) {
        let all = (0..rules.difficulties.len())
            .map(|at| if at == difficulty { percent } else { self.target_at(rules, at) });
        self.targets = all.collect();
    }

    /// The one that was picked, or else the health of the scene's first enemy.
    pub fn number<'a>(
        &self,
        rules: &Rules,
        scene: Id<Scene>,
        all: &'a [Number],
    ) -> Option<&'a Number> {
        let find = |at: &Path| all.iter().find(|number| number.at == *at);
        let first = rules.scenes.get(scene.index()).and_then(|scene| scene.enemies.first());
        let health = first.map(|listed| {
            Path::default().field("enemies").item(listed.enemy.id().index()).field("health")
        });
        self.number.as_ref().and_then(find).or_else(|| find(&health?)).or(all.first())
    }

    pub fn range_of(&self, number: &Number) -> (i32, i32) {
        self.range
            .filter(|_| self.number.as_ref() == Some(&number.at))
            .unwrap_or(Sweep::usual_range(number).into_inner())
    }

    /// The study that the form asks for, or why it cannot be made.
    pub fn study(
        &self,
        tool: Tool,
        rules: Arc<Rules>,
        plan: &Plan,
        scene: Id<Scene>,
        terms: &Terms,
    ) -> Result<Box<dyn Study>, String> {
        let trials = trial_count(&self.typed_trials(tool, plan.policy))?;
        let party = plan.experiment(scene, self.party_size(&rules), terms)?;
        let parties = || plan.experiments(&rules, scene, terms);
        Ok(match tool {
            Tool::Episode => {
                let episode = self.episode.min(rules.episodes.len().saturating_sub(1));
                Box::new(EpisodeStudy::new(
                    rules,
                    episode,
                    &party,
                    self.tries.unsigned_abs(),
                    trials,
                )?)
            }
            Tool::Grid => Box::new(Grid::new(Arc::clone(&rules), &parties()?, trials)?),
            Tool::Skill => {
                let scenes = Id::each(&rules.scenes)
                    .filter(|(other, _)| self.is_every_scene || *other == scene);
                let scenes: Vec<_> =
                    scenes.map(|(scene, _)| Experiment { scene, ..party.clone() }).collect();
                Box::new(Skill::new(rules, &scenes, trials)?)
            }
            Tool::Target => {
                Box::new(Balance::new(Arc::clone(&rules), self.brief(&rules, &party)?)?)
            }
            Tool::Sweep => {
                let all = numbers::all(&json::parse(rules.text()).unwrap_or_default());
                let number = self.number(&rules, scene, &all).ok_or_else(|| t!("lab-no-number"))?;
                let (from, to) = self.range_of(number);
                Box::new(Sweep::new(
                    Arc::clone(&rules),
                    &parties()?,
                    number,
                    from..=to,
                    Sweep::usual_step(&(from..=to)),
                    trials,
                )?)
            }
            Tool::Streamline => Box::new(Streamline::new(rules, &party, trials)?),
        })
    }

    fn brief(&self, rules: &Rules, party: &Experiment) -> Result<Brief, String> {
        let mut wishes = vec![(party.terms.difficulty.clone(), self.target)];
        if self.is_every_difficulty && rules.difficulties.len() > 1 {
            let each = rules.difficulties.iter().enumerate();
            wishes = each
                .map(|(at, difficulty)| (Some(difficulty.id.clone()), self.target_at(rules, at)))
                .collect();
        }
        let mut targets = Vec::new();
        for (difficulty, percent) in wishes {
            let terms = Terms { difficulty, ..party.terms.clone() };
            targets.extend(
                Experiment::party_sizes(rules).filter(|size| self.has_size(rules, *size)).map(
                    |heroes| Target {
                        experiment: Experiment { heroes, terms: terms.clone(), ..party.clone() },
                        rate: f64::from(percent) / 100.0,
                        within: f64::from(self.within) / 100.0,
                    },
                ),
            );
        }
        if targets.is_empty() {
            return Err(t!("lab-no-party-size"));
        }
        Ok(Brief { targets, levers: self.levers.clone(), most_edits: self.most_edits as usize })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::studio::lab::model::fixtures::{STARTER, read};

    fn wishes(fields: &Fields) -> Vec<(Option<String>, usize, f64)> {
        let party = Plan::default().experiment(Id::new(0), 4, &Terms::USUAL).unwrap();
        let targets = fields.brief(&read(STARTER), &party).unwrap().targets.into_iter();
        targets
            .map(|target| {
                (target.experiment.terms.difficulty, target.experiment.heroes, target.rate)
            })
            .collect()
    }

    #[test]
    fn a_target_is_at_first_for_two_heroes_and_more() {
        assert_eq!(wishes(&Fields::default()), [2, 3, 4].map(|heroes| (None, heroes, 0.65)));
    }

    #[test]
    fn each_difficulty_can_have_a_target_of_its_own() {
        let mut fields =
            Fields { is_every_difficulty: true, skipped_sizes: vec![1, 2, 3], ..Fields::default() };
        fields.set_target_at(&read(STARTER), 2, 30);
        let expected = [("milk-run", 0.85), ("salvage", 0.65), ("dead-ship", 0.3)];
        assert_eq!(wishes(&fields), expected.map(|(id, rate)| (Some(id.to_owned()), 4, rate)));
    }

    #[test]
    fn a_range_belongs_to_the_number_that_it_was_set_for() {
        let (rules, all) = (read(STARTER), numbers::all(&json::parse(STARTER).unwrap()));
        let mut fields = Fields {
            number: Some(Path::parse("enemies[99].health")),
            range: Some((7, 9)),
            ..Fields::default()
        };
        let number = fields.number(&rules, Id::new(0), &all).unwrap();
        assert_eq!(
            (&*number.at.to_string(), fields.range_of(number)),
            ("enemies[0].health", (1, 5))
        );
        fields.number = Some(number.at.clone());
        assert_eq!(fields.range_of(number), (7, 9));
    }
}
