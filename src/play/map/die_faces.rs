//! The faces of the die above the map. A tap on one shows its future.

use lab::futures::Future;
use leptos::prelude::*;
use words::t;

use crate::play::state::use_play;
use crate::ui::aria;

#[component]
pub fn DieFaces() -> impl IntoView {
    let play = use_play();
    let slots = play.peek(|view| view.rules.settings.slot_count());
    // While the phase is played back.
    let rolled =
        play.memo(move |view| Some(view.report.filter(|_| play.playback.read().is_some())?.slot));
    let is_open =
        play.memo(move |view| view.shows_odds && view.can_roll() && rolled.get().is_none());
    let face = move |slot: usize| {
        let summary = play.memo(move |view| {
            play.outlook(view).map(|outlook| attacks(&outlook.futures.faces[slot]))
        });
        view! {
            <button
                class:thrown=move || rolled.get() == Some(slot)
                disabled=move || !is_open.get()
                aria-pressed=move || aria(play.studied.get() == Some(slot))
                on:click=move |_| play.study(slot)
            >
                <span class="unseen">{t!("turn-if-die-shows")}" "</span>
                <b>{slot + 1}</b>
                " "
                <small>{summary}</small>
            </button>
        }
    };
    let caption =
        move || if is_open.get() { t!("turn-if-die-shows") } else { t!("turn-die-shows") };
    view! {
        <div class="die-faces" role="group" aria-label=t!("turn-futures")>
            <p aria-hidden="true">{caption}</p>
            {(0..slots).map(face).collect_view()}
        </div>
    }
}

/// How many enemies would attack.
fn attacks(future: &Future) -> String {
    let text = match future.attackers {
        (fewest, most) if fewest == most => t!("turn-attacks", count = most),
        (fewest, most) => t!("turn-attacks-between", fewest = fewest, most = most),
    };
    match future.attackers {
        _ if future.is_exact => text,
        (_, 0) => t!("turn-attacks-likely-none"),
        _ => t!("turn-attacks-about", attacks = text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_face_counts_its_attacks_and_owns_up_to_samples() {
        let said =
            |attackers, is_exact| attacks(&Future { attackers, is_exact, ..Future::default() });
        assert_eq!(
            [said((0, 0), true), said((1, 1), true), said((1, 3), true), said((2, 2), false)],
            ["no attack", "1 attack", "1–3 attacks", "≈2 attacks"]
        );
    }
}
