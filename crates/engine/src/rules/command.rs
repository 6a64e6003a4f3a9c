//! What the players can ask for.

use serde::{Deserialize, Serialize};

use crate::game::{Challenge, FigureId, Pile, Stat, Task, Tracking};
use crate::pack::{
    Ability, Card, Condition, Counter, Cube, Cue, Difficulty, Encounter, Enemy, Id, Item, Link,
    Outcome, Person, Role, RollTable, Species,
};

/// One tap. Slots and places count from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Command {
    /// Starts an enemy phase, with the face of a real die if `slot` is given.
    Roll {
        slot: Option<usize>,
    },
    /// Plays out the phase with the suggested targets.
    ResolveAll,
    /// Aims the waiting attack at these figures, or at no one.
    Target {
        targets: Vec<FigureId>,
    },
    /// Names the card drawn from a real deck, or leaves the draw to the app.
    EnterCard {
        card: Option<Id<Card>>,
    },
    /// Says whether one of [`Game::unanswered`](crate::Game::unanswered) hit, or had no target.
    Answer {
        attack: usize,
        hit: Option<bool>,
    },

    /// Takes an option of the passage that waits or, if none is open, continues.
    Choose {
        option: Option<usize>,
    },
    /// Answers the question that waits.
    Reply {
        is_yes: bool,
    },
    SetCounter {
        counter: Id<Counter>,
        to: i32,
    },
    /// Between scenes. Before a scene's first roll, it sets that scene up again.
    SetDifficulty {
        difficulty: Id<Difficulty>,
    },

    /// Records a hero's hit, which fires the enemy's cues.
    Hit {
        enemy: FigureId,
        damage: i32,
    },
    /// Taps one of [`cues::buttons`](super::cues::buttons).
    Cue {
        cue: Id<Cue>,
    },
    /// With the map off, reports that an enemy could not make its move.
    MoveBlocked {
        enemy: FigureId,
    },
    /// Walks figures to a section by an open way or, if `placed`, just puts them there.
    Move {
        figures: Vec<FigureId>,
        to: i32,
        placed: bool,
    },
    /// With no `rounds`, until it is opened.
    Block {
        link: Link,
        rounds: Option<i32>,
    },
    Open {
        link: Link,
    },
    /// With no `rounds`, until it is lifted.
    Give {
        figure: FigureId,
        condition: Id<Condition>,
        rounds: Option<i32>,
    },
    Lift {
        figure: FigureId,
        condition: Id<Condition>,
    },

    EndScene {
        outcome: Outcome,
    },
    /// Overrules the scene's ending.
    PlayOn,
    NextScene,
    /// A [`Session`](crate::Session) returns to the moment before the scene's first roll. With no
    /// history to go by, the scene is set up again with the heroes as they entered it.
    Restart,

    AddEnemy {
        card: Id<Enemy>,
    },
    AddHero {
        card: Id<Person>,
    },
    /// Adds a hero who is not in the pack, with one number for each of its defences.
    AddOwnHero {
        name: String,
        defences: Vec<i32>,
        species: Option<Id<Species>>,
        outfit: Outfit,
    },
    /// Returns an enemy or an NPC that has left this scene. If it was defeated, it gets `health`.
    BringBack {
        figure: FigureId,
        health: i32,
    },
    Remove {
        figure: FigureId,
    },
    Rename {
        figure: FigureId,
        name: String,
    },
    SetStat {
        figure: FigureId,
        stat: Stat,
        to: i32,
    },
    Reorder {
        enemy: FigureId,
        place: usize,
    },
    /// Makes an enemy pass up its next action, or the rest of the one that is waiting.
    Skip {
        enemy: FigureId,
        skips: bool,
    },
    SetSlot {
        enemy: FigureId,
        slot: usize,
        cube: Option<Id<Cube>>,
    },
    Track {
        tracking: Tracking,
    },
    /// Has the app keep the heroes to their turns, or leaves that to the table.
    Referee {
        is_on: bool,
    },
    /// Plays a command although it breaks a rule that the referee keeps.
    Overrule(Box<Command>),

    /// Turns up the first card of the deck that is not known yet.
    Peek {
        deck: Id<Role>,
    },
    MoveCard {
        deck: Id<Role>,
        from: Pile,
        at: usize,
        to: Pile,
    },
    Shuffle {
        deck: Id<Role>,
        with_discards: bool,
    },

    /// A hero's action. The players may name targets that are out of reach, and enter a real die's `face`.
    Use {
        user: FigureId,
        source: Source,
        targets: Vec<FigureId>,
        face: Option<i32>,
    },
    /// Makes the five checks. `rolls` are those of real percentile dice, and the app rolls any that
    /// are missing. What applies once goes to `looter`, or else to the most capable member.
    Attempt {
        task: Task,
        party: Vec<FigureId>,
        rolls: Vec<Option<i32>>,
        looter: Option<FigureId>,
    },
    Rest {
        heroes: Vec<FigureId>,
    },
    /// Spends one point of experience.
    Train {
        hero: FigureId,
        ability: Id<Ability>,
    },
    Teach {
        hero: FigureId,
        ability: Id<Ability>,
        knows: bool,
    },
    GiveItem {
        hero: FigureId,
        item: Id<Item>,
    },
    /// `at` is a position among the hero's items.
    Drop {
        hero: FigureId,
        at: usize,
    },
    /// Hands an item over or, with one of the other's `in_return`, trades.
    Pass {
        hero: FigureId,
        at: usize,
        to: FigureId,
        in_return: Option<usize>,
    },
    /// For the item's ability at position `power`. −1 is unlimited.
    SetCharges {
        hero: FigureId,
        at: usize,
        power: usize,
        left: i32,
    },
    /// Opens an encounter, even one that was closed.
    StartEncounter {
        encounter: Id<Encounter>,
    },
    Dismiss {
        challenge: Challenge,
    },
    /// Its effects are for `figure`. Rows go by `section`, or else by the figure's own.
    RollTable {
        table: Id<RollTable>,
        figure: Option<FigureId>,
        section: Option<i32>,
    },
}

impl Command {
    /// The command itself, or the one that it overrules the referee for.
    pub fn meant(&self) -> &Command {
        if let Command::Overrule(command) = self { command.meant() } else { self }
    }
}

/// What a hero of the players' own starts with.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outfit {
    /// None for that of the pack's first hero.
    pub health: Option<i32>,
    /// None for the abilities that all the pack's heroes know.
    pub knows: Option<Vec<Id<Ability>>>,
    /// By ability. Those past its end have none.
    pub training: Vec<i32>,
    pub items: Vec<Id<Item>>,
}

/// What a hero uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Source {
    Ability(Id<Ability>),
    /// A position among the hero's items.
    Item(usize),
}

/// How the players like to play. This decides where a phase waits, and is no part of the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayOptions {
    /// Roll also resolves everything.
    pub one_tap: bool,
    /// The players draw from real decks and enter the card.
    pub real_cards: bool,
}
