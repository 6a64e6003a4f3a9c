//! The first pane: the parts of a pack, and what can be done with the whole.

use design::shape::{Field, PACK, Shape};
use engine::json::{Path, ValueExt};
use leptos::prelude::*;
use words::{Message, message, t};

use super::faults::Flag;
use crate::studio::state::{Dialog, Page, Place, Studio, parts};
use crate::ui::{Button, LinkButton};

const STEPS: [(Message, Message); 5] = [
    (message!("studio-step-enemy"), message!("studio-step-enemy-help")),
    (message!("studio-step-scene"), message!("studio-step-scene-help")),
    (message!("studio-step-try"), message!("studio-step-try-help")),
    (message!("studio-step-balance"), message!("studio-step-balance-help")),
    (message!("studio-step-share"), message!("studio-step-share-help")),
];

#[component]
pub fn Parts(open: Memo<Option<Path>>) -> impl IntoView {
    let studio = Studio::get();
    let translations = PACK.fields().iter().filter(|it| matches!(it.shape, Shape::Translations));
    view! {
        <nav class="parts stack scroll" aria-label=t!("studio-parts")>
            <FirstSteps />
            <div class="uses">
                <LinkButton
                    icon="flask"
                    kind="to-lab"
                    label=t!("studio-lab")
                    href=studio.href(Page::Lab)
                />
                <Button
                    icon="share"
                    label=t!("studio-share")
                    on:click=move |_| studio.share(None)
                />
                <LinkButton icon="print" label=t!("studio-print") href=studio.href(Page::Print) />
                <Button
                    icon="download"
                    label=t!("studio-export")
                    on:click=move |_| studio.export()
                />
                <Button
                    icon="decks"
                    label=t!("studio-copy")
                    on:click=move |_| studio.copy_draft()
                />
                <Button
                    icon="upload"
                    kind="to-workbook"
                    label=t!("import-workbook")
                    on:click=move |_| studio.open_dialog(Dialog::Workbook)
                />
            </div>
            <div class="part-list">
                <SettingsLink open />
                {parts().chain(translations).map(|part| view! { <PartLink part open /> }).collect_view()}
            </div>
            <button
                type="button"
                class="link"
                on:click=move |_| studio.open_dialog(Dialog::DeletePack)
            >
                {t!("studio-delete-pack")}
            </button>
        </nav>
    }
}

#[component]
fn SettingsLink(open: Memo<Option<Path>>) -> impl IntoView {
    let studio = Studio::get();
    let page = || Page::Edit(Path::default());
    let severity = Memo::new(move |_| {
        let checked = studio.checked.read();
        Some(checked.faults.iter().find(|fault| Page::showing(&fault.at) == page())?.severity)
    });
    let current = move || open.read().as_ref()?.0.is_empty().then_some("page");
    view! {
        <a class="part" href=studio.href(page()) aria-current=current>
            <span>{t!("studio-settings")}</span>
            <Flag severity />
            <small />
        </a>
    }
}

#[component]
fn PartLink(part: &'static Field, open: Memo<Option<Path>>) -> impl IntoView {
    let studio = Studio::get();
    let list = Place::new(studio, Path::default().field(part.key));
    let count = list.memo(|list| list.as_list().len() + list.as_fields().len());
    let severity = list.checked_memo(|checked, at| checked.severity_within(at));
    let current = move || (open.read().as_ref()?.name(0) == part.key).then_some("page");
    view! {
        <a class="part" href=studio.href(Page::Edit(list.path())) aria-current=current>
            <span>{part.label.text()}</span>
            <Flag severity />
            <small>{count}</small>
        </a>
    }
}

/// The gist of the [`Guide`], for a phone, which has no room for it.
#[component]
fn FirstSteps() -> impl IntoView {
    let steps = STEPS.iter().map(|(title, _)| view! { <li>{title.text()}</li> });
    view! {
        <div class="first-steps">
            <b>{t!("studio-guide-title")}</b>
            <ol>{steps.collect_view()}</ol>
            <StartLink />
        </div>
    }
}

/// Stands beside the parts on a wide screen.
#[component]
pub fn Guide() -> impl IntoView {
    let steps = STEPS
        .iter()
        .map(|(title, help)| view! { <li><b>{title.text()}</b> " " {help.text()}</li> });
    view! {
        <div class="guide">
            <div class="stack">
                <h2>{t!("studio-guide-title")}</h2>
                <ol class="lesson">{steps.collect_view()}</ol>
                <StartLink />
                <small>{t!("studio-guide-keys")}</small>
            </div>
        </div>
    }
}

#[component]
fn StartLink() -> impl IntoView {
    let href = Studio::get().href(Page::Edit(Path::default().field("enemies")));
    view! { <LinkButton kind="primary" label=t!("studio-guide-start") href /> }
}
