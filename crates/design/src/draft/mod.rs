//! A pack's tree with its history of edits.

mod stored;
mod translations;

use std::collections::BTreeSet;

use engine::json::{Path, Turn, ValueExt};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::format;

/// A pack that is being edited. It may have any content at all.
#[derive(Clone, Debug)]
pub struct Draft {
    pack: Value,
    done: Vec<Edit>,
    undone: Vec<Edit>,
    /// The changes that would undo the edit in progress, oldest first.
    reversal: Vec<Change>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Edit {
    name: String,
    at: Path,
    /// Whether more typing in the same place becomes part of this edit.
    #[serde(skip)]
    is_typing: bool,
    reversal: Vec<Change>,
}

/// Only what changes is kept, so an edit costs the same in a pack of any size.
#[derive(Clone, Debug, Serialize, Deserialize)]
enum Change {
    Replace(Path, Value),
    /// With its position among its parent's items or fields.
    Insert(Path, usize, Value),
    Remove(Path),
    /// With the position of the other item.
    Swap(Path, usize),
}

impl Change {
    fn at(&self) -> &Path {
        let (Self::Replace(at, _) | Self::Insert(at, ..) | Self::Remove(at) | Self::Swap(at, _)) =
            self;
        at
    }
}

impl Draft {
    /// A draft with no history.
    pub fn new(pack: Value) -> Self {
        Self { pack, done: Vec::new(), undone: Vec::new(), reversal: Vec::new() }
    }

    /// The tree as it stands.
    pub fn pack(&self) -> &Value {
        &self.pack
    }

    /// Makes all that `change` does one step for Undo, which is about the place `at`. `name` is
    /// what the designer reads for it.
    pub fn edit(
        &mut self,
        name: &str,
        at: &Path,
        is_typing: bool,
        change: &mut dyn FnMut(&mut Self),
    ) {
        let actions = self.automatic_names(at);
        change(self);
        self.follow_attacks(actions);
        self.follow_texts();
        self.raise_format();
        let mut reversal = std::mem::take(&mut self.reversal);
        match self.done.last_mut() {
            _ if reversal.is_empty() => return,
            Some(last) if is_typing && last.is_typing && last.at == *at => {
                // The text before the first key is enough to undo all of them.
                if let (
                    Some(Change::Replace(before, _) | Change::Remove(before)),
                    [Change::Replace(now, _)],
                ) = (last.reversal.last(), &reversal[..])
                    && before == now
                {
                    reversal.clear();
                }
                last.reversal.extend(reversal);
            }
            _ => {
                self.done.push(Edit { name: name.to_owned(), at: at.clone(), is_typing, reversal })
            }
        }
        self.undone.clear();
    }

    /// The names of the edits that Undo and Redo would take.
    pub fn history(&self) -> [Option<&str>; 2] {
        [&self.done, &self.undone].map(|edits| edits.last().map(|edit| edit.name.as_str()))
    }

    /// Takes back the last edit, and returns its place.
    pub fn undo(&mut self) -> Option<Path> {
        let edit = self.done.pop()?;
        let edit = self.reverse(edit);
        self.undone.push(edit);
        self.undone.last().map(|edit| edit.at.clone())
    }

    /// Makes again the edit that was last undone, and returns its place.
    pub fn redo(&mut self) -> Option<Path> {
        let edit = self.undone.pop()?;
        let edit = self.reverse(edit);
        self.done.push(edit);
        self.done.last().map(|edit| edit.at.clone())
    }

    /// Puts `value` at `at`, making whatever should hold it.
    pub fn set(&mut self, at: &Path, value: Value) {
        match self.pack.at(at) {
            Some(old) if *old == value => {}
            Some(_) => self.make(Change::Replace(at.clone(), value)),
            None => {
                let count = self.prepare_parent(at);
                (count..at.index().unwrap_or(0))
                    .for_each(|gap| self.insert(&at.parent().item(gap), Value::Null));
                self.make(Change::Insert(at.clone(), at.index().unwrap_or(count), value));
            }
        }
    }

    /// Puts `value` into a list at `at`, or at its end if that is sooner.
    pub fn insert(&mut self, at: &Path, value: Value) {
        let index = self.prepare_parent(at).min(at.index().unwrap_or(usize::MAX));
        self.make(Change::Insert(at.parent().item(index), index, value));
    }

    /// Takes away the field or the item at `at`, and nothing that names it.
    pub fn remove(&mut self, at: &Path) {
        self.make(Change::Remove(at.clone()));
    }

    /// Swaps two items of one list, if both are there and they differ.
    pub(crate) fn exchange(&mut self, at: &Path, other: usize) {
        if self.pack.at(at) != self.pack.at(&at.parent().item(other)) {
            self.make(Change::Swap(at.clone(), other));
        }
    }

    /// Makes the pack say a format that has all that the edit in progress has written.
    fn raise_format(&mut self) {
        let things: BTreeSet<Path> = self.reversal.iter().map(|it| it.at().prefix(2)).collect();
        if let Some(number) = things.iter().filter_map(|at| format::raised(&self.pack, at)).max() {
            self.set(&Path::default().field("format"), number.into());
        }
    }

    /// Makes the parent of `at` a list or an object as is needed, and counts what it holds.
    fn prepare_parent(&mut self, at: &Path) -> usize {
        let empty = match (self.pack.at(&at.parent()), at.index()) {
            (Some(Value::Array(items)), Some(_)) => return items.len(),
            (Some(Value::Object(fields)), None) => return fields.len(),
            (_, Some(_)) => Value::Array(Vec::new()),
            (_, None) => Value::Object(Default::default()),
        };
        self.set(&at.parent(), empty);
        0
    }

    fn reverse(&mut self, edit: Edit) -> Edit {
        edit.reversal.into_iter().rev().for_each(|change| self.make(change));
        Edit {
            reversal: std::mem::take(&mut self.reversal),
            is_typing: false,
            name: edit.name,
            at: edit.at,
        }
    }

    fn make(&mut self, change: Change) {
        let reversal = apply(&mut self.pack, change);
        self.reversal.extend(reversal);
    }
}

/// Returns the change that undoes it, or None if its place does not exist.
fn apply(pack: &mut Value, change: Change) -> Option<Change> {
    match change {
        Change::Replace(at, value) => {
            let old = std::mem::replace(pack.at_mut(&at)?, value);
            Some(Change::Replace(at, old))
        }
        Change::Insert(at, position, value) => {
            match (pack.at_mut(&at.parent())?, at.0.last()?) {
                (Value::Array(items), Turn::Item(_)) if position <= items.len() => {
                    items.insert(position, value);
                }
                (Value::Object(fields), Turn::Field(name))
                    if position <= fields.len() && !fields.contains_key(name) =>
                {
                    fields.shift_insert(position, name.clone(), value);
                }
                _ => return None,
            }
            Some(Change::Remove(at))
        }
        Change::Remove(at) => {
            let (position, value) = match (pack.at_mut(&at.parent())?, at.0.last()?) {
                (Value::Array(items), &Turn::Item(index)) if index < items.len() => {
                    (index, items.remove(index))
                }
                (Value::Object(fields), Turn::Field(name)) => {
                    let position = fields.iter().position(|(other, _)| other == name)?;
                    (position, fields.shift_remove(name)?)
                }
                _ => return None,
            };
            Some(Change::Insert(at, position, value))
        }
        Change::Swap(at, other) => {
            let (index, items) = (at.index()?, pack.at_mut(&at.parent())?.as_array_mut()?);
            (index.max(other) < items.len()).then(|| items.swap(index, other))?;
            Some(Change::Swap(at, other))
        }
    }
}
