//! What is on the table. Only [`Game::apply`] changes it.

mod apply;
mod asking;
mod challenge;
mod copy;
mod deck;
mod event;
mod figure;
mod map;
mod opening;
mod phase;
mod snapshot;
mod talents;
mod turn;
mod validate;

use std::ops::Index;

use serde::{Deserialize, Serialize};

pub use asking::{Asking, Prompt, Question};
pub use challenge::{Challenge, Pending, Site, Task};
pub use deck::{Deck, Pile};
pub use event::{Cause, Ending, Event, Exit, Hindrance, Shuffle};
pub use figure::{Adjustments, Figure, FigureId, Health, Held, Kind, Stat};
pub use map::{Bearing, Block, How, Lasting, Obstacle, Spot};
pub use opening::Opening;
pub use phase::{Acting, Drawn, DrawnAttack, Duty, Frame, Need, Phase, Strike, Waiting};
pub use snapshot::Snapshot;
pub use talents::{Carried, Talents};
pub use turn::{Breach, Spent};

use crate::pack::{
    Counter, Cue, Difficulty, Encounter, Enemy, Id, Link, Map, Role, RollTable, Rules, Scene,
};

/// Everything on the table at one moment. Write it down as a [`Snapshot`], which loses nothing.
#[derive(Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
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
    pub unanswered: Vec<DrawnAttack>,
    pub blocks: Vec<Block>,
    pub pending: Vec<Pending>,
    /// The encounters that cannot be attempted unless they start anew, and whether each was mastered.
    pub closed: Vec<(Id<Encounter>, bool)>,
    /// The cues that have fired in this scene, each with the enemy that it was about. They are
    /// sorted, since a scene may have thousands.
    pub fired: Vec<(Id<Cue>, Option<FigureId>)>,
    /// How many of [`Game::figures`] came before this scene.
    pub earlier_figures: usize,
    /// The die has been rolled in this scene, so its set-up is over.
    pub has_begun: bool,
    pub ending: Option<Ending>,
    /// The table played on past an ending, and declares the next one itself.
    pub plays_on: bool,
    /// The passage or the question that waits. Nothing is played until it is answered.
    #[serde(default, skip_serializing_if = "is_default")]
    pub asking: Option<Box<Asking>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub difficulty: Option<Id<Difficulty>>,
    /// One for each counter of the pack.
    #[serde(default, skip_serializing_if = "is_default")]
    pub counters: Vec<i32>,
    /// What they were as this scene was set up. Empty if they all began with it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub carried_counters: Vec<i32>,
    /// For the tables that are decks, how many copies of a row are out. They are sorted.
    #[serde(default, skip_serializing_if = "is_default")]
    pub drawn_rows: Vec<(Id<RollTable>, usize, u32)>,
    /// The app keeps the heroes to their turns, since the players have no board.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_refereed: bool,
    /// What the referee has counted in this round. The figure that did something last is last.
    #[serde(default, skip_serializing_if = "is_default")]
    pub turns: Vec<Spent>,
    /// The cards of which a copy lies defeated in this scene, in the pack's order. It follows from
    /// the figures, and spares a search through all who ever arrived.
    #[serde(skip)]
    pub defeated: Vec<Id<Enemy>>,
}

/// How much the app knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tracking {
    /// It draws the cards, and the players compare them.
    Enemies,
    /// It also suggests targets, compares and applies effects.
    #[default]
    Heroes,
    /// It also moves the markers and knows who is in range.
    Map,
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

    /// The map of the scene, whether or not it is switched on.
    pub fn scene_map<'a>(&self, rules: &'a Rules) -> Option<&'a Map> {
        rules[self.scene?].map.as_ref()
    }

    /// Whether the scene has a map on which only the table knows who is where.
    pub fn is_map_off(&self, rules: &Rules) -> bool {
        self.scene_map(rules).is_some() && self.map(rules).is_none()
    }

    /// The map, if the app is moving the markers on it.
    pub fn map<'a>(&self, rules: &'a Rules) -> Option<&'a Map> {
        self.scene_map(rules).filter(|_| self.tracking == Tracking::Map && self.knows_heroes())
    }

    /// Every figure in play: the board, then the party.
    pub fn everyone(&self) -> impl Iterator<Item = FigureId> + Clone {
        self.board.iter().chain(&self.party).copied()
    }

    /// The figures in a section.
    pub fn figures_in(&self, section: i32) -> impl Iterator<Item = FigureId> {
        self.everyone().filter(move |id| self[*id].section == Some(section))
    }

    /// The figures that arrived in this scene, in play or not.
    pub fn cast(&self) -> &[Figure] {
        &self.figures[self.earlier_figures..]
    }

    /// Whether `cue` has fired in this scene for `actor`.
    pub fn has_fired_for(&self, cue: Id<Cue>, actor: Option<FigureId>) -> bool {
        self.find_fired(cue, actor).is_ok()
    }

    /// Whether `cue` has fired in this scene for anyone.
    pub fn has_fired(&self, cue: Id<Cue>) -> bool {
        let (Ok(at) | Err(at)) = self.find_fired(cue, None);
        self.fired.get(at).is_some_and(|(fired, _)| *fired == cue)
    }

    fn find_fired(&self, cue: Id<Cue>, actor: Option<FigureId>) -> Result<usize, usize> {
        self.fired.binary_search_by_key(&fired_order(&(cue, actor)), fired_order)
    }

    /// How many copies of a row are out of its table's deck.
    pub fn copies_drawn(&self, table: Id<RollTable>, row: usize) -> u32 {
        self.find_drawn(table, row).map_or(0, |at| self.drawn_rows[at].2)
    }

    fn find_drawn(&self, table: Id<RollTable>, row: usize) -> Result<usize, usize> {
        let order = |(table, row, _): &(Id<RollTable>, usize, u32)| (table.index(), *row);
        self.drawn_rows.binary_search_by_key(&(table.index(), row), order)
    }

    /// Whether the players must answer something before the game goes on.
    pub fn is_waiting(&self) -> bool {
        self.waiting.is_some() || self.asking.is_some()
    }

    /// The block on a link.
    pub fn block(&self, link: Link) -> Option<&Block> {
        self.blocks.iter().find(|block| block.link == link)
    }

    /// How long `challenge` will wait, if it is waiting.
    pub fn awaits(&self, challenge: Challenge) -> Option<Lasting> {
        self.pending
            .iter()
            .find(|pending| pending.challenge == challenge)
            .map(|pending| pending.lasts)
    }

    /// The position in [`Game::unanswered`] of the attack that the phase is waiting on, if it is.
    pub fn awaited_answer(&self) -> Option<usize> {
        let waiting = self.waiting.as_ref().filter(|waiting| waiting.need == Need::Verdict)?;
        self.unanswered.iter().rposition(|shown| shown.strike == waiting.strike)
    }

    /// Whether `id` is an enemy or an NPC that was defeated or removed in this scene.
    pub fn can_return(&self, id: FigureId) -> bool {
        let figure = self.figures.get(id.index()).filter(|_| id.index() >= self.earlier_figures);
        figure.is_some_and(|figure| {
            !figure.is_hero() && matches!(figure.exit, Some(Exit::Defeated | Exit::Removed))
        })
    }

    /// The figure with this id, if it is in play.
    pub fn in_play(&self, id: FigureId) -> Option<&Figure> {
        self.figures.get(id.index()).filter(|figure| figure.in_play)
    }
}

fn fired_order((cue, actor): &(Id<Cue>, Option<FigureId>)) -> (usize, Option<usize>) {
    (cue.index(), actor.map(Id::index))
}

/// A field that has its default is left out, so that an older piece is written as it was read.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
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

impl Index<Id<Counter>> for Game {
    type Output = i32;

    fn index(&self, counter: Id<Counter>) -> &i32 {
        &self.counters[counter.index()]
    }
}
