//! Distances and ways across the map, as the figures and blocks now stand.

use crate::game::{Game, Obstacle};
use crate::pack::{LAST_SECTION, Map, link};

/// The distance between sections that nothing joins.
const FAR: i32 = 1_000;

/// A map with a game on it.
#[derive(Clone, Copy)]
pub struct Ground<'a> {
    /// The sections and links.
    pub map: &'a Map,
    /// The figures and blocks.
    pub game: &'a Game,
}

/// The shortest ways from one section to all others. Of equal ways, the one whose first differing
/// section has the lower number is kept.
pub struct Ways {
    /// By section number: the distance, and the section before.
    steps: [(i16, u8); LAST_SECTION as usize + 1],
    /// The sections that can be reached, the nearest first.
    reached: Vec<i32>,
}

/// The sections that a figure enters, and what is in its way.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Walk {
    /// Empty if it stays.
    pub path: Vec<i32>,
    /// What cut the move short, or sent it the long way round.
    pub obstacle: Option<Obstacle>,
    /// It had steps left and somewhere to go, and could not.
    pub is_cut_short: bool,
}

impl Ways {
    /// How many links away `section` is, or a number above any real distance.
    pub fn distance(&self, section: i32) -> i32 {
        self.steps.get(section as usize).map_or(FAR, |(distance, _)| (*distance).into())
    }

    /// The sections entered on the way to `section`, if there is a way.
    pub fn path(&self, section: i32) -> Option<Vec<i32>> {
        let distance = Some(self.distance(section)).filter(|distance| *distance < FAR)?;
        let (mut path, mut at) = (vec![0; distance as usize], section);
        for entered in path.iter_mut().rev() {
            *entered = at;
            at = self.steps[at as usize].1.into();
        }
        Some(path)
    }
}

impl Ground<'_> {
    /// How many more figures fit in `section`.
    pub fn room(self, section: i32) -> i32 {
        let capacity = self.map.section(section).map_or(0, |section| section.capacity);
        capacity - self.game.figures_in(section).count() as i32
    }

    /// Ways by links alone. Range and nearness are measured so.
    pub fn links_from(self, from: i32) -> Ways {
        self.ways(from, &|_, _| true)
    }

    /// Ways that enter no full section and cross no block.
    pub fn open_from(self, from: i32) -> Ways {
        self.ways(from, &|from, to| self.obstacle(from, to).is_none())
    }

    /// The section with room that is nearest to `wanted`.
    pub fn room_near(self, wanted: i32) -> Option<i32> {
        let anywhere = self.map.sections.iter().map(|section| section.number);
        self.links_from(wanted).reached.into_iter().chain(anywhere).find(|it| self.room(*it) > 0)
    }

    /// The first thing in the way on the shortest path by links.
    pub fn obstacle_between(self, from: i32, to: i32) -> Option<Obstacle> {
        let Some(path) = self.links_from(from).path(to) else { return Some(Obstacle::DeadEnd) };
        let starts = [from].into_iter().chain(path.iter().copied());
        starts.zip(&path).find_map(|(from, to)| self.obstacle(from, *to))
    }

    /// Up to `steps` along the shortest open way to `within` links of `goal` or, if there is none,
    /// to as near as it can get.
    pub fn toward(self, from: i32, goal: i32, steps: i32, within: i32) -> Walk {
        let (open, to_goal) = (self.open_from(from), self.links_from(goal));
        let gap = |section: i32| (to_goal.distance(section) - within).max(0);
        let best = open.reached.iter().min_by_key(|it| (gap(**it), open.distance(**it), **it));
        let best = best.copied().unwrap_or(from);
        let mut path = open.path(best).unwrap_or_default();
        let is_cut_short = gap(best) > 0 && (path.len() as i32) < steps;
        path.truncate(steps as usize);
        let is_detour =
            self.links_from(from).path(goal).is_some_and(|direct| !direct.starts_with(&path));
        let obstacle = match is_cut_short {
            true => self.obstacle_between(best, goal),
            false => self.obstacle_between(from, goal).filter(|_| is_detour),
        };
        Walk { path, obstacle, is_cut_short }
    }

    /// The open way of up to `steps` that ends furthest from `threat`.
    pub fn away(self, from: i32, threat: i32, steps: i32) -> Walk {
        let (open, to_threat) = (self.open_from(from), self.links_from(threat));
        let in_reach = open.reached.iter().filter(|it| open.distance(**it) <= steps);
        let best = in_reach.min_by_key(|it| (-to_threat.distance(**it), open.distance(**it), **it));
        let best = best.copied().unwrap_or(from);
        let path = open.path(best).unwrap_or_default();
        let is_cut_short = (path.len() as i32) < steps;
        let obstacle = is_cut_short.then(|| self.step(best, &to_threat, 1).err()).flatten();
        Walk { path, obstacle, is_cut_short }
    }

    /// Straight away from `origin`, or straight to it, stopping before whatever is in the way.
    pub fn shove(self, from: i32, origin: i32, steps: i32, away: bool) -> Walk {
        let (to_origin, mut walk, mut at) = (self.links_from(origin), Walk::default(), from);
        while (walk.path.len() as i32) < steps && (away || at != origin) {
            match self.step(at, &to_origin, if away { 1 } else { -1 }) {
                Ok(next) => at = next,
                Err(obstacle) => {
                    return Walk { obstacle: Some(obstacle), is_cut_short: true, ..walk };
                }
            }
            walk.path.push(at);
        }
        walk
    }

    /// The lowest open neighbour whose distance differs from that of `from` by `change`.
    fn step(self, from: i32, ways: &Ways, change: i32) -> Result<i32, Obstacle> {
        let wanted = ways.distance(from) + change;
        let mut first_obstacle = None;
        for &next in self.map.neighbours(from).iter().filter(|it| ways.distance(**it) == wanted) {
            let Some(obstacle) = self.obstacle(from, next) else { return Ok(next) };
            first_obstacle.get_or_insert(obstacle);
        }
        Err(first_obstacle.unwrap_or(Obstacle::DeadEnd))
    }

    fn obstacle(self, from: i32, to: i32) -> Option<Obstacle> {
        let block = self.game.block(link(from, to)).map(|block| Obstacle::Blocked(block.link));
        block.or_else(|| (self.room(to) <= 0).then_some(Obstacle::Full(to)))
    }

    fn ways(self, from: i32, can_step: &dyn Fn(i32, i32) -> bool) -> Ways {
        let mut ways =
            Ways { steps: [(FAR as i16, 0); LAST_SECTION as usize + 1], reached: Vec::new() };
        if self.map.section(from).is_some() {
            ways.steps[from as usize].0 = 0;
            ways.reached.push(from);
        }
        let mut done = 0;
        while let Some(&at) = ways.reached.get(done) {
            for &next in self.map.neighbours(at) {
                if ways.distance(next) == FAR && can_step(at, next) {
                    ways.steps[next as usize] = (ways.steps[at as usize].0 + 1, at as u8);
                    ways.reached.push(next);
                }
            }
            done += 1;
        }
        ways
    }
}
