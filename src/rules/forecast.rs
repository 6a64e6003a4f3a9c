//! The chances that the board shows, read from the cubes and cards as they stand.

use super::{conditions, targets};
use crate::chance::Odds;
use crate::game::{FigureId, Game, Strike};
use crate::pack::{Action, Cube, Effect, Id, Rules};

/// What `enemy` would do now for `cube`, and whether that is the default because the cube's own
/// action opens with an attack that has nobody in range.
pub fn action<'a>(
    rules: &'a Rules,
    game: &Game,
    enemy: FigureId,
    cube: Option<Id<Cube>>,
) -> Option<(&'a Action, bool)> {
    let card = &rules[game[enemy].enemy_card()?];
    let Some(listed) = cube.and_then(|cube| card.actions.get(cube)) else {
        return Some((&card.default, false));
    };
    // An action that moves first may yet find someone.
    let mut opening = rules
        .effects(listed.effects.id())
        .iter()
        .take_while(|it| {
            !matches!(it, Effect::Move { .. } | Effect::Place { .. } | Effect::Pull { .. })
        })
        .filter_map(|effect| match *effect {
            Effect::Attack { ref attack, modifier } => {
                Some(Strike { enemy, attack: attack.id(), modifier })
            }
            _ => None,
        })
        .peekable();
    let gives_way = game.map(rules).is_some()
        && opening.peek().is_some()
        && opening.all(|strike| targets::possible(rules, game, strike).is_empty());
    Some((if gives_way { &card.default } else { listed }, gives_way))
}

/// Each action that the next roll could give `id`, the likeliest first.
pub fn actions<'a>(rules: &'a Rules, game: &Game, id: FigureId) -> Vec<(&'a Action, Odds)> {
    let enemy = &game[id];
    let mut chances: Vec<(&Action, Odds)> = Vec::new();
    for cube in &enemy.slots {
        let Some((action, _)) = action(rules, game, id, *cube) else { continue };
        let known = chances.iter().position(|(other, _)| other.name == action.name);
        let mut at = known.unwrap_or_else(|| {
            chances.push((action, Odds { ways: 0, out_of: enemy.slots.len() as u64 }));
            chances.len() - 1
        });
        chances[at].1.ways += 1;
        while at > 0 && chances[at].1.ways > chances[at - 1].1.ways {
            chances.swap(at, at - 1);
            at -= 1;
        }
    }
    chances
}

/// The chance that `strike` hits `target` with the next card of its deck.
pub fn hit(rules: &Rules, game: &Game, strike: Strike, target: FigureId) -> Odds {
    let cards = game[rules.deck_of(strike.attack.role)].next_cards();
    let defence = conditions::defence(rules, &game[target], rules[strike.attack].against.id());
    let hits =
        cards.iter().filter(|card| rules.settings.ties.hits(strike.number(rules, **card), defence));
    Odds { ways: hits.count() as u64, out_of: cards.len().max(1) as u64 }
}

/// The chance that `hero` is suggested for an attack that could pick any standing hero.
pub fn targeted(rules: &Rules, game: &Game, hero: FigureId) -> Odds {
    let heroes: Vec<FigureId> = targets::standing(game).filter(|id| game[*id].is_hero()).collect();
    let weights = targets::weights(rules, game, &heroes);
    let ways = heroes.iter().position(|id| *id == hero).map_or(0, |at| weights[at]);
    Odds { ways: ways.into(), out_of: weights.iter().copied().map(u64::from).sum::<u64>().max(1) }
}
