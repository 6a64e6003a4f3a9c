//! How a figure looks, and the conditions on it.

use engine::Rules;
use engine::game::{Figure, FigureId, Game, Kind};
use engine::pack::{Condition, Person};
use engine::rules::conditions;
use leptos::prelude::*;
use words::t;

use crate::ui::art::Art;
use crate::ui::pieces::is_dark;

/// `style/pieces.css` has a colour for each.
const ROLE_CLASSES: [&str; 6] = ["role-0", "role-1", "role-2", "role-3", "role-4", "role-5"];
/// For those in the party whom the pack gives none.
const PARTY_COLOURS: [&str; 6] = ["#7dd0ff", "#8be8b0", "#ffd76e", "#ffa27e", "#d3b2ff", "#ff9fdb"];

/// The same beside heroes who have colours of their own, which these cannot be taken for.
const PLAIN_COLOURS: [&str; 2] = ["#f2efe6", "#aab0c0"];

/// An enemy's face and letter.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct MarkerView {
    pub letter: String,
    /// It may be empty.
    pub icon: String,
    /// It gives the enemy the colour of its role.
    pub role_class: &'static str,
}

impl MarkerView {
    pub fn of(rules: &Rules, enemy: &Figure) -> Self {
        let card = enemy.enemy_card().map(|card| &rules[card]);
        let role = card.map_or(0, |card| card.role.id().index());
        Self {
            letter: enemy.letter().map(String::from).unwrap_or_default(),
            icon: card.map(|card| card.icon.clone()).unwrap_or_default(),
            role_class: ROLE_CLASSES[role % ROLE_CLASSES.len()],
        }
    }
}

/// An enemy's face in the colour of its role, with its letter. Without a face it is the letter alone.
#[component]
pub fn Marker(marker: MarkerView, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let MarkerView { letter, icon, role_class } = marker;
    let class = format!("marker {role_class} {}", if icon.is_empty() { "" } else { "faced" });
    view! {
        <span class=class>
            {(!icon.is_empty()).then(|| view! { <Art icon /> })}
            <span class="letter">{letter}</span>
            {children.map(|children| children())}
        </span>
    }
}

/// An enemy's letter, to go before its name in a line of text.
#[component]
pub fn Letter(marker: MarkerView) -> impl IntoView {
    view! { <b class=format!("lettered {}", marker.role_class) data-letter=marker.letter /> }
}

/// The face and the colour of a hero or an NPC.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PortraitView {
    /// It may be empty.
    pub icon: String,
    /// They stand in for the icon.
    pub initials: String,
    pub colour: String,
}

impl PortraitView {
    pub fn of(rules: &Rules, game: &Game, id: FigureId) -> Self {
        let card = person(rules, &game[id]);
        let own = card.map(|card| card.colour.as_str()).filter(|colour| !colour.is_empty());
        let has_colours = rules.heroes.iter().any(|hero| !hero.colour.is_empty());
        let spare: &[&str] = if has_colours { &PLAIN_COLOURS } else { &PARTY_COLOURS };
        Self {
            icon: card.map(|card| card.icon.clone()).unwrap_or_default(),
            initials: initials(game, id),
            colour: own.unwrap_or(spare[id.index() % spare.len()]).to_owned(),
        }
    }

    /// The class that gives its face an ink that shows on its colour.
    pub fn ink_class(&self) -> &'static str {
        if is_dark(&self.colour) { "light-ink" } else { "dark-ink" }
    }
}

/// The card of a hero or an NPC that is in the pack.
pub fn person<'a>(rules: &'a Rules, figure: &Figure) -> Option<&'a Person> {
    match figure.kind {
        Kind::Enemy { .. } => None,
        Kind::Hero { card } => Some(&rules.heroes[card?.index()]),
        Kind::Npc { card } => Some(&rules.npcs[card.index()]),
    }
}

/// Two letters of a name that nobody before it in the party has.
fn initials(game: &Game, id: FigureId) -> String {
    let mut taken: Vec<String> = Vec::new();
    for other in game.party.iter().copied().take_while(|other| *other != id).chain([id]) {
        let mut letters = game[other].name.chars().filter(|letter| *letter != ' ');
        let first = letters.next().unwrap_or('?');
        let mut pairs = letters.chain('1'..='9').map(|second| String::from_iter([first, second]));
        taken.push(pairs.find(|pair| !taken.contains(pair)).unwrap_or_default());
    }
    taken.pop().unwrap_or_default()
}

#[component]
pub fn Portrait(portrait: PortraitView) -> impl IntoView {
    let class = format!("likeness {}", portrait.ink_class());
    let PortraitView { icon, initials, colour } = portrait;
    view! { <span class=class style=("--own", colour)><Art icon letters=initials /></span> }
}

/// A condition or an item.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ChipView {
    pub text: String,
    /// It may be empty.
    pub icon: String,
}

/// Each condition on a figure, with the rounds that it has left, and then its innate ones.
pub fn condition_chips(rules: &Rules, figure: &Figure) -> Vec<ChipView> {
    let chip = |Condition { name, icon, .. }: &Condition, rounds: Option<i32>| ChipView {
        text: match rounds {
            Some(rounds) => t!("play-condition-rounds", condition = name, rounds = rounds),
            None => name.clone(),
        },
        icon: icon.clone(),
    };
    let given =
        figure.conditions.iter().map(|held| chip(&rules[held.condition], held.lasts.rounds));
    let innate = conditions::innate(rules, figure).into_iter().map(|id| chip(&rules[id], None));
    given.chain(innate).collect()
}

#[component]
pub fn Chip(
    chip: ChipView,
    /// More classes, such as `kit`.
    #[prop(optional)]
    kind: &'static str,
) -> impl IntoView {
    let ChipView { text, icon } = chip;
    view! {
        <span class=format!("chip {kind}")>{(!icon.is_empty()).then(|| view! { <Art icon /> })}{text}</span>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn heroes_without_a_face_are_told_apart_by_two_letters_and_a_colour() {
        let test = TestGame::reference();
        let (rules, game) = (test.view().rules, test.view().game);
        let portraits: Vec<_> = game.heroes().map(|id| PortraitView::of(rules, game, id)).collect();
        assert!(portraits.len() > 1);
        for (at, one) in portraits.iter().enumerate() {
            assert_eq!((one.icon.as_str(), one.initials.chars().count()), ("", 2));
            assert!(
                portraits[..at]
                    .iter()
                    .all(|other| other.initials != one.initials && other.colour != one.colour)
            );
        }
    }
}
