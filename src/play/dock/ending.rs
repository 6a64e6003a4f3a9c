//! The dock once the scene is over.

use engine::Command;
use engine::pack::Outcome;
use leptos::prelude::*;
use words::{scenes, t};

use super::offer::{Offer, Offers, Tap};
use crate::play::state::{GameView, use_play};

#[component]
pub fn SceneEnded() -> impl IntoView {
    let play = use_play();
    let text = move || {
        play.with(|view| {
            let ending = view.game.ending?;
            let cause = scenes::ending_cause(view.rules, view.game, ending);
            Some(view! { <b>{scenes::ending(ending.outcome)}</b>" "{cause} })
        })
    };
    view! {
        <div class="idle"><p class="news">{text}</p></div>
        <Offers offers=play.memo(offers) />
    }
}

fn offers(view: &GameView) -> Vec<Offer> {
    let mut offers = vec![Offer::new(t!("play-summary"), Tap::OpenScene)];
    if view.allows(&Command::NextScene) {
        offers.push(Offer::new(t!("play-next-scene"), Tap::Play(Command::NextScene)).kind("go"));
    } else if view.game.ending.is_some_and(|ending| ending.outcome == Outcome::Lost) {
        offers.push(Offer::new(t!("play-try-again"), Tap::Play(Command::Restart)).kind("go"));
    }
    offers
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn a_win_leads_on_and_a_loss_leads_back() {
        let after = |outcome| {
            let test = TestGame::starter().after(Command::EndScene { outcome });
            offers(&test.view()).pop().unwrap().tap
        };
        assert_eq!(after(Outcome::Won), Tap::Play(Command::NextScene));
        assert_eq!(after(Outcome::Lost), Tap::Play(Command::Restart));
    }
}
