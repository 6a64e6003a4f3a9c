//! The packs, and the scenes of the one that is chosen.

use std::sync::Arc;

use engine::Rules;
use engine::pack::{Difficulty, Id, Scene};
use engine::rules::SetUp;
use leptos::prelude::*;
use words::t;

use super::record::{RecordPanel, unreached_endings};
use crate::play::pieces::{DifficultyChoice, Keyed, describe_difficulty};
use crate::play::state::record::Record;
use crate::play::state::{
    App, ChosenPack, PackSource, Preference, StoredPack, Way, export_pack, story, use_app,
};
use crate::ui::{Button, Choice, IconButton, LinkButton, Segment, Segments, aria};

#[component]
pub fn NewGame() -> impl IntoView {
    let app = use_app();
    let (stored, chosen) = (app.packs.stored, app.packs.chosen);
    // A pack cannot be a key, so each choice of one is counted.
    let choices = Memo::new(move |before: Option<&usize>| {
        chosen.track();
        before.map_or(0, |count| count + 1)
    });
    view! {
        <section class="stack">
            <h2>{t!("games-new")}</h2>
            <div class="packs" role="group" aria-label=t!("games-packs")>
                <For each=move || sources(&stored.read()) key=Clone::clone let((name, source))>
                    <PackButton name source />
                </For>
            </div>
            <Keyed key=choices><Pack pack=chosen.get() /></Keyed>
        </section>
    }
}

/// The name of each pack that a game can start from.
fn sources(stored: &[StoredPack]) -> Vec<(String, PackSource)> {
    let bundled =
        [(t!("games-starter"), PackSource::Starter), (t!("games-fantasy"), PackSource::Fantasy)];
    let source = |own: &StoredPack| (own.name.clone(), PackSource::Own(own.pack.key.clone()));
    let mut own: Vec<_> = stored.iter().map(source).collect();
    own.sort_by(|(one, _), (other, _)| one.cmp(other));
    bundled.into_iter().chain(own).collect()
}

#[component]
fn PackButton(name: String, source: PackSource) -> impl IntoView {
    let app = use_app();
    let is_chosen = {
        let source = source.clone();
        move || aria(*app.packs.source.read() == source)
    };
    view! {
        <Button
            label=name
            attr:aria-pressed=is_chosen
            on:click=move |_| app.choose_pack(source.clone())
        />
    }
}

#[component]
fn Pack(pack: ChosenPack) -> impl IntoView {
    match pack {
        ChosenPack::Fetching => view! { <p class="quiet">{t!("games-fetching")}</p> }.into_any(),
        ChosenPack::Ready(rules) => view! { <PlayablePack rules /> }.into_any(),
        ChosenPack::Broken(stored, problems) => {
            let problem = problems.first().map(ToString::to_string).unwrap_or_default();
            let (name, about) = (stored.name.clone(), t!("games-broken", problem = problem));
            let export = move |_| export_pack(&stored.name, &stored.pack.text);
            view! {
                <PackPanel name about>
                    <Button icon="download" label=t!("games-export") on:click=export />
                </PackPanel>
            }
            .into_any()
        }
    }
}

#[component]
fn PlayablePack(rules: Arc<Rules>) -> impl IntoView {
    let app = use_app();
    let (name, about) = (rules.name.clone(), rules.about.clone());
    let difficulty = RwSignal::new(rules.default_difficulty());
    let difficulties = rules.difficulties.iter().map(|own| describe_difficulty(&rules, own));
    let difficulties: Vec<_> = difficulties.collect();
    let record = Record::of(&rules.id).entries();
    let secret = unreached_endings(&rules, &record);
    let buttons = |scene| view! { <SceneButtons rules=Arc::clone(&rules) scene difficulty /> };
    let scenes = Id::each(&rules.scenes).map(|(scene, _)| scene);
    let scenes = scenes.filter(|scene| !secret.contains(scene)).map(buttons).collect_view();
    let endings = (!secret.is_empty()).then(|| {
        let endings = secret.into_iter().map(buttons).collect_view();
        view! {
            <details>
                <summary>{t!("games-unreached-endings")}</summary>
                <div class="stack">{endings}</div>
            </details>
        }
    });
    let rules = StoredValue::new(rules);
    let share = move |_| app.share_pack(&rules.get_value(), None);
    let export = move |_| rules.with_value(|rules| export_pack(&rules.name, rules.text()));
    view! {
        <PackPanel name about>
            <Button icon="share" label=t!("games-share") on:click=share />
            <Button icon="download" label=t!("games-export") on:click=export />
        </PackPanel>
        <WayChoice />
        <DifficultyChoice difficulties chosen=difficulty on_choose=move |id| difficulty.set(Some(id)) />
        {scenes}
        {endings}
        <Choice
            title=t!("games-free")
            detail=t!("games-free-detail")
            on:click=move |_| start(app, &rules.get_value(), None, difficulty.get())
        />
        <RecordPanel rules=rules.get_value() record />
    }
}

fn start(
    app: App,
    rules: &Arc<Rules>,
    scene: Option<Id<Scene>>,
    difficulty: Option<Id<Difficulty>>,
) {
    let way = if app.prefers(Preference::NoBoard) { Way::WithoutBoard } else { Way::WithBoard };
    app.start(rules, SetUp { difficulty, ..SetUp::usual(rules, scene) }, way);
}

#[component]
fn WayChoice() -> impl IntoView {
    let app = use_app();
    let segment = move |label, has_no_board| {
        let is_chosen = Signal::derive(move || app.prefers(Preference::NoBoard) == has_no_board);
        view! { <Segment label is_chosen on:click=move |_| app.set_preference(Preference::NoBoard, has_no_board) /> }
    };
    view! {
        <div class="levels">
            <Segments label=t!("games-way")>
                {segment(t!("sheet-with-board"), false)}
                {segment(t!("games-without-board"), true)}
            </Segments>
        </div>
    }
}

/// Its children are the buttons before the one that edits the pack.
#[component]
fn PackPanel(name: String, about: String, children: Children) -> impl IntoView {
    let source = use_app().packs.source.get_untracked();
    let label = match source {
        PackSource::Own(_) => t!("games-edit"),
        PackSource::Starter | PackSource::Fantasy => t!("games-edit-copy"),
    };
    view! {
        <div class="panel stack">
            <h3>{name}</h3>
            <p class="quiet story">{about}</p>
            <div class="buttons">
                {children()}
                <LinkButton icon="edit" label href=source.studio_address() />
            </div>
        </div>
    }
}

#[component]
fn SceneButtons(
    rules: Arc<Rules>,
    scene: Id<Scene>,
    difficulty: RwSignal<Option<Id<Difficulty>>>,
) -> impl IntoView {
    let app = use_app();
    let title = t!("games-start-scene", scene = &rules[scene].name);
    let label = t!("games-share-scene", scene = &rules[scene].name);
    let detail = scene_detail(&rules, scene);
    let start = {
        let rules = Arc::clone(&rules);
        move |_| start(app, &rules, Some(scene), difficulty.get())
    };
    view! {
        <div class="listing scene">
            <Choice title detail on:click=start />
            <IconButton icon="share" label on:click=move |_| app.share_pack(&rules, Some(scene)) />
        </div>
    }
}

fn scene_detail(rules: &Rules, scene: Id<Scene>) -> String {
    let objective = &rules[scene].objective;
    let Some((number, count)) = story::place_in_order(rules, scene) else {
        return objective.clone();
    };
    t!("games-scene-of-episode", number = number, count = count, objective = objective)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn a_scene_tells_its_place_in_the_episode() {
        let test = TestGame::story_in_order();
        let (rules, scene) = (test.view().rules, Id::new(1));
        assert_eq!(
            scene_detail(rules, scene),
            format!("Scene 2 of 3 · {}", rules[scene].objective)
        );
    }
}
