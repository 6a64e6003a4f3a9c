//! Importing one list from pasted cells, a CSV file or a sheet of a workbook.

use design::csv::workbook::{self, Workbook};
use design::csv::{self, Cells, Choices, Job, Worksheet};
use design::text;
use leptos::prelude::*;
use serde_json::Value;
use words::t;

use super::choose_file;
use super::memory::Memory;
use super::reading::Reading;
use crate::studio::state::Studio;
use crate::ui::{Button, IconButton, Select, Sheet, aria};

/// A file that has been chosen.
pub struct File {
    pub name: String,
    pub content: Content,
}

pub enum Content {
    /// With any doubt about its encoding.
    Text(String, Option<String>),
    /// With the position of the chosen sheet.
    Workbook(Workbook, usize),
}

impl File {
    /// With any doubt about its encoding.
    pub fn cells(&self) -> Option<(Cells<'_>, Option<String>)> {
        Some(match &self.content {
            Content::Text(text, doubt) => (Cells::Text(text), doubt.clone()),
            Content::Workbook(..) => (Cells::Worksheet(self.worksheet()?), None),
        })
    }

    fn worksheet(&self) -> Option<&Worksheet> {
        let Content::Workbook(book, at) = &self.content else { return None };
        book.sheets.get(*at)
    }
}

#[component]
pub fn SpreadsheetSheet(sheet: csv::Sheet, cells: String) -> impl IntoView {
    let studio = Studio::get();
    let (pasted, file) = (RwSignal::new(cells), RwSignal::new(None::<File>));
    let choices = RwSignal::new(studio.with_pack(|pack| Memory::load().choices(pack, sheet)));
    let preview = Memo::new(move |_| {
        let (pasted, file) = (pasted.read(), file.read());
        let (cells, doubt) = match file.as_ref() {
            Some(file) => file.cells()?,
            None if pasted.trim().is_empty() => return None,
            None => (Cells::Text(&pasted), None),
        };
        let job = Job { sheet, cells, choices: &choices.read() };
        let mut preview = studio.with_settled_pack(|pack| csv::preview(pack, job));
        preview.outcome.iter_mut().for_each(|imported| imported.notes.extend(doubt.clone()));
        Some(preview)
    });
    // Whether there is a header is a matter of one file.
    let source_changed = move || _ = choices.try_update(|choices| choices.has_header = None);
    let choose = move |_| {
        choose_file(studio, move |name, bytes| {
            let content = studio.with_pack(|pack| content(pack, sheet, bytes, &Memory::load()))?;
            // The sheet may have been closed since.
            file.try_set(Some(File { name, content }));
            source_changed();
            Ok(())
        });
    };
    let import = move |_| {
        let Some(Ok(imported)) = preview.get_untracked().map(|preview| preview.outcome) else {
            return;
        };
        let (at, mut memory) = (sheet.path(), Memory::load());
        let tab = file.with_untracked(|file| Some(file.as_ref()?.worksheet()?.name.clone()));
        studio.with_pack(|pack| {
            memory.learn(pack, Some(sheet), tab.as_deref(), &choices.read_untracked())
        });
        memory.store();
        if imported.is_changed {
            studio.edit(&t!("import-title"), &at, |draft| draft.set(&at, imported.list.clone()));
        }
        studio.close_dialog();
        studio
            .messages
            .toast(words::paragraph(imported.notes.into_iter().take(1).map(words::sentence)));
    };
    let is_ready = move || preview.read().as_ref().is_some_and(|preview| preview.outcome.is_ok());
    let hint = move || match sheet {
        csv::Sheet::Deck(_) => t!("import-deck-hint"),
        csv::Sheet::Table(_) => t!("import-table-hint"),
        csv::Sheet::Enemies => t!("import-enemies-hint"),
    };
    view! {
        <Sheet title=t!("import-title") kind="import" is_tall=true>
            <div class="stack" hidden=move || file.read().is_some()>
                <p class="quiet">{hint}</p>
                <textarea
                    class="cells"
                    rows=move || if preview.read().is_some() { "3" } else { "8" }
                    wrap="off"
                    autofocus
                    aria-label=t!("import-cells")
                    placeholder=t!("import-placeholder")
                    bind:value=pasted
                    on:paste=move |_| source_changed()
                />
            </div>
            <Show when=move || file.read().is_some()>
                <ChosenFile file on_change=move |()| source_changed() />
            </Show>
            <Reading preview choices on_choose=move |new: Choices| choices.set(new) />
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
pub fn ChosenFile(
    file: RwSignal<Option<File>>,
    #[prop(into)] on_change: Callback<()>,
) -> impl IntoView {
    let name = move || file.read().as_ref().map(|file| file.name.clone()).unwrap_or_default();
    let tabs = Memo::new(move |_| match file.read().as_ref().map(|file| &file.content) {
        Some(Content::Workbook(book, at)) => (book.sheets.iter().map(tab_name).collect(), *at),
        _ => (Vec::new(), 0),
    });
    let pick = move |chosen: usize| {
        if let Some(File { content: Content::Workbook(_, at), .. }) = &mut *file.write() {
            *at = chosen;
        }
        on_change.run(());
    };
    let put_away = move |_| {
        on_change.run(());
        file.set(None);
    };
    view! {
        <div class="import-file">
            <b>{name}</b>
            <IconButton
                icon="trash"
                label=move || t!("import-forget-file", name = name())
                on:click=put_away
            />
        </div>
        <Show when=move || { tabs.read().0.len() > 1 }>
            <Select
                label=t!("import-sheet")
                options=Signal::derive(move || tabs.get().0)
                chosen=Signal::derive(move || tabs.read().1)
                on_change=pick
            />
        </Show>
    }
}

pub fn tab_name(sheet: &Worksheet) -> String {
    let name = engine::problem::shortened(&sheet.name);
    if sheet.is_hidden { t!("import-hidden-sheet", name = name) } else { name }
}

/// A workbook opens at the sheet that `list` came from last time, or at the one that fits
/// it, or at the first in view.
fn content(
    pack: &Value,
    list: csv::Sheet,
    bytes: &[u8],
    memory: &Memory,
) -> Result<Content, String> {
    if !workbook::is_workbook(bytes) {
        return Ok(Content::Text(text::decode(bytes), text::doubt(bytes)));
    }
    let book = Workbook::read(bytes).map_err(|problem| words::sentence(problem.to_string()))?;
    let last = memory.tab(pack, list);
    let at = (book.sheets.iter().position(|sheet| Some(&*sheet.name) == last))
        .or_else(|| book.sheet_for(pack, list).ok())
        .or_else(|| book.sheets.iter().position(|sheet| !sheet.is_hidden));
    Ok(Content::Workbook(book, at.unwrap_or(0)))
}
