//! A draft's history as text.

use std::hash::Hasher;

use engine::json;

use super::{Draft, Edit};

/// Of each of Undo and Redo, so many of the nearest edits are written, in so many bytes.
const MOST_EDITS: usize = 200;
const MOST_BYTES: usize = 125_000;

impl Draft {
    /// The nearest edits. `pack` is the draft as it is stored, to which alone they apply.
    pub fn write_history(&self, pack: &str) -> String {
        format!("[\"{}\",{},{}]", hash(pack), nearest(&self.done), nearest(&self.undone))
    }

    /// Takes the edits that [`Draft::write_history`] gave, if they are whole and are for `pack`.
    pub fn read_history(&mut self, history: &str, pack: &str) {
        if let Ok((written_for, done, undone)) = serde_json::from_str::<(String, _, _)>(history)
            && written_for == hash(pack)
        {
            (self.done, self.undone) = (done, undone);
        }
    }
}

fn nearest(edits: &[Edit]) -> String {
    let mut room = MOST_BYTES;
    let fitting = edits.iter().rev().take(MOST_EDITS).map(json::write).map_while(|edit| {
        room = room.checked_sub(edit.len() + 1)?;
        Some(edit)
    });
    let mut kept: Vec<String> = fitting.collect();
    kept.reverse();
    format!("[{}]", kept.join(","))
}

fn hash(text: &str) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    format!("{:x}", hasher.finish())
}
