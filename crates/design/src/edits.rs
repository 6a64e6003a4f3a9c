//! Edits that keep the rest of a draft consistent. Make each inside [`Draft::edit`].

use engine::json::{Path, ValueExt};
use engine::pack::LONGEST_NAME;
use serde_json::Value;
use words::t;

use crate::action_names::is_action;
use crate::draft::Draft;
use crate::references::{self, Thing, id_key, mentions, shape_at, things_in};
use crate::shape::{Kind, Noun, Shape};
use crate::{fresh, inheritance, outline, story};

impl Draft {
    /// Adds a new item at the end of `list`, and returns its path.
    pub fn add(&mut self, list: &Path) -> Path {
        let at = list.item(self.value(list).as_list().len());
        if let Some(Shape::List(item, noun)) = shape_at(self.pack(), list) {
            self.insert(&at, fresh::value(self.pack(), *item, &at, noun));
            self.add_column(&at);
        }
        at
    }

    /// Adds a thing of this kind where the place `at` can name it, and returns its path.
    pub fn add_for(&mut self, kind: Kind, at: &Path) -> Option<Path> {
        let list = match (kind, at.name(0)) {
            (Kind::Section, "scenes") => at.prefix(2).field("map").field("sections"),
            (Kind::Attack, "roles") => at.prefix(2).field("attacks"),
            (Kind::Attack, _) => {
                let role = inheritance::value(self.pack(), self.value(&at.prefix(2)), "role");
                let role = role.or(self.pack()["roles"][0].get("id"))?;
                references::home_of(self.pack(), Kind::Role, role)?.field("attacks")
            }
            _ => Path::default().field(kind.list()?.key),
        };
        let thing = self.add(&list);
        if kind == Kind::Cue {
            self.set(&thing.field("when"), "raised".into());
        }
        Some(thing)
    }

    /// Makes the first counter, passage or difficulty, if the new value at `at` needs one.
    pub fn supply(&mut self, at: &Path) {
        let Some(shape) = shape_at(self.pack(), at) else { return };
        let mut gaps = Vec::new();
        references::visit(shape, self.value(at), &mut at.clone(), 0, &mut |at, shape, id, _| {
            if let Shape::Ref(kind @ (Kind::Counter | Kind::Passage | Kind::Difficulty)) = shape
                && id == ""
            {
                gaps.push((kind, at.clone()));
            }
        });
        for (kind, gap) in gaps {
            if let Some(thing) = self.add_for(kind, &gap) {
                self.set(&gap, self.value(&thing)["id"].clone());
            }
        }
    }

    /// Gives a field that was left out a value to start from.
    pub fn begin(&mut self, at: &Path) {
        let Some(shape) = shape_at(self.pack(), at) else { return };
        self.set(at, fresh::value(self.pack(), shape, at, Noun("action")));
        if at.last_name() == "map" {
            self.place_figures(&at.parent());
        }
    }

    /// Puts a copy after the item at `at`, with ids of its own, and returns its path.
    pub fn duplicate(&mut self, at: &Path) -> Path {
        let copy = at.parent().item(at.index().map_or(0, |index| index + 1));
        let leads = self.leads_in(at);
        self.insert(&copy, self.value(at).clone());
        if at.parent().last_name() == "difficulties" {
            self.remove(&copy.field("default"));
        }
        self.add_column(&copy);
        // A scene's copy has its own sections, and cues may share an id.
        let needs_id = |thing: &Thing| thing.home == copy || thing.kind == Kind::Attack;
        for thing in things_in(self.pack(), &copy).into_iter().filter(needs_id) {
            let room =
                LONGEST_NAME.saturating_sub(t!("form-fresh-copy", name = "").chars().count());
            let name: String =
                self.value(&thing.home)["name"].as_text().chars().take(room).collect();
            let name = if thing.home == copy { t!("form-fresh-copy", name = name) } else { name };
            self.set(&thing.home.field("name"), name.as_str().into());
            self.change_id(
                &thing.home,
                fresh::free_id(self.pack(), thing.kind, &thing.home, &name),
            );
        }
        self.copy_leads(leads, &copy);
        copy
    }

    /// Swaps the item at `at` with the one at position `other` of its list.
    pub fn swap(&mut self, at: &Path, other: usize) {
        let Some(index) = at.index() else { return };
        for list in self.columns(at).into_iter().chain([at.parent()]) {
            self.exchange(&list.item(index), other);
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
        let Some(thing) = self.thing(home).filter(|thing| thing.kind != Kind::Section) else {
            return;
        };
        let (id, name) = (thing.id.as_text(), self.value(home)["name"].as_text().to_owned());
        let follows = |name: &str| {
            id.strip_prefix(&fresh::id_stem(thing.kind, name))
                .is_some_and(|rest| rest.bytes().all(|byte| byte == b'-' || byte.is_ascii_digit()))
        };
        self.rename_wiring(&thing, old_name);
        // An action that was named after its attack takes the new name too.
        let attacks =
            if thing.kind == Kind::Attack { mentions(self.pack(), &thing) } else { Vec::new() };
        for mention in attacks {
            let action = mention.row.parent().parent().field("name");
            if is_action(&action.parent()) && self.value(&action).as_text() == old_name {
                self.set(&action, name.as_str().into());
            }
        }
        // Cues that share an id do so on purpose.
        let cues_with_id = || {
            things_in(self.pack(), &Path::default())
                .into_iter()
                .filter(|other| other.kind == Kind::Cue && other.id == thing.id)
                .count()
        };
        if follows(old_name) && !follows(&name) && (thing.kind != Kind::Cue || cues_with_id() == 1)
        {
            self.change_id(home, fresh::free_id(self.pack(), thing.kind, home, &name));
        }
    }

    /// Gives an enemy another role, whose attacks replace the old role's column for column.
    /// So it goes for those that inherit the role. Returns the old and the new name of each attack
    /// that was swapped.
    pub fn change_role(&mut self, enemy: &Path, role: Value) -> Vec<[String; 2]> {
        let old = references::choices(self.pack(), Kind::Attack, enemy);
        let family = self.sharers_of_role(enemy);
        self.override_attacks(enemy);
        self.set(&enemy.field("role"), role);
        let default = enemy.field("default");
        if self.value(&default).is_null() && inheritance::source(self.pack(), &default).is_none() {
            self.set(&default, fresh::advancing());
        }
        let new = references::choices(self.pack(), Kind::Attack, enemy);
        let Some(shape) = shape_at(self.pack(), enemy) else { return Vec::new() };
        let (mut changes, mut swaps) = (Vec::new(), Vec::new());
        let mut replace = |at: &Path, shape: Shape, value: &Value, _: usize| {
            let column = match shape {
                Shape::Ref(Kind::Attack) => old.iter().position(|(id, _)| id == value),
                // An action that is named after its attack takes the new attack's name.
                Shape::Name if at.0.len() > 3 => {
                    old.iter().position(|(_, name)| name == value.as_text())
                }
                _ => None,
            };
            let Some(column) = column else { return };
            let Some((id, name)) = new.get(column).or(new.last()) else { return };
            if let Shape::Name = shape {
                return changes.push((at.clone(), Value::from(name.as_str())));
            }
            let swap = [old[column].1.clone(), name.clone()];
            if id != value && !swaps.contains(&swap) {
                swaps.push(swap);
            }
            changes.push((at.clone(), id.clone()));
        };
        for member in family {
            references::visit(shape, self.value(&member), &mut member.clone(), 0, &mut replace);
        }
        for (at, value) in changes {
            self.set(&at, value);
        }
        swaps
    }

    /// Adds a copy of the enemy with this id to a scene.
    pub fn cast(&mut self, scene: &Path, enemy: Value) {
        let entry = self.add(&scene.field("enemies"));
        self.set(&entry.field("enemy"), enemy);
    }

    /// Deletes what is at `at` with every row that needs it, and describes each of those rows.
    pub fn delete(&mut self, at: &Path) -> Vec<String> {
        if (at.name(0), at.0.len()) == ("enemies", 2) {
            self.bequeath(at);
        }
        let (mut deleted, mut next) = (vec![at.clone()], 0);
        deleted.extend(story::left_over(self.pack(), at));
        while let Some(row) = deleted.get(next) {
            next += 1;
            for mention in things_in(self.pack(), row)
                .iter()
                .flat_map(|thing| mentions(self.pack(), thing))
                .collect::<Vec<_>>()
            {
                if !deleted.iter().any(|row| mention.row.is_within(row)) {
                    deleted.push(mention.row);
                }
            }
        }
        let outermost =
            |row: &&Path| !deleted.iter().any(|other| other != *row && row.is_within(other));
        let mut rows: Vec<Path> = deleted.iter().filter(outermost).cloned().collect();
        let losses = rows
            .iter()
            .filter(|row| *row != at)
            .map(|row| outline::trail(self.pack(), row))
            .collect();
        // From the back, so that no removal moves another's place.
        rows.sort();
        rows.iter().rev().for_each(|row| self.delete_row(row));
        losses
    }

    fn delete_row(&mut self, row: &Path) {
        match shape_at(self.pack(), row) {
            Some(Shape::Slot) => return self.set(row, Value::Null),
            Some(Shape::Amount(least, most)) if row.last_name() == "health" => {
                let base = self.value(row)["base"].as_whole().unwrap_or(0);
                return self.set(row, base.clamp(least, most).into());
            }
            _ => {}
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

    fn place_figures(&mut self, scene: &Path) {
        for list in ["enemies", "npcs"].map(|list| scene.field(list)) {
            for index in 0..self.value(&list).as_list().len() {
                if let Some(section) = fresh::section_with_room(self.value(scene)) {
                    self.set(&list.item(index).field("section"), section);
                }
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

    pub(crate) fn value(&self, at: &Path) -> &Value {
        self.pack().at(at).unwrap_or(&Value::Null)
    }
}
