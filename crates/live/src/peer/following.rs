//! A follower's part: it checks each change by playing it, and asks for what it has missed.

use engine::Session;
use engine::save::SavedGame;

use super::{Event, Peer, Standing};
use crate::limits::{HEARTBEAT, SILENCE};
use crate::message::{Body, Change, Part, Want};
use crate::parcel::Download;
use crate::tap::digest;
use crate::{Applied, Lineage};

/// How far a device has come in catching up with one leader.
#[derive(Default)]
pub(super) struct CatchUp {
    download: Download,
    /// A change came out otherwise here than it did for the leader.
    needs_whole: bool,
    /// Until then it takes no part that was sent for another.
    has_asked: bool,
    /// When it asks again.
    due: u64,

    /// Why its last try came to nothing.
    obstacle: Option<Standing>,
}

impl Peer {
    pub(super) fn hear_leader(&mut self, body: Body, game: Option<&mut SavedGame>) {
        match (body, game) {
            (Body::Changes(changes), Some(game)) => {
                changes.into_iter().for_each(|change| self.follow(change, &mut game.session));
            }
            (Body::Part(part), game)
                if part.has_pack == game.is_none() && self.catch_up.has_asked =>
            {
                self.take_part(part, game)
            }
            (Body::Denial { to, request: Some(number), why }, _) if to == self.id => {
                self.take_denial(number, why)
            }
            (Body::Denial { to, request: None, why }, _) if to == self.id => {
                self.give_up(Standing::TurnedAway(why))
            }
            _ => {}
        }
    }

    /// How it stands with its leader.
    pub(super) fn following(&self) -> Standing {
        let catching_up = Standing::CatchingUp(self.catch_up.download.percent());
        if self.is_in_step() {
            Standing::InStep
        } else {
            self.catch_up.obstacle.clone().unwrap_or(catching_up)
        }
    }

    pub(super) fn ask_to_catch_up(&mut self) {
        if self.is_in_step() {
            self.catch_up = CatchUp::default();
        } else if let Some(leaders) = self.leaders_lineage()
            && self.now >= self.catch_up.due
            // Before it gives up a history of its own, it must know who else would stand by that.
            && (!self.can_lead() || leaders.continues(&self.seat.lineage) || self.touch.has_listened(self.now))
        {
            let CatchUp { needs_whole, download: Download { parcel, parts, .. }, .. } =
                self.catch_up;
            self.catch_up.has_asked = true;
            // A part may take a while to come.
            self.catch_up.due = self.now + if parts == 0 { HEARTBEAT } else { 2 * HEARTBEAT };
            self.send(Body::Want(Want { needs_whole, parcel, parts }));
        }
    }

    fn leaders_lineage(&self) -> Option<&Lineage> {
        let leader = self.roster.players(self.now).find(|(other, _)| Some(other.id) == self.leader);
        leader.map(|(_, status)| &status.lineage)
    }

    fn is_in_step(&self) -> bool {
        self.leaders_lineage().is_some_and(|leaders| leaders.tip() == self.seat.lineage.tip())
    }

    fn follow(&mut self, change: Change, session: &mut Session) {
        if self.catch_up.needs_whole || self.seat.lineage.tip() != Some(change.after) {
            return;
        }
        match self.apply(&change, session) {
            Ok(applied) if digest(session) == change.digest => {
                self.record(change);
                self.events
                    .push(Event::Applied(Applied { is_late: !self.is_in_step(), ..applied }));
                self.catch_up.due = self.now;
            }
            applied => {
                if applied.is_ok() {
                    change.tap.take_back(session);
                }
                (self.catch_up.needs_whole, self.catch_up.due) = (true, self.now);
            }
        }
    }

    fn take_part(&mut self, part: Part, game: Option<&mut SavedGame>) {
        // It may have been on its way while this device caught up by other means.
        let is_behind = self.seat.lineage.continues(&part.lineage) && self.can_lead();
        if is_behind || !self.catch_up.download.take(&part) {
            return;
        }
        (self.catch_up.obstacle, self.catch_up.due) = (None, self.now);
        let Some(text) = self.catch_up.download.finish() else { return };
        match SavedGame::receive(&text, game.as_deref()) {
            Ok(theirs) => self.adopt(theirs, part.lineage, game),
            Err(why) => self.give_up(Standing::Unreadable(Box::new(why))),
        }
    }

    fn adopt(&mut self, theirs: SavedGame, lineage: Lineage, game: Option<&mut SavedGame>) {
        let has_parted = self.is_player && !lineage.continues(&self.seat.lineage);
        (self.seat.lineage, self.seat.digest) = (lineage, digest(&theirs.session));
        (self.catch_up, self.recent) = Default::default();
        let Some(game) = game else { return self.events.push(Event::Joined(Box::new(theirs))) };
        let own = game.replace_with(theirs);
        let has_own_steps = has_parted && !game.session.steps().starts_with(&own.session.steps());
        if has_own_steps {
            self.send(Body::KeptApart);
        }
        self.events.push(Event::Replaced { kept: has_own_steps.then(|| Box::new(own)) });
    }

    fn give_up(&mut self, obstacle: Standing) {
        self.catch_up = CatchUp {
            obstacle: Some(obstacle),
            due: self.now + SILENCE,
            needs_whole: self.catch_up.needs_whole,
            ..CatchUp::default()
        };
    }
}
