//! The changes to which enemies take part in a scene, and for which parties.

use engine::json::{Path, ValueExt};
use engine::pack::{Difficulty, Effect, Id, Owner, SceneEnemy};
use serde_json::{Value, json};
use words::t;

use super::changes::{Change, Subject};
use crate::edit::Edit;

/// The parties that a new enemy is for.
#[derive(Clone, Copy)]
enum Parties {
    All,
    From(i32),
    UpTo(i32),
}

impl Subject<'_> {
    pub fn counts(self) -> Vec<Change> {
        let (list, all) = (self.home().field("enemies"), &self.rules[self.scene].enemies);
        let mut changes = self.reinforcements();
        for (place, listed) in all.iter().enumerate() {
            let (at, figure) = (list.item(place), self.figure(place, listed));
            changes.extend(self.thresholds(&at, listed.min_heroes, &figure));
            if all.len() > 1 {
                let reaches = self.parties(|heroes| heroes >= listed.min_heroes);
                let words = t!("balance-change-remove", figure = &figure);
                changes.push(Change {
                    place: Some(at.clone()),
                    edits: vec![Edit::Remove(at.clone())],
                    words,
                    size: 1.2,
                    reaches,
                });
            }
            if listed.only_if.is_none() {
                changes.extend(
                    self.difficulties()
                        .into_iter()
                        .map(|level| self.left_out(&at, listed, &figure, level)),
                );
            }
            if all.iter().position(|other| other.enemy == listed.enemy) == Some(place) {
                changes.extend(self.copies(&at, listed));
            }
        }
        changes
    }

    fn sizes(self) -> Vec<i32> {
        let mut sizes: Vec<i32> =
            self.brief.targets.iter().map(|target| target.experiment.heroes as i32).collect();
        sizes.sort_unstable();
        sizes.dedup();
        sizes
    }

    /// Those of the targets, if they have several.
    fn difficulties(self) -> Vec<Id<Difficulty>> {
        let all = Id::each(&self.rules.difficulties).map(|(level, _)| level);
        let levels: Vec<_> = all.filter(|level| self.at(*level).contains(&true)).collect();
        if levels.len() > 1 { levels } else { Vec::new() }
    }

    /// For each target, whether it is at this difficulty.
    fn at(self, level: Id<Difficulty>) -> Vec<bool> {
        self.brief
            .targets
            .iter()
            .map(|target| target.experiment.terms.difficulty(self.rules) == Some(level))
            .collect()
    }

    /// The enemy or the effect at `at` with each other `min_heroes`.
    fn thresholds(self, at: &Path, from: i32, figure: &str) -> Vec<Change> {
        let sizes = self.sizes();
        let beyond = sizes
            .last()
            .map(|most| most + 1)
            .filter(|size| *size as usize <= self.rules.heroes.len());
        let change = |to: i32| Change {
            place: Some(at.clone()),
            edits: vec![Edit::Set(at.field("min_heroes"), to.into())],
            words: {
                let sizes: Vec<String> =
                    (from.min(to)..from.max(to)).map(|size| size.to_string()).collect();
                match to < from {
                    true => {
                        t!("balance-change-also-for", figure = figure, sizes = words::list(&sizes))
                    }
                    false => {
                        t!("balance-change-not-for", figure = figure, sizes = words::list(&sizes))
                    }
                }
            },
            size: 1.1,
            reaches: self.parties(|heroes| (heroes >= from) != (heroes >= to)),
        };
        sizes.into_iter().chain(beyond).map(change).collect()
    }

    /// The thresholds of the enemies that the scene's own cues bring.
    fn reinforcements(self) -> Vec<Change> {
        let (rules, mut changes) = (self.rules, Vec::new());
        for (place, cue) in
            rules.cues.iter().filter(|cue| cue.owner == Owner::Scene(self.scene)).enumerate()
        {
            let list = self.home().field("cues").item(place).field("effects");
            rules.walk(cue.effects.id(), &mut |effect, nesting| {
                let Effect::Spawn { enemy, section, min_heroes, .. } = effect else { return };
                let (enemy, cue) = (&rules[enemy.id()].name, &cue.name);
                let figure = match section {
                    Some(section) => {
                        t!("balance-figure-brought-to", enemy = enemy, cue = cue, section = section)
                    }
                    None => t!("balance-figure-brought", enemy = enemy, cue = cue),
                };
                let at = nesting.path(&list);
                changes.extend(self.thresholds(&at, *min_heroes, &figure));
                let (words, reaches) = (
                    t!("balance-change-remove", figure = figure),
                    self.parties(|heroes| heroes >= *min_heroes),
                );
                let is_alone =
                    self.pack.at(&at.parent()).is_some_and(|effects| effects.as_list().len() == 1);
                changes.extend((!is_alone).then(|| Change {
                    place: Some(at.clone()),
                    edits: vec![Edit::Remove(at)],
                    words,
                    size: 1.2,
                    reaches,
                }));
            });
        }
        changes
    }

    fn left_out(
        self,
        at: &Path,
        listed: &SceneEnemy,
        figure: &str,
        level: Id<Difficulty>,
    ) -> Change {
        let Difficulty { id, name, .. } = &self.rules[level];
        Change {
            place: Some(at.clone()),
            edits: vec![Edit::Set(at.field("only_if"), json!({ "not": { "difficulty": id } }))],
            words: t!("balance-change-left-out", figure = figure, difficulty = name),
            size: 1.25,
            reaches: both(self.at(level), &self.parties(|heroes| heroes >= listed.min_heroes)),
        }
    }

    /// Another enemy like the one at `at`, for each run of party sizes and at each difficulty.
    fn copies(self, at: &Path, listed: &SceneEnemy) -> Vec<Change> {
        let sizes = self.sizes();
        let splits =
            sizes.windows(2).flat_map(|pair| [Parties::From(pair[1]), Parties::UpTo(pair[0])]);
        let levels: Vec<_> =
            [None].into_iter().chain(self.difficulties().into_iter().map(Some)).collect();
        let all = [Parties::All].into_iter().chain(splits);
        let ways = all.flat_map(|parties| levels.iter().map(move |level| (parties, *level)));
        ways.map(|(parties, level)| self.copy(at, listed, parties, level)).collect()
    }

    fn copy(
        self,
        at: &Path,
        listed: &SceneEnemy,
        parties: Parties,
        level: Option<Id<Difficulty>>,
    ) -> Change {
        let original = self.pack.at(at).unwrap_or(&Value::Null).as_fields().clone().into_iter();
        let mut entry: Value = original
            .filter(|(field, _)| !["min_heroes", "only_if"].contains(&field.as_str()))
            .collect();
        let enemy = &self.rules[listed.enemy.id()].name;
        let mut words = match listed.section {
            Some(section) => t!("balance-change-add-in", enemy = enemy, section = section),
            None => t!("balance-change-add", enemy = enemy),
        };
        let (mut provisos, mut size) = (Vec::new(), 1.15);
        let mut reaches = match parties {
            Parties::All => self.parties(|_| true),
            Parties::From(least) => {
                entry.set("min_heroes", least.into());
                words = t!("balance-change-from-heroes", change = words, heroes = least);
                self.parties(|heroes| heroes >= least)
            }
            Parties::UpTo(most) => {
                provisos.push(json!({ "heroes": { "to": most } }));
                words = t!("balance-change-up-to-heroes", change = words, heroes = most);
                self.parties(|heroes| heroes <= most)
            }
        };
        if let Some(level) = level {
            provisos.push(json!({ "difficulty": self.rules[level].id }));
            words = t!(
                "balance-change-at-difficulty",
                change = words,
                difficulty = &self.rules[level].name
            );
            reaches = both(reaches, &self.at(level));
        }
        size += 0.15 * provisos.len() as f64;
        match &provisos[..] {
            [] => {}
            [only] => entry.set("only_if", only.clone()),
            _ => entry.set("only_if", json!({ "all": provisos })),
        }
        Change { place: None, edits: vec![Edit::Append(at.parent(), entry)], words, size, reaches }
    }
}

fn both(one: Vec<bool>, other: &[bool]) -> Vec<bool> {
    one.into_iter().zip(other).map(|(one, other)| one && *other).collect()
}
