//! The draft that is open: saving it, checking it, and which of its rows are unfolded.

use std::sync::Arc;

use design::Draft;
use engine::Rules;
use engine::json::{self, Path, ValueExt};
use engine::save::OwnPack;
use serde_json::Value;
use words::Problem;

use crate::studio::editor::map::Tool;
use crate::web::storage::{StorageError, with_stores};

pub struct Work {
    pub stored: OwnPack,
    pub draft: Draft,
    /// It has changed since it was last saved and checked.
    pub is_dirty: bool,
    /// The last version that had no errors, for previews.
    pub rules: Option<Arc<Rules>>,
    /// The errors, or if there are none the warnings.
    pub faults: Vec<Fault>,
    pub unfolded: Vec<Path>,
    /// A thing whose name is being typed, and the name that its id still follows.
    pub renaming: Option<(Path, String)>,
    /// The scene that Try plays: the last that was looked at.
    pub scene: usize,
    /// The open list has only its first rows so far.
    pub is_list_cut: bool,
    pub tool: Tool,
    /// The position of the map's selected section.
    pub section: Option<usize>,
}

pub struct Fault {
    pub at: Path,
    pub cause: String,
    pub is_error: bool,
}

impl Work {
    /// Fails only if storage has damaged the text so that it is no longer JSON.
    pub fn open(stored: OwnPack) -> Result<Self, Problem> {
        let draft = Draft::new(json::parse(&stored.text)?);
        let mut work = Self {
            stored,
            draft,
            is_dirty: false,
            rules: None,
            faults: Vec::new(),
            unfolded: Vec::new(),
            renaming: None,
            scene: 0,
            is_list_cut: false,
            tool: Tool::Place,
            section: None,
        };
        work.check();
        Ok(work)
    }

    pub fn pack(&self) -> &Value {
        self.draft.pack()
    }

    /// The value at `at`, or null.
    pub fn value(&self, at: &Path) -> &Value {
        self.pack().at(at).unwrap_or(&Value::Null)
    }

    pub fn errors(&self) -> usize {
        self.faults.iter().filter(|fault| fault.is_error).count()
    }

    /// Saves and checks it, which takes too long to do at every key.
    pub fn save(&mut self) -> Option<StorageError> {
        if let Some((home, old_name)) = self.renaming.take() {
            self.draft.edit("", &home.field("name"), true, &mut |draft| {
                draft.follow_name(&home, &old_name)
            });
        }
        (self.stored.text, self.is_dirty) = (self.pack().compact(), false);
        let (_, trouble) = with_stores(|stores| self.stored.write(stores));
        self.check();
        trouble
    }

    /// Unfolds every row around `at`.
    pub fn unfold(&mut self, at: &Path) {
        for depth in 0..=at.0.len() {
            let (row, inner) = (at.prefix(depth), at.name(depth));
            let fields = design::references::shape_at(self.pack(), &row)
                .map_or(&[][..], |it| it.fields_of(self.value(&row)));
            let more = fields.iter().any(|it| it.is_rare && it.key == inner).then(|| more(&row));
            if row.parent().last_name() == "sections" && row.name(2) == "map" {
                self.section = row.index();
            }
            self.unfolded.extend(
                [row]
                    .into_iter()
                    .chain(more)
                    .filter(|it| !self.unfolded.contains(it))
                    .collect::<Vec<_>>(),
            );
        }
    }

    fn check(&mut self) {
        let (problems, is_error) = match Rules::check(self.pack()) {
            Ok(rules) => (design::warnings(self.rules.insert(Arc::new(rules))), false),
            Err(errors) => (design::all_errors(self.pack(), errors), true),
        };

        self.faults = problems
            .into_iter()
            .map(|it| Fault { at: Path::parse(&it.place), cause: it.cause, is_error })
            .collect();
    }
}

/// What stands in [`Work::unfolded`] for the rare fields of the record at `at`.
pub fn more(at: &Path) -> Path {
    at.field("…")
}
