//! The dock once the scene is over.

use engine::Command;
use engine::pack::Outcome;
use engine::rules::branches::Next;
use leptos::prelude::*;
use words::{scenes, t};

use super::offer::{Offer, Offers, Tap};
use crate::play::state::{GameView, story, use_play};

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
    let try_again = Offer::new(t!("play-try-again"), Tap::Play(Command::Restart));
    let is_lost = view.game.ending.is_some_and(|ending| ending.outcome == Outcome::Lost);
    match story::next(view.session) {
        Some(Next::TryAgain) => offers.push(try_again.kind("go")),
        Some(Next::Scene(_) | Next::Unknown(_)) => {
            let next = Offer::new(t!("play-next-scene"), Tap::Play(Command::NextScene));
            offers.extend(is_lost.then_some(try_again).into_iter().chain([next.kind("go")]));
        }
        Some(Next::End) | None => {
            let journal = Offer::new(t!("play-journal"), Tap::OpenJournal);
            offers.extend(is_lost.then_some(try_again).into_iter().chain([journal]));
        }
    }
    offers
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn the_last_scene_leads_to_the_journal_or_back() {
        let after = |outcome| {
            let test =
                TestGame::story().ended(Outcome::Won).after(Command::NextScene).ended(outcome);
            offers(&test.view()).pop().unwrap().tap
        };
        assert_eq!(after(Outcome::Won), Tap::OpenJournal);
        assert_eq!(after(Outcome::Lost), Tap::Play(Command::Restart));
    }

    #[test]
    fn a_loss_that_leads_on_can_still_be_tried_again() {
        let titles = |outcome| {
            let offers = offers(&TestGame::story().ended(outcome).view());
            offers.into_iter().map(|offer| offer.title).collect::<Vec<_>>()
        };
        assert_eq!(titles(Outcome::Won), ["Summary", "Next scene"]);
        assert_eq!(titles(Outcome::Lost), ["Summary", "Try again", "Next scene"]);
    }
}
