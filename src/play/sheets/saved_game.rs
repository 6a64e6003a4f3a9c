//! Renaming, exporting and deleting one saved game.

use engine::save::Listing;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use words::t;

use super::parts::Emphasis;
use crate::play::games::game_name;
use crate::play::pieces::opens;
use crate::play::state::{App, SheetKind, use_app};
use crate::ui::{Button, Sheet, TextField};

#[component]
pub fn SavedGameSheet(id: String) -> impl IntoView {
    let app = use_app();
    let name = RwSignal::new(listing(app, &id).map(|game| game.name).unwrap_or_default());
    let delete = opens(SheetKind::DeleteGame(id.clone()));
    let rename = {
        let id = id.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            app.rename(&id, &name.get_untracked());
        }
    };
    view! {
        <Sheet title=t!("sheet-saved-game")>
            <form class="stack" on:submit=rename>
                <TextField
                    label=t!("sheet-name")
                    value=name
                    on_input=move |typed: String| name.set(typed)
                />
                <button class="button primary">{t!("sheet-rename")}</button>
            </form>
            <ExportButton id />
            <Button icon="trash" label=t!("sheet-delete") kind="danger" {..delete} />
        </Sheet>
    }
}

#[component]
pub fn DeleteGameSheet(id: String) -> impl IntoView {
    let app = use_app();
    listing(app, &id).map(|game| {
        let name = game_name(&game);
        let warning = t!("sheet-delete-warning", name = &name);
        view! {
            <Sheet title=t!("sheet-delete-title")>
                <p><Emphasis text=warning part=name /></p>
                <ExportButton id />
                <Button
                    icon="trash"
                    label=t!("sheet-delete-for-good")
                    kind="danger"
                    on:click=move |_| app.delete(&game.id)
                />
                <Button label=t!("sheet-keep-game") on:click=move |_| app.close_sheet() />
            </Sheet>
        }
    })
}

#[component]
fn ExportButton(id: String) -> impl IntoView {
    let app = use_app();
    let export = move |_| app.export(Some(&id));
    view! { <Button icon="download" label=t!("sheet-export-game") on:click=export /> }
}

fn listing(app: App, id: &str) -> Option<Listing> {
    app.games.read_untracked().iter().find(|game| game.id == id).cloned()
}
