//! The browser's services. Each is safe to call where the browser lacks it.

pub mod address;
pub mod back_button;
pub mod broker;
pub mod clock;
pub mod device;
pub mod dom;
pub mod exports;
pub mod files;
pub mod language;
pub mod lock;
pub mod offline;
mod promise;
pub mod share;
pub mod sound;
pub mod speech;
pub mod storage;
pub mod studio_bundle;
pub mod theme;
pub mod trials;
pub mod wake_lock;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./js/crash.js")]
extern "C" {
    fn crashed(message: &str);
    /// Whether the crash screen is up, as it is when part of the page failed to download.
    #[wasm_bindgen(js_name = hasCrashed)]
    pub fn has_crashed() -> bool;
}

/// A panic cannot be caught, and leaves a page that looks alive. Plain JavaScript takes over then.
pub fn show_crash_screen_on_panic() {
    std::panic::set_hook(Box::new(|panic| crashed(&panic.to_string())));
}

/// A seed or an id. Without the browser's randomness, the clock will do for a board game.
pub fn random() -> u64 {
    getrandom::u64().unwrap_or_else(|_| u64::from(clock::now()) << 20 ^ clock::elapsed() as u64)
}
