//! Which scenes an enemy is in, adding it to one, and so what Try plays.

use design::Draft;
use design::plot::Cast;
use engine::Rules;
use engine::json::{Path, ValueExt};
use engine::pack::Id;
use leptos::prelude::*;
use serde_json::Value;
use words::t;

use super::context::Studio;
use super::open_draft::value_at;

/// A scene, with the part that one enemy has in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Appearance {
    pub scene: String,
    /// How many the scene lists.
    pub copies: usize,
    /// One of those is set up for any party, with no proviso.
    is_certain: bool,
    /// An effect can bring one.
    pub may_arrive: bool,
}

/// What Try plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    /// The pack has no scene.
    EmptyBoard,
    Scene(usize),
    /// The open enemy, by its position. It is in no scene, so it must first be added to one.
    Enemy(usize),
}

/// One for each scene. `rules` may be older than `pack`, so things are matched by id.
pub fn appearances(pack: &Value, rules: Option<&Rules>, enemy: &Path) -> Vec<Appearance> {
    let id = &value_at(pack, enemy)["id"];
    let appearance = |scene: &Value| {
        let listed = || scene["enemies"].as_list().iter().filter(|entry| entry["enemy"] == *id);
        Appearance {
            scene: scene["name"].as_text().to_owned(),
            copies: listed().count(),
            is_certain: listed().any(|entry| {
                entry["only_if"].is_null() && entry["min_heroes"].as_whole().unwrap_or(1) <= 1
            }),
            may_arrive: rules
                .is_some_and(|rules| may_arrive(rules, scene["id"].as_text(), id.as_text())),
        }
    };
    pack["scenes"].as_list().iter().map(appearance).collect()
}

fn may_arrive(rules: &Rules, scene: &str, enemy: &str) -> bool {
    let scene = Id::each(&rules.scenes).find(|(_, other)| other.id == scene);
    let enemy = Id::each(&rules.enemies).find(|(_, other)| other.id == enemy);
    scene.zip(enemy).is_some_and(|((id, scene), (enemy, _))| {
        let listed = scene.enemies.iter().filter(|listed| listed.enemy.id() == enemy).count();
        Cast::of(rules, id).figures_of(enemy) > listed
    })
}

/// On an enemy's page it is the scene that is surest to show that enemy.
fn trial(pack: &Value, rules: Option<&Rules>, open: Option<&Path>, last_scene: usize) -> Trial {
    let Some(last) = pack["scenes"].as_list().len().checked_sub(1) else {
        return Trial::EmptyBoard;
    };
    let open = open.filter(|at| at.name(0) == "enemies");
    let Some((at, enemy)) = open.zip(open.and_then(Path::index)) else {
        return Trial::Scene(last_scene.min(last));
    };
    let scenes = appearances(pack, rules, at).into_iter().enumerate();
    scenes
        .filter(|(_, part)| part.copies > 0 || part.may_arrive)
        .min_by_key(|(index, part)| (!part.is_certain, part.copies == 0, *index != last_scene))
        .map_or(Trial::Enemy(enemy), |(index, _)| Trial::Scene(index))
}

fn scene_path(index: usize) -> Path {
    Path::default().field("scenes").item(index)
}

/// The error that one more of this enemy would give the scene. The pack's own check decides, so
/// the board, the sections and the heroes' room all count.
fn obstacle(pack: &Value, scene: usize, enemy: &Value) -> Option<String> {
    let errors = |pack: &Value| {
        let errors = Rules::check(pack).err().map(|faults| design::all_errors(pack, faults));
        errors.into_iter().flatten().map(|error| (error.place, error.cause)).collect::<Vec<_>>()
    };
    let mut draft = Draft::new(pack.clone());
    draft.cast(&scene_path(scene), enemy.clone());
    let after = errors(draft.pack());
    let before = if after.is_empty() { Vec::new() } else { errors(pack) };
    after.into_iter().find(|error| !before.contains(error)).map(|(_, cause)| cause)
}

/// `last_scene` if it has room for this enemy, or else the first that has.
fn scene_with_room(pack: &Value, enemy: &Value, last_scene: usize) -> Option<usize> {
    let mut scenes: Vec<usize> = (0..pack["scenes"].as_list().len()).collect();
    scenes.sort_by_key(|scene| *scene != last_scene);
    scenes.into_iter().find(|scene| obstacle(pack, *scene, enemy).is_none())
}

impl Studio {
    /// Follows what Try plays.
    pub fn trial(self) -> Trial {
        self.with_settled_pack(|pack| {
            let page = self.route.read().page_in(pack);
            trial(pack, self.checked.read().rules.as_deref(), page.path(), self.last_scene.get())
        })
    }

    /// Adds the enemy at `enemy` to a scene, or says why it does not fit.
    pub fn add_to_scene(self, enemy: &Path, scene: usize) {
        // The id may be about to follow a new name.
        self.save();
        let id = self.with_pack(|pack| value_at(pack, enemy)["id"].clone());
        match self.with_pack(|pack| obstacle(pack, scene, &id)) {
            None => self.cast(&id, scene),
            Some(why) => {
                let name = self.with_pack(|pack| pack["scenes"][scene]["name"].clone());
                self.messages.toast(t!("studio-not-added", scene = name.as_text(), why = why));
            }
        }
    }

    /// Adds the enemy at this position to a scene that has room and gives that, or says that none has.
    pub(super) fn add_to_any_scene(self, enemy: usize) -> Option<usize> {
        let id = self.with_pack(|pack| pack["enemies"][enemy]["id"].clone());
        let scene =
            self.with_pack(|pack| scene_with_room(pack, &id, self.last_scene.get_untracked()));
        match scene {
            Some(scene) => self.cast(&id, scene),
            None => self.messages.toast(t!("studio-no-scene-has-room")),
        }
        scene
    }

    fn cast(self, enemy: &Value, index: usize) {
        let scene = scene_path(index);
        self.last_scene.set(index);
        self.edit(&t!("studio-edit-add-to-scene"), &scene.field("enemies"), |draft| {
            draft.cast(&scene, enemy.clone());
        });
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::super::templates::TEMPLATES;
    use super::*;

    fn position(pack: &Value, list: &str, id: &str) -> usize {
        pack[list].as_list().iter().position(|thing| thing["id"] == id).unwrap()
    }

    fn enemy(pack: &Value, id: &str) -> Path {
        Path::default().field("enemies").item(position(pack, "enemies", id))
    }

    /// The small template, whose scene fills the board.
    fn full() -> Value {
        let mut pack = TEMPLATES[0].pack();
        pack["scenes"][0]["enemies"] = json!([{"enemy": "bandit"}, {"enemy": "bandit"}]);
        pack["rules"]["board_size"] = 2.into();
        assert!(Rules::check(&pack).is_ok());
        pack
    }

    #[test]
    fn each_scene_counts_its_copies_of_the_enemy() {
        let enemies = ["bat", "rat", "bat"].map(|id| json!({"enemy": id}));
        let cave = json!({"name": "Cave", "enemies": enemies});
        let pack = json!({"enemies": [{"id": "bat"}], "scenes": [cave, {"name": "Inn"}]});
        let found = appearances(&pack, None, &Path::parse("enemies[0]"));
        let found: Vec<_> = found.iter().map(|row| (row.scene.as_str(), row.copies)).collect();
        assert_eq!(found, [("Cave", 2), ("Inn", 0)]);
    }

    #[test]
    fn an_enemy_that_only_an_effect_brings_is_in_that_scene() {
        let pack = TEMPLATES[1].pack();
        let rules = Rules::check(&pack).unwrap();
        let arrivals = |id| {
            let found = appearances(&pack, Some(&rules), &enemy(&pack, id)).into_iter();
            found.filter(|row| row.may_arrive).map(|row| row.scene).collect::<Vec<_>>()
        };
        assert_eq!(arrivals("heartwood"), ["The Heart of the Ship"]);
        assert!(arrivals("harvester").is_empty());

        let heart = rules.scenes.iter().position(|scene| scene.name == "The Heart of the Ship");
        let boss = enemy(&pack, "heartwood");
        assert_eq!(trial(&pack, Some(&rules), Some(&boss), 0), Trial::Scene(heart.unwrap()));
    }

    #[test]
    fn try_plays_a_scene_that_the_open_enemy_is_in() {
        let pack = json!({
            "enemies": [{"id": "bat"}, {"id": "rat"}, {"id": "new"}],
            "scenes": [
                {"enemies": [{"enemy": "bat", "min_heroes": 4}]},
                {"enemies": [{"enemy": "bat"}, {"enemy": "rat", "min_heroes": 2}]},
                {"enemies": [{"enemy": "bat"}]},
                {}
            ]
        });
        let on = |page, last_scene| trial(&pack, None, Some(&Path::parse(page)), last_scene);
        assert_eq!([0, 2, 3].map(|last| on("enemies[0]", last)), [1, 2, 1].map(Trial::Scene));
        assert_eq!(on("enemies[1]", 0), Trial::Scene(1));
        assert_eq!(on("enemies[2]", 0), Trial::Enemy(2));
        assert_eq!([on("enemies", 0), on("roles[2]", 9)], [0, 3].map(Trial::Scene));
        assert_eq!(trial(&json!({}), None, None, 0), Trial::EmptyBoard);
    }

    #[test]
    fn a_full_board_takes_no_more_and_says_why() {
        let (mut pack, bandit) = (full(), json!("bandit"));
        assert_eq!(obstacle(&pack, 0, &bandit).unwrap(), "3 enemies do not fit on a board of 2");
        assert_eq!(scene_with_room(&pack, &bandit, 0), None);

        let mut other = pack["scenes"][0].clone();
        other["id"] = "other".into();
        other["enemies"] = json!([{"enemy": "bandit"}]);
        pack["scenes"] = json!([pack["scenes"][0], other]);
        assert_eq!(scene_with_room(&pack, &bandit, 0), Some(1));
    }

    #[test]
    fn an_error_elsewhere_is_no_obstacle() {
        let mut pack = TEMPLATES[0].pack();
        pack["enemies"][0]["role"] = "gone".into();
        assert_eq!(obstacle(&pack, 0, &json!("bandit")), None);
    }
}
