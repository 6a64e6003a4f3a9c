//! A finding as a table, with a bar for each line that has a share.

use lab::{Cell, CellKind, ColumnKind, Finding};
use leptos::prelude::*;

use super::bar::{Bar, BarView};
use crate::studio::lab::widgets::{Panel, Sideways, item};

#[derive(Clone, Debug, Default, PartialEq)]
struct RowView {
    label: String,
    bar: Option<BarView>,
    /// A column of phrases would crowd a phone, so each goes under its label.
    remarks: Vec<String>,
    cells: Vec<Cell>,
    is_marked: bool,
}

fn headings(finding: &Finding) -> Vec<String> {
    let shown = finding.columns.iter().filter(|column| column.kind != ColumnKind::Remarks);
    shown.map(|column| column.title.clone()).collect()
}

fn rows(finding: &Finding) -> Vec<RowView> {
    let rows = finding.lines.iter().map(|line| {
        let mut row = RowView {
            label: line.label.clone(),
            bar: line.share.map(|share| BarView { fill: (0.0, share), whisker: line.interval }),
            is_marked: line.is_marked,
            ..RowView::default()
        };
        for (column, cell) in finding.columns.iter().skip(1).zip(&line.cells) {
            if column.kind == ColumnKind::Remarks {
                row.remarks.push(cell.text.clone());
            } else {
                row.cells.push(cell.clone());
            }
        }
        row
    });
    rows.collect()
}

/// The table under its title and note.
#[component]
pub fn FindingPanel(#[prop(into)] finding: Signal<Finding>) -> impl IntoView {
    view! {
        <Panel
            title=move || finding.read().title.clone()
            note=move || finding.read().note.clone()
        >
            <FindingTable finding />
        </Panel>
    }
}

#[component]
pub fn FindingTable(#[prop(into)] finding: Signal<Finding>) -> impl IntoView {
    let headings = Memo::new(move |_| finding.with(headings));
    let rows = Memo::new(move |_| finding.with(rows));
    let has_bars = move || rows.read().iter().any(|row| row.bar.is_some());
    let is_numbered = move || {
        finding.read().columns.first().is_some_and(|column| column.kind == ColumnKind::Numbers)
    };
    view! {
        <Sideways label=move || finding.read().title.clone()>
            <table class:barred=has_bars class:numbered=is_numbered>
                <thead>
                    <tr>
                        <For
                            each=move || headings.get().into_iter().enumerate()
                            key=Clone::clone
                            let((_, heading))
                        >
                            <th scope="col">{heading}</th>
                        </For>
                    </tr>
                </thead>
                <tbody>
                    <For each=move || 0..rows.read().len() key=|index| *index let(index)>
                        <Row row=item(rows, index) />
                    </For>
                </tbody>
            </table>
        </Sideways>
    }
}

#[component]
fn Row(row: Memo<RowView>) -> impl IntoView {
    let bar = Signal::derive(move || row.read().bar.unwrap_or_default());
    let remarks = move || {
        let remarks = row.read().remarks.clone();
        remarks.into_iter().map(|remark| view! { <small>{remark}</small> }).collect_view()
    };
    let cells = move || {
        let cells = row.read().cells.clone();
        cells.into_iter().map(|cell| view! { <td><Figure cell /></td> }).collect_view()
    };
    view! {
        <tr class:marked=move || row.read().is_marked>
            <th scope="row">
                <div>
                    <span>{move || row.read().label.clone()}</span>
                    <Show when=move || row.read().bar.is_some()>
                        <Bar bar />
                    </Show>
                    {remarks}
                </div>
            </th>
            {cells}
        </tr>
    }
}

#[component]
fn Figure(cell: Cell) -> impl IntoView {
    match cell.kind {
        CellKind::Plain => cell.text.into_any(),
        // A long fraction may break after its stroke.
        CellKind::Fraction { ways, out_of } => view! { {ways} "/" <wbr /> {out_of} }.into_any(),
        CellKind::Explained { chance, basis } => {
            view! { <b>{chance}</b> " " <small>{basis}</small> }.into_any()
        }
    }
}

#[cfg(test)]
mod tests {
    use engine::pack::Id;

    use super::*;
    use crate::studio::lab::model::fixtures::{REFERENCE, read};

    #[test]
    fn remarks_go_under_the_label_whatever_their_column_is_called() {
        let mut finding = lab::odds::table_finding(&read(REFERENCE), Id::new(0));
        finding.columns[3].title = "Vergleich".to_owned();
        assert_eq!(headings(&finding), ["Row", "Chance", "Fraction"]);
        let (row, line) = (rows(&finding).remove(0), &finding.lines[0]);
        assert_eq!(row.cells, line.cells[..2]);
        assert!(row.remarks[0].contains("as likely as"), "{row:?}");
        assert_eq!(row.bar, Some(BarView { fill: (0.0, line.share.unwrap()), whisker: None }));
    }
}
