//! Choosing who an ability or an item is used on.

use engine::Command;
use engine::game::FigureId;
use engine::rules::Source;
use leptos::prelude::*;
use words::t;

use super::aiming::{Aiming, Candidate};
use crate::play::pieces::{Marker, number_key, opens, plays_and_closes};
use crate::play::sheets::figure::figure_name;
use crate::play::sheets::parts::{HealthGauge, NamedGauges};
use crate::play::state::selection::toggle;
use crate::play::state::{HeroPage, PlayContext, Preference, SheetKind, use_play};
use crate::ui::{Button, Sheet, aria};

/// Uses `source`, or first asks who on.
pub fn begin_use(play: PlayContext, user: FigureId, source: Source) {
    let has_real_die = play.app.prefers(Preference::RealDie);
    match play.peek(|view| Aiming::new(view, user, source).command(has_real_die)) {
        Some(command) => play.send_and_close(&command),
        None => play.app.show(SheetKind::Aim { user, source }),
    }
}

#[component]
pub fn AimSheet(user: FigureId, source: Source) -> impl IntoView {
    let play = use_play();
    play.peek(|view| {
        let aiming = Aiming::new(view, user, source);
        let (name, about) = aiming.describe()?;
        let title = t!("sheet-aim", hero = figure_name(view, user), name = name);
        let (takes_several, needs_targets) = (aiming.takes_several(), aiming.needs_targets());
        let (asks_for_reach, faces) = (aiming.asks_for_reach(), aiming.faces());
        let asks_for_face = !faces.is_empty() && play.app.prefers(Preference::RealDie);

        let (ticked, face) = (RwSignal::new(aiming.caught()), RwSignal::new(None));
        let command = move |targets| Command::Use { user, source, targets, face: face.get() };
        let targets = aiming.candidates().into_iter().enumerate().map(move |(index, candidate)| {
            let id = candidate.id;
            if takes_several {
                view! {
                    <TargetButton
                        index
                        candidate
                        attr:aria-pressed=move || aria(ticked.read().contains(&id))
                        on:click=move |_| toggle(&mut ticked.write(), id)
                    />
                }
                .into_any()
            } else {
                let uses = plays_and_closes(Signal::derive(move || command(vec![id])));
                view! { <TargetButton index candidate {..uses} /> }.into_any()
            }
        });
        let lacks_targets = move || needs_targets && ticked.read().is_empty();
        let is_refused =
            move || lacks_targets() || !play.with(|view| view.allows(&command(ticked.get())));
        let confirm = move |_| {
            if !lacks_targets() {
                play.send_and_close(&command(ticked.get()));
            }
        };
        Some(view! {
            <Sheet title>
                <p class="quiet">{about}</p>
                {asks_for_face.then(|| view! { <Faces faces chosen=face /> })}
                {asks_for_reach.then(|| view! { <h3>{t!("sheet-tick-in-reach")}</h3> })}
                {targets.collect_view()}
                <div class="buttons pinned">
                    <Button label=t!("ui-back") {..opens(SheetKind::Hero(user, HeroPage::Act))} />
                    {takes_several.then(|| view! {
                        <Button
                            label=t!("sheet-use-it")
                            kind="primary"
                            attr:aria-disabled=move || aria(is_refused())
                            on:click=confirm
                        />
                    })}
                </div>
            </Sheet>
        })
    })
}

#[component]
fn TargetButton(index: usize, candidate: Candidate) -> impl IntoView {
    let Candidate { marker, name, health, note, is_spared, tracks: gauges, .. } = candidate;
    let tracks =
        (!gauges.is_empty()).then(|| view! { <span class="numbers"><NamedGauges gauges /></span> });
    view! {
        <button
            type="button"
            class=if is_spared { "choice with-cube pick spared" } else { "choice with-cube pick" }
            aria-keyshortcuts=number_key(index)
        >
            {marker.map(|marker| view! { <Marker marker /> })}
            <b>{name}</b>
            <HealthGauge health />
            <span class="end">{note}</span>
            {tracks}
        </button>
    }
}

/// The faces of a real hero die. With none chosen, the app rolls.
#[component]
fn Faces(faces: Vec<i32>, chosen: RwSignal<Option<i32>>) -> impl IntoView {
    let faces = faces.into_iter().map(|face| {
        let is_chosen = move || chosen.get() == Some(face);
        view! {
            <Button
                label=face.to_string()
                attr:aria-label=t!("sheet-die-shows", face = face)
                attr:aria-pressed=move || aria(is_chosen())
                on:click=move |_| chosen.set((!is_chosen()).then_some(face))
            />
        }
    });
    view! {
        <div class="stack">
            <h3>{t!("sheet-die-or-app")}</h3>
            <div class="options" role="group" aria-label=t!("sheet-your-die")>
                {faces.collect_view()}
            </div>
        </div>
    }
}
