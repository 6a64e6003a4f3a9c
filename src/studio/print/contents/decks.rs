//! A role's cards: the faces of its deck, their back, and the reference to its attacks.

use std::f32::consts::TAU;

use engine::Rules;
use engine::pack::{Attack, Card, Id, Role, Script, Ties};
use words::t;

use super::passages::explanations;
use crate::studio::print::layout::blocks::{Block, Bullet};
use crate::studio::print::layout::card::{
    BODY_BOTTOM, BODY_WIDTH, CardText, EDGE, Head, TYPE_SIZES,
};
use crate::studio::print::layout::flow::Flow;
use crate::studio::print::layout::font::{Font, SMALLEST};
use crate::studio::print::layout::lines::Label;
use crate::studio::print::layout::piece::{CARD, Hue, Piece, PieceKind};
use crate::studio::print::layout::shape::{Align, Ink, Paint, Shape, TextStyle, moved};

/// Three lines of the smallest type, and a gap.
const LEAST_ROW_HEIGHT: f32 = 9.3;
const ROW_GAP: f32 = 0.9;
const NUMBER_WIDTH: f32 = 15.0;
/// For the backs, so that decks differ in more than colour.
const EMBLEMS: [&str; 7] = ["bolt", "hexagon", "star", "moon", "diamond", "drop", "ring"];
const RAYS: u8 = 36;

/// A card of a deck.
pub struct AttackCard {
    pub face: Piece,
    /// Cards for any rules that the face has no room for. They stay out of the deck, where they
    /// would change the odds.
    pub notes: Vec<Piece>,
}

impl AttackCard {
    pub fn new(rules: &Rules, role: Id<Role>, id: Id<Card>) -> Self {
        let (card, attacks) = (rules.card(role, id), &rules[role].attacks);
        let (head, special) = (face_head(rules, role, card), special_rules(rules, card));
        let top = head.body_top();
        let room = BODY_BOTTOM - top - LEAST_ROW_HEIGHT * attacks.len() as f32 - 1.0;
        // The largest type would compete with the attacks.
        let mut flows = TYPE_SIZES[2..].iter().map(|size| Flow::new(&special, BODY_WIDTH, *size));
        let (foot, notes) = match flows.find(|flow| flow.height() <= room) {
            Some(flow) => (flow, Vec::new()),
            None => {
                let number = id.index() + 1;
                let pointer =
                    Block::labelled(Bullet::None, &t!("print-see-note", number = number), "");
                let kind = t!("print-note", number = number);
                let name = words::card_name(rules, role, id);
                let banner =
                    Block::Banner(t!("print-note-for", role = &rules[role].name, card = name));
                let note = CardText {
                    head: Head { kind, symbol: Some("help"), ..head.clone() },
                    body: [vec![banner], special].concat(),
                };
                (Flow::new(&[pointer], BODY_WIDTH, SMALLEST), note.lay_out())
            }
        };
        // Without a foot, the gap after the last row may lie in the card's edge.
        let foot_room = if foot.height() > 0.0 { foot.height() + 1.0 } else { -ROW_GAP };
        let rows_bottom = BODY_BOTTOM - foot_room;
        let pitch = (rows_bottom - top) / attacks.len().max(1) as f32;
        let mut body = Vec::new();
        for (index, (attack, number)) in attacks.iter().zip(&card.numbers).enumerate() {
            let row = attack_row(rules, attack, *number, pitch - ROW_GAP);
            body.extend(moved(row, (EDGE, top + index as f32 * pitch)));
        }
        body.extend(moved(foot.shapes(), (EDGE, rows_bottom + 0.6)));
        Self { face: head.card(body), notes }
    }
}

fn face_head(rules: &Rules, role: Id<Role>, card: &Card) -> Head {
    let role_name = rules[role].name.clone();
    let (name, kind) = if card.name.is_empty() {
        (role_name, t!("print-attack"))
    } else {
        (card.name.clone(), role_name)
    };
    Head {
        name,
        kind,
        hue: Hue::Role(rules.deck_of(role).index()),
        picture: String::new(),
        symbol: Some(if card.reshuffle { "shuffle" } else { "decks" }),
    }
}

/// What a card does besides giving numbers.
fn special_rules(rules: &Rules, card: &Card) -> Vec<Block> {
    let mut blocks = Vec::new();
    for instead in &card.instead {
        let attack = &rules[instead.attack.id()].name;
        let outcomes = [
            (t!("print-hit-instead", attack = attack), &instead.hit),
            (t!("print-miss-instead", attack = attack), &instead.miss),
        ];
        for (label, script) in outcomes {
            if let Some(script) = script {
                let text = effects_or_nothing(rules, script);
                blocks.push(Block::labelled(Bullet::Symbol("star"), &label, &text));
                blocks.extend(explanations(rules, &[script.id()]));
            }
        }
    }
    if card.reshuffle {
        blocks.push(Block::labelled(Bullet::Symbol("shuffle"), &t!("print-reshuffle"), ""));
    }
    blocks
}

fn effects_or_nothing(rules: &Rules, script: &Script) -> String {
    if script.is_empty() { t!("print-no-effects") } else { words::effects(rules, script.id()) }
}

/// An attack's name and its number. The defence is given too if there is room.
fn attack_row(rules: &Rules, attack: &Attack, number: i32, height: f32) -> Vec<Shape> {
    let (divide, number) = (BODY_WIDTH - NUMBER_WIDTH, number.to_string());
    let width = divide - 4.0;
    let name_style = TextStyle::new(Font::Bold, 3.9, Ink::Black);
    let name = Label::fit(&attack.name, name_style, (width, height.min(11.5)));
    let against = t!("print-against", defence = &rules[attack.against.id()].name);
    let against =
        Some(Label::fit(&against, TextStyle::new(Font::Plain, 2.6, Ink::Quiet), (width, 0.0)))
            .filter(|against| against.is_whole && name.height() + against.height() <= height);
    let top = (height - name.height() - against.as_ref().map_or(0.0, Label::height)) / 2.0;
    let widest = (NUMBER_WIDTH - 2.0) / Font::Bold.width(&number, 1.0);
    let size = (height * 0.75).min(13.0).min(widest);

    let mut shapes = vec![
        Shape::rect(Paint::Tint, (0.0, 0.0), (BODY_WIDTH, height), 1.6),
        Shape::path(Paint::Rule, &[(divide, 1.5), (divide, height - 1.5)]),
    ];
    shapes.extend(name.below((2.5, top)));
    shapes.extend(against.iter().flat_map(|against| against.below((2.5, top + name.height()))));
    shapes.push(Shape::centred(
        Ink::Hued,
        number,
        (divide + NUMBER_WIDTH / 2.0, height / 2.0),
        size,
    ));
    shapes
}

/// Its wide border hides how far the two sides of a sheet are out of line.
pub fn back(rules: &Rules, role: Id<Role>) -> Piece {
    let centre @ (x, y) = (CARD.0 / 2.0, 34.0);
    let inset = |paint, by: f32| {
        Shape::rect(paint, (by, by), (CARD.0 - 2.0 * by, CARD.1 - 2.0 * by), 7.0 - by)
    };
    let ray = |index: u8| {
        let (sin, cos) = (f32::from(index) * TAU / f32::from(RAYS)).sin_cos();
        let ends = [15.0, if index.is_multiple_of(3) { 21.0 } else { 18.0 }];
        Shape::path(Paint::Trim, &ends.map(|radius| (x + radius * cos, y + radius * sin)))
    };
    let style = |font, size| TextStyle::new(font, size, Ink::OnBand).aligned(Align::Centre);
    let emblem = EMBLEMS[role.index() % EMBLEMS.len()];
    let name = Label::fit(&rules[role].name, style(Font::Display, 7.0), (46.0, 12.0));
    let pack = Label::fit(&rules.name, style(Font::Plain, 2.6), (46.0, 6.0));

    let mut shapes = vec![inset(Paint::Band, 4.0), inset(Paint::Trim, 5.8)];
    shapes.extend((0..RAYS).map(ray));
    shapes.push(Shape::circle(Paint::Trim, centre, 13.0));
    shapes.push(Shape::Symbol { ink: Ink::OnBand, name: emblem, centre, side: 14.0 });
    shapes.extend(name.beside((x, 64.0)));
    shapes.push(Shape::text(style(Font::Plain, SMALLEST), "◆", (x, 72.2)));
    shapes.extend(pack.beside((x, 76.0)));
    Piece { kind: PieceKind::CardBack, hue: Hue::Role(role.index()), shapes }
}

pub fn reference(rules: &Rules, id: Id<Role>) -> CardText {
    let (role, deck) = (&rules[id], &rules[rules.deck_of(id)]);
    let head = Head {
        name: role.name.clone(),
        kind: t!("print-role-reference"),
        hue: Hue::Role(id.index()),
        picture: String::new(),
        symbol: Some("help"),
    };
    let count: i32 = deck.cards.iter().map(|card| card.copies).sum();
    let mut body = vec![Block::Banner(if rules.settings.ties == Ties::Attacker {
        t!("print-deck-tie-hits", deck = &deck.name, count = count)
    } else {
        t!("print-deck-tie-misses", deck = &deck.name, count = count)
    })];
    for (number, attack) in (1..).zip(&role.attacks) {
        let (text, hit, miss) = (words::attack(rules, attack), attack.hit.id(), attack.miss.id());
        body.push(Block::highlighting(Bullet::Number(number), &attack.name, &text));
        body.push(Block::detail(words::hit_and_miss(rules, hit, miss)));
        body.extend(explanations(rules, &[hit, miss]));
    }
    body.push(Block::italic(&role.about));
    CardText { head, body }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::super::fixture;
    use super::*;
    use crate::studio::print::layout::{blocks, shape};

    fn card(rules: &Rules, index: usize) -> AttackCard {
        AttackCard::new(rules, Id::new(0), Id::new(index))
    }

    #[test]
    fn a_face_has_each_attack_and_then_its_special_rules() {
        let rules = fixture::rules();
        let said = |index| shape::texts(&card(&rules, index).face.shapes).join(" ");
        assert_eq!(said(0), "Biter Attack Bite against Armour 2");
        assert_eq!(
            said(1),
            "Lunge Biter Bite against Armour 5 Bite, on a hit instead: Nothing. \
             Reshuffle at the end of the phase."
        );
        assert_eq!(card(&rules, 1).notes, []);
    }

    #[test]
    fn rules_that_do_not_fit_the_face_go_on_a_note() {
        let say = json!([{ "do": "say", "text": "word ".repeat(300) }]);
        let rules = fixture::edited(|pack| pack["roles"][0]["cards"][1]["instead"][0]["hit"] = say);
        let AttackCard { face, notes } = card(&rules, 1);
        assert_eq!(shape::texts(&face.shapes).last().unwrap(), "See the card “Note 2”.");
        assert_eq!(
            shape::texts(&notes[0].shapes)[..3],
            ["Lunge", "Note 2 · not for the deck", "Biter 5 (Lunge)"]
        );
    }

    #[test]
    fn the_reference_counts_the_deck_and_states_each_attack() {
        assert_eq!(
            blocks::texts(&reference(&fixture::rules(), Id::new(0)).body),
            [
                "Biter deck, 4 cards · a tie hits",
                "*Bite* against Armour, range 1.",
                "Hit: It hurts."
            ]
        );
    }
}
