//! The engine's facts as sentences, from the message catalogue in `locales/`.

pub mod abilities;
mod attacks;
mod attempts;
pub mod catalogue;
mod chance;
mod effects;
pub mod encounters;
mod events;
pub mod heroes;
mod instructions;
mod labels;
mod log;
mod moves;
mod news;
mod notes;
mod people;
mod problem;
pub mod provisos;
mod refusals;
mod report;
pub mod scenes;
mod steps;
pub mod story;
pub mod tables;
mod text;

pub use attacks::{attack, attack_details, reach, reach_of};
pub use attempts::{AttemptReport, Check, attempt_report};
pub use catalogue::Message;
pub use chance::{Chance, odds};
pub use effects::{effects, hit_and_miss, outcomes};
pub use events::event;
pub use labels::{
    card_name, condition, feeling, link, names, pack_name, sections, slot_content, stat_name,
};
pub use log::{Entry, Round, Tone, log, question, step_sentences};
pub use news::{card_instructions, notes, party_notes, step_notes};
pub use problem::{Problem, problems, unknown, unreadable};
pub use refusals::{bad_name, out_of_range, refusal};
pub use report::{ActionReport, AttackReport, Report, report};
pub use steps::step_name;
pub use text::{commas, fixed, list, paragraph, percent, points, sentence, signed};
