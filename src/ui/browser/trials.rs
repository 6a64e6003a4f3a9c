//! The trial that the next one replaces, unless somebody may want it.

use std::hash::{DefaultHasher, Hash, Hasher};

use engine::Session;
use engine::game::Event;
use engine::json;
use engine::save::{self, SavedGame};
use engine::session::{Step, StepName};
use leptos::prelude::untrack;

use super::exports::Original;
use super::storage::{self, LAB_TRIAL, StorageError};
use super::{address, clock, random};

/// A trial that has gone on for longer is kept.
const ROUNDS_OF_A_TRIAL: usize = 2;

/// Where a trial comes from. Each replaces only its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Studio,
    Lab,
}

impl Origin {
    fn key(self) -> &'static str {
        match self {
            Origin::Studio => "spare-trial",
            Origin::Lab => "spare-lab-trial",
        }
    }

    /// Notes how a new trial looks before anybody has touched it.
    pub fn remember(self, game: &SavedGame) {
        storage::remember(self.key(), &format!("{} {}", game.id(), self.fingerprint(game)));
    }

    /// The id of the last trial, if nobody would miss it.
    pub fn spare(self) -> Option<String> {
        let note = storage::recall(self.key())?;
        let (id, fingerprint) = note.split_once(' ')?;
        let opened = storage::read(|stores| save::open(stores, id)).ok()?;
        let is_exported = untrack(|| Original::Game(id.to_owned()).exported_at()).is_some();
        (!is_exported && self.fingerprint(&opened.game) == fingerprint).then(|| id.to_owned())
    }

    /// Changes with the name and with anything that is entered, even if that is undone. Watching
    /// does not change it, and nor do the first rounds that the app plays by itself.
    fn fingerprint(self, game: &SavedGame) -> String {
        let (mut session, mut hasher) = (game.session.clone(), DefaultHasher::new());
        while session.redo() {}
        let rounds =
            session.events_backward().filter(|event| matches!(event, Event::RoundStarted { .. }));
        (game.name(), rounds.count().max(ROUNDS_OF_A_TRIAL)).hash(&mut hasher);
        for step in session.steps() {
            if self == Origin::Lab || !is_automatic(step) {
                json::write(step).hash(&mut hasher);
            }
        }
        hasher.finish().to_string()
    }
}

fn is_automatic(step: &Step) -> bool {
    let is_by_hand = |event: &Event| matches!(event, Event::DieRolled { by_hand: true, .. });
    matches!(step.name, StepName::Roll(_) | StepName::Resolve(_))
        && !step.events.iter().any(is_by_hand)
}

/// Saves `session` in place of the game that the Lab last opened, and has the play screens show it.
/// Their way back leads to the Lab of `draft`.
pub fn watch(name: String, session: Session, draft: &str) -> Option<StorageError> {
    let mut game = SavedGame::new(random(), name, session);
    let spare = Origin::Lab.spare();
    let (_, error) = storage::with_stores(|stores| {
        spare.inspect(|id| save::delete(stores, id));
        game.write(stores, clock::now())
    });
    Origin::Lab.remember(&game);
    storage::remember(LAB_TRIAL, &[game.id(), draft, game.name()].join(" "));
    address::navigate(&format!("#/game/{}", game.id()));
    error
}

/// Makes a trial a game like any other.
pub fn keep(id: &str) {
    for key in [Origin::Studio, Origin::Lab].map(Origin::key) {
        if storage::recall(key).is_some_and(|note| note.starts_with(id)) {
            storage::remember(key, "");
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use engine::pack::Id;
    use engine::save::MemoryStore;
    use engine::{Command, Rules, Session};

    use super::*;

    fn trial() -> SavedGame {
        let rules = Rules::read(include_str!("../../../public/packs/starter.json")).unwrap();
        let session = Session::start(Arc::new(rules), Some(Id::new(0)), 1).unwrap();
        SavedGame::new(1, "Trial".to_owned(), session)
    }

    fn play_round(game: &mut SavedGame, slot: Option<usize>) {
        game.session.play(&Command::Roll { slot }).unwrap();
        _ = game.session.play(&Command::ResolveAll);
    }

    fn is_spare_after(origin: Origin, mut game: SavedGame, change: fn(&mut SavedGame)) -> bool {
        let (before, store) = (origin.fingerprint(&game), MemoryStore::default());
        change(&mut game);
        game.write(&[&store], 0);
        origin.fingerprint(&save::open(&[&store], game.id()).unwrap().game) == before
    }

    #[test]
    fn a_trial_is_kept_once_it_is_renamed_entered_into_or_in_its_third_round() {
        let is_spare = |change| is_spare_after(Origin::Studio, trial(), change);
        assert!(is_spare(|_| {}));
        assert!(is_spare(|game| play_round(game, None)));
        assert!(!is_spare(|game| (0..2).for_each(|_| play_round(game, None))));
        assert!(!is_spare(|game| game.rename("Mine".to_owned())));
        assert!(!is_spare(|game| play_round(game, Some(1))));
        assert!(!is_spare(|game| {
            play_round(game, Some(1));
            while game.session.undo() {}
        }));
    }

    #[test]
    fn a_simulated_trial_is_kept_once_it_is_played_and_not_only_watched() {
        let mut game = trial();
        (0..3).for_each(|_| play_round(&mut game, None));
        while game.session.undo() {}
        assert!(is_spare_after(Origin::Lab, game.clone(), |game| while game.session.redo() {}));
        assert!(!is_spare_after(Origin::Lab, game, |game| play_round(game, None)));
    }
}
