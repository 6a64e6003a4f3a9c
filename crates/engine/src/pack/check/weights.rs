//! Checks tables and patterns.

use super::checker::{Checker, Place};
use super::effects::Scope;
use crate::pack::{
    Choice, HIGHEST_RATING, LARGEST_NUMBER, MOST_HEROES, MOST_OPTIONS, MOST_ROWS, RollTable,
};
use crate::problem::Cause;

impl Checker {
    pub fn table(&mut self, at: &Place, table: &mut RollTable) {
        self.heading(at, &table.name, &table.about);
        self.require(table.rows.len() <= MOST_ROWS, at, "rows", Cause::TooManyRows);
        for (at, row) in at.field("rows").items(&mut table.rows) {
            self.name(&at, &row.name);
            self.at_least(&at, "weight", row.weight, 0);
            for (at, section) in at.field("sections").items(&row.sections) {
                self.section_at(&at, *section);
            }
            self.span(&at.field("rounds"), row.rounds, 1, LARGEST_NUMBER);
            self.span(&at.field("heroes"), row.heroes, 1, MOST_HEROES as i32);
            self.only_if(&at, &mut row.only_if, Scope::ANYONE);
            self.source.clone_from(&row.name);
            self.script(&at, "effects", &mut row.effects, Scope::ANYONE);
        }
    }

    pub fn pattern(&mut self, at: &Place, options: &mut [Choice], scope: Scope) {
        let is_sized = (1..=MOST_OPTIONS).contains(&options.len());
        self.require(is_sized, at, "options", Cause::OptionCount);
        for (at, option) in at.field("options").items(options) {
            self.name(&at, &option.name);
            self.within(&at, "rating", option.rating, 1, HIGHEST_RATING);
            if let Some(when) = &mut option.when {
                self.proviso(&at.field("when"), when, scope);
            }
            self.script(&at, "effects", &mut option.effects, scope);
        }
    }
}
