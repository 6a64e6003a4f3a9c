//! The Studio: the second bundle, with the editor, the print sheets and the Lab.

mod app;
mod damaged;
mod draft_list;
mod editor;
mod focus;
mod game_print;
mod keys;
mod lab;
mod pack_screen;
mod print;
mod state;

use crate::ui::browser::{self, language, storage};

/// Mounts the Studio beside the play screens. It shows nothing while the address is theirs.
pub fn main() {
    browser::show_crash_screen_on_panic();
    wasm_bindgen_futures::spawn_local(async {
        futures::future::join(language::load(), storage::load_mirror()).await;
        leptos::mount::mount_to_body(app::App);
    });
}
