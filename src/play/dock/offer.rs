//! The dock's buttons as plain data: what each says, and what a tap on it means.

use engine::Command;
use engine::game::{FigureId, Task};
use leptos::prelude::*;

use crate::play::state::{HeroPage, PlayContext, SheetKind, use_play};
use crate::ui::aria;

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub title: String,
    pub tap: Tap,
    kind: &'static str,
    keys: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Tap {
    Play(Command),
    OpenScene,
    OpenPassage,
    OpenJournal,
    OpenHit,
    OpenCues,
    OpenEncounters,
    OpenEncounter(Task),
    OpenCard(FigureId),
    OpenActions(FigureId),
    ClearSelection,
}

impl Tap {
    fn run(self, play: PlayContext) {
        let app = play.app;
        match self {
            Tap::Play(command) => _ = play.send(&command),
            Tap::ClearSelection => play.clear_selection(),
            Tap::OpenScene => app.show(SheetKind::Scene),
            Tap::OpenPassage => play.is_passage_aside.set(false),
            Tap::OpenJournal => app.show(SheetKind::Journal),
            Tap::OpenHit => app.show(SheetKind::Hit),
            Tap::OpenCues => app.show(SheetKind::Cues),
            Tap::OpenEncounters => app.show(SheetKind::Encounters),
            Tap::OpenEncounter(task) => app.show(SheetKind::Encounter(task)),
            Tap::OpenCard(figure) => app.show(SheetKind::Figure(figure)),
            Tap::OpenActions(hero) => app.show(SheetKind::Hero(hero, HeroPage::Act)),
        }
    }
}

impl Offer {
    pub fn new(title: String, tap: Tap) -> Self {
        Self { title, tap, kind: "", keys: None }
    }

    pub fn kind(self, kind: &'static str) -> Self {
        Self { kind, ..self }
    }

    pub fn keys(self, keys: &'static str) -> Self {
        Self { keys: Some(keys), ..self }
    }
}

/// A row of buttons. Each place keeps its element, and so the focus.
#[component]
pub fn Offers(offers: Memo<Vec<Offer>>) -> impl IntoView {
    view! {
        <div class="options cues">
            <For each=move || 0..offers.read().len() key=|index| *index let:index>
                <OfferButton offer=Signal::derive(move || offers.read().get(index).cloned()) />
            </For>
        </div>
    }
}

#[component]
fn OfferButton(offer: Signal<Option<Offer>>) -> impl IntoView {
    let play = use_play();
    let is_refused = move || match offer.get().map(|offer| offer.tap) {
        Some(Tap::Play(command)) => !play.with(|view| view.allows(&command)),
        _ => false,
    };
    view! {
        <button
            class=move || offer.get().map(|offer| format!("option {}", offer.kind))
            aria-keyshortcuts=move || offer.get()?.keys
            aria-disabled=move || aria(is_refused())
            on:click=move |_| offer.get_untracked().into_iter().for_each(|offer| offer.tap.run(play))
        >
            <b>{move || offer.get().map(|offer| offer.title)}</b>
        </button>
    }
}
