//! The win rates of every scene, party size and difficulty, as tinted cells.

use lab::study::{GridCell, GridView};
use leptos::prelude::*;
use words::{percent, t};

use crate::studio::lab::widgets::Sideways;

/// The tint of a scene that is always won, under which text can still be read.
const DEEPEST_TINT: f64 = 45.0;

#[component]
pub fn GridChart(grid: Memo<GridView>) -> impl IntoView {
    let frame =
        Memo::new(move |_| grid.with(|grid| (grid.difficulties.clone(), grid.sizes.clone())));
    let columns =
        move || frame.with(|(difficulties, sizes)| (difficulties.len() * sizes.len()).to_string());
    let head = move || {
        let (difficulties, sizes) = frame.get();
        let span = sizes.len().to_string();
        let names = difficulties.iter().map(|name| view! { <th scope="colgroup" colspan=span.clone() style=("--span", span.clone())>{name.clone()}</th> });
        let sizes = difficulties.iter().flat_map(|_| &sizes).map(|&heroes| {
            view! { <th scope="col" aria-label=t!("lab-party-size", heroes = heroes)>{heroes}</th> }
        });
        view! {
            {difficulties.iter().any(|name| !name.is_empty()).then(|| view! { <tr><td />{names.collect_view()}</tr> })}
            <tr><th scope="row">{t!("lab-grid-heroes")}</th>{sizes.collect_view()}</tr>
        }
    };
    let row = move |index: usize| {
        let row = Memo::new(move |_| grid.read().rows.get(index).cloned().unwrap_or_default());
        let cells = move || {
            let sizes = frame.read().1.len().max(1);
            row.get()
                .1
                .into_iter()
                .enumerate()
                .map(|(at, cell)| view! { <Rate cell class:first={at % sizes == 0} /> })
                .collect_view()
        };
        view! { <tr><th scope="row">{move || row.get().0}</th>{cells}</tr> }
    };
    view! {
        <Sideways label=t!("lab-tool-grid")>
            <table class="rates" style=("--columns", columns)>
                <thead>{head}</thead>
                <tbody>
                    <For each=move || 0..grid.read().rows.len() key=|index| *index children=row />
                </tbody>
            </table>
        </Sideways>
    }
}

#[component]
fn Rate(cell: Option<GridCell>) -> impl IntoView {
    let Some(GridCell { rate, outlier }) = cell else { return view! { <td>"–"</td> }.into_any() };
    let label = outlier.map(|outlier| {
        t!("lab-grid-outlier", rate = percent(rate.value()), verdict = outlier.word())
    });
    view! {
        <td
            class:outlier=outlier.is_some()
            aria-label=label
            style=("--tint", format!("{:.0}%", rate.value() * DEEPEST_TINT))
        >
            {format!("{:.0}", rate.value() * 100.0)}
            {outlier.map(|outlier| view! { <i>{outlier.sign()}</i> })}
        </td>
    }
    .into_any()
}
