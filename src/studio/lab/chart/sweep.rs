//! The win rate over the values of a number, with a band for its interval.

use lab::study::{SweepPoint, SweepView};
use leptos::prelude::*;
use words::t;

use super::curves::{Curves, Plot};

fn plot(sweep: &SweepView) -> Plot {
    let place = |point: &SweepPoint| {
        sweep.values.iter().position(|value| *value == point.value).unwrap_or(0)
    };
    let mut plot = Plot::over(&sweep.values);
    for (name, points) in &sweep.curves {
        let rates = points.iter().map(|point| (place(point), point.rate));
        let intervals: Vec<_> = points.iter().map(|point| (place(point), point.interval)).collect();
        plot.add_curve(name.clone(), rates, &intervals);
    }
    plot.mark(sweep.values.iter().position(|value| *value == sweep.own));
    plot
}

#[component]
pub fn SweepChart(sweep: SweepView) -> impl IntoView {
    view! { <Curves plot=plot(&sweep) label=t!("lab-sweep-plot") axis=t!("lab-sweep-axis") /> }
}
