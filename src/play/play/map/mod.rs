//! The map as an SVG: links underneath, then sections, barriers, trails and markers.

mod sections;

use engine::Command;
use engine::game::Tracking;
use engine::pack::Map;

pub use sections::{describe, sight_name};

use super::{Table, row};
use crate::play::ui::Sheet;
use crate::web::layout::Layout;
use crate::web::markup::{El, el, nothing, says};
use crate::web::widgets::{bare_button, button};

const LEGEND: &str = "Sections that share a lettered dot see each other. A green edge is the objective, an arrow is a move, and a stop sign is a block with its rounds left.";

pub fn pane(table: &Table) -> El {
    let Some(map) = table.game.scene_map(table.rules) else {
        return says("p.quiet", "This game has no map.");
    };
    let is_on = table.game.map(table.rules).is_some();
    let (layout, pane) = (Layout::new(map), el("section.stack").label("Map"));
    let (width, height) = (layout.width + 8, layout.height() + 8);
    let mut svg =
        el("svg.map").attr("viewBox", &format!("0 0 {width} {height}")).attr("role", "group");
    svg = svg.label("Sections and markers").attr("style", &format!("--width:{width}px"));
    svg.push(links(table, map, &layout, is_on));
    svg.push(sections::sections(table, map, &layout, is_on));
    svg.push(if is_on { trails(table, &layout) } else { nothing() });
    let is_whole = table.ui.shows_whole_map;
    let zoom = bare_button("fit", "Whole map").class("zoom").state("aria-pressed", is_whole);
    let zoom = table.app.does(zoom, |state| state.ui.shows_whole_map ^= true);
    let drawing =
        el(".chart").child(zoom).child(el(".drawing").class_if("whole", is_whole).child(svg));
    let legend = says("small", LEGEND);
    if is_on {
        pane.child(drawing).child(deeds(table)).child(legend)
    } else {
        pane.child(invitation(table)).child(drawing).child(legend)
    }
}

fn invitation(table: &Table) -> El {
    let text = match (table.game.heroes().count(), table.game.has_begun) {
        (0, _) => "The map needs at least one hero in the party.",
        (_, false) => {
            "With the map on, you enter the heroes’ moves. The app then moves the enemies, knows who is in range, and calls the ending."
        }
        (_, true) => {
            "With the map on, you enter the heroes’ moves and the app moves the enemies. Their markers will be where it last saw them, so check them once it is on."
        }
    };
    let on = table
        .offer(button("Use the map").class("primary"), Command::Track { tracking: Tracking::Map });
    el(".panel.stack").child(says("p.quiet", text)).child_if(table.game.heroes().count() > 0, on)
}

pub fn at(element: El, (x, y): (i32, i32)) -> El {
    element.attr("transform", &format!("translate({x} {y})"))
}

fn line(selector: &'static str, points: &[(i32, i32)]) -> El {
    let points: Vec<String> = points.iter().map(|(x, y)| format!("{x} {y}")).collect();
    el(selector).attr("d", &["M", &points.join("L")].concat())
}

fn links(table: &Table, map: &Map, layout: &Layout, is_on: bool) -> El {
    let mut links = el("g").state("aria-hidden", true);
    for &ends in &map.links {
        let Some(points) = layout.link(ends[0], ends[1]) else { continue };
        let block = table.game.block(ends).filter(|_| is_on || !table.game.has_begun);
        links.push(line("path.way", &points).class_if("blocked", block.is_some()));
        if let Some(block) = block {
            let rounds = block.lasts.rounds.map_or("✕".to_owned(), |rounds| rounds.to_string());
            let barrier =
                el("g.barrier").child(el("path").attr("d", "M-5-12H5l7 7V5l-7 7H-5l-7-7V-5z"));
            let barrier = table.app.opens(barrier, Sheet::Section(ends[0]));
            links.push(at(barrier.child(says("text", &rounds)), points[points.len() / 2]));
        }
    }
    links
}

/// An arrow with the mover's letter on each link crossed since the last roll.
fn trails(table: &Table, layout: &Layout) -> El {
    let (mut trails, mut used) = (el("g").state("aria-hidden", true), Vec::new());
    for (figure, sections) in table.report.iter().flat_map(|report| &report.trails) {
        for points in sections.windows(2).filter_map(|step| layout.link(step[0], step[1])) {
            let ((x, y), next) = (points[points.len() / 2], points[points.len() / 2 + 1]);
            let (dx, dy) = ((next.0 - x).signum(), (next.1 - y).signum());
            let angle =
                [[225, 180, 135], [270, 0, 90], [315, 0, 45]][(dx + 1) as usize][(dy + 1) as usize];
            // Each further arrow on a link lies beside the last, clear of any barrier.
            let lane = [22, -22, 44, -44][used.iter().filter(|it| **it == (x, y)).count() % 4];
            used.push((x, y));
            let head = el("path")
                .attr("d", "M-11-9H3l10 9-10 9h-14z")
                .attr("transform", &format!("rotate({angle})"));
            let arrow =
                el("g.trail").class_if("party", table.game[*figure].letter().is_none()).child(head);
            let place = if dy == 0 { (x, y + lane) } else { (x + lane, y) };
            trails.push(at(
                arrow.child(says("text", &sections::initials(table.game, *figure))),
                place,
            ));
        }
    }
    trails
}

/// What each enemy did in the last phase and why, where the board is not in view to tell it.
fn deeds(table: &Table) -> El {
    let mut list = el("ol.deeds").label("The last enemy phase");
    for deed in table.report.iter().flat_map(|report| &report.actions).filter(|_| !table.ui.is_wide)
    {
        list.push(row::brief(table, deed));
    }
    list
}
