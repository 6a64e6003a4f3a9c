//! The play screens: the first bundle.

mod big_screen;
mod board;
mod decks;
mod dock;
mod games;
mod keyboard;
mod log;
mod map;
mod notices;
mod party;
mod passage;
mod pieces;
mod root;
mod screen;
mod sheets;
mod slips;
mod state;
mod top_bar;
mod welcome;

use crate::ui::browser::{self, language, storage};

pub fn main() {
    browser::show_crash_screen_on_panic();
    words::catalogue::isolate_right_to_left();
    wasm_bindgen_futures::spawn_local(async {
        futures::future::join(language::load(), storage::load_mirror()).await;
        if !browser::has_crashed() {
            leptos::mount::mount_to_body(root::Understudy);
        }
    });
}
