//! Finding icons by the words in their names.

use engine::json::{Path, ValueExt};
use serde_json::Value;

use super::{names, nearest};
use crate::inheritance;

/// The most suggestions that come from a thing's name, so that the usual ones are in view too.
const MOST_BY_NAME: usize = 12;
/// Words of a thing's name that say nothing about its looks.
const IDLE_WORDS: &str = "and for from new the with";

const ENEMIES: &str = "goblin-head orc-head ogre bandit cowled wolf-head spiked-dragon-head \
    skull-crack spectre lizardman robot-golem carnivorous-plant";
const PEOPLE: &str = "visored-helm woman-elf-face dwarf-face wizard-face monk-face barbarian \
    ninja-head pirate-captain astronaut-helmet nurse-female android-mask doctor-face";
const ABILITIES: &str = "broadsword bow-arrow fireball magic-swirl healing shield sprint biceps \
    laser-blast shouting lockpicks hood";
const ITEMS: &str = "health-potion scroll-unfurled key crystal-wand battle-axe chest-armor torch \
    rope-coil two-coins dynamite backpack ring";
const CONDITIONS: &str = "knocked-out-stars poison-bottle flame snowflake-1 bleeding-wound sleepy \
    terror manacles sight-disabled checked-shield snail wingfoot";
const SECTIONS: &str = "door stairs stone-bridge river pine-tree cave-entrance hut castle campfire \
    wooden-crate open-treasure-chest airtight-hatch";
const PASSAGES: &str = "conversation open-book envelope direction-signs shaking-hands ringing-bell \
    hourglass magnifying-glass crossed-swords campfire siren crown";

/// The icons whose names have the words of `query`, the best first. Failing that, those that have
/// any of the words, and failing that, the one that is spelt most like it.
pub fn search(query: &str) -> Vec<&'static str> {
    let words = words_of(query);
    [words.len(), 1]
        .into_iter()
        .map(|least| ranked(&words, least.max(1), Fit::Within))
        .find(|found| !found.is_empty())
        .unwrap_or_else(|| Vec::from_iter(nearest(&words.join("-"))))
}

/// Icons for the field at `at` before anything is typed: those like the name of its thing, and then
/// the usual ones for that kind of thing.
pub fn suggest(pack: &Value, at: &Path) -> Vec<&'static str> {
    let name = pack.at(&at.parent()).and_then(|thing| inheritance::value(pack, thing, "name"));
    let mut words = words_of(name.map_or("", ValueExt::as_text));
    words.retain(|word| word.len() > 2 && !IDLE_WORDS.split(' ').any(|idle| idle == word));
    let mut found = ranked(&words, 1, Fit::Whole);
    found.truncate(MOST_BY_NAME);
    let usual = match at.name(0) {
        "enemies" => ENEMIES,
        "heroes" | "npcs" => PEOPLE,
        "abilities" => ABILITIES,
        "items" => ITEMS,
        "conditions" => CONDITIONS,
        "scenes" => SECTIONS,
        _ => PASSAGES,
    };
    let others: Vec<&str> = usual.split(' ').filter(|name| !found.contains(name)).collect();
    [found, others].concat()
}

/// How well a word fits one word of a name, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// It is that word, or its plural or singular.
    Whole,
    Start,
    Within,
}

fn fit(word: &str, part: &str) -> Option<Fit> {
    if word == part || word.strip_suffix('s') == Some(part) || part.strip_suffix('s') == Some(word)
    {
        Some(Fit::Whole)
    } else if part.starts_with(word) {
        Some(Fit::Start)
    } else {
        part.contains(word).then_some(Fit::Within)
    }
}

/// The names that at least `least` of the words fit, none of them worse than `worst`.
fn ranked(words: &[String], least: usize, worst: Fit) -> Vec<&'static str> {
    let rank = |name: &&'static str| {
        let best = |word: &String| name.split('-').filter_map(|part| fit(word, part)).min();
        let fits: Vec<Fit> = words.iter().filter_map(best).filter(|fit| *fit <= worst).collect();
        let (misses, loosest) = (words.len() - fits.len(), fits.iter().max().copied());
        // A short name is the plain thing, and a long one a variation on it.
        (fits.len() >= least).then_some((misses, loosest, name.len(), *name))
    };
    let mut found: Vec<_> = names().iter().filter_map(rank).collect();
    found.sort_unstable();
    found.into_iter().map(|(.., name)| name).collect()
}

fn words_of(text: &str) -> Vec<String> {
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}
