//! SVG shapes, in millimetres. Unlike CSS backgrounds, they print whatever the dialog's settings.

use engine::Rules;
use engine::pack::{Cube, Id};

use crate::web::markup::{El, el, says};
use crate::web::widgets::{is_dark, shape_name};

pub type Point = (f32, f32);

/// The number of role colours in the stylesheet.
const HUES: usize = 6;

pub fn hue(index: usize) -> String {
    format!("p-hue-{}", index % HUES)
}

pub fn sized(element: El, numbers: &[(&'static str, f32)]) -> El {
    numbers.iter().fold(element, |it, (name, number)| it.attr(name, &format!("{number:.2}")))
}

pub fn at(element: El, (x, y): Point) -> El {
    element.attr("transform", &format!("translate({x:.2} {y:.2})"))
}

pub fn group(children: impl IntoIterator<Item = El>) -> El {
    children.into_iter().fold(el("g"), El::child)
}

pub fn rect(class: &str, (x, y): Point, (width, height): Point, radius: f32) -> El {
    let numbers = [("x", x), ("y", y), ("width", width), ("height", height), ("rx", radius)];
    sized(el("rect").class(class), &numbers)
}

pub fn circle(class: &str, (x, y): Point, radius: f32) -> El {
    sized(el("circle").class(class), &[("cx", x), ("cy", y), ("r", radius)])
}

pub fn line(class: &str, points: &[Point]) -> El {
    let points: Vec<String> = points.iter().map(|(x, y)| format!("{x:.2} {y:.2}")).collect();
    el("path").class(class).attr("d", &["M", &points.join("L")].concat())
}

/// One line that is known to fit, from the left end of its baseline.
pub fn text(class: &str, words: &str, (x, y): Point, size: f32) -> El {
    sized(says("text", words).class(class), &[("x", x), ("y", y), ("font-size", size)])
}

/// A number or a letter around a point.
pub fn centred(class: &str, words: &str, (x, y): Point, size: f32) -> El {
    text(class, words, (x, y + size * 0.35), size).class("p-centre p-bold")
}

/// One of the page's symbols around a point.
pub fn symbol(class: &str, name: &str, (x, y): Point, size: f32) -> El {
    let symbol = el("use.p-symbol").class(class).attr("href", &["#i-", name].concat());
    let half = size / 2.0;
    sized(symbol, &[("x", x - half), ("y", y - half), ("width", size), ("height", size)])
}

/// `address` has been checked to be a `data:` image.
pub fn picture(address: &str, (x, y): Point, side: f32) -> El {
    let image = el("image").attr("href", address).attr("preserveAspectRatio", "xMidYMid slice");
    sized(image, &[("x", x), ("y", y), ("width", side), ("height", side)])
}

/// A cube with its mark, or the outline of none.
pub fn cube(rules: &Rules, cube: Option<Id<Cube>>, (x, y): Point, side: f32) -> El {
    let square = |class| rect(class, (x, y), (side, side), side / 5.0);
    let Some(cube) = cube.map(|cube| &rules[cube]) else { return square("p-space") };
    let mark = symbol("", shape_name(cube), (x + side / 2.0, y + side / 2.0), side * 0.6);
    let face = group([square("p-cube"), mark]).class_if("p-dark", is_dark(&cube.colour));
    face.attr("style", &["--cube:", &cube.colour].concat())
}

/// The stop sign of a blocked link.
pub fn barrier((x, y): Point, radius: f32) -> El {
    let corner = |index: u8| {
        let angle = (f32::from(index) + 0.5) * std::f32::consts::FRAC_PI_4;
        (x + radius * angle.cos(), y + radius * angle.sin())
    };
    line("p-barrier", &(0..10).map(corner).collect::<Vec<_>>())
}
