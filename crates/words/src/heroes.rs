//! What a hero is good at.

use engine::game::Figure;
use engine::pack::{Ability, Aptitude, Category, Id, Rules, Species};
use engine::rules::can_improve;

use crate::refusals::refusal;
use crate::t;
use crate::text::{commas, modified, with_note};

/// Why `hero` can get no better at `ability`, if that is so.
pub fn ceiling(rules: &Rules, hero: &Figure, ability: Id<Ability>) -> Option<String> {
    can_improve(rules, hero, ability).err().map(|why| refusal(rules, &why))
}

/// "primary", "secondary", "restricted" or "forbidden".
pub fn category(category: Category) -> String {
    match category {
        Category::Primary => t!("rules-category-primary"),
        Category::Secondary => t!("rules-category-secondary"),
        Category::Restricted => t!("rules-category-restricted"),
        Category::Forbidden => t!("rules-category-forbidden"),
    }
}

/// What a species lists: "Archery +15 (primary), Mining (forbidden)".
pub fn aptitudes(rules: &Rules, species: &Species) -> String {
    let label = |aptitude: &Aptitude| {
        let ability = modified(&rules[aptitude.ability.id()].name, aptitude.bonus);
        match aptitude.category {
            Category::Secondary => ability,
            other => with_note(&ability, &category(other)),
        }
    };
    commas(&species.abilities.iter().map(label).collect::<Vec<_>>())
}
