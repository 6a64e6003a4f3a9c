//! A scene's story, stakes and set-up; and, once it has ended, its summary.

use engine::Command;
use engine::game::Tracking;
use engine::pack::Outcome;
use engine::rules::branches::Next;
use engine::rules::counters;
use engine::rules::scenes::round_limit;
use leptos::prelude::*;
use words::{scenes, t};

use super::difficulty::GameDifficulty;
use super::parts::{Definitions, Lines};
use crate::play::pieces::{opens, plays, plays_and_closes};
use crate::play::state::{GameView, Route, SheetKind, Tab, print_address, story, use_play};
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
            has_begun: view.game.has_begun,
        })
    }
}

/// How it is won and lost at this difficulty, which is named once it can no longer be changed.
fn stakes(GameView { rules, game, .. }: &GameView) -> Vec<String> {
    let Some(scene) = game.scene else { return Vec::new() };
    let mut stakes = scenes::stakes_within(rules, &rules[scene], round_limit(rules, game));
    stakes.extend(counters::difficulty(rules, game).filter(|_| game.has_begun).map(|difficulty| {
        let changes = words::sentence(words::story::difficulty(rules, difficulty));
        t!("sheet-played-at", difficulty = &difficulty.name, changes = changes)
    }));
    stakes
}

#[component]
fn StorySheet(story: Story) -> impl IntoView {
    let play = use_play();
    let Story { title, prologue, text, objective, has_begun } = story;
    let has_board = play.memo(|view| !view.game.is_refereed);
    let stakes = move || view! { <Lines lines=play.with(stakes) /> };
    // The map's switch and the difficulty change the set-up.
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
                {stakes}
            </div>
            {(!has_begun).then(|| view! { <GameDifficulty /> })}
            <Show when=move || has_board.get()>
                <div>
                    <h3>{heading.clone()}</h3>
                    {set_up}
                </div>
                <LinkButton icon="print" label=t!("sheet-print-pieces") href=print_address(play.saved.read_untracked().id()) />
                <MapSwitch />
            </Show>
            <BoardSwitch />
            {buttons}
        </Sheet>
    }
}

#[component]
fn EpisodeLine() -> impl IntoView {
    use_play().peek(place_in_episode).map(|place| view! { <p class="eyebrow">{place}</p> })
}

fn place_in_episode(view: &GameView) -> Option<String> {
    let scene = view.game.scene?;
    let episode = &view.rules.episode_of(scene)?.0.name;
    Some(story::place_in_order(view.rules, scene).map_or(episode.clone(), |(number, count)| {
        t!("sheet-scene-place", episode = episode, number = number, count = count)
    }))
}

#[component]
fn BeginButtons() -> impl IntoView {
    let play = use_play();
    let choose_party = move |_| {
        play.show_tab(Tab::Party);
        play.is_passage_aside.set(play.peek(|view| view.passage().is_some()));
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

/// Changes from one way to play to the other.
#[component]
pub fn BoardSwitch() -> impl IntoView {
    let play = use_play();
    view! {
        <Switch
            title=t!("sheet-without-board")
            detail=t!("sheet-without-board-detail")
            checked=play.derive(|view| view.game.is_refereed)
            {..plays(play.derive(|view| Command::Referee { is_on: !view.game.is_refereed }))}
        />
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
    is_lost: bool,
    next: Onward,
}

/// The way on that the summary suggests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Onward {
    Scene,
    Restart,
    Games,
}

impl Summary {
    fn of(view: &GameView) -> Option<Self> {
        let (rules, id, ending) = (view.rules, view.game.scene?, view.game.ending?);
        let is_lost = ending.outcome == Outcome::Lost;
        let counts = scenes::summary(view.session).into_iter();
        Some(Self {
            title: match story::is_told(view.session) {
                true if is_lost => t!("sheet-episode-lost"),
                true => t!("sheet-episode-complete"),
                false => scenes::ending_title(ending.outcome),
            },
            cause: scenes::ending_cause(rules, view.game, ending),
            story: if is_lost { &rules[id].lost } else { &rules[id].won }.clone(),
            counts: counts.map(|(caption, count)| (caption, count.to_string())).collect(),
            is_lost,
            next: match story::next(view.session)? {
                Next::Scene(_) | Next::Unknown(_) => Onward::Scene,
                Next::TryAgain => Onward::Restart,
                Next::End => Onward::Games,
            },
        })
    }
}

#[component]
fn SummarySheet(summary: Summary) -> impl IntoView {
    let Summary { title, cause, story, counts, is_lost, next } = summary;
    let onward = match next {
        Onward::Scene => {
            let label = t!("sheet-next-scene");
            Some(view! { <Button label kind="primary" {..plays(Command::NextScene)} /> }.into_any())
        }
        Onward::Games => {
            let (label, href) = (t!("sheet-all-games"), Route::Games.fragment());
            Some(view! { <LinkButton label href kind="primary" /> }.into_any())
        }
        Onward::Restart => None,
    };
    let class = if is_lost { "outcome lost" } else { "outcome" };
    let kind = if next == Onward::Restart { "primary" } else { "" };
    let leads_on = (is_lost && next == Onward::Scene)
        .then(|| view! { <p class="quiet">{t!("sheet-loss-leads-on")}</p> });
    // A game that is only being watched was played by somebody else.
    let send = use_play().app.packs.lab_draft.read_untracked().is_none().then(|| {
        view! { <Button icon="share" label=t!("result-send") {..opens(SheetKind::Result)} /> }
    });
    view! {
        <Sheet title>
            <EpisodeLine />
            <p class=class>{cause}</p>
            <p class="story">{story}</p>
            <Definitions class="figures" entries=counts />
            {(is_lost || next == Onward::Scene).then(|| view! { <GameDifficulty /> })}
            {leads_on}
            {onward}
            <div class="buttons">
                <Button label=t!("sheet-restart") kind {..plays(Command::Restart)} />
                <Button label=t!("sheet-play-on") {..plays_and_closes(Command::PlayOn)} />
                <Button icon="book" label=t!("play-journal") {..opens(SheetKind::Journal)} />
                {send}
            </div>
        </Sheet>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    fn heading(test: &TestGame) -> Option<(String, Onward)> {
        Summary::of(&test.view()).map(|summary| (summary.title, summary.next))
    }

    fn last_scene() -> TestGame {
        TestGame::story().ended(Outcome::Won).after(Command::NextScene)
    }

    #[test]
    fn only_the_first_scene_tells_the_episodes_story() {
        assert!(Story::of(&TestGame::story().view()).unwrap().prologue.is_some());
        assert_eq!(Story::of(&last_scene().view()).unwrap().prologue, None);
    }

    #[test]
    fn only_an_episode_without_branches_numbers_its_scenes() {
        assert_eq!(place_in_episode(&last_scene().view()).unwrap(), "The Last Light");
        let test = TestGame::story_in_order();
        assert_eq!(place_in_episode(&test.view()).unwrap(), "The Last Light · scene 1 of 3");
    }

    #[test]
    fn a_win_leads_on_until_the_episode_is_complete() {
        assert_eq!(heading(&TestGame::story()), None);
        let won = |test: TestGame| heading(&test.ended(Outcome::Won));
        assert_eq!(won(TestGame::story()), Some(("Scene won".into(), Onward::Scene)));
        assert_eq!(won(last_scene()), Some(("Episode complete".into(), Onward::Games)));
    }

    #[test]
    fn a_loss_leads_back_or_on_or_ends_the_episode() {
        let lost = |test: TestGame| heading(&test.ended(Outcome::Lost));
        assert_eq!(lost(last_scene()), Some(("Scene lost".into(), Onward::Restart)));
        assert_eq!(lost(TestGame::story()), Some(("Scene lost".into(), Onward::Scene)));
        let cellar = TestGame::story().ended(Outcome::Lost).after(Command::NextScene);
        assert_eq!(lost(cellar), Some(("The episode ends here".into(), Onward::Games)));
    }

    #[test]
    fn the_limit_is_that_of_the_difficulty() {
        let harder = Command::SetDifficulty { difficulty: engine::pack::Id::new(2) };
        let stakes = stakes(&TestGame::story().after(harder).view());
        assert!(stakes.iter().any(|line| line.contains("round 5")), "{stakes:?}");
    }
}
