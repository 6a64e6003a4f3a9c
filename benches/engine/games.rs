//! The benchmark's games, through the real simulator.

use engine::Rules;
use engine::pack::Id;
use lab::{Experiment, Policy, Tally, Terms};

pub fn rules() -> Rules {
    Rules::read(include_str!("pack.json")).expect("the benchmark's pack is sound")
}

pub fn play(rules: &Rules, games: u32) -> Tally {
    let experiment = Experiment {
        scene: Id::new(0),
        policy: Policy::Idle,
        heroes: 4,
        seed: 1,
        terms: Terms::USUAL,
    };
    experiment.run(rules, 0..games).expect("the pack has the scene and the heroes")
}
