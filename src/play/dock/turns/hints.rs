//! The first round teaches by playing, one hint at a time.

use engine::pack::Id;
use leptos::prelude::*;
use words::t;

use crate::play::state::turn::Turn;
use crate::play::state::{GameView, Preference, use_play};
use crate::ui::IconButton;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hint {
    Move,
    Act,
    Cubes,
    Roll,
}

/// It follows from what the players have done, so an undo brings the earlier hint back.
fn hint(view: &GameView, is_studying: bool) -> Option<Hint> {
    let game = view.game;
    let is_first_round = game.is_refereed && game.scene == Some(Id::new(0)) && !game.has_begun;
    (is_first_round && view.can_roll()).then(|| {
        if Turn::default().hero(view).is_none() {
            Hint::Roll
        } else if game.turns.is_empty() && view.is_map_on() {
            Hint::Move
        } else if game.turns.iter().all(|spent| spent.actions == 0) {
            Hint::Act
        } else if is_studying || (!view.shows_odds && game.turns.len() > 1) {
            Hint::Roll
        } else {
            Hint::Cubes
        }
    })
}

fn text(hint: Hint, shows_odds: bool) -> (String, String) {
    match hint {
        Hint::Move => (t!("turn-hint-move"), t!("turn-hint-move-text")),
        Hint::Act => (t!("turn-hint-act"), t!("turn-hint-act-text")),
        Hint::Cubes if shows_odds => (t!("turn-hint-cubes"), t!("turn-hint-cubes-text")),
        Hint::Cubes => (t!("turn-hint-cubes"), t!("turn-hint-cubes-no-odds")),
        Hint::Roll => (t!("turn-hint-roll"), t!("turn-hint-roll-text")),
    }
}

#[component]
pub fn Hints() -> impl IntoView {
    let play = use_play();
    let hint = play.memo(move |view| {
        let is_wanted = !play.app.prefers(Preference::NoHints) && !play.is_reading();
        let hint = hint(view, play.studied.read().is_some()).filter(|_| is_wanted)?;
        Some(text(hint, view.shows_odds))
    });
    view! {
        <Show when=move || hint.read().is_some()>
            <div class="coach">
                <p role="status">{move || hint.get().map(|(lead, text)| view! { <b>{lead}</b>" "{text} })}</p>
                <IconButton
                    icon="close"
                    label=t!("turn-no-more-hints")
                    on:click=move |_| play.app.set_preference(Preference::NoHints, true)
                />
            </div>
        </Show>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;
    use crate::play::state::turn::walk;

    #[test]
    fn the_hints_follow_the_first_round_and_then_stop() {
        let test = TestGame::without_board();
        assert_eq!(hint(&test.view(), false), Some(Hint::Move));
        let (pilot, mutant) = (test.id("Pilot"), test.id("Mutant 1"));
        let test = test.after(walk(pilot, 2));
        assert_eq!(hint(&test.view(), false), Some(Hint::Act));
        let zaps = Turn::default().aiming(&test.view()).unwrap().on(&test.view(), mutant).unwrap();
        let test = test.after(zaps);
        assert_eq!(
            [false, true].map(|is_studying| hint(&test.view(), is_studying)),
            [Some(Hint::Cubes), Some(Hint::Roll)]
        );
        assert_eq!(hint(&test.rolled(1).view(), false), None);
        assert_eq!(hint(&TestGame::with_map().view(), false), None);
    }
}
