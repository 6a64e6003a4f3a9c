//! Finds the line of each fault. A tree holds no lines, so that a sound file pays nothing for them.

use super::lenient::{plain, quoted_length};
use super::{Json, Path, Turn};
use crate::Problem;

/// Gives each problem the line of its place in `text`, which `tree` was parsed from, or else that
/// of the nearest thing around it. A file of one line gets none.
pub fn locate(mut problems: Vec<Problem>, tree: &Json, text: &str) -> Vec<Problem> {
    let plain = plain(text.trim_start_matches('\u{feff}'));
    if plain.trim_end().contains('\n') && matches!(tree, Json::Object(_)) {
        let paths: Vec<Path> = problems.iter().map(path).collect();
        let sought: Vec<_> = paths.iter().map(|path| &path.0[..]).enumerate().collect();
        Cursor { rest: plain.as_bytes(), line: 1 }.walk(tree, &sought, &mut problems);
    }
    problems
}

/// An unknown or repeated field is reported at its object, and is the first thing that is quoted.
fn path(problem: &Problem) -> Path {
    Path::parse(&problem.place).field(problem.cause.split('"').nth(1).unwrap_or_default())
}

struct Cursor<'a> {
    rest: &'a [u8],
    line: usize,
}

impl Cursor<'_> {
    /// Passes over `value`. `sought` has each problem within it, and the turns that are left to it.
    fn walk(&mut self, value: &Json, sought: &[(usize, &[Turn])], problems: &mut [Problem]) {
        let line = self.pass_token();
        for (problem, _) in sought {
            problems[*problem].line = Some(line);
        }
        let within = |is_taken: &dyn Fn(&Turn) -> bool| -> Vec<_> {
            let inner = sought.iter().filter(|(_, turns)| turns.first().is_some_and(is_taken));
            inner.map(|(problem, turns)| (*problem, &turns[1..])).collect()
        };
        for (index, item) in value.as_list().iter().enumerate() {
            self.walk(item, &within(&|turn| *turn == Turn::Item(index)), problems);
        }
        for (name, field) in value.as_fields() {
            self.pass_token();
            let sought = within(&|turn| matches!(turn, Turn::Field(other) if other == name));
            self.walk(field, &sought, problems);
        }
    }

    /// Passes the next key, plain value or opening bracket, and returns its line.
    fn pass_token(&mut self) -> usize {
        let is_gap = |byte: &u8| b" \n,:]}".contains(byte);
        while let Some((byte, rest)) = self.rest.split_first().filter(|(byte, _)| is_gap(byte)) {
            self.line += usize::from(*byte == b'\n');
            self.rest = rest;
        }
        let length = match self.rest.first() {
            Some(b'"') => quoted_length(self.rest),
            Some(b'[' | b'{') => 1,
            _ => self.rest.iter().take_while(|byte| !is_gap(byte)).count(),
        };
        self.rest = self.rest.get(length..).unwrap_or_default();
        self.line
    }
}
