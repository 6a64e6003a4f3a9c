//! Choosing a difficulty in one tap.

use engine::Rules;
use engine::pack::{Difficulty, Id};
use leptos::prelude::*;
use words::t;

use crate::ui::{Segment, Segments};

/// Its name, and a line on what it means.
pub fn describe_difficulty(rules: &Rules, difficulty: &Difficulty) -> (String, String) {
    let changes = words::sentence(words::story::difficulty(rules, difficulty));
    let parts = [difficulty.about.clone(), changes].into_iter().filter(|part| !part.is_empty());
    (difficulty.name.clone(), words::paragraph(parts))
}

/// Nothing unless there are two or more `difficulties`, which are [described](describe_difficulty).
#[component]
pub fn DifficultyChoice(
    difficulties: Vec<(String, String)>,
    #[prop(into)] chosen: Signal<Option<Id<Difficulty>>>,
    #[prop(into)] on_choose: Callback<Id<Difficulty>>,
) -> impl IntoView {
    (difficulties.len() > 1).then(|| {
        let (names, details): (Vec<_>, Vec<_>) = difficulties.into_iter().unzip();
        let segments = names.into_iter().enumerate().map(move |(index, label)| {
            let is_chosen = Signal::derive(move || chosen.get() == Some(Id::new(index)));
            view! { <Segment label is_chosen on:click=move |_| on_choose.run(Id::new(index)) /> }
        });
        // All are laid out, so that a tap moves nothing below.
        let details = details.into_iter().enumerate().map(move |(index, detail)| {
            view! { <small class:chosen=move || chosen.get() == Some(Id::new(index))>{detail}</small> }
        });
        view! {
            <div class="levels">
                <h3>{t!("sheet-difficulty")}</h3>
                <Segments label=t!("sheet-difficulty")>{segments.collect_view()}</Segments>
                <p>{details.collect_view()}</p>
            </div>
        }
    })
}
