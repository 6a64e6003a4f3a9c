//! Small helpers for elements and events.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{
    Element, Event, HtmlElement, NodeList, ScrollIntoViewOptions, ScrollLogicalPosition,
};

/// The element that an event happened to.
pub fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

/// `element` or the nearest around it that matches a selector.
pub fn closest(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok()?
}

/// Has the field that is being typed in hand over its text. On an iPhone a tap on a button does not.
pub fn finish_typing() {
    if let Some(field) = document().active_element().and_then(|field| closest(&field, "input")) {
        _ = field.unchecked_into::<HtmlElement>().blur();
    }
}

/// The elements inside `root` that match a selector.
pub fn find_all(root: &Element, selector: &str) -> Vec<Element> {
    let elements = |list: NodeList| {
        (0..list.length()).filter_map(|index| list.get(index)?.dyn_into().ok()).collect()
    };
    root.query_selector_all(selector).map_or_else(|_| Vec::new(), elements)
}

/// Scrolls no further than it takes to show `element`.
pub fn reveal(element: &Element) {
    scroll_to(element, ScrollLogicalPosition::Nearest, ScrollLogicalPosition::Nearest);
}

pub fn scroll_to(element: &Element, block: ScrollLogicalPosition, inline: ScrollLogicalPosition) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(block);
    options.set_inline(inline);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}
