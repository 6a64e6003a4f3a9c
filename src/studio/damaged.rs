//! The screen of a draft whose stored text is no longer JSON.

use leptos::prelude::*;
use words::t;

use super::state::{Dialog, Route, Studio};
use crate::ui::{Button, Icon, LinkButton};

#[component]
pub fn DamagedScreen(help: String) -> impl IntoView {
    let studio = Studio::get();
    view! {
        <main class="cover">
            <Icon name="warning" class:emblem=true />
            <h1>{t!("studio-damaged-title")}</h1>
            <p role="alert">{help}</p>
            <Button
                icon="download"
                kind="primary"
                label=t!("studio-damaged-download")
                on:click=move |_| studio.export()
            />
            <Button
                icon="trash"
                kind="danger"
                label=t!("studio-damaged-delete")
                on:click=move |_| studio.open_dialog(Dialog::DeletePack)
            />
            <LinkButton label=t!("studio-all-packs") href=Route::Drafts.fragment() />
        </main>
    }
}
