//! Small pieces that many screens use.

use std::sync::Arc;

use engine::Rules;
use engine::pack::{Card, Cube, Id, Role, Shape};

use super::markup::{El, el, says};

/// One of the symbols in `index.html`.
pub fn icon(name: &str) -> El {
    el("svg.icon").state("aria-hidden", true).child(el("use").attr("href", &["#i-", name].concat()))
}

pub fn button(text: &str) -> El {
    says("button.button", text).attr("type", "button")
}

/// A button that shows an icon before its text.
pub fn icon_button(name: &str, text: &str) -> El {
    el("button.button").attr("type", "button").child(icon(name)).child(says("span", text))
}

/// A link within the app that looks like [`icon_button`].
pub fn link_button(name: &str, text: &str, route: &str) -> El {
    el("a.button").attr("href", route).child(icon(name)).child(says("span", text))
}

/// A button that shows only an icon.
pub fn bare_button(name: &str, label: &str) -> El {
    el("button.bare").attr("type", "button").label(label).attr("title", label).child(icon(name))
}

/// A wide button in a list, with a second line.
pub fn choice(title: &str, detail: &str) -> El {
    el("button.choice").child(says("b", title)).child_if(!detail.is_empty(), says("small", detail))
}

pub fn switch(title: &str, detail: &str, is_on: bool) -> El {
    choice(title, detail).class("switch").attr("role", "switch").state("aria-checked", is_on)
}

/// A labelled line of text to edit.
pub fn text_field(label: &str, input: El, value: &str) -> El {
    let input = input.attr("maxlength", "60").attr("autocomplete", "off").attr("value", value);
    el("label.field").child(says("span", label)).child(input)
}

/// A number that can be stepped or typed. `set` also gets typed numbers that are out of range.
pub fn stepper(
    label: &str,
    value: i32,
    (least, most): (i32, i32),
    step: i32,
    set: Arc<dyn Fn(i32) + Send + Sync>,
) -> El {
    let nudge = |name, verb: &str, to: i32| {
        let (set, to) = (Arc::clone(&set), to.min(most).max(least));
        let button = bare_button(name, &[verb, label].concat()).state("aria-disabled", to == value);
        if to == value { button } else { button.on_tap(move || set(to)) }
    };
    let (less, more) =
        (nudge("minus", "Lower ", value - step), nudge("plus", "Raise ", value + step));
    let field = el("input").attr("inputmode", "numeric").label(label);
    let field = field.attr("value", &value.to_string());
    let field = field.on("change", move |typed| {
        set(typed.trim_end_matches('%').trim().parse().unwrap_or(i32::MIN))
    });
    el(".stepper").child(says("span", label)).child(el("div").child(less).child(field).child(more))
}

/// What a slot holds: a cube with its shape, or the outline of none.
pub fn cube(rules: &Rules, cube: Option<Id<Cube>>) -> El {
    let Some(cube) = cube.map(|cube| &rules[cube]) else { return el("span.cube.empty").key("") };
    let style = ["--cube:", &cube.colour].concat();
    let face = el("span.cube").class_if("dark", is_dark(&cube.colour));
    face.key(&cube.id).attr("style", &style).child(icon(shape_name(cube)))
}

/// The symbol on a cube.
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
    let [_, red, green, blue] = u32::from_str_radix(&colour[1..], 16).unwrap_or(0).to_be_bytes();
    3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue) < 1100
}

/// A card with each of the role's attacks. `frame` is its element, and `lit` the column in use.
pub fn card(frame: El, rules: &Rules, role: Id<Role>, id: Id<Card>, lit: Option<usize>) -> El {
    let card = rules.card(role, id);
    let mut face = frame.class("card");
    for (column, (attack, number)) in rules[role].attacks.iter().zip(&card.numbers).enumerate() {
        let line = el("span.line").class_if("lit", lit == Some(column));
        face.push(line.child(says("small", &attack.name)).child(says("b", &number.to_string())));
    }
    let has_note = card.reshuffle || !card.name.is_empty();
    let note = says("em", &card.name).child_if(card.reshuffle, icon("shuffle"));
    let reshuffles = if card.reshuffle { ", reshuffles" } else { "" };
    let label = ["Card ", &words::card_name(rules, role, id), reshuffles].concat();
    face.child_if(has_note, note).label(&label)
}

/// Pips for a small number, and figures for a large one.
pub fn gauge(name: &str, now: i32, max: i32) -> El {
    let mut gauge = el("span.gauge").attr("role", "img").label(&format!("{name} {now} of {max}"));
    if max > 6 {
        return gauge.text(&format!("{now}/{max}"));
    }
    for pip in 0..max {
        gauge.push(el("i").class_if("full", pip < now));
    }
    gauge
}

/// A labelled list to pick one of `options` from. `pick` is given its position.
pub fn select(
    label: &str,
    options: &[&str],
    chosen: usize,
    pick: Arc<dyn Fn(usize) + Send + Sync>,
) -> El {
    let mut list = el("select").attr("value", &chosen.to_string());
    for (index, option) in options.iter().enumerate() {
        list.push(says("option", option).attr("value", &index.to_string()));
    }
    let list = list.label(label).on("change", move |picked| picked.parse().map_or((), &*pick));
    el("label.field").child(says("span", label)).child(list)
}

/// A bar that is filled to `share`, from 0 to 1. It repeats a figure beside it.
pub fn meter(share: f64) -> El {
    let style = format!("width:{}%", (share * 100.0).ceil() as i32);
    el("span.meter").state("aria-hidden", true).child(el("i").attr("style", &style))
}
