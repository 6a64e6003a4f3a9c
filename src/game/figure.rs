//! An enemy, a hero or an NPC on the table.

use serde::{Deserialize, Serialize};

use super::{Exit, Lasting};
use crate::pack::{Condition, Cube, Defence, Enemy, Id, Person, Track};

/// A figure's position in [`Game::figures`](super::Game::figures).
pub type FigureId = Id<Figure>;

/// One figure. Its arrival is an event, so the fields that are not skipped are a file format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub kind: Kind,
    pub name: String,
    pub health: Option<Health>,
    /// One for each defence of the pack.
    pub defences: Vec<i32>,
    /// One for each track of the pack; none where the figure lacks it.
    pub tracks: Vec<Option<i32>>,
    pub target_rate: i32,
    /// Empty unless it is an enemy.
    pub slots: Vec<Option<Id<Cube>>>,
    /// Kept while the map is switched off, though the players' markers move on.
    pub section: Option<i32>,
    #[serde(skip)]
    pub conditions: Vec<Held>,
    #[serde(skip)]
    pub in_play: bool,
    #[serde(skip)]
    pub exit: Option<Exit>,
    /// Its health and tracks as the scene began, for a restart.
    #[serde(skip)]
    pub opening: Vec<(Stat, i32)>,
    /// It has yet to act in this phase.
    #[serde(skip)]
    pub due: bool,
    /// What the rolled slot held when the die fell.
    #[serde(skip)]
    pub rolled: Option<Id<Cube>>,
    /// It will pass up its next action.
    #[serde(skip)]
    pub skips: bool,
}

/// Which side a figure is on, and which card it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Enemy {
        card: Id<Enemy>,
        /// Of its marker: 0 is A.
        letter: usize,
        /// Its place in the scene's list, if it was set up from there.
        entry: Option<usize>,
    },
    /// A hero of the pack, or one that the players entered.
    Hero {
        card: Option<Id<Person>>,
    },
    Npc {
        card: Id<Person>,
    },
}

/// A condition on a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    pub condition: Id<Condition>,
    pub lasts: Lasting,
}

/// How much health a figure has, and can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Health {
    pub now: i32,
    pub max: i32,
}

/// A number on a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    Health,
    MaxHealth,
    Defence(Id<Defence>),
    Track(Id<Track>),
    TargetRate,
}

impl Figure {
    /// Its card, if it is an enemy.
    pub fn enemy_card(&self) -> Option<Id<Enemy>> {
        match self.kind {
            Kind::Enemy { card, .. } => Some(card),
            _ => None,
        }
    }

    /// The letter on its marker, if it is an enemy.
    pub fn letter(&self) -> Option<char> {
        match self.kind {
            Kind::Enemy { letter, .. } => ('A'..='Z').nth(letter),
            _ => None,
        }
    }

    /// Whether it is one of the players' own figures.
    pub fn is_hero(&self) -> bool {
        matches!(self.kind, Kind::Hero { .. })
    }

    /// Whether it has health and none is left.
    pub fn is_down(&self) -> bool {
        self.health.is_some_and(|health| health.now <= 0)
    }

    /// How long it will have `condition`, if it has it.
    pub fn holds(&self, condition: Id<Condition>) -> Option<Lasting> {
        self.conditions.iter().find(|held| held.condition == condition).map(|held| held.lasts)
    }

    pub(super) fn note_opening(&mut self) {
        let tracks = (0..self.tracks.len()).map(|track| Stat::Track(Id::new(track)));
        self.opening = tracks
            .chain([Stat::Health])
            .filter_map(|stat| Some((stat, self.stat(stat)?)))
            .collect();
    }

    /// The value of `stat`, if the figure has it.
    pub fn stat(&self, stat: Stat) -> Option<i32> {
        match stat {
            Stat::Health => self.health.map(|health| health.now),
            Stat::MaxHealth => self.health.map(|health| health.max),
            Stat::Defence(defence) => self.defences.get(defence.index()).copied(),
            Stat::Track(track) => *self.tracks.get(track.index())?,
            Stat::TargetRate => Some(self.target_rate),
        }
    }

    pub(super) fn stat_mut(&mut self, stat: Stat) -> Option<&mut i32> {
        match stat {
            Stat::Health => self.health.as_mut().map(|health| &mut health.now),
            Stat::MaxHealth => self.health.as_mut().map(|health| &mut health.max),
            Stat::Defence(defence) => self.defences.get_mut(defence.index()),
            Stat::Track(track) => self.tracks.get_mut(track.index())?.as_mut(),
            Stat::TargetRate => Some(&mut self.target_rate),
        }
    }
}
