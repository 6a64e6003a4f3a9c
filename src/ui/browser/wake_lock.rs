//! Keeping the screen on, and the saves on the device, while a game is open.

use js_sys::Promise;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_use_event_listener::use_event_listener;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::clock;
use super::promise::settled;

// web-sys has the wake lock only as an unstable feature.
#[wasm_bindgen]
extern "C" {
    type Sentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, getter)]
    fn released(sentinel: &Sentinel) -> bool;
    #[wasm_bindgen(method)]
    fn release(sentinel: &Sentinel) -> Promise;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
}

/// Dropping it lets the screen sleep.
struct WakeLock(Sentinel);

impl Drop for WakeLock {
    fn drop(&mut self) {
        let releasing = JsFuture::from(self.0.release());
        spawn_local(async { _ = releasing.await });
    }
}

/// Keeps the screen on for as long as the calling component is there.
pub fn use_wake_lock() {
    let held = StoredValue::new_local(None::<WakeLock>);
    let renew = move || {
        let is_needed =
            |held: &Option<WakeLock>| held.as_ref().is_none_or(|lock| lock.0.released());
        if held.try_with_value(is_needed) == Some(true) && !document().hidden() {
            spawn_local(async move {
                if let Ok(sentinel) = settled(request("screen")).await {
                    held.try_set_value(Some(WakeLock(sentinel.unchecked_into())));
                }
            });
        }
    };
    renew();
    // The browser lets go when the page is hidden, and Safari grants it only just after a tap.
    _ = use_event_listener(document(), ev::visibilitychange, move |_| renew());
    _ = use_event_listener(document(), ev::click, move |_| clock::after_paint(renew));
}

/// Asks the browser not to clear the site's storage when it runs short of room.
pub fn keep_storage() {
    spawn_local(async { _ = settled(persist()).await });
}
