//! The cards of tables that are decks.

use engine::Rules;
use engine::pack::{Id, RollTable};
use words::{t, tables};

use super::parts::explanations;
use crate::studio::print::layout::blocks::{Block, Bullet};
use crate::studio::print::layout::card::{CardText, Corner, Head};
use crate::studio::print::layout::font::Font;
use crate::studio::print::layout::piece::{Hue, Piece};
use crate::studio::print::layout::portrait::Portrait;

/// A second card would change the odds, so a row that does not fit points to its sheet.
pub fn face(rules: &Rules, table: Id<RollTable>, row: usize) -> Piece {
    let (table, row) = (&rules[table], &rules[table].rows[row]);
    let head = Head {
        name: row.name.clone(),
        kind: table.name.clone(),
        hue: Hue::Item,
        portrait: Portrait::None,
        corner: Corner::Symbol("decks"),
    };
    let (when, effects) = (tables::eligibility(rules, row), tables::row(rules, row));
    let mut body = Vec::new();
    if !when.is_empty() {
        body.push(Block::Banner(t!("print-card-only", when = when)));
    }
    let effects = if effects.is_empty() { t!("print-no-effects") } else { effects };
    body.push(Block::Prose(Font::Plain, effects));
    body.extend(explanations(rules, &[row.effects.id()]));
    let mut card = CardText { head, body };
    if card.lay_out().len() > 1 {
        let pointer = t!("print-see-table", table = &table.name);
        card.body = vec![Block::labelled(Bullet::None, &pointer, "")];
    }
    card.lay_out().swap_remove(0)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::super::fixture;
    use super::*;
    use crate::studio::print::layout::shape::texts;

    #[test]
    fn a_row_is_one_card_however_much_it_says() {
        let said = |rules| texts(&face(&rules, Id::new(0), 1).shapes).join(" ");
        assert_eq!(said(fixture::story()), "Nest Holes Only in section 2 A new Rat arrives.");
        let say = json!([{ "do": "say", "text": "word ".repeat(390) }]);
        let long = fixture::edited(|pack| pack["tables"][0]["rows"][1]["effects"] = say);
        assert_eq!(said(long), "Nest Holes See “Table: Holes” on the set-up or reference sheet.");
    }
}
