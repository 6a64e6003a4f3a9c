//! The first visit. Its markup is in `index.html`, so that it can be read before the wasm has come.

use engine::pack::Id;
use engine::rules::SetUp;
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use web_sys::Element;

use super::state::{App, SheetKind, Way, use_app};
use crate::ui::browser::dom;

/// Takes over the page's own welcome, with any tap that it has had meanwhile.
#[component]
pub fn Welcome(is_shown: Signal<bool>) -> impl IntoView {
    let app = use_app();
    let Some(welcome) = document().get_element_by_id("welcome") else { return };

    // `public/js/early.js` marks the button.
    for tapped in dom::find_all(&welcome, "[aria-busy]") {
        _ = tapped.remove_attribute("aria-busy");
        if is_shown.get_untracked() {
            act(app, &tapped);
        }
    }
    _ = welcome.remove_attribute("data-loading");

    _ = use_event_listener(welcome.clone(), ev::click, move |event| {
        if let Some(button) = dom::target(&event) {
            act(app, &button);
        }
    });
    Effect::new(move || _ = welcome.toggle_attribute_with_force("hidden", !is_shown.get()));
}

fn act(app: App, button: &Element) {
    let start = |way| {
        if let Some(starter) = &app.starter {
            app.start(starter, SetUp::usual(starter, Some(Id::new(0))), way);
        }
    };
    let action = dom::closest(button, "[data-action]")
        .and_then(|button| button.get_attribute("data-action"));
    match action.as_deref() {
        Some("with-board") => start(Way::WithBoard),
        Some("without-board") => start(Way::WithoutBoard),
        Some("how-it-works") => app.show(SheetKind::HowItWorks),
        Some("install") => app.show(SheetKind::Install),
        _ => {}
    }
}
