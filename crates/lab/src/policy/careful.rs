//! Looking ahead: a hero imagines the rest of the scene after each turn that it could take.
//!
//! An imagined game is a copy, played by the real rules and the plain policy. Its dice are seeded
//! from the players' own luck, so nothing here can learn what the game's dice will show.

use std::ops::Range;

use engine::chance::{Chance, Dice, Stream, Weights};
use engine::game::{FigureId, Game};
use engine::pack::{Outcome, Rules};
use engine::rules::paths::Ground;
use engine::rules::{Buffers, Command, Refusal, conditions, scenes};

use super::turn::{Tactic, is_up};
use super::{OPTIONS, Playable, Players, choice};
use crate::chooser::{Chooser, Streak};

/// Every tactic gets these games. Then the better half of them gets as many again, and so on.
const FIRST_GAMES: u64 = 4;
const MOST_GAMES: u64 = 24;
/// How many rounds ahead a game is imagined, so that one with no end takes no longer than others.
const HORIZON: i32 = 10;
/// The mean score by which a tactic must beat the usual turn, or luck alone would often pick it.
const MARGIN: f64 = 0.03;
/// A win counts 1, less this for each round that it takes.
const DELAY: f64 = 0.03;

/// An imagined game, whose memory is used again for each.
pub(super) struct Lookahead<'a> {
    rules: &'a Rules,
    game: Game,
    dice: Dice,
    buffers: Buffers,
    chooser: Chooser,
    /// The commands so far, while they are being noted.
    script: Option<Vec<Command>>,
}

/// The turn that is being thought about.
#[derive(Clone, Copy)]
struct Moment<'a> {
    game: &'a Game,
    hero: FigureId,
    /// Those whose turns follow in this round.
    rest: &'a [FigureId],
    /// Every tactic meets the same luck, so that fewer games tell them apart.
    seed: u64,
}

impl<'a> Players<'a> {
    /// The usual one, unless these players look ahead and find a better.
    pub(super) fn best_tactic(
        &mut self,
        trial: &mut dyn Playable,
        hero: FigureId,
        rest: &[FigureId],
    ) -> Tactic {
        let Some(mut ahead) = self.lookahead.take_if(|_| is_up(trial.game(), hero)) else {
            return Tactic::Usual;
        };
        let seed = trial.whims().pick(Stream::Check, Weights::Even(1 << 30)) as u64;
        // A trial's number is the lower half of its seed, and no run is long enough to reach these.
        let seed = seed << 32 | 1 << 31;
        let tactic = self.weigh(&mut ahead, Moment { game: trial.game(), hero, rest, seed });
        self.lookahead = Some(ahead);
        tactic
    }

    fn weigh(&mut self, ahead: &mut Lookahead, now: Moment) -> Tactic {
        let mut rivals: Vec<(Tactic, f64)> =
            self.rivals(ahead, now).into_iter().map(|tactic| (tactic, 0.0)).collect();
        let (mut usual, mut games) = (0.0, 0..FIRST_GAMES);
        while !rivals.is_empty() {
            usual += self.score(ahead, now, Tactic::Usual, games.clone());
            for (tactic, score) in &mut rivals {
                *score += self.score(ahead, now, *tactic, games.clone());
            }
            rivals.sort_by(|(_, one), (_, other)| other.total_cmp(one));
            if games.end == MOST_GAMES {
                let (best, score) = rivals[0];
                return if score - usual > MARGIN * MOST_GAMES as f64 {
                    best
                } else {
                    Tactic::Usual
                };
            }
            rivals.truncate(rivals.len().div_ceil(2));
            rivals.retain(|(_, score)| *score >= usual);
            games = games.end..MOST_GAMES.min(2 * games.end);
        }
        Tactic::Usual
    }

    /// The tactics that come to other commands than the usual turn does, and than each other.
    fn rivals(&mut self, ahead: &mut Lookahead, now: Moment) -> Vec<Tactic> {
        let (mut rivals, mut scripts) = (Vec::new(), Vec::new());
        for tactic in tactics(self.rules, now.game, now.hero) {
            ahead.start(now.game, now.seed, Some(Vec::new()));
            let buttons = self.buttons.clone();
            let is_played = self.take_turn(ahead, now.hero, tactic).is_ok();
            self.buttons = buttons;
            if is_played && !scripts.contains(&ahead.script) {
                rivals.extend((tactic != Tactic::Usual).then_some(tactic));
                scripts.push(ahead.script.take());
            }
        }
        rivals
    }

    /// The sum of the scores of these imagined games.
    fn score(
        &mut self,
        ahead: &mut Lookahead,
        now: Moment,
        tactic: Tactic,
        games: Range<u64>,
    ) -> f64 {
        let horizon = now.game.round + HORIZON;
        let last =
            scenes::last_round(self.rules, now.game).map_or(horizon, |last| last.min(horizon));
        let buttons = self.buttons.clone();
        let one = |number| {
            ahead.start(now.game, now.seed + number, None);
            let played = self
                .take_turn(ahead, now.hero, tactic)
                .and_then(|()| self.finish_round(ahead, now.rest))
                .and_then(|()| self.play_rounds(ahead, last));
            self.buttons.clone_from(&buttons);
            let rounds = f64::from(ahead.game.round - now.game.round);
            match ahead.game.ending.filter(|_| played.is_ok()).map(|ending| ending.outcome) {
                Some(Outcome::Won) => 1.0 - DELAY * rounds,
                // A later loss leaves more room for luck.
                Some(Outcome::Lost) => DELAY * rounds,
                Some(Outcome::Over) | None => 0.5,
            }
        };
        games.map(one).sum()
    }
}

/// The usual one first.
fn tactics(rules: &Rules, game: &Game, hero: FigureId) -> Vec<Tactic> {
    let mut tactics = vec![Tactic::Usual];
    if let Some((map, here)) = game.map(rules).zip(game[hero].section) {
        let ways = Ground { map, game }.open_from(here);
        let steps = conditions::moves(rules, &game[hero], rules.settings.hero_moves);
        tactics.extend(
            ways.reached().filter(|section| ways.distance(*section) <= steps).map(Tactic::Go),
        );
    }
    if game[hero].is_hero() {
        tactics.push(Tactic::ActFirst);
        tactics.extend(game.board.iter().copied().map(Tactic::Hunt));
        tactics.extend(choice::sources(rules, &game[hero]).map(Tactic::Use));
    }
    tactics
}

impl<'a> Lookahead<'a> {
    pub fn new(rules: &'a Rules, chooser: Chooser) -> Self {
        let (game, buffers) = Default::default();
        Self { rules, game, dice: Dice::new(0), buffers, chooser, script: None }
    }

    fn start(&mut self, game: &Game, seed: u64, script: Option<Vec<Command>>) {
        self.game.clone_from(game);
        self.dice.reseed(seed);
        self.buffers.forget();
        self.script = script;
    }
}

impl Playable for Lookahead<'_> {
    fn game(&self) -> &Game {
        &self.game
    }

    fn play(&mut self, command: &Command) -> Result<(), Refusal> {
        if let Some(script) = &mut self.script {
            script.push(command.clone());
        }
        debug_assert_eq!(engine::rules::check(self.rules, &self.game, command), Ok(()));
        self.buffers
            .play_allowed(self.rules, &mut self.game, &mut self.dice, OPTIONS, command)
            .map(drop)
    }

    fn answer(&mut self, streak: &mut Streak) -> Result<Command, Refusal> {
        self.chooser.answer(self.rules, &self.game, &mut self.dice, streak)
    }

    fn whims(&mut self) -> &mut dyn Chance {
        &mut self.dice
    }
}
