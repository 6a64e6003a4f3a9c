//! What just happened, in the few lines that the dock has for it.

use leptos::prelude::*;
use words::t;

use crate::play::pieces::opens;
use crate::play::state::SheetKind;

/// More characters than this may have to scroll.
const LONG: usize = 100;
/// More than this is better read in a sheet.
const VERY_LONG: usize = 180;

#[component]
pub fn News(
    text: String,
    /// It has two lines, and cannot scroll.
    #[prop(optional)]
    is_cramped: bool,
) -> impl IntoView {
    let (length, paragraphs) = (text.chars().count(), paragraphs(&text));
    let needs_sheet = length > if is_cramped { LONG } else { VERY_LONG } || paragraphs.len() > 1;
    let read_all = needs_sheet.then(|| {
        let sheet = SheetKind::report(t!("play-what-happened"), paragraphs);
        view! { <button class="bare read-all" {..opens(sheet)}><small>{t!("play-read-all")}</small></button> }
    });
    view! {
        <p class="news" tabindex=(!is_cramped && (needs_sheet || length > LONG)).then_some("0")>{text}</p>
        {read_all}
    }
}

fn paragraphs(text: &str) -> Vec<String> {
    text.lines().map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_speech_keeps_its_paragraphs() {
        assert_eq!(paragraphs("It wakes.\n\n It speaks.\n"), ["It wakes.", "It speaks."]);
    }
}
