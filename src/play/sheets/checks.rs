//! The five checks of an encounter, revealed.

use engine::pack::CHECKS;
use engine::rules::encounters;
use engine::{Command, rules};
use words::encounters as words;

use super::Content;
use crate::play::play::Table;
use crate::play::ui::Sheet;
use crate::web::markup::{el, nothing, says};
use crate::web::widgets::button;

pub fn checks(table: &Table) -> Option<Content> {
    let (app, rules, account) = (table.app, table.rules, ::words::attempt_report(table.session)?);
    let mut checks = el("ol.checks").label("Checks");
    for check in &account.checks {
        let who = el("p")
            .child(says("b", &table.game[check.hero].name))
            .text(&format!(" needs under {}", check.capability))
            .child(says("small", &check.notes.join(" ")));
        let verdict =
            if check.passed { says("b.badge.miss", "Pass") } else { says("b.badge.hit", "Fail") };
        let roll = el("b.percentile")
            .child(says("span.unseen", "Rolled "))
            .text(&format!("{:02}", check.roll));
        checks.push(el("li").child(roll).child(who).child(verdict));
    }
    let needed = encounters::difficulty(rules, account.task);
    let outcome = says("p.outcome", if account.mastered { "Mastered. " } else { "Failed. " })
        .class_if("lost", !account.mastered)
        .child(says("small", &format!("{} of {CHECKS} passed, {needed} needed.", account.passes)));
    let aftermath =
        account.aftermath.iter().fold(el("ul.lines"), |list, line| list.child(says("li", line)));
    let retry = Command::Attempt {
        task: account.task,
        party: account.checks.iter().take(1).map(|it| it.hero).collect(),
        rolls: Vec::new(),
        looter: None,
    };
    let again = if !account.mastered && rules::check(rules, table.game, &retry).is_ok() {
        app.plans(button("Try again"), account.task)
    } else {
        nothing()
    };
    let next = table.game.ending.map(|_| Sheet::Scene);
    let done = button("Done").class("primary").on_tap(move || app.show(next.clone()));
    let body = el("div")
        .child(outcome)
        .child(checks)
        .child(aftermath)
        .child(el(".buttons.pinned").child(again).child(done));
    Some((words::title(rules, account.task).to_owned(), body))
}
