//! The texts of one language, to and from a spreadsheet.

use design::csv::workbook::{self, Workbook};
use design::csv::{Preview, translation};
use design::{text, translations};
use engine::json::ValueExt;
use leptos::prelude::*;
use serde_json::Value;
use words::t;

use super::choose_file;
use super::list::{ChosenFile, Content, File};
use super::outcome::Outcome;
use super::workbook::XLSX;
use crate::studio::state::Studio;
use crate::ui::browser::files;
use crate::ui::{Button, Sheet, aria};

#[component]
pub fn TranslationSheet(tag: String) -> impl IntoView {
    let (studio, tag) = (Studio::get(), StoredValue::new(tag));
    let file = RwSignal::new(None::<File>);
    let preview = Memo::new(move |_| {
        let file = file.read();
        let (cells, doubt) = file.as_ref()?.cells()?;
        let read = |pack: &Value| translation::import(pack, Some(&tag.read_value()), cells);
        let mut outcome = studio.with_settled_pack(read).map(|(_, imported)| imported);
        outcome.iter_mut().for_each(|imported| imported.notes.extend(doubt.clone()));
        Some(Preview { grid: Default::default(), asks_role: false, outcome })
    });
    let choose = move |_| {
        let tag = tag.get_value();
        choose_file(studio, move |name, bytes| {
            // The sheet may have been closed since.
            file.try_set(Some(File { name, content: content(bytes, &tag)? }));
            Ok(())
        });
    };
    let import = move |_| {
        let Some(Ok(imported)) = preview.get_untracked().map(|preview| preview.outcome) else {
            return;
        };
        let at = translations::language_path(&tag.read_value());
        if imported.is_changed {
            studio.edit(&t!("import-title"), &at, |draft| draft.set(&at, imported.list.clone()));
        }
        studio.close_dialog();
        let summary = imported.notes.into_iter().take(1).map(words::sentence);
        studio.messages.toast(words::paragraph(summary));
    };
    let is_ready = move || preview.read().as_ref().is_some_and(|preview| preview.outcome.is_ok());
    view! {
        <Sheet title=t!("translation-spreadsheet") kind="import">
            <Show when=move || file.read().is_some() fallback=move || view! { <Exports tag /> }>
                <ChosenFile file on_change=|()| () />
            </Show>
            <Outcome preview=preview.into() />
            <div class="buttons pinned">
                <Button icon="upload" label=t!("import-choose") on:click=choose />
                <Button
                    kind="primary"
                    label=t!("import-confirm")
                    attr:aria-disabled=move || aria(!is_ready())
                    on:click=import
                />
            </div>
        </Sheet>
    }
}

#[component]
fn Exports(tag: StoredValue<String>) -> impl IntoView {
    let studio = Studio::get();
    let name = move |pack: &Value| {
        t!("translation-file-name", pack = pack["name"].as_text(), tag = tag.get_value())
    };
    let as_workbook = move |pack: &Value| match workbook::write_translation(pack, &tag.read_value())
    {
        Ok(bytes) => files::download_bytes(&name(pack), &bytes, "xlsx", XLSX),
        Err(why) => studio.messages.toast(t!("import-not-exported", why = why.to_string())),
    };
    let as_csv = move |pack: &Value| {
        files::download(&name(pack), &translation::export(pack, &tag.read_value()), "csv");
    };
    view! {
        <p class="quiet">{t!("translation-spreadsheet-hint")}</p>
        <div class="buttons">
            <Button
                icon="download"
                label=t!("import-export-workbook")
                on:click=move |_| studio.with_pack(as_workbook)
            />
            <Button
                icon="download"
                label=t!("studio-export-csv")
                on:click=move |_| studio.with_pack(as_csv)
            />
        </div>
    }
}

/// A workbook opens at the sheet of this language, or else at the first in view.
fn content(bytes: &[u8], tag: &str) -> Result<Content, String> {
    if !workbook::is_workbook(bytes) {
        return Ok(Content::Text(text::decode(bytes), text::doubt(bytes)));
    }
    let book = Workbook::read_translation(bytes)
        .map_err(|problem| words::sentence(problem.to_string()))?;
    let in_view = book.sheets.iter().position(|sheet| !sheet.is_hidden);
    let at = book.sheet_for_translation(Some(tag)).ok().or(in_view);
    Ok(Content::Workbook(book, at.unwrap_or(0)))
}
