//! An entry for each thing of a kind, such as a number for each defence or an action for each cube.

use design::references::choices;
use design::shape::{Absent, Kind, Shape};
use engine::json::ValueExt;
use leptos::prelude::*;
use serde_json::Value;
use words::t;

use super::inherited::heritable;
use super::inputs::Labelled;
use super::rows::{FoldRow, RowForm};
use super::typed::NumberInput;
use crate::studio::editor::cube::Cube;
use crate::studio::editor::faults::Misfit;
use crate::studio::state::Place;

#[component]
pub fn Keyed(place: Place, kind: Kind, entry: Shape, form: RowForm) -> impl IntoView {
    // With their positions, since a broken draft may have one id twice.
    let known = place.settled_memo(move |pack, at| {
        let things = choices(pack, kind, at).into_iter().enumerate();
        things.map(|(index, (id, name))| (index, id.as_text().to_owned(), name)).collect::<Vec<_>>()
    });
    let unknown = place.memo(move |entries| {
        let is_unknown = |key: &&String| known.read().iter().all(|(_, id, _)| id != *key);
        entries.as_fields().keys().filter(is_unknown).cloned().collect::<Vec<_>>()
    });
    let row = move |(_, id, name): (usize, String, String)| {
        let place = place.field(&id);
        heritable(place, name.clone(), move || {
            let name = name.clone();
            match entry {
                Shape::Number(least, _) => view! {
                    <Labelled place label=name.clone() kind="small">
                        <NumberInput place label=name least absent=Absent::NO_NUMBER />
                    </Labelled>
                }
                .into_any(),
                shape => view! { <CubeAction place shape form name /> }.into_any(),
            }
        })
    };
    let class = if matches!(entry, Shape::Number(..)) { "fields keyed" } else { "rows" };
    view! {
        <div class=class>
            <For each=move || known.get() key=Clone::clone children=row />
            <For each=move || unknown.get() key=Clone::clone let:key>
                <Misfit place=place.field(&key) why=kind.unknown(&key) />
            </For>
            <Show when=move || known.read().is_empty()>
                <p class="quiet wide">{kind.none_yet()}</p>
            </Show>
        </div>
    }
}

/// The action of the cube called `name`, or the button that adds one.
#[component]
fn CubeAction(place: Place, shape: Shape, form: RowForm, name: String) -> impl IntoView {
    let id = Signal::stored(Value::from(place.path().last_name()));
    let is_present = place.memo(|action| !action.is_null());
    let add = move |_| {
        place.create(&t!("studio-edit-add-action"), |draft, at| {
            draft.begin(at);
            at.clone()
        });
    };
    let vacancy = move || {
        view! {
            <button type="button" class="opener vacancy" on:click=add>
                <Cube id />
                <span>{t!("studio-add-action", cube = &name)}</span>
            </button>
        }
    };
    view! {
        <Show when=move || is_present.get() fallback=vacancy>
            <FoldRow place shape form>
                <Cube id />
            </FoldRow>
        </Show>
    }
}
