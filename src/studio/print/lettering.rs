//! Breaks text into lines by the widths of its letters in this device's fonts.
//!
//! The browser is left no line to break, so every height is known before anything is drawn.

use std::cell::RefCell;
use std::collections::BTreeMap;

use wasm_bindgen::prelude::*;

use super::draw::{Point, group, text};
use crate::web::markup::El;

#[wasm_bindgen(raw_module = "./js/studio-print.js")]
extern "C" {
    fn advance(letter: &str, style: &str, family: &str) -> f32;
}

/// 6.5 points. No type is smaller.
pub const SMALLEST: f32 = 2.3;
pub const LEADING: f32 = 1.2;
/// A printer's driver may round each letter's width up.
const SLACK: f32 = 1.01;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Font {
    Plain,
    Bold,
    Italic,
    Display,
}

impl Font {
    pub fn class(self) -> &'static str {
        ["p-plain", "p-bold", "p-italic", "p-display"][self as usize]
    }

    fn ems(self, letter: char) -> f32 {
        thread_local!(static KNOWN: RefCell<BTreeMap<(Font, char), f32>> = RefCell::default());
        let style = ["normal", "bold", "italic", "bold"][self as usize];
        let family = if self == Font::Display { "--print-serif" } else { "--print-sans" };
        let measure = || advance(letter.encode_utf8(&mut [0; 4]), style, family) * SLACK;
        KNOWN.with_borrow_mut(|known| *known.entry((self, letter)).or_insert_with(measure))
    }

    pub fn width(self, words: &str, size: f32) -> f32 {
        words.chars().map(|letter| self.ems(letter)).sum::<f32>() * size
    }
}

/// A line's stretches of one font.
pub type Line = Vec<(Font, String)>;

/// Breaks at spaces, and inside a word only if it is longer than a line.
pub fn wrap(runs: &[(Font, &str)], width: f32, size: f32) -> Vec<Line> {
    let (mut lines, mut line, mut used) = (Vec::new(), Line::new(), 0.0);
    for &(font, words) in runs {
        let is_gap = |letter: char| letter.is_whitespace() || letter.is_control();
        for word in words.split(is_gap).filter(|word| !word.is_empty()) {
            let (space, length) = (font.width(" ", size), font.width(word, size));
            let needed = if length > width { size * 4.0 } else { length };
            if !line.is_empty() && used + space + needed > width {
                lines.push(std::mem::take(&mut line));
                used = 0.0;
            }
            for letter in (!line.is_empty()).then_some(' ').into_iter().chain(word.chars()) {
                let step = font.ems(letter) * size;
                if !line.is_empty() && used + step > width + 0.001 {
                    lines.push(std::mem::take(&mut line));
                    used = 0.0;
                }
                used += step;
                match line.last_mut() {
                    Some((last, words)) if *last == font => words.push(letter),
                    _ => line.push((font, letter.into())),
                }
            }
        }
    }
    lines.extend((!line.is_empty()).then_some(line));
    lines
}

/// From the top of a line to its baseline.
pub fn ascent(size: f32) -> f32 {
    size * 0.93
}

/// A name at the largest size at which it fits a box.
pub struct Label {
    lines: Vec<String>,
    font: Font,
    size: f32,
    /// If not, it ends in an ellipsis, and must be given in full somewhere else.
    pub is_whole: bool,
}

impl Label {
    pub fn fit(words: &str, font: Font, (width, height): Point, largest: f32) -> Self {
        let mut size = largest.max(SMALLEST);
        loop {
            let lines = wrap(&[(font, words)], width, size).into_iter().flatten();
            let mut lines: Vec<String> = lines.map(|(_, words)| words).collect();
            let room = ((height / (size * LEADING)) as usize).max(1);
            let is_whole = lines.len() <= room;
            let splits_a_word = words.split_whitespace().any(|it| font.width(it, size) > width);
            if size > SMALLEST && (!is_whole || splits_a_word) {
                size = (size * 0.92).max(SMALLEST);
                continue;
            }
            lines.truncate(room);
            if let Some(last) = lines.last_mut().filter(|_| !is_whole) {
                while font.width(last, size) + font.width("…", size) > width && last.pop().is_some()
                {
                }
                last.push('…');
            }
            return Self { lines, font, size, is_whole };
        }
    }

    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.size * LEADING
    }

    /// From its top left, or its top centre with the class `p-centre`.
    pub fn draw(&self, class: &str, (x, top): Point) -> El {
        let line = |(index, words): (usize, &String)| {
            let y = top + index as f32 * self.size * LEADING + ascent(self.size);
            text(self.font.class(), words, (x, y), self.size)
        };
        group(self.lines.iter().enumerate().map(line)).class(class)
    }

    /// As [`Self::draw`], with `y` halfway down it.
    pub fn beside(&self, class: &str, (x, y): Point) -> El {
        self.draw(class, (x, y - self.height() / 2.0))
    }
}
