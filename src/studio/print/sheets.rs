//! Pages of text: a scene's set-up, and what holds in every scene.

use engine::Rules;
use engine::game::{Challenge, Site};
use engine::pack::{AfterActing, Id, Map, Owner, Scene, WhenFull};
use words::{encounters, scenes};

use super::book::{Book, FRAME, TITLE, title};
use super::cast::Cast;
use super::draw::{at, group};
use super::flow::{Bullet, Flow};
use super::lettering::Font;
use super::passages;

const GUTTER: f32 = 8.0;
const COLUMN: f32 = (FRAME.0 - GUTTER) / 2.0;
const ROOM: f32 = FRAME.1 - TITLE - 1.0;
const SIZES: [f32; 3] = [3.5, 3.2, 2.95];

/// Two even columns a page, in smaller type only if that makes it one page.
fn sheet(book: &mut Book, rules: &Rules, (name, note): (&str, &str), write: &dyn Fn(&mut Flow)) {
    let written = |size| {
        let mut flow = Flow::new(rules, COLUMN, size);
        write(&mut flow);
        flow
    };
    let one_page = |size| {
        let half = written(size).height() / 2.0;
        let rooms = [half + 8.0, half + 20.0].into_iter().filter(|room| *room < ROOM).chain([ROOM]);
        rooms.map(|room| written(size).pour(|_| room)).find(|columns| columns.len() <= 2)
    };
    let fitting = SIZES.into_iter().find_map(one_page);
    let mut columns = fitting.unwrap_or_else(|| written(SIZES[1]).pour(|_| ROOM)).into_iter();
    while let Some(left) = columns.next() {
        let right = columns.next().map(|right| at(right, (COLUMN + GUTTER, TITLE)));
        let parts = [title(name, note), at(left, (0.0, TITLE))];
        book.page(name, || group(parts.into_iter().chain(right)).class("p-sheet"));
    }
}

fn placed(section: Option<i32>) -> String {
    section.map(|section| format!("in section {section}")).unwrap_or_default()
}

fn enemies(flow: &mut Flow, scene: &Scene) {
    let rules = flow.rules;
    let mut sizes: Vec<i32> = scene.enemies.iter().map(|it| it.min_heroes.max(1)).collect();
    sizes.sort_unstable();
    sizes.dedup();
    for size in sizes {
        flow.heading(&match size {
            1 => "Enemies for any party".to_owned(),
            _ => format!("With {size} or more heroes, add"),
        });
        for listed in scene.enemies.iter().filter(|it| it.min_heroes.max(1) == size) {
            let enemy = &rules[listed.enemy.id()];
            let cubes = passages::slots(rules, listed.cubes.as_ref().unwrap_or(&enemy.cubes));
            flow.entry(Bullet::Cubes(&cubes), &enemy.name, &placed(listed.section));
        }
    }
}

fn ground(flow: &mut Flow, map: &Map) {
    let rules = flow.rules;
    if !map.start.is_empty() {
        let words = format!("start in {}.", words::sections(&map.start));
        flow.entry(Bullet::Symbol("party"), "The heroes", &words);
    }
    for block in &map.blocks {
        let lasts = block.rounds.map(|it| [" for ", &words::counted(it, "round")].concat());
        let key = block.encounter.as_ref().map(|it| format!(" ({} opens it)", rules[it.id()].name));
        let words = format!(
            "on {}{}{}.",
            words::link(block.link),
            lasts.unwrap_or_default(),
            key.unwrap_or_default()
        );
        flow.entry(Bullet::Symbol("lock"), "A barrier", &words);
    }
    let named = map.sections.iter().filter(|it| !it.name.is_empty());
    let names: Vec<String> = named.map(|it| format!("{} {}", it.number, it.name)).collect();
    if !names.is_empty() {
        flow.entry(Bullet::Symbol("map"), "The map:", &names.join(", "));
    }
}

pub fn set_up(book: &mut Book, rules: &Rules, id: Id<Scene>, cast: &Cast) {
    let (scene, episode) = (&rules[id], rules.episode_of(id));
    let note = episode.map_or("Set-up".to_owned(), |(episode, place)| {
        format!("Set-up · {}, scene {} of {}", episode.name, place + 1, episode.scenes.len())
    });
    sheet(book, rules, (&scene.name, &note), &|flow| {
        flow.banner(&scenes::objective(rules, scene));
        if let Some((episode, 0)) = episode {
            flow.prose(Font::Italic, &episode.story);
        }
        flow.prose(Font::Plain, &scene.story);
        let stakes = scenes::stakes(rules, scene);
        if !stakes.is_empty() {
            flow.heading("Stakes");
            stakes.iter().for_each(|stake| {
                flow.entry(Bullet::None, stake.split(' ').next().unwrap_or(""), stake)
            });
        }
        if scene.map.is_some() || !scene.npcs.is_empty() || !scene.encounters.is_empty() {
            flow.heading("On the table");
        }
        scene.map.iter().for_each(|map| ground(flow, map));
        for npc in &scene.npcs {
            flow.entry(
                Bullet::Symbol("heart"),
                &rules.npcs[npc.npc.id().index()].name,
                &placed(npc.section),
            );
        }
        for listed in &scene.encounters {
            let site = listed.section.map_or(Site::Anywhere, Site::Section);
            let words =
                encounters::challenge(rules, Challenge { encounter: listed.encounter.id(), site });
            flow.entry(Bullet::Symbol("die"), "Encounter:", &words);
        }
        enemies(flow, scene);
        let owners = [Owner::Scene(id), Owner::Pack];
        if owners.iter().any(|owner| passages::has_cues(rules, *owner)) {
            flow.heading("Cues");
            owners.iter().for_each(|owner| passages::cues(flow, *owner));
        }
        cast.encounters.iter().for_each(|it| passages::encounter(flow, *it));
        cast.tables.iter().for_each(|it| passages::table(flow, *it));
        for (heading, story) in [("After a win", &scene.won), ("After a loss", &scene.lost)] {
            if !story.is_empty() {
                flow.heading(heading);
                flow.prose(Font::Italic, story);
            }
        }
    });
}

fn round(flow: &mut Flow) {
    let settings = &flow.rules.settings;
    let (moves, actions) = (
        words::counted(settings.hero_moves, "link"),
        words::counted(settings.hero_actions, "action"),
    );
    let faces: Vec<String> = settings.hero_die.iter().map(i32::to_string).collect();
    let after = if settings.after_acting == AfterActing::Keep { "stays" } else { "then leaves" };
    let steps = [
        ("Start.", "Cues fire, and tracks refill.".to_owned()),
        (
            "Heroes.",
            format!(
                "Each moves up to {moves} and takes {actions}. Their die shows {}.",
                faces.join(", ")
            ),
        ),
        (
            "Enemies.",
            format!(
                "Roll one die of {} faces. In board order, each takes the action for its cube in that slot, or the one with the dashed square if its card lists none. The cube {after}.",
                settings.slots
            ),
        ),
        ("End.", "Conditions and barriers count down.".to_owned()),
    ];
    flow.heading("A round");
    for (index, (lead, words)) in steps.iter().enumerate() {
        flow.entry(Bullet::Number(index + 1), lead, words);
    }
}

/// It also has the encounters and tables that are on none of the set-up sheets of `printed`.
pub fn reference(book: &mut Book, rules: &Rules, printed: &[&Cast]) {
    sheet(book, rules, (&rules.name, "Reference"), &|flow| {
        flow.prose(Font::Italic, &rules.about);
        round(flow);
        flow.heading("Cubes");
        for (id, cube) in Id::each(&rules.cubes) {
            flow.entry(Bullet::Cubes(&[Some(id)]), &cube.name, &cube.feeling);
        }
        flow.prose(Font::Plain, match rules.settings.when_full {
            WhenFull::Push => "A new cube takes the lowest empty slot. With none empty, drop the first cube, slide the rest down and put it last.",
            WhenFull::Ignore => "A new cube takes the lowest empty slot. With none empty, it is lost.",
        });
        if !rules.tracks.is_empty() {
            flow.heading("Tracks");
        }
        for track in &rules.tracks {
            let refill = if track.refill > 0 {
                format!(", and regains {} a round", track.refill)
            } else {
                String::new()
            };
            flow.entry(
                Bullet::None,
                &track.name,
                &format!("runs from 0 to {}{refill}.", track.max),
            );
        }
        if !rules.conditions.is_empty() {
            flow.heading("Conditions");
        }
        for condition in &rules.conditions {
            flow.entry(Bullet::None, &condition.name, &words::condition(rules, condition));
        }
        if printed.is_empty() && passages::has_cues(rules, Owner::Pack) {
            flow.heading("Cues");
            passages::cues(flow, Owner::Pack);
        }
        for (id, _) in Id::each(&rules.encounters) {
            if !printed.iter().any(|cast| cast.encounters.contains(&id)) {
                passages::encounter(flow, id);
            }
        }
        for (id, _) in Id::each(&rules.tables) {
            if !printed.iter().any(|cast| cast.tables.contains(&id)) {
                passages::table(flow, id);
            }
        }
    });
}
