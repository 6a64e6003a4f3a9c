//! The story on the big screen: a passage, an ending, or a scene's own opening.

use engine::pack::Outcome;
use leptos::prelude::*;
use words::{scenes, t};

use crate::play::passage::{Illustration, OptionView, Page};
use crate::play::state::GameView;

/// A text of more characters than these is set smaller, since nobody can scroll a television.
const LONG: usize = 450;
const VERY_LONG: usize = 900;

/// What takes the map's place, if anything. Without a map, that is at least the scene's story.
pub fn page(view: &GameView) -> Option<Page> {
    let plain = |title: String, speaker, text: &str| Page {
        title,
        speaker,
        picture: String::new(),
        icon: String::new(),
        paragraphs: text
            .lines()
            .filter(|line| !line.trim().is_empty())
            .map(str::to_owned)
            .collect(),
        news: String::new(),
        options: Vec::new(),
    };
    if let Some(page) = Page::of(view) {
        return Some(page);
    }
    let scene = &view.rules[view.game.scene?];
    match view.game.ending {
        Some(ending) => {
            let text = if ending.outcome == Outcome::Lost { &scene.lost } else { &scene.won };
            let cause = scenes::ending_cause(view.rules, view.game, ending);
            Some(plain(scenes::ending_title(ending.outcome), Some(cause), text))
        }
        None if view.is_map_on() || view.game.is_refereed => None,
        None => Some(plain(scene.name.clone(), None, &scene.story)),
    }
}

#[component]
pub fn Tale(page: Page) -> impl IntoView {
    let Page { title, speaker, picture, icon, paragraphs, options, .. } = page;
    let hints = options.iter().flat_map(|option| [&option.name, &option.hint]);
    let length: usize = paragraphs.iter().chain(hints).map(|text| text.chars().count()).sum();
    let option = |OptionView { name, hint, is_open, .. }| {
        view! { <li class:closed=!is_open><b>{name}</b>" "<small>{hint}</small></li> }
    };
    view! {
        <article class="tale" class:long={length > LONG} class:very-long={length > VERY_LONG} tabindex="0">
            <header>
                <Illustration picture icon />
                <div>
                    {speaker.map(|speaker| view! { <p class="eyebrow">{speaker}</p> })}
                    <h2>{title}</h2>
                </div>
            </header>
            {paragraphs.into_iter().map(|text| view! { <p dir="auto">{text}</p> }).collect_view()}
            {(!options.is_empty()).then(|| view! { <ul aria-label=t!("play-your-choice")>{options.into_iter().map(option).collect_view()}</ul> })}
        </article>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn the_story_gives_way_to_a_map_and_an_ending_covers_that() {
        assert_eq!(page(&TestGame::starter().view()).unwrap().title, "The Cargo Deck");
        assert_eq!(page(&TestGame::with_map().view()), None);
        let won = page(&TestGame::with_map().ended(Outcome::Won).view()).unwrap();
        assert_eq!(won.title, scenes::ending_title(Outcome::Won));
    }

    #[test]
    fn a_passage_shows_with_its_options() {
        assert!(!page(&TestGame::story().cued("Knock").view()).unwrap().options.is_empty());
    }
}
