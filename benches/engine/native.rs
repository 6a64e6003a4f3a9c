//! Times the bare loop and the engine once each, and prints a line of JSON for `run.js`.

mod bare;
mod games;

use std::hint::black_box;
use std::time::Instant;

use serde_json::json;

/// Each takes about a quarter of a second.
const BARE_GAMES: u32 = 500_000;
const ENGINE_GAMES: u32 = 25_000;

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (black_box(work()), start.elapsed().as_secs_f64())
}

fn main() {
    let rules = games::rules();
    let (hits, bare_seconds) = timed(|| bare::play(black_box(BARE_GAMES)));
    let (tally, seconds) = timed(|| games::play(&rules, black_box(ENGINE_GAMES)));
    assert_eq!(tally.lengths.get(10), Some(&tally.trials), "every game lasts ten rounds");
    let report = json!({
        "bare": { "games": BARE_GAMES, "hits": hits, "seconds": bare_seconds },
        "engine": { "games": ENGINE_GAMES, "hits": tally.hits, "seconds": seconds },
        "hitsSquared": tally.hits_squared,
    });
    println!("{report}");
}
