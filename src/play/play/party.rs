//! The heroes and NPCs at a glance.

use engine::game::{FigureId, Stat};
use engine::pack::{Id, MOST_HEROES};
use engine::rules::{conditions, forecast};

use super::{Table, row};
use crate::play::ui::{OwnHero, Sheet};
use crate::web::markup::{El, el, says};
use crate::web::widgets::{gauge, icon_button};

pub fn pane(table: &Table) -> El {
    let game = table.game;
    let mut people = el(".people");
    for &id in &game.party {
        people.push(person(table, id));
    }
    let note = match game.heroes().count() {
        0 => "No heroes are entered, so the app draws each card and you compare it.",
        _ => {
            "The app is tracking the enemies only, so attacks leave these alone. Settings can change that."
        }
    };
    let model = |(defence, _)| table.rules.heroes.first()?.defences.get(defence).copied();
    let defences =
        Id::each(&table.rules.defences).map(|defence| model(defence).unwrap_or(0)).collect();
    let sheet = Sheet::AddHero(OwnHero { name: String::new(), defences, species: None });
    let add = table.app.opens(icon_button("plus", "Add hero").class("add"), sheet);
    el("section.stack")
        .child(says("h2", "Party"))
        .child_if(!game.knows_heroes(), says("p.quiet", note))
        .child_if(game.knows_heroes() && game.scene.is_some() && !game.has_begun, says("p.quiet", "Until the first roll, the scene scales to the party. Tap a hero to rename or remove.")).child(people)
        .child_if(game.heroes().count() < MOST_HEROES, add)
}

fn person(table: &Table, id: FigureId) -> El {
    let (rules, figure) = (table.rules, &table.game[id]);
    let note = match figure.is_hero() {
        _ if figure.is_down() => says("b.badge.hit", "Down"),
        true if table.shows_odds() => {
            says("small", &format!("{} of attacks", forecast::targeted(rules, table.game, id)))
        }
        true => el("small"),
        false => says("b.badge", "NPC"),
    };
    let mut numbers = el("span.numbers");
    for (defence, about) in Id::each(&rules.defences) {
        let value = conditions::defence(rules, figure, defence);
        let value = says("b.shield", &value.to_string())
            .class_if("altered", Some(value) != figure.stat(Stat::Defence(defence)));
        numbers.push(says("span", &about.name).text(" ").child(value));
    }
    let health = figure.health.map(|health| ("Health", health.now, health.max));
    let tracks = rules.tracks.iter().zip(&figure.tracks);
    let tracks = tracks.filter_map(|(track, now)| Some((track.name.as_str(), (*now)?, track.max)));
    for (name, now, max) in health.into_iter().chain(tracks) {
        let caption = says("span", name).state("aria-hidden", true);
        numbers.push(el("span").child(caption).child(gauge(name, now, max)));
    }
    for stat in [Stat::Tiredness, Stat::Experience] {
        if let Some(value @ 1..) = figure.stat(stat) {
            numbers.push(
                says("span", &words::stat_name(rules, stat))
                    .text(" ")
                    .child(says("b", &value.to_string())),
            );
        }
    }
    let mut chips = row::conditions(rules, figure);
    for carried in figure.items() {
        chips.push(
            says("span.chip.kit", &rules[carried.item].name).class_if("spent", carried.is_empty()),
        );
    }
    let species = figure.species.map(|it| [" ", &rules[it].name].concat()).unwrap_or_default();
    let place =
        figure.section.filter(|_| table.game.map(rules).is_some()).map(|it| format!(" in {it}"));
    let head = el("span.head")
        .child(
            says("b", &figure.name).child(says("small", &(species + &place.unwrap_or_default()))),
        )
        .child(note);
    table.app.opens(el("button.person").child(head).child(numbers).child(chips), Sheet::Figure(id))
}
