//! An item that a hero carries, in words.

use engine::Rules;
use engine::game::{Carried, FigureId};
use engine::pack::{Condition, Item};
use words::{abilities, t};

use crate::play::state::GameView;

pub fn find<'a>(view: &GameView<'a>, hero: FigureId, at: usize) -> Option<&'a Carried> {
    view.figure(hero)?.items().get(at)
}

/// "3 charges". Where its abilities differ, the summary has the numbers.
pub fn charges(carried: &Carried) -> String {
    match &carried.charges[..] {
        _ if carried.is_empty() => t!("sheet-item-empty"),
        [] => String::new(),
        [first, rest @ ..] if rest.iter().all(|left| left == first) => abilities::charges(*first),
        _ => t!("sheet-charges-vary"),
    }
}

/// The same with every number, where there is no summary. None for an item without abilities.
pub fn each_charge(carried: &Carried) -> Option<String> {
    let first = carried.charges.first()?;
    if carried.charges.iter().all(|left| left == first) {
        return Some(charges(carried));
    }
    Some(words::commas(
        &carried.charges.iter().map(|left| abilities::charges(*left)).collect::<Vec<_>>(),
    ))
}

/// What its bearer has for carrying it.
pub fn conditions(rules: &Rules, item: &Item) -> Vec<String> {
    let conditions = item.conditions.iter().map(|condition| &rules[condition.id()]);
    let sentence = |condition: &Condition| {
        let effect = words::condition(rules, condition);
        t!("sheet-while-carried", condition = &condition.name, effect = effect)
    };
    conditions.map(sentence).collect()
}

/// What using it would do now, and what carrying it does.
pub fn summary(rules: &Rules, carried: &Carried) -> String {
    let item = &rules[carried.item];
    let charged = item.abilities.iter().zip(&carried.charges).filter(|(_, left)| **left != 0);
    let summary = words::paragraph(charged.flat_map(|(power, left)| {
        let (name, level) = (&rules[power.ability.id()].name, power.level);
        let heading = if item.abilities.len() > 1 {
            let charges = abilities::charges(*left);
            t!("sheet-power-charges", ability = name, level = level, charges = charges)
        } else {
            t!("sheet-power", ability = name, level = level)
        };
        [heading, abilities::power(rules, power)]
    }));
    let summary = if summary.is_empty() { item.about.clone() } else { summary };
    words::paragraph(
        [summary].into_iter().filter(|own| !own.is_empty()).chain(conditions(rules, item)),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn charges_are_one_number_only_if_they_agree() {
        let test = TestGame::starter();
        let mut carried = find(&test.view(), test.id("Medic"), 0).unwrap().clone();
        for (left, text) in [([3, 3], "3 charges"), ([3, 1], "charges vary"), ([0, 0], "empty")] {
            carried.charges = left.to_vec();
            assert_eq!(charges(&carried), text);
        }
        let rules = test.view().rules;
        assert_eq!(summary(rules, &carried), rules[carried.item].about);
    }
}
