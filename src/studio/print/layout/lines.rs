//! Breaks text into lines. The browser is left none to break, so every height is known in advance.

use std::mem::{replace, take};

use unicode_linebreak::linebreaks;

use super::font::{ASCENT, Font, LEADING, SMALLEST};
use super::shape::{Point, Run, Shape, Size, TextStyle};

/// Where Japanese, Chinese and Korean begin, whose lines also break between letters.
const FIRST_EAST_ASIAN: char = '\u{2e80}';

fn is_space(letter: char) -> bool {
    let joins = matches!(letter, '\u{a0}' | '\u{202f}');
    (letter.is_whitespace() && !joins) || letter.is_control()
}

/// The stretches of `text` that stay on one line, each with whether a space comes before it.
/// A hyphen is no place to break, since it would part a range such as "1–2".
fn words(text: &str) -> impl Iterator<Item = (bool, &str)> {
    text.split(is_space).filter(|word| !word.is_empty()).flat_map(|word| {
        let ends = linebreaks(word).map(|(end, _)| end).filter(move |end| {
            let (before, after) = (word[..*end].chars().next_back(), word[*end..].chars().next());
            after.is_none() || before.max(after) >= Some(FIRST_EAST_ASIAN)
        });
        ends.scan(0, move |start, end| Some((*start == 0, &word[replace(start, end)..end])))
    })
}

/// Breaks between words, and inside one only if it is longer than a line.
pub fn wrap(runs: &[Run], width: f32, size: f32) -> Vec<Vec<Run>> {
    let text: String = runs.iter().map(|run| run.text.as_str()).collect();
    let mut letters = runs
        .iter()
        .flat_map(|run| run.text.chars().map(|letter| (run.font, letter)))
        .filter(|(_, letter)| !is_space(*letter));
    let advance = |(font, letter): (Font, char)| font.ems(letter) * size;
    let (mut lines, mut line, mut used) = (Vec::new(), Vec::<Run>::new(), 0.0);
    for (is_spaced, word) in words(&text) {
        let word: Vec<(Font, char)> = letters.by_ref().take(word.chars().count()).collect();
        let space = word.first().filter(|_| is_spaced).map(|(font, _)| (*font, ' '));
        let length: f32 = word.iter().copied().map(advance).sum();
        // A word that must be broken anyway starts on this line if a few letters fit.
        let needed = if length > width { size * 4.0 } else { length };
        if !line.is_empty() && used + space.map_or(0.0, advance) + needed > width {
            lines.push(take(&mut line));
            used = 0.0;
        }
        let space = space.filter(|_| !line.is_empty());
        for (font, letter) in space.into_iter().chain(word.iter().copied()) {
            let step = advance((font, letter));
            if !line.is_empty() && used + step > width + 0.001 {
                lines.push(take(&mut line));
                used = 0.0;
            }
            used += step;
            match line.last_mut() {
                Some(run) if run.font == font => run.text.push(letter),
                _ => line.push(Run::new(font, letter)),
            }
        }
    }
    if !line.is_empty() {
        lines.push(line);
    }
    lines
}

/// As [`wrap`], for text in one font.
pub fn wrap_plain(text: &str, font: Font, width: f32, size: f32) -> Vec<String> {
    wrap(&[Run::new(font, text)], width, size).into_iter().flatten().map(|run| run.text).collect()
}

/// A name at the largest size at which it fits a box.
pub struct Label {
    lines: Vec<String>,
    style: TextStyle,
    /// If not, it ends in an ellipsis, and must be given in full somewhere else.
    pub is_whole: bool,
}

impl Label {
    /// Starts at the size of `style`. A box always has room for one line.
    pub fn fit(text: &str, style: TextStyle, (width, height): Size) -> Self {
        let (font, mut size) = (style.font, style.size.max(SMALLEST));
        loop {
            let mut lines = wrap_plain(text, font, width, size);
            let room = ((height / (size * LEADING)) as usize).max(1);
            let is_whole = lines.len() <= room;
            let splits_a_word = words(text).any(|(_, word)| font.width(word, size) > width);
            if size > SMALLEST && (!is_whole || splits_a_word) {
                size = (size * 0.92).max(SMALLEST);
                continue;
            }
            if !is_whole {
                lines.truncate(room);
                end_with_ellipsis(&mut lines[room - 1], font, width, size);
            }
            return Self { lines, style: TextStyle { size, ..style }, is_whole };
        }
    }

    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.style.size * LEADING
    }

    /// Its lines, with their top at the point.
    pub fn below(&self, (x, top): Point) -> Vec<Shape> {
        let line = |(index, text): (usize, &String)| {
            let baseline = top + (index as f32 * LEADING + ASCENT) * self.style.size;
            Shape::text(self.style, text, (x, baseline))
        };
        self.lines.iter().enumerate().map(line).collect()
    }

    /// Its lines, with their middle level with the point.
    pub fn beside(&self, (x, y): Point) -> Vec<Shape> {
        self.below((x, y - self.height() / 2.0))
    }
}

fn end_with_ellipsis(line: &mut String, font: Font, width: f32, size: f32) {
    let room = width - font.width("…", size);
    while !line.is_empty() && font.width(line, size) > room {
        line.pop();
    }
    line.push('…');
}

#[cfg(test)]
mod tests {
    use super::super::shape::Ink;
    use super::*;

    // At size 2, each letter is 1 mm wide.
    #[test]
    fn lines_break_at_spaces_and_inside_only_a_word_that_is_too_long() {
        assert_eq!(wrap_plain("one two\tthree", Font::Plain, 7.0, 2.0), ["one two", "three"]);
        assert_eq!(wrap_plain("abcdefghij", Font::Plain, 4.0, 2.0), ["abcd", "efgh", "ij"]);
        assert_eq!(wrap_plain(" \n", Font::Plain, 4.0, 2.0), [""; 0]);
    }

    #[test]
    fn japanese_breaks_between_letters_but_never_before_its_punctuation() {
        assert_eq!(
            wrap_plain("敵が動く。次へ12", Font::Plain, 4.0, 2.0),
            ["敵が動", "く。次へ", "12"]
        );
    }

    #[test]
    fn a_no_break_space_and_a_range_stay_whole() {
        let lines = wrap_plain("a cible\u{a0}: go 10–12", Font::Plain, 7.0, 2.0);
        assert_eq!(lines, ["a", "cible\u{a0}:", "go", "10–12"]);
    }

    #[test]
    fn a_line_has_a_run_for_each_font_and_a_word_may_change_font() {
        let plain = |text: &str| Run::new(Font::Plain, text);
        let bold = |text: &str| Run::new(Font::Bold, text);
        assert_eq!(
            wrap(&[plain("Go to "), bold("section 12"), plain(".")], 16.0, 2.0),
            [vec![plain("Go to"), bold(" section")], vec![bold("12"), plain(".")]]
        );
    }

    #[test]
    fn a_label_shrinks_to_the_smallest_type_before_it_is_cut() {
        let style = TextStyle::new(Font::Bold, 4.0, Ink::Black);
        let shrunk = Label::fit("Stowaway", style, (12.0, 0.0));
        assert_eq!(shrunk.lines, ["Stowaway"]);
        assert!(shrunk.is_whole && (2.7..=3.0).contains(&shrunk.style.size));

        let cut = Label::fit("Stowaway", style, (6.0, 0.0));
        assert_eq!(cut.lines, ["Stow…"]);
        assert_eq!((cut.is_whole, cut.style.size), (false, SMALLEST));
    }
}
