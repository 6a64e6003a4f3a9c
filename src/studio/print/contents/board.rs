//! The enemy board: a row for each enemy, with its letter, its health and its slots.

use engine::Rules;
use words::t;

use super::markers::FIGURE_SIDE;
use crate::studio::print::layout::font::{Font, SMALLEST};
use crate::studio::print::layout::page::{Content, FRAME, Pages, TITLE_HEIGHT};
use crate::studio::print::layout::shape::{Ink, Paint, Shape, TextStyle, moved};

const MOST_ROWS_A_PAGE: usize = 10;
const ROW_GAP: f32 = 2.0;

/// A board of several pages has about as many rows on each.
pub fn add(pages: &mut Pages, rules: &Rules) {
    let (size, slots) = (rules.settings.board_size as usize, rules.settings.slot_count());
    let rows_a_page = size.div_ceil(size.div_ceil(MOST_ROWS_A_PAGE));
    let pitch = ((FRAME.1 - TITLE_HEIGHT + ROW_GAP) / rows_a_page as f32).min(36.0);
    let name = t!("print-board");
    for first in (0..size).step_by(rows_a_page) {
        pages.add(&name, || {
            let mut content = Content::titled(&name, &t!("print-board-note", count = slots));
            for index in 0..rows_a_page.min(size - first) {
                let row = row(first + index + 1, slots, pitch - ROW_GAP);
                content.shapes.extend(moved(row, (0.0, TITLE_HEIGHT + index as f32 * pitch)));
            }
            content
        });
    }
}

fn row(number: usize, slots: usize, height: f32) -> Vec<Shape> {
    let pitch = (120.0 / slots as f32).min(height - 4.0).min(24.0);
    let (slots_left, middle, side) =
        (FRAME.0 - 2.0 - pitch * slots as f32, height / 2.0, pitch - 1.2);
    let mut shapes = vec![
        Shape::rect(Paint::Tint, (0.0, 0.0), (FRAME.0, height), 2.0),
        Shape::centred(Ink::Hued, number, (5.5, middle), 6.0),
        Shape::circle(Paint::Slot, (19.5, middle), FIGURE_SIDE / 2.0 + 0.5),
    ];
    let style = TextStyle::new(Font::Plain, SMALLEST, Ink::Quiet);
    let blanks =
        [(t!("print-board-enemy"), middle - 2.5), (t!("print-board-health"), middle + 6.0)];
    for (caption, y) in blanks {
        shapes.push(Shape::path(Paint::Rule, &[(31.0, y), (slots_left - 3.0, y)]));
        shapes.push(Shape::text(style, caption, (31.0, y + 2.7)));
    }
    for slot in 0..slots {
        let left = slots_left + slot as f32 * pitch;
        shapes.push(Shape::rect(Paint::Slot, (left, middle - side / 2.0), (side, side), 1.6));
        shapes.push(Shape::centred(Ink::Faint, slot + 1, (left + side / 2.0, middle), side * 0.45));
    }
    shapes
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::super::fixture;
    use super::*;
    use crate::studio::print::layout::shape::texts;

    #[test]
    fn a_long_board_is_shared_evenly_between_pages() {
        let rules = fixture::edited(|pack| pack["rules"]["board_size"] = json!(11));
        let mut pages = Pages::new("", 0..9);
        add(&mut pages, &rules);
        let said: Vec<_> = pages.laid_out.iter().map(|page| texts(&page.content.shapes)).collect();
        let rows = said.iter().map(|texts| texts.iter().filter(|text| *text == "Enemy").count());
        assert_eq!(rows.collect::<Vec<_>>(), [6, 5]);
        assert_eq!(said[1][2..9], ["7", "Enemy", "Health", "1", "2", "3", "4"]);
    }
}
