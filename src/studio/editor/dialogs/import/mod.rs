//! Bringing in spreadsheets: one list, a workbook of them, or a translation.

mod list;
mod memory;
mod outcome;
mod reading;
mod translation;
mod workbook;

use leptos::task::spawn_local;
use words::t;

pub use self::list::SpreadsheetSheet;
pub use self::translation::TranslationSheet;
pub use self::workbook::WorkbookSheet;
use crate::studio::state::Studio;
use crate::ui::browser::files;

/// Asks for a file, and gives its name and bytes to `take`, which may say why it refuses them.
fn choose_file(studio: Studio, take: impl FnOnce(String, &[u8]) -> Result<(), String> + 'static) {
    let chosen = files::pick("");
    spawn_local(async move {
        let Some(file) = chosen.await else { return };
        let bytes = files::read(&file).await.map_err(files::FileError::text);
        studio.messages.clear_toast();
        if let Err(why) = bytes.and_then(|bytes| take(file.name(), &bytes)) {
            studio.messages.toast(t!("studio-file-refused", why = why));
        }
    });
}
