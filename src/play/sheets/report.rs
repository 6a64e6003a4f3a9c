//! Lines to read, such as what an import brought or why a file cannot be opened.

use leptos::prelude::*;
use words::t;

use super::parts::Lines;
use crate::play::state::{FixTarget, studio_address, use_app};
use crate::ui::{Button, LinkButton, Sheet};

#[component]
pub fn ReportSheet(title: String, lines: Vec<String>, fix: Option<FixTarget>) -> impl IntoView {
    view! {
        <Sheet title>
            <Lines lines />
            {fix.map(|target| view! { <div class="buttons pinned"><FixButton target /></div> })}
        </Sheet>
    }
}

#[component]
fn FixButton(target: FixTarget) -> impl IntoView {
    let app = use_app();
    match target {
        FixTarget::Draft(key) => {
            let (label, href) = (t!("sheet-mend-draft"), studio_address(&key));
            view! { <LinkButton icon="edit" label href kind="primary" /> }.into_any()
        }
        FixTarget::File(text) => {
            let (label, mend) = (t!("sheet-mend-file"), move |_| app.mend_file(&text));
            view! { <Button icon="edit" label kind="primary" on:click=mend /> }.into_any()
        }
    }
}
