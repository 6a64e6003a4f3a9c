//! The enemy board: a heading with the slot numbers, and a row for each enemy.

mod foreseen;
mod row;
mod row_view;

use engine::game::{Event, FigureId};
use leptos::html;
use leptos::prelude::*;
use words::t;

use self::row::Row;
use super::pieces::{BriefRow, BriefView};
use super::state::{GameView, SheetKind, use_play};
use crate::ui::browser::dom;
use crate::ui::{Button, Icon, aria};

/// More slots than this wrap, so they cannot form columns.
const MOST_COLUMNS: usize = 5;
/// From this many enemies on, the rows share the room that there is.
const FULL_BOARD: usize = 7;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Heading {
    caption: String,
    /// The slot that the die picked, or that the players are studying.
    lit: Option<usize>,
    /// A tap on a slot's number shows its future.
    has_futures: bool,
    /// The names of the decks that were shuffled.
    shuffled: Vec<String>,
}

/// `studied` is the slot whose future the players are looking at.
fn heading(view: &GameView, studied: Option<usize>, is_sampled: bool) -> Heading {
    let shuffled = view.results.iter().flat_map(|report| &report.shuffled);
    Heading {
        caption: match (view.results, studied) {
            (Some(report), _) => t!("play-rolled", round = report.round, slot = report.slot + 1),
            (None, Some(slot)) if is_sampled => t!("turn-future-sampled", face = slot + 1),
            (None, Some(slot)) => t!("turn-future", face = slot + 1),
            (None, None) if view.shows_odds => t!("play-forecast"),
            (None, None) => t!("play-ready-to-roll"),
        },
        lit: view.results.map(|report| report.slot).or(studied),
        has_futures: view.shows_odds && view.can_roll(),
        shuffled: shuffled.map(|deck| view.rules[*deck].name.clone()).collect(),
    }
}

/// An enemy that fell by its own action has left the board, and the players must still hear of it.
fn fallen(view: &GameView) -> Vec<BriefView> {
    let actions = view.results.iter().flat_map(|report| &report.actions);
    actions
        .filter(|action| !view.game[action.enemy].in_play && !action.notes.is_empty())
        .map(|action| BriefView::new(view, action))
        .collect()
}

/// The rows to bring into view after a step. The last matters most.
fn rows_to_show(view: &GameView) -> Vec<FigureId> {
    let attackers = view.session.last_events().iter().filter_map(|event| match event {
        Event::AttackMade { shown, .. } | Event::AttackAnswered { shown, .. } => {
            Some(shown.strike.enemy)
        }
        _ => None,
    });
    let mut rows: Vec<FigureId> = attackers.collect();
    rows.dedup();
    let attacker = view.game.waiting.as_ref().map(|waiting| waiting.strike.enemy);
    match attacker.or(row_view::asking_enemy(view)) {
        Some(enemy) => rows.push(enemy),
        None if view.results.is_none() => rows.clear(),
        // From the top, as far as that leaves the last attack in view.
        None if rows.len() != 1 => {
            let last = rows.last().copied();
            rows = view.game.board.first().copied().into_iter().chain(last).collect();
        }
        None => {}
    }
    rows
}

#[component]
pub fn Board() -> impl IntoView {
    let play = use_play();
    let (slots, board_size) =
        play.peek(|view| (view.rules.settings.slot_count(), view.rules.settings.board_size));
    let enemies = play.memo(|view| view.game.board.clone());
    let heading = play.memo(move |view| {
        let is_sampled = play
            .outlook(view)
            .is_some_and(|outlook| outlook.future().is_some_and(|future| !future.is_exact));
        heading(view, play.studied.get(), is_sampled)
    });
    let fallen = play.memo(fallen);
    // Without a board, adding one is an overrule.
    let has_board = play.memo(|view| !view.game.is_refereed);
    let count = move || enemies.read().len();

    let rows = NodeRef::<html::Ol>::new();
    let to_show = play.memo(|view| (rows_to_show(view), view.game.round));
    Effect::new(move || {
        let ((wanted, _), enemies) = (to_show.get(), enemies.get_untracked());
        let Some(rows) = rows.get() else { return };
        // The frame needs its layout then anyway, so scrolling forces none.
        request_animation_frame(move || {
            let rows = dom::find_all(&rows, ".row");
            let places =
                wanted.iter().filter_map(|id| enemies.iter().position(|other| other == id));
            places.filter_map(|place| rows.get(place)).for_each(dom::reveal);
        });
    });

    let add = move |kind| {
        view! {
            <Button
                icon="plus"
                label=t!("play-add-enemy")
                kind
                on:click=move |_| play.app.show(SheetKind::AddEnemy)
            />
        }
    };
    view! {
        <section
            class="board"
            class:crowded={slots > MOST_COLUMNS}
            class:full=move || { count() >= FULL_BOARD }
            class:rolled=move || heading.read().lit.is_some()
            aria-label=t!("play-enemy-board")
        >
            <BoardHeading heading slots />
            <ol class="rows" aria-label=t!("play-enemies") node_ref=rows>
                <For each=move || enemies.get() key=|id| *id let:id>
                    <Row id />
                </For>
                {move || fallen.get().into_iter().map(|brief| view! { <BriefRow brief /> }).collect_view()}
            </ol>
            <p class="beyond below" aria-hidden="true"><Icon name="down" /></p>
            <Show when=move || count() == 0>
                <p class="vacant">{t!("play-no-enemies")}</p>
                {add("primary")}
            </Show>
            <Show when=move || has_board.get() && (1..board_size as usize).contains(&count())>{add("add")}</Show>
        </section>
    }
}

#[component]
fn BoardHeading(heading: Memo<Heading>, slots: usize) -> impl IntoView {
    let shuffled = |deck: String| {
        let label = t!("play-deck-reshuffled", deck = &deck);
        view! { <span class="shuffled" role="img" aria-label=label><Icon name="shuffle" />{deck}</span> }
    };
    let play = use_play();
    let number = move |slot: usize| {
        view! {
            <button
                class:lit=move || heading.read().lit == Some(slot)
                disabled=move || !heading.read().has_futures
                aria-label=t!("turn-future", face = slot + 1)
                aria-pressed=move || aria(play.studied.get() == Some(slot))
                on:click=move |_| play.study(slot)
            >
                <span>{slot + 1}</span>
            </button>
        }
    };
    view! {
        <div class="heading">
            <h2>
                {move || heading.read().caption.clone()}
                {move || heading.get().shuffled.into_iter().map(shuffled).collect_view()}
            </h2>
            <p class="beyond above" aria-hidden="true"><Icon name="up" /></p>
            <div class="slots">{(0..slots).map(number).collect_view()}</div>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use engine::Command;

    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn the_heading_says_what_the_rows_show() {
        let mut test = TestGame::starter();
        assert_eq!(heading(&test.view(), None, false).caption, "If they act now");
        test.shows_odds = false;
        assert_eq!(heading(&test.view(), None, false).caption, "Ready to roll");
        let rolled = heading(&test.rolled(3).view(), None, false);
        assert_eq!((rolled.caption.as_str(), rolled.lit), ("Roll 1: slot 3", Some(2)));
    }

    #[test]
    fn the_waiting_row_is_kept_in_view_and_after_many_results_the_first_and_the_last_attacker() {
        assert_eq!(rows_to_show(&TestGame::starter().view()), []);
        let test = TestGame::starter().rolled(1);
        let waiting = test.view().game.waiting.as_ref().unwrap().strike.enemy;
        assert_eq!(rows_to_show(&test.view()), [waiting]);
        let test = test.after(Command::ResolveAll);
        let actions = &test.view().report.unwrap().actions;
        let last = actions.iter().rfind(|action| !action.attacks.is_empty()).unwrap().enemy;
        assert_eq!(rows_to_show(&test.view()), [test.id("Mutant 1"), last]);
    }

    #[test]
    fn each_attack_that_is_made_by_itself_comes_into_view() {
        let mut test = TestGame::starter().rolled(1);
        while let Some(waiting) = test.view().game.waiting.clone() {
            let targets = vec![test.id("Pilot")];
            test = test.after(Command::Target { targets });
            assert_eq!(rows_to_show(&test.view())[0], waiting.strike.enemy);
        }
    }
}
