//! Awaiting a call to something that the browser may lack.

use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

/// The outcome of a call that either throws or gives a promise. An `async` binding cannot be used
/// for this, since it crashes when the call throws.
pub async fn settled(call: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(call?).await
}
