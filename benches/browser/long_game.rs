//! Prints the backup of a game of about so many steps: the starter's first scene, over and over.
//!
//! Four heroes play it on the map by the Lab's `objective` policy. The last step is a restart, so
//! that games of any length have the same board.

use std::sync::Arc;

use engine::game::Tracking;
use engine::pack::Id;
use engine::save::{self, MemoryStore, SavedGame};
use engine::{Command, Rules};
use lab::{Experiment, Terms};
use understudy::Policy;

fn main() {
    let steps: usize = std::env::args().nth(1).and_then(|it| it.parse().ok()).expect("a number");
    let rules = Arc::new(Rules::read(include_str!("../../public/packs/starter.json")).unwrap());
    let play = Experiment {
        scene: Id::new(0),
        policy: Policy::Objective,
        heroes: 4,
        seed: 1,
        terms: Terms::USUAL,
    };
    let mut session = play.replay(Arc::clone(&rules), 0).unwrap();
    while session.done() < steps {
        // A restart keeps what came before the first roll, so the enemies go first.
        session.play(&Command::Roll { slot: None }).unwrap();
        play.play_on(&rules, &mut session).unwrap();
        session.play(&Command::Restart).unwrap();
    }
    while session.done() > steps - 2 || session.game().waiting.is_some() {
        session.undo();
    }
    // As a new game has it.
    session.play(&Command::Track { tracking: Tracking::Heroes }).unwrap();
    session.play(&Command::Restart).unwrap();
    eprintln!("{} steps, {} figures", session.done(), session.game().figures.len());

    let store = MemoryStore::default();
    SavedGame::new(1, "Bench".to_owned(), session).write(&[&store], 0);
    print!("{}", save::backup(&[&store], None));
}
