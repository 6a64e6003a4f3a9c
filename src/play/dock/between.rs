//! The dock between phases: what just happened, and buttons for what only the players can see.

use engine::Command;
use engine::game::{Ending, Event, FigureId, Task};
use engine::pack::{Cue, Trigger};
use engine::rules::scenes::ending_due;
use engine::rules::{counters, cues, encounters};
use leptos::prelude::*;
use words::t;

use super::news::News;
use super::offer::{Offer, Offers, Tap};
use crate::play::pieces::{OptionButton, describe_future, number_key, plays};
use crate::play::state::{GameView, Preference, SheetKind, Tab, print_address, use_play};
use crate::ui::Icon;

#[component]
pub fn BetweenPhases() -> impl IntoView {
    let play = use_play();
    let has_real_die = move || play.app.prefers(Preference::RealDie);
    let headline = play.memo(move |view| {
        let is_on_map = play.tab.get() == Tab::Map;
        let future = play.outlook(view).and_then(|outlook| describe_future(view, &outlook));
        future.map_or_else(
            || headline(view, play.shows_board(), is_on_map, has_real_die()),
            Headline::News,
        )
    });
    let headline = move || match headline.get() {
        Headline::News(text) => view! { <News text /> }.into_any(),
        Headline::Advice(advice) => {
            view! { <p><b>{t!("play-heroes-turns")}</b>" "{advice}</p> }.into_any()
        }
    };
    view! {
        <div class="idle">{headline}<Flip /><PrintLink /><DifficultyButton /></div>
        <Offers offers=play.memo(offers) />
        <Show when=has_real_die><DieFaces /></Show>
    }
}

#[component]
fn DieFaces() -> impl IntoView {
    let face = |slot: usize| {
        view! {
            <OptionButton
                title=(slot + 1).to_string()
                kind="face"
                attr:aria-label=t!("play-my-die-shows", face = slot + 1)
                attr:aria-keyshortcuts=number_key(slot)
                {..plays(Command::Roll { slot: Some(slot) })}
            />
        }
    };
    let slots = use_play().peek(|view| view.rules.settings.slot_count());
    view! { <div class="options faces">{(0..slots).map(face).collect_view()}</div> }
}

/// Until a scene's first roll.
#[component]
fn PrintLink() -> impl IntoView {
    let play = use_play();
    let is_setting_up = play.memo(|view| view.game.scene.is_some() && !view.game.has_begun);
    view! {
        <Show when=move || is_setting_up.get()>
            <a class="bare" href=print_address(play.saved.read_untracked().id())>
                <Icon name="print" />
                <small>{t!("play-print-pieces")}</small>
            </a>
        </Show>
    }
}

/// Until a scene's first roll.
#[component]
fn DifficultyButton() -> impl IntoView {
    let app = use_play().app;
    let name = use_play().memo(|GameView { rules, game, .. }| {
        let is_open = !game.has_begun && rules.difficulties.len() > 1;
        Some(counters::difficulty(rules, game).filter(|_| is_open)?.name.clone())
    });
    move || {
        let name = name.get()?;
        let label = t!("play-difficulty", difficulty = &name);
        Some(view! {
            <button class="bare level" aria-label=label on:click=move |_| app.show(SheetKind::Difficulty)>
                <Icon name="difficulty" />
                <small>{name}</small>
            </button>
        })
    }
}

/// Swaps the last phase's results and the forecast. From a phone's map it leads to the results.
#[component]
fn Flip() -> impl IntoView {
    let play = use_play();
    let leads_to = play.memo(move |view| {
        let is_in_view = play.shows_board() || play.tab.get() == Tab::Map;
        flip(view, play.shows_board()).filter(|_| is_in_view)
    });
    let show = move |side| {
        let is_fresh = play.peek(|view| view.report.is_some_and(|report| report.is_fresh));
        play.studied.set(None);
        play.is_flipped.set(is_fresh == (side == Side::Forecast));
        if !play.app.is_wide.get_untracked() {
            play.show_tab(Tab::Board);
        }
    };
    move || {
        let side = leads_to.get()?;
        let (icon, name) = match side {
            Side::Forecast => ("percent", t!("play-next-odds")),
            Side::Results => ("log", t!("play-last-results")),
        };
        Some(view! {
            <button class="bare" aria-keyshortcuts="O" on:click=move |_| show(side)>
                <Icon name=icon />
                <small>{name}</small>
            </button>
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Side {
    Forecast,
    Results,
}

/// The side of the board that is on offer.
fn flip(view: &GameView, shows_board: bool) -> Option<Side> {
    let report = view.report?;
    if !shows_board || view.results.is_none() {
        return Some(Side::Results);
    }
    // Without odds, the forecast is only the way back from results that were asked for.
    (view.shows_odds || !report.is_fresh).then_some(Side::Forecast)
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Headline {
    News(String),
    Advice(String),
}

fn headline(view: &GameView, shows_board: bool, is_on_map: bool, has_real_die: bool) -> Headline {
    let party = (!shows_board && view.results.is_some()).then(|| words::party_notes(view.session));
    let news = party.into_iter().chain([words::step_notes(view.session)]);
    let news = words::paragraph(news.filter(|notes| !notes.is_empty()));
    if let Some(ending) = ending_to_call(view) {
        let cause = words::scenes::ending_cause(view.rules, view.game, ending);
        return Headline::News(words::paragraph([cause, news]));
    }
    if !news.is_empty() {
        return Headline::News(news);
    }
    if !view.game.unanswered.is_empty() {
        return Headline::News(t!("play-answer-attackers"));
    }
    let settings = &view.rules.settings;
    Headline::Advice(if has_real_die {
        t!("play-then-your-die")
    } else if is_on_map && view.is_map_on() {
        t!("play-tap-figures")
    } else {
        t!("play-turn-allows", moves = settings.hero_moves, actions = settings.hero_actions)
    })
}

/// An ending that only the players can confirm.
fn ending_to_call(view: &GameView) -> Option<Ending> {
    ending_due(view.rules, view.game, view.game.round - 1).filter(|_| !view.game.plays_on)
}

/// The scene's own button is always the one before More, whatever else the scene asks for.
fn offers(view: &GameView) -> Vec<Offer> {
    let hero = next_hero(view)
        .map(|hero| Offer::new(t!("play-hero-acts"), Tap::OpenActions(hero)).keys("H"));
    let hit = Offer::new(t!("play-enemy-hit"), Tap::OpenHit).keys("E");
    let mut cues = cues::buttons(view.rules, view.game)
        .into_iter()
        .map(|cue| Offer::new(cue_title(&view.rules[cue]), Tap::Play(Command::Cue { cue })));
    let own = cues.next();
    let story = || view.game.scene.map(|_| Offer::new(t!("play-story"), Tap::OpenScene));
    let scene = scene_offer(view).or_else(|| cues.next()).or_else(story);
    let more = Offer::new(t!("play-more"), Tap::OpenCues).keys("C");
    [hero, Some(hit), scene, own, Some(more)].into_iter().flatten().collect()
}

/// A cue that the map would fire goes by what the players must look out for.
fn cue_title(cue: &Cue) -> String {
    match cue.when {
        Trigger::Enters(section) => t!("play-hero-enters", section = section),
        _ => cue.name.clone(),
    }
}

/// What the scene asks for most: its ending, its story, or an encounter.
fn scene_offer(view: &GameView) -> Option<Offer> {
    let (rules, game) = (view.rules, view.game);
    if let Some(Ending { outcome, .. }) = ending_to_call(view) {
        let title = words::scenes::ending_title(outcome);
        return Some(Offer::new(title, Tap::Play(Command::EndScene { outcome })).kind("go"));
    }
    if game.scene.is_some() && !game.has_begun {
        return Some(Offer::new(t!("play-story-and-set-up"), Tap::OpenScene));
    }
    let tasks: Vec<Task> = game.pending.iter().map(|open| Task::Listed(open.challenge)).collect();
    let offer = match tasks[..] {
        [] => return None,
        [only] => {
            Offer::new(words::encounters::title(rules, only).into(), Tap::OpenEncounter(only))
        }
        _ => Offer::new(t!("play-encounters", count = tasks.len()), Tap::OpenEncounters),
    };
    let is_in_reach = !view.is_map_on()
        || tasks.iter().any(|task| !encounters::ready(rules, game, *task).is_empty());
    Some(offer.keys("T").kind(if is_in_reach { "suggested" } else { "" }))
}

/// The hero after the last who acted in this round, if the pack gives heroes anything to do. Those that
/// this device's player has claimed come first.
fn next_hero(view: &GameView) -> Option<FigureId> {
    let game = view.game;
    let last = view.session.round_backward().find_map(|step| match *step.events.first()? {
        Event::AbilityUsed { user: hero, .. }
        | Event::ItemUsed { hero, .. }
        | Event::HeroRested { hero } => Some(hero),
        _ => None,
    });
    let later = game.heroes().skip_while(|id| Some(*id) != last).skip(1);
    let mut standing = later.chain(game.heroes()).filter(|id| !game[*id].is_down());
    let next = standing.clone().find(|id| view.claimed.contains(id)).or_else(|| standing.next());
    next.filter(|_| !view.rules.abilities.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn a_new_scene_offers_its_story() {
        let offers = offers(&TestGame::starter().view());
        let titles: Vec<&str> = offers.iter().map(|offer| offer.title.as_str()).collect();
        assert_eq!(
            titles,
            ["Hero acts", "Hero hits enemy", "Story and set-up", "Topple the crates", "More…"]
        );
    }

    #[test]
    fn the_scenes_own_button_keeps_its_place() {
        let mut test = TestGame::starter();
        for face in [1, 2, 3, 4] {
            test = test.rolled(face);
            if test.view().game.phase.is_some() {
                test = test.after(Command::ResolveAll);
            }
            let offers = offers(&test.view());
            assert_eq!((offers.len(), offers[3].title.as_str()), (5, "Topple the crates"));
        }
    }

    #[test]
    fn a_button_that_stands_in_for_the_map_says_when_to_tap_it() {
        let test = TestGame::starter().rolled(1).after(Command::ResolveAll);
        assert_eq!(offers(&test.view())[2].title, "Hero enters 7");
    }

    #[test]
    fn the_first_hero_acts_first() {
        let test = TestGame::starter();
        assert_eq!(offers(&test.view())[0].tap, Tap::OpenActions(test.id("Pilot")));
    }

    #[test]
    fn the_advice_fits_how_the_table_plays() {
        let test = TestGame::starter();
        let advice = |text: &str| Headline::Advice(text.to_owned());
        assert_eq!(headline(&test.view(), true, false, false), advice("1 move, 1 action."));
        assert_eq!(headline(&test.view(), true, false, true), advice("Then your die:"));
    }

    #[test]
    fn the_forecast_is_offered_after_a_phase_unless_the_odds_are_hidden() {
        assert_eq!(flip(&TestGame::starter().view(), true), None);
        let mut test = TestGame::starter().rolled(1).after(Command::ResolveAll);
        assert_eq!(flip(&test.view(), true), Some(Side::Forecast));
        assert_eq!(flip(&test.view(), false), Some(Side::Results));
        test.shows_odds = false;
        assert_eq!(flip(&test.view(), true), None);
    }
}
