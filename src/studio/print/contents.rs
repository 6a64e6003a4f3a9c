//! Which pages a print-out has, and in what order.

use engine::Rules;
use engine::pack::{Card, Id, Role};

use super::book::{Book, CARDS_A_PAGE, grid};
use super::cast::Cast;
use super::{Options, Part, board, cards, decks, maps, sheets};

/// Fills `book`, and returns how many of its first pages are two-sided.
pub fn fill(book: &mut Book, rules: &Rules, options: &Options) -> usize {
    let chosen =
        Id::each(&rules.scenes).filter(|(_, scene)| !options.without_scenes.contains(&scene.id));
    let scenes: Vec<_> = chosen.map(|(id, _)| (id, Cast::of(rules, id))).collect();
    let mut loose = Vec::new();
    let mut deck: Vec<(Id<Role>, Id<Card>)> = Vec::new();
    for (id, _) in Id::each(&rules.enemies).filter(|_| options.has(Part::Enemies)) {
        let needs =
            scenes.iter().map(|(_, cast)| cast.enemies.iter().filter(|it| **it == id).count());
        let copies = needs.max().unwrap_or(0).clamp(1, rules.settings.board_size as usize);
        (0..copies).for_each(|_| loose.extend(cards::enemy(rules, id)));
    }
    for (role, own) in Id::each(&rules.roles).filter(|_| options.has(Part::Decks)) {
        loose.extend(decks::reference(rules, role));
        for (id, card) in Id::each(&own.cards) {
            deck.extend((0..card.copies).map(|_| (role, id)));
            if card.reshuffle || !card.instead.is_empty() {
                loose.extend(decks::face(rules, role, id).1);
            }
        }
    }
    for nine in deck.chunks(CARDS_A_PAGE) {
        let faces = nine.iter().map(|(role, id)| decks::face(rules, *role, *id).0);
        book.page("Decks", || grid(faces.collect(), false));
        if options.has(Part::Backs) {
            let backs = nine.iter().map(|(role, _)| decks::back(rules, *role));
            book.page("Backs", || grid(backs.collect(), true));
        }
    }
    let two_sided = if options.has(Part::Backs) { book.count } else { 0 };
    if options.has(Part::People) {
        loose.extend(rules.heroes.iter().flat_map(|hero| cards::person(rules, hero, true)));
        loose.extend(rules.npcs.iter().flat_map(|npc| cards::person(rules, npc, false)));
    }
    for (id, _) in Id::each(&rules.items).filter(|_| options.has(Part::Items)) {
        let carried = rules.heroes.iter().flat_map(|hero| &hero.items).filter(|it| it.id() == id);
        (0..carried.count().max(1)).for_each(|_| loose.extend(cards::item(rules, id)));
    }
    book.cards("Cards", loose);
    if options.has(Part::Board) {
        board::board(book, rules);
    }
    if options.has(Part::Markers) {
        board::markers(book, rules);
    }
    if options.has(Part::Reference) {
        let printed = scenes.iter().filter(|_| options.has(Part::SetUp)).map(|(_, cast)| cast);
        sheets::reference(book, rules, &printed.collect::<Vec<_>>());
    }
    for (id, cast) in &scenes {
        if options.has(Part::SetUp) {
            sheets::set_up(book, rules, *id, cast);
        }
        if let Some(map) = rules[*id].map.as_ref().filter(|_| options.has(Part::Maps)) {
            maps::map(book, &rules[*id].name, map);
        }
    }
    two_sided
}
