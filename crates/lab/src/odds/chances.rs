//! The odds as numbers.

use std::cell::RefCell;

use engine::chance::{Chance, Dice, Odds};
use engine::game::{Challenge, Event, Figure, Game, Site, Strike, Task, Tracking};
use engine::pack::{AttackId, CHECKS, Encounter, Id, MOST_HEROES, Person, RollTable, Rules, Scene};
use engine::rules::encounters::Capability;
use engine::rules::{
    self, Buffers, Command, PlayOptions, Refusal, SetUp, conditions, counters, forecast,
};

use crate::chooser::{Chooser, MOST_PASSAGES, Streak};
use crate::encounters;
use crate::likelihood::{Fraction, Likelihood};
use crate::terms::Terms;
use crate::walk::{Effort, outcomes};

/// The chance that `attack` hits `defence` from a full deck, at no difficulty.
pub fn attack(rules: &Rules, attack: AttackId, defence: i32) -> Fraction {
    attack_in(rules, &rules::laid_out(rules, &mut Dice::new(0), &[], None), attack, defence)
}

/// The same for each of `defences`, at the difficulty of `terms`. The decks are built once, which
/// matters with many roles.
pub fn attack_curve(rules: &Rules, terms: &Terms, attack: AttackId, defences: &[i32]) -> Vec<f64> {
    let game = rested(rules, terms, &[]);
    let chance = |defence: &i32| Likelihood::Exact(attack_in(rules, &game, attack, *defence));
    defences.iter().map(chance).map(Likelihood::value).collect()
}

/// The same from the decks of `game` and at its difficulty, which many questions can share.
pub(super) fn attack_in(rules: &Rules, game: &Game, attack: AttackId, defence: i32) -> Fraction {
    let modifier = counters::difficulty(rules, game).map_or(0, |difficulty| difficulty.attack);
    let strike = Strike { enemy: Id::new(0), attack, modifier };
    fraction(forecast::hit_against(rules, game, strike, defence))
}

/// The same against `hero`, with what its species and its items add to its defence.
pub(super) fn attack_on(rules: &Rules, game: &Game, attack: AttackId, hero: &Figure) -> Likelihood {
    let defence = conditions::defence(rules, hero, rules[attack].against.id());
    Likelihood::Exact(attack_in(rules, game, attack, defence))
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
    terms: &Terms,
    encounter: Id<Encounter>,
    party: &[Id<Person>],
    effort: Effort,
) -> Result<Vec<Likelihood>, Refusal> {
    let game = rested(rules, terms, party);
    let passes = encounters::passes(rules, &game, task(encounter), &game.party, effort)?;
    Ok((1..=CHECKS as usize).map(|least| Likelihood::of_any(&passes, least)).collect())
}

/// The chance of exactly 0, 1, 2… hits in the first enemy phase of `scene`, on its map, with
/// `party` idle.
///
/// # Errors
/// If the scene's effects loop, or its passages go round in a circle.
pub fn first_phase(
    rules: &Rules,
    terms: &Terms,
    scene: Id<Scene>,
    party: &[Id<Person>],
    effort: Effort,
) -> Result<Vec<Likelihood>, Refusal> {
    let set_up = SetUp {
        scene: Some(scene),
        party: party.to_vec(),
        tracking: Tracking::Map,
        difficulty: terms.difficulty(rules),
        is_refereed: false,
    };
    // Most set-ups take no luck, and are then made once for all the samples.
    let (mut game, mut dice) = (Game::default(), Dice::new(0));
    if rules::start(rules, &mut game, &mut dice, &set_up).is_err() || dice.is_used() {
        game = Game { decks: rested(rules, terms, &[]).decks, ..Game::default() };
    }
    let (buffers, chooser) = (RefCell::new(Buffers::default()), Chooser::new(rules, terms));
    // A stage runs from one attack to the next, where the phase waits for its target.
    let stage = |game: &mut Game, hits: &mut usize, chance: &mut dyn Chance| {
        if game.scene.is_none() {
            return rules::start(rules, game, chance, &set_up).map(|_| None);
        }
        let (mut buffers, mut streak) = (buffers.borrow_mut(), Streak::up_to(MOST_PASSAGES));
        buffers.forget();
        while game.ending.is_none() && (!game.has_begun || game.phase.is_some()) {
            let command = match &game.waiting {
                _ if game.asking.is_some() => chooser.answer(rules, game, chance, &mut streak)?,
                None => Command::Roll { slot: None },
                Some(_) if !game.knows_heroes() => Command::ResolveAll,
                Some(waiting) => Command::Target { targets: waiting.need.targets().to_vec() },
            };
            let events = buffers.play(rules, game, chance, PlayOptions::default(), &command)?;
            let in_phase = events.iter().take_while(|event| !matches!(event, Event::PhaseEnded));
            let is_hit = |event: &&Event| matches!(event, Event::AttackMade { hit: true, .. });
            *hits += if game.has_begun { in_phase.filter(is_hit).count() } else { 0 };
            // A circle may hold attacks, and would never be noticed if each of them ended a stage.
            if game.waiting.is_some() && game.asking.is_none() && !streak.goes_on_in(game) {
                return Ok(None);
            }
        }
        Ok(Some(*hits))
    };
    outcomes(rules, &game, 0, &stage, effort)
}

/// A free game whose figures are all the pack's heroes, in order, as a game begins.
pub(super) fn line_up(rules: &Rules, terms: &Terms) -> Game {
    let heroes: Vec<Id<Person>> = Id::each(&rules.heroes).map(|(id, _)| id).collect();
    rules::laid_out(rules, &mut Dice::new(0), &heroes, terms.difficulty(rules))
}

pub(super) fn capability(rules: &Rules, encounter: Id<Encounter>, hero: &Figure) -> i32 {
    Capability::of(rules, hero, task(encounter)).value()
}

pub(super) fn row_chances(rules: &Rules, table: Id<RollTable>) -> impl Iterator<Item = Likelihood> {
    let weights = rules[table].rows.iter().map(|row| row.weight as u64);
    let out_of = weights.clone().sum::<u64>().max(1);
    weights.map(move |ways| Likelihood::Exact(fraction(Odds { ways, out_of })))
}

/// A free game as it is set up, before the cues of its first round can tire a hero or draw a card.
pub(super) fn rested(rules: &Rules, terms: &Terms, party: &[Id<Person>]) -> Game {
    let party: Vec<Id<Person>> = party
        .iter()
        .copied()
        .filter(|hero| hero.index() < rules.heroes.len())
        .take(MOST_HEROES)
        .collect();
    rules::laid_out(rules, &mut Dice::new(0), &party, terms.difficulty(rules))
}

fn task(encounter: Id<Encounter>) -> Task {
    Task::Listed(Challenge { encounter, site: Site::Anywhere })
}

fn fraction(odds: Odds) -> Fraction {
    Fraction::new(odds.ways.into(), odds.out_of.into())
}
