//! What has been reached in a pack. It names nothing else, so it gives no ending away.

use std::sync::Arc;

use engine::Rules;
use engine::pack::{Episode, Id, Scene};
use leptos::prelude::*;
use words::t;

use crate::play::state::record::{Progress, Reached};

/// A scene or an ending, with the best that was done at each difficulty.
#[derive(Debug, PartialEq)]
struct Line {
    name: String,
    marks: Vec<(String, Progress)>,
}

#[component]
pub fn RecordPanel(rules: Arc<Rules>, record: Vec<Reached>) -> impl IntoView {
    let (scenes, endings) = (scenes(&rules, &record), endings(&rules, &record));
    (!scenes.is_empty()).then(|| {
        let endings = (!endings.is_empty()).then(|| {
            view! {
                <h4 class="eyebrow">{t!("games-endings-reached", count = endings.len())}</h4>
                <RecordLines lines=endings />
            }
        });
        view! {
            <section class="panel stack reached" aria-label=t!("games-record")>
                <h3>{t!("games-record")}</h3>
                <RecordLines lines=scenes />
                {endings}
            </section>
        }
    })
}

#[component]
fn RecordLines(lines: Vec<Line>) -> impl IntoView {
    let mark = |(text, progress)| {
        let class = match progress {
            Progress::Begun => "mark",
            Progress::Lost => "mark lost",
            Progress::Over | Progress::Won => "mark won",
        };
        view! { <span class=class>{text}</span> " " }
    };
    let line = |Line { name, marks }| {
        view! { <li><b>{name}</b> " " <span>{marks.into_iter().map(mark).collect_view()}</span></li> }
    };
    view! { <ul class="lines">{lines.into_iter().map(line).collect_view()}</ul> }
}

/// The scenes that would give an ending away: where an episode has several last scenes, those that
/// have not been reached.
pub fn unreached_endings(rules: &Rules, record: &[Reached]) -> Vec<Id<Scene>> {
    let is_last = |id: &Id<Scene>| match &rules[*id].next[..] {
        [] => rules.next_scene(*id).is_none(),
        branches => branches.iter().all(|branch| branch.scene.is_none()),
    };
    let last_scenes = |episode: &Episode| {
        episode.scenes.iter().skip(1).map(|scene| scene.id()).filter(is_last).collect::<Vec<_>>()
    };
    let endings = rules.episodes.iter().map(last_scenes).filter(|last| last.len() > 1).flatten();
    endings.filter(|id| record.iter().all(|reached| reached.scene != rules[*id].id)).collect()
}

fn scenes(rules: &Rules, record: &[Reached]) -> Vec<Line> {
    let line = |scene: &Scene| Line {
        name: scene.name.clone(),
        marks: marks(rules, record.iter().filter(|reached| reached.scene == scene.id).collect()),
    };
    rules.scenes.iter().map(line).filter(|line| !line.marks.is_empty()).collect()
}

/// In the order that they were first reached.
fn endings(rules: &Rules, record: &[Reached]) -> Vec<Line> {
    let mut endings: Vec<Vec<&Reached>> = Vec::new();
    for reached in record.iter().filter(|reached| reached.is_ending) {
        let is_same = |other: &Reached| {
            (&other.scene, other.progress, &other.passage, &other.option)
                == (&reached.scene, reached.progress, &reached.passage, &reached.option)
        };
        match endings.iter_mut().find(|ending| is_same(ending[0])) {
            Some(ending) => ending.push(reached),
            None => endings.push(vec![reached]),
        }
    }
    let line = |ending: Vec<&Reached>| {
        Some(Line { name: ending_name(rules, ending[0])?, marks: marks(rules, ending) })
    };
    endings.into_iter().filter_map(line).collect()
}

/// None if its scene is no longer in the pack.
fn ending_name(rules: &Rules, ending: &Reached) -> Option<String> {
    let scene = &rules.scenes.iter().find(|scene| scene.id == ending.scene)?.name;
    let passage = rules.passages.iter().find(|passage| passage.id == ending.passage);
    let Some(passage) = passage else { return Some(scene.clone()) };
    let option = passage.options.iter().find(|option| option.id == ending.option);
    let way = option.map_or(&passage.name, |option| &option.name);
    Some(t!("games-ending", scene = scene, way = way))
}

/// In the pack's order of difficulties, and then what was played at none of those.
fn marks(rules: &Rules, entries: Vec<&Reached>) -> Vec<(String, Progress)> {
    let difficulty = |reached: &Reached| {
        rules.difficulties.iter().position(|difficulty| difficulty.id == reached.difficulty)
    };
    let mark = |place: Option<usize>| {
        let at_it = entries.iter().filter(|reached| difficulty(reached) == place);
        let best = at_it.map(|reached| reached.progress).max()?;
        let result = match best {
            Progress::Begun => t!("games-reached"),
            Progress::Lost => t!("games-lost"),
            Progress::Over => t!("games-played"),
            Progress::Won => t!("games-won"),
        };
        let at = |place: usize| {
            t!("games-result-at", result = &result, difficulty = &rules.difficulties[place].name)
        };
        Some((place.map_or(result.clone(), at), best))
    };
    (0..rules.difficulties.len()).map(Some).chain([None]).filter_map(mark).collect()
}

#[cfg(test)]
mod tests {
    use engine::Command;
    use engine::pack::Outcome;

    use super::*;
    use crate::play::state::testing::TestGame;

    fn texts(lines: Vec<Line>) -> Vec<String> {
        let text = |line: Line| {
            let marks: Vec<String> = line.marks.into_iter().map(|(text, _)| text).collect();
            format!("{} / {}", line.name, marks.join(", "))
        };
        lines.into_iter().map(text).collect()
    }

    #[test]
    fn it_has_the_best_result_at_each_difficulty_and_nothing_that_was_not_reached() {
        let calm = TestGame::story().after(Command::SetDifficulty { difficulty: Id::new(0) });
        let lamp = TestGame::story().ended(Outcome::Won).after(Command::NextScene);
        let games = [
            TestGame::story().ended(Outcome::Won),
            TestGame::story().ended(Outcome::Lost),
            calm.ended(Outcome::Lost),
            lamp.cued("Reach the lamp").chose(0),
        ];
        let record: Vec<_> = games.iter().filter_map(|test| Reached::of(&test.session)).collect();
        let rules = games[0].session.rules();
        assert_eq!(
            texts(scenes(rules, &record)),
            ["The Shore / Lost · Calm, Won · Fair", "The Lamp Room / Won · Fair"]
        );
        assert_eq!(texts(endings(rules, &record)), ["The Lamp Room: Light it / Won · Fair"]);
    }

    #[test]
    fn one_of_several_last_scenes_is_secret_until_it_is_reached() {
        assert_eq!(unreached_endings(TestGame::story().session.rules(), &[]), []);
        let mut pack = engine::json::parse(TestGame::story().session.rules().text()).unwrap();
        pack["scenes"][1]["next"] = serde_json::json!([{ "scene": null }]);
        let test = TestGame::of(&pack.to_string()).ended(Outcome::Won).after(Command::NextScene);
        let (rules, lamp) = (test.session.rules(), Reached::of(&test.session).unwrap());
        assert_eq!(unreached_endings(rules, &[]), [Id::new(1), Id::new(2)]);
        assert_eq!(unreached_endings(rules, &[lamp]), [Id::new(1)]);
    }
}
