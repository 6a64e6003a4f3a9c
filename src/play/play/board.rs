//! The enemy board: a heading with the slot numbers, and a row for each enemy.

use super::{Table, row};
use crate::play::ui::Sheet;
use crate::web::markup::{El, el, says};
use crate::web::widgets::{icon, icon_button};

/// More slots than this wrap, so they cannot form columns.
const MOST_COLUMNS: usize = 5;

pub fn board(table: &Table) -> El {
    let slots = table.rules.settings.slot_count();
    let lit = table.results().map(|report| report.slot);
    let mut rows = el("ol.rows").label("Enemies");
    for &enemy in &table.game.board {
        rows.push(row::row(table, enemy));
    }
    // One that fell by its own action has left the board, and the players must still hear of it.
    for deed in table.results().iter().flat_map(|report| &report.actions) {
        if !table.game[deed.enemy].in_play && !deed.notes.is_empty() {
            rows.push(row::brief(table, deed));
        }
    }
    let has_room = (table.game.board.len() as i32) < table.rules.settings.board_size;
    let is_empty = table.game.board.is_empty();
    let add = icon_button("plus", "Add enemy").class(if is_empty { "primary" } else { "add" });
    let beam = lit.filter(|_| slots <= MOST_COLUMNS).map(|lit| slots.saturating_sub(lit + 1));
    el("section.board")
        .label("Enemy board")
        .attr_if("data-beam", &beam.unwrap_or(0).to_string(), beam.is_some())
        .class_if("rolled", lit.is_some())
        .class_if("crowded", slots > MOST_COLUMNS)
        .child(heading(table, slots, lit))
        .child(rows)
        .child_if(is_empty, says("p.vacant", "No enemies are on the board."))
        .child_if(has_room, table.app.opens(add, Sheet::AddEnemy))
}

fn heading(table: &Table, slots: usize, lit: Option<usize>) -> El {
    let mut numbers = el(".slots").state("aria-hidden", true);
    for slot in 0..slots {
        let number = says("span", &(slot + 1).to_string());
        // Keyed by the round, so that a second equal roll lights up again.
        let round = table.results().filter(|_| lit == Some(slot)).map(|it| it.round.to_string());
        numbers.push(number.class_if("lit", round.is_some()).key(&round.unwrap_or_default()));
    }
    let caption = match table.results() {
        Some(report) => format!("Roll {}: slot {}", report.round, report.slot + 1),
        None if table.shows_odds() => "If they act now".to_owned(),
        None => "Ready to roll".to_owned(),
    };
    let mut title = says("h2", &caption);
    for deck in table.results().iter().flat_map(|report| &report.shuffled) {
        let name = &table.rules[*deck].name;
        let note =
            el("span.shuffled").attr("role", "img").label(&[name, " deck reshuffled"].concat());
        title.push(note.child(icon("shuffle")).text(name));
    }
    el(".heading").child(title).child(numbers)
}
