//! Consequences in the few words that fit on the board.

use std::collections::HashSet;

use engine::Session;
use engine::game::{Event, FigureId, Game, Stat};
use engine::pack::{Condition, Cube, Effect, Id, Rules};

use crate::events::event;
use crate::labels::stat_name;
use crate::moves::Move;
use crate::t;
use crate::text::{commas, list, one_stop, paragraph, sentence, signed};

/// Notes that are being gathered. They stay facts until the end, so that like ones can be merged.
pub(crate) struct Notes<'a> {
    rules: &'a Rules,
    game: &'a Game,
    place: Place,
    notes: Vec<Note<'a>>,
    /// The names of the cues that are noted.
    cues: HashSet<&'a str>,
}

/// Where notes are shown. The name of the figure that they stand beside goes without saying.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Place {
    Alone,
    EnemyRow(FigureId),
    /// Under a hero's check in an encounter.
    Check(FigureId),
}

enum Note<'a> {
    Text(String),
    /// However many enemies find no room, it is said once.
    BoardFull,
    /// A cue is noted once, however often it fires.
    Cue(&'a str),
    /// One change, to each of these figures so many times.
    Change(Change, Vec<(FigureId, i32)>),
    /// What a check brought its own hero. It is in words, since "+20" under a roll reads as a sum.
    AfterCheck(Vec<(Stat, i32)>),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Change {
    Cube(Id<Cube>, i32),
    Stat(Stat, i32),
    Condition(Id<Condition>),
}

impl<'a> Notes<'a> {
    pub fn new(session: &'a Session, place: Place) -> Self {
        Self {
            rules: session.rules(),
            game: session.game(),
            place,
            notes: Vec::new(),
            cues: HashSet::new(),
        }
    }

    pub fn count(&self) -> usize {
        self.notes.len()
    }

    pub fn push(&mut self, text: String) {
        self.notes.push(Note::Text(text));
    }

    /// Notes what is worth telling of `happened`.
    pub fn add(&mut self, happened: &Event) {
        let (rules, game) = (self.rules, self.game);
        // A passage, and a table of the same name, speak for the cue that brought them.
        if let Some(Note::Cue(cue)) = self.notes.last()
            && match *happened {
                Event::PassageTold { .. } => true,
                Event::TableRolled { table, .. } => rules[table].name.eq_ignore_ascii_case(cue),
                _ => false,
            }
        {
            self.notes.pop();
        }
        match *happened {
            Event::CubeAdded { enemy, cube, .. } => self.add_change(enemy, Change::Cube(cube, 1)),
            Event::CubeRemoved { enemy, cube, .. } => {
                self.add_change(enemy, Change::Cube(cube, -1))
            }
            Event::StatChanged { figure, stat, from, to } if self.place == Place::Check(figure) => {
                match self.notes.last_mut() {
                    Some(Note::AfterCheck(changes)) => changes.push((stat, to - from)),
                    _ => self.notes.push(Note::AfterCheck(vec![(stat, to - from)])),
                }
            }
            Event::StatChanged { figure, stat, from, to } => {
                self.add_change(figure, Change::Stat(stat, to - from));
                // Anyone else leaves play, which has its own event.
                if stat == Stat::Health && to <= 0 && game[figure].is_hero() {
                    self.push(t!("log-note-down", name = &game[figure].name));
                }
            }
            // What moved it stands right beside this note. The clock's sheet and the log name it.
            Event::CounterChanged { counter, from, to, script: Some(_), .. } => {
                if rules[counter].shown {
                    let counter = &rules[counter].name;
                    self.push(t!("log-note-counter", counter = counter, from = from, to = to));
                }
            }
            Event::SpawnFailed { full_section: None, .. } if self.place == Place::Alone => {
                if !self.notes.iter().any(|note| matches!(note, Note::BoardFull)) {
                    self.notes.push(Note::BoardFull);
                }
            }
            // With the map off, only the players can tell whether an enemy's ability reaches.
            Event::AbilityUsed { user, ability, ref targets, .. }
                if self.place == Place::EnemyRow(user) && game.map(rules).is_none() =>
            {
                self.notes.extend(event(rules, game, happened).map(Note::Text));
                if let Some(range) = rules[ability].range.filter(|_| *targets != [user]) {
                    self.push(t!("log-note-range", range = range));
                }
            }
            Event::ConditionSet { figure, condition, waned: false, .. } => {
                self.add_change(figure, Change::Condition(condition))
            }
            Event::FigureMoved { figure, from, ref path, how, obstacle }
                if self.place == Place::EnemyRow(figure) =>
            {
                self.push(Move { from, path, how, obstacle }.note(game));
            }
            Event::AttackDropped { no_cards: true, .. } => self.push(t!("log-note-no-card")),
            Event::AttackDropped { no_cards: false, .. } => self.push(t!("log-note-no-target")),
            Event::CueFired { cue, .. } => {
                // One that only raises another is the pack's own machinery.
                let effects = rules.effects(rules[cue].effects.id());
                let only_raises = matches!(effects, [Effect::RaiseCue { .. }]);
                if !only_raises && self.cues.insert(&rules[cue].name) {
                    self.notes.push(Note::Cue(&rules[cue].name));
                }
            }

            // As the log tells them.
            Event::PlayersTold { .. }
            | Event::AttackMade { .. }
            | Event::AttackShown { .. }
            | Event::FigureArrived { .. }
            | Event::FigureLeft { .. }
            | Event::FigureMoved { .. }
            | Event::FigureReturned { .. }
            | Event::ItemTurnedAway { .. }
            | Event::SpawnFailed { .. }
            | Event::TableRolled { .. }
            | Event::TableShuffled { .. }
            | Event::CounterChanged { .. }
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
            | Event::LinkBlocked { .. }
            | Event::LinkOpened { .. }
            | Event::ConditionLifted { .. } => {
                self.notes.extend(event(rules, game, happened).map(Note::Text));
            }

            // The screen shows these in another way, or only the log needs them.
            Event::SceneStarted { .. }
            | Event::SceneEnded { .. }
            | Event::SceneResumed
            | Event::DifficultySet { .. }
            | Event::CountersLaid { .. }
            | Event::PassageTold { .. }
            | Event::PlayersAsked { .. }
            | Event::OptionTaken { .. }
            | Event::QuestionAnswered { .. }
            | Event::SceneRestarted { .. }
            | Event::RoundStarted { .. }
            | Event::TrackingChanged { .. }
            | Event::RefereeSet { .. }
            | Event::TurnSpent { .. }
            | Event::Overruled { .. }
            | Event::FigureRenamed { .. }
            | Event::EnemyHit { .. }
            | Event::ConditionSet { waned: true, .. }
            | Event::EnemyReordered { .. }
            | Event::SkipSet { .. }
            | Event::CubeTurnedAway { .. }
            | Event::SlotSet { .. }
            | Event::DieRolled { .. }
            | Event::ActionTaken { .. }
            | Event::EnemySkipped { .. }
            | Event::PhaseEnded
            | Event::AttackPaused { .. }
            | Event::AttackResumed
            | Event::AttackAnswered { .. }
            | Event::DeckBuilt { .. }
            | Event::CardDrawn { .. }
            | Event::CardReturned { .. }
            | Event::CardMoved { .. }
            | Event::CardPeeked { .. }
            | Event::DeckShuffled { .. }
            | Event::OptionChosen { .. }
            | Event::KnowledgeSet { .. }
            | Event::ChargesSet { .. }
            | Event::EncounterAttempted { .. }
            | Event::CheckMade { .. } => {}
        }
    }

    /// Each note in words.
    pub fn finish(mut self) -> Vec<String> {
        let notes = std::mem::take(&mut self.notes).into_iter();
        let text = |note: Note| match note {
            Note::Text(text) => text,
            Note::BoardFull => {
                t!("log-note-board-full", count = self.rules.settings.board_size)
            }
            Note::Cue(name) => sentence(name.to_owned()),
            Note::Change(change, figures) => {
                let alike = figures.chunk_by(|(_, times), (_, other)| times == other);
                paragraph(alike.map(|group| {
                    let figures: Vec<FigureId> = group.iter().map(|(figure, _)| *figure).collect();
                    one_stop(self.change_text(change, group[0].1, &figures))
                }))
            }
            Note::AfterCheck(changes) => self.after_check_text(&changes),
        };
        notes.map(text).collect()
    }

    pub fn add_change(&mut self, figure: FigureId, change: Change) {
        match self.notes.last_mut() {
            Some(Note::Change(last, figures)) if *last == change => {
                match figures.iter_mut().find(|(other, _)| *other == figure) {
                    Some(_) if matches!(change, Change::Condition(_)) => {}
                    Some((_, times)) => *times += 1,
                    None => figures.push((figure, 1)),
                }
            }
            _ => self.notes.push(Note::Change(change, vec![(figure, 1)])),
        }
    }

    fn change_text(&self, change: Change, times: i32, figures: &[FigureId]) -> String {
        let by_number = |by: i32, what: &str| {
            t!("log-note-amount", by = signed(by.saturating_mul(times)), what = what)
        };
        let adjective = match change {
            Change::Cube(cube, 1..) => self.rules[cube].adjective.as_str(),
            _ => "",
        };
        let change = match change {
            Change::Cube(cube, by) => by_number(by, &self.rules[cube].name),
            Change::Stat(stat, by) => by_number(by, &stat_name(self.rules, stat)),
            Change::Condition(condition) => self.rules[condition].name.clone(),
        };
        let is_own =
            matches!(self.place, Place::EnemyRow(own) | Place::Check(own) if figures == [own]);
        let names: Vec<&str> = figures.iter().map(|id| self.game[*id].name.as_str()).collect();
        let (count, names) = (names.len(), commas(&names));
        match (is_own, adjective) {
            (true, "") => t!("log-note-own-change", change = change),
            (true, _) => t!("log-note-own-feeling", adjective = adjective, change = change),
            (false, "") => t!("log-note-change", names = names, change = change),
            (false, _) => t!(
                "log-note-feeling",
                count = count,
                names = names,
                adjective = adjective,
                change = change
            ),
        }
    }

    fn after_check_text(&self, changes: &[(Stat, i32)]) -> String {
        let clause = |&(stat, by): &(Stat, i32)| {
            let (stat, count) = (stat_name(self.rules, stat), by.unsigned_abs());
            if by < 0 {
                t!("log-note-check-loses", count = count, stat = stat)
            } else {
                t!("log-note-check-gains", count = count, stat = stat)
            }
        };
        t!("log-note-check", changes = list(&changes.iter().map(clause).collect::<Vec<_>>()))
    }
}
