//! The fields for the difficulty and the choices, which both tabs share.

use leptos::prelude::*;
use words::t;

use super::model::terms::picked_and_spare;
use super::state::LabContext;
use crate::ui::{Button, Select};

/// It shows nothing for a pack with no difficulties.
#[component]
pub fn DifficultySelect() -> impl IntoView {
    let LabContext { state, rules, .. } = expect_context();
    let options = Memo::new(move |_| {
        rules.get().difficulties.iter().map(|listed| listed.name.clone()).collect::<Vec<_>>()
    });
    let chosen =
        Memo::new(move |_| state.terms.read().difficulty(&rules.get()).map_or(0, |id| id.index()));
    let on_change = Callback::new(move |index: usize| {
        let id = rules.get().difficulties.get(index).map(|listed| listed.id.clone());
        state.terms.write().difficulty = id;
    });
    view! {
        <Show when=move || !options.read().is_empty()>
            <Select label=t!("lab-difficulty") options chosen on_change />
        </Show>
    }
}

/// It shows nothing for a pack with nothing to choose.
#[component]
pub fn ChoiceFields() -> impl IntoView {
    let LabContext { state, rules, .. } = expect_context();
    let offers = Memo::new(move |_| picked_and_spare(&rules.get(), &state.terms.read()));
    let options = Signal::derive(move || {
        let (picked, spare) = offers.get();
        let prompt =
            if picked.is_empty() { t!("lab-choices-none") } else { t!("lab-choices-more") };
        [prompt].into_iter().chain(spare.into_iter().map(|offer| offer.label)).collect::<Vec<_>>()
    });
    let on_change = Callback::new(move |index: usize| {
        let offer = index.checked_sub(1).and_then(|at| offers.get().1.into_iter().nth(at));
        state.terms.write().choices.extend(offer.map(|offer| offer.ids));
    });
    view! {
        <Show when=move || offers.with(|(picked, spare)| picked.len() + spare.len() != 0)>
            <div class="told">
                <Select label=t!("lab-choices") options chosen=Signal::stored(0) on_change />
                <For each=move || offers.get().0 key=Clone::clone let(offer)>
                    <Button
                        icon="close"
                        label=offer.label.clone()
                        attr:aria-label=t!("lab-choice-remove", option = &offer.label)
                        on:click=move |_| state.terms.write().choices.retain(|ids| *ids != offer.ids)
                    />
                </For>
            </div>
        </Show>
    }
}
