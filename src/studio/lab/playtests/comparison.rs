//! Simulating what was really played, for as long as the tab is open.

use std::sync::Arc;

use engine::Rules;
use lab::playtests::{Simulation, USUAL_SEED, USUAL_TRIALS};
use lab::{Policy, grouped, policy_label, usual_trials};
use leptos::prelude::*;
use words::t;

use super::Page;
use crate::studio::lab::workers::WorkerPool;
use crate::ui::{Button, Select};

#[component]
pub fn Comparison(rules: Signal<Arc<Rules>>) -> impl IntoView {
    let page: Page = expect_context();
    let (held, workers) = (page.studio.playtests.simulation, WorkerPool::default());
    on_cleanup(move || workers.cancel());
    let last = held.read_untracked().as_ref().map(|(_, simulation)| simulation.policy);
    let policy = RwSignal::new(last.unwrap_or(Policy::Objective));
    // Why the workers stopped early, if they did.
    let stop = RwSignal::new(None::<String>);

    let wanted = move || {
        Simulation::new(
            &rules.get(),
            &page.versions.read(),
            policy.get(),
            USUAL_SEED,
            usual_trials(policy.get(), USUAL_TRIALS),
        )
    };
    let start = move |simulation: Simulation| {
        let rules = rules.get_untracked();
        stop.set(None);
        workers.start(Arc::clone(&rules), None, simulation.jobs(), move |answers| match answers {
            Ok(answers) => held.update(|held| {
                if let Some((_, simulation)) = held {
                    answers.into_iter().for_each(|answer| simulation.record(answer));
                }
            }),
            Err(error) => stop.set(Some(error.text())),
        });
        held.set(Some((rules, simulation)));
    };
    Effect::new(move |earlier: Option<()>| {
        let wanted = wanted();
        // One that an earlier visit left unfinished has no workers now.
        let will_do = |(_, held): (&Rules, &Simulation)| {
            let (played, all) = held.progress();
            held.is_same_as(&wanted) && (earlier.is_some() || played == all)
        };
        if !untrack(|| page.against(|against| against.is_some_and(will_do))) {
            start(wanted);
        }
    });

    let progress = Memo::new(move |_| {
        page.against(|against| against.map(|(_, own)| own.progress()).unwrap_or_default())
    });
    let (played, all) = (move || progress.get().0, move || progress.get().1);
    let is_going = move || stop.read().is_none() && played() < all();
    let so_far = move || t!("playtest-so-far", played = grouped(played()), games = grouped(all()));
    // A screen reader says each change, so the count is left to the bar.
    let status = move || match stop.get() {
        Some(why) => why,
        None if is_going() => t!("playtest-simulating"),
        None => t!("playtest-simulated-games", games = grouped(played())),
    };
    let cancel_or_start = move |_| {
        if is_going() {
            workers.cancel();
            stop.set(Some(t!(
                "playtest-cancelled",
                played = grouped(played()),
                games = grouped(all())
            )));
        } else {
            start(wanted());
        }
    };
    let label = move || if is_going() { t!("playtest-cancel") } else { t!("playtest-simulate") };
    let chosen = Signal::derive(move || {
        Policy::ALL.iter().position(|own| *own == policy.get()).unwrap_or(0)
    });
    let choose =
        move |index: usize| Policy::ALL.get(index).into_iter().for_each(|own| policy.set(*own));
    let options = || Policy::ALL.iter().copied().map(policy_label).collect::<Vec<_>>();
    view! {
        <Show when=move || all() != 0>
            <section class="panel stack comparison" aria-label=t!("playtest-comparison")>
                <Select label=t!("playtest-policy") options=options() chosen on_change=choose />
                <p class="quiet" role="status">{status}</p>
                <Show when=is_going>
                    <progress aria-label=t!("playtest-progress") max=all value=played />
                    <small>{so_far}</small>
                </Show>
                <Show when=move || played() != all()><Button label on:click=cancel_or_start /></Show>
            </section>
        </Show>
    }
}
