//! The latest enemy phase, enemy by enemy, in the few words that fit on the board.

use super::effects::signed;
use super::events::{compared, event, outcomes};
use super::{sentence, stat_name};
use crate::Session;
use crate::game::{Event, FigureId, Game, Shown};
use crate::pack::{Cube, Id, Role, Rules};

/// What has happened since the last roll.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub round: i32,
    /// The slot that the die picked, from 0.
    pub slot: usize,
    /// One for each enemy that has had its turn, in that order.
    pub deeds: Vec<Deed>,
    /// The decks that were shuffled.
    pub shuffled: Vec<Id<Role>>,
    /// The phase is under way, or the players have changed nothing since it ended.
    pub is_fresh: bool,
}

/// One enemy's turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Deed {
    pub enemy: FigureId,
    /// None if it was skipped.
    pub action: Option<String>,
    /// What the rolled slot held when it acted.
    pub cube: Option<Id<Cube>>,
    /// Its slot held another cube when the die fell.
    pub changed: bool,
    pub swings: Vec<Swing>,
    /// What else came of it.
    pub notes: Vec<String>,
}

/// One card against one target.
#[derive(Clone, Debug, PartialEq)]
pub struct Swing {
    pub shown: Shown,
    /// None while the players have not said.
    pub hit: Option<bool>,
    /// "Throw 5 vs Pilot’s Fortitude 4".
    pub text: String,
    /// The end of `text`, for where the attack is plain to see: "Pilot’s Fortitude 4".
    pub against: String,
}

/// The report of the latest phase, if there has been one.
pub fn report(session: &Session) -> Option<Report> {
    let (rules, game, steps) = (session.rules(), session.game(), session.steps());
    let (start, slot) = steps.iter().enumerate().rev().find_map(|(index, step)| {
        let Some(Event::DieRolled { slot, .. }) = step.events.first() else { return None };
        Some((index, *slot))
    })?;
    let (deeds, shuffled) = (Vec::new(), Vec::new());
    let mut report = Report { round: game.round, slot, deeds, shuffled, is_fresh: true };
    let mut has_ended = false;
    // The deed that events are being added to.
    let mut open: Option<usize> = None;
    for step in &steps[start..] {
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
                Event::PhaseEnded => (has_ended, open) = (true, None),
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
    Some(report)
}

impl Report {
    /// The turn of `enemy`, if it has had one.
    pub fn deed(&self, enemy: FigureId) -> Option<&Deed> {
        self.deeds.iter().find(|deed| deed.enemy == enemy)
    }

    /// The deed that `event` begins or takes up again.
    fn deed_of(&mut self, rules: &Rules, game: &Game, event: &Event) -> Option<usize> {
        let (enemy, action, cube) = match *event {
            Event::ActionTaken { enemy, cube } => {
                let card = &rules[game[enemy].enemy_card()?];
                (enemy, Some(card.action(cube).name.clone()), cube)
            }
            Event::EnemySkipped { enemy } => (enemy, None, None),
            Event::AttackMade { shown: Shown { strike, .. }, .. }
            | Event::AttackShown { shown: Shown { strike, .. } }
            | Event::AttackAnswered { shown: Shown { strike, .. }, .. }
            | Event::AttackDropped { strike, .. } => (strike.enemy, None, None),
            _ => return None,
        };
        self.deeds.iter().position(|deed| deed.enemy == enemy).or_else(|| {
            let changed = action.is_some() && cube != game[enemy].rolled;
            self.deeds.push(Deed {
                enemy,
                action,
                cube,
                changed,
                swings: Vec::new(),
                notes: Vec::new(),
            });
            Some(self.deeds.len() - 1)
        })
    }
}

impl Deed {
    fn add(&mut self, rules: &Rules, game: &Game, happened: &Event) {
        match *happened {
            Event::AttackMade { shown, target, defence, hit } => {
                let (attack, against) = compared(rules, shown);
                self.swing(
                    shown,
                    Some(hit),
                    &attack,
                    format!("{}’s {against} {defence}", game[target].name),
                );
            }
            Event::AttackShown { shown } => {
                let (attack, against) = compared(rules, shown);
                self.swing(shown, None, &attack, against.to_owned());
                self.notes.push(outcomes(rules, shown));
            }
            Event::AttackAnswered { shown, answer } => {
                let is_it = |swing: &Swing| swing.shown == shown && swing.hit.is_none();
                let Some(at) = self.swings.iter().rposition(is_it) else { return };
                let asked = outcomes(rules, shown);
                if let Some(note) = self.notes.iter().rposition(|note| *note == asked) {
                    self.notes.remove(note);
                }
                self.swings[at].hit = answer;
                if answer.is_none() {
                    self.swings.remove(at);
                    self.notes.push("No target.".to_owned());
                }
            }
            Event::AttackDropped { no_cards, .. } => {
                self.notes
                    .push(if no_cards { "No card to draw." } else { "No target." }.to_owned());
            }
            Event::EnemySkipped { .. } if self.action.is_some() => {
                self.notes.push("Skipped.".to_owned());
            }
            Event::CubeAdded { enemy, cube, .. } => self.gain(game, enemy, 1, &rules[cube].name),
            Event::CubeRemoved { enemy, cube, .. } => self.gain(game, enemy, -1, &rules[cube].name),
            Event::StatChanged { figure, stat, from, to } => {
                self.gain(game, figure, to - from, stat_name(rules, stat));
            }
            Event::PlayersTold { .. } | Event::FigureLeft { .. } => {
                self.notes.extend(event(rules, game, happened));
            }
            _ => {}
        }
    }

    fn swing(&mut self, shown: Shown, hit: Option<bool>, attack: &str, against: String) {
        self.swings.push(Swing { shown, hit, text: format!("{attack} vs {against}"), against });
    }

    /// Notes "Pilot: −1 Vision", or adds the name to the last note if that tells the same change.
    fn gain(&mut self, game: &Game, figure: FigureId, by: i32, what: &str) {
        let change = format!(":{} {what}.", signed(by));
        let name = if figure == self.enemy { "itself" } else { &game[figure].name };
        match self.notes.last_mut().filter(|note| note.ends_with(&change)) {
            Some(note) => note.insert_str(note.len() - change.len(), &[", ", name].concat()),
            None => self.notes.push(sentence([name, &change].concat())),
        }
    }
}
