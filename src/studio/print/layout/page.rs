//! Pages. Each has the same frame, centred on either paper, so a back lies behind its front.

use std::ops::Range;

use words::t;

use super::font::{Font, SMALLEST};
use super::lines::Label;
use super::piece::{CARD, Piece};
use super::shape::{Ink, Paint, Point, Shape, Size, TextStyle, icons};

const CARDS_ABREAST: usize = 3;
pub const CARDS_A_PAGE: usize = 9;
pub const FRAME: Size = (3.0 * CARD.0, 3.0 * CARD.1);
/// The room that [`Content::titled`] takes.
pub const TITLE_HEIGHT: f32 = 21.0;
/// The room that is left below it.
pub const BODY_HEIGHT: f32 = FRAME.1 - TITLE_HEIGHT - 1.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// From 1.
    pub number: usize,
    pub name: String,
    /// Its name, a ruler and the icons' credit. They are drawn up the side, since Letter has no room at the foot.
    pub margin: Vec<Shape>,
    pub content: Content,
}

/// What is inside a page's frame, placed from the frame's top left.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Content {
    pub shapes: Vec<Shape>,
    pub pieces: Vec<(Point, Piece)>,
    pub map: Option<MapPart>,
}

/// A rectangle of a map. What crosses its edge is cut off there.
#[derive(Clone, Debug, PartialEq)]
pub struct MapPart {
    pub at: Point,
    pub size: Size,
    /// From its top left.
    pub shapes: Vec<Shape>,
}

impl Content {
    /// The start of a page that is not cards.
    pub fn titled(name: &str, note: &str) -> Self {
        let width = FRAME.0 - 10.0;
        let name = Label::fit(name, TextStyle::new(Font::Display, 7.0, Ink::OnBand), (width, 9.0));
        let note = Label::fit(note, TextStyle::new(Font::Plain, 3.0, Ink::OnBand), (width, 5.6));
        let band = Shape::rect(Paint::Band, (0.0, 0.0), (FRAME.0, TITLE_HEIGHT - 4.0), 2.0);
        let shapes = [vec![band], name.beside((5.0, 6.2)), note.beside((5.0, 13.0))].concat();
        Self { shapes, ..Self::default() }
    }

    /// The name of each icon on it, as often as it is drawn.
    pub fn icons(&self) -> impl Iterator<Item = &str> {
        let pieces = self.pieces.iter().map(|(_, piece)| &piece.shapes);
        let map = self.map.iter().map(|part| &part.shapes);
        pieces.chain(map).chain([&self.shapes]).flat_map(|shapes| icons(shapes))
    }

    /// Cards edge to edge, so that one cut serves two.
    pub fn fronts(cards: Vec<Piece>) -> Self {
        let shapes = crop_marks(CARD, CARDS_ABREAST, cards.len().div_ceil(CARDS_ABREAST));
        let place = |(index, card)| (cell(CARD, CARDS_ABREAST, index), card);
        Self { shapes, pieces: cards.into_iter().enumerate().map(place).collect(), map: None }
    }

    /// As [`Self::fronts`], from the right, for the other side of the sheet.
    pub fn backs(cards: Vec<Piece>) -> Self {
        let mut content = Self::fronts(cards);
        for ((left, _), _) in &mut content.pieces {
            *left = FRAME.0 - CARD.0 - *left;
        }
        content
    }
}

/// The top left of the nth cell of a grid that is filled row by row.
pub fn cell((width, height): Size, columns: usize, index: usize) -> Point {
    ((index % columns) as f32 * width, (index / columns) as f32 * height)
}

/// Marks outside a grid for each of its cuts.
pub fn crop_marks((width, height): Size, columns: usize, rows: usize) -> Vec<Shape> {
    let outside = |length: f32| [(-3.5, -0.5), (length + 0.5, length + 3.5)];
    let upright = (0..=columns).flat_map(|column| {
        let x = column as f32 * width;
        outside(rows as f32 * height).map(|(top, bottom)| [(x, top), (x, bottom)])
    });
    let level = (0..=rows).flat_map(|row| {
        let y = row as f32 * height;
        outside(columns as f32 * width).map(|(left, right)| [(left, y), (right, y)])
    });
    upright.chain(level).map(|ends| Shape::path(Paint::CropMark, &ends)).collect()
}

/// Counts every page, and lays out only those that are wanted.
pub struct Pages<'a> {
    pack_name: &'a str,
    wanted: Range<usize>,
    pub count: usize,
    pub laid_out: Vec<Page>,
}

impl<'a> Pages<'a> {
    pub fn new(pack_name: &'a str, wanted: Range<usize>) -> Self {
        Self { pack_name, wanted, count: 0, laid_out: Vec::new() }
    }

    pub fn add(&mut self, name: &str, content: impl FnOnce() -> Content) {
        let is_wanted = self.wanted.contains(&self.count);
        self.count += 1;
        if is_wanted {
            let (number, content) = (self.count, content());
            let margin = self.margin(name, content.icons().next().is_some());
            self.laid_out.push(Page { number, name: name.to_owned(), margin, content });
        }
    }

    fn margin(&self, name: &str, has_icons: bool) -> Vec<Shape> {
        let style = TextStyle::new(Font::Plain, SMALLEST, Ink::Quiet);
        let text = t!("print-margin", number = self.count, page = name, pack = self.pack_name);
        let mut shapes = Label::fit(&text, style, (CARD.1 - 6.0, 0.0)).below((3.0, 0.0));
        let ruler = [(100.0, 0.6), (100.0, 2.0), (150.0, 2.0), (150.0, 0.6)];
        shapes.push(Shape::path(Paint::CropMark, &ruler));
        shapes.push(Shape::text(style, t!("print-ruler"), (152.0, 2.2)));
        if has_icons {
            // Beyond the crop mark of the cards' first row.
            shapes.push(Shape::text(style, t!("print-icon-credit"), (2.0 * CARD.1 + 3.0, 2.2)));
        }
        shapes
    }
}

#[cfg(test)]
mod tests {
    use super::super::piece::{Hue, PieceKind};
    use super::super::shape::texts;
    use super::*;

    #[test]
    fn backs_run_from_the_right() {
        let cards = vec![Piece { kind: PieceKind::Card, hue: Hue::Plain, shapes: Vec::new() }; 4];
        let places = |page: Content| page.pieces.iter().map(|(at, _)| *at).collect::<Vec<_>>();
        let fronts = places(Content::fronts(cards.clone()));
        assert_eq!(fronts, [(0.0, 0.0), (63.0, 0.0), (126.0, 0.0), (0.0, 88.0)]);
        let backs = places(Content::backs(cards));
        assert_eq!(backs, [(126.0, 0.0), (63.0, 0.0), (0.0, 0.0), (126.0, 88.0)]);
    }

    #[test]
    fn every_page_is_counted_and_only_the_wanted_are_laid_out() {
        let mut pages = Pages::new("Drift", 1..2);
        pages.add("Decks", || unreachable!());
        pages.add("Backs", Content::default);
        pages.add("Cards", || unreachable!());
        assert_eq!((pages.count, pages.laid_out.len()), (3, 1));
        assert_eq!(texts(&pages.laid_out[0].margin), ["2 · Backs · Drift", "50 mm"]);
    }
}
