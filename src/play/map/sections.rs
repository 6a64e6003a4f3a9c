//! The sections of the map. Each is a button, and so is each marker in it.

use engine::game::FigureId;
use engine::pack::{Section, Sight};
use engine::rules::conditions;
use engine::rules::paths::Ground;
use leptos::prelude::*;
use leptos::{ev, svg};
use wasm_bindgen::JsCast;
use web_sys::{MouseEvent, SvgElement};
use words::t;

use super::markers::MapMarker;
use crate::play::pieces::describe_section;
use crate::play::state::{GameView, use_play};
use crate::ui::browser::dom;
use crate::ui::map_layout::{Layout, MARKER, Rect, WIDTH, translate};

/// A longer name is cut short.
const LONGEST_PLACE: usize = 11;

/// What never changes about a section.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Floor {
    number: i32,
    name: String,
    rect: Rect,
    capacity: i32,
    sight: Vec<Sight>,
    is_goal: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Contents {
    label: String,
    figures: Vec<FigureId>,
    /// All who are selected could walk here in one turn.
    is_near: bool,
}

fn floors(view: &GameView) -> Vec<Floor> {
    let Some(map) = view.game.scene_map(view.rules) else { return Vec::new() };
    let layout = Layout::new(map);
    let floor = |section: &Section| Floor {
        number: section.number,
        name: match section.name.chars().count() {
            0..=LONGEST_PLACE => section.name.clone(),
            _ => section.name.chars().take(LONGEST_PLACE - 1).chain(['…']).collect(),
        },
        rect: layout.rect(section),
        capacity: section.capacity,
        sight: section.sight.clone(),
        is_goal: map.is_goal(section.number),
    };
    map.sections.iter().map(floor).collect()
}

/// What each section holds, in the map's order.
fn contents(view: &GameView, selected: &[FigureId]) -> Vec<Contents> {
    let (rules, game) = (view.rules, view.game);
    let Some(map) = game.scene_map(rules) else { return Vec::new() };
    let reach = |id: &FigureId| {
        let figure = view.figure(*id)?;
        let moves = conditions::moves(rules, figure, rules.settings.hero_moves);
        Some((Ground { map, game }.open_from(figure.section?), moves))
    };
    let reaches: Vec<_> = selected.iter().filter_map(reach).collect();
    let is_current = view.is_map_on() || !game.has_begun;
    let contents = |section: &Section| {
        let (number, about) = (section.number, describe_section(view, map, section));
        Contents {
            label: match selected {
                [] => t!("play-section", section = number, about = about),
                _ => t!("play-move-to-section", section = number, about = about),
            },
            figures: game.figures_in(number).filter(|_| is_current).collect(),
            is_near: !reaches.is_empty()
                && reaches
                    .iter()
                    .all(|(paths, moves)| (1..=*moves).contains(&paths.distance(number))),
        }
    };
    map.sections.iter().map(contents).collect()
}

/// The nearest of `rects` in the direction of an arrow key, from the one at `from`.
fn steer(rects: &[Rect], from: usize, key: &str) -> Option<usize> {
    let (right, down) = match key {
        "ArrowLeft" => (-1, 0),
        "ArrowRight" => (1, 0),
        "ArrowUp" => (0, -1),
        "ArrowDown" => (0, 1),
        _ => return None,
    };
    let here = rects.get(from)?.centre();
    let cost = |rect: &Rect| {
        let (dx, dy) = (rect.centre().0 - here.0, rect.centre().1 - here.1);
        let (along, aside) = (dx * right + dy * down, (dx * down + dy * right).abs());
        (along > 0).then_some(along + 3 * aside)
    };
    let ahead = rects.iter().enumerate().filter_map(|(index, rect)| Some((cost(rect)?, index)));
    ahead.min().map(|(_, index)| index)
}

#[component]
pub fn Sections() -> impl IntoView {
    let play = use_play();
    let floors = play.peek(floors);
    let rects = StoredValue::new(floors.iter().map(|floor| floor.rect).collect::<Vec<_>>());
    let all = play.memo(move |view| contents(view, &play.selection.read().figures));
    let group = NodeRef::<svg::G>::new();

    // Enter or Space taps a section or a marker, and an arrow goes to the nearest section that way.
    let pressed = move |index: usize, event: ev::KeyboardEvent| {
        if matches!(event.key().as_str(), "Enter" | " ") {
            event.prevent_default();
            _ = dom::target(&event)?.dispatch_event(&MouseEvent::new("click").ok()?.into());
        } else {
            let next = steer(&rects.read_value(), index, &event.key())?;
            event.prevent_default();
            let floors = dom::find_all(&*group.get_untracked()?, ".floor");
            _ = floors.get(next)?.unchecked_ref::<SvgElement>().focus();
        }
        Some(())
    };
    let section = |(index, floor): (usize, Floor)| {
        let contents = Memo::new(move |_| all.read().get(index).cloned().unwrap_or_default());
        let rect = floor.rect;
        view! {
            <g on:keydown=move |event| _ = pressed(index, event)>
                <FloorButton floor contents />
                <ForEnumerate each=move || contents.get().figures key=|id| *id let(seat, id)>
                    <MapMarker id at=Signal::derive(move || rect.cell(seat.get() as i32)) />
                </ForEnumerate>
            </g>
        }
    };
    view! { <g node_ref=group>{floors.into_iter().enumerate().map(section).collect_view()}</g> }
}

#[component]
fn FloorButton(floor: Floor, contents: Memo<Contents>) -> impl IntoView {
    let play = use_play();
    let Floor { number, name, rect, capacity, sight, is_goal } = floor;
    let taken = move || contents.read().figures.len() as i32;
    let free_seat = move |seat| {
        let (x, y) = rect.cell(seat);
        view! { <circle class="seat" cx={x - rect.x + MARKER / 2} cy={y - rect.y + MARKER / 2} r="13" /> }
    };
    let pitch = 60 / (sight.len() as i32).max(4);
    let dots = (0..).zip(sight).map(|(index, sight): (i32, _)| {
        let (class, letter) = sight_look(sight);
        view! {
            <g class=format!("sight {class}") transform=translate((13 + index * pitch, rect.height - 11))>
                <circle r="7" />
                <text>{letter}</text>
            </g>
        }
    });
    view! {
        <g
            class="floor"
            class:goal=is_goal
            class:near=move || contents.read().is_near
            role="button"
            tabindex="0"
            transform=translate((rect.x, rect.y))
            on:click=move |_| play.tap_section(number)
        >
            {svg::title().child(move || contents.read().label.clone())}
            <rect width=WIDTH height=rect.height />
            <text class="number" x="13" y="13">{number}</text>
            <text class="place" x="26" y="13">{name}</text>
            <text class="count" x={WIDTH - 7} y={rect.height - 10}>
                {move || format!("{}/{capacity}", taken())}
            </text>
            {move || (taken()..capacity).map(free_seat).collect_view()}
            {dots.collect_view()}
        </g>
    }
}

/// The class of a line of sight's dot, and its letter for those who cannot tell the colours.
fn sight_look(sight: Sight) -> (&'static str, String) {
    match sight {
        Sight::Red => ("red", t!("play-sight-red")),
        Sight::Blue => ("blue", t!("play-sight-blue")),
        Sight::Green => ("green", t!("play-sight-green")),
        Sight::Yellow => ("yellow", t!("play-sight-yellow")),
        Sight::Purple => ("purple", t!("play-sight-purple")),
        Sight::Orange => ("orange", t!("play-sight-orange")),
        Sight::Teal => ("teal", t!("play-sight-teal")),
        Sight::Pink => ("pink", t!("play-sight-pink")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn the_sections_that_a_selected_hero_can_reach_are_near() {
        let test = TestGame::with_map();
        assert!(contents(&test.view(), &[]).iter().all(|section| !section.is_near));
        let sections = contents(&test.view(), &[test.id("Pilot")]);
        assert_eq!((sections[0].is_near, sections[1].is_near), (false, true));
        assert!(sections[1].label.starts_with("Move to section 2. "));
    }

    #[test]
    fn markers_are_hidden_once_a_scene_without_the_map_has_begun() {
        assert_eq!(contents(&TestGame::starter().view(), &[])[0].figures.len(), 4);
        assert_eq!(contents(&TestGame::starter().rolled(1).view(), &[])[0].figures, []);
    }

    #[test]
    fn an_arrow_prefers_the_section_straight_ahead() {
        let rects = [(0, 0), (126, 120), (252, 0)].map(|(x, y)| Rect { x, y, height: 90 });
        assert_eq!(steer(&rects, 0, "ArrowRight"), Some(2));
        assert_eq!(steer(&rects, 0, "ArrowDown"), Some(1));
        assert_eq!(steer(&rects, 0, "ArrowLeft"), None);
    }
}
