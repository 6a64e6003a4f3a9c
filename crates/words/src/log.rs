//! The log: sentences by round.

use std::borrow::Cow;

use engine::Session;
use engine::game::{Event, FigureId, Need, Waiting};
use engine::pack::{Id, Rules, Scene};
use engine::rules::passages;
use engine::session::StepName;

use crate::events::event;
use crate::provisos::place_question;
use crate::t;
use crate::text::{commas, paragraph};

/// One round of the log.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Round {
    /// 0 is the set-up.
    pub number: i32,
    pub entries: Vec<Entry>,
}

/// One sentence of the log.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    pub text: String,
    pub tone: Tone,
    /// The enemy whose turn it opens, or that a hero has hit.
    pub enemy: Option<FigureId>,
    /// Who tapped, on the first sentence of each step of a shared game.
    pub by: Option<String>,
}

/// What kind of thing a sentence tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tone {
    /// The die, or the end of a scene.
    Roll,
    Action,
    Hit,
    Miss,
    Cue,
    /// What follows from an action.
    Detail,
    /// What the players did, or what happened between phases.
    Table,
}

/// The last `rounds` rounds in which something happened, the latest first.
pub fn log(session: &Session, rounds: usize) -> Vec<Round> {
    let mut origin = None;
    let steps = session.steps_backward().inspect(|step| origin = step.from.as_ref());
    let (mut log, mut entries) = (Vec::new(), Vec::<Entry>::new());
    let (rules, mut game) = (session.rules(), Cow::Borrowed(session.game()));
    let (mut scene, mut is_played, mut told) = (game.scene, false, None);
    let events =
        steps.flat_map(|step| step.events.iter().enumerate().rev().map(move |event| (step, event)));
    for (step, (place, happened)) in events {
        if let Some(text) = event(rules, &game, happened) {
            // The sentences come from the last back, so the name moves to each in turn.
            if let Some(later) =
                entries.last_mut().filter(|_| told.is_some_and(|told| std::ptr::eq(told, step)))
            {
                later.by = None;
            }
            told = Some(step);
            entries.push(Entry {
                text,
                tone: tone(happened, place == 0),
                enemy: subject(happened),
                by: step.by.clone(),
            });
        }
        match *happened {
            // Earlier lines keep the name that the figure had then.
            Event::FigureRenamed { figure, ref from, ref to } => {
                _ = game.to_mut().apply(&Event::FigureRenamed {
                    figure,
                    from: to.clone(),
                    to: rules.shown_name(from),
                });
            }
            Event::SceneStarted { .. } if step.name == StepName::NextScene => {
                scene = scene.and_then(|scene| scene_before(rules, scene));
            }
            Event::DieRolled { .. } | Event::SceneResumed => is_played = true,
            _ => {}
        }
        let last_round = scene.and_then(|scene| rules[scene].last_round());
        let number = match *happened {
            // The wait for the players to declare the ending is part of the last round.
            Event::RoundStarted { round }
                if Some(round.saturating_sub(1)) == last_round
                    && !is_played
                    && !(log.is_empty() && game.plays_on) =>
            {
                continue;
            }
            Event::RoundStarted { round } => round,
            Event::SceneStarted { .. } | Event::SceneRestarted { .. } => 0,
            _ => continue,
        };
        is_played = false;
        entries.reverse();
        // These come before any action or cue, so they follow from none.
        entries
            .iter_mut()
            .take_while(|entry| entry.tone == Tone::Detail || number == 0)
            .for_each(|entry| entry.tone = Tone::Table);
        if !entries.is_empty() {
            log.push(Round { number, entries: std::mem::take(&mut entries) });
        }
        if log.len() >= rounds {
            break;
        }
    }
    // A game that was handed over starts in the middle of a round.
    if let Some(origin) = origin.filter(|_| !entries.is_empty()) {
        entries.reverse();
        log.push(Round { number: origin.round(), entries });
    }
    log
}

fn scene_before(rules: &Rules, scene: Id<Scene>) -> Option<Id<Scene>> {
    let (episode, place) = rules.episode_of(scene)?;
    Some(episode.scenes[place.checked_sub(1)?].id())
}

/// All that the last step did, for a screen reader to announce.
pub fn step_sentences(session: &Session) -> String {
    let events = session.last_events().iter();
    paragraph(events.filter_map(|happened| event(session.rules(), session.game(), happened)))
}

/// What the waiting attack asks of the players, if one waits.
pub fn question(session: &Session) -> Option<String> {
    let (rules, game) = (session.rules(), session.game());
    if let Some(open) = passages::waiting(rules, game) {
        return Some(t!("log-waits-for-choice", passage = &rules[open.passage].name));
    }
    if let Some(question) = game.asking.as_ref().and_then(|asking| asking.question()) {
        return Some(place_question(game, question));
    }
    let Waiting { strike, need, .. } = game.waiting.as_ref()?;
    let (enemy, attack) = (&game[strike.enemy].name, &rules[strike.attack].name);
    Some(match need {
        Need::Target { suggested } => {
            let names: Vec<&str> = suggested.iter().map(|id| game[*id].name.as_str()).collect();
            t!("log-waits-for-target", enemy = enemy, attack = attack, suggested = commas(&names))
        }
        Need::Card { .. } => t!("log-waits-for-card", enemy = enemy, attack = attack),
        Need::Verdict => t!("log-waits-for-verdict", enemy = enemy, attack = attack),
    })
}

fn subject(event: &Event) -> Option<FigureId> {
    match *event {
        Event::ActionTaken { enemy, .. }
        | Event::EnemySkipped { enemy, .. }
        | Event::EnemyHit { enemy } => Some(enemy),
        _ => None,
    }
}

fn tone(event: &Event, opens_step: bool) -> Tone {
    match event {
        Event::DieRolled { .. } | Event::SceneEnded { .. } => Tone::Roll,
        Event::ActionTaken { .. }
        | Event::EnemySkipped { .. }
        | Event::PassageTold { .. }
        | Event::OptionTaken { .. }
        | Event::EncounterAttempted { .. }
        | Event::ItemUsed { .. } => Tone::Action,
        Event::EnemyHit { .. } | Event::AbilityUsed { .. } | Event::TableRolled { .. }
            if opens_step =>
        {
            Tone::Action
        }
        // The tones are from the party's side: a failure is a hit, and a success a miss.
        Event::CheckMade { passed: false, .. } | Event::EncounterEnded { mastered: false, .. } => {
            Tone::Hit
        }
        Event::CheckMade { .. } | Event::EncounterEnded { .. } => Tone::Miss,
        Event::AttackMade { hit, .. } | Event::AttackAnswered { answer: Some(hit), .. } => {
            if *hit {
                Tone::Hit
            } else {
                Tone::Miss
            }
        }
        Event::DeckShuffled { .. } | Event::ConditionSet { waned: true, .. } => Tone::Table,
        Event::CueFired { .. } | Event::Overruled { .. } => Tone::Cue,
        _ if opens_step => Tone::Table,
        _ => Tone::Detail,
    }
}
