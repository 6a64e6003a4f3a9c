//! The odds as numbers.

use std::cell::RefCell;

use engine::chance::{Chance, Dice, Odds};
use engine::game::{Challenge, Event, Figure, Game, Site, Strike, Task, Tracking};
use engine::pack::{AttackId, CHECKS, Encounter, Id, MOST_HEROES, Person, RollTable, Rules, Scene};
use engine::rules::encounters::Capability;
use engine::rules::{self, Buffers, Command, PlayOptions, Refusal, SetUp, forecast};

use crate::encounters;
use crate::likelihood::{Fraction, Likelihood};
use crate::walk::{Effort, outcomes};

/// The chance that `attack` hits `defence` from a full deck.
pub fn attack(rules: &Rules, attack: AttackId, defence: i32) -> Fraction {
    attack_in(rules, &rested(rules, &[]), attack, defence)
}

/// The same for each of `defences`. The decks are built once, which matters with many roles.
pub fn attack_curve(rules: &Rules, attack: AttackId, defences: &[i32]) -> Vec<f64> {
    let game = rested(rules, &[]);
    let chance = |defence: &i32| Likelihood::Exact(attack_in(rules, &game, attack, *defence));
    defences.iter().map(chance).map(Likelihood::value).collect()
}

/// The same from the decks of `game`, which many questions can share.
pub(super) fn attack_in(rules: &Rules, game: &Game, attack: AttackId, defence: i32) -> Fraction {
    let strike = Strike { enemy: Id::new(0), attack, modifier: 0 };
    fraction(forecast::hit_against(rules, game, strike, defence))
}

/// How many walks the odds of a whole pack report as they end: one for each encounter and scene.
pub fn walks(rules: &Rules) -> usize {
    rules.encounters.len() + rules.scenes.len()
}

/// The chance that `party`, rested, would master `encounter` at each difficulty from 1 to 5.
///
/// # Errors
/// If the party is empty, or the encounter's effects loop.
pub fn encounter(
    rules: &Rules,
    encounter: Id<Encounter>,
    party: &[Id<Person>],
    effort: Effort,
) -> Result<Vec<Likelihood>, Refusal> {
    let game = rested(rules, party);
    let passes = encounters::passes(rules, &game, task(encounter), &game.party, effort)?;
    Ok((1..=CHECKS as usize).map(|least| Likelihood::of_any(&passes, least)).collect())
}

/// The chance of exactly 0, 1, 2… hits in the first enemy phase of `scene`, on its map, with
/// `party` idle.
///
/// # Errors
/// If the scene's effects loop.
pub fn first_phase(
    rules: &Rules,
    scene: Id<Scene>,
    party: &[Id<Person>],
    effort: Effort,
) -> Result<Vec<Likelihood>, Refusal> {
    let set_up = SetUp {
        scene: Some(scene),
        party: party.to_vec(),
        tracking: Tracking::Map,
        difficulty: None,
    };
    // Most set-ups take no luck, and are then made once for all the samples.
    let (mut game, mut dice) = (Game::default(), Dice::new(0));
    if rules::start(rules, &mut game, &mut dice, &set_up).is_err() || dice.is_used() {
        game = Game { decks: rested(rules, &[]).decks, ..Game::default() };
    }
    let buffers = RefCell::new(Buffers::default());
    // A stage runs from one attack to the next, where the phase waits for its target.
    let stage = |game: &mut Game, hits: &mut usize, chance: &mut dyn Chance| {
        let command = match &game.waiting {
            _ if game.scene.is_none() => {
                return rules::start(rules, game, chance, &set_up).map(|_| game.ending.map(|_| 0));
            }
            _ if game.ending.is_some() => return Ok(Some(0)),
            None => Command::Roll { slot: None },
            Some(_) if !game.knows_heroes() => Command::ResolveAll,
            Some(waiting) => Command::Target { targets: waiting.need.targets().to_vec() },
        };
        let mut buffers = buffers.borrow_mut();
        buffers.forget();
        let events = buffers.play(rules, game, chance, PlayOptions::default(), &command)?;
        let in_phase = events.iter().take_while(|event| !matches!(event, Event::PhaseEnded));
        *hits += in_phase
            .filter(|event| game.has_begun && matches!(event, Event::AttackMade { hit: true, .. }))
            .count();
        Ok((game.ending.is_some() || (game.has_begun && game.phase.is_none())).then_some(*hits))
    };
    outcomes(rules, &game, 0, &stage, effort)
}

/// `hero` as a game begins, to ask [`capability`] of many times.
pub(super) fn rested_hero(rules: &Rules, hero: Id<Person>) -> Option<Figure> {
    rested(rules, &[hero]).figures.into_iter().next()
}

pub(super) fn capability(rules: &Rules, encounter: Id<Encounter>, hero: Option<&Figure>) -> i32 {
    hero.map_or(0, |hero| Capability::of(rules, hero, task(encounter)).value())
}

pub(super) fn row_chances(rules: &Rules, table: Id<RollTable>) -> impl Iterator<Item = Likelihood> {
    let weights = rules[table].rows.iter().map(|row| row.weight as u64);
    let out_of = weights.clone().sum::<u64>().max(1);
    weights.map(move |ways| Likelihood::Exact(fraction(Odds { ways, out_of })))
}

/// A free game as it is set up, before the cues of its first round can tire a hero or draw a card.
pub(super) fn rested(rules: &Rules, party: &[Id<Person>]) -> Game {
    let party: Vec<Id<Person>> = party
        .iter()
        .copied()
        .filter(|hero| hero.index() < rules.heroes.len())
        .take(MOST_HEROES)
        .collect();
    rules::laid_out(rules, &mut Dice::new(0), &party)
}

fn task(encounter: Id<Encounter>) -> Task {
    Task::Listed(Challenge { encounter, site: Site::Anywhere })
}

fn fraction(odds: Odds) -> Fraction {
    Fraction::new(odds.ways.into(), odds.out_of.into())
}
