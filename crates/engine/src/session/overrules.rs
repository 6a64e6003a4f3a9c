//! How often the players changed what the rules had made of a scene.
//!
//! A referee notes each overrule as an event. With a board nothing does, and much that a referee
//! would note is only the players' report of their turn, so there it is read from the step.

use serde::{Deserialize, Serialize};

use super::{Step, StepName};
use crate::game::{Event, FigureId, Game, How, Need};
use crate::pack::Rules;
use crate::rules::scenes::players_declare;

/// By what was overruled. Results hold this, which makes it a file format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Overrules {
    /// A rule of the heroes' turns, which only a referee keeps.
    #[serde(skip_serializing_if = "is_none")]
    pub turns: u32,
    #[serde(skip_serializing_if = "is_none")]
    pub endings: u32,
    #[serde(skip_serializing_if = "is_none")]
    pub targets: u32,
    #[serde(skip_serializing_if = "is_none")]
    pub enemies: u32,
    /// A hero or an NPC.
    #[serde(skip_serializing_if = "is_none")]
    pub party: u32,
    #[serde(skip_serializing_if = "is_none")]
    pub decks: u32,
    /// A counter, a link, an encounter or a table.
    #[serde(skip_serializing_if = "is_none")]
    pub scene: u32,
}

fn is_none(count: &u32) -> bool {
    *count == 0
}

impl Overrules {
    /// In the order of the fields.
    pub fn counts(self) -> [u32; 7] {
        let Self { turns, endings, targets, enemies, party, decks, scene } = self;
        [turns, endings, targets, enemies, party, decks, scene]
    }

    pub fn total(self) -> u64 {
        self.counts().into_iter().map(u64::from).sum()
    }

    /// Counts `step` if it is an overrule. It followed `last`, and was played on `game`.
    pub(super) fn count(&mut self, rules: &Rules, game: &Game, last: Option<&Step>, step: &Step) {
        let noted = step.events.iter().find_map(|event| match event {
            Event::Overruled { breach } => Some(breach.is_some()),
            _ => None,
        });
        let is_enemy = is_about_an_enemy(game, step);
        // Until play starts, changes to the party are how it is chosen.
        let changes_figure = is_enemy || game.has_begun;
        let figure = if is_enemy { &mut self.enemies } else { &mut self.party };
        let (count, with_board) = match step.name {
            _ if noted == Some(true) => (&mut self.turns, false),
            // Where a scene has no way to win, the players judge it.
            StepName::EndScene if game.scene.is_some_and(|id| rules[id].win.is_empty()) => return,
            StepName::EndScene => (&mut self.endings, !players_declare(rules, game)),
            StepName::PlayOn => (&mut self.endings, true),
            StepName::AttackBy(_) => (&mut self.targets, changes_target(rules, game, step)),
            StepName::Move { .. } => {
                let is_placed =
                    |event: &Event| matches!(event, Event::FigureMoved { how: How::Placed, .. });
                (figure, game.has_begun && (is_enemy || step.events.first().is_some_and(is_placed)))
            }
            StepName::Add(_)
            | StepName::BringBack(_)
            | StepName::Remove(_)
            | StepName::SetStat { .. }
            | StepName::Condition { .. }
            | StepName::SetCharges(_) => (figure, changes_figure),
            StepName::Train { .. } => (figure, false),
            StepName::Reorder(_) | StepName::Skip(_) | StepName::SetSlot { .. } => {
                (&mut self.enemies, true)
            }
            StepName::HitOn(_) | StepName::BlockedMoveOf(_) | StepName::StopSkipping(_) => {
                (&mut self.enemies, false)
            }
            StepName::Peek(_) | StepName::MoveCard(_) | StepName::Shuffle(_) => {
                (&mut self.decks, true)
            }
            StepName::SetCounter { .. }
            | StepName::Block(_)
            | StepName::Open(_)
            | StepName::Dismiss(_) => (&mut self.scene, true),
            StepName::StartEncounter(_) | StepName::RollTable(_) => (&mut self.scene, false),

            StepName::Text(_)
            | StepName::SetUp
            | StepName::Roll(_)
            | StepName::Resolve(_)
            | StepName::CardFor(_)
            | StepName::AnswerFor(_)
            | StepName::Choose(_)
            | StepName::Continue(_)
            | StepName::Reply(_)
            | StepName::SetDifficulty(_)
            | StepName::Cue(_)
            | StepName::NextScene
            | StepName::Restart
            | StepName::Rename(_)
            | StepName::Track
            | StepName::Referee(_)
            | StepName::Use { .. }
            | StepName::Attempt(_)
            | StepName::Rest(_)
            | StepName::Drop(_)
            | StepName::Give(_)
            | StepName::Trade(_) => return,
        };
        let is_overrule = noted.is_some() || (with_board && !game.is_refereed);
        if is_overrule && !last.is_some_and(|last| sets_the_same(&last.name, &step.name)) {
            *count += 1;
        }
    }
}

/// Several taps on one stepper are one correction.
fn sets_the_same(one: &StepName, other: &StepName) -> bool {
    match (one, other) {
        (
            StepName::SetStat { figure, stat, .. },
            StepName::SetStat { figure: other_figure, stat: other_stat, .. },
        ) => (figure, stat) == (other_figure, other_stat),
        (StepName::SetCounter { counter, .. }, StepName::SetCounter { counter: other, .. }) => {
            counter == other
        }
        _ => false,
    }
}

fn is_about_an_enemy(game: &Game, step: &Step) -> bool {
    let figure = match step.events.first() {
        Some(Event::FigureArrived { figure, .. }) => Some(&**figure),
        Some(
            Event::FigureLeft { figure, .. }
            | Event::FigureReturned { figure, .. }
            | Event::FigureMoved { figure, .. }
            | Event::StatChanged { figure, .. }
            | Event::ConditionSet { figure, .. }
            | Event::ConditionLifted { figure, .. },
        ) => game.figures.get(figure.index()),
        _ => None,
    };
    figure.is_some_and(|figure| figure.enemy_card().is_some())
}

/// While the map is off, only the players know who is in range, and a target is theirs to name.
fn changes_target(rules: &Rules, game: &Game, step: &Step) -> bool {
    let Some(waiting) = game.waiting.as_ref().filter(|_| !game.is_map_off(rules)) else {
        return false;
    };
    let mut chosen: Vec<FigureId> = Vec::new();
    for event in &step.events {
        match event {
            Event::AttackMade { shown, target, .. } if shown.strike == waiting.strike => {
                chosen.push(*target);
            }
            Event::AttackDropped { no_cards: true, .. } if chosen.is_empty() => return false,
            Event::AttackPaused { waiting: next } if chosen.is_empty() => {
                if let Need::Card { targets } = &next.need {
                    chosen.extend(targets);
                }
                break;
            }
            _ => {}
        }
    }
    let suggested = waiting.need.targets();
    chosen.iter().any(|id| !suggested.contains(id)) || chosen.len() < suggested.len()
}
