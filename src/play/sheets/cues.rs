//! Telling the app what happened at the table.

use engine::Command;
use engine::rules::cues;

use super::{Content, scene};
use crate::play::play::{self, Table};
use crate::play::ui::Sheet;
use crate::web::markup::{el, nothing, says};
use crate::web::widgets::{choice, gauge, icon_button};

/// The heavier hits that have a button of their own.
const HEAVY_HITS: [i32; 2] = [2, 3];

pub fn hit(table: &Table) -> Content {
    let mut body =
        el("div").child(says("p.quiet", "Tap the enemy for 1 damage, or a number for more."));
    for (index, &enemy) in table.game.board.iter().enumerate() {
        let figure = &table.game[enemy];
        let health =
            figure.health.map_or_else(nothing, |it| gauge("Health", it.now, it.max).class("end"));
        let who = el("button.choice.with-cube")
            .child(play::marker(table.rules, figure))
            .child(says("b", &figure.name));
        let who = play::numbered(who.child(health), index);
        let mut line =
            el(".listing").child(table.offer_and_close(who, Command::Hit { enemy, damage: 1 }));
        for damage in HEAVY_HITS {
            let button = says("button.button", &damage.to_string())
                .label(&format!("{damage} damage to {}", figure.name));
            line.push(table.offer_and_close(button, Command::Hit { enemy, damage }));
        }
        body.push(line);
    }
    ("Who was hit?".to_owned(), body)
}

pub fn cues(table: &Table) -> Content {
    let (app, rules) = (table.app, table.rules);
    let mut body = el("div");
    for cue in cues::buttons(rules, table.game) {
        let button = choice(&rules[cue].name, &words::effects(rules, rules[cue].effects.id()));
        body.push(table.offer_and_close(button, Command::Cue { cue }));
    }
    let encounters = app.opens(icon_button("lock", "Encounters"), Sheet::Encounters);
    let tables = app.opens(icon_button("percent", "Tables"), Sheet::Tables);
    body.push(
        el(".buttons")
            .child_if(!rules.abilities.is_empty(), encounters)
            .child_if(!rules.tables.is_empty(), tables),
    );
    let story = app.opens(icon_button("log", "Story and set-up"), Sheet::Scene);
    let add = app.opens(icon_button("plus", "Add enemy"), Sheet::AddEnemy);
    body.push(el(".buttons").child_if(table.game.scene.is_some(), story).child(add));
    ("What happened?".to_owned(), body.child(scene::endings(table)))
}
