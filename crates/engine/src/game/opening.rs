//! The table as a restart returns to it. It is in events and links, and so a file format.

use serde::{Deserialize, Serialize};

use super::{Event, Exit, Figure, FigureId, Game, Snapshot};
use crate::pack::{Id, Rules};

/// A scene before its first roll. It holds only the figures that had a part in it then, so that it
/// does not grow with the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opening {
    /// Which figure each of the table's is.
    figures: Vec<FigureId>,
    table: Snapshot,
}

impl Opening {
    /// `game` as it is now.
    pub(crate) fn of(mut game: Game) -> Self {
        let (all, mut figures) = (std::mem::take(&mut game.figures), Vec::new());
        for (index, figure) in all.into_iter().enumerate() {
            let has_left = matches!(figure.exit, Some(Exit::Defeated | Exit::Removed));
            if figure.in_play || (has_left && index >= game.earlier_figures) {
                figures.push(Id::new(index));
                game.figures.push(figure);
            }
        }
        Self { figures, table: Snapshot::of(&game) }
    }

    /// The events that take `game` back here. The way of playing is a setting, and stays.
    pub(crate) fn restart(self, game: &Game) -> Vec<Event> {
        let then = self.table.unchecked();
        // The log finds a figure's earlier names by these events.
        let renamed = |(&figure, old): (&FigureId, &Figure)| {
            let (from, to) = (game[figure].name.clone(), old.name.clone());
            (from != to).then_some(Event::FigureRenamed { figure, from, to })
        };
        let mut events: Vec<_> =
            self.figures.iter().zip(&then.figures).filter_map(renamed).collect();
        events.push(Event::SceneRestarted { opening: Box::new(self) });
        events.push(Event::RoundStarted { round: then.round });
        events
    }

    /// Whether `game` can go back here.
    pub(crate) fn fits(&self, rules: &Rules, game: &Game) -> bool {
        let mut game = game.clone();
        self.restore(&mut game).is_some() && game.is_sound(rules)
    }

    /// Figures that came later are withdrawn, and kept only for the log to name.
    pub(super) fn restore(&self, game: &mut Game) -> Option<()> {
        let mut then = self.table.unchecked();
        let is_this_scene =
            (then.scene, then.earlier_figures) == (game.scene, game.earlier_figures);
        (is_this_scene && then.figures.len() == self.figures.len()).then_some(())?;
        for (index, figure) in game.figures.iter_mut().enumerate() {
            if figure.in_play || index >= game.earlier_figures {
                (figure.in_play, figure.due, figure.exit) = (false, false, Some(Exit::Withdrawn));
                figure.settle_conditions();
            }
        }
        for (id, old) in self.figures.iter().zip(std::mem::take(&mut then.figures)) {
            let figure = game.figures.get_mut(id.index())?;
            (figure.enemy_card() == old.enemy_card()).then_some(())?;
            *figure = old;
        }
        let (figures, tracking) = (std::mem::take(&mut game.figures), game.tracking);
        *game = Game { figures, tracking, is_refereed: game.is_refereed, ..then };
        game.list_defeated();
        Some(())
    }
}
