//! Small helpers for elements and events.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, NodeList, ScrollIntoViewOptions, ScrollLogicalPosition};

/// The element that an event happened to.
pub fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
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
