//! The sentences of those events that can be told in several ways.

use engine::game::{Exit, Figure, FigureId, Game, Pile, Shuffle, Stat};
use engine::pack::{Ability, Card, Cube, Id, Item, Role, Rules, UNLIMITED};

use crate::labels::{card_name, names, stat_name};
use crate::people::fill;
use crate::text::{paragraph, with_note, with_stop};
use crate::{Message, message, t};

pub(super) fn arrival(rules: &Rules, figure: &Figure) -> String {
    let name = &rules.shown_name(&figure.name);
    match (figure.letter().map(String::from), figure.section) {
        (Some(marker), Some(section)) => {
            t!("log-arrives-in", enemy = name, section = section, marker = marker)
        }
        (Some(marker), None) => t!("log-arrives", enemy = name, marker = marker),
        (None, _) => t!("log-joins", name = name),
    }
}

pub(super) fn departure(figure: &Figure, why: Exit) -> String {
    let name = &figure.name;
    match why {
        Exit::Defeated if figure.enemy_card().is_some() => t!("log-defeated", enemy = name),
        Exit::Defeated => t!("log-fallen", name = name),
        Exit::Removed => t!("log-removed", name = name),
        Exit::Withdrawn => t!("log-withdrawn", name = name),
    }
}

pub(super) fn change(rules: &Rules, figure: &Figure, stat: Stat, from: i32, to: i32) -> String {
    let is_down = stat == Stat::Health && to == 0 && figure.enemy_card().is_none();
    let message = match (matches!(stat, Stat::Training(_)), to < from) {
        _ if is_down => message!("log-stat-down"),
        (true, true) => message!("log-training-falls"),
        (true, false) => message!("log-training-rises"),
        (false, true) => message!("log-stat-falls"),
        (false, false) => message!("log-stat-rises"),
    };
    message.format(&[
        ("name", figure.name.as_str().into()),
        ("stat", stat_name(rules, stat).into()),
        ("from", from.into()),
        ("to", to.into()),
    ])
}

/// None if `enemy` is no enemy.
pub(super) fn action(
    rules: &Rules,
    enemy: &Figure,
    cube: Option<Id<Cube>>,
    gave_way: bool,
) -> Option<String> {
    let card = &rules[enemy.enemy_card()?];
    let (enemy, action, default) = (&enemy.name, &card.action(cube).name, &card.default.name);
    Some(match (cube.map(|cube| &rules[cube].name), gave_way) {
        (Some(cube), false) => t!("log-action", enemy = enemy, cube = cube, action = action),
        (None, false) => t!("log-action-empty", enemy = enemy, action = action),
        (Some(cube), true) => t!(
            "log-action-out-of-range",
            enemy = enemy,
            cube = cube,
            action = action,
            default = default
        ),
        (None, true) => {
            t!("log-action-empty-out-of-range", enemy = enemy, action = action, default = default)
        }
    })
}

/// A message with the places `$deck` and `$card`.
pub(super) fn of_card(message: Message, rules: &Rules, deck: Id<Role>, card: Id<Card>) -> String {
    message.format(&[
        ("deck", rules[deck].name.as_str().into()),
        ("card", card_name(rules, deck, card).into()),
    ])
}

pub(super) fn card_moved(to: Pile) -> Message {
    match to {
        Pile::Top => message!("log-card-to-top"),
        Pile::Pool => message!("log-card-to-deck"),
        Pile::Bottom => message!("log-card-to-bottom"),
        Pile::Discards => message!("log-card-discarded"),
        Pile::Removed => message!("log-card-removed"),
    }
}

pub(super) fn shuffle(deck: &str, why: Shuffle) -> String {
    match why {
        Shuffle::RanOut => t!("log-deck-ran-out", deck = deck),
        Shuffle::MarkedCard => t!("log-deck-marked-card", deck = deck),
        Shuffle::ByHand => t!("log-deck-reshuffled", deck = deck),
        Shuffle::RemainingOnly => t!("log-deck-shuffled", deck = deck),
    }
}

/// Who uses what on whom, and then the ability's own message.
pub(super) fn ability_use(
    game: &Game,
    user: FigureId,
    ability: &Ability,
    level: i32,
    targets: &[FigureId],
) -> String {
    let is_on_self = targets == [user];
    let (user, name, targets) = (&game[user].name, &ability.name, names(game, targets));
    let opening = if is_on_self {
        t!("log-uses", user = user, ability = name, level = level)
    } else {
        t!("log-uses-on", user = user, ability = name, level = level, targets = &targets)
    };
    let message = fill(&ability.message, user, &targets);
    if message.is_empty() { opening } else { paragraph([opening, with_stop(message)]) }
}

pub(super) fn item_use(rules: &Rules, hero: &str, item: &Item) -> String {
    if item.abilities.iter().all(|power| rules[power.ability.id()].is_skill()) {
        t!("log-item-does-nothing", hero = hero, item = &item.name)
    } else {
        t!("log-item-used", hero = hero, item = &item.name)
    }
}

/// The ability is named only if the item has several.
pub(super) fn charges(rules: &Rules, item: &Item, power: usize, left: i32) -> String {
    let item = match item.abilities.get(power).filter(|_| item.abilities.len() > 1) {
        Some(power) => with_note(&item.name, &rules[power.ability.id()].name),
        None => item.name.clone(),
    };
    if left == UNLIMITED {
        t!("log-charges-unlimited", item = item)
    } else {
        t!("log-charges", item = item, count = left)
    }
}
