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

pub use api::{Assumptions, Pack, Results, Simulation};
pub use lab::Policy;
pub use words::Problem;

// The programs in `src/bin/` start from these. They are no part of the public interface.
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "play")]
#[doc(hidden)]
pub mod play;
#[cfg(feature = "studio")]
#[doc(hidden)]
pub mod studio;
#[cfg(feature = "ui")]
#[doc(hidden)]
pub mod ui;
