//! A lock that one tab holds at a time.

use std::time::Duration;

use futures::channel::oneshot;
use futures::future::{AbortHandle, Either, abortable, select};
use js_sys::{JSON, Promise};
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};

use super::{clock, storage};

/// After a reload, the page before may hold its lock for a moment longer.
const PATIENCE: Duration = Duration::from_millis(700);

// web-sys has Web Locks only as an unstable feature.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"])]
    fn request(name: &str, options: &JsValue, granted: &JsValue) -> Result<Promise, JsValue>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LockEvent {
    /// This tab has the lock, and has read all that the last holder wrote.
    Held,
    /// Another tab has it, or has stolen it.
    Lost,
}

/// A claim on a lock. Dropping it lets go.
pub struct Lock(AbortHandle);

impl Lock {
    pub fn request(name: &str, steal: bool, report: impl Fn(LockEvent) + 'static) -> Self {
        let name = [storage::PREFIX, name].concat();
        let (holding, handle) = abortable(async move { hold(&name, steal, &report).await });
        spawn_local(async move { _ = holding.await });
        Self(handle)
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.abort();
    }
}

enum Answer {
    Granted {
        /// The browser keeps the lock for this tab until this is dropped.
        _release: oneshot::Sender<()>,
        stolen: JsFuture,
    },
    Taken,
    /// Plain http has no locks, and blocked storage refuses them.
    Unsupported,
}

async fn hold(name: &str, steal: bool, report: &dyn Fn(LockEvent)) {
    let mut answer = ask(name, steal).await;
    if matches!(answer, Answer::Taken) {
        clock::sleep(PATIENCE).await;
        answer = ask(name, steal).await;
    }
    if matches!(answer, Answer::Taken) {
        return report(LockEvent::Lost);
    }
    // Without locks, the saves' revisions alone keep two tabs from overwriting each other.
    storage::load_mirror().await;
    report(LockEvent::Held);
    if let Answer::Granted { _release, stolen } = answer {
        _ = stolen.await;
        report(LockEvent::Lost);
    }
}

async fn ask(name: &str, steal: bool) -> Answer {
    let (grant, granted) = oneshot::channel();
    let (release, released) = oneshot::channel::<()>();
    let callback = Closure::once_into_js(move |lock: JsValue| {
        _ = grant.send(!lock.is_null());
        future_to_promise(async move {
            _ = released.await;
            Ok(JsValue::UNDEFINED)
        })
    });
    let options = if steal { r#"{"steal":true}"# } else { r#"{"ifAvailable":true}"# };
    let Ok(outcome) = request(name, &JSON::parse(options).unwrap_or_default(), &callback) else {
        return Answer::Unsupported;
    };
    match select(granted, JsFuture::from(outcome)).await {
        Either::Left((Ok(true), stolen)) => Answer::Granted { _release: release, stolen },
        Either::Left(_) => Answer::Taken,
        Either::Right(_) => Answer::Unsupported,
    }
}
