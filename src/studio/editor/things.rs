//! The second pane: the things of one part.

use design::shape::{Field, Shape};
use design::{Draft, csv, outline};
use engine::json::{Path, ValueExt};
use leptos::prelude::*;
use words::{Message, t};

use super::cube::Cube;
use super::faults::{Faults, Flag, Misfit};
use super::spreadsheet_buttons::SpreadsheetButtons;
use super::thing_icon::ThingIcon;
use crate::studio::state::{Dialog, Page, Place, Studio, value_at};
use crate::ui::Button;
use crate::ui::browser::clock;

/// A long list starts with this many rows, and has the rest once those are painted.
const SCREENFUL: usize = 16;

#[component]
pub fn Things(part: &'static Field, open: Memo<Option<Path>>) -> impl IntoView {
    let Shape::List(&shape, noun) = part.shape else { return None };
    let list = Place::new(Studio::get(), Path::default().field(part.key));
    let current = Memo::new(move |_| open.read().as_ref().and_then(Path::index));
    let is_list = list.memo(|list| list.is_array() || list.is_null());

    let is_cut = RwSignal::new(current.get_untracked().unwrap_or(0) < SCREENFUL);
    // The first frame has reached the screen by the time that the second is asked for.
    request_animation_frame(move || clock::after_paint(move || _ = is_cut.try_set(false)));
    let count = list.memo(move |list| {
        list.as_list().len().min(if is_cut.get() { SCREENFUL } else { usize::MAX })
    });

    let misfit = move || view! { <Misfit place=list why=t!("studio-not-a-list") /> };
    Some(view! {
        <nav class="things stack scroll" aria-label=part.label.text()>
            <div>
                <h2>{part.label.text()}</h2>
                <small>{part.help.map(Message::text)}</small>
            </div>
            <Show when=move || is_list.get() fallback=misfit>
                <Button
                    icon="plus"
                    kind="add"
                    label=noun.new_label()
                    attr:aria-keyshortcuts="N"
                    on:click=move |_| list.create(&noun.new_label(), Draft::add)
                />
            </Show>
            {["enemies", "species", "roles"].contains(&part.key).then(|| view! {
                <Button
                    label=t!("studio-grid")
                    on:click=move |_| list.studio.open_dialog(Dialog::Combinations)
                />
            })}
            <Faults place=list />
            <div class="part-list">
                <For each=move || 0..count.get() key=|index| *index let:index>
                    <ThingLink place=list.item(index) shape current />
                </For>
            </div>
            {(part.key == "enemies").then(|| view! {
                <SpreadsheetButtons sheet=csv::Sheet::Enemies />
            })}
        </nav>
    })
}

#[component]
fn ThingLink(place: Place, shape: Shape, current: Memo<Option<usize>>) -> impl IntoView {
    let (studio, at) = (place.studio, place.path());
    let index = at.index();
    let is_current = Memo::new(move |_| current.get() == index);
    let caption = place.settled_memo(move |pack, at| {
        // Only the thing that is being typed in need follow each key.
        if is_current.get() {
            studio.draft.track();
        }
        outline::caption(pack, shape, value_at(pack, at), at)
    });
    let severity = place.checked_memo(|checked, at| checked.severity_within(at));
    let cube = (at.name(0) == "cubes")
        .then(|| view! { <Cube id=place.memo(|cube| cube["id"].clone()) /> });
    let icon = (shape.fields().iter().any(|field| matches!(field.shape, Shape::Icon)))
        .then(|| view! { <ThingIcon thing=place /> });
    view! {
        <a
            class="part"
            href=studio.href(Page::Edit(at))
            data-column="things"
            aria-current=move || is_current.get().then_some("page")
        >
            {cube}
            {icon}
            <span>
                <b>{move || caption.get().0}</b>
                <small>{move || caption.get().1}</small>
            </span>
            <Flag severity />
        </a>
    }
}
