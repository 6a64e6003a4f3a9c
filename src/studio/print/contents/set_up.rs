//! A scene's set-up sheet.

use std::collections::BTreeMap;

use engine::Rules;
use engine::game::{Challenge, Site};
use engine::pack::{Map, Owner, Scene, StartingBlock};
use words::{encounters, scenes, t};

use super::cast::Cast;
use super::passages::{self, section};
use crate::studio::print::layout::blocks::{Block, Bullet};
use crate::studio::print::layout::font::Font;
use crate::studio::print::layout::shape::Run;
use crate::studio::print::layout::sheet::SheetText;

pub fn sheet(rules: &Rules, cast: &Cast) -> SheetText {
    let (scene, episode) = (&rules[cast.scene], rules.episode_of(cast.scene));
    let mut body = vec![Block::Banner(scenes::objective(rules, scene))];
    if let Some((episode, 0)) = episode {
        body.push(Block::italic(&episode.story));
    }
    body.push(Block::Prose(Font::Plain, scene.story.clone()));
    body.extend(section(t!("print-stakes"), stakes(rules, scene)));
    body.extend(section(t!("print-on-the-table"), on_the_table(rules, scene)));
    body.extend(enemies(rules, scene));
    let cues = [Owner::Scene(cast.scene), Owner::Pack].map(|owner| passages::cues(rules, owner));
    body.extend(section(t!("print-cues"), cues.concat()));
    body.extend(cast.encounters.iter().flat_map(|id| passages::encounter(rules, *id)));
    body.extend(cast.tables.iter().flat_map(|id| passages::table(rules, *id)));
    let endings = [(t!("print-after-win"), &scene.won), (t!("print-after-loss"), &scene.lost)];
    for (heading, story) in endings {
        if !story.is_empty() {
            body.extend([Block::Heading(heading), Block::italic(story)]);
        }
    }
    let note = match episode {
        None => t!("print-set-up"),
        Some((episode, index)) => t!(
            "print-set-up-in-episode",
            episode = &episode.name,
            number = index + 1,
            count = episode.scenes.len(),
        ),
    };
    SheetText { name: scene.name.clone(), note, body }
}

/// The ways to win come first.
fn stakes(rules: &Rules, scene: &Scene) -> Vec<Block> {
    let entry = |(index, stake): (usize, String)| {
        let symbol = if index < scene.win.len() { "star" } else { "close" };
        Block::Entry(Bullet::Symbol(symbol), vec![Run::new(Font::Plain, stake)])
    };
    scenes::stakes(rules, scene).into_iter().enumerate().map(entry).collect()
}

fn on_the_table(rules: &Rules, scene: &Scene) -> Vec<Block> {
    let mut blocks = scene.map.as_ref().map(|map| map_entries(rules, map)).unwrap_or_default();
    for listed in &scene.npcs {
        let name = &rules.npcs[listed.npc.id().index()].name;
        blocks.push(figure(Bullet::Symbol("heart"), name, listed.section));
    }
    for listed in &scene.encounters {
        let site = listed.section.map_or(Site::Anywhere, Site::Section);
        let text =
            encounters::challenge(rules, Challenge { encounter: listed.encounter.id(), site });
        blocks.push(Block::labelled(Bullet::Symbol("die"), &t!("print-encounter"), &text));
    }
    blocks
}

fn map_entries(rules: &Rules, map: &Map) -> Vec<Block> {
    let mut blocks = Vec::new();
    if !map.start.is_empty() {
        let sections = words::sections(&map.start);
        let text = t!("print-heroes-start", sections = &sections);
        blocks.push(Block::highlighting(Bullet::Symbol("party"), &sections, &text));
    }
    blocks.extend(map.blocks.iter().map(|block| barrier(rules, block)));
    let names: Vec<String> = map
        .sections
        .iter()
        .filter(|section| !section.name.is_empty())
        .map(|section| t!("print-section-name", number = section.number, name = &section.name))
        .collect();
    if !names.is_empty() {
        blocks.push(Block::labelled(
            Bullet::Symbol("map"),
            &t!("print-map"),
            &words::commas(&names),
        ));
    }
    blocks
}

fn barrier(rules: &Rules, block: &StartingBlock) -> Block {
    let link = words::link(block.link);
    let encounter = block.encounter.as_ref().map(|encounter| &rules[encounter.id()].name);
    let text = match (block.rounds, encounter) {
        (None, None) => t!("print-barrier", link = &link),
        (Some(count), None) => t!("print-barrier-for", link = &link, count = count),
        (None, Some(name)) => t!("print-barrier-encounter", link = &link, encounter = name),
        (Some(count), Some(name)) => {
            t!("print-barrier-for-encounter", link = &link, count = count, encounter = name)
        }
    };
    Block::highlighting(Bullet::Symbol("lock"), &link, &text)
}

/// Grouped by the size of party that brings them.
fn enemies(rules: &Rules, scene: &Scene) -> Vec<Block> {
    let mut by_party_size: BTreeMap<i32, Vec<Block>> = BTreeMap::new();
    for listed in &scene.enemies {
        let enemy = &rules[listed.enemy.id()];
        let cubes = passages::slots(rules, listed.cubes.as_ref().unwrap_or(&enemy.cubes));
        let entry = figure(Bullet::Cubes(cubes), &enemy.name, listed.section);
        by_party_size.entry(listed.min_heroes.max(1)).or_default().push(entry);
    }
    let heading = |size| match size {
        1 => t!("print-enemies-always"),
        _ => t!("print-enemies-from", count = size),
    };
    by_party_size.into_iter().flat_map(|(size, entries)| section(heading(size), entries)).collect()
}

fn figure(bullet: Bullet, name: &str, section: Option<i32>) -> Block {
    let text = match section {
        Some(section) => t!("print-figure-in", figure = name, section = section),
        None => name.to_owned(),
    };
    Block::highlighting(bullet, name, &text)
}

#[cfg(test)]
mod tests {
    use engine::pack::Id;

    use super::super::fixture;
    use super::*;
    use crate::studio::print::layout::blocks::texts;

    #[test]
    fn it_says_what_is_at_stake_and_what_goes_where() {
        let rules = fixture::rules();
        let sheet = sheet(&rules, &Cast::of(&rules, Id::new(0)));
        assert_eq!([sheet.name, sheet.note], ["Rats", "Set-up"]);
        assert_eq!(
            texts(&sheet.body)[..14],
            [
                "Clear the cellar",
                "Stakes",
                "Win: every enemy is defeated.",
                "Lose: every hero is down.",
                "On the table",
                "The heroes start in *section 1*.",
                "A barrier on *link 1–2* for 2 rounds.",
                "*The map:* 1 Stairs",
                "*Cat* in section 1",
                "Enemies for any party",
                "*Rat* in section 2",
                "With 3 or more heroes, add",
                "*Rat* in section 2",
                "Table: Holes",
            ]
        );
    }
}
