//! What the search came to, in words, as a table and as JSON.

use engine::json::number;
use engine::pack::Id;
use serde_json::{Value, json};
use words::{percent, t};

use super::model::Recipe;
use super::{Balance, Target, rates};
use crate::finding::ColumnKind::Names;
use crate::finding::{Cell, Finding, grouped};
use crate::policy::policy_label;
use crate::sample::Sample;
use crate::study::{Offer, Offers, basis, rate_cell};

const MOST_OFFERS: usize = 3;
/// An edit that leaves more of the distance than this may be nearer by luck alone.
const NEARER: f64 = 0.9;

impl Balance {
    /// Whether an offer gets there. Otherwise any offer is only the nearest.
    pub fn is_found(&self) -> bool {
        self.best().0
    }

    fn is_there(&self) -> bool {
        self.brief.is_met(&rates(&self.now))
    }

    /// The smallest that met the brief on fresh seeds, or else the nearest. It says which.
    fn best(&self) -> (bool, Vec<&(Recipe, Vec<Sample>)>) {
        let miss = |samples: &[Sample]| self.brief.distance(&rates(samples));
        let mut fits: Vec<_> = self
            .confirmed
            .iter()
            .filter(|(_, samples)| self.brief.is_met(&rates(samples)))
            .collect();
        if fits.is_empty() {
            let nearer = self
                .confirmed
                .iter()
                .filter(|(_, samples)| miss(samples) < NEARER * miss(&self.now));
            return (
                false,
                Vec::from_iter(nearer.min_by(|one, other| miss(&one.1).total_cmp(&miss(&other.1)))),
            );
        }
        let rank = |(recipe, samples): &(Recipe, Vec<Sample>)| {
            recipe.len() as f64 * 10.0 + self.model().size(recipe) + miss(samples)
        };
        fits.sort_by(|one, other| rank(one).total_cmp(&rank(other)));
        let is_padded = |recipe: &Recipe| {
            fits.iter().any(|(other, _)| {
                other != recipe && other.iter().all(|change| recipe.contains(change))
            })
        };
        (
            true,
            fits.iter()
                .copied()
                .filter(|(recipe, _)| !is_padded(recipe))
                .take(MOST_OFFERS)
                .collect(),
        )
    }

    /// "3 heroes", with the difficulty if the targets have several.
    fn label(&self, target: &Target) -> String {
        let (heroes, terms) = (target.experiment.heroes, &target.experiment.terms);
        let has_several = self.brief.targets.iter().any(|other| other.experiment.terms != *terms);
        match terms.difficulty(&self.rules).filter(|_| has_several) {
            Some(level) => {
                t!("balance-heroes-at", heroes = heroes, difficulty = &self.rules[level].name)
            }
            None => t!("balance-heroes", heroes = heroes),
        }
    }

    fn result(&self, samples: &[Sample]) -> String {
        let miss = self
            .brief
            .targets
            .iter()
            .zip(rates(samples))
            .map(|(target, rate)| (rate - target.rate).abs())
            .fold(0.0, f64::max);
        let each = self.brief.targets.iter().zip(rates(samples));
        let each: Vec<String> = each
            .map(|(target, rate)| {
                t!(
                    "balance-rate-for",
                    rate = percent((rate * 100.0).round() / 100.0),
                    party = self.label(target)
                )
            })
            .collect();
        if self
            .brief
            .targets
            .iter()
            .all(|target| target.experiment.terms == self.brief.targets[0].experiment.terms)
        {
            t!("balance-result", rates = words::list(&each))
        } else {
            t!("balance-result-miss", points = words::fixed(miss * 100.0, 1))
        }
    }

    pub(super) fn verdict(&self) -> Offers {
        let (is_met, best) = self.best();
        let changes = self.changes.len();
        let (title, note) = match () {
            () if self.is_there() => (t!("balance-already"), self.result(&self.now)),
            () if is_met => (t!("balance-found", count = best.len()), t!("balance-found-note")),
            () if changes == 0 => (t!("balance-not-found"), t!("balance-no-changes")),
            () if best.is_empty() => {
                (t!("balance-not-found"), t!("balance-not-found-note", changes = changes))
            }
            () => (t!("balance-not-found"), t!("balance-nearest-note", changes = changes)),
        };
        let is_asked = |level| {
            self.brief
                .targets
                .iter()
                .any(|target| target.experiment.terms.difficulty(&self.rules) == Some(level))
        };
        let has_others = !best.is_empty()
            && !Id::each(&self.rules.difficulties).all(|(level, _)| is_asked(level));
        let note = words::paragraph(
            [note].into_iter().chain(has_others.then(|| t!("balance-other-difficulties"))),
        );
        let offer = |(recipe, samples): &(Recipe, Vec<Sample>)| Offer {
            changes: recipe
                .iter()
                .map(|change| words::sentence(self.changes[*change].words.clone()))
                .collect(),
            result: self.result(samples),
            edits: self.edits(recipe),
        };
        Offers { title, note, list: best.into_iter().map(offer).collect() }
    }

    /// Each target, with the pack as it is and with each offer.
    pub(super) fn table(&self) -> Option<Finding> {
        let (first, trials) = (&self.brief.targets[0].experiment, self.now.first()?.trials);
        let (_, best) = self.best();
        let offers = (1..=best.len()).map(|number| t!("balance-column-offer", number = number));
        let figures =
            [t!("balance-column-target"), t!("balance-column-now")].into_iter().chain(offers);
        let note =
            t!("balance-rates-note", policy = policy_label(first.policy), trials = grouped(trials));
        let is_one_difficulty =
            self.brief.targets.iter().all(|target| target.experiment.terms == first.terms);
        let mut finding = Finding::new(
            t!("finding-wins", scene = &self.rules[first.scene].name),
            note,
            Names.titled(t!("finding-column-party")),
            figures,
        )
        .noting(first.terms.difficulty_sentence(&self.rules).filter(|_| is_one_difficulty))
        .noting(first.terms.choice_sentences(&self.rules));
        for (at, target) in self.brief.targets.iter().enumerate() {
            let wanted = t!(
                "balance-target-within",
                rate = percent(target.rate),
                points = (target.within * 100.0).round()
            );
            let samples = [&self.now].into_iter().chain(best.iter().map(|(_, samples)| samples));
            let cells = [Cell::number(wanted, target.rate, None)]
                .into_iter()
                .chain(samples.map(|samples| rate_cell(samples[at].share_won())));
            finding.add_line(self.label(target), cells.collect(), None).basis =
                basis(&self.rules, &target.experiment);
        }
        Some(finding)
    }

    pub(super) fn verdict_json(&self) -> Value {
        let wins = |samples: &[Sample]| {
            samples.iter().map(|sample| sample.share_won().counts_json()).collect::<Value>()
        };
        let targets = self.brief.targets.iter().map(|Target { experiment, rate, within }| {
            let difficulty = experiment.terms.difficulty(&self.rules).map(|level| &self.rules[level].id);
            json!({ "heroes": experiment.heroes, "difficulty": difficulty, "rate": number(*rate), "within": number(*within) })
        });
        let (is_met, best) = self.best();
        let offers = best.into_iter().zip(self.verdict().list).map(|((_, samples), offer)| {
            json!({ "changes": offer.changes, "edits": offer.edits.iter().map(|edit| edit.json()).collect::<Value>(), "wins": wins(samples) })
        });
        json!({
            "scene": self.rules[self.brief.targets[0].experiment.scene].id,
            "verdict": if self.is_there() { "already" } else if is_met { "found" } else { "not_found" },
            "targets": targets.collect::<Value>(),
            "now": wins(&self.now),
            "offers": offers.collect::<Value>(),
        })
    }
}
