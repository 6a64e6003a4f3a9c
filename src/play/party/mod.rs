//! The heroes and NPCs at a glance.

use engine::game::{FigureId, Stat};
use engine::pack::{Id, Item, MOST_HEROES, Pick};
use engine::rules::{conditions, forecast};
use leptos::prelude::*;
use words::t;

use super::pieces::{Chip, ChipView, Portrait, PortraitView, condition_chips};
use super::state::{GameView, Outlook, SheetKind, use_play};
use crate::ui::Button;
use crate::ui::pieces::Gauge;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Person {
    portrait: PortraitView,
    name: String,
    /// Its species and section.
    about: String,
    status: Status,
    numbers: Vec<Number>,
    conditions: Vec<ChipView>,
    /// Each with whether it is used up.
    items: Vec<(ChipView, bool)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Status {
    Down,
    Npc,
    /// With its danger or else its share of the attacks, unless the odds are hidden.
    Standing(Option<String>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Number {
    Defence { name: String, value: i32, is_altered: bool },
    Gauge { name: String, now: i32, max: i32 },
    Plain { name: String, value: i32 },
}

fn person(view: &GameView, id: FigureId, outlook: Option<&Outlook>) -> Option<Person> {
    let (rules, figure) = (view.rules, view.game.in_play(id)?);
    let defences = Id::each(&rules.defences).map(|(id, defence)| {
        let value = conditions::defence(rules, figure, id);
        let is_altered = Some(value) != figure.stat(Stat::Defence(id));
        Number::Defence { name: defence.name.clone(), value, is_altered }
    });
    let health = figure.health.map(|health| Number::Gauge {
        name: words::stat_name(rules, Stat::Health),
        now: health.now,
        max: health.max,
    });
    let tracks = rules.tracks.iter().zip(&figure.tracks).filter_map(|(track, now)| {
        Some(Number::Gauge { name: track.name.clone(), now: (*now)?, max: track.max })
    });
    let others = [Stat::Tiredness, Stat::Experience].into_iter().filter_map(|stat| {
        let value = figure.stat(stat).filter(|value| *value > 0)?;
        Some(Number::Plain { name: words::stat_name(rules, stat), value })
    });
    let species = figure.species.map(|species| &rules[species].name);
    let items = figure.items().iter();
    let chip = |item: &Item| ChipView { text: item.name.clone(), icon: item.icon.clone() };
    let danger = outlook.and_then(|outlook| outlook.danger(id));
    let danger = danger.map(|chance| t!("turn-danger", chance = chance.text()));
    Some(Person {
        portrait: PortraitView::of(rules, view.game, id),
        name: figure.name.clone(),
        about: match (species, figure.section.filter(|_| view.is_map_on())) {
            (Some(species), Some(section)) => {
                t!("play-species-in", species = species, section = section)
            }
            (None, Some(section)) => t!("play-in", section = section),
            (species, None) => species.cloned().unwrap_or_default(),
        },
        status: if figure.is_down() {
            Status::Down
        } else if figure.is_hero() {
            Status::Standing(danger.or_else(|| view.shows_odds.then(|| share(view, id))))
        } else {
            Status::Npc
        },
        numbers: defences.chain(health).chain(tracks).chain(others).collect(),
        conditions: condition_chips(rules, figure),
        items: items.map(|held| (chip(&rules[held.item]), held.is_empty())).collect(),
    })
}

/// An attack that prefers someone goes by the target rate only among equals.
fn share(GameView { rules, game, .. }: &GameView, hero: FigureId) -> String {
    let share = words::odds(forecast::targeted(rules, game, hero));
    let cards = game.board.iter().filter_map(|enemy| game[*enemy].enemy_card());
    let mut attacks = cards.flat_map(|card| &rules[rules[card].role.id()].attacks);
    if attacks.all(|attack| matches!(attack.pick, Pick::Rate)) {
        t!("play-share-of-attacks", share = share)
    } else {
        t!("play-share-by-rate", share = share)
    }
}

/// The party, with the heroes of this device's player first.
fn own_first(view: &GameView) -> Vec<FigureId> {
    let others =
        view.game.party.iter().copied().filter(|id| view.own_heroes().all(|own| own != *id));
    view.own_heroes().chain(others).collect()
}

fn note(view: &GameView) -> Option<String> {
    let game = view.game;
    if game.knows_heroes() {
        (game.scene.is_some() && !game.has_begun).then(|| t!("play-party-scales"))
    } else if game.heroes().count() == 0 {
        Some(t!("play-party-empty"))
    } else {
        Some(t!("play-party-untracked"))
    }
}

#[component]
pub fn Party() -> impl IntoView {
    let play = use_play();
    let (party, note) = (play.memo(own_first), play.memo(note));
    let has_room = play.memo(|view| view.game.heroes().count() < MOST_HEROES);
    view! {
        <section class="stack">
            <h2>{t!("play-party")}</h2>
            {move || note.get().map(|note| view! { <p class="quiet">{note}</p> })}
            <div class="people">
                <For each=move || party.get() key=|id| *id let:id>
                    <PersonButton id />
                </For>
            </div>
            <Show when=move || has_room.get()>
                <Button
                    icon="plus"
                    label=t!("play-add-hero")
                    kind="add"
                    on:click=move |_| play.app.show(SheetKind::AddHero)
                />
            </Show>
        </section>
    }
}

#[component]
fn PersonButton(id: FigureId) -> impl IntoView {
    let play = use_play();
    let person = play.memo(move |view| person(view, id, play.outlook(view).as_ref()));
    let players = Memo::new(move |_| {
        let players = play.app.together.with(|table| {
            let own = table.own.heroes.contains(&id).then(|| table.own.name.clone());
            own.into_iter().chain(table.claimants(id)).collect::<Vec<_>>()
        });
        players.filter(|players| !players.is_empty()).map(|players| words::commas(&players))
    });
    view! {
        <button class="person" on:click=move |_| play.app.show(SheetKind::Figure(id))>
            {move || person.get().map(|person| view! { <PersonLines person /> })}
            {move || players.get().map(|players| view! { <b class="player">{players}</b> })}
        </button>
    }
}

#[component]
fn PersonLines(person: Person) -> impl IntoView {
    let Person { portrait, name, about, status, numbers, conditions, items } = person;
    let status = match status {
        Status::Down => view! { <b class="badge hit">{t!("play-down")}</b> }.into_any(),
        Status::Npc => view! { <b class="badge">{t!("play-npc")}</b> }.into_any(),
        Status::Standing(share) => view! { <small>{share}</small> }.into_any(),
    };
    let number = |number| match number {
        Number::Defence { name, value, is_altered } => {
            view! { <span>{name}" "<b class="shield" class:altered=is_altered>{value}</b></span> }
                .into_any()
        }
        Number::Gauge { name, now, max } => {
            let caption = name.clone();
            view! { <span><span aria-hidden="true">{caption}</span><Gauge name now max /></span> }
                .into_any()
        }
        Number::Plain { name, value } => view! { <span>{name}" "<b>{value}</b></span> }.into_any(),
    };
    let has_chips = !(conditions.is_empty() && items.is_empty());
    let item = |(chip, is_spent): (ChipView, bool)| {
        view! { <Chip chip kind={if is_spent { "kit spent" } else { "kit" }} /> }
    };
    view! {
        <span class="head"><Portrait portrait /><b>{name}<small>" "{about}</small></b>{status}</span>
        <span class="numbers">{numbers.into_iter().map(number).collect_view()}</span>
        {has_chips.then(|| view! {
            <span class="chips">
                {conditions.into_iter().map(|chip| view! { <Chip chip /> }).collect_view()}
                {items.into_iter().map(item).collect_view()}
            </span>
        })}
    }
}

#[cfg(test)]
mod tests {
    use engine::Command;
    use engine::game::Tracking;

    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn a_hero_shows_a_share_of_the_attacks_unless_the_odds_are_hidden() {
        let mut test = TestGame::starter();
        let status = |test: &TestGame| person(&test.view(), test.id("Pilot"), None).unwrap().status;
        assert!(
            matches!(status(&test), Status::Standing(Some(share)) if share.ends_with("% of attacks"))
        );
        test.shows_odds = false;
        assert_eq!(status(&test), Status::Standing(None));
    }

    #[test]
    fn the_note_says_why_attacks_leave_the_heroes_alone() {
        let test = TestGame::starter().after(Command::Track { tracking: Tracking::Enemies });
        assert!(note(&test.view()).unwrap().starts_with("The app is tracking the enemies only"));
        assert_eq!(note(&TestGame::starter().rolled(1).view()), None);
    }
}
