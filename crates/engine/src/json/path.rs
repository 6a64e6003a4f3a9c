//! A place in a JSON tree.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// One step inward.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Turn {
    /// Into a field of an object.
    Field(String),
    /// Into an item of a list.
    Item(usize),
}

/// The way from the top of a tree to one value. It is written like the place of a
/// [`Fault`](crate::Fault): `enemies[2].role`. A field whose name would be taken for several turns
/// is quoted: `translations.de["cubes.red.name"]`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Path(pub Vec<Turn>);

impl Path {
    /// The path that `place` spells.
    pub fn parse(place: &str) -> Self {
        let turn = |part: &str| match part.strip_suffix(']').and_then(|index| index.parse().ok()) {
            Some(index) => Turn::Item(index),
            None => Turn::Field(part.to_owned()),
        };
        let plain = |text: &str| -> Vec<Turn> {
            text.split(['.', '[']).filter(|part| !part.is_empty()).map(turn).collect()
        };
        let (mut turns, mut rest) = (Vec::new(), place);
        while let Some((before, quoted)) = rest.split_once("[\"")
            && let Some((name, after)) = quoted.split_once("\"]")
        {
            turns.extend(plain(before));
            turns.push(Turn::Field(name.to_owned()));
            rest = after;
        }
        turns.extend(plain(rest));
        Self(turns)
    }

    /// The path of one of its fields.
    pub fn field(&self, name: &str) -> Self {
        Self([&self.0[..], &[Turn::Field(name.to_owned())]].concat())
    }

    /// The path of one of its items.
    pub fn item(&self, index: usize) -> Self {
        Self([&self.0[..], &[Turn::Item(index)]].concat())
    }

    /// Its first `turns`.
    pub fn prefix(&self, turns: usize) -> Self {
        Self(self.0.iter().take(turns).cloned().collect())
    }

    /// The path of what holds it.
    pub fn parent(&self) -> Self {
        self.prefix(self.0.len().saturating_sub(1))
    }

    /// Whether it is `outer`, or inside it.
    pub fn is_within(&self, outer: &Path) -> bool {
        self.0.starts_with(&outer.0)
    }

    /// The field that its turn number `turn` takes, or "".
    pub fn name(&self, turn: usize) -> &str {
        if let Some(Turn::Field(name)) = self.0.get(turn) { name } else { "" }
    }

    /// The field that it ends in, or "".
    pub fn last_name(&self) -> &str {
        self.name(self.0.len().wrapping_sub(1))
    }

    /// Its position, if it ends in an item.
    pub fn index(&self) -> Option<usize> {
        if let Turn::Item(index) = self.0.last()? { Some(*index) } else { None }
    }

    pub(super) fn find<'a>(&self, top: &'a Value) -> Option<&'a Value> {
        self.0.iter().try_fold(top, |value, turn| match turn {
            Turn::Field(name) => value.get(name),
            Turn::Item(index) => value.get(index),
        })
    }

    pub(super) fn find_mut<'a>(&self, top: &'a mut Value) -> Option<&'a mut Value> {
        self.0.iter().try_fold(top, |value, turn| match turn {
            Turn::Field(name) => value.get_mut(name),
            Turn::Item(index) => value.get_mut(index),
        })
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(at, turn)| match turn {
            Turn::Field(name) if name.contains(['.', '[']) => write!(f, "[\"{name}\"]"),
            Turn::Field(name) => write!(f, "{}{name}", if at == 0 { "" } else { "." }),
            Turn::Item(index) => write!(f, "[{index}]"),
        })
    }
}
