//! Species × role in a draft: where an enemy's values come from, and the edits about that.
//!
//! The engine writes out a whole sound pack at once. A form asks about one value at every key, in a
//! pack that may be broken, so it is looked up here, and a test holds the two together.

use std::collections::{BTreeMap, BTreeSet};

use engine::json::{self, Path, ValueExt};
use engine::pack::LONGEST_NAME;
use serde_json::Value;
use words::t;

use crate::references::{choices, home_of, shape_at, visit};
use crate::shape::{Kind, Shape};
use crate::{Draft, fresh};

/// These are inherited key by key.
const MERGED: [&str; 3] = ["actions", "defences", "tracks"];
const USUAL_HEALTH: i32 = 3;

/// The enemy that `enemy` is based on, then that one's base and so on, each with its position.
fn bases<'a>(pack: &'a Value, enemy: &'a Value) -> impl Iterator<Item = (usize, &'a Value)> {
    let base = |enemy: &Value| {
        let id = enemy["based_on"].as_str()?;
        pack["enemies"].as_list().iter().enumerate().find(|(_, other)| other["id"] == id)
    };
    // A draft may have a circle.
    let mut met = BTreeSet::new();
    std::iter::successors(base(enemy), move |(_, enemy)| base(enemy))
        .take_while(move |(index, other)| other["id"] != enemy["id"] && met.insert(*index))
}

/// A field of `enemy` that is taken whole: its own, or else its nearest base's.
pub fn value<'a>(pack: &'a Value, enemy: &'a Value, field: &str) -> Option<&'a Value> {
    enemy.get(field).or_else(|| bases(pack, enemy).find_map(|(_, base)| base.get(field)))
}

/// Whether `at` is a value that an enemy may inherit: a field, or one key of a field that merges.
pub fn is_heritable(at: &Path) -> bool {
    let turns = if MERGED.contains(&at.name(2)) { 4 } else { 3 };
    at.name(0) == "enemies" && at.0.len() == turns && !["id", "based_on"].contains(&at.name(2))
}

/// Where the value is written that `at` has if the enemy has none of its own.
pub fn source(pack: &Value, at: &Path) -> Option<Path> {
    let enemy = pack.at(&at.prefix(2)).filter(|_| is_heritable(at))?;
    let within = Path(at.0[2..].to_vec());
    let from_base = bases(pack, enemy).find(|(_, base)| base.at(&within).is_some());
    let owner = from_base.map(|(index, _)| at.prefix(1).item(index)).or_else(|| {
        let role = value(pack, enemy, "role")?;
        home_of(pack, Kind::Role, role).filter(|_| ["default", "actions"].contains(&at.name(2)))
    })?;
    Some(Path([owner.0, within.0].concat())).filter(|source| pack.at(source).is_some())
}

/// The name of the enemy's species and what that adds to the number at `at`, unless it is nothing.
pub fn species_bonus(pack: &Value, at: &Path) -> Option<(String, i32)> {
    let enemy = pack.at(&at.prefix(2)).filter(|_| is_heritable(at))?;
    let species = pack.at(&home_of(pack, Kind::Species, value(pack, enemy, "species")?)?)?;
    let bonus = species.at(&Path(at.0[2..].to_vec()))?.as_whole().filter(|bonus| *bonus != 0)?;
    Some((species["name"].as_text().to_owned(), bonus))
}

/// The enemies that the one at `enemy` can be based on without making a circle.
pub(crate) fn possible_bases(pack: &Value, enemy: &Path) -> Vec<(Value, String)> {
    let mut heirs: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for other in pack["enemies"].as_list() {
        heirs.entry(other["based_on"].as_text()).or_default().push(other["id"].as_text());
    }
    let own = pack.at(&enemy.field("id")).and_then(Value::as_str);
    let (mut barred, mut next) = (BTreeSet::new(), Vec::from_iter(own));
    while let Some(id) = next.pop() {
        barred.insert(id);
        next.extend(heirs.remove(id).unwrap_or_default());
    }
    let mut all = choices(pack, Kind::Enemy, enemy);
    all.retain(|(id, _)| !barred.contains(id.as_text()));
    all
}

impl Draft {
    /// Gives the enemy a copy of the value that it inherits at `at`.
    pub fn override_inherited(&mut self, at: &Path) {
        if let Some(source) = source(self.pack(), at) {
            self.set(at, self.value(&source).clone());
        }
    }

    /// Takes away the enemy's own value at `at`, so that it inherits one again.
    pub fn restore_inherited(&mut self, at: &Path) {
        self.remove(at);
        if self.value(&at.parent()).as_fields().is_empty() {
            self.remove(&at.parent());
        }
    }

    /// Frees the enemy from all its bases. It keeps what it took from them.
    pub fn detach(&mut self, enemy: &Path) {
        let chain: Vec<Value> =
            bases(self.pack(), self.value(enemy)).map(|(_, base)| base.clone()).collect();
        chain.iter().for_each(|base| self.absorb(enemy, base));
        self.remove(&enemy.field("based_on"));
    }

    /// Lets those that are based on the enemy at `base` do without it, and play as before.
    pub(crate) fn bequeath(&mut self, base: &Path) {
        let (list, base) = (base.parent(), self.value(base).clone());
        for heir in (0..self.value(&list).as_list().len()).map(|index| list.item(index)) {
            if base["id"].is_string() && self.value(&heir)["based_on"] == base["id"] {
                self.absorb(&heir, &base);
                match base.get("based_on") {
                    Some(next) => self.set(&heir.field("based_on"), next.clone()),
                    None => self.remove(&heir.field("based_on")),
                }
            }
        }
    }

    /// Adds an enemy that inherits all from the one at `base`, and returns its path.
    pub fn add_heir(&mut self, base: &Path) -> Path {
        let name = value(self.pack(), self.value(base), "name").map_or("", Value::as_text);
        let heir = self.add_enemy_named(&t!("form-fresh-heir", name = name));
        self.set(&heir.field("based_on"), self.value(base)["id"].clone());
        heir
    }

    /// Adds the enemy of this species and role, ready to play, and returns its path. It is as tough
    /// as the first of its role, and has actions of its own only where the role has none.
    pub fn combine(&mut self, species: Option<&Path>, role: &Path) -> Path {
        let (species, role) = (species.map(|at| self.value(at).clone()), self.value(role).clone());
        let name = match &species {
            Some(species) => t!(
                "form-fresh-combined",
                species = species["name"].as_text(),
                role = role["name"].as_text()
            ),
            None => role["name"].as_text().to_owned(),
        };
        let enemies = self.pack()["enemies"].as_list();
        let model = enemies.iter().find(|enemy| enemy["role"] == role["id"]).or(enemies.first());
        let model = model.cloned().unwrap_or_default();

        let enemy = self.add_enemy_named(&name);
        if let Some(species) = species {
            self.set(&enemy.field("species"), species["id"].clone());
        }
        self.set(&enemy.field("role"), role["id"].clone());
        let health = model.get("health").cloned().unwrap_or(USUAL_HEALTH.into());
        self.set(&enemy.field("health"), health);
        if let Some(defences) = model.get("defences") {
            self.set(&enemy.field("defences"), defences.clone());
        }
        for (field, value) in fresh::behaviour(self.pack(), &role) {
            self.set(&enemy.field(field), value);
        }
        enemy
    }

    /// The enemy, and those that take their role from it.
    pub(crate) fn sharers_of_role(&self, enemy: &Path) -> Vec<Path> {
        let (enemies, mut found, mut next) =
            (self.pack()["enemies"].as_list(), vec![enemy.clone()], 0);
        while let Some(id) = found.get(next).map(|base| &self.value(base)["id"]) {
            next += 1;
            for (index, heir) in enemies.iter().enumerate() {
                let is_heir = id.is_string() && heir["based_on"] == *id && heir["role"].is_null();
                if is_heir && Some(index) != enemy.index() && found.len() < enemies.len() {
                    found.push(enemy.parent().item(index));
                }
            }
        }
        found
    }

    /// Gives the enemy a copy of all that it takes from its bases and that names an attack.
    pub(crate) fn override_attacks(&mut self, enemy: &Path) {
        let pack = self.pack();
        let Some(shape) = shape_at(pack, enemy) else { return };
        let mut places = BTreeSet::new();
        for (_, base) in bases(pack, self.value(enemy)) {
            visit(shape, base, &mut enemy.clone(), 0, &mut |at, shape, _, _| {
                if let Shape::Ref(Kind::Attack) = shape {
                    places.extend([3, 4].map(|turns| at.prefix(turns)));
                }
            });
        }
        places.retain(|at| pack.at(at).is_none());
        places.iter().for_each(|at| self.override_inherited(at));
    }

    fn add_enemy_named(&mut self, name: &str) -> Path {
        let list = Path::default().field("enemies");
        let at = list.item(self.value(&list).as_list().len());
        let name: String = name.chars().take(LONGEST_NAME).collect();
        let id = fresh::free_id(self.pack(), Kind::Enemy, &at, &name);
        self.insert(&at, json::object([("id", id), ("name", name.into())]));
        at
    }

    /// Copies each value of `base` that the enemy lacks.
    fn absorb(&mut self, enemy: &Path, base: &Value) {
        for (field, whole) in base.as_fields() {
            let at = enemy.field(field);
            let keys = whole.as_fields().iter().map(|(key, value)| (at.field(key), value));
            for (at, value) in keys.chain([(at.clone(), whole)]) {
                if is_heritable(&at) && self.pack().at(&at).is_none() {
                    self.set(&at, value.clone());
                }
            }
        }
    }
}
