//! A figure's card, and every way to overrule it.

use std::sync::Arc;

use engine::chance::Odds;
use engine::game::{Figure, FigureId, Kind, Stat};
use engine::pack::{Action, Cube, Cue, Effect, Enemy, Id, LAST_SECTION, Owner, ScriptId};
use engine::rules::{check, cues, forecast, limits};
use engine::{Command, Rules};

use super::{Content, lasting};
use crate::play::play::{self, Table};
use crate::web::markup::{El, el, nothing, says};
use crate::web::widgets::{button, cube, icon_button, stepper, text_field};

pub fn figure(table: &Table, id: FigureId) -> Option<Content> {
    let (app, rules, figure) = (table.app, table.rules, table.game.in_play(id)?);
    let mut body = el("div").child(portrait(rules, figure));
    match figure.kind {
        Kind::Enemy { card, .. } => {
            let card = &rules[card];
            let about = about(rules, figure, &rules[card.role.id()].name, &card.about);
            body.push(el(".about").child(play::marker(rules, figure)).child(about));
            body.push(last_attacks(table, id));
            body.push(reports(table, id));
            body.push(numbers(table, id, figure));
            body.push(turn(table, id, figure));
            body.push(actions(table, id, card));
            body.push(reactions(table, id));
        }
        Kind::Hero { card } => {
            let text = card.map_or("", |card| &rules.heroes[card.index()].about);
            body.push(about(rules, figure, "Hero", text));
            body.push(numbers(table, id, figure));
        }
        Kind::Npc { card } => {
            let card = &rules.npcs[card.index()];
            body.push(about(rules, figure, "NPC", &card.about));
            body.push(numbers(table, id, figure));
        }
    }
    body.push(conditions(table, id));
    let rename = el("input").on("change", move |name| {
        app.dispatch(&Command::Rename { figure: id, name: name.to_owned() });
    });
    body.push(text_field("Name", rename, &figure.name));
    let remove = icon_button("trash", "Remove from play").class("danger");
    body.push(table.offer_and_close(remove, Command::Remove { figure: id }));
    Some((figure.name.clone(), body))
}

/// The pack's checks let only a `data:` address of an image through.
fn portrait(rules: &Rules, figure: &Figure) -> El {
    let picture: &str = match figure.kind {
        Kind::Enemy { card, .. } => &rules[card].picture,
        Kind::Hero { card } => card.map_or("", |card| &rules.heroes[card.index()].picture),
        Kind::Npc { card } => &rules.npcs[card.index()].picture,
    };
    if picture.is_empty() {
        return nothing();
    }
    el("img.portrait").attr("src", picture).attr("alt", &["Picture of ", &figure.name].concat())
}

fn about(rules: &Rules, figure: &Figure, kind: &str, text: &str) -> El {
    let species = figure.species.map_or("", |species| &rules[species].name);
    el("p.quiet").child(says("b", [species, " ", kind, ". "].concat().trim_start())).text(text)
}

/// What it drew in the last phase, and any attack that the players have yet to answer.
fn last_attacks(table: &Table, id: FigureId) -> El {
    let mut section = el(".stack");
    let deed = table.report.as_ref().and_then(|report| report.action_of(id));
    for made in deed.iter().flat_map(|deed| &deed.attacks).filter(|made| made.hit.is_some()) {
        section.push(el("p.detail").child(play::swing(table.rules, made, "")));
    }
    for (attack, shown) in table.game.unanswered.iter().enumerate() {
        if shown.strike.enemy == id {
            section.push(play::answer(table, attack, *shown));
        }
    }
    section
}

/// What only the players can tell the app about this enemy.
fn reports(table: &Table, enemy: FigureId) -> El {
    let hit = table.offer_and_close(
        button("Hit by a hero").class("primary"),
        Command::Hit { enemy, damage: 1 },
    );
    let blocked = Command::MoveBlocked { enemy };
    let is_told =
        table.game.map(table.rules).is_none() && check(table.rules, table.game, &blocked).is_ok();
    el(".buttons")
        .child(hit)
        .child_if(is_told, table.offer_and_close(button("Its move was blocked"), blocked))
}

fn reactions(table: &Table, enemy: FigureId) -> El {
    let mut list = el("ul.actions").label("Cues");
    let is_its_own = |cue: &&Cue| {
        cues::concerns(table.game, cue, enemy)
            && (cue.when.is_about_an_enemy() || matches!(cue.owner, Owner::Enemy(_)))
    };
    for cue in table.rules.cues.iter().filter(is_its_own) {
        let title = says("b", &cue.name).child(says("small", &words::scenes::trigger(cue.when)));
        list.push(el("li").child(
            el("div").child(title).child(says("p", &words::effects(table.rules, cue.effects.id()))),
        ));
    }
    list
}

fn conditions(table: &Table, figure: FigureId) -> El {
    let mut section =
        el(".stack").child_if(!table.rules.conditions.is_empty(), says("h3", "Conditions"));
    for (condition, about) in Id::each(&table.rules.conditions) {
        let (words, lasts) =
            (words::condition(table.rules, about), table.game[figure].holds(condition));
        let give = Box::new(move |rounds| Command::Give { figure, condition, rounds });
        section.push(lasting::control(
            table,
            (&about.name, &words),
            lasts,
            about.rounds,
            give,
            Command::Lift { figure, condition },
        ));
    }
    section
}

fn numbers(table: &Table, id: FigureId, figure: &Figure) -> El {
    let (app, rules) = (table.app, table.rules);
    let mut stats = vec![Stat::Health];
    stats.extend(Id::each(&rules.tracks).map(|(track, _)| Stat::Track(track)));
    stats.extend(Id::each(&rules.defences).map(|(defence, _)| Stat::Defence(defence)));
    stats.extend([Stat::Tiredness, Stat::Experience, Stat::MaxHealth]);
    stats.extend(figure.enemy_card().is_none().then_some(Stat::TargetRate));
    let mut numbers = el(".steppers");
    for stat in stats {
        let Some(value) = figure.stat(stat) else { continue };
        let set = Arc::new(move |to| app.dispatch(&Command::SetStat { figure: id, stat, to }));
        let step = match stat {
            Stat::TargetRate => 50,
            Stat::Tiredness => rules.settings.tiredness_per_check.max(1),
            _ => 1,
        };
        numbers.push(stepper(
            &words::stat_name(rules, stat),
            value,
            limits(rules, figure, stat),
            step,
            set,
        ));
    }
    if table.game.map(rules).is_some() {
        let place = Arc::new(move |to| {
            app.dispatch(&Command::Move { figures: vec![id], to, placed: true })
        });
        numbers.push(stepper("Section", figure.section.unwrap_or(0), (1, LAST_SECTION), 1, place));
    }
    numbers
}

fn turn(table: &Table, enemy: FigureId, figure: &Figure) -> El {
    let place = table.game.board.iter().position(|other| *other == enemy).unwrap_or(0);
    let last = table.game.board.len().saturating_sub(1);
    let reorder = |symbol, name, place| {
        table.offer(icon_button(symbol, name), Command::Reorder { enemy, place })
    };
    let skip = icon_button("skip", "Skip").state("aria-pressed", figure.skips);
    el(".buttons")
        .child(table.offer(skip, Command::Skip { enemy, skips: !figure.skips }))
        .child(reorder("up", "Earlier", place.saturating_sub(1)))
        .child(reorder("down", "Later", last.min(place + 1)))
}

fn actions(table: &Table, id: FigureId, card: &Enemy) -> El {
    let mut list = el("ul.actions").label("Actions");
    for (colour, listed) in card.actions.iter() {
        list.push(action(table, id, Some(colour), listed));
    }
    list.child(action(table, id, None, &card.default))
}

fn action(table: &Table, id: FigureId, colour: Option<Id<Cube>>, action: &Action) -> El {
    let rules = table.rules;
    let when = colour.map_or("Empty, or any other cube", |colour| &rules[colour].name);
    let mut words = el("div")
        .child(says("b", &action.name).child(says("small", when)))
        .child(says("p", &words::effects(rules, action.effects.id())));
    let options = forecast::options(rules, table.game, id, action);
    let out_of = options.iter().map(|(_, weight)| weight).sum();
    if table.shows_odds() && options[0].0 != action.name {
        let chances: Vec<String> = options
            .iter()
            .map(|&(name, ways)| format!("{name} {}", Odds { ways, out_of }))
            .collect();
        words.push(el("p").child(says("b", &["Now: ", &chances.join(", ")].concat())));
    }
    let mut lines = Vec::new();
    explain(rules, action.effects.id(), &mut lines);
    lines.iter().for_each(|line| words.push(says("p", line)));
    el("li").child(cube(rules, colour)).child(words)
}

/// A line for each option, attack and ability that a list of effects only names.
fn explain(rules: &Rules, script: ScriptId, lines: &mut Vec<String>) {
    for effect in rules.effects(script) {
        let line = match effect {
            Effect::Attack { attack, .. } => words::hit_and_miss(
                rules,
                rules[attack.id()].hit.id(),
                rules[attack.id()].miss.id(),
            ),
            Effect::UseAbility { ability, level } => {
                words::abilities::ability(rules, &rules[ability.id()], level.or(Some(1)))
            }
            Effect::Pattern { options } => {
                for option in options {
                    let mut own = vec![words::tables::option(rules, option)];
                    explain(rules, option.effects.id(), &mut own);
                    lines.push(own.join(" "));
                }
                continue;
            }
            _ => continue,
        };
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
}
