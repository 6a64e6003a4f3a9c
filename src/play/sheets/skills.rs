//! A hero's proficiencies, and training them.

use std::sync::Arc;

use engine::Command;
use engine::game::{FigureId, Stat};
use engine::pack::{Ability, FULL_MARKS, Id};
use engine::rules::talents::Proficiency;
use words::heroes;

use crate::play::play::Table;
use crate::web::markup::{El, el, nothing, says};
use crate::web::widgets::{button, meter, stepper, switch};

pub fn skills(table: &Table, id: FigureId) -> El {
    let (rules, hero) = (table.rules, &table.game[id]);
    let experience = hero.stat(Stat::Experience).unwrap_or(0);
    let species = hero.species.map(|it| &rules[it]);
    let about = species.map_or_else(nothing, |it| {
        el("p.quiet").child(says("b", &it.name)).text(". ").text(&it.about)
    });
    let purse =
        el("p").child(says("b", &format!("{experience} experience"))).text(" to train with.");
    let (mut own, mut others) = (el("ul.skills"), el("ul.skills"));
    let mut has_others = false;
    for (ability, about) in Id::each(&rules.abilities) {
        let is_listed = species.is_some_and(|it| it.aptitude(ability).is_some());
        let is_own = about.is_skill()
            || is_listed
            || hero.knows().contains(&ability)
            || hero.stat(Stat::Training(ability)) > Some(0);
        has_others |= !is_own;
        if is_own { &mut own } else { &mut others }.push(skill(table, id, ability));
    }
    let others = el("details").child(says("summary", "Other abilities")).child(others);
    el("div")
        .child(about)
        .child(purse)
        .child(own)
        .child_if(has_others, others)
        .child(corrections(table, id))
}

fn skill(table: &Table, hero: FigureId, id: Id<Ability>) -> El {
    let (rules, figure, ability) = (table.rules, &table.game[hero], &table.rules[id]);
    let proficiency = Proficiency::of(rules, figure, id);
    let mut parts = vec![heroes::category(proficiency.category).to_owned()];
    parts.extend((proficiency.bonus > 0).then(|| format!("species {}", proficiency.bonus)));
    parts.extend((proficiency.training > 0).then(|| format!("training {}", proficiency.training)));
    parts.extend(figure.knows().contains(&id).then(|| format!("level {}", proficiency.level())));
    let ceiling = heroes::ceiling(rules, figure, id);
    let words = el("div")
        .child(
            el("span.head")
                .child(says("b", &ability.name))
                .child(says("b", &proficiency.value().to_string())),
        )
        .child(meter(f64::from(proficiency.value()) / f64::from(FULL_MARKS)))
        .child(says("small", &parts.join(" · ")))
        .child_if(ceiling.is_some(), says("small.why", &ceiling.unwrap_or_default()));
    let gain = Some(proficiency.gain()).filter(|gain| *gain > 0).map(|gain| format!(" +{gain}"));
    let train = button(&["Train", &gain.unwrap_or_default()].concat())
        .label(&["Train ", &ability.name].concat());
    el("li")
        .key(&ability.id)
        .child(words)
        .child(table.offer(train, Command::Train { hero, ability: id }))
}

/// The table may set any training, and teach any ability, for nothing.
fn corrections(table: &Table, hero: FigureId) -> El {
    let (app, figure) = (table.app, &table.game[hero]);
    let (mut known, mut training) = (el(".stack"), el(".steppers"));
    for (ability, about) in Id::each(&table.rules.abilities) {
        let (knows, stat) = (figure.knows().contains(&ability), Stat::Training(ability));
        if !about.is_skill() {
            known.push(table.offer(
                switch(&["Knows ", &about.name].concat(), "", knows),
                Command::Teach { hero, ability, knows: !knows },
            ));
        }
        let set = Arc::new(move |to| app.dispatch(&Command::SetStat { figure: hero, stat, to }));
        training.push(stepper(
            &[&about.name, " training"].concat(),
            figure.stat(stat).unwrap_or(0),
            (0, FULL_MARKS),
            5,
            set,
        ));
    }
    el("details")
        .child(says("summary", "Learn, forget or correct"))
        .child(el(".stack").child(known).child(training))
}
