//! What each face of the die would bring. It is worked out after a tap has been painted, and in
//! slices, so that it is never in the way of the next one.

use std::sync::Arc;
use std::time::Duration;

use engine::game::FigureId;
use engine::{Game, Rules};
use futures::future::abortable;
use lab::Effort;
use lab::futures::{Foresight, Future, Futures};
use leptos::prelude::*;
use leptos::task::spawn_local;
use words::Chance;

use super::context::PlayContext;
use crate::ui::browser::clock;

const SLICE_MILLISECONDS: f64 = 4.0;

/// The futures, and which of them the players are looking at.
#[derive(Clone, Debug)]
pub struct Outlook {
    pub futures: Arc<Futures>,
    /// From 0.
    pub studied: Option<usize>,
    /// Without the map, only the table knows who is in range.
    pub knows_dangers: bool,
}

impl Outlook {
    pub fn new(rules: &Rules, game: &Game, futures: Arc<Futures>, studied: Option<usize>) -> Self {
        Self { futures, studied, knows_dangers: knows_dangers(rules, game) }
    }

    /// The future that the players are looking at.
    pub fn future(&self) -> Option<&Future> {
        self.futures.faces.get(self.studied?)
    }

    /// The chance that `figure` is hit: in that future, or else whatever the die shows.
    pub fn danger(&self, figure: FigureId) -> Option<Chance> {
        self.knows_dangers.then(|| match self.future() {
            Some(future) => Chance { share: future.danger(figure), is_exact: future.is_exact },
            None => {
                Chance { share: self.futures.danger(figure), is_exact: self.futures.is_exact() }
            }
        })
    }
}

fn knows_dangers(rules: &Rules, game: &Game) -> bool {
    game.knows_heroes() && !game.is_map_off(rules)
}

/// Keeps the futures of the open game worked out, for as long as the screen shows any.
pub fn use_foresight(play: PlayContext) {
    let is_wanted = play.memo(move |view| {
        let is_shown = view.is_map_on() || view.game.is_refereed || play.studied.read().is_some();
        view.shows_odds && is_shown && play.playback.read().is_none()
    });
    Effect::new(move || {
        play.saved.track();
        if is_wanted.get() && play.futures.read_untracked().is_none() {
            let (work, handle) = abortable(foresee(play));
            on_cleanup(move || handle.abort());
            spawn_local(async { _ = work.await });
        }
    });
}

/// It gives up where the die cannot be rolled.
async fn foresee(play: PlayContext) -> Option<()> {
    clock::painted().await;
    let (rules, game) = play.peek(|view| (view.session.shared_rules(), view.game.clone()));
    let mut foresight = Foresight::new(&rules, &game, Effort::GLANCE).ok()?;
    loop {
        let pause = clock::elapsed() + SLICE_MILLISECONDS;
        while clock::elapsed() < pause {
            if let Some(futures) = foresight.advance().ok()? {
                play.futures.set(Some(Arc::new(futures)));
                return Some(());
            }
        }
        clock::sleep(Duration::ZERO).await;
    }
}

#[cfg(test)]
mod tests {
    use crate::play::state::testing::TestGame;

    #[test]
    fn a_danger_is_that_of_the_studied_face_or_else_the_mean_of_all() {
        let test = TestGame::without_board();
        let danger = |studied| test.outlook(studied).danger(test.id("Pilot")).unwrap().share;
        let faces = [0, 1, 2, 3].map(|face| danger(Some(face)));
        assert!(faces[0] != faces[1]);
        assert!((faces.iter().sum::<f64>() / 4.0 - danger(None)).abs() < 1e-12);
    }

    #[test]
    fn no_danger_is_known_while_the_map_is_off() {
        let test = TestGame::starter();
        assert_eq!(test.outlook(Some(1)).danger(test.id("Pilot")), None);
    }
}
