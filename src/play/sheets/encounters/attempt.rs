//! One encounter before it is attempted.

use engine::game::{FigureId, Task};
use engine::pack::{Ability, CHECKS, Id};
use engine::rules::encounters;
use lab::Likelihood;
use leptos::prelude::*;
use words::t;

use super::plan::{Plan, Standing, basis, is_faulty};
use crate::play::sheets::figure::figure_name;
use crate::play::sheets::parts::{Definitions, Emphasis};
use crate::play::state::selection::toggle;
use crate::play::state::{Preference, use_app, use_play};
use crate::ui::{Button, Meter, Segment, Segments, Select, Sheet, aria};

/// What has been typed for each check's real dice.
type Rolls = [RwSignal<String>; CHECKS as usize];

#[component]
pub fn AttemptSheet(task: Task) -> impl IntoView {
    let play = use_play();
    let plan = RwSignal::new(play.peek(|view| Plan::new(view, task)));
    let (rolls, looter) = (Rolls::default(), RwSignal::new(None));
    // This is slow, so it follows only the plan: neither the dice nor the attempt itself.
    let chance = Memo::new(move |_| {
        let plan = plan.read();
        play.peek(|view| plan.chance(view))
    });

    let (title, heroes) =
        play.peek(|view| (plan.read().title(view), view.game.heroes().collect::<Vec<_>>()));
    let encounter = play.peek(|view| {
        let encounter = encounters::encounter(view.rules, task)?;
        let stakes = words::encounters::stakes(view.rules, encounter);
        Some((encounter.about.clone(), stakes, !encounter.success.once.is_empty()))
    });
    let (about, stakes, has_loot) = encounter.unwrap_or_default();
    let introduction = match task {
        Task::Listed(_) => view! { <p class="story">{about}</p> }.into_any(),
        Task::Quick { ability, difficulty } => {
            let on_change = Callback::new(move |task| plan.write().task = task);
            view! { <QuickFields ability difficulty on_change /> }.into_any()
        }
    };
    let demand = play.derive(move |view| words::encounters::demand(view.rules, plan.read().task));

    let rest = move |_| {
        if play.send(&plan.with(Plan::rest)) {
            plan.notify();
        }
    };
    let attempt = move |_| {
        let (rolls, messages) = (rolls.map(|roll| roll.get()), play.app.messages);
        if !play.send(&plan.with(|plan| plan.attempt(&rolls, looter.get())))
            && let Some(check) = rolls.iter().position(|typed| is_faulty(typed))
            && let Some(why) = messages.toast_text()
        {
            messages.toast(t!("sheet-roll-refused", number = check + 1, why = why));
        }
    };
    view! {
        <Sheet title>
            {introduction}
            <p class="eyebrow">{demand}</p>
            <h3>{t!("sheet-party-capability")}</h3>
            <div class="stack" role="group" aria-label=t!("sheet-party")>
                {heroes.into_iter().map(|hero| view! { <MemberButton hero plan /> }).collect_view()}
            </div>
            <div role="status">{move || view! { <Chance chance=chance.get() /> }}</div>
            <Definitions class="stakes-list" entries=stakes />
            {has_loot.then(|| view! { <LooterField plan looter /> })}
            <Dice rolls />
            <div class="buttons pinned">
                <Show when=move || play.with(|view| view.allows(&plan.read().rest()))>
                    <Button label=t!("sheet-rest-instead") on:click=rest />
                </Show>
                <Button
                    label=t!("sheet-attempt")
                    kind="primary"
                    attr:aria-disabled=move || aria(chance.read().is_err())
                    on:click=attempt
                />
            </div>
        </Sheet>
    }
}

/// The ability and the difficulty of a quick encounter.
#[component]
fn QuickFields(ability: Id<Ability>, difficulty: i32, on_change: Callback<Task>) -> impl IntoView {
    let (chosen, difficulty) = (RwSignal::new(ability.index()), RwSignal::new(difficulty));
    let changed = move || {
        on_change.run(Task::Quick { ability: Id::new(chosen.get()), difficulty: difficulty.get() });
    };
    let options: Vec<_> = use_play()
        .peek(|view| view.rules.abilities.iter().map(|ability| ability.name.clone()).collect());
    let choose = move |index| {
        chosen.set(index);
        changed();
    };
    let grades = (1..=CHECKS).map(move |grade| {
        let name = words::encounters::grade(grade);
        let label = t!("sheet-difficulty-grade", difficulty = grade, grade = name);
        view! {
            <Segment
                label=grade.to_string()
                is_chosen=Signal::derive(move || difficulty.get() == grade)
                attr:aria-label=label
                on:click=move |_| {
                    difficulty.set(grade);
                    changed();
                }
            />
        }
    });
    view! {
        <div class="stack">
            <Select label=t!("sheet-ability") options chosen on_change=choose />
            <div class="field">
                <span>{t!("sheet-encounter-difficulty")}</span>
                <Segments label=t!("sheet-encounter-difficulty")>{grades.collect_view()}</Segments>
            </div>
        </div>
    }
}

#[component]
fn MemberButton(hero: FigureId, plan: RwSignal<Plan>) -> impl IntoView {
    let play = use_play();
    let member = play.memo(move |view| plan.read().member(view, hero).unwrap_or_default());
    let badge = move || {
        let (class, text) = match member.read().standing? {
            Standing::Down => ("badge hit", t!("sheet-hero-down")),
            Standing::Elsewhere => ("badge", t!("sheet-hero-elsewhere")),
            Standing::Leads => ("badge changed", t!("sheet-hero-leads")),
        };
        Some(view! { <b class=class>{text}</b> })
    };
    view! {
        <button
            type="button"
            class="choice with-cube pick"
            aria-pressed=move || aria(plan.read().party.contains(&hero))
            on:click=move |_| toggle(&mut plan.write().party, hero)
        >
            <span>
                <b>{play.peek(|view| figure_name(view, hero))}</b>
                " "
                {badge}
                <small>{move || member.read().parts.clone()}</small>
            </span>
            <b class="end large">{move || member.read().capability}</b>
        </button>
    }
}

#[component]
fn Chance(chance: Result<Likelihood, String>) -> impl IntoView {
    match chance {
        Err(why) => view! { <p class="why">{why}</p> }.into_any(),
        Ok(_) if untrack(|| use_app().prefers(Preference::HideOdds)) => ().into_any(),
        Ok(chance) => {
            let part = chance.to_string();
            let text = t!("sheet-chance-to-master", chance = &part);
            view! {
                <div class="chance">
                    <p><Emphasis text part /></p>
                    <Meter share=chance.value() />
                    <small>{basis(chance)}</small>
                </div>
            }
            .into_any()
        }
    }
}

#[component]
fn LooterField(plan: RwSignal<Plan>, looter: RwSignal<Option<FigureId>>) -> impl IntoView {
    let options = use_play().derive(move |view| {
        let mut names = vec![t!("sheet-whoever-leads")];
        names.extend(plan.read().party.iter().map(|hero| figure_name(view, *hero)));
        names
    });
    let chosen = Signal::derive(move || {
        let looter = looter.get();
        plan.read().party.iter().position(|hero| Some(*hero) == looter).map_or(0, |index| index + 1)
    });
    let on_change = move |index: usize| {
        looter.set(index.checked_sub(1).and_then(|index| plan.read().party.get(index).copied()));
    };
    view! { <Select label=t!("sheet-looter") options chosen on_change /> }
}

#[component]
fn Dice(rolls: Rolls) -> impl IntoView {
    let fields = rolls.into_iter().enumerate().map(|(check, typed)| {
        view! {
            <input
                inputmode="numeric"
                maxlength="3"
                aria-label=t!("sheet-roll-number", number = check + 1)
                aria-invalid=move || aria(is_faulty(&typed.read()))
                on:input:target=move |event| typed.set(event.target().value())
            />
        }
    });
    view! {
        <details open=use_app().prefers(Preference::RealDie)>
            <summary>{t!("sheet-percentile-dice")}</summary>
            <div class="stack">
                <p class="quiet">{t!("sheet-percentile-dice-hint")}</p>
                <div class="rolls">{fields.collect_view()}</div>
            </div>
        </details>
    }
}
