//! The icon picker.

use std::time::Duration;

use design::{Draft, icons, inheritance};
use engine::json::{Path, ValueExt};
use engine::pack::LONGEST_NAME;
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};
use words::t;

use crate::studio::focus;
use crate::studio::state::{Place, Studio, value_at};
use crate::ui::art::Art;
use crate::ui::browser::dom;
use crate::ui::{Button, Sheet, aria};

/// Each preview is a download, so only this many are added at a time.
const SCREENFUL: usize = 24;
/// Nothing is fetched for a word that is still being typed.
const PAUSE: Duration = Duration::from_millis(250);

#[component]
pub fn IconSheet(at: Path) -> impl IntoView {
    let studio = Studio::get();
    let (current, suggested) = studio.with_pack(|pack| {
        let current = value_at(pack, &at).as_text();
        (known(current), first_offer(current, icons::suggest(pack, &at)))
    });
    let place = Place::new(studio, at);
    let choose = Callback::new(move |icon: Option<&'static str>| {
        place.change(|draft, at| write(draft, at, icon));
        studio.close_dialog();
    });

    let (query, shown) = (RwSignal::new(String::new()), RwSignal::new(SCREENFUL));
    let is_blank = Memo::new(move |_| query.read().trim().is_empty());
    let found = Memo::new(move |_| match is_blank.get() {
        true => suggested.clone(),
        false => icons::search(&query.read()),
    });
    let is_typing = RwSignal::new(false);
    let mut pause = debounce(PAUSE, move |()| _ = is_typing.try_set(false));
    let mut on_input = move |typed: String| {
        is_typing.set(true);
        shown.set(SCREENFUL);
        query.set(typed);
        pause(());
    };
    let status = move || match is_blank.get() {
        true => t!("studio-icon-suggested"),
        false => t!("studio-icon-found", count = found.read().len()),
    };

    let (grid, field) = (NodeRef::<html::Div>::new(), NodeRef::<html::Input>::new());
    let tiles =
        move || grid.try_get_untracked().flatten().map(|grid| dom::find_all(&grid, ".icon-tile"));
    let show_more = move |_| {
        let first_new = shown.get_untracked();
        shown.set(first_new + SCREENFUL);
        request_animation_frame(move || {
            tiles().unwrap_or_default().get(first_new).inspect(|tile| focus::enter(tile));
        });
    };
    let on_key = move |event: KeyboardEvent| {
        if let Some((tiles, field)) = tiles().zip(field.get_untracked()) {
            follow_arrow(&event, &tiles, &field);
        }
    };
    view! {
        <Sheet title=t!("studio-icon-choose") kind="icon-picker" is_tall=true>
            <input
                type="search"
                autofocus
                autocapitalize="off"
                maxlength=LONGEST_NAME.to_string()
                node_ref=field
                data-column="icons"
                aria-label=t!("studio-icon-search")
                placeholder=t!("studio-icon-placeholder", count = icons::names().len())
                on:input:target=move |event| on_input(event.target().value())
            />
            <div class="absent">
                <p class="quiet" role="status">{status}</p>
                <Button label=t!("studio-icon-none") on:click=move |_| choose.run(None) />
            </div>
            <div
                class="icon-grid"
                role="group"
                aria-label=t!("studio-icon-grid")
                node_ref=grid
                on:keydown=on_key
            >
                <For each=move || found.get().into_iter().take(shown.get()) key=|name| *name let:name>
                    <Tile name is_current={current == Some(name)} is_typing choose />
                </For>
            </div>
            <Show when={move || found.read().len() > shown.get()}>
                <Button label=t!("studio-icon-more") attr:data-repeats on:click=show_more />
            </Show>
            <small>{t!("studio-icon-credit")}</small>
        </Sheet>
    }
}

#[component]
fn Tile(
    name: &'static str,
    is_current: bool,
    is_typing: RwSignal<bool>,
    choose: Callback<Option<&'static str>>,
) -> impl IntoView {
    let is_drawn = Memo::new(move |was: Option<&bool>| was == Some(&true) || !is_typing.get());
    view! {
        <button
            type="button"
            class="icon-tile"
            data-column="icons"
            aria-pressed=aria(is_current)
            on:click=move |_| choose.run(Some(name))
        >
            <i>{move || is_drawn.get().then(|| view! { <Art icon=name.to_owned() /> })}</i>
            <small>{name}</small>
        </button>
    }
}

fn known(name: &str) -> Option<&'static str> {
    icons::names().iter().copied().find(|known| *known == name)
}

/// The icon that the field has, or the one that it may have meant, before the suggestions.
fn first_offer(current: &str, mut suggested: Vec<&'static str>) -> Vec<&'static str> {
    if let Some(own) = icons::nearest(current) {
        suggested.retain(|name| *name != own);
        suggested.insert(0, own);
    }
    suggested
}

/// An enemy that would inherit an icon needs an empty name to have none.
fn write(draft: &mut Draft, at: &Path, icon: Option<&str>) {
    match icon {
        None if inheritance::source(draft.pack(), at).is_none() => draft.remove(at),
        _ => draft.set(at, icon.unwrap_or_default().into()),
    }
}

/// Moves the focus through the grid, and from its top row to the search field.
fn follow_arrow(event: &KeyboardEvent, tiles: &[Element], field: &Element) {
    let target = dom::target(event);
    let Some(from) = tiles.iter().position(|tile| Some(tile) == target.as_ref()) else { return };
    let top = |tile: &Element| tile.unchecked_ref::<HtmlElement>().offset_top();
    let columns = tiles.iter().take_while(|tile| top(tile) == top(&tiles[0])).count();
    let to = match event.key().as_str() {
        "ArrowLeft" => Some(from.saturating_sub(1)),
        "ArrowRight" => Some(from + 1),
        "ArrowUp" => from.checked_sub(columns),
        "ArrowDown" => Some(from + columns),
        _ => return,
    };
    event.prevent_default();
    focus::enter(to.map_or(field, |to| &tiles[to.min(tiles.len() - 1)]));
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_present_icon_or_the_one_that_was_meant_is_offered_first() {
        let offer = |current| first_offer(current, vec!["key", "ogre"]);
        assert_eq!(offer("ogre"), ["ogre", "key"]);
        assert_eq!(offer("goblin-haed"), ["goblin-head", "key", "ogre"]);
        assert_eq!(offer(""), ["key", "ogre"]);
    }

    #[test]
    fn no_icon_means_none_even_for_an_heir() {
        let enemies = json!([{"id": "a", "icon": "ogre"}, {"based_on": "a", "icon": "key"}]);
        let mut draft = Draft::new(json!({ "enemies": enemies }));
        for at in ["enemies[1].icon", "enemies[0].icon"] {
            write(&mut draft, &Path::parse(at), None);
        }
        assert_eq!(draft.pack()["enemies"], json!([{"id": "a"}, {"based_on": "a", "icon": ""}]));
    }
}
