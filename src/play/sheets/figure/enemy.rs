//! An enemy's turn: what it drew, what befell it, and its place in the order.

use engine::Command;
use engine::game::{DrawnAttack, FigureId, Health};
use engine::pack::Id;
use engine::rules::conditions;
use leptos::prelude::*;
use words::t;

use crate::play::pieces::{
    AttackLine, AttackView, Chip, Keyed, Verdict, condition_chips, opens, plays, plays_and_closes,
};
use crate::play::state::{GameView, SheetKind, use_play};
use crate::ui::pieces::{CubeFace, CubeView};
use crate::ui::{Button, aria};

/// Its health, defences, conditions and cubes as they are now.
#[component]
pub fn Vitals(enemy: FigureId) -> impl IntoView {
    let play = use_play();
    let vitals = move || {
        play.peek(|GameView { rules, game, .. }| {
            let figure = game.in_play(enemy)?;
            let health = figure.health.map(|Health { now, max }| {
                view! { <span>{t!("play-health")}" "<b>{now}"/"{max}</b></span> }
            });
            let defences = Id::each(&rules.defences).map(|(id, defence)| {
                let value = conditions::defence(rules, figure, id);
                view! { <span>{defence.name.clone()}" "<b class="shield">{value}</b></span> }
            });
            let chips = condition_chips(rules, figure).into_iter().map(|chip| view! { <Chip chip /> });
            let slots = figure.slots.iter().enumerate().map(|(slot, cube)| {
                let label = t!("play-slot", enemy = &figure.name, slot = slot + 1, cube = words::slot_content(rules, *cube));
                let (cube, sheet) = (CubeView::of(rules, *cube), SheetKind::Slot { enemy, slot });
                view! { <button type="button" class="slot" {..opens(sheet)} aria-label=label><CubeFace cube /></button> }
            });
            Some(view! {
                <div class="vitals">
                    <p>{health}{defences.collect_view()}{chips.collect_view()}</p>
                    <div class="slots">{slots.collect_view()}</div>
                </div>
            })
        })
    };
    view! { <Keyed key=play.derive(|view| view.session.done())>{vitals()}</Keyed> }
}

/// What it drew in the last phase, and any attack that the players have yet to answer.
#[component]
pub fn LastAttacks(enemy: FigureId) -> impl IntoView {
    let play = use_play();
    let attacks = move || {
        let (answered, waiting) =
            play.peek(|view| (answered(view, enemy), unanswered(view, enemy)));
        let answered = answered
            .into_iter()
            .map(|attack| view! { <p class="detail"><AttackLine attack /></p> });
        let waiting = waiting.into_iter().map(|(attack, drawn)| view! { <Verdict attack drawn /> });
        view! { <div class="stack">{answered.collect_view()} {waiting.collect_view()}</div> }
    };
    view! { <Keyed key=play.derive(|view| view.session.done())>{attacks()}</Keyed> }
}

fn answered(view: &GameView, enemy: FigureId) -> Vec<AttackView> {
    let action = view.report.and_then(|report| report.action_of(enemy));
    let attacks = action.iter().flat_map(|action| &action.attacks);
    let answered = attacks.filter(|attack| attack.hit.is_some());
    answered.map(|attack| AttackView::new(view.rules, attack, "")).collect()
}

/// Each with its place among all of the game's unanswered attacks.
fn unanswered(view: &GameView, enemy: FigureId) -> Vec<(usize, DrawnAttack)> {
    let attacks = view.game.unanswered.iter().copied().enumerate();
    attacks.filter(|(_, drawn)| drawn.strike.enemy == enemy).collect()
}

/// What only the players can tell the app about this enemy.
#[component]
pub fn ReportButtons(enemy: FigureId) -> impl IntoView {
    let play = use_play();
    let (hit, blocked) =
        (Command::Hit { enemy, damage: 1 }, move || Command::MoveBlocked { enemy });
    view! {
        <div class="buttons">
            <Button label=t!("sheet-hit-by-hero") kind="primary" {..plays_and_closes(hit)} />
            <Show when=move || play.with(|view| !view.is_map_on() && view.allows(&blocked()))>
                <Button label=t!("sheet-move-blocked") {..plays_and_closes(blocked())} />
            </Show>
        </div>
    }
}

#[component]
pub fn TurnButtons(enemy: FigureId) -> impl IntoView {
    let play = use_play();
    let skips = play.derive(move |view| view.figure(enemy).is_some_and(|enemy| enemy.skips));
    let skip = Signal::derive(move || Command::Skip { enemy, skips: !skips.get() });
    let moves = move |by| plays(play.derive(move |view| reorder(view, enemy, by)));
    view! {
        <div class="buttons">
            <Button
                icon="skip"
                label=t!("sheet-skip")
                attr:aria-pressed=move || aria(skips.get())
                {..plays(skip)}
            />
            <Button icon="up" label=t!("sheet-earlier") {..moves(-1)} attr:data-repeats />
            <Button icon="down" label=t!("sheet-later") {..moves(1)} attr:data-repeats />
        </div>
    }
}

/// Moves an enemy `by` some places, and no further than an end of the board.
fn reorder(view: &GameView, enemy: FigureId, by: isize) -> Command {
    let board = &view.game.board;
    let place = board.iter().position(|other| *other == enemy).unwrap_or(0);
    let place = place.saturating_add_signed(by).min(board.len().saturating_sub(1));
    Command::Reorder { enemy, place }
}

#[cfg(test)]
mod tests {
    use engine::game::Tracking;

    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn an_enemy_moves_no_further_than_the_ends_of_the_board() {
        let test = TestGame::starter();
        let (view, board) = (test.view(), &test.view().game.board);
        assert_eq!(reorder(&view, board[0], -1), Command::Reorder { enemy: board[0], place: 0 });
        assert_eq!(reorder(&view, board[0], 1), Command::Reorder { enemy: board[0], place: 1 });
        assert_eq!(reorder(&view, board[6], 1), Command::Reorder { enemy: board[6], place: 6 });
    }

    #[test]
    fn an_attack_is_listed_once_it_is_answered() {
        let test = TestGame::starter().after(Command::Track { tracking: Tracking::Enemies });
        let test = test.rolled(2);
        let enemy = test.view().game.unanswered[0].strike.enemy;
        assert!(answered(&test.view(), enemy).is_empty());
        assert_eq!(unanswered(&test.view(), enemy)[0].0, 0);
        let test = test.after(Command::Answer { attack: 0, hit: Some(false) });
        assert_eq!(answered(&test.view(), enemy)[0].hit, Some(false));
    }
}
