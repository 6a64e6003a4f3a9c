//! Checks tables and patterns.

use super::checker::{Checker, Place};
use super::effects::Scope;
use crate::pack::{
    Choice, HIGHEST_RATING, LARGEST_NUMBER, MOST_HEROES, MOST_OPTIONS, MOST_ROWS, Proviso,
    RollTable, Span,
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
                if matches!(when, Proviso::Health(_) | Proviso::Condition(_)) {
                    self.needs_actor(&at, scope, "when");
                }
                self.proviso(&at.field("when"), when);
            }
            self.script(&at, "effects", &mut option.effects, scope);
        }
    }

    fn proviso(&mut self, at: &Place, when: &mut Proviso) {
        match when {
            Proviso::Round { first, every } => {
                self.at_least(&at.field("round"), "first", *first, 0);
                self.at_least(&at.field("round"), "every", *every, 0);
            }
            Proviso::Health(span) => self.span(&at.field("health"), *span, 0, LARGEST_NUMBER),
            Proviso::Heroes(span) => self.span(&at.field("heroes"), *span, 1, MOST_HEROES as i32),
            Proviso::Condition(condition) => _ = self.find(at, "condition", condition),
            Proviso::Cue(cue) => _ = self.find(at, "cue", cue),
        }
    }

    fn span(&mut self, at: &Place, span: Span, least: i32, most: i32) {
        let from = span.from.unwrap_or(least);
        self.within(at, "from", from, least, most);
        self.within(at, "to", span.to.unwrap_or(most), from.clamp(least, most), most);
    }
}
