//! Choosing among rated options.

use super::Resolver;
use super::scenes::party_size;
use crate::chance::{Stream, Weights};
use crate::game::{Event, FigureId, Frame, Game, Stat};
use crate::pack::{Choice, Proviso, Rules};

/// The weight of the best option. One rated this much lower is never chosen.
pub const BEST_WEIGHT: i32 = 3;

/// The weight of each option for `actor` as things stand. All are 0 if none is available.
pub fn weights(
    rules: &Rules,
    game: &Game,
    actor: Option<FigureId>,
    options: &[Choice],
) -> Vec<u32> {
    let rating = |option: &Choice| {
        option
            .when
            .as_ref()
            .is_none_or(|when| holds(rules, game, actor, when))
            .then_some(option.rating)
    };
    let best = options.iter().filter_map(rating).max().unwrap_or(0);
    options
        .iter()
        .map(|option| {
            rating(option).map_or(0, |rating| (rating - best + BEST_WEIGHT).max(0) as u32)
        })
        .collect()
}

fn holds(rules: &Rules, game: &Game, actor: Option<FigureId>, when: &Proviso) -> bool {
    let actor = actor.map(|actor| &game[actor]);
    match *when {
        Proviso::Round { first, every: 0 } => game.round == first,
        Proviso::Round { first, every } => game.round >= first && (game.round - first) % every == 0,
        Proviso::Health(span) => actor
            .and_then(|actor| actor.stat(Stat::Health))
            .is_some_and(|health| span.holds(health)),
        Proviso::Condition(ref condition) => {
            actor.is_some_and(|actor| actor.holds(condition.id()).is_some())
        }
        Proviso::Heroes(span) => span.holds(party_size(rules, game)),
        Proviso::Cue(ref cue) => rules.namesakes(cue.id()).iter().any(|cue| game.has_fired(*cue)),
    }
}

impl Resolver<'_> {
    pub(super) fn choose(&mut self, options: &[Choice], frame: Frame) {
        let weights = weights(self.rules, self.game, frame.actor, options);
        let has_any = weights.iter().any(|weight| *weight > 0);
        let option = has_any.then(|| self.chance.pick(Stream::Pattern, Weights::Listed(&weights)));
        self.emit(Event::OptionChosen { effect: frame, option });
        if let Some(option) = option {
            self.queued.push(Frame {
                level: frame.level,
                ..Frame::new(options[option].effects.id(), frame.actor, frame.target)
            });
        }
    }
}
