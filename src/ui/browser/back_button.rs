//! The browser's Back closes an open sheet, and only that.
//!
//! A sheet adds an entry to the history. Closing it by a tap leaves the entry for the next sheet,
//! since taking one back is not done at once and could overtake whatever the tap opens.

use leptos::ev;
use leptos::prelude::{document, window, window_event_listener};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlDialogElement;

use super::{address, dom};

/// The states of a sheet's entry, and of the one before it.
const SHEET: &str = "sheet";
const UNDER_SHEET: &str = "under-sheet";

fn is_at(entry: &str) -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state == entry)
}

/// Gives Back something to leave. Call it when a sheet opens.
pub fn add_entry() {
    if let Ok(history) = window().history()
        && !is_at(SHEET)
    {
        _ = history.replace_state(&UNDER_SHEET.into(), "");
        _ = history.push_state(&SHEET.into(), "");
    }
}

/// Follows Back for the sheets of both bundles, for as long as the page lives.
pub fn close_sheets() {
    window_event_listener(ev::popstate, |_| {
        if !is_at(UNDER_SHEET) {
            return;
        }
        _ = window().history().and_then(|history| history.replace_state(&JsValue::NULL, ""));
        match document().query_selector("dialog[open]") {
            Ok(Some(sheet)) => {
                dom::finish_typing();
                sheet.unchecked_into::<HtmlDialogElement>().close();
            }
            // The sheet has gone already, so this Back is meant for the screen.
            _ => address::back(),
        }
    });
}
