//! The latest enemy phase, enemy by enemy, in the few words that fit on the board.

use engine::Session;
use engine::game::{DrawnAttack, Event, FigureId, How};
use engine::pack::{Cube, Effect, Id, Role, Whom};

use crate::attacks::{defence_name, strength};
use crate::notes::{Notes, Place};
use crate::text::signed;
use crate::{t, tables};

/// What has happened since the last roll.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub round: i32,
    /// The slot that the die picked, from 0.
    pub slot: usize,
    /// One for each enemy that has had its turn, in that order.
    pub actions: Vec<ActionReport>,
    /// Who has moved on the map, and through which sections. The players' own moves are left out.
    pub trails: Vec<(FigureId, Vec<i32>)>,
    /// The decks that were shuffled.
    pub shuffled: Vec<Id<Role>>,
    /// The phase is under way, or the players have changed nothing since it ended.
    pub is_fresh: bool,
}

/// One enemy's turn.
#[derive(Clone, Debug, PartialEq)]
pub struct ActionReport {
    pub enemy: FigureId,
    /// None if it was skipped.
    pub action: Option<String>,
    /// What the rolled slot held when it acted.
    pub cube: Option<Id<Cube>>,
    /// Its slot held another cube when the die fell.
    pub changed: bool,
    pub attacks: Vec<AttackReport>,
    /// What else came of it.
    pub notes: Vec<String>,
    /// How many of the notes came before the first attack.
    pub early_notes: usize,
}

/// One card against one target.
#[derive(Clone, Debug, PartialEq)]
pub struct AttackReport {
    pub drawn: DrawnAttack,
    /// None while the players have not said.
    pub hit: Option<bool>,
    /// "Throw 5".
    pub attack: String,
    /// "Pilot’s Fortitude 4", or just "Fortitude" if the players compare.
    pub against: String,
}

impl Report {
    /// The turn of `enemy`, if it has had one.
    pub fn action_of(&self, enemy: FigureId) -> Option<&ActionReport> {
        self.actions.iter().find(|action| action.enemy == enemy)
    }
}

/// The report of the latest phase, if this scene has had one.
pub fn report(session: &Session) -> Option<Report> {
    let steps = session.since_roll();
    let Event::DieRolled { slot, .. } = *steps.first()?.events.first()? else { return None };
    let mut report = Report {
        round: session.game().round,
        slot,
        actions: Vec::new(),
        trails: Vec::new(),
        shuffled: Vec::new(),
        is_fresh: true,
    };
    let mut turns: Vec<Turn> = Vec::new();
    // The turn that events are being added to.
    let mut current: Option<usize> = None;
    let mut has_ended = false;
    for step in steps {
        let continues_phase = matches!(
            step.events.first(),
            Some(Event::AttackResumed | Event::AttackAnswered { .. } | Event::DieRolled { .. })
        ) || matches!(
            step.events.first(),
            Some(Event::OptionTaken { .. } | Event::QuestionAnswered { .. })
        );
        if !continues_phase {
            current = None;
            report.is_fresh &= !has_ended;
        }
        for event in &step.events {
            match *event {
                Event::PhaseEnded | Event::SceneEnded { .. } => (has_ended, current) = (true, None),
                Event::FigureMoved { figure, from: Some(from), ref path, how, .. }
                    if !matches!(how, How::ByHand | How::Placed) =>
                {
                    report.trails.push((figure, [&[from], &path[..]].concat()));
                }
                Event::RoundStarted { round } => report.round = round - 1,
                Event::DeckShuffled { deck, .. } if !report.shuffled.contains(&deck) => {
                    report.shuffled.push(deck);
                }
                _ => {}
            }
            if let Some(enemy) = acting_enemy(event) {
                current = turns.iter().position(|turn| turn.report.enemy == enemy).or_else(|| {
                    turns.push(Turn::begin(session, enemy, event));
                    Some(turns.len() - 1)
                });
            }
            if let Some(current) = current {
                turns[current].add(event);
            }
        }
    }
    report.actions = turns.into_iter().map(Turn::finish).collect();
    // The last turn is not over while an attack waits.
    let is_waiting = session.game().is_waiting() && !has_ended;
    let over = report.actions.len().saturating_sub(is_waiting.into());
    for turn in &mut report.actions[..over] {
        if turn.action.is_some() && turn.attacks.is_empty() && turn.notes.is_empty() {
            turn.notes.push(t!("log-note-nothing"));
        }
    }
    Some(report)
}

/// The enemy whose turn `event` begins or takes up again.
fn acting_enemy(event: &Event) -> Option<FigureId> {
    match *event {
        Event::ActionTaken { enemy, .. } | Event::EnemySkipped { enemy, .. } => Some(enemy),
        Event::AttackMade { shown, .. }
        | Event::AttackShown { shown }
        | Event::AttackAnswered { shown, .. } => Some(shown.strike.enemy),
        Event::AttackDropped { strike, .. } => Some(strike.enemy),
        _ => None,
    }
}

/// An [`ActionReport`] in the making.
struct Turn<'a> {
    session: &'a Session,
    report: ActionReport,
    notes: Notes<'a>,
}

impl<'a> Turn<'a> {
    fn begin(session: &'a Session, enemy: FigureId, first: &Event) -> Self {
        let (rules, figure) = (session.rules(), &session.game()[enemy]);
        let (action, cube) = match (first, figure.enemy_card()) {
            (&Event::ActionTaken { cube, gave_way, .. }, Some(card)) => {
                (Some(rules[card].action(cube.filter(|_| !gave_way)).name.clone()), cube)
            }
            _ => (None, None),
        };
        let report = ActionReport {
            enemy,
            changed: action.is_some() && cube != figure.rolled,
            action,
            cube,
            attacks: Vec::new(),
            notes: Vec::new(),
            early_notes: 0,
        };
        Self { session, report, notes: Notes::new(session, Place::EnemyRow(enemy)) }
    }

    fn add(&mut self, event: &Event) {
        let Self { session, report, notes } = self;
        let (rules, game) = (session.rules(), session.game());
        if report.attacks.is_empty() {
            report.early_notes = notes.count();
        }
        match *event {
            Event::AttackMade { shown: drawn, target, defence, hit } => {
                let against = t!(
                    "log-defence-number",
                    target = &game[target].name,
                    defence = defence_name(rules, drawn),
                    number = defence,
                );
                let attack = strength(rules, drawn);
                report.attacks.push(AttackReport { drawn, hit: Some(hit), attack, against });
            }
            Event::AttackShown { shown: drawn } => {
                let (attack, against) = (strength(rules, drawn), defence_name(rules, drawn).into());
                report.attacks.push(AttackReport { drawn, hit: None, attack, against });
            }
            Event::AttackAnswered { shown, answer } => {
                let is_open = |attack: &AttackReport| attack.drawn == shown && attack.hit.is_none();
                let Some(index) = report.attacks.iter().rposition(is_open) else { return };
                report.attacks[index].hit = answer;
                if answer.is_none() {
                    report.attacks.remove(index);
                    notes.push(t!("log-note-no-target"));
                }
            }
            // The row is headed by what was chosen, as the forecast was.
            Event::OptionChosen { effect, option }
                if effect.cue.is_none()
                    && effect.actor == Some(report.enemy)
                    && report.attacks.is_empty() =>
            {
                if let Some(option) = tables::chosen(rules, effect, option) {
                    report.action = Some(option.name.clone());
                }
            }
            Event::ActionTaken { enemy, cube, gave_way: true } => {
                if let Some(card) = game[enemy].enemy_card() {
                    notes
                        .push(t!("log-note-out-of-range", action = &rules[card].action(cube).name));
                }
            }
            Event::EnemySkipped { condition: Some(condition), .. } => {
                notes.push(t!("log-note-condition", condition = &rules[condition].name));
            }
            Event::EnemySkipped { .. } if report.action.is_some() => {
                notes.push(t!("log-note-skipped"))
            }
            // The players move the figure, by its card's text.
            Event::PlayersTold { effect } => {
                notes.add(event);
                let by = game[report.enemy].adjustments.moves;
                let is_own_move = effect.actor == Some(report.enemy)
                    && matches!(
                        rules.effects(effect.script)[effect.next],
                        Effect::Move { to: Whom::Actor, .. }
                    );
                if is_own_move && by != 0 {
                    notes.push(t!("log-note-move-bonus", by = signed(by)));
                }
            }
            _ => notes.add(event),
        }
    }

    fn finish(self) -> ActionReport {
        let notes = self.notes.finish();
        // A later event can take back the last note.
        ActionReport { early_notes: self.report.early_notes.min(notes.len()), notes, ..self.report }
    }
}
