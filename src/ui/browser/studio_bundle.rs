//! The second bundle, as the first one sees it.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./js/second-bundle.js")]
extern "C" {
    /// What the bundle exports.
    type Studio;

    #[wasm_bindgen(catch, js_name = loadStudio)]
    async fn load_studio() -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    fn decode_text(studio: &Studio, bytes: &[u8]) -> String;
}

/// Downloads and starts it, once, and says whether that went well.
pub async fn load() -> bool {
    load_studio().await.is_ok()
}

/// The text of a file in any encoding. The tables for that are too large for the first download.
pub async fn decode(bytes: &[u8]) -> Option<String> {
    Some(load_studio().await.ok()?.unchecked_into::<Studio>().decode_text(bytes))
}
