//! Which rows of a table are eligible, and rolling on it or drawing from it.

use super::Resolver;
use super::provisos::{Situation, Truth};
use super::scenes::party_size;
use crate::game::{Duty, Event, FigureId, Frame, Game, Question};
use crate::pack::{Draw, Id, RollTable, Row, Rules};

/// Where a table is rolled for `figure`, if the app knows.
pub fn section_for(rules: &Rules, game: &Game, figure: Option<FigureId>) -> Option<i32> {
    game.map(rules).and(game[figure?].section)
}

/// As [`weights_for`], for nobody.
pub fn weights(rules: &Rules, game: &Game, table: Id<RollTable>, section: Option<i32>) -> Vec<u32> {
    weights_for(rules, game, table, section, None)
}

/// The weight that each row has for the next roll: 0 unless it is eligible. A row that is limited to
/// sections is not eligible while the `section` is unknown. One that turns on a question is.
pub fn weights_for(
    rules: &Rules,
    game: &Game,
    table: Id<RollTable>,
    section: Option<i32>,
    figure: Option<FigureId>,
) -> Vec<u32> {
    weigh(Situation::new(rules, game).about(figure, figure), table, section).0
}

/// The weights, and whether the drawn copies of a deck must come back first.
fn weigh(situation: Situation, table: Id<RollTable>, section: Option<i32>) -> (Vec<u32>, bool) {
    let weight = |row: &Row| match is_eligible(situation, row, section) {
        Ok(false) => 0,
        _ => row.weight as u32,
    };
    let whole: Vec<u32> = situation.rules[table].rows.iter().map(weight).collect();
    if situation.rules[table].draw == Draw::Weights {
        return (whole, false);
    }
    let left = |(row, copies): (usize, &u32)| {
        copies.saturating_sub(situation.game.copies_drawn(table, row))
    };
    let left: Vec<u32> = whole.iter().enumerate().map(left).collect();
    let comes_back = left != whole && left.iter().all(|copies| *copies == 0);
    (if comes_back { whole } else { left }, comes_back)
}

fn is_eligible(situation: Situation, row: &Row, section: Option<i32>) -> Truth {
    let Situation { rules, game, .. } = situation;
    let is_here =
        row.sections.is_empty() || section.is_some_and(|section| row.sections.contains(&section));
    Ok(is_here
        && row.rounds.holds(game.round)
        && row.heroes.holds(party_size(rules, game))
        && situation.allows(row.only_if.as_ref())?)
}

/// A row's effects are for the target of `frame`, or else for its actor.
fn for_rows(frame: Frame) -> Frame {
    let target = frame.target.or(frame.actor);
    Frame { actor: frame.actor.or(target), target, drawn: None, ..frame }
}

impl Resolver<'_> {
    /// What the players must say before `table` can be rolled.
    pub(super) fn table_question(
        &self,
        table: Id<RollTable>,
        section: Option<i32>,
        frame: Frame,
    ) -> Option<Question> {
        let frame = for_rows(frame);
        let section = section.or(section_for(self.rules, self.game, frame.target));
        let mut rows = self.rules[table].rows.iter().filter(|row| row.only_if.is_some());
        rows.find_map(|row| is_eligible(self.situation(frame), row, section).err())
    }

    /// The players' own roll, which is made again after each question that it raises.
    pub(super) fn roll_by_hand(
        &mut self,
        table: Id<RollTable>,
        section: Option<i32>,
        frame: Frame,
    ) {
        match self.table_question(table, section, frame) {
            Some(question) => {
                self.ask(question, Frame { duty: Duty::Roll(table, section), ..frame });
            }
            None => {
                self.roll_table(table, section, frame);
                self.answers.clear();
            }
        }
    }

    pub(super) fn roll_table(&mut self, table: Id<RollTable>, section: Option<i32>, frame: Frame) {
        let frame = for_rows(frame);
        let section = section.or(section_for(self.rules, self.game, frame.target));
        let (weights, comes_back) = weigh(self.situation(frame), table, section);
        if comes_back {
            self.emit(Event::TableShuffled { table });
        }
        let out_of = weights.iter().sum();
        let row = (out_of > 0).then(|| self.chance.pick_row(table, &weights));
        let stays_out = self.rules[table].draw == Draw::Deck;
        self.emit(Event::TableRolled { table, row, out_of, stays_out });
        if let Some(row) = row {
            self.queued.push(frame.inside(self.rules[table].rows[row].effects.id()));
        }
    }
}
