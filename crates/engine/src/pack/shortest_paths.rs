//! The shortest paths across a map.

use super::{LAST_SECTION, Map};

/// The distance between sections that nothing joins.
const FAR: i32 = 1_000;

const UNREACHED: u8 = u8::MAX;

/// One small number for each section number.
pub(crate) type BySection = [u8; LAST_SECTION as usize + 1];

/// The shortest paths from one section to all others. Of equal paths, the one whose first differing
/// section has the lower number is kept.
#[derive(Debug)]
pub struct ShortestPaths {
    distances: BySection,
    before: BySection,
    /// The first `count` are the sections that can be reached, the nearest first.
    reached: BySection,
    count: usize,
}

impl ShortestPaths {
    /// From a section that the map lacks.
    const NONE: Self = Self {
        distances: [UNREACHED; LAST_SECTION as usize + 1],
        before: [0; LAST_SECTION as usize + 1],
        reached: [0; LAST_SECTION as usize + 1],
        count: 0,
    };

    /// How many links away `section` is, or a number above any real distance.
    pub fn distance(&self, section: i32) -> i32 {
        match self.distances.get(section as usize) {
            None | Some(&UNREACHED) => FAR,
            Some(distance) => (*distance).into(),
        }
    }

    /// Whether there is a path to `section`.
    pub fn reaches(&self, section: i32) -> bool {
        self.distance(section) < FAR
    }

    /// The sections that can be reached, the nearest first.
    pub fn reached(&self) -> impl Iterator<Item = i32> {
        self.reached[..self.count].iter().map(|section| i32::from(*section))
    }

    /// The sections entered on the path to `section`, if there is a path.
    pub fn path(&self, section: i32) -> Option<Vec<i32>> {
        self.reaches(section).then(|| {
            let mut path = Vec::with_capacity(self.distance(section) as usize);
            path.extend(self.steps_back(section).map(|(_, entered)| entered));
            path.reverse();
            path
        })
    }

    /// The section left and the section entered at each step to `section`, the last step first.
    pub fn steps_back(&self, section: i32) -> impl Iterator<Item = (i32, i32)> {
        let (mut at, steps) =
            (section, if self.reaches(section) { self.distance(section) } else { 0 });
        (0..steps).map(move |_| {
            let entered = at;
            at = self.before[entered as usize].into();
            (at, entered)
        })
    }

    fn reach(&mut self, section: i32, distance: i32, before: i32) {
        self.distances[section as usize] = distance as u8;
        self.before[section as usize] = before as u8;
        self.reached[self.count] = section as u8;
        self.count += 1;
    }
}

impl Map {
    /// Paths by links alone. No game changes them, so each section's are found only once.
    pub fn links_from(&self, from: i32) -> &ShortestPaths {
        self.section(from).map_or(&ShortestPaths::NONE, |section| {
            section.paths.get_or_init(|| Box::new(self.shortest_paths(from, &|_, _| true)))
        })
    }

    /// Paths by the steps that `can_step` allows.
    pub fn shortest_paths(&self, from: i32, can_step: &dyn Fn(i32, i32) -> bool) -> ShortestPaths {
        let (mut paths, mut done) = (ShortestPaths::NONE, 0);
        if self.section(from).is_some() {
            paths.reach(from, 0, from);
        }
        while done < paths.count {
            let at = paths.reached[done].into();
            for &next in self.neighbours(at) {
                if !paths.reaches(next) && can_step(at, next) {
                    paths.reach(next, paths.distance(at) + 1, at);
                }
            }
            done += 1;
        }
        paths
    }
}
