//! One section of the map, and its links.

use engine::pack::{Link, Section, Sight, link};
use leptos::prelude::*;
use words::t;

use super::countdown::{Countdown, CountdownSwitch};
use crate::play::pieces::describe_section;
use crate::play::state::{GameView, use_play};
use crate::ui::Sheet;

#[component]
pub fn SectionSheet(number: i32) -> impl IntoView {
    let play = use_play();
    let description = play.derive(move |view| description(view, number).unwrap_or_default());
    let (sight, links) = play.peek(|view| (sight(view, number), links(view, number)));
    let switches = links.into_iter().map(|link| {
        let title = t!("sheet-block-link", link = words::link(link));
        view! { <CountdownSwitch countdown=Countdown::Block(link) title /> }
    });
    view! {
        <Sheet title=t!("sheet-section", number = number)>
            <p>{description}</p>
            {sight.map(|sight| view! { <p class="quiet">{sight}</p> })}
            {switches.collect_view()}
        </Sheet>
    }
}

fn section<'a>(view: &GameView<'a>, number: i32) -> Option<&'a Section> {
    view.game.scene_map(view.rules)?.section(number)
}

fn description(view: &GameView, number: i32) -> Option<String> {
    Some(describe_section(view, view.game.scene_map(view.rules)?, section(view, number)?))
}

fn sight(view: &GameView, number: i32) -> Option<String> {
    let colours: Vec<_> = section(view, number)?.sight.iter().copied().map(sight_name).collect();
    (!colours.is_empty()).then(|| t!("sheet-sight", colours = words::commas(&colours)))
}

fn sight_name(sight: Sight) -> String {
    match sight {
        Sight::Red => t!("sheet-sight-red"),
        Sight::Blue => t!("sheet-sight-blue"),
        Sight::Green => t!("sheet-sight-green"),
        Sight::Yellow => t!("sheet-sight-yellow"),
        Sight::Purple => t!("sheet-sight-purple"),
        Sight::Orange => t!("sheet-sight-orange"),
        Sight::Teal => t!("sheet-sight-teal"),
        Sight::Pink => t!("sheet-sight-pink"),
    }
}

/// The links that can be blocked or opened. While the map is off, they can only be opened.
fn links(view: &GameView, number: i32) -> Vec<Link> {
    let section = section(view, number);
    let neighbours = section.into_iter().flat_map(|section| &section.neighbours);
    let links = neighbours.map(|neighbour| link(number, *neighbour));
    links.filter(|link| view.is_map_on() || view.game.block(*link).is_some()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn links_can_be_blocked_only_while_the_map_is_on() {
        assert!(links(&TestGame::with_map().view(), 8).contains(&[7, 8]));
        assert!(links(&TestGame::starter().view(), 8).is_empty());
    }
}
