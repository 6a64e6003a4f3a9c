//! Importing a list from pasted cells or a CSV file.

use design::csv::{self, Imported};
use leptos::prelude::*;
use leptos::task::spawn_local;
use words::t;

use crate::studio::state::Studio;
use crate::ui::browser::files;
use crate::ui::{Button, Sheet, aria};

#[component]
pub fn SpreadsheetSheet(sheet: csv::Sheet, cells: String) -> impl IntoView {
    let studio = Studio::get();
    let cells = RwSignal::new(cells);
    let outcome = Memo::new(move |_| {
        let cells = cells.read();
        (!cells.trim().is_empty())
            .then(|| studio.with_settled_pack(|pack| csv::import(pack, sheet, &cells)))
    });
    let preview = move || {
        let (class, lines) = match outcome.get()? {
            Ok(imported) => ("lines notes", imported.notes),
            Err(problems) => ("lines why", problems.iter().map(ToString::to_string).collect()),
        };
        let lines = lines.into_iter().map(|line| view! { <li>{line}</li> });
        Some(view! { <ul class=class>{lines.collect_view()}</ul> })
    };
    let import = move |_| {
        let Some(Ok(Imported { list, notes })) = outcome.get_untracked() else { return };
        let at = sheet.path();
        studio.edit(&t!("studio-import-title"), &at, |draft| draft.set(&at, list.clone()));
        studio.close_dialog();
        if !notes.is_empty() {
            studio.messages.toast(words::paragraph(notes.into_iter().map(words::sentence)));
        }
    };
    let hint = match sheet {
        csv::Sheet::Deck(_) => t!("studio-import-deck-hint"),
        csv::Sheet::Table(_) => t!("studio-import-table-hint"),
        csv::Sheet::Enemies => t!("studio-import-enemies-hint"),
    };
    view! {
        <Sheet title=t!("studio-import-title")>
            <p class="quiet">{hint}</p>
            <textarea
                class="cells"
                rows="6"
                wrap="off"
                autofocus
                aria-label=t!("studio-import-cells")
                placeholder=t!("studio-import-placeholder")
                bind:value=cells
            />
            <div role="status">{preview}</div>
            <div class="buttons pinned">
                <Button
                    icon="upload"
                    label=t!("studio-import-choose")
                    on:click=move |_| choose_file(studio, cells)
                />
                <Button
                    kind="primary"
                    label=t!("studio-import")
                    attr:aria-disabled=move || aria(!matches!(*outcome.read(), Some(Ok(_))))
                    on:click=import
                />
            </div>
        </Sheet>
    }
}

fn choose_file(studio: Studio, cells: RwSignal<String>) {
    let chosen = files::pick("");
    spawn_local(async move {
        let Some(file) = chosen.await else { return };
        match files::read(&file).await {
            // The sheet may have been closed since.
            Ok(bytes) => {
                cells.try_set(design::text::decode(&bytes));
                if let Some(doubt) = design::text::doubt(&bytes) {
                    studio.messages.toast(words::sentence(doubt));
                }
            }
            Err(error) => studio.messages.toast(t!("studio-file-refused", why = error.text())),
        }
    });
}
