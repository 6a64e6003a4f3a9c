//! Content that must not hold up a tap.

use leptos::prelude::*;

use super::browser::clock;

/// Shows its children one frame late. It is for what lies below the fold.
#[component]
pub fn AfterPaint(children: ChildrenFn) -> impl IntoView {
    let is_due = RwSignal::new(false);
    clock::after_paint(move || _ = is_due.try_set(true));
    view! { <Show when=move || is_due.get()>{children()}</Show> }
}
