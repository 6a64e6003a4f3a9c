//! Where a story has come to, as several screens need it.

use engine::game::Event;
use engine::pack::{Id, Scene};
use engine::rules::branches::{self, Next};
use engine::session::{Step, StepName};
use engine::{Rules, Session};

/// Where the scene's ending leads, by what the players have just said about who is where.
pub fn next(session: &Session) -> Option<Next> {
    session.game().ending?;
    let answer = |step: &Step| match step.events[..] {
        [Event::QuestionAnswered { question, is_yes }]
        | [Event::QuestionAnswered { question, is_yes }, Event::PlayersAsked { .. }] => {
            Some((question, is_yes))
        }
        _ => None,
    };
    let answers: Vec<_> = session.steps_backward().map_while(answer).collect();
    branches::next_given(session.rules(), session.game(), &answers)
}

/// Whether the game has come to one of its story's endings. A scene that stands alone has none.
pub fn is_told(session: &Session) -> bool {
    let rules = session.rules();
    let is_in_story = |scene: Id<Scene>| {
        let leads_here = |other: &Scene| {
            let mut scenes = other.next.iter().filter_map(|branch| branch.scene.as_ref());
            scenes.any(|next| next.id() == scene)
        };
        rules.episode_of(scene).is_some()
            || !rules[scene].next.is_empty()
            || rules.scenes.iter().any(leads_here)
    };
    next(session) == Some(Next::End) && session.game().scene.is_some_and(is_in_story)
}

/// Whether `step` went on from an ending to a scene, and did not just set one up again.
pub fn goes_on(step: &Step) -> bool {
    matches!(step.name, StepName::NextScene | StepName::Reply(_))
        && step.events.iter().any(|event| matches!(event, Event::SceneStarted { .. }))
}

/// "Scene 2 of 3", as numbers. An episode that branches has no such order.
pub fn place_in_order(rules: &Rules, scene: Id<Scene>) -> Option<(usize, usize)> {
    let (episode, place) = rules.episode_of(scene)?;
    let is_in_order = episode.scenes.iter().all(|scene| rules[scene.id()].next.is_empty());
    is_in_order.then_some((place + 1, episode.scenes.len()))
}

#[cfg(test)]
mod tests {
    use engine::Command;
    use engine::pack::Outcome;

    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn an_answer_can_end_the_episode() {
        let test = TestGame::story().ended(Outcome::Lost).after(Command::NextScene);
        let test = test.after(Command::Choose { option: None }).ended(Outcome::Won);
        assert!(matches!(next(&test.session), Some(Next::Unknown(_))));
        assert!(!is_told(&test.session));
        let test = test.after(Command::NextScene).after(Command::Reply { is_yes: false });
        assert!(is_told(&test.session));
    }
}
