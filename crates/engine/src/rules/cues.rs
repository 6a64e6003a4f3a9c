//! Which cues fire, and for whom.

use super::Resolver;
use super::provisos::Situation;
use crate::game::{FigureId, Frame, Game, Kind};
use crate::pack::{Cue, Id, Owner, Rules, Trigger};

/// The cues that the players can tap now, one for each id. With the map off they also report who
/// enters where.
pub fn buttons(rules: &Rules, game: &Game) -> Vec<Id<Cue>> {
    let mut buttons: Vec<Id<Cue>> = Vec::new();
    let mut has_button = vec![false; rules.cues.len()];
    for (id, cue) in Id::each(&rules.cues) {
        if can_tap(rules, game, id)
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

/// Whether `cue` itself gives the players a button now.
pub fn can_tap(rules: &Rules, game: &Game, id: Id<Cue>) -> bool {
    let cue = &rules[id];
    let is_button = match cue.when {
        Trigger::Button => true,
        Trigger::Enters(_) => game.map(rules).is_none(),
        _ => false,
    };
    let may_hold = |actor| {
        Situation::new(rules, game).about(actor, None).allows(cue.only_if.as_ref()) != Ok(false)
    };
    let can_fire = |actor| !is_used_up(rules, game, id, actor) && may_hold(actor);
    is_button && actors(game, cue).into_iter().any(can_fire)
}

/// Whether a cue would fire if this happened to `enemy`.
pub(super) fn can_fire(rules: &Rules, game: &Game, enemy: FigureId, when: &Trigger) -> bool {
    Id::each(&rules.cues).any(|(id, cue)| {
        cue.when == *when && concerns(game, cue, enemy) && !is_used_up(rules, game, id, Some(enemy))
    })
}

/// Whether `cue` holds for `figure` in this scene. Those of the pack and of scenes are for enemies.
pub fn concerns(game: &Game, cue: &Cue, figure: FigureId) -> bool {
    let (figure, card) = (&game[figure], game[figure].enemy_card());
    match cue.owner {
        Owner::Pack => card.is_some(),
        Owner::Scene(scene) => card.is_some() && game.scene == Some(scene),
        Owner::Enemy(enemy) => card == Some(enemy),
        Owner::Hero(hero) => figure.kind == Kind::Hero { card: Some(hero) },
        Owner::Species(species) => figure.species == Some(species),
    }
}

/// Whether `cue` fires only once, and has done so for `actor`.
pub fn is_used_up(rules: &Rules, game: &Game, cue: Id<Cue>, actor: Option<FigureId>) -> bool {
    rules[cue].once && game.has_fired_for(cue, actor)
}

/// Who `cue` runs for: each figure that it is about. A cue about nobody runs once, with no actor.
fn actors(game: &Game, cue: &Cue) -> Vec<Option<FigureId>> {
    match cue.owner {
        Owner::Scene(scene) if game.scene != Some(scene) => Vec::new(),
        Owner::Pack | Owner::Scene(_) if !cue.when.is_about_an_enemy() => vec![None],
        _ => game.everyone().filter(|id| concerns(game, cue, *id)).map(Some).collect(),
    }
}

impl Resolver<'_> {
    /// Fires the cues for `when`, for all that they are about.
    pub(super) fn trigger(&mut self, when: Trigger, target: Option<FigureId>) {
        for &id in self.rules.cues_like(&when) {
            let is_fired = match (&self.rules[id].when, &when) {
                (Trigger::Every(gap), Trigger::Round(round)) => round % gap == 0,
                (own, when) => own == when,
            };
            if is_fired {
                self.fire(id, target);
            }
        }
    }

    /// Fires the cues of the others on its side, for a figure that has fallen.
    pub(super) fn trigger_allies_of(&mut self, fallen: FigureId) {
        for &id in self.rules.cues_like(&Trigger::AllyDefeated) {
            for actor in actors(self.game, &self.rules[id]).into_iter().flatten() {
                let is_enemy = |figure: FigureId| self.game[figure].enemy_card().is_some();
                if actor != fallen && is_enemy(actor) == is_enemy(fallen) {
                    self.queue_cue(id, Some(actor), None);
                }
            }
        }
    }

    /// Fires the cues for something that happened to one figure.
    #[inline]
    pub(super) fn trigger_for(&mut self, enemy: FigureId, when: Trigger, target: Option<FigureId>) {
        let cues = self.rules.cues_like(&when);
        if !cues.is_empty() {
            self.fire_for(enemy, cues, target);
        }
    }

    fn fire_for(&mut self, enemy: FigureId, cues: &[Id<Cue>], target: Option<FigureId>) {
        for &id in cues {
            if concerns(self.game, &self.rules[id], enemy) {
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

    pub(super) fn fire(&mut self, cue: Id<Cue>, target: Option<FigureId>) {
        for actor in actors(self.game, &self.rules[cue]) {
            self.queue_cue(cue, actor, target);
        }
    }

    fn queue_cue(&mut self, cue: Id<Cue>, actor: Option<FigureId>, target: Option<FigureId>) {
        let (script, is_root) = (self.rules[cue].effects.id(), !self.in_effect);
        self.queued.push(Frame { cue: Some(cue), is_root, ..Frame::new(script, actor, target) });
    }
}
