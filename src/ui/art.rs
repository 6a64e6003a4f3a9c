//! A pack's icons. Each is fetched when it is first wanted, and is an outline in a square of [`SIDE`].

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use engine::Rules;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

/// The width and height that an outline is drawn in.
pub const SIDE: i32 = 512;

/// SVG path data. It is none until it has come, and for an icon that the set lacks.
pub type Outline = ArcRwSignal<Option<Arc<str>>>;

#[wasm_bindgen(raw_module = "./js/art.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchIcon)]
    async fn fetch_icon(name: &str) -> JsValue;
}

thread_local! {
    static OUTLINES: RefCell<HashMap<String, Outline>> = RefCell::default();
}

/// The icon with this name, which may be empty.
pub fn outline(name: &str) -> Outline {
    let (outline, is_new) = entry(name);
    if is_new {
        spawn_local(fetch(name.to_owned()));
    }
    outline
}

/// Fetches the icons of a pack that are still missing, one by one so that they are in nobody's way.
pub fn keep_offline(rules: &Rules) {
    let names: Vec<String> = rules.icons().into_iter().map(str::to_owned).collect();
    spawn_local(async move {
        for name in names {
            fetch(name).await;
        }
    });
}

/// The signal for a name, and whether this is the first time that it is asked for.
fn entry(name: &str) -> (Outline, bool) {
    OUTLINES.with_borrow_mut(|outlines| match outlines.get(name) {
        Some(known) => (known.clone(), false),
        None => (outlines.entry(name.to_owned()).or_default().clone(), true),
    })
}

/// Tries once more for an icon that has not come. Its [`outline`] stays none if that fails too.
pub async fn fetch(name: String) {
    let (outline, _) = entry(&name);
    if !name.is_empty()
        && outline.read_untracked().is_none()
        && let Some(fetched) = fetch_icon(&name).await.as_string()
    {
        outline.set(Some(fetched.into()));
    }
}

/// An icon in the colour of the text. Until it has come, `letters` stand in for it.
#[component]
pub fn Art(icon: String, #[prop(optional)] letters: String) -> impl IntoView {
    view! {
        <svg class="art-icon" viewBox="0 0 512 512" aria-hidden="true">{drawing(&icon, letters)}</svg>
    }
}

/// The same inside an SVG, `size` wide and high around `centre`.
#[component]
pub fn PlacedArt(
    icon: String,
    #[prop(optional)] letters: String,
    centre: (i32, i32),
    size: i32,
) -> impl IntoView {
    let (x, y, scale) = (centre.0 - size / 2, centre.1 - size / 2, size as f32 / SIDE as f32);
    view! {
        <g class="art-icon" transform=format!("translate({x} {y})scale({scale})")>
            {drawing(&icon, letters)}
        </g>
    }
}

fn drawing(icon: &str, letters: String) -> impl IntoView + use<> {
    let outline = outline(icon);
    move || match outline.get() {
        Some(outline) => view! { <path d=outline /> }.into_any(),
        None => view! { <text x={SIDE / 2} y={SIDE / 2}>{letters.clone()}</text> }.into_any(),
    }
}
