//! The grid of sections.

use design::shape::Variant;
use engine::json::ValueExt;
use leptos::prelude::*;
use words::t;

use super::grid::{Grid, Tile};
use super::tool::Tool;
use crate::studio::editor::faults::Flag;
use crate::studio::editor::thing_icon::ThingIcon;
use crate::studio::state::{Place, value_at};
use crate::ui::aria;

#[component]
pub fn Canvas(
    map: Place,
    tool: RwSignal<Tool>,
    selected: Memo<Option<usize>>,
    /// The sight colours.
    colours: &'static [Variant],
) -> impl IntoView {
    let studio = map.studio;
    let grid = map.pack_memo(move |pack, at| {
        let (checked, id) = (studio.checked.read(), value_at(pack, &at.parent())["id"].as_text());
        let scene =
            checked.rules.iter().flat_map(|rules| &rules.scenes).find(|scene| scene.id == id);
        Grid::new(value_at(pack, at), scene.and_then(|scene| scene.map.as_ref()))
    });
    let tap = move |cell, tapped| {
        let count = grid.read_untracked().sections.len();
        let (edit, next) = tool.get_untracked().tap(cell, tapped, selected.get_untracked(), count);
        if let Some(edit) = edit {
            map.edit(&edit.name(), |draft, map| edit.apply(draft, map));
        }
        studio.folds.write().section = next;
    };
    // One button serves a cell whether it is empty or not, so that it keeps the focus.
    let button = move |cell @ [column, row]: [i32; 2]| {
        let tile = Memo::new(move |_| grid.read().tile_at(cell).cloned());
        let index = Memo::new(move |_| tile.read().as_ref().map(|tile| tile.index));
        let is_pressed = Memo::new(move |_| index.get().map(|index| selected.get() == Some(index)));
        // From 0, as in the section's fields and in the file.
        let label = move || {
            index.get().is_none().then(|| t!("studio-map-vacancy", column = column, row = row))
        };
        view! {
            <button
                type="button"
                class=move || if index.get().is_some() { "section" } else { "vacancy" }
                aria-label=label
                aria-pressed=move || is_pressed.get().map(aria)
                on:click=move |_| tap(cell, index.get_untracked())
            >
                {move || match tile.get() {
                    Some(tile) => view! { <TileFace map tile colours /> }.into_any(),
                    None => "+".into_any(),
                }}
            </button>
        }
    };
    let link = |curve: &String| view! { <path d=curve.clone() /> };
    view! {
        <div class="canvas-frame">
            <div
                class="canvas"
                role="group"
                aria-label=t!("studio-map-sections")
                style=("--columns", move || grid.read().columns.to_string())
            >
                <svg aria-hidden="true">
                    {move || grid.read().links.iter().map(link).collect_view()}
                </svg>
                <For each=move || grid.read().cells() key=|cell| *cell children=button />
            </div>
        </div>
    }
}

#[component]
fn TileFace(map: Place, tile: Tile, colours: &'static [Variant]) -> impl IntoView {
    let section = map.field("sections").item(tile.index);
    let severity = section.checked_memo(|checked, at| checked.severity_within(at));
    let pots = tile.sight.iter().filter_map(|word| {
        let colour = colours.iter().find(|colour| colour.word == word)?;
        Some(view! { <i class=format!("pot {word}") role="img" aria-label=colour.label.text() /> })
    });
    let pots = pots.collect_view();
    let links = match &tile.neighbours[..] {
        [] => t!("studio-map-no-links"),
        numbers => t!("studio-map-linked", sections = words::commas(numbers)),
    };
    let title = t!("studio-map-section", number = &tile.number);
    view! {
        <ThingIcon thing=section />
        <b>
            <span class="unseen">{title}</span>
            <span aria-hidden="true">{tile.number}</span>
            {tile.is_start.then(|| view! { " " <small>{t!("studio-map-start")}</small> })}
            {tile.is_goal.then(|| view! {
                " " <small class="goal">{t!("studio-map-goal")}</small>
            })}
        </b>
        <small>{tile.name}</small>
        <span>{pots}</span>
        <span class="unseen">{links}</span>
        <Flag severity />
    }
}
