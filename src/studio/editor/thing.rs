//! The third pane: the form of one thing, or of the pack's own fields.

use design::references::shape_at;
use design::shape::PACK;
use design::{Draft, outline};
use engine::json::{Path, ValueExt};
use leptos::prelude::*;
use serde_json::Value;
use words::t;

use super::episode::EpisodePicture;
use super::form::{Group, Record, RowTools};
use super::preview::Preview;
use crate::studio::state::{Place, parts, value_at};
use crate::ui::Button;

#[component]
pub fn Settings(place: Place) -> impl IntoView {
    let except: Vec<&str> = parts().map(|part| part.key).collect();
    view! {
        <div class="thing">
            <div class="stack">
                <h2>{t!("studio-settings")}</h2>
                <Record place shape=PACK except />
            </div>
        </div>
    }
}

#[component]
pub fn Thing(place: Place) -> impl IntoView {
    let (studio, at) = (place.studio, place.path());
    let shape = studio.with_pack(|pack| shape_at(pack, &at))?;
    let title =
        place.pack_memo(move |pack, at| outline::caption(pack, shape, value_at(pack, at), at).0);
    let scene = at.index().filter(|_| at.name(0) == "scenes");
    Some(view! {
        <div class="thing">
            <div class="stack" data-at=place.anchor()>
                <header>
                    <h2>{title}</h2>
                    <RowTools place />
                </header>
                {(at.name(0) == "episodes").then(|| view! { <EpisodePicture place /> })}
                <Group place shape />
            </div>
            <div class="beside stack">
                {(at.name(0) == "enemies").then(|| view! {
                    <Appearances enemy=place />
                    <Button
                        label=t!("studio-add-heir")
                        on:click=move |_| place.create(&t!("studio-add-heir"), Draft::add_heir)
                    />
                })}
                {scene.is_some().then(|| view! {
                    <Button label=t!("studio-share-scene") on:click=move |_| studio.share(scene) />
                })}
                <Preview place />
            </div>
        </div>
    })
}

/// A scene, with how many of one enemy it has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Appearance {
    scene: String,
    copies: usize,
}

fn appearances_of(pack: &Value, enemy: &Path) -> Vec<Appearance> {
    let id = &value_at(pack, enemy)["id"];
    let appearance = |scene: &Value| Appearance {
        scene: scene["name"].as_text().to_owned(),
        copies: scene["enemies"].as_list().iter().filter(|entry| entry["enemy"] == *id).count(),
    };
    pack["scenes"].as_list().iter().map(appearance).collect()
}

#[component]
fn Appearances(enemy: Place) -> impl IntoView {
    let appearances = enemy.settled_memo(appearances_of);
    let row = move |index: usize| {
        let shown = Memo::new(move |_| appearances.read().get(index).cloned().unwrap_or_default());
        let copies = move || match shown.read().copies {
            0 => t!("studio-not-in-scene"),
            count => t!("studio-copies-in-scene", count = count),
        };
        view! {
            <div class="absent">
                <span>{move || shown.get().scene} " " <small>{copies}</small></span>
                <button
                    type="button"
                    class="button"
                    aria-label=move || t!("studio-add-to-scene", scene = shown.get().scene)
                    on:click=move |_| add_to_scene(enemy, index)
                >
                    {t!("studio-add")}
                </button>
            </div>
        }
    };
    view! {
        <div class="stack">
            <h3>{t!("studio-in-scenes")}</h3>
            <For each=move || 0..appearances.read().len() key=|index| *index children=row />
        </div>
    }
}

fn add_to_scene(enemy: Place, index: usize) {
    let studio = enemy.studio;
    // The id may be about to follow a new name.
    studio.save();
    let id = studio.with_pack(|pack| value_at(pack, &enemy.path())["id"].clone());
    let scene = Path::default().field("scenes").item(index);
    studio.last_scene.set(index);
    studio.edit(&t!("studio-edit-add-to-scene"), &scene.field("enemies"), |draft| {
        draft.cast(&scene, id.clone());
    });
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn each_scene_counts_its_copies_of_the_enemy() {
        let enemies = ["bat", "rat", "bat"].map(|id| json!({"enemy": id}));
        let cave = json!({"name": "Cave", "enemies": enemies});
        let pack = json!({"enemies": [{"id": "bat"}], "scenes": [cave, {"name": "Inn"}]});
        let found = appearances_of(&pack, &Path::parse("enemies[0]"));
        let found: Vec<_> = found.iter().map(|row| (row.scene.as_str(), row.copies)).collect();
        assert_eq!(found, [("Cave", 2), ("Inn", 0)]);
    }
}
