//! Small components that several sheets use.

use engine::game::Health;
use leptos::prelude::*;
use words::t;

use crate::ui::pieces::Gauge;

/// A sentence with one part of it in bold, wherever the language puts that part.
#[component]
pub fn Emphasis(text: String, part: String) -> impl IntoView {
    let (before, part, after) = match text.split_once(&part) {
        Some((before, after)) => (before.to_owned(), part, after.to_owned()),
        None => (text, String::new(), String::new()),
    };
    view! { {before} <b>{part}</b> {after} }
}

/// A paragraph's heading in bold, and its text on the same line.
#[component]
pub fn RunIn(heading: String, text: String) -> impl IntoView {
    view! { <b>{heading}</b> " " {text} }
}

/// The first line of a list's entry: a name, and a note at its far end.
#[component]
pub fn Head(name: String, #[prop(into)] note: Signal<String>) -> impl IntoView {
    view! {
        <span class="head">
            <b>{name}</b>
            <small>{note}</small>
        </span>
    }
}

#[component]
pub fn Lines(lines: Vec<String>) -> impl IntoView {
    let lines = lines.into_iter().map(|line| view! { <li>{line}</li> });
    view! { <ul class="lines">{lines.collect_view()}</ul> }
}

/// Terms with their descriptions.
#[component]
pub fn Definitions(class: &'static str, entries: Vec<(String, String)>) -> impl IntoView {
    let entries = entries.into_iter().map(|(term, description)| {
        view! {
            <div>
                <dt>{term}</dt>
                <dd>{description}</dd>
            </div>
        }
    });
    view! { <dl class=class>{entries.collect_view()}</dl> }
}

/// Nothing for a figure that has no health.
#[component]
pub fn HealthGauge(health: Option<Health>) -> impl IntoView {
    health.map(|Health { now, max }| view! { <Gauge name=t!("play-health") now max /> })
}

/// A track, or health.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GaugeView {
    pub name: String,
    pub now: i32,
    pub max: i32,
}

/// Gauges with their names in view.
#[component]
pub fn NamedGauges(gauges: Vec<GaugeView>) -> impl IntoView {
    let gauges = gauges.into_iter().map(|GaugeView { name, now, max }| {
        let caption = name.clone();
        view! {
            <span>
                <span aria-hidden="true">{caption}</span>
                <Gauge name now max />
            </span>
        }
    });
    gauges.collect_view()
}

/// Short facts on one line. Empty ones are left out.
pub fn dotted(facts: impl IntoIterator<Item = String>) -> String {
    facts.into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ")
}
