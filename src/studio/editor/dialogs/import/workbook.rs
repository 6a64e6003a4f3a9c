//! All of a pack's lists, to and from one workbook.

use design::csv::workbook::{self, Tabs, Workbook};
use design::csv::{self, Cells, Choices, Job, Preview, Worksheet};
use engine::json::ValueExt;
use leptos::prelude::*;
use serde_json::Value;
use words::{Problem, t};

use super::choose_file;
use super::list::tab_name;
use super::memory::Memory;
use super::outcome::gist;
use super::reading::Reading;
use crate::studio::state::Studio;
use crate::ui::browser::files;
use crate::ui::{Button, Choice, Icon, Select, Sheet, aria};

pub(super) const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/// One sheet of the file, and what is to be done with it.
struct Tab {
    sheet: Worksheet,
    /// None leaves it out. A name that could mean several lists, or nearly one, must be settled.
    list: Result<Option<csv::Sheet>, Problem>,
    choices: Choices,
    /// What the pack would need in order to take it.
    advice: Option<String>,
}

impl Tab {
    fn new(sheet: Worksheet, pack: &Value, names: &Tabs, memory: &Memory) -> Self {
        // A sheet that was once copied into another list still goes back to its own.
        let list = match (memory.list(pack, &sheet.name), names.list(&sheet.name)) {
            (None, _) if sheet.is_hidden => Ok(None),
            (None, named) | (Some(Some(_)), named @ Ok(Some(_))) => named,
            (Some(last), _) => Ok(last),
        };
        let advice = names.advice(&sheet.name);
        let mut tab = Self { sheet, list, choices: Choices::default(), advice };
        tab.choices = tab.target().map(|list| memory.choices(pack, list)).unwrap_or_default();
        tab
    }

    fn target(&self) -> Option<csv::Sheet> {
        *self.list.as_ref().ok()?
    }
}

/// One for each tab, unless that is left out.
fn previews(pack: &Value, tabs: &[Tab]) -> Vec<Option<Preview>> {
    let jobs = tabs.iter().filter_map(|tab| {
        Some(Job {
            sheet: tab.target()?,
            cells: Cells::Worksheet(&tab.sheet),
            choices: &tab.choices,
        })
    });
    let mut previews = csv::preview_all(pack, &jobs.collect::<Vec<_>>()).into_iter();
    let preview = |tab: &Tab| match &tab.list {
        Ok(list) => list.and_then(|_| previews.next()),
        Err(problem) => Some(Preview {
            grid: Default::default(),
            asks_role: false,
            outcome: Err(vec![problem.clone()]),
        }),
    };
    tabs.iter().map(preview).collect()
}

fn is_ready(previews: &[Option<Preview>]) -> bool {
    previews.iter().any(Option::is_some)
        && previews.iter().flatten().all(|preview| preview.outcome.is_ok())
}

fn title(pack: &Value, list: csv::Sheet) -> String {
    match list {
        csv::Sheet::Deck(at) => t!("import-list-deck", name = pack["roles"][at]["name"].as_text()),
        csv::Sheet::Table(at) => {
            t!("import-list-table", name = pack["tables"][at]["name"].as_text())
        }
        csv::Sheet::Enemies => t!("import-list-enemies"),
    }
}

#[component]
pub fn WorkbookSheet() -> impl IntoView {
    let studio = Studio::get();
    let (tabs, open) = (RwSignal::new(Vec::<Tab>::new()), RwSignal::new(None));
    let previews =
        Memo::new(move |_| studio.with_settled_pack(|pack| previews(pack, &tabs.read())));
    let choose = move |_| {
        choose_file(studio, move |_, bytes| {
            let sheets = Workbook::read(bytes)
                .map_err(|problem| words::sentence(problem.to_string()))?
                .sheets;
            let read = studio.with_pack(|pack| {
                let (names, memory) = (Tabs::new(pack), Memory::load());
                sheets.into_iter().map(|sheet| Tab::new(sheet, pack, &names, &memory)).collect()
            });
            // The sheet may have been closed since.
            if tabs.try_set(read).is_none() {
                let is_faulty = |preview: &Option<Preview>| {
                    preview.as_ref().is_some_and(|preview| preview.outcome.is_err())
                };
                let previews = previews.read_untracked();
                open.set(
                    previews.iter().position(is_faulty).or((!is_ready(&previews)).then_some(0)),
                );
            }
            Ok(())
        });
    };
    let count = Memo::new(move |_| tabs.read().len());
    view! {
        <Sheet title=t!("import-workbook") kind="import">
            <Show when=move || count.get() == 0>
                <p class="quiet">{t!("import-workbook-hint")}</p>
                <Button
                    icon="download"
                    label=t!("import-export-workbook")
                    on:click=move |_| export(studio)
                />
            </Show>
            <For each=move || 0..count.get() key=|index| *index let:index>
                <TabRow tabs previews open index />
            </For>
            <div class="buttons pinned">
                <Button icon="upload" label=t!("import-choose") on:click=choose />
                <Button
                    kind="primary"
                    label=t!("import-confirm")
                    attr:aria-disabled=move || aria(!is_ready(&previews.read()))
                    on:click=move |_| import(studio, &tabs.read_untracked(), previews.get_untracked())
                />
            </div>
        </Sheet>
    }
}

#[component]
fn TabRow(
    tabs: RwSignal<Vec<Tab>>,
    previews: Memo<Vec<Option<Preview>>>,
    open: RwSignal<Option<usize>>,
    index: usize,
) -> impl IntoView {
    let studio = Studio::get();
    let preview = Memo::new(move |_| previews.read().get(index).cloned().flatten());
    let target = Memo::new(move |_| tabs.read().get(index)?.target());
    let choices = Memo::new(move |_| {
        tabs.read().get(index).map(|tab| tab.choices.clone()).unwrap_or_default()
    });
    let is_open = Memo::new(move |_| open.get() == Some(index));
    let name = move || tabs.read().get(index).map(|tab| tab_name(&tab.sheet)).unwrap_or_default();
    let detail = move || match (&*preview.read(), target.get()) {
        (None, _) => match tabs.read().get(index).and_then(|tab| tab.advice.clone()) {
            Some(advice) => t!("import-left-out-because", advice = advice),
            None => t!("import-left-out"),
        },
        (Some(preview), None) => gist(&preview.outcome),
        (Some(preview), Some(list)) => {
            t!(
                "import-tab",
                list = studio.with_pack(|pack| title(pack, list)),
                summary = gist(&preview.outcome)
            )
        }
    };
    let state = move || match &preview.read().as_ref()?.outcome {
        Ok(imported) => imported.is_changed.then_some("is-changed"),
        Err(_) => Some("is-faulty"),
    };
    let on_choose = move |choices: Choices| {
        if let Some(tab) = tabs.write().get_mut(index) {
            tab.choices = choices;
        }
    };
    view! {
        <div class="import-tab stack" data-state=state>
            <Choice
                title=name
                detail
                attr:aria-expanded=move || aria(is_open.get())
                on:click=move |_| open.set((!is_open.get_untracked()).then_some(index))
            >
                <Icon name="down" />
            </Choice>
            <Show when=move || is_open.get()>
                <ListPicker tabs index />
                <Reading preview choices on_choose />
            </Show>
        </div>
    }
}

#[component]
fn ListPicker(tabs: RwSignal<Vec<Tab>>, index: usize) -> impl IntoView {
    let studio = Studio::get();
    let lists = StoredValue::new(studio.with_pack(csv::Sheet::all));
    let menu = Memo::new(move |_| {
        let lists = lists.read_value();
        let mut options = vec![t!("import-leave-out")];
        studio.with_pack(|pack| options.extend(lists.iter().map(|list| title(pack, *list))));
        let chosen = match tabs.read().get(index).map(|tab| &tab.list) {
            Some(Ok(chosen)) => {
                lists.iter().position(|list| Some(*list) == *chosen).map_or(0, |at| at + 1)
            }
            _ => {
                options.push(t!("import-unknown"));
                options.len() - 1
            }
        };
        (options, chosen)
    });
    let pick = move |option: usize| {
        let list = option.checked_sub(1).and_then(|at| lists.read_value().get(at).copied());
        let choices = list.map(|list| studio.with_pack(|pack| Memory::load().choices(pack, list)));
        if let Some(tab) = tabs.write().get_mut(index) {
            (tab.list, tab.choices) = (Ok(list), choices.unwrap_or_default());
        }
    };
    view! {
        <Select
            label=t!("import-list")
            options=Signal::derive(move || menu.get().0)
            chosen=Signal::derive(move || menu.read().1)
            on_change=pick
        />
    }
}

fn export(studio: Studio) {
    studio.with_pack(|pack| match workbook::write(pack, &csv::Sheet::all(pack)) {
        Ok(bytes) => files::download_bytes(pack["name"].as_text(), &bytes, "xlsx", XLSX),
        Err(why) => studio.messages.toast(t!("import-not-exported", why = why.to_string())),
    });
}

/// Puts every list in as one edit.
fn import(studio: Studio, tabs: &[Tab], previews: Vec<Option<Preview>>) {
    if !is_ready(&previews) {
        return;
    }
    let mut memory = Memory::load();
    studio.with_pack(|pack| {
        for tab in tabs.iter().filter(|tab| !tab.sheet.is_hidden || tab.target().is_some()) {
            memory.learn(pack, tab.target(), Some(&tab.sheet.name), &tab.choices);
        }
    });
    memory.store();
    let changed = tabs.iter().zip(previews).filter_map(|(tab, preview)| {
        let imported = preview?.outcome.ok().filter(|imported| imported.is_changed)?;
        Some((tab.target()?.path(), imported.list))
    });
    let changed: Vec<_> = changed.collect();
    if let Some((first, _)) = changed.first() {
        studio.edit(&t!("import-title"), first, |draft| {
            changed.iter().for_each(|(at, list)| draft.set(at, list.clone()));
        });
    }
    studio.close_dialog();
    studio.messages.toast(t!("import-workbook-done", count = changed.len()));
}
