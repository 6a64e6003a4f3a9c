//! The log: sentences by round.

use super::events::event;
use crate::Session;
use crate::game::{Event, Need, Waiting};

/// One round of the log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// 0 is the set-up.
    pub number: i32,
    pub entries: Vec<Entry>,
}

/// One sentence of the log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub text: String,
    pub tone: Tone,
}

/// What kind of thing a sentence tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Roll,
    Action,
    Hit,
    Miss,
    /// What follows from an action.
    Detail,
    /// What the table did, or what happened between phases.
    Table,
}

/// The last `rounds` rounds in which something happened, the latest first.
pub fn log(session: &Session, rounds: usize) -> Vec<Round> {
    let events = session.steps().iter().rev().flat_map(|step| {
        // An overruling comes first in its step, and must not read as part of an action.
        step.events.iter().enumerate().rev()
    });
    let (mut log, mut entries) = (Vec::new(), Vec::new());
    let mut close = |number, entries: &mut Vec<Entry>| {
        entries.reverse();
        if !entries.is_empty() {
            log.push(Round { number, entries: std::mem::take(entries) });
        }
        log.len() >= rounds
    };
    let mut is_full = false;
    for (place, happened) in events {
        if let Event::RoundStarted { round } = happened {
            // No action came after these in their round, so none of them follows from one.
            let before_roll =
                entries.iter_mut().rev().take_while(|it: &&mut Entry| it.tone != Tone::Roll);
            before_roll.for_each(|entry| entry.tone = Tone::Table);
            is_full = close(*round, &mut entries);
            if is_full {
                break;
            }
        } else if let Some(text) = event(session.rules(), session.game(), happened) {
            entries.push(Entry { text, tone: tone(happened, place == 0) });
        }
    }
    if !is_full {
        entries.iter_mut().for_each(|entry| entry.tone = Tone::Table);
        close(0, &mut entries);
    }
    log
}

/// All that the last step did, for a screen reader to announce.
pub fn step_sentences(session: &Session) -> String {
    let events = session.steps().last().into_iter().flat_map(|step| &step.events);
    let sentences = events.filter_map(|happened| event(session.rules(), session.game(), happened));
    sentences.collect::<Vec<_>>().join(" ")
}

/// What the waiting attack asks of the players, if one waits.
pub fn question(session: &Session) -> Option<String> {
    let (rules, game) = (session.rules(), session.game());
    let Waiting { strike, need, .. } = game.waiting.as_ref()?;
    let names: Vec<&str> = need.targets().iter().map(|id| game[*id].name.as_str()).collect();
    let asks = match need {
        Need::Target { .. } => format!("a target. Suggested: {}", names.join(", ")),
        Need::Card { .. } => "the card that you drew".to_owned(),
        Need::Verdict => "your word: hit, miss or no target".to_owned(),
    };
    Some(format!("{}’s {} waits for {asks}.", game[strike.enemy].name, rules[strike.attack].name))
}

fn tone(event: &Event, opens_step: bool) -> Tone {
    match event {
        Event::DieRolled { .. } => Tone::Roll,
        Event::ActionTaken { .. } | Event::EnemySkipped { .. } => Tone::Action,
        Event::AttackMade { hit, .. } | Event::AttackAnswered { answer: Some(hit), .. } => {
            if *hit {
                Tone::Hit
            } else {
                Tone::Miss
            }
        }
        Event::DeckShuffled { .. } => Tone::Table,
        _ if opens_step => Tone::Table,
        _ => Tone::Detail,
    }
}
