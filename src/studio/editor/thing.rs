//! The third pane: the form of one thing, or of the pack's own fields.

use design::references::shape_at;
use design::shape::PACK;
use design::{Draft, outline};
use leptos::prelude::*;
use words::t;

use super::episode::EpisodePicture;
use super::form::{Group, Record, RowTools};
use super::preview::Preview;
use crate::studio::state::{Place, appearances, parts, value_at};
use crate::ui::Button;

#[component]
pub fn Settings(place: Place) -> impl IntoView {
    let except: Vec<&str> = parts().map(|part| part.key).chain(["translations"]).collect();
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

#[component]
fn Appearances(enemy: Place) -> impl IntoView {
    let studio = enemy.studio;
    let appearances = enemy.settled_memo(move |pack, at| {
        appearances(pack, studio.checked.read().rules.as_deref(), at)
    });
    let row = move |index: usize| {
        let shown = Memo::new(move |_| appearances.read().get(index).cloned().unwrap_or_default());
        let copies = move || match shown.read().copies {
            0 if shown.read().may_arrive => t!("studio-may-arrive-in-scene"),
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
                    on:click=move |_| studio.add_to_scene(&enemy.path(), index)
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
