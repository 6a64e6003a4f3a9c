//! A card against a target: what came of it, or the question of what did.

use engine::game::DrawnAttack;
use engine::{Command, Rules};
use leptos::prelude::*;
use words::{AttackReport, t};

use super::options::{OptionButton, plays};
use crate::play::state::use_play;
use crate::ui::pieces::{CardFace, CardView, MiniCard};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AttackView {
    /// None while the players have not said.
    pub hit: Option<bool>,
    /// None for the further targets of an area attack, which has one card.
    pub card: Option<CardView>,
    /// What the action's name and the lit number show already, for screen readers.
    pub unseen: Option<String>,
    pub text: String,
}

impl AttackView {
    /// An attack that is shown under the name `action`, which may be empty.
    pub fn new(rules: &Rules, report: &AttackReport, action: &str) -> Self {
        let strike = report.drawn.strike;
        let is_on_card = rules[strike.attack].name == action && strike.modifier == 0;
        Self {
            hit: report.hit,
            card: Some(drawn_card(rules, report.drawn)),
            unseen: is_on_card.then(|| format!("{} ", report.attack)),
            text: if is_on_card {
                t!("play-attack-against", against = &report.against)
            } else {
                t!("play-attack", attack = &report.attack, against = &report.against)
            },
        }
    }

    pub fn further_target(report: &AttackReport) -> Self {
        let text = t!("play-attack-further-target", against = &report.against);
        Self { hit: report.hit, card: None, unseen: None, text }
    }
}

fn drawn_card(rules: &Rules, drawn: DrawnAttack) -> CardView {
    let attack = drawn.strike.attack;
    CardView::new(rules, attack.role, drawn.card, Some(attack.column))
}

/// The verdict, the card, and why.
#[component]
pub fn AttackLine(attack: AttackView) -> impl IntoView {
    let badge = attack.hit.map(|hit| {
        let (class, text) =
            if hit { ("badge hit", t!("play-hit")) } else { ("badge miss", t!("play-miss")) };
        view! { <b class=class>{text}</b> }
    });
    view! {
        <span class="attack">
            {badge}
            {attack.card.map(|card| view! { <MiniCard card /> })}
            {attack.unseen.map(|text| view! { <span class="unseen">{text}</span> })}
            {attack.text}
        </span>
        " "
    }
}

/// A drawn card with its hit and miss text, and the buttons that say which it was.
#[component]
pub fn Verdict(
    /// Its place among the game's unanswered attacks.
    attack: usize,
    drawn: DrawnAttack,
) -> impl IntoView {
    let (card, outcomes) =
        use_play().peek(|view| (drawn_card(view.rules, drawn), words::outcomes(view.rules, drawn)));
    let answer = move |hit| plays(Command::Answer { attack, hit });
    view! {
        <div class="verdict">
            <CardFace card />
            <div>
                <p>{outcomes}</p>
                <div class="options">
                    <OptionButton title=t!("play-hit") keys="H" {..answer(Some(true))} />
                    <OptionButton title=t!("play-miss") keys="X" {..answer(Some(false))} />
                    <OptionButton title=t!("play-no-target") keys="N" {..answer(None)} />
                </div>
            </div>
        </div>
    }
}
