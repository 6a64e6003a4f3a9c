//! What is on the table. Only [`Game::apply`] changes it.

mod apply;
mod deck;
mod event;
mod figure;
mod fit;
mod phase;

use std::ops::Index;

use serde::{Deserialize, Serialize};

pub use deck::{Deck, Pile};
pub use event::{Event, Exit, Shuffle};
pub use figure::{Figure, FigureId, Health, Kind, Stat};
pub use phase::{Acting, Frame, Need, Phase, Shown, Strike, Waiting};

use crate::pack::{Id, Role, Scene};

/// Everything on the table at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Game {
    /// None in a free game.
    pub scene: Option<Id<Scene>>,
    pub round: i32,
    pub tracking: Tracking,
    /// Every figure that has ever been in play, so that the log can still name it.
    pub figures: Vec<Figure>,
    /// The enemies in play, in the order that they act.
    pub board: Vec<FigureId>,
    /// The heroes and NPCs in play.
    pub party: Vec<FigureId>,
    /// By role. A role that borrows its deck has an empty one here.
    pub decks: Vec<Deck>,
    /// The enemy phase, from the roll until the last enemy has acted.
    pub phase: Option<Phase>,
    pub waiting: Option<Waiting>,
    /// The attacks since the last roll that the players have not called a hit or a miss.
    pub unanswered: Vec<Shown>,
}

/// How much the app knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tracking {
    /// It draws the cards, and the players compare them.
    Enemies,
    /// It also suggests targets, compares and applies effects.
    #[default]
    Heroes,
}

impl Game {
    /// The heroes in play.
    pub fn heroes(&self) -> impl Iterator<Item = FigureId> + Clone {
        self.party.iter().copied().filter(|id| self[*id].is_hero())
    }

    /// Whether the app compares attacks itself. It cannot while no hero is entered.
    pub fn knows_heroes(&self) -> bool {
        self.tracking != Tracking::Enemies && self.heroes().next().is_some()
    }

    /// The position in [`Game::unanswered`] of the attack that the phase is waiting on, if it is.
    pub fn awaited_answer(&self) -> Option<usize> {
        let waiting = self.waiting.as_ref().filter(|waiting| waiting.need == Need::Verdict)?;
        self.unanswered.iter().rposition(|shown| shown.strike == waiting.strike)
    }

    /// The figure with this id, if it is in play.
    pub fn in_play(&self, id: FigureId) -> Option<&Figure> {
        self.figures.get(id.index()).filter(|figure| figure.in_play)
    }
}

impl Index<FigureId> for Game {
    type Output = Figure;

    fn index(&self, id: FigureId) -> &Figure {
        &self.figures[id.index()]
    }
}

impl Index<Id<Role>> for Game {
    type Output = Deck;

    fn index(&self, deck: Id<Role>) -> &Deck {
        &self.decks[deck.index()]
    }
}
