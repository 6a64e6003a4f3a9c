//! What all cards share: their head, and going on to another card.

use words::t;

use super::blocks::Block;
use super::flow::Flow;
use super::font::{Font, SMALLEST};
use super::lines::Label;
use super::piece::{CARD, Hue, Piece, PieceKind};
use super::portrait::Portrait;
use super::shape::{Align, Ink, Paint, Shape, TextStyle, moved};

/// Room for a cut that strays.
pub const EDGE: f32 = 3.0;
pub const BODY_WIDTH: f32 = CARD.0 - 2.0 * EDGE;
pub const BODY_BOTTOM: f32 = CARD.1 - EDGE;
/// The sizes of type that are tried before a card goes on to another.
pub const TYPE_SIZES: [f32; 6] = [3.2, 3.0, 2.8, 2.6, CONTINUED_SIZE, SMALLEST];
/// The size of type once there are several cards.
const CONTINUED_SIZE: f32 = 2.45;
const PICTURE_SIDE: f32 = 14.0;
/// As high as the lowest head, so that an icon takes no room from the text below.
const ICON_SIDE: f32 = 10.0;
/// For the line that says which of several cards this is.
const FOOT_HEIGHT: f32 = 3.2;

/// The band at the top of a card.
#[derive(Clone, Debug, PartialEq)]
pub struct Head {
    pub name: String,
    /// The line below the name.
    pub kind: String,
    pub hue: Hue,
    pub portrait: Portrait,
    pub corner: Corner,
}

/// What stands at the right of a head.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Corner {
    Symbol(&'static str),
    /// A space for an enemy's letter.
    Letter,
    Number(usize),
}

impl Head {
    fn portrait_side(&self) -> f32 {
        match self.portrait {
            Portrait::None => 0.0,
            Portrait::Picture(_) => PICTURE_SIDE,
            Portrait::Icon(..) => ICON_SIDE,
        }
    }

    fn text_left(&self) -> f32 {
        EDGE + 2.0 + self.portrait_side()
    }

    /// Its name and its kind.
    fn labels(&self) -> [Label; 2] {
        let width = CARD.0 - EDGE - 10.0 - self.text_left();
        let style = |font, size| TextStyle::new(font, size, Ink::OnBand);
        let mut name = Label::fit(&self.name, style(Font::Display, 4.6), (width, 7.6));
        if !name.is_whole {
            name = Label::fit(&self.name, style(Font::Display, 3.0), (width, 11.2));
        }
        [name, Label::fit(&self.kind, style(Font::Plain, SMALLEST), (width, 5.6))]
    }

    fn height(&self) -> f32 {
        let text: f32 = self.labels().iter().map(Label::height).sum();
        (text + 1.8).max(self.portrait_side()).max(10.0)
    }

    pub fn body_top(&self) -> f32 {
        EDGE + self.height() + 1.2
    }

    /// A card with this head. `body` is placed from the card's top left.
    pub fn card(&self, body: Vec<Shape>) -> Piece {
        let ([name, kind], height) = (self.labels(), self.height());
        let middle = EDGE + height / 2.0;
        let mut shapes = vec![Shape::rect(Paint::Band, (EDGE, EDGE), (BODY_WIDTH, height), 1.6)];
        let side = self.portrait_side() - 1.6;
        let portrait = self.portrait.shape((EDGE + 0.8 + side / 2.0, middle), side);
        if let Some(Shape::Picture { at, .. }) = portrait {
            shapes.push(Shape::rect(Paint::White, at, (side, side), 0.0));
        }
        shapes.extend(portrait);
        let top = middle - (name.height() + kind.height()) / 2.0 - 0.1;
        shapes.extend(name.below((self.text_left(), top)));
        shapes.extend(kind.below((self.text_left(), top + name.height())));
        let centre = (CARD.0 - EDGE - 5.2, middle);
        shapes.push(match self.corner {
            Corner::Symbol(name) => Shape::Symbol { ink: Ink::OnBand, name, centre, side: 5.5 },
            Corner::Letter => Shape::circle(Paint::LetterSpace, centre, 3.9),
            Corner::Number(number) => {
                let size = (8.0 / Font::Bold.width(&number.to_string(), 1.0)).min(7.0);
                Shape::centred(Ink::OnBand, number, centre, size)
            }
        });
        shapes.extend(body);
        Piece { kind: PieceKind::Card, hue: self.hue, shapes }
    }
}

/// All that a card says.
#[derive(Clone, Debug, PartialEq)]
pub struct CardText {
    pub head: Head,
    pub body: Vec<Block>,
}

impl CardText {
    /// One card in the largest type that fits, or else as many as it takes in small type.
    pub fn lay_out(&self) -> Vec<Piece> {
        let (blocks, top) = (self.blocks(), self.head.body_top());
        let mut flows = TYPE_SIZES.into_iter().map(|size| Flow::new(&blocks, BODY_WIDTH, size));
        match flows.find(|flow| flow.height() <= BODY_BOTTOM - top) {
            Some(flow) => vec![self.head.card(moved(flow.shapes(), (EDGE, top)))],
            None => self.numbered_cards(&Flow::new(&blocks, BODY_WIDTH, CONTINUED_SIZE)),
        }
    }

    /// The body, after the whole of any name that the head cuts short.
    fn blocks(&self) -> Vec<Block> {
        let labels = self.head.labels().into_iter().zip([&self.head.name, &self.head.kind]);
        labels
            .filter(|(label, _)| !label.is_whole)
            .map(|(_, text)| Block::Prose(Font::Bold, text.clone()))
            .chain(self.body.iter().cloned())
            .collect()
    }

    fn numbered_cards(&self, flow: &Flow) -> Vec<Piece> {
        let later =
            Head { kind: t!("print-continued"), portrait: Portrait::None, ..self.head.clone() };
        let heads = [&self.head, &later];
        let tops = heads.map(Head::body_top);
        let columns = flow.split(|index| BODY_BOTTOM - FOOT_HEIGHT - tops[index.min(1)]);
        let count = columns.len();
        let style = TextStyle::new(Font::Plain, SMALLEST, Ink::Quiet).aligned(Align::End);
        let card = |(index, column): (usize, Vec<Shape>)| {
            let mut body = moved(column, (EDGE, tops[index.min(1)]));
            let foot = t!("print-card-number", number = index + 1, count = count);
            body.push(Shape::text(style, foot, (CARD.0 - EDGE, BODY_BOTTOM - 0.5)));
            heads[index.min(1)].card(body)
        };
        columns.into_iter().enumerate().map(card).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::super::shape::texts;
    use super::*;

    fn cards(name: &str, text: &str) -> Vec<Piece> {
        let (name, kind) = (name.to_owned(), "Item".to_owned());
        let head =
            Head { name, kind, hue: Hue::Item, portrait: Portrait::None, corner: Corner::Letter };
        CardText { head, body: vec![Block::italic(text)] }.lay_out()
    }

    /// The baseline and size of each line of the body.
    fn lines(card: &Piece) -> Vec<(f32, f32)> {
        let line = |shape: &Shape| match *shape {
            Shape::Line { at, size, .. } => Some((at.1, size)),
            _ => None,
        };
        card.shapes.iter().filter_map(line).collect()
    }

    #[test]
    fn type_shrinks_before_a_second_card_is_used() {
        for (words, size) in [(10, 3.2), (160, 2.8)] {
            let cards = cards("Lamp", &"word ".repeat(words));
            assert_eq!((cards.len(), lines(&cards[0])[0].1), (1, size));
        }
    }

    #[test]
    fn long_text_goes_on_to_numbered_cards_and_stays_above_their_foot() {
        let cards = cards("Lamp", &"word ".repeat(300));
        let [first, second] = [0, 1].map(|index| texts(&cards[index].shapes));
        assert_eq!([&first[0], &first[1], first.last().unwrap()], ["Lamp", "Item", "1 of 2"]);
        assert_eq!([&second[1], second.last().unwrap()], ["Continued", "2 of 2"]);
        assert_eq!([first, second].concat().join(" ").matches("word").count(), 300);
        assert!(cards.iter().flat_map(lines).all(|(y, _)| y <= BODY_BOTTOM - FOOT_HEIGHT));
    }

    #[test]
    fn a_name_that_the_head_cuts_short_is_given_in_full_below_it() {
        let name = format!("{}end", "long ".repeat(40));
        let said = texts(&cards(&name, "")[0].shapes).join(" ");
        assert!(said.contains('…') && said.ends_with(&name), "{said}");
    }
}
