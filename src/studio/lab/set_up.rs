//! The form that says what to simulate, and starts a run.

use engine::pack::Id;
use engine::save::OwnPack;
use lab::{Experiment, Policy, policy_description, policy_label};
use leptos::prelude::*;
use words::t;

use super::model::baseline::{self, Against, OtherPack};
use super::model::run::Run;
use super::state::LabContext;
use super::terms_fields::{ChoiceFields, DifficultySelect};
use crate::ui::browser::storage;
use crate::ui::{Button, Select, TextField, aria};

#[component]
pub fn SetUpForm(others: Memo<Vec<OtherPack>>, on_start: Callback<()>) -> impl IntoView {
    let context @ LabContext { state, rules, .. } = expect_context();
    let plan = state.plan;
    let scene = Memo::new(move |_| context.scene());
    let choices = Memo::new(move |_| {
        let rules = rules.get();
        let id = rules.scenes.get(scene.get().index()).map_or("", |scene| &scene.id);
        baseline::choices(&state.versions.read(), &others.read(), id)
    });
    let is_going = state.run_memo(Run::is_going);
    let refusal = RwSignal::new(None::<String>);

    let new_run = move || {
        let (plan, rules) = (plan.get(), rules.get());
        let trials = plan.trial_count()?;
        let experiments = plan.experiments(&rules, scene.get(), &state.terms.read())?;
        let is_offered = choices.read().iter().any(|(choice, _)| *choice == plan.against);
        let against = if is_offered { plan.against } else { Against::Nothing };
        let baseline = against.load(&rules, &state.versions.read(), own_pack_text)?;
        Run::new(rules, baseline, &experiments, trials)
    };
    let start_or_cancel = move |_| {
        if is_going.get() {
            return state.cancel_run();
        }
        match new_run() {
            Ok(run) => {
                refusal.set(None);
                state.start_run(run);
                on_start.run(());
            }
            Err(reason) => refusal.set(Some(reason)),
        }
    };
    view! {
        <section class="set-up panel stack" aria-label=t!("lab-set-up")>
            <SceneSelect />
            <DifficultySelect />
            <PolicySelect />
            <ChoiceFields />
            <div class="halves">
                <TextField
                    label=t!("lab-trials")
                    is_numeric=true
                    value=Signal::derive(move || plan.read().trials.clone())
                    on_input=Callback::new(move |typed| plan.write().trials = typed)
                />
                <SeedField />
            </div>
            <PartySizes />
            <BaselineSelect choices />
            {move || refusal.get().map(|reason| view! { <p class="error" role="alert">{reason}</p> })}
            <Button
                label=move || if is_going.get() { t!("ui-cancel") } else { t!("lab-run") }
                class:primary=move || !is_going.get()
                on:click=start_or_cancel
            />
        </section>
    }
}

fn own_pack_text(key: &str) -> Option<String> {
    storage::read(|stores| OwnPack::open(stores, key)).map(|pack| pack.text)
}

#[component]
pub fn SceneSelect() -> impl IntoView {
    let context @ LabContext { state, rules, .. } = expect_context();
    let chosen = Memo::new(move |_| context.scene().index());
    let options = Signal::derive(move || {
        rules.get().scenes.iter().map(|scene| scene.name.clone()).collect::<Vec<_>>()
    });
    let on_change = Callback::new(move |index: usize| {
        state.plan.write().scene = Some((rules.get(), Id::new(index)));
    });
    view! { <Select label=t!("lab-scene") options chosen on_change /> }
}

#[component]
pub fn PolicySelect() -> impl IntoView {
    let LabContext { state, .. } = expect_context();
    let policy = Memo::new(move |_| state.plan.read().policy);
    let options: Vec<String> = Policy::ALL.iter().copied().map(policy_label).collect();
    let chosen = Signal::derive(move || {
        Policy::ALL.iter().position(|other| *other == policy.get()).unwrap_or(0)
    });
    let on_change = Callback::new(move |index: usize| {
        if let Some(policy) = Policy::ALL.get(index) {
            state.plan.write().set_policy(*policy);
        }
    });
    view! {
        <Select label=t!("lab-policy") options chosen on_change />
        <small>{move || policy_description(policy.get())}</small>
    }
}

#[component]
pub fn SeedField() -> impl IntoView {
    let plan = expect_context::<LabContext>().state.plan;
    view! {
        <TextField
            label=t!("lab-seed")
            is_numeric=true
            value=Signal::derive(move || plan.read().seed.clone())
            on_input=Callback::new(move |typed| plan.write().seed = typed)
        />
    }
}

/// The plan's own party sizes.
#[component]
pub fn PartySizes() -> impl IntoView {
    let plan = expect_context::<LabContext>().state.plan;
    let is_on = Callback::new(move |size| plan.read().has_size(size));
    view! { <SizeButtons label=t!("lab-party-sizes") is_on on_tap=Callback::new(move |size| plan.write().toggle_size(size)) /> }
}

#[component]
pub fn SizeButtons(
    label: String,
    is_on: Callback<usize, bool>,
    on_tap: Callback<usize>,
) -> impl IntoView {
    let LabContext { rules, .. } = expect_context();
    let name = label.clone();
    view! {
        <div class="field">
            <span>{name}</span>
            <div class="buttons" role="group" aria-label=label>
                <For each=move || Experiment::party_sizes(&rules.get()) key=|size| *size let(size)>
                    <Button
                        label=size.to_string()
                        attr:aria-label=t!("lab-party-size", heroes = size)
                        attr:aria-pressed=move || aria(is_on.run(size))
                        on:click=move |_| on_tap.run(size)
                    />
                </For>
            </div>
        </div>
    }
}

/// Shows its children if there is anything to simulate.
#[component]
pub fn WithSceneAndHero(children: ChildrenFn) -> impl IntoView {
    let LabContext { rules, .. } = expect_context();
    view! {
        <Show
            when=move || rules.with(|rules| !rules.scenes.is_empty() && !rules.heroes.is_empty())
            fallback=|| view! { <p class="panel">{t!("lab-needs-scene-and-hero")}</p> }
        >
            {children()}
        </Show>
    }
}

#[component]
fn BaselineSelect(choices: Memo<Vec<(Against, String)>>) -> impl IntoView {
    let LabContext { state, .. } = expect_context();
    let options = Signal::derive(move || {
        choices.read().iter().map(|(_, label)| label.clone()).collect::<Vec<_>>()
    });
    let chosen = Memo::new(move |_| {
        let against = state.plan.read().against.clone();
        choices.read().iter().position(|(choice, _)| *choice == against).unwrap_or(0)
    });
    let on_change = Callback::new(move |index: usize| {
        if let Some((choice, _)) = choices.get().into_iter().nth(index) {
            state.plan.write().against = choice;
        }
    });
    view! { <Select label=t!("lab-against") options chosen on_change /> }
}
