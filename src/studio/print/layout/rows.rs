//! Sets each kind of block as rows of known height.

use std::mem::take;

use super::blocks::{Block, Bullet, Stat, labelled};
use super::font::{ASCENT, Font, LEADING, SMALLEST};
use super::lines::{Label, wrap, wrap_plain};
use super::shape::{Align, Ink, Paint, Run, Shape, TextStyle, moved};
use crate::ui::pieces::CubeView;

/// Enough for an 8 mm cube.
const SLOT_HEIGHT: f32 = 8.4;
const SLOTS_ABREAST: usize = 6;
const TICKS_ABREAST: usize = 10;
/// The gap between boxes in a row.
const BOX_GAP: f32 = 0.9;
/// A paragraph of more lines than this may be split.
const KEPT_LINES: usize = 6;

/// The least that is moved to another column at once.
pub struct Row {
    /// From the row's top left.
    pub shapes: Vec<Shape>,
    pub height: f32,
    /// The space above it, unless it starts a column.
    pub gap: f32,
    pub keeps_with_next: bool,
}

/// `blocks` in a column of this width, in type of this size.
pub fn rows(blocks: &[Block], width: f32, size: f32) -> Vec<Row> {
    let mut column = Column { width, size, rows: Vec::new() };
    for block in blocks {
        column.add(block);
    }
    column.rows
}

struct Column {
    width: f32,
    size: f32,
    rows: Vec<Row>,
}

/// A stat's text, and the width of the narrowest box for it.
struct StatBox {
    shapes: Vec<Shape>,
    width: f32,
}

impl Column {
    fn add(&mut self, block: &Block) {
        let size = self.size;
        match block {
            Block::Heading(text) => self.heading(text),
            Block::Prose(font, text) => {
                for paragraph in text.lines() {
                    self.paragraph(&[Run::new(*font, paragraph)], 0.0, size * 0.45);
                }
            }
            Block::Entry(bullet, runs) => self.entry(bullet, runs),
            Block::Line(runs) => self.paragraph(runs, 0.0, size * 0.15),
            Block::Detail(runs) => self.paragraph(runs, self.indent(1), size * 0.2),
            Block::Banner(text) => self.banner(text),
            Block::Rule if self.rows.is_empty() => {}
            Block::Rule => self.rule(size * 0.45),
            Block::KeepTogether => {
                if let Some(row) = self.rows.last_mut() {
                    row.keeps_with_next = true;
                }
            }
            Block::Stats(stats) => self.stats(stats),
            Block::Slots(cubes) => self.slots(cubes),
            Block::Ticks(count) => self.ticks(*count),
            Block::Track { last, start } => self.track(*last, *start),
        }
    }

    fn paragraph(&mut self, runs: &[Run], indent: f32, gap: f32) {
        let size = self.size;
        let lines = wrap(runs, self.width - indent, size);
        let count = lines.len();
        self.rows.extend(lines.into_iter().enumerate().map(|(index, runs)| Row {
            shapes: vec![Shape::Line { runs, at: (indent, size * ASCENT), size }],
            height: size * LEADING,
            gap: if index == 0 { gap } else { 0.0 },
            keeps_with_next: index + 1 < count && (count <= KEPT_LINES || index == 0),
        }));
    }

    fn bullet_side(&self) -> f32 {
        self.size * 1.5
    }

    /// The room that this many bullets take.
    fn indent(&self, bullets: usize) -> f32 {
        if bullets == 0 {
            return 0.0;
        }
        bullets as f32 * (self.bullet_side() + 0.4) + self.size * 0.4
    }

    fn entry(&mut self, bullet: &Bullet, runs: &[Run]) {
        let (size, side) = (self.size, self.bullet_side());
        let centre = (side / 2.0, side / 2.0);
        let (marks, bullets) = match *bullet {
            Bullet::None => (Vec::new(), 0),
            Bullet::Cubes(ref cubes) => {
                let cube = |(index, cube): (usize, Option<CubeView>)| Shape::Cube {
                    cube,
                    at: (index as f32 * (side + 0.4), 0.0),
                    side,
                };
                (cubes.iter().cloned().enumerate().map(cube).collect(), cubes.len())
            }
            Bullet::Symbol(name) => {
                (vec![Shape::Symbol { ink: Ink::Hued, name, centre, side: side * 0.8 }], 1)
            }
            Bullet::Icon(ref name) => (vec![Shape::icon(Ink::Hued, name, centre, side * 0.95)], 1),
            Bullet::Number(number) => {
                let disc = Shape::circle(Paint::Band, centre, side / 2.0);
                (vec![disc, Shape::centred(Ink::OnBand, number, centre, size)], 1)
            }
        };
        let first = self.rows.len();
        self.paragraph(runs, self.indent(bullets), size * 0.55);
        if let Some(row) = self.rows.get_mut(first) {
            // A bullet is a little taller than its line, and uses the gaps above and below.
            row.shapes.splice(..0, moved(marks, (0.0, (size * LEADING - side) / 2.0)));
        }
    }

    fn heading(&mut self, text: &str) {
        let size = self.size * 1.25;
        let style = TextStyle::new(Font::Display, size, Ink::Hued);
        let lines = wrap_plain(text, style.font, self.width, size);
        self.rows.extend(lines.into_iter().enumerate().map(|(index, line)| Row {
            shapes: vec![Shape::text(style, line, (0.0, size * ASCENT))],
            height: size * LEADING,
            gap: if index == 0 { size } else { 0.0 },
            keeps_with_next: true,
        }));
        self.rule(0.4);
    }

    fn rule(&mut self, gap: f32) {
        let shapes = vec![Shape::path(Paint::Rule, &[(0.0, 0.0), (self.width, 0.0)])];
        self.rows.push(Row { shapes, height: 0.0, gap, keeps_with_next: true });
    }

    /// Text that is too long for a strip becomes a bold paragraph.
    fn banner(&mut self, text: &str) {
        let (width, size) = (self.width, self.size);
        let style = TextStyle::new(Font::Bold, size, Ink::Hued).aligned(Align::Centre);
        let label = Label::fit(text, style, (width - 4.0, size * 4.0));
        if !label.is_whole {
            self.entry(&Bullet::None, &[Run::new(Font::Bold, text)]);
        } else if label.height() > 0.0 {
            let height = label.height() + size * 0.8;
            let mut shapes = vec![Shape::rect(Paint::Tint, (0.0, 0.0), (width, height), 1.0)];
            shapes.extend(label.beside((width / 2.0, height / 2.0)));
            self.rows.push(Row { shapes, height, gap: size * 0.6, keeps_with_next: true });
        }
    }

    /// As many boxes abreast as fit. A stat that is too wide for any box becomes a paragraph.
    fn stats(&mut self, stats: &[Stat]) {
        let mut abreast: Vec<StatBox> = Vec::new();
        for stat in stats {
            let next = self.stat_box(stat);
            let used: f32 = abreast.iter().map(|earlier| earlier.width + BOX_GAP).sum();
            if used + next.width > self.width {
                self.stretch(take(&mut abreast));
            }
            if next.width > self.width {
                self.entry(&Bullet::None, &labelled(&stat.value, &stat.name));
            } else {
                abreast.push(next);
            }
        }
        self.stretch(abreast);
    }

    fn stat_box(&self, Stat { name, value }: &Stat) -> StatBox {
        let large = TextStyle::new(Font::Bold, self.size * 1.35, Ink::Hued);
        let small = TextStyle::new(Font::Plain, (self.size * 0.85).max(SMALLEST), Ink::Black);
        let (name_left, baseline) = (large.font.width(value, large.size) + 2.0, large.size * 1.02);
        StatBox {
            shapes: vec![
                Shape::text(large, value, (1.2, baseline)),
                Shape::text(small, name, (name_left, baseline - 0.3)),
            ],
            width: name_left + small.font.width(name, small.size) + 1.2,
        }
    }

    /// Widens the boxes until they fill a row.
    fn stretch(&mut self, boxes: Vec<StatBox>) {
        if boxes.is_empty() {
            return;
        }
        let used: f32 = boxes.iter().map(|stat| stat.width + BOX_GAP).sum();
        let extra = (self.width + BOX_GAP - used) / boxes.len() as f32;
        let (mut shapes, mut left, height) = (Vec::new(), 0.0, self.size * 1.8);
        for stat in boxes {
            shapes.push(Shape::rect(Paint::Tint, (left, 0.0), (stat.width + extra, height), 1.0));
            shapes.extend(moved(stat.shapes, (left + extra / 2.0, 0.0)));
            left += stat.width + extra + BOX_GAP;
        }
        self.rows.push(Row { shapes, height, gap: BOX_GAP, keeps_with_next: false });
    }

    /// In rows of equal length.
    fn slots(&mut self, cubes: &[Option<CubeView>]) {
        let row_count = cubes.len().div_ceil(SLOTS_ABREAST).max(1);
        let abreast = cubes.len().div_ceil(row_count).max(1);
        let pitch = (self.width + BOX_GAP) / abreast as f32;
        let (width, style) = (pitch - BOX_GAP, TextStyle::new(Font::Bold, 2.5, Ink::Quiet));
        for (row, cubes) in cubes.chunks(abreast).enumerate() {
            let mut shapes = Vec::new();
            for (column, cube) in cubes.iter().enumerate() {
                let (left, number) = (column as f32 * pitch, row * abreast + column + 1);
                shapes.push(Shape::rect(Paint::Slot, (left, 0.0), (width, SLOT_HEIGHT), 1.2));
                shapes.push(Shape::text(style, number.to_string(), (left + 0.9, 2.9)));
                if cube.is_some() {
                    let at = (left + width - 5.0, 3.4);
                    shapes.push(Shape::Cube { cube: cube.clone(), at, side: 4.2 });
                }
            }
            let height = SLOT_HEIGHT + 0.4;
            self.rows.push(Row { shapes, height, gap: 1.0, keeps_with_next: false });
        }
    }

    /// The box of `start` is solid.
    fn track(&mut self, last: usize, start: usize) {
        let pitch = (self.width + BOX_GAP) / TICKS_ABREAST as f32;
        let side = pitch - BOX_GAP;
        for first in (0..=last).step_by(TICKS_ABREAST) {
            let (mut shapes, next) = (Vec::new(), first + TICKS_ABREAST);
            for value in first..next.min(last + 1) {
                let left = (value - first) as f32 * pitch;
                let (paint, ink) = if value == start {
                    (Paint::Band, Ink::OnBand)
                } else {
                    (Paint::Slot, Ink::Hued)
                };
                shapes.push(Shape::rect(paint, (left, 0.0), (side, side), 1.2));
                shapes.push(Shape::centred(ink, value, (left + side / 2.0, side / 2.0), 3.6));
            }
            self.rows.push(Row { shapes, height: side, gap: 1.2, keeps_with_next: next <= last });
        }
    }

    fn ticks(&mut self, count: usize) {
        let gap = 1.2;
        let pitch = (self.width + gap) / TICKS_ABREAST as f32;
        let side = pitch - gap;
        let tick = |index| Shape::rect(Paint::Slot, (index as f32 * pitch, 0.0), (side, side), 0.8);
        for first in (0..count).step_by(TICKS_ABREAST) {
            let shapes = (0..TICKS_ABREAST.min(count - first)).map(tick).collect();
            self.rows.push(Row { shapes, height: side, gap, keeps_with_next: false });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::shape::texts;
    use super::*;

    fn row_texts(block: Block) -> Vec<Vec<String>> {
        rows(&[block], 57.0, 3.0).iter().map(|row| texts(&row.shapes)).collect()
    }

    #[test]
    fn stats_go_abreast_until_the_row_is_full_and_then_fill_it() {
        let stat = |name: &str| Stat { name: name.to_owned(), value: "12".to_owned() };
        let stats = Block::Stats(["Health", "Armour", "Will", "Dodge"].map(stat).to_vec());
        assert_eq!(
            row_texts(stats.clone()),
            [vec!["12", "Health", "12", "Armour", "12", "Will"], vec!["12", "Dodge"]]
        );
        for row in rows(&[stats], 57.0, 3.0) {
            let right = row.shapes.iter().rev().find_map(|shape| match shape {
                Shape::Rect { at, size, .. } => Some(at.0 + size.0),
                _ => None,
            });
            assert!((right.unwrap() - 57.0).abs() < 0.01);
        }
    }

    #[test]
    fn slots_are_shared_evenly_between_rows() {
        assert_eq!(
            row_texts(Block::Slots(vec![None; 8])),
            [["1", "2", "3", "4"], ["5", "6", "7", "8"]]
        );
    }

    #[test]
    fn ticks_come_in_tens() {
        let ticks = rows(&[Block::Ticks(23)], 57.0, 3.0);
        assert_eq!(ticks.iter().map(|row| row.shapes.len()).collect::<Vec<_>>(), [10, 10, 3]);
    }
}
