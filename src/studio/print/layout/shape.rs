//! The marks that a printer makes.

use std::f32::consts::FRAC_PI_4;

use super::font::Font;
use crate::ui::pieces::CubeView;

/// Across and down.
pub type Point = (f32, f32);
/// Width and height.
pub type Size = (f32, f32);

/// One mark. Those later in a list are drawn over those before.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Rect {
        paint: Paint,
        at: Point,
        size: Size,
        radius: f32,
    },
    Circle {
        paint: Paint,
        centre: Point,
        radius: f32,
    },
    Path {
        paint: Paint,
        points: Vec<Point>,
    },
    /// A name or a number. `at` is on its baseline.
    Text {
        style: TextStyle,
        text: String,
        at: Point,
    },
    /// A line of a paragraph, from the left end of its baseline.
    Line {
        runs: Vec<Run>,
        at: Point,
        size: f32,
    },
    /// One of the symbols in `style/symbols.svg`.
    Symbol {
        ink: Ink,
        name: &'static str,
        centre: Point,
        side: f32,
    },
    /// The pack's check has made sure that `address` is a `data:` image.
    Picture {
        address: String,
        at: Point,
        side: f32,
    },
    /// One of the pack's icons. On a disc of `colour`, it is black or white whatever its ink.
    Icon {
        ink: Ink,
        name: String,
        colour: Option<String>,
        centre: Point,
        side: f32,
    },
    /// A cube with its symbol, or the dashed outline of none.
    Cube {
        cube: Option<CubeView>,
        at: Point,
        side: f32,
    },
}

/// How a box or a line is filled and outlined. The colours are in `style/studio/paper.css`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// Solid, in the hue of the card or page.
    Band,
    /// A pale shade of that hue.
    Tint,
    /// A thin line in that hue.
    Rule,
    /// An ornament on a band.
    Trim,
    White,
    /// The space for an enemy's letter.
    LetterSpace,
    /// A place for a cube or a tick.
    Slot,
    CropMark,
    Barrier,
    BarrierBar,
    Section,
    GoalSection,
    /// A place for a figure in a section.
    Seat,
    /// The band that says "Start" or "Objective".
    Tag,
    /// The dot for the nth sight colour.
    Sight(usize),
    Link,
    LinkEdge,
}

/// The colour of text or of a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Black,
    Quiet,
    Faint,
    Hued,
    OnBand,
    OnTag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Start,
    Centre,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    pub font: Font,
    pub size: f32,
    pub ink: Ink,
    pub align: Align,
}

impl TextStyle {
    pub const fn new(font: Font, size: f32, ink: Ink) -> Self {
        Self { font, size, ink, align: Align::Start }
    }

    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }
}

/// A stretch of a line in one font.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub font: Font,
    pub text: String,
}

impl Run {
    pub fn new(font: Font, text: impl Into<String>) -> Self {
        Self { font, text: text.into() }
    }
}

impl Shape {
    pub fn rect(paint: Paint, at: Point, size: Size, radius: f32) -> Self {
        Self::Rect { paint, at, size, radius }
    }

    pub fn circle(paint: Paint, centre: Point, radius: f32) -> Self {
        Self::Circle { paint, centre, radius }
    }

    pub fn path(paint: Paint, points: &[Point]) -> Self {
        Self::Path { paint, points: points.to_vec() }
    }

    /// One line that is known to fit.
    pub fn text(style: TextStyle, text: impl Into<String>, at: Point) -> Self {
        Self::Text { style, text: text.into(), at }
    }

    /// A bold number or letter around a point.
    pub fn centred(ink: Ink, text: impl ToString, (x, y): Point, size: f32) -> Self {
        let style = TextStyle::new(Font::Bold, size, ink).aligned(Align::Centre);
        Self::text(style, text.to_string(), (x, y + size * 0.35))
    }

    pub fn icon(ink: Ink, name: &str, centre: Point, side: f32) -> Self {
        Self::Icon { ink, name: name.to_owned(), colour: None, centre, side }
    }

    /// The stop sign of a blocked link.
    pub fn barrier((x, y): Point, radius: f32) -> Self {
        let corner = |index: u8| {
            let angle = (f32::from(index) + 0.5) * FRAC_PI_4;
            (x + radius * angle.cos(), y + radius * angle.sin())
        };
        // It goes on past its first corner, so that an outline has no notch there.
        Self::Path { paint: Paint::Barrier, points: (0..10).map(corner).collect() }
    }

    fn moved(mut self, (across, down): Point) -> Self {
        let points = match &mut self {
            Self::Path { points, .. } => points.as_mut_slice(),
            Self::Rect { at, .. }
            | Self::Text { at, .. }
            | Self::Line { at, .. }
            | Self::Picture { at, .. }
            | Self::Cube { at, .. }
            | Self::Circle { centre: at, .. }
            | Self::Icon { centre: at, .. }
            | Self::Symbol { centre: at, .. } => std::slice::from_mut(at),
        };
        for (x, y) in points {
            *x += across;
            *y += down;
        }
        self
    }
}

/// The same shapes with their origin at `to`.
pub fn moved(shapes: Vec<Shape>, to: Point) -> Vec<Shape> {
    shapes.into_iter().map(|shape| shape.moved(to)).collect()
}

/// The name of each icon, in the order in which they are drawn.
pub fn icons(shapes: &[Shape]) -> impl Iterator<Item = &str> {
    shapes.iter().filter_map(|shape| match shape {
        Shape::Icon { name, .. } => Some(name.as_str()),
        _ => None,
    })
}

/// The text of each label and line, in the order in which they are drawn.
#[cfg(test)]
pub fn texts(shapes: &[Shape]) -> Vec<String> {
    let text = |shape: &Shape| match shape {
        Shape::Text { text, .. } => Some(text.clone()),
        Shape::Line { runs, .. } => Some(runs.iter().map(|run| run.text.as_str()).collect()),
        _ => None,
    };
    shapes.iter().filter_map(text).collect()
}
