//! The futures that the table is shown, against a walk of every branch that knows no shortcut.

use engine::chance::{Chance, Dice, Stream, Weights};
use engine::game::{Event, FigureId};
use engine::rules::{self, PlayOptions};
use engine::{Command, Game, Rules, Session};
use lab::Effort;
use lab::futures::{Foresight, Futures};

use crate::referee::refereed;
use crate::table::*;

/// A face with more branches than this is not walked here.
const MOST_BRANCHES: usize = 6_000;

/// Repeats its picks, and takes the first way at each new one.
#[derive(Default)]
struct Branches {
    /// The way taken at each pick, and the weights there.
    picks: Vec<(usize, Vec<u32>)>,
    at: usize,
}

impl Chance for Branches {
    fn pick(&mut self, _: Stream, weights: Weights<'_>) -> usize {
        if self.at == self.picks.len() {
            let weights = match weights {
                Weights::Even(outcomes) | Weights::Split { outcomes, .. } => vec![1; outcomes],
                Weights::Listed(weights) => weights.to_vec(),
            };
            self.picks.push((weights.iter().position(|weight| *weight > 0).unwrap(), weights));
        }
        self.at += 1;
        self.picks[self.at - 1].0
    }
}

impl Branches {
    fn chance(&self) -> f64 {
        let share = |(way, weights): &(usize, Vec<u32>)| {
            f64::from(weights[*way]) / f64::from(weights.iter().sum::<u32>())
        };
        self.picks.iter().map(share).product()
    }

    fn advance(&mut self) -> bool {
        self.at = 0;
        while let Some((way, weights)) = self.picks.pop() {
            if let Some(next) = (way + 1..weights.len()).find(|next| weights[*next] > 0) {
                self.picks.push((next, weights));
                return true;
            }
        }
        false
    }
}

/// The chance that each of the party is hit on one face. None if there are too many branches, or if
/// a passage interrupts the phase.
fn walked(rules: &Rules, start: &Game, slot: usize) -> Option<Vec<f64>> {
    let (mut branches, mut dangers) = (Branches::default(), vec![0.0; start.party.len()]);
    let roll = Command::Roll { slot: Some(slot) };
    for _ in 0..MOST_BRANCHES {
        let mut game = start.clone();
        let events =
            rules::play(rules, &mut game, &mut branches, PlayOptions::default(), &roll).unwrap();
        game.phase.is_none().then_some(())?;
        let is_hit = |id: FigureId| {
            events.iter().take_while(|event| **event != Event::PhaseEnded).any(|event| {
                matches!(*event, Event::AttackMade { target, hit: true, .. } | Event::TestRolled { target, works: true, .. } if target == id)
            })
        };
        for (danger, _) in dangers.iter_mut().zip(&start.party).filter(|(_, id)| is_hit(**id)) {
            *danger += branches.chance();
        }
        if !branches.advance() {
            return Some(dangers);
        }
    }
    None
}

fn foreseen(session: &Session, effort: Effort) -> Futures {
    Foresight::new(session.rules(), session.game(), effort).unwrap().finish().unwrap()
}

/// Corrections that scatter a scene's figures, thin out its enemies and change their cubes. None
/// takes any luck, so they are the same whatever the game's own seed.
fn scattered(case: u64, seed: u64) -> Session {
    let mut luck = Dice::new(case);
    let mut pick = |outcomes| luck.pick(Stream::Die, Weights::Even(outcomes));
    let (pack, scenes) = [(STARTER, 3), (FANTASY, 3)][pick(2)];
    let mut session = refereed(pack, pick(scenes), seed);
    while session.game().asking.is_some() {
        let went_on = [Some(0), Some(1), None]
            .into_iter()
            .any(|option| session.play(&Command::Choose { option }).is_ok());
        assert!(went_on);
    }
    let (figures, cubes) =
        (session.game().everyone().collect::<Vec<_>>(), session.rules().cubes.len());
    for figure in figures {
        _ = session.play(&Command::Move {
            figures: vec![figure],
            to: 1 + pick(6) as i32,
            placed: true,
        });
        let cube = Some(engine::pack::Id::new(pick(cubes)));
        _ = session.play(&Command::SetSlot { enemy: figure, slot: pick(4), cube });
        if pick(2) == 0 {
            _ = session.play(&Command::Skip { enemy: figure, skips: true });
        }
    }
    session
}

#[test]
fn the_shown_dangers_are_those_of_every_branch() {
    let (mut exact, mut sampled, mut threats) = (0, 0, 0);
    for case in 0..40 {
        let session = scattered(case, 1);
        let (rules, game) = (session.rules(), session.game());
        let few = Effort { branches: 1, ..Effort::GLANCE };
        for futures in [foreseen(&session, Effort::GLANCE), foreseen(&session, few)] {
            for (slot, future) in futures.faces.iter().enumerate() {
                let Some(dangers) = walked(rules, game, slot) else { continue };
                // Four standard errors of a sample, at their widest.
                let allowed = if future.is_exact {
                    1e-9
                } else {
                    2.0 / (Effort::GLANCE.samples as f64).sqrt()
                };
                for (id, danger) in game.party.iter().zip(dangers) {
                    let shown = future.danger(*id);
                    assert!(
                        (shown - danger).abs() < allowed,
                        "case {case}, slot {slot}: {shown} for {danger}"
                    );
                    threats += usize::from(future.is_exact && danger > 0.0);
                }
                *(if future.is_exact { &mut exact } else { &mut sampled }) += 1;
            }
        }
    }
    assert!(
        exact > 100 && sampled > 50 && threats > 80,
        "{exact} exact, {sampled} sampled, {threats} threats"
    );
}

#[test]
fn two_games_that_differ_only_in_their_seed_show_the_same() {
    let mut differing_rolls = 0;
    for case in 0..12 {
        let [mut one, mut other] = [1, 2].map(|seed| scattered(case, seed));
        assert_eq!(foreseen(&one, Effort::GLANCE), foreseen(&other, Effort::GLANCE), "case {case}");
        one.play(&ROLL).unwrap();
        other.play(&ROLL).unwrap();
        differing_rolls += usize::from(one.last_events() != other.last_events());
    }
    assert!(differing_rolls > 6);
}

#[test]
fn the_first_round_of_the_starter_is_exact_and_changes_as_a_hero_moves() {
    let mut session = refereed(STARTER, 0, 1);
    let (pilot, before) = (find(session.game(), "Pilot"), foreseen(&session, Effort::GLANCE));
    session.play(&Command::Move { figures: vec![pilot], to: 2, placed: false }).unwrap();
    assert!(before.is_exact());
    assert!(foreseen(&session, Effort::GLANCE).danger(pilot) > before.danger(pilot) + 0.2);
}
