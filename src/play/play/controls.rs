//! The thumb's buttons. They never move and never change meaning.

use engine::Command;
use engine::session::Step;

use super::Table;
use crate::play::app::State;
use crate::web::markup::{El, el, says};
use crate::web::widgets::{button, icon, icon_button};

pub fn controls(table: &Table) -> El {
    let (to_undo, to_redo) = (table.session.to_undo(), table.session.to_redo());
    let travel = |symbol, name, key, step: Option<&Step>, go: fn(&mut State)| {
        let button = icon_button(symbol, name).class("travel").attr("aria-keyshortcuts", key);
        let button = button.state("aria-disabled", step.is_none()).attr("aria-describedby", symbol);
        table.app.does(button, go)
    };
    let caption = |id, verb: &str, step: Option<&Step>| {
        says(
            "span",
            &step
                .map(|step| [verb, &words::step_name(table.rules, step)].concat())
                .unwrap_or_default(),
        )
        .attr("id", id)
    };
    let roll = el("button.button.primary.roll").label("Roll").attr("aria-keyshortcuts", "R");
    let roll = roll.child(die(table)).child(says("span", "Roll"));
    let resolve =
        button("Resolve all").class("primary").class("resolve").attr("aria-keyshortcuts", "A");
    let thumb =
        el(".thumb").child(travel("undo", "Undo", "U Control+Z Meta+Z", to_undo, State::undo));
    let is_trial = table.ui.packs.lab.is_some();
    let buttons = if is_trial {
        crate::play::trial::controls(table.app, thumb, to_redo.is_none())
    } else {
        thumb
            .child(table.offer(roll, Command::Roll { slot: None }))
            .child(table.offer(resolve, Command::ResolveAll))
            .child(travel(
                "redo",
                "Redo",
                "Y Control+Y Control+Shift+Z Meta+Shift+Z",
                to_redo,
                State::redo,
            ))
    };
    let steps = el("p.steps").child(caption("undo", "Undo: ", to_undo)).child(caption(
        "redo",
        if is_trial { "Next: " } else { "Redo: " },
        to_redo,
    ));
    el(".controls").child(steps).child(buttons)
}

/// The face that came up last, or the size of the die. Each roll tumbles anew.
fn die(table: &Table) -> El {
    let faces = table.rules.settings.slot_count();
    let (round, face) = match table.results() {
        Some(report) => (report.round, (report.slot + 1).to_string()),
        None => (0, format!("d{faces}")),
    };
    let die = el("span.die").key(&round.to_string()).state("aria-hidden", true);
    let die = die.class_if("thrown", round > 0).class_if("tetra", faces == 4);
    die.child(icon(if faces == 4 { "d4" } else { "die" })).child(says("b", &face))
}
