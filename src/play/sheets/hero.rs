//! A hero's sheet: its pages, and what the hero can do on a turn.

use engine::game::{Event, FigureId, Stat};
use words::abilities;

use engine::rules::talents::Proficiency;
use engine::rules::{self, Source};
use engine::{Command, Refusal};

use super::{Content, aim, encounters, figure, item, skills};
use crate::play::play::{self, Table};
use crate::play::ui::{Page, Sheet};
use crate::web::markup::{El, el, says};
use crate::web::widgets::{button, choice, gauge, icon};

const PAGES: [(Page, &str); 4] =
    [(Page::Act, "Act"), (Page::Skills, "Skills"), (Page::Items, "Items"), (Page::Card, "Card")];

pub fn hero(table: &Table, id: FigureId, page: Page) -> Option<Content> {
    let (app, rules, hero) = (table.app, table.rules, table.game.in_play(id)?);
    if rules.abilities.is_empty() && rules.items.is_empty() {
        return figure::figure(table, id);
    }
    let mut party = el(".options.who-acts").attr("role", "group").label("Hero");
    let acted = if page == Page::Act { acted(table) } else { Vec::new() };
    for other in table.game.heroes() {
        let button = says("button.option", &table.game[other].name).attr_if(
            "aria-current",
            "true",
            other == id,
        );
        let button = match acted.contains(&other) {
            true => button
                .label(&[&table.game[other].name, ", has acted"].concat())
                .child(el("span.star").child(icon("tick"))),
            false => button,
        };
        party.push(app.opens(button, Sheet::Hero(other, page)));
    }
    let mut pages = el(".segments").attr("role", "group").label("Page");
    for (other, name) in PAGES {
        pages.push(app.opens(
            says("button", name).state("aria-pressed", other == page),
            Sheet::Hero(id, other),
        ));
    }
    let content = match page {
        Page::Act => act(table, id),
        Page::Skills => skills::skills(table, id),
        Page::Items => item::items(table, id),
        Page::Card => figure::figure(table, id)?.1,
    };
    let content = content.class("stack").key(&format!("{} {}", id.index(), page as usize));
    Some((hero.name.clone(), el(".paged").child(party).child(pages).child(content)))
}

/// The heroes who have used something or attempted an encounter in this round. This is advice.
fn acted(table: &Table) -> Vec<FigureId> {
    let mut heroes = Vec::new();
    for step in table.session.round_backward() {
        // Only a step's first event is the players' own doing.
        match step.events.first() {
            Some(Event::AbilityUsed { user: hero, .. } | Event::ItemUsed { hero, .. }) => {
                heroes.push(*hero)
            }
            Some(Event::EncounterAttempted { party, .. }) => heroes.extend(party),
            _ => {}
        }
    }
    heroes
}

/// A gauge with its name in view.
pub fn named_gauge(name: &str, now: i32, max: i32) -> El {
    el("span").child(says("span", name).state("aria-hidden", true)).child(gauge(name, now, max))
}

fn act(table: &Table, id: FigureId) -> El {
    let (rules, hero) = (table.rules, &table.game[id]);
    let mut purse = el("p.numbers");
    let health = hero.health.map(|it| ("Health", it.now, it.max));
    let tracks = rules
        .tracks
        .iter()
        .zip(&hero.tracks)
        .filter_map(|(it, now)| Some((it.name.as_str(), (*now)?, it.max)));
    for (name, now, max) in health.into_iter().chain(tracks) {
        purse.push(named_gauge(name, now, max));
    }
    let mut page = el("div").child(purse);
    let mut deeds = Vec::new();
    for &ability in hero.knows().iter().filter(|it| !rules[**it].is_skill()) {
        let level = Proficiency::of(rules, hero, ability).level();
        let words = abilities::ability(rules, &rules[ability], Some(level));
        deeds.push((
            Source::Ability(ability),
            &rules[ability].name,
            format!("level {level}"),
            words,
        ));
    }
    for (at, carried) in hero.items().iter().enumerate() {
        deeds.push((
            Source::Item(at),
            &rules[carried.item].name,
            item::charges(carried),
            item::summary(rules, carried),
        ));
    }
    for (index, (source, name, note, words)) in deeds.into_iter().enumerate() {
        let why_not = hindrance(table, id, source);
        let title = el("span.head").child(says("b", name)).child(says("small", &note));
        let button = el("button.choice").child(title).child(says("small", &words));
        let button =
            button.child_if(why_not.is_some(), says("small.why", &why_not.unwrap_or_default()));
        page.push(aim::begins(table, play::numbered(button, index), id, source));
    }
    for pending in &table.game.pending {
        page.push(encounters::entry(table, pending.challenge));
    }
    if let Some(tiredness @ 1..) = hero.stat(Stat::Tiredness) {
        let rest = choice("Rest", &format!("Clears {tiredness} tiredness."));
        page.push(table.offer_and_close(rest, Command::Rest { heroes: vec![id] }));
    }
    let has_skills = !rules.abilities.is_empty();
    let turn =
        [words::counted(rules.settings.hero_actions, "action"), " a turn.".to_owned()].concat();
    page.child_if(has_skills, table.app.opens(button("Other encounters"), Sheet::Encounters))
        .child(says("p.quiet", &turn))
}

/// Why `source` cannot be used, whoever it is aimed at.
fn hindrance(table: &Table, user: FigureId, source: Source) -> Option<String> {
    let targets = aim::candidates(table, user, source);
    let refusal: Refusal =
        rules::check(table.rules, table.game, &Command::Use { user, source, targets, face: None })
            .err()?;
    Some(words::refusal(table.rules, &refusal))
}
