//! The single changes that the balancer may make to the numbers of a scene.

use design::inheritance;
use design::plot::Cast;
use engine::Rules;
use engine::json::{Path, ValueExt};
use engine::pack::{AttackId, Cube, Enemy, Id, Ref, Role, Scene, SceneEnemy};
use serde_json::Value;
use words::t;

use super::brief::{Brief, Lever};
use crate::edit::{Edit, tree};
use crate::policy::makes_attack;

/// The steps that a number is tried at. A large number needs no fine ones.
const STEPS: [i32; 10] = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32];

pub(super) struct Change {
    /// Two changes to one place do not go together. One that only adds has none.
    pub place: Option<Path>,
    pub edits: Vec<Edit>,
    pub words: String,
    /// 1 for the smallest kind.
    pub size: f64,
    /// For each target, whether its games can differ.
    pub reaches: Vec<bool>,
}

/// What the changes are made to.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub rules: &'a Rules,
    pub pack: &'a Value,
    pub brief: &'a Brief,
    pub scene: Id<Scene>,
}

pub(super) fn all(rules: &Rules, brief: &Brief) -> Vec<Change> {
    let subject =
        Subject { rules, pack: &tree(rules), brief, scene: brief.targets[0].experiment.scene };
    let levers = Lever::ALL.into_iter().filter(|lever| brief.levers.contains(lever));
    let changes = levers.flat_map(|lever| match lever {
        Lever::Health => subject.health(),
        Lever::Counts => subject.counts(),
        Lever::Rounds => subject.rounds(),
        Lever::Cards => subject.cards(),
        Lever::Cubes => subject.cubes(),
    });
    changes.filter(|change| change.reaches.contains(&true)).collect()
}

/// Steps down and up, as far as `down` and `up`.
fn steps(down: i32, up: i32) -> impl Iterator<Item = i32> {
    let each_way = STEPS.into_iter().flat_map(|step| [-step, step]);
    each_way.filter(move |step| (-down..=up).contains(step))
}

fn size_of(step: i32) -> f64 {
    1.0 + 0.15 * f64::from(step.abs()).log2()
}

impl Subject<'_> {
    pub fn home(self) -> Path {
        Path::default().field("scenes").item(self.scene.index())
    }

    /// One that sets the value at `place`, for every target.
    fn setting(self, place: Path, value: Value, words: String, size: f64) -> Change {
        let edits = vec![Edit::Set(place.clone(), value)];
        Change {
            place: Some(place),
            edits,
            words,
            size,
            reaches: vec![true; self.brief.targets.len()],
        }
    }

    /// For each target, whether its party has a size that `is_meant`.
    pub fn parties(self, is_meant: impl Fn(i32) -> bool) -> Vec<bool> {
        self.brief.targets.iter().map(|target| is_meant(target.experiment.heroes as i32)).collect()
    }

    /// "the Mutant in section 4".
    pub fn figure(self, place: usize, listed: &SceneEnemy) -> String {
        let (enemy, all) = (&self.rules[listed.enemy.id()].name, &self.rules[self.scene].enemies);
        let alike =
            |other: &&SceneEnemy| other.enemy == listed.enemy && other.section == listed.section;
        match listed.section {
            _ if all.iter().filter(alike).count() > 1 => {
                t!("balance-figure-listed", enemy = enemy, place = place + 1)
            }
            Some(section) => t!("balance-figure-in", enemy = enemy, section = section),
            None => t!("balance-figure", enemy = enemy),
        }
    }

    /// The cards that can come into `scene`.
    fn cast(self, scene: Id<Scene>) -> Vec<Id<Enemy>> {
        let cast = Cast::of(self.rules, scene);
        Id::each(&self.rules.enemies)
            .map(|(card, _)| card)
            .filter(|card| cast.figures_of(*card) > 0)
            .collect()
    }

    /// The cards that can come into any other scene.
    fn cast_elsewhere(self) -> Vec<Id<Enemy>> {
        let others = Id::each(&self.rules.scenes).filter(|(scene, _)| *scene != self.scene);
        others.flat_map(|(scene, _)| self.cast(scene)).collect()
    }

    fn health(self) -> Vec<Change> {
        let (mut changes, elsewhere) = (Vec::new(), self.cast_elsewhere());
        for card in self.cast(self.scene) {
            let (home, Enemy { name, health, .. }) =
                (Path::default().field("enemies").item(card.index()), &self.rules[card]);
            let written = self
                .pack
                .at(&home)
                .and_then(|enemy| inheritance::value(self.pack, enemy, "health"));
            let is_heir = |other: Id<Enemy>| {
                let own = Path::default().field("enemies").item(other.index()).field("health");
                self.pack.at(&own).is_none()
                    && inheritance::source(self.pack, &own) == Some(home.field("health"))
            };
            let heirs: Vec<Id<Enemy>> = Id::each(&self.rules.enemies)
                .map(|(other, _)| other)
                .filter(|other| is_heir(*other))
                .collect();
            let is_shared = heirs.iter().chain([&card]).any(|card| elsewhere.contains(card));
            let heirs: Vec<String> =
                heirs.into_iter().map(|heir| self.rules[heir].name.clone()).collect();
            let scale = health.base + 4 * health.times.unwrap_or(health.of.is_some().into());
            for step in steps(scale - 1, 2 * scale + 2) {
                let (to, mut value) = (health.base + step, written.cloned().unwrap_or_default());
                let words = if value.is_object() {
                    value.set("base", to.into());
                    t!("balance-change-health-base", enemy = name, from = health.base, to = to)
                } else {
                    value = to.into();
                    t!("balance-change-health", enemy = name, from = health.base, to = to)
                };
                let words = if heirs.is_empty() {
                    words
                } else {
                    t!("balance-change-heirs", change = words, heirs = words::list(&heirs))
                };
                changes.push(self.setting(
                    home.field("health"),
                    value,
                    shared(words, is_shared),
                    size_of(step),
                ));
            }
        }
        changes
    }

    /// The scene's limit, and the rounds that it must be survived for.
    fn rounds(self) -> Vec<Change> {
        let scene = self.pack.at(&self.home()).unwrap_or(&Value::Null);
        let goals = (0..scene["win"].as_list().len())
            .map(|goal| Path::default().field("win").item(goal).field("last"));
        let mut changes = Vec::new();
        for within in [Path::default().field("rounds")].into_iter().chain(goals) {
            let Some(from) = scene.at(&within).and_then(Value::as_whole) else { continue };
            for step in steps(from - 1, from + 2) {
                let words = match within.last_name() {
                    "rounds" => t!("balance-change-rounds", from = from, to = from + step),
                    _ => t!("balance-change-last", from = from, to = from + step),
                };
                let place = Path([self.home().0, within.0.clone()].concat());
                changes.push(self.setting(place, (from + step).into(), words, size_of(step)));
            }
        }
        changes
    }

    /// One attack's number on every card of its deck.
    fn cards(self) -> Vec<Change> {
        let (rules, cast, elsewhere) = (self.rules, self.cast(self.scene), self.cast_elsewhere());
        let mut changes = Vec::new();
        for deck in rules.decks() {
            for (column, attack) in rules[deck].attacks.iter().enumerate() {
                let is_meant =
                    |made: AttackId| rules.deck_of(made.role) == deck && made.column == column;
                let is_made_by = |cards: &[Id<Enemy>]| {
                    cards.iter().any(|card| makes_attack(rules, &rules[*card], &is_meant))
                };
                let least = rules[deck].cards.iter().map(|card| card.numbers[column]).min();
                let Some(least) = least.filter(|_| is_made_by(&cast)) else { continue };
                for step in steps(least.clamp(1, 2), 2) {
                    let words = t!(
                        "balance-change-cards",
                        role = &rules[deck].name,
                        attack = &attack.name,
                        by = words::signed(step)
                    );
                    changes.push(self.shifted(
                        deck,
                        column,
                        step,
                        shared(words, is_made_by(&elsewhere)),
                    ));
                }
            }
        }
        changes
    }

    fn shifted(self, deck: Id<Role>, column: usize, step: i32, words: String) -> Change {
        let cards = Path::default().field("roles").item(deck.index()).field("cards");
        let place = |card| cards.item(card).field("numbers").item(column);
        let numbers =
            self.rules[deck].cards.iter().map(|card| card.numbers[column] + step).enumerate();
        let edits = numbers.map(|(card, number)| Edit::Set(place(card), number.into())).collect();
        Change { edits, ..self.setting(place(0), Value::Null, words, 0.3 + size_of(step)) }
    }

    /// One slot of one enemy. Of the slots that hold the same, only the last is tried.
    fn cubes(self) -> Vec<Change> {
        let (rules, mut changes) = (self.rules, Vec::new());
        for (place, listed) in rules[self.scene].enemies.iter().enumerate() {
            let card = &rules[listed.enemy.id()];
            let written = listed.cubes.as_ref().unwrap_or(&card.cubes);
            let mut slots: Vec<Option<Id<Cube>>> =
                written.iter().map(|cube| cube.as_ref().map(Ref::id)).collect();
            slots.resize(rules.settings.slot_count(), None);
            let contents: Vec<_> =
                card.actions.iter().map(|(cube, _)| Some(cube)).chain([None]).collect();
            for (slot, &old) in
                slots.iter().enumerate().filter(|(slot, old)| !slots[slot + 1..].contains(old))
            {
                for &new in contents.iter().filter(|new| **new != old) {
                    let content = |(at, cube): (usize, &Option<Id<Cube>>)| {
                        if at == slot { new } else { *cube }
                    };
                    let cubes = slots
                        .iter()
                        .enumerate()
                        .map(content)
                        .map(|cube| Value::from(cube.map(|cube| rules[cube].id.as_str())));
                    let (figure, slot) = (self.figure(place, listed), slot + 1);
                    let words = match (
                        old.map(|cube| &rules[cube].name),
                        new.map(|cube| &rules[cube].name),
                    ) {
                        (Some(old), Some(new)) => t!(
                            "balance-change-cube",
                            figure = figure,
                            slot = slot,
                            old = old,
                            new = new
                        ),
                        (Some(old), None) => {
                            t!("balance-change-no-cube", figure = figure, slot = slot, old = old)
                        }
                        (None, new) => t!(
                            "balance-change-new-cube",
                            figure = figure,
                            slot = slot,
                            new = new.map_or("", |new| new)
                        ),
                    };
                    let at = self.home().field("enemies").item(place).field("cubes");
                    let reaches = self.parties(|heroes| heroes >= listed.min_heroes);
                    changes
                        .push(Change { reaches, ..self.setting(at, cubes.collect(), words, 1.05) });
                }
            }
        }
        changes
    }
}

fn shared(words: String, is_shared: bool) -> String {
    if is_shared { t!("balance-change-shared", change = words) } else { words }
}
