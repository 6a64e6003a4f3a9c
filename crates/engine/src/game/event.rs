//! What has happened. Events are the log, the undo stack and the save.
//!
//! They state results, so that loading runs no rules. That makes this a file format: never change
//! the meaning of a variant or a field.

use serde::{Deserialize, Serialize};

use super::{
    Asking, Breach, Carried, Challenge, DrawnAttack, Figure, FigureId, Frame, How, Obstacle,
    Opening, Pile, Question, Spent, Stat, Strike, Task, Tracking, Waiting, is_default,
};
use crate::pack::{
    Ability, Card, Condition, Counter, Cube, Cue, Difficulty, Enemy, Id, Item, Link, Outcome,
    Passage, Role, RollTable, Scene, ScriptId,
};

/// One thing that has happened. Slots and places count from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Event {
    /// The table is cleared of all but the heroes. No scene means a free game.
    SceneStarted {
        scene: Option<Id<Scene>>,
    },
    /// The table is again as it was before the scene's first roll.
    SceneRestarted {
        opening: Box<Opening>,
    },
    /// The next role's deck, shuffled.
    DeckBuilt {
        cards: Vec<Id<Card>>,
    },
    RoundStarted {
        round: i32,
    },
    TrackingChanged {
        tracking: Tracking,
    },
    RefereeSet {
        is_on: bool,
    },
    /// This much more of a turn is used.
    TurnSpent {
        spent: Spent,
    },
    /// The step broke this rule or, with none, was a correction. Only a referee notes it.
    Overruled {
        breach: Option<Box<Breach>>,
    },

    SceneEnded {
        ending: Ending,
    },
    /// The table overruled the ending.
    SceneResumed,
    CueFired {
        cue: Id<Cue>,
        actor: Option<FigureId>,
    },

    DifficultySet {
        difficulty: Id<Difficulty>,
    },
    /// Every counter at once, around a set-up.
    CountersLaid {
        values: Vec<i32>,
    },
    /// By an effect of the list `script`, which ran for `actor`. With no list, it was by hand.
    CounterChanged {
        counter: Id<Counter>,
        from: i32,
        to: i32,
        script: Option<ScriptId>,
        actor: Option<FigureId>,
    },
    PassageTold {
        passage: Id<Passage>,
        actor: Option<FigureId>,
        target: Option<FigureId>,
    },
    PlayersAsked {
        asking: Box<Asking>,
    },
    /// No `option` means that none was open, and the players continued.
    OptionTaken {
        passage: Id<Passage>,
        option: Option<usize>,
    },
    QuestionAnswered {
        question: Question,
        is_yes: bool,
    },

    FigureArrived {
        id: FigureId,
        figure: Box<Figure>,
    },
    FigureLeft {
        figure: FigureId,
        why: Exit,
    },
    /// An enemy or an NPC that had left is back, an enemy with this `letter` on its marker. If its
    /// leaving had ended the scene, that `resumes`.
    FigureReturned {
        figure: FigureId,
        letter: usize,
        section: Option<i32>,
        resumes: bool,
    },
    FigureRenamed {
        figure: FigureId,
        from: String,
        to: String,
    },
    StatChanged {
        figure: FigureId,
        stat: Stat,
        from: i32,
        to: i32,
    },
    /// The players' attack landed. Any loss of health follows.
    EnemyHit {
        enemy: FigureId,
    },
    /// The section was full or, if none is given, the board.
    SpawnFailed {
        card: Id<Enemy>,
        full_section: Option<i32>,
    },
    /// With no `rounds` it lasts until lifted. `waned` marks the count-down at the end of a round.
    ConditionSet {
        figure: FigureId,
        condition: Id<Condition>,
        rounds: Option<i32>,
        waned: bool,
    },
    ConditionLifted {
        figure: FigureId,
        condition: Id<Condition>,
    },
    /// `path` is the sections entered, in order. It is empty if the figure stayed.
    FigureMoved {
        figure: FigureId,
        from: Option<i32>,
        path: Vec<i32>,
        how: How,
        obstacle: Option<Obstacle>,
    },
    LinkBlocked {
        link: Link,
        rounds: Option<i32>,
        waned: bool,
    },
    LinkOpened {
        link: Link,
    },
    EnemyReordered {
        enemy: FigureId,
        place: usize,
    },
    SkipSet {
        enemy: FigureId,
        skips: bool,
    },

    /// With a cube pushed out of the first slot, the others slid down to make room.
    CubeAdded {
        enemy: FigureId,
        cube: Id<Cube>,
        slot: usize,
        pushed_out: Option<Id<Cube>>,
    },
    CubeTurnedAway {
        enemy: FigureId,
        cube: Id<Cube>,
    },
    CubeRemoved {
        enemy: FigureId,
        cube: Id<Cube>,
        slot: usize,
    },
    SlotSet {
        enemy: FigureId,
        slot: usize,
        cube: Option<Id<Cube>>,
    },

    DieRolled {
        slot: usize,
        by_hand: bool,
    },
    /// If the cube's action `gave_way` for lack of a target in range, the default was taken.
    ActionTaken {
        enemy: FigureId,
        cube: Option<Id<Cube>>,
        gave_way: bool,
    },
    /// By the table, unless a condition cost it its action.
    EnemySkipped {
        enemy: FigureId,
        condition: Option<Id<Condition>>,
    },
    PhaseEnded,
    /// The players are to read out, or carry out, the effect that `effect` has next.
    PlayersTold {
        effect: Frame,
    },

    AttackPaused {
        waiting: Box<Waiting>,
    },
    AttackResumed,
    /// The card went from position `at` of the pile `from` to the discards.
    CardDrawn {
        deck: Id<Role>,
        card: Id<Card>,
        from: Pile,
        at: usize,
        reshuffles: bool,
        by_hand: bool,
    },
    AttackMade {
        shown: DrawnAttack,
        target: FigureId,
        defence: i32,
        hit: bool,
    },
    AttackShown {
        shown: DrawnAttack,
    },
    /// `answer` is whether it hit; none means that it had no target.
    AttackAnswered {
        shown: DrawnAttack,
        answer: Option<bool>,
    },
    /// The attack drew no card, for lack of a target or of any card.
    AttackDropped {
        strike: Strike,
        no_cards: bool,
    },
    /// The card went from position `at` of the discards back on top, as if never drawn.
    CardReturned {
        deck: Id<Role>,
        card: Id<Card>,
        at: usize,
        reshuffles: bool,
    },
    CardMoved {
        deck: Id<Role>,
        card: Id<Card>,
        from: Pile,
        at: usize,
        to: Pile,
        /// It was drawn in this phase and called for a reshuffle, which is now off.
        #[serde(default, skip_serializing_if = "is_default")]
        cancels_reshuffle: bool,
    },
    /// The card at position `at` of the pool turned out to be the next under the known top cards.
    CardPeeked {
        deck: Id<Role>,
        card: Id<Card>,
        at: usize,
    },
    DeckShuffled {
        deck: Id<Role>,
        why: Shuffle,
    },

    /// No `row` means that no row had any weight.
    TableRolled {
        table: Id<RollTable>,
        row: Option<usize>,
        out_of: u32,
        /// The table is a deck, which now lacks this copy.
        #[serde(default, skip_serializing_if = "is_default")]
        stays_out: bool,
    },
    /// The drawn copies of a table that is a deck came back.
    TableShuffled {
        table: Id<RollTable>,
    },
    /// Of the pattern that `effect` has next. No `option` means that none was available.
    OptionChosen {
        effect: Frame,
        option: Option<usize>,
    },

    AbilityUsed {
        user: FigureId,
        ability: Id<Ability>,
        level: i32,
        targets: Vec<FigureId>,
    },
    AbilityFailed {
        user: FigureId,
        ability: Id<Ability>,
        why: Hindrance,
    },
    /// `works` is from the user's side, for a saving throw too.
    TestRolled {
        ability: Id<Ability>,
        target: FigureId,
        roll: i32,
        strength: i32,
        defence: i32,
        works: bool,
    },
    KnowledgeSet {
        hero: FigureId,
        ability: Id<Ability>,
        knows: bool,
    },
    HeroRested {
        hero: FigureId,
    },

    /// Its abilities follow.
    ItemUsed {
        hero: FigureId,
        item: Id<Item>,
    },
    ItemGained {
        hero: FigureId,
        carried: Box<Carried>,
    },
    /// The hero could carry no more.
    ItemTurnedAway {
        hero: FigureId,
        item: Id<Item>,
    },
    /// It left position `at` of the hero's items, for the end of another's or for good.
    ItemLost {
        hero: FigureId,
        at: usize,
        item: Id<Item>,
        to: Option<FigureId>,
    },
    /// For the ability at position `power` of the item at `at`.
    ChargesSet {
        hero: FigureId,
        at: usize,
        item: Id<Item>,
        power: usize,
        left: i32,
    },

    /// `waned` marks the count-down at the end of a round.
    EncounterStarted {
        challenge: Challenge,
        rounds: Option<i32>,
        waned: bool,
    },
    /// It went away untried.
    EncounterDropped {
        challenge: Challenge,
    },
    EncounterAttempted {
        task: Task,
        party: Vec<FigureId>,
    },
    CheckMade {
        hero: FigureId,
        roll: i32,
        capability: i32,
        passed: bool,
    },
    EncounterEnded {
        task: Task,
        passes: i32,
        mastered: bool,
        closes: bool,
    },
}

/// Why an ability cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hindrance {
    /// By the user's species.
    Forbidden,
    Barred(Id<Condition>),
    CannotPay,
    NoTarget,
}

/// Why a figure left play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Exit {
    /// Its health reached 0, or it is an NPC that an effect removed.
    Defeated,
    /// By the table, or by an effect.
    Removed,
    /// As if it had never come: the party became too small for it, or the scene was restarted.
    Withdrawn,
}

/// Why a deck was shuffled. All but the last take the discards back in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shuffle {
    RanOut,
    MarkedCard,
    ByHand,
    /// By hand, leaving the discards out.
    RemainingOnly,
}

/// How a scene ended, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ending {
    pub outcome: Outcome,
    pub cause: Cause,
}

/// What ended a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// The goal at this place in the scene's list was met.
    Goal(usize),
    /// The proviso at this place in the scene's `lose` held.
    Lose(usize),
    RoundsRanOut,
    NpcFell(FigureId),
    HeroesDown,
    Effect,
    Declared,
}
