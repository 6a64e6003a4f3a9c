//! Each role's deck, laid open.

use engine::Command;
use engine::game::{Pile, Strike};
use engine::pack::{AttackId, Id, Role};
use engine::rules::{forecast, targets};

use super::Table;
use crate::play::ui::Sheet;
use crate::web::markup::{El, el, nothing, says};
use crate::web::widgets::{card, icon_button};

pub fn pane(table: &Table) -> El {
    let mut pane = el(".decks");
    for role in table.rules.decks() {
        pane.push(deck(table, role));
    }
    pane
}

fn deck(table: &Table, deck: Id<Role>) -> El {
    let (rules, cards) = (table.rules, &table.game[deck]);
    let title = [&rules[deck].name, " deck"].concat();
    let count = says("small", &format!("{} of {} left", cards.left(), cards.size()));
    let mut section = el("section.panel.stack").label(&title);
    section.push(el("header").child(says("h2", &title)).child(count));
    for (role, _) in Id::each(&rules.roles).filter(|(role, _)| rules.deck_of(*role) == deck) {
        section.push(odds(table, role));
    }
    let shuffle = |name, with_discards| {
        table.offer(icon_button("shuffle", name), Command::Shuffle { deck, with_discards })
    };
    let has_known_cards = cards.left() > cards[Pile::Pool].len();
    section.push(
        el(".buttons")
            .child(table.offer(icon_button("eye", "Peek"), Command::Peek { deck }))
            .child(shuffle("Shuffle all", true))
            .child_if(has_known_cards, shuffle("Shuffle without discards", false)),
    );
    for which in Pile::ALL {
        section.push(pile(table, deck, which));
    }
    section
}

fn pile(table: &Table, deck: Id<Role>, pile: Pile) -> El {
    let cards = &table.game[deck][pile];
    if cards.is_empty() {
        return nothing();
    }
    let title = match pile {
        Pile::Top => "On top, next first",
        Pile::Pool => "Remaining, sorted",
        Pile::Bottom => "At the bottom",
        Pile::Discards => "Discards, latest first",
        Pile::Removed => "Removed",
    };
    let mut places: Vec<usize> = Vec::new();
    let numbers = |at: &usize| &table.rules.card(deck, cards[*at]).numbers;
    for at in 0..cards.len() {
        let goes_first = |other: &usize| pile != Pile::Pool || numbers(other) <= numbers(&at);
        places.insert(places.partition_point(goes_first), at);
    }
    let mut hand = el(".hand").attr("role", "group").label(title);
    for at in places {
        let face = card(el("button.small"), table.rules, deck, cards[at], None);
        let face = face.class_if("spent", !Pile::TO_DRAW.contains(&pile));
        hand.push(table.app.opens(face, Sheet::Card { deck, pile, at }));
    }
    el("div").child(says("h3", title)).child(hand)
}

/// The role's attacks in the order of a card's numbers, with each one's chance against each target.
fn odds(table: &Table, role: Id<Role>) -> El {
    let (rules, game) = (table.rules, table.game);
    let shows_odds = table.shows_odds() && game.knows_heroes();
    let targets: Vec<_> = targets::standing(game).filter(|_| shows_odds).collect();
    let mut head =
        el("tr").child(says("th", if shows_odds { "Next card hits" } else { "Attacks" }));
    for target in &targets {
        head.push(says("th", &game[*target].name));
    }
    let mut body = el("tbody");
    for (column, attack) in rules[role].attacks.iter().enumerate() {
        let against = says("small", &["vs ", &rules[attack.against.id()].name].concat());
        let mut line = el("tr").child(says("th", &attack.name).attr("scope", "row").child(against));
        for target in &targets {
            // The chance does not depend on which enemy attacks.
            let strike = Strike { enemy: *target, attack: AttackId { role, column }, modifier: 0 };
            line.push(says("td", &forecast::hit(rules, game, strike, *target).to_string()));
        }
        body.push(line);
    }
    el("table.odds").child(el("thead").child(head)).child(body)
}
