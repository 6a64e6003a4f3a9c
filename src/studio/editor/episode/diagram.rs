//! Draws a graph. Nodes are links and labels are buttons, in the order in which they are read.

use design::plot::{Arrow, ArrowKind, Graph, Node, NodeKind};
use leptos::html::Div;
use leptos::prelude::*;
use words::t;

use super::layers::{LABEL, Layout, NODE, Point, Route, lay_out};
use crate::studio::state::{Page, Studio};
use crate::ui::Icon;

const HEAD_LENGTH: f32 = 8.0;

#[component]
pub fn Diagram(graph: Graph, name: String) -> impl IntoView {
    let ends: Vec<_> = graph
        .arrows
        .iter()
        .map(|arrow| (arrow.from, arrow.to, label_width(&arrow.label)))
        .collect();
    let Some(Layout { size, nodes, routes }) = lay_out(graph.nodes.len(), &ends) else {
        return view! { <p class="panel quiet">{t!("episode-too-large")}</p> }.into_any();
    };
    // On a narrow screen, the start is brought to the middle.
    let (frame, start) = (NodeRef::<Div>::new(), nodes.first().map_or(0.0, |node| node.0 / size.0));
    Effect::new(move || {
        if let Some(frame) = frame.get() {
            let left = start * frame.scroll_width() as f32 - frame.client_width() as f32 / 2.0;
            frame.set_scroll_left(left as i32);
        }
    });
    let mut ways: Vec<Vec<AnyView>> = graph.nodes.iter().map(|_| Vec::new()).collect();
    for (arrow, route) in graph.arrows.iter().cloned().zip(routes) {
        let (from, to) = (&graph.nodes[arrow.from].name, &graph.nodes[arrow.to].name);
        let name = t!("episode-arrow", label = &arrow.label, from = from, to = to);
        ways[arrow.from].push(view! { <Way arrow route name /> }.into_any());
    }
    let stops = graph.nodes.into_iter().zip(nodes).zip(ways).enumerate();
    let stops = stops.map(|(index, ((node, centre), ways))| {
        view! { <li><Stop node centre is_first={index == 0} />{ways}</li> }
    });
    view! {
        <div class="e-frame" node_ref=frame>
            <ul class="e-graph" aria-label=name style:width=rem(size.0) style:height=rem(size.1)>
                {stops.collect_view()}
            </ul>
        </div>
    }
    .into_any()
}

#[component]
fn Stop(node: Node, centre: Point, is_first: bool) -> impl IntoView {
    let (studio, Node { kind, name, at }) = (Studio::get(), node);
    let (class, caption) = match kind {
        NodeKind::Scene(_) if is_first => ("e-node e-first", Some(t!("episode-start"))),
        NodeKind::Scene(_) => ("e-node", Some(t!("episode-scene"))),
        NodeKind::Elsewhere(_) => ("e-node e-away", Some(t!("episode-elsewhere"))),
        NodeKind::Passage(id) => {
            ("e-node e-passage", Some(t!("episode-passage", number = id.index() + 1)))
        }
        NodeKind::End(..) => ("e-node e-end", None),
        NodeKind::Hero(_) => ("e-node", Some(t!("episode-hero"))),
        NodeKind::AnyScene => ("e-node e-away", None),
    };
    let href = studio.href(Page::showing(&at));
    let has_problem = move || studio.checked.read().severity_within(&at).is_some();
    view! {
        <a
            class=class
            href=href
            title=name.clone()
            style:left=rem(centre.0 - NODE.0 / 2.0)
            style:top=rem(centre.1 - NODE.1 / 2.0)
            style:width=rem(NODE.0)
            style:height=rem(NODE.1)
        >
            {caption.map(|caption| view! { <small>{caption}</small> " " })}
            <b>{name.clone()}</b>
            <Show when=has_problem>
                <span class="e-problem" role="img" aria-label=t!("episode-has-problem")>
                    <Icon name="warning" />
                </span>
            </Show>
        </a>
    }
}

#[component]
fn Way(arrow: Arrow, route: Route, name: String) -> impl IntoView {
    let (studio, Arrow { kind, label, at, .. }) = (Studio::get(), arrow);
    let class = match kind {
        ArrowKind::Onward => "e-way",
        ArrowKind::Loss => "e-way e-loss",
        ArrowKind::Tells => "e-way e-tells",
        ArrowKind::Decides => "e-way e-decides",
    };
    let width = label_width(&label);
    let [line, head] = outlines(&route.points);
    view! {
        <div class=class>
            <svg viewBox="0 0 16 16" aria-hidden="true">
                <path class="e-line" d=line />
                <path class="e-head" d=head />
            </svg>
            <button
                type="button"
                aria-label=name.clone()
                title=name
                style:left=rem(route.label.0 - width / 2.0)
                style:top=rem(route.label.1 - LABEL.1 / 2.0)
                style:width=rem(width)
                style:height=rem(LABEL.1)
                on:click=move |_| studio.jump_to(at.clone(), true)
            >
                <span>{label}</span>
            </button>
        </div>
    }
}

/// A short label takes less room. Outside ASCII, a letter may be as wide as it is high.
fn label_width(label: &str) -> f32 {
    let letters: f32 = label.chars().map(|letter| if letter.is_ascii() { 8.0 } else { 13.0 }).sum();
    (letters + 24.0).clamp(LABEL.1, LABEL.0)
}

fn rem(length: f32) -> String {
    format!("{}rem", length / 16.0)
}

/// The SVG paths of an arrow's line, and of its head.
fn outlines(points: &[Point]) -> [String; 2] {
    let [first, .., before, (x, tip)] = *points else { return Default::default() };
    let base = tip - HEAD_LENGTH.copysign(tip - before.1);
    let (mut line, mut last) = (format!("M{} {}", first.0, first.1), first);
    for &(x, y) in points[1..points.len() - 1].iter().chain([&(x, base)]) {
        let middle = (last.1 + y) / 2.0;
        line.push_str(&format!("C{} {middle} {x} {middle} {x} {y}", last.0));
        last = (x, y);
    }
    [line, format!("M{x} {tip}L{} {base}h10z", x - 5.0)]
}
