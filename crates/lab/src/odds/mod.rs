//! The exact odds of a pack: attacks, tables, encounters and first phases.

mod chances;
mod findings;
mod json;

pub use chances::{attack, attack_curve, encounter, first_phase, walks};
pub use findings::{
    attack_findings, defences_to_show, difficulty_finding, findings, first_phase_finding,
    table_finding,
};
pub use json::json;
