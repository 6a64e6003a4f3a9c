//! Where a new cube goes, and which cube is taken.

use super::Resolver;
use crate::game::{Event, FigureId};
use crate::pack::{Cube, Id, WhenFull};

impl Resolver<'_> {
    pub(super) fn add_cube(&mut self, enemy: FigureId, cube: Id<Cube>) {
        let slots = &self.game[enemy].slots;
        let Some(&first) = slots.first() else { return };
        let event = match (slots.iter().position(Option::is_none), self.rules.settings.when_full) {
            (Some(slot), _) => Event::CubeAdded { enemy, cube, slot, pushed_out: None },
            (None, WhenFull::Push) => {
                Event::CubeAdded { enemy, cube, slot: slots.len() - 1, pushed_out: first }
            }
            (None, WhenFull::Ignore) => Event::CubeTurnedAway { enemy, cube },
        };
        self.emit(event);
    }

    /// Takes the highest cube of `colour`, or of any colour if none is named.
    pub(super) fn remove_cube(&mut self, enemy: FigureId, colour: Option<Id<Cube>>) {
        let slots = self.game[enemy].slots.iter().enumerate().rev();
        let mut cubes = slots.filter_map(|(slot, cube)| Some((slot, (*cube)?)));
        if let Some((slot, cube)) =
            cubes.find(|(_, cube)| colour.is_none_or(|colour| colour == *cube))
        {
            self.emit(Event::CubeRemoved { enemy, cube, slot });
        }
    }
}
