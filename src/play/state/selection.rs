//! Moving figures on the map: tap them, then tap a section.

use engine::game::FigureId;
use engine::{Command, Game, Refusal, rules};

use super::game_view::GameView;

/// The figures that are selected on the map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub figures: Vec<FigureId>,
    /// The section that they have no open way to, and why.
    pub barred: Option<(i32, String)>,
}

/// What a tap on a section means.
#[derive(Debug, PartialEq)]
pub enum SectionTap {
    Describe,
    Deselect,
    /// The table may overrule a closed way, but not by a slip of the thumb.
    Barred(String),
    Move(Command),
}

impl Selection {
    /// Heroes and NPCs can be selected together, since they often go the same way.
    pub fn toggle(&mut self, game: &Game, id: FigureId) {
        let is_in_party = |id: &FigureId| game.party.contains(id);
        self.figures.retain(|other| *other == id || (is_in_party(other) && is_in_party(&id)));
        toggle(&mut self.figures, id);
        self.barred = None;
    }

    pub fn tap_section(&self, view: &GameView, to: i32) -> SectionTap {
        if self.figures.is_empty() {
            return SectionTap::Describe;
        }
        let command = Command::Move { figures: self.figures.clone(), to, placed: false };
        match rules::check(view.rules, view.game, &command) {
            Err(Refusal::NoChange) => SectionTap::Deselect,
            Err(refusal @ Refusal::NoWay { .. }) => {
                SectionTap::Barred(words::refusal(view.rules, &refusal))
            }
            _ => SectionTap::Move(command),
        }
    }
}

/// Takes `item` out of `list`, or puts it in.
pub fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|other| *other == item) {
        Some(index) => drop(list.remove(index)),
        None => list.push(item),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn heroes_are_selected_together_and_an_enemy_alone() {
        let test = TestGame::with_map();
        let [pilot, medic, mutant] = ["Pilot", "Medic", "Mutant 1"].map(|name| test.id(name));
        let mut selection = Selection::default();
        let mut tap = |id| {
            selection.toggle(test.view().game, id);
            selection.figures.clone()
        };
        assert_eq!(tap(pilot), [pilot]);
        assert_eq!(tap(medic), [pilot, medic]);
        assert_eq!(tap(mutant), [mutant]);
        assert_eq!(tap(mutant), []);
    }

    #[test]
    fn a_tap_on_a_section_moves_what_is_selected() {
        let test = TestGame::with_map();
        let (view, figures) = (test.view(), vec![test.id("Pilot")]);
        assert_eq!(Selection::default().tap_section(&view, 2), SectionTap::Describe);
        let selection = Selection { figures: figures.clone(), barred: None };
        assert_eq!(selection.tap_section(&view, 1), SectionTap::Deselect);
        let walk = Command::Move { figures, to: 2, placed: false };
        assert_eq!(selection.tap_section(&view, 2), SectionTap::Move(walk));
    }
}
