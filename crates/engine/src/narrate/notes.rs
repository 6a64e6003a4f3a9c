//! Consequences in the few words that fit on the board.

use super::effects::signed;
use super::events::event;
use super::{moves, sentence, stat_name};
use crate::Session;
use crate::game::{Event, FigureId, Game, How};
use crate::pack::Rules;

/// Adds what is worth telling of `happened` to `notes`. `actor` is whose row they stand on.
pub(super) fn note(
    notes: &mut Vec<String>,
    rules: &Rules,
    game: &Game,
    actor: Option<FigureId>,
    happened: &Event,
) {
    let mut gain = |figure: FigureId, change: String| {
        let name = game[figure].name.as_str();
        let change = format!(":{change}.");
        match notes.last_mut().filter(|note| note.ends_with(&change)) {
            Some(note) => note.insert_str(note.len() - change.len(), &[", ", name].concat()),
            None => notes.push([name, &change].concat()),
        }
    };
    match *happened {
        Event::CubeAdded { enemy, cube, .. } => gain(enemy, [" +1 ", &rules[cube].name].concat()),
        Event::CubeRemoved { enemy, cube, .. } => gain(enemy, [" −1 ", &rules[cube].name].concat()),
        Event::StatChanged { figure, stat, from, to } => {
            gain(figure, format!("{} {}", signed(to - from), stat_name(rules, stat)));
        }
        Event::ConditionSet { figure, condition, waned: false, .. } => {
            gain(figure, [" ", &rules[condition].name].concat());
        }
        Event::FigureMoved { figure, from, ref path, how, obstacle } if Some(figure) == actor => {
            notes.push(sentence(moves::moved(game, from, path, how, obstacle)));
        }
        Event::AttackDropped { no_cards, .. } => {
            notes.push(if no_cards { "No card to draw." } else { "No target." }.to_owned());
        }
        Event::CueFired { cue, .. } => {
            let name = sentence(rules[cue].name.clone());
            if !notes.contains(&name) {
                notes.push(name);
            }
        }
        Event::PlayersTold { .. }
        | Event::AttackMade { .. }
        | Event::AttackShown { .. }
        | Event::FigureArrived { .. }
        | Event::FigureLeft { .. }
        | Event::FigureMoved { .. }
        | Event::SpawnFailed { .. }
        | Event::TableRolled { .. }
        | Event::AbilityUsed { .. }
        | Event::AbilityFailed { .. }
        | Event::TestRolled { .. }
        | Event::ItemUsed { .. }
        | Event::ItemGained { .. }
        | Event::ItemLost { .. }
        | Event::HeroRested { .. }
        | Event::EncounterStarted { .. }
        | Event::EncounterDropped { .. }
        | Event::EncounterEnded { .. }
        | Event::LinkBlocked { waned: false, .. }
        | Event::LinkOpened { .. }
        | Event::ConditionLifted { .. } => notes.extend(event(rules, game, happened)),
        _ => {}
    }
}

/// What the last enemy phase did to the party.
pub fn harm(session: &Session) -> String {
    let (rules, game, steps) = (session.rules(), session.game(), session.since_roll());
    let mut notes = Vec::new();
    for happened in steps.iter().flat_map(|step| &step.events) {
        match *happened {
            Event::PhaseEnded => break,
            Event::FigureMoved { ref path, .. } if path.is_empty() => {}
            Event::StatChanged { figure, .. }
            | Event::ConditionSet { figure, .. }
            | Event::FigureMoved { figure, .. }
            | Event::FigureLeft { figure, .. }
                if game[figure].enemy_card().is_none() =>
            {
                note(&mut notes, rules, game, None, happened)
            }
            _ => {}
        }
    }
    notes.join(" ")
}

/// What the last step brought that no enemy's row tells: cues outside the phase, defeats, and
/// whatever ran out with the round.
pub fn news(session: &Session) -> String {
    let (rules, game) = (session.rules(), session.game());
    let events = session.last_events();
    let resumes = matches!(events.first(), Some(Event::AttackResumed));
    // A cue can attack between phases, and no row tells of that.
    let mut in_phase = resumes
        && (game.phase.is_some() || events.iter().any(|it| matches!(it, Event::PhaseEnded)));
    let (mut notes, mut is_news) = (Vec::new(), resumes && !in_phase);
    let is_set_up = events.iter().any(|it| matches!(it, Event::SceneStarted { .. }));
    for happened in events {
        match happened {
            Event::DieRolled { .. } | Event::ActionTaken { .. } => {
                (in_phase, is_news) = (true, false)
            }
            Event::PhaseEnded => in_phase = false,
            // Refills are routine, and the set-up has a sheet of its own.
            Event::RoundStarted { .. } => is_news = false,
            // Further than a turn allows, which is only advice.
            Event::FigureMoved { how: How::ByHand, path, .. } => {
                is_news = path.len() as i32 > rules.settings.hero_moves
            }
            Event::FigureArrived { .. }
            | Event::AbilityUsed { .. }
            | Event::ItemUsed { .. }
            | Event::TableRolled { .. }
            | Event::HeroRested { .. }
            | Event::EncounterEnded { .. }
            | Event::EncounterDropped { .. }
                if !is_set_up =>
            {
                is_news = !in_phase
            }
            Event::CueFired { .. }
            | Event::FigureLeft { .. }
            | Event::LinkOpened { .. }
            | Event::ConditionLifted { .. }
            | Event::SpawnFailed { .. } => is_news = !in_phase,
            _ => {}
        }
        if is_news {
            note(&mut notes, rules, game, None, happened);
        }
    }
    notes.join(" ")
}
