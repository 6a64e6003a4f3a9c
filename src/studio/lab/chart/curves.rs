//! Chances as curves over a row of numbers, such as each attack's over the target's defence.

use leptos::prelude::*;
use words::percent;

use super::path::polyline;

/// The plot's area, in the drawing's units.
const LEFT: i32 = 42;
const TOP: i32 = 10;
const WIDTH: i32 = 296;
const HEIGHT: i32 = 140;
const BOTTOM: i32 = TOP + HEIGHT;
/// Keeps the first and the last dot inside the area.
const INSET: i32 = 8;
const MOST_TICKS: usize = 12;
/// One for each of the six role colours, to tell the curves apart without colour.
const DASHES: [&str; 6] = ["none", "7 4", "2 5", "12 4 2 4", "4 4", "14 6"];

/// Where the curves and the labels of the numbers are drawn.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plot {
    /// The x of each number.
    places: Vec<i32>,
    /// Each labelled number, with its x.
    ticks: Vec<(i32, i32)>,
    curves: Vec<Curve>,
    /// The x of the number that the pack has.
    mark: Option<i32>,
}

#[derive(Clone, Debug, PartialEq)]
struct Curve {
    name: String,
    points: Vec<(i32, i32)>,
    /// The outline of its intervals.
    band: Vec<(i32, i32)>,
}

impl Plot {
    /// Each of `attacks` has a name, and a chance for each of `defences`.
    pub fn new(defences: &[i32], attacks: Vec<(String, Vec<f64>)>) -> Self {
        let mut plot = Self::over(defences);
        attacks
            .into_iter()
            .for_each(|(name, chances)| plot.add_curve(name, chances.into_iter().enumerate(), &[]));
        plot
    }

    /// One with no curve yet.
    pub fn over(numbers: &[i32]) -> Self {
        let gaps = (numbers.len() as i32 - 1).max(1);
        let places: Vec<i32> = (0..numbers.len() as i32)
            .map(|index| LEFT + INSET + (WIDTH - 2 * INSET) * index / gaps)
            .collect();
        let ticks = numbers
            .iter()
            .copied()
            .zip(places.iter().copied())
            .step_by(numbers.len() / MOST_TICKS + 1);
        Self { ticks: ticks.collect(), places, ..Self::default() }
    }

    /// Each chance and each interval comes with the position of its number.
    pub fn add_curve(
        &mut self,
        name: String,
        chances: impl Iterator<Item = (usize, f64)>,
        intervals: &[(usize, (f64, f64))],
    ) {
        let point = |(index, chance): (usize, f64)| (self.places[index], y(chance));
        let highs = intervals.iter().map(|(index, (_, high))| (*index, *high));
        let lows = intervals.iter().rev().map(|(index, (low, _))| (*index, *low));
        let curve = Curve {
            name,
            points: chances.map(point).collect(),
            band: highs.chain(lows).map(point).collect(),
        };
        self.curves.extend((!curve.points.is_empty()).then_some(curve));
    }

    pub fn mark(&mut self, position: Option<usize>) {
        self.mark = position.map(|position| self.places[position]);
    }
}

fn y(chance: f64) -> i32 {
    TOP + ((1.0 - chance) * f64::from(HEIGHT)).round() as i32
}

/// The plot and its key. A table beside it has the same figures.
#[component]
pub fn Curves(plot: Plot, label: String, axis: String) -> impl IntoView {
    let levels = [0.0, 0.25, 0.5, 0.75, 1.0].map(|chance| {
        let level = y(chance);
        view! {
            <path class="rule" d=polyline(&[(LEFT, level), (LEFT + WIDTH, level)]) />
            <text class="level" x={LEFT - 6} y={level + 4}>{percent(chance)}</text>
        }
    });
    let ticks =
        plot.ticks.iter().map(|&(defence, x)| view! { <text x=x y={BOTTOM + 18}>{defence}</text> });
    let curves = plot.curves.iter().enumerate().map(|(index, curve)| {
        view! { <Stroke index path=polyline(&curve.points) dots=curve.points.clone() band=curve.band.clone() /> }
    });
    let key = plot.curves.iter().enumerate().map(|(index, curve)| {
        view! {
            <li>
                <svg aria-hidden="true">
                    <Stroke index path=polyline(&[(1, 5), (29, 5)]) />
                </svg>
                {curve.name.clone()}
            </li>
        }
    });
    view! {
        <div class="stack">
            <svg
                class="plot"
                role="img"
                aria-label=label
                viewBox=format!("0 0 {} {}", LEFT + WIDTH + 2, BOTTOM + 38)
            >
                {levels}
                {ticks.collect_view()}
                <text x={LEFT + WIDTH / 2} y={BOTTOM + 35}>{axis}</text>
                {plot.mark.map(|x| view! { <path class="mark" d=polyline(&[(x, TOP), (x, BOTTOM)]) /> })}
                {curves.collect_view()}
            </svg>
            <ul class="curve-key">{key.collect_view()}</ul>
        </div>
    }
}

/// A line in the colour and the dashes of the curve at `index`.
#[component]
fn Stroke(
    index: usize,
    path: String,
    #[prop(optional)] dots: Vec<(i32, i32)>,
    #[prop(optional)] band: Vec<(i32, i32)>,
) -> impl IntoView {
    let style = index % DASHES.len();
    view! {
        <g class="curve" style:color=format!("var(--role-{style})") stroke-dasharray=DASHES[style]>
            {(!band.is_empty()).then(|| view! { <path class="band" d=polyline(&band) /> })}
            <path d=path />
            {dots.into_iter().map(|(x, y)| view! { <circle cx=x cy=y r="3" /> }).collect_view()}
        </g>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_curve_runs_from_the_top_left_to_the_bottom_right() {
        let plot = Plot::new(&[2, 3, 4], vec![("Bite".to_owned(), vec![1.0, 0.5, 0.0])]);
        assert_eq!(plot.curves[0].points, [(50, TOP), (190, 80), (330, BOTTOM)]);
        assert_eq!(plot.ticks, [(2, 50), (3, 190), (4, 330)]);
    }

    #[test]
    fn a_band_goes_out_along_the_highs_and_back_along_the_lows() {
        let mut plot = Plot::over(&[1, 2, 3]);
        plot.add_curve(
            String::new(),
            [(0, 0.5), (2, 0.5)].into_iter(),
            &[(0, (0.0, 1.0)), (2, (0.5, 1.0))],
        );
        assert_eq!(plot.curves[0].band, [(50, TOP), (330, TOP), (330, 80), (50, BOTTOM)]);
    }

    #[test]
    fn many_defences_get_few_labels_and_a_lone_one_gets_its_own() {
        assert_eq!(Plot::new(&Vec::from_iter(0..30), Vec::new()).ticks.len(), 10);
        assert_eq!(Plot::new(&[7], Vec::new()).ticks, [(7, 50)]);
    }
}
