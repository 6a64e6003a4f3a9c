//! Where each section and marker is drawn. One unit is one pixel on a small phone.

use engine::pack::{Map, Section};

/// A marker's cell. It is a little larger than the smallest thing to tap.
pub const MARKER: i32 = 46;
pub const WIDTH: i32 = 2 * MARKER + 6;
/// The strip with the section's number and name.
pub const TITLE: i32 = 24;
/// The strip with its sight colours and capacity.
const FOOT: i32 = 18;
const GAP: i32 = 28;
const MARGIN: i32 = 6;

pub struct Layout<'a> {
    map: &'a Map,
    /// The top of each row, and the bottom of the last.
    rows: Vec<i32>,
    first_column: i32,
    pub width: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub height: i32,
}

impl Rect {
    pub fn centre(self) -> (i32, i32) {
        (self.x + WIDTH / 2, self.y + self.height / 2)
    }

    /// The top left of the cell for the nth figure here.
    pub fn cell(self, index: i32) -> (i32, i32) {
        (self.x + 3 + index % 2 * MARKER, self.y + TITLE + index / 2 * MARKER)
    }
}

pub fn cell_of(section: &Section) -> [i32; 2] {
    section.at.unwrap_or_default()
}

fn height(section: &Section) -> i32 {
    TITLE + (section.capacity + 1) / 2 * MARKER + FOOT
}

impl<'a> Layout<'a> {
    pub fn new(map: &'a Map) -> Self {
        let cells = || map.sections.iter().map(cell_of);
        let first_column = cells().map(|[x, _]| x).min().unwrap_or(0);
        let [last_column, last_row] =
            [0, 1].map(|axis| cells().map(|cell| cell[axis]).max().unwrap_or(0));
        let mut rows = vec![MARGIN];
        for row in 0..=last_row {
            let tallest =
                map.sections.iter().filter(|section| cell_of(section)[1] == row).map(height).max();
            rows.push(rows[row as usize] + tallest.map_or(0, |tallest| tallest + GAP));
        }
        let width = (last_column - first_column + 1) * (WIDTH + GAP) - GAP + 2 * MARGIN;
        Self { map, rows, first_column, width }
    }

    pub fn height(&self) -> i32 {
        self.rows[self.rows.len() - 1] - GAP + MARGIN
    }

    /// A section is centred in its row, so that links along the row are level.
    pub fn rect(&self, section: &Section) -> Rect {
        let ([column, row], height) = (cell_of(section), height(section));
        let (top, next) = (self.rows[row as usize], self.rows[row as usize + 1]);
        let x = MARGIN + (column - self.first_column) * (WIDTH + GAP);
        Rect { x, y: (top + next - GAP - height) / 2, height }
    }

    /// A link as a line from the first section to the second, by way of a point between sections.
    /// One that skips a section swings through the gap beside it.
    pub fn link(&self, from: i32, to: i32) -> Option<Vec<(i32, i32)>> {
        let (from, to) = (self.map.section(from)?, self.map.section(to)?);
        let (one, other) = (self.rect(from), self.rect(to));
        let ((x1, y1), (x2, y2)) = (one.centre(), other.centre());
        let ([column, row], [to_column, to_row]) = (cell_of(from), cell_of(to));
        let gap_below = |row: i32| self.rows[row as usize + 1] - GAP / 2;
        Some(match ((column - to_column).abs(), (row - to_row).abs()) {
            (1, 0) => vec![(x1, y1), ((x1 + x2) / 2, y1), (x2, y2)],
            (0 | 1, 1) => vec![(x1, y1), ((x1 + x2) / 2, gap_below(row.min(to_row))), (x2, y2)],
            (_, 0 | 1) => {
                let y = gap_below(row.min(to_row)) - 6;
                vec![
                    (x1 + 12, y1),
                    (x1 + 12, y),
                    ((x1 + x2) / 2 + WIDTH / 3, y),
                    (x2 + 12, y),
                    (x2 + 12, y2),
                ]
            }
            _ => {
                let x = x1.min(x2) + WIDTH / 2 + GAP / 2 - 6;
                vec![
                    (x1, y1 + 12),
                    (x, y1 + 12),
                    (x, (y1 + y2) / 2 + MARKER),
                    (x, y2 + 12),
                    (x2, y2 + 12),
                ]
            }
        })
    }
}

/// An SVG `transform` that puts something at a point.
pub fn translate((x, y): (i32, i32)) -> String {
    format!("translate({x} {y})")
}
