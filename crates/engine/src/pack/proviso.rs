//! Provisos: the one way that a pack asks a question about the table.

use serde::Deserialize;

use super::{Condition, Counter, Cue, Difficulty, Gauge, Item, Ref, Span, Species, Whom};
use crate::json;

json::from_choice!(Proviso);

/// Something that holds, or does not.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", rename_all = "snake_case", deny_unknown_fields)]
pub enum Proviso {
    /// Round `first`, and every `every` rounds after it unless that is 0.
    Round {
        first: i32,
        #[serde(default)]
        every: i32,
    },
    Health(Span),
    HealthPercent(Span),
    Condition(Ref<Condition>),
    Heroes(Span),
    /// A cue with this id has fired in this scene.
    Cue(Ref<Cue>),
    Counter {
        id: Ref<Counter>,
        #[serde(default)]
        from: Option<i32>,
        #[serde(default)]
        to: Option<i32>,
    },
    Track {
        id: Gauge,
        #[serde(default)]
        from: Option<i32>,
        #[serde(default)]
        to: Option<i32>,
    },
    /// This and the next two are about any hero where there is no actor.
    Species(Ref<Species>),
    Item(Ref<Item>),
    Section(i32),
    /// A foe of the actor is within so many links.
    Near(i32),
    InPlay(Whom),
    Difficulty(Ref<Difficulty>),
    /// It holds with the target in the actor's place.
    Target(Box<Proviso>),
    All(Vec<Proviso>),
    Any(Vec<Proviso>),
    Not(Box<Proviso>),
}

impl Proviso {
    /// Whether any part of it asks who is where, which takes the map or the players to answer.
    pub fn is_about_a_place(&self) -> bool {
        let mut is_found = false;
        self.walk(&mut |part| {
            is_found |= matches!(
                part,
                Proviso::Section(_)
                    | Proviso::Near(_)
                    | Proviso::InPlay(Whom::Here | Whom::Section(_))
            );
        });
        is_found
    }

    /// Visits it and, straight after it, each proviso that is written inside it.
    pub fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a Proviso)) {
        visit(self);
        match self {
            Proviso::Target(inner) | Proviso::Not(inner) => inner.walk(visit),
            Proviso::All(parts) | Proviso::Any(parts) => {
                parts.iter().for_each(|part| part.walk(visit));
            }
            Proviso::Round { .. }
            | Proviso::Health(_)
            | Proviso::HealthPercent(_)
            | Proviso::Condition(_)
            | Proviso::Heroes(_)
            | Proviso::Cue(_)
            | Proviso::Counter { .. }
            | Proviso::Track { .. }
            | Proviso::Species(_)
            | Proviso::Item(_)
            | Proviso::Section(_)
            | Proviso::Near(_)
            | Proviso::InPlay(_)
            | Proviso::Difficulty(_) => {}
        }
    }
}
