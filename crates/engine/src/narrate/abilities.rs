//! Abilities and items as a card states them.

use super::effects::{Voice, effects_for, range, size};
use super::{counted, list, sentence};
use crate::pack::{Ability, Aim, Amount, Power, Rules, UNLIMITED};

/// All that `ability` does. Without a `level`, its amounts say how they grow.
pub fn ability(rules: &Rules, ability: &Ability, level: Option<i32>) -> String {
    described(rules, ability, level, true)
}

/// The same for an ability of an item, which costs nothing.
pub fn power(rules: &Rules, power: &Power) -> String {
    described(rules, &rules[power.ability.id()], Some(power.level), false)
}

/// "3 charges", or "unlimited".
pub fn charges(left: i32) -> String {
    if left == UNLIMITED { "unlimited".to_owned() } else { counted(left, "charge") }
}

fn described(rules: &Rules, ability: &Ability, level: Option<i32>, costs: bool) -> String {
    if ability.is_skill() {
        return "A skill, for encounters.".to_owned();
    }
    let whom = match (ability.targets, ability.area) {
        (Aim::User, _) => "",
        (Aim::Foe, false) => "One foe",
        (Aim::Foe, true) => "Every foe",
        (Aim::Ally, false) => "One ally",
        (Aim::Ally, true) => "Every ally",
        (Aim::Anyone, false) => "Anyone",
        (Aim::Anyone, true) => "Everyone",
    };
    let mut parts = Vec::new();
    if !whom.is_empty() {
        parts.push([whom, &range(ability.range, ability.sight)].concat());
    }
    if let Some(cost) = ability.cost.as_ref().filter(|cost| costs && cost.amount > 0) {
        parts.push(format!("costs {} {}", cost.amount, rules[cost.track.id()].name));
    }
    if let Some(test) = &ability.test {
        let amount = level
            .map_or(test.strength, |level| Amount { base: test.strength_at(level), per: None });
        let (defence, strength) = (&rules[test.against.id()].name, size(amount, level));
        parts.push(match (test.saving_throw, amount.base < 0) {
            (true, false) => format!("a target saves if die + {defence} reaches {strength}"),
            (true, true) => format!("a target saves if die + {defence} reaches −{strength}"),
            (false, _) if strength == "0" => format!("die against {defence}"),
            (false, false) => format!("die + {strength} against {defence}"),
            (false, true) => format!("die − {strength} against {defence}"),
        });
    }
    let target = if whom.is_empty() { "the user" } else { "the target" };
    let voice = Voice { actor: "the user", target, level };
    let is_save = ability.test.as_ref().is_some_and(|test| test.saving_throw);
    let (works, fails) = if is_save { ("no save: ", "saved: ") } else { ("", "on a miss: ") };
    parts.push([works, &effects_for(rules, ability.effects.id(), voice)].concat());
    if !ability.otherwise.is_empty() {
        parts.push([fails, &effects_for(rules, ability.otherwise.id(), voice)].concat());
    }
    let bars: Vec<String> =
        ability.barred_by.iter().map(|it| rules[it.id()].name.clone()).collect();
    parts.extend((!bars.is_empty()).then(|| ["barred while ", &list(&bars)].concat()));
    parts.into_iter().map(sentence).collect::<Vec<_>>().join(" ")
}
