//! The encounters that can be attempted.

use engine::Command;
use engine::game::{Challenge, Site, Task};
use engine::pack::Id;
use words::encounters;

use super::Content;
use crate::play::play::Table;
use crate::web::markup::{El, el, says};
use crate::web::widgets::{bare_button, button, choice};

/// What a quick encounter starts as: medium.
const USUAL_DIFFICULTY: i32 = 3;

pub fn list(table: &Table) -> Content {
    let (app, rules, game) = (table.app, table.rules, table.game);
    let mut body = el("div").child_if(!game.pending.is_empty(), says("h3", "Open now"));
    for challenge in game.pending.iter().map(|it| it.challenge) {
        let dismiss =
            bare_button("trash", &["Dismiss ", &encounters::challenge(rules, challenge)].concat());
        body.push(
            el(".listing")
                .child(entry(table, challenge))
                .child(table.offer(dismiss, Command::Dismiss { challenge })),
        );
    }
    if !rules.abilities.is_empty() {
        let ability = Id::new(rules.abilities.iter().position(|it| it.is_skill()).unwrap_or(0));
        let quick = choice("Quick encounter", "Just an ability and a difficulty.");
        body.push(app.plans(quick, Task::Quick { ability, difficulty: USUAL_DIFFICULTY }));
    }
    let is_waiting = |id| game.pending.iter().any(|it| it.challenge.encounter == id);
    let others: Vec<_> = Id::each(&rules.encounters).filter(|(id, _)| !is_waiting(*id)).collect();
    body = body.child_if(!others.is_empty(), says("h3", "Others in this pack"));
    for (encounter, about) in others {
        body.push(match game.closed.iter().rfind(|(closed, _)| *closed == encounter) {
            None => entry(table, Challenge { encounter, site: Site::Anywhere }),
            Some((_, mastered)) => {
                let state = says(
                    "small",
                    if *mastered { "Mastered, and closed." } else { "Failed, and closed." },
                );
                let reopen = table.offer(
                    button("Overrule")
                        .label(&["Overrule, and open ", &about.name, " again"].concat()),
                    Command::StartEncounter { encounter },
                );
                el(".listing")
                    .child(el(".choice.spared").child(says("b", &about.name)).child(state))
                    .child(reopen)
            }
        });
    }
    ("Encounters".to_owned(), body)
}

/// The button that starts planning an attempt.
pub fn entry(table: &Table, challenge: Challenge) -> El {
    let (rules, task) = (table.rules, Task::Listed(challenge));
    let rounds = table.game.awaits(challenge).and_then(|lasts| lasts.rounds);
    let rounds = rounds.map(|it| format!(" · {} left", words::counted(it, "round")));
    let detail = encounters::demand(rules, task) + &rounds.unwrap_or_default();
    table.app.plans(choice(&encounters::challenge(rules, challenge), &detail), task)
}
