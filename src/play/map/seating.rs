//! Which plan is drawn, and who stands where on it.

use engine::game::FigureId;

use super::plan::{Plan, Point};
use crate::play::state::GameView;

/// The scene's map or, in a game that has neither a map nor a board, a line-up.
pub fn plan(view: &GameView) -> Option<Plan> {
    let game = view.game;
    match game.scene_map(view.rules) {
        _ if is_line_up(view) => Some(Plan::line_up(game.board.len(), game.party.len())),
        map => map.map(Plan::of),
    }
}

pub fn is_line_up(view: &GameView) -> bool {
    view.game.is_refereed && !view.is_map_on()
}

/// While the map is off, it shows only the set-up.
pub fn is_current(view: &GameView) -> bool {
    view.is_map_on() || !view.game.has_begun
}

/// The party fills a section from its first seat and the enemies from its last, so that a hero's
/// move never shifts an enemy from under the thumb.
pub fn seats(view: &GameView, plan: &Plan) -> Vec<(FigureId, Point)> {
    let (game, mut seats) = (view.game, Vec::new());
    if is_line_up(view) {
        for (room, side) in plan.rooms.iter().zip([&game.board, &game.party]) {
            seats.extend((0..).zip(side).map(|(seat, id)| (*id, room.seat(seat))));
        }
    } else if is_current(view) {
        for room in &plan.rooms {
            let is_here = |id: &&FigureId| game[**id].section == Some(room.number);
            let party = (0..).zip(game.party.iter().filter(is_here));
            let enemies = (0..).map(|seat| -1 - seat).zip(game.board.iter().filter(is_here));
            seats.extend(party.chain(enemies).map(|(seat, id)| (*id, room.seat(seat))));
        }
    }
    // A marker that keeps its place in the list keeps its element, and so glides.
    seats.sort_by_key(|(id, _)| id.index());
    seats
}

pub fn seat_of(seats: &[(FigureId, Point)], id: FigureId) -> Option<Point> {
    seats.iter().find(|(other, _)| *other == id).map(|(_, at)| *at)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;
    use crate::play::state::turn::walk;

    fn seated(test: &TestGame) -> Vec<(FigureId, Point)> {
        seats(&test.view(), &plan(&test.view()).unwrap())
    }

    #[test]
    fn a_hero_who_enters_a_section_shifts_no_enemy() {
        let test = TestGame::without_board();
        let (mutant, pilot, before) = (test.id("Mutant 1"), test.id("Pilot"), seated(&test));
        let after = seated(&test.after(walk(pilot, 2)));
        assert_eq!(seat_of(&before, mutant), seat_of(&after, mutant));
        assert_ne!(seat_of(&before, pilot), seat_of(&after, pilot));
    }

    #[test]
    fn markers_are_hidden_once_a_scene_without_the_map_has_begun() {
        assert_eq!(seated(&TestGame::starter()).len(), 11);
        assert_eq!(seated(&TestGame::starter().rolled(1)), []);
    }
}
