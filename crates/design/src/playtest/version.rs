//! Which version of a scene was played.
//!
//! A version is a hash of the scene as a pack of its own, without names, stories and art. So it is
//! the same in the whole pack, in an excerpt, in a renumbered copy and after an edit to another scene.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::hash::Hasher;

use engine::Rules;
use engine::json::{self, ValueExt};
use engine::pack::{Id, Scene};
use fnv::FnvHasher;
use serde_json::Value;

use super::{Named, Playtest};
use crate::link::excerpt;

/// Fields that no rule reads, where they hold text. Released results depend on this list.
const WORDS: &str = "name about story objective won lost text hint speaker feeling adjective \
    icon picture colour shape $schema";
/// Of the pack and of the scene: what they are known by, what comes after the ending, and their
/// words in other languages.
const NOT_PLAYED: &str = "format id episodes next translations";

/// The pack's tree, with only what its rules read.
pub(super) fn without_words(rules: &Rules) -> Value {
    fn strip(value: &mut Value) {
        // An effect's words may be an instruction to the players.
        let is_effect = value.get("do").is_some_and(Value::is_string);
        match value {
            Value::Array(items) => items.iter_mut().for_each(strip),
            Value::Object(fields) => fields.retain(|name, field| {
                strip(field);
                is_effect || !field.is_string() || !is_among(WORDS, name)
            }),
            _ => {}
        }
    }
    let mut pack = json::parse(rules.text()).unwrap_or_default();
    strip(&mut pack);
    pack
}

/// The version of `scene`, in a tree from [`without_words`].
pub(super) fn of(pack: &Value, scene: Id<Scene>) -> String {
    let played = |record: &Value| {
        let mut record = record.clone();
        if let Value::Object(fields) = &mut record {
            // An excerpt has an empty list where the pack has none.
            fields.retain(|name, field| {
                !is_among(NOT_PLAYED, name)
                    && name != "mood"
                    && field.as_array().is_none_or(|list| !list.is_empty())
            });
        }
        record
    };
    let alone = excerpt::with_only(&played(pack), played(&pack["scenes"][scene.index()]));
    format!("{:016x}", digest(&played(&alone)))
}

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|other| other == name)
}

/// The order of an object's fields does not change it.
fn digest(value: &Value) -> u64 {
    let hash = |text: &str, number: u64| {
        let mut hasher = FnvHasher::default();
        hasher.write(&number.to_le_bytes());
        hasher.write(text.as_bytes());
        // FNV mixes its low bits poorly, and these are added up.
        hasher.finish() ^ hasher.finish() >> 32
    };
    match value {
        Value::Array(items) => {
            items.iter().fold(1, |sum, item| hash("[", hash(",", sum) ^ digest(item)))
        }
        Value::Object(fields) => {
            fields.iter().fold(2, |sum, (name, field)| sum.wrapping_add(hash(name, digest(field))))
        }
        plain => hash(&plain.compact(), 0),
    }
}

/// The versions of a pack's scenes, each worked out when it is first needed.
pub struct Versions<'a> {
    pub rules: &'a Rules,
    pack: Value,
    known: Vec<OnceCell<String>>,
}

impl<'a> Versions<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        Self { rules, pack: without_words(rules), known: vec![OnceCell::new(); rules.scenes.len()] }
    }

    pub fn of(&self, scene: Id<Scene>) -> &str {
        self.known[scene.index()].get_or_init(|| of(&self.pack, scene))
    }

    /// The scene that plays just as the one in `result` did. It may have been renamed since.
    pub fn scene_played_in(&self, result: &Playtest) -> Option<Id<Scene>> {
        let fits = |scene: &Id<Scene>| self.of(*scene) == result.version;
        let mut scenes = Id::each(&self.rules.scenes);
        match scenes.clone().find(|(_, scene)| scene.id == result.scene.id) {
            Some((namesake, _)) => Some(namesake).filter(fits),
            None if is_same_pack(&self.rules.id, result) => {
                scenes.find(|(scene, _)| fits(scene)).map(|(scene, _)| scene)
            }
            None => None,
        }
    }

    /// Whether `result` is of this pack, in any version.
    pub fn covers(&self, result: &Playtest) -> bool {
        is_same_pack(&self.rules.id, result) || self.scene_played_in(result).is_some()
    }
}

/// Whether `result` is of the pack with this `id`, of an excerpt of it, or of a numbered copy of either.
pub fn is_same_pack(id: &str, result: &Playtest) -> bool {
    let theirs = [&*result.pack.id, without_number(&result.pack.id)];
    [id, without_number(id)]
        .into_iter()
        .any(|id| theirs.contains(&id) || theirs.contains(&&*excerpt::id(id, &result.scene.id)))
}

/// A shared scene is a pack that is named after the scene. Its results get the whole pack instead,
/// where `rules` or another result tells what that is.
pub fn name_whole_packs(results: &mut [Playtest], rules: Option<&Rules>) {
    let own = rules.map(|rules| Named { id: rules.id.clone(), name: rules.name.clone() });
    // The draft's name outweighs the results', and a later result's an earlier one's.
    let packs = results.iter().rev().map(|result| result.pack.clone()).chain(own);
    let by_stem: BTreeMap<String, Named> =
        packs.map(|pack| (excerpt::id(&pack.id, ""), pack)).collect();
    for result in results {
        let end = excerpt::id("", &result.scene.id);
        let ids = [&*result.pack.id, without_number(&result.pack.id)];
        let whole = |id: &str| by_stem.get(&excerpt::id(id.strip_suffix(&end)?, ""));
        let whole = ids.into_iter().find_map(whole).cloned();
        if let Some(whole) = whole {
            result.pack = whole;
        }
    }
}

/// The four hex digits that end a draft's id are no such number.
fn without_number(id: &str) -> &str {
    let is_number = |end: &str| end.len() < 4 && end.parse::<u32>().is_ok_and(|number| number > 1);
    id.rsplit_once('-').filter(|(_, end)| is_number(end)).map_or(id, |(stem, _)| stem)
}
