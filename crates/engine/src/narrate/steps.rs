//! The name that Undo and Redo give a step.

use super::{encounters, link, names, stat_name};
use crate::game::{FigureId, Game};
use crate::pack::Rules;
use crate::rules::{Command, Source};

pub(crate) const SET_UP: &str = "Set-up";

/// Names `command`, which passed its check against `game`.
pub(crate) fn step_name(rules: &Rules, game: &Game, command: &Command) -> String {
    let name = |id: FigureId| game[id].name.as_str();
    let item = |hero: FigureId, at: usize| rules[game[hero].items()[at].item].name.as_str();
    let attacker = game.waiting.as_ref().map_or("", |waiting| name(waiting.strike.enemy));
    let (verb, object) = match *command {
        Command::Roll { .. } => return format!("Roll for round {}", game.round),
        Command::ResolveAll => return format!("Resolve round {}", game.round),
        Command::Target { .. } => ("Attack by", attacker),
        Command::EnterCard { .. } => ("Card for", attacker),
        Command::Answer { attack, .. } => {
            ("Answer for", name(game.unanswered[attack].strike.enemy))
        }
        Command::Hit { enemy, .. } => ("Hit on", name(enemy)),
        Command::Cue { cue } => return rules[cue].name.clone(),
        Command::MoveBlocked { enemy } => ("Blocked move of", name(enemy)),
        Command::Move { ref figures, to, .. } => {
            let names: Vec<&str> = figures.iter().map(|id| name(*id)).collect();
            return format!("Move {} to {to}", names.join(", "));
        }
        Command::Block { link: ends, .. } => return ["Block ", &link(ends)].concat(),
        Command::Open { link: ends } => return ["Open ", &link(ends)].concat(),
        Command::Give { figure, condition, .. } | Command::Lift { figure, condition } => {
            return format!("{}’s {}", name(figure), rules[condition].name);
        }
        Command::EndScene { .. } => ("End", "the scene"),
        Command::PlayOn => ("Play", "on"),
        Command::NextScene => ("Next", "scene"),
        Command::Restart => ("Restart", "the scene"),
        Command::AddEnemy { card } => ("Add", rules[card].name.as_str()),
        Command::AddHero { card } => ("Add", rules.heroes[card.index()].name.as_str()),
        Command::AddOwnHero { ref name, .. } => ("Add", name.trim()),
        Command::Remove { figure } => ("Remove", name(figure)),
        Command::Rename { figure, .. } => ("Rename", name(figure)),
        Command::SetStat { figure, stat, to } => {
            return format!("{}’s {} to {to}", name(figure), stat_name(rules, stat));
        }
        Command::Reorder { enemy, .. } => ("Reorder", name(enemy)),
        Command::Skip { enemy, skips } => {
            (if skips { "Skip" } else { "Stop skipping" }, name(enemy))
        }
        Command::SetSlot { enemy, slot, .. } => {
            return format!("{}’s slot {}", name(enemy), slot + 1);
        }
        Command::Use { user, source, .. } => {
            return format!(
                "{}’s {}",
                name(user),
                match source {
                    Source::Ability(ability) => &rules[ability].name,
                    Source::Item(at) => item(user, at),
                }
            );
        }
        Command::Attempt { task, .. } => ("Attempt", encounters::title(rules, task)),
        Command::Rest { ref heroes } => return ["Rest for ", &names(game, heroes)].concat(),
        Command::Train { hero, ability } | Command::Teach { hero, ability, .. } => {
            return format!("{}’s training in {}", name(hero), rules[ability].name);
        }
        Command::GiveItem { item, .. } => ("Add", rules[item].name.as_str()),
        Command::Drop { hero, at } => ("Drop", item(hero, at)),
        Command::Pass { hero, at, in_return, .. } => {
            (if in_return.is_some() { "Trade" } else { "Give" }, item(hero, at))
        }
        Command::SetCharges { hero, at, .. } => ("Charges of", item(hero, at)),
        Command::StartEncounter { encounter } => ("Start", rules[encounter].name.as_str()),
        Command::Dismiss { challenge } => ("Dismiss", rules[challenge.encounter].name.as_str()),
        Command::RollTable { table, .. } => return rules[table].name.clone(),
        Command::Track { .. } => ("Change", "what is tracked"),
        Command::Peek { deck } => return format!("Peek at the {} deck", rules[deck].name),
        Command::MoveCard { deck, .. } => return format!("Move a {} card", rules[deck].name),
        Command::Shuffle { deck, .. } => return format!("Shuffle the {} deck", rules[deck].name),
    };
    format!("{verb} {object}")
}
