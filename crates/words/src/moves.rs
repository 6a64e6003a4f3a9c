//! Moves and obstacles in words.

use engine::game::{Bearing, Game, How, Kind, Obstacle, Spot};

use crate::t;
use crate::text::{numerals, with_note};

/// A figure's move, as its event states it.
#[derive(Clone, Copy)]
pub(crate) struct Move<'a> {
    pub from: Option<i32>,
    pub path: &'a [i32],
    pub how: How,
    pub obstacle: Option<Obstacle>,
}

impl Move<'_> {
    /// "Mutant 1 moves 2 → 3."
    pub fn sentence(self, game: &Game, name: &str) -> String {
        t!("log-move", how = self.kind(), name = name, route = self.route(game))
    }

    /// "Moves 2 → 3.", for the figure's own row.
    pub fn note(self, game: &Game) -> String {
        t!("log-note-move", how = self.kind(), route = self.route(game))
    }

    fn kind(self) -> &'static str {
        match self.how {
            _ if self.path.is_empty() => "stays",
            How::Placed => "placed",
            How::Pushed => "pushed",
            How::Pulled => "pulled",
            How::ByHand | How::Toward(_) | How::Away(_) => "moves",
        }
    }

    /// "2 → 3 → 4 (nearest hero: Medic; section 5 is full)".
    fn route(self, game: &Game) -> String {
        let start = self.from.filter(|_| self.how != How::Placed || self.path.is_empty());
        let sections = numerals(&[start.as_slice(), self.path].concat()).join("\u{a0}→\u{a0}");
        let aim = match self.how {
            How::Toward(bearing) => Some(aim(game, bearing, false)),
            How::Away(bearing) => Some(aim(game, bearing, true)),
            How::ByHand | How::Placed | How::Pushed | How::Pulled => None,
        };
        let reason = match (aim, self.obstacle.map(obstacle)) {
            (Some(aim), Some(obstacle)) => t!("log-move-reasons", aim = aim, obstacle = obstacle),
            (Some(reason), None) | (None, Some(reason)) => reason,
            (None, None) => return sections,
        };
        with_note(&sections, &reason)
    }
}

fn aim(game: &Game, bearing: Bearing, is_away: bool) -> String {
    let (mark, name) = match bearing.spot {
        Spot::Section(section) => ("section", section.to_string()),
        Spot::Figure(figure) => {
            let mark = match game[figure].kind {
                _ if !bearing.nearest => "figure",
                Kind::Hero { .. } => "hero",
                Kind::Npc { .. } => "npc",
                Kind::Enemy { .. } => "enemy",
            };
            (mark, game[figure].name.clone())
        }
    };
    if is_away {
        t!("log-move-away", mark = mark, name = name)
    } else {
        t!("log-move-toward", mark = mark, name = name)
    }
}

fn obstacle(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::Full(section) => t!("log-obstacle-full", section = section),
        Obstacle::Blocked([from, to]) => t!("log-obstacle-blocked", from = from, to = to),
        Obstacle::DeadEnd => t!("log-obstacle-dead-end"),
        Obstacle::Held => t!("log-obstacle-held"),
    }
}
