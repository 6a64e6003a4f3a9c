//! What a link or a file holds, before anything is added.

use std::sync::Arc;

use design::link::LinkPayload;
use engine::pack::{Id, Scene};
use engine::rules::scenes::round_shown;
use engine::{Rules, Session};
use leptos::prelude::*;
use words::{scenes, t};

use crate::play::sheets::parts::{Definitions, Emphasis, dotted};
use crate::play::state::{Way, use_app};
use crate::ui::{Button, Segment, Segments, Sheet};

/// A preview names no more scenes than this.
const MOST_SCENES: usize = 6;

#[component]
pub fn PreviewSheet(payload: Arc<LinkPayload>) -> impl IntoView {
    let app = use_app();
    let replaces = RwSignal::new(false);
    let (title, contents, keep) = match &*payload {
        LinkPayload::Game { name, session } => {
            let game = GamePreview::of(name, session);
            (t!("sheet-preview-game"), view! { <GameContents game /> }.into_any(), None)
        }
        LinkPayload::Pack { rules, scene } => {
            let title = match scene {
                Some(_) => t!("sheet-preview-scene"),
                None => t!("sheet-preview-pack"),
            };
            let (pack, is_here) =
                (PackPreview::of(rules, *scene), app.packs.copy_of(rules.text()).is_some());
            let other = app.packs.namesake(rules).filter(|_| !is_here);
            let contents = view! {
                <PackContents pack />
                {is_here.then(|| view! { <p class="hint">{t!("sheet-pack-is-here")}</p> })}
                {other.map(|other| view! { <Clash name=other.name replaces /> })}
            };
            let rules = Arc::clone(rules);
            let keep = (!is_here).then(|| view! { <KeepButton rules replaces /> });
            (title, contents.into_any(), keep)
        }
    };
    let button = |label: String, kind, way| {
        let payload = Arc::clone(&payload);
        view! { <Button label kind on:click=move |_| app.play_received(&payload, replaces.get(), way) /> }
    };
    let ways = match &*payload {
        LinkPayload::Game { .. } => vec![button(t!("sheet-play"), "primary", Way::WithBoard)],
        LinkPayload::Pack { .. } => vec![
            button(t!("sheet-play-with-board"), "primary", Way::WithBoard),
            button(t!("sheet-without-board"), "primary", Way::WithoutBoard),
        ],
    };
    view! {
        <Sheet title>
            {contents}
            <div class="buttons pinned">{ways}{keep}</div>
        </Sheet>
    }
}

#[component]
fn KeepButton(rules: Arc<Rules>, replaces: RwSignal<bool>) -> impl IntoView {
    let app = use_app();
    let label =
        move || if replaces.get() { t!("sheet-replace-pack") } else { t!("sheet-add-pack") };
    view! { <Button label on:click=move |_| app.keep_received(&rules, replaces.get()) /> }
}

/// The choice about a stored pack of the same id, which is called `name`.
#[component]
fn Clash(name: String, replaces: RwSignal<bool>) -> impl IntoView {
    let text = t!("sheet-other-version", name = &name);
    let segment = move |label, choice| {
        let is_chosen = Signal::derive(move || replaces.get() == choice);
        view! { <Segment label is_chosen on:click=move |_| replaces.set(choice) /> }
    };
    let outcome = Signal::derive(move || {
        if replaces.get() { t!("sheet-replace-outcome") } else { t!("sheet-keep-both-outcome") }
    });
    view! {
        <div class="hint stack">
            <p><Emphasis text part=name /></p>
            <Segments label=t!("sheet-your-pack")>
                {segment(t!("sheet-keep-both"), false)}
                {segment(t!("sheet-replace"), true)}
            </Segments>
            <small>{outcome}</small>
        </div>
    }
}

struct GamePreview {
    name: String,
    place: String,
    counts: Vec<(String, String)>,
    question: Option<String>,
}

impl GamePreview {
    fn of(name: &str, session: &Session) -> Self {
        let (rules, game) = (session.rules(), session.game());
        let scene = game.scene.map_or_else(|| t!("sheet-free-game"), |id| rules[id].name.clone());
        Self {
            name: name.to_owned(),
            place: dotted([scene, rules.name.clone()]),
            counts: vec![
                (t!("sheet-count-round"), round_shown(session.rules(), game).0.to_string()),
                (t!("sheet-count-enemies"), game.board.len().to_string()),
                (t!("sheet-count-party"), game.heroes().count().to_string()),
            ],
            question: words::question(session),
        }
    }
}

#[component]
fn GameContents(game: GamePreview) -> impl IntoView {
    let GamePreview { name, place, counts, question } = game;
    view! {
        <p class="headline">{name}</p>
        <p class="quiet">{place}</p>
        <Definitions class="figures" entries=counts />
        {question.map(|question| view! { <p class="hint">{question}</p> })}
        <p class="quiet">{t!("sheet-game-goes-on")}</p>
    }
}

struct PackPreview {
    name: String,
    about: String,
    /// Of the one scene that was sent.
    objective: Option<String>,
    counts: Vec<(String, String)>,
    /// The names and objectives of a whole pack's first scenes.
    scenes: Option<Vec<(String, String)>>,
}

impl PackPreview {
    fn of(rules: &Rules, scene: Option<Id<Scene>>) -> Self {
        let scene = scene.map(|scene| &rules[scene]);
        let [scene_count, enemies, heroes] =
            [rules.scenes.len(), rules.enemies.len(), rules.heroes.len()];
        let counts = [
            scene.is_none().then(|| (t!("sheet-count-scenes", count = scene_count), scene_count)),
            Some((t!("sheet-count-enemy-cards", count = enemies), enemies)),
            Some((t!("sheet-count-heroes", count = heroes), heroes)),
        ];
        let counts = counts.into_iter().flatten();
        let listed = rules.scenes.iter().take(MOST_SCENES);
        let listed = listed.map(|scene| (scene.name.clone(), scenes::objective(rules, scene)));
        Self {
            name: scene.map_or(&rules.name, |scene| &scene.name).clone(),
            about: scene.map_or(&rules.about, |scene| &scene.story).clone(),
            objective: scene
                .map(|scene| scenes::objective(rules, scene))
                .filter(|objective| !objective.is_empty()),
            counts: counts.map(|(caption, count)| (caption, count.to_string())).collect(),
            scenes: scene.is_none().then(|| listed.collect()),
        }
    }
}

#[component]
fn PackContents(pack: PackPreview) -> impl IntoView {
    let PackPreview { name, about, objective, counts, scenes } = pack;
    let scenes = scenes.map(|scenes| {
        let scenes = scenes.into_iter().map(|(name, objective)| {
            view! { <li><b>{name}</b> " " <small>{objective}</small></li> }
        });
        view! { <ul class="lines">{scenes.collect_view()}</ul> }
    });
    view! {
        <p class="headline">{name}</p>
        <p class="quiet story">{about}</p>
        {objective.map(|objective| view! { <p class="hint">{objective}</p> })}
        <Definitions class="figures" entries=counts />
        {scenes}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn a_pack_lists_its_scenes_and_a_scene_shows_its_objective() {
        let test = TestGame::starter();
        let pack = PackPreview::of(test.view().rules, None);
        assert_eq!(pack.counts[0].0, "Scenes");
        assert_eq!(pack.scenes.unwrap()[0].0, "The Cargo Deck");
        let scene = PackPreview::of(test.view().rules, Some(Id::new(0)));
        assert_eq!((scene.name.as_str(), scene.scenes), ("The Cargo Deck", None));
        assert_eq!(scene.counts[0].0, "Enemy cards");
        assert!(scene.objective.is_some());
    }

    #[test]
    fn a_game_in_mid_phase_says_what_waits() {
        let game = GamePreview::of("Tuesday", &TestGame::starter().rolled(2).session);
        assert!(game.question.unwrap().contains("waits for a target"));
        assert_eq!(game.counts[1], ("Enemies".into(), "7".into()));
    }
}
