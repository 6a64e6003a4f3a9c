//! Whole episodes: how often each scene and each ending is reached, and what each option leads to.

use std::sync::Arc;

use engine::json::number;
use engine::pack::{Id, Lasts, Scene};
use engine::{Refusal, Rules};
use serde_json::{Value, json};
use words::t;

use super::survey::{batches, check_size};
use super::{Progress, Study, assumptions, basis, interval, mean_cell, rate_cell};
use crate::campaign::{Campaign, EpisodeTally, Finish, SceneCounts};
use crate::finding::ColumnKind::Names;
use crate::finding::{Cell, Finding};
use crate::job::{Answer, Job};
use crate::likelihood::Likelihood;
use crate::policy::trials_per_job;
use crate::report::{Counted, options, traps};
use crate::tally::Tally;
use crate::trial::Experiment;

pub const MOST_TRIES: u32 = 10;

/// The JSON's names for the first of [`SceneCounts::carried`].
const CARRIED: [&str; 3] = ["wounds", "items", "training"];

pub struct EpisodeStudy {
    rules: Arc<Rules>,
    episode: usize,
    campaign: Campaign,
    trials: u32,
    is_begun: bool,
    tally: EpisodeTally,
}

/// An option, with the win rates of the scenes and of the episodes that took it.
struct Branch {
    option: Counted,
    scenes: Likelihood,
    episodes: Likelihood,
    is_trap: bool,
}

impl EpisodeStudy {
    /// The experiment's own scene is not used.
    ///
    /// # Errors
    /// If the episode has no scene, or that is too many games.
    pub fn new(
        rules: Arc<Rules>,
        episode: usize,
        experiment: &Experiment,
        tries: u32,
        trials: u32,
    ) -> Result<Self, String> {
        check_size(1, trials)?;
        let first = rules.episodes.get(episode).and_then(|episode| episode.scenes.first());
        let experiment = Experiment {
            scene: first.ok_or_else(|| t!("balance-no-episode"))?.id(),
            ..experiment.clone()
        };
        let tally = EpisodeTally { games: Tally::new(&rules), ..EpisodeTally::default() };
        Ok(Self {
            rules,
            episode,
            campaign: Campaign { experiment, tries },
            trials,
            is_begun: false,
            tally,
        })
    }

    fn share(&self, times: u64) -> Likelihood {
        Likelihood::Sampled { times, trials: self.tally.trials }
    }

    fn won(&self) -> Likelihood {
        let wins = self.tally.endings.iter().filter(|((_, finish), _)| *finish == Finish::Won);
        self.share(wins.map(|(_, times)| times).sum())
    }

    /// The episode's scenes in its order, and then any others that its branches led to.
    fn scenes(&self) -> Vec<(Id<Scene>, SceneCounts)> {
        let mut scenes: Vec<Id<Scene>> =
            self.rules.episodes[self.episode].scenes.iter().map(|scene| scene.id()).collect();
        let counts = |scene| {
            self.tally
                .scenes
                .iter()
                .find(|(other, _)| *other == scene)
                .map(|(_, counts)| counts.clone())
        };
        let others: Vec<_> = super::scenes(&self.rules)
            .filter(|scene| !scenes.contains(scene) && counts(*scene).is_some())
            .collect();
        scenes.extend(others);
        scenes.into_iter().map(|scene| (scene, counts(scene).unwrap_or_default())).collect()
    }

    /// The wins first.
    fn endings(&self) -> Vec<((Id<Scene>, Finish), u64)> {
        let mut endings = self.tally.endings.clone();
        endings.sort_by_key(|((scene, finish), _)| (*finish, scene.index()));
        endings
    }

    fn branches(&self) -> Vec<Branch> {
        let EpisodeTally { games, options: taken, buttons, .. } = &self.tally;
        let spread = |counts: &[(usize, [u64; 2])], part: usize| {
            let mut list = vec![0; counts.iter().map(|(at, _)| at + 1).max().unwrap_or(0)];
            counts.iter().for_each(|(at, pair)| list[*at] = pair[part]);
            list
        };
        // The same tally, with episodes in the place of games.
        let whole = Tally {
            choice_games: spread(taken, 0),
            choice_wins: spread(taken, 1),
            button_games: spread(buttons, 0),
            button_wins: spread(buttons, 1),
            ..games.clone()
        };
        let mut by_scene = options(&self.rules, games);
        let by_episode = options(&self.rules, &whole);
        let branches =
            traps(&by_episode).into_iter().zip(by_episode).map(|(is_trap, (option, episodes))| {
                let found = by_scene.iter().position(|(other, _)| other.key == option.key);
                let scenes = found.map_or(Likelihood::Sampled { times: 0, trials: 0 }, |at| {
                    by_scene.remove(at).1
                });
                Branch { option, scenes, episodes, is_trap }
            });
        branches.collect()
    }

    fn endings_table(&self) -> Finding {
        let Campaign { experiment, tries } = &self.campaign;
        let won = self.won();
        let note = t!(
            "balance-episode-note",
            heroes = experiment.heroes,
            rate = rate_cell(won).text,
            interval = super::interval_cell(won).text,
            tries = tries
        );
        let title = t!("balance-episode", episode = &self.rules.episodes[self.episode].name);
        let mut finding = Finding::new(
            title,
            note,
            Names.titled(t!("finding-column-ending")),
            [t!("finding-column-share"), t!("balance-column-episodes")],
        )
        .noting(assumptions(&self.rules, experiment, self.trials));
        for ((scene, finish), times) in self.endings() {
            let scene = &self.rules[scene].name;
            let label = match finish {
                Finish::Won => t!("balance-finish-won", scene = scene),
                Finish::Over => t!("balance-finish-over", scene = scene),
                Finish::Lost => t!("balance-finish-lost", scene = scene),
                Finish::GaveUp => t!("balance-finish-gave-up", scene = scene),
                Finish::Unfinished => t!("balance-finish-unfinished", scene = scene),
            };
            let share = self.share(times);
            finding
                .add_line(label, vec![rate_cell(share), Cell::count(times)], Some(share.value()))
                .interval = interval(share);
        }
        finding
    }

    fn scenes_table(&self) -> Finding {
        let figures = [t!("balance-column-reached"), t!("balance-column-won-at-once")];
        let mut finding = Finding::new(
            t!("balance-scenes"),
            t!("balance-scenes-note"),
            Names.titled(t!("balance-column-scene")),
            figures,
        );
        for (scene, counts) in self.scenes() {
            let (reached, won) = (self.share(counts.reached), won_at_once(&counts));
            let line = finding.add_line(
                &self.rules[scene].name,
                vec![rate_cell(reached), rate_cell(won)],
                Some(reached.value()),
            );
            line.interval = interval(reached);
        }
        finding
    }

    fn carried_table(&self) -> Finding {
        let scenes: Vec<_> =
            self.scenes().into_iter().filter(|(_, counts)| counts.reached > 0).collect();
        let own = [
            t!("balance-column-wounds"),
            t!("balance-column-items"),
            t!("balance-column-training"),
        ];
        let tracks =
            self.rules.tracks.iter().map(|track| t!("balance-column-spent", track = &track.name));
        let counters = self.rules.counters.iter().map(|counter| {
            (counter.lasts == Lasts::Episode && counter.shown).then(|| counter.name.clone())
        });
        let columns: Vec<(usize, String)> = own
            .into_iter()
            .chain(tracks)
            .map(Some)
            .chain(counters)
            .enumerate()
            .filter_map(|(at, title)| Some((at, title?)))
            .collect();
        let titles = columns.iter().map(|(_, title)| title.clone());
        let mut finding = Finding::new(
            t!("balance-carried"),
            t!("balance-carried-note"),
            Names.titled(t!("balance-column-scene")),
            titles,
        );
        for (scene, counts) in scenes {
            let cells = columns.iter().map(|(at, _)| {
                mean_cell(counts.carried.get(*at).copied().unwrap_or(0) as f64, counts.reached)
            });
            finding.add_line(&self.rules[scene].name, cells.collect(), None);
        }
        finding
    }

    fn branches_table(&self) -> Finding {
        let figures = [
            t!("balance-column-episode-won"),
            t!("balance-column-scene-won"),
            t!("finding-column-times"),
        ];
        let mut finding = Finding::new(
            t!("finding-choices"),
            t!("balance-choices-note"),
            Names.titled(t!("finding-column-option")),
            figures,
        );
        for Branch { option, scenes, episodes, is_trap } in self.branches() {
            let cells = vec![rate_cell(episodes), rate_cell(scenes), Cell::count(option.count)];
            let line = finding.add_line(option.label, cells, Some(episodes.value()));
            (line.interval, line.is_marked) = (interval(episodes), is_trap);
        }
        finding
    }
}

fn won_at_once(counts: &SceneCounts) -> Likelihood {
    Likelihood::Sampled { times: counts.won_at_once, trials: counts.reached }
}

impl Study for EpisodeStudy {
    fn next_stage(&mut self) -> Vec<Job> {
        let trials = if std::mem::replace(&mut self.is_begun, true) { 0 } else { self.trials };
        let size = trials_per_job(self.campaign.experiment.policy).div_ceil(4);
        batches(trials, size).map(|trials| Job::Episode(self.campaign.clone(), trials)).collect()
    }

    fn record(&mut self, answer: Answer) -> Result<(), Refusal> {
        if let Answer::Episode(more) = answer {
            self.tally.merge(&*more?);
        }
        Ok(())
    }

    fn progress(&self) -> Progress {
        Progress {
            stage: t!("balance-playing"),
            played: self.tally.trials,
            wanted: self.trials.into(),
        }
    }

    fn findings(&self) -> Vec<Finding> {
        let mut all = vec![
            self.endings_table(),
            self.scenes_table(),
            self.carried_table(),
            self.branches_table(),
        ];
        all.retain(|finding| self.tally.trials > 0 && !finding.lines.is_empty());
        let mut basis = basis(&self.rules, &self.campaign.experiment);
        basis
            .iter_mut()
            .for_each(|basis| basis.scene.clone_from(&self.rules.episodes[self.episode].name));
        all.iter_mut()
            .flat_map(|finding| &mut finding.lines)
            .for_each(|line| line.basis.clone_from(&basis));
        all
    }

    fn json(&self) -> Value {
        let rules = &self.rules;
        let scenes = self.scenes().into_iter().map(|(scene, counts)| {
            let mut means = counts.carried.iter().map(|sum| number(*sum as f64 / counts.reached as f64));
            let mut carried: Value = CARRIED.into_iter().zip(means.by_ref()).collect();
            carried["spent"] = rules.tracks.iter().map(|track| &track.id).zip(means.by_ref()).collect();
carried["counters"] = rules.counters.iter().map(|counter| &counter.id).zip(means).collect();
            let counts = json!({ "reached": counts.reached, "won_at_once": counts.won_at_once, "carried": carried });
            (&rules[scene].id, counts)
        });
        let endings = self.endings().into_iter().map(|((scene, finish), times)| {
            json!({ "scene": rules[scene].id, "finish": finish, "episodes": times })
        });
        let options =
            self.branches().into_iter().map(|Branch { option, scenes, episodes, .. }| {
                (
                    option.key,
                    json!({ "scenes": scenes.counts_json(), "episodes": episodes.counts_json() }),
                )
            });
        json!({
            "episode": rules.episodes[self.episode].id,
            "heroes": self.campaign.experiment.heroes,
            "wins": self.won().counts_json(),
            "scenes": scenes.collect::<Value>(),
            "endings": endings.collect::<Value>(),
            "options": options.collect::<Value>(),
        })
    }
}
