//! Moving figures on the map: tap them, then tap a section.

use engine::game::{FigureId, Obstacle};
use engine::rules::paths::Ground;
use engine::{Command, Game, Refusal, rules};
use words::t;

use super::game_view::GameView;

/// The figures that are selected on the map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub figures: Vec<FigureId>,
    /// The section that they have no direct way to, and why.
    pub barred: Option<(i32, String)>,
}

/// What a tap on a section means.
#[derive(Debug, PartialEq)]
pub enum SectionTap {
    Describe,
    Deselect,
    /// The table may overrule a closed way, or go round it, but not by a slip of the thumb.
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
            Ok(()) => detour(view, &self.figures, to)
                .map_or(SectionTap::Move(command), SectionTap::Barred),
            Err(_) => SectionTap::Move(command),
        }
    }
}

/// What is in the way, if the open way to `to` is longer for any of them than the direct one.
pub fn detour(view: &GameView, figures: &[FigureId], to: i32) -> Option<String> {
    let ground = Ground { map: view.game.map(view.rules)?, game: view.game };
    figures.iter().find_map(|id| {
        let from = view.figure(*id)?.section?;
        let way = ground.open_from(from).path(to)?;
        (way.len() as i32 > ground.links_from(from).distance(to)).then_some(())?;
        let (count, route) = (way.len(), [vec![from], way].concat());
        let route = route.iter().map(i32::to_string).collect::<Vec<_>>().join(" → ");
        Some(match ground.obstacle_between(from, to)? {
            Obstacle::Blocked([from, to]) => {
                t!("sheet-detour-blocked", from = from, to = to, count = count, route = route)
            }
            Obstacle::Full(section) => {
                t!("sheet-detour-full", section = section, count = count, route = route)
            }
            Obstacle::DeadEnd | Obstacle::Held => return None,
        })
    })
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
    fn the_long_way_round_is_asked_about() {
        let mut pack: serde_json::Value =
            serde_json::from_str(TestGame::starter().view().rules.text()).unwrap();
        pack["scenes"][0]["map"]["links"] =
            serde_json::json!([[1, 2], [1, 3], [2, 3], [3, 4], [4, 5], [5, 6], [6, 7], [7, 8]]);
        let test = TestGame::of(&pack.to_string())
            .after(Command::Track { tracking: engine::game::Tracking::Map })
            .after(Command::Block { link: [1, 2], rounds: None });
        let selection = Selection { figures: vec![test.id("Pilot")], barred: None };
        let why = "Link 1–2 is blocked. The way round takes 2 moves: 1 → 3 → 2.";
        assert_eq!(selection.tap_section(&test.view(), 2), SectionTap::Barred(why.into()));
        assert!(matches!(selection.tap_section(&test.view(), 3), SectionTap::Move(_)));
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
