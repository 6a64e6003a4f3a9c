//! The buttons that take a list to a spreadsheet and back.

use design::csv;
use leptos::prelude::*;
use words::t;

use crate::studio::state::{Dialog, Studio};
use crate::ui::Button;
use crate::ui::browser::files;

#[component]
pub fn SpreadsheetButtons(sheet: csv::Sheet) -> impl IntoView {
    let studio = Studio::get();
    let import = move |_| studio.open_dialog(Dialog::Spreadsheet { sheet, cells: String::new() });
    let export = move |_| {
        let text = studio.with_pack(|pack| csv::export(pack, sheet));
        files::download(&studio.trail(&sheet.path()), &text, "csv");
    };
    view! {
        <div class="buttons">
            <Button icon="upload" label=t!("studio-paste-or-import") on:click=import />
            <Button icon="download" label=t!("studio-export-csv") on:click=export />
        </div>
    }
}
