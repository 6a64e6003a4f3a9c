//! The story so far: each scene, the passages that were read, the choices and the closing stories.

use engine::game::Event;
use engine::pack::{Id, Outcome, Scene};
use leptos::html;
use leptos::prelude::*;
use web_sys::ScrollLogicalPosition;
use words::t;

use crate::play::pieces::damaged_history;
use crate::play::state::{GameView, story, use_play};
use crate::ui::Sheet;
use crate::ui::browser::dom;

/// One scene, as it was last played.
#[derive(Debug, PartialEq)]
struct Chapter {
    /// None in a free game.
    scene: Option<Id<Scene>>,
    tellings: Vec<Telling>,
    outcome: Option<Outcome>,
}

#[derive(Debug, PartialEq)]
struct Telling {
    title: String,
    speaker: Option<String>,
    paragraphs: Vec<String>,
    choice: Option<String>,
    /// What was read out after it.
    outcome: Vec<String>,
}

impl Chapter {
    fn new(scene: Option<Id<Scene>>) -> Self {
        Self { scene, tellings: Vec::new(), outcome: None }
    }
}

/// In order. What was undone, or taken back by a restart, is no part of the story.
fn chapters(view: &GameView) -> Vec<Chapter> {
    let (rules, game) = (view.rules, view.game);
    let mut steps: Vec<_> = view.session.standing_backward().collect();
    steps.reverse();
    // A game that was handed over starts in the middle of a scene.
    let origin = view.session.steps_backward().last().and_then(|first| first.from.as_ref());
    let origin = origin.and_then(|from| from.checked(rules));
    let mut earlier = Vec::new();
    let mut chapter = origin.map(|origin| Chapter {
        outcome: origin.ending.map(|ending| ending.outcome),
        ..Chapter::new(origin.scene)
    });
    for (step, event) in
        steps.iter().flat_map(|step| step.events.iter().map(move |own| (step, own)))
    {
        if let Event::SceneStarted { scene } = *event {
            let last = chapter.replace(Chapter::new(scene));
            earlier.extend(last.filter(|last| last.scene != scene || story::goes_on(step)));
        }
        let Some(Chapter { tellings, outcome, .. }) = &mut chapter else { continue };
        match *event {
            Event::PassageTold { passage, actor, target } => tellings.push(Telling {
                title: rules[passage].name.clone(),
                speaker: words::story::speaker(rules, passage).map(str::to_owned),
                paragraphs: words::story::paragraphs(game, &rules[passage].text, actor, target),
                choice: None,
                outcome: Vec::new(),
            }),
            Event::OptionTaken { passage, option: Some(option) } => {
                let passage = &rules[passage];
                // A game may have been handed over between the telling and the choice.
                if tellings.is_empty() {
                    let (title, paragraphs) = (passage.name.clone(), Vec::new());
                    tellings.push(Telling {
                        title,
                        speaker: None,
                        paragraphs,
                        choice: None,
                        outcome: Vec::new(),
                    });
                }
                if let Some(telling) = tellings.last_mut() {
                    telling.choice = Some(passage.options[option].name.clone());
                    telling.outcome =
                        words::story::outcome(rules, game, &step.events).unwrap_or_default().1;
                }
            }
            Event::SceneEnded { ending } => *outcome = Some(ending.outcome),
            Event::SceneResumed
            | Event::SceneRestarted { .. }
            | Event::FigureReturned { resumes: true, .. } => *outcome = None,
            _ => {}
        }
    }
    earlier.push(chapter.unwrap_or(Chapter::new(game.scene)));
    earlier
}

#[component]
pub fn JournalSheet() -> impl IntoView {
    let play = use_play();
    let chapters = play.peek(chapters);
    let is_empty = chapters.iter().all(|own| own.scene.is_none() && own.tellings.is_empty());
    let damage = play.peek(|view| damaged_history(view.session));
    let (count, last) = (chapters.len(), NodeRef::<html::Section>::new());
    // It opens where the story has come to.
    Effect::new(move || {
        if let Some(last) = last.get().filter(|_| count > 1) {
            let start = ScrollLogicalPosition::Start;
            request_animation_frame(move || dom::scroll_to(&last, start, start));
        }
    });
    let chapters = chapters.into_iter().enumerate().map(move |(index, chapter)| {
        let node = if index + 1 == count { last } else { NodeRef::new() };
        view! {
            <section class="chapter stack" node_ref=node>
                <ChapterText chapter is_first={index == 0} />
            </section>
        }
    });
    view! {
        <Sheet title=t!("play-journal") is_tall=true>
            {damage.map(|text| view! { <p class="quiet">{text}</p> })}
            {is_empty.then(|| view! { <p class="quiet">{t!("sheet-journal-empty")}</p> })}
            {chapters.collect_view()}
        </Sheet>
    }
}

#[component]
fn ChapterText(chapter: Chapter, is_first: bool) -> impl IntoView {
    let Chapter { scene, tellings, outcome } = chapter;
    let texts = use_play().peek(|GameView { rules, .. }| {
        let (id, scene) = (scene?, &rules[scene?]);
        let episode = rules.episode_of(id).filter(|(_, place)| is_first && *place == 0);
        let prologue = episode.map(|(episode, _)| episode.story.clone()).unwrap_or_default();
        let closing = if outcome == Some(Outcome::Lost) { &scene.lost } else { &scene.won };
        Some(((prologue, scene.name.clone(), scene.story.clone()), closing.clone()))
    });
    let (opening, closing) = texts.unzip();
    let opening = opening.map(|(prologue, name, story)| {
        view! {
            <p class="story prose quiet">{prologue}</p>
            <h3>{name}</h3>
            <p class="story prose">{story}</p>
        }
    });
    let closing = outcome.zip(closing).map(|(outcome, story)| {
        view! {
            <p class="eyebrow">{words::scenes::ending_title(outcome)}</p>
            <p class="story prose">{story}</p>
        }
    });
    let tellings = tellings.into_iter().map(|Telling { title, speaker, paragraphs, choice, outcome }| {
        let choice = choice.map(|option| t!("sheet-you-chose", option = option));
        view! {
            <div class="telling">
                <p><b>{title}</b> " " {speaker.map(|speaker| view! { <small>{speaker}</small> })}</p>
                <div class="prose">
                    {paragraphs.into_iter().map(|text| view! { <p>{text}</p> }).collect_view()}
                </div>
                {choice.map(|choice| view! { <p class="chosen">{choice}</p> })}
                {outcome.into_iter().map(|text| view! { <p class="story prose">{text}</p> }).collect_view()}
            </div>
        }
    });
    (opening, tellings.collect_view(), closing)
}

#[cfg(test)]
mod tests {
    use engine::Command;

    use super::*;
    use crate::play::state::testing::TestGame;

    const CONTINUE: Command = Command::Choose { option: None };

    /// A line for each chapter.
    fn outline(test: &TestGame) -> Vec<String> {
        let line = |chapter: Chapter| {
            let mut parts = vec![test.view().rules[chapter.scene.unwrap()].id.clone()];
            parts.extend(chapter.tellings.into_iter().map(|own| own.choice.unwrap_or(own.title)));
            parts.extend(chapter.outcome.map(|outcome| format!("{outcome:?}")));
            parts.join(", ")
        };
        chapters(&test.view()).into_iter().map(line).collect()
    }

    #[test]
    fn it_holds_the_choices_and_endings_until_they_are_undone() {
        let test = TestGame::story().cued("Knock").chose(2).ended(Outcome::Lost);
        let mut test = test.after(Command::NextScene);
        assert_eq!(outline(&test), ["shore, Walk on, Lost", "cellar, Cold water"]);
        (0..3).for_each(|_| _ = test.session.undo());
        assert_eq!(outline(&test), ["shore, A voice behind the door"]);
    }

    #[test]
    fn a_restart_keeps_only_what_came_before_the_first_roll() {
        let test = TestGame::story().cued("Knock").chose(2).rolled(4);
        let test = test.cued("Knock").chose(0).after(CONTINUE).ended(Outcome::Lost);
        assert_eq!(outline(&test), ["shore, Walk on, Answer the song, The keeper, Lost"]);
        let test = test.after(Command::Restart);
        assert_eq!(outline(&test), ["shore, Walk on"]);
        assert_eq!(outline(&test.rolled(4).after(Command::Restart)), ["shore, Walk on"]);
        let unrolled = TestGame::story().cued("Knock").chose(2).after(Command::Restart);
        assert_eq!(outline(&unrolled), ["shore"]);
    }

    #[test]
    fn a_scene_that_is_set_up_again_or_played_on_is_one_chapter() {
        let test = TestGame::story().ended(Outcome::Lost).after(Command::NextScene).after(CONTINUE);
        let test = test.after(Command::SetDifficulty { difficulty: Id::new(0) }).after(CONTINUE);
        let test = test.ended(Outcome::Lost).after(Command::PlayOn);
        assert_eq!(outline(&test), ["shore, Lost", "cellar, Cold water"]);
    }
}
