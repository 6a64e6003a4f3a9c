//! An enemy's marker, and the conditions on any figure.

use engine::Rules;
use engine::game::Figure;
use engine::rules::conditions;
use leptos::prelude::*;
use words::t;

/// `style/pieces.css` has a colour for each.
const ROLE_CLASSES: [&str; 6] = ["role-0", "role-1", "role-2", "role-3", "role-4", "role-5"];

/// The class that gives an enemy the colour of its role.
pub fn role_class(rules: &Rules, enemy: &Figure) -> &'static str {
    let role = enemy.enemy_card().map_or(0, |card| rules[card].role.id().index());
    ROLE_CLASSES[role % ROLE_CLASSES.len()]
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct MarkerView {
    pub letter: String,
    pub role_class: &'static str,
}

impl MarkerView {
    pub fn of(rules: &Rules, enemy: &Figure) -> Self {
        let letter = enemy.letter().map(String::from).unwrap_or_default();
        Self { letter, role_class: role_class(rules, enemy) }
    }
}

/// The letter of an enemy, in the colour of its role.
#[component]
pub fn Marker(marker: MarkerView, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <span class=format!("marker {}", marker.role_class)>
            {marker.letter}
            {children.map(|children| children())}
        </span>
    }
}

/// Each condition on a figure, with the rounds that it has left, and then its innate ones.
pub fn condition_names(rules: &Rules, figure: &Figure) -> Vec<String> {
    let given = figure.conditions.iter().map(|held| (&rules[held.condition].name, held.lasts));
    let innate = conditions::innate(rules, figure).into_iter().map(|id| rules[id].name.clone());
    given
        .map(|(name, lasts)| match lasts.rounds {
            Some(rounds) => t!("play-condition-rounds", condition = name, rounds = rounds),
            None => name.clone(),
        })
        .chain(innate)
        .collect()
}

#[component]
pub fn Chips(names: Vec<String>) -> impl IntoView {
    names.into_iter().map(|name| view! { <span class="chip">{name}</span> }).collect_view()
}
