//! Where each section, link and marker is drawn. One unit is one pixel on a phone.
//!
//! Print has a roomier layout of its own. This one packs the sections, so that a whole map fits a
//! phone beside the buttons that play it.

use engine::pack::{Link, Map, Section};

use crate::ui::map_layout::cell_of;

pub type Point = (i32, i32);

/// The square that a marker stands in.
pub const SEAT: i32 = 46;
/// The strip with a section's number and name.
pub const TITLE: i32 = 17;
const WALL: i32 = 3;
const GAP: i32 = 16;
const MARGIN: i32 = 7;
/// A link keeps this far from a section's corners.
const CORNER: i32 = 14;
const ENTRANCE: i32 = 32;
/// What a phone has room for. A row of sections that fits has its seats in one line.
const PHONE_WIDTH: i32 = 372;
const MOST_SEATS_ACROSS: i32 = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Plan {
    pub width: i32,
    pub height: i32,
    /// In the map's order.
    pub rooms: Vec<Room>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Room {
    pub number: i32,
    pub capacity: i32,
    pub x: i32,
    pub y: i32,
    /// Seats in a line.
    across: i32,
    /// Which of the rows that have sections it is in, and its place there.
    row: usize,
    place: usize,
    column: i32,
}

/// A link as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Way {
    pub from: Point,
    pub to: Point,
    /// Other sections lie between its ends.
    pub is_far: bool,
}

impl Room {
    pub fn width(&self) -> i32 {
        self.across * SEAT + 2 * WALL
    }

    pub fn height(&self) -> i32 {
        TITLE + self.lines() * SEAT + WALL
    }

    fn lines(&self) -> i32 {
        (self.capacity + self.across - 1) / self.across
    }

    /// Its column and row.
    pub fn cell(&self) -> Point {
        (self.column, self.row as i32)
    }

    /// The middle of a seat. Seats past the capacity, which only an old game can fill, go round again.
    pub fn seat(&self, index: i32) -> Point {
        let index = index.rem_euclid(self.capacity);
        let line = index / self.across;
        let in_line = self.across.min(self.capacity - line * self.across);
        let left = self.x + (self.width() - in_line * SEAT) / 2;
        (left + index % self.across * SEAT + SEAT / 2, self.y + TITLE + line * SEAT + SEAT / 2)
    }

    /// The point of it that is nearest to `point`, clear of its corners.
    fn nearest(&self, point: Point) -> Point {
        self.inside(point, CORNER)
    }

    /// The spot where someone who comes from `point` has just entered it.
    pub fn entrance(&self, point: Point) -> Point {
        self.inside(point, ENTRANCE)
    }

    fn inside(&self, (x, y): Point, depth: i32) -> Point {
        (
            x.clamp(self.x + depth, self.x + self.width() - depth),
            y.clamp(self.y + depth, self.y + self.height() - depth),
        )
    }
}

impl Plan {
    pub fn of(map: &Map) -> Self {
        let room = |section: &Section| (section.number, section.capacity, cell_of(section));
        Self::new(&map.sections.iter().map(room).collect::<Vec<_>>())
    }

    /// For a game without a map: room 0 holds the enemies, and room 1 the party.
    pub fn line_up(enemies: usize, party: usize) -> Self {
        let seats = |count: usize| (count as i32).max(MOST_SEATS_ACROSS);
        Self::new(&[(0, seats(enemies), [0, 0]), (1, seats(party), [0, 1])])
    }

    /// From each section's number, capacity and cell.
    fn new(sections: &[(i32, i32, [i32; 2])]) -> Self {
        let mut rows: Vec<i32> = sections.iter().map(|(.., [_, row])| *row).collect();
        rows.sort_unstable();
        rows.dedup();
        let first_column = sections.iter().map(|(.., [column, _])| *column).min().unwrap_or(0);
        let mut rooms: Vec<Room> = sections
            .iter()
            .map(|&(number, capacity, [column, row])| Room {
                number,
                capacity: capacity.max(1),
                across: ((capacity + 1) / 2).clamp(2, MOST_SEATS_ACROSS),
                row: rows.partition_point(|other| *other < row),
                column: column - first_column,
                ..Room::default()
            })
            .collect();
        let columns = rooms.iter().map(|room| room.column + 1).max().unwrap_or(1);

        let mut sorted: Vec<&mut Room> = rooms.iter_mut().collect();
        sorted.sort_by_key(|room| (room.row, room.column));
        let is_one_row = |one: &&mut Room, other: &&mut Room| one.row == other.row;
        let widest = sorted.chunk_by(is_one_row).map(|row| span(row, |room| room.across)).max();
        let least = widest.unwrap_or(0).max(PHONE_WIDTH);
        // A phone is shorter of height than of width, so a little more width is worth a line less.
        let in_one_line =
            sorted.chunk_by(is_one_row).map(|row| span(row, |room| room.capacity.max(2)));
        let width = in_one_line.filter(|width| *width < least + SEAT).fold(least, i32::max);
        let mut top = MARGIN;
        for row in sorted.chunk_by_mut(is_one_row) {
            if span(row, |room| room.capacity.max(2)) <= width {
                row.iter_mut().for_each(|room| room.across = room.capacity.max(2));
            }
            spread(row, width, columns);
            let height = row.iter().map(|room| room.height()).max().unwrap_or(0);
            row.iter_mut().for_each(|room| room.y = top + (height - room.height()) / 2);
            top += height + GAP;
        }
        Self { width: width + 2 * MARGIN, height: top - GAP + MARGIN, rooms }
    }

    pub fn room(&self, number: i32) -> Option<&Room> {
        self.rooms.iter().find(|room| room.number == number)
    }

    /// The shortest line between two sections. Where they face each other, it is in the middle.
    pub fn way(&self, [one, other]: Link) -> Option<Way> {
        let (one, other) = (self.room(one)?, self.room(other)?);
        let facing = |[start, other_start]: [i32; 2], [size, other_size]: [i32; 2]| {
            (start.max(other_start) + (start + size).min(other_start + other_size)) / 2
        };
        let between = (
            facing([one.x, other.x], [one.width(), other.width()]),
            facing([one.y, other.y], [one.height(), other.height()]),
        );
        let is_far = match one.row.abs_diff(other.row) {
            0 => one.place.abs_diff(other.place) > 1,
            1 => (one.column - other.column).abs() > 1,
            _ => true,
        };
        Some(Way { from: one.nearest(between), to: other.nearest(between), is_far })
    }
}

/// The width of a row whose sections have so many seats `across`.
fn span(row: &[&mut Room], across: impl Fn(&Room) -> i32) -> i32 {
    row.iter().map(|room| across(room) * SEAT + 2 * WALL + GAP).sum::<i32>() - GAP
}

/// Puts each section of a row as near the middle of its column as its neighbours let it be.
fn spread(row: &mut [&mut Room], width: i32, columns: i32) {
    let mut left = MARGIN;
    for (place, room) in row.iter_mut().enumerate() {
        let middle = MARGIN + width * (2 * room.column + 1) / (2 * columns);
        (room.x, room.place) = ((middle - room.width() / 2).max(left), place);
        left = room.x + room.width() + GAP;
    }
    let mut right = MARGIN + width;
    for room in row.iter_mut().rev() {
        room.x = room.x.min(right - room.width());
        right = room.x - GAP;
    }
}

#[cfg(test)]
mod tests {
    use engine::Rules;
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn no_bundled_map_is_much_larger_than_a_phone() {
        let packs = [
            include_str!("../../../public/packs/starter.json"),
            include_str!("../../../public/packs/fantasy.json"),
        ];
        for rules in packs.map(|pack| Rules::read(pack).unwrap()) {
            for (scene, map) in
                rules.scenes.iter().map(|scene| (&scene.name, scene.map.as_ref().unwrap()))
            {
                let plan = Plan::of(map);
                assert!(plan.width <= 460 && plan.height <= 430, "{scene}: {plan:?}");
                assert!(map.links.iter().all(|link| !plan.way(*link).unwrap().is_far), "{scene}");
            }
        }
    }

    #[test]
    fn a_link_that_skips_a_section_is_far() {
        let plan = Plan::new(&[(1, 4, [0, 0]), (2, 4, [1, 0]), (3, 4, [2, 0])]);
        assert_eq!([[1, 2], [1, 3]].map(|link| plan.way(link).unwrap().is_far), [false, true]);
    }

    proptest! {
        #[test]
        fn sections_keep_apart_and_hold_their_seats(
            cells in prop::collection::btree_map((0..6, 0..6), 1..20, 1..20),
        ) {
            let sections = (1..).zip(cells).map(|(number, ((x, y), capacity))| (number, capacity, [x, y]));
            let plan = Plan::new(&sections.collect::<Vec<_>>());
            for (at, room) in plan.rooms.iter().enumerate() {
                let (right, bottom) = (room.x + room.width(), room.y + room.height());
                prop_assert!(room.x > 0 && room.y > 0 && right < plan.width && bottom < plan.height);
                for (x, y) in (0..room.capacity).map(|seat| room.seat(seat)) {
                    prop_assert!(x - SEAT / 2 >= room.x && x + SEAT / 2 <= right && y + SEAT / 2 <= bottom);
                }
                for other in &plan.rooms[..at] {
                    let is_beside = other.x > right || other.x + other.width() < room.x;
                    prop_assert!(is_beside || other.y > bottom || other.y + other.height() < room.y);
                }
            }
        }
    }
}
