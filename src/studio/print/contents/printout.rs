//! Which pages a printout has, and in what order.

use std::collections::{BTreeSet, HashSet};
use std::iter::repeat_n;
use std::ops::Range;

use design::plot::Cast;
use engine::Rules;
use engine::pack::{Card, Enemy, Id, Passage, Role, RollTable, Scene};
use words::t;

use super::decks::AttackCard;
use super::selection::{Part, Selection};
use super::story::StoryDeck;
use super::{board, cards, counters, decks, maps, markers, parts, reference, set_up, table_decks};
use crate::studio::print::layout::page::{CARDS_A_PAGE, Content, Page, Pages};
use crate::studio::print::layout::piece::{Hue, Piece};

/// The most pages that are drawn at once. It is even, so that a back stays with its front.
const BATCH_SIZE: usize = 100;

type Scenes = [(Id<Scene>, Cast)];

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

    /// The name of each icon on its pages.
    pub fn icons(&self) -> BTreeSet<String> {
        self.pages.iter().flat_map(|page| page.content.icons()).map(str::to_owned).collect()
    }

    fn of_batch(rules: &Rules, selection: &Selection, index: usize) -> Self {
        let (scenes, others): (Vec<_>, Vec<_>) = Id::each(&rules.scenes)
            .map(|(id, _)| (id, Cast::of(rules, id)))
            .partition(|(id, _)| selection.has_scene(&rules[*id].id));
        let mut pages = Pages::new(&rules.name, index * BATCH_SIZE..(index + 1) * BATCH_SIZE);
        if selection.has(Part::Decks) {
            add_decks(&mut pages, rules, selection.has(Part::Backs));
        }
        let two_sided_pages = if selection.has(Part::Backs) { pages.count } else { 0 };
        for cards in loose_cards(rules, selection, &scenes).chunks(CARDS_A_PAGE) {
            pages.add(&t!("print-page-cards"), || Content::fronts(cards.to_vec()));
        }
        if selection.has(Part::Story) {
            add_story(&mut pages, rules, &scenes, &others);
        }
        add_sheets(&mut pages, rules, selection, &scenes);
        let batch = Batch { index, total_pages: pages.count, two_sided_pages };
        Self { batch, pages: pages.laid_out }
    }
}

/// One card of a deck.
#[derive(Clone, Copy)]
enum DeckCard {
    Attack(Id<Role>, Id<Card>),
    Row(Id<RollTable>, usize),
}

fn add_decks(pages: &mut Pages, rules: &Rules, has_backs: bool) {
    let mut copies = Vec::new();
    for (role_id, role) in Id::each(&rules.roles) {
        for (card_id, card) in Id::each(&role.cards) {
            copies.extend((0..card.copies).map(|_| DeckCard::Attack(role_id, card_id)));
        }
    }
    for (id, table) in Id::each(&rules.tables).filter(|(_, table)| parts::has_cards(table)) {
        for (index, row) in table.rows.iter().enumerate() {
            copies.extend((0..row.weight).map(|_| DeckCard::Row(id, index)));
        }
    }
    let face = |card: &DeckCard| match *card {
        DeckCard::Attack(role, card) => AttackCard::new(rules, role, card).face,
        DeckCard::Row(table, row) => table_decks::face(rules, table, row),
    };
    let back = |card: &DeckCard| match *card {
        DeckCard::Attack(role, _) => decks::role_back(rules, role),
        DeckCard::Row(table, _) => decks::back(rules, &rules[table].name, "decks", Hue::Item),
    };
    for cards in copies.chunks(CARDS_A_PAGE) {
        pages.add(&t!("print-page-decks"), || Content::fronts(cards.iter().map(face).collect()));
        if has_backs {
            pages.add(&t!("print-page-backs"), || Content::backs(cards.iter().map(back).collect()));
        }
    }
}

/// It lacks the passages that only the `others`, which are left out, can tell.
fn add_story(pages: &mut Pages, rules: &Rules, scenes: &Scenes, others: &Scenes) {
    let [wanted, unwanted] = [scenes, others].map(|scenes| -> HashSet<Id<Passage>> {
        scenes.iter().flat_map(|(_, cast)| &cast.passages).map(|(id, _)| *id).collect()
    });
    let passages: Vec<Id<Passage>> = (Id::each(&rules.passages).map(|(id, _)| id))
        .filter(|id| wanted.contains(id) || !unwanted.contains(id))
        .collect();
    let deck = StoryDeck::new(rules);
    let cards: Vec<Piece> = passages.iter().flat_map(|id| deck.card(*id).lay_out()).collect();
    for cards in cards.chunks(CARDS_A_PAGE) {
        pages.add(&t!("print-part-story"), || Content::fronts(cards.to_vec()));
    }
    if let Some(outcomes) = deck.outcomes(&passages) {
        outcomes.add_to(pages);
    }
}

/// As many as the busiest of the scenes can bring.
fn copies_of(rules: &Rules, scenes: &Scenes, enemy: Id<Enemy>) -> usize {
    let most = scenes.iter().map(|(_, cast)| cast.figures_of(enemy)).max().unwrap_or(0);
    most.clamp(1, rules.settings.board_size as usize)
}

/// The cards that are in no deck.
fn loose_cards(rules: &Rules, selection: &Selection, scenes: &Scenes) -> Vec<Piece> {
    let mut loose = Vec::new();
    if selection.has(Part::Enemies) {
        for (id, _) in Id::each(&rules.enemies) {
            let copies = copies_of(rules, scenes, id);
            loose.extend(repeat_n(cards::enemy(rules, id).lay_out(), copies).flatten());
        }
    }
    if selection.has(Part::Decks) {
        loose.extend(Id::each(&rules.roles).flat_map(|(id, _)| decks::loose_cards(rules, id)));
    }
    if selection.has(Part::People) {
        loose.extend(Id::each(&rules.heroes).flat_map(|(id, _)| cards::hero(rules, id).lay_out()));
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

fn add_sheets(pages: &mut Pages, rules: &Rules, selection: &Selection, scenes: &Scenes) {
    if selection.has(Part::Board) {
        board::add(pages, rules);
    }
    if selection.has(Part::Markers) {
        let enemies = Id::each(&rules.enemies).map(|(id, _)| id);
        let enemies = enemies.flat_map(|id| repeat_n(id, copies_of(rules, scenes, id)));
        markers::add(pages, rules, &enemies.collect::<Vec<_>>());
    }
    if let Some(sheet) = counters::sheet(rules).filter(|_| selection.has(Part::Counters)) {
        sheet.add_to(pages);
    }
    if selection.has(Part::Reference) {
        let casts = scenes.iter().map(|(_, cast)| cast);
        let set_up: Vec<&Cast> = casts.filter(|_| selection.has(Part::SetUp)).collect();
        reference::sheet(rules, &set_up).add_to(pages);
    }
    for (id, cast) in scenes {
        let scene = &rules[*id];
        if selection.has(Part::SetUp) {
            set_up::sheet(rules, *id, cast).add_to(pages);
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
    fn a_story_adds_its_deck_its_outcomes_and_its_counters_and_a_table_its_cards() {
        let (rules, mut selection) = (fixture::story(), Selection::default());
        let printout = Printout::new(&rules, &selection);
        assert_eq!(
            page_names(&printout)[3..8],
            ["Story deck", "Story outcomes", "Enemy board", "Markers", "Counters"]
        );
        assert_eq!(printout.pages[0].content.pieces.len(), 4 + 4);
        selection.toggle_scene("rats");
        assert!(!page_names(&Printout::new(&rules, &selection)).contains(&"Story deck"));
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
        let cards = loose_cards(
            &rules,
            &Selection::default(),
            &[(Id::new(0), Cast::of(&rules, Id::new(0)))],
        );
        let names: Vec<String> = cards.iter().map(|card| texts(&card.shapes).remove(0)).collect();
        assert_eq!(names, ["Rat", "Rat", "Rat", "Cook", "Cat", "Torch"]);
    }

    fn icons_on(printout: &Printout, name: &str) -> Vec<String> {
        let pages = printout.pages.iter().filter(|page| page.name == name);
        pages.flat_map(|page| page.content.icons()).map(str::to_owned).collect()
    }

    #[test]
    fn icons_are_on_cards_markers_and_maps_and_only_their_pages_have_the_credit() {
        let rules = fixture::edited(|pack| {
            for (list, icon) in [("enemies", "rat"), ("heroes", "cook"), ("items", "torch")] {
                pack[list][0]["icon"] = json!(icon);
            }
            pack["abilities"][0]["icon"] = json!("shouting");
            pack["npcs"][0]["icon"] = json!("not-in-the-set");
            pack["scenes"][0]["map"]["sections"][0]["icon"] = json!("stairs");
        });
        let printout = Printout::new(&rules, &Selection::default());
        assert_eq!(
            icons_on(&printout, "Cards"),
            ["rat", "rat", "rat", "cook", "torch", "shouting"]
        );
        assert_eq!(icons_on(&printout, "Markers"), ["rat", "rat", "rat", "cook"]);
        assert_eq!(icons_on(&printout, "Rats: map"), ["stairs"]);
        let has_credit = |page: &&Page| texts(&page.margin).concat().contains("CC BY 3.0");
        let credited = printout.pages.iter().filter(has_credit).map(|page| &page.name);
        assert_eq!(credited.collect::<Vec<_>>(), ["Cards", "Markers", "Rats: map"]);
    }

    #[test]
    fn a_picture_takes_the_place_of_an_icon() {
        let rules = fixture::edited(|pack| {
            pack["enemies"][0]["icon"] = json!("rat");
            pack["enemies"][0]["picture"] = json!("data:image/png;base64,AAAA");
        });
        assert!(Printout::new(&rules, &Selection::default()).icons().is_empty());
    }

    #[test]
    fn every_icon_of_a_bundled_pack_is_printed_but_those_of_mere_skills() {
        let rules = Rules::read(include_str!("../../../../public/packs/starter.json")).unwrap();
        let printed = Printout::new(&rules, &Selection::default()).icons();
        let mut missing = rules.icons();
        missing.retain(|name| !printed.contains(*name));
        assert_eq!(missing, ["biceps", "circuitry"]);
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
