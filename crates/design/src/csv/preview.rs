//! An import from its cells to its outcome, with the grid that shows how it was read.

use engine::Rules;
use engine::json::ValueExt;
use engine::pack::Settings;
use engine::problem::shortened;
use serde_json::Value;
use words::{Problem, t};

use super::changes::Changes;
use super::choices::Choices;
use super::columns::{self, CellType, Column};
use super::grid::{self, Cells};
use super::guess::{self, Heading, Meaning};
use super::header::{self, File, Parts};
use super::layout::Expected;
use super::merge::{self, Merged};
use super::sheet::Sheet;
use super::{assume, notes, ranges, review, verify};

/// A grid shows so many rows. All are imported.
const SHOWN_ROWS: usize = 50;

/// Cells that are to go into a list.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub sheet: Sheet,
    pub cells: Cells<'a>,
    pub choices: &'a Choices,
}

/// How a file was read, and what came of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    /// It has no columns if the file could not be read at all.
    pub grid: Grid,
    /// Whether [`Choices::role`] matters: there are enemies with no role, and several to pick from.
    pub asks_role: bool,
    /// Or else each cell that is wrong or ambiguous, with its line and column.
    pub outcome: Result<Imported, Vec<Problem>>,
}

/// What a file would make of a sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    /// The whole new list, for [`Sheet::path`].
    pub list: Value,
    /// Whether that differs from the pack's.
    pub is_changed: bool,
    /// A summary such as "12 cards replace 10", and then what was assumed.
    pub notes: Vec<String>,
    pub changes: Changes,
}

/// The first rows of a file, as they are written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    pub has_header: bool,
    pub columns: Vec<GridColumn>,
    /// Each row's line, and its cell for each of the columns.
    pub rows: Vec<(usize, Vec<String>)>,
    /// How many rows come after those.
    pub more: usize,
    /// The titles of our columns.
    pub targets: Vec<String>,
    /// How a choice names each of those.
    pub(super) target_keys: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridColumn {
    /// In the file, from 0.
    pub position: usize,
    /// Empty if it has none.
    pub header: String,
    pub target: Target,
    pub(super) key: String,
    pub(super) choice: Option<String>,
}

/// What a column of a file is read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// One of [`Grid::targets`].
    Ours(usize),
    LeftOut,
    /// The designer must say.
    Unknown,
}

/// What one file would do to `pack`.
pub fn preview(pack: &Value, job: Job) -> Preview {
    preview_all(pack, &[job]).remove(0)
}

/// What each of several files would do. They are checked together, so one may name what another adds.
pub fn preview_all(pack: &Value, jobs: &[Job]) -> Vec<Preview> {
    let with_extra = |job: &Job| {
        let own = columns::of(pack, job.sheet);
        (own.len(), [own, columns::extra(job.sheet)].concat())
    };
    let columns: Vec<(usize, Vec<Column>)> = jobs.iter().map(with_extra).collect();
    let (mut whole, mut readings) = (None, Vec::new());
    for (index, (job, (own, all))) in jobs.iter().zip(&columns).enumerate() {
        let mut seen = Seen::default();
        let mut read = read(pack, *job, all, &all[..*own], &mut seen);
        if jobs[..index].iter().any(|earlier| earlier.sheet == job.sheet) {
            read = Err(vec![Problem::new(t!("csv-list-twice"))]);
        }
        if let Ok((_, merged)) = &read
            && merged.items != job.sheet.items(pack)
        {
            job.sheet.put(whole.get_or_insert_with(|| pack.clone()), merged.items.clone().into());
        }
        readings.push((seen, read));
    }
    let faults =
        words::problems(whole.and_then(|whole| Rules::check(&whole).err()).unwrap_or_default());
    let all = readings.into_iter().zip(jobs).zip(&columns);
    all.map(|(((Seen { grid, asks_role }, read), job), (own, all))| {
        let outcome = read.and_then(|(file, merged)| {
            let (old, columns) = (job.sheet.items(pack), &all[..*own]);
            verify::verify(pack, job.sheet, &file, &merged, &faults)?;
            Ok(Imported {
                notes: notes::notes(job.sheet, old, columns, &file, &merged),
                changes: Changes::new(pack, job.sheet, columns, &merged),
                is_changed: merged.items != old,
                list: Value::Array(merged.items),
            })
        });
        Preview { grid, asks_role, outcome }
    })
    .collect()
}

/// What a reading has found out, even if it then fails.
#[derive(Default)]
struct Seen {
    grid: Grid,
    asks_role: bool,
}

fn read<'a>(
    pack: &Value,
    job: Job<'a>,
    all: &'a [Column],
    own: &[Column],
    seen: &mut Seen,
) -> Result<(File<'a>, Merged), Vec<Problem>> {
    let Job { sheet, cells, choices } = job;
    let one = |problem| vec![problem];
    sheet.check_importable(pack).map_err(one)?;
    let attacks = own.iter().filter(|column| column.path.index().is_some()).count();
    let expected = Expected { sheet, columns: all, choices, attacks };
    let mut parts = header::split(cells, expected).map_err(one)?;
    if let Sheet::Table(_) = sheet {
        ranges::gather(&mut parts);
    }
    let mut headings = guess::headings(&parts, expected).map_err(one)?;
    review::review(&mut headings, &parts, pack, sheet, all);
    let spares = review::spares(&headings, &parts.rows);
    seen.grid = Grid::new(pack, &parts, &headings, all);
    let mut file = header::read(parts, &headings)?;
    assume::tidy(&mut file, pack, sheet)?;
    let matched = merge::matches(pack, sheet, own, &file)?;
    seen.asks_role =
        assume::without_role(&file, sheet, &matched) > 0 && pack["roles"].as_list().len() > 1;
    let fallback =
        assume::fallback(&mut file, pack, sheet, &matched, choices.role.as_deref()).map_err(one)?;
    if let Some((question, fitting)) =
        assume::which_column(&file, own, &matched, &fallback, &spares)
    {
        for column in &mut seen.grid.columns {
            if fitting.iter().any(|spare| spare.position == column.position) {
                column.target = Target::Unknown;
            }
        }
        return Err(one(question));
    }
    assume::note_single_copies(&mut file, sheet, &spares);
    assume::note_hidden_rows(&mut file, cells);
    let merged = merge::merge(pack, sheet, own, &file, matched, &fallback)?;
    Ok((file, merged))
}

impl Grid {
    fn new(pack: &Value, parts: &Parts, headings: &[Heading], all: &[Column]) -> Self {
        let is_meant = |heading: &Heading, column: &Column| matches!(heading.meaning, Meaning::Column(meant, _) if std::ptr::eq(meant, column));
        let slots = pack["rules"]["slots"].as_whole().unwrap_or(Settings::default().slots);
        let is_offered = |column: &&Column| {
            column.cell_type != CellType::Slot
                || column.path.index().is_some_and(|index| (index as i32) < slots)
                || headings.iter().any(|heading| is_meant(heading, column))
        };
        let offered: Vec<&Column> = all.iter().filter(is_offered).collect();
        let column = |heading: &Heading| GridColumn {
            position: heading.position,
            header: shortened(&heading.header),
            target: match offered.iter().position(|column| is_meant(heading, column)) {
                Some(index) => Target::Ours(index),
                None if matches!(heading.meaning, Meaning::LeftOut) => Target::LeftOut,
                None => Target::Unknown,
            },
            key: heading.key.clone(),
            choice: heading.choice.clone(),
        };
        let row = |row: &grid::Row| {
            let cell =
                |heading: &Heading| shortened(&grid::unescape(row.text_at(heading.position)));
            (row.line, headings.iter().map(cell).collect())
        };
        let title = |column: &&Column| {
            let is_shared = offered.iter().filter(|other| other.title == column.title).count() > 1;
            shortened(if is_shared || column.title.is_empty() {
                column.unique_title()
            } else {
                &column.title
            })
        };
        Self {
            has_header: parts.header.is_some(),
            columns: headings.iter().map(column).collect(),
            rows: parts.rows.iter().take(SHOWN_ROWS).map(row).collect(),
            more: parts.rows.len().saturating_sub(SHOWN_ROWS),
            targets: offered.iter().map(title).collect(),
            target_keys: offered.iter().map(|column| column.unique_title().to_owned()).collect(),
        }
    }
}
