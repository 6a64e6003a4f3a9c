//! The engine of Understudy, which plays the enemies in a co-op board game.
//!
//! This library checks a pack, works out its odds and simulates its scenes:
//!
//! ```
//! use understudy::{Pack, Policy, Simulation};
//!
//! let pack = Pack::read(include_str!("../public/packs/starter.json")).unwrap();
//! let idle = Simulation::new("cargo-deck").policy(Policy::Idle).trials(50);
//! let results = pack.simulate(&idle).unwrap();
//! assert_eq!((results.trials(), results.wins()), (50, 0));
//! ```
//!
//! The items on this page are the whole public interface, and later releases keep them working.
//!
//! | Word | Meaning |
//! |---|---|
//! | Pack | One JSON file with a game's whole content |
//! | Episode, scene | An episode is a run of scenes. A scene is one set-up with one objective |
//! | Figure | An enemy, a hero or an NPC |
//! | Role | What an enemy is for. It owns attacks and a deck |
//! | Cube | A token in one of an enemy's slots. Its colour picks an action |
//! | Track | A named number on a figure, from 0 to a maximum |
//! | Effect | One consequence. Actions, hits and misses are lists of effects |
//! | Cue | "When this happens, apply these effects" |
//! | Ability | What a hero, an enemy or an item can do. One with no effects is a skill |
//! | Encounter | A trap, a lock or a parley, settled by five checks |
//! | Table, pattern | Weighted rows, and rated options, of which one is drawn |
//! | Section, link | The places on a map, and the ways between them |
//! | Step | The events of one tap: the unit of undo, of the log and of the save |

mod api;
mod chance;
mod design;
mod exchange;
mod game;
mod json;
mod lab;
mod narrate;
mod pack;
mod problem;
mod rules;
mod save;
mod session;

pub use api::{Pack, Results, Simulation};
pub use lab::Policy;
pub use problem::Problem;

pub(crate) use internal::{Refusal, Rules, Session};

/// What this package's own binaries and tests are built from. It is no part of the public interface,
/// and changes in any release. `docs/architecture.md` describes it.
#[doc(hidden)]
pub mod internal {
    macro_rules! share {
        ($($name:ident)*) => {$(
            pub mod $name {
                pub use crate::$name::*;
            }
        )*};
    }
    share!(chance design exchange game json lab narrate pack rules save session);

    pub use crate::game::Game;
    pub use crate::pack::Rules;
    pub use crate::problem::{Problem, unknown};
    pub use crate::rules::{Command, Refusal};
    pub use crate::session::Session;
}
