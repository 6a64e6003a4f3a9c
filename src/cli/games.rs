//! The options that say which games are simulated.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use engine::Rules;
use engine::pack::{Id, Scene};
use engine::problem::Noun;
use lab::{Experiment, Policy};
use rayon::ThreadPool;
use words::unknown;

use crate::cli::terms::TermsArgs;

#[derive(clap::Args)]
pub struct GameArgs {
    /// The same seed gives the same result
    #[arg(long, value_name = "K", default_value_t = 1)]
    seed: u32,
    /// [default: all cores]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    #[command(flatten)]
    pub terms: TermsArgs,
}

#[derive(clap::Args)]
pub struct PolicyArg {
    /// How the heroes play
    #[arg(long, value_name = "P", default_value = "objective", value_parser = policy_parser())]
    pub policy: Policy,
}

#[derive(clap::Args)]
pub struct SceneArg {
    /// The scene's id [default: the first]
    #[arg(long, value_name = "ID")]
    scene: Option<String>,
}

pub fn policy_parser() -> impl TypedValueParser<Value = Policy> {
    PossibleValuesParser::new(Policy::ALL.iter().map(|policy| policy.name())).try_map(|name| {
        Policy::ALL.iter().copied().find(|policy| policy.name() == name).ok_or("no such policy")
    })
}

pub fn trials_parser() -> impl TypedValueParser<Value = u32> {
    clap::value_parser!(u32).range(1..=1_000_000_000)
}

/// The position of `wanted` among `ids`, or else the first.
pub fn position<'a>(
    noun: Noun,
    wanted: Option<&str>,
    ids: impl Iterator<Item = &'a String>,
) -> Result<usize, String> {
    let ids: Vec<&str> = ids.map(String::as_str).collect();
    wanted.map_or(Ok(0), |wanted| {
        ids.iter().position(|id| *id == wanted).ok_or_else(|| unknown(noun, wanted, &ids))
    })
}

/// The scene with this id, or else the first.
pub fn scene(rules: &Rules, id: Option<&str>) -> Result<Id<Scene>, String> {
    if rules.scenes.is_empty() {
        return Err("The pack has no scene to simulate.".to_owned());
    }
    position(Noun::Scene, id, rules.scenes.iter().map(|scene| &scene.id)).map(Id::new)
}

impl SceneArg {
    pub fn read(&self, rules: &Rules) -> Result<Id<Scene>, String> {
        scene(rules, self.scene.as_deref())
    }
}

impl GameArgs {
    /// One for each of `sizes`, or for every size if there are none. The largest is last.
    pub fn parties(
        &self,
        rules: &Rules,
        scene: Id<Scene>,
        policy: Policy,
        sizes: &[usize],
    ) -> Result<Vec<Experiment>, String> {
        let mut sizes = match sizes {
            [] => (1..Experiment::party_sizes(rules).end.max(2)).collect(),
            _ => sizes.to_vec(),
        };
        sizes.sort_unstable();
        sizes.dedup();
        let terms = self.terms.read(rules)?;
        let party = |heroes| {
            let experiment =
                Experiment { scene, policy, heroes, seed: self.seed, terms: terms.clone() };
            experiment
                .check(rules)
                .map(|()| experiment)
                .map_err(|refusal| words::refusal(rules, &refusal))
        };
        sizes.into_iter().map(party).collect()
    }

    /// That for this size, or else for the largest.
    pub fn party(
        &self,
        rules: &Rules,
        scene: Id<Scene>,
        policy: Policy,
        size: Option<usize>,
    ) -> Result<Experiment, String> {
        let size = size.unwrap_or(Experiment::party_sizes(rules).len().max(1));
        Ok(self.parties(rules, scene, policy, &[size])?.remove(0))
    }

    pub fn pool(&self) -> Result<ThreadPool, String> {
        let builder =
            rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from));
        builder.build().map_err(|error| error.to_string())
    }
}
