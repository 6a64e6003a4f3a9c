//! The ways between sections, their barriers, and the arrows of the last moves.

use leptos::prelude::*;

use super::markers::initials;
use crate::play::state::{GameView, SheetKind, use_play};
use crate::ui::map_layout::{Layout, translate};

type Point = (i32, i32);

#[derive(Clone, Debug, PartialEq, Eq)]
struct LinkView {
    path: String,
    barrier: Option<Barrier>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Barrier {
    at: Point,
    /// The section whose sheet can lift it.
    section: i32,
    /// The rounds that it has left, or a cross.
    text: String,
}

fn links(view: &GameView) -> Vec<LinkView> {
    let Some(map) = view.game.scene_map(view.rules) else { return Vec::new() };
    let (layout, is_current) = (Layout::new(map), view.is_map_on() || !view.game.has_begun);
    let link = |&ends: &[i32; 2]| {
        let points = layout.link(ends[0], ends[1])?;
        let barrier = view.game.block(ends).filter(|_| is_current).map(|block| Barrier {
            at: points[points.len() / 2],
            section: ends[0],
            text: block.lasts.rounds.map_or("✕".to_owned(), |rounds| rounds.to_string()),
        });
        let points: Vec<String> = points.iter().map(|(x, y)| format!("{x} {y}")).collect();
        Some(LinkView { path: format!("M{}", points.join("L")), barrier })
    };
    map.links.iter().filter_map(link).collect()
}

#[component]
pub fn Links() -> impl IntoView {
    let play = use_play();
    let links = play.memo(links);
    let link = move |LinkView { path, barrier }| {
        let is_blocked = barrier.is_some();
        let barrier = barrier.map(|Barrier { at, section, text }| {
            let open = move |_| play.app.show(SheetKind::Section(section));
            view! {
                <g class="barrier" transform=translate(at) on:click=open>
                    <path d="M-5-12H5l7 7V5l-7 7H-5l-7-7V-5z" />
                    <text>{text}</text>
                </g>
            }
        });
        view! { <path class="way" class:blocked=is_blocked d=path />{barrier} }
    };
    view! { <g aria-hidden="true">{move || links.get().into_iter().map(link).collect_view()}</g> }
}

/// An arrow with the mover's letter, on a link that was crossed since the last roll.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Arrow {
    at: Point,
    degrees: i32,
    initials: String,
    is_party: bool,
}

fn arrows(view: &GameView) -> Vec<Arrow> {
    let (Some(map), Some(report)) = (view.game.map(view.rules), view.report) else {
        return Vec::new();
    };
    let (layout, mut arrows, mut used) = (Layout::new(map), Vec::new(), Vec::new());
    for (figure, sections) in &report.trails {
        for points in sections.windows(2).filter_map(|step| layout.link(step[0], step[1])) {
            let (middle, next) = (points[points.len() / 2], points[points.len() / 2 + 1]);
            let (at, degrees) =
                place(middle, next, used.iter().filter(|at| **at == middle).count());
            used.push(middle);
            let is_party = view.game[*figure].letter().is_none();
            arrows.push(Arrow { at, degrees, initials: initials(view.game, *figure), is_party });
        }
    }
    arrows
}

/// Where an arrow lies and how it is turned. It lies beside the `earlier` ones, clear of any barrier.
fn place((x, y): Point, towards: Point, earlier: usize) -> (Point, i32) {
    const DEGREES: [[i32; 3]; 3] = [[225, 180, 135], [270, 0, 90], [315, 0, 45]];
    const LANES: [i32; 4] = [22, -22, 44, -44];
    let (dx, dy) = ((towards.0 - x).signum(), (towards.1 - y).signum());
    let lane = LANES[earlier % LANES.len()];
    let at = if dy == 0 { (x, y + lane) } else { (x + lane, y) };
    (at, DEGREES[(dx + 1) as usize][(dy + 1) as usize])
}

#[component]
pub fn Trails() -> impl IntoView {
    let arrows = use_play().memo(arrows);
    let arrow = |Arrow { at, degrees, initials, is_party }| {
        view! {
            <g class="trail" class:party=is_party transform=translate(at)>
                <path d="M-11-9H3l10 9-10 9h-14z" transform=format!("rotate({degrees})") />
                <text>{initials}</text>
            </g>
        }
    };
    view! { <g aria-hidden="true">{move || arrows.get().into_iter().map(arrow).collect_view()}</g> }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_arrow_on_a_link_lies_on_its_other_side() {
        assert_eq!(place((100, 50), (160, 50), 0), ((100, 72), 0));
        assert_eq!(place((100, 50), (40, 50), 1), ((100, 28), 180));
        assert_eq!(place((100, 50), (100, 90), 0), ((122, 50), 90));
    }
}
