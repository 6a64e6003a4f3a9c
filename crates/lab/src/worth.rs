//! What a simulated hero is after, and what each of its abilities and items is worth to that end.
//!
//! Worth is read from an ability's effects, so any pack's will do. A point of damage is worth 10.

use engine::game::{Challenge, Figure, FigureId, Game, Obstacle, Site, Stat, Task};
use engine::pack::{Aim, Condition, Effect, Enemy, Gauge, Id, Mark, Rules, Whom};
use engine::rules::abilities::{self, Casting};
use engine::rules::encounters::Capability;
use engine::rules::paths::Ground;
use engine::rules::{Command, Source, conditions, limits};

/// Worth more than getting on with the goal.
pub(super) const URGENT: f64 = 40.0;
/// Gaining a move: more than a kill that clears nothing.
const HASTE: f64 = 35.0;
/// Less than this is not worth an action, or a charge.
const LEAST: f64 = 1.0;
const LEAST_FOR_A_CHARGE: f64 = 4.0;

/// What a hero is after in this turn.
#[derive(Default)]
pub(super) struct Aims {
    pub quarry: Option<FigureId>,
    /// The cards that the scene turns on, if only some do.
    pub wanted: Vec<Id<Enemy>>,
    pub place: Option<i32>,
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
                        abilities::damage(rules, &rules[casting.ability], casting.level) > 0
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

    fn priority(&self, game: &Game, enemy: FigureId) -> f64 {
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

fn sources(rules: &Rules, hero: &Figure) -> impl Iterator<Item = Source> {
    let known = hero.knows().iter().filter(|id| !rules[**id].is_skill());
    known.map(|id| Source::Ability(*id)).chain((0..hero.items().len()).map(Source::Item))
}

/// The best that `hero` can do with an ability or an item, if anything is worth doing.
pub(super) fn best_use(
    rules: &Rules,
    game: &Game,
    hero: FigureId,
    aims: &Aims,
) -> Option<(f64, Command)> {
    let user = &game[hero];
    let mut best: Option<(f64, Source, Vec<FigureId>)> = None;
    for source in sources(rules, user) {
        let (mut total, mut named, mut least) = (0.0, Vec::new(), LEAST);
        for casting in abilities::each_casting(rules, user, source) {
            let ability = &rules[casting.ability];
            if abilities::hindrance(rules, user, casting).is_some() {
                continue;
            }
            if matches!((source, casting.power), (Source::Item(at), Some(power)) if user.items()[at].charges[power] > 0)
            {
                least = LEAST_FOR_A_CHARGE;
            }
            let in_reach = game
                .everyone()
                .filter(|id| abilities::spared(rules, game, hero, ability, *id).is_none());
            let worths =
                in_reach.map(|target| (worth(rules, game, hero, aims, casting, target), target));
            if ability.area {
                worths.for_each(|(worth, target)| {
                    total += worth;
                    named.push(target);
                });
            } else if let Some((worth, target)) =
                worths.reduce(|best, next| if next.0 > best.0 { next } else { best })
            {
                total += worth;
                // Naming the user would turn the item's other abilities on the user too.
                named.extend((ability.targets != Aim::User).then_some(target));
            }
        }
        if total >= least && best.as_ref().is_none_or(|best| total > best.0) {
            best = Some((total, source, named));
        }
    }
    let (worth, source, named) = best?;
    let targets = (0..named.len())
        .filter(|at| !named[..*at].contains(&named[*at]))
        .map(|at| named[at])
        .collect();
    Some((worth, Command::Use { user: hero, source, targets, face: None }))
}

fn worth(
    rules: &Rules,
    game: &Game,
    hero: FigureId,
    aims: &Aims,
    casting: Casting,
    target: FigureId,
) -> f64 {
    let ability = &rules[casting.ability];
    let chance = abilities::chance(rules, casting, &game[target])
        .map_or(1.0, |odds| odds.ways as f64 / odds.out_of as f64);
    let of = |effects: &[Effect]| -> f64 {
        let each = |effect: &Effect| match effect.whom() {
            Some(Whom::Target) => for_one(rules, game, aims, effect, casting.level, target),
            Some(Whom::Actor) | None => for_one(rules, game, aims, effect, casting.level, hero),
            Some(Whom::Heroes) => {
                game.heroes().map(|id| for_one(rules, game, aims, effect, casting.level, id)).sum()
            }
            Some(Whom::Enemies | Whom::Others) => game
                .board
                .iter()
                .map(|id| for_one(rules, game, aims, effect, casting.level, *id))
                .sum(),
            Some(_) => 0.0,
        };
        effects.iter().map(each).sum()
    };
    chance * of(rules.effects(ability.effects.id()))
        + (1.0 - chance) * of(rules.effects(ability.otherwise.id()))
}

/// What it is worth to the heroes that `effect` falls on `id`.
fn for_one(
    rules: &Rules,
    game: &Game,
    aims: &Aims,
    effect: &Effect,
    level: i32,
    id: FigureId,
) -> f64 {
    let figure = &game[id];
    let is_enemy = figure.enemy_card().is_some();
    // What is good for an enemy is bad for the heroes, and an NPC is what they must not lose.
    let side = if is_enemy {
        -aims.priority(game, id)
    } else if figure.is_hero() {
        1.0
    } else {
        3.0
    };
    match effect {
        Effect::Change { track, by, .. } => side * change(rules, figure, track, by.at(level)),
        Effect::Remove { .. } => side * -30.0,
        Effect::RemoveCube { cube, count, .. } => {
            let held = figure
                .slots
                .iter()
                .flatten()
                .filter(|held| cube.as_ref().is_none_or(|cube| cube.id() == **held));
            side * -4.0 * f64::from((held.count() as i32).min(count.at(level)))
        }
        Effect::GiveCondition { condition, .. }
            if figure.holds(condition.id()).is_none() && !game.board.is_empty() =>
        {
            side * benefit(&rules[condition.id()], figure)
        }
        Effect::LiftCondition { condition, .. } if figure.holds(condition.id()).is_some() => {
            -side * benefit(&rules[condition.id()], figure)
        }
        Effect::Push { .. } if is_enemy => -side * 3.0,
        Effect::Move { toward: Some(Mark::Objective), steps, .. }
            if figure.is_hero() && gains_ground(rules, game, aims, figure, steps.at(level)) =>
        {
            HASTE
        }
        Effect::Open { .. } => match (aims.obstacle, figure.section) {
            (Some(Obstacle::Blocked(link)), Some(here)) if link.contains(&here) => URGENT,
            _ => 0.0,
        },
        Effect::GiveItem { .. } | Effect::RollTable { .. } | Effect::UseAbility { .. } => 5.0,
        Effect::Say { .. }
        | Effect::Attack { .. }
        | Effect::AddCube { .. }
        | Effect::GiveCondition { .. }
        | Effect::LiftCondition { .. }
        | Effect::Move { .. }
        | Effect::Push { .. }
        | Effect::Pull { .. }
        | Effect::Place { .. }
        | Effect::Block { .. }
        | Effect::Spawn { .. }
        | Effect::RaiseCue { .. }
        | Effect::EndScene { .. }
        | Effect::Pattern { .. }
        | Effect::StartEncounter { .. } => 0.0,
    }
}

/// Whether these steps toward the map's objective take `hero` nearer to where it wants to be.
fn gains_ground(rules: &Rules, game: &Game, aims: &Aims, hero: &Figure, steps: i32) -> bool {
    let gains = || {
        let (ground, here) = (Ground { map: game.map(rules)?, game }, hero.section?);
        let place = aims.place.filter(|place| aims.quarry.is_none() && *place != here)?;
        let steps = conditions::moves(rules, hero, steps);
        let end = *ground.toward(here, ground.map.objective?, steps, 0).path.last()?;
        let ways = ground.links_from(place);
        Some(ways.distance(end) < ways.distance(here))
    };
    gains() == Some(true)
}

/// How good it is for `figure` that a number changes.
fn change(rules: &Rules, figure: &Figure, gauge: &Gauge, by: i32) -> f64 {
    let stat = Stat::of(gauge);
    let Some(now) = figure.stat(stat) else { return 0.0 };
    let (least, most) = limits(rules, figure, stat);
    let gain = f64::from((now + by).clamp(least, most.max(least)) - now);
    match gauge {
        Gauge::Health if by < 0 => 10.0 * gain - if now + by <= 0 { 10.0 } else { 0.0 },
        Gauge::Health if now == 0 => URGENT + gain,
        // Healing and refills are kept until they are needed.
        Gauge::Health if now * 2 <= most => 8.0 * gain,
        Gauge::Track(_) if by < 0 || now * 3 <= most => 2.0 * gain,
        _ => 0.0,
    }
}

/// How good it is for `figure` to be in this condition.
fn benefit(condition: &Condition, figure: &Figure) -> f64 {
    let defences: i32 = condition.defences.iter().map(|(_, by)| by.signum()).sum();
    // Drawing attacks is a service from a hero, and a danger to an NPC.
    let attention =
        (condition.target_rate_percent - 100).signum() * if figure.is_hero() { 2 } else { -1 };
    f64::from(
        defences * 2 + condition.moves.signum() * 2 + attention.max(-1)
            - 8 * i32::from(condition.no_action),
    )
}
