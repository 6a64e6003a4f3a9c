//! Draws pages and pieces. Unlike CSS backgrounds, SVG prints whatever the dialog's settings.

use leptos::prelude::*;
use words::t;

use super::layout::font::Font;
use super::layout::page::{Content, FRAME, MapPart, Page};
use super::layout::piece::{Hue, Piece, PieceKind};
use super::layout::shape::{Align, Ink, Paint, Point, Run, Shape, Size, TextStyle};
use super::state::Paper;
use crate::ui::art;
use crate::ui::pieces::{CubeView, is_dark};

/// The number of role colours in the stylesheet.
const ROLE_HUES: usize = 6;

/// A page, in the middle of its paper.
#[component]
pub fn PageView(page: Page, #[prop(into)] paper: Signal<Paper>) -> impl IntoView {
    let Page { number, name, margin, content: Content { shapes, pieces, map } } = page;
    let frame_corner = move || {
        let (width, height) = paper.get().size();
        translate(((width - FRAME.0) / 2.0, (height - FRAME.1) / 2.0))
    };
    let pieces = pieces.into_iter().map(|(at, piece)| view! { <PieceView piece at /> });
    let pieces = pieces.collect_view();
    let label = t!("print-page", number = number, name = name);
    view! {
        <div class="p-page">
            <svg
                class="p-paper"
                role="img"
                aria-label=label
                viewBox=move || view_box(paper.get().size())
            >
                <g transform=frame_corner>
                    <Shapes shapes />
                    {pieces}
                    {map.map(|part| view! { <MapView part /> })}
                    <g transform=format!("translate(-4.8 {}) rotate(-90)", FRAME.1)>
                        <Shapes shapes=margin />
                    </g>
                </g>
            </svg>
        </div>
    }
}

/// A piece on its own, for the screen.
#[component]
pub fn LonePiece(piece: Piece) -> impl IntoView {
    let bounds = view_box(piece.kind.size());
    view! {
        <svg class="p-paper" viewBox=bounds>
            <PieceView piece />
        </svg>
    }
}

#[component]
fn PieceView(piece: Piece, #[prop(optional)] at: Point) -> impl IntoView {
    let Piece { kind, hue, shapes } = piece;
    let (width, height) = kind.size();
    view! {
        <g class=piece_class(kind, hue) transform=translate(at)>
            <rect class="p-stock" width=width height=height />
            <Shapes shapes />
        </g>
    }
}

/// An inner `<svg>` cuts off what lies outside it.
#[component]
fn MapView(part: MapPart) -> impl IntoView {
    let MapPart { at: (x, y), size: (width, height), shapes } = part;
    view! {
        <svg x=x y=y width=width height=height>
            <Shapes shapes />
        </svg>
    }
}

#[component]
fn Shapes(shapes: Vec<Shape>) -> impl IntoView {
    shapes.into_iter().map(shape_view).collect_view()
}

fn shape_view(shape: Shape) -> AnyView {
    match shape {
        Shape::Rect { paint, at: (x, y), size: (width, height), radius } => {
            let class = paint_class(paint);
            view! { <rect class=class x=x y=y width=width height=height rx=radius /> }.into_any()
        }
        Shape::Circle { paint, centre: (x, y), radius } => {
            view! { <circle class=paint_class(paint) cx=x cy=y r=radius /> }.into_any()
        }
        Shape::Path { paint, points } => {
            let points: String = points.iter().map(|(x, y)| format!("{x:.2},{y:.2} ")).collect();
            view! { <polyline class=paint_class(paint) points=points /> }.into_any()
        }
        Shape::Text { style, text, at: (x, y) } => {
            let (class, size) = (text_class(style), style.size);
            view! { <text class=class x=x y=y font-size=size>{text}</text> }.into_any()
        }
        Shape::Line { runs, at: (x, y), size } => {
            let span = |Run { font, text }| view! { <tspan class=font_class(font)>{text}</tspan> };
            let spans = runs.into_iter().map(span).collect_view();
            view! { <text x=x y=y font-size=size>{spans}</text> }.into_any()
        }
        Shape::Symbol { ink, name, centre, side } => {
            view! { <SymbolView ink name centre side /> }.into_any()
        }
        Shape::Icon { ink, name, colour: None, centre, side } => {
            view! { <IconView ink name centre side /> }.into_any()
        }
        Shape::Icon { name, colour: Some(colour), centre, side, .. } => {
            view! { <IconOnDisc name colour centre side /> }.into_any()
        }
        Shape::Picture { address, at: (x, y), side } => {
            let fit = "xMidYMid slice";
            view! { <image href=address x=x y=y width=side height=side preserveAspectRatio=fit /> }
                .into_any()
        }
        Shape::Cube { cube: Some(cube), at, side } => {
            view! { <PrintedCube cube at side /> }.into_any()
        }
        Shape::Cube { cube: None, at: (x, y), side } => {
            view! { <rect class="p-space" x=x y=y width=side height=side rx={side / 5.0} /> }
                .into_any()
        }
    }
}

#[component]
fn SymbolView(ink: Ink, name: &'static str, centre: Point, side: f32) -> impl IntoView {
    view! {
        <use
            class=format!("p-symbol {}", ink_class(ink))
            href=format!("#i-{name}")
            x={centre.0 - side / 2.0}
            y={centre.1 - side / 2.0}
            width=side
            height=side
        />
    }
}

#[component]
fn IconView(ink: Ink, name: String, centre: Point, side: f32) -> impl IntoView {
    let outline = art::outline(&name);
    let corner = translate((centre.0 - side / 2.0, centre.1 - side / 2.0));
    view! {
        <path
            class=format!("p-icon {}", ink_class(ink))
            transform=format!("{corner} scale({:.5})", side / art::SIDE as f32)
            d=move || outline.get()
        />
    }
}

#[component]
fn IconOnDisc(name: String, colour: String, centre: Point, side: f32) -> impl IntoView {
    let is_dark = is_dark(&colour);
    view! {
        <g class="p-badge" class:p-dark=is_dark style=("--disc", colour)>
            <circle class="p-disc" cx=centre.0 cy=centre.1 r={side / 2.0} />
            <IconView ink=Ink::Black name centre side={side * 0.74} />
        </g>
    }
}

#[component]
fn PrintedCube(cube: CubeView, at: Point, side: f32) -> impl IntoView {
    let (CubeView { colour, shape }, (x, y)) = (cube, at);
    let (is_dark, centre) = (is_dark(&colour), (x + side / 2.0, y + side / 2.0));
    view! {
        <g class:p-dark=is_dark style=("--cube", colour)>
            <rect class="p-cube" x=x y=y width=side height=side rx={side / 5.0} />
            <SymbolView ink=Ink::Black name=shape centre side={side * 0.6} />
        </g>
    }
}

fn view_box((width, height): Size) -> String {
    format!("0 0 {width} {height}")
}

fn translate((x, y): Point) -> String {
    format!("translate({x:.2} {y:.2})")
}

fn piece_class(kind: PieceKind, hue: Hue) -> String {
    let kind = match kind {
        PieceKind::Card => "p-card",
        PieceKind::CardBack => "p-card p-back",
        PieceKind::Marker { .. } => "p-marker",
    };
    match hue {
        Hue::Plain => kind.to_owned(),
        Hue::Role(index) => format!("{kind} p-hue-{}", index % ROLE_HUES),
        Hue::Enemy => format!("{kind} p-foe"),
        Hue::Npc => format!("{kind} p-npc"),
        Hue::Story => format!("{kind} p-story"),
        Hue::Item => format!("{kind} p-item"),
    }
}

fn paint_class(paint: Paint) -> String {
    let class = match paint {
        Paint::Band => "p-band",
        Paint::Tint => "p-tint",
        Paint::Rule => "p-rule",
        Paint::Trim => "p-trim",
        Paint::White => "p-white",
        Paint::LetterSpace => "p-letter",
        Paint::Slot => "p-slot",
        Paint::CropMark => "p-crop",
        Paint::Barrier => "p-barrier",
        Paint::BarrierBar => "p-bar",
        Paint::Section => "p-floor",
        Paint::GoalSection => "p-floor p-goal",
        Paint::Seat => "p-seat",
        Paint::Tag => "p-band p-npc",
        Paint::Sight(index) => return format!("p-sight p-sight-{index}"),
        Paint::Link => "p-way",
        Paint::LinkEdge => "p-verge",
    };
    class.to_owned()
}

fn text_class(TextStyle { font, ink, align, .. }: TextStyle) -> String {
    let align = match align {
        Align::Start => "",
        Align::Centre => "p-centre",
        Align::End => "p-end",
    };
    [font_class(font), ink_class(ink), align].join(" ")
}

fn font_class(font: Font) -> &'static str {
    match font {
        Font::Plain => "",
        Font::Bold => "p-bold",
        Font::Italic => "p-italic",
        Font::Display => "p-display",
    }
}

fn ink_class(ink: Ink) -> &'static str {
    match ink {
        Ink::Black => "",
        Ink::Quiet => "p-quiet",
        Ink::Faint => "p-faint",
        Ink::Hued => "p-hued",
        Ink::OnBand => "p-on-band",
        Ink::OnTag => "p-on-band p-npc",
    }
}
