//! Whether a hero may use, attempt, rest or learn.

use super::{Verdict, changes, exists, present, require, under_way, within};
use crate::game::{Carried, Figure, FigureId, Game, Hindrance, Site, Stat, Task};
use crate::pack::{
    Ability, CHECKS, Category, FULL_MARKS, Id, LARGEST_NUMBER, MOST_CARRIED, Rules, Species,
};
use crate::rules::talents::{Proficiency, is_tested};
use crate::rules::targets::Spared;
use crate::rules::{Outfit, Refusal, Source, abilities, conditions};

pub(super) fn hero(game: &Game, id: FigureId) -> Verdict<&Figure> {
    Some(present(game, id)?).filter(|figure| figure.is_hero()).ok_or(Refusal::NoSuchThing)
}

pub(super) fn carried(game: &Game, id: FigureId, at: usize) -> Verdict<&Carried> {
    hero(game, id)?.items().get(at).ok_or(Refusal::NoSuchThing)
}

pub(super) fn has_room(hero: &Figure) -> Verdict {
    require(hero.items().len() < MOST_CARRIED, Refusal::CarriesTooMuch { hero: hero.name.clone() })
}

pub(super) fn outfit(
    rules: &Rules,
    name: &str,
    species: Option<Id<Species>>,
    outfit: &Outfit,
) -> Verdict {
    let Outfit { health, knows, training, items } = outfit;
    let name = name.trim().to_owned();
    within(health.unwrap_or(1), (1, LARGEST_NUMBER))?;
    exists(training.len() <= rules.abilities.len())?;
    training.iter().try_for_each(|training| within(*training, (0, FULL_MARKS)))?;
    for &ability in knows.iter().flatten() {
        exists(ability.index() < rules.abilities.len())?;
        if Proficiency::trained(rules, species, ability, 0).category == Category::Forbidden {
            return Err(Refusal::Hindered {
                user: name,
                species,
                ability,
                why: Hindrance::Forbidden,
            });
        }
    }
    exists(items.iter().all(|item| item.index() < rules.items.len()))?;
    require(items.len() <= MOST_CARRIED, Refusal::CarriesTooMuch { hero: name })
}

pub(super) fn can_use(
    rules: &Rules,
    game: &Game,
    id: FigureId,
    source: Source,
    named: &[FigureId],
    face: Option<i32>,
) -> Verdict {
    let user = ready_hero(rules, game, id)?;
    match source {
        Source::Ability(ability) => {
            exists(user.knows().contains(&ability))?;
            if rules[ability].is_skill() {
                return Err(Refusal::OnlyASkill { ability });
            }
        }
        Source::Item(at) if carried(game, id, at)?.is_empty() => {
            return Err(Refusal::ItemEmpty { item: user.items()[at].item });
        }
        Source::Item(_) => {}
    }
    exists(game.everyone().filter(|id| named.contains(id)).count() == named.len())?;
    if face.is_some_and(|face| !rules.settings.hero_die.contains(&face)) {
        return Err(Refusal::NoSuchFace);
    }
    let castings = abilities::castings(rules, user, source);
    let is_wanted = |target: &FigureId| {
        let mut abilities = castings.iter().map(|casting| &rules[casting.ability]);
        abilities.any(|ability| {
            abilities::spared(rules, game, id, ability, *target) != Some(Spared::WrongKind)
        })
    };
    if let Some(target) = named.iter().find(|target| !is_wanted(target)) {
        return Err(Refusal::WrongTarget { target: game[*target].name.clone() });
    }
    // An item is used if any of its abilities can be.
    let mut verdict = Ok(());
    for casting in castings.into_iter().rev() {
        let lacks_target =
            || abilities::aimed(rules, game, id, &rules[casting.ability], named).is_empty();
        match abilities::hindrance(rules, user, casting)
            .or_else(|| lacks_target().then_some(Hindrance::NoTarget))
        {
            Some(why) => verdict = Err(hindered(user, casting.ability, why)),
            None => return Ok(()),
        }
    }
    verdict
}

pub(super) fn attempt(
    rules: &Rules,
    game: &Game,
    task: Task,
    party: &[FigureId],
    rolls: &[Option<i32>],
) -> Verdict {
    match task {
        Task::Quick { ability, difficulty } => {
            exists(ability.index() < rules.abilities.len())?;
            require((1..=CHECKS).contains(&difficulty), Refusal::BadDifficulty)?;
        }
        Task::Listed(challenge) if game.awaits(challenge).is_some() => {}
        // Any other of the pack's may be attempted on the spot.
        Task::Listed(challenge) => {
            let is_closed = game.closed.iter().any(|(closed, _)| *closed == challenge.encounter);
            require(!is_closed, Refusal::EncounterClosed)?;
            exists(
                challenge.encounter.index() < rules.encounters.len()
                    && challenge.site == Site::Anywhere,
            )?;
        }
    }
    require(!party.is_empty(), Refusal::EmptyParty)?;
    exists(game.heroes().filter(|id| party.contains(id)).count() == party.len())?;
    party.iter().try_for_each(|id| ready_hero(rules, game, *id).map(drop))?;
    exists(rolls.len() <= CHECKS as usize)?;
    rolls.iter().flatten().try_for_each(|roll| within(*roll, (0, FULL_MARKS - 1)))
}

pub(super) fn rest(game: &Game, heroes: &[FigureId]) -> Verdict {
    heroes.iter().try_for_each(|id| hero(game, *id).map(drop))?;
    require(
        heroes.iter().any(|id| game[*id].stat(Stat::Tiredness) > Some(0)),
        Refusal::NobodyIsTired,
    )
}

pub(super) fn train(rules: &Rules, game: &Game, id: FigureId, ability: Id<Ability>) -> Verdict {
    let hero = hero(game, id)?;
    exists(ability.index() < rules.abilities.len())?;
    can_improve(rules, hero, ability)?;
    require(hero.stat(Stat::Experience) > Some(0), Refusal::NoExperience)
}

/// Checks that `hero` can get any better at `ability`, given the experience.
///
/// # Errors
/// The limit that the hero has reached.
pub fn can_improve(rules: &Rules, hero: &Figure, ability: Id<Ability>) -> Verdict {
    let proficiency = Proficiency::of(rules, hero, ability);
    let cap = proficiency.cap;
    let is_of_use = hero.knows().contains(&ability) || is_tested(rules, ability);
    match proficiency.category {
        _ if proficiency.gain() > 0 => {
            require(is_of_use, Refusal::NotLearnt { hero: hero.name.clone(), ability })
        }
        Category::Forbidden => Err(hindered(hero, ability, Hindrance::Forbidden)),
        Category::Restricted => Err(Refusal::Restricted {
            hero: hero.name.clone(),
            species: hero.species,
            ability,
            cap,
        }),
        Category::Primary | Category::Secondary => Err(Refusal::FullyTrained { ability, cap }),
    }
}

pub(super) fn teach(
    rules: &Rules,
    game: &Game,
    id: FigureId,
    ability: Id<Ability>,
    knows: bool,
) -> Verdict {
    let hero = hero(game, id)?;
    exists(ability.index() < rules.abilities.len())?;
    if knows && Proficiency::of(rules, hero, ability).category == Category::Forbidden {
        return Err(hindered(hero, ability, Hindrance::Forbidden));
    }
    changes(hero.knows().contains(&ability) != knows)
}

/// A hero who can take an action now.
fn ready_hero<'a>(rules: &Rules, game: &'a Game, id: FigureId) -> Verdict<&'a Figure> {
    under_way(game)?;
    require(game.waiting.is_none(), Refusal::AttackWaits)?;
    let hero = hero(game, id)?;
    match conditions::stops_action(rules, hero) {
        _ if hero.is_down() => Err(Refusal::HeroDown { hero: hero.name.clone() }),
        Some(condition) => Err(Refusal::HeroStopped { hero: hero.name.clone(), condition }),
        None => Ok(hero),
    }
}

fn hindered(user: &Figure, ability: Id<Ability>, why: Hindrance) -> Refusal {
    Refusal::Hindered { user: user.name.clone(), species: user.species, ability, why }
}
