//! The language of the page. English is built in, and any other is one file that is downloaded.

use leptos::prelude::{document, window};
use words::catalogue;

use super::{dom, files};

/// Takes up the first of the browser's languages that the site has. Await it before mounting.
pub async fn load() {
    let Some(page) = document().document_element() else { return };
    // The build lists the folders of `locales/` here.
    let offered = page.get_attribute("data-languages").unwrap_or_default();
    let offered: Vec<&str> = offered.split(' ').collect();
    let wanted: Vec<String> =
        window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect();
    let Some(tag) = choose(&wanted, &offered).filter(|tag| *tag != "en") else { return };
    let Some(source) = files::fetch_text(&format!("locales/{tag}.ftl")).await else { return };
    catalogue::set_language(tag, &source);
    _ = page.set_attribute("lang", tag);

    // The welcome and the crash screen are in the HTML, where they are in English.
    for element in dom::find_all(&page, "[data-message]") {
        let key = element.get_attribute("data-message").unwrap_or_default();
        if let Some(text) = catalogue::translation(&key) {
            element.set_text_content(Some(&text));
        }
    }
}

/// The best of `offered` for a reader of `wanted`: `de-CH` is served by `de-CH`, or else by `de`.
fn choose<'a>(wanted: &[String], offered: &[&'a str]) -> Option<&'a str> {
    let find = |tag: &str| offered.iter().copied().find(|other| other.eq_ignore_ascii_case(tag));
    wanted.iter().find_map(|tag| find(tag).or_else(|| find(tag.split_once('-')?.0)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_wanted_language_that_is_offered_wins() {
        let wanted = ["nl", "de-CH", "en"].map(String::from);
        assert_eq!(choose(&wanted, &["en", "de"]), Some("de"));
        assert_eq!(choose(&wanted, &["de", "de-ch"]), Some("de-ch"));
        assert_eq!(choose(&wanted, &["fr"]), None);
    }
}
