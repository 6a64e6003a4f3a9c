//! Which pages a printout has, and in what order.

use std::iter::repeat_n;
use std::ops::Range;

use engine::Rules;
use engine::pack::{Card, Id, Role, Scene};
use words::t;

use super::cast::Cast;
use super::decks::AttackCard;
use super::selection::{Part, Selection};
use super::{board, cards, decks, maps, markers, reference, set_up};
use crate::studio::print::layout::page::{CARDS_A_PAGE, Content, Page, Pages};
use crate::studio::print::layout::piece::Piece;

/// The most pages that are drawn at once. It is even, so that a back stays with its front.
const BATCH_SIZE: usize = 100;

/// The pages that go to the printer together.
#[derive(Debug, PartialEq)]
pub struct Printout {
    pub batch: Batch,
    pub pages: Vec<Page>,
}

/// Where a [`Printout`] stands among all the chosen pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Batch {
    pub index: usize,
    pub total_pages: usize,
    /// They are the first of all the pages.
    pub two_sided_pages: usize,
}

impl Batch {
    /// Its pages, counted from 0.
    pub fn pages(self) -> Range<usize> {
        let first = self.index * BATCH_SIZE;
        first..self.total_pages.min(first + BATCH_SIZE)
    }

    /// Every batch of the same pages.
    pub fn all(self) -> impl Iterator<Item = Self> {
        (0..self.total_pages.div_ceil(BATCH_SIZE)).map(move |index| Self { index, ..self })
    }
}

impl Printout {
    /// The chosen batch, or the first if there are no longer that many pages.
    pub fn new(rules: &Rules, selection: &Selection) -> Self {
        let chosen = Self::of_batch(rules, selection, selection.batch);
        if chosen.pages.is_empty() { Self::of_batch(rules, selection, 0) } else { chosen }
    }

    fn of_batch(rules: &Rules, selection: &Selection, index: usize) -> Self {
        let scenes: Vec<Cast> = Id::<Scene>::each(&rules.scenes)
            .filter(|(_, scene)| selection.has_scene(&scene.id))
            .map(|(id, _)| Cast::of(rules, id))
            .collect();
        let mut pages = Pages::new(&rules.name, index * BATCH_SIZE..(index + 1) * BATCH_SIZE);
        if selection.has(Part::Decks) {
            add_decks(&mut pages, rules, selection.has(Part::Backs));
        }
        let two_sided_pages = if selection.has(Part::Backs) { pages.count } else { 0 };
        for cards in loose_cards(rules, selection, &scenes).chunks(CARDS_A_PAGE) {
            pages.add(&t!("print-page-cards"), || Content::fronts(cards.to_vec()));
        }
        add_sheets(&mut pages, rules, selection, &scenes);
        let batch = Batch { index, total_pages: pages.count, two_sided_pages };
        Self { batch, pages: pages.laid_out }
    }
}

fn add_decks(pages: &mut Pages, rules: &Rules, has_backs: bool) {
    let mut copies: Vec<(Id<Role>, Id<Card>)> = Vec::new();
    for (role_id, role) in Id::each(&rules.roles) {
        for (card_id, card) in Id::each(&role.cards) {
            copies.extend((0..card.copies).map(|_| (role_id, card_id)));
        }
    }
    for cards in copies.chunks(CARDS_A_PAGE) {
        let faces = cards.iter().map(|&(role, card)| AttackCard::new(rules, role, card).face);
        pages.add(&t!("print-page-decks"), || Content::fronts(faces.collect()));
        if has_backs {
            let backs = cards.iter().map(|&(role, _)| decks::back(rules, role));
            pages.add(&t!("print-page-backs"), || Content::backs(backs.collect()));
        }
    }
}

/// The cards that are in no deck.
fn loose_cards(rules: &Rules, selection: &Selection, scenes: &[Cast]) -> Vec<Piece> {
    let mut loose = Vec::new();
    if selection.has(Part::Enemies) {
        for (id, _) in Id::each(&rules.enemies) {
            let most = scenes.iter().map(|cast| cast.figures_of(id)).max().unwrap_or(0);
            let copies = most.clamp(1, rules.settings.board_size as usize);
            loose.extend(repeat_n(cards::enemy(rules, id).lay_out(), copies).flatten());
        }
    }
    if selection.has(Part::Decks) {
        for (id, role) in Id::each(&rules.roles) {
            loose.extend(decks::reference(rules, id).lay_out());
            let with_rules = Id::each(&role.cards)
                .filter(|(_, card)| card.reshuffle || !card.instead.is_empty());
            loose.extend(with_rules.flat_map(|(card, _)| AttackCard::new(rules, id, card).notes));
        }
    }
    if selection.has(Part::People) {
        loose.extend(rules.heroes.iter().flat_map(|hero| cards::hero(rules, hero).lay_out()));
        loose.extend(rules.npcs.iter().flat_map(|npc| cards::npc(rules, npc).lay_out()));
    }
    if selection.has(Part::Items) {
        for (id, _) in Id::each(&rules.items) {
            let carried = rules.heroes.iter().flat_map(|hero| &hero.items);
            let copies = carried.filter(|item| item.id() == id).count().max(1);
            loose.extend(repeat_n(cards::item(rules, id).lay_out(), copies).flatten());
        }
    }
    loose
}

fn add_sheets(pages: &mut Pages, rules: &Rules, selection: &Selection, scenes: &[Cast]) {
    if selection.has(Part::Board) {
        board::add(pages, rules);
    }
    if selection.has(Part::Markers) {
        markers::add(pages, rules);
    }
    if selection.has(Part::Reference) {
        let set_up = if selection.has(Part::SetUp) { scenes } else { &[] };
        reference::sheet(rules, set_up).add_to(pages);
    }
    for cast in scenes {
        let scene = &rules[cast.scene];
        if selection.has(Part::SetUp) {
            set_up::sheet(rules, cast).add_to(pages);
        }
        if let Some(map) = scene.map.as_ref().filter(|_| selection.has(Part::Maps)) {
            maps::add(pages, &scene.name, map);
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::super::fixture;
    use super::*;
    use crate::studio::print::layout::shape::texts;

    fn page_names(printout: &Printout) -> Vec<&str> {
        printout.pages.iter().map(|page| page.name.as_str()).collect()
    }

    #[test]
    fn the_two_sided_pages_come_first() {
        let printout = Printout::new(&fixture::rules(), &Selection::default());
        assert_eq!(
            page_names(&printout),
            ["Decks", "Backs", "Cards", "Enemy board", "Markers", "Cellar", "Rats", "Rats: map"]
        );
        assert_eq!(printout.batch, Batch { index: 0, total_pages: 8, two_sided_pages: 2 });
    }

    #[test]
    fn what_is_left_out_has_no_pages_until_it_is_chosen_again() {
        let (rules, mut selection) = (fixture::rules(), Selection::default());
        for part in [Part::Backs, Part::Board, Part::Markers, Part::Board] {
            selection.toggle(part);
        }
        selection.toggle_scene("rats");
        let printout = Printout::new(&rules, &selection);
        assert_eq!(page_names(&printout), ["Decks", "Cards", "Enemy board", "Cellar"]);
        assert_eq!(printout.batch.two_sided_pages, 0);
    }

    #[test]
    fn an_enemy_has_a_card_for_each_figure_that_a_scene_can_bring() {
        let rules = fixture::rules();
        let cards = loose_cards(&rules, &Selection::default(), &[Cast::of(&rules, Id::new(0))]);
        let names: Vec<String> = cards.iter().map(|card| texts(&card.shapes).remove(0)).collect();
        assert_eq!(names, ["Rat", "Rat", "Rat", "Biter", "Cook", "Cat", "Torch"]);
    }

    #[test]
    fn a_batch_that_is_gone_gives_way_to_the_first() {
        let rules = fixture::edited(|pack| pack["roles"][0]["cards"][0]["copies"] = json!(499));
        let mut selection = Selection::default();
        selection.batch = 1;
        assert_eq!(Printout::new(&rules, &selection).pages[0].number, 101);
        selection.toggle(Part::Backs);
        let printout = Printout::new(&rules, &selection);
        assert_eq!((printout.batch.index, printout.pages[0].number), (0, 1));
    }
}
