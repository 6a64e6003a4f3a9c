//! Path-finding against brute force: every simple path of a small random map.

use engine::rules::paths::Ground;
use rand::rngs::Xoshiro128PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::table::*;

struct Case {
    table: Table,
    sections: Vec<i32>,
    links: Vec<[i32; 2]>,
    blocked: Vec<[i32; 2]>,
    full: Vec<i32>,
}

fn case(seed: u64) -> Case {
    let mut luck = Xoshiro128PlusPlus::seed_from_u64(seed);
    let mut sections: Vec<i32> = (1..=12).filter(|_| luck.random_bool(0.55)).take(8).collect();
    sections.reverse();
    let pairs = sections.iter().flat_map(|one| sections.iter().map(|other| [*one, *other]));
    let links: Vec<_> = pairs.filter(|[one, other]| one < other && luck.random_bool(0.4)).collect();
    let blocked: Vec<_> = links.iter().copied().filter(|_| luck.random_bool(0.2)).collect();
    let full: Vec<_> = sections.iter().copied().filter(|_| luck.random_bool(0.2)).take(7).collect();

    // The heroes stand apart, in a section that nothing links.
    let mut listed: Vec<_> =
        sections.iter().map(|it| json!({ "number": it, "capacity": 1 })).collect();
    listed.push(json!({ "number": 99, "capacity": 2 }));
    let blocks: Vec<_> = blocked.iter().map(|link| json!({ "link": link })).collect();
    let mut pack =
        with_map(&full.iter().map(|section| ("robot ....", *section)).collect::<Vec<_>>());
    pack["scenes"][0]["map"] =
        json!({ "sections": listed, "links": links, "blocks": blocks, "start": [99] });
    Case { table: Table::mapped(&pack), sections, links, blocked, full }
}

impl Case {
    /// Every path from `from` that visits no section twice, `from` included.
    fn paths(&self, from: i32, only_open: bool) -> Vec<Vec<i32>> {
        let mut paths = vec![vec![from]];
        let mut done = 0;
        while let Some(path) = paths.get(done).cloned() {
            let at = path[path.len() - 1];
            for link in self.links.iter().filter(|link| link.contains(&at)) {
                let next = link[0] + link[1] - at;
                let is_closed = self.blocked.contains(link) || self.full.contains(&next);
                if !(path.contains(&next) || only_open && is_closed) {
                    paths.push([&path[..], &[next]].concat());
                }
            }
            done += 1;
        }
        paths
    }

    fn ground(&self) -> Ground<'_> {
        Ground { map: self.table.game.map(&self.table.rules).unwrap(), game: &self.table.game }
    }
}

#[test]
fn moves_toward_and_away_match_the_best_of_all_paths() {
    let mut detours = 0;
    for case in (0..400).map(case) {
        for &mark in &case.sections {
            let from_mark = case.paths(mark, false);
            let distance = |path: &Vec<i32>| {
                let ends_there = from_mark.iter().filter(|other| other.last() == path.last());
                ends_there.map(|other| other.len() as i32 - 1).min().unwrap_or(1_000)
            };
            for &from in &case.sections {
                let open = case.paths(from, true);
                let ties = |path: &Vec<i32>| (path.len(), path[path.len() - 1], path.clone());
                for (steps, within) in [(1, 0), (2, 1), (9, 0)] {
                    let best = open
                        .iter()
                        .min_by_key(|it| ((distance(it) - within).max(0), ties(it)))
                        .unwrap();
                    let expected: Vec<i32> = best[1..].iter().copied().take(steps).collect();
                    assert_eq!(
                        case.ground().toward(from, mark, steps as i32, within).path,
                        expected
                    );
                    detours += usize::from(best.len() as i32 - 1 > distance(&vec![from]));

                    let in_reach = open.iter().filter(|path| path.len() <= steps + 1);
                    let best = in_reach.min_by_key(|it| (-distance(it), ties(it))).unwrap();
                    assert_eq!(case.ground().away(from, mark, steps as i32).path, best[1..]);
                }
            }
        }
    }
    assert!(detours > 500, "the maps must force long ways round, and gave {detours}");
}
