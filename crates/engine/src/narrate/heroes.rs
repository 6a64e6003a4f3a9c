//! What heroes do with abilities and items, and why they cannot.

use super::abilities::charges;
use super::effects::{fill, signed};
use super::names;
use crate::game::{Event, Figure, FigureId, Game, Hindrance};
use crate::pack::{Ability, Aptitude, Category, Id, Item, Rules, Species};
use crate::rules::talents::Proficiency;

/// Why `user` cannot use `id`.
pub fn hindered(rules: &Rules, user: &Figure, id: Id<Ability>, why: Hindrance) -> String {
    let (name, ability) = (&user.name, &rules[id].name);
    match why {
        Hindrance::Forbidden => {
            format!("{ability} is forbidden to {name}’s species, {}.", species(rules, user))
        }
        Hindrance::Barred(condition) => {
            format!("{name} cannot use {ability} while {}.", rules[condition].name)
        }
        Hindrance::CannotPay => {
            let cost = rules[id]
                .cost
                .as_ref()
                .map(|it| format!("{} {}", it.amount, rules[it.track.id()].name));
            format!("{name} lacks the {} that {ability} costs.", cost.unwrap_or_default())
        }
        Hindrance::NoTarget => format!("{ability} has no target."),
    }
}

/// Why `hero` can get no better at `id`, if that is so.
pub fn ceiling(rules: &Rules, hero: &Figure, id: Id<Ability>) -> Option<String> {
    let (Proficiency { category, cap, .. }, name) =
        (Some(Proficiency::of(rules, hero, id)).filter(|it| it.gain() <= 0)?, &rules[id].name);
    Some(match category {
        Category::Forbidden => hindered(rules, hero, id, Hindrance::Forbidden),
        Category::Restricted => format!(
            "{name} is restricted to {cap} for {}’s species, {}.",
            hero.name,
            species(rules, hero)
        ),
        _ => format!("{name} is at {cap}, the most that there is."),
    })
}

/// "primary", "secondary", "restricted" or "forbidden".
pub fn category(category: Category) -> &'static str {
    match category {
        Category::Primary => "primary",
        Category::Secondary => "secondary",
        Category::Restricted => "restricted",
        Category::Forbidden => "forbidden",
    }
}

/// What a species lists: "Archery +15 (primary), Mining (forbidden)".
pub fn aptitudes(rules: &Rules, species: &Species) -> String {
    let words = |listed: &Aptitude| {
        let kind = if listed.category == Category::Secondary {
            String::new()
        } else {
            format!(" ({})", category(listed.category))
        };
        format!("{}{}{kind}", rules[listed.ability.id()].name, signed(listed.bonus))
    };
    species.abilities.iter().map(words).collect::<Vec<_>>().join(", ")
}

pub(crate) fn only_a_skill(ability: &Ability) -> String {
    format!("{} is a skill. Only encounters use it.", ability.name)
}

pub(crate) fn empty(item: &Item) -> String {
    format!("{} is empty.", item.name)
}

pub(crate) fn not_for(target: &Figure) -> String {
    format!("That cannot be used on {}.", target.name)
}

pub(crate) fn out_of_action(hero: &Figure, state: &str) -> String {
    format!("{} is {state}, and cannot act.", hero.name)
}

pub(crate) fn no_such_face(rules: &Rules) -> String {
    let faces: Vec<String> = rules.settings.hero_die.iter().map(i32::to_string).collect();
    format!("The hero die has the faces {}.", faces.join(", "))
}

fn species<'a>(rules: &'a Rules, figure: &Figure) -> &'a str {
    figure.species.map_or("", |species| &rules[species].name)
}

/// The words for an event about an ability or an item.
pub(super) fn event(rules: &Rules, game: &Game, event: &Event) -> Option<String> {
    let name = |id: FigureId| &game[id].name;
    Some(match *event {
        Event::AbilityUsed { user, ability, level, ref targets } => {
            let (ability, whom) = (&rules[ability], names(game, targets));
            let on = if *targets == [user] { String::new() } else { [" on ", &whom].concat() };
            let message = fill(&ability.message, name(user), &whom);
            format!("{} uses {} (level {level}){on}. {message}", name(user), ability.name)
                .trim_end()
                .to_owned()
        }
        Event::AbilityFailed { user, ability, why } => hindered(rules, &game[user], ability, why),
        Event::TestRolled { ability, target, roll, strength, defence, works } => {
            let (test, target) = (rules[ability].test.as_ref()?, name(target));
            let against = &rules[test.against.id()].name;
            if test.saving_throw {
                let result = if works { "no save" } else { "saved" };
                format!("{target} rolls {roll} + {against} {defence} vs {strength}: {result}")
            } else {
                let (sign, result) =
                    (if strength < 0 { '−' } else { '+' }, if works { "a hit" } else { "a miss" });
                format!(
                    "die {roll} {sign} {} vs {target}’s {against} {defence}: {result}",
                    strength.abs()
                )
            }
        }
        Event::KnowledgeSet { hero, ability, knows } => {
            format!(
                "{} {} {}",
                name(hero),
                if knows { "learns" } else { "forgets" },
                rules[ability].name
            )
        }
        Event::HeroRested { hero } => format!("{} rests", name(hero)),
        Event::ItemUsed { hero, item } => {
            let item = &rules[item];
            let is_inert = item.abilities.iter().all(|it| rules[it.ability.id()].is_skill());
            format!(
                "{} uses {}{}",
                name(hero),
                item.name,
                if is_inert { ". Nothing happens." } else { "" }
            )
        }
        Event::ItemGained { hero, ref carried } => {
            format!("{} gains {}", name(hero), rules[carried.item].name)
        }
        Event::ItemLost { hero, item, to: Some(to), .. } => {
            format!("{} gives {} to {}", name(hero), rules[item].name, name(to))
        }
        Event::ItemLost { hero, item, .. } => format!("{} drops {}", name(hero), rules[item].name),
        Event::ChargesSet { item, power, left, .. } => {
            let Item { name, abilities, .. } = &rules[item];
            let ability = if abilities.len() > 1 {
                format!(" ({})", rules[abilities[power].ability.id()].name)
            } else {
                String::new()
            };
            format!("{name}{ability}: {}{}", charges(left), if left < 0 { "" } else { " left" })
        }
        _ => return None,
    })
}
