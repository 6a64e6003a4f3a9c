//! Choosing whom an attack is made on.

use engine::Command;
use engine::game::{FigureId, Need};
use engine::rules::targets::{Spared, spared, standing};
use engine::rules::{conditions, forecast};
use leptos::prelude::*;
use words::t;

use crate::play::pieces::{number_key, plays};
use crate::play::state::selection::toggle;
use crate::play::state::{GameView, use_play};
use crate::ui::{Icon, aria};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Choices {
    targets: Vec<Target>,
    /// An area attack is made on all who are left in, once the players confirm them.
    is_area: bool,
    /// What the last button says, and its second line.
    last: (String, String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Target {
    id: FigureId,
    name: String,
    detail: String,
    is_spared: bool,
    /// The app suggests it or, for an area attack, it is left in.
    is_marked: bool,
}

impl Choices {
    /// Whom the last button attacks.
    fn confirmed(&self) -> Vec<FigureId> {
        let marked = self.targets.iter().filter(|target| self.is_area && target.is_marked);
        marked.map(|target| target.id).collect()
    }
}

/// `toggled` are those whom the players have taken out of an area attack, or added to it.
fn choices(view: &GameView, toggled: &[FigureId]) -> Option<Choices> {
    let (rules, game) = (view.rules, view.game);
    let waiting = game.waiting.as_ref()?;
    let Need::Target { suggested } = &waiting.need else { return None };
    let (strike, attack) = (waiting.strike, &rules[waiting.strike.attack]);
    let target = |id: FigureId| {
        let spared = spared(rules, game, strike, id);
        let detail = match spared {
            Some(Spared::OutOfRange) => t!("play-too-far"),
            Some(Spared::OutOfSight) => t!("play-out-of-sight"),
            Some(Spared::WrongKind) => t!("play-not-sought"),
            None if view.shows_odds => {
                t!(
                    "play-chance-to-hit",
                    chance = words::odds(forecast::hit(rules, game, strike, id))
                )
            }
            None => {
                let defence = conditions::defence(rules, &game[id], attack.against.id());
                t!("play-against", defence = defence)
            }
        };
        let is_marked = suggested.contains(&id) != toggled.contains(&id);
        Target { id, name: game[id].name.clone(), detail, is_spared: spared.is_some(), is_marked }
    };
    let targets = standing(game).map(target).collect();
    let mut choices = Choices { targets, is_area: attack.area, ..Choices::default() };
    choices.last = match choices.confirmed().len() {
        // With the map off the app offers every target, and only the table knows who is too far.
        0 if game.is_map_off(rules) => (t!("play-no-one"), t!("play-no-one-in-range")),
        0 => (t!("play-no-one"), t!("play-no-one-no-card")),
        count => (t!("play-attack-area"), t!("play-attack-area-detail", count = count)),
    };
    Some(choices)
}

#[component]
pub fn Targets() -> impl IntoView {
    let play = use_play();
    let toggled = RwSignal::new(Vec::new());
    // They were toggled for an attack that is no longer the one that waits.
    Effect::new(move || {
        play.saved.track();
        toggled.maybe_update(|toggled| !std::mem::take(toggled).is_empty());
    });
    let choices = play.memo(move |view| choices(view, &toggled.read()).unwrap_or_default());
    let confirm = Signal::derive(move || Command::Target { targets: choices.read().confirmed() });
    let attacks = move || !choices.read().confirmed().is_empty();
    view! {
        <div class="options" role="group" aria-label=t!("play-target")>
            <For each=move || 0..choices.read().targets.len() key=|index| *index let:index>
                <TargetButton choices index toggled />
            </For>
            <button
                class="option"
                class:go=attacks
                aria-keyshortcuts=move || if attacks() { "0" } else { "N 0" }
                {..plays(confirm)}
            >
                <b>{move || choices.read().last.0.clone()}</b>
                <small>{move || choices.read().last.1.clone()}</small>
            </button>
        </div>
    }
}

#[component]
fn TargetButton(
    choices: Memo<Choices>,
    index: usize,
    toggled: RwSignal<Vec<FigureId>>,
) -> impl IntoView {
    let play = use_play();
    let target = move || choices.read().targets.get(index).cloned();
    let is_area = move || choices.read().is_area;
    let is_marked = move || target().is_some_and(|target| target.is_marked);
    let is_suggested = move || is_marked() && !is_area();
    let tapped = move |_| match untrack(target) {
        Some(target) if untrack(is_area) => toggle(&mut toggled.write(), target.id),
        Some(target) => _ = play.send(&Command::Target { targets: vec![target.id] }),
        None => {}
    };
    view! {
        <button
            class="option"
            class:spared=move || target().is_some_and(|target| target.is_spared)
            class:suggested=is_suggested
            aria-pressed=move || is_area().then(|| aria(is_marked()))
            aria-keyshortcuts=number_key(index)
            on:click=tapped
        >
            <b>{move || target().map(|target| target.name)}</b>
            <small>{move || target().map(|target| target.detail)}</small>
            <Show when=is_suggested>
                <span class="star" role="img" aria-label=t!("play-suggested")><Icon name="star" /></span>
            </Show>
        </button>
    }
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn one_target_is_suggested_and_the_last_button_spares_everyone() {
        let choices = choices(&TestGame::starter().rolled(2).view(), &[]).unwrap();
        assert_eq!(choices.targets.iter().filter(|target| target.is_marked).count(), 1);
        assert!(choices.targets.iter().all(|target| target.detail.ends_with("% to hit")));
        assert_eq!(choices.confirmed(), []);
        assert_eq!(choices.last, ("No one".to_owned(), "out of range".to_owned()));
    }

    #[test]
    fn an_area_attack_takes_those_who_are_left_in() {
        let test = TestGame::with_area_attack().rolled(1);
        let choices = choices(&test.view(), &[test.id("Medic"), test.id("Marine")]).unwrap();
        assert_eq!(choices.confirmed(), [test.id("Pilot"), test.id("Engineer")]);
        assert_eq!(choices.last.1, "these 2");
    }
}
