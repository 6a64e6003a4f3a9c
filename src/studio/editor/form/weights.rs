//! A table's rows, whose chances follow their weights as they are typed.

use design::csv;
use design::shape::Shape;
use engine::json::ValueExt;
use engine::pack::LARGEST_NUMBER;
use leptos::prelude::*;
use serde_json::Value;
use words::t;
use words::tables::readings;

use super::entry::Entry;
use super::rows::{Adder, RowForm, Unfolded, use_fold};
use super::typed::{NameInput, NumberInput};
use crate::studio::editor::faults::Faults;
use crate::studio::editor::spreadsheet_buttons::SpreadsheetButtons;
use crate::studio::state::{Fold, Place};
use crate::ui::{IconButton, Meter, aria};

#[derive(Clone, Debug, Default, PartialEq)]
struct Chance {
    /// From 0 to 1.
    share: f64,
    percent: String,
    detail: String,
}

#[component]
pub fn Weights(place: Place, shape: Shape, form: RowForm) -> impl IntoView {
    let Shape::List(&row, noun) = shape else { return None };
    let sheet = csv::Sheet::Table(place.path().parent().index()?);
    let chances = place.memo(|rows| chances_of(rows.as_list()));
    let is_limited = place.memo(|rows| {
        let has_limit =
            |row: &Value| ["sections", "rounds", "heroes"].iter().any(|key| row.get(key).is_some());
        rows.as_list().iter().any(has_limit)
    });
    Some(view! {
        <div class="stack">
            <div class="rows">
                <For each=move || 0..chances.read().len() key=|index| *index let:index>
                    <WeightRow place=place.item(index) index shape=row form chances />
                </For>
            </div>
            <Show when=move || is_limited.get()>
                <small>{t!("studio-rows-limited")}</small>
            </Show>
            <Adder list=place item=row noun />
            <SpreadsheetButtons sheet />
        </div>
    })
}

#[component]
fn WeightRow(
    place: Place,
    index: usize,
    shape: Shape,
    form: RowForm,
    chances: Memo<Vec<Chance>>,
) -> impl IntoView {
    let (is_open, toggle) = use_fold(place, Fold::Row);
    let chance = Memo::new(move |_| chances.read().get(index).cloned().unwrap_or_default());
    let (number, entry) = (index + 1, Entry::Text { is_optional: false });
    view! {
        <div class="weight" data-at=place.anchor()>
            <div class="line-item">
                <NameInput
                    place=place.field("name")
                    label=t!("studio-row-name", number = number)
                    entry
                    attr:data-column="name"
                />
                <NumberInput
                    place=place.field("weight")
                    label=t!("studio-row-weight", number = number)
                    least=0
                    attr:data-column="weight"
                />
                <IconButton
                    icon="more"
                    label=t!("studio-row-more", number = number)
                    attr:aria-expanded=move || aria(is_open.get())
                    on:click=move |_| toggle()
                />
            </div>
            <Meter share=Signal::derive(move || chance.read().share) />
            <p>
                <b>{move || chance.get().percent}</b>
                " "
                <small>{move || chance.get().detail}</small>
            </p>
            <Faults place with_inner=true />
            <Unfolded place shape form is_open except=&["name", "weight"] />
        </div>
    }
}

fn chances_of(rows: &[Value]) -> Vec<Chance> {
    let weight =
        |row: &Value| row["weight"].as_whole().unwrap_or(0).clamp(0, LARGEST_NUMBER) as u32;
    let named: Vec<(&str, u32)> =
        rows.iter().map(|row| (row["name"].as_text(), weight(row))).collect();
    let total: f64 = named.iter().map(|(_, weight)| f64::from(*weight)).sum();
    let chances = readings(&named).into_iter().zip(&named).map(|(reading, (_, weight))| Chance {
        share: f64::from(*weight) / total.max(1.0),
        percent: reading.percent,
        detail: format!("{} · {}", reading.fraction, reading.relative),
    });
    chances.collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_weight_that_is_no_number_counts_as_none() {
        let rows = [json!({"weight": 1}), json!({"weight": 3}), json!({"weight": "x"})];
        let chances = chances_of(&rows);
        assert_eq!(
            chances.iter().map(|chance| chance.share).collect::<Vec<_>>(),
            [0.25, 0.75, 0.0]
        );
        assert_eq!(chances[1].percent, "75%");
    }
}
