//! Which of a pack's pages are wanted.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Decks,
    Backs,
    Enemies,
    People,
    Items,
    Story,
    Counters,
    Board,
    Markers,
    Reference,
    SetUp,
    Maps,
}

/// It lists what is left out, so that a new scene is printed.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    parts_left_out: Vec<Part>,
    /// By id, so that the choice outlasts an edit.
    scenes_left_out: Vec<String>,
    /// From 0.
    pub batch: usize,
}

impl Selection {
    pub fn has(&self, part: Part) -> bool {
        !self.parts_left_out.contains(&part)
    }

    pub fn has_scene(&self, id: &str) -> bool {
        !self.scenes_left_out.iter().any(|other| other == id)
    }

    pub fn toggle(&mut self, part: Part) {
        toggle(&mut self.parts_left_out, part);
    }

    pub fn toggle_scene(&mut self, id: &str) {
        toggle(&mut self.scenes_left_out, id.to_owned());
    }
}

fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if list.contains(&item) {
        list.retain(|other| *other != item);
    } else {
        list.push(item);
    }
}
