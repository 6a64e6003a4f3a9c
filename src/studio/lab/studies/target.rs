//! The win rate that is wanted, and what may change to get there.

use lab::study::{Lever, MOST_EDITS};
use leptos::prelude::*;
use words::t;

use crate::studio::lab::model::tools::toggle;
use crate::studio::lab::set_up::SizeButtons;
use crate::studio::lab::state::LabContext;
use crate::studio::lab::terms_fields::DifficultySelect;
use crate::studio::lab::widgets::Setting;
use crate::ui::{Button, Switch, aria};

#[component]
pub fn TargetFields() -> impl IntoView {
    let LabContext { state, rules, .. } = expect_context();
    let fields = state.fields;
    let has_several = Memo::new(move |_| rules.get().difficulties.len() > 1);
    let is_every = Memo::new(move |_| has_several.get() && fields.read().is_every_difficulty);
    let lever = move |lever: Lever| {
        view! {
            <Button
                label=lever.label()
                attr:aria-pressed=move || aria(fields.read().levers.contains(&lever))
                on:click=move |_| toggle(&mut fields.write().levers, lever)
            />
        }
    };
    view! {
        <Show when=move || is_every.get() fallback=OneTarget>
            <EachTarget />
        </Show>
        <Show when=move || has_several.get()>
            <Switch
                title=t!("lab-every-difficulty")
                checked=is_every
                on:click=move |_| fields.update(|fields| fields.is_every_difficulty ^= true)
            />
        </Show>
        <SizeButtons
            label=t!("lab-party-sizes")
            is_on=Callback::new(move |size| fields.read().has_size(&rules.get(), size))
            on_tap=Callback::new(move |size| toggle(&mut fields.write().skipped_sizes, size))
        />
        <div class="field">
            <span>{t!("lab-may-change")}</span>
            <div class="levers" role="group" aria-label=t!("lab-may-change")>{Lever::ALL.map(lever)}</div>
        </div>
        <Setting
            label=t!("lab-within")
            value=Signal::derive(move || fields.read().within)
            range=1..=50
            on_change=Callback::new(move |within| fields.write().within = within)
        />
        <Setting
            label=t!("lab-most-edits")
            value=Signal::derive(move || fields.read().most_edits)
            range=1..=MOST_EDITS as i32
            on_change=Callback::new(move |most| fields.write().most_edits = most)
        />
    }
}

#[component]
fn OneTarget() -> impl IntoView {
    let fields = expect_context::<LabContext>().state.fields;
    view! {
        <DifficultySelect />
        <Setting
            label=t!("lab-target")
            value=Signal::derive(move || fields.read().target)
            range=0..=100
            step=5
            on_change=Callback::new(move |percent| fields.write().target = percent)
        />
    }
}

#[component]
fn EachTarget() -> impl IntoView {
    let LabContext { state, rules, .. } = expect_context();
    let names = move || {
        rules
            .get()
            .difficulties
            .iter()
            .map(|listed| listed.name.clone())
            .enumerate()
            .collect::<Vec<_>>()
    };
    view! {
        <For each=names key=Clone::clone let((at, name))>
            <Setting
                label=t!("lab-target-at", difficulty = name)
                value=Signal::derive(move || state.fields.read().target_at(&rules.get(), at))
                range=0..=100
                step=5
                on_change=Callback::new(move |percent| state.fields.write().set_target_at(&rules.get(), at, percent))
            />
        </For>
    }
}
