//! Where the figures stood, drawn on the scene's own map.

use engine::chance::Odds;

use super::run::Run;
use super::{charts, segments};
use crate::studio::app::App;
use crate::web::layout::{Layout, WIDTH};
use crate::web::markup::{El, el, nothing, says};

/// What fits a section's width.
const LETTERS: usize = 12;
/// The hottest section's tint, under which text can still be read.
const DEEPEST: f64 = 0.6;

pub fn panel(app: App, run: &Run) -> El {
    let (experiment, tally) = run.in_detail();
    let Some(map) = &run.rules[experiment.scene].map else { return nothing() };
    let (who, heat) = match run.shows_enemy_heat {
        true => ("enemies", &tally.enemy_heat),
        false => ("heroes", &tally.hero_heat),
    };
    let (layout, hottest) = (Layout::new(map), heat.iter().copied().max().unwrap_or(0).max(1));
    let mut drawing = el("svg.heat")
        .class(who)
        .attr("role", "img")
        .label(&format!("Heat map of the {who}. “Where the figures stood” has its numbers."))
        .attr("viewBox", &format!("0 0 {} {}", layout.width, layout.height()))
        .attr("style", &format!("--width:{}px", layout.width));
    for points in map.links.iter().filter_map(|[from, to]| layout.link(*from, *to)) {
        drawing.push(el("path").attr("d", &charts::polyline(points)));
    }
    for section in &map.sections {
        let (rect, count) = (layout.rect(section), heat[section.number as usize]);
        let floor = |selector| {
            let sides = [
                ("x", rect.x),
                ("y", rect.y),
                ("width", WIDTH),
                ("height", rect.height),
                ("rx", 12),
            ];
            charts::placed(el(selector), &sides)
        };
        let mut name = format!("{} {}", section.number, section.name);
        if name.chars().count() > LETTERS {
            name = name.chars().take(LETTERS - 1).chain(['…']).collect();
        }
        let (x, y) = rect.centre();
        let tint = format!("{:.2}", count as f64 / hottest as f64 * DEEPEST);
        let figure = Odds { ways: count, out_of: heat.iter().sum() }.to_string();
        drawing.push(
            el("g")
                .child(floor("rect"))
                .child(floor("rect.tint").attr("fill-opacity", &tint))
                .child(charts::placed(says("text", &name), &[("x", x), ("y", rect.y + 20)]))
                .child(charts::placed(says("text.warmth", &figure), &[("x", x), ("y", y + 16)])),
        );
    }
    let note = format!(
        "Policy: {}. The share of the {who}’ time in each section. Deeper is longer.",
        experiment.policy.name()
    );
    let sides = segments(
        app,
        "Whose heat",
        &["Heroes", "Enemies"],
        run.shows_enemy_heat.into(),
        |lab, at| lab.run.iter_mut().for_each(|run| run.shows_enemy_heat = at == 1),
    );
    charts::panel("Heat map", &note).child(sides).child(charts::sideways("The map", drawing))
}
