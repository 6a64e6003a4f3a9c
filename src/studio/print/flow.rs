//! A column of text as rows of known height, which can be poured into cards or pages.

use engine::Rules;
use engine::pack::{Cube, Id};

use super::draw::{at, centred, cube, group, line, rect, sized, symbol, text};
use super::lettering::{Font, LEADING, Label, SMALLEST, ascent, wrap};
use crate::web::markup::{El, el, says};

/// Enough for an 8 mm cube.
const SLOT: f32 = 8.4;
/// An entry of more lines than this may be split.
const KEPT_LINES: usize = 6;
const MOST_TICKS: i32 = 30;

struct Row {
    drawing: El,
    height: f32,
    /// The space above it, unless it starts a column.
    gap: f32,
    keeps_with_next: bool,
}

/// What stands before an entry.
#[derive(Clone, Copy)]
pub enum Bullet<'a> {
    None,
    Cubes(&'a [Option<Id<Cube>>]),
    Symbol(&'a str),
    Number(usize),
}

pub struct Flow<'a> {
    pub rules: &'a Rules,
    width: f32,
    size: f32,
    rows: Vec<Row>,
}

impl<'a> Flow<'a> {
    pub fn new(rules: &'a Rules, width: f32, size: f32) -> Self {
        Self { rules, width, size, rows: Vec::new() }
    }

    pub fn height(&self) -> f32 {
        let all: f32 = self.rows.iter().map(|row| row.gap + row.height).sum();
        all - self.rows.first().map_or(0.0, |row| row.gap)
    }

    fn push(&mut self, drawing: El, height: f32, gap: f32, keeps_with_next: bool) {
        self.rows.push(Row { drawing, height, gap, keeps_with_next });
    }

    fn lines(&mut self, runs: &[(Font, &str)], indent: f32, gap: f32) {
        let (size, lines) = (self.size, wrap(runs, self.width - indent, self.size));
        let count = lines.len();
        for (index, runs) in lines.into_iter().enumerate() {
            let line =
                sized(el("text"), &[("x", indent), ("y", ascent(size)), ("font-size", size)]);
            let spans = runs.iter().map(|(font, words)| says("tspan", words).class(font.class()));
            let keeps = index + 1 < count && (count <= KEPT_LINES || index == 0);
            let gap = if index == 0 { gap } else { 0.0 };
            self.push(spans.fold(line, El::child), size * LEADING, gap, keeps);
        }
    }

    /// A designer's own paragraphs.
    pub fn prose(&mut self, font: Font, words: &str) {
        for paragraph in words.lines() {
            self.lines(&[(font, paragraph)], 0.0, self.size * 0.45);
        }
    }

    /// `lead` is bold. Words that begin with it do not say it twice.
    pub fn entry(&mut self, bullet: Bullet, lead: &str, words: &str) {
        let (size, first) = (self.size, self.rows.len());
        let side = size * 1.5;
        let middle = (side / 2.0, side / 2.0);
        let (mark, count) = match bullet {
            Bullet::None => (el("g"), 0),
            Bullet::Cubes(cubes) => {
                let place = |index| (index as f32 * (side + 0.4), 0.0);
                let each = cubes.iter().enumerate();
                (
                    group(each.map(|(index, it)| cube(self.rules, *it, place(index), side))),
                    cubes.len(),
                )
            }
            Bullet::Symbol(name) => (symbol("p-hued", name, middle, side * 0.8), 1),
            Bullet::Number(number) => {
                let digit = centred("p-on-band", &number.to_string(), middle, size);
                (group([rect("p-band", (0.0, 0.0), (side, side), side / 2.0), digit]), 1)
            }
        };
        let indent = if count == 0 { 0.0 } else { count as f32 * (side + 0.4) + size * 0.4 };
        let rest = words.strip_prefix(lead).filter(|rest| rest.starts_with(' '));
        let needs_stop = rest.is_none()
            && words.starts_with(char::is_uppercase)
            && lead.ends_with(char::is_alphanumeric);
        let lead = &[lead, if needs_stop { "." } else { "" }].concat();
        self.lines(
            &[(Font::Bold, lead), (Font::Plain, rest.unwrap_or(words))],
            indent,
            size * 0.55,
        );
        if let Some(row) = self.rows.get_mut(first).filter(|_| count > 0) {
            // It stands a little proud of its line, into the gaps above and below.
            let mark = at(mark, (0.0, (size * LEADING - side) / 2.0));
            row.drawing = group([mark, std::mem::take(&mut row.drawing)]);
        }
    }

    /// More about the entry before.
    pub fn detail(&mut self, lead: &str, words: &str) {
        let indent = self.size * 1.9 + 0.4;
        self.lines(&[(Font::Bold, lead), (Font::Plain, words)], indent, self.size * 0.2);
    }

    pub fn heading(&mut self, words: &str) {
        let size = self.size * 1.25;
        for (index, runs) in wrap(&[(Font::Display, words)], self.width, size).iter().enumerate() {
            let words = runs.first().map_or("", |(_, words)| words);
            let drawing = text("p-display p-hued", words, (0.0, ascent(size)), size);
            self.push(drawing, size * LEADING, if index == 0 { size } else { 0.0 }, true);
        }
        self.push(line("p-rule", &[(0.0, 0.0), (self.width, 0.0)]), 0.0, 0.4, true);
    }

    /// Lets no column end here.
    pub fn keep(&mut self) {
        self.rows.last_mut().into_iter().for_each(|row| row.keeps_with_next = true);
    }

    pub fn rule(&mut self) {
        if !self.rows.is_empty() {
            self.push(
                line("p-rule", &[(0.0, 0.0), (self.width, 0.0)]),
                0.0,
                self.size * 0.45,
                true,
            );
        }
    }

    /// Named numbers in boxes, as many abreast as fit.
    pub fn stats(&mut self, stats: &[(&str, String)]) {
        let (big, space, mut x) = (self.size * 1.35, 0.9, 0.0);
        let mut boxes: Vec<(f32, f32, El)> = Vec::new();
        for (name, value) in stats {
            let lead = Font::Bold.width(value, big) + 2.0;
            let size = (self.size * 0.85).max(SMALLEST);
            let width = lead + Font::Plain.width(name, size) + 1.2;
            if width > self.width {
                self.boxes(std::mem::take(&mut boxes));
                self.entry(Bullet::None, value, name);
                x = 0.0;
                continue;
            }
            if x + width > self.width {
                self.boxes(std::mem::take(&mut boxes));
                x = 0.0;
            }
            let baseline = big * 1.02;
            let words = [
                text("p-bold p-hued", value, (1.2, baseline), big),
                text("p-plain", name, (lead, baseline - 0.3), size),
            ];
            boxes.push((x, width, group(words)));
            x += width + space;
        }
        self.boxes(boxes);
    }

    /// Stretches a row of boxes, each with its place and width, to the column.
    fn boxes(&mut self, boxes: Vec<(f32, f32, El)>) {
        let Some((x, width, _)) = boxes.last() else { return };
        let (extra, height) = ((self.width - x - width) / boxes.len() as f32, self.size * 1.8);
        let row = boxes.into_iter().enumerate().map(|(index, (x, width, words))| {
            let ground = rect("p-tint", (0.0, 0.0), (width + extra, height), 1.0);
            at(group([ground, at(words, (extra / 2.0, 0.0))]), (x + index as f32 * extra, 0.0))
        });
        self.push(group(row), height, 0.9, false);
    }

    /// Numbered places for real cubes, showing those that they start with.
    pub fn slots(&mut self, cubes: &[Option<Id<Cube>>]) {
        let across = cubes.len().div_ceil(cubes.len().div_ceil(6).max(1)).max(1);
        let pitch = (self.width + 0.9) / across as f32;
        for (row, cubes) in cubes.chunks(across).enumerate() {
            let slot = |(index, held): (usize, &Option<Id<Cube>>)| {
                let (number, width) = ((row * across + index + 1).to_string(), pitch - 0.9);
                let start = held.map(|_| cube(self.rules, *held, (width - 5.0, 3.4), 4.2));
                let parts = [
                    rect("p-slot", (0.0, 0.0), (width, SLOT), 1.2),
                    text("p-bold p-quiet", &number, (0.9, 2.9), 2.5),
                ];
                at(group(parts.into_iter().chain(start)), (index as f32 * pitch, 0.0))
            };
            self.push(group(cubes.iter().enumerate().map(slot)), SLOT + 0.4, 1.0, false);
        }
    }

    /// Boxes to cross off, unless there would be too many to count.
    pub fn ticks(&mut self, count: i32) {
        let count = if count > MOST_TICKS { 0 } else { count };
        let pitch = (self.width + 1.2) / 10.0;
        for first in (0..count).step_by(10) {
            let tick = |index| {
                rect("p-slot", (index as f32 * pitch, 0.0), (pitch - 1.2, pitch - 1.2), 0.8)
            };
            self.push(group((0..10.min(count - first)).map(tick)), pitch - 1.2, 1.2, false);
        }
    }

    /// A short phrase on a tinted strip, or else a plain entry.
    pub fn banner(&mut self, words: &str) {
        let label = Label::fit(words, Font::Bold, (self.width - 4.0, self.size * 4.0), self.size);
        if !label.is_whole {
            self.entry(Bullet::None, words, "");
        } else if label.height() > 0.0 {
            let height = label.height() + self.size * 0.8;
            let ground = rect("p-tint", (0.0, 0.0), (self.width, height), 1.0);
            let words = label.beside("p-centre p-hued", (self.width / 2.0, height / 2.0));
            self.push(group([ground, words]), height, self.size * 0.6, true);
        }
    }

    /// Splits it into columns, of which the nth is at most `room(n)` high. There is always one.
    pub fn pour(self, room: impl Fn(usize) -> f32) -> Vec<El> {
        // The height of each row with those that must follow it.
        let mut needs = vec![0.0; self.rows.len() + 1];
        for (index, row) in self.rows.iter().enumerate().rev() {
            let rest = if row.keeps_with_next { needs[index + 1] } else { 0.0 };
            needs[index] = row.gap + row.height + rest;
        }
        let (mut columns, mut column, mut y) = (Vec::new(), el("g"), 0.0);
        for (row, need) in self.rows.into_iter().zip(needs) {
            let room = room(columns.len());
            let need = if need > room { row.gap + row.height } else { need };
            if y > 0.0 && y + need > room + 0.001 {
                columns.push(std::mem::replace(&mut column, el("g")));
                y = 0.0;
            }
            y += if y > 0.0 { row.gap } else { 0.0 };
            column.push(at(group([row.drawing]), (0.0, y)));
            y += row.height;
        }
        columns.push(column);
        columns
    }
}
