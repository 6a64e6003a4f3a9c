//! Whether the app is ready for offline play.

use leptos::prelude::*;
use leptos::task::spawn_local;
use words::t;

use crate::ui::Icon;
use crate::ui::browser::offline::{self, Readiness};

#[component]
pub fn OfflineStatus() -> impl IntoView {
    let readiness = RwSignal::new(None);
    spawn_local(async move { _ = readiness.try_set(Some(offline::prepare().await)) });
    let status = move || {
        let (icon, text) = match readiness.get() {
            None => ("download", t!("play-offline-preparing")),
            Some(Readiness::Ready) => ("tick", t!("play-offline-ready")),
            Some(Readiness::Incomplete) => ("warning", t!("play-offline-incomplete")),
            Some(Readiness::Impossible) => ("warning", t!("play-offline-impossible")),
        };
        view! { <Icon name=icon /><span>{text}</span> }
    };
    view! { <p class="quiet offline">{status}</p> }
}
