//! A role's cards: the faces of its deck, their back, and the reference to its attacks.

use engine::Rules;
use engine::pack::{Card, Id, Role, Script, Targets, Ties};

use super::draw::{at, centred, circle, group, hue, line, rect, symbol, text};
use super::flow::{Bullet, Flow};
use super::frame::{BOTTOM, CARD, EDGE, Head, INNER, SIZES, blank, cards};
use super::lettering::{Font, Label, SMALLEST};
use super::passages::explain;
use crate::web::markup::El;

/// Three lines of the smallest type, and a gap.
const LEAST_ROW: f32 = 9.3;
const NUMBER: f32 = 15.0;

fn notes(flow: &mut Flow, card: &Card) {
    let rules = flow.rules;
    for instead in &card.instead {
        for (what, script) in [("hit", &instead.hit), ("miss", &instead.miss)] {
            let Some(script) = script.as_ref().map(Script::id) else { continue };
            let words = words::effects(rules, script);
            let lead = format!("{}, on a {what} instead:", rules[instead.attack.id()].name);
            flow.entry(
                Bullet::Symbol("star"),
                &lead,
                if words.is_empty() { "Nothing." } else { &words },
            );
            explain(flow, &[script]);
        }
    }
    if card.reshuffle {
        flow.entry(Bullet::Symbol("shuffle"), "Reshuffle", "at the end of the phase.");
    }
}

/// A card of the deck, and the cards for any rules that it has no room for. Those stay out of the
/// deck, where they would change the odds.
pub fn face(rules: &Rules, role: Id<Role>, id: Id<Card>) -> (El, Vec<El>) {
    let (card, attacks, hue) =
        (rules.card(role, id), &rules[role].attacks, hue(rules.deck_of(role).index()));
    let (name, kind) = if card.name.is_empty() {
        (&rules[role].name, "Attack")
    } else {
        (&card.name, &*rules[role].name)
    };
    let symbol = Some(if card.reshuffle { "shuffle" } else { "decks" });
    let head = Head { name, kind, hue: &hue, picture: "", symbol };
    let top = head.bottom();
    let room = BOTTOM - top - LEAST_ROW * attacks.len() as f32 - 1.0;
    let written = |size| {
        let mut flow = Flow::new(rules, INNER, size);
        notes(&mut flow, card);
        flow
    };
    let mut extra = Vec::new();
    let fitting = SIZES[2..].iter().copied().map(written).find(|flow| flow.height() <= room);
    let flow = fitting.unwrap_or_else(|| {
        let note = format!("Note {}", id.index() + 1);
        let kind = format!("{note} · not for the deck");
        extra = cards(rules, Head { kind: &kind, symbol: Some("help"), ..head }, &|flow| {
            flow.banner(&format!("{} {}", rules[role].name, words::card_name(rules, role, id)));
            notes(flow, card);
        });
        let mut flow = Flow::new(rules, INNER, SMALLEST);
        flow.entry(Bullet::None, &format!("See the card “{note}”."), "");
        flow
    });
    let notes_top = BOTTOM - flow.height() - if flow.height() > 0.0 { 1.0 } else { -0.9 };
    let pitch = (notes_top - top) / attacks.len().max(1) as f32;
    let rows = attacks.iter().zip(&card.numbers).enumerate().map(|(index, (attack, number))| {
        let (height, width, number) = (pitch - 0.9, INNER - NUMBER - 4.0, number.to_string());
        let against = ["against ", &rules[attack.against.id()].name].concat();
        let against = Label::fit(&against, Font::Plain, (width, 0.0), 2.6);
        let name = Label::fit(&attack.name, Font::Bold, (width, height.min(11.5)), 3.9);
        let has_room = against.is_whole && name.height() + against.height() <= height;
        let y = (height - name.height() - if has_room { against.height() } else { 0.0 }) / 2.0;
        let size = (height * 0.75).min(13.0).min((NUMBER - 2.0) / Font::Bold.width(&number, 1.0));
        let split = INNER - NUMBER;
        let row = group([
            rect("p-tint", (0.0, 0.0), (INNER, height), 1.6),
            line("p-rule", &[(split, 1.5), (split, height - 1.5)]),
            name.draw("p-plain", (2.5, y)),
            centred("p-hued", &number, (split + NUMBER / 2.0, height / 2.0), size),
        ]);
        let row = row.child_if(has_room, against.draw("p-quiet", (2.5, y + name.height())));
        at(row, (EDGE, top + index as f32 * pitch))
    });
    let body = group(rows).child(at(group(flow.pour(|_| CARD.1)), (EDGE, notes_top + 0.6)));
    (head.over(body), extra)
}

/// Its wide border hides how far the two sides of a sheet are out of line.
pub fn back(rules: &Rules, role: Id<Role>) -> El {
    let (x, y) = (CARD.0 / 2.0, 34.0);
    let inset =
        |class, by: f32| rect(class, (by, by), (CARD.0 - 2.0 * by, CARD.1 - 2.0 * by), 7.0 - by);
    let ray = |index: u8| {
        let (sin, cos) = (f32::from(index) * std::f32::consts::TAU / 36.0).sin_cos();
        let far = if index.is_multiple_of(3) { 21.0 } else { 18.0 };
        line("p-trim", &[(x + 15.0 * cos, y + 15.0 * sin), (x + far * cos, y + far * sin)])
    };
    let emblem = ["bolt", "hexagon", "star", "moon", "diamond", "drop", "ring"][role.index() % 7];
    let name = Label::fit(&rules[role].name, Font::Display, (46.0, 12.0), 7.0);
    let pack = Label::fit(&rules.name, Font::Plain, (46.0, 6.0), 2.6);
    blank(&hue(role.index()))
        .class("p-back")
        .child(inset("p-band", 4.0))
        .child(inset("p-trim", 5.8))
        .child(group((0..36).map(ray)))
        .child(circle("p-trim", (x, y), 13.0))
        .child(symbol("p-on-band", emblem, (x, y), 14.0))
        .child(name.beside("p-on-band p-centre", (x, 64.0)))
        .child(pack.beside("p-on-band p-centre", (x, 76.0)))
        .child(text("p-on-band p-centre", "◆", (x, 72.2), SMALLEST))
}

pub fn reference(rules: &Rules, id: Id<Role>) -> Vec<El> {
    let (role, deck, hue) = (&rules[id], &rules[rules.deck_of(id)], hue(id.index()));
    let head = Head {
        name: &role.name,
        kind: "Role reference",
        hue: &hue,
        picture: "",
        symbol: Some("help"),
    };
    let size = words::counted(deck.cards.iter().map(|card| card.copies).sum(), "card");
    let tie = if rules.settings.ties == Ties::Attacker { "hits" } else { "misses" };
    cards(rules, head, &|flow| {
        flow.banner(&format!("{} deck, {size} · a tie {tie}", deck.name));
        for (column, attack) in role.attacks.iter().enumerate() {
            let whom = match attack.targets {
                Targets::Heroes => "",
                Targets::Npcs => ", NPCs only",
                Targets::Both => ", NPCs too",
            };
            let (area, reach) = (
                if attack.area { ", on all" } else { "" },
                words::reach(attack).iter().map(|limit| format!(", {limit}")).collect::<String>(),
            );
            let words = format!("against {}{reach}{area}{whom}.", rules[attack.against.id()].name);
            flow.entry(Bullet::Number(column + 1), &attack.name, &words);
            flow.detail("", &words::hit_and_miss(rules, attack.hit.id(), attack.miss.id()));
            explain(flow, &[attack.hit.id(), attack.miss.id()]);
        }
        flow.prose(Font::Italic, &role.about);
    })
}
