//! Overruling the app in a game without a board. The log notes each overrule.

use engine::game::FigureId;
use leptos::prelude::*;
use words::t;

use super::cues::TableButtons;
use super::scene::BoardSwitch;
use crate::play::pieces::{Marker, MarkerView, Portrait, PortraitView, opens, plays_and_closes};
use crate::play::state::turn::{Refused, Remark};
use crate::play::state::{SheetKind, use_play};
use crate::ui::{Button, Sheet};

#[component]
pub fn OverruleSheet() -> impl IntoView {
    let play = use_play();
    let refused = match play.turn.get_untracked().remark {
        Remark::Refused(refused) => Some(view! { <RefusedNote refused /> }),
        _ => None,
    };
    let figures = play.peek(|view| [view.game.party.clone(), view.game.board.clone()].concat());
    view! {
        <Sheet title=t!("turn-overrule")>
            {refused}
            <p class="quiet">{t!("turn-overrule-lead")}</p>
            <div class="cast">{figures.into_iter().map(|id| view! { <FigureButton id /> }).collect_view()}</div>
            <TableButtons />
            <BoardSwitch />
        </Sheet>
    }
}

/// What the referee has just refused, and the button that does it all the same.
#[component]
pub fn RefusedNote(refused: Refused) -> impl IntoView {
    let insist = refused.overrule.map(|command| {
        view! { <Button icon="gavel" label=t!("turn-do-it-anyway") {..plays_and_closes(command)} /> }
    });
    view! { <div class="hint refused"><p>{refused.why}</p>{insist}</div> }
}

#[component]
fn FigureButton(id: FigureId) -> impl IntoView {
    let (name, face) = use_play().peek(|view| {
        let figure = &view.game[id];
        let face = match figure.enemy_card() {
            Some(_) => view! { <Marker marker=MarkerView::of(view.rules, figure) /> }.into_any(),
            None => view! { <Portrait portrait=PortraitView::of(view.rules, view.game, id) /> }
                .into_any(),
        };
        (figure.name.clone(), face)
    });
    view! { <button type="button" class="choice with-cube" {..opens(SheetKind::Figure(id))}>{face}<b>{name}</b></button> }
}
