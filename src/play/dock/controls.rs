//! The thumb's buttons. They never move. Under a passage, a tap meant for Roll only puts it aside.

use engine::Command;
use leptos::prelude::*;
use words::t;

use crate::play::pieces::plays;
use crate::play::state::together::Presence;
use crate::play::state::turn::{Refused, Remark, wastes_round};
use crate::play::state::{GameView, SheetKind, use_play};
use crate::ui::{Button, Icon, aria};

/// `own` is the name of this device's player.
fn step_to_undo(view: &GameView, own: Option<&str>) -> Option<String> {
    let step = view.session.to_undo()?;
    let name = words::step_name(view.rules, step);
    Some(match &step.by {
        Some(player) if Some(player.as_str()) == own => t!("play-undo-step-own", step = name),
        Some(player) => t!("play-undo-step-of", player = player, step = name),
        None => t!("play-undo-step", step = name),
    })
}

fn step_to_redo(view: &GameView) -> Option<String> {
    view.session.to_redo().map(|step| words::step_name(view.rules, step))
}

#[component]
pub fn Controls() -> impl IntoView {
    let play = use_play();
    let app = play.app;
    let own = Memo::new(move |_| app.together.with(|table| table.own.name.clone()));
    let (to_undo, to_redo) =
        (play.memo(move |view| step_to_undo(view, own.read().as_deref())), play.memo(step_to_redo));
    let is_watching = move || app.packs.lab_draft.read().is_some();
    let cannot_redo = move || aria(to_redo.read().is_none());

    let redo_caption = move || {
        to_redo.get().map(|step| match is_watching() {
            true => t!("play-next-step-named", step = step),
            false => t!("play-redo-step", step = step),
        })
    };
    let is_reading = Memo::new(move |_| play.is_reading());
    let playing = move || {
        view! {
            <Show when=move || is_reading.get() fallback=PhaseButtons>
                <Button
                    icon="eye"
                    label=t!("play-look-at-table")
                    kind="put-aside"
                    attr:aria-keyshortcuts="S"
                    on:click=move |_| play.is_passage_aside.set(true)
                />
            </Show>
            <Button
                icon="redo"
                label=t!("ui-redo")
                kind="travel"
                attr:data-repeats
                attr:aria-keyshortcuts="Y Control+Y Control+Shift+Z Meta+Shift+Z"
                attr:aria-describedby="redo"
                attr:aria-disabled=cannot_redo
                on:click=move |_| app.redo()
            />
        }
    };
    view! {
        <div class="controls">
            <p class="steps">
                <span id="undo">{move || to_undo.get().unwrap_or_default()}</span>
                <span id="redo">{move || redo_caption().unwrap_or_default()}</span>
            </p>
            <div class="thumb" class:watching=is_watching>
                <Button
                    icon="undo"
                    label=t!("ui-undo")
                    kind="travel"
                    attr:data-repeats
                    attr:aria-keyshortcuts="U Control+Z Meta+Z"
                    attr:aria-describedby="undo"
                    attr:aria-disabled=move || aria(to_undo.read().is_none())
                    on:click=move |_| app.undo()
                />
                <Show when=is_watching fallback=playing>
                    <Button
                        label=t!("play-next-step")
                        kind="primary"
                        attr:data-repeats
                        attr:aria-keyshortcuts="R Y"
                        attr:aria-disabled=cannot_redo
                        on:click=move |_| app.redo()
                    />
                    <Button
                        label=t!("play-next-round")
                        attr:data-repeats
                        attr:aria-disabled=cannot_redo
                        on:click=move |_| app.skip_rounds(1)
                    />
                    <Button
                        label=t!("play-to-the-end")
                        attr:aria-disabled=cannot_redo
                        on:click=move |_| app.skip_rounds(i32::MAX)
                    />
                </Show>
            </div>
        </div>
    }
}

/// Roll and the button beside it. Each keeps its element, and so the focus, whatever it does next.
#[component]
fn PhaseButtons() -> impl IntoView {
    let play = use_play();
    let app = play.app;
    let is_playing_back = Memo::new(move |_| play.playback.read().is_some());
    let (has_board, can_roll) =
        (play.memo(|view| !view.game.is_refereed), play.memo(|view| view.can_roll()));
    let is_restricted =
        Memo::new(move |_| app.together.with(Presence::is_restricted) == Some(true));
    let is_off = move || !is_playing_back.get() && (!can_roll.get() || is_restricted.get());
    let cuts_short = move |view: &GameView| wastes_round(view) || !app.yet_to_act(view).is_empty();
    let go_on = move |_| {
        if is_playing_back.get_untracked() {
            app.advance_playback();
        } else if !is_restricted.get_untracked() && play.peek(cuts_short) {
            app.show(SheetKind::SkipTurns);
        } else {
            play.send(&Command::Roll { slot: None });
        }
    };
    let resolve_all = || {
        view! {
            <Button
                label=t!("play-resolve-all")
                kind="primary resolve"
                attr:aria-keyshortcuts="A"
                {..plays(Command::ResolveAll)}
            />
        }
    };
    let is_refused = move || {
        matches!(play.turn.read().remark, Remark::Refused(Refused { overrule: Some(_), .. }))
    };
    let beside = move |_| match is_playing_back.get_untracked() {
        true => app.skip_playback(),
        false => app.show(SheetKind::Overrule),
    };
    view! {
        <button
            class="button primary roll"
            aria-keyshortcuts="R"
            aria-disabled=move || aria(is_off())
            data-repeats=is_playing_back
            on:click=go_on
        >
            <Die />
            <span>{move || if is_playing_back.get() { t!("turn-next") } else { t!("play-roll") }}</span>
        </button>
        <Show when=move || !has_board.get() fallback=resolve_all>
            <button class="button travel" class:suggested=is_refused aria-keyshortcuts="A" on:click=beside>
                {move || view! { <Icon name={if is_playing_back.get() { "skip" } else { "gavel" }} /> }}
                <span>{move || if is_playing_back.get() { t!("turn-skip") } else { t!("turn-overrule") }}</span>
            </button>
        </Show>
    }
}

/// The face that came up last, or the size of the die.
#[component]
fn Die() -> impl IntoView {
    let play = use_play();
    let faces = play.peek(|view| view.rules.settings.slot_count());
    let thrown = play.memo(|view| view.results.map(|report| (report.round, report.slot + 1)));
    let face = move || match thrown.get() {
        Some((_, face)) => face.to_string(),
        None => t!("play-die-size", faces = faces),
    };
    // It tumbles the other way each round, which starts the animation anew.
    let turn = move || thrown.get().map(|(round, _)| if round % 2 == 0 { "even" } else { "odd" });
    view! {
        <span class="die" class:tetra={faces == 4} data-thrown=turn aria-hidden="true">
            <span class="outline"><Icon name={if faces == 4 { "d4" } else { "die" }} /></span>
            <b>{face}</b>
        </span>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn undo_names_the_last_step_and_never_the_set_up() {
        let test = TestGame::starter();
        assert_eq!(step_to_undo(&test.view(), None), None);
        let test = test.rolled(1);
        assert!(step_to_undo(&test.view(), None).unwrap().starts_with("Undo: Roll for round 1"));
        assert_eq!(step_to_redo(&test.view()), None);
    }

    #[test]
    fn undo_names_whose_step_it_takes_back() {
        let mut test = TestGame::starter();
        test.session.play_as("Red", &Command::Roll { slot: None }, Default::default()).unwrap();
        assert!(step_to_undo(&test.view(), None).unwrap().starts_with("Undo Red’s step: Roll"));
    }
}
