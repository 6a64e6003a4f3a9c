//! A cube of the draft.

use engine::json::ValueExt;
use engine::pack::Id;
use leptos::prelude::*;
use serde_json::Value;

use crate::studio::state::Studio;
use crate::ui::pieces::{CubeFace, CubeView};

#[derive(Clone, PartialEq)]
enum Look {
    /// A cube, or an empty slot.
    Known(Option<CubeView>),
    Unknown,
}

/// The cube with this id as the last sound version has it. Null is an empty slot.
#[component]
pub fn Cube(#[prop(into)] id: Signal<Value>) -> impl IntoView {
    let studio = Studio::get();
    let look = Memo::new(move |_| {
        let (id, checked) = (id.get(), studio.checked.read());
        let cube = checked.rules.as_deref().and_then(|rules| {
            let position = rules.cubes.iter().position(|cube| cube.id == id.as_text());
            CubeView::of(rules, position.map(Id::new))
        });
        if cube.is_some() || id.is_null() { Look::Known(cube) } else { Look::Unknown }
    });
    move || match look.get() {
        Look::Known(cube) => view! { <CubeFace cube /> }.into_any(),
        Look::Unknown => {
            view! { <span class="cube empty" aria-hidden="true">"?"</span> }.into_any()
        }
    }
}
