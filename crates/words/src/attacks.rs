//! Attacks in words.

use engine::game::{DrawnAttack, Figure};
use engine::pack::{Amount, Attack, Pick, Rules, Targets};

use crate::labels::size;
use crate::provisos::is_loss;
use crate::t;
use crate::text::{commas, modified, one_stop, signed};

/// How far an attack reaches, as labels: "range 1" and "in sight". None if it has no limit.
pub fn reach(attack: &Attack) -> Vec<String> {
    limits(attack.range, attack.sight)
}

/// The same when `enemy` makes it, whose range the table may have changed.
pub fn reach_of(attack: &Attack, enemy: &Figure) -> Vec<String> {
    limits(enemy.reach(attack.range), attack.sight)
}

pub(crate) fn limits(range: Option<i32>, needs_sight: bool) -> Vec<String> {
    let range = range.map(|range| t!("rules-range", range = range));
    range.into_iter().chain(needs_sight.then(|| t!("rules-in-sight"))).collect()
}

/// Its [`reach`], and then whom it falls on: "on all" and "NPCs too".
pub fn attack_details(attack: &Attack) -> Vec<String> {
    let mut details = reach(attack);
    details.extend(attack.area.then(|| t!("rules-on-all")));
    match attack.pick {
        _ if attack.area => {}
        Pick::Rate => {}
        Pick::Nearest => details.push(t!("rules-pick-nearest")),
        Pick::Farthest => details.push(t!("rules-pick-farthest")),
        Pick::Weakest => details.push(t!("rules-pick-weakest")),
        Pick::MostHurt => details.push(t!("rules-pick-most-hurt")),
    }
    match attack.targets {
        Targets::Heroes => {}
        Targets::Npcs => details.push(t!("rules-npcs-only")),
        Targets::Both => details.push(t!("rules-npcs-too")),
    }
    details
}

/// "Throw against Fortitude, range 1."
pub fn attack(rules: &Rules, attack: &Attack) -> String {
    stated(rules, attack, &Amount::default(), 1)
}

/// "Throw +1 against Fortitude, range 1, twice."
pub(crate) fn stated(rules: &Rules, attack: &Attack, modifier: &Amount, times: usize) -> String {
    let name = match modifier.fixed() {
        Some(modifier) => modified(&attack.name, modifier),
        None => {
            let sign = if is_loss(modifier) { '−' } else { '+' };
            let modifier = format!("{sign}{}", size(rules, modifier, None));
            t!("rules-modified", name = &attack.name, modifier = modifier)
        }
    };
    let defence = &rules[attack.against.id()].name;
    let mut details = attack_details(attack);
    details.extend((times > 1).then(|| t!("rules-times", count = times)));
    if details.is_empty() {
        one_stop(t!("rules-attack", attack = name, defence = defence))
    } else {
        t!("rules-attack-details", attack = name, defence = defence, details = commas(&details))
    }
}

/// The attacker's side: "Throw 5", or "Throw 6 (5 +1)".
pub(crate) fn strength(rules: &Rules, drawn: DrawnAttack) -> String {
    let (attack, number) = (&rules[drawn.strike.attack].name, drawn.number);
    match drawn.strike.modifier {
        0 => t!("log-attack-number", attack = attack, number = number),
        modifier => t!(
            "log-attack-number-modified",
            attack = attack,
            number = number,
            card = number - modifier,
            modifier = signed(modifier),
        ),
    }
}

/// The name of the defence that the attack is compared with.
pub(crate) fn defence_name(rules: &Rules, drawn: DrawnAttack) -> &str {
    &rules[rules[drawn.strike.attack].against.id()].name
}
