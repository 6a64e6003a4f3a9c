//! Time.

use std::time::Duration;

use js_sys::{Date, JSON};
use leptos::prelude::{request_animation_frame, set_timeout, window};
use wasm_bindgen::JsValue;

use super::language;

/// Seconds since 1970.
pub fn now() -> u32 {
    (Date::now() / 1000.0) as u32
}

/// Milliseconds since 1970. Unlike [`elapsed`], it runs on while the device sleeps.
pub fn milliseconds() -> u64 {
    Date::now() as u64
}

/// The time as in `2027-01-31T19:30:00.000Z`.
pub fn iso_now() -> String {
    Date::new_0().to_iso_string().into()
}

/// Milliseconds since the page opened.
pub fn elapsed() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// A moment in the reader's own way of writing dates.
pub fn date(seconds: u32) -> String {
    let style = JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_or_default();
    Date::new(&JsValue::from(f64::from(seconds) * 1000.0))
        .to_locale_string(&locale(), &style)
        .into()
}

/// The page's language, in the reader's own region where the browser names one.
fn locale() -> String {
    let tag = language::tag();
    let mut own =
        window().navigator().languages().into_iter().filter_map(|other| other.as_string());
    own.find(|other| other.starts_with(&tag)).unwrap_or(tag)
}

/// Runs `work` once the next frame has been painted.
pub fn after_paint(work: impl FnOnce() + 'static) {
    request_animation_frame(move || set_timeout(work, Duration::ZERO));
}

pub async fn sleep(time: Duration) {
    let (wake, woken) = futures::channel::oneshot::channel::<()>();
    set_timeout(move || drop(wake), time);
    _ = woken.await;
}

/// Waits until the next frame has been painted.
pub async fn painted() {
    let (wake, woken) = futures::channel::oneshot::channel::<()>();
    after_paint(move || drop(wake));
    _ = woken.await;
}
