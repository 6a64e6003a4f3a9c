//! Weighted tables: each row's chance now, and rolling by hand.

use std::sync::Arc;

use engine::Command;
use engine::game::{Event, FigureId};
use engine::pack::{Id, LAST_SECTION, RollTable};
use engine::rules::tables;
use words::tables as words;

use super::Content;
use crate::play::play::Table;
use crate::play::ui::Sheet;
use crate::web::markup::{El, el, nothing, says};
use crate::web::widgets::{button, choice, meter, select, stepper};

pub fn list(table: &Table) -> Content {
    let mut body = el("div");
    for (id, about) in Id::each(&table.rules.tables) {
        let sheet = Sheet::Table { table: id, figure: table.game.heroes().next(), section: None };
        body.push(table.app.opens(choice(&about.name, &about.about), sheet));
    }
    ("Tables".to_owned(), body)
}

pub fn table(
    table: &Table,
    id: Id<RollTable>,
    figure: Option<FigureId>,
    section: Option<i32>,
) -> Content {
    let (app, rules, game, about) = (table.app, table.rules, table.game, &table.rules[id]);
    let place = section.or(tables::section_for(rules, game, figure));
    let rolled = match table.session.last_events().first() {
        Some(&Event::TableRolled { table, row, .. }) if table == id => Some(row),
        _ => None,
    };
    let party = game.party.clone();
    let names: Vec<&str> =
        party.iter().map(|id| game[*id].name.as_str()).chain(["Nobody"]).collect();
    let chosen = party.iter().position(|id| Some(*id) == figure).unwrap_or(party.len());
    let pick = move |at: usize| {
        app.show(Some(Sheet::Table { table: id, figure: party.get(at).copied(), section }))
    };
    let place_it = move |to: i32| {
        app.show(Some(Sheet::Table {
            table: id,
            figure,
            section: Some(to).filter(|it| (1..=LAST_SECTION).contains(it)),
        }))
    };
    let by_section = about.rows.iter().any(|row| !row.sections.is_empty());
    let result = rolled.map_or_else(nothing, |_| {
        says("p.inset.news", &::words::step_notes(table.session))
            .key(&table.session.done().to_string())
    });
    let roll = table.offer(
        button("Roll on it").class("primary"),
        Command::RollTable { table: id, figure, section },
    );
    let body = el("div")
        .child(says("p.story.quiet", &about.about))
        .child(rows(table, id, place, rolled.flatten()))
        .child_if(names.len() > 1, select("Rolled for", &names, chosen, Arc::new(pick)))
        .child_if(
            by_section,
            stepper(
                "In section (0: none)",
                place.unwrap_or(0),
                (0, LAST_SECTION),
                1,
                Arc::new(place_it),
            ),
        )
        .child(
            el(".stack.pinned")
                .child(result)
                .child(el(".buttons").child(app.opens(button("Back"), Sheet::Tables)).child(roll)),
        );
    (about.name.clone(), body)
}

fn rows(table: &Table, id: Id<RollTable>, section: Option<i32>, rolled: Option<usize>) -> El {
    let (rules, rows) = (table.rules, &table.rules[id].rows);
    let weights = tables::weights(rules, table.game, id, section);
    let named: Vec<(&str, u32)> =
        rows.iter().map(|row| row.name.as_str()).zip(weights.iter().copied()).collect();
    let total: u32 = weights.iter().sum();
    let mut list = el("ul.weights").label("Rows");
    for (at, (row, reading)) in rows.iter().zip(words::readings(&named)).enumerate() {
        let limits = words::eligibility(row);
        let odds = el("span")
            .child(says("small", &reading.fraction))
            .text(" ")
            .child(says("b", &reading.percent));
        let notes = match (weights[at], row.weight) {
            (0, 1..) => ["Not now: only ", &limits, "."].concat(),
            _ => [if table.shows_odds() { &reading.relative } else { "" }, &limits]
                .iter()
                .filter(|it| !it.is_empty())
                .copied()
                .collect::<Vec<_>>()
                .join(" · "),
        };
        list.push(
            el("li")
                .attr_if("aria-current", "true", rolled == Some(at))
                .class_if("spared", weights[at] == 0)
                .child(
                    el("span.head").child(says("b", &row.name)).child_if(table.shows_odds(), odds),
                )
                .child_if(
                    table.shows_odds(),
                    meter(f64::from(weights[at]) / f64::from(total.max(1))),
                )
                .child(says("small", &notes))
                .child(says("small", &words::row(rules, row))),
        );
    }
    list.child_if(total == 0, says("li.quiet", "No row can come up now, so a roll gives nothing."))
}
