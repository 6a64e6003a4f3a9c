//! Print and play: a pack as cards and sheets, drawn in SVG at their true size.

mod board;
mod book;
mod cards;
mod cast;
mod contents;
mod controls;
mod decks;
mod draw;
mod flow;
mod frame;
mod lettering;
mod maps;
mod passages;
mod sheets;

use std::sync::Arc;

use engine::Rules;
use engine::pack::{Card, Enemy, Id, Item, Role};

use crate::web::markup::{El, el, says};
use book::Book;

/// The most pages that are drawn at once. It is even, so that a back stays with its front.
const BATCH: usize = 100;

#[derive(Clone, Default)]
pub struct Options {
    paper: Paper,
    low_ink: bool,
    without: Vec<Part>,
    /// By id, so that the choice outlasts an edit.
    without_scenes: Vec<String>,
    batch: usize,
}

impl Options {
    fn has(&self, part: Part) -> bool {
        !self.without.contains(&part)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    fn size(self) -> draw::Point {
        match self {
            Paper::A4 => (210.0, 297.0),
            Paper::Letter => (215.9, 279.4),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Decks,
    Backs,
    Enemies,
    People,
    Items,
    Board,
    Markers,
    Reference,
    SetUp,
    Maps,
}

type Setter = Arc<dyn Fn(Options) + Send + Sync>;

/// The controls, and the pages as they will print.
pub fn screen(rules: &Rules, options: &Options, set: Setter) -> El {
    let first = options.batch * BATCH;
    let mut book = Book::new(&rules.name, options.paper, first..first + BATCH);
    let two_sided = contents::fill(&mut book, rules, options);
    if first > 0 && book.pages.is_empty() {
        return screen(rules, &Options { batch: 0, ..options.clone() }, set);
    }
    let paper = if options.paper == Paper::A4 { "p-a4" } else { "p-letter-paper" };
    let pages = el(".p-pages").class(paper).class_if("p-low-ink", options.low_ink);
    let preview = el("section.p-preview").label("Preview").attr("tabindex", "0");
    let preview = preview.child_if(book.count == 0, says("p.quiet", "Choose something to print."));
    el("main.p-screen")
        .child(controls::controls(rules, options, &set, book.count, two_sided))
        .child(preview.child(book.pages.into_iter().fold(pages, El::child)))
}

/// An enemy's card for the screen, with any that it goes on to.
pub fn enemy_card(rules: &Rules, id: Id<Enemy>) -> El {
    frame::proof(&rules[id].name, cards::enemy(rules, id))
}

/// A card of a role's deck for the screen, with any note that goes with it.
pub fn attack_card(rules: &Rules, role: Id<Role>, id: Id<Card>) -> El {
    let (face, mut cards) = decks::face(rules, role, id);
    cards.insert(0, face);
    frame::proof(&words::card_name(rules, role, id), cards)
}

/// An item's card for the screen, with any that it goes on to.
pub fn item_card(rules: &Rules, id: Id<Item>) -> El {
    frame::proof(&rules[id].name, cards::item(rules, id))
}
