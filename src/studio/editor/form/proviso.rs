//! The frame of every proviso's form, which says the whole of it in words.

use design::read_back;
use design::references::shape_at;
use design::shape::Shape;
use engine::json::Path;
use leptos::prelude::*;
use serde_json::Value;
use words::t;

use crate::studio::state::{Place, value_at};

#[component]
pub fn ProvisoFrame(place: Place, children: Children) -> impl IntoView {
    let sentence = place.pack_memo(|pack, at| {
        let proviso = Some(value_at(pack, at)).filter(|proviso| !proviso.is_null())?;
        read_back::proviso(pack, Some(proviso).filter(|_| !is_part(pack, at))?, at)
    });
    let text = move || sentence.get().map(|clause| t!("studio-proviso-reads", proviso = clause));
    view! {
        <div class="proviso">
            {children()}
            <p class="read-back">{text}</p>
        </div>
    }
}

/// Whether it stands inside another proviso, whose sentence tells it.
fn is_part(pack: &Value, at: &Path) -> bool {
    let holder = if at.index().is_some() { at.parent().parent() } else { at.parent() };
    matches!(shape_at(pack, &holder), Some(Shape::Proviso))
}
