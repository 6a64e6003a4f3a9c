//! A bar with a whisker for its interval.

use leptos::prelude::*;

/// Each pair is two places along the bar's track, from 0 to 1, in either order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BarView {
    pub fill: (f64, f64),
    pub whisker: Option<(f64, f64)>,
}

/// It repeats a figure beside it, so a screen reader skips it.
#[component]
pub fn Bar(
    #[prop(into)] bar: Signal<BarView>,
    /// It grows from a mark in the middle.
    #[prop(optional)]
    is_centred: bool,
) -> impl IntoView {
    let whisker = move || {
        let ends = bar.get().whisker?;
        Some(view! { <i class="whisker" style:left=left(ends) style:width=width(ends) /> })
    };
    view! {
        <span class="extent" class:centred=is_centred aria-hidden="true">
            <i style:left=move || left(bar.get().fill) style:width=move || width(bar.get().fill) />
            {whisker}
        </span>
    }
}

fn left((one, other): (f64, f64)) -> String {
    format!("{:.2}%", one.min(other) * 100.0)
}

fn width((one, other): (f64, f64)) -> String {
    format!("{:.2}%", (one - other).abs() * 100.0)
}
