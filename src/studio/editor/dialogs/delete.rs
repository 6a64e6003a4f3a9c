//! Asking before something is deleted.

use engine::json::Path;
use leptos::prelude::*;
use words::t;

use crate::studio::state::Studio;
use crate::ui::{Button, Sheet};

#[component]
pub fn DeleteSheet(at: Path, losses: Vec<String>) -> impl IntoView {
    let studio = Studio::get();
    let lead = t!("studio-delete-uses-help", name = studio.trail(&at));
    let losses = losses.into_iter().map(|loss| view! { <li>{loss}</li> });
    view! {
        <Sheet title=t!("studio-delete-uses-title")>
            <p>{lead}</p>
            <ul class="lines">{losses.collect_view()}</ul>
            <div class="buttons pinned">
                <Button label=t!("studio-keep-it") on:click=move |_| studio.close_dialog() />
                <Button
                    icon="trash"
                    kind="danger"
                    label=t!("studio-delete-uses")
                    on:click=move |_| studio.delete(&at)
                />
            </div>
        </Sheet>
    }
}

#[component]
pub fn DeletePackSheet() -> impl IntoView {
    let studio = Studio::get();
    view! {
        <Sheet title=t!("studio-delete-pack-title")>
            <p>{t!("studio-delete-pack-help")}</p>
            <Button
                icon="download"
                label=t!("studio-export-first")
                on:click=move |_| studio.export()
            />
            <Button
                icon="trash"
                kind="danger"
                label=t!("studio-delete-for-good")
                on:click=move |_| studio.delete_draft()
            />
            <Button label=t!("studio-keep-it") on:click=move |_| studio.close_dialog() />
        </Sheet>
    }
}
