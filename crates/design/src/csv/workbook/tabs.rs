//! Which sheet of a workbook holds which list of a pack, by the name on its tab.

use std::collections::{BTreeMap, HashMap};
use std::hash::Hasher;

use engine::json::ValueExt;
use engine::problem::{Nearest, shortened};
use fnv::FnvHasher;
use serde_json::Value;
use words::{Problem, t};

use crate::csv::Sheet;
use crate::csv::names::plain;

/// Excel's rules for a sheet's name.
const LONGEST: usize = 31;
const FORBIDDEN: [char; 8] = ['[', ']', ':', '*', '?', '/', '\\', '\''];

/// The names that a pack's lists go by.
pub struct Tabs {
    /// What an export calls each.
    names: HashMap<Sheet, String>,
    /// The lists that each name may mean, as [`plain`] writes it.
    meanings: BTreeMap<String, Vec<Sheet>>,
    /// The same for names that do not say "Deck" or "Table".
    bare: BTreeMap<String, Vec<Sheet>>,
}

impl Tabs {
    pub fn new(pack: &Value) -> Self {
        let mut tabs =
            Self { names: HashMap::new(), meanings: BTreeMap::new(), bare: BTreeMap::new() };
        let learn = |map: &mut BTreeMap<String, Vec<Sheet>>, name: &str, list| {
            let lists = map.entry(plain(name)).or_default();
            lists.extend((!lists.contains(&list)).then_some(list));
        };
        let all = Sheet::all(pack);
        for &list in &all {
            let (kind, owner) = (list.kind(), list.owner(pack));
            if list == Sheet::Enemies {
                learn(&mut tabs.meanings, kind, list);
                continue;
            }
            learn(&mut tabs.meanings, &marked(pack, list), list);
            for word in [owner["name"].as_text(), owner["id"].as_text()] {
                learn(&mut tabs.meanings, &format!("{kind} {word}"), list);
                learn(&mut tabs.bare, &format!("{word} {kind}"), list);
                learn(&mut tabs.bare, word, list);
            }
        }
        for list in all {
            let name = match list {
                Sheet::Enemies => list.kind().to_owned(),
                _ => full_name(pack, list),
            };
            let is_clear = name.encode_utf16().count() <= LONGEST
                && tabs.meanings.get(&plain(&name)).is_some_and(|lists| *lists == [list]);
            tabs.names.insert(list, if is_clear { name } else { marked(pack, list) });
        }
        tabs
    }

    /// The name of the sheet that `list` is exported in.
    pub fn name(&self, list: Sheet) -> &str {
        self.names.get(&list).map_or(list.kind(), String::as_str)
    }

    /// The list that a sheet of this name is for, if any.
    ///
    /// # Errors
    /// The name could mean several, or nearly means one.
    pub fn list(&self, name: &str) -> Result<Option<Sheet>, Problem> {
        let word = plain(name);
        let cause =
            match self.meanings.get(&word).or_else(|| self.bare.get(&word)).map(Vec::as_slice) {
                Some([only]) => return Ok(Some(*only)),
                Some([one, other, ..]) => {
                    t!("csv-ambiguous-tab", one = self.name(*one), other = self.name(*other))
                }
                _ => {
                    let mut known: Vec<&str> = self.names.values().map(String::as_str).collect();
                    known.sort_unstable();
                    let Nearest::Name(nearest) = Nearest::among(&known, name) else {
                        return Ok(None);
                    };
                    t!("csv-near-tab", name = shortened(name), nearest = nearest)
                }
            };
        Err(Problem::new(cause))
    }

    /// What to do about a sheet that is named as a deck or a table which the pack lacks.
    pub fn advice(&self, name: &str) -> Option<String> {
        let name = Some(name.trim()).filter(|name| self.list(name) == Ok(None))?;
        let (first, last) = (name.split_once(' ')?, name.rsplit_once(' ')?);
        [first, (last.1, last.0)].into_iter().find_map(|(kind, rest)| match &*plain(kind) {
            "deck" => Some(t!("csv-create-role", name = shortened(rest))),
            "table" => Some(t!("csv-create-table", name = shortened(rest))),
            _ => None,
        })
    }
}

/// Such as "Deck Mover".
fn full_name(pack: &Value, list: Sheet) -> String {
    let name = list.owner(pack)["name"]
        .as_text()
        .replace(|c: char| c.is_control() || FORBIDDEN.contains(&c), "");
    format!("{} {name}", list.kind()).trim().to_owned()
}

/// For a name that is too long or is shared: its start, and a mark that is made from the id.
fn marked(pack: &Value, list: Sheet) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(list.owner(pack)["id"].as_text().as_bytes());
    let mark = format!(" #{:06x}", hasher.finish() & 0xff_ffff);
    let mut start = shortened(&full_name(pack, list));
    while start.encode_utf16().count() + mark.len() > LONGEST {
        start.pop();
    }
    start + &mark
}
