//! The name that Undo and Redo give a step.

use engine::pack::Rules;
use engine::session::{Step, StepName};

use crate::labels::stat_name;
use crate::t;
use crate::text::{commas, list};

/// "Roll for round 3".
pub fn step_name(rules: &Rules, step: &Step) -> String {
    // A step stores names as the pack itself has them.
    let shown = |name: &String| rules.shown_name(name);
    let all = |names: &[String]| names.iter().map(shown).collect::<Vec<_>>();
    match &step.name {
        StepName::Text(name) | StepName::Cue(name) | StepName::RollTable(name) => shown(name),
        StepName::SetUp => t!("log-step-set-up"),

        StepName::Roll(round) => t!("log-step-roll", round = *round),
        StepName::Resolve(round) => t!("log-step-resolve", round = *round),
        StepName::AttackBy(enemy) => t!("log-step-attack", enemy = shown(enemy)),
        StepName::CardFor(enemy) => t!("log-step-card", enemy = shown(enemy)),
        StepName::AnswerFor(enemy) => t!("log-step-answer", enemy = shown(enemy)),

        StepName::Choose(option) => t!("log-step-choose", option = shown(option)),
        StepName::Continue(passage) => t!("log-step-continue", passage = shown(passage)),
        StepName::Reply(is_yes) => {
            t!("log-step-reply", answer = if *is_yes { "yes" } else { "no" })
        }
        StepName::SetCounter { counter, to } => {
            t!("log-step-counter", counter = shown(counter), to = *to)
        }
        StepName::SetDifficulty(difficulty) => {
            t!("log-step-difficulty", difficulty = shown(difficulty))
        }

        StepName::HitOn(enemy) => t!("log-step-hit", enemy = shown(enemy)),
        StepName::BlockedMoveOf(enemy) => t!("log-step-blocked-move", enemy = shown(enemy)),
        StepName::Move { figures, to } => {
            t!("log-step-move", names = commas(&all(figures)), section = *to)
        }
        StepName::Block([from, to]) => t!("log-step-block", from = *from, to = *to),
        StepName::Open([from, to]) => t!("log-step-open", from = *from, to = *to),
        StepName::Condition { figure, condition } => {
            t!("log-step-condition", name = shown(figure), condition = shown(condition))
        }

        StepName::EndScene => t!("log-step-end-scene"),
        StepName::PlayOn => t!("log-step-play-on"),
        StepName::NextScene => t!("log-step-next-scene"),
        StepName::Restart => t!("log-step-restart"),

        StepName::Add(name) => t!("log-step-add", name = shown(name)),
        StepName::BringBack(name) => t!("log-step-bring-back", name = shown(name)),
        StepName::Remove(name) => t!("log-step-remove", name = shown(name)),
        StepName::Rename(name) => t!("log-step-rename", name = shown(name)),
        StepName::SetStat { figure, stat, to } => {
            t!("log-step-set-stat", name = shown(figure), stat = stat_name(rules, *stat), to = *to)
        }
        StepName::Reorder(enemy) => t!("log-step-reorder", enemy = shown(enemy)),
        StepName::Skip(enemy) => t!("log-step-skip", enemy = shown(enemy)),
        StepName::StopSkipping(enemy) => t!("log-step-stop-skipping", enemy = shown(enemy)),
        StepName::SetSlot { enemy, slot } => {
            t!("log-step-set-slot", enemy = shown(enemy), slot = u32::from(*slot) + 1)
        }
        StepName::Referee(true) => t!("log-step-without-board"),
        StepName::Referee(false) => t!("log-step-with-board"),
        StepName::Track => t!("log-step-track"),

        StepName::Peek(deck) => t!("log-step-peek", deck = shown(deck)),
        StepName::MoveCard(deck) => t!("log-step-move-card", deck = shown(deck)),
        StepName::Shuffle(deck) => t!("log-step-shuffle", deck = shown(deck)),

        StepName::Use { hero, source } => {
            t!("log-step-use", hero = shown(hero), source = shown(source))
        }
        StepName::Attempt(encounter) => t!("log-step-attempt", encounter = shown(encounter)),
        StepName::Rest(heroes) => t!("log-step-rest", heroes = list(&all(heroes))),
        StepName::Train { hero, ability } => {
            t!("log-step-train", hero = shown(hero), ability = shown(ability))
        }
        StepName::Drop(item) => t!("log-step-drop", item = shown(item)),
        StepName::Give(item) => t!("log-step-give", item = shown(item)),
        StepName::Trade(item) => t!("log-step-trade", item = shown(item)),
        StepName::SetCharges(item) => t!("log-step-set-charges", item = shown(item)),
        StepName::StartEncounter(encounter) => t!("log-step-start", encounter = shown(encounter)),
        StepName::Dismiss(encounter) => t!("log-step-dismiss", encounter = shown(encounter)),
    }
}
