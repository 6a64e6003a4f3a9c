//! What all cards share: their size, their head, and going on to another card.

use engine::Rules;

use super::draw::{Point, at, circle, group, picture, rect, symbol, text};
use super::flow::Flow;
use super::lettering::{Font, Label, SMALLEST};
use crate::web::markup::{El, el};

pub const CARD: Point = (63.0, 88.0);
/// Room for a cut that strays.
pub const EDGE: f32 = 3.0;
pub const INNER: f32 = CARD.0 - 2.0 * EDGE;
pub const BOTTOM: f32 = CARD.1 - EDGE;
/// The sizes of type that are tried before a card goes on to another.
pub const SIZES: [f32; 6] = [3.2, 3.0, 2.8, 2.6, 2.45, SMALLEST];
const PICTURE: f32 = 14.0;
/// The line that says which of several cards this is.
const FOOT: f32 = 3.2;

#[derive(Clone, Copy, Default)]
pub struct Head<'a> {
    pub name: &'a str,
    pub kind: &'a str,
    pub hue: &'a str,
    pub picture: &'a str,
    /// A symbol for the corner. Without one, there is a space for a letter.
    pub symbol: Option<&'a str>,
}

impl Head<'_> {
    fn left(&self) -> f32 {
        EDGE + 2.0 + if self.picture.is_empty() { 0.0 } else { PICTURE }
    }

    fn labels(&self) -> [Label; 2] {
        let width = CARD.0 - EDGE - 10.0 - self.left();
        let mut name = Label::fit(self.name, Font::Display, (width, 7.6), 4.6);
        if !name.is_whole {
            name = Label::fit(self.name, Font::Display, (width, 11.2), 3.0);
        }
        [name, Label::fit(self.kind, Font::Plain, (width, 5.6), SMALLEST)]
    }

    /// Where the body starts.
    pub fn bottom(&self) -> f32 {
        let words: f32 = self.labels().iter().map(Label::height).sum();
        EDGE + (words + 1.8).max(if self.picture.is_empty() { 10.0 } else { PICTURE }) + 1.2
    }

    /// A card with this head.
    pub fn over(&self, body: El) -> El {
        let ([name, kind], height) = (self.labels(), self.bottom() - 1.2 - EDGE);
        let top = EDGE + (height - name.height() - kind.height()) / 2.0 - 0.1;
        let corner = (CARD.0 - EDGE - 5.2, EDGE + height / 2.0);
        let mut card = blank(self.hue).child(rect("p-band", (EDGE, EDGE), (INNER, height), 1.6));
        if !self.picture.is_empty() {
            let place = (EDGE + 0.8, corner.1 - PICTURE / 2.0 + 0.8);
            card.push(rect("p-white", place, (PICTURE - 1.6, PICTURE - 1.6), 0.0));
            card.push(picture(self.picture, place, PICTURE - 1.6));
        }
        card.child(name.draw("p-on-band", (self.left(), top)))
            .child(kind.draw("p-on-band", (self.left(), top + name.height())))
            .child(match self.symbol {
                Some(name) => symbol("p-on-band", name, corner, 5.5),
                None => circle("p-letter", corner, 3.9),
            })
            .child(body)
    }
}

pub fn blank(hue: &str) -> El {
    el("g.p-card").class(hue).child(rect("p-stock", (0.0, 0.0), CARD, 0.0))
}

/// One card in the largest type that fits, or else as many as the smallest type takes.
pub fn cards(rules: &Rules, head: Head, write: &dyn Fn(&mut Flow)) -> Vec<El> {
    let (top, labels) = (head.bottom(), head.labels());
    let written = |size| {
        let mut flow = Flow::new(rules, INNER, size);
        for (label, words) in labels.iter().zip([head.name, head.kind]) {
            if !label.is_whole {
                flow.prose(Font::Bold, words);
            }
        }
        write(&mut flow);
        flow
    };
    let fitting = SIZES.into_iter().map(written).find(|flow| flow.height() <= BOTTOM - top);
    let later = Head { picture: "", kind: "Continued", ..head };
    let head_of = |index| if index == 0 { head } else { later };
    let tops = [top, later.bottom()];
    let columns = match fitting {
        Some(flow) => flow.pour(|_| CARD.1),
        None => written(SIZES[4]).pour(|index| BOTTOM - FOOT - tops[index.min(1)]),
    };
    let count = columns.len();
    let card = |(index, column): (usize, El)| {
        let place = format!("{} of {count}", index + 1);
        let foot = text("p-quiet p-end", &place, (CARD.0 - EDGE, BOTTOM - 0.5), SMALLEST);
        let body = group([at(column, (EDGE, tops[index.min(1)]))]);
        head_of(index).over(body.child_if(count > 1, foot))
    };
    columns.into_iter().enumerate().map(card).collect()
}

/// Cards as they are shown on a screen, side by side.
pub fn proof(name: &str, cards: Vec<El>) -> El {
    let view = format!("0 0 {} {}", CARD.0, CARD.1);
    let framed = cards.into_iter().map(|card| el("svg.p-paper").attr("viewBox", &view).child(card));
    framed.fold(el(".p-proof").attr("role", "group").label(name), El::child)
}
