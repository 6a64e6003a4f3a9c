//! An enemy, a hero or an NPC on the table.

use serde::{Deserialize, Serialize};

use super::{Carried, Exit, Lasting, Talents, is_default};
use crate::pack::{Ability, Condition, Cube, Defence, Enemy, Gauge, Id, Person, Species, Track};

/// A figure's position in [`Game::figures`](super::Game::figures).
pub type FigureId = Id<Figure>;

/// One figure. Its arrival is an event, so the fields that are not skipped are a file format.
#[derive(Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figure {
    pub kind: Kind,
    pub name: String,
    pub species: Option<Id<Species>>,
    pub health: Option<Health>,
    /// One for each defence of the pack.
    pub defences: Vec<i32>,
    /// One for each track of the pack; none where the figure lacks it.
    pub tracks: Vec<Option<i32>>,
    pub target_rate: i32,
    /// Only a hero has these.
    pub talents: Option<Box<Talents>>,
    /// Empty unless it is an enemy.
    pub slots: Vec<Option<Id<Cube>>>,
    /// Kept while the map is switched off, though the players' markers move on.
    pub section: Option<i32>,
    /// Which copy of its name an enemy is. It is 0 for anyone else, and in format 1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub number: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub adjustments: Adjustments,
    #[serde(skip)]
    pub conditions: Vec<Held>,
    #[serde(skip)]
    pub in_play: bool,
    #[serde(skip)]
    pub exit: Option<Exit>,
    /// A hero's numbers and items as the scene began, for a restart that has no history to go by.
    #[serde(skip)]
    pub opening: Vec<(Stat, i32)>,
    #[serde(skip)]
    pub opening_items: Vec<Carried>,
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

/// What the table adds to the numbers of one enemy's card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Adjustments {
    pub attack: i32,
    pub range: i32,
    pub moves: i32,
}

/// Which side a figure is on, and which card it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Held {
    pub condition: Id<Condition>,
    pub lasts: Lasting,
}

/// How much health a figure has, and can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Health {
    pub now: i32,
    pub max: i32,
}

/// A number on a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    Health,
    MaxHealth,
    Defence(Id<Defence>),
    Track(Id<Track>),
    TargetRate,
    Tiredness,
    Experience,
    Training(Id<Ability>),
    /// Added to the number of each of an enemy's attacks.
    AttackBonus,
    /// Added to each range of an enemy.
    RangeBonus,
    /// Added to each move of an enemy.
    MoveBonus,
}

impl Stat {
    /// The number that an effect names.
    pub fn of(gauge: &Gauge) -> Self {
        match gauge {
            Gauge::Health => Stat::Health,
            Gauge::Tiredness => Stat::Tiredness,
            Gauge::Experience => Stat::Experience,
            Gauge::Track(track) => Stat::Track(track.id()),
        }
    }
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

    /// How far it reaches with an attack or an ability of this `range`. None has no limit.
    pub fn reach(&self, range: Option<i32>) -> Option<i32> {
        range.map(|range| range.saturating_add(self.adjustments.range).max(0))
    }

    /// What it carries.
    pub fn items(&self) -> &[Carried] {
        self.talents.as_ref().map_or(&[], |talents| &talents.items)
    }

    /// The abilities that it can use without an item.
    pub fn knows(&self) -> &[Id<Ability>] {
        self.talents.as_ref().map_or(&[], |talents| &talents.knows)
    }

    /// Lets its conditions count down at the end of the next phase.
    pub(super) fn settle_conditions(&mut self) {
        self.conditions.iter_mut().for_each(|held| held.lasts.is_fresh = false);
    }

    pub(super) fn note_opening(&mut self) {
        let Some(talents) = &self.talents else { return };
        let training = (0..talents.training.len()).map(|ability| Stat::Training(Id::new(ability)));
        self.opening_items = talents.items.clone();
        let tracks = (0..self.tracks.len()).map(|track| Stat::Track(Id::new(track)));
        self.opening = tracks
            .chain(training)
            .chain([Stat::Health, Stat::Tiredness, Stat::Experience])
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
            Stat::AttackBonus => self.enemy_card().map(|_| self.adjustments.attack),
            Stat::RangeBonus => self.enemy_card().map(|_| self.adjustments.range),
            Stat::MoveBonus => self.enemy_card().map(|_| self.adjustments.moves),
            Stat::Tiredness => Some(self.talents.as_ref()?.tiredness),
            Stat::Experience => Some(self.talents.as_ref()?.experience),
            Stat::Training(ability) => {
                self.talents.as_ref()?.training.get(ability.index()).copied()
            }
        }
    }

    pub(super) fn stat_mut(&mut self, stat: Stat) -> Option<&mut i32> {
        match stat {
            Stat::Health => self.health.as_mut().map(|health| &mut health.now),
            Stat::MaxHealth => self.health.as_mut().map(|health| &mut health.max),
            Stat::Defence(defence) => self.defences.get_mut(defence.index()),
            Stat::Track(track) => self.tracks.get_mut(track.index())?.as_mut(),
            Stat::TargetRate => Some(&mut self.target_rate),
            Stat::AttackBonus => Some(&mut self.adjustments.attack),
            Stat::RangeBonus => Some(&mut self.adjustments.range),
            Stat::MoveBonus => Some(&mut self.adjustments.moves),
            Stat::Tiredness => Some(&mut self.talents.as_mut()?.tiredness),
            Stat::Experience => Some(&mut self.talents.as_mut()?.experience),
            Stat::Training(ability) => self.talents.as_mut()?.training.get_mut(ability.index()),
        }
    }
}
