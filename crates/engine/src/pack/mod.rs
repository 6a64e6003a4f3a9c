//! What a designer writes, and the checked [`Rules`] that a game is played by.
//!
//! `docs/reference/packs.md` is the reference for every field.

mod ability;
mod amount;
mod check;
mod cue;
mod effect;
mod encounter;
mod figures;
mod id;
pub mod inherit;
mod limits;
mod looks;
mod map;
mod proviso;
mod role;
mod scene;
mod settings;
mod shortest_paths;
mod story;
pub mod translation;
mod walk;
mod weights;

use std::collections::{BTreeMap, HashMap};
use std::ops::{Deref, Index};

use serde::Deserialize;
use serde_json::Value;

pub use ability::{
    Ability, Aim, Aptitude, Category, Cost, FULL_MARKS, Item, Power, Species, Test, UNLIMITED,
};
pub use amount::{Amount, Quantity, Span};
pub use cue::{Cue, Owner, Trigger};
pub use effect::{Effect, Gauge, Inner, Mark, Outcome, Script, ScriptId, Whom};
pub use encounter::{Aftermath, CHECKS, Encounter};
pub use figures::{Action, Condition, Cube, Defence, Enemy, Person, Shape, Track};
pub use id::{Id, Keyed, Ref};
pub use limits::*;
pub use looks::Mood;
pub use map::{Link, Map, Section, Sight, StartingBlock, link, winding};
pub use proviso::Proviso;
pub use role::{Attack, AttackId, AttackRef, Card, Instead, Pick, Role, Targets};
pub use scene::{Branch, Episode, Goal, Scene, SceneEncounter, SceneEnemy, SceneNpc};
pub use settings::{AfterActing, Settings, Ties, WhenFull};
pub(crate) use shortest_paths::BySection;
pub use shortest_paths::ShortestPaths;
pub use story::{Counter, Difficulty, Lasts, Passage, PassageOption, Speaker};
pub use walk::Nesting;
pub use weights::{Choice, Draw, RollTable, Row};

use crate::Fault;
use crate::json::{self, ValueExt};
use crate::problem::Cause;

json::from_object!(Pack);

/// The newest pack format. Each one only adds to the last, so an older pack is read as it is.
pub const FORMAT: i32 = 2;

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
    #[serde(default)]
    pub counters: Vec<Counter>,
    #[serde(default)]
    pub passages: Vec<Passage>,
    #[serde(default)]
    pub difficulties: Vec<Difficulty>,
    #[serde(default)]
    pub mood: Mood,
    /// By language tag.
    #[serde(default)]
    pub translations: BTreeMap<String, translation::Translation>,
    /// Where a text editor finds the JSON Schema. The app never follows it.
    #[serde(default, rename = "$schema")]
    pub schema: String,
}

/// A pack that passed every check: each id in it names something, and each number is in range.
#[derive(Debug)]
pub struct Rules {
    pack: Pack,
    scripts: Vec<Vec<Effect>>,
    sources: Vec<check::Source>,
    origins: inherit::Origins,
    pub(crate) uses: Uses,
    cues_by_family: [Vec<Id<Cue>>; Trigger::FAMILIES],
    /// For each cue, the first that has its id.
    first_namesakes: Vec<Id<Cue>>,
    /// For each such first cue, all that have its id.
    namesakes: Vec<Vec<Id<Cue>>>,
    text: String,
    /// None unless these are a translation.
    source: Option<translation::Source>,
}

/// What only some packs have, and would slow every other down to look for.
#[derive(Debug)]
pub(crate) struct Uses {
    /// Of a species or an item.
    pub innate_conditions: bool,
    /// Of a hero or a species.
    pub party_cues: bool,
    pub provisos_in_endings: bool,
}

impl Uses {
    fn of(pack: &Pack) -> Self {
        let asks = |goal: &Goal| matches!(goal, Goal::When(_) | Goal::All(_));
        let is_party = |cue: &Cue| matches!(cue.owner, Owner::Hero(_) | Owner::Species(_));
        Self {
            innate_conditions: pack.species.iter().any(|species| !species.conditions.is_empty())
                || pack.items.iter().any(|item| !item.conditions.is_empty()),
            party_cues: pack.cues.iter().any(is_party),
            provisos_in_endings: (pack.scenes.iter())
                .any(|scene| !scene.lose.is_empty() || scene.win.iter().any(asks)),
        }
    }
}

impl Rules {
    /// Reads and checks the text of a pack file.
    ///
    /// # Errors
    /// The first fault in the file's shape or, if the shape is right, every fault in its content.
    pub fn read(text: &str) -> Result<Self, Vec<Fault>> {
        fits(text)?;
        let tree = json::parse(text).map_err(|fault| vec![fault])?;
        Self::from_tree(&tree, text.to_owned()).map_err(|faults| json::locate(faults, text))
    }

    /// Checks a pack that is already a tree. Its [text](Self::text) is then compact JSON.
    ///
    /// # Errors
    /// As [`Rules::read`], without lines.
    pub fn check(pack: &Value) -> Result<Self, Vec<Fault>> {
        // A game stores the text, so what could not be read back is refused now.
        if pack.is_deeper_than(json::DEEPEST) {
            return Err(vec![Fault::new(Cause::TooDeep)]);
        }
        let text = pack.compact();
        fits(&text)?;
        Self::from_tree(pack, text)
    }

    fn from_tree(tree: &Value, text: String) -> Result<Self, Vec<Fault>> {
        let (mut pack, origins) = read_shape(tree).map_err(|fault| vec![fault])?;
        let (scripts, sources) =
            check::check(&mut pack).map_err(|faults| origins.relocate(faults))?;
        let mut cues_by_family = [const { Vec::new() }; Trigger::FAMILIES];
        Id::each(&pack.cues).for_each(|(id, cue)| cues_by_family[cue.when.family()].push(id));
        let (mut firsts, mut first_namesakes) = (HashMap::new(), Vec::new());
        let mut namesakes = vec![Vec::new(); pack.cues.len()];
        for (id, cue) in Id::each(&pack.cues) {
            let first = *firsts.entry(cue.id.clone()).or_insert(id.index());
            first_namesakes.push(Id::new(first));
            namesakes[first].push(id);
        }
        let uses = Uses::of(&pack);
        Ok(Self {
            pack,
            scripts,
            sources,
            origins,
            uses,
            cues_by_family,
            first_namesakes,
            namesakes,
            text,
            source: None,
        })
    }

    /// The file that these rules were read from.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The effects of a list, or none if there is no such list.
    pub fn effects(&self, script: ScriptId) -> &[Effect] {
        self.scripts.get(script.index()).map_or(&[], Vec::as_slice)
    }

    /// The name of the action, cue, attack, option or other part that a list is written in.
    pub fn source(&self, script: ScriptId) -> &str {
        self.sources.get(script.index()).map_or("", |source| &source.name)
    }

    /// Whether a list can have a `self`. One of a cue about nobody cannot.
    pub fn has_actor(&self, script: ScriptId) -> bool {
        self.sources.get(script.index()).is_some_and(|source| source.has_actor)
    }

    /// Where the values that enemies inherit are written.
    pub fn origins(&self) -> &inherit::Origins {
        &self.origins
    }

    /// The difficulty of a game unless the players choose another.
    pub fn default_difficulty(&self) -> Option<Id<Difficulty>> {
        let mut all = Id::each(&self.difficulties);
        all.clone().find(|(_, difficulty)| difficulty.default).or(all.next()).map(|(id, _)| id)
    }

    /// The cues that a counter fires.
    pub fn cues_that_count(&self) -> &[Id<Cue>] {
        &self.cues_by_family[Trigger::REACHES]
    }

    /// The cues with this kind of trigger, whatever its number. `Round` and `Every` are one kind.
    pub fn cues_like(&self, when: &Trigger) -> &[Id<Cue>] {
        &self.cues_by_family[when.family()]
    }

    /// Every cue that has the id of `cue`, itself included, in the pack's order.
    pub fn namesakes(&self, cue: Id<Cue>) -> &[Id<Cue>] {
        &self.namesakes[self.first_namesakes[cue.index()].index()]
    }

    /// The episode that `scene` is part of, and its place there.
    pub fn episode_of(&self, scene: Id<Scene>) -> Option<(&Episode, usize)> {
        self.episodes.iter().find_map(|episode| {
            Some((episode, episode.scenes.iter().position(|other| other.id() == scene)?))
        })
    }

    /// The scene after `scene` in its episode. [`branches::next`](crate::rules::branches::next) also
    /// follows its branches.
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

fn fits(text: &str) -> Result<(), Vec<Fault>> {
    if text.len() > LARGEST_FILE {
        return Err(vec![Fault::new(Cause::FileTooLarge)]);
    }
    Ok(())
}

fn read_shape(json: &Value) -> Result<(Pack, inherit::Origins), Fault> {
    if !matches!(json, Value::Object(_)) {
        return Err(Fault::new(Cause::NotAPack));
    }
    if json.is_newer_than(FORMAT) {
        let cause = Cause::NewerPack;
        return Err(Fault::new(cause).in_field("format"));
    }
    let (flat, origins) = inherit::flatten(json)?.unzip();
    let origins = origins.unwrap_or_default();
    let pack = flat.as_ref().unwrap_or(json).read().map_err(|fault| origins.trace(fault))?;
    json::check_numbers(json, &[])?;
    Ok((pack, origins))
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
    Ability => abilities, Item => items, RollTable => tables, Encounter => encounters,
    Counter => counters, Passage => passages, Difficulty => difficulties
);

fn one() -> i32 {
    1
}
