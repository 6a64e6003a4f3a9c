//! Text of one width and size, which can be split between columns or cards.

use std::mem::take;

use super::blocks::Block;
use super::rows::{Row, rows};
use super::shape::{Shape, moved};

pub struct Flow {
    rows: Vec<Row>,
}

impl Flow {
    pub fn new(blocks: &[Block], width: f32, size: f32) -> Self {
        Self { rows: rows(blocks, width, size) }
    }

    /// Its height as one column.
    pub fn height(&self) -> f32 {
        let with_gaps: f32 = self.rows.iter().map(|row| row.gap + row.height).sum();
        with_gaps - self.rows.first().map_or(0.0, |row| row.gap)
    }

    /// All of it as one column.
    pub fn shapes(&self) -> Vec<Shape> {
        self.split(|_| f32::INFINITY).concat()
    }

    /// Columns, of which the nth is at most `room(n)` high. There is always one.
    pub fn split(&self, room: impl Fn(usize) -> f32) -> Vec<Vec<Shape>> {
        let (mut columns, mut column, mut top) = (Vec::new(), Vec::new(), 0.0);
        for (row, kept_height) in self.rows.iter().zip(self.kept_heights()) {
            let room = room(columns.len());
            // Rows that no column could hold together are split after all.
            let needed = if kept_height > room { row.gap + row.height } else { kept_height };
            if top > 0.0 && top + needed > room + 0.001 {
                columns.push(take(&mut column));
                top = 0.0;
            }
            if top > 0.0 {
                top += row.gap;
            }
            column.extend(moved(row.shapes.clone(), (0.0, top)));
            top += row.height;
        }
        columns.push(column);
        columns
    }

    /// The height of each row together with those that must follow it.
    fn kept_heights(&self) -> Vec<f32> {
        let mut heights = vec![0.0; self.rows.len() + 1];
        for (index, row) in self.rows.iter().enumerate().rev() {
            let rest = if row.keeps_with_next { heights[index + 1] } else { 0.0 };
            heights[index] = row.gap + row.height + rest;
        }
        heights
    }
}

#[cfg(test)]
mod tests {
    use super::super::shape::texts;
    use super::*;

    fn columns(blocks: &[Block], width: f32, room: f32) -> Vec<Vec<String>> {
        Flow::new(blocks, width, 2.0).split(|_| room).iter().map(|shapes| texts(shapes)).collect()
    }

    #[test]
    fn a_heading_moves_to_the_column_of_the_text_below_it() {
        let blocks =
            [Block::italic("Before"), Block::Heading("Cues".into()), Block::italic("After")];
        assert_eq!(columns(&blocks, 50.0, 12.0), [["Before", "Cues", "After"]]);
        assert_eq!(columns(&blocks, 50.0, 10.0), [vec!["Before"], vec!["Cues", "After"]]);
    }

    #[test]
    fn a_paragraph_that_no_column_holds_is_split_and_loses_nothing() {
        let blocks = [Block::italic("one two six ten")];
        assert_eq!(columns(&blocks, 3.0, 5.0), [["one", "two"], ["six", "ten"]]);
    }

    #[test]
    fn nothing_is_one_empty_column() {
        assert_eq!(columns(&[Block::Rule], 50.0, 10.0), [[""; 0]]);
    }
}
