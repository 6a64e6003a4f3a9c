//! The line under an enemy's name, which says what it might do, will do or did.

use engine::Rules;
use leptos::prelude::*;
use words::catalogue::isolated;
use words::{ActionReport, t};

use super::attack::{AttackLine, AttackView};
use super::figure::{Chip, ChipView, Marker, MarkerView};
use crate::play::state::GameView;

/// One part of that line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Detail {
    Text(String),
    Aside(String),
    Question(String),
    /// An action, and its chance.
    Chance(String, String),
    Attack(AttackView),
    Condition(ChipView),
    /// Its slot held another cube when the die fell.
    Changed,
    Skips,
}

pub fn action_name(action: &ActionReport) -> String {
    action.action.clone().unwrap_or_else(|| t!("play-skipped"))
}

/// What came of an action.
pub fn action_details(rules: &Rules, action: &ActionReport) -> Vec<Detail> {
    let text = |notes: &[String]| {
        (!notes.is_empty()).then(|| Detail::Text(words::paragraph(notes.to_vec())))
    };
    let (early, late) = action.notes.split_at(action.early_notes);
    let mut details = Vec::from_iter(action.changed.then_some(Detail::Changed));
    details.extend(text(early));
    let mut last_card = None;
    for attack in &action.attacks {
        let is_area = rules[attack.drawn.strike.attack].area && attack.hit.is_some();
        details.push(Detail::Attack(if is_area && last_card == Some(attack.drawn) {
            AttackView::further_target(attack)
        } else {
            AttackView::new(rules, attack, action.action.as_deref().unwrap_or_default())
        }));
        if attack.hit.is_none() {
            details.push(Detail::Aside(words::outcomes(rules, attack.drawn)));
        }
        last_card = Some(attack.drawn);
    }
    details.extend(text(late));
    details
}

#[component]
pub fn Details(#[prop(into)] details: Signal<Vec<Detail>>) -> impl IntoView {
    // A step changes most of a line or none of it, and one element is the quickest to replace.
    view! {
        <For each=move || [details.get()] key=Clone::clone let:details>
            <span>{details.into_iter().map(part).collect_view()}</span>
        </For>
    }
}

/// Each part ends in a space, so that the line can wrap there.
fn part(detail: Detail) -> AnyView {
    match detail {
        Detail::Text(text) => (text + " ").into_any(),
        Detail::Aside(text) => view! { <span class="aside">{text + " "}</span> }.into_any(),
        Detail::Question(text) => view! { <b class="asks">{text + " "}</b> }.into_any(),
        Detail::Chance(action, chance) => {
            (isolated(&action) + "\u{a0}", view! { <b class="forecast">{chance + " "}</b> })
                .into_any()
        }
        Detail::Attack(attack) => view! { <AttackLine attack /> }.into_any(),
        Detail::Condition(chip) => view! { <Chip chip /> }.into_any(),
        Detail::Changed => view! { <b class="badge changed">{t!("play-changed")}</b> }.into_any(),
        Detail::Skips => view! { <b class="badge">{t!("play-skips")}</b> }.into_any(),
    }
}

/// An enemy's action without its cubes: beside the map, or after the enemy has left play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BriefView {
    pub marker: MarkerView,
    pub name: String,
    pub action: String,
    pub details: Vec<Detail>,
    pub has_fallen: bool,
}

impl BriefView {
    pub fn new(view: &GameView, action: &ActionReport) -> Self {
        let enemy = &view.game[action.enemy];
        Self {
            marker: MarkerView::of(view.rules, enemy),
            name: enemy.name.clone(),
            action: action_name(action),
            details: action_details(view.rules, action),
            has_fallen: !enemy.in_play,
        }
    }
}

#[component]
pub fn BriefRow(brief: BriefView) -> impl IntoView {
    let BriefView { marker, name, action, details, has_fallen } = brief;
    view! {
        <li class="row brief" class:fallen=has_fallen>
            <div class="who">
                <Marker marker />
                <span><span class="name">{name}</span><span class="action">{action}</span></span>
            </div>
            <p class="detail"><Details details /></p>
        </li>
    }
}

#[cfg(test)]
mod tests {
    use engine::Command;

    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn an_area_attack_shows_its_card_once() {
        let test = TestGame::with_area_attack().rolled(1).after(Command::ResolveAll);
        let view = test.view();
        let cards: Vec<bool> = action_details(view.rules, &view.report.unwrap().actions[0])
            .into_iter()
            .filter_map(|detail| match detail {
                Detail::Attack(attack) => Some(attack.card.is_some()),
                _ => None,
            })
            .collect();
        assert_eq!(cards, [true, false, false, false]);
    }
}
