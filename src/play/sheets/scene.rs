//! A scene's story, stakes and set-up; and, once it has ended, its summary.

use engine::Command;
use engine::game::Tracking;
use engine::pack::Outcome;
use leptos::prelude::*;
use words::{scenes, t};

use super::parts::{Definitions, Lines};
use crate::play::pieces::{plays, plays_and_closes};
use crate::play::state::{GameView, Route, Tab, use_play};
use crate::ui::{Button, LinkButton, Sheet, Switch};

/// A scene that ends or restarts opens this sheet anew.
#[component]
pub fn SceneSheet() -> impl IntoView {
    let play = use_play();
    match play.peek(Summary::of) {
        Some(summary) => view! { <SummarySheet summary /> }.into_any(),
        None => play.peek(Story::of).map(|story| view! { <StorySheet story /> }).into_any(),
    }
}

struct Story {
    title: String,
    /// The episode's own story, before its first scene.
    prologue: Option<String>,
    text: String,
    objective: String,
    stakes: Vec<String>,
    has_begun: bool,
}

impl Story {
    fn of(view: &GameView) -> Option<Self> {
        let (rules, id) = (view.rules, view.game.scene?);
        let (scene, episode) = (&rules[id], rules.episode_of(id).filter(|(_, place)| *place == 0));
        Some(Self {
            title: scene.name.clone(),
            prologue: episode.map(|(episode, _)| episode.story.clone()),
            text: scene.story.clone(),
            objective: scene.objective.clone(),
            stakes: scenes::stakes(rules, scene),
            has_begun: view.game.has_begun,
        })
    }
}

#[component]
fn StorySheet(story: Story) -> impl IntoView {
    let play = use_play();
    let Story { title, prologue, text, objective, stakes, has_begun } = story;
    // The map's switch changes the set-up.
    let set_up = move || {
        let lines = play.with(|view| scenes::set_up(view.rules, view.game));
        view! { <Lines lines /> }
    };
    let (heading, buttons) = if has_begun {
        (t!("sheet-on-the-table"), view! { <EndingButtons /> }.into_any())
    } else {
        (t!("sheet-set-up"), view! { <BeginButtons /> }.into_any())
    };
    view! {
        <Sheet title>
            <EpisodeLine />
            {prologue.map(|prologue| view! { <p class="story quiet">{prologue}</p> })}
            <p class="story">{text}</p>
            <div class="stakes">
                {(!objective.is_empty()).then(|| view! { <h3>{objective}</h3> })}
                <Lines lines=stakes />
            </div>
            <div>
                <h3>{heading}</h3>
                {set_up}
            </div>
            <MapSwitch />
            {buttons}
        </Sheet>
    }
}

#[component]
fn EpisodeLine() -> impl IntoView {
    use_play().peek(place_in_episode).map(|place| view! { <p class="eyebrow">{place}</p> })
}

fn place_in_episode(view: &GameView) -> Option<String> {
    let (episode, place) = view.rules.episode_of(view.game.scene?)?;
    let (number, count) = (place + 1, episode.scenes.len());
    Some(t!("sheet-scene-place", episode = &episode.name, number = number, count = count))
}

#[component]
fn BeginButtons() -> impl IntoView {
    let play = use_play();
    let choose_party = move |_| {
        play.show_tab(Tab::Party);
        play.app.close_sheet();
    };
    view! {
        <div class="buttons pinned">
            <Button icon="party" label=t!("sheet-choose-party") on:click=choose_party />
            <Button
                label=t!("sheet-begin")
                kind="primary"
                on:click=move |_| play.app.close_sheet()
            />
        </div>
    }
}

/// The buttons that declare an ending, or start over.
#[component]
pub fn EndingButtons() -> impl IntoView {
    let declares = |outcome| plays(Command::EndScene { outcome });
    view! {
        <div class="buttons">
            <Button label=t!("sheet-we-won") {..declares(Outcome::Won)} />
            <Button label=t!("sheet-we-lost") {..declares(Outcome::Lost)} />
            <Button label=t!("sheet-restart") {..plays(Command::Restart)} />
        </div>
    }
}

/// Nothing in a game that has no map.
#[component]
pub fn MapSwitch() -> impl IntoView {
    let play = use_play();
    play.peek(|view| view.game.scene_map(view.rules).is_some()).then(|| {
        view! {
            <Switch
                title=t!("sheet-use-map")
                detail=t!("sheet-use-map-detail")
                checked=play.derive(|view| view.is_map_on())
                {..plays(play.derive(toggle_map))}
            />
        }
    })
}

fn toggle_map(view: &GameView) -> Command {
    Command::Track { tracking: if view.is_map_on() { Tracking::Heroes } else { Tracking::Map } }
}

struct Summary {
    title: String,
    cause: String,
    story: String,
    counts: Vec<(String, String)>,
    next: Next,
}

/// Where an ending leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Next {
    Scene,
    Restart,
    Games,
}

impl Summary {
    fn of(view: &GameView) -> Option<Self> {
        let (rules, id, ending) = (view.rules, view.game.scene?, view.game.ending?);
        let is_lost = ending.outcome == Outcome::Lost;
        let is_last = rules.episode_of(id).is_some() && rules.next_scene(id).is_none();
        let counts = scenes::summary(view.session).into_iter();
        Some(Self {
            title: if is_last && !is_lost {
                t!("sheet-episode-complete")
            } else {
                scenes::ending_title(ending.outcome)
            },
            cause: scenes::ending_cause(rules, view.game, ending),
            story: if is_lost { &rules[id].lost } else { &rules[id].won }.clone(),
            counts: counts.map(|(caption, count)| (caption, count.to_string())).collect(),
            next: if is_lost {
                Next::Restart
            } else if view.allows(&Command::NextScene) {
                Next::Scene
            } else {
                Next::Games
            },
        })
    }
}

#[component]
fn SummarySheet(summary: Summary) -> impl IntoView {
    let Summary { title, cause, story, counts, next } = summary;
    let onward = match next {
        Next::Scene => {
            let label = t!("sheet-next-scene");
            Some(view! { <Button label kind="primary" {..plays(Command::NextScene)} /> }.into_any())
        }
        Next::Games => {
            let (label, href) = (t!("sheet-all-games"), Route::Games.fragment());
            Some(view! { <LinkButton label href kind="primary" /> }.into_any())
        }
        Next::Restart => None,
    };
    let (class, kind) =
        if next == Next::Restart { ("outcome lost", "primary") } else { ("outcome", "") };
    view! {
        <Sheet title>
            <EpisodeLine />
            <p class=class>{cause}</p>
            <p class="story">{story}</p>
            <Definitions class="figures" entries=counts />
            {onward}
            <div class="buttons">
                <Button label=t!("sheet-restart") kind {..plays(Command::Restart)} />
                <Button label=t!("sheet-play-on") {..plays_and_closes(Command::PlayOn)} />
            </div>
        </Sheet>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    const WIN: Command = Command::EndScene { outcome: Outcome::Won };

    fn heading(test: &TestGame) -> Option<(String, Next)> {
        Summary::of(&test.view()).map(|summary| (summary.title, summary.next))
    }

    #[test]
    fn only_the_first_scene_tells_the_episodes_story() {
        let test = TestGame::starter();
        assert!(Story::of(&test.view()).unwrap().prologue.is_some());
        let test = test.after(WIN).after(Command::NextScene);
        assert_eq!(Story::of(&test.view()).unwrap().prologue, None);
        assert_eq!(place_in_episode(&test.view()).unwrap(), "The Long Quiet · scene 2 of 3");
    }

    #[test]
    fn a_win_leads_on_until_the_episode_is_complete() {
        assert_eq!(heading(&TestGame::starter()), None);
        let test = TestGame::starter().after(WIN);
        assert_eq!(heading(&test), Some(("Scene won".into(), Next::Scene)));
        let test = test.after(Command::NextScene).after(WIN).after(Command::NextScene).after(WIN);
        assert_eq!(heading(&test), Some(("Episode complete".into(), Next::Games)));
    }

    #[test]
    fn a_loss_leads_to_a_restart() {
        let test = TestGame::starter().after(Command::EndScene { outcome: Outcome::Lost });
        assert_eq!(heading(&test), Some(("Scene lost".into(), Next::Restart)));
    }
}
