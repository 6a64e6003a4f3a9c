//! A role's cards: the faces of its deck, their back, and a reference for what does not fit.

use std::collections::BTreeSet;
use std::f32::consts::TAU;

use engine::Rules;
use engine::pack::{Attack, AttackId, Card, Id, Role, ScriptId};
use words::t;

use super::parts::explanations;
use crate::studio::print::layout::blocks::{Block, Bullet, labelled};
use crate::studio::print::layout::card::{
    BODY_BOTTOM, BODY_WIDTH, CardText, Corner, EDGE, Head, TYPE_SIZES,
};
use crate::studio::print::layout::flow::Flow;
use crate::studio::print::layout::font::{Font, SMALLEST};
use crate::studio::print::layout::lines::Label;
use crate::studio::print::layout::piece::{CARD, Hue, Piece, PieceKind};
use crate::studio::print::layout::portrait::Portrait;
use crate::studio::print::layout::shape::{Align, Ink, Paint, Shape, TextStyle, moved};

/// Three lines of the smallest type, and a gap.
const LEAST_ROW_HEIGHT: f32 = 9.3;
const TALLEST_ROW: f32 = 20.0;
/// The largest type would compete with the attacks.
const FACE_SIZES: &[f32] = TYPE_SIZES.split_at(1).1;
/// Of the text below an attack.
const INSET: f32 = 1.2;
const ROW_GAP: f32 = 0.9;
const NUMBER_WIDTH: f32 = 15.0;
/// For the backs, so that decks differ in more than colour.
const EMBLEMS: [&str; 7] = ["bolt", "hexagon", "star", "moon", "diamond", "drop", "ring"];
const RAYS: u8 = 36;

/// A card of a deck.
pub struct AttackCard {
    pub face: Piece,
    /// Cards for any special rules that the face has no room for. They stay out of the deck, where
    /// they would change the odds.
    pub notes: Vec<Piece>,
    /// The columns of the attacks whose hit and miss the face has no room for.
    left_out: Vec<usize>,
}

impl AttackCard {
    pub fn new(rules: &Rules, role: Id<Role>, id: Id<Card>) -> Self {
        let (card, attacks) = (rules.card(role, id), &rules[role].attacks);
        let head = face_head(rules, role, card);
        let top = head.body_top();
        let room = BODY_BOTTOM - top - LEAST_ROW_HEIGHT * attacks.len() as f32;
        let mut texts: Vec<Vec<Block>> = (0..attacks.len())
            .map(|column| {
                let script = |hit| rules.outcome(AttackId { role, column }, id, hit);
                hit_and_miss(rules, script(true), script(false))
            })
            .collect();
        let mut left_out = Vec::new();
        // The longest text gives way, until the rest fit.
        let (flows, foot, notes) = loop {
            let is_stated =
                |attack: AttackId| attack.role == role && !left_out.contains(&attack.column);
            let mut special = special_rules(rules, card, is_stated);
            if !left_out.is_empty() {
                special.push(Block::italic(&t!("print-see-reference")));
            }
            let (foot, notes) = foot(rules, role, id, special, room);
            let at_size = |size: f32| -> Vec<Flow> {
                texts.iter().map(|text| Flow::new(text, BODY_WIDTH - 2.0 * INSET, size)).collect()
            };
            let fits = |flows: &Vec<Flow>| {
                flows.iter().chain([&foot]).map(padded_height).sum::<f32>() <= room
            };
            let smallest = at_size(SMALLEST);
            let stated = (0..attacks.len()).filter(|column| !left_out.contains(column));
            let longest = stated
                .max_by(|one, other| smallest[*one].height().total_cmp(&smallest[*other].height()));
            match (FACE_SIZES.iter().map(|size| at_size(*size)).find(fits), longest) {
                (Some(flows), _) => break (flows, foot, notes),
                (None, None) => break (smallest, foot, notes),
                (None, Some(longest)) => {
                    texts[longest].clear();
                    left_out.push(longest);
                }
            }
        };
        let spare = room - flows.iter().chain([&foot]).map(padded_height).sum::<f32>();
        let share = spare / attacks.len().max(1) as f32;
        let height = (LEAST_ROW_HEIGHT + share).min(TALLEST_ROW) - ROW_GAP;
        let (mut body, mut y) = (Vec::new(), top);
        for ((attack, number), text) in attacks.iter().zip(&card.numbers).zip(&flows) {
            body.extend(moved(attack_row(rules, attack, *number, height), (EDGE, y)));
            body.extend(moved(text.shapes(), (EDGE + INSET, y + height + 0.7)));
            y += LEAST_ROW_HEIGHT + share + padded_height(text);
        }
        body.extend(moved(foot.shapes(), (EDGE, BODY_BOTTOM - foot.height())));
        Self { face: head.card(body), notes, left_out }
    }
}

fn padded_height(flow: &Flow) -> f32 {
    if flow.height() > 0.0 { flow.height() + 1.0 } else { 0.0 }
}

/// A miss that brings nothing goes unsaid.
fn hit_and_miss(rules: &Rules, hit: ScriptId, miss: ScriptId) -> Vec<Block> {
    let entry =
        |label: String, script| Block::Line(labelled(&label, &effects_or_nothing(rules, script)));
    let mut blocks = vec![entry(t!("print-hit"), hit)];
    if !rules.effects(miss).is_empty() {
        blocks.push(entry(t!("print-miss"), miss));
    }
    blocks.extend(explanations(rules, &[hit, miss]));
    blocks
}

/// The `special` rules at the foot of a face or, if they need more `room`, on notes that it names.
fn foot(
    rules: &Rules,
    role: Id<Role>,
    id: Id<Card>,
    special: Vec<Block>,
    room: f32,
) -> (Flow, Vec<Piece>) {
    let mut flows = FACE_SIZES[1..].iter().map(|size| Flow::new(&special, BODY_WIDTH, *size));
    if let Some(flow) = flows.find(|flow| padded_height(flow) <= room) {
        return (flow, Vec::new());
    }
    let (number, name) = (id.index() + 1, words::card_name(rules, role, id));
    let pointer = Block::labelled(Bullet::None, &t!("print-see-note", number = number), "");
    let banner = Block::Banner(t!("print-note-for", role = &rules[role].name, card = name));
    let head = Head {
        kind: t!("print-note", number = number),
        corner: Corner::Symbol("help"),
        ..face_head(rules, role, rules.card(role, id))
    };
    let note = CardText { head, body: [vec![banner], special].concat() };
    (Flow::new(&[pointer], BODY_WIDTH, SMALLEST), note.lay_out())
}

/// What stays out of a role's deck: its notes, and a reference to the attacks that a face lacks.
pub fn loose_cards(rules: &Rules, id: Id<Role>) -> Vec<Piece> {
    let (role, mut notes) = (&rules[id], Vec::new());
    // A deck that is borrowed has the attacks of its owner.
    let mut left_out: BTreeSet<usize> =
        (0..role.attacks.len()).filter(|_| role.cards.is_empty()).collect();
    let mut plain_names = BTreeSet::new();
    for (card_id, card) in Id::each(&role.cards) {
        // Plain cards of one name differ only in their numbers.
        if card.reshuffle || !card.instead.is_empty() || plain_names.insert(&card.name) {
            let card = AttackCard::new(rules, id, card_id);
            left_out.extend(card.left_out);
            notes.extend(card.notes);
        }
    }
    if left_out.is_empty() {
        notes
    } else {
        [reference(rules, id, &left_out).lay_out(), notes].concat()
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
        portrait: Portrait::None,
        corner: Corner::Symbol(if card.reshuffle { "shuffle" } else { "decks" }),
    }
}

/// What a card does besides giving numbers, unless that `is_stated` below the attack.
fn special_rules(rules: &Rules, card: &Card, is_stated: impl Fn(AttackId) -> bool) -> Vec<Block> {
    let mut blocks = Vec::new();
    for instead in card.instead.iter().filter(|instead| !is_stated(instead.attack.id())) {
        let attack = &rules[instead.attack.id()].name;
        let outcomes = [
            (t!("print-hit-instead", attack = attack), &instead.hit),
            (t!("print-miss-instead", attack = attack), &instead.miss),
        ];
        for (label, script) in outcomes {
            if let Some(script) = script {
                let text = effects_or_nothing(rules, script.id());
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

fn effects_or_nothing(rules: &Rules, script: ScriptId) -> String {
    let text = words::effects(rules, script);
    if text.is_empty() { t!("print-no-effects") } else { text }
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

pub fn role_back(rules: &Rules, role: Id<Role>) -> Piece {
    back(rules, &rules[role].name, EMBLEMS[role.index() % EMBLEMS.len()], Hue::Role(role.index()))
}

/// Its wide border hides how far the two sides of a sheet are out of line.
pub fn back(rules: &Rules, name: &str, emblem: &'static str, hue: Hue) -> Piece {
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
    let name = Label::fit(name, style(Font::Display, 7.0), (46.0, 12.0));
    let pack = Label::fit(&rules.name, style(Font::Plain, 2.6), (46.0, 6.0));

    let mut shapes = vec![inset(Paint::Band, 4.0), inset(Paint::Trim, 5.8)];
    shapes.extend((0..RAYS).map(ray));
    shapes.push(Shape::circle(Paint::Trim, centre, 13.0));
    shapes.push(Shape::Symbol { ink: Ink::OnBand, name: emblem, centre, side: 14.0 });
    shapes.extend(name.beside((x, 64.0)));
    shapes.push(Shape::text(style(Font::Plain, SMALLEST), "◆", (x, 72.2)));
    shapes.extend(pack.beside((x, 76.0)));
    Piece { kind: PieceKind::CardBack, hue, shapes }
}

/// The attacks in these `columns`.
fn reference(rules: &Rules, id: Id<Role>, columns: &BTreeSet<usize>) -> CardText {
    let role = &rules[id];
    let head = Head {
        name: role.name.clone(),
        kind: t!("print-role-reference"),
        hue: Hue::Role(id.index()),
        portrait: Portrait::None,
        corner: Corner::Symbol("help"),
    };
    let mut body = Vec::new();
    if let Some(deck) = &role.deck {
        body.push(Block::Banner(t!("print-deck-borrowed", deck = &rules[deck.id()].name)));
    }
    for column in columns {
        let (number, attack) = (column + 1, &role.attacks[*column]);
        let (text, hit, miss) = (words::attack(rules, attack), attack.hit.id(), attack.miss.id());
        body.push(Block::highlighting(Bullet::Number(number), &attack.name, &text));
        body.push(Block::detail(words::hit_and_miss(rules, hit, miss)));
        body.extend(explanations(rules, &[hit, miss]));
    }
    CardText { head, body }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::super::fixture;
    use super::*;
    use crate::studio::print::layout::shape;

    fn card(rules: &Rules, index: usize) -> AttackCard {
        AttackCard::new(rules, Id::new(0), Id::new(index))
    }

    #[test]
    fn a_face_has_each_attack_with_its_effects_and_then_its_special_rules() {
        let rules = fixture::rules();
        let said = |index| shape::texts(&card(&rules, index).face.shapes).join(" ");
        assert_eq!(said(0), "Biter Attack Bite against Armour 2 Hit: It hurts.");
        assert_eq!(
            said(1),
            "Lunge Biter Bite against Armour 5 Hit: Nothing. \
             Reshuffle at the end of the phase."
        );
        assert_eq!(card(&rules, 1).notes, []);
    }

    #[test]
    fn rules_that_do_not_fit_the_face_go_on_a_note() {
        let say = json!([{ "do": "say", "text": "word ".repeat(300) }]);
        let rules = fixture::edited(|pack| pack["roles"][0]["cards"][1]["instead"][0]["hit"] = say);
        let AttackCard { face, notes, .. } = card(&rules, 1);
        assert_eq!(shape::texts(&face.shapes).last().unwrap(), "See the card “Note 2”.");
        assert_eq!(
            shape::texts(&notes[0].shapes)[..3],
            ["Lunge", "Note 2 · not for the deck", "Biter 5 (Lunge)"]
        );
    }

    fn loose(rules: &Rules, role: usize) -> Vec<String> {
        loose_cards(rules, Id::new(role))
            .iter()
            .flat_map(|card| shape::texts(&card.shapes))
            .collect()
    }

    #[test]
    fn only_an_attack_that_does_not_fit_the_face_is_on_a_reference() {
        assert_eq!(loose(&fixture::rules(), 0), [""; 0]);
        let rules = fixture::edited(|pack| {
            let say = json!([{ "do": "say", "text": "word ".repeat(300) }]);
            let gnaw = json!({ "id": "gnaw", "name": "Gnaw", "against": "armour", "miss": say });
            pack["roles"][0]["attacks"].as_array_mut().unwrap().push(gnaw);
            pack["roles"][0]["cards"] = json!([{ "numbers": [2, 4] }]);
        });
        assert_eq!(
            shape::texts(&card(&rules, 0).face.shapes).join(" "),
            "Biter Attack Bite against Armour 2 Hit: It hurts. Gnaw against Armour 4 \
             Other hits and misses are on the role’s reference card."
        );
        let reference = loose(&rules, 0).join(" ");
        assert_eq!(reference.to_lowercase().matches("word").count(), 300);
        assert!(!reference.contains("Bite "), "{reference}");
    }

    #[test]
    fn a_role_that_borrows_a_deck_has_its_own_attacks_on_a_reference() {
        let rules = fixture::edited(|pack| {
            let nip = json!({ "id": "nip", "name": "Nip", "against": "armour" });
            let role = json!({ "id": "pup", "name": "Pup", "deck": "biter", "attacks": [nip] });
            pack["roles"].as_array_mut().unwrap().push(role);
        });
        assert_eq!(
            loose(&rules, 1).join(" "),
            "Pup Role reference Takes only numbers from the Biter deck 1 Nip against Armour. \
             Hit: Nothing."
        );
    }
}
