//! What a designer writes, and the checked [`Rules`] that a game is played by.
//!
//! `docs/packs.md` is the reference for every field.

mod ability;
mod amount;
mod check;
mod cue;
mod effect;
mod encounter;
mod figures;
mod id;
mod map;
mod role;
mod scene;
mod settings;
mod shortest_paths;
mod weights;

use std::ops::{Deref, Index};

use serde::Deserialize;
use serde_json::Value;

pub use ability::{
    Ability, Aim, Aptitude, Category, Cost, FULL_MARKS, Item, Power, Species, Test, UNLIMITED,
};
pub use amount::{Amount, Span};
pub use cue::{Cue, Owner, Trigger};
pub use effect::{Effect, Gauge, Mark, Outcome, Script, ScriptId, Whom};
pub use encounter::{Aftermath, CHECKS, Encounter};
pub use figures::{Action, Condition, Cube, Defence, Enemy, Person, Shape, Track};
pub use id::{Id, Keyed, Ref};
pub use map::{LAST_CELL, LAST_SECTION, Link, Map, Section, Sight, StartingBlock, link, winding};
pub use role::{Attack, AttackId, AttackRef, Card, Instead, Role, Targets};
pub use scene::{Episode, Goal, Scene, SceneEncounter, SceneEnemy, SceneNpc};
pub use settings::{AfterActing, Settings, Ties, WhenFull};
pub(crate) use shortest_paths::BySection;
pub use shortest_paths::ShortestPaths;
pub use weights::{Choice, Proviso, RollTable, Row};

use crate::Problem;
use crate::json::{self, ValueExt};

json::from_object!(Pack);

/// The newest pack format. Each one only adds to the last, so an older pack is read as it is.
pub const FORMAT: i32 = 2;

/// The size of the largest pack file, in bytes.
pub const LARGEST_FILE: usize = 2_000_000;

/// No number in a pack, or entered at the table, is further from 0.
pub const LARGEST_NUMBER: i32 = 9_999;

/// The size of the largest party.
pub const MOST_HEROES: usize = 6;

/// No ability is used at a higher level.
pub const HIGHEST_LEVEL: i32 = 100;

/// No picture's `data:` address is longer. That is about 18 kB of image.
pub const LONGEST_PICTURE: usize = 24_000;

/// No name has more characters.
pub const LONGEST_NAME: usize = 60;

/// No text has more characters.
pub const LONGEST_TEXT: usize = 2_000;

/// A game's whole content, as read from its file. It may be broken until it is checked.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Pack {
    pub format: i32,
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub about: String,
    #[serde(default, rename = "rules")]
    pub settings: Settings,
    #[serde(default)]
    pub cubes: Vec<Cube>,
    #[serde(default)]
    pub defences: Vec<Defence>,
    #[serde(default)]
    pub tracks: Vec<Track>,
    #[serde(default)]
    pub species: Vec<Species>,
    #[serde(default)]
    pub roles: Vec<Role>,
    #[serde(default)]
    pub enemies: Vec<Enemy>,
    #[serde(default)]
    pub heroes: Vec<Person>,
    #[serde(default)]
    pub npcs: Vec<Person>,
    #[serde(default)]
    pub scenes: Vec<Scene>,
    #[serde(default)]
    pub episodes: Vec<Episode>,
    #[serde(default)]
    pub conditions: Vec<Condition>,
    #[serde(default)]
    pub cues: Vec<Cue>,
    #[serde(default)]
    pub abilities: Vec<Ability>,
    #[serde(default)]
    pub items: Vec<Item>,
    #[serde(default)]
    pub tables: Vec<RollTable>,
    #[serde(default)]
    pub encounters: Vec<Encounter>,
    /// Where a text editor finds the JSON Schema. The app never follows it.
    #[serde(default, rename = "$schema")]
    pub schema: String,
}

/// A pack that passed every check: each id in it names something, and each number is in range.
#[derive(Debug)]
pub struct Rules {
    pack: Pack,
    scripts: Vec<Vec<Effect>>,
    cues_by_family: [Vec<Id<Cue>>; Trigger::FAMILIES],
    text: String,
}

impl Rules {
    /// Reads and checks the text of a pack file.
    ///
    /// # Errors
    /// The first fault in the file's shape or, if the shape is right, every fault in its content.
    pub fn read(text: &str) -> Result<Self, Vec<Problem>> {
        fits(text)?;
        let tree = json::parse(text).map_err(|problem| vec![problem])?;
        Self::from_tree(&tree, text.to_owned()).map_err(|problems| json::locate(problems, text))
    }

    /// Checks a pack that is already a tree. Its [text](Self::text) is then compact JSON.
    ///
    /// # Errors
    /// As [`Rules::read`], without lines.
    pub fn check(pack: &Value) -> Result<Self, Vec<Problem>> {
        // A game stores the text, so what could not be read back is refused now.
        if pack.is_deeper_than(json::DEEPEST) {
            return Err(vec![Problem::new(crate::problem::Cause::TooDeep)]);
        }
        let text = pack.compact();
        fits(&text)?;
        Self::from_tree(pack, text)
    }

    fn from_tree(tree: &Value, text: String) -> Result<Self, Vec<Problem>> {
        let mut pack = read_shape(tree).map_err(|problem| vec![problem])?;
        let scripts = check::check(&mut pack)?;
        let mut cues_by_family = [const { Vec::new() }; Trigger::FAMILIES];
        Id::each(&pack.cues).for_each(|(id, cue)| cues_by_family[cue.when.family()].push(id));
        Ok(Self { pack, scripts, cues_by_family, text })
    }

    /// The file that these rules were read from.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The effects of a list, or none if there is no such list.
    pub fn effects(&self, script: ScriptId) -> &[Effect] {
        self.scripts.get(script.index()).map_or(&[], Vec::as_slice)
    }

    /// The cues with this kind of trigger, whatever its number. `Round` and `Every` are one kind.
    pub fn cues_like(&self, when: Trigger) -> &[Id<Cue>] {
        &self.cues_by_family[when.family()]
    }

    /// The episode that `scene` is part of, and its place there.
    pub fn episode_of(&self, scene: Id<Scene>) -> Option<(&Episode, usize)> {
        self.episodes.iter().find_map(|episode| {
            Some((episode, episode.scenes.iter().position(|other| other.id() == scene)?))
        })
    }

    /// The scene after `scene` in its episode.
    pub fn next_scene(&self, scene: Id<Scene>) -> Option<Id<Scene>> {
        let (episode, place) = self.episode_of(scene)?;
        episode.scenes.get(place + 1).map(Ref::id)
    }

    /// The role whose deck `role` draws from: itself, unless it borrows one.
    pub fn deck_of(&self, role: Id<Role>) -> Id<Role> {
        self[role].deck.as_ref().map_or(role, Ref::id)
    }

    /// The roles that own a deck.
    pub fn decks(&self) -> impl Iterator<Item = Id<Role>> {
        Id::each(&self.roles).filter(|(_, role)| role.deck.is_none()).map(|(id, _)| id)
    }

    /// One card of the deck that `role` draws from.
    pub fn card(&self, role: Id<Role>, card: Id<Card>) -> &Card {
        &self[self.deck_of(role)].cards[card.index()]
    }

    /// The effects that follow `attack` when it hits, or misses, with `card`.
    pub fn outcome(&self, attack: AttackId, card: Id<Card>, hit: bool) -> ScriptId {
        self.card(attack.role, card).outcome(attack, &self[attack], hit)
    }
}

fn fits(text: &str) -> Result<(), Vec<Problem>> {
    if text.len() > LARGEST_FILE {
        return Err(vec![Problem::new("the file is larger than a pack may be (2 MB)")]);
    }
    Ok(())
}

fn read_shape(json: &Value) -> Result<Pack, Problem> {
    if !matches!(json, Value::Object(_)) {
        return Err(Problem::new("this is not a pack: a pack is one JSON object, in { }"));
    }
    if json.is_newer_than(FORMAT) {
        let cause = "this pack was made for a newer Understudy; update the app to open it";
        return Err(Problem::new(cause).in_field("format"));
    }
    let pack = json.read()?;
    json::check_numbers(json, &[])?;
    Ok(pack)
}

impl Deref for Rules {
    type Target = Pack;

    fn deref(&self) -> &Pack {
        &self.pack
    }
}

impl Index<AttackId> for Rules {
    type Output = Attack;

    fn index(&self, attack: AttackId) -> &Attack {
        &self[attack.role].attacks[attack.column]
    }
}

macro_rules! index_by_id {
    ($($kind:ty => $list:ident),*) => {$(
        impl Index<Id<$kind>> for Rules {
            type Output = $kind;

            fn index(&self, id: Id<$kind>) -> &$kind {
                &self.pack.$list[id.index()]
            }
        }
    )*};
}

index_by_id!(
    Cube => cubes, Defence => defences, Track => tracks, Species => species, Role => roles,
    Enemy => enemies, Scene => scenes, Condition => conditions, Cue => cues,
    Ability => abilities, Item => items, RollTable => tables, Encounter => encounters
);

fn one() -> i32 {
    1
}
