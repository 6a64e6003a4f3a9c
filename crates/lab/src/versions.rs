//! Finding a scene again in another version of its pack.

use engine::pack::{Id, Rules, Scene};

/// The likeness that a scene of another id needs, to be taken for the same one.
const ALIKE: usize = 2;

/// The scene of `other` that is `scene` of `rules`. It has the same id or, if it was renamed, is
/// the one most like it among those whose ids `rules` lacks.
pub fn same_scene(rules: &Rules, scene: Id<Scene>, other: &Rules) -> Option<Id<Scene>> {
    let own = rules.scenes.get(scene.index())?;
    let scenes = Id::each(&other.scenes);
    if let Some((id, _)) = scenes.clone().find(|(_, theirs)| theirs.id == own.id) {
        return Some(id);
    }
    let strays = scenes.filter(|(_, theirs)| rules.scenes.iter().all(|ours| ours.id != theirs.id));
    let rated = strays.map(|(id, _)| (id, likeness(rules, scene, other, id)));
    let (found, most) = rated.reduce(|best, next| if next.1 > best.1 { next } else { best })?;
    // A copy of a renamed scene is new, and must not take the place of the one that it came from.
    let has_rival = Id::each(&rules.scenes).any(|(id, ours)| {
        other.scenes.iter().all(|theirs| theirs.id != ours.id)
            && likeness(rules, id, other, found) > most
    });
    (most >= ALIKE && !has_rival).then_some(found)
}

/// In how many ways two scenes are alike. The name is enough by itself.
fn likeness(rules: &Rules, scene: Id<Scene>, other: &Rules, counterpart: Id<Scene>) -> usize {
    fn enemies(rules: &Rules, scene: Id<Scene>) -> Vec<&String> {
        rules[scene].enemies.iter().map(|listed| &rules[listed.enemy.id()].id).collect()
    }
    fn sections(scene: &Scene) -> Vec<(i32, &String)> {
        let sections = scene.map.iter().flat_map(|map| &map.sections);
        sections.map(|section| (section.number, &section.name)).collect()
    }
    fn shared<T: PartialEq>(one: &[T], other: &[T]) -> bool {
        !one.is_empty() && one == other
    }
    let (ours, theirs) = (&rules[scene], &other[counterpart]);
    let is_in_place = scene == counterpart && rules.scenes.len() == other.scenes.len();
    let signs = [
        is_in_place && rules.id == other.id,
        shared(&enemies(rules, scene), &enemies(other, counterpart)),
        shared(&sections(ours), &sections(theirs)),
        shared(ours.story.as_bytes(), theirs.story.as_bytes()),
        shared(ours.objective.as_bytes(), theirs.objective.as_bytes()),
    ];
    signs.into_iter().filter(|holds| *holds).count() + ALIKE * usize::from(ours.name == theirs.name)
}
