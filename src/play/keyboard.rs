//! Keys, for the whole page. A button lists its own in `aria-keyshortcuts`, so a key does just what
//! a tap would.

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use super::state::{App, Route, SheetKind};
use crate::ui::browser::dom;

pub fn use_keyboard(app: App) {
    window_event_listener(ev::pointerdown, |_| mark_input(true));
    window_event_listener(ev::keydown, move |event| {
        mark_input(false);
        let Some(target) = dom::target(&event) else { return };
        let is_typing = target.matches("input, select, textarea") == Ok(true);
        if is_typing
            || untrack(|| app.is_big_screen())
            || event.alt_key()
            || event.default_prevented()
        {
            return;
        }
        if event.key() == "?" && app.route.get_untracked() != Route::Studio {
            app.show(SheetKind::Keys);
        } else if let Some(button) = neighbouring_tab(&target, &event).or_else(|| shortcut(&event))
        {
            event.prevent_default();
            let button: HtmlElement = button.unchecked_into();
            if is_tab(&button) {
                _ = button.focus();
            }
            button.click();
        }
    });
    // What unfolds may be under a sheet's pinned buttons.
    window_event_listener(ev::click, |event| {
        let summary = dom::target(&event).filter(|target| target.tag_name() == "SUMMARY");
        if let Some(details) = summary.and_then(|summary| summary.parent_element()) {
            request_animation_frame(move || dom::reveal(&details));
        }
    });
}

/// Safari rings the button that a sheet focuses, even after a tap. The styles undo that.
fn mark_input(is_tap: bool) {
    if let Some(body) = document().body() {
        _ = body.toggle_attribute_with_force("data-tapped", is_tap);
    }
}

fn is_tab(element: &Element) -> bool {
    element.get_attribute("role").as_deref() == Some("tab")
}

fn neighbouring_tab(target: &Element, event: &KeyboardEvent) -> Option<Element> {
    let list = target.parent_element().filter(|_| is_tab(target))?;
    let tabs = dom::find_all(&list, "[role=tab]");
    let index = tabs.iter().position(|tab| tab == target)?;
    tabs.get(tab_after_key(index, tabs.len(), &event.key())?).cloned()
}

fn tab_after_key(index: usize, count: usize, key: &str) -> Option<usize> {
    match key {
        "ArrowLeft" => Some((index + count - 1) % count),
        "ArrowRight" => Some((index + 1) % count),
        "Home" => Some(0),
        "End" => Some(count - 1),
        _ => None,
    }
}

/// The button that lists this key, in the open sheet or else in the page.
fn shortcut(event: &KeyboardEvent) -> Option<Element> {
    let scope = document().query_selector("dialog[open]").ok().flatten();
    let scope = scope.or_else(|| document().document_element()).filter(|_| !event.repeat())?;
    let name = key_name(&event.key(), event.ctrl_key(), event.meta_key(), event.shift_key());
    dom::find_all(&scope, "[aria-keyshortcuts]").into_iter().find(|button| {
        let keys = button.get_attribute("aria-keyshortcuts").unwrap_or_default();
        keys.split(' ').any(|key| key.eq_ignore_ascii_case(&name))
    })
}

/// A key as `aria-keyshortcuts` writes it. Shift alone does not count, since some keyboards need it
/// for digits.
fn key_name(key: &str, control: bool, meta: bool, shift: bool) -> String {
    let held = [(control, "Control"), (meta, "Meta"), (shift && (control || meta), "Shift")];
    let held = held.into_iter().filter_map(|(is_held, name)| is_held.then_some(name));
    held.chain([key]).collect::<Vec<_>>().join("+")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrows_go_round_the_tabs() {
        assert_eq!(tab_after_key(0, 5, "ArrowLeft"), Some(4));
        assert_eq!(tab_after_key(4, 5, "ArrowRight"), Some(0));
        assert_eq!(tab_after_key(2, 5, "ArrowDown"), None);
    }

    #[test]
    fn shift_counts_only_with_control_or_meta() {
        assert_eq!(key_name("1", false, false, true), "1");
        assert_eq!(key_name("Z", true, false, true), "Control+Shift+Z");
    }
}
