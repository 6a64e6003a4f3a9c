//! A file as a grid, with what each column is read as above it, and the other questions about it.

use design::csv::{Choices, Grid, GridColumn, Preview, Target};
use engine::json::ValueExt;
use leptos::prelude::*;
use words::t;

use super::outcome::Outcome;
use crate::studio::state::Studio;
use crate::ui::{Select, Switch};

/// `on_choose` gets the choices with one changed.
#[component]
pub fn Reading(
    #[prop(into)] preview: Signal<Option<Preview>>,
    #[prop(into)] choices: Signal<Choices>,
    #[prop(into)] on_choose: Callback<Choices>,
) -> impl IntoView {
    let grid = Memo::new(move |_| {
        preview.read().as_ref().map(|preview| preview.grid.clone()).unwrap_or_default()
    });
    let asks_role =
        Memo::new(move |_| preview.read().as_ref().is_some_and(|preview| preview.asks_role));
    let has_header = Memo::new(move |_| grid.read().has_header);
    let on_column = Callback::new(move |(index, target)| {
        let mut choices = choices.get_untracked();
        choices.choose(&grid.read_untracked(), index, target);
        on_choose.run(choices);
    });
    let on_role = move |role| on_choose.run(Choices { role, ..choices.get_untracked() });
    let toggle_header = move |_| {
        on_choose.run(Choices {
            has_header: Some(!has_header.get_untracked()),
            ..choices.get_untracked()
        });
    };
    view! {
        <Show when=move || !grid.read().columns.is_empty()>
            <Cells grid on_column />
            <Switch title=t!("import-has-header") checked=has_header on:click=toggle_header />
        </Show>
        <Show when=move || asks_role.get()>
            <RoleQuestion role=Signal::derive(move || choices.read().role.clone()) on_role />
        </Show>
        <Outcome preview />
    }
}

#[component]
fn Cells(grid: Memo<Grid>, on_column: Callback<(usize, Option<usize>)>) -> impl IntoView {
    let labels = move || grid.read().columns.iter().map(label).enumerate().collect::<Vec<_>>();
    let rows = move || {
        let grid = grid.read();
        let row = |(line, cells): &(usize, Vec<String>)| {
            let cells = cells.iter().zip(&grid.columns).map(|(cell, column)| {
                view! { <td translate="no" class:left-out={column.target == Target::LeftOut}>{cell.clone()}</td> }
            });
            view! {
                <tr>
                    <th scope="row">{*line}</th>
                    {cells.collect_view()}
                </tr>
            }
        };
        grid.rows.iter().map(row).collect_view()
    };
    view! {
        <div class="import-grid" role="group" aria-label=t!("import-grid") tabindex="0">
            <table>
                <thead>
                    <tr>
                        <th scope="col">{t!("import-line")}</th>
                        <For each=labels key=Clone::clone let((index, label))>
                            <Head grid index label on_column />
                        </For>
                    </tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
        </div>
        <small>{move || size(&grid.read())}</small>
    }
}

#[component]
fn Head(
    grid: Memo<Grid>,
    index: usize,
    label: String,
    on_column: Callback<(usize, Option<usize>)>,
) -> impl IntoView {
    let target = Memo::new(move |_| {
        grid.read().columns.get(index).map_or(Target::Unknown, |column| column.target)
    });
    let menu = Memo::new(move |_| menu(&grid.read().targets, target.get()));
    let pick = move |option: usize| {
        if option <= grid.read_untracked().targets.len() {
            on_column.run((index, option.checked_sub(1)));
        }
    };
    view! {
        <th
            scope="col"
            translate="no"
            class:left-out=move || target.get() == Target::LeftOut
            class:unknown=move || target.get() == Target::Unknown
        >
            <Select
                label
                options=Signal::derive(move || menu.get().0)
                chosen=Signal::derive(move || menu.read().1)
                on_change=pick
            />
        </th>
    }
}

#[component]
fn RoleQuestion(
    role: Signal<Option<String>>,
    #[prop(into)] on_role: Callback<Option<String>>,
) -> impl IntoView {
    let (ids, names): (Vec<String>, Vec<String>) = Studio::get().with_pack(|pack| {
        let roles = pack["roles"].as_list().iter();
        roles
            .map(|role| (role["id"].as_text().to_owned(), role["name"].as_text().to_owned()))
            .unzip()
    });
    let ids: Vec<Option<String>> = [None].into_iter().chain(ids.into_iter().map(Some)).collect();
    let ids = StoredValue::new(ids);
    let chosen = move || ids.read_value().iter().position(|id| *id == *role.read()).unwrap_or(0);
    view! {
        <Select
            label=t!("import-role")
            options=[vec![t!("import-unknown")], names].concat()
            chosen=Signal::derive(chosen)
            on_change=move |option: usize| on_role.run(ids.read_value().get(option).cloned().flatten())
        />
    }
}

/// A phone shows only a corner of the grid.
fn size(grid: &Grid) -> String {
    let (columns, shown) = (grid.columns.len(), grid.rows.len());
    match grid.more {
        0 => t!("import-size", columns = columns, rows = shown),
        more => t!("import-size-cut", columns = columns, rows = shown + more, shown = shown),
    }
}

fn label(column: &GridColumn) -> String {
    match &*column.header {
        "" => t!("import-column", number = column.position + 1),
        header => header.to_owned(),
    }
}

/// The options over a column, and the position of the one that holds.
fn menu(targets: &[String], target: Target) -> (Vec<String>, usize) {
    let mut options = [&[t!("import-leave-out")], targets].concat();
    let chosen = match target {
        Target::LeftOut => 0,
        Target::Ours(index) => index + 1,
        Target::Unknown => {
            options.push(t!("import-unknown"));
            options.len() - 1
        }
    };
    (options, chosen)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_column_with_no_guess_offers_to_choose() {
        let shown = |target| {
            let (options, chosen) = menu(&["Name".into(), "Weight".into()], target);
            (options.len(), options[chosen].clone())
        };
        assert_eq!(shown(Target::LeftOut), (3, "Leave out".into()));
        assert_eq!(shown(Target::Ours(1)), (3, "Weight".into()));
        assert_eq!(shown(Target::Unknown), (4, "Choose…".into()));
    }
}
