//! The dark and the light theme.

use leptos::prelude::document;

use super::dom;

/// Shows `dark` or `light`, or else follows the device.
pub fn set(theme: Option<&str>) {
    let Some(page) = document().document_element() else { return };
    _ = page.set_attribute("data-theme", theme.unwrap_or_default());
    // The browser takes the colour of its own bars from the first of these whose query holds.
    for colour in dom::find_all(&page, "meta[name=theme-color]") {
        let own = colour.get_attribute("data-theme").unwrap_or_default();
        let query = match theme {
            Some(theme) if theme == own => "all".to_owned(),
            Some(_) => "not all".to_owned(),
            None => format!("(prefers-color-scheme: {own})"),
        };
        _ = colour.set_attribute("media", &query);
    }
}
