//! Where the figures stood, drawn on the scene's own map.

use engine::chance::Odds;
use lab::policy_label;
use leptos::prelude::*;
use words::{Message, message, t};

use super::path::polyline;
use crate::studio::lab::model::run::{Run, Side};
use crate::studio::lab::state::LabContext;
use crate::studio::lab::widgets::{Panel, Segments, Sideways, item};
use crate::ui::map_layout::{Layout, WIDTH};

const SIDES: [(Side, Message); 2] =
    [(Side::Heroes, message!("lab-heat-heroes")), (Side::Enemies, message!("lab-heat-enemies"))];
/// What fits a section's width.
const MOST_LETTERS: usize = 12;
/// The hottest section's tint, under which text can still be read.
const DEEPEST_TINT: f64 = 0.6;

/// What stays the same during a run.
#[derive(Clone, Default, PartialEq)]
struct Frame {
    note: String,
    label: String,
    width: i32,
    height: i32,
    links: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct SectionView {
    x: i32,
    y: i32,
    height: i32,
    name: String,
    tint: f64,
    /// Of the side's time.
    percent: u64,
}

/// None if the scene has no map.
fn frame(run: &Run, side: Side) -> Option<Frame> {
    let (experiment, _) = run.in_detail()?;
    let map = run.rules[experiment.scene].map.as_ref()?;
    let (layout, policy) = (Layout::new(map), policy_label(experiment.policy));
    let (note, label) = match side {
        Side::Heroes => (t!("lab-heat-heroes-note", policy = policy), t!("lab-heat-heroes-map")),
        Side::Enemies => (t!("lab-heat-enemies-note", policy = policy), t!("lab-heat-enemies-map")),
    };
    let links = map.links.iter().filter_map(|[from, to]| layout.link(*from, *to));
    let links = links.map(|points| polyline(&points)).collect();
    Some(Frame { note, label, width: layout.width, height: layout.height(), links })
}

fn sections(run: &Run, side: Side) -> Option<Vec<SectionView>> {
    let (experiment, tally) = run.in_detail()?;
    let map = run.rules[experiment.scene].map.as_ref()?;
    let heat = match side {
        Side::Heroes => &tally.hero_heat,
        Side::Enemies => &tally.enemy_heat,
    };
    let (layout, total, hottest) = (Layout::new(map), heat.iter().sum(), *heat.iter().max()?);
    let sections = map.sections.iter().map(|section| {
        let rect = layout.rect(section);
        let count = heat.get(section.number as usize).copied().unwrap_or(0);
        SectionView {
            x: rect.x,
            y: rect.y,
            height: rect.height,
            name: shortened(format!("{} {}", section.number, section.name)),
            tint: count as f64 / hottest.max(1) as f64 * DEEPEST_TINT,
            percent: Odds { ways: count, out_of: total }.percent(),
        }
    });
    Some(sections.collect())
}

fn shortened(name: String) -> String {
    if name.chars().count() > MOST_LETTERS {
        name.chars().take(MOST_LETTERS - 1).chain(['…']).collect()
    } else {
        name
    }
}

#[component]
pub fn HeatPanel() -> impl IntoView {
    let LabContext { state, .. } = expect_context();
    let side = state.heat_side;
    let frame = state.run_memo(move |run| frame(run, side.get()).unwrap_or_default());
    let sections = state.run_memo(move |run| sections(run, side.get()).unwrap_or_default());
    view! {
        <Show when=move || !sections.read().is_empty()>
            <Panel title=t!("lab-heat") note=move || frame.get().note>
                <Segments label=t!("lab-heat-side") options=SIDES value=side />
                <Sideways label=t!("lab-heat-map")>
                    <svg
                        class="heat"
                        class:enemies=move || side.get() == Side::Enemies
                        role="img"
                        aria-label=move || frame.get().label
                        viewBox=move || frame.with(|frame| format!("0 0 {} {}", frame.width, frame.height))
                        style=("--width", move || format!("{}px", frame.read().width))
                    >
                        <For
                            each=move || frame.get().links.into_iter().enumerate()
                            key=Clone::clone
                            let((_, link))
                        >
                            <path d=link />
                        </For>
                        <For each=move || 0..sections.read().len() key=|index| *index let(index)>
                            <HeatSection section=item(sections, index) />
                        </For>
                    </svg>
                </Sideways>
            </Panel>
        </Show>
    }
}

#[component]
fn HeatSection(section: Memo<SectionView>) -> impl IntoView {
    let height = move || section.read().height;
    let place = move || section.with(|section| format!("translate({} {})", section.x, section.y));
    view! {
        <g transform=place>
            <rect width=WIDTH height=height rx="12" />
            <rect
                class="tint"
                width=WIDTH
                height=height
                rx="12"
                fill-opacity=move || format!("{:.2}", section.read().tint)
            />
            <text x={WIDTH / 2} y="20">{move || section.get().name}</text>
            <text class="warmth" x={WIDTH / 2} y=move || height() / 2 + 16>
                {move || t!("lab-heat-percent", percent = section.get().percent)}
            </text>
        </g>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::studio::lab::model::fixtures::played_run;

    #[test]
    fn the_hottest_section_has_the_deepest_tint() {
        let mut run = played_run(1);
        let heat = &mut run.parties[1].1.tallies[1].enemy_heat;
        heat.fill(0);
        (heat[1], heat[2]) = (30, 10);
        let sections = sections(&run, Side::Enemies).unwrap();
        let shown = sections[..3].iter().map(|section| (section.percent, section.tint));
        assert!(shown.eq([(75, DEEPEST_TINT), (25, 10.0 / 30.0 * DEEPEST_TINT), (0, 0.0)]));
    }

    #[test]
    fn a_long_name_is_cut_between_letters() {
        assert_eq!(shortened("1 Überdruckschleuse".to_owned()), "1 Überdruck…");
        assert_eq!(shortened("2 Cargo hold".to_owned()), "2 Cargo hold");
    }
}
