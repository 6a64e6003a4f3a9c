//! Which rows of a table are eligible, and rolling on it.

use super::Resolver;
use super::scenes::party_size;
use crate::game::{Event, FigureId, Frame, Game};
use crate::pack::{Id, RollTable, Row, Rules};

/// Where a table is rolled for `figure`, if the app knows.
pub fn section_for(rules: &Rules, game: &Game, figure: Option<FigureId>) -> Option<i32> {
    game.map(rules).and(game[figure?].section)
}

/// The weight that each row has now: 0 unless it is eligible. A row that is limited to sections is
/// not eligible while the `section` is unknown.
pub fn weights(rules: &Rules, game: &Game, table: Id<RollTable>, section: Option<i32>) -> Vec<u32> {
    let heroes = party_size(rules, game);
    let weight = |row: &Row| {
        let is_here = row.sections.is_empty()
            || section.is_some_and(|section| row.sections.contains(&section));
        let is_eligible = is_here && row.rounds.holds(game.round) && row.heroes.holds(heroes);
        if is_eligible { row.weight as u32 } else { 0 }
    };
    rules[table].rows.iter().map(weight).collect()
}

impl Resolver<'_> {
    /// The row's effects are for the target of `frame`, or else for its actor.
    pub(super) fn roll_table(&mut self, table: Id<RollTable>, section: Option<i32>, frame: Frame) {
        let target = frame.target.or(frame.actor);
        let section = section.or(section_for(self.rules, self.game, target));
        let weights = weights(self.rules, self.game, table, section);
        let out_of = weights.iter().sum();
        let row = (out_of > 0).then(|| self.chance.pick_row(table, &weights));
        self.emit(Event::TableRolled { table, row, out_of });
        if let Some(row) = row {
            let effects = self.rules[table].rows[row].effects.id();
            self.queued.push(Frame {
                level: frame.level,
                ..Frame::new(effects, frame.actor.or(target), target)
            });
        }
    }
}
