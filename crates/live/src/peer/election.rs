//! Who leads. Every device ranks the others in the same way, so no votes are needed.

use super::Peer;
use super::following::CatchUp;
use super::leading::Office;
use crate::message::{Body, PeerId};
use crate::roster::Other;
use crate::{Lineage, Position};

/// The higher claim leads. Its fields count in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Claim {
    history: Weight,
    leads: bool,
    id: PeerId,
}

/// A history always outweighs its own past. Of two that have parted, the table's outweighs that of
/// one player who went on alone, however far.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Weight {
    /// How many of the players here would lose nothing by it.
    support: usize,
    tip: Position,
}

impl Peer {
    pub(super) fn can_lead(&self) -> bool {
        self.is_player && self.seat.lineage.tip().is_some()
    }

    pub(super) fn elect(&mut self) {
        if self.touch.is_made() && self.roster.players(self.now).next().is_some() {
            self.seat.is_alone = false;
        }
        let leader = self.rightful_leader();
        if leader != self.leader {
            let has_led = self.leads();
            (self.leader, self.catch_up) = (leader, CatchUp::default());
            self.office = Office::new(self.id + u64::from(self.next_number()));
            if has_led || self.leads() {
                self.send(Body::Heartbeat);
            }
        }
    }

    fn rightful_leader(&self) -> Option<PeerId> {
        if self.seat.is_alone && self.can_lead() {
            return Some(self.id);
        }
        if !self.touch.is_made() {
            return None;
        }
        let others = || {
            let players = self.roster.players(self.now);
            players
                .filter_map(|(other, status)| self.claim(other.id, other.leads(), &status.lineage))
        };
        let leader = others().filter(|claim| claim.leads).max();
        let own = self.claim(self.id, self.leads(), &self.seat.lineage).filter(|_| self.is_player);
        match (own, leader) {
            (None, leader) => leader.map(|leader| leader.id),
            (Some(own), Some(leader)) if leader > own => Some(leader.id),
            (Some(own), _) if own.leads => Some(self.id),
            (Some(own), _) => {
                let is_free = self.touch.has_listened(self.now)
                    && (leader.is_some() || !self.strangers().any(Other::leads));
                (is_free && others().all(|other| other < own)).then_some(self.id)
            }
        }
    }

    /// None for a device that has no game.
    fn claim(&self, id: PeerId, leads: bool, lineage: &Lineage) -> Option<Claim> {
        let others = self.roster.players(self.now).map(|(_, status)| &status.lineage);
        let all = others.chain(self.is_player.then_some(&self.seat.lineage));
        let support = all.filter(|other| lineage.continues(other)).count();
        Some(Claim { history: Weight { support, tip: lineage.tip()? }, leads, id })
    }
}
