//! Pages. Each has the same frame, centred on either paper, so a back lies behind its front.

use std::ops::Range;

use super::Paper;
use super::draw::{Point, at, group, line, rect, text};
use super::frame::CARD;
use super::lettering::{Font, Label, SMALLEST};
use crate::web::markup::{El, el};

pub const FRAME: Point = (3.0 * CARD.0, 3.0 * CARD.1);
pub const CARDS_A_PAGE: usize = 9;
/// The room that [`title`] takes.
pub const TITLE: f32 = 21.0;

/// Counts every page, and draws those that are wanted.
pub struct Book<'a> {
    pack: &'a str,
    paper: Paper,
    wanted: Range<usize>,
    pub count: usize,
    pub pages: Vec<El>,
}

impl<'a> Book<'a> {
    pub fn new(pack: &'a str, paper: Paper, wanted: Range<usize>) -> Self {
        Self { pack, paper, wanted, count: 0, pages: Vec::new() }
    }

    pub fn page(&mut self, name: &str, draw: impl FnOnce() -> El) {
        self.count += 1;
        if !self.wanted.contains(&(self.count - 1)) {
            return;
        }
        let (width, height) = self.paper.size();
        let content = group([draw(), self.margin(name)]);
        let svg = el("svg.p-paper").attr("viewBox", &format!("0 0 {width} {height}"));
        let svg = svg.attr("role", "img").label(&format!("Page {}: {name}", self.count));
        let corner = ((width - FRAME.0) / 2.0, (height - FRAME.1) / 2.0);
        self.pages.push(el(".p-page").child(svg.child(at(content, corner))));
    }

    /// The page's name and a ruler. They run up the side, since Letter has no room at the foot.
    fn margin(&self, name: &str) -> El {
        let words = format!("{} · {name} · {}", self.count, self.pack);
        let folio = Label::fit(&words, Font::Plain, (CARD.1 - 6.0, 0.0), SMALLEST);
        let ruler = [(100.0, 0.6), (100.0, 2.0), (150.0, 2.0), (150.0, 0.6)];
        let parts = [
            folio.draw("p-quiet", (3.0, 0.0)),
            line("p-crop", &ruler),
            text("p-quiet", "50 mm", (152.0, 2.2), SMALLEST),
        ];
        group(parts).attr("transform", &format!("translate(-4.8 {}) rotate(-90)", FRAME.1))
    }

    pub fn cards(&mut self, name: &str, cards: Vec<El>) {
        let mut cards = cards.into_iter().peekable();
        while cards.peek().is_some() {
            let nine: Vec<El> = cards.by_ref().take(CARDS_A_PAGE).collect();
            self.page(name, || grid(nine, false));
        }
    }
}

/// Cards edge to edge, so that one cut serves two. Backs run from the right.
pub fn grid(cards: Vec<El>, is_mirrored: bool) -> El {
    let mut page = el("g");
    let rows = cards.len().div_ceil(3);
    for (index, card) in cards.into_iter().enumerate() {
        let column = if is_mirrored { 2 - index % 3 } else { index % 3 };
        page.push(at(card, (column as f32 * CARD.0, (index / 3) as f32 * CARD.1)));
    }
    let across = [0.0, 1.0, 2.0, 3.0].map(|column| column * CARD.0);
    let down: Vec<f32> = (0..=rows).map(|row| row as f32 * CARD.1).collect();
    page.child(crop_marks(&across, &down))
}

/// Marks outside a grid for the cuts at each of `across` and `down`, which start at 0.
pub fn crop_marks(across: &[f32], down: &[f32]) -> El {
    let (right, bottom) = (across[across.len() - 1], down[down.len() - 1]);
    let ends = |far: f32| [(-3.5, -0.5), (far + 0.5, far + 3.5)];
    let upright = across.iter().flat_map(|x| ends(bottom).map(|(a, b)| [(*x, a), (*x, b)]));
    let level = down.iter().flat_map(|y| ends(right).map(|(a, b)| [(a, *y), (b, *y)]));
    group(upright.chain(level).map(|ends| line("p-crop", &ends)))
}

/// The head of a page that is not cards.
pub fn title(name: &str, note: &str) -> El {
    let width = FRAME.0 - 10.0;
    let name = Label::fit(name, Font::Display, (width, 9.0), 7.0);
    let note = Label::fit(note, Font::Plain, (width, 5.6), 3.0);
    group([
        rect("p-band", (0.0, 0.0), (FRAME.0, TITLE - 4.0), 2.0),
        name.beside("p-on-band", (5.0, 6.2)),
        note.beside("p-on-band", (5.0, 13.0)),
    ])
}
