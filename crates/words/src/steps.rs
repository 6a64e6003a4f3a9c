//! The name that Undo and Redo give a step.

use engine::pack::Rules;
use engine::session::{Step, StepName};

use crate::labels::stat_name;
use crate::t;
use crate::text::{commas, list};

/// "Roll for round 3".
pub fn step_name(rules: &Rules, step: &Step) -> String {
    match &step.name {
        StepName::Text(name) | StepName::Cue(name) | StepName::RollTable(name) => name.clone(),
        StepName::SetUp => t!("log-step-set-up"),

        StepName::Roll(round) => t!("log-step-roll", round = *round),
        StepName::Resolve(round) => t!("log-step-resolve", round = *round),
        StepName::AttackBy(enemy) => t!("log-step-attack", enemy = enemy),
        StepName::CardFor(enemy) => t!("log-step-card", enemy = enemy),
        StepName::AnswerFor(enemy) => t!("log-step-answer", enemy = enemy),

        StepName::Choose(option) => t!("log-step-choose", option = option),
        StepName::Continue(passage) => t!("log-step-continue", passage = passage),
        StepName::Reply(is_yes) => {
            t!("log-step-reply", answer = if *is_yes { "yes" } else { "no" })
        }
        StepName::SetCounter { counter, to } => t!("log-step-counter", counter = counter, to = *to),
        StepName::SetDifficulty(difficulty) => t!("log-step-difficulty", difficulty = difficulty),

        StepName::HitOn(enemy) => t!("log-step-hit", enemy = enemy),
        StepName::BlockedMoveOf(enemy) => t!("log-step-blocked-move", enemy = enemy),
        StepName::Move { figures, to } => {
            t!("log-step-move", names = commas(figures), section = *to)
        }
        StepName::Block([from, to]) => t!("log-step-block", from = *from, to = *to),
        StepName::Open([from, to]) => t!("log-step-open", from = *from, to = *to),
        StepName::Condition { figure, condition } => {
            t!("log-step-condition", name = figure, condition = condition)
        }

        StepName::EndScene => t!("log-step-end-scene"),
        StepName::PlayOn => t!("log-step-play-on"),
        StepName::NextScene => t!("log-step-next-scene"),
        StepName::Restart => t!("log-step-restart"),

        StepName::Add(name) => t!("log-step-add", name = name),
        StepName::BringBack(name) => t!("log-step-bring-back", name = name),
        StepName::Remove(name) => t!("log-step-remove", name = name),
        StepName::Rename(name) => t!("log-step-rename", name = name),
        StepName::SetStat { figure, stat, to } => {
            t!("log-step-set-stat", name = figure, stat = stat_name(rules, *stat), to = *to)
        }
        StepName::Reorder(enemy) => t!("log-step-reorder", enemy = enemy),
        StepName::Skip(enemy) => t!("log-step-skip", enemy = enemy),
        StepName::StopSkipping(enemy) => t!("log-step-stop-skipping", enemy = enemy),
        StepName::SetSlot { enemy, slot } => {
            t!("log-step-set-slot", enemy = enemy, slot = u32::from(*slot) + 1)
        }
        StepName::Referee(true) => t!("log-step-without-board"),
        StepName::Referee(false) => t!("log-step-with-board"),
        StepName::Track => t!("log-step-track"),

        StepName::Peek(deck) => t!("log-step-peek", deck = deck),
        StepName::MoveCard(deck) => t!("log-step-move-card", deck = deck),
        StepName::Shuffle(deck) => t!("log-step-shuffle", deck = deck),

        StepName::Use { hero, source } => t!("log-step-use", hero = hero, source = source),
        StepName::Attempt(encounter) => t!("log-step-attempt", encounter = encounter),
        StepName::Rest(heroes) => t!("log-step-rest", heroes = list(heroes)),
        StepName::Train { hero, ability } => t!("log-step-train", hero = hero, ability = ability),
        StepName::Drop(item) => t!("log-step-drop", item = item),
        StepName::Give(item) => t!("log-step-give", item = item),
        StepName::Trade(item) => t!("log-step-trade", item = item),
        StepName::SetCharges(item) => t!("log-step-set-charges", item = item),
        StepName::StartEncounter(encounter) => t!("log-step-start", encounter = encounter),
        StepName::Dismiss(encounter) => t!("log-step-dismiss", encounter = encounter),
    }
}
