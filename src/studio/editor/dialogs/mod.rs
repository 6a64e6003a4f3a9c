//! What slides over the editor.

mod combinations;
mod delete;
mod find;
mod icons;
mod import;
mod tuner;
mod tuning;

use leptos::prelude::*;

use self::combinations::CombinationsSheet;
use self::delete::{DeletePackSheet, DeleteSheet};
use self::find::{ProblemsSheet, SearchSheet};
use self::icons::IconSheet;
use self::import::{SpreadsheetSheet, TranslationSheet, WorkbookSheet};
use self::tuner::TunerSheet;
use crate::studio::state::{Dialog, Studio};

/// The sheet of the open dialog, if there is one.
#[component]
pub fn Dialogs() -> impl IntoView {
    let studio = Studio::get();
    let dialog = Memo::new(move |_| studio.dialog.get());
    view! {
        <For each=move || dialog.get() key=std::mem::discriminant let:dialog>
            {match dialog {
                Dialog::Problems => view! { <ProblemsSheet /> }.into_any(),
                Dialog::Search => view! { <SearchSheet /> }.into_any(),
                Dialog::Delete { at, losses } => view! { <DeleteSheet at losses /> }.into_any(),
                Dialog::DeletePack => view! { <DeletePackSheet /> }.into_any(),
                Dialog::Combinations => view! { <CombinationsSheet /> }.into_any(),
                Dialog::Icons(at) => view! { <IconSheet at /> }.into_any(),
                Dialog::Tuner(role) => view! { <TunerSheet role /> }.into_any(),
                Dialog::Workbook => view! { <WorkbookSheet /> }.into_any(),
                Dialog::Translation(tag) => view! { <TranslationSheet tag /> }.into_any(),
                Dialog::Spreadsheet { sheet, cells } => view! {
                    <SpreadsheetSheet sheet cells />
                }
                .into_any(),
            }}
        </For>
    }
}
