//! What is particular to this browser, where no feature tells it.

use js_sys::Reflect;
use leptos::prelude::window;

fn agent() -> String {
    window().navigator().user_agent().unwrap_or_default()
}

/// Safari, and every browser of an iPhone, deletes the data of a site that has not been visited for
/// seven days, unless the site is installed.
pub fn deletes_unvisited_data() -> bool {
    let is_installed = Reflect::get(&window().navigator(), &"standalone".into());
    is_safari(&agent()) && !is_installed.is_ok_and(|is_installed| is_installed.is_truthy())
}

/// Firefox asks the user before it promises to keep a site's data.
pub fn asks_to_keep_storage() -> bool {
    agent().contains("Firefox/")
}

/// Storage does not last inside another site's page.
pub fn is_framed() -> bool {
    window().top().ok().flatten().is_some_and(|top| top != window())
}

fn is_safari(agent: &str) -> bool {
    agent.contains("AppleWebKit/") && !agent.contains("Chrome/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_browser_of_an_iphone_is_safari_inside() {
        assert!(is_safari("(iPhone) AppleWebKit/605.1.15 Version/18.0 Mobile/15E148 Safari/604.1"));
        assert!(is_safari("(iPhone) AppleWebKit/605.1.15 CriOS/130.0 Mobile/15E148 Safari/604.1"));
        assert!(!is_safari("(Linux; Android 10) AppleWebKit/537.36 Chrome/130.0 Safari/537.36"));
        assert!(!is_safari("(X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"));
    }
}
