//! The line under the abilities: what just happened, what to do next, or why not.

use engine::game::Event;
use engine::pack::Aim;
use engine::rules::referee::allowance;
use engine::rules::{Source, abilities};
use leptos::prelude::*;
use words::t;

use super::heroes::bars;
use crate::play::dock::news::News;
use crate::play::pieces::{describe_future, opens};
use crate::play::state::turn::{Remark, Turn, Use};
use crate::play::state::{GameView, Outlook, SheetKind, use_play};
use crate::ui::Icon;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Line {
    News(String),
    Advice(String),
    Refusal(String),
}

fn line(view: &GameView, turn: &Turn, outlook: Option<&Outlook>) -> Line {
    let line = match &turn.remark {
        Remark::Refused(refused) => Some(Line::Refusal(refused.why.clone())),
        Remark::Future => {
            outlook.and_then(|outlook| describe_future(view, outlook)).map(Line::Advice)
        }
        Remark::Ability => turn.aiming(view).map(|own| Line::News(describe_use(view, own))),
        Remark::LastStep => Some(news(view)).filter(|news| !news.is_empty()).map(Line::News),
        Remark::Hero => None,
    };
    line.unwrap_or_else(|| Line::Advice(advice(view, turn)))
}

fn news(view: &GameView) -> String {
    // After a choice, the phase's wounds would read as its price.
    let is_choice = matches!(view.session.last_events().first(), Some(Event::OptionTaken { .. }));
    let party = view.results.filter(|_| !is_choice).map(|_| words::party_notes(view.session));
    let news = party.into_iter().chain([words::step_notes(view.session)]);
    words::paragraph(news.filter(|notes| !notes.is_empty()))
}

fn advice(view: &GameView, turn: &Turn) -> String {
    let Some(hero) = turn.hero(view) else { return t!("turn-all-done") };
    if view.game[hero].is_down() {
        return t!("log-note-down", name = &view.game[hero].name);
    }
    let left = allowance(view.rules, view.game, hero);
    let left = t!("turn-left", moves = left.moves, actions = left.actions);
    let bars: Vec<String> = bars(view, hero)
        .iter()
        .map(|bar| t!("play-count", name = &bar.name, now = bar.now))
        .collect();
    let bars = (!bars.is_empty()).then(|| words::sentence(words::commas(&bars)));
    words::paragraph(
        [t!("turn-hero-has", hero = &view.game[hero].name, left = left)].into_iter().chain(bars),
    )
}

/// What to tap next, and what it does.
fn describe_use(view: &GameView, own: Use) -> String {
    let next = match own.wants(view) {
        _ if !own.is_possible(view) => t!("turn-nobody-in-reach"),
        None => t!("turn-tap-again-to-use"),
        Some(Aim::Foe) => t!("turn-tap-an-enemy"),
        Some(Aim::Ally | Aim::Anyone | Aim::User) => t!("turn-tap-a-figure"),
    };
    let (rules, hero) = (view.rules, &view.game[own.user]);
    let effects = abilities::each_casting(rules, hero, own.source).map(|casting| {
        match (own.source, casting.power) {
            // An item costs nothing to use.
            (Source::Item(at), Some(power)) => {
                words::abilities::power(rules, &rules[hero.items()[at].item].abilities[power])
            }
            _ => words::abilities::ability(rules, &rules[casting.ability], Some(casting.level)),
        }
    });
    words::paragraph([next].into_iter().chain(effects))
}

#[component]
pub fn Caption() -> impl IntoView {
    let play = use_play();
    let line = play.memo(move |view| line(view, &play.turn.read(), play.outlook(view).as_ref()));
    // A step and a refusal are announced as they happen. The rest is said here.
    Effect::watch(
        move || line.get(),
        move |line, _, _| {
            let is_asked_for = matches!(
                play.turn.read_untracked().remark,
                Remark::Hero | Remark::Ability | Remark::Future
            );
            if let (true, Line::News(text) | Line::Advice(text)) = (is_asked_for, line) {
                play.app.messages.announce(text.clone());
            }
        },
        false,
    );
    let line = move || match line.get() {
        Line::News(text) => view! { <News text is_cramped=true /> }.into_any(),
        Line::Advice(text) => view! { <p>{text}</p> }.into_any(),
        Line::Refusal(text) => view! { <p class="refusal">{text}</p> }.into_any(),
    };
    let can_replay = play.memo(|view| view.results.is_some());
    view! {
        <div class="idle caption">
            {line}
            <Show when=move || can_replay.get() fallback=KeyButton>
                <button class="bare" aria-keyshortcuts="O" on:click=move |_| play.replay_phase()>
                    <Icon name="replay" />
                    <small>{t!("turn-replay")}</small>
                </button>
            </Show>
        </div>
    }
}

#[component]
fn KeyButton() -> impl IntoView {
    let lines = vec![
        t!("turn-key-heroes"),
        t!("turn-key-enemies"),
        t!("turn-key-targets"),
        t!("turn-key-sections"),
        t!("turn-key-arrows"),
    ];
    view! {
        <button class="bare" {..opens(SheetKind::report(t!("turn-key-title"), lines))}>
            <Icon name="help" />
            <small>{t!("turn-key")}</small>
        </button>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn the_line_says_whose_turn_it_is_until_there_is_news() {
        let (test, turn) = (TestGame::without_board(), Turn::default());
        let advice = "Pilot has 1 move and 1 action left. Energy 5, Nerve 3.";
        assert_eq!(line(&test.view(), &turn, None), Line::Advice(advice.into()));
        let zaps =
            turn.aiming(&test.view()).unwrap().on(&test.view(), test.id("Mutant 1")).unwrap();
        assert!(
            matches!(line(&test.after(zaps).view(), &turn, None), Line::News(news) if news.contains("Zap"))
        );
    }

    #[test]
    fn an_item_names_no_cost() {
        let test = TestGame::of(include_str!("../../../../public/packs/fantasy.json"))
            .after(engine::Command::Referee { is_on: true });
        let potion = Use { user: test.id("Ranger"), source: Source::Item(0) };
        let text = describe_use(&test.view(), potion);
        assert!(text.contains("health") && !text.contains("Vigour"), "{text}");
    }

    #[test]
    fn a_studied_face_names_those_in_danger() {
        let (test, turn) =
            (TestGame::without_board(), Turn { remark: Remark::Future, ..Turn::default() });
        let Line::Advice(text) = line(&test.view(), &turn, Some(&test.outlook(Some(1)))) else {
            panic!()
        };
        assert!(text.starts_with("On a 2") && text.contains("Pilot"), "{text}");
    }
}
