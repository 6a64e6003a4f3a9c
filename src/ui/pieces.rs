//! The things on a real table: cubes, cards and gauges.

use engine::Rules;
use engine::pack::{Card, Cube, Id, Role, Shape};
use leptos::prelude::*;
use words::t;

use super::buttons::Icon;

/// A gauge with a larger maximum shows figures in place of pips.
const MOST_PIPS: i32 = 6;

/// How a cube looks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CubeView {
    pub colour: String,
    pub shape: &'static str,
}

impl CubeView {
    /// The cube that a slot holds, if any.
    pub fn of(rules: &Rules, cube: Option<Id<Cube>>) -> Option<Self> {
        let cube = &rules[cube?];
        Some(Self { colour: cube.colour.clone(), shape: shape_name(cube) })
    }
}

/// The icon on a cube.
pub fn shape_name(cube: &Cube) -> &'static str {
    match cube.shape.unwrap_or(Shape::Square) {
        Shape::Triangle => "triangle",
        Shape::Circle => "circle",
        Shape::Diamond => "diamond",
        Shape::Cross => "cross",
        Shape::Square => "square",
        Shape::Star => "star",
        Shape::Hexagon => "hexagon",
        Shape::Moon => "moon",
        Shape::Bolt => "bolt",
        Shape::Drop => "drop",
        Shape::Ring => "ring",
        Shape::Heart => "heart",
    }
}

/// Whether a mark on `#rrggbb` needs light ink.
pub fn is_dark(colour: &str) -> bool {
    let digits = colour.trim_start_matches('#');
    let [_, red, green, blue] = u32::from_str_radix(digits, 16).unwrap_or(0).to_be_bytes();
    3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue) < 1100
}

/// A cube with its shape, or the outline of none.
#[component]
pub fn CubeFace(cube: Option<CubeView>) -> impl IntoView {
    match cube {
        None => view! { <span class="cube empty" /> }.into_any(),
        Some(CubeView { colour, shape }) => {
            let class = if is_dark(&colour) { "cube dark" } else { "cube" };
            view! {
                <span class=class style=("--cube", colour)>
                    <Icon name=shape />
                </span>
            }
            .into_any()
        }
    }
}

/// How a card looks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CardView {
    /// What a screen reader calls it.
    pub label: String,
    /// Each of the role's attacks, with its number.
    pub lines: Vec<(String, i32)>,
    /// The line in use.
    pub lit: Option<usize>,
    pub name: String,
    pub reshuffles: bool,
}

impl CardView {
    pub fn new(rules: &Rules, role: Id<Role>, id: Id<Card>, lit: Option<usize>) -> Self {
        let (card, name) = (rules.card(role, id), words::card_name(rules, role, id));
        let attacks = rules[role].attacks.iter().map(|attack| attack.name.clone());
        Self {
            label: if card.reshuffle {
                t!("ui-card-reshuffles", card = name)
            } else {
                t!("ui-card", card = name)
            },
            lines: attacks.zip(card.numbers.iter().copied()).collect(),
            lit,
            name: card.name.clone(),
            reshuffles: card.reshuffle,
        }
    }
}

/// A card to look at.
#[component]
pub fn CardFace(card: CardView) -> impl IntoView {
    let label = card.label.clone();
    view! {
        <span class="card" role="img" aria-label=label>
            <CardLines card />
        </span>
    }
}

/// A card's numbers, to go within a line of text.
#[component]
pub fn MiniCard(card: CardView) -> impl IntoView {
    let numbers = card.lines.into_iter().enumerate().map(|(index, (_, number))| {
        view! { <b class=(card.lit == Some(index)).then_some("lit")>{number}</b> }
    });
    view! { <span class="mini-card" role="img" aria-label=card.label>{numbers.collect_view()}</span> }
}

/// A small card to tap.
#[component]
pub fn CardButton(card: CardView, #[prop(optional)] is_spent: bool) -> impl IntoView {
    let label = card.label.clone();
    view! {
        <button type="button" class="card small" class:spent=is_spent>
            <span class="unseen">{label}</span>
            <span class="lines-of-card" aria-hidden="true"><CardLines card /></span>
        </button>
    }
}

#[component]
fn CardLines(card: CardView) -> impl IntoView {
    let CardView { lines, lit, name, reshuffles, .. } = card;
    let lines = lines.into_iter().enumerate().map(|(index, (attack, number))| {
        view! {
            <span class="line" class:lit={lit == Some(index)}>
                <small>{attack}</small>
                <b>{number}</b>
            </span>
        }
    });
    let note = (reshuffles || !name.is_empty()).then(|| {
        view! { <em>{name} {reshuffles.then(|| view! { <Icon name="shuffle" /> })}</em> }
    });
    (lines.collect_view(), note)
}

/// Pips for a small number, and figures for a large one.
#[component]
pub fn Gauge(#[prop(into)] name: String, now: i32, max: i32) -> impl IntoView {
    let reading = if max > MOST_PIPS {
        format!("{now}/{max}").into_any()
    } else {
        (0..max).map(|pip| view! { <i class:full={pip < now} /> }).collect_view().into_any()
    };
    let label = t!("ui-gauge", name = name, now = now, max = max);
    view! { <span class="gauge" role="img" aria-label=label>{reading}</span> }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dark_cubes_get_light_ink() {
        assert!(is_dark("#202060"));
        assert!(!is_dark("#ffd76e"));
    }
}
