//! Pages of text in two columns.

use super::blocks::Block;
use super::flow::Flow;
use super::page::{BODY_HEIGHT, Content, FRAME, Pages, TITLE_HEIGHT};
use super::shape::{Shape, moved};

const GUTTER: f32 = 8.0;
const COLUMN_WIDTH: f32 = (FRAME.0 - GUTTER) / 2.0;
/// The sizes of type that are tried before a sheet goes on to another page.
const TYPE_SIZES: [f32; 3] = [3.5, CONTINUED_SIZE, 2.95];
/// The size of type once there are several pages.
const CONTINUED_SIZE: f32 = 3.2;

/// All that a sheet says.
pub struct SheetText {
    pub name: String,
    /// The line below the name.
    pub note: String,
    pub body: Vec<Block>,
}

impl SheetText {
    pub fn add_to(&self, pages: &mut Pages) {
        for pair in self.columns().chunks(2) {
            pages.add(&self.name, || {
                let mut content = Content::titled(&self.name, &self.note);
                for (column, left) in pair.iter().zip([0.0, COLUMN_WIDTH + GUTTER]) {
                    content.shapes.extend(moved(column.clone(), (left, TITLE_HEIGHT)));
                }
                content
            });
        }
    }

    fn columns(&self) -> Vec<Vec<Shape>> {
        let flow = |size| Flow::new(&self.body, COLUMN_WIDTH, size);
        let one_page = TYPE_SIZES.into_iter().find_map(|size| even_columns(&flow(size)));
        one_page.unwrap_or_else(|| flow(CONTINUED_SIZE).split(|_| BODY_HEIGHT))
    }
}

/// Two columns of about the same height, if one page holds them.
fn even_columns(flow: &Flow) -> Option<Vec<Vec<Shape>>> {
    let half = flow.height() / 2.0;
    [half + 8.0, half + 20.0, BODY_HEIGHT]
        .into_iter()
        .filter(|room| *room <= BODY_HEIGHT)
        .map(|room| flow.split(|_| room))
        .find(|columns| columns.len() <= 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The number of lines in each column of a sheet of one-line paragraphs.
    fn column_lengths(lines: usize) -> Vec<usize> {
        let body = vec![Block::italic("Line"); lines];
        let sheet = SheetText { name: String::new(), note: String::new(), body };
        sheet.columns().iter().map(Vec::len).collect()
    }

    #[test]
    fn a_short_sheet_has_two_even_columns_and_a_long_one_fills_its_pages() {
        assert_eq!(column_lengths(40), [21, 19]);
        assert_eq!(column_lengths(96), [49, 47]);
        assert_eq!(column_lengths(120), [46, 46, 28]);
    }
}
