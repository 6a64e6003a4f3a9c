//! Distances and ways across the map, as the figures and blocks now stand.

use crate::game::{Game, Obstacle};
use crate::pack::{BySection, LAST_SECTION, Map, link};

pub use crate::pack::ShortestPaths;

/// A map with a game on it.
#[derive(Clone, Copy)]
pub struct Ground<'a> {
    /// The sections and links.
    pub map: &'a Map,
    /// The figures and blocks.
    pub game: &'a Game,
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

impl<'a> Ground<'a> {
    /// How many more figures fit in `section`.
    pub fn room(self, section: i32) -> i32 {
        self.capacity(section) - self.game.figures_in(section).count() as i32
    }

    /// Ways by links alone. Range and nearness are measured so.
    pub fn links_from(self, from: i32) -> &'a ShortestPaths {
        self.map.links_from(from)
    }

    /// Ways that enter no full section and cross no block.
    pub fn open_from(self, from: i32) -> ShortestPaths {
        let occupancy = self.occupancy();
        self.map.shortest_paths(from, &|from, to| self.obstacle(&occupancy, from, to).is_none())
    }

    /// The section with room that is nearest to `wanted`.
    pub fn room_near(self, wanted: i32) -> Option<i32> {
        let anywhere = self.map.sections.iter().map(|section| section.number);
        self.map
            .links_from(wanted)
            .reached()
            .chain(anywhere)
            .find(|section| self.room(*section) > 0)
    }

    /// The first thing in the way on the shortest path by links.
    pub fn obstacle_between(self, from: i32, to: i32) -> Option<Obstacle> {
        let direct = self.links_from(from);
        if !direct.reaches(to) {
            return Some(Obstacle::DeadEnd);
        }
        let occupancy = self.occupancy();
        direct.steps_back(to).filter_map(|(from, to)| self.obstacle(&occupancy, from, to)).last()
    }

    /// Up to `steps` along the shortest open way to `within` links of `goal` or, if there is none,
    /// to as near as it can get.
    pub fn toward(self, from: i32, goal: i32, steps: i32, within: i32) -> Walk {
        let to_goal = self.links_from(goal);
        let gap = |section: i32| (to_goal.distance(section) - within).max(0);
        if gap(from) == 0 {
            return Walk::default();
        }
        let open = self.open_from(from);
        let best =
            open.reached().min_by_key(|section| (gap(*section), open.distance(*section), *section));
        let best = best.unwrap_or(from);
        let mut path = open.path(best).unwrap_or_default();
        let is_cut_short = gap(best) > 0 && (path.len() as i32) < steps;
        path.truncate(steps as usize);
        let obstacle = match is_cut_short {
            true => self.obstacle_between(best, goal),
            false if self.is_detour(from, goal, &path) => self.obstacle_between(from, goal),
            false => None,
        };
        Walk { path, obstacle, is_cut_short }
    }

    /// The open way of up to `steps` that ends furthest from `threat`.
    pub fn away(self, from: i32, threat: i32, steps: i32) -> Walk {
        let (open, to_threat) = (self.open_from(from), self.links_from(threat));
        let in_reach = open.reached().filter(|section| open.distance(*section) <= steps);
        let best = in_reach.min_by_key(|section| {
            (-to_threat.distance(*section), open.distance(*section), *section)
        });
        let best = best.unwrap_or(from);
        let path = open.path(best).unwrap_or_default();
        let is_cut_short = (path.len() as i32) < steps;
        let obstacle = is_cut_short.then(|| self.step(best, to_threat, 1).err()).flatten();
        Walk { path, obstacle, is_cut_short }
    }

    /// Straight away from `origin`, or straight to it, stopping before whatever is in the way.
    pub fn shove(self, from: i32, origin: i32, steps: i32, away: bool) -> Walk {
        let (to_origin, mut walk, mut at) = (self.links_from(origin), Walk::default(), from);
        while (walk.path.len() as i32) < steps && (away || at != origin) {
            match self.step(at, to_origin, if away { 1 } else { -1 }) {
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
    fn step(self, from: i32, ways: &ShortestPaths, change: i32) -> Result<i32, Obstacle> {
        let wanted = ways.distance(from) + change;
        let (occupancy, mut first_obstacle) = (self.occupancy(), None);
        for &next in self.map.neighbours(from).iter().filter(|next| ways.distance(**next) == wanted)
        {
            let Some(obstacle) = self.obstacle(&occupancy, from, next) else { return Ok(next) };
            first_obstacle.get_or_insert(obstacle);
        }
        Err(first_obstacle.unwrap_or(Obstacle::DeadEnd))
    }

    /// Whether links lead to `goal`, and the shortest such way does not start with `path`.
    fn is_detour(self, from: i32, goal: i32, path: &[i32]) -> bool {
        let direct = self.links_from(from);
        let shared = direct
            .steps_back(goal)
            .filter(|(left, entered)| path.get(direct.distance(*left) as usize) == Some(entered));
        direct.reaches(goal) && shared.count() < path.len()
    }

    fn obstacle(self, occupancy: &BySection, from: i32, to: i32) -> Option<Obstacle> {
        let block = self.game.block(link(from, to)).map(|block| Obstacle::Blocked(block.link));
        let is_full = i32::from(occupancy[to as usize]) >= self.capacity(to);
        block.or(is_full.then_some(Obstacle::Full(to)))
    }

    fn capacity(self, section: i32) -> i32 {
        self.map.section(section).map_or(0, |section| section.capacity)
    }

    /// The figures in each section, counted once for a whole search.
    fn occupancy(self) -> BySection {
        let mut occupancy: BySection = [0; LAST_SECTION as usize + 1];
        self.game.everyone().filter_map(|id| self.game[id].section).for_each(|section| {
            if let Some(count) = occupancy.get_mut(section as usize) {
                *count = count.saturating_add(1);
            }
        });
        occupancy
    }
}
