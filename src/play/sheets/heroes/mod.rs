//! A hero's sheet with its pages, and the sheets that those open.

mod act;
mod aim;
mod aiming;
mod carried;
mod items;
mod own_hero;
mod skills;

use engine::game::{Event, Figure, FigureId};
use leptos::prelude::*;
use words::t;

use self::act::ActPage;
pub use self::aim::AimSheet;
pub use self::items::ItemSheet;
use self::items::ItemsPage;
pub use self::own_hero::OwnHeroForm;
use self::skills::SkillsPage;
use super::figure::{FigureCard, figure_name};
use crate::play::pieces::Keyed;
use crate::play::state::{GameView, HeroPage, use_play};
use crate::ui::{Icon, Segment, Segments, Sheet};

/// Whether a figure has more to show than its card.
pub fn has_pages(view: &GameView, id: FigureId) -> bool {
    view.figure(id).is_some_and(Figure::is_hero)
        && !(view.rules.abilities.is_empty() && view.rules.items.is_empty())
}

#[component]
pub fn HeroSheet(hero: FigureId, page: HeroPage) -> impl IntoView {
    let play = use_play();
    let (shown, page) = (RwSignal::new(hero), RwSignal::new(page));
    let heroes = play.peek(|view| view.game.heroes().collect::<Vec<_>>());
    let heroes = heroes.into_iter().map(move |hero| view! { <HeroButton hero shown page /> });
    let pages = [
        (HeroPage::Act, t!("sheet-page-act")),
        (HeroPage::Skills, t!("sheet-page-skills")),
        (HeroPage::Items, t!("sheet-page-items")),
        (HeroPage::Card, t!("sheet-page-card")),
    ];
    let pages = pages.into_iter().map(move |(other, label)| {
        let is_chosen = Signal::derive(move || page.get() == other);
        let turn = move |_| {
            page.set(other);
            play.app.messages.clear_toast();
        };
        view! { <Segment label is_chosen on:click=turn /> }
    });
    view! {
        <Sheet title=play.derive(move |view| figure_name(view, shown.get())) is_tall=true>
            <div class="options who-acts" role="group" aria-label=t!("sheet-hero")>
                {heroes.collect_view()}
            </div>
            <Segments label=t!("sheet-page")>{pages.collect_view()}</Segments>
            <Keyed key=Signal::derive(move || shown.get().index())>
                <Keyed key=Signal::derive(move || page.get() as usize)>
                    <div class="stack"><Page hero=shown.get() page=page.get() /></div>
                </Keyed>
            </Keyed>
        </Sheet>
    }
}

#[component]
fn Page(hero: FigureId, page: HeroPage) -> impl IntoView {
    match page {
        HeroPage::Act => view! { <ActPage hero /> }.into_any(),
        HeroPage::Skills => view! { <SkillsPage hero /> }.into_any(),
        HeroPage::Items => view! { <ItemsPage hero /> }.into_any(),
        HeroPage::Card => view! { <FigureCard id=hero /> }.into_any(),
    }
}

#[component]
fn HeroButton(
    hero: FigureId,
    shown: RwSignal<FigureId>,
    page: RwSignal<HeroPage>,
) -> impl IntoView {
    let play = use_play();
    let name = play.derive(move |view| figure_name(view, hero));
    let is_ticked = play.derive(move |view| page.get() == HeroPage::Act && has_acted(view, hero));
    let show = move |_| {
        shown.set(hero);
        play.app.messages.clear_toast();
    };
    view! {
        <button
            type="button"
            class="option"
            aria-current=move || (shown.get() == hero).then_some("true")
            aria-label=move || is_ticked.get().then(|| t!("sheet-has-acted", hero = name.get()))
            on:click=show
        >
            {name}
            <Show when=move || is_ticked.get()>
                <span class="star"><Icon name="tick" /></span>
            </Show>
        </button>
    }
}

/// Whether a hero has used something or attempted an encounter in this round. This is advice.
fn has_acted(view: &GameView, id: FigureId) -> bool {
    // Only a step's first event is the players' own doing.
    view.session.round_backward().any(|step| match step.events.first() {
        Some(Event::AbilityUsed { user: hero, .. } | Event::ItemUsed { hero, .. }) => *hero == id,
        Some(Event::EncounterAttempted { party, .. }) => party.contains(&id),
        _ => false,
    })
}

#[cfg(test)]
mod tests {
    use engine::Command;
    use engine::rules::Source;

    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn only_a_hero_has_pages() {
        let test = TestGame::starter();
        assert!(has_pages(&test.view(), test.id("Pilot")));
        assert!(!has_pages(&test.view(), test.id("Mutant 1")));
    }

    #[test]
    fn a_hero_has_acted_until_the_round_is_over() {
        let test = TestGame::starter();
        let [user, other, enemy] = ["Pilot", "Medic", "Mutant 1"].map(|name| test.id(name));
        let source = Source::Ability(test.ability("Zap"));
        let test = test.after(Command::Use { user, source, targets: vec![enemy], face: None });
        assert!(has_acted(&test.view(), user));
        assert!(!has_acted(&test.view(), other));
        assert!(!has_acted(&test.rolled(2).after(Command::ResolveAll).view(), user));
    }
}
