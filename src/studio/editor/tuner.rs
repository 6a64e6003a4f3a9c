//! The deck tuner's dialog: wishes in, and the deck that they give.

use std::sync::Arc;

use engine::Refusal;
use engine::chance::Odds;
use engine::json::{Path, ValueExt};
use engine::pack::{LARGEST_NUMBER, Settings, Ties};
use lab::percent;
use lab::tuner::{self, Tuned, Wish};
use serde_json::Value;

use super::deck::{copies, histogram};
use crate::studio::app::{App, State};
use crate::studio::dialogs::Dialog;
use crate::studio::work::Work;
use crate::web::markup::{El, el, says};
use crate::web::widgets::{button, stepper};

/// For a pack with no hero to take it from.
const USUAL_DEFENCE: i32 = 4;
const USUAL_SIZE: i32 = 12;
const SIZES: (i32, i32) = (1, 500);

pub struct Tuning {
    role: Path,
    size: i32,
    /// One for each attack.
    wishes: Vec<Wish>,
}

impl Tuning {
    /// What the deck does now to the middling hero.
    pub fn of(work: &Work, role: &Path) -> Self {
        let about = work.value(role);
        let cards = about["cards"].as_list();
        let size: i64 = cards.iter().map(|card| i64::from(copies(card))).sum();
        let wish = |(column, attack): (usize, &Value)| {
            let heroes = work.pack()["heroes"].as_list().iter();
            let mut defences: Vec<i32> = heroes
                .filter_map(|hero| hero["defences"][attack["against"].as_text()].as_whole())
                .collect();
            defences.sort_unstable();
            let defence = defences.get(defences.len() / 2).copied().unwrap_or(USUAL_DEFENCE);
            let defence = defence.clamp(0, LARGEST_NUMBER - 1);
            Wish { defence, percent: present_percent(work, role, column, defence).unwrap_or(50) }
        };
        Self {
            role: role.clone(),
            size: if size == 0 { USUAL_SIZE } else { size.min(SIZES.1.into()) as i32 },
            wishes: about["attacks"].as_list().iter().enumerate().map(wish).collect(),
        }
    }

    fn tuned(&self, work: &Work) -> Result<Tuned, Refusal> {
        let old = work.value(&self.role)["cards"].as_list();
        tuner::tune(self.size, &self.wishes, ties(work), old)
    }
}

/// How often an attack hits `defence` with the deck as it is, if that has a card.
fn present_percent(work: &Work, role: &Path, column: usize, defence: i32) -> Option<i32> {
    let (ties, mut odds) = (ties(work), Odds { ways: 0, out_of: 0 });
    for card in work.value(role)["cards"].as_list() {
        let number = card["numbers"].as_list().get(column).and_then(Value::as_whole);
        let copies = copies(card).max(0) as u64;
        odds.out_of += copies;
        odds.ways += copies * u64::from(number.is_some_and(|it| ties.hits(it, defence)));
    }
    (odds.out_of > 0).then(|| odds.percent() as i32)
}

fn ties(work: &Work) -> Ties {
    work.pack()["settings"]["ties"].read().unwrap_or(Settings::default().ties)
}

fn apply(state: &mut State) {
    let (Some(Dialog::Tuner(tuning)), Some(work)) = (state.dialog.take(), &state.work) else {
        return;
    };
    let Ok(tuned) = tuning.tuned(work) else { return };
    let at = tuning.role.field("cards");
    state.edit("Tune the deck", &at, false, &mut |draft| draft.set(&at, tuned.cards.clone()));
    state.toast = "The deck is tuned. Undo brings the old one back.".to_owned();
}

pub fn dialog(app: App, work: &Work, tuning: &Tuning) -> El {
    let tuned = match tuning.tuned(work) {
        Ok(tuned) => tuned,
        Err(Refusal::OutOfRange { least, most }) => {
            return el("div").child(says("p.error", &words::out_of_range(least, most)));
        }
        Err(_) => return el("div"),
    };
    let number =
        |label: &str, value, (least, most), step, at, field: fn(&mut Tuning, usize) -> &mut i32| {
            let name = label.to_owned();
            let set = move |typed: i32| {
                app.change(|state| match &mut state.dialog {
                    Some(Dialog::Tuner(tuning)) if (least..=most).contains(&typed) => {
                        *field(tuning, at) = typed;
                        state.toast.clear();
                    }
                    _ => {
                        state.toast =
                            format!("“{name}” must be a whole number from {least} to {most}.")
                    }
                })
            };
            stepper(label, value, (least, most), step, Arc::new(set))
        };
    let mut wishes = el(".wishes");
    let body = el(".tuner")
        .child(says("p.quiet", "Say how often each attack should hit a defence. Every card gets new numbers, spread on a bell curve. The solid bars hit."))
        .child(number("Cards", tuning.size, SIZES, 1, 0, |it, _| &mut it.size));
    let attacks = work.value(&tuning.role)["attacks"].as_list();
    for (at, (attack, (wish, odds))) in
        attacks.iter().zip(tuning.wishes.iter().zip(&tuned.achieved)).enumerate()
    {
        let name = attack["name"].as_text();
        let mut defences = work.pack()["defences"].as_list().iter();
        let defence = defences.find(|it| &it["id"] == &attack["against"]);
        let against = ["Against ", defence.map_or("defence", |it| it["name"].as_text())].concat();
        let achieved = el("p.achieved")
            .text("Achieves ")
            .child(says("b", &percent(odds.ways as f64 / odds.out_of as f64)))
            .text(&format!(" ({} of {}).", odds.ways, odds.out_of))
            .text(
                &present_percent(work, &tuning.role, at, wish.defence)
                    .map(|it| format!(" Now {it}%."))
                    .unwrap_or_default(),
            );
        wishes.push(
            el(".wish.histograms")
                .attr("role", "group")
                .label(name)
                .child(histogram(name, tuned.cards.as_list(), at, &|it| {
                    !ties(work).hits(it, wish.defence)
                }))
                .child(number(&against, wish.defence, (0, LARGEST_NUMBER - 1), 1, at, |it, at| {
                    &mut it.wishes[at].defence
                }))
                .child(number("Hits, %", wish.percent, (0, 100), 5, at, |it, at| {
                    &mut it.wishes[at].percent
                }))
                .child(achieved.attr("aria-live", "polite")),
        );
    }
    let keep = app.does(button("Cancel"), |state| state.dialog = None);
    body.child(wishes).child(
        el(".buttons.pinned").child(keep).child(app.does(button("Apply").class("primary"), apply)),
    )
}
