//! What the parts of a game are called.

use engine::game::{FigureId, Game, Stat};
use engine::pack::{Amount, Card, Condition, Cube, Id, Link, Role, Rules, Species};
use engine::save::OwnPack;

use crate::catalogue::Value;
use crate::provisos::{formula, is_loss};
use crate::t;
use crate::text::{commas, list, modified, numerals, paragraph, signed, with_note, with_stop};

/// The name of a number on a figure. Empty if the pack has no such number.
pub fn stat_name(rules: &Rules, stat: Stat) -> String {
    let name = match stat {
        Stat::Health => return t!("log-stat-health"),
        Stat::MaxHealth => return t!("log-stat-full-health"),
        Stat::AttackBonus => return t!("log-stat-attack-bonus"),
        Stat::RangeBonus => return t!("log-stat-range-bonus"),
        Stat::MoveBonus => return t!("log-stat-move-bonus"),
        Stat::TargetRate => return t!("log-stat-target-rate"),
        Stat::Tiredness => return t!("log-stat-tiredness"),
        Stat::Experience => return t!("log-stat-experience"),
        Stat::Defence(id) => rules.defences.get(id.index()).map(|defence| &defence.name),
        Stat::Track(id) => rules.tracks.get(id.index()).map(|track| &track.name),
        Stat::Training(id) => rules.abilities.get(id.index()).map(|ability| &ability.name),
    };
    name.cloned().unwrap_or_default()
}

/// The name of a pack on the shelf, which may be too broken to have one.
pub fn pack_name(pack: &OwnPack) -> String {
    pack.name().unwrap_or_else(|| t!("rules-unnamed-pack"))
}

/// A card by its numbers, and its name if it has one: "2/4/5 (Jam)".
pub fn card_name(rules: &Rules, deck: Id<Role>, card: Id<Card>) -> String {
    let card = rules.card(deck, card);
    let numbers = numerals(&card.numbers).join("/");
    if card.name.is_empty() { numbers } else { with_note(&numbers, &card.name) }
}

/// What a slot holds.
pub fn slot_content(rules: &Rules, cube: Option<Id<Cube>>) -> String {
    cube.map_or_else(|| t!("log-slot-empty"), |cube| rules[cube].name.clone())
}

/// "Red in slots 1 and 2, Blue in slot 3".
pub(crate) fn cube_list(rules: &Rules, row: &[Option<Id<Cube>>]) -> String {
    let mut cubes = Vec::new();
    for (index, held) in row.iter().enumerate() {
        let Some(cube) = held.filter(|_| !row[..index].contains(held)) else { continue };
        let slots = (1..).zip(row).filter(|(_, other)| *other == held);
        let slots: Vec<i32> = slots.map(|(slot, _)| slot).collect();
        cubes.push(t!(
            "rules-set-up-cube",
            cube = &rules[cube].name,
            count = slots.len(),
            slots = list(&numerals(&slots))
        ));
    }
    if cubes.is_empty() { t!("rules-set-up-no-cubes") } else { commas(&cubes) }
}

/// "Pilot, Medic and Marine".
pub fn names(game: &Game, figures: &[FigureId]) -> String {
    list(&figures.iter().map(|id| game[*id].name.clone()).collect::<Vec<_>>())
}

/// "link 3–4".
pub fn link([from, to]: Link) -> String {
    t!("rules-link", from = from, to = to)
}

/// "section 4", or "sections 4 and 5".
pub fn sections(numbers: &[i32]) -> String {
    t!("rules-sections", count = numbers.len(), sections = list(&numerals(numbers)))
}

/// The name of a species. Empty for none.
pub(crate) fn species_name(rules: &Rules, species: Option<Id<Species>>) -> &str {
    species.map_or("", |species| &rules[species].name)
}

/// What a condition does.
pub fn condition(rules: &Rules, condition: &Condition) -> String {
    let defences = condition.defences.iter();
    let mut parts: Vec<String> = defences.map(|(id, by)| modified(&rules[id].name, *by)).collect();
    let position = |parts: &[String]| if parts.is_empty() { "first" } else { "later" };
    if condition.moves != 0 {
        let by = signed(condition.moves);
        parts.push(t!("rules-condition-moves", position = position(&parts), by = by));
    }
    if condition.target_rate_percent != 100 {
        let rate = condition.target_rate_percent;
        parts.push(t!("rules-condition-target-rate", position = position(&parts), percent = rate));
    }
    if condition.capability != 0 {
        let by = signed(condition.capability);
        parts.push(t!("rules-condition-capability", position = position(&parts), by = by));
    }
    if condition.no_action {
        parts.push(t!("rules-condition-no-action", position = position(&parts)));
    }
    let numbers = (!parts.is_empty()).then(|| with_stop(commas(&parts)));
    paragraph([condition.about.trim().to_owned(), numbers.unwrap_or_default()])
}

/// The size of `amount`, without its sign: "3". With no `level`, "2 (+1 per 4 levels)".
pub(crate) fn size(rules: &Rules, amount: &Amount, level: Option<i32>) -> String {
    match (&amount.of, level, amount.per) {
        (Some(quantity), ..) => {
            let sign = if is_loss(amount) { -1 } else { 1 };
            let (base, times) = (sign * amount.base, sign * amount.times.unwrap_or(1));
            t!("rules-brackets", text = formula(rules, base, times, quantity))
        }
        (None, None, Some(per)) => t!("rules-growing", base = amount.base.abs(), levels = per),
        _ => amount.at(level.unwrap_or(0)).abs().to_string(),
    }
}

/// The places `$amount`, to be shown, and `$count`, to choose a plural by.
pub(crate) fn amount_places(rules: &Rules, amount: &Amount, level: Option<i32>) -> Places<'static> {
    let is_unknown = amount.of.is_some() || (level.is_none() && amount.per.is_some());
    let count =
        if is_unknown { "other".into() } else { Value::from(amount.at(level.unwrap_or(0)).abs()) };
    vec![("amount", size(rules, amount, level).into()), ("count", count)]
}

/// Values for a message's named places.
pub(crate) type Places<'a> = Vec<(&'static str, Value<'a>)>;

/// "Mutant 1 is angry", for the cube that picked its action. With no cube it is the name alone.
pub fn feeling(rules: &Rules, enemy: &str, cube: Option<Id<Cube>>) -> String {
    let Some(Cube { name, feeling, adjective, .. }) = cube.map(|cube| &rules[cube]) else {
        return enemy.to_owned();
    };
    match (adjective.as_str(), feeling.as_str()) {
        ("", "") => t!("log-has-cube", enemy = enemy, cube = name),
        ("", _) => t!("log-has-feeling", enemy = enemy, feeling = feeling),
        _ => t!("log-is-feeling", enemy = enemy, adjective = adjective),
    }
}
