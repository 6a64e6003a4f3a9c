//! The version or the pack that a draft is compared with.

use std::sync::Arc;

use engine::Rules;
use engine::json::{self, ValueExt};
use engine::save::OwnPack;
use words::t;

/// What the designer chose to compare with.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Against {
    #[default]
    Nothing,
    PreviousVersion,
    /// A pack on this device, by its key.
    Own(String),
    /// A bundled pack, by its text.
    Bundled(&'static str),
}

/// The rules that play the same trials as the draft.
#[derive(Clone)]
pub struct Baseline {
    pub rules: Arc<Rules>,
    pub is_previous_version: bool,
}

/// The last two different versions of the draft that were run, the latest first.
#[derive(Default)]
pub struct Versions(Vec<Arc<Rules>>);

impl Versions {
    pub fn add(&mut self, rules: Arc<Rules>) {
        self.0.retain(|version| version.text() != rules.text());
        self.0.insert(0, rules);
        self.0.truncate(2);
    }

    /// The latest that differs from `draft`, or else the latest.
    fn before(&self, draft: &Rules) -> Option<&Arc<Rules>> {
        self.0.iter().find(|version| version.text() != draft.text()).or(self.0.first())
    }
}

/// A pack other than the draft.
#[derive(PartialEq, Eq)]
pub struct OtherPack {
    against: Against,
    label: String,
    scene_ids: Vec<String>,
}

impl OtherPack {
    /// The device's packs, but for the draft itself, and then the bundled ones.
    pub fn list(own: &[OwnPack], draft_key: &str, bundled: &[(String, &'static str)]) -> Vec<Self> {
        let own = own.iter().filter(|pack| pack.key != draft_key).map(|pack| Self {
            against: Against::Own(pack.key.clone()),
            label: words::pack_name(pack),
            scene_ids: scene_ids(&pack.text),
        });
        let bundled = bundled.iter().map(|(name, text)| Self {
            against: Against::Bundled(text),
            label: t!("lab-against-bundled", name = name),
            scene_ids: scene_ids(text),
        });
        own.chain(bundled).collect()
    }
}

/// It reads only the JSON, since checking every pack on the device would be slow.
fn scene_ids(text: &str) -> Vec<String> {
    let pack = json::parse(text).unwrap_or_default();
    pack["scenes"].as_list().iter().map(|scene| scene["id"].as_text().to_owned()).collect()
}

/// What a scene can be compared with, and the label of each. Only packs that have it are offered.
pub fn choices(versions: &Versions, others: &[OtherPack], scene: &str) -> Vec<(Against, String)> {
    let mut choices = vec![(Against::Nothing, t!("lab-against-nothing"))];
    if !versions.0.is_empty() {
        choices.push((Against::PreviousVersion, t!("lab-against-previous")));
    }
    let others = others.iter().filter(|pack| pack.scene_ids.iter().any(|id| id == scene));
    choices.extend(others.map(|pack| (pack.against.clone(), pack.label.clone())));
    choices
}

impl Against {
    /// Reads and checks it, or says why it cannot be played. `open` gives the text of an own pack.
    pub fn load(
        &self,
        draft: &Rules,
        versions: &Versions,
        open: impl FnOnce(&str) -> Option<String>,
    ) -> Result<Option<Baseline>, String> {
        let rules = match self {
            Against::Nothing => None,
            Against::PreviousVersion => versions.before(draft).cloned(),
            Against::Own(key) => Some(check(&open(key).ok_or_else(|| t!("lab-other-is-gone"))?)?),
            Against::Bundled(text) => Some(check(text)?),
        };
        let is_previous_version = *self == Against::PreviousVersion;
        Ok(rules.map(|rules| Baseline { rules, is_previous_version }))
    }
}

fn check(text: &str) -> Result<Arc<Rules>, String> {
    Rules::read(text).map(Arc::new).map_err(|faults| {
        let first = words::problems(faults).first().map(ToString::to_string).unwrap_or_default();
        t!("lab-other-has-errors", problem = first)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::studio::lab::model::fixtures::{REFERENCE, STARTER, edited_starter, read};

    #[test]
    fn only_other_packs_that_have_the_scene_are_offered() {
        let own = [(1, STARTER), (2, REFERENCE), (3, "{")]
            .map(|(key, text)| OwnPack::new(key, text.to_owned()));
        let others = OtherPack::list(&own, &own[0].key, &[("Quiet".to_owned(), STARTER)]);
        let (starter, mut versions) = (read(STARTER), Versions::default());
        let labels = |versions: &Versions| -> Vec<String> {
            let choices = choices(versions, &others, &starter.scenes[0].id);
            choices.into_iter().map(|(_, label)| label).collect()
        };
        assert_eq!(labels(&versions), ["Nothing", "Quiet (bundled)"]);
        versions.add(Arc::clone(&starter));
        assert_eq!(labels(&versions), ["Nothing", "The previous version run", "Quiet (bundled)"]);
    }

    #[test]
    fn the_previous_version_outlasts_a_second_run_of_the_draft() {
        let [old, new] =
            ["Old", "New"].map(|name| edited_starter(|pack| pack["name"] = name.into()));
        let mut versions = Versions::default();
        for version in [&old, &new, &new] {
            versions.add(Arc::clone(version));
        }
        let baseline = Against::PreviousVersion.load(&new, &versions, |_| None).unwrap().unwrap();
        assert_eq!(baseline.rules.name, "Old");
    }

    #[test]
    fn a_pack_that_is_gone_or_broken_is_explained() {
        let error = |text: Option<&str>| {
            let open = |_: &str| text.map(str::to_owned);
            Against::Own("key".into())
                .load(&read(STARTER), &Versions::default(), open)
                .err()
                .unwrap()
        };
        assert_eq!(error(None), "The other pack is no longer on this device.");
        assert!(error(Some("{}")).starts_with("The other pack has errors: "));
    }
}
