//! Content that is replaced as a whole.

use leptos::prelude::*;

/// Builds its children afresh whenever `key` changes, so they may read once what they show.
#[component]
pub fn Keyed(#[prop(into)] key: Signal<usize>, children: ChildrenFn) -> impl IntoView {
    view! { <For each=move || [key.get()] key=|key| *key children=move |_| untrack(&*children) /> }
}
