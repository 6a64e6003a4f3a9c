//! What a hero carries: using, giving, trading and dropping it.

use std::sync::Arc;

use engine::game::{Carried, FigureId};
use engine::pack::{Id, LARGEST_NUMBER, UNLIMITED};
use engine::rules::Source;
use engine::{Command, Rules};
use words::abilities;

use super::{Content, aim};
use crate::play::play::Table;
use crate::play::ui::{Page, Sheet};
use crate::web::markup::{El, el, says};
use crate::web::widgets::{button, icon_button, select, stepper};

/// The page of a hero's sheet.
pub fn items(table: &Table, hero: FigureId) -> El {
    let (app, rules, carried) = (table.app, table.rules, table.game[hero].items());
    let mut page = el("div").child_if(carried.is_empty(), says("p.quiet", "No items."));
    for (at, carried) in carried.iter().enumerate() {
        let title = el("span.head")
            .child(says("b", &rules[carried.item].name))
            .child(says("small", &charges(carried)));
        let button =
            el("button.choice").child(title).child(says("small", &summary(rules, carried)));
        page.push(app.opens(button, Sheet::Item { hero, at }));
    }
    let names: Vec<&str> =
        ["Choose…"].into_iter().chain(rules.items.iter().map(|it| it.name.as_str())).collect();
    let give = Arc::new(move |at: usize| {
        at.checked_sub(1)
            .map_or((), |item| app.dispatch(&Command::GiveItem { hero, item: Id::new(item) }))
    });
    page.child_if(names.len() > 1, select("Add an item", &names, 0, give))
}

pub fn item(table: &Table, hero: FigureId, at: usize) -> Option<Content> {
    let (app, rules, game) = (table.app, table.rules, table.game);
    let carried = game.in_play(hero)?.items().get(at)?;
    let item = &rules[carried.item];
    let mut body = el("div").child(says("p.story.quiet", &item.about));
    for (power, (listed, left)) in item.abilities.iter().zip(&carried.charges).enumerate() {
        let name = &rules[listed.ability.id()].name;
        let title = el("span.head").child(says("b", name)).child(says(
            "small",
            &format!("level {} · {}", listed.level, abilities::charges(*left)),
        ));
        let set =
            Arc::new(move |left| app.dispatch(&Command::SetCharges { hero, at, power, left }));
        let charges =
            stepper("Charges (−1: unlimited)", *left, (UNLIMITED, LARGEST_NUMBER), 1, set);
        body.push(
            el(".inset.stack")
                .child(title)
                .child(says("p.quiet", &abilities::power(rules, listed)))
                .child(charges),
        );
    }
    body.push(aim::begins(table, button("Use").class("primary"), hero, Source::Item(at)));
    // Its place is gone afterwards, so the sheet goes back to the list.
    let parts = |button: El, command: Command| {
        button.on_tap(move || {
            app.change(|state| {
                if state.play(&command) {
                    state.ui.sheet = Some(Sheet::Hero(hero, Page::Items))
                }
            })
        })
    };
    let (mut gifts, mut trades) = (el(".buttons"), el(".stack"));
    for to in game.heroes().filter(|other| *other != hero) {
        gifts.push(parts(
            button(&["Give to ", &game[to].name].concat()),
            Command::Pass { hero, at, to, in_return: None },
        ));
        for (theirs, other) in game[to].items().iter().enumerate() {
            let trade =
                button(&format!("Trade for {}’s {}", game[to].name, rules[other.item].name));
            trades.push(parts(trade, Command::Pass { hero, at, to, in_return: Some(theirs) }));
        }
    }
    let drop = parts(icon_button("trash", "Drop").class("danger"), Command::Drop { hero, at });
    let back = app.opens(button("Back"), Sheet::Hero(hero, Page::Items));
    Some((
        item.name.clone(),
        body.child(gifts).child(trades).child(el(".buttons").child(back).child(drop)),
    ))
}

/// "3 charges". Where its abilities differ, the summary has the numbers.
pub fn charges(carried: &Carried) -> String {
    if carried.is_empty() {
        return "empty".to_owned();
    }
    let mut each: Vec<String> =
        carried.charges.iter().map(|left| abilities::charges(*left)).collect();
    each.dedup();
    if each.len() > 1 {
        each = vec!["charges vary".to_owned()];
    }
    each.concat()
}

/// What using it would do now.
pub fn summary(rules: &Rules, carried: &Carried) -> String {
    let item = &rules[carried.item];
    let charged = item.abilities.iter().zip(&carried.charges).filter(|(_, left)| **left != 0);
    let each: Vec<String> = charged
        .map(|(it, left)| {
            let own = if item.abilities.len() > 1 {
                [", ", &abilities::charges(*left)].concat()
            } else {
                String::new()
            };
            format!(
                "{}, level {}{own}. {}",
                rules[it.ability.id()].name,
                it.level,
                abilities::power(rules, it)
            )
        })
        .collect();
    if each.is_empty() { item.about.clone() } else { each.join(" ") }
}
