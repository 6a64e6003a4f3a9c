//! Which events of the last steps are news to the table. `notes` puts them into words.

use engine::Session;
use engine::game::{Event, FigureId, How, Pile, Shuffle, Stat};
use engine::pack::{Id, Role};

use crate::notes::{Change, Notes, Place};
use crate::t;
use crate::text::paragraph;

/// What the last enemy phase did to the party. Who has gone down comes first, and then each number's
/// change in all.
pub fn party_notes(session: &Session) -> String {
    let (game, steps) = (session.game(), session.since_roll());
    let events = steps.iter().flat_map(|step| &step.events);
    let (mut changes, mut others) = (Vec::<(FigureId, Stat, i32, i32)>::new(), Vec::new());
    let is_ours = |figure: FigureId| game[figure].enemy_card().is_none();
    for happened in events.take_while(|happened| **happened != Event::PhaseEnded) {
        match *happened {
            Event::StatChanged { figure, stat, from, to } if is_ours(figure) => {
                match changes.iter_mut().find(|change| (change.0, change.1) == (figure, stat)) {
                    Some((.., last)) => *last = to,
                    None => changes.push((figure, stat, from, to)),
                }
            }
            Event::FigureMoved { ref path, .. } if path.is_empty() => {}
            Event::ConditionSet { figure, .. }
            | Event::FigureMoved { figure, .. }
            | Event::FigureLeft { figure, .. }
                if is_ours(figure) =>
            {
                others.push(happened);
            }
            Event::LinkBlocked { .. } => others.push(happened),
            _ => {}
        }
    }
    changes.retain(|(.., from, to)| from != to);

    let mut notes = Notes::new(session, Place::Alone);
    for (figure, ..) in changes.iter().filter(|(_, stat, _, to)| *stat == Stat::Health && *to <= 0)
    {
        notes.push(t!("log-note-down", name = &game[*figure].name));
    }
    for (figure, stat, from, to) in changes {
        notes.add_change(figure, Change::Stat(stat, to - from));
    }
    others.into_iter().for_each(|happened| notes.add(happened));
    paragraph(notes.finish())
}

/// `events` in few words, with like changes merged.
pub fn notes<'e>(session: &Session, events: impl IntoIterator<Item = &'e Event>) -> String {
    let mut notes = Notes::new(session, Place::Alone);
    events.into_iter().for_each(|happened| notes.add(happened));
    paragraph(notes.finish())
}

/// The barriers that ran out with the round, if the players have only been reading and choosing since.
/// The page hid that news, and the cardboard is still on their table.
fn barriers_behind_passage(session: &Session) -> Vec<&Event> {
    if session.game().is_refereed {
        return Vec::new();
    }
    // It goes back over the choices, and takes the step before them too.
    let mut next_was_choice = true;
    let steps = session.standing_backward().take_while(|step| {
        let is_choice = matches!(step.events.first(), Some(Event::OptionTaken { .. }));
        std::mem::replace(&mut next_was_choice, is_choice)
    });
    let at_round_end = steps.skip(1).flat_map(|step| {
        let ended = step.events.iter().skip_while(|happened| **happened != Event::PhaseEnded);
        ended.take_while(|happened| !matches!(happened, Event::RoundStarted { .. }))
    });
    let opens = |happened: &&Event| {
        matches!(happened, Event::EncounterDropped { .. } | Event::LinkOpened { .. })
    };
    at_round_end.filter(opens).collect()
}

/// What the last step brought that no enemy's row tells: cues outside the phase, defeats, and
/// whatever ran out with the round.
pub fn step_notes(session: &Session) -> String {
    let (rules, game) = (session.rules(), session.game());
    let events = session.last_events();
    let resumes = matches!(
        events.first(),
        Some(Event::AttackResumed | Event::OptionTaken { .. } | Event::QuestionAnswered { .. })
    );
    // A cue can attack between phases, and no row tells of that.
    let mut in_phase = resumes && (game.phase.is_some() || events.contains(&Event::PhaseEnded));
    let mut is_noted = resumes && !in_phase;
    let is_set_up = events.iter().any(|event| matches!(event, Event::SceneStarted { .. }));
    let mut notes = Notes::new(session, Place::Alone);
    for happened in events {
        match happened {
            Event::DieRolled { .. } | Event::ActionTaken { .. } => {
                (in_phase, is_noted) = (true, false);
            }
            Event::PhaseEnded => in_phase = false,
            // Refills are routine, and the set-up has a sheet of its own.
            Event::RoundStarted { .. } => is_noted = false,
            // A move that is longer than a turn allows is not refused, but it is pointed out.
            Event::FigureMoved { how: How::ByHand, path, .. } => {
                is_noted = !game.is_refereed && path.len() as i32 > rules.settings.hero_moves;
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
                is_noted = !in_phase;
            }
            Event::CueFired { .. }
            | Event::FigureLeft { .. }
            | Event::FigureReturned { .. }
            | Event::LinkOpened { .. }
            | Event::ConditionLifted { .. }
            | Event::SpawnFailed { .. } => is_noted = !in_phase,
            _ => {}
        }
        if is_noted {
            notes.add(happened);
        }
    }
    barriers_behind_passage(session).into_iter().for_each(|opened| notes.add(opened));
    let cards = session.options.real_cards.then(|| card_instructions(session)).flatten();
    paragraph(cards.into_iter().chain(notes.finish()))
}

/// What players with real cards must do to their decks after the last step, if anything.
pub fn card_instructions(session: &Session) -> Option<String> {
    let name = |deck: Id<Role>| &session.rules()[deck].name;
    let instruction = |happened: &Event| {
        Some(match *happened {
            Event::CardReturned { deck, .. } => t!("log-do-return-card", deck = name(deck)),
            Event::DeckShuffled { deck, why: Shuffle::RemainingOnly }
            | Event::CardMoved { deck, to: Pile::Pool, .. } => {
                t!("log-do-shuffle-rest", deck = name(deck))
            }
            Event::DeckShuffled { deck, .. } => t!("log-do-shuffle", deck = name(deck)),
            Event::SceneStarted { .. } | Event::SceneRestarted { .. } => t!("log-do-shuffle-all"),
            _ => return None,
        })
    };
    let mut instructions: Vec<String> =
        session.last_events().iter().filter_map(instruction).collect();
    instructions.dedup();
    (!instructions.is_empty()).then(|| paragraph(instructions))
}
