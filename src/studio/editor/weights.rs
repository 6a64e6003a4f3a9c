//! A table's rows, whose chances follow their weights as they are typed.

use design::csv::Sheet;
use design::shape::{Absent, Shape};
use engine::json::{Path, ValueExt};
use engine::pack::LARGEST_NUMBER;
use serde_json::Value;
use words::tables::readings;

use super::spreadsheet_buttons;
use crate::studio::form::Form;
use crate::web::markup::{El, el, says};
use crate::web::widgets::{bare_button, meter};

pub fn rows(form: Form, at: &Path, row: Shape) -> El {
    let weight =
        |row: &Value| row["weight"].as_whole().unwrap_or(0).clamp(0, LARGEST_NUMBER) as u32;
    let rows = form.work.value(at).as_list();
    let named: Vec<(&str, u32)> =
        rows.iter().map(|row| (row["name"].as_text(), weight(row))).collect();
    let total: f64 = named.iter().map(|(_, weight)| f64::from(*weight)).sum();
    let mut list = el(".rows");
    for (index, reading) in readings(&named).iter().enumerate() {
        let place = at.item(index);
        let name = form.input(
            &place.field("name"),
            Shape::Name,
            &format!("Row {}, name", index + 1),
            Absent::Required,
        );
        let weight = form.input(
            &place.field("weight"),
            Shape::Number(0, LARGEST_NUMBER),
            &format!("Row {}, weight", index + 1),
            Absent::Required,
        );
        let more = form.folds(
            bare_button("more", &format!("Effects and limits of row {}", index + 1)),
            &place,
        );
        let words = el("p")
            .child(says("b", &reading.percent))
            .child(says("small", &format!(" {} · {}", reading.fraction, reading.relative)));
        list.push(
            el(".weight")
                .attr("data-at", &place.to_string())
                .child(
                    el(".line-item")
                        .child(name.attr("data-column", "name"))
                        .child(weight.attr("data-column", "weight"))
                        .child(more),
                )
                .child(meter(f64::from(named[index].1) / total.max(1.0)))
                .child(words)
                .child(form.faults(&place, true))
                .child(form.unfolded(&place, row, &["name", "weight"])),
        );
    }
    let is_limited = rows
        .iter()
        .any(|row| ["sections", "rounds", "heroes"].iter().any(|key| row.get(key).is_some()));
    el(".stack")
        .child(list)
        .child_if(is_limited, says("small", "These are the chances when every row is eligible."))
        .child(form.adder(at, row))
        .child(spreadsheet_buttons(form, Sheet::Table(at.parent().index().unwrap_or(0))))
}
