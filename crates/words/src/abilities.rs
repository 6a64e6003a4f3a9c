//! Abilities and items as a card states them.

use engine::pack::{Ability, Aim, Amount, Power, Rules, Test, UNLIMITED};

use crate::attacks::limits;
use crate::effects::effects_for;
use crate::labels::size;
use crate::people::{Cast, Person};
use crate::provisos::is_loss;
use crate::t;
use crate::text::{commas, list, one_stop, paragraph, with_stop};

/// All that `ability` does. Without a `level`, its amounts say how they grow.
pub fn ability(rules: &Rules, ability: &Ability, level: Option<i32>) -> String {
    describe(rules, ability, level, true)
}

/// The same for an ability of an item, which costs nothing.
pub fn power(rules: &Rules, power: &Power) -> String {
    describe(rules, &rules[power.ability.id()], Some(power.level), false)
}

/// "3 charges", or "unlimited".
pub fn charges(left: i32) -> String {
    if left == UNLIMITED { t!("rules-unlimited") } else { t!("rules-charges", count = left) }
}

fn describe(rules: &Rules, ability: &Ability, level: Option<i32>, shows_cost: bool) -> String {
    if ability.is_skill() {
        return t!("rules-skill");
    }
    let mut sentences = Vec::from_iter(aim(ability));
    if let Some(cost) = ability.cost.as_ref().filter(|cost| shows_cost && cost.amount > 0) {
        sentences.push(t!("rules-cost", count = cost.amount, track = &rules[cost.track.id()].name));
    }
    sentences.extend(ability.test.as_ref().map(|test| roll(rules, test, level)));

    let target = if ability.targets == Aim::User { Person::User } else { Person::Target };
    let cast = Cast { actor: Person::User, target, level };
    let is_save = ability.test.as_ref().is_some_and(|test| test.saving_throw);
    let effects = effects_for(rules, ability.effects.id(), cast);
    sentences.push(if is_save { t!("rules-no-save", effects = effects) } else { effects });
    if !ability.otherwise.is_empty() {
        let effects = effects_for(rules, ability.otherwise.id(), cast);
        sentences.push(if is_save {
            t!("rules-saved", effects = effects)
        } else {
            t!("rules-on-a-miss", effects = effects)
        });
    }

    let bars: Vec<String> =
        ability.barred_by.iter().map(|condition| rules[condition.id()].name.clone()).collect();
    if !bars.is_empty() {
        sentences.push(one_stop(t!("rules-barred", conditions = list(&bars))));
    }
    paragraph(sentences)
}

/// "One foe, range 2." None if it is for its user.
fn aim(ability: &Ability) -> Option<String> {
    let whom = match (ability.targets, ability.area) {
        (Aim::User, _) => return None,
        (Aim::Foe, false) => t!("rules-aim-one-foe"),
        (Aim::Foe, true) => t!("rules-aim-every-foe"),
        (Aim::Ally, false) => t!("rules-aim-one-ally"),
        (Aim::Ally, true) => t!("rules-aim-every-ally"),
        (Aim::Anyone, false) => t!("rules-aim-anyone"),
        (Aim::Anyone, true) => t!("rules-aim-everyone"),
    };
    Some(with_stop(commas(&[vec![whom], limits(ability.range, ability.sight)].concat())))
}

/// The roll that decides whether an ability works.
fn roll(rules: &Rules, test: &Test, level: Option<i32>) -> String {
    let at_level = level.filter(|_| test.strength.of.is_none());
    let at_level =
        at_level.map(|level| Amount { base: test.strength_at(level), ..Amount::default() });
    let amount = at_level.as_ref().unwrap_or(&test.strength);
    let (defence, strength) = (&rules[test.against.id()].name, size(rules, amount, level));
    match (test.saving_throw, is_loss(amount)) {
        (true, false) => t!("rules-save", defence = defence, strength = strength),
        (true, true) => t!("rules-save", defence = defence, strength = format!("−{strength}")),
        (false, _) if amount.fixed() == Some(0) => t!("rules-test", defence = defence),
        (false, false) => t!("rules-test-plus", defence = defence, strength = strength),
        (false, true) => t!("rules-test-minus", defence = defence, strength = strength),
    }
}
