//! The benchmark's games as a wasm module with one export and no imports.

mod games;

use std::sync::LazyLock;

use engine::Rules;

static RULES: LazyLock<Rules> = LazyLock::new(games::rules);

/// Plays this many games, and returns their hits.
#[unsafe(no_mangle)]
pub extern "C" fn play(games: u32) -> f64 {
    games::play(&RULES, games).hits as f64
}
