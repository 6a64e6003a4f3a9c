//! How simulated heroes play. They give the same commands as players do, within a turn's limits.

mod aims;
mod choice;
mod rehearsal;
mod worth;

use std::sync::OnceLock;

use engine::game::{Challenge, FigureId, Game, Kind, Obstacle, Site, Stat, Task};
use engine::pack::{AttackId, Effect, Enemy, Goal, Id, Rules, Targets};
use engine::rules::encounters::{self, Capability};
use engine::rules::paths::Ground;
use engine::rules::{Command, Refusal, conditions};
use serde::{Deserialize, Serialize};
use words::t;

use self::aims::Aims;
pub(crate) use self::rehearsal::Rehearsal;

/// An assumption about the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Policy {
    /// They do nothing.
    Idle,
    /// They head for the goal, and deal with what blocks it.
    Objective,
    /// They go for the nearest enemy, and for the goal when none is left.
    Fight,
}

impl Policy {
    /// Every policy.
    pub const ALL: &[Policy] = &[Policy::Objective, Policy::Fight, Policy::Idle];

    /// What the command line and the results call it.
    pub fn name(self) -> &'static str {
        match self {
            Policy::Idle => "idle",
            Policy::Objective => "objective",
            Policy::Fight => "fight",
        }
    }

    /// What it assumes.
    pub fn about(self) -> &'static str {
        static DESCRIPTIONS: [OnceLock<String>; Policy::ALL.len()] =
            [const { OnceLock::new() }; Policy::ALL.len()];
        DESCRIPTIONS[self as usize].get_or_init(|| policy_description(self))
    }
}

/// A policy's name in the language in use.
pub fn policy_label(policy: Policy) -> String {
    match policy {
        Policy::Idle => t!("finding-policy-idle"),
        Policy::Objective => t!("finding-policy-objective"),
        Policy::Fight => t!("finding-policy-fight"),
    }
}

/// What a policy assumes, in the language in use.
pub fn policy_description(policy: Policy) -> String {
    match policy {
        Policy::Idle => t!("finding-policy-idle-description"),
        Policy::Objective => t!("finding-policy-objective-description"),
        Policy::Fight => t!("finding-policy-fight-description"),
    }
}

/// What a trial is played on: a runner that only counts, or a session that keeps its steps.
pub(super) trait Playable {
    fn game(&self) -> &Game;
    fn play(&mut self, command: &Command) -> Result<(), Refusal>;
}

/// Plays `command`, and the suggestions for any attack that it leaves waiting.
pub(super) fn play(trial: &mut dyn Playable, command: &Command) -> Result<(), Refusal> {
    trial.play(command)?;
    resolve_waiting(trial)
}

fn resolve_waiting(trial: &mut dyn Playable) -> Result<(), Refusal> {
    while trial.game().waiting.is_some() {
        trial.play(&Command::ResolveAll)?;
    }
    Ok(())
}

/// Every hero's turn in one round.
pub(super) fn take_turns(
    rules: &Rules,
    policy: Policy,
    trial: &mut dyn Playable,
    rehearsal: &mut Rehearsal,
) -> Result<(), Refusal> {
    resolve_waiting(trial)?;
    if policy == Policy::Idle {
        return Ok(());
    }
    for id in order(rules, trial.game()) {
        let mut has_moved = false;
        let actions = if trial.game()[id].is_hero() { rules.settings.hero_actions } else { 0 };
        // A hero who cannot move yet acts first, since that may clear the way.
        for action in 0..=actions {
            let game = trial.game();
            if game.ending.is_some() || !game[id].in_play || game[id].is_down() {
                break;
            }
            let mut aims = aims(rules, game, policy, id);
            if let Some(to) = aims.step.filter(|_| !has_moved) {
                has_moved = true;
                play(trial, &Command::Move { figures: vec![id], to, placed: false })?;
                aims.arrive(rules, trial.game(), id);
            }
            let game = trial.game();
            let can_act = action < actions
                && game.ending.is_none()
                && game[id].in_play
                && !game[id].is_down();
            match (can_act && conditions::stops_action(rules, &game[id]).is_none())
                .then(|| act(rules, game, id, &aims, rehearsal))
                .flatten()
            {
                Some(command) => play(trial, &command)?,
                None => break,
            }
            if has_moved && action + 1 == actions {
                break;
            }
        }
    }
    Ok(())
}

/// Those nearest the objective go first, so that they leave room. An NPC who must reach it walks too.
fn order(rules: &Rules, game: &Game) -> Vec<FigureId> {
    let scene = game.scene.map(|scene| &rules[scene]);
    let is_escorted = |card| {
        scene.is_some_and(|scene| {
            matches!(scene.win.first(), Some(Goal::Reach(_)))
                && scene.npcs.iter().any(|npc| npc.vital && npc.npc.id() == card)
        })
    };
    let walks = |id: &FigureId| !matches!(game[*id].kind, Kind::Npc { card } if !is_escorted(card));
    let mut order: Vec<FigureId> = game.party.iter().copied().filter(walks).collect();
    if let Some((map, objective)) = game.map(rules).and_then(|map| Some((map, map.objective?))) {
        let ways = Ground { map, game }.links_from(objective);
        order.sort_by_key(|id| game[*id].section.map(|section| ways.distance(section)));
    }
    order
}

/// Where `hero` wants to be, and who or what it is after.
fn aims(rules: &Rules, game: &Game, policy: Policy, hero: FigureId) -> Aims {
    let goal = game.scene.and_then(|scene| rules[scene].win.first());
    let ground = game.map(rules).map(|map| Ground { map, game }).zip(game[hero].section);
    let ways = ground.map(|(ground, here)| ground.links_from(here));
    let nearest = |is_wanted: &dyn Fn(FigureId) -> bool| {
        let distance = |id: FigureId| {
            ways.as_ref().zip(game[id].section).map_or(0, |(ways, there)| ways.distance(there))
        };
        game.board
            .iter()
            .copied()
            .min_by_key(|id| (!is_wanted(*id), distance(*id), game[*id].stat(Stat::Health)))
    };
    let mut aims = Aims::default();
    match goal {
        _ if policy == Policy::Fight && !game.board.is_empty() && game[hero].is_hero() => {
            aims.quarry = nearest(&|_| true)
        }
        Some(&(Goal::Reach(section) | Goal::AnyReach(section))) => aims.place = Some(section),
        Some(Goal::Defeat(card)) => {
            aims.wanted = cards_on_board(game, |other| other == card.id());
            aims.quarry = nearest(&|id| aims.wants(game, id))
        }
        Some(Goal::Master(encounter)) => {
            let pending = game
                .pending
                .iter()
                .map(|pending| pending.challenge)
                .find(|challenge| challenge.encounter == encounter.id());
            (aims.encounter, aims.challenge) = (Some(encounter.id()), pending);
            match pending.map(|challenge| challenge.site) {
                Some(Site::Section(section) | Site::Link([section, _])) => {
                    aims.place = Some(section)
                }
                Some(Site::Anywhere | Site::Barrier { .. }) => {}
                // It has yet to start, which most likely takes a defeat or an arrival.
                None => {
                    (aims.quarry, aims.place) =
                        (nearest(&|_| true), ground.and_then(|(ground, _)| ground.map.objective))
                }
            }
        }
        _ => {
            if game.party.iter().any(|id| !game[*id].is_hero()) {
                let hunts_npcs = |attack: AttackId| rules[attack].targets != Targets::Heroes;
                aims.wanted =
                    cards_on_board(game, |card| makes_attack(rules, &rules[card], &hunts_npcs));
            }
            aims.quarry = nearest(&|id| aims.wants(game, id))
        }
    }
    aims.plan_walk(
        rules,
        game,
        hero,
        conditions::moves(rules, &game[hero], rules.settings.hero_moves),
    );
    aims
}

fn cards_on_board(game: &Game, is_wanted: impl Fn(Id<Enemy>) -> bool) -> Vec<Id<Enemy>> {
    game.board
        .iter()
        .filter_map(|id| game[*id].enemy_card())
        .filter(|card| is_wanted(*card))
        .collect()
}

/// Whether an action of `card` holds such an attack. Its role's attacks may be for other cards only.
pub(super) fn makes_attack(
    rules: &Rules,
    card: &Enemy,
    is_meant: &dyn Fn(AttackId) -> bool,
) -> bool {
    let is_such_an_attack =
        |effect: &Effect| matches!(effect, Effect::Attack { attack, .. } if is_meant(attack.id()));
    let mut actions = card.actions.iter().map(|(_, action)| action).chain([&card.default]);
    actions.any(|action| rules.any_effect(action.effects.id(), is_such_an_attack))
}

fn act(
    rules: &Rules,
    game: &Game,
    hero: FigureId,
    aims: &Aims,
    rehearsal: &mut Rehearsal,
) -> Option<Command> {
    let is_here =
        |challenge: &Challenge| encounters::is_at(rules, game, Task::Listed(*challenge), hero);
    let here = || game.pending.iter().map(|pending| pending.challenge).filter(is_here);
    let is_in_the_way = |challenge: &Challenge| match (challenge.site, aims.obstacle) {
        (Site::Link(link), Some(Obstacle::Blocked(blocked))) => link == blocked,
        _ => false,
    };
    let needed =
        here().find(|challenge| Some(*challenge) == aims.challenge || is_in_the_way(challenge));
    let best = choice::best_use(rules, game, hero, aims, rehearsal);
    let attempt = |challenge| attempt(rules, game, hero, challenge);
    match best {
        Some((worth, command)) if worth >= worth::URGENT => Some(command),
        _ => needed
            .and_then(attempt)
            .or(best.map(|(_, command)| command))
            .or_else(|| {
                here()
                    .filter(|challenge| !matches!(challenge.site, Site::Link(_)))
                    .find_map(attempt)
            })
            .or_else(|| {
                (rules.settings.fatigue_step > 0 && game[hero].stat(Stat::Tiredness) > Some(0))
                    .then(|| Command::Rest { heroes: vec![hero] })
            }),
    }
}

/// A hero goes alone, so that the others keep their actions; and only if about as able as any there.
fn attempt(rules: &Rules, game: &Game, hero: FigureId, challenge: Challenge) -> Option<Command> {
    let task = Task::Listed(challenge);
    let own = Capability::of(rules, &game[hero], task);
    let present = game.heroes().filter(|id| {
        !game[*id].is_down()
            && conditions::stops_action(rules, &game[*id]).is_none()
            && encounters::is_at(rules, game, task, *id)
    });
    // As they are now, so that a fresh hero takes over from a tired expert.
    let best = present.map(|id| Capability::of(rules, &game[id], task).value()).max().unwrap_or(0);
    if own.skill == 0 {
        None
    } else if own.fatigue * 3 > own.skill {
        Some(Command::Rest { heroes: vec![hero] })
    } else if own.value() == 0 || own.value() * 4 < best * 3 {
        None
    } else {
        Some(Command::Attempt { task, party: vec![hero], rolls: Vec::new(), looter: None })
    }
}
