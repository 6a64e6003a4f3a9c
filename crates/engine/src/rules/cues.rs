//! Which cues fire, and for whom.

use super::Resolver;
use crate::game::{FigureId, Frame, Game};
use crate::pack::{Cue, Id, Owner, Rules, Trigger};

/// The cues that the players can tap now, one for each id. With the map off they also report who
/// enters where.
pub fn buttons(rules: &Rules, game: &Game) -> Vec<Id<Cue>> {
    let mut buttons: Vec<Id<Cue>> = Vec::new();
    let mut has_button = vec![false; rules.cues.len()];
    for (id, cue) in Id::each(&rules.cues) {
        let is_button = match cue.when {
            Trigger::Button => true,
            Trigger::Enters(_) => game.map(rules).is_none(),
            _ => false,
        };
        if is_button
            && actors(game, cue).into_iter().any(|actor| !is_used_up(rules, game, id, actor))
            && !std::mem::replace(&mut has_button[rules.namesakes(id)[0].index()], true)
        {
            // The scene's own come first, as the likeliest to be wanted.
            let is_own = |cue: &Cue| matches!(cue.owner, Owner::Scene(_));
            let at = if is_own(cue) {
                buttons.partition_point(|button| is_own(&rules[*button]))
            } else {
                buttons.len()
            };
            buttons.insert(at, id);
        }
    }
    buttons
}

/// Whether a cue would fire if this happened to `enemy`.
pub(super) fn can_fire(rules: &Rules, game: &Game, enemy: FigureId, when: Trigger) -> bool {
    Id::each(&rules.cues).any(|(id, cue)| {
        cue.when == when && concerns(game, cue, enemy) && !is_used_up(rules, game, id, Some(enemy))
    })
}

/// Whether `cue` holds for `enemy` in this scene.
pub fn concerns(game: &Game, cue: &Cue, enemy: FigureId) -> bool {
    match cue.owner {
        Owner::Pack => true,
        Owner::Scene(scene) => game.scene == Some(scene),
        Owner::Enemy(card) => game[enemy].enemy_card() == Some(card),
    }
}

pub(super) fn is_used_up(
    rules: &Rules,
    game: &Game,
    cue: Id<Cue>,
    actor: Option<FigureId>,
) -> bool {
    rules[cue].once && game.has_fired_for(cue, actor)
}

/// Who `cue` runs for: each enemy that it is about. A cue about no enemy runs once, with no actor.
fn actors(game: &Game, cue: &Cue) -> Vec<Option<FigureId>> {
    match cue.owner {
        Owner::Scene(scene) if game.scene != Some(scene) => Vec::new(),
        Owner::Pack | Owner::Scene(_) if !cue.when.is_about_an_enemy() => vec![None],
        _ => game.board.iter().filter(|id| concerns(game, cue, **id)).map(|id| Some(*id)).collect(),
    }
}

impl Resolver<'_> {
    /// Fires the cues for `when`, for all that they are about.
    pub(super) fn trigger(&mut self, when: Trigger, target: Option<FigureId>) {
        for &id in self.rules.cues_like(when) {
            let is_fired = match (self.rules[id].when, when) {
                (Trigger::Every(gap), Trigger::Round(round)) => round % gap == 0,
                (own, _) => own == when,
            };
            if is_fired {
                self.fire(id, target);
            }
        }
    }

    /// Fires the cues for something that happened to one enemy.
    #[inline]
    pub(super) fn trigger_for(&mut self, enemy: FigureId, when: Trigger, target: Option<FigureId>) {
        let cues = self.rules.cues_like(when);
        if !cues.is_empty() {
            self.fire_for(enemy, cues, target);
        }
    }

    fn fire_for(&mut self, enemy: FigureId, cues: &[Id<Cue>], target: Option<FigureId>) {
        let is_enemy = self.game[enemy].enemy_card().is_some();
        for &id in cues {
            if is_enemy && concerns(self.game, &self.rules[id], enemy) {
                self.queue_cue(id, Some(enemy), target);
            }
        }
    }

    /// Fires every cue that shares its id with `cue`.
    pub(super) fn raise(&mut self, cue: Id<Cue>, target: Option<FigureId>) {
        for &id in self.rules.namesakes(cue) {
            self.fire(id, target);
        }
    }

    fn fire(&mut self, cue: Id<Cue>, target: Option<FigureId>) {
        for actor in actors(self.game, &self.rules[cue]) {
            self.queue_cue(cue, actor, target);
        }
    }

    fn queue_cue(&mut self, cue: Id<Cue>, actor: Option<FigureId>, target: Option<FigureId>) {
        let (script, is_root) = (self.rules[cue].effects.id(), !self.in_effect);
        self.queued.push(Frame { cue: Some(cue), is_root, ..Frame::new(script, actor, target) });
    }
}
