//! The sections of the map. Each is a button.

use engine::game::FigureId;
use engine::pack::{Section, Sight};
use engine::rules::conditions;
use engine::rules::paths::Ground;
use leptos::prelude::*;
use leptos::{ev, svg};
use wasm_bindgen::JsCast;
use web_sys::SvgElement;
use words::t;

use super::plan::{Plan, Room, TITLE};
use super::seating::is_current;
use crate::play::pieces::describe_section;
use crate::play::state::turn::walk;
use crate::play::state::{GameView, use_play};
use crate::ui::art::PlacedArt;
use crate::ui::browser::dom;
use crate::ui::map_layout::translate;

/// About how wide a letter of a section's name is.
const LETTER_WIDTH: i32 = 6;

/// What never changes about a section.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Floor {
    room: Room,
    name: String,
    icon: String,
    sight: Vec<Sight>,
    is_goal: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Contents {
    label: String,
    /// The seats between the party's and the enemies'.
    free: (i32, i32),
    /// A tap would move someone here within one turn.
    is_lit: bool,
}

/// Who would move if a section were tapped.
#[derive(Clone, Copy)]
enum Movers<'a> {
    /// With a board, those whom the players have selected.
    Selected(&'a [FigureId]),
    /// Without one, the hero in turn.
    InTurn(Option<FigureId>),
}

fn floors(view: &GameView, plan: &Plan) -> Vec<Floor> {
    let Some(map) = view.game.scene_map(view.rules) else { return Vec::new() };
    let floor = |(section, room): (&Section, &Room)| {
        let is_goal = map.is_goal(section.number);
        let letters = ((room.width() - if is_goal { 38 } else { 22 }) / LETTER_WIDTH) as usize;
        let name = match section.name.chars().count() > letters {
            true => section.name.chars().take(letters - 1).chain(['…']).collect(),
            false => section.name.clone(),
        };
        Floor {
            room: *room,
            name,
            icon: section.icon.clone(),
            sight: section.sight.clone(),
            is_goal,
        }
    };
    map.sections.iter().zip(&plan.rooms).map(floor).collect()
}

/// What each section holds, in the map's order.
fn contents(view: &GameView, movers: Movers) -> Vec<Contents> {
    let (rules, game) = (view.rules, view.game);
    let Some(map) = game.scene_map(rules) else { return Vec::new() };
    let reach = |id: &FigureId| {
        let figure = view.figure(*id)?;
        let moves = conditions::moves(rules, figure, rules.settings.hero_moves);
        Some((Ground { map, game }.open_from(figure.section?), moves))
    };
    let reaches: Vec<_> = match movers {
        Movers::Selected(figures) => figures.iter().filter_map(reach).collect(),
        Movers::InTurn(hero) => hero.iter().filter_map(reach).collect(),
    };
    let contents = |section: &Section| {
        let (number, about) = (section.number, describe_section(view, map, section));
        let is_near = !reaches.is_empty()
            && reaches.iter().all(|(paths, moves)| (1..=*moves).contains(&paths.distance(number)));
        let (is_lit, is_move) = match movers {
            Movers::Selected(figures) => (is_near, !figures.is_empty()),
            Movers::InTurn(hero) => {
                let is_allowed =
                    is_near && hero.is_some_and(|hero| view.allows(&walk(hero, number)));
                (is_allowed, is_allowed)
            }
        };
        let here = |side: &[FigureId]| {
            let here =
                side.iter().filter(|id| is_current(view) && game[**id].section == Some(number));
            here.count() as i32
        };
        Contents {
            label: match is_move {
                true => t!("play-move-to-section", section = number, about = about),
                false => t!("play-section", section = number, about = about),
            },
            free: (here(&game.party), section.capacity - here(&game.board)),
            is_lit,
        }
    };
    map.sections.iter().map(contents).collect()
}

/// The nearest of `rooms` in the direction of an arrow key, from the one at `from`.
fn steer(rooms: &[Room], from: usize, key: &str) -> Option<usize> {
    let (right, down) = match key {
        "ArrowLeft" => (-1, 0),
        "ArrowRight" => (1, 0),
        "ArrowUp" => (0, -1),
        "ArrowDown" => (0, 1),
        _ => return None,
    };
    let here = rooms.get(from)?.cell();
    let cost = |room: &Room| {
        let (dx, dy) = (room.cell().0 - here.0, room.cell().1 - here.1);
        let (along, aside) = (dx * right + dy * down, (dx * down + dy * right).abs());
        (along > 0).then_some(along + 3 * aside)
    };
    let ahead = rooms.iter().enumerate().filter_map(|(index, room)| Some((cost(room)?, index)));
    ahead.min().map(|(_, index)| index)
}

#[component]
pub fn Sections(plan: StoredValue<Plan>) -> impl IntoView {
    let play = use_play();
    let floors = play.peek(|view| floors(view, &plan.read_value()));
    let all = play.table_memo(move |view| match view.game.is_refereed {
        true if play.playback.read().is_some() => contents(view, Movers::InTurn(None)),
        true => contents(view, Movers::InTurn(play.turn.read().hero(view))),
        false => contents(view, Movers::Selected(&play.selection.read().figures)),
    });
    let group = NodeRef::<svg::G>::new();

    let pressed = move |index: usize, event: ev::KeyboardEvent| {
        let next = steer(&plan.read_value().rooms, index, &event.key())?;
        event.prevent_default();
        let floors = dom::find_all(&*group.get_untracked()?, ".floor");
        floors.get(next)?.unchecked_ref::<SvgElement>().focus().ok()
    };
    let section = |(index, floor): (usize, Floor)| {
        let contents = Memo::new(move |_| all.read().get(index).cloned().unwrap_or_default());
        view! { <FloorButton floor contents on:keydown=move |event| _ = pressed(index, event) /> }
    };
    view! { <g node_ref=group>{floors.into_iter().enumerate().map(section).collect_view()}</g> }
}

#[component]
fn FloorButton(floor: Floor, contents: Memo<Contents>) -> impl IntoView {
    let play = use_play();
    let Floor { room, name, icon, sight, is_goal } = floor;
    let (width, height) = (room.width(), room.height());
    let free_seats = move || {
        let (first, end) = contents.read().free;
        let seats = (first..end).map(|seat| room.seat(seat));
        seats.map(|(x, y)| format!("M{} {}h0", x - room.x, y - room.y)).collect::<String>()
    };
    let pitch = (width - 16) / (sight.len() as i32).max(1);
    let dots = (0..).zip(sight).map(|(index, sight): (i32, _)| {
        let (class, letter) = sight_look(sight);
        view! {
            <g class=format!("sight {class}") transform=translate((12 + index * pitch.min(12), height + 1))>
                <circle r="5.5" />
                <text>{letter}</text>
            </g>
        }
    });
    let (centre, size) = ((width / 2, (TITLE + height) / 2 - 2), (height - TITLE).min(width) - 12);
    view! {
        <g
            class="floor"
            class:goal=is_goal
            class:lit=move || contents.read().is_lit
            role="button"
            tabindex="0"
            transform=translate((room.x, room.y))
            on:click=move |_| play.tap_section(room.number)
        >
            {svg::title().child(move || contents.read().label.clone())}
            <rect class="ground" width=width height=height />
            <rect class="tiles" width=width height=height />
            <PlacedArt icon centre size />
            <path class="seats" d=free_seats />
            <text class="place" x="7" y="10"><tspan>{room.number}</tspan>" "{name}</text>
            {is_goal.then(|| view! { <use class="pennant" href="#i-flag" x={width - 19} y="3" width="14" height="14" /> })}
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

    fn lit(test: &TestGame, movers: Movers) -> Vec<usize> {
        let sections = (1..).zip(contents(&test.view(), movers));
        sections.filter(|(_, section)| section.is_lit).map(|(number, _)| number).collect()
    }

    #[test]
    fn the_sections_that_a_selected_hero_can_reach_are_lit() {
        let test = TestGame::with_map();
        assert!(lit(&test, Movers::Selected(&[])).is_empty());
        let pilot = Movers::Selected(&[test.id("Pilot")]);
        assert_eq!(lit(&test, pilot), [2]);
        assert!(contents(&test.view(), pilot)[1].label.starts_with("Move to section 2. "));
    }

    #[test]
    fn without_a_board_nothing_is_lit_for_a_hero_who_has_moved() {
        let test = TestGame::without_board();
        let pilot = test.id("Pilot");
        assert_eq!(lit(&test, Movers::InTurn(Some(pilot))), [2]);
        assert!(lit(&test.after(walk(pilot, 2)), Movers::InTurn(Some(pilot))).is_empty());
    }

    #[test]
    fn an_arrow_prefers_the_section_straight_ahead() {
        let plan = Plan::of(TestGame::starter().view().rules.scenes[0].map.as_ref().unwrap());
        let steered =
            ["ArrowRight", "ArrowDown", "ArrowLeft"].map(|key| steer(&plan.rooms, 0, key));
        assert_eq!(steered, [Some(1), Some(2), None]);
    }
}
