//! The address. Routes are its fragment, because path routes break on static hosts.

use leptos::ev;
use leptos::prelude::{location, window, window_event_listener};
use wasm_bindgen::JsValue;

/// The fragment, with its `#`.
pub fn fragment() -> String {
    location().hash().unwrap_or_default()
}

/// Calls `changed` with each new fragment, for as long as the page lives.
pub fn on_change(changed: impl Fn(String) + 'static) {
    window_event_listener(ev::hashchange, move |_| changed(fragment()));
}

/// Goes to `fragment`, as a link does. Both bundles hear of it.
pub fn navigate(fragment: &str) {
    _ = location().set_hash(fragment);
}

/// Shows `fragment` as a new entry of the history, and tells nobody.
pub fn push(fragment: &str) {
    if let Ok(history) = window().history() {
        _ = history.push_state_with_url(&JsValue::NULL, "", Some(fragment));
    }
}

/// Shows `fragment` in place of the present entry of the history, and tells nobody.
pub fn replace(fragment: &str) {
    if let Ok(history) = window().history() {
        let state = history.state().unwrap_or_default();
        _ = history.replace_state_with_url(&state, "", Some(fragment));
    }
}

/// Goes to `fragment` in place of the present entry of the history. Both bundles hear of it.
pub fn redirect(fragment: &str) {
    _ = location().replace(fragment);
}

pub fn back() {
    _ = window().history().and_then(|history| history.back());
}

/// The app's own address, without a route.
pub fn base() -> String {
    location().origin().unwrap_or_default() + &location().pathname().unwrap_or_default()
}

/// Whether no other device can open that address.
pub fn is_local() -> bool {
    is_loopback(&location().hostname().unwrap_or_default())
}

pub fn is_loopback(hostname: &str) -> bool {
    matches!(hostname, "localhost" | "127.0.0.1" | "[::1]")
}
