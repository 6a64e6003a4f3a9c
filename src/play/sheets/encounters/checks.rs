//! The five checks of an encounter, revealed.

use engine::pack::CHECKS;
use engine::rules::encounters;
use leptos::prelude::*;
use words::{AttemptReport, Check, t};

use super::plan::Plan;
use crate::play::pieces::opens;
use crate::play::sheets::figure::figure_name;
use crate::play::sheets::parts::{Emphasis, Lines};
use crate::play::state::{GameView, SheetKind, use_play};
use crate::ui::{Button, Sheet};

#[component]
pub fn ChecksSheet() -> impl IntoView {
    let play = use_play();
    play.peek(|view| words::attempt_report(view.session)).map(|report| {
        let (title, tally, can_retry) = play.peek(|view| {
            let title = words::encounters::title(view.rules, report.task).to_owned();
            (title, tally(view, &report), can_retry(view, &report))
        });
        let AttemptReport { task, checks, mastered, aftermath, .. } = report;
        let (class, outcome) = if mastered {
            ("outcome", t!("sheet-mastered"))
        } else {
            ("outcome lost", t!("sheet-failed"))
        };
        let retry = can_retry.then(|| {
            view! { <Button label=t!("sheet-try-again") {..opens(SheetKind::Encounter(task))} /> }
        });
        // An ending that the attempt brought has waited for its checks to be read.
        let done = move |_| match play
            .peek(|view| view.game.ending.filter(|_| view.game.asking.is_none()))
        {
            Some(_) => play.app.show(SheetKind::Scene),
            None => play.app.close_sheet(),
        };
        view! {
            <Sheet title>
                <p class=class>{outcome} " " <small>{tally}</small></p>
                <ol class="checks" aria-label=t!("sheet-checks")>
                    {checks.into_iter().map(|check| view! { <CheckRow check /> }).collect_view()}
                </ol>
                <Lines lines=aftermath />
                <div class="buttons pinned">
                    {retry}
                    <Button label=t!("sheet-done") kind="primary" on:click=done />
                </div>
            </Sheet>
        }
    })
}

#[component]
fn CheckRow(check: Check) -> impl IntoView {
    let Check { hero, roll, capability, passed, notes } = check;
    let (name, roll) = (use_play().peek(|view| figure_name(view, hero)), format!("{roll:02}"));
    let needs = t!("sheet-check-needs", hero = &name, capability = capability);
    let rolled = t!("sheet-check-rolled", roll = &roll);
    let (class, verdict) = if passed {
        ("badge miss", t!("sheet-check-pass"))
    } else {
        ("badge hit", t!("sheet-check-fail"))
    };
    view! {
        <li>
            <b class="percentile" role="img" aria-label=rolled>{roll}</b>
            <p>
                <Emphasis text=needs part=name />
                <small>{words::paragraph(notes)}</small>
            </p>
            <b class=class>{verdict}</b>
        </li>
    }
}

fn tally(view: &GameView, report: &AttemptReport) -> String {
    let needed = encounters::difficulty(view.rules, report.task);
    t!("sheet-checks-tally", passes = report.passes, checks = CHECKS, needed = needed)
}

fn can_retry(view: &GameView, report: &AttemptReport) -> bool {
    !report.mastered && view.allows(&Plan::new(view, report.task).attempt(&[], None))
}

#[cfg(test)]
mod tests {
    use engine::Command;
    use engine::game::Task;

    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn only_a_failed_attempt_can_be_tried_again() {
        for (roll, text, is_offered) in
            [(99, "0 of 5 passed, 2 needed.", true), (0, "5 of 5 passed, 2 needed.", false)]
        {
            let test = TestGame::reference();
            let task = Task::Quick { ability: test.ability("Archery"), difficulty: 2 };
            let (party, rolls) = (vec![test.id("Scout")], vec![Some(roll); 5]);
            let test = test.after(Command::Attempt { task, party, rolls, looter: None });
            let report = words::attempt_report(&test.session).unwrap();
            assert_eq!(tally(&test.view(), &report), text);
            assert_eq!(can_retry(&test.view(), &report), is_offered);
        }
    }
}
