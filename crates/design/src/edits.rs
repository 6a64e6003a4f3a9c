//! Edits that keep the rest of a draft in step. Make each inside [`Draft::edit`].

use super::references::{self, Thing, id_key, mentions, shape_at, things_in};
use super::shape::{Kind, Noun, Shape};
use super::{Draft, fresh, outline};
use engine::json::{Path, ValueExt};
use engine::pack::LONGEST_NAME;
use serde_json::Value;
use words::t;

impl Draft {
    /// Adds a new item at the end of `list`, and gives its path.
    pub fn add(&mut self, list: &Path) -> Path {
        let at = list.item(self.value(list).as_list().len());
        if let Some(Shape::List(item, noun)) = shape_at(self.pack(), list) {
            self.insert(&at, fresh::value(self.pack(), *item, &at, noun));
            self.add_column(&at);
        }
        at
    }

    /// Gives a field that was left out a value to start from.
    pub fn begin(&mut self, at: &Path) {
        let Some(shape) = shape_at(self.pack(), at) else { return };
        self.set(at, fresh::value(self.pack(), shape, at, Noun("action")));
        if at.last_name() == "map" {
            self.seat_figures(&at.parent());
        }
    }

    /// Puts a copy after the item at `at`, with ids of its own, and gives its path.
    pub fn duplicate(&mut self, at: &Path) -> Path {
        let copy = at.parent().item(at.index().map_or(0, |index| index + 1));
        self.insert(&copy, self.value(at).clone());
        self.add_column(&copy);
        // A scene's copy has its own sections, and cues may share an id.
        let is_due = |it: &Thing| it.home == copy || it.kind == Kind::Attack;
        for thing in things_in(self.pack(), &copy).into_iter().filter(is_due) {
            let name: String =
                self.value(&thing.home)["name"].as_text().chars().take(LONGEST_NAME - 5).collect();
            let name = if thing.home == copy { t!("form-fresh-copy", name = name) } else { name };
            self.set(&thing.home.field("name"), name.as_str().into());
            self.change_id(
                &thing.home,
                fresh::free_id(self.pack(), thing.kind, &thing.home, &name),
            );
        }
        copy
    }

    /// Swaps the item at `at` with the one at position `other` of its list.
    pub fn swap(&mut self, at: &Path, other: usize) {
        let Some(index) = at.index() else { return };
        for list in self.columns(at).into_iter().chain([at.parent()]) {
            if let [Some(one), Some(two)] =
                [index, other].map(|it| self.pack().at(&list.item(it)).cloned())
            {
                self.set(&list.item(index), two);
                self.set(&list.item(other), one);
            }
        }
    }

    /// Gives the thing at `home` another id, and every reference with it.
    pub fn change_id(&mut self, home: &Path, id: Value) {
        let Some(thing) = self.thing(home) else { return };
        for mention in mentions(self.pack(), &thing).into_iter().rev() {
            if mention.is_key {
                let mut entries = self.value(&mention.at.parent()).as_fields().clone();
                // An entry that has the new id already must not be overwritten.
                if let Some(position) = entries.keys().position(|key| key == thing.id.as_text())
                    && !entries.contains_key(id.as_text())
                    && let Some(entry) = entries.shift_remove(thing.id.as_text())
                {
                    entries.shift_insert(position, id.as_text().to_owned(), entry);
                    self.set(&mention.at.parent(), Value::Object(entries));
                }
            } else {
                self.set(&mention.at, id.clone());
            }
        }
        self.set(&home.field(id_key(thing.kind)), id);
    }

    /// Makes the id of the thing at `home` follow its name, if it followed `old_name`.
    pub fn follow_name(&mut self, home: &Path, old_name: &str) {
        let Some(thing) = self.thing(home).filter(|it| it.kind != Kind::Section) else { return };
        let (id, name) = (thing.id.as_text(), self.value(home)["name"].as_text().to_owned());
        let follows = |name: &str| {
            let stem = Some(fresh::slug(name))
                .filter(|it| !it.is_empty())
                .unwrap_or_else(|| thing.kind.noun().0.to_owned());
            id.strip_prefix(&stem)
                .is_some_and(|rest| rest.bytes().all(|it| it == b'-' || it.is_ascii_digit()))
        };
        // An action that was named after its attack keeps step.
        for mention in Some(&thing)
            .filter(|it| it.kind == Kind::Attack)
            .map(|it| mentions(self.pack(), it))
            .unwrap_or_default()
        {
            let action = mention.row.parent().parent().field("name");
            if action.name(0) == "enemies" && self.value(&action).as_text() == old_name {
                self.set(&action, name.as_str().into());
            }
        }
        // Cues that share an id do so on purpose.
        let twins = || {
            things_in(self.pack(), &Path::default())
                .into_iter()
                .filter(|it| it.kind == Kind::Cue && it.id == thing.id)
                .count()
        };
        if follows(old_name) && !follows(&name) && (thing.kind != Kind::Cue || twins() == 1) {
            self.change_id(home, fresh::free_id(self.pack(), thing.kind, home, &name));
        }
    }

    /// Gives an enemy another role. Each attack that it makes becomes that role's in the same column.
    /// Gives the old and the new name of each attack that was swapped.
    pub fn change_role(&mut self, enemy: &Path, role: Value) -> Vec<[String; 2]> {
        let old = references::choices(self.pack(), Kind::Attack, enemy);
        self.set(&enemy.field("role"), role);
        let new = references::choices(self.pack(), Kind::Attack, enemy);
        let Some(shape) = shape_at(self.pack(), enemy) else { return Vec::new() };
        let (mut changes, mut swaps) = (Vec::new(), Vec::new());
        references::visit(
            shape,
            self.value(enemy),
            &mut enemy.clone(),
            0,
            &mut |at, shape, value, _| {
                let was = match shape {
                    Shape::Ref(Kind::Attack) => old.iter().position(|it| it.0 == *value),
                    // An action that is named after its attack keeps step.
                    Shape::Name if at.parent() != *enemy => {
                        old.iter().position(|it| it.1 == value.as_text())
                    }
                    _ => return,
                };
                if let Some(column) = was
                    && let Some((id, name)) = new.get(column).or(new.last())
                {
                    let swap = [old[column].1.clone(), name.clone()];
                    if !matches!(shape, Shape::Name) && id != value && !swaps.contains(&swap) {
                        swaps.push(swap);
                    }
                    changes.push((
                        at.clone(),
                        if matches!(shape, Shape::Name) {
                            name.as_str().into()
                        } else {
                            id.clone()
                        },
                    ));
                }
            },
        );
        changes.into_iter().for_each(|(at, value)| self.set(&at, value));
        swaps
    }

    /// Adds a copy of the enemy with this id to a scene.
    pub fn cast(&mut self, scene: &Path, enemy: Value) {
        let entry = self.add(&scene.field("enemies"));
        self.set(&entry.field("enemy"), enemy);
    }

    /// Deletes what is at `at` with every row that needs it, and describes each of those rows.
    pub fn delete(&mut self, at: &Path) -> Vec<String> {
        let (mut doomed, mut next) = (vec![at.clone()], 0);
        while let Some(row) = doomed.get(next) {
            next += 1;
            for mention in things_in(self.pack(), row)
                .iter()
                .flat_map(|thing| mentions(self.pack(), thing))
                .collect::<Vec<_>>()
            {
                if !doomed.iter().any(|row| mention.row.is_within(row)) {
                    doomed.push(mention.row);
                }
            }
        }
        let outermost =
            |row: &&Path| !doomed.iter().any(|other| other != *row && row.is_within(other));
        let mut rows: Vec<Path> = doomed.iter().filter(outermost).cloned().collect();
        let losses = rows
            .iter()
            .filter(|row| *row != at)
            .map(|row| outline::trail(self.pack(), row))
            .collect();
        // From the back, so that no removal moves another's place.
        rows.sort();
        rows.iter().rev().for_each(|row| self.take_out(row));
        losses
    }

    fn take_out(&mut self, row: &Path) {
        if let Some(Shape::Slot) = shape_at(self.pack(), row) {
            return self.set(row, Value::Null);
        }
        self.columns(row)
            .iter()
            .for_each(|numbers| self.remove(&numbers.item(row.index().unwrap_or(0))));
        self.remove(row);
        let lists =
            ["enemies", "npcs", "encounters"].into_iter().filter(|_| row.last_name() == "map");
        for list in lists.map(|list| row.parent().field(list)) {
            (0..self.value(&list).as_list().len())
                .for_each(|index| self.remove(&list.item(index).field("section")));
        }
    }

    fn seat_figures(&mut self, scene: &Path) {
        for list in ["enemies", "npcs"].map(|list| scene.field(list)) {
            for index in 0..self.value(&list).as_list().len() {
                let section = fresh::section_with_room(self.value(scene));
                section.into_iter().for_each(|it| self.set(&list.item(index).field("section"), it));
            }
        }
    }

    /// A new attack's numbers start as those of the attack before it.
    fn add_column(&mut self, at: &Path) {
        let index = at.index().unwrap_or(0);
        for numbers in self.columns(at) {
            let before = self.pack().at(&numbers.item(index.wrapping_sub(1))).cloned();
            self.insert(&numbers.item(index), before.unwrap_or(1.into()));
        }
    }

    /// If `at` is an attack, the numbers of each card of its role.
    fn columns(&self, at: &Path) -> Vec<Path> {
        let is_attack = (at.name(0), at.name(2), at.0.len()) == ("roles", "attacks", 4);
        let cards = at.prefix(2).field("cards");
        let count = if is_attack { self.value(&cards).as_list().len() } else { 0 };
        (0..count).map(|card| cards.item(card).field("numbers")).collect()
    }

    fn thing(&self, home: &Path) -> Option<Thing> {
        let kind = shape_at(self.pack(), home)?.defines()?;
        Some(Thing { kind, id: self.value(home)[id_key(kind)].clone(), home: home.clone() })
    }

    fn value(&self, at: &Path) -> &Value {
        self.pack().at(at).unwrap_or(&Value::Null)
    }
}
