//! Starting, joining and leaving a shared game, and the player's own choices at it.

use std::collections::BTreeSet;

use engine::game::FigureId;
use engine::rules::referee::allowance;
use leptos::prelude::*;
use live::limits::LONGEST_NAME;
use live::{Invitation, InvitationError, Key, Seat};
use words::t;

use super::seats::{self, store_seat};
use super::wording::free_name;
use crate::play::state::app::App;
use crate::play::state::game_view::GameView;
use crate::play::state::route::{Route, big_screen_address};
use crate::play::state::selection::toggle;
use crate::play::state::sheet_kind::SheetKind;
use crate::play::state::turn::can_go_on;
use crate::ui::browser::trials;

/// A name as it was typed, without what cannot be shown.
fn tidy(name: &str) -> String {
    let words: Vec<&str> = name
        .split(|letter: char| letter.is_whitespace() || letter.is_control())
        .filter(|word| !word.is_empty())
        .collect();
    words.join(" ").chars().take(LONGEST_NAME).collect()
}

impl App {
    /// Shares the open game under a new secret, by way of `relay`.
    pub fn host(self, relay: String) {
        let (Some(game), mut secret) = (self.game.get_untracked(), [0; 32]) else { return };
        if getrandom::fill(&mut secret).is_err() {
            return self.messages.toast(t!("together-no-randomness"));
        }
        trials::keep(&game.id);
        let invitation = Invitation { key: Key::Player(secret), relay };
        let name = Some(seats::remembered_name()).filter(|name| !name.is_empty());
        let seat = Seat::host(invitation.fragment(), name.unwrap_or_else(|| free_name(0, &[])));
        self.connect(seat, invitation, Some(game.id));
    }

    /// Shows what the invitation in `message` is to. Nothing is contacted yet.
    pub(in crate::play::state) fn open_invitation(self, message: &str) {
        let refused = |why| SheetKind::report(t!("play-link-refused"), vec![why]);
        self.refresh();
        self.show(match Invitation::read(message) {
            Ok(invitation) => SheetKind::Join(invitation),
            Err(InvitationError::Damaged) => refused(t!("together-link-damaged")),
            Err(InvitationError::Newer) => refused(t!("together-link-newer")),
        });
    }

    /// The names of the game and of the player, if this device has joined with that key before.
    pub fn joined_before(self, invitation: &Invitation) -> Option<(String, String)> {
        let joined = seats::joined(&self.games.read_untracked(), invitation.key);
        joined.map(|(game, seat)| (game.name, seat.name))
    }

    /// Resumes the game that this device has of that table, or else fetches it as a new one.
    pub fn join(self, invitation: Invitation, name: &str) {
        let (name, link) = (tidy(name), invitation.fragment());
        let joined = seats::joined(&self.games.read_untracked(), invitation.key);
        if !name.is_empty() && joined.as_ref().is_none_or(|(_, seat)| seat.name != name) {
            seats::remember_name(&name);
        }
        let Some((game, mut seat)) = joined.filter(|(game, _)| game.trouble.is_none()) else {
            return self.connect(Seat::guest(link, name), invitation, None);
        };
        self.disconnect();
        (seat.link, seat.has_left) = (link, false);
        if !name.is_empty() {
            seat.name = name;
        }
        store_seat(&game.id, &seat);
        self.close_sheet();
        self.open(&game.id, true);
        self.resume_sharing();
    }

    /// Goes back to the open game's table, if another was being joined.
    pub fn stop_joining(self) {
        if self.with_connection(|connection| connection.game.is_none()) == Some(true) {
            self.resume_sharing();
        }
    }

    /// Contacts nobody any more. The game stays, as one of this device alone.
    pub fn leave_table(self) {
        self.with_peer(|peer, _, _| peer.leave());
        self.disconnect();
        self.messages.toast(t!("together-left"));
    }

    pub fn play_alone(self) {
        self.with_peer(|peer, _, _| peer.play_alone());
    }

    pub fn set_player_name(self, name: &str) {
        let name = tidy(name);
        if name.is_empty() {
            return self.messages.toast(t!("together-name-wanted"));
        }
        seats::remember_name(&name);
        self.change_seat(|seat| seat.name = name);
    }

    /// Claims a hero for this device's player, or lets them go.
    pub fn toggle_claim(self, hero: FigureId) {
        self.change_seat(|seat| toggle(&mut seat.heroes, hero));
    }

    pub fn toggle_restriction(self) {
        self.change_seat(|seat| seat.restricts ^= true);
    }

    /// The other players who have a hero with an action left, in a game without a board.
    pub fn yet_to_act(self, view: &GameView) -> Vec<String> {
        let can_act = |hero: FigureId| {
            view.game.is_refereed
                && view.can_roll()
                && can_go_on(view, hero)
                && allowance(view.rules, view.game, hero).actions > 0
        };
        let players = self.together.with(|table| {
            let heroes = view
                .game
                .heroes()
                .filter(|hero| !table.own.heroes.contains(hero) && can_act(*hero));
            heroes.flat_map(|hero| table.claimants(hero)).collect::<BTreeSet<_>>()
        });
        players.into_iter().flatten().collect()
    }

    pub fn show_big_screen(self) {
        let game = self.game.get_untracked();
        self.navigate(
            &game.map_or(Route::Games.fragment().to_owned(), |game| big_screen_address(&game.id)),
        );
    }

    fn change_seat(self, change: impl FnOnce(&mut Seat)) {
        self.with_peer(|peer, _, _| {
            change(&mut peer.seat);
            peer.announce();
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_line() {
        assert_eq!(tidy("  Red \n\u{0} Fox "), "Red Fox");
        assert_eq!(tidy(&"語".repeat(99)).chars().count(), LONGEST_NAME);
    }
}
