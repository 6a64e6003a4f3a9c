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

/// Every tactic gets these games. Those of the better half that beat the usual turn get as many
/// again, and so on.
const FIRST_GAMES: u64 = 8;
const MOST_GAMES: u64 = 32;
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
    seed: u64,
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
    /// The hero, and then those whose turns follow in this round.
    order: &'a [FigureId],
    /// Every tactic meets the same luck, so that fewer games tell them apart.
    seed: u64,
}

impl<'a> Players<'a> {
    /// For the first of `order`: the usual one, unless these players look ahead and find a better.
    pub(super) fn best_tactic(
        &mut self,
        trial: &mut dyn Playable,
        order: &[FigureId],
        may_wait: bool,
    ) -> Tactic {
        let Some(mut ahead) = self.lookahead.take_if(|_| is_up(trial.game(), order[0])) else {
            return Tactic::Usual;
        };
        let seed = trial.whims().pick(Stream::Check, Weights::Even(1 << 30)) as u64;
        // A trial's number is the lower half of its seed, and no run is long enough to reach these.
        let seed = seed << 32 | 1 << 31;
        let now = Moment { game: trial.game(), order, seed };
        let tactic = self.weigh(&mut ahead, now, may_wait && order.len() > 1);
        self.lookahead = Some(ahead);
        tactic
    }

    fn weigh(&mut self, ahead: &mut Lookahead, now: Moment, may_wait: bool) -> Tactic {
        let mut games = 0..FIRST_GAMES;
        let (mut usual, wins) = self.score(ahead, now, Tactic::Usual, games.clone());
        // So far ahead, there is little to gain.
        if wins == FIRST_GAMES {
            return Tactic::Usual;
        }
        let tactics = self.rivals(ahead, now).into_iter().chain(may_wait.then_some(Tactic::Wait));
        let mut rivals: Vec<(Tactic, f64)> = tactics.map(|tactic| (tactic, 0.0)).collect();
        loop {
            for (tactic, score) in &mut rivals {
                *score += self.score(ahead, now, *tactic, games.clone()).0;
            }
            rivals.sort_by(|(_, one), (_, other)| other.total_cmp(one));
            rivals.truncate(rivals.len().div_ceil(2));
            rivals.retain(|(_, score)| *score > usual);
            match rivals.first() {
                Some(_) if games.end < MOST_GAMES => {
                    games = games.end..MOST_GAMES.min(2 * games.end)
                }
                Some((best, score)) if score - usual > MARGIN * MOST_GAMES as f64 => return *best,
                _ => return Tactic::Usual,
            }
            usual += self.score(ahead, now, Tactic::Usual, games.clone()).0;
        }
    }

    /// The tactics that come to other commands than the usual turn does, and than each other.
    fn rivals(&mut self, ahead: &mut Lookahead, now: Moment) -> Vec<Tactic> {
        let (mut rivals, mut scripts) = (Vec::new(), Vec::new());
        for tactic in tactics(self.rules, now.game, now.order[0]) {
            ahead.start(now.game, now.seed, Some(Vec::new()));
            let buttons = self.buttons.clone();
            let is_played = self.take_turn(ahead, now.order[0], tactic).is_ok();
            self.buttons = buttons;
            if is_played && !scripts.contains(&ahead.script) {
                rivals.extend((tactic != Tactic::Usual).then_some(tactic));
                scripts.push(ahead.script.take());
            }
        }
        rivals
    }

    /// The sum of the scores of these imagined games, and how many of them were won.
    fn score(
        &mut self,
        ahead: &mut Lookahead,
        now: Moment,
        tactic: Tactic,
        games: Range<u64>,
    ) -> (f64, u64) {
        let horizon = now.game.round + HORIZON;
        let last =
            scenes::last_round(self.rules, now.game).map_or(horizon, |last| last.min(horizon));
        let (buttons, mut order) = (self.buttons.clone(), now.order.to_vec());
        let tactic = if tactic == Tactic::Wait {
            order.rotate_left(1);
            Tactic::Usual
        } else {
            tactic
        };
        let (mut sum, mut wins) = (0.0, 0);
        for number in games {
            ahead.start(now.game, now.seed + number, None);
            let played = self
                .take_turn(ahead, order[0], tactic)
                .and_then(|()| self.finish_round(ahead, &mut order[1..]))
                .and_then(|()| self.play_rounds(ahead, last));
            self.buttons.clone_from(&buttons);
            let outcome = ahead.game.ending.filter(|_| played.is_ok()).map(|ending| ending.outcome);
            let rounds = f64::from(ahead.game.round - now.game.round);
            wins += u64::from(outcome == Some(Outcome::Won));
            sum += match outcome {
                Some(Outcome::Won) => 1.0 - DELAY * rounds,
                // A later loss leaves more room for luck.
                Some(Outcome::Lost) => DELAY * rounds,
                Some(Outcome::Over) | None => 0.5,
            };
        }
        (sum, wins)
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
        tactics.extend([Tactic::ActFirst, Tactic::Rest]);
        tactics.extend(game.pending.iter().map(|pending| Tactic::Attempt(pending.challenge)));
        tactics.extend(game.board.iter().copied().map(Tactic::Hunt));
        tactics.extend(choice::sources(rules, &game[hero]).map(Tactic::Use));
    }
    tactics
}

impl<'a> Lookahead<'a> {
    pub fn new(rules: &'a Rules, chooser: Chooser) -> Self {
        let (game, buffers) = Default::default();
        Self { rules, game, seed: 0, dice: Dice::new(0), buffers, chooser, script: None }
    }

    fn start(&mut self, game: &Game, seed: u64, script: Option<Vec<Command>>) {
        self.game.clone_from(game);
        self.seed = seed;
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

    /// Each turn has luck of its own, so that a roll more or less in one does not shift all the rest.
    fn note_turn(&mut self, figure: Option<FigureId>) {
        let turn = figure.map_or(0, |figure| figure.index() as u64 % 63 + 1);
        self.dice.reseed(self.seed + ((self.game.round as u64 % 1024 * 64 + turn) << 8));
    }
}
