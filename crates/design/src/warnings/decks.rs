//! Decks that are empty, or whose attacks are out of order.

use engine::Rules;
use engine::pack::{Id, MOST_HEROES, Role};
use words::Problem;
use words::t;

use super::place::{item, warning};

pub(super) fn check(rules: &Rules, found: &mut Vec<Problem>) {
    for (role, _) in Id::each(&rules.roles) {
        check_deck(rules, role, found);
    }
}

fn check_deck(rules: &Rules, role: Id<Role>, found: &mut Vec<Problem>) {
    let (at, cards) = (item("roles", role.index()), &rules[rules.deck_of(role)].cards);
    if cards.is_empty() && rules[role].deck.is_none() {
        found.push(warning(&at.field("cards"), t!("warning-empty-deck")));
    }
    let attacks = &rules[role].attacks;
    for (later, attack) in attacks.iter().enumerate() {
        // Both columns meet the same defences, so that only the deck is judged.
        let party = rules.heroes.iter().take(MOST_HEROES);
        let defences: Vec<i32> = party
            .map(|hero| {
                let of_species = hero.species.iter().map(|species| &rules[species.id()].defences);
                let all = of_species.chain([&hero.defences]);
                all.filter_map(|defences| defences.get(attack.against.id())).sum()
            })
            .collect();
        let worth = |number: i32| {
            let is_hit = |defence: &&i32| rules.settings.ties.hits(number, **defence);
            if defences.is_empty() { number } else { defences.iter().filter(is_hit).count() as i32 }
        };
        let strength = |column: usize| -> i32 {
            cards.iter().map(|card| worth(card.numbers[column]) * card.copies).sum()
        };
        if let Some(earlier) = (0..later).find(|earlier| strength(*earlier) > strength(later)) {
            let cause = t!(
                "warning-weaker-attack",
                attack = attack.name.as_str(),
                earlier = attacks[earlier].name.as_str(),
            );
            found.push(warning(&at.field("attacks").item(later), cause));
        }
    }
}
