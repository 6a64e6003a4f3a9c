//! How good a figure is at an ability, and how a hero gets better or gets tired.

use super::Resolver;
use crate::game::{Event, Figure, FigureId, Stat};
use crate::pack::{Ability, Category, FULL_MARKS, Id, Rules, Species};

/// A hero's level in an ability rises by one with this much proficiency.
const PROFICIENCY_PER_LEVEL: i32 = 10;

/// A figure's proficiency in one ability, with its parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proficiency {
    /// How the ability suits its species.
    pub category: Category,
    /// What its species starts with.
    pub bonus: i32,
    /// What it has added to that.
    pub training: i32,
    /// The most that its category allows.
    pub cap: i32,
}

impl Proficiency {
    /// Of `figure` in `ability`.
    pub fn of(rules: &Rules, figure: &Figure, ability: Id<Ability>) -> Self {
        let training = figure.stat(Stat::Training(ability)).unwrap_or(0);
        Self::trained(rules, figure.species, ability, training)
    }

    /// Of a member of `species` with this much `training` in `ability`.
    pub fn trained(
        rules: &Rules,
        species: Option<Id<Species>>,
        ability: Id<Ability>,
        training: i32,
    ) -> Self {
        let aptitude = species.and_then(|species| rules[species].aptitude(ability));
        let (category, bonus) =
            aptitude.map(|aptitude| (aptitude.category, aptitude.bonus)).unwrap_or_default();
        let cap = match category {
            Category::Primary | Category::Secondary => FULL_MARKS,
            Category::Restricted => rules.settings.restricted_cap,
            Category::Forbidden => 0,
        };
        Self { category, bonus, training, cap }
    }

    /// From 0 to 100.
    pub fn value(self) -> i32 {
        (self.bonus + self.training).clamp(0, self.cap)
    }

    /// The level that a hero uses the ability at.
    pub fn level(self) -> i32 {
        1 + self.value() / PROFICIENCY_PER_LEVEL
    }

    /// What one point of experience would add.
    pub fn gain(self) -> i32 {
        (if self.category == Category::Primary { 2 } else { 1 }).min(self.cap - self.value())
    }
}

/// The abilities that every hero of the pack knows, and so a hero of the players' own too.
pub fn common_knowledge(rules: &Rules) -> Vec<Id<Ability>> {
    let first =
        rules.heroes.iter().take(1).flat_map(|hero| &hero.abilities).map(|ability| ability.id());
    first
        .filter(|id| {
            rules.heroes.iter().all(|hero| hero.abilities.iter().any(|ability| ability.id() == *id))
        })
        .collect()
}

/// Whether training in `ability` counts for a hero who does not know it: it is a skill, or an
/// encounter tests it.
pub fn is_tested(rules: &Rules, ability: Id<Ability>) -> bool {
    rules[ability].is_skill()
        || rules.encounters.iter().any(|encounter| encounter.abilities.get(ability).is_some())
}

impl Resolver<'_> {
    pub(super) fn train(&mut self, hero: FigureId, ability: Id<Ability>) {
        let gain = Proficiency::of(self.rules, &self.game[hero], ability).gain();
        self.change_stat(hero, Stat::Experience, -1);
        self.change_stat(hero, Stat::Training(ability), gain);
    }

    pub(super) fn rest(&mut self, hero: FigureId) {
        if self.game[hero].stat(Stat::Tiredness) > Some(0) {
            self.emit(Event::HeroRested { hero });
            self.set_stat(hero, Stat::Tiredness, 0);
        }
    }
}
