//! The printout's fonts, and the widths of their letters on this device.

use std::cell::RefCell;
use std::collections::BTreeMap;

use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

/// 6.5 points. No type is smaller.
pub const SMALLEST: f32 = 2.3;
/// The height of a line, in ems.
pub const LEADING: f32 = 1.2;
/// From the top of a line to its baseline, in ems.
pub const ASCENT: f32 = 0.93;
/// A printer's driver may round each letter's width up.
const SLACK: f32 = 1.01;
/// Letters are measured large, since browsers round small sizes.
const MEASURED_PIXELS: f32 = 200.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Font {
    Plain,
    Bold,
    Italic,
    Display,
}

impl Font {
    pub fn width(self, text: &str, size: f32) -> f32 {
        text.chars().map(|letter| self.ems(letter)).sum::<f32>() * size
    }

    /// The width of a letter, in ems.
    pub fn ems(self, letter: char) -> f32 {
        thread_local!(static WIDTHS: RefCell<BTreeMap<(Font, char), f32>> = RefCell::default());
        if cfg!(test) {
            // Native tests have no fonts to measure.
            return 0.5;
        }
        let measure = || self.measure(letter).unwrap_or(1.0) * SLACK;
        WIDTHS.with_borrow_mut(|widths| *widths.entry((self, letter)).or_insert_with(measure))
    }

    fn measure(self, letter: char) -> Option<f32> {
        thread_local!(static CONTEXT: Option<CanvasContext> = canvas_context());
        let font = self.css()?;
        CONTEXT.with(|context| {
            let context = context.as_ref()?;
            context.set_font(&font);
            Some(context.measure_text(&letter.to_string()).width() / MEASURED_PIXELS)
        })
    }

    /// The families come from the stylesheet, so that what is measured is what is drawn.
    fn css(self) -> Option<String> {
        let (style, property) = match self {
            Font::Plain => ("normal", "--print-sans"),
            Font::Bold => ("bold", "--print-sans"),
            Font::Italic => ("italic", "--print-sans"),
            Font::Display => ("bold", "--print-serif"),
        };
        let root = window().get_computed_style(&document().document_element()?).ok()??;
        let families = root.get_property_value(property).ok()?;
        Some(format!("{style} {MEASURED_PIXELS}px {families}"))
    }
}

fn canvas_context() -> Option<CanvasContext> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

#[wasm_bindgen]
extern "C" {
    type CanvasContext;
    #[wasm_bindgen(method, setter)]
    fn set_font(this: &CanvasContext, font: &str);
    #[wasm_bindgen(method, js_name = measureText)]
    fn measure_text(this: &CanvasContext, text: &str) -> TextSize;

    type TextSize;
    #[wasm_bindgen(method, getter)]
    fn width(this: &TextSize) -> f32;
}
