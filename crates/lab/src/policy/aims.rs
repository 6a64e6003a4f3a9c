//! What a simulated hero is after, and the way there.

use engine::game::{Challenge, FigureId, Game, Obstacle, Site, Task};
use engine::pack::{Encounter, Enemy, Id, Rules};
use engine::rules::abilities::{self, Casting};
use engine::rules::encounters::Capability;
use engine::rules::paths::Ground;

use super::choice::sources;

/// What a hero is after in this turn.
#[derive(Default)]
pub(super) struct Aims {
    pub quarry: Option<FigureId>,
    /// The cards that the scene turns on, if only some do.
    pub wanted: Vec<Id<Enemy>>,
    pub place: Option<i32>,
    /// The encounter that wins the scene, and its occurrence if it has started.
    pub encounter: Option<Id<Encounter>>,
    pub challenge: Option<Challenge>,
    /// The section that its move would end in.
    pub step: Option<i32>,
    /// What stops it from going further.
    pub obstacle: Option<Obstacle>,
}

impl Aims {
    /// Toward the quarry until an attack reaches it, or else toward the place.
    pub fn plan_walk(
        &mut self,
        rules: &Rules,
        game: &Game,
        hero: FigureId,
        steps: i32,
    ) -> Option<()> {
        let (ground, here) = (Ground { map: game.map(rules)?, game }, game[hero].section?);
        let (goal, within) = match self.quarry {
            None => (self.place?, 0),
            Some(quarry) => {
                // One who cannot pay for a long shot closes in for a free blow.
                let mut attacks: Vec<Casting> = sources(rules, &game[hero])
                    .flat_map(|source| abilities::each_casting(rules, &game[hero], source))
                    .filter(|casting| {
                        abilities::damage(rules, game, &rules[casting.ability], casting.level) > 0
                    })
                    .collect();
                let is_ready = |casting: &Casting| {
                    abilities::hindrance(rules, &game[hero], *casting).is_none()
                };
                if attacks.iter().any(is_ready) {
                    attacks.retain(is_ready);
                }
                let attacks = attacks.iter().map(|casting| &rules[casting.ability]);
                if attacks
                    .clone()
                    .any(|attack| abilities::spared(rules, game, hero, attack, quarry).is_none())
                {
                    return None;
                }
                (
                    game[quarry].section?,
                    attacks
                        .filter(|attack| !attack.sight)
                        .filter_map(|attack| attack.range)
                        .max()
                        .unwrap_or(0),
                )
            }
        };
        if here == goal {
            return None;
        }
        // A door is tried only if the hero could open it, and the way round is longer.
        let door = ground.obstacle_between(here, goal).filter(|obstacle| {
            let Obstacle::Blocked(link) = *obstacle else { return false };
            let opens = |challenge: Challenge| {
                challenge.site == Site::Link(link)
                    && Capability::of(rules, &game[hero], Task::Listed(challenge)).skill > 0
            };
            link.contains(&here)
                && game.pending.iter().any(|pending| opens(pending.challenge))
                && ground.open_from(here).distance(goal) > ground.links_from(here).distance(goal)
        });
        if door.is_some() {
            self.obstacle = door;
            return None;
        }
        let walk = ground.toward(here, goal, steps.max(1), within);
        (self.step, self.obstacle) =
            (walk.path.last().copied().filter(|_| steps > 0), walk.obstacle);
        Some(())
    }

    /// Looks at what is in the way from where the move ended.
    pub fn arrive(&mut self, rules: &Rules, game: &Game, hero: FigureId) {
        let goal = self.quarry.and_then(|id| game[id].section).or(self.place);
        let ground = game.map(rules).map(|map| Ground { map, game });
        self.obstacle = ground
            .zip(game[hero].section.zip(goal))
            .and_then(|(ground, (here, goal))| ground.obstacle_between(here, goal));
    }

    pub fn wants(&self, game: &Game, enemy: FigureId) -> bool {
        game[enemy].enemy_card().is_some_and(|card| self.wanted.contains(&card))
    }

    /// How much it matters what happens to `enemy`.
    pub fn priority(&self, game: &Game, enemy: FigureId) -> f64 {
        let blocks = game[enemy]
            .section
            .is_some_and(|section| self.obstacle == Some(Obstacle::Full(section)));
        match () {
            () if blocks || self.quarry == Some(enemy) || self.wants(game, enemy) => 2.0,
            () if self.wanted.is_empty() => 1.0,
            () => 0.5,
        }
    }
}
