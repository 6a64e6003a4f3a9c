//! A block of numbers that is pasted into a deck's grid.

use engine::json::{self, ValueExt};
use engine::pack::{LARGEST_FILE, MOST_CARDS};
use serde_json::Value;
use words::{Problem, t};

use super::grid::{self, Row};
use super::sheet::Sheet;
use super::{numbers, weights};

/// A deck after a paste.
#[derive(Debug)]
pub struct Pasted {
    pub cards: Value,
    /// How many cards were given 0 copies. As in an import, they are left out.
    pub cut: usize,
}

/// The deck with `text` laid over it from one cell on. The grid's columns are the attacks and then
/// the copies. Cards are added as needed, and an empty cell changes nothing.
///
/// It is `None` if the block has a header or names, or commas that could be a file's: that takes an
/// import.
pub fn paste(
    pack: &Value,
    sheet: Sheet,
    [card, column]: [usize; 2],
    text: &str,
) -> Option<Result<Pasted, Problem>> {
    if text.len() > LARGEST_FILE {
        return None;
    }
    // A spreadsheet copies with tabs. Other blocks are typed.
    let delimiter = [b'\t', b';'].into_iter().find(|byte| text.as_bytes().contains(byte));
    let typed = delimiter.is_none().then(|| {
        let lines = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join("\t"));
        lines.collect::<Vec<_>>().join("\n")
    });
    let (rows, fault) =
        grid::split(typed.as_deref().unwrap_or(text), delimiter.unwrap_or(b'\t'), grid::MOST_ROWS);
    let is_number =
        |text: &str| weights::is_amount(text) && !(typed.is_some() && text.contains(','));
    let is_block = fault.is_none() && rows.first()?.cells.iter().all(|cell| is_number(&cell.text));
    is_block.then(|| {
        let attacks = sheet.owner(pack)["attacks"].as_list().len();
        let mut cards = sheet.items(pack).to_vec();
        for row in &rows {
            let index = card + row.line - 1;
            if index >= MOST_CARDS as usize {
                return Err(row.problem(None, t!("csv-paste-too-long", most = MOST_CARDS)));
            }
            cards.resize(
                cards.len().max(index + 1),
                json::object([("numbers", vec![Value::Null; attacks].into())]),
            );
            fill(&mut cards[index], row, column, attacks)?;
        }
        let cut = cards.extract_if(.., |card| card["copies"].as_whole() == Some(0)).count();
        if cards.is_empty() {
            return Err(Problem::new(t!("csv-no-copies")));
        }
        Ok(Pasted { cards: Value::Array(cards), cut })
    })
}

fn fill(card: &mut Value, row: &Row, first: usize, attacks: usize) -> Result<(), Problem> {
    let mut numbers = card["numbers"].as_list().to_vec();
    numbers.resize(numbers.len().max(attacks), Value::Null);
    for cell in &row.cells {
        let fault = |cause| row.problem(Some(cell.position), cause);
        let number = numbers::whole(&grid::unescape(&cell.text)).map_err(fault)?;
        match first + cell.position {
            column if column < attacks => numbers[column] = number.into(),
            column if column > attacks => return Err(fault(t!("csv-paste-too-wide"))),
            _ if !(0..=MOST_CARDS).contains(&number) => {
                return Err(fault(t!("csv-paste-copies", most = MOST_CARDS)));
            }
            _ if number == 1 && card.get("copies").is_none() => {}
            _ => card.set("copies", number.into()),
        }
    }
    card.set("numbers", Value::Array(numbers));
    Ok(())
}
