//! Playing a whole episode, with all that the party carries from one scene to the next.

use std::ops::Range;

use engine::game::{Game, Kind, Stat};
use engine::pack::{Id, Outcome, Rules, Scene};
use engine::rules::branches::{self, Next};
use engine::rules::{Command, Refusal};
use serde::{Deserialize, Serialize};

use crate::cardboard::entry;
use crate::counted::Counted;
use crate::policy::{self, Playable, Players};
use crate::tally::{Notes, Tally};
use crate::trial::Experiment;

/// Branches may lead back for ever, so an episode is left unfinished after this many scenes.
pub const MOST_SCENES_PLAYED: usize = 200;

/// An experiment that goes on from its scene.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Campaign {
    pub experiment: Experiment,
    /// How often the players try a scene whose loss leads nowhere.
    pub tries: u32,
}

/// How an episode stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finish {
    Won,
    /// Its last scene had no way to win.
    Over,
    /// The story ends with this loss.
    Lost,
    /// The players had no try left.
    GaveUp,
    Unfinished,
}

/// Whole-number counts, so that they add up alike on any number of threads.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EpisodeTally {
    pub trials: u64,
    pub scenes: Vec<(Id<Scene>, SceneCounts)>,
    /// With the scene that it stopped in.
    pub endings: Vec<((Id<Scene>, Finish), u64)>,
    /// By [`Tally::option`] and by [`Tally::button`]: the episodes that took it, and the wins among them.
    pub options: Vec<(usize, [u64; 2])>,
    pub buttons: Vec<(usize, [u64; 2])>,
    /// Of every scene that was played.
    pub games: Tally,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SceneCounts {
    /// The episodes that came here, and those of them that won at their first try.
    pub reached: u64,
    pub won_at_once: u64,
    /// Summed over those arrivals: the party's wounds, items and training, what it lacks of each track,
    /// and each counter.
    pub carried: Vec<i64>,
}

impl Campaign {
    pub(crate) fn play(&self, rules: &Rules, trials: Range<u32>) -> Result<EpisodeTally, Refusal> {
        self.experiment.check(rules)?;
        let mut table = Counted::new(rules, &self.experiment.terms);
        let mut players: Vec<Option<Players>> = rules.scenes.iter().map(|_| None).collect();
        let mut tally = EpisodeTally::default();
        for trial in trials {
            self.play_one(trial, &mut table, &mut players, &mut tally)?;
        }
        Ok(EpisodeTally { games: table.tally, ..tally })
    }

    fn play_one<'a>(
        &self,
        trial: u32,
        table: &mut Counted<'a>,
        players: &mut [Option<Players<'a>>],
        tally: &mut EpisodeTally,
    ) -> Result<(), Refusal> {
        let (rules, Experiment { policy, terms, .. }) = (table.rules, &self.experiment);
        let mut begun =
            table.start(self.experiment.set_up(rules, trial), self.experiment.trial_seed(trial));
        let (mut visits, mut taken, mut tries) = (Vec::new(), Notes::default(), 1);
        let (scene, finish) = loop {
            let scene = table.game.scene.unwrap_or(self.experiment.scene);
            let is_first = !visits.contains(&scene);
            visits.push(scene);
            let counts = entry(&mut tally.scenes, scene);
            if is_first {
                counts.reached += 1;
                add(&mut counts.carried, &carried(rules, &table.game));
            }
            let players = players[scene.index()]
                .get_or_insert_with(|| Players::new(rules, scene, *policy, terms));
            let played = begun.and_then(|()| players.play_scene(table));
            let outcome = table.close(trial, played)?;
            counts.won_at_once += u64::from(is_first && outcome == Some(Outcome::Won));
            let notes = std::mem::take(&mut table.notes);
            taken.options.extend(notes.options);
            notes
                .buttons
                .into_iter()
                .for_each(|(button, is_tapped)| taken.add_button(button, is_tapped));

            let Some(outcome) = outcome.filter(|_| visits.len() < MOST_SCENES_PLAYED) else {
                break (scene, Finish::Unfinished);
            };
            begun = match branches::next(rules, &table.game) {
                Some(Next::TryAgain) if tries < self.tries => {
                    tries += 1;
                    table.play(&Command::Restart)
                }
                Some(Next::Scene(_)) => {
                    tries = 1;
                    policy::train(rules, table).and_then(|()| table.play(&Command::NextScene))
                }
                Some(Next::TryAgain) => break (scene, Finish::GaveUp),
                Some(Next::End) => break (scene, Finish::by(outcome)),
                // A trial has its map on, so no branch asks who is where.
                Some(Next::Unknown(_)) | None => break (scene, Finish::Unfinished),
            };
        };
        tally.close(scene, finish, taken);
        Ok(())
    }
}

/// As [`SceneCounts::carried`].
fn carried(rules: &Rules, game: &Game) -> Vec<i64> {
    let heroes = || game.heroes().map(|id| &game[id]);
    let wounds =
        heroes().filter_map(|hero| hero.health).map(|health| health.max - health.now).sum();
    let items = heroes().map(|hero| hero.items().len() as i32).sum();
    let training = heroes().flat_map(|hero| {
        let own = match hero.kind {
            Kind::Hero { card: Some(card) } => Some(&rules.heroes[card.index()].training),
            _ => None,
        };
        Id::each(&rules.abilities).map(move |(ability, _)| {
            let start = own.and_then(|training| training.get(ability)).copied().unwrap_or(0);
            hero.stat(Stat::Training(ability)).unwrap_or(0) - start
        })
    });
    let spent = Id::each(&rules.tracks).map(|(id, track)| {
        heroes().filter_map(|hero| hero.stat(Stat::Track(id))).map(|left| track.max - left).sum()
    });
    let all = [wounds, items, training.sum()]
        .into_iter()
        .chain(spent)
        .chain(game.counters.iter().copied());
    all.map(i64::from).collect()
}

fn add(sums: &mut Vec<i64>, more: &[i64]) {
    sums.resize(sums.len().max(more.len()), 0);
    sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += *more);
}

impl Finish {
    fn by(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Won => Finish::Won,
            Outcome::Over => Finish::Over,
            Outcome::Lost => Finish::Lost,
        }
    }
}

impl EpisodeTally {
    fn close(&mut self, scene: Id<Scene>, finish: Finish, mut taken: Notes) {
        self.trials += 1;
        *entry(&mut self.endings, (scene, finish)) += 1;
        let counts = [1, u64::from(finish == Finish::Won)];
        taken.options.sort_unstable();
        taken.options.dedup();
        taken.options.into_iter().for_each(|option| add_pair(&mut self.options, option, counts));
        for (button, is_tapped) in taken.buttons {
            add_pair(&mut self.buttons, Tally::button(button, is_tapped), counts);
        }
    }

    /// Adds the trials of `other`.
    pub(crate) fn merge(&mut self, other: &Self) {
        self.trials += other.trials;
        for (scene, more) in &other.scenes {
            let counts = entry(&mut self.scenes, *scene);
            counts.reached += more.reached;
            counts.won_at_once += more.won_at_once;
            add(&mut counts.carried, &more.carried);
        }
        other.endings.iter().for_each(|(ending, more)| *entry(&mut self.endings, *ending) += more);
        other.options.iter().for_each(|(option, more)| add_pair(&mut self.options, *option, *more));
        other.buttons.iter().for_each(|(button, more)| add_pair(&mut self.buttons, *button, *more));
        self.games.merge(&other.games);
    }
}

fn add_pair(list: &mut Vec<(usize, [u64; 2])>, key: usize, [episodes, wins]: [u64; 2]) {
    let sums = entry(list, key);
    *sums = [sums[0] + episodes, sums[1] + wins];
}
