//! Weighted tables: each row's chance now, and rolling by hand.

use engine::Command;
use engine::game::{Event, FigureId};
use engine::pack::{Draw, Id, LAST_SECTION, RollTable};
use engine::rules::tables;
use leptos::prelude::*;
use words::t;
use words::tables::Reading;

use super::parts::dotted;
use crate::play::pieces::{Keyed, opens, plays};
use crate::play::state::{GameView, SheetKind, use_play};
use crate::ui::{Button, Choice, Meter, Select, Sheet, Stepper};

#[component]
pub fn TablesSheet() -> impl IntoView {
    let tables = use_play().peek(|view| {
        let tables = Id::each(&view.rules.tables);
        tables.map(|(id, table)| (id, table.name.clone(), table.about.clone())).collect::<Vec<_>>()
    });
    let tables = tables.into_iter().map(|(id, title, detail)| {
        view! { <Choice title detail {..opens(SheetKind::Table(id))} /> }
    });
    view! { <Sheet title=t!("sheet-tables")>{tables.collect_view()}</Sheet> }
}

#[component]
pub fn TableSheet(table: Id<RollTable>) -> impl IntoView {
    let play = use_play();
    let (title, about, has_sections) = play.peek(|view| {
        let table = &view.rules[table];
        let has_sections = table.rows.iter().any(|row| !row.sections.is_empty());
        (table.name.clone(), table.about.clone(), has_sections)
    });
    let is_deck = play.peek(|view| view.rules[table].draw == Draw::Deck);
    let label = if is_deck { t!("sheet-draw-table") } else { t!("sheet-roll-table") };
    let figure = RwSignal::new(play.peek(|view| view.game.heroes().next()));
    let section = RwSignal::new(None);
    let place = move |view: &GameView| place(view, figure.get(), section.get());
    let rows = move || {
        let rows = play.with(|view| rows(view, table, place(view), figure.get()));
        view! { <Rows rows /> }
    };
    let section_field = has_sections.then(|| {
        view! {
            <Stepper
                label=t!("sheet-in-section")
                value=play.derive(move |view| place(view).unwrap_or(0))
                range={0..=LAST_SECTION}
                on_change=move |to: i32| section.set((1..=LAST_SECTION).contains(&to).then_some(to))
            />
        }
    });
    let roll = Signal::derive(move || Command::RollTable {
        table,
        figure: figure.get(),
        section: section.get(),
    });
    let result = move || {
        let notes =
            play.peek(|view| last_roll(view, table).map(|_| words::step_notes(view.session)));
        notes.map(|notes| view! { <p class="inset news">{notes}</p> })
    };
    view! {
        <Sheet title>
            <p class="story quiet">{about}</p>
            {is_deck.then(|| view! { <p class="quiet">{t!("sheet-table-is-deck")}</p> })}
            {rows}
            <FigureField figure />
            {section_field}
            <div class="stack pinned">
                <Keyed key=play.derive(|view| view.session.done())>{result()}</Keyed>
                <div class="buttons">
                    <Button label=t!("ui-back") {..opens(SheetKind::Tables)} />
                    <Button label kind="primary" {..plays(roll)} />
                </div>
            </div>
        </Sheet>
    }
}

/// Who the table is rolled for. Nothing if there is no party.
#[component]
fn FigureField(figure: RwSignal<Option<FigureId>>) -> impl IntoView {
    let play = use_play();
    let options = play.derive(|GameView { game, .. }| {
        let names = game.party.iter().map(|id| game[*id].name.clone());
        names.chain([t!("sheet-nobody")]).collect::<Vec<_>>()
    });
    let chosen = play.derive(move |GameView { game, .. }| {
        let figure = figure.get();
        game.party.iter().position(|id| Some(*id) == figure).unwrap_or(game.party.len())
    });
    let on_change =
        move |index: usize| figure.set(play.peek(|view| view.game.party.get(index).copied()));
    play.peek(|view| !view.game.party.is_empty())
        .then(|| view! { <Select label=t!("sheet-rolled-for") options chosen on_change /> })
}

#[component]
fn Rows(rows: Vec<RowView>) -> impl IntoView {
    let none = rows.iter().all(|row| !row.is_eligible);
    let rows = rows.into_iter().map(|row| {
        let RowView { name, reading, share, notes, effects, is_eligible, is_rolled } = row;
        let meter = reading.is_some().then(|| view! { <Meter share /> });
        let odds = reading.map(|Reading { fraction, percent, .. }| {
            view! { <span><small>{fraction}</small> " " <b>{percent}</b></span> }
        });
        view! {
            <li class=(!is_eligible).then_some("spared") aria-current=is_rolled.then_some("true")>
                <span class="head"><b>{name}</b> {odds}</span>
                {meter}
                {(!notes.is_empty()).then(|| view! { <small>{notes}</small> })}
                {(!effects.is_empty()).then(|| view! { <small>{effects}</small> })}
            </li>
        }
    });
    view! {
        <ul class="weights" aria-label=t!("sheet-rows")>
            {rows.collect_view()}
            {none.then(|| view! { <li class="quiet">{t!("sheet-no-row")}</li> })}
        </ul>
    }
}

struct RowView {
    name: String,
    /// None while the odds are hidden.
    reading: Option<Reading>,
    share: f64,
    notes: String,
    effects: String,
    is_eligible: bool,
    is_rolled: bool,
}

/// The section that was typed, or else the one that the figure is in.
fn place(view: &GameView, figure: Option<FigureId>, typed: Option<i32>) -> Option<i32> {
    let figure = figure.filter(|id| view.figure(*id).is_some());
    typed.or(tables::section_for(view.rules, view.game, figure))
}

/// The row that came up, if any did, provided that the last step rolled on this table.
fn last_roll(view: &GameView, id: Id<RollTable>) -> Option<Option<usize>> {
    let mut events = view.session.last_events().iter();
    match events.find(|event| !matches!(event, Event::TableShuffled { .. })) {
        Some(&Event::TableRolled { table, row, .. }) if table == id => Some(row),
        _ => None,
    }
}

fn rows(
    view: &GameView,
    table: Id<RollTable>,
    section: Option<i32>,
    figure: Option<FigureId>,
) -> Vec<RowView> {
    let (rules, rows) = (view.rules, &view.rules[table].rows);
    let figure = figure.filter(|id| view.figure(*id).is_some());
    let weights = tables::weights_for(rules, view.game, table, section, figure);
    let is_deck = rules[table].draw == Draw::Deck;
    let named: Vec<_> = rows.iter().map(|row| row.name.as_str()).zip(weights.clone()).collect();
    let (total, rolled) = (weights.iter().sum::<u32>().max(1), last_roll(view, table).flatten());
    let readings = words::tables::readings(&named);
    let rows = rows.iter().zip(weights).zip(readings).enumerate();
    rows.map(|(index, ((row, weight), reading))| {
        let (limits, reading) =
            (words::tables::eligibility(view.rules, row), view.shows_odds.then_some(reading));
        let is_drawn = is_deck && view.game.copies_drawn(table, index) >= row.weight as u32;
        let notes = if weight == 0 && row.weight > 0 {
            if is_drawn { t!("sheet-row-drawn") } else { t!("sheet-row-not-now", limits = limits) }
        } else if is_deck {
            dotted([t!("play-cards-left", left = weight, size = row.weight), limits])
        } else {
            dotted(reading.iter().map(|reading| reading.relative.clone()).chain([limits]))
        };
        RowView {
            name: row.name.clone(),
            reading,
            share: f64::from(weight) / f64::from(total),
            notes,
            effects: words::tables::row(rules, row),
            is_eligible: weight > 0,
            is_rolled: rolled == Some(index),
        }
    })
    .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    fn patrol() -> (TestGame, Id<RollTable>) {
        let test = TestGame::reference();
        let index = test.view().rules.tables.iter().position(|table| table.name == "Patrol");
        (test, Id::new(index.unwrap()))
    }

    #[test]
    fn a_row_has_its_odds_unless_they_are_hidden() {
        let (mut test, table) = patrol();
        let row = rows(&test.view(), table, None, None).remove(0);
        assert_eq!(row.reading.unwrap().fraction, "10/55");
        assert_eq!(row.notes, "twice as likely as D");
        test.shows_odds = false;
        let row = rows(&test.view(), table, None, None).remove(0);
        assert_eq!((row.reading, row.notes), (None, String::new()));
    }

    #[test]
    fn the_row_that_came_up_is_marked() {
        let (test, table) = patrol();
        let marked = |test: &TestGame| {
            rows(&test.view(), table, None, None).iter().filter(|row| row.is_rolled).count()
        };
        assert_eq!(marked(&test), 0);
        assert_eq!(
            marked(&test.after(Command::RollTable { table, figure: None, section: None })),
            1
        );
    }

    #[test]
    fn a_typed_section_overrules_the_figures_own() {
        let test = TestGame::with_map();
        let pilot = Some(test.id("Pilot"));
        assert_eq!(place(&test.view(), pilot, None), Some(1));
        assert_eq!(place(&test.view(), pilot, Some(4)), Some(4));
    }

    #[test]
    fn a_deck_shows_what_is_left_of_each_row() {
        let table = Id::new(0);
        let draw = Command::RollTable { table, figure: None, section: None };
        let notes = |test: &TestGame| {
            let rows = rows(&test.view(), table, None, None).into_iter();
            let mut notes: Vec<String> = rows.map(|row| row.notes).collect();
            notes.sort();
            notes
        };
        let test = TestGame::story().after(draw.clone());
        assert_eq!(notes(&test), ["1 of 1 left", "All drawn."]);
        let test = test.after(draw.clone()).after(draw);
        assert!(last_roll(&test.view(), table).is_some());
    }
}
