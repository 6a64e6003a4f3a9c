//! A deck as a grid of numbers, under a histogram for each attack.

use std::collections::BTreeMap;

use design::csv::Sheet;
use design::shape::{Absent, Shape};
use engine::json::{Path, ValueExt};
use engine::pack::LARGEST_NUMBER;
use serde_json::Value;
use words::counted;

use super::spreadsheet_buttons;
use super::tuner::Tuning;
use crate::studio::dialogs::Dialog;
use crate::studio::form::Form;
use crate::web::markup::{El, el, says};
use crate::web::widgets::{bare_button, icon_button};

/// Over a wider range than this, numbers that no card has get no bar.
const MOST_BARS: i64 = 16;

pub fn deck(form: Form, at: &Path, card: Shape) -> El {
    let role = form.work.value(&at.parent());
    let (attacks, cards) = (role["attacks"].as_list(), role["cards"].as_list());
    if !role["deck"].as_text().is_empty() && cards.is_empty() {
        return says("p.quiet", "This role draws from another’s deck.");
    }
    let columns = cards
        .iter()
        .map(|card| card["numbers"].as_list().len())
        .fold(attacks.len(), usize::max)
        .min(12);
    let name = |column: usize| attacks.get(column).map_or("No attack", |it| it["name"].as_text());
    let mut head = el(".grid-row").state("aria-hidden", true);
    (0..columns).for_each(|column| head.push(says("small", name(column))));
    let mut grid = el(".grid")
        .attr("style", &format!("--columns:{}", columns + 1))
        .child(head.child(says("small", "Copies")));
    for (index, json) in cards.iter().enumerate() {
        let (place, mut row) = (at.item(index), el(".grid-row"));
        for column in 0..columns {
            let (cell, label) = (
                place.field("numbers").item(column),
                format!("Card {}, {}", index + 1, name(column)),
            );
            row.push(match column < attacks.len() {
                true => form
                    .input(
                        &cell,
                        Shape::Number(-LARGEST_NUMBER, LARGEST_NUMBER),
                        &label,
                        Absent::Required,
                    )
                    .attr("data-column", &column.to_string()),
                false => form.deletes(bare_button("trash", &["Remove ", &label].concat()), &cell),
            });
        }
        let copies = form.input(
            &place.field("copies"),
            Shape::Number(1, LARGEST_NUMBER),
            &format!("Card {}, copies", index + 1),
            Absent::Default("1"),
        );
        let is_special = ["name", "reshuffle", "instead"].iter().any(|key| json.get(key).is_some());
        let more = bare_button(
            if is_special { "star" } else { "more" },
            &format!("More about card {}", index + 1),
        );
        let row = row.child(copies.attr("data-column", "copies")).child(form.folds(more, &place));
        grid.push(
            el("div")
                .attr("data-at", &place.to_string())
                .child(row)
                .child(form.faults(&place, true))
                .child(form.unfolded(&place, card, &["numbers", "copies"])),
        );
    }
    let size: i32 = cards.iter().map(copies).fold(0, i32::saturating_add);
    let histograms = (0..attacks.len().min(columns)).fold(el(".histograms"), |all, column| {
        all.child(histogram(name(column), cards, column, &|_| false))
    });
    let role = at.parent();
    let tune = form.app.does(icon_button("percent", "Tune the deck"), move |state| {
        state.dialog = state.work.as_ref().map(|work| Dialog::Tuner(Tuning::of(work, &role)));
    });
    let count = says("p.quiet", &counted(size, "card"));
    el(".stack")
        .child(histograms)
        .child(el(".absent").child(count).child_if(!attacks.is_empty(), tune))
        .child(grid)
        .child(form.adder(at, card))
        .child(spreadsheet_buttons(form, Sheet::Deck(at.parent().index().unwrap_or(0))))
}

pub fn copies(card: &Value) -> i32 {
    card.get("copies").map_or(1, |it| it.as_whole().unwrap_or(0).clamp(0, LARGEST_NUMBER))
}

pub fn histogram(name: &str, cards: &[Value], column: usize, misses: &dyn Fn(i32) -> bool) -> El {
    let number = |card: &Value, column: usize| card["numbers"].as_list().get(column)?.as_whole();
    // Every attack has the same scale, so that they can be compared.
    let all = cards.iter().flat_map(|card| card["numbers"].as_list()).filter_map(Value::as_whole);
    let (least, most) = (all.clone().min().unwrap_or(1), all.max().unwrap_or(0));
    let mut counts: BTreeMap<i32, i64> = if i64::from(most) - i64::from(least) < MOST_BARS {
        (least..=most).map(|it| (it, 0)).collect()
    } else {
        BTreeMap::new()
    };
    for (number, copies) in
        cards.iter().filter_map(|card| Some((number(card, column)?, copies(card))))
    {
        *counts.entry(number).or_default() += i64::from(copies);
    }
    let (size, tallest) =
        (counts.values().sum::<i64>().max(1), counts.values().copied().max().unwrap_or(0).max(1));
    let mean = counts.iter().map(|(number, count)| f64::from(*number) * *count as f64).sum::<f64>()
        / size as f64;
    let words: Vec<String> = counts
        .iter()
        .filter(|it| *it.1 > 0)
        .map(|(number, count)| format!("{count} of {number}"))
        .collect();
    let mut bars = el(".bars").attr("role", "img").label(&format!("{name}: {}", words.join(", ")));
    for (number, count) in &counts {
        let bar = el("i")
            .class_if("misses", misses(*number))
            .attr("style", &format!("height:{}%", count * 100 / tallest));
        bars.push(
            el("span")
                .child(el("span").child(bar))
                .child_if(counts.len() as i64 <= MOST_BARS, says("small", &number.to_string())),
        );
    }
    el("figure")
        .child(
            el("figcaption")
                .child(says("b", name))
                .child(says("small", &format!(" mean {mean:.1}"))),
        )
        .child(bars)
}
