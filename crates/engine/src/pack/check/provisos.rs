//! Checks provisos.

use super::checker::{Checker, Place};
use super::effects::Scope;
use crate::pack::{
    DEEPEST_PROVISO, Gauge, LARGEST_NUMBER, LAST_SECTION, MOST_HEROES, Proviso, Span,
};
use crate::problem::Cause;

impl Checker {
    pub fn only_if(&mut self, at: &Place, only_if: &mut Option<Proviso>, scope: Scope) {
        if let Some(proviso) = only_if {
            self.proviso(&at.field("only_if"), proviso, scope);
        }
    }

    pub fn proviso(&mut self, at: &Place, proviso: &mut Proviso, scope: Scope) {
        self.proviso_at_depth(at, proviso, scope, 1);
    }

    pub fn proviso_at_depth(
        &mut self,
        at: &Place,
        proviso: &mut Proviso,
        scope: Scope,
        depth: usize,
    ) {
        if depth > DEEPEST_PROVISO {
            return self.report(at, Cause::ProvisosTooDeep);
        }
        let is_about_the_actor = matches!(
            proviso,
            Proviso::Health(_)
                | Proviso::HealthPercent(_)
                | Proviso::Condition(_)
                | Proviso::Track { .. }
                | Proviso::Near(_)
        );
        if is_about_the_actor && !scope.has_actor {
            self.report(at, Cause::NoActor);
        }
        match proviso {
            Proviso::Round { first, every } => {
                self.at_least(&at.field("round"), "first", *first, 0);
                self.at_least(&at.field("round"), "every", *every, 0);
            }
            Proviso::Health(span) => self.span(&at.field("health"), *span, 0, LARGEST_NUMBER),
            Proviso::HealthPercent(span) => self.span(&at.field("health_percent"), *span, 0, 100),
            Proviso::Heroes(span) => self.span(&at.field("heroes"), *span, 1, MOST_HEROES as i32),
            Proviso::Condition(condition) => _ = self.find(at, "condition", condition),
            Proviso::Cue(cue) => _ = self.find(at, "cue", cue),
            Proviso::Counter { id, from, to } => {
                let at = at.field("counter");
                self.find(&at, "id", id);
                self.span(&at, Span { from: *from, to: *to }, 0, LARGEST_NUMBER);
            }
            Proviso::Track { id, from, to } => {
                let at = at.field("track");
                if let Gauge::Track(track) = id {
                    self.find(&at, "id", track);
                }
                self.span(&at, Span { from: *from, to: *to }, 0, LARGEST_NUMBER);
            }
            Proviso::Species(species) => _ = self.find(at, "species", species),
            Proviso::Item(item) => _ = self.find(at, "item", item),
            Proviso::Section(section) => self.section(at, "section", Some(*section)),
            Proviso::Near(links) => self.within(at, "near", *links, 0, LAST_SECTION),
            Proviso::InPlay(whom) => self.figures_at(at, "in_play", whom, scope),
            Proviso::Difficulty(difficulty) => _ = self.find(at, "difficulty", difficulty),
            Proviso::Target(inner) => {
                self.needs_target(at, scope, "target");
                let scope = Scope { has_actor: true, ..scope };
                self.proviso_at_depth(&at.field("target"), inner, scope, depth + 1);
            }
            Proviso::Not(inner) => self.proviso_at_depth(&at.field("not"), inner, scope, depth + 1),
            Proviso::All(parts) => self.parts(&at.field("all"), parts, scope, depth),
            Proviso::Any(parts) => self.parts(&at.field("any"), parts, scope, depth),
        }
    }

    pub fn span(&mut self, at: &Place, span: Span, least: i32, most: i32) {
        let from = span.from.unwrap_or(least);
        self.within(at, "from", from, least, most);
        self.within(at, "to", span.to.unwrap_or(most), from.clamp(least, most), most);
    }

    fn parts(&mut self, at: &Place, parts: &mut [Proviso], scope: Scope, depth: usize) {
        if parts.is_empty() {
            self.report(at, Cause::NoParts);
        }
        for (at, part) in at.items(parts) {
            self.proviso_at_depth(&at, part, scope, depth + 1);
        }
    }
}
