//! What a hero can do on a turn.

use engine::Command;
use engine::game::{FigureId, Stat};
use engine::rules::Source;
use engine::rules::talents::Proficiency;
use leptos::prelude::*;
use words::t;

use super::aim::begin_use;
use super::aiming::Aiming;
use super::carried;
use crate::play::pieces::{number_key, opens, plays_and_closes};
use crate::play::sheets::encounters::EncounterButton;
use crate::play::sheets::parts::{GaugeView, Head, NamedGauges};
use crate::play::state::turn::Use;
use crate::play::state::{GameView, SheetKind, use_play};
use crate::ui::art::Art;
use crate::ui::{Button, Choice, aria};

#[component]
pub fn ActPage(hero: FigureId) -> impl IntoView {
    let play = use_play();
    let gauges = play.peek(|view| gauges(view, hero));
    let usables = play.peek(|view| usables(view, hero)).into_iter().enumerate();
    let usables = usables.map(|(index, usable)| view! { <UseButton hero index usable /> });
    let (pending, tiredness, has_abilities, actions) =
        play.peek(|GameView { rules, game, .. }| {
            let pending: Vec<_> = game.pending.iter().map(|pending| pending.challenge).collect();
            let tiredness = game[hero].stat(Stat::Tiredness).filter(|tiredness| *tiredness > 0);
            (pending, tiredness, !rules.abilities.is_empty(), rules.settings.hero_actions)
        });
    let encounters = pending.into_iter().map(|challenge| view! { <EncounterButton challenge /> });
    let rest = tiredness.map(|tiredness| {
        let detail = t!("sheet-rest-detail", tiredness = tiredness);
        let rests = plays_and_closes(Command::Rest { heroes: vec![hero] });
        view! { <Choice title=t!("sheet-rest") detail {..rests} /> }
    });
    let others = has_abilities.then(|| {
        view! { <Button label=t!("sheet-other-encounters") {..opens(SheetKind::Encounters)} /> }
    });
    view! {
        <p class="numbers"><NamedGauges gauges /></p>
        {usables.collect_view()}
        {encounters.collect_view()}
        {rest}
        {others}
        <p class="quiet">{t!("sheet-actions-a-turn", count = actions)}</p>
    }
}

#[component]
fn UseButton(hero: FigureId, index: usize, usable: Usable) -> impl IntoView {
    let play = use_play();
    let Usable { source, icon, name, note, text, refusal } = usable;
    let (is_refused, has_icon) = (refusal.is_some(), !icon.is_empty());
    let art = has_icon.then(|| view! { <Art icon /> });
    view! {
        <button
            type="button"
            class="choice"
            class:illustrated=has_icon
            aria-keyshortcuts=number_key(index)
            aria-disabled=aria(is_refused)
            on:click=move |_| begin_use(play, hero, source)
        >
            {art}
            <Head name note />
            <small>{text}</small>
            {refusal.map(|why| view! { <small class="why">{why}</small> })}
        </button>
    }
}

/// An ability that a hero knows, or an item that the hero carries.
struct Usable {
    source: Source,
    icon: String,
    name: String,
    note: String,
    text: String,
    /// Why it cannot be used, whoever it is aimed at.
    refusal: Option<String>,
}

fn usables(view: &GameView, id: FigureId) -> Vec<Usable> {
    let (rules, hero) = (view.rules, &view.game[id]);
    let usable = |source, name: &String, note, text| {
        let refusal = Aiming::new(view, id, source).refusal();
        let refusal = refusal.map(|refusal| words::refusal(rules, &refusal));
        let icon = Use { user: id, source }.name_and_icon(view).1.to_owned();
        Usable { source, icon, name: name.clone(), note, text, refusal }
    };
    let known = hero.knows().iter().copied().filter(|ability| !rules[*ability].is_skill());
    let abilities = known.map(|ability| {
        let level = Proficiency::of(rules, hero, ability).level();
        let text = words::abilities::ability(rules, &rules[ability], Some(level));
        let note = t!("sheet-level", level = level);
        usable(Source::Ability(ability), &rules[ability].name, note, text)
    });
    let items = hero.items().iter().enumerate().map(|(at, item)| {
        let (note, text) = (carried::charges(item), carried::summary(rules, item));
        usable(Source::Item(at), &rules[item.item].name, note, text)
    });
    abilities.chain(items).collect()
}

/// A hero's health and tracks.
fn gauges(view: &GameView, id: FigureId) -> Vec<GaugeView> {
    let hero = &view.game[id];
    let health = hero.health.map(|health| GaugeView {
        name: t!("play-health"),
        now: health.now,
        max: health.max,
    });
    let tracks = view.rules.tracks.iter().zip(&hero.tracks).filter_map(|(track, now)| {
        Some(GaugeView { name: track.name.clone(), now: (*now)?, max: track.max })
    });
    health.into_iter().chain(tracks).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn an_empty_item_says_why_it_cannot_be_used() {
        let test = TestGame::starter();
        let hero = test.id("Medic");
        let flask = |test: &TestGame| {
            let mut usables = usables(&test.view(), hero).into_iter();
            usables.find(|usable| usable.source == Source::Item(0)).unwrap()
        };
        assert_eq!(flask(&test).refusal, None);
        let powers = carried::find(&test.view(), hero, 0).unwrap().charges.len();
        let test = (0..powers).fold(test, |test, power| {
            test.after(Command::SetCharges { hero, at: 0, power, left: 0 })
        });
        assert_eq!(flask(&test).note, "empty");
        assert_eq!(flask(&test).refusal.unwrap(), "Flask of Tea is empty.");
    }
}
