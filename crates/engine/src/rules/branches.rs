//! Which scene comes after an ending.

use super::Resolver;
use super::provisos::Situation;
use crate::game::{Game, Prompt, Question, Stat};
use crate::pack::{Id, Outcome, Ref, Rules, Scene};

/// Where a scene's ending leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Scene(Id<Scene>),
    /// The episode is over, whether it was won or lost.
    End,
    /// It was lost, and that leads nowhere.
    TryAgain,
    /// The players must say who is where.
    Unknown(Question),
}

/// Where the game leads, once its scene has ended.
pub fn next(rules: &Rules, game: &Game) -> Option<Next> {
    next_in(Situation::new(rules, game))
}

/// The same, after the players have given these `answers` about who is where.
pub fn next_given(rules: &Rules, game: &Game, answers: &[(Question, bool)]) -> Option<Next> {
    let mut situation = Situation::new(rules, game);
    situation.answers = answers;
    next_in(situation)
}

fn next_in(situation: Situation) -> Option<Next> {
    let Situation { rules, game, .. } = situation;
    let (scene, outcome) = (game.scene?, game.ending?.outcome);
    let leads_to = |scene: Option<Id<Scene>>| Some(scene.map_or(Next::End, Next::Scene));
    for branch in rules[scene].next.iter().filter(|branch| branch.follows(outcome)) {
        match situation.allows(branch.only_if.as_ref()) {
            Ok(true) => return leads_to(branch.scene.as_ref().map(Ref::id)),
            Ok(false) => {}
            Err(question) => return Some(Next::Unknown(question)),
        }
    }
    if outcome == Outcome::Lost { Some(Next::TryAgain) } else { leads_to(rules.next_scene(scene)) }
}

impl Resolver<'_> {
    pub(super) fn next_scene(&mut self) {
        let mut situation = Situation::new(self.rules, self.game);
        situation.answers = &self.answers;
        let scene = match next_in(situation) {
            Some(Next::Scene(scene)) => scene,
            Some(Next::Unknown(question)) => return self.wait_for(Prompt::NextScene(question)),
            Some(Next::End | Next::TryAgain) | None => return,
        };
        self.answers.clear();
        for hero in self.game.heroes().collect::<Vec<_>>() {
            if self.game[hero].is_down() {
                self.set_stat(hero, Stat::Health, 1);
            }
            self.rest(hero);
        }
        let episode = |scene| self.rules.episode_of(scene).map(|(episode, _)| &episode.id);
        if self.game.scene.and_then(episode).zip(episode(scene)).is_some_and(|(a, b)| a != b) {
            self.replace_counters(Vec::new());
        }
        self.set_up(Some(scene), &[]);
    }
}
