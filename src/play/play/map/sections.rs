//! The sections of the map and the markers in them. Each is a button.

use engine::game::{Event, FigureId, Game, How, Kind};
use engine::pack::{Map, Section, Sight, link};
use engine::rules::conditions;
use engine::rules::paths::Ground;

use super::at;
use crate::play::play::{Table, row};
use crate::web::layout::{Layout, MARKER, Rect, WIDTH};
use crate::web::markup::{El, el, says};

pub fn sections(table: &Table, map: &Map, layout: &Layout, is_on: bool) -> El {
    let (app, game) = (table.app, table.game);
    let (picked, walkers) = (table.picked(), walkers(table));
    let reach = |id: &FigureId| {
        let moves = conditions::moves(table.rules, &game[*id], table.rules.settings.hero_moves);
        Some((Ground { map, game }.open_from(game[*id].section?), moves))
    };
    let reaches: Vec<_> = picked.iter().filter_map(reach).collect();
    let mut all = el("g");
    for section in &map.sections {
        let (number, rect) = (section.number, layout.rect(section));
        let is_near = !reaches.is_empty()
            && reaches.iter().all(|(ways, moves)| (1..=*moves).contains(&ways.distance(number)));
        let verb = if picked.is_empty() { "Section" } else { "Move to section" };
        let label = format!("{verb} {number}. {}", describe(table, map, section));
        let figures: Vec<FigureId> =
            game.figures_in(number).filter(|_| is_on || !game.has_begun).collect();
        let floor = floor(section, rect, figures.len()).label(&label).class_if("near", is_near);
        let floor = floor.class_if("goal", map.is_goal(number));
        let mut group =
            el("g").child(floor.on_tap(move || app.change(|state| state.tap_section(number))));
        for (index, id) in (0..).zip(figures) {
            let marker = at(marker(table, id, walkers.contains(&id)), rect.cell(index))
                .key(&id.index().to_string());
            group.push(marker.state("aria-pressed", picked.contains(&id)).on_tap(move || {
                app.change(|state| state.tap_figure(id));
            }));
        }
        all.push(group);
    }
    all
}

/// All that the drawing shows of a section, in words.
pub fn describe(table: &Table, map: &Map, section: &Section) -> String {
    let mut words =
        if section.name.is_empty() { String::new() } else { [&section.name, ". "].concat() };
    let is_on = table.game.map(table.rules).is_some();
    words += &format!("Holds {}", section.capacity);
    if is_on {
        let names: Vec<&str> =
            table.game.figures_in(section.number).map(|id| table.game[id].name.as_str()).collect();
        words += &if names.is_empty() {
            ", empty".to_owned()
        } else {
            [": ", &names.join(", ")].concat()
        };
    }
    let is_blocked =
        |other: &i32| is_on && table.game.block(link(section.number, *other)).is_some();
    let (blocked, open): (Vec<i32>, Vec<i32>) =
        section.neighbours.iter().partition(|it| is_blocked(it));
    let others =
        map.sections.iter().map(|other| other.number).filter(|other| *other != section.number);
    let seen = others.filter(|other| map.sees(section.number, *other)).collect();
    for (verb, numbers) in [(". Leads to ", open), (". Blocked from ", blocked), (". Sees ", seen)]
    {
        if !numbers.is_empty() {
            words += &[verb, &words::sections(&numbers)].concat();
        }
    }
    words + if map.is_goal(section.number) { ". The objective." } else { "." }
}

pub fn sight_name(sight: Sight) -> &'static str {
    ["red", "blue", "green", "yellow", "purple", "orange", "teal", "pink"][sight as usize]
}

fn pressable(selector: &'static str) -> El {
    el(selector).attr("role", "button").attr("tabindex", "0")
}

fn rect(selector: &'static str, width: i32, height: i32) -> El {
    el(selector).attr("width", &width.to_string()).attr("height", &height.to_string())
}

fn floor(section: &Section, place: Rect, figures: usize) -> El {
    let long = section.name.chars().count() > 11;
    let name: String =
        section.name.chars().take(if long { 10 } else { 11 }).chain(long.then_some('…')).collect();
    let mut floor = at(pressable("g.floor"), (place.x, place.y))
        .child(rect("rect", WIDTH, place.height))
        .child(at(says("text.number", &section.number.to_string()), (13, 13)))
        .child(at(says("text.place", &name), (26, 13)))
        .child(at(
            says("text.count", &format!("{figures}/{}", section.capacity)),
            (WIDTH - 7, place.height - 10),
        ));
    for index in figures as i32..section.capacity {
        let (x, y) = place.cell(index);
        floor.push(at(
            el("circle.seat").attr("r", "13"),
            (x - place.x + MARKER / 2, y - place.y + MARKER / 2),
        ));
    }
    let pitch = 60 / (section.sight.len() as i32).max(4);
    for (index, sight) in (0..).zip(&section.sight) {
        let name = sight_name(*sight);
        let dot = el("g.sight")
            .class(name)
            .child(el("circle").attr("r", "7"))
            .child(says("text", &name[..1]));
        floor.push(at(dot, (13 + index * pitch, place.height - 11)));
    }
    floor
}

/// An enemy's letter, or two letters of a name that nobody before it in the party has.
pub fn initials(game: &Game, id: FigureId) -> String {
    if let Some(letter) = game[id].letter() {
        return letter.into();
    }
    let mut taken: Vec<String> = Vec::new();
    for other in game.party.iter().copied().take_while(|other| *other != id).chain([id]) {
        let mut letters = game[other].name.chars().filter(|letter| *letter != ' ');
        let first = letters.next().unwrap_or('?');
        let mut pairs = letters.chain('1'..='9').map(|second| String::from_iter([first, second]));
        taken.push(pairs.find(|pair| !taken.contains(pair)).unwrap_or_default());
    }
    taken.pop().unwrap_or_default()
}

/// The heroes whom the players have moved in this round.
fn walkers(table: &Table) -> Vec<FigureId> {
    let events = table.session.events_backward();
    let this_round = events.take_while(|event| !matches!(event, Event::RoundStarted { .. }));
    this_round
        .filter_map(|event| match *event {
            Event::FigureMoved { figure, how: How::ByHand, .. } => Some(figure),
            _ => None,
        })
        .collect()
}

/// An enemy's marker is its card in small: its letter, its health and its cubes.
fn marker(table: &Table, id: FigureId, has_moved: bool) -> El {
    let (rules, figure) = (table.rules, &table.game[id]);
    let mut label = figure.name.clone();
    let mut marker = pressable("g.token").child(rect("rect.reach", MARKER, MARKER));
    marker = match figure.kind {
        Kind::Enemy { .. } => marker
            .class(&row::role_class(rules, figure))
            .child(at(rect("rect.body", 42, 42), (2, 2))),
        Kind::Hero { .. } => {
            marker.class("hero").child(at(el("circle.body").attr("r", "20"), (23, 23)))
        }
        Kind::Npc { .. } => {
            marker.class("npc").child(at(el("circle.body").attr("r", "20"), (23, 23)))
        }
    };
    let is_enemy = !figure.slots.is_empty();
    marker.push(at(
        says("text.letter", &initials(table.game, id)),
        if is_enemy { (15, 16) } else { (23, 23) },
    ));
    if let Some(health) = figure.health {
        label += &format!(", health {}", health.now);
        marker.push(at(
            says("text.health", &format!("♥{}", health.now)),
            if is_enemy { (33, 16) } else { (23, 36) },
        ));
    }
    let across = figure.slots.len().clamp(4, 6);
    let size = 36 / across as i32;
    for (slot, cube) in figure.slots.iter().enumerate() {
        label += &[", ", &words::slot_content(rules, *cube)].concat();
        let face = rect("rect.pip", size - 1, size - 1);
        let face = cube
            .iter()
            .fold(face, |face, cube| face.attr("style", &["fill:", &rules[*cube].colour].concat()));
        marker.push(at(
            face,
            (5 + (slot % across) as i32 * size, 29 + (slot / across) as i32 * size),
        ));
    }
    for held in &figure.conditions {
        label += &[", ", &rules[held.condition].name].concat();
    }
    if has_moved && figure.is_hero() {
        label += ", has moved";
        marker.push(el("path.tick").attr("d", "m18 9 4 3 6-6"));
    }
    let flag = at(el("circle.flag").attr("r", "5"), (40, 6));
    marker
        .child_if(!figure.conditions.is_empty(), flag)
        .class_if("down", figure.is_down())
        .label(&label)
}
