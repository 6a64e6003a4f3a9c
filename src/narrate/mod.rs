//! The game in words. No other part of the engine holds text for players.

mod effects;
mod events;
mod log;
mod refusals;
mod report;
mod steps;

pub use effects::{effects, hit_and_miss};
pub use events::outcomes;
pub use log::{Entry, Round, Tone, log, question, step_sentences};
pub use report::{Deed, Report, Swing, report};
pub(crate) use steps::{SET_UP, step_name};

use crate::game::{Frame, Game, Stat};
use crate::pack::{Card, Cube, Id, Role, Rules};

/// The name of a number on a figure.
pub fn stat_name(rules: &Rules, stat: Stat) -> &str {
    match stat {
        Stat::Health => "Health",
        Stat::MaxHealth => "Full health",
        Stat::Defence(defence) => &rules[defence].name,
        Stat::Track(track) => &rules[track].name,
        Stat::TargetRate => "Target rate",
    }
}

/// A card by its numbers, and its name if it has one: "2/4/5 (Jam)".
pub fn card_name(rules: &Rules, deck: Id<Role>, card: Id<Card>) -> String {
    let card = rules.card(deck, card);
    let numbers: Vec<String> = card.numbers.iter().map(i32::to_string).collect();
    let numbers = numbers.join("/");
    if card.name.is_empty() { numbers } else { format!("{numbers} ({})", card.name) }
}

/// What a slot holds.
pub fn slot_content(rules: &Rules, cube: Option<Id<Cube>>) -> &str {
    cube.map_or("empty", |cube| &rules[cube].name)
}

/// Names the action that will not end, and the effect that it had come to.
pub(crate) fn loop_name(rules: &Rules, game: &Game, frame: Frame) -> String {
    let actor = frame.actor.map_or("An effect", |actor| &game[actor].name);
    format!("{actor}: {}", effects::told(rules, game, frame))
}

/// Starts `text` with a capital and ends it with a stop, unless it has its own.
fn sentence(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    if !text.ends_with(['.', '!', '?', '…', '"', '”', '。']) {
        text.push('.');
    }
    text
}
