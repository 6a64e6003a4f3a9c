//! The Print button, which waits for the icons of the chosen pages.

use futures::future::join_all;
use leptos::prelude::*;
use leptos::task::spawn_local;
use words::t;

use super::contents::Printout;
use crate::ui::{Button, aria, art};

/// Why a tap on Print has not opened the browser's dialog.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Delay {
    Fetching,
    /// With the number of icons that could not be had.
    Failed(usize),
}

#[component]
pub fn PrintButton(printout: Memo<Printout>) -> impl IntoView {
    let count = move || printout.read().batch.total_pages;
    let delay = RwSignal::new(None);
    let missing = move || {
        let mut names = printout.read_untracked().icons();
        names.retain(|name| art::outline(name).read_untracked().is_none());
        names
    };
    let print = move || {
        delay.set(None);
        _ = window().print();
    };
    // The screen may have gone, or the pages may have been printed without them.
    let is_waiting = move || delay.try_get_untracked() == Some(Some(Delay::Fetching));
    let finish = move || match is_waiting().then(|| missing().len()) {
        Some(0) => print(),
        Some(count) => delay.set(Some(Delay::Failed(count))),
        None => {}
    };
    let begin = move |_| {
        let names = missing();
        if count() == 0 || is_waiting() {
            return;
        }
        if names.is_empty() {
            return print();
        }
        delay.set(Some(Delay::Fetching));
        spawn_local(async move {
            join_all(names.into_iter().map(art::fetch)).await;
            // By then the pages have drawn them.
            request_animation_frame(finish);
        });
    };
    let status = move || match delay.get() {
        None => t!("print-page-count", count = count()),
        Some(Delay::Fetching) => t!("print-icons-coming"),
        Some(Delay::Failed(count)) => t!("print-icons-missing", count = count),
    };
    view! {
        <div class="p-go">
            <b role="status">{status}</b>
            <Button
                label=t!("print-print")
                kind="primary"
                attr:aria-disabled=move || aria(count() == 0 || delay.get() == Some(Delay::Fetching))
                on:click=begin
            />
        </div>
        <Show when=move || delay.get().is_some()>
            <Button label=t!("print-without-icons") on:click=move |_| print() />
        </Show>
    }
}
