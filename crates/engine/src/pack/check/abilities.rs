//! Checks abilities, and the species, heroes and items that list them.

use super::checker::{Checker, Place};
use super::effects::Scope;
use crate::pack::{
    Ability, Condition, FULL_MARKS, HIGHEST_LEVEL, Item, LARGEST_NUMBER, MOST_ITEM_ABILITIES,
    MOST_STARTING_ITEMS, Person, Ref, Species, UNLIMITED,
};
use crate::problem::Cause;

impl Checker {
    pub fn ability(&mut self, at: &Place, ability: &mut Ability) {
        self.heading(at, &ability.name, &ability.about);
        self.icon(at, &ability.icon);
        self.text(at, "message", &ability.message);
        self.at_least(at, "range", ability.range.unwrap_or(0), 0);
        if let Some(cost) = &mut ability.cost {
            let at = at.field("cost");
            let found = self.find(&at, "track", &mut cost.track);
            let most =
                if found { self.track_maxima[cost.track.id().index()] } else { LARGEST_NUMBER };
            self.within(&at, "amount", cost.amount, 0, most);
        }
        if let Some(test) = &mut ability.test {
            let at = at.field("test");
            self.find(&at, "against", &mut test.against);
            self.amount(
                &at,
                "strength",
                &mut test.strength,
                (-LARGEST_NUMBER, LARGEST_NUMBER),
                Scope::ANYONE,
            );
        }
        self.conditions(&at.field("barred_by"), &mut ability.barred_by);
        self.source.clone_from(&ability.name);
        self.script(at, "effects", &mut ability.effects, Scope::ANYONE);
        self.script(at, "otherwise", &mut ability.otherwise, Scope::ANYONE);
        let can_fail = ability.test.is_some() || ability.otherwise.is_empty();
        self.require(can_fail, at, "otherwise", Cause::OtherwiseWithoutTest);
    }

    pub fn species(&mut self, at: &Place, species: &mut Species) {
        self.heading(at, &species.name, &species.about);
        let mut seen = Vec::new();
        for (at, listed) in at.field("abilities").items(&mut species.abilities) {
            self.find_once(&at.field("ability"), &mut listed.ability, &mut seen);
            self.within(&at, "bonus", listed.bonus, 0, FULL_MARKS);
        }
        self.at_least(at, "health", species.health, -LARGEST_NUMBER);
        self.keyed(&at.field("defences"), &mut species.defences, |checker, at, _, by| {
            checker.number(at, *by, -LARGEST_NUMBER, LARGEST_NUMBER);
        });
        self.conditions(&at.field("conditions"), &mut species.conditions);
        self.cues(at, &mut species.cues, Scope::enemy(None));
    }

    fn conditions(&mut self, at: &Place, conditions: &mut [Ref<Condition>]) {
        let mut seen = Vec::new();
        for (at, condition) in at.items(conditions) {
            self.find_once(&at, condition, &mut seen);
        }
    }

    pub fn item(&mut self, at: &Place, item: &mut Item) {
        self.heading(at, &item.name, &item.about);
        self.icon(at, &item.icon);
        self.at_least(at, "charges", item.charges, UNLIMITED);
        self.conditions(&at.field("conditions"), &mut item.conditions);
        let fits = item.abilities.len() <= MOST_ITEM_ABILITIES;
        self.require(fits, at, "abilities", Cause::TooManyItemAbilities);
        let mut seen = Vec::new();
        for (at, power) in at.field("abilities").items(&mut item.abilities) {
            self.find_once(&at.field("ability"), &mut power.ability, &mut seen);
            self.within(&at, "level", power.level, 1, HIGHEST_LEVEL);
            self.at_least(&at, "charges", power.charges.unwrap_or(0), UNLIMITED);
        }
    }

    pub fn talents(&mut self, at: &Place, person: &mut Person, is_hero: bool) {
        for (field, count) in [
            ("abilities", person.abilities.len()),
            ("training", person.training.0.len()),
            ("items", person.items.len()),
            ("cues", person.cues.len()),
        ] {
            self.require(is_hero || count == 0, at, field, Cause::OnlyForHeroes);
        }
        let mut seen = Vec::new();
        for (at, ability) in at.field("abilities").items(&mut person.abilities) {
            self.find_once(&at, ability, &mut seen);
        }
        self.keyed(&at.field("training"), &mut person.training, |checker, at, _, training| {
            checker.number(at, *training, 0, FULL_MARKS);
        });
        let fits = person.items.len() <= MOST_STARTING_ITEMS;
        self.require(fits, at, "items", Cause::TooManyStartingItems);
        for (at, item) in at.field("items").items(&mut person.items) {
            self.find_at(&at, item);
        }
    }
}
