//! What each tool's form asks.

use lab::study::MOST_TRIES;
use leptos::prelude::*;
use words::t;

use super::number::NumberFields;
use super::target::TargetFields;
use crate::studio::lab::model::tools::Tool;
use crate::studio::lab::set_up::{PartySizes, PolicySelect, SceneSelect, SeedField, SizeButtons};
use crate::studio::lab::state::LabContext;
use crate::studio::lab::terms_fields::{ChoiceFields, DifficultySelect};
use crate::studio::lab::widgets::Setting;
use crate::ui::{Select, Switch, TextField};

#[component]
pub fn ToolFields(tool: Tool) -> impl IntoView {
    let own = match tool {
        Tool::Episode => view! { <EpisodeFields /> <DifficultySelect /> <PartySize /> }.into_any(),
        Tool::Grid => view! { <PartySizes /> }.into_any(),
        Tool::Skill => view! { <SkillScenes /> <DifficultySelect /> <PartySize /> }.into_any(),
        Tool::Target => view! { <SceneSelect /> <TargetFields /> }.into_any(),
        Tool::Sweep => {
            view! { <SceneSelect /> <NumberFields /> <DifficultySelect /> <PartySizes /> }
                .into_any()
        }
        Tool::Streamline => view! { <SceneSelect /> <DifficultySelect /> <PartySize /> }.into_any(),
    };
    view! {
        {own}
        <details class="more">
            <summary>{t!("lab-more")}</summary>
            <div class="stack">
                {(tool != Tool::Skill).then(PolicySelect)}
                <ChoiceFields />
                <div class="halves">
                    {(tool != Tool::Target).then(|| view! { <TrialsField tool /> })}
                    <SeedField />
                </div>
            </div>
        </details>
    }
}

#[component]
fn TrialsField(tool: Tool) -> impl IntoView {
    let LabContext { state, .. } = expect_context();
    view! {
        <TextField
            label=t!("lab-trials")
            is_numeric=true
            value=Signal::derive(move || state.fields.read().typed_trials(tool, state.plan.read().policy))
            on_input=Callback::new(move |typed| state.fields.write().trials[tool as usize] = Some(typed))
        />
    }
}

#[component]
fn PartySize() -> impl IntoView {
    let LabContext { state, rules, .. } = expect_context();
    let is_on = Callback::new(move |size| state.fields.read().party_size(&rules.get()) == size);
    let on_tap = Callback::new(move |size| state.fields.write().heroes = Some(size));
    view! { <SizeButtons label=t!("lab-one-party-size") is_on on_tap /> }
}

#[component]
fn EpisodeFields() -> impl IntoView {
    let LabContext { state, rules, .. } = expect_context();
    let fields = state.fields;
    let options = Memo::new(move |_| {
        rules.get().episodes.iter().map(|episode| episode.name.clone()).collect::<Vec<_>>()
    });
    view! {
        <Show
            when=move || !options.read().is_empty()
            fallback=|| view! { <p>{t!("lab-needs-episode")}</p> }
        >
            <Select
                label=t!("lab-episode")
                options
                chosen=Signal::derive(move || fields.read().episode)
                on_change=Callback::new(move |episode| fields.write().episode = episode)
            />
        </Show>
        <Setting
            label=t!("lab-tries")
            value=Signal::derive(move || fields.read().tries)
            range=1..=MOST_TRIES as i32
            on_change=Callback::new(move |tries| fields.write().tries = tries)
        />
    }
}

#[component]
fn SkillScenes() -> impl IntoView {
    let fields = expect_context::<LabContext>().state.fields;
    let is_every_scene = Memo::new(move |_| fields.read().is_every_scene);
    view! {
        <Switch
            title=t!("lab-every-scene")
            checked=is_every_scene
            on:click=move |_| fields.update(|fields| fields.is_every_scene ^= true)
        />
        <Show when=move || !is_every_scene.get()>
            <SceneSelect />
        </Show>
    }
}
