//! Adding an enemy or a hero.

use engine::game::Kind;
use engine::pack::{Enemy, Id, LARGEST_NUMBER, Person, Species};
use engine::{Command, Rules};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use words::t;

use crate::play::pieces::{Keyed, plays, plays_and_closes};
use crate::play::state::{GameView, use_play};
use crate::ui::{Choice, Select, Sheet, Stepper, TextField};

/// It stays open, since enemies come in groups.
#[component]
pub fn AddEnemySheet() -> impl IntoView {
    let play = use_play();
    let places = play.derive(|view| {
        let (taken, places) = (view.game.board.len(), view.rules.settings.board_size);
        t!("sheet-places-taken", taken = taken, places = places)
    });
    let cards = (0..play.peek(|view| view.rules.enemies.len())).map(Id::new);
    view! {
        <Sheet title=t!("play-add-enemy")>
            <p class="quiet">{places}</p>
            {cards.map(|card| view! { <EnemyButton card /> }).collect_view()}
        </Sheet>
    }
}

#[component]
fn EnemyButton(card: Id<Enemy>) -> impl IntoView {
    let play = use_play();
    let (title, detail) =
        play.peek(|view| (view.rules[card].name.clone(), enemy_detail(view.rules, card)));
    let copies = play.derive(move |view| copies(view, card));
    view! {
        <Choice title detail {..plays(Command::AddEnemy { card })}>
            <Keyed key=copies>
                {(copies.get() > 0)
                    .then(|| view! { <span class="tally">"×" {copies.get()}</span> })}
            </Keyed>
        </Choice>
    }
}

fn enemy_detail(rules: &Rules, card: Id<Enemy>) -> String {
    let enemy = &rules[card];
    let role = &rules[enemy.role.id()].name;
    let kind = match &enemy.species {
        Some(species) => t!("sheet-species-role", species = &rules[species.id()].name, role = role),
        None => role.clone(),
    };
    t!("sheet-enemy-detail", kind = kind, health = enemy.health)
}

/// How many of a card are on the board.
fn copies(view: &GameView, card: Id<Enemy>) -> usize {
    view.game.board.iter().filter(|id| view.game[**id].enemy_card() == Some(card)).count()
}

#[component]
pub fn AddHeroSheet() -> impl IntoView {
    let play = use_play();
    let heroes = play.peek(absent_heroes).into_iter().map(move |card| {
        let (title, detail) = play.peek(|view| {
            let hero = &view.rules.heroes[card.index()];
            (hero.name.clone(), hero.about.clone())
        });
        view! { <Choice title detail {..plays_and_closes(Command::AddHero { card })} /> }
    });
    view! {
        <Sheet title=t!("sheet-add-hero")>
            {heroes.collect_view()}
            <OwnHeroForm />
        </Sheet>
    }
}

/// The pack's heroes who are not in the party.
fn absent_heroes(view: &GameView) -> Vec<Id<Person>> {
    let is_absent = |card: &Id<Person>| {
        view.game.heroes().all(|hero| view.game[hero].kind != Kind::Hero { card: Some(*card) })
    };
    Id::each(&view.rules.heroes).map(|(card, _)| card).filter(is_absent).collect()
}

/// Each defence's name, with the number of the pack's first hero to start from.
fn usual_defences(rules: &Rules) -> Vec<(String, i32)> {
    let usual = |defence| rules.heroes.first()?.defences.get(defence).copied();
    let defences = Id::each(&rules.defences);
    defences.map(|(id, defence)| (defence.name.clone(), usual(id).unwrap_or(0))).collect()
}

#[component]
fn OwnHeroForm() -> impl IntoView {
    let play = use_play();
    let (name, species) = (RwSignal::new(String::new()), RwSignal::new(None));
    let (mut defences, mut steppers) = (Vec::new(), Vec::new());
    for (label, usual) in play.peek(|view| usual_defences(view.rules)) {
        let value = RwSignal::new(usual);
        let on_change = move |to: i32| value.set(to.clamp(0, LARGEST_NUMBER));
        defences.push(value);
        steppers.push(view! { <Stepper label value range={0..=LARGEST_NUMBER} on_change /> });
    }
    let add = move |event: SubmitEvent| {
        event.prevent_default();
        play.send_and_close(&Command::AddOwnHero {
            name: name.get(),
            defences: defences.iter().map(|defence| defence.get()).collect(),
            species: species.get(),
        });
    };
    let has_species = play.peek(|view| !view.rules.species.is_empty());
    view! {
        <form class="stack" on:submit=add>
            <h3>{t!("sheet-own-hero")}</h3>
            <TextField
                label=t!("sheet-name")
                value=name
                is_required=true
                on_input=move |typed: String| name.set(typed)
            />
            {has_species.then(|| view! { <SpeciesField species /> })}
            <div class="steppers">{steppers}</div>
            <button class="button primary">{t!("sheet-add-to-party")}</button>
        </form>
    }
}

#[component]
fn SpeciesField(species: RwSignal<Option<Id<Species>>>) -> impl IntoView {
    let play = use_play();
    let mut options = vec![t!("sheet-no-species")];
    play.peek(|view| options.extend(view.rules.species.iter().map(|kind| kind.name.clone())));
    let aptitudes = play.derive(move |GameView { rules, .. }| {
        species.get().map(|id| words::heroes::aptitudes(rules, &rules[id])).unwrap_or_default()
    });
    view! {
        <Select
            label=t!("sheet-species")
            options
            chosen=Signal::derive(move || species.get().map_or(0, |id| id.index() + 1))
            on_change=move |index: usize| species.set(index.checked_sub(1).map(Id::new))
        />
        <Show when=move || !aptitudes.read().is_empty()>
            <p class="quiet">{aptitudes}</p>
        </Show>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn only_heroes_who_are_not_in_the_party_are_offered() {
        let test = TestGame::starter();
        let (before, pilot) = (absent_heroes(&test.view()), test.id("Pilot"));
        let Kind::Hero { card: Some(card) } = test.view().game[pilot].kind else { panic!() };
        assert!(!before.contains(&card));
        assert!(
            absent_heroes(&test.after(Command::Remove { figure: pilot }).view()).contains(&card)
        );
    }

    #[test]
    fn a_removed_enemy_is_not_counted() {
        let test = TestGame::starter();
        let figure = test.id("Mutant 1");
        let card = test.view().game[figure].enemy_card().unwrap();
        let before = copies(&test.view(), card);
        assert_eq!(copies(&test.after(Command::Remove { figure }).view(), card), before - 1);
    }
}
