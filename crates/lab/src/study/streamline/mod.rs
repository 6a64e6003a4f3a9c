//! The work that a scene would be with cardboard, and what it would cost to do without some rules.

mod cuts;
mod tables;

use std::sync::Arc;

use engine::json::number;
use engine::{Refusal, Rules};
use serde_json::{Value, json};
use words::{percent, points, t};

use self::cuts::Cut;
use super::survey::{Survey, check_size};
use super::{Offer, Offers, Progress, Study, scenes};
use crate::cardboard::{Cardboard, Component};
use crate::compare::Difference;
use crate::finding::Finding;
use crate::job::{Answer, Job};
use crate::sample::{Sample, Variant};
use crate::trial::Experiment;

/// A smaller saving is lost among the games' differences in length.
const LEAST_SAVING: f64 = 0.005;

pub struct Streamline {
    rules: Arc<Rules>,
    experiment: Experiment,
    /// A variant for each scene, as the pack is.
    counts: Survey,
    /// What could go from the chosen scene, with a variant for each.
    cuts: Option<(Vec<Cut>, Survey)>,
}

/// What a cut was measured to do.
struct Price<'a> {
    cut: &'a Cut,
    /// The share of the draws, of the cube moves and of the look-ups in a round that it saves.
    savings: [f64; 3],
    /// The same of all three together.
    saving: f64,
    /// How many fewer cards the scene's decks have.
    cards: i64,
    wins: Difference,
}

impl Streamline {
    /// # Errors
    /// If that is too many games.
    pub fn new(rules: Arc<Rules>, experiment: &Experiment, trials: u32) -> Result<Self, String> {
        check_size(rules.scenes.len().max(cuts::MOST), trials)?;
        let variant = |scene| Variant {
            edits: Vec::new(),
            experiments: vec![Experiment { scene, ..experiment.clone() }],
            counts_cardboard: true,
        };
        let counts = Survey::new(scenes(&rules).map(variant).collect(), trials);
        Ok(Self { rules, experiment: experiment.clone(), counts, cuts: None })
    }

    /// The chosen scene as the pack is.
    fn base(&self) -> Option<&Sample> {
        self.counts.whole_samples(self.experiment.scene.index())?.first()
    }

    /// Those that are within noise come first, and of those the ones that save most.
    fn prices(&self) -> Vec<Price<'_>> {
        let Some(((cuts, survey), base)) = self.cuts.as_ref().zip(self.base()) else {
            return Vec::new();
        };
        let prices = cuts
            .iter()
            .enumerate()
            .filter_map(|(at, cut)| Some(Price::of(cut, base, survey.whole_samples(at)?.first()?)));
        // What saves nothing is worth cutting only if it changes nothing either.
        let mut prices: Vec<Price> = prices
            .filter(|price| {
                price.saving >= LEAST_SAVING || price.cards > 0 || price.wins.is_noise()
            })
            .collect();
        prices.sort_by(|one, other| {
            other
                .wins
                .is_noise()
                .cmp(&one.wins.is_noise())
                .then(other.saving.total_cmp(&one.saving))
        });
        prices
    }
}

impl<'a> Price<'a> {
    fn of(cut: &'a Cut, before: &Sample, after: &Sample) -> Self {
        let [old, new] = [before, after].map(|sample| &sample.cardboard);
        let saved = |was: u64, is: u64| match was {
            0 => 0.0,
            _ => {
                1.0 - (is as f64 / new.rounds.max(1) as f64)
                    / (was as f64 / old.rounds.max(1) as f64)
            }
        };
        let cards = |cardboard: &Cardboard| {
            let decks = cardboard
                .components
                .iter()
                .filter(|(component, _)| matches!(component, Component::Deck(_)));
            decks.map(|(_, cards)| *cards as i64).sum::<i64>()
        };
        let (was, is) = (old.total(), new.total());
        Self {
            cut,
            savings: [0, 1, 2].map(|part| saved(was.parts()[part], is.parts()[part])),
            saving: saved(was.total(), is.total()),
            cards: cards(old) - cards(new),
            wins: after.change_from(before),
        }
    }

    /// "18% fewer cube moves, and the win rate within noise."
    fn words(&self) -> String {
        let mut parts = Vec::new();
        for (saving, kind) in self.savings.into_iter().zip(["draws", "moves", "looks"]) {
            let share = percent((saving.abs() * 100.0).round() / 100.0);
            if saving >= LEAST_SAVING {
                parts.push(t!("balance-saves", share = share, kind = kind));
            } else if saving <= -LEAST_SAVING {
                parts.push(t!("balance-costs", share = share, kind = kind));
            }
        }
        parts.extend((self.cards > 0).then(|| t!("balance-saves-cards", cards = self.cards)));
        let work = if parts.is_empty() { t!("balance-same-work") } else { words::list(&parts) };
        let (change, low, high) =
            (points(self.wins.change), points(self.wins.interval.0), points(self.wins.interval.1));
        match self.wins.is_noise() {
            true => t!("balance-price-noise", work = work, low = low, high = high),
            false => t!("balance-price", work = work, change = change, low = low, high = high),
        }
    }
}

impl Study for Streamline {
    fn next_stage(&mut self) -> Vec<Job> {
        let jobs = self.counts.jobs();
        let Some(base) = self.base().filter(|_| jobs.is_empty() && self.cuts.is_none()) else {
            return jobs;
        };
        let cuts = cuts::all(&self.rules, self.experiment.scene, &base.cardboard);
        let variant = |cut: &Cut| Variant {
            edits: cut.edits.clone(),
            experiments: vec![self.experiment.clone()],
            counts_cardboard: true,
        };
        let survey = Survey::new(cuts.iter().map(variant).collect(), self.counts.trials);
        self.cuts.insert((cuts, survey)).1.jobs()
    }

    fn record(&mut self, answer: Answer) -> Result<(), Refusal> {
        self.cuts.as_mut().map_or(&mut self.counts, |(_, survey)| survey).record(answer)
    }

    fn progress(&self) -> Progress {
        match &self.cuts {
            None => self.counts.progress(t!("balance-counting")),
            Some((_, survey)) => survey.progress(t!("balance-pricing")),
        }
    }

    fn findings(&self) -> Vec<Finding> {
        tables::all(&self.rules, &self.experiment, &self.counts)
    }

    fn json(&self) -> Value {
        let cuts = self.prices().into_iter().map(|price| {
            let [draws, cube_moves, look_ups] = price.savings.map(number);
            json!({
                "cut": price.cut.key,
                "saves": { "draws": draws, "cube_moves": cube_moves, "look_ups": look_ups, "cards": price.cards },
                "wins": price.wins.json(),
            })
        });
        json!({
            "scene": self.rules[self.experiment.scene].id,
            "heroes": self.experiment.heroes,
            "scenes": tables::json(&self.rules, &self.counts),
            "suggestions": cuts.collect::<Value>(),
        })
    }

    fn offers(&self) -> Option<Offers> {
        self.cuts.as_ref()?;
        let offer = |price: Price| Offer {
            changes: vec![price.cut.words.clone()],
            result: price.words(),
            edits: price.cut.edits.clone(),
        };
        Some(Offers {
            title: t!("balance-suggestions", scene = &self.rules[self.experiment.scene].name),
            note: t!("balance-suggestions-note"),
            list: self.prices().into_iter().map(offer).collect(),
        })
    }
}
