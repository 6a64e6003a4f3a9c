//! Short ways to write a story: "this passage is told in that scene", and "this option leads to that
//! scene". They write ordinary cues, counters and branches, and recognise those again.

use std::collections::BTreeSet;

use engine::json::{Path, ValueExt};
use engine::pack::LONGEST_NAME;
use serde_json::{Value, json};
use words::t;

use crate::references::{Thing, home_of, mentions};
use crate::shape::Kind;
use crate::{Draft, fresh};

/// What makes an option lead to a scene: it sets a flag of its own, for which branches ask.
#[derive(Clone, Debug, PartialEq)]
pub struct Lead {
    /// An id, or null for the end of the episode.
    pub scene: Value,
    /// The effect that ends the present scene, unless that is played out first.
    pub ending: Option<Path>,
    /// The positions of the scenes that tell the passage and lack the branch.
    pub missed: Vec<usize>,
    flag: Path,
    setting: Path,
    branches: Vec<Path>,
}

/// Where the option at `option` leads. A flag that does anything else is the designer's own.
pub fn lead(pack: &Value, option: &Path) -> Option<Lead> {
    let list = option.field("effects");
    let effects = pack.at(&list)?.as_list();
    effects.iter().enumerate().find_map(|(index, effect)| {
        let id = &effect["counter"];
        let flag = home_of(pack, Kind::Counter, id).filter(|_| *effect == setting(id))?;
        let thing = Thing { kind: Kind::Counter, id: id.clone(), home: flag.clone() };
        let mut branches: Vec<Path> =
            mentions(pack, &thing).into_iter().map(|mention| mention.row).collect();
        branches.retain(|row| *row != list.item(index));
        let scene = pack.at(branches.first()?)?["scene"].clone();
        let counter = pack.at(&flag)?;
        let is_plain = counter["max"] == 1
            && ["start", "lasts"].iter().all(|key| counter.get(key).is_none())
            && branches.iter().all(|at| pack.at(at) == Some(&branch(&scene, id)));
        let mut missed = scenes_that_tell(pack, &option.prefix(2));
        missed.retain(|scene| branches.iter().all(|at| at.prefix(2).index() != Some(*scene)));
        let ending = effects.iter().position(|effect| *effect == ending());
        is_plain.then(|| Lead {
            scene,
            ending: ending.map(|index| list.item(index)),
            missed: missed.into_iter().collect(),
            flag,
            setting: list.item(index),
            branches,
        })
    })
}

/// Each effect that tells the passage at `passage`.
pub fn tellings(pack: &Value, passage: &Path) -> Vec<Path> {
    let id = pack.at(&passage.field("id")).cloned().unwrap_or_default();
    let thing = Thing { kind: Kind::Passage, id, home: passage.clone() };
    mentions(pack, &thing).into_iter().map(|mention| mention.row).collect()
}

/// The scene's cue that `telling` is the only effect of, if it is.
pub fn own_cue(pack: &Value, telling: &Path) -> Option<Path> {
    let is_in_cue = (telling.name(0), telling.name(2), telling.0.len()) == ("scenes", "cues", 6);
    (is_in_cue && pack.at(&telling.parent())?.as_list().len() == 1).then(|| telling.prefix(4))
}

/// Whether the option's own effects can end the scene or sway one of its branches.
pub fn steers(pack: &Value, option: &Path) -> bool {
    let is_asked_by_branch = |id: &Value| {
        home_of(pack, Kind::Counter, id).is_some_and(|home| {
            let thing = Thing { kind: Kind::Counter, id: id.clone(), home };
            mentions(pack, &thing).iter().any(|mention| mention.at.name(2) == "next")
        })
    };
    let effects = pack.at(&option.field("effects")).map_or(&[][..], Value::as_list);
    effects
        .iter()
        .any(|effect| effect["do"] == "end_scene" || is_asked_by_branch(&effect["counter"]))
}

/// Each place that brings the passage, enemy, table or encounter at `part` into play. None for any
/// other part, such as a hero or an item, which may be in any scene.
fn bringers(pack: &Value, part: &Path) -> Option<Vec<Path>> {
    let kind = match part.name(0) {
        "passages" => Kind::Passage,
        "enemies" => Kind::Enemy,
        "tables" => Kind::Table,
        "encounters" => Kind::Encounter,
        _ => return None,
    };
    let id = pack.at(&part.field("id")).cloned().unwrap_or_default();
    let brings = |at: &Path| {
        let is_in_effect = pack.at(&at.parent().field("do")).is_some();
        is_in_effect || at.name(0) == "scenes" || at.last_name() == "based_on"
    };
    let mentions = mentions(pack, &Thing { kind, id, home: part.clone() });
    Some(mentions.into_iter().map(|mention| mention.at).filter(brings).collect())
}

/// The positions of the scenes in which the passage may come.
fn scenes_that_tell(pack: &Value, passage: &Path) -> BTreeSet<usize> {
    let (mut scenes, mut met, mut next) = (BTreeSet::new(), BTreeSet::new(), vec![passage.clone()]);
    while let Some(part) = next.pop() {
        let Some(bringers) = bringers(pack, &part) else {
            return (0..pack["scenes"].as_list().len()).collect();
        };
        for bringer in bringers.iter().map(|at| at.prefix(2)) {
            if bringer.name(0) == "scenes" {
                scenes.extend(bringer.index());
            } else if met.insert(bringer.clone()) {
                next.push(bringer);
            }
        }
    }
    scenes
}

/// The options that are at `at`, or within it.
fn options_in(pack: &Value, at: &Path) -> Vec<Path> {
    let passages = pack["passages"].as_list().iter().enumerate();
    let options = passages.flat_map(|(index, passage)| {
        let list = Path::default().field("passages").item(index).field("options");
        (0..passage["options"].as_list().len()).map(move |index| list.item(index))
    });
    options.filter(|option| option.is_within(at)).collect()
}

/// What is of no use once the option, passage or scene at `at` is deleted.
pub(crate) fn left_over(pack: &Value, at: &Path) -> Vec<Path> {
    let own = options_in(pack, at).into_iter().filter_map(|option| lead(pack, &option));
    let mut rows: Vec<Path> = own.map(|lead| lead.flag).collect();
    if let ("scenes", 2, Some(id)) = (at.name(0), at.0.len(), pack.at(&at.field("id"))) {
        let branches = pack["scenes"].as_list().iter().flat_map(|scene| scene["next"].as_list());
        let settings: Vec<Value> = branches
            .filter(|branch| branch["scene"] == *id)
            .map(|branch| setting(&branch["only_if"]["counter"]["id"]))
            .collect();
        let sets_one = |option: &Path| {
            let effects = pack.at(&option.field("effects")).map_or(&[][..], Value::as_list);
            effects.iter().any(|effect| settings.contains(effect))
        };
        let options = options_in(pack, &Path::default()).into_iter().filter(sets_one);
        for lead in options.filter_map(|option| lead(pack, &option)) {
            rows.extend([lead.flag].into_iter().chain(lead.ending));
        }
    }
    if (at.name(0), at.0.len()) == ("passages", 2) {
        rows.extend(tellings(pack, at).iter().filter_map(|telling| own_cue(pack, telling)));
    }
    rows
}

fn setting(flag: &Value) -> Value {
    json!({ "do": "count", "counter": flag, "set": 1 })
}

fn branch(scene: &Value, flag: &Value) -> Value {
    json!({ "scene": scene, "only_if": { "counter": { "id": flag, "from": 1 } } })
}

fn ending() -> Value {
    json!({ "do": "end_scene", "outcome": "over" })
}

fn flag_name(option: &str) -> String {
    t!("form-fresh-flag", option = option).chars().take(LONGEST_NAME).collect()
}

impl Draft {
    /// Makes the option lead to the scene with this id, or with null to the end of the episode.
    pub fn lead_to(&mut self, option: &Path, scene: &Value) {
        let flag = match lead(self.pack(), option) {
            Some(lead) => {
                lead.branches.iter().rev().for_each(|branch| self.remove_from_list(branch));
                self.value(&lead.flag)["id"].clone()
            }
            None => {
                let flag = self.add_flag(option);
                self.push(&option.field("effects"), setting(&flag));
                self.end_at_once(option, true);
                flag
            }
        };
        let mut scenes = scenes_that_tell(self.pack(), &option.prefix(2));
        // Until the passage is told, one branch remembers where the option leads.
        if scenes.is_empty() {
            let all = self.pack()["scenes"].as_list();
            scenes.insert(all.iter().position(|other| other["id"] != *scene).unwrap_or(0));
        }
        for index in scenes {
            // The first branch that fits is taken, and a choice goes before the usual way on.
            let first = Path::default().field("scenes").item(index).field("next").item(0);
            self.insert(&first, branch(scene, &flag));
        }
    }

    /// Takes away all that [`Draft::lead_to`] wrote.
    pub fn lead_nowhere(&mut self, option: &Path) {
        let Some(Lead { flag, setting, mut branches, ending, .. }) = lead(self.pack(), option)
        else {
            return;
        };
        branches.extend([flag, setting].into_iter().chain(ending));
        branches.sort();
        branches.iter().rev().for_each(|row| self.remove_from_list(row));
    }

    /// Makes the option end the present scene, or lets that be played out.
    pub fn end_at_once(&mut self, option: &Path, at_once: bool) {
        let list = option.field("effects");
        match self.value(&list).as_list().iter().position(|effect| *effect == ending()) {
            Some(index) if !at_once => self.remove(&list.item(index)),
            None if at_once => _ = self.push(&list, ending()),
            _ => {}
        }
    }

    /// Has the passage told as the scene at `scene` starts, and returns the path of the new cue.
    pub fn tell_in(&mut self, passage: &Path, scene: &Path) -> Path {
        let told = self.value(passage);
        let cue = json!({
            "id": fresh::free_id(self.pack(), Kind::Cue, scene, told["name"].as_text()),
            "name": told["name"],
            "when": { "round": 1 },
            "once": true,
            "effects": [{ "do": "tell", "passage": told["id"] }],
        });
        let cue = self.push(&scene.field("cues"), cue);
        self.rebranch(passage);
        cue
    }

    /// Puts the branches of the options at `at`, or within it, into the scenes that now tell them.
    pub fn rebranch(&mut self, at: &Path) {
        for option in options_in(self.pack(), at) {
            if let Some(lead) = lead(self.pack(), &option) {
                self.lead_to(&option, &lead.scene);
            }
        }
    }

    /// Where a new effect goes in `list`. Nothing would follow the end of the scene.
    pub fn place_for_effect(&self, list: &Path) -> Path {
        let effects = self.value(list).as_list();
        list.item(effects.len() - usize::from(effects.last() == Some(&ending())))
    }

    /// The leads of the options at `at` or within it, for [`Draft::copy_leads`].
    pub(crate) fn leads_in(&self, at: &Path) -> Vec<Option<Lead>> {
        options_in(self.pack(), at).iter().map(|option| lead(self.pack(), option)).collect()
    }

    /// Gives each option in `copy` a flag of its own, so that it can lead elsewhere.
    pub(crate) fn copy_leads(&mut self, leads: Vec<Option<Lead>>, copy: &Path) {
        for (option, lead) in options_in(self.pack(), copy).iter().zip(leads) {
            if let Some(lead) = lead {
                self.remove(&option.field("effects").item(lead.setting.index().unwrap_or(0)));
                self.end_at_once(option, false);
                self.lead_to(option, &lead.scene);
                self.end_at_once(option, lead.ending.is_some());
            }
        }
    }

    /// Renames the flag or the cues that were named after `thing` when it had `old_name`.
    pub(crate) fn rename_wiring(&mut self, thing: &Thing, old_name: &str) {
        let (pack, name) = (self.pack(), self.value(&thing.home)["name"].as_text());
        let (parts, old, new) = match thing.kind {
            Kind::PassageOption => {
                let flag = lead(pack, &thing.home).map(|lead| lead.flag);
                (Vec::from_iter(flag), flag_name(old_name), flag_name(name))
            }
            Kind::Passage => {
                let tellings = tellings(pack, &thing.home);
                let cues = tellings.iter().filter_map(|telling| own_cue(pack, telling));
                (cues.collect(), old_name.to_owned(), name.to_owned())
            }
            _ => return,
        };
        for part in parts {
            if self.value(&part)["name"] == old {
                self.set(&part.field("name"), new.as_str().into());
                self.follow_name(&part, &old);
            }
        }
    }

    fn add_flag(&mut self, option: &Path) -> Value {
        let name = flag_name(self.value(option)["name"].as_text());
        let id = fresh::free_id(self.pack(), Kind::Counter, option, &name);
        self.push(&Path::default().field("counters"), json!({ "id": id, "name": name, "max": 1 }));
        id
    }

    fn push(&mut self, list: &Path, item: Value) -> Path {
        let at = list.item(self.value(list).as_list().len());
        self.insert(&at, item);
        at
    }

    /// The last item takes its list with it.
    fn remove_from_list(&mut self, item: &Path) {
        self.remove(item);
        if self.value(&item.parent()).as_list().is_empty() {
            self.remove(&item.parent());
        }
    }
}
