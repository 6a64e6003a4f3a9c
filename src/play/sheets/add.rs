//! Adding an enemy or a hero, and bringing back a figure that left.

use engine::Command;
use engine::game::{Event, FigureId, Kind, Stat};
use engine::pack::{Enemy, Id, Person};
use engine::rules::amounts;

use leptos::prelude::*;
use words::t;

use super::figure::figure_name;
use super::heroes::OwnHeroForm;
use crate::play::pieces::{Keyed, plays, plays_and_closes};
use crate::play::state::{GameView, use_play};
use crate::ui::{Choice, Sheet};

/// How many of the latest to leave can be brought back from the sheet.
const MOST_OFFERED: usize = 12;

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
            <Departed />
            {cards.map(|card| view! { <EnemyButton card /> }).collect_view()}
        </Sheet>
    }
}

#[component]
fn Departed() -> impl IntoView {
    let play = use_play();
    let buttons = play.peek(departed).into_iter().map(|(figure, health)| {
        let title = t!("sheet-bring-back", name = play.peek(|view| figure_name(view, figure)));
        let detail = t!("sheet-bring-back-detail", health = health);
        view! { <Choice title detail {..plays_and_closes(Command::BringBack { figure, health })} /> }
    });
    let buttons: Vec<_> = buttons.collect();
    (!buttons.is_empty()).then(|| {
        view! {
            <details>
                <summary>{t!("sheet-departed")}</summary>
                <div class="stack">{buttons}</div>
            </details>
            <h3>{t!("sheet-new-enemy")}</h3>
        }
    })
}

/// Who was defeated or removed in this scene, the latest first, with the health that each last had.
fn departed(view: &GameView) -> Vec<(FigureId, i32)> {
    let game = view.game;
    let cast = (game.earlier_figures..game.figures.len()).rev().map(Id::new);
    let gone: Vec<FigureId> = cast.filter(|id| game.can_return(*id)).collect();
    let mut departed: Vec<(FigureId, i32)> = Vec::new();
    let mut last_blow = None;
    let is_new = |departed: &[(FigureId, i32)], id| departed.iter().all(|(other, _)| *other != id);
    let health = |id: FigureId| game[id].stat(Stat::Health).unwrap_or(1).max(1);
    for event in view.session.events_backward() {
        // A defeat comes straight after the loss of health that brought it.
        if let (Some(id), Some((_, health))) = (last_blow.take(), departed.last_mut())
            && let Event::StatChanged { figure, stat: Stat::Health, from, to: 0 } = *event
            && figure == id
        {
            *health = from;
        }
        match *event {
            _ if departed.len() == gone.len().min(MOST_OFFERED) => break,
            Event::FigureLeft { figure, .. }
                if game.can_return(figure) && is_new(&departed, figure) =>
            {
                departed.push((figure, health(figure)));
                last_blow = Some(figure);
            }
            _ => {}
        }
    }
    // A game that came by link has no history of the rest.
    for id in gone {
        if departed.len() < MOST_OFFERED && is_new(&departed, id) {
            departed.push((id, health(id)));
        }
    }
    departed
}

#[component]
fn EnemyButton(card: Id<Enemy>) -> impl IntoView {
    let play = use_play();
    let title = play.peek(|view| view.rules[card].name.clone());
    let detail = play.derive(move |view| enemy_detail(view, card));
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

fn enemy_detail(GameView { rules, game, .. }: &GameView, card: Id<Enemy>) -> String {
    let enemy = &rules[card];
    let role = &rules[enemy.role.id()].name;
    let kind = match &enemy.species {
        Some(species) => t!("sheet-species-role", species = &rules[species.id()].name, role = role),
        None => role.clone(),
    };
    t!("sheet-enemy-detail", kind = kind, health = amounts::enemy_health(rules, game, card))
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
    fn a_defeated_enemy_is_offered_with_the_health_that_it_had() {
        let test = TestGame::starter();
        let [first, second] = ["Mutant 1", "Mutant 2"].map(|name| test.id(name));
        let full = test.view().game[first].stat(Stat::Health).unwrap();
        let test = test
            .after(Command::Remove { figure: second })
            .after(Command::Hit { enemy: first, damage: 99 });
        assert_eq!(departed(&test.view()), [(first, full), (second, full)]);
        let test = test.after(Command::BringBack { figure: first, health: full });
        assert_eq!(departed(&test.view()), [(second, full)]);
    }

    #[test]
    fn a_removed_enemy_is_not_counted() {
        let test = TestGame::starter();
        let figure = test.id("Mutant 1");
        let card = test.view().game[figure].enemy_card().unwrap();
        let before = copies(&test.view(), card);
        assert_eq!(copies(&test.after(Command::Remove { figure }).view(), card), before - 1);
    }

    #[test]
    fn an_enemy_is_offered_with_the_health_that_it_will_have() {
        let card = Id::new(0);
        let test = TestGame::story().after(Command::SetDifficulty { difficulty: Id::new(2) });
        assert_eq!(enemy_detail(&test.view(), card), "Shellfolk Brawler · health 5");
        let test = test.after(Command::AddEnemy { card });
        let game = test.view().game;
        assert_eq!(game[*game.board.last().unwrap()].stat(Stat::Health), Some(5));
    }
}
