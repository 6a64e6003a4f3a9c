//! What a hero carries: using, giving, trading and dropping it.

use engine::Command;
use engine::game::FigureId;
use engine::pack::{Id, LARGEST_NUMBER, UNLIMITED};
use engine::rules::Source;
use leptos::prelude::*;
use words::{abilities, t};

use super::aim::begin_use;
use super::aiming::Aiming;
use super::carried;
use crate::play::pieces::{Keyed, opens};
use crate::play::sheets::parts::{Head, dotted};
use crate::play::state::{GameView, HeroPage, SheetKind, use_play};
use crate::ui::{Button, Select, Sheet, Stepper, aria};

#[component]
pub fn ItemsPage(hero: FigureId) -> impl IntoView {
    let play = use_play();
    let count = play.derive(move |view| view.figure(hero).map_or(0, |hero| hero.items().len()));
    let mut options = vec![t!("sheet-choose")];
    play.peek(|view| options.extend(view.rules.items.iter().map(|item| item.name.clone())));
    let give = move |index: usize| {
        if let Some(item) = index.checked_sub(1).map(Id::new) {
            play.send(&Command::GiveItem { hero, item });
        }
    };
    let add = (options.len() > 1).then(|| {
        view! { <Select label=t!("sheet-add-item") options chosen=0_usize on_change=give /> }
    });
    view! {
        <Keyed key=count>
            {(count.get() == 0).then(|| view! { <p class="quiet">{t!("sheet-no-items")}</p> })}
            {(0..count.get()).map(|at| view! { <ItemButton hero at /> }).collect_view()}
        </Keyed>
        {add}
    }
}

#[component]
fn ItemButton(hero: FigureId, at: usize) -> impl IntoView {
    use_play().peek(|view| {
        let item = carried::find(view, hero, at)?;
        let (name, note) = (view.rules[item.item].name.clone(), carried::charges(item));
        let summary = carried::summary(view.rules, item);
        Some(view! {
            <button type="button" class="choice" {..opens(SheetKind::Item { hero, at })}>
                <Head name note />
                <small>{summary}</small>
            </button>
        })
    })
}

#[component]
pub fn ItemSheet(hero: FigureId, at: usize) -> impl IntoView {
    let (play, source) = (use_play(), Source::Item(at));
    let item = play.peek(|view| {
        let item = &view.rules[carried::find(view, hero, at)?.item];
        let about = [vec![item.about.clone()], carried::conditions(view.rules, item)].concat();
        Some((item.name.clone(), about.join("\n").trim().to_owned(), item.abilities.len()))
    });
    let list = move || SheetKind::Hero(hero, HeroPage::Items);
    // Its place is gone afterwards, so the sheet goes back to the list.
    let part_with = move |command: &Command| {
        if play.send(command) {
            play.app.show(list());
        }
    };
    let buttons = move |offers: Vec<(String, Command)>| {
        let buttons = offers.into_iter().map(|(label, command)| {
            view! { <Button label on:click=move |_| part_with(&command) /> }
        });
        buttons.collect_view()
    };
    let is_refused = move || play.with(|view| Aiming::new(view, hero, source).refusal().is_some());
    item.map(|(title, about, powers)| {
        view! {
            <Sheet title>
                <p class="story quiet">{about}</p>
                {(0..powers).map(|power| view! { <Power hero at power /> }).collect_view()}
                <Button
                    label=t!("sheet-use")
                    kind="primary"
                    attr:aria-disabled=move || aria(is_refused())
                    on:click=move |_| begin_use(play, hero, source)
                />
                <div class="buttons">{buttons(play.peek(|view| gifts(view, hero, at)))}</div>
                <div class="stack">{buttons(play.peek(|view| trades(view, hero, at)))}</div>
                <div class="buttons">
                    <Button label=t!("ui-back") {..opens(list())} />
                    <Button
                        icon="trash"
                        label=t!("sheet-drop")
                        kind="danger"
                        on:click=move |_| part_with(&Command::Drop { hero, at })
                    />
                </div>
            </Sheet>
        }
    })
}

/// One of an item's abilities, with its charges.
#[component]
fn Power(hero: FigureId, at: usize, power: usize) -> impl IntoView {
    let play = use_play();
    let about = play.peek(|view| {
        let rules = view.rules;
        let power = rules[carried::find(view, hero, at)?.item].abilities.get(power)?;
        Some((rules[power.ability.id()].name.clone(), power.level, abilities::power(rules, power)))
    });
    let left = play.derive(move |view| {
        let item = carried::find(view, hero, at);
        item.and_then(|item| item.charges.get(power).copied()).unwrap_or_default()
    });
    let on_change = move |left| _ = play.send(&Command::SetCharges { hero, at, power, left });
    about.map(|(name, level, text)| {
        let note = Signal::derive(move || {
            dotted([t!("sheet-level", level = level), abilities::charges(left.get())])
        });
        view! {
            <div class="inset stack">
                <Head name note />
                <p class="quiet">{text}</p>
                <Stepper
                    label=t!("sheet-charges")
                    value=left
                    range={UNLIMITED..=LARGEST_NUMBER}
                    on_change
                />
            </div>
        }
    })
}

fn gifts(view: &GameView, hero: FigureId, at: usize) -> Vec<(String, Command)> {
    let gifts = view.game.heroes().filter(|to| *to != hero).map(|to| {
        let label = t!("sheet-give", hero = &view.game[to].name);
        (label, Command::Pass { hero, at, to, in_return: None })
    });
    gifts.collect()
}

fn trades(view: &GameView, hero: FigureId, at: usize) -> Vec<(String, Command)> {
    let mut trades = Vec::new();
    for to in view.game.heroes().filter(|to| *to != hero) {
        let other = &view.game[to];
        for (theirs, carried) in other.items().iter().enumerate() {
            let (owner, item) = (&other.name, &view.rules[carried.item].name);
            let label = match carried::each_charge(carried) {
                Some(charges) => {
                    t!("sheet-trade-charges", hero = owner, item = item, charges = charges)
                }
                None => t!("sheet-trade", hero = owner, item = item),
            };
            trades.push((label, Command::Pass { hero, at, to, in_return: Some(theirs) }));
        }
    }
    trades
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn an_item_can_go_to_any_other_hero() {
        let test = TestGame::starter();
        let gifts = gifts(&test.view(), test.id("Medic"), 0);
        let labels: Vec<_> = gifts.iter().map(|(label, _)| label).collect();
        assert_eq!(labels, ["Give to Pilot", "Give to Engineer", "Give to Marine"]);
    }

    #[test]
    fn a_trade_names_what_comes_in_return() {
        let test = TestGame::starter();
        let (hero, to) = (test.id("Pilot"), test.id("Medic"));
        let trade = Command::Pass { hero, at: 0, to, in_return: Some(0) };
        let offer = ("Trade for Medic’s Flask of Tea (2 charges)".to_owned(), trade);
        assert!(trades(&test.view(), hero, 0).contains(&offer));
    }
}
