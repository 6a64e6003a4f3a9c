//! The log, by round.

use words::Tone;

use super::Table;
use crate::web::markup::{El, el, says};
use crate::web::widgets::button;

/// A long game's whole log would slow every tap.
const ROUNDS_PER_PAGE: usize = 10;

pub fn pane(table: &Table) -> El {
    let wanted = (table.ui.older_log + 1) * ROUNDS_PER_PAGE;
    let rounds = words::log(table.session, wanted);
    // Each step is announced as a whole elsewhere, so the log itself stays silent.
    let mut log = el(".log").attr("role", "log").attr("aria-live", "off").label("Log");
    for round in &rounds {
        let mut entries = el("ol");
        for entry in &round.entries {
            entries.push(says("li", &entry.text).class(match entry.tone {
                Tone::Roll => "die-roll",
                Tone::Action => "act",
                Tone::Hit => "follows hit",
                Tone::Miss => "follows miss",
                Tone::Cue => "follows cue",
                Tone::Detail => "follows",
                Tone::Table => "aside",
            }));
        }
        let title = match round.number {
            0 => "Set-up".to_owned(),
            number => format!("Round {number}"),
        };
        log.push(el(".panel").child(says("h3", &title)).child(entries));
    }
    let has_older = rounds.len() == wanted;
    if let Some(problem) = table.session.damage().filter(|_| !has_older) {
        log.push(says("p.quiet", &crate::play::notices::damaged_history(problem)));
    }
    let older = table.app.does(button("Show earlier rounds"), |state| state.ui.older_log += 1);
    el("section.stack").child(says("h2", "Log")).child(log).child_if(has_older, older)
}
