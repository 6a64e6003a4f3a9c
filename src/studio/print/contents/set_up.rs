//! A scene's set-up sheet.

use std::collections::BTreeMap;

use design::plot::Cast;
use engine::Rules;
use engine::game::{Challenge, Site};
use engine::pack::{Id, Lasts, Map, Outcome, Owner, Proviso, Ref, Scene, StartingBlock};
use words::{encounters, provisos, scenes, t};

use super::parts::{self, section};
use crate::studio::print::layout::blocks::{Block, Bullet};
use crate::studio::print::layout::font::Font;
use crate::studio::print::layout::shape::Run;
use crate::studio::print::layout::sheet::SheetText;

pub fn sheet(rules: &Rules, id: Id<Scene>, cast: &Cast) -> SheetText {
    let (scene, episode) = (&rules[id], rules.episode_of(id));
    let mut body = vec![Block::Banner(scenes::objective(rules, scene))];
    if let Some((episode, 0)) = episode {
        body.push(Block::italic(&episode.story));
    }
    body.push(Block::Prose(Font::Plain, scene.story.clone()));
    body.extend(section(t!("print-stakes"), stakes(rules, scene)));
    let is_first = episode.is_none_or(|(_, index)| index == 0);
    let table = [on_the_table(rules, scene), story_aids(rules, cast, is_first)].concat();
    body.extend(section(t!("print-on-the-table"), table));
    body.extend(enemies(rules, scene));
    let cues = [Owner::Scene(id), Owner::Pack].map(|owner| parts::cues(rules, owner));
    body.extend(section(t!("print-cues"), cues.concat()));
    body.extend(cast.encounters.iter().flat_map(|id| parts::encounter(rules, *id)));
    body.extend(cast.tables.iter().flat_map(|id| parts::table(rules, *id)));
    let endings = [(t!("print-after-win"), &scene.won), (t!("print-after-loss"), &scene.lost)];
    for (heading, story) in endings {
        if !story.is_empty() {
            body.extend([Block::Heading(heading), Block::italic(story)]);
        }
    }
    body.extend(section(t!("print-next"), next(rules, id)));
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
    let limits = rules.difficulties.iter().filter_map(|difficulty| {
        let round = scene.last_round_with(difficulty.rounds)?;
        let text = t!("print-last-round", difficulty = &difficulty.name, round = round);
        (Some(round) != scene.last_round())
            .then(|| Block::highlighting(Bullet::Symbol("warning"), &difficulty.name, &text))
    });
    scenes::stakes(rules, scene).into_iter().enumerate().map(entry).chain(limits).collect()
}

/// The counters to set, and the story cards to keep at hand.
fn story_aids(rules: &Rules, cast: &Cast, is_first: bool) -> Vec<Block> {
    let fresh = rules.counters.iter().filter(|counter| counter.lasts == Lasts::Scene);
    let fresh: Vec<String> = fresh.map(|counter| counter.name.clone()).collect();
    let counters = if is_first && !rules.counters.is_empty() {
        Some(t!("print-counters-start-all"))
    } else {
        (!fresh.is_empty()).then(|| t!("print-counters-start", counters = words::list(&fresh)))
    };
    let mut numbers: Vec<usize> = cast.passages.iter().map(|(id, _)| id.index() + 1).collect();
    numbers.sort_unstable();
    let numbers: Vec<String> = numbers.iter().map(usize::to_string).collect();
    let cards =
        (!numbers.is_empty()).then(|| t!("print-story-ready", numbers = words::list(&numbers)));
    [("flask", t!("print-counters-label"), counters), ("log", t!("print-story-label"), cards)]
        .into_iter()
        .filter_map(|(symbol, label, text)| {
            Some(Block::labelled(Bullet::Symbol(symbol), &label, &text?))
        })
        .collect()
}

/// The branches in the order in which they are tried, and then what holds without them.
fn next(rules: &Rules, id: Id<Scene>) -> Vec<Block> {
    let branches = &rules[id].next;
    if branches.is_empty() && rules.episode_of(id).is_none() {
        return Vec::new();
    }
    let play = |scene: Option<Id<Scene>>| match scene {
        Some(scene) => t!("print-next-scene", scene = &rules[scene].name),
        None => t!("print-next-end"),
    };
    let mut ways: Vec<(String, String)> = Vec::new();
    for branch in branches {
        let ending = match branch.outcome {
            Some(Outcome::Won) => t!("print-next-won"),
            Some(Outcome::Lost) => t!("print-next-lost"),
            Some(Outcome::Over) => t!("print-next-over"),
            None => t!("print-next-not-lost"),
        };
        let when = match &branch.only_if {
            Some(only_if) => {
                t!(
                    "print-cue-if",
                    when = ending,
                    proviso = provisos::proviso(rules, only_if, false)
                )
            }
            None => ending,
        };
        ways.push((when, play(branch.scene.as_ref().map(Ref::id))));
    }
    let is_settled =
        |outcome| branches.iter().any(|branch| branch.follows(outcome) && branch.only_if.is_none());
    if !is_settled(Outcome::Won) || (rules[id].win.is_empty() && !is_settled(Outcome::Over)) {
        ways.push((t!("print-next-not-lost"), play(rules.next_scene(id))));
    }
    if !is_settled(Outcome::Lost) {
        ways.push((t!("print-next-lost"), t!("print-next-again")));
    }
    let entries = (1..).zip(ways).map(|(number, (when, text))| {
        Block::labelled(Bullet::Number(number), &t!("print-lead-label", label = when), &text)
    });
    let advice = (!branches.is_empty()).then(|| Block::italic(&t!("print-next-first")));
    advice.into_iter().chain(entries).collect()
}

/// It stands below the part of the set-up that it is about.
fn only_if(rules: &Rules, only_if: &Option<Proviso>) -> Vec<Block> {
    let text = only_if.iter().map(|only_if| provisos::only_if(rules, only_if, false));
    text.flat_map(|text| [Block::KeepTogether, Block::detail(text)]).collect()
}

fn on_the_table(rules: &Rules, scene: &Scene) -> Vec<Block> {
    let mut blocks = scene.map.as_ref().map(|map| map_entries(rules, map)).unwrap_or_default();
    for listed in &scene.npcs {
        let name = &rules.npcs[listed.npc.id().index()].name;
        blocks.push(figure(Bullet::Symbol("heart"), name, listed.section));
        blocks.extend(only_if(rules, &listed.only_if));
    }
    for listed in &scene.encounters {
        let site = listed.section.map_or(Site::Anywhere, Site::Section);
        let text =
            encounters::challenge(rules, Challenge { encounter: listed.encounter.id(), site });
        blocks.push(Block::labelled(Bullet::Symbol("die"), &t!("print-encounter"), &text));
        blocks.extend(only_if(rules, &listed.only_if));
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
        let cubes = parts::slots(rules, listed.cubes.as_ref().unwrap_or(&enemy.cubes));
        let entry = figure(Bullet::Cubes(cubes), &enemy.name, listed.section);
        let entries = by_party_size.entry(listed.min_heroes.max(1)).or_default();
        entries.push(entry);
        entries.extend(only_if(rules, &listed.only_if));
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
    use super::super::fixture;
    use super::*;
    use crate::studio::print::layout::blocks::texts;

    #[test]
    fn it_has_provisos_story_numbers_and_the_ways_on() {
        let rules = fixture::story();
        let said = texts(&sheet(&rules, Id::new(0), &Cast::of(&rules, Id::new(0))).body).join("\n");
        for part in [
            "Lose: Noise is 6 or more.",
            "On *Hard*, the last round is 4.",
            "*Cat* in section 1\nOnly if the difficulty is Fair.",
            "*Rat* in section 2\nOnly if Fled is marked.",
            "*Story cards:* Keep 1 and 2 at hand, unread.",
            "*Unless it was lost, if Fled is marked:* The episode ends.\n\
             *If it was lost:* Play “Rats”.\n*Unless it was lost:* The episode ends.",
        ] {
            assert!(said.contains(part), "{part} is not in {said}");
        }
    }

    #[test]
    fn a_raised_cue_names_its_hero_and_its_story() {
        let rules = Rules::read(include_str!("../../../../public/packs/starter.json")).unwrap();
        let (scene, _) =
            Id::each(&rules.scenes).find(|(_, scene)| scene.id == "sealed-doors").unwrap();
        let story = rules.passages.iter().position(|passage| passage.id == "a-family-matter");
        let said = texts(&sheet(&rules, scene, &Cast::of(&rules, scene)).body);
        let raiser = said.iter().position(|line| line.ends_with("Cue: A family matter.")).unwrap();
        assert_eq!(
            said[raiser + 1],
            format!(
                "*A family matter:* With Engineer in play, if The Engineer’s guest is 0 or less: \
                 Read story {}, A Family Matter.",
                story.unwrap() + 1
            )
        );
    }

    #[test]
    fn it_says_what_is_at_stake_and_what_goes_where() {
        let rules = fixture::rules();
        let sheet = sheet(&rules, Id::new(0), &Cast::of(&rules, Id::new(0)));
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
