//! A switch for something that counts down: a condition or a block.

use std::sync::Arc;

use engine::Command;
use engine::game::Lasting;
use engine::pack::LARGEST_NUMBER;

use crate::play::play::Table;
use crate::web::markup::{El, el};
use crate::web::widgets::{stepper, switch};

/// `set` makes the command that starts it or changes its rounds, and `end` ends it.
pub fn control(
    table: &Table,
    (title, detail): (&str, &str),
    lasts: Option<Lasting>,
    usual_rounds: Option<i32>,
    set: Box<dyn Fn(Option<i32>) -> Command + Send + Sync>,
    end: Command,
) -> El {
    let (app, switch) = (table.app, switch(title, detail, lasts.is_some()));
    let Some(lasts) = lasts else {
        return el(".stack").child(table.offer(switch, set(usual_rounds)));
    };
    let change = Arc::new(move |rounds| app.dispatch(&set((rounds != 0).then_some(rounds))));
    let rounds = stepper(
        "Rounds left (0: no end)",
        lasts.rounds.unwrap_or(0),
        (0, LARGEST_NUMBER),
        1,
        change,
    );
    el(".stack").child(table.offer(switch, end)).child(rounds)
}
