//! Choosing among rated options.

use super::Resolver;
use super::provisos::Situation;
use crate::chance::{Stream, Weights};
use crate::game::{Event, FigureId, Frame, Game};
use crate::pack::{Choice, Rules};

/// The weight of the best option. One rated this much lower is never chosen.
pub const BEST_WEIGHT: i32 = 3;

/// The weight of each option for `actor` as things stand. All are 0 if none is available. One that
/// turns on a question to the players counts as available.
pub fn weights(
    rules: &Rules,
    game: &Game,
    actor: Option<FigureId>,
    options: &[Choice],
) -> Vec<u32> {
    weights_in(Situation::new(rules, game).about(actor, None), options)
}

fn weights_in(situation: Situation, options: &[Choice]) -> Vec<u32> {
    let rating = |option: &Choice| {
        (situation.allows(option.when.as_ref()) != Ok(false)).then_some(option.rating)
    };
    let best = options.iter().filter_map(rating).max().unwrap_or(0);
    options
        .iter()
        .map(|option| {
            rating(option).map_or(0, |rating| (rating - best + BEST_WEIGHT).max(0) as u32)
        })
        .collect()
}

impl Resolver<'_> {
    pub(super) fn choose(&mut self, options: &[Choice], frame: Frame) {
        let weights = weights_in(self.situation(frame), options);
        let has_any = weights.iter().any(|weight| *weight > 0);
        let option = has_any.then(|| self.chance.pick(Stream::Pattern, Weights::Listed(&weights)));
        self.emit(Event::OptionChosen { effect: frame, option });
        if let Some(option) = option {
            self.queued.push(frame.inside(options[option].effects.id()));
        }
    }
}
