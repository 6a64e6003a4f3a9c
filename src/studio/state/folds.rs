//! Which parts of the forms are unfolded.

use design::references::shape_at;
use engine::json::Path;
use serde_json::Value;

use super::open_draft::value_at;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fold {
    /// The form of a row.
    Row(Path),
    /// The rare fields of a record.
    More(Path),
}

#[derive(Default)]
pub struct Folds {
    /// In the order that they were opened.
    open: Vec<Fold>,
    /// The position of the map's selected section.
    pub section: Option<usize>,
}

impl Folds {
    pub fn is_open(&self, fold: &Fold) -> bool {
        self.open.contains(fold)
    }

    pub fn toggle(&mut self, fold: Fold) {
        match self.open.iter().position(|other| *other == fold) {
            Some(position) => _ = self.open.remove(position),
            None => self.open.push(fold),
        }
    }

    /// Opens all that hides the field at `at`.
    pub fn open_to(&mut self, pack: &Value, at: &Path) {
        for depth in 0..=at.0.len() {
            let row = at.prefix(depth);
            if row.name(2) == "map" && row.parent().last_name() == "sections" {
                self.section = row.index();
            }
            let fields =
                shape_at(pack, &row).map_or(&[][..], |shape| shape.fields_of(value_at(pack, &row)));
            if fields.iter().any(|field| field.is_rare && field.key == at.name(depth)) {
                self.ensure_open(Fold::More(row.clone()));
            }
            self.ensure_open(Fold::Row(row));
        }
    }

    /// Closes each fold whose place `is_stale`.
    pub fn close(&mut self, is_stale: impl Fn(&Path) -> bool) {
        self.open.retain(|(Fold::Row(at) | Fold::More(at))| !is_stale(at));
    }

    /// The position of the open row of `list` that was opened last.
    pub fn last_open_in(&self, list: &Path) -> Option<usize> {
        self.open.iter().rev().find_map(|fold| match fold {
            Fold::Row(at) if at.parent() == *list => at.index(),
            Fold::Row(_) | Fold::More(_) => None,
        })
    }

    fn ensure_open(&mut self, fold: Fold) {
        if !self.is_open(&fold) {
            self.open.push(fold);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn opening_to_a_rare_field_opens_its_fold_and_selects_its_section() {
        let mut folds = Folds::default();
        let section = Path::parse("scenes[0].map.sections[2]");
        folds.open_to(&Value::Null, &section.field("at"));
        assert_eq!(folds.section, Some(2));
        assert!(folds.is_open(&Fold::More(section)));
    }

    #[test]
    fn the_last_row_to_be_opened_is_known() {
        let (mut folds, cards) = (Folds::default(), Path::parse("roles[0].cards"));
        for card in [1, 3, 0, 0] {
            folds.toggle(Fold::Row(cards.item(card)));
        }
        assert_eq!(folds.last_open_in(&cards), Some(3));
        folds.close(|at| at.is_within(&cards));
        assert_eq!(folds.last_open_in(&cards), None);
    }
}
