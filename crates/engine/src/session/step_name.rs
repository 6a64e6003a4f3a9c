//! The name that Undo and Redo give a step.
//!
//! Saves hold these, which makes this a file format: never change the meaning of a variant.

use serde::{Deserialize, Serialize};

use crate::game::{FigureId, Game, Stat, Task};
use crate::pack::{Link, Rules};
use crate::rules::{Command, Source, passages};

/// What the players did in a step. Figures and parts of the pack are named as they were then.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum StepName {
    /// The English name that format 1 stored.
    #[serde(skip)]
    Text(String),
    SetUp,

    /// With the round.
    Roll(i32),
    /// With the round.
    Resolve(i32),
    AttackBy(String),
    CardFor(String),
    AnswerFor(String),

    /// With the name of the option.
    Choose(String),
    /// With the name of the passage.
    Continue(String),
    Reply(bool),
    SetCounter {
        counter: String,
        to: i32,
    },
    SetDifficulty(String),

    HitOn(String),
    Cue(String),
    BlockedMoveOf(String),
    Move {
        figures: Vec<String>,
        to: i32,
    },
    Block(Link),
    Open(Link),
    Condition {
        figure: String,
        condition: String,
    },

    EndScene,
    PlayOn,
    NextScene,
    Restart,

    /// A figure or an item.
    Add(String),
    BringBack(String),
    Remove(String),
    Rename(String),
    SetStat {
        figure: String,
        stat: Stat,
        to: i32,
    },
    Reorder(String),
    Skip(String),
    StopSkipping(String),
    /// Slots count from 0.
    SetSlot {
        enemy: String,
        slot: u8,
    },
    Track,
    /// Whether the app is to keep the rules.
    Referee(bool),

    Peek(String),
    MoveCard(String),
    Shuffle(String),

    /// `source` is an ability or an item.
    Use {
        hero: String,
        source: String,
    },
    Attempt(String),
    Rest(Vec<String>),
    Train {
        hero: String,
        ability: String,
    },
    Drop(String),
    Give(String),
    Trade(String),
    SetCharges(String),
    StartEncounter(String),
    Dismiss(String),
    RollTable(String),
}

impl StepName {
    /// Names `command`, which has passed its check against `game`.
    pub(super) fn of(rules: &Rules, game: &Game, command: &Command) -> Self {
        let name = |figure: FigureId| game[figure].name.clone();
        let names = |figures: &[FigureId]| figures.iter().copied().map(name).collect();
        let item = |hero: FigureId, at: usize| rules[game[hero].items()[at].item].name.clone();
        let attacker =
            || game.waiting.as_ref().map(|waiting| name(waiting.strike.enemy)).unwrap_or_default();
        match *command {
            Command::Roll { .. } => Self::Roll(game.round),
            Command::ResolveAll => Self::Resolve(game.round),
            Command::Target { .. } => Self::AttackBy(attacker()),
            Command::EnterCard { .. } => Self::CardFor(attacker()),
            Command::Answer { attack, .. } => {
                Self::AnswerFor(name(game.unanswered[attack].strike.enemy))
            }

            Command::Choose { option } => {
                let passage = passages::waiting(rules, game).map(|open| &rules[open.passage]);
                match passage.zip(option) {
                    Some((passage, option)) => Self::Choose(passage.options[option].name.clone()),
                    None => Self::Continue(passage.map(|own| own.name.clone()).unwrap_or_default()),
                }
            }
            Command::Reply { is_yes } => Self::Reply(is_yes),
            Command::SetCounter { counter, to } => {
                Self::SetCounter { counter: rules[counter].name.clone(), to }
            }
            Command::SetDifficulty { difficulty } => {
                Self::SetDifficulty(rules[difficulty].name.clone())
            }

            Command::Hit { enemy, .. } => Self::HitOn(name(enemy)),
            Command::Cue { cue } => Self::Cue(rules[cue].name.clone()),
            Command::MoveBlocked { enemy } => Self::BlockedMoveOf(name(enemy)),
            Command::Move { ref figures, to, .. } => Self::Move { figures: names(figures), to },
            Command::Block { link, .. } => Self::Block(link),
            Command::Open { link } => Self::Open(link),
            Command::Give { figure, condition, .. } | Command::Lift { figure, condition } => {
                Self::Condition { figure: name(figure), condition: rules[condition].name.clone() }
            }

            Command::EndScene { .. } => Self::EndScene,
            Command::PlayOn => Self::PlayOn,
            Command::NextScene => Self::NextScene,
            Command::Restart => Self::Restart,

            Command::AddEnemy { card } => Self::Add(rules[card].name.clone()),
            Command::AddHero { card } => Self::Add(rules.heroes[card.index()].name.clone()),
            Command::AddOwnHero { ref name, .. } => Self::Add(name.trim().to_owned()),
            Command::BringBack { figure, .. } => Self::BringBack(name(figure)),
            Command::Remove { figure } => Self::Remove(name(figure)),
            Command::Rename { figure, .. } => Self::Rename(name(figure)),
            Command::SetStat { figure, stat, to } => {
                Self::SetStat { figure: name(figure), stat, to }
            }
            Command::Reorder { enemy, .. } => Self::Reorder(name(enemy)),
            Command::Skip { enemy, skips: true } => Self::Skip(name(enemy)),
            Command::Skip { enemy, skips: false } => Self::StopSkipping(name(enemy)),
            Command::SetSlot { enemy, slot, .. } => {
                Self::SetSlot { enemy: name(enemy), slot: slot as u8 }
            }
            Command::Track { .. } => Self::Track,
            Command::Referee { is_on } => Self::Referee(is_on),
            Command::Overrule(ref command) => Self::of(rules, game, command),

            Command::Peek { deck } => Self::Peek(rules[deck].name.clone()),
            Command::MoveCard { deck, .. } => Self::MoveCard(rules[deck].name.clone()),
            Command::Shuffle { deck, .. } => Self::Shuffle(rules[deck].name.clone()),

            Command::Use { user, source: Source::Ability(ability), .. } => {
                Self::Use { hero: name(user), source: rules[ability].name.clone() }
            }
            Command::Use { user, source: Source::Item(at), .. } => {
                Self::Use { hero: name(user), source: item(user, at) }
            }
            Command::Attempt { task: Task::Listed(challenge), .. } => {
                Self::Attempt(rules[challenge.encounter].name.clone())
            }
            Command::Attempt { task: Task::Quick { ability, .. }, .. } => {
                Self::Attempt(rules[ability].name.clone())
            }
            Command::Rest { ref heroes } => Self::Rest(names(heroes)),
            Command::Train { hero, ability } | Command::Teach { hero, ability, .. } => {
                Self::Train { hero: name(hero), ability: rules[ability].name.clone() }
            }
            Command::GiveItem { item, .. } => Self::Add(rules[item].name.clone()),
            Command::Drop { hero, at } => Self::Drop(item(hero, at)),
            Command::Pass { hero, at, in_return: None, .. } => Self::Give(item(hero, at)),
            Command::Pass { hero, at, in_return: Some(_), .. } => Self::Trade(item(hero, at)),
            Command::SetCharges { hero, at, .. } => Self::SetCharges(item(hero, at)),
            Command::StartEncounter { encounter } => {
                Self::StartEncounter(rules[encounter].name.clone())
            }
            Command::Dismiss { challenge } => {
                Self::Dismiss(rules[challenge.encounter].name.clone())
            }
            Command::RollTable { table, .. } => Self::RollTable(rules[table].name.clone()),
        }
    }
}
