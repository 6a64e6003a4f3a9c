//! How one attack's numbers are spread over a deck.

use std::collections::BTreeMap;

use engine::json::ValueExt;
use engine::pack::LARGEST_NUMBER;
use leptos::prelude::*;
use serde_json::Value;
use words::t;

/// Over a wider range than this, numbers that no card has get no bar.
const MOST_BARS: usize = 16;

/// How many of this card a deck has.
pub fn copies(card: &Value) -> i32 {
    card.get("copies").map_or(1, |copies| copies.as_whole().unwrap_or(0).clamp(0, LARGEST_NUMBER))
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Histogram {
    attack: String,
    /// How many cards have each number.
    counts: BTreeMap<i32, i64>,
    /// The numbers that are drawn as misses.
    misses: Vec<i32>,
}

impl Histogram {
    pub fn new(attack: &str, cards: &[Value], column: usize) -> Self {
        // Every attack has the same scale, so that they can be compared.
        let all =
            cards.iter().flat_map(|card| card["numbers"].as_list()).filter_map(Value::as_whole);
        let mut counts = match all.clone().min().zip(all.max()) {
            Some((least, most)) if (most.abs_diff(least) as usize) < MOST_BARS => {
                (least..=most).map(|number| (number, 0)).collect()
            }
            _ => BTreeMap::new(),
        };
        for card in cards {
            if let Some(number) = card["numbers"][column].as_whole() {
                *counts.entry(number).or_default() += i64::from(copies(card));
            }
        }
        Self { attack: attack.to_owned(), counts, misses: Vec::new() }
    }

    pub fn with_misses(self, misses: impl Fn(i32) -> bool) -> Self {
        Self {
            misses: self.counts.keys().copied().filter(|number| misses(*number)).collect(),
            ..self
        }
    }

    fn mean(&self) -> f64 {
        let sum: f64 =
            self.counts.iter().map(|(number, count)| f64::from(*number) * *count as f64).sum();
        sum / self.counts.values().sum::<i64>().max(1) as f64
    }

    /// What a screen reader says in place of the bars.
    fn description(&self) -> String {
        let bars = self.counts.iter().filter(|(_, count)| **count > 0);
        let bars: Vec<String> = bars
            .map(|(number, count)| t!("studio-histogram-bar", count = *count, number = *number))
            .collect();
        t!("studio-histogram", attack = &self.attack, bars = words::commas(&bars))
    }
}

#[component]
pub fn HistogramFigure(histogram: Histogram) -> impl IntoView {
    let tallest = histogram.counts.values().copied().max().unwrap_or(0).max(1);
    let has_labels = histogram.counts.len() <= MOST_BARS;
    let bars = histogram.counts.iter().map(|(&number, count)| {
        let (height, misses) =
            (format!("{}%", count * 100 / tallest), histogram.misses.contains(&number));
        view! {
            <span>
                <span><i class:misses=misses style:height=height /></span>
                {has_labels.then(|| view! { <small>{number}</small> })}
            </span>
        }
    });
    let (bars, description) = (bars.collect_view(), histogram.description());
    let mean = t!("studio-histogram-mean", mean = words::fixed(histogram.mean(), 1));
    view! {
        <figure>
            <figcaption><b>{histogram.attack}</b> " " <small>{mean}</small></figcaption>
            <div class="bars" role="img" aria-label=description>{bars}</div>
        </figure>
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn copies_count_and_all_attacks_share_one_scale() {
        let cards = [json!({"numbers": [2, 1], "copies": 3}), json!({"numbers": [4, "x"]})];
        let histogram = Histogram::new("Shot", &cards, 0);
        assert_eq!(histogram.counts, [(1, 0), (2, 3), (3, 0), (4, 1)].into());
        assert_eq!(histogram.description(), "Shot: 3 of 2, 1 of 4");
        assert_eq!(histogram.mean(), 2.5);
    }

    #[test]
    fn a_wide_range_has_no_empty_bars() {
        let cards = [json!({"numbers": [i32::MIN]}), json!({"numbers": [i32::MAX]})];
        assert_eq!(Histogram::new("Shot", &cards, 0).counts.len(), 2);
    }
}
