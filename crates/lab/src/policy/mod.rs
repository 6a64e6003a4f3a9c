//! How simulated heroes play. They give the same commands as players do, within a turn's limits.

mod aims;
mod choice;
mod errand;
mod leads;
mod quest;
mod rehearsal;
mod stakes;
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
use self::errand::{Errand, Outlook};
use self::quest::Quest;
use self::rehearsal::Rehearsal;
use self::worth::Judge;
use crate::chooser::{Chooser, MOST_PASSAGES, Streak};
use crate::trial::Experiment;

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
    /// What the players say to the passage or the question that waits.
    fn answer(&mut self, streak: &mut Streak) -> Result<Command, Refusal>;

    /// How many passages in a row make a circle.
    fn most_passages(&self) -> u32 {
        MOST_PASSAGES
    }
}

/// Plays `command`, and on through whatever it leaves waiting.
pub(super) fn play(trial: &mut dyn Playable, command: &Command) -> Result<(), Refusal> {
    trial.play(command)?;
    if trial.game().is_waiting() { resolve_waiting(trial) } else { Ok(()) }
}

/// Answers passages and questions, and takes the suggestions for attacks, until nothing waits.
pub(super) fn resolve_waiting(trial: &mut dyn Playable) -> Result<(), Refusal> {
    let mut streak = Streak::up_to(trial.most_passages());
    while trial.game().is_waiting() {
        let is_asked = trial.game().asking.is_some();
        let command = if is_asked { trial.answer(&mut streak)? } else { Command::ResolveAll };
        trial.play(&command)?;
    }
    Ok(())
}

/// The simulated players of one experiment.
pub(super) struct Players<'a> {
    rules: &'a Rules,
    policy: Policy,
    quest: Quest<'a>,
    rehearsal: Rehearsal,
}

impl<'a> Players<'a> {
    pub fn new(rules: &'a Rules, experiment: &Experiment) -> Self {
        let chooser = Chooser::new(rules, &experiment.terms);
        let quest = Quest::new(rules, experiment.scene, &chooser);
        Self { rules, policy: experiment.policy, quest, rehearsal: Rehearsal::new(chooser) }
    }

    /// Every hero's turn in one round.
    pub fn take_turns(&mut self, trial: &mut dyn Playable) -> Result<(), Refusal> {
        let Self { rules, policy, ref quest, ref mut rehearsal } = *self;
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
                let mut aims = aims(rules, game, policy, quest, id);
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
                    .then(|| {
                        act(Judge { rules, before: game, hero: id, aims: &aims, quest }, rehearsal)
                    })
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
}

/// Those nearest the objective go first, so that they leave room. An NPC who must reach it walks too.
fn order(rules: &Rules, game: &Game) -> Vec<FigureId> {
    let scene = game.scene.map(|scene| &rules[scene]);
    let gathers = |goal: &Goal| goal.parts().iter().any(|part| matches!(part, Goal::Reach(_)));
    let is_escorted = |card| {
        scene.is_some_and(|scene| {
            scene.win.first().is_some_and(gathers)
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
fn aims(rules: &Rules, game: &Game, policy: Policy, quest: &Quest, hero: FigureId) -> Aims {
    let ground = game.map(rules).map(|map| Ground { map, game }).zip(game[hero].section);
    let ways = ground.map(|(ground, here)| ground.links_from(here));
    let distance = |section| ways.as_ref().map_or(0, |ways| ways.distance(section));
    let nearest = |is_wanted: &dyn Fn(FigureId) -> bool| {
        let distance = |id: FigureId| game[id].section.map_or(0, distance);
        game.board
            .iter()
            .copied()
            .min_by_key(|id| (!is_wanted(*id), distance(*id), game[*id].stat(Stat::Health)))
    };
    let mut aims = Aims::default();
    let outlook = Outlook { rules, game, hero, distance: &distance };
    match quest.want.as_ref().and_then(|want| outlook.errand(want)) {
        _ if policy == Policy::Fight && !game.board.is_empty() && game[hero].is_hero() => {
            aims.quarry = nearest(&|_| true)
        }
        Some(Errand::Go(section)) => aims.place = Some(section),
        Some(Errand::Defeat(cards)) => {
            aims.wanted = cards;
            aims.quarry = nearest(&|id| aims.wants(game, id))
        }
        Some(Errand::Master(encounter)) => {
            let pending = game
                .pending
                .iter()
                .map(|pending| pending.challenge)
                .find(|challenge| challenge.encounter == encounter);
            (aims.encounter, aims.challenge) = (Some(encounter), pending);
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
        None => {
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

fn act(judge: Judge, rehearsal: &mut Rehearsal) -> Option<Command> {
    let Judge { rules, before: game, hero, aims, .. } = judge;
    let is_here =
        |challenge: &Challenge| encounters::is_at(rules, game, Task::Listed(*challenge), hero);
    let here = || game.pending.iter().map(|pending| pending.challenge).filter(is_here);
    let is_in_the_way = |challenge: &Challenge| match (challenge.site, aims.obstacle) {
        (Site::Link(link), Some(Obstacle::Blocked(blocked))) => link == blocked,
        _ => false,
    };
    let needed =
        here().find(|challenge| Some(*challenge) == aims.challenge || is_in_the_way(challenge));
    let best = choice::best_use(judge, rehearsal);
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
