//! What a tap on the grid means.

use design::Draft;
use engine::json::{Path, ValueExt};
use engine::pack::winding;
use serde_json::Value;
use words::t;

use crate::studio::state::value_at;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Place,
    Move,
    Link,
    /// Gives or takes this colour.
    Sight(&'static str),
}

/// Sections are named by their positions in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapEdit {
    Add([i32; 2]),
    Move(usize, [i32; 2]),
    ToggleLink(usize, usize),
    ToggleSight(usize, &'static str),
}

impl Tool {
    pub fn hint(self, has_selection: bool) -> String {
        match (self, has_selection) {
            (Tool::Place, _) => t!("studio-map-hint-place"),
            (Tool::Move, false) => t!("studio-map-hint-move-from"),
            (Tool::Move, true) => t!("studio-map-hint-move-to"),
            (Tool::Link, false) => t!("studio-map-hint-link-from"),
            (Tool::Link, true) => t!("studio-map-hint-link-to"),
            (Tool::Sight(_), _) => t!("studio-map-hint-sight"),
        }
    }

    /// The edit that a tap on `cell` makes, if any, and the section that is selected after it.
    /// `tapped` is the section in that cell, and `count` the number of sections.
    pub fn tap(
        self,
        cell: [i32; 2],
        tapped: Option<usize>,
        selected: Option<usize>,
        count: usize,
    ) -> (Option<MapEdit>, Option<usize>) {
        match (self, tapped, selected) {
            (Tool::Place, None, _) => (Some(MapEdit::Add(cell)), Some(count)),
            (Tool::Move, None, Some(section)) => (Some(MapEdit::Move(section, cell)), None),
            (Tool::Link, Some(to), Some(from)) if to != from => {
                (Some(MapEdit::ToggleLink(from, to)), tapped)
            }
            (Tool::Sight(colour), Some(section), _) => {
                (Some(MapEdit::ToggleSight(section, colour)), None)
            }
            _ => (None, tapped.filter(|_| tapped != selected)),
        }
    }
}

impl MapEdit {
    /// What Undo calls it.
    pub fn name(self) -> String {
        match self {
            MapEdit::Add(_) => t!("studio-edit-add-section"),
            MapEdit::Move(..) => t!("studio-edit-move-section"),
            MapEdit::ToggleLink(..) => t!("studio-map-link"),
            MapEdit::ToggleSight(..) => t!("studio-map-sight"),
        }
    }

    pub fn apply(self, draft: &mut Draft, map: &Path) {
        let sections = map.field("sections");
        match self {
            MapEdit::Add(cell) => {
                pin_sections(draft, &sections);
                let new = draft.add(&sections);
                draft.set(&new.field("at"), Value::from_iter(cell));
            }
            MapEdit::Move(section, cell) => {
                draft.set(&sections.item(section).field("at"), Value::from_iter(cell));
            }
            MapEdit::ToggleLink(from, to) => {
                let ends =
                    [from, to].map(|end| value_at(draft.pack(), &sections)[end]["number"].clone());
                let joins = |link: &Value| ends.iter().all(|end| link.as_list().contains(end));
                toggle(draft, &map.field("links"), &joins, Value::from_iter(ends.clone()));
            }
            MapEdit::ToggleSight(section, colour) => {
                let sight = sections.item(section).field("sight");
                toggle(draft, &sight, &|other| other == colour, colour.into());
            }
        }
    }
}

/// Sections with no place of their own would shift when another is deleted.
fn pin_sections(draft: &mut Draft, sections: &Path) {
    for index in 0..value_at(draft.pack(), sections).as_list().len() {
        let at = sections.item(index).field("at");
        if draft.pack().at(&at).is_none() {
            draft.set(&at, Value::from_iter(winding(index as i32)));
        }
    }
}

/// Removes the item that `matches`, or else adds `new`.
fn toggle(draft: &mut Draft, list: &Path, matches: &dyn Fn(&Value) -> bool, new: Value) {
    let items = value_at(draft.pack(), list).as_list();
    match items.iter().position(matches) {
        Some(index) => draft.remove(&list.item(index)),
        None => draft.insert(&list.item(items.len()), new),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const CELL: [i32; 2] = [1, 2];

    #[test]
    fn a_new_section_is_selected_and_a_second_tap_lets_go() {
        assert_eq!(Tool::Place.tap(CELL, None, None, 3), (Some(MapEdit::Add(CELL)), Some(3)));
        assert_eq!(Tool::Place.tap(CELL, Some(3), Some(3), 4), (None, None));
    }

    #[test]
    fn linking_goes_on_from_the_section_last_tapped() {
        assert_eq!(Tool::Link.tap(CELL, Some(0), None, 3), (None, Some(0)));
        let link = MapEdit::ToggleLink(0, 2);
        assert_eq!(Tool::Link.tap(CELL, Some(2), Some(0), 3), (Some(link), Some(2)));
    }

    #[test]
    fn a_link_is_undone_from_either_end() {
        let mut draft = Draft::new(json!({"sections": [{"number": 4}, {"number": 7}]}));
        MapEdit::ToggleLink(0, 1).apply(&mut draft, &Path::default());
        assert_eq!(draft.pack()["links"], json!([[4, 7]]));
        MapEdit::ToggleLink(1, 0).apply(&mut draft, &Path::default());
        assert_eq!(draft.pack()["links"], json!([]));
    }
}
