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
    #[wasm_bindgen(js_name = prepareOffline)]
    async fn prepare_offline() -> JsValue;
}

/// Whether the app opens without a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readiness {
    Ready,
    /// Some of its files could not be downloaded.
    Incomplete,
    /// This browser or this address has no service worker.
    Impossible,
}

/// Downloads whatever the offline cache lacks.
pub async fn prepare() -> Readiness {
    match prepare_offline().await.as_string().as_deref() {
        Some("ready") => Readiness::Ready,
        Some("incomplete") => Readiness::Incomplete,
        _ => Readiness::Impossible,
    }
}
