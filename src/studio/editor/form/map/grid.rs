//! What the grid shows of a map, however broken it is.

use engine::json::ValueExt;
use engine::pack::{LAST_CELL, Map, winding};
use serde_json::Value;

/// A cell's side, with the gap around it, in pixels. `.canvas` in `map-editor.css` has the same.
const PITCH: i32 = 88;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub columns: i32,
    rows: i32,
    pub sections: Vec<Tile>,
    /// Each link as the data of an SVG path.
    pub links: Vec<String>,
}

/// A section on the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    /// Its position in the list of sections.
    pub index: usize,
    cell: [i32; 2],
    pub number: String,
    pub name: String,
    pub sight: Vec<String>,
    /// The numbers of the sections that it is linked to.
    pub neighbours: Vec<String>,
    pub is_start: bool,
    pub is_goal: bool,
}

impl Grid {
    /// `checked` is the map as it last was without errors, which knows the goal.
    pub fn new(map: &Value, checked: Option<&Map>) -> Self {
        let sections = map["sections"].as_list().iter().enumerate();
        let sections: Vec<Tile> =
            sections.map(|(index, section)| Tile::new(index, section, map, checked)).collect();
        // There is always a free column and a free row to grow into.
        let extent = |axis: usize, least| {
            sections.iter().map(|tile| tile.cell[axis] + 2).fold(least, i32::max).min(LAST_CELL + 1)
        };
        let cell_of = |number: &Value| {
            let number = number.compact();
            sections.iter().find(|tile| tile.number == number).map(|tile| tile.cell)
        };
        let links = map["links"].as_list().iter().filter_map(|link| {
            let [one, other] = link.as_list() else { return None };
            Some(curve(cell_of(one)?, cell_of(other)?))
        });
        Self { columns: extent(0, 3), rows: extent(1, 2), links: links.collect(), sections }
    }

    /// Each column and row, in reading order.
    pub fn cells(&self) -> Vec<[i32; 2]> {
        (0..self.rows).flat_map(|row| (0..self.columns).map(move |column| [column, row])).collect()
    }

    pub fn tile_at(&self, cell: [i32; 2]) -> Option<&Tile> {
        self.sections.iter().find(|tile| tile.cell == cell)
    }
}

impl Tile {
    fn new(index: usize, section: &Value, map: &Value, checked: Option<&Map>) -> Self {
        let number = &section["number"];
        let links = map["links"].as_list().iter().map(Value::as_list);
        let ends = links.filter(|ends| ends.contains(number)).flatten();
        Self {
            index,
            cell: match section["at"].as_list() {
                [column, row] => {
                    [column, row].map(|step| step.as_whole().unwrap_or(0).clamp(0, LAST_CELL))
                }
                _ => winding(index as i32),
            },
            number: number.compact(),
            name: section["name"].as_text().to_owned(),
            sight: section["sight"]
                .as_list()
                .iter()
                .map(|colour| colour.as_text().to_owned())
                .collect(),
            neighbours: ends.filter(|end| *end != number).map(Value::compact).collect(),
            is_start: map["start"].as_list().contains(number),
            is_goal: checked
                .zip(number.as_whole())
                .is_some_and(|(map, number)| map.is_goal(number)),
        }
    }
}

/// A link that skips a cell bows around it.
fn curve(from: [i32; 2], to: [i32; 2]) -> String {
    let [[x1, y1], [x2, y2]] = [from, to].map(|cell| cell.map(|step| step * PITCH + PITCH / 2));
    let bow = if (x2 - x1).abs().max((y2 - y1).abs()) > PITCH { PITCH } else { 0 };
    let (x, y) = ((x1 + x2) / 2, (y1 + y2) / 2);
    let (x, y) = if y1 == y2 { (x, y + bow) } else { (x + bow, y) };
    format!("M{x1} {y1}Q{x} {y} {x2} {y2}")
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_grid_has_room_to_grow_and_draws_only_the_links_that_it_can() {
        let sections = json!([{"number": 1, "at": [0, 0]}, {"number": 2, "at": [2, 0]}]);
        let map = json!({"sections": sections, "links": [[1, 2], [1, 9], "x"], "start": [1]});
        let grid = Grid::new(&map, None);
        assert_eq!((grid.columns, grid.rows), (4, 2));
        assert_eq!(grid.links, ["M44 44Q132 132 220 44"]);
        let first = grid.tile_at([0, 0]).unwrap();
        assert!(first.is_start);
        assert_eq!(first.neighbours, ["2", "9"]);
        assert_eq!(grid.tile_at([1, 0]), None);
    }
}
