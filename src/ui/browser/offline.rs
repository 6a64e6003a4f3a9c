//! Updates and installing. The service worker is registered by `public/js/offline.js`, since the
//! crash screen needs it too.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./js/offline.js")]
extern "C" {
    /// Ends when a new version waits to take over.
    #[wasm_bindgen(js_name = updateReady)]
    pub async fn update_ready();
    /// Reloads, into the new version if one is waiting.
    #[wasm_bindgen(js_name = takeUpdate)]
    pub fn take_update();
    /// Ends when the browser offers to install the app.
    pub async fn installable();
    pub fn install();
}
