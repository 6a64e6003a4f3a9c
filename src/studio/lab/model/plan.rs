//! What is to be simulated, as the form has it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use engine::Rules;
use engine::pack::{Id, Scene};
use lab::{Experiment, Policy, Terms, grouped, same_scene, usual_trials};
use words::t;

use super::baseline::Against;

const USUAL_TRIALS: u32 = 10_000;
const MOST_TRIALS: u32 = 1_000_000;

#[derive(Clone)]
pub struct Plan {
    /// With the version that it was picked in, so that the choice outlasts an edit or a new name.
    pub scene: Option<(Arc<Rules>, Id<Scene>)>,
    pub policy: Policy,
    /// As it is typed.
    pub trials: String,
    /// As it is typed.
    pub seed: String,
    pub against: Against,
    /// Those that are left out, so that a new hero's size is in.
    skipped_sizes: Vec<usize>,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            scene: None,
            policy: Policy::Objective,
            trials: grouped(USUAL_TRIALS.into()),
            seed: "1".to_owned(),
            against: Against::Nothing,
            skipped_sizes: Vec::new(),
        }
    }
}

impl Plan {
    /// The scene that was picked, or else the one at `last_seen`.
    pub fn scene(&self, rules: &Rules, last_seen: usize) -> Id<Scene> {
        let picked = self.scene.as_ref().and_then(|(then, scene)| same_scene(then, *scene, rules));
        picked.unwrap_or(Id::new(last_seen.min(rules.scenes.len().saturating_sub(1))))
    }

    pub fn has_size(&self, size: usize) -> bool {
        !self.skipped_sizes.contains(&size)
    }

    pub fn toggle_size(&mut self, size: usize) {
        if self.has_size(size) {
            self.skipped_sizes.push(size);
        } else {
            self.skipped_sizes.retain(|skipped| *skipped != size);
        }
    }

    /// The number of trials for each party size, or why what is typed is refused.
    pub fn trial_count(&self) -> Result<u32, String> {
        trial_count(&self.trials)
    }

    /// A number of trials that was not changed follows the policy, since one is much slower.
    pub fn set_policy(&mut self, policy: Policy) {
        let usual = |policy| grouped(usual_trials(policy, USUAL_TRIALS).into());
        if self.trials == usual(self.policy) {
            self.trials = usual(policy);
        }
        self.policy = policy;
    }

    /// That of one party size, or why the seed is refused.
    pub fn experiment(
        &self,
        scene: Id<Scene>,
        heroes: usize,
        terms: &Terms,
    ) -> Result<Experiment, String> {
        let seed = whole_number(&self.seed, 0..=u32::MAX)
            .ok_or_else(|| t!("lab-bad-seed", most = grouped(u32::MAX.into())))?;
        Ok(Experiment { scene, policy: self.policy, heroes, seed, terms: terms.clone() })
    }

    /// One for each party size, the smallest first, or why there are none.
    pub fn experiments(
        &self,
        rules: &Rules,
        scene: Id<Scene>,
        terms: &Terms,
    ) -> Result<Vec<Experiment>, String> {
        let sizes = Experiment::party_sizes(rules).filter(|size| self.has_size(*size));
        let experiments: Vec<Experiment> =
            sizes.map(|heroes| self.experiment(scene, heroes, terms)).collect::<Result<_, _>>()?;
        if experiments.is_empty() { Err(t!("lab-no-party-size")) } else { Ok(experiments) }
    }
}

pub fn trial_count(typed: &str) -> Result<u32, String> {
    whole_number(typed, 1..=MOST_TRIALS)
        .ok_or_else(|| t!("lab-bad-trials", most = grouped(MOST_TRIALS.into())))
}

/// A typed number within `range`. Its thousands may be set apart by commas or spaces, or as the
/// language in use writes them.
pub fn whole_number(typed: &str, range: RangeInclusive<u32>) -> Option<u32> {
    let typed = typed.trim();
    let digits: String = typed.chars().filter(char::is_ascii_digit).collect();
    let number: u32 = digits.parse().ok()?;
    // "2,5" is not 25.
    let is_plain = typed.replace([',', ' '], "") == digits
        && typed.split([',', ' ']).skip(1).all(|group| group.len() == 3);
    let is_number = is_plain || typed == grouped(number.into());
    (is_number && range.contains(&number)).then_some(number)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::studio::lab::model::fixtures::{STARTER, edited_starter, read};

    #[test]
    fn a_number_may_be_grouped_only_in_thousands() {
        let number = |typed| whole_number(typed, 1..=1_000_000);
        assert_eq!(["10,000", " 10 000 ", "10000"].map(number), [Some(10_000); 3]);
        for typed in ["", "0", "2,5", "2.5", "-3", "1e3", "1,000,001", "99999999999"] {
            assert_eq!(number(typed), None, "{typed}");
        }
    }

    #[test]
    fn the_scene_is_the_last_one_seen_until_another_is_picked() {
        let (rules, mut plan) = (read(STARTER), Plan::default());
        assert_eq!(plan.scene(&rules, 1).index(), 1);
        assert_eq!(plan.scene(&rules, 99).index(), rules.scenes.len() - 1);
        plan.scene = Some((Arc::clone(&rules), Id::new(0)));
        assert_eq!(plan.scene(&rules, 1).index(), 0);
        let renamed = edited_starter(|pack| {
            pack["scenes"][0]["id"] = "hold".into();
            pack["episodes"][0]["scenes"][0] = "hold".into();
        });
        assert_eq!(plan.scene(&renamed, 1).index(), 0);
    }

    #[test]
    fn the_trials_follow_the_policy_until_they_are_typed() {
        let mut plan = Plan::default();
        plan.set_policy(Policy::Careful);
        assert_eq!(plan.trial_count(), Ok(200));
        plan.trials = "500".to_owned();
        plan.set_policy(Policy::Fight);
        assert_eq!(plan.trial_count(), Ok(500));
    }

    #[test]
    fn there_is_an_experiment_for_each_size_that_is_on() {
        let (rules, mut plan) = (read(STARTER), Plan::default());
        let sizes = |plan: &Plan| -> Result<Vec<usize>, String> {
            let experiments = plan.experiments(&rules, Id::new(0), &Terms::USUAL)?;
            Ok(experiments.iter().map(|experiment| experiment.heroes).collect())
        };
        [1, 3].into_iter().for_each(|size| plan.toggle_size(size));
        assert_eq!(sizes(&plan), Ok(vec![2, 4]));
        [2, 4].into_iter().for_each(|size| plan.toggle_size(size));
        assert_eq!(sizes(&plan), Err("Pick at least one party size.".to_owned()));
        plan.toggle_size(3);
        assert_eq!(sizes(&plan), Ok(vec![3]));
    }
}
