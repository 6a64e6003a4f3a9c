//! One card of a deck, and where it can be put.

use engine::game::Pile;
use engine::pack::{Id, Role};
use engine::{Command, rules};

use super::Content;
use crate::play::play::Table;
use crate::web::markup::{el, says};
use crate::web::widgets::{self, button};

pub fn card(table: &Table, deck: Id<Role>, from: Pile, at: usize) -> Option<Content> {
    let rules = table.rules;
    let id = *table.game[deck][from].get(at)?;
    let card = rules.card(deck, id);
    let mut notes = el(".stack.quiet");
    if card.reshuffle {
        notes.push(says("p", "When it is drawn, the deck is reshuffled at the end of the phase."));
    }
    for attack in card.instead.iter().map(|instead| instead.attack.id()) {
        let script = |hit| rules.outcome(attack, id, hit);
        let text = words::hit_and_miss(rules, script(true), script(false));
        notes.push(el("p").child(says("b", &rules[attack].name)).text(". ").text(&text));
    }
    let face = widgets::card(el("span").attr("role", "img"), rules, deck, id, None);
    let mut body = el("div").child(el(".verdict").child(face).child(notes));
    for (to, name) in [
        (Pile::Top, "Put on top"),
        (Pile::Bottom, "Put at the bottom"),
        (Pile::Pool, "Return to the deck, shuffled in"),
        (Pile::Discards, "Discard"),
        (Pile::Removed, "Remove from the game"),
    ] {
        let command = Command::MoveCard { deck, from, at, to };
        if rules::check(rules, table.game, &command).is_ok() {
            body.push(table.offer_and_close(button(name), command));
        }
    }
    Some(([&rules[deck].name, " card"].concat(), body))
}
