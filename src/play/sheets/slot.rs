//! Putting any cube in a slot.

use engine::Command;
use engine::game::FigureId;
use engine::pack::Id;

use super::Content;
use crate::play::play::Table;
use crate::web::markup::{el, says};
use crate::web::widgets::cube;

pub fn slot(table: &Table, enemy: FigureId, slot: usize) -> Option<Content> {
    let (rules, figure) = (table.rules, table.game.in_play(enemy)?);
    let (card, held) = (&rules[figure.enemy_card()?], *figure.slots.get(slot)?);
    let mut body = el("div");
    for colour in Id::each(&rules.cubes).map(|(id, _)| Some(id)).chain([None]) {
        let (name, feeling) =
            colour.map_or(("Empty", ""), |id| (&rules[id].name, &rules[id].feeling));
        let words = el("span").child(says("b", name)).child(says("small", feeling));
        let button = el("button.choice.with-cube").attr_if("aria-current", "true", colour == held);
        let button = button
            .child(cube(rules, colour))
            .child(words)
            .child(says("span.end", &card.action(colour).name));
        body.push(
            table.app.plays_and_closes(button, Command::SetSlot { enemy, slot, cube: colour }),
        );
    }
    Some((format!("{}, slot {}", figure.name, slot + 1), body))
}
