//! The tools over the grid, and the forms under it.

use std::mem::discriminant;

use design::references::shape_at;
use design::shape::{Shape, Variant};
use engine::json::ValueExt;
use leptos::prelude::*;
use words::{Message, message, t};

use super::canvas::Canvas;
use super::tool::Tool;
use crate::studio::editor::faults::Faults;
use crate::studio::editor::form::rows::RowForm;
use crate::studio::state::{Place, Studio};
use crate::ui::{Button, aria};

const TOOLS: [(Tool, Message); 4] = [
    (Tool::Place, message!("studio-map-place")),
    (Tool::Move, message!("studio-map-move")),
    (Tool::Link, message!("studio-map-link")),
    (Tool::Sight("blue"), message!("studio-map-sight")),
];

#[component]
pub fn MapEditor(place: Place, shape: Shape, form: RowForm) -> impl IntoView {
    let (studio, sections) = (place.studio, place.field("sections"));
    let first = sections.path().item(0);
    let section_shape = studio.with_pack(|pack| shape_at(pack, &first))?;
    let colours =
        studio.with_pack(|pack| shape_at(pack, &first.field("sight").item(0)))?.variants();

    let tool = RwSignal::new(Tool::Place);
    let selected = sections.memo(move |sections| {
        studio.folds.read().section.filter(|index| *index < sections.as_list().len())
    });
    let edited = Memo::new(move |_| selected.get().filter(|_| tool.get() == Tool::Place));
    let hint = Memo::new(move |_| tool.get().hint(selected.get().is_some()));
    // Links are edited on the grid, which cannot show a broken one.
    let has_bad_link =
        place.checked_memo(|checked, at| checked.severity_within(&at.field("links")).is_some());
    let other_fields = move |has_bad_link: bool| {
        form(place, shape, if has_bad_link { &["sections"] } else { &["sections", "links"] })
    };
    Some(view! {
        <div class="stack">
            <Toolbox tool colours />
            <small>{hint}</small>
            <Canvas map=place tool selected colours />
            <Show
                when=move || edited.get().is_some()
                fallback=move || view! { <Faults place=sections with_inner=true /> }
            >
                <Faults place=sections />
            </Show>
            <For each=move || edited.get() key=|index| *index let:index>
                <SectionForm place=sections.item(index) shape=section_shape form />
            </For>
            <For each=move || [has_bad_link.get()] key=|is_bad| *is_bad children=other_fields />
        </div>
    })
}

#[component]
fn Toolbox(tool: RwSignal<Tool>, colours: &'static [Variant]) -> impl IntoView {
    let studio = Studio::get();
    let pick = move |picked| {
        tool.set(picked);
        // A section that has just been looked at is often the one to move.
        if picked != Tool::Move {
            studio.folds.write().section = None;
        }
    };
    let tools = TOOLS.iter().map(|&(own, label)| {
        let is_pressed = move || aria(discriminant(&tool.get()) == discriminant(&own));
        view! {
            <button type="button" aria-pressed=is_pressed on:click=move |_| pick(own)>
                {label.text()}
            </button>
        }
    });
    let pot = move |colour: &'static Variant| {
        let own = Tool::Sight(colour.word);
        view! {
            <button
                type="button"
                class="button"
                title=colour.label.text()
                aria-label=colour.label.text()
                aria-pressed=move || aria(tool.get() == own)
                on:click=move |_| pick(own)
            >
                <i class=format!("pot {}", colour.word) />
            </button>
        }
    };
    view! {
        <div class="segments" role="group" aria-label=t!("studio-map-tool")>
            {tools.collect_view()}
        </div>
        <Show when=move || matches!(tool.get(), Tool::Sight(_))>
            <div class="palette">{colours.iter().map(pot).collect_view()}</div>
        </Show>
    }
}

#[component]
fn SectionForm(place: Place, shape: Shape, form: RowForm) -> impl IntoView {
    view! {
        <div class="fold" data-at=place.anchor()>
            <div class="unfolded">
                {form(place, shape, &[])}
                <Button
                    kind="danger"
                    label=t!("studio-map-delete-section")
                    on:click=move |_| place.ask_to_delete()
                />
            </div>
        </div>
    }
}
