//! What a change to the game is worth to a simulated hero.
//!
//! It compares the game before and after, and never reads an effect. A point of damage is worth 10.

use engine::game::{Figure, FigureId, Game, Obstacle, Stat};
use engine::pack::{Id, Outcome, Rules};
use engine::rules::paths::Ground;
use engine::rules::{conditions, limits};

use super::aims::Aims;
use super::quest::Quest;

/// Winning the scene, or losing it.
pub(super) const ENDING: f64 = 1_000.0;
/// Worth more than getting on with the goal.
pub(super) const URGENT: f64 = 40.0;
/// Gaining a move: more than a kill that clears nothing.
pub(super) const HASTE: f64 = 35.0;
const WOUND: f64 = 10.0;
/// For a figure's fall, on top of its wounds.
const FALL: f64 = 10.0;
const CUBE: f64 = 4.0;
const ITEM: f64 = 5.0;
/// A new enemy counts for little, or nobody would finish a boss that has a second phase.
const ARRIVAL: f64 = 3.0;
/// The part of the harm to enemies that counts whatever it provokes, short of a fall or a loss.
/// Without it, heroes would stand idle before an enemy that strikes back.
const RESOLVE: f64 = 0.2;

/// One hero's view of the game as it stands.
#[derive(Clone, Copy)]
pub(super) struct Judge<'a> {
    pub rules: &'a Rules,
    pub before: &'a Game,
    pub hero: FigureId,
    pub aims: &'a Aims,
    pub quest: &'a Quest<'a>,
}

impl Judge<'_> {
    /// What it is worth that the game becomes `after`. If only some `figures` differ, name them.
    pub fn worth(self, after: &Game, figures: Option<&[FigureId]>) -> f64 {
        match after.ending.map(|ending| ending.outcome) {
            Some(Outcome::Won) => return ENDING,
            Some(Outcome::Lost) => return -ENDING,
            Some(Outcome::Over) | None => {}
        }
        let (mut net, mut harm, mut has_fallen) = (0.0, 0.0, false);
        let mut weigh = |id: FigureId| {
            let (old, new) = (&self.before[id], &after[id]);
            if old.enemy_card().is_some() {
                let (wounds, priority) = (-health(old, new), self.aims.priority(self.before, id));
                harm += priority * wounds;
                net += priority * (wounds - self.fortune(old, new) + self.shove(id, new));
            } else {
                // An NPC is what the heroes must not lose.
                let care = if old.is_hero() { 1.0 } else { 3.0 };
                has_fallen |= is_standing(old) && !is_standing(new);
                net += care * (health(old, new) + self.fortune(old, new)) + self.stride(old, new);
            }
        };
        if let Some(figures) = figures {
            figures.iter().copied().filter(|id| self.before[*id].in_play).for_each(weigh);
        } else {
            self.before.everyone().for_each(&mut weigh);
            net += self.table(after);
        }
        net += self.quest.worth(self.rules, self.before, after);
        if harm > 0.0 && !has_fallen { net.max(harm * RESOLVE) } else { net }
    }

    /// The worth of all but the figures that were there before.
    fn table(self, after: &Game) -> f64 {
        let Self { before, aims, .. } = self;
        let arrivals = after.figures[before.figures.len()..].iter().filter(|new| new.in_play);
        let arrivals =
            arrivals.map(|new| if new.enemy_card().is_some() { -ARRIVAL } else { ARRIVAL });
        let opened = before.blocks.iter().filter(|block| after.block(block.link).is_none());
        let opened = opened.map(|block| {
            if aims.obstacle == Some(Obstacle::Blocked(block.link)) { URGENT } else { 0.0 }
        });
        let started = after.pending.iter().filter(|new| before.awaits(new.challenge).is_none());
        let started = started
            .map(|new| if aims.encounter == Some(new.challenge.encounter) { URGENT } else { 0.0 });
        arrivals.chain(opened).chain(started).sum()
    }

    /// How good the change is for the figure itself, apart from its health and its place.
    fn fortune(self, old: &Figure, new: &Figure) -> f64 {
        if !new.in_play {
            return 0.0;
        }
        let mut worth = 0.0;
        if old.slots != new.slots {
            let cubes = |figure: &Figure| figure.slots.iter().flatten().count() as f64;
            worth += CUBE * (cubes(new) - cubes(old));
        }
        if let (Some(old), Some(new)) = (&old.talents, &new.talents) {
            worth += ITEM * new.items.len().saturating_sub(old.items.len()) as f64;
            worth += 2.0 * f64::from(new.experience - old.experience);
            if self.rules.settings.fatigue_step > 0 {
                worth -= 0.05 * f64::from(new.tiredness - old.tiredness);
            }
        }
        for (track, values) in old.tracks.iter().zip(&new.tracks).enumerate() {
            let (&Some(from), &Some(to)) = values else { continue };
            let most = || limits(self.rules, old, Stat::Track(Id::new(track))).1;
            let each = match () {
                () if from == to => continue,
                () if old.enemy_card().is_some() => 2.0,
                // A hero's tracks are there to be spent, and refills are kept until they are needed.
                () if to < from => 0.05,
                () if from * 3 <= most() => 2.0,
                () => 0.0,
            };
            worth += each * f64::from(to - from);
        }
        // An item may bring conditions with it.
        let may_differ = old.conditions != new.conditions || old.items().len() != new.items().len();
        if may_differ && !self.before.board.is_empty() {
            worth += self.conditions(old, new);
        }
        worth
    }

    /// How good its new conditions are for a figure, by what the rules make of them.
    fn conditions(self, old: &Figure, new: &Figure) -> f64 {
        let rules = self.rules;
        let trend = |read: &dyn Fn(&Figure) -> i64| (read(new) - read(old)).signum();
        let defences: i64 = Id::each(&rules.defences)
            .map(|(id, _)| trend(&|figure| conditions::defence(rules, figure, id).into()))
            .sum();
        let moves = trend(&|figure| conditions::moves(rules, figure, 1).into());
        let stopped = trend(&|figure| conditions::stops_action(rules, figure).is_some().into());
        let barred = trend(&|figure| {
            let bars = rules.abilities.iter().flat_map(|ability| &ability.barred_by);
            bars.filter(|condition| conditions::has(rules, figure, condition.id())).count() as i64
        });
        let rate = trend(&|figure| conditions::target_rate(rules, figure).into());
        // Drawing attacks is a service from a hero, and a danger to anyone else.
        let (attention, capability) = if old.is_hero() {
            ((2 * rate).max(-1), trend(&|figure| conditions::capability(rules, figure).into()))
        } else {
            (-rate, 0)
        };
        (2 * (defences + moves + capability - barred) + attention - 8 * stopped) as f64
    }

    /// The worth of a move by one of the party.
    fn stride(self, old: &Figure, new: &Figure) -> f64 {
        match self.aims.quarry {
            Some(quarry) => -3.0 * self.retreat(self.before[quarry].section, old, new),
            None => -HASTE * self.retreat(self.aims.place, old, new),
        }
    }

    /// The worth of a move by an enemy. The hero wants its quarry near, and the others away.
    fn shove(self, id: FigureId, new: &Figure) -> f64 {
        let old = &self.before[id];
        if !new.in_play || old.section == new.section {
            return 0.0;
        }
        let away = self.retreat(self.before[self.hero].section, old, new);
        match old.section {
            _ if self.aims.quarry == Some(id) => -1.5 * away,
            Some(left) if self.aims.obstacle == Some(Obstacle::Full(left)) => WOUND,
            _ => 3.0 * away,
        }
    }

    /// 1 if the figure has gone further from `mark`, and −1 if it has come nearer.
    fn retreat(self, mark: Option<i32>, old: &Figure, new: &Figure) -> f64 {
        let change = || {
            let (from, to) = old.section.zip(new.section).filter(|(from, to)| from != to)?;
            let ground = Ground { map: self.before.map(self.rules)?, game: self.before };
            let ways = ground.links_from(mark?);
            Some((ways.distance(to) - ways.distance(from)).signum())
        };
        change().unwrap_or(0).into()
    }
}

fn is_standing(figure: &Figure) -> bool {
    figure.in_play && !figure.is_down()
}

/// How good the change in its health is for a figure. Leaving play is losing all of it.
fn health(old: &Figure, new: &Figure) -> f64 {
    let now = |figure: &Figure| figure.health.map_or(2, |health| health.now);
    if is_standing(old) && !is_standing(new) {
        return -WOUND * f64::from(now(old)) - FALL;
    }
    let gain = f64::from(now(new) - now(old));
    match old.health {
        _ if gain <= 0.0 || old.enemy_card().is_some() => WOUND * gain,
        _ if old.is_down() => URGENT + gain,
        // Healing is kept until it is needed.
        Some(health) if health.now * 2 <= health.max => 8.0 * gain,
        _ => 0.0,
    }
}
