//! Real games, by the version that was played, and set against simulated ones.

mod export;
mod few;
mod findings;
mod simulation;
mod wins;

use std::collections::BTreeMap;

use design::playtest::{Playtest, Versions, name_whole_packs, wording};
use engine::pack::{Id, Outcome, Scene};
use words::t;

pub use export::{csv, json};
pub use few::Rate;
pub use findings::{findings, games_finding, wins_finding};
pub use simulation::{Simulation, USUAL_SEED, USUAL_TRIALS};
pub use wins::{Estimate, Verdict, Wins, wins, wins_note};

/// The games of one scene in one version.
#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    /// The latest first. There is at least one.
    games: Vec<Playtest>,
    pub standing: Standing,
}

/// How a version stands to the pack that the results are read with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// This scene of the pack plays the same.
    Current(Id<Scene>),
    /// The pack has changed since.
    Other,
    OtherPack,
    NoPack,
}

/// The games of a version that have one size of party and one difficulty.
struct Group<'a> {
    games: Vec<&'a Playtest>,
}

/// Sorts `results`, which come the latest first. The versions that `pack` plays lead, in its order.
pub fn by_version(mut results: Vec<Playtest>, pack: Option<&Versions>) -> Vec<Version> {
    name_whole_packs(&mut results, pack.map(|pack| pack.rules));
    let mut sorted: BTreeMap<(String, String), Vec<Playtest>> = BTreeMap::new();
    for result in results {
        sorted.entry((result.scene.id.clone(), result.version.clone())).or_default().push(result);
    }
    let version = |games: Vec<Playtest>| {
        let standing = pack.map_or(Standing::NoPack, |pack| {
            match games.iter().find_map(|game| pack.scene_played_in(game)) {
                Some(scene) => Standing::Current(scene),
                None if games.iter().any(|game| pack.covers(game)) => Standing::Other,
                None => Standing::OtherPack,
            }
        });
        Version { games, standing }
    };
    let mut versions: Vec<Version> = sorted.into_values().map(version).collect();
    versions.sort_by(|one, other| other.latest().sent.cmp(&one.latest().sent));
    versions.sort_by_key(|version| version.scene().map_or(usize::MAX, Id::index));
    versions
}

impl Version {
    pub fn games(&self) -> &[Playtest] {
        &self.games
    }

    /// The game whose names stand for all.
    pub fn latest(&self) -> &Playtest {
        &self.games[0]
    }

    /// The scene that can be simulated for it.
    pub fn scene(&self) -> Option<Id<Scene>> {
        if let Standing::Current(scene) = self.standing { Some(scene) } else { None }
    }

    /// "The Cargo Deck, version 3fa2c1, 2027-01-30 to 2027-02-02".
    pub fn title(&self) -> String {
        let Playtest { scene, version, .. } = self.latest();
        let [first, last] = [self.games.len() - 1, 0]
            .map(|at| self.games[at].sent.get(..10).unwrap_or_default().to_owned());
        let days =
            if first == last { last } else { t!("playtest-range", low = first, high = last) };
        let version = wording::short(version);
        t!("playtest-version-title", scene = &scene.name, version = version, days = days)
    }

    fn groups(&self) -> Vec<Group<'_>> {
        let mut sorted: BTreeMap<_, Vec<&Playtest>> = BTreeMap::new();
        for game in &self.games {
            let difficulty = game.difficulty.as_ref().map(|difficulty| &difficulty.id);
            sorted.entry((game.party.len(), difficulty)).or_default().push(game);
        }
        sorted.into_values().map(|games| Group { games }).collect()
    }
}

impl Group<'_> {
    /// 0 if no hero was entered.
    fn heroes(&self) -> usize {
        self.games[0].party.len()
    }

    fn difficulty(&self) -> Option<&String> {
        self.games[0].difficulty.as_ref().map(|difficulty| &difficulty.id)
    }

    fn label(&self) -> String {
        let party = t!("playtest-heroes", count = self.heroes());
        match &self.games[0].difficulty {
            Some(own) => t!("playtest-group", party = party, difficulty = &own.name),
            None => party,
        }
    }
}

/// As in the simulator, a game that was only over counts as one that was not won.
fn win_rate<'a>(games: impl IntoIterator<Item = &'a Playtest>) -> Rate {
    games.into_iter().fold(Rate::default(), |Rate { won, games }, game| Rate {
        won: won + u32::from(game.outcome == Outcome::Won),
        games: games + 1,
    })
}
