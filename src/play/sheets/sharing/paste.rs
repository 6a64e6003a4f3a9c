//! Opening a link that was pasted.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use words::t;

use crate::play::state::use_app;
use crate::ui::{Button, Sheet};

#[component]
pub fn PasteSheet() -> impl IntoView {
    let app = use_app();
    let message = RwSignal::new(String::new());
    let open = move |event: SubmitEvent| {
        event.prevent_default();
        app.open_link(&message.get());
    };
    view! {
        <Sheet title=t!("sheet-paste")>
            <p class="quiet">{t!("sheet-paste-hint")}</p>
            <form class="stack" on:submit=open>
                <label class="field">
                    <span>{t!("sheet-paste-here")}</span>
                    <input
                        autocomplete="off"
                        autocapitalize="off"
                        on:input:target=move |event| message.set(event.target().value())
                    />
                </label>
                <button class="button primary">{t!("sheet-open-link")}</button>
            </form>
            <Button
                icon="upload"
                label=t!("sheet-choose-file")
                on:click=move |_| app.import_file()
            />
        </Sheet>
    }
}

#[component]
pub fn OpeningSheet() -> impl IntoView {
    view! { <Sheet title=t!("sheet-opening")><div /></Sheet> }
}
