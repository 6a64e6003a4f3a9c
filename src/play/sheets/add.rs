//! Adding an enemy or a hero.

use std::sync::Arc;

use engine::Command;
use engine::game::Kind;
use engine::pack::{Id, LARGEST_NUMBER};

use super::Content;
use crate::play::app::App;
use crate::play::play::Table;
use crate::play::ui::{OwnHero, Sheet};
use crate::web::markup::{El, el, says};
use crate::web::widgets::{choice, select, stepper, text_field};

/// It stays open, since enemies come in groups.
pub fn enemy(table: &Table) -> Content {
    let (rules, game) = (table.rules, table.game);
    let count = format!("{} of {} places are taken.", game.board.len(), rules.settings.board_size);
    let mut body = el("div").child(says("p.quiet", &count));
    for (card, enemy) in Id::each(&rules.enemies) {
        let species = enemy.species.as_ref().map_or("", |species| &rules[species.id()].name);
        let detail = format!("{species} {} · health {}", rules[enemy.role.id()].name, enemy.health);
        let copies = game.board.iter().filter(|id| game[**id].enemy_card() == Some(card)).count();
        let tally = says("span.tally", &format!("×{copies}")).key(&copies.to_string());
        let button = choice(&enemy.name, detail.trim_start()).child_if(copies > 0, tally);
        body.push(table.offer(button, Command::AddEnemy { card }));
    }
    ("Add enemy".to_owned(), body)
}

pub fn hero(table: &Table, own: &OwnHero) -> Content {
    let mut body = el("div");
    for (card, hero) in Id::each(&table.rules.heroes) {
        let kind = Kind::Hero { card: Some(card) };
        if table.game.heroes().all(|other| table.game[other].kind != kind) {
            body.push(
                table.offer_and_close(choice(&hero.name, &hero.about), Command::AddHero { card }),
            );
        }
    }
    ("Add hero".to_owned(), body.child(own_hero(table, own)))
}

fn own_hero(table: &Table, OwnHero { name, defences, species }: &OwnHero) -> El {
    let app = table.app;
    let input = el("input").attr("required", "").on("input", move |typed| {
        edit(app, &|own| typed.clone_into(&mut own.name));
    });
    let mut steppers = el(".steppers");
    for (index, (defence, value)) in table.rules.defences.iter().zip(defences).enumerate() {
        let set = Arc::new(move |to: i32| {
            edit(app, &|own| own.defences[index] = to.clamp(0, LARGEST_NUMBER));
        });
        steppers.push(stepper(&defence.name, *value, (0, LARGEST_NUMBER), 1, set));
    }
    let rules = table.rules;
    let kinds: Vec<&str> =
        ["None"].into_iter().chain(rules.species.iter().map(|it| it.name.as_str())).collect();
    let pick =
        Arc::new(move |at: usize| edit(app, &|own| own.species = at.checked_sub(1).map(Id::new)));
    let kind = select("Species", &kinds, species.map_or(0, |it| it.index() + 1), pick);
    let aptitudes =
        species.map(|it| words::heroes::aptitudes(rules, &rules[it])).unwrap_or_default();
    el("form.stack")
        .child(says("h3", "A hero of your own"))
        .child(text_field("Name", input, name))
        .child_if(kinds.len() > 1, kind)
        .child_if(!aptitudes.is_empty(), says("p.quiet", &aptitudes))
        .child(steppers)
        .child(says("button.button.primary", "Add to the party"))
        .on("submit", move |_| {
            app.change(|state| {
                let Some(Sheet::AddHero(OwnHero { name, defences, species })) =
                    state.ui.sheet.clone()
                else {
                    return;
                };
                if state.play(&Command::AddOwnHero { name, defences, species }) {
                    state.ui.sheet = None;
                }
            });
        })
}

fn edit(app: App, change: &dyn Fn(&mut OwnHero)) {
    app.change(|state| {
        if let Some(Sheet::AddHero(own)) = &mut state.ui.sheet {
            change(own);
        }
    });
}
