//! The dock while figures are selected on the map.

use engine::Command;
use engine::rules::forecast;
use leptos::prelude::*;
use words::t;

use super::offer::{Offer, Offers, Tap};
use crate::play::pieces::{Letter, MarkerView};
use crate::play::state::selection::Selection;
use crate::play::state::{GameView, use_play};
use crate::ui::pieces::{CubeFace, CubeView};

#[derive(Clone, Debug, PartialEq, Eq)]
struct Summary {
    marker: Option<MarkerView>,
    names: String,
    hint: String,
    /// An enemy's cubes, each with its action.
    actions: Vec<(Option<CubeView>, String)>,
}

#[component]
pub fn SelectedFigures() -> impl IntoView {
    let play = use_play();
    let summary = play.memo(move |view| summary(view, &play.selection.read()));
    let action = |(index, (cube, name)): (usize, _)| {
        view! {
            <li>
                <span class="unseen">{t!("play-slot-number", slot = index + 1)}" "</span>
                <CubeFace cube />
                {name}
            </li>
        }
    };
    view! {
        <div class="idle">
            <p role="status">{move || summary.get().marker.map(|marker| view! { <Letter marker /> })}<b>{move || summary.get().names}</b>" "{move || summary.get().hint}</p>
        </div>
        <ul class="legend">
            {move || summary.get().actions.into_iter().enumerate().map(action).collect_view()}
        </ul>
        <Offers offers=play.memo(move |view| offers(view, &play.selection.read())) />
    }
}

fn summary(view: &GameView, selection: &Selection) -> Summary {
    let figures: Vec<_> = selection.figures.iter().filter_map(|id| view.figure(*id)).collect();
    let names: Vec<&str> = figures.iter().map(|figure| figure.name.as_str()).collect();
    let enemy = selection.figures.first().and_then(|id| Some((*id, view.figure(*id)?)));
    let enemy = enemy.filter(|(_, figure)| figure.enemy_card().is_some());
    // As on the board, an attack with nobody in range gives way to the default.
    let actions = enemy.iter().flat_map(|(id, enemy)| {
        enemy.slots.iter().filter_map(|cube| {
            let (action, _) = forecast::action(view.rules, view.game, *id, *cube)?;
            Some((CubeView::of(view.rules, *cube), action.name.clone()))
        })
    });
    Summary {
        marker: enemy.map(|(_, enemy)| MarkerView::of(view.rules, enemy)),
        names: t!("play-selected", names = words::commas(&names)),
        hint: match (&selection.barred, enemy) {
            (Some((_, why)), _) => why.clone(),
            (None, Some(_)) => t!("play-selected-enemy"),
            (None, None) => t!("play-selected-party"),
        },
        actions: actions.collect(),
    }
}

fn offers(view: &GameView, selection: &Selection) -> Vec<Offer> {
    let figures = &selection.figures;
    let only = if let [only] = figures[..] { view.figure(only).zip(Some(only)) } else { None };
    let mut offers = Vec::new();
    if let Some((_, enemy)) = only.filter(|(figure, _)| figure.enemy_card().is_some()) {
        offers.push(Offer::new(t!("play-hit-it"), Tap::Play(Command::Hit { enemy, damage: 1 })));
    }
    if let Some((to, _)) = selection.barred {
        let walk = Command::Move { figures: figures.clone(), to, placed: false };
        let can_walk = view.allows(&walk);
        if can_walk {
            offers.push(Offer::new(t!("sheet-go-round"), Tap::Play(walk)).kind("go"));
        }
        let place = Command::Move { figures: figures.clone(), to, placed: true };
        offers.push(Offer::new(t!("play-put-there"), Tap::Play(place)).kind(if can_walk {
            ""
        } else {
            "go"
        }));
    }
    // Those two answers need the room on a phone.
    if let Some((figure, id)) = only.filter(|_| selection.barred.is_none()) {
        if figure.is_hero() && !view.rules.abilities.is_empty() {
            offers.push(Offer::new(t!("play-act"), Tap::OpenActions(id)));
        }
        offers.push(Offer::new(t!("play-open-card"), Tap::OpenCard(id)));
    }
    offers.push(Offer::new(t!("ui-cancel"), Tap::ClearSelection).keys("Escape"));
    offers
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    fn titles(names: &[&str]) -> Vec<String> {
        let test = TestGame::with_map();
        let figures = names.iter().map(|name| test.id(name)).collect();
        let offers = offers(&test.view(), &Selection { figures, barred: None });
        offers.into_iter().map(|offer| offer.title).collect()
    }

    #[test]
    fn the_buttons_fit_who_is_selected() {
        assert_eq!(titles(&["Mutant 1"]), ["Hit it", "Open card", "Cancel"]);
        assert_eq!(titles(&["Pilot"]), ["Act", "Open card", "Cancel"]);
        assert_eq!(titles(&["Pilot", "Medic"]), ["Cancel"]);
    }

    #[test]
    fn a_selected_enemy_shows_the_action_of_each_slot() {
        let test = TestGame::with_map();
        let selection = Selection { figures: vec![test.id("Mutant 1")], barred: None };
        let actions = summary(&test.view(), &selection).actions;
        assert_eq!((actions.len(), actions[1].1.as_str()), (4, "Throw"));
        // This one has the same cube, but nobody in range.
        let selection = Selection { figures: vec![test.id("Mutant 4")], barred: None };
        assert_ne!(summary(&test.view(), &selection).actions[1].1, "Throw");
    }
}
