//! Telling people that this browser holds the only copy of their work.

use leptos::prelude::*;
use words::t;

use super::browser::exports::{self, Original};
use super::browser::{clock, device, storage, wake_lock};
use super::buttons::{Button, IconButton, LinkButton};
use super::messages::Notice;

const INSTALL: &str = "#/install";

/// It goes under a list of games or packs.
#[component]
pub fn OnlyCopy() -> impl IntoView {
    let export = |_| {
        // This is the moment that explains Firefox's question.
        wake_lock::keep_storage();
        exports::export_everything();
    };
    view! {
        <div class="panel stack">
            <p class="quiet">
                {t!("ui-only-copy")} " "
                {device::deletes_unvisited_data().then(|| t!("ui-safari-deletes"))}
            </p>
            <Button icon="download" label=t!("ui-export-everything") on:click=export />
        </div>
    }
}

/// When `original` was last exported.
pub fn last_export(original: &Original) -> String {
    match original.exported_at() {
        Some(time) => t!("ui-exported", date = clock::date(time)),
        None => t!("ui-never-exported"),
    }
}

/// Whether the [`DeletionNotice`] is yet to be read.
pub fn is_deletion_untold() -> bool {
    device::deletes_unvisited_data() && storage::recall(storage::TOLD_OF_DELETION).is_none()
}

/// Safari's deletion is told once on a device, when there is something to lose.
#[component]
pub fn DeletionNotice(#[prop(into)] on_read: Callback<()>) -> impl IntoView {
    let read = move |_| {
        storage::remember(storage::TOLD_OF_DELETION, "yes");
        on_read.run(());
    };
    view! {
        <Notice text=t!("ui-safari-deletes") is_warning=true>
            <LinkButton label=t!("ui-install") href=INSTALL />
            <Button label=t!("ui-download") on:click=|_| exports::export_everything() />
            <IconButton icon="close" label=t!("ui-dismiss") on:click=read />
        </Notice>
    }
}
