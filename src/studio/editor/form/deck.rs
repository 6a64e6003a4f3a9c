//! A deck as a grid of numbers, under a histogram for each attack.

use design::csv;
use design::shape::{Absent, Shape};
use engine::json::ValueExt;
use engine::pack::LARGEST_NUMBER;
use leptos::prelude::*;
use serde_json::Value;
use web_sys::ClipboardEvent;
use words::t;

use super::rows::{Adder, RowForm, Unfolded, use_fold};
use super::typed::NumberInput;
use crate::studio::editor::faults::Faults;
use crate::studio::editor::histogram::{Histogram, HistogramFigure, copies};
use crate::studio::editor::spreadsheet_buttons::SpreadsheetButtons;
use crate::studio::state::{Dialog, Fold, Place, Studio};
use crate::ui::browser::dom;
use crate::ui::{Button, Icon, IconButton, aria};

/// A broken draft may have any number.
const MOST_COLUMNS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Column {
    index: usize,
    /// None where cards have more numbers than the role has attacks.
    attack: Option<String>,
}

impl Column {
    fn title(&self) -> String {
        self.attack.clone().unwrap_or_else(|| t!("studio-no-attack"))
    }
}

#[component]
pub fn Deck(place: Place, shape: Shape, form: RowForm) -> impl IntoView {
    let Shape::List(&card, noun) = shape else { return None };
    let (studio, role) = (place.studio, place.parent());
    let sheet = csv::Sheet::Deck(role.path().index()?);
    let has_own =
        role.memo(|role| role["deck"].as_text().is_empty() || !role["cards"].as_list().is_empty());
    let has_attacks = role.memo(|role| !role["attacks"].as_list().is_empty());
    let (columns, histograms) = (role.memo(columns_of), role.memo(histograms_of));
    let rows = place.memo(|cards| cards.as_list().len());
    let size = place.memo(|cards| cards.as_list().iter().map(copies).fold(0, i32::saturating_add));

    let figure = |histogram| view! { <HistogramFigure histogram /> };
    let title = |column: &Column| view! { <small>{column.title()}</small> };
    let borrowed = || view! { <p class="quiet">{t!("studio-deck-borrowed")}</p> };
    Some(view! {
        <Show when=move || has_own.get() fallback=borrowed>
            <div class="stack">
                <div class="histograms">
                    {move || histograms.get().into_iter().map(figure).collect_view()}
                </div>
                <div class="absent">
                    <p class="quiet">{move || t!("studio-card-count", count = size.get())}</p>
                    <Show when=move || has_attacks.get()>
                        <Button
                            icon="percent"
                            label=t!("studio-tune")
                            on:click=move |_| studio.open_dialog(Dialog::Tuner(role.path()))
                        />
                    </Show>
                </div>
                <div
                    class="grid"
                    style=("--columns", move || (columns.read().len() + 1).to_string())
                >
                    <div class="grid-row" aria-hidden="true">
                        {move || columns.read().iter().map(title).collect_view()}
                        <small>{t!("studio-copies")}</small>
                    </div>
                    <For each=move || 0..rows.get() key=|index| *index let:index>
                        <CardRow
                            place=place.item(index)
                            number={index + 1}
                            shape=card
                            form
                            columns
                            sheet
                        />
                    </For>
                </div>
                <Adder list=place item=card noun />
                <SpreadsheetButtons sheet />
            </div>
        </Show>
    })
}

#[component]
fn CardRow(
    place: Place,
    number: usize,
    shape: Shape,
    form: RowForm,
    columns: Memo<Vec<Column>>,
    sheet: csv::Sheet,
) -> impl IntoView {
    let (is_open, toggle) = use_fold(place, Fold::Row);
    let icon = place.memo(|card| {
        let is_special = ["name", "reshuffle", "instead"].iter().any(|key| card.get(key).is_some());
        if is_special { "star" } else { "more" }
    });
    let paste = move |event: ClipboardEvent| {
        let text = event.clipboard_data().and_then(|data| data.get_data("text").ok());
        let key = dom::target(&event).and_then(|input| input.get_attribute("data-column"));
        if let (Some(cells), Some(key)) = (text.filter(|text| is_several_cells(text)), key) {
            event.prevent_default();
            paste_block(place.studio, sheet, number - 1, &key, cells);
        }
    };
    let (numbers, more) = (place.field("numbers"), t!("studio-card-more", number = number));
    view! {
        <div data-at=place.anchor()>
            <div class="grid-row" on:paste=paste>
                <For each=move || columns.get() key=Clone::clone let:column>
                    <CardCell place=numbers.item(column.index) number column />
                </For>
                <NumberInput
                    place=place.field("copies")
                    label=t!("studio-card-copies", number = number)
                    least=1
                    absent=Absent::Default("1")
                    attr:data-column="copies"
                />
                <button
                    type="button"
                    class="bare"
                    title=more.clone()
                    aria-label=more
                    aria-expanded=move || aria(is_open.get())
                    on:click=move |_| toggle()
                >
                    {move || view! { <Icon name=icon.get() /> }}
                </button>
            </div>
            <Faults place with_inner=true />
            <Unfolded place shape form is_open except=&["numbers", "copies"] />
        </div>
    }
}

#[component]
fn CardCell(place: Place, number: usize, column: Column) -> impl IntoView {
    let label = t!("studio-card-cell", number = number, attack = column.title());
    if column.attack.is_some() {
        let least = -LARGEST_NUMBER;
        view! { <NumberInput place label least attr:data-column=column.index.to_string() /> }
            .into_any()
    } else {
        let label = t!("studio-remove-named", name = label);
        view! { <IconButton icon="trash" label on:click=move |_| place.ask_to_delete() /> }
            .into_any()
    }
}

/// Fills the grid from the card's cell whose `data-column` is `key`. A block with a header is a whole
/// deck, and is imported.
fn paste_block(studio: Studio, sheet: csv::Sheet, card: usize, key: &str, cells: String) {
    let at = sheet.path();
    let pasted = studio.with_pack(|pack| {
        let attacks = pack.at(&at.parent()).map_or(0, |role| role["attacks"].as_list().len());
        csv::paste(pack, sheet, [card, key.parse().unwrap_or(attacks)], &cells)
    });
    // What was said of an earlier paste is not about this one.
    studio.messages.clear_toast();
    match pasted {
        None => studio.open_dialog(Dialog::Spreadsheet { sheet, cells }),
        Some(Ok(csv::Pasted { cards, cut })) => {
            studio.edit(&t!("import-paste"), &at, |draft| draft.set(&at, cards.clone()));
            if cut > 0 {
                studio.messages.toast(t!("import-cut", count = cut));
            }
        }
        Some(Err(why)) => studio.messages.toast(t!("import-not-pasted", why = why.to_string())),
    }
}

fn columns_of(role: &Value) -> Vec<Column> {
    let attacks = role["attacks"].as_list();
    let lengths = role["cards"].as_list().iter().map(|card| card["numbers"].as_list().len());
    let column = |index| Column {
        index,
        attack: attacks.get(index).map(|attack: &Value| attack["name"].as_text().to_owned()),
    };
    (0..lengths.fold(attacks.len(), usize::max).min(MOST_COLUMNS)).map(column).collect()
}

fn histograms_of(role: &Value) -> Vec<Histogram> {
    let attacks = role["attacks"].as_list().iter().take(MOST_COLUMNS).enumerate();
    let cards = role["cards"].as_list();
    attacks
        .map(|(column, attack)| Histogram::new(attack["name"].as_text(), cards, column))
        .collect()
}

/// A spreadsheet ends even one copied cell with a line break.
fn is_several_cells(text: &str) -> bool {
    text.trim().contains(['\t', '\n'])
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_number_with_no_attack_still_has_a_column() {
        let role = json!({"attacks": [{"name": "Jab"}], "cards": [{"numbers": [1, 2]}]});
        let titles: Vec<String> = columns_of(&role).iter().map(Column::title).collect();
        assert_eq!(titles, ["Jab", "No attack"]);
        assert_eq!(histograms_of(&role).len(), 1);
    }

    #[test]
    fn one_pasted_cell_is_plain_typing() {
        assert_eq!(["4\r\n", "4\t5", "4\n5"].map(is_several_cells), [false, true, true]);
    }
}
