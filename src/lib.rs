//! The engine of Understudy, which plays the enemies in a co-op board game.
//!
//! It has no clock, no I/O and no browser. A tap becomes a [`Command`]; the rules roll their dice
//! and emit [events](game::Event); applying those is the only way that a [`Game`] changes.
//!
//! ```
//! use std::sync::Arc;
//! use understudy::{Command, Rules, Session, pack::Id};
//!
//! let rules = Rules::read(include_str!("../public/packs/starter.json")).unwrap();
//! let mut session = Session::start(Arc::new(rules), Some(Id::new(0)), 47).unwrap();
//! session.habits.one_tap = true;
//! session.play(&Command::Roll { slot: None }).unwrap();
//! assert_eq!(session.game().round, 2);
//! session.undo();
//! assert_eq!(session.game().round, 1);
//! ```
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

pub mod chance;
pub mod design;
pub mod exchange;
pub mod game;
pub mod json;
pub mod lab;
pub mod narrate;
pub mod pack;
mod problem;
pub mod rules;
pub mod save;
pub mod session;

pub use game::Game;
pub use pack::Rules;
pub use problem::Problem;
pub use rules::{Command, Refusal};
pub use session::Session;
