//! The closed list of consequences.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{
    Ability, Amount, AttackRef, Choice, Condition, Counter, Cube, Cue, Encounter, Enemy, Id, Item,
    Link, Passage, Person, Proviso, Ref, Role, RollTable, Species, Track, one,
};
use crate::json;

json::from_choice!(Mark, Outcome, Whom);

/// One consequence. In a file it is an object whose `do` field names the variant.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    Say {
        text: String,
    },
    Attack {
        attack: AttackRef,
        #[serde(default)]
        modifier: Amount,
    },
    AddCube {
        cube: Ref<Cube>,
        #[serde(default = "Amount::one")]
        count: Amount,
        #[serde(default)]
        to: Whom,
    },
    RemoveCube {
        /// Without a colour, any cube will do.
        #[serde(default)]
        cube: Option<Ref<Cube>>,
        #[serde(default = "Amount::one")]
        count: Amount,
        #[serde(default)]
        to: Whom,
    },
    Change {
        track: Gauge,
        by: Amount,
        #[serde(default = "Whom::target")]
        to: Whom,
    },
    GiveCondition {
        condition: Ref<Condition>,
        #[serde(default)]
        rounds: Option<Amount>,
        #[serde(default = "Whom::target")]
        to: Whom,
    },
    LiftCondition {
        condition: Ref<Condition>,
        #[serde(default)]
        to: Whom,
    },
    /// Exactly one of `toward` and `away` is given.
    Move {
        #[serde(default)]
        toward: Option<Mark>,
        #[serde(default)]
        away: Option<Mark>,
        #[serde(default = "Amount::one")]
        steps: Amount,
        /// It stops this many links short.
        #[serde(default)]
        within: i32,
        #[serde(default)]
        to: Whom,
    },
    Push {
        #[serde(default = "Amount::one")]
        steps: Amount,
        #[serde(default = "Whom::target")]
        to: Whom,
    },
    Pull {
        #[serde(default = "Amount::one")]
        steps: Amount,
        #[serde(default = "Whom::target")]
        to: Whom,
    },
    Place {
        section: i32,
        #[serde(default = "Whom::target")]
        to: Whom,
    },
    Block {
        /// Without one, the link from the actor's section that is most in the heroes' way.
        #[serde(default)]
        link: Option<Link>,
        #[serde(default)]
        rounds: Option<Amount>,
        /// Mastering this opens it.
        #[serde(default)]
        encounter: Option<Ref<Encounter>>,
    },
    Open {
        /// Without one, every link of the actor's section.
        #[serde(default)]
        link: Option<Link>,
    },
    Spawn {
        enemy: Ref<Enemy>,
        #[serde(default)]
        section: Option<i32>,
        #[serde(default)]
        cubes: Option<Vec<Option<Ref<Cube>>>>,
        #[serde(default = "one")]
        min_heroes: i32,
    },
    Remove {
        #[serde(default)]
        to: Whom,
    },
    RaiseCue {
        cue: Ref<Cue>,
    },
    EndScene {
        outcome: Outcome,
    },
    GiveItem {
        item: Ref<Item>,
        #[serde(default = "Whom::target")]
        to: Whom,
    },
    UseAbility {
        ability: Ref<Ability>,
        /// Without one, a hero's own level, and 1 for anyone else.
        #[serde(default)]
        level: Option<i32>,
    },
    RollTable {
        table: Ref<RollTable>,
    },
    Pattern {
        options: Vec<Choice>,
    },
    StartEncounter {
        encounter: Ref<Encounter>,
        #[serde(default)]
        section: Option<i32>,
    },
    /// Exactly one of `by` and `set` is given.
    Count {
        counter: Ref<Counter>,
        #[serde(default)]
        by: Option<Amount>,
        #[serde(default)]
        set: Option<Amount>,
    },
    If {
        when: Proviso,
        #[serde(default)]
        then: Script,
        #[serde(default, rename = "else")]
        otherwise: Script,
    },
    Tell {
        passage: Ref<Passage>,
    },
    Join {
        npc: Ref<Person>,
        #[serde(default)]
        section: Option<i32>,
    },
}

/// One of the lists that are written inside an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inner {
    Option(usize),
    Then,
    Else,
}

impl<'de> Deserialize<'de> for Effect {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        json::tagged(deserializer, |deserializer| Effect::deserialize(deserializer))
    }
}

impl Effect {
    /// The figures that it falls on, if it falls on any.
    pub fn whom(&self) -> Option<&Whom> {
        use Effect::*;
        match self {
            AddCube { to, .. }
            | RemoveCube { to, .. }
            | Change { to, .. }
            | GiveCondition { to, .. }
            | LiftCondition { to, .. }
            | Move { to, .. }
            | Push { to, .. }
            | Pull { to, .. }
            | Place { to, .. }
            | GiveItem { to, .. }
            | Remove { to } => Some(to),
            Say { .. }
            | Attack { .. }
            | Block { .. }
            | Open { .. }
            | Spawn { .. }
            | RaiseCue { .. }
            | UseAbility { .. }
            | RollTable { .. }
            | Pattern { .. }
            | StartEncounter { .. }
            | Count { .. }
            | If { .. }
            | Tell { .. }
            | Join { .. }
            | EndScene { .. } => None,
        }
    }

    /// Whether the app can apply it only on a map.
    pub fn needs_map(&self) -> bool {
        use Effect::*;
        match self {
            Move { .. } | Push { .. } | Pull { .. } | Place { .. } | Block { .. } | Open { .. } => {
                true
            }
            Say { .. }
            | Attack { .. }
            | AddCube { .. }
            | RemoveCube { .. }
            | Change { .. }
            | GiveCondition { .. }
            | LiftCondition { .. }
            | Spawn { .. }
            | Remove { .. }
            | RaiseCue { .. }
            | EndScene { .. }
            | GiveItem { .. }
            | UseAbility { .. }
            | RollTable { .. }
            | Pattern { .. }
            | Count { .. }
            | If { .. }
            | Tell { .. }
            | Join { .. }
            | StartEncounter { .. } => false,
        }
    }

    /// Its options, if it is a pattern.
    pub fn options(&self) -> &[Choice] {
        if let Effect::Pattern { options } = self { options } else { &[] }
    }

    /// The lists that are written inside it. [`Rules::walk`](super::Rules::walk) descends into these.
    pub fn lists(&self) -> Vec<(Inner, ScriptId)> {
        use Effect::*;
        match self {
            Pattern { options } => (options.iter().enumerate())
                .map(|(index, option)| (Inner::Option(index), option.effects.id()))
                .collect(),
            If { then, otherwise, .. } => {
                vec![(Inner::Then, then.id()), (Inner::Else, otherwise.id())]
            }
            Say { .. }
            | Attack { .. }
            | AddCube { .. }
            | RemoveCube { .. }
            | Change { .. }
            | GiveCondition { .. }
            | LiftCondition { .. }
            | Move { .. }
            | Push { .. }
            | Pull { .. }
            | Place { .. }
            | Block { .. }
            | Open { .. }
            | Spawn { .. }
            | Remove { .. }
            | RaiseCue { .. }
            | EndScene { .. }
            | GiveItem { .. }
            | UseAbility { .. }
            | RollTable { .. }
            | Count { .. }
            | Tell { .. }
            | Join { .. }
            | StartEncounter { .. } => Vec::new(),
        }
    }
}

/// What a move is toward, or away from. A kind of figure means the nearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(remote = "Self", rename_all = "snake_case")]
pub enum Mark {
    Hero,
    Npc,
    Enemy,
    Target,
    Objective,
    Section(i32),
}

/// How a scene ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(remote = "Self", rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
    /// It had no way to win, and simply ended.
    Over,
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Outcome::serialize(self, serializer)
    }
}

/// Who an effect falls on.
#[derive(Debug, Default, Deserialize)]
#[serde(remote = "Self", rename_all = "snake_case")]
pub enum Whom {
    #[default]
    #[serde(rename = "self")]
    Actor,
    Target,
    /// Every enemy but the actor.
    Others,
    Enemies,
    Heroes,
    Npcs,
    Role(Ref<Role>),
    Hero(Ref<Person>),
    /// Every copy of this card.
    Enemy(Ref<Enemy>),
    Species(Ref<Species>),
    /// Every figure in this section.
    Section(i32),
    /// Every other figure in the actor's section.
    Here,
}

impl Whom {
    fn target() -> Self {
        Whom::Target
    }
}

/// The number that a `change` effect changes: a track of the pack, or one that every pack has.
#[derive(Debug)]
pub enum Gauge {
    Health,
    Tiredness,
    Experience,
    Track(Ref<Track>),
}

impl Gauge {
    /// The ids that a pack's own tracks cannot take.
    pub(super) const BUILT_IN: [&str; 3] = ["health", "tiredness", "experience"];
}

impl<'de> Deserialize<'de> for Gauge {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let track = Ref::<Track>::deserialize(deserializer)?;
        Ok(match track.written.as_str() {
            "health" => Gauge::Health,
            "tiredness" => Gauge::Tiredness,
            "experience" => Gauge::Experience,
            _ => Gauge::Track(track),
        })
    }
}

/// The number of a list of effects. Saves hold these, so the order in which checking hands them
/// out is part of the save format.
pub type ScriptId = Id<Script>;

/// A list of effects. Checking moves them into [`Rules`](super::Rules) and leaves their number,
/// so that an action which waits for the players can be saved and resumed.
#[derive(Debug)]
pub struct Script {
    pub(super) written: Vec<Effect>,
    pub(super) found: ScriptId,
}

impl Script {
    /// The number to ask [`Rules::effects`](super::Rules::effects) for.
    pub fn id(&self) -> ScriptId {
        self.found
    }

    /// Whether it has no effects.
    pub fn is_empty(&self) -> bool {
        self.found.index() == 0
    }
}

impl Default for Script {
    fn default() -> Self {
        Self { written: Vec::new(), found: Id::new(0) }
    }
}

impl<'de> Deserialize<'de> for Script {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(|written| Self { written, found: Id::new(0) })
    }
}
