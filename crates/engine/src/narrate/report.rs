//! The latest enemy phase, enemy by enemy, in the few words that fit on the board.

use super::events::compared;
use super::notes::note;
use crate::Session;
use crate::game::{DrawnAttack, Event, FigureId, Game, How};
use crate::pack::{Cube, Id, Role, Rules};

/// What has happened since the last roll.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub round: i32,
    /// The slot that the die picked, from 0.
    pub slot: usize,
    /// One for each enemy that has had its turn, in that order.
    pub deeds: Vec<ActionReport>,
    /// Each move on the map since the roll, but for the players' own: who, and the sections from first to last.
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
    pub swings: Vec<AttackReport>,
    /// What else came of it.
    pub notes: Vec<String>,
    /// How many of the notes came before the first swing.
    pub early_notes: usize,
}

/// One card against one target.
#[derive(Clone, Debug, PartialEq)]
pub struct AttackReport {
    pub shown: DrawnAttack,
    /// None while the players have not said.
    pub hit: Option<bool>,
    /// "Throw 5".
    pub attack: String,
    /// "Pilot’s Fortitude 4", or just "Fortitude" if the players compare.
    pub against: String,
}

/// The report of the latest phase, if this scene has had one.
pub fn report(session: &Session) -> Option<Report> {
    let (rules, game, steps) = (session.rules(), session.game(), session.since_roll());
    let Event::DieRolled { slot, .. } = *steps.first()?.events.first()? else { return None };
    let (deeds, trails, shuffled) = (Vec::new(), Vec::new(), Vec::new());
    let mut report = Report { round: game.round, slot, deeds, trails, shuffled, is_fresh: true };
    let mut has_ended = false;
    // The deed that events are being added to.
    let mut open: Option<usize> = None;
    for step in steps {
        let goes_on = matches!(
            step.events.first(),
            Some(Event::AttackResumed | Event::AttackAnswered { .. } | Event::DieRolled { .. })
        );
        if !goes_on {
            open = None;
            report.is_fresh &= !has_ended;
        }
        for happened in &step.events {
            match *happened {
                Event::PhaseEnded | Event::SceneEnded { .. } => (has_ended, open) = (true, None),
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
            open = report.deed_of(rules, game, happened).or(open);
            if let Some(open) = open {
                report.deeds[open].add(rules, game, happened);
            }
        }
    }
    for deed in &mut report.deeds {
        // On its own row, an enemy's name goes without saying.
        let own = [&game[deed.enemy].name, ": "].concat();
        for note in deed.notes.iter_mut().filter(|note| note.starts_with(&own)) {
            *note = note[own.len()..].to_owned();
        }
    }
    Some(report)
}

impl Report {
    /// The turn of `enemy`, if it has had one.
    pub fn deed(&self, enemy: FigureId) -> Option<&ActionReport> {
        self.deeds.iter().find(|deed| deed.enemy == enemy)
    }

    /// The deed that `event` begins or takes up again.
    fn deed_of(&mut self, rules: &Rules, game: &Game, event: &Event) -> Option<usize> {
        let (enemy, action, cube) = match *event {
            Event::ActionTaken { enemy, cube, gave_way } => {
                let card = &rules[game[enemy].enemy_card()?];
                (enemy, Some(card.action(cube.filter(|_| !gave_way)).name.clone()), cube)
            }
            Event::EnemySkipped { enemy, .. } => (enemy, None, None),
            Event::AttackMade { shown: DrawnAttack { strike, .. }, .. }
            | Event::AttackShown { shown: DrawnAttack { strike, .. } }
            | Event::AttackAnswered { shown: DrawnAttack { strike, .. }, .. }
            | Event::AttackDropped { strike, .. } => (strike.enemy, None, None),
            _ => return None,
        };
        self.deeds.iter().position(|deed| deed.enemy == enemy).or_else(|| {
            let changed = action.is_some() && cube != game[enemy].rolled;
            self.deeds.push(ActionReport {
                enemy,
                action,
                cube,
                changed,
                swings: Vec::new(),
                notes: Vec::new(),
                early_notes: 0,
            });
            Some(self.deeds.len() - 1)
        })
    }
}

impl ActionReport {
    fn add(&mut self, rules: &Rules, game: &Game, happened: &Event) {
        if self.swings.is_empty() {
            self.early_notes = self.notes.len();
        }
        match *happened {
            Event::AttackMade { shown, target, defence, hit } => {
                let (attack, against) = compared(rules, shown);
                let against = format!("{}’s {against} {defence}", game[target].name);
                self.swings.push(AttackReport { shown, hit: Some(hit), attack, against });
            }
            Event::AttackShown { shown } => {
                let (attack, against) = compared(rules, shown);
                self.swings.push(AttackReport {
                    shown,
                    hit: None,
                    attack,
                    against: against.to_owned(),
                });
            }
            Event::AttackAnswered { shown, answer } => {
                let is_it = |swing: &AttackReport| swing.shown == shown && swing.hit.is_none();
                let Some(at) = self.swings.iter().rposition(is_it) else { return };
                self.swings[at].hit = answer;
                if answer.is_none() {
                    self.swings.remove(at);
                    self.notes.push("No target.".to_owned());
                }
            }
            // The row is headed by what was chosen, as the forecast was.
            Event::OptionChosen { effect, option }
                if effect.cue.is_none()
                    && effect.actor == Some(self.enemy)
                    && self.swings.is_empty() =>
            {
                if let Some(option) = super::tables::chosen(rules, effect, option) {
                    self.action = Some(option.name.clone());
                }
            }
            Event::ActionTaken { cube, gave_way: true, .. } => {
                let wanted =
                    game[self.enemy].enemy_card().map(|card| &rules[card].action(cube).name);
                self.notes.extend(wanted.map(|wanted| format!("{wanted}: out of range.")));
            }
            Event::EnemySkipped { condition: Some(condition), .. } => {
                self.notes.push(format!("It is {}.", rules[condition].name))
            }
            Event::EnemySkipped { .. } if self.action.is_some() => {
                self.notes.push("Skipped.".to_owned())
            }
            _ => note(&mut self.notes, rules, game, Some(self.enemy), happened),
        }
    }
}
