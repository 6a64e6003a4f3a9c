//! Bringing a field into view, and giving it the focus.

use engine::json::Path;
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement, ScrollLogicalPosition};

use super::state::{Jump, Studio};
use crate::ui::browser::dom;

/// Shows the field of each jump, once its page is drawn.
pub fn follow_jumps(studio: Studio, root: NodeRef<html::Div>) {
    Effect::watch(
        move || studio.jump.get(),
        move |jump, _, _| {
            if let Some((jump, root)) = jump.clone().zip(root.get_untracked()) {
                request_animation_frame(move || reveal(&root, &jump));
            }
        },
        false,
    );
}

/// Focuses a control, and selects its text so that typing replaces it.
pub fn enter(control: &Element) {
    if let Some(control) = control.dyn_ref::<HtmlElement>() {
        _ = control.focus();
    }
    if let Some(input) = control.dyn_ref::<HtmlInputElement>() {
        input.select();
    }
}

/// A value with no field of its own is shown by the nearest thing around it.
fn reveal(root: &Element, jump: &Jump) {
    let holds_it = |element: &Element| {
        element.get_attribute("data-at").is_some_and(|at| jump.to.is_within(&Path::parse(&at)))
    };
    let Some(holder) = dom::find_all(root, "[data-at]").into_iter().rfind(holds_it) else { return };
    let is_tall = holder.client_height() > root.client_height() / 2;
    let block = if is_tall { ScrollLogicalPosition::Start } else { ScrollLogicalPosition::Center };
    dom::scroll_to(&holder, block, ScrollLogicalPosition::Nearest);

    let find = |selector| holder.query_selector(selector).ok().flatten();
    if jump.takes_focus
        && let Some(control) = find("input, select, textarea").or_else(|| find("button"))
    {
        enter(&control);
    }
}
