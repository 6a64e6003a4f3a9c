//! Choosing who an ability or an item is used on.

use engine::Command;
use engine::game::{FigureId, Stat};
use engine::pack;
use engine::rules::abilities::{self, Casting};
use engine::rules::targets::Spared;
use engine::rules::{self, Source};
use words::abilities as words;

use super::{Content, hero, item};
use crate::play::app::App;
use crate::play::play::{self, Table};
use crate::play::preferences::Preference;
use crate::play::ui::{Aim, Page, Sheet, toggle};
use crate::web::markup::{El, el, nothing, says};
use crate::web::widgets::{button, gauge};

/// Makes a tap on `button` use `source`, or first ask who on.
pub fn begins(table: &Table, button: El, user: FigureId, source: Source) -> El {
    let (rules, game) = (table.rules, table.game);
    let command =
        Command::Use { user, source, targets: candidates(table, user, source), face: None };
    let wants_face = asks_for_face(table, &castings(table, user, source));
    let aimed = aimed(table, user, source);
    if (aimed.is_empty() && !wants_face) || rules::check(rules, game, &command).is_err() {
        return table.offer_and_close(button, command);
    }
    let areas =
        aimed.iter().map(|it| &rules[it.ability]).filter(|it| it.area && !is_unmeasured(table, it));
    let caught: Vec<FigureId> =
        areas.flat_map(|it| abilities::possible(rules, game, user, it)).collect();
    let targets = game.everyone().filter(|id| caught.contains(id)).collect();
    table.app.opens(button, Sheet::Aim(Aim { user, source, targets, face: None }))
}

/// Everyone that the players could name, those in reach first.
pub fn candidates(table: &Table, user: FigureId, source: Source) -> Vec<FigureId> {
    let aimed = aimed(table, user, source);
    let (mut near, mut far) = (Vec::new(), Vec::new());
    for id in table.game.everyone() {
        match fitting(table, user, &aimed, id) {
            Some((_, None)) => near.push(id),
            Some(_) => far.push(id),
            None => {}
        }
    }
    [near, far].concat()
}

pub fn aim(table: &Table, aim: &Aim) -> Option<Content> {
    let (app, rules, &Aim { user, source, face, .. }) = (table.app, table.rules, aim);
    let hero = table.game.in_play(user)?;
    let (name, about) = match source {
        Source::Ability(id) => (
            &rules[id].name,
            words::ability(rules, &rules[id], Some(castings(table, user, source)[0].level)),
        ),
        Source::Item(at) => {
            (&rules[hero.items().get(at)?.item].name, item::summary(rules, &hero.items()[at]))
        }
    };
    let mut body = el("div").child(says("p.quiet", &about)).child(faces(table, aim));
    let aimed = aimed(table, user, source);
    let kinds = |other: &Casting| rules[other.ability].targets != rules[aimed[0].ability].targets;
    let takes_several =
        aimed.is_empty() || aimed.iter().any(|it| rules[it.ability].area || kinds(it));
    let asks_reach =
        takes_several && aimed.iter().any(|it| is_unmeasured(table, &rules[it.ability]));
    body = body.child_if(asks_reach, says("h3", "Tick those who are in reach at your table"));
    for (index, id) in candidates(table, user, source).into_iter().enumerate() {
        let line = target(table, id, fitting(table, user, &aimed, id)?);
        let line = play::numbered(line.child(tracks(table, user, &aimed, id)), index);
        body.push(match takes_several {
            true => line
                .state("aria-pressed", aim.targets.contains(&id))
                .on_tap(move || edit(app, &|aim| toggle(&mut aim.targets, id))),
            false => {
                table.offer_and_close(line, Command::Use { user, source, targets: vec![id], face })
            }
        });
    }
    let go = button("Use it").class("primary");
    let go = match aim.targets.is_empty() && !aimed.is_empty() {
        true => go.state("aria-disabled", true),
        false => table
            .offer_and_close(go, Command::Use { user, source, targets: aim.targets.clone(), face }),
    };
    body.push(
        el(".buttons.pinned")
            .child(app.opens(button("Back"), Sheet::Hero(user, Page::Act)))
            .child_if(takes_several, go),
    );
    Some((format!("{}: {name}", hero.name), body))
}

fn target(table: &Table, id: FigureId, (casting, spared): (Casting, Option<Spared>)) -> El {
    let figure = &table.game[id];
    let odds = abilities::chance(table.rules, casting, figure).filter(|_| table.shows_odds());
    let is_wasted = abilities::damage(table.rules, &table.rules[casting.ability], casting.level)
        < 0
        && figure.health.is_none_or(|it| it.now == it.max);
    let note = match spared {
        Some(Spared::OutOfSight) => "unseen".to_owned(),
        Some(_) => "too far".to_owned(),
        None if is_wasted => "unhurt".to_owned(),
        None => odds.map(|odds| format!("{odds} to hit")).unwrap_or_default(),
    };
    el("button.choice.with-cube.pick")
        .class_if("spared", spared.is_some())
        .child_if(figure.letter().is_some(), play::marker(table.rules, figure))
        .child(says("b", &figure.name))
        .child(figure.health.map_or_else(nothing, |it| gauge("Health", it.now, it.max)))
        .child(says("span.end", &note))
}

/// The tracks of `id` that `castings` would change.
fn tracks(table: &Table, user: FigureId, castings: &[Casting], id: FigureId) -> El {
    let (rules, mut gauges) = (table.rules, None);
    for (track, about) in pack::Id::each(&rules.tracks) {
        let changes = |it: &Casting| {
            abilities::changes(rules, &rules[it.ability], track)
                && fitting(table, user, &[*it], id).is_some()
        };
        if let Some(now) = table.game[id].stat(Stat::Track(track))
            && castings.iter().any(changes)
        {
            gauges.get_or_insert_with(|| el("span.numbers")).push(hero::named_gauge(
                &about.name,
                now,
                about.max,
            ));
        }
    }
    gauges.unwrap_or_default()
}

/// The faces of a real hero die. With none chosen, the app rolls.
fn faces(table: &Table, aim: &Aim) -> El {
    if !asks_for_face(table, &castings(table, aim.user, aim.source)) {
        return nothing();
    }
    let (app, die) = (table.app, &table.rules.settings.hero_die);
    let mut faces = el(".options").attr("role", "group").label("Your die");
    for (_, &face) in die.iter().enumerate().filter(|(at, face)| !die[..*at].contains(face)) {
        let is_on = aim.face == Some(face);
        let button = says("button.button", &face.to_string())
            .label(&format!("My die shows {face}"))
            .state("aria-pressed", is_on);
        faces.push(
            button.on_tap(move || edit(app, &|aim| aim.face = Some(face).filter(|_| !is_on))),
        );
    }
    el(".stack").child(says("h3", "Your die, or the app rolls")).child(faces)
}

/// With the map off, only the players know who is in its reach.
fn is_unmeasured(table: &Table, ability: &pack::Ability) -> bool {
    (ability.range.is_some() || ability.sight) && table.game.map(table.rules).is_none()
}

fn asks_for_face(table: &Table, castings: &[Casting]) -> bool {
    table.ui.preferences.has(Preference::RealDie)
        && castings.iter().any(|it| table.rules[it.ability].test.is_some())
}

fn castings(table: &Table, user: FigureId, source: Source) -> Vec<Casting> {
    abilities::castings(table.rules, &table.game[user], source)
}

/// The castings that are for someone other than the user.
fn aimed(table: &Table, user: FigureId, source: Source) -> Vec<Casting> {
    let mut castings = castings(table, user, source);
    castings.retain(|it| table.rules[it.ability].targets != pack::Aim::User);
    castings
}

/// The first casting that is for such as `id`, and why it would not reach.
fn fitting(
    table: &Table,
    user: FigureId,
    castings: &[Casting],
    id: FigureId,
) -> Option<(Casting, Option<Spared>)> {
    let spared = |it: &Casting| {
        abilities::spared(table.rules, table.game, user, &table.rules[it.ability], id)
    };
    castings.iter().map(|it| (*it, spared(it))).find(|(_, why)| *why != Some(Spared::WrongKind))
}

fn edit(app: App, change: &dyn Fn(&mut Aim)) {
    app.change(|state| {
        if let Some(Sheet::Aim(aim)) = &mut state.ui.sheet {
            change(aim);
        }
    });
}
