//! The picture of an episode: its scenes and passages, and the ways between them.

mod diagram;
mod layers;

use design::plot::Graph;
use engine::json::ValueExt;
use engine::pack::Id;
use leptos::prelude::*;
use words::t;

use crate::studio::state::Place;
use crate::ui::aria;
use diagram::Diagram;

#[component]
pub fn EpisodePicture(place: Place) -> impl IntoView {
    let has_passages = RwSignal::new(true);
    let id = place.memo(|episode| episode["id"].as_text().to_owned());
    let episode = place.checked_memo(move |checked, _| {
        let rules = checked.rules.as_deref()?;
        let index = rules.episodes.iter().position(|episode| episode.id == *id.read())?;
        Some(Graph::of_episode(rules, Id::new(index), has_passages.get()))
    });
    let others = place.checked_memo(move |checked, _| {
        let rules = checked.rules.as_deref().filter(|_| has_passages.get())?;
        Some(Graph::outside_scenes(rules)).filter(|graphs| !graphs.is_empty())
    });
    let can_choose = place.checked_memo(|checked, _| {
        checked.rules.as_ref().is_some_and(|rules| !rules.passages.is_empty())
    });
    let is_stale = place.checked_memo(|checked, _| checked.errors() > 0);
    let choice = move |value: bool, label: String| {
        view! {
            <button
                type="button"
                aria-pressed=move || aria(has_passages.get() == value)
                on:click=move |_| has_passages.set(value)
            >
                {label}
            </button>
        }
    };
    view! {
        <Show when=move || episode.read().is_some()>
            <details class="e-picture" open>
                <summary>{t!("episode-title")}</summary>
                <div class="stack">
                    <Show when=move || can_choose.get()>
                        <div class="segments" role="group" aria-label=t!("episode-shows")>
                            {choice(false, t!("episode-scenes-only"))}
                            {choice(true, t!("episode-with-passages"))}
                        </div>
                    </Show>
                    {move || episode.get().map(|graph| view! { <Diagram graph name=t!("episode-title") /> })}
                    <small>
                        {move || if is_stale.get() { t!("episode-stale") } else { t!("episode-help") }}
                    </small>
                    {move || others.get().map(|graphs| view! {
                        <h3>{t!("episode-any-scene-title")}</h3>
                        {graphs.into_iter().map(|graph| {
                            let name = graph.nodes[0].name.clone();
                            view! { <Diagram graph name /> }
                        }).collect_view()}
                    })}
                </div>
            </details>
        </Show>
    }
}
