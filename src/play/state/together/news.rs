//! What the app does about the events of a shared game.

use engine::save::SavedGame;
use leptos::prelude::*;
use live::Event;
use words::t;

use super::seats::store_seat;
use super::wording::{self, free_name};
use crate::play::state::app::App;
use crate::ui::browser::{clock, random};

impl App {
    pub(super) fn take_news(self, events: Vec<Event>) {
        // The game is already past all but the last of several changes, so only that one is shown.
        let last = events.iter().rposition(|event| matches!(event, Event::Applied(_)));
        let is_one = events.iter().filter(|event| matches!(event, Event::Applied(_))).count() == 1;
        for (index, event) in events.into_iter().enumerate() {
            match event {
                Event::Applied(applied) if Some(index) == last => self.show_step(&applied, is_one),
                Event::Applied(_) => {}
                Event::Declined(why) => self.messages.toast(wording::declined(&why)),
                Event::Left(name) => {
                    self.messages.toast(t!("together-left-elsewhere", player = name))
                }
                Event::Joined(game) => self.take_game(*game),
                Event::Replaced { kept } => self.show_replaced(kept.map(|game| *game)),
                Event::KeptApart(name) => {
                    self.messages.toast(t!("together-kept-elsewhere", player = name))
                }
            }
        }
    }

    /// Adds the table's game to those of this device.
    fn take_game(self, game: SavedGame) {
        let mut game = game.into_new(random());
        game.rename(self.unused_name(game.name()));
        let name = self.with_connection(|connection| {
            let peer = &mut connection.peer;
            let is_player = connection.invitation.key.is_player();
            if is_player && peer.seat.name.is_empty() {
                peer.seat.name = free_name(peer.id(), &peer.members());
            }
            peer.announce();
            connection.game = Some(game.id().to_owned());
            store_seat(game.id(), &peer.seat);
            is_player.then(|| peer.seat.name.clone())
        });
        self.close_sheet();
        self.show_new_game(game);
        if let Some(name) = name.flatten() {
            self.messages.toast(t!("together-joined", player = name));
        }
    }

    /// Shows the game that has taken the place of the open one, and first stores what is `kept` of that.
    fn show_replaced(self, kept: Option<SavedGame>) {
        let Some(open) = self.game.get_untracked() else { return };
        if let Some(mut kept) = kept.map(|kept| kept.into_new(random())) {
            kept.rename(self.unused_name(&t!("together-apart-name", name = kept.name())));
            self.write(|stores| kept.write(stores, clock::now()));
            self.together.kept_apart.set(Some(kept.name().to_owned()));
        }
        let game = open.saved.read_untracked().clone();
        self.set_game(game, false);
        self.save();
        self.refresh();
    }
}
