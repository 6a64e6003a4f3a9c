//! One hero's turn: where it goes, and what it does there.

use engine::game::{Challenge, FigureId, Game, Kind, Obstacle, Site, Stat, Task};
use engine::pack::{AttackId, Effect, Enemy, Goal, Id, Rules, Targets};
use engine::rules::encounters::{self, Capability};
use engine::rules::paths::Ground;
use engine::rules::{Command, Refusal, Source, conditions};

use super::aims::Aims;
use super::errand::{Errand, Outlook};
use super::quest::Quest;
use super::rehearsal::Rehearsal;
use super::worth::{self, Judge};
use super::{Playable, Players, Policy, choice, play};

/// How a turn differs from what the policy would do by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tactic {
    Usual,
    /// It acts where it stands, and only then moves.
    ActFirst,
    /// It ends its move in this section, which may be its own.
    Go(i32),
    /// It goes after this enemy.
    Hunt(FigureId),
    /// It uses this, however little that seems to be worth.
    Use(Source),
    /// It attempts this, however poor its chance.
    Attempt(Challenge),
    Rest,
    /// It lets the others go first.
    Wait,
}

impl Players<'_> {
    pub(super) fn take_turn(
        &mut self,
        trial: &mut dyn Playable,
        hero: FigureId,
        tactic: Tactic,
    ) -> Result<(), Refusal> {
        let Self { rules, policy, ref quest, ref mut rehearsal, ref mut buttons, .. } = *self;
        let actions = if trial.game()[hero].is_hero() { rules.settings.hero_actions } else { 0 };
        let mut has_moved = false;
        trial.note_turn(Some(hero));
        // A hero who cannot move yet acts first, since that may clear the way.
        for action in 0..=actions {
            if !is_up(trial.game(), hero) {
                break;
            }
            let mut aims = aims(rules, trial.game(), policy, quest, hero, tactic);
            let step = match tactic {
                Tactic::ActFirst if action < actions => None,
                // The way was open as the turn began, and may not be after an action.
                Tactic::Go(section) => Some(section)
                    .filter(|_| action == 0 && trial.game()[hero].section != Some(section)),
                _ => aims.step,
            };
            if let Some(to) = step.filter(|_| !has_moved) {
                has_moved = true;
                play(trial, &Command::Move { figures: vec![hero], to, placed: false })?;
                aims.arrive(rules, trial.game(), hero);
            }
            let game = trial.game();
            if action == actions
                || !is_up(game, hero)
                || conditions::stops_action(rules, &game[hero]).is_some()
            {
                break;
            }
            let judge = Judge { rules, before: game, hero, aims: &aims, quest };
            let forced = match tactic {
                Tactic::Use(source) if action == 0 => choice::use_of(judge, source, rehearsal),
                Tactic::Attempt(challenge) if action == 0 => {
                    let task = Task::Listed(challenge);
                    let is_open = game.awaits(challenge).is_some()
                        && encounters::is_at(rules, game, task, hero);
                    is_open.then(|| Command::Attempt {
                        task,
                        party: vec![hero],
                        rolls: Vec::new(),
                        looter: None,
                    })
                }
                Tactic::Rest if action == 0 && game[hero].stat(Stat::Tiredness) > Some(0) => {
                    Some(Command::Rest { heroes: vec![hero] })
                }
                _ => None,
            };
            let Some(command) = forced.or_else(|| act(judge, rehearsal)) else { break };
            play(trial, &command)?;
            if has_moved && action + 1 == actions {
                break;
            }
        }
        buttons.tap(rules, quest, rehearsal, trial)
    }
}

/// Whether `figure` can still take its turn.
pub(super) fn is_up(game: &Game, figure: FigureId) -> bool {
    game.ending.is_none() && game[figure].in_play && !game[figure].is_down()
}

/// Those nearest the objective go first, so that they leave room. An NPC who must reach it walks too.
pub(super) fn line_up(rules: &Rules, game: &Game, order: &mut Vec<FigureId>) {
    let scene = game.scene.map(|scene| &rules[scene]);
    let gathers = |goal: &Goal| goal.parts().iter().any(|part| matches!(part, Goal::Reach(_)));
    let is_escorted = |card| {
        scene.is_some_and(|scene| {
            scene.win.first().is_some_and(gathers)
                && scene.npcs.iter().any(|npc| npc.vital && npc.npc.id() == card)
        })
    };
    let walks = |id: &FigureId| !matches!(game[*id].kind, Kind::Npc { card } if !is_escorted(card));
    order.clear();
    order.extend(game.party.iter().copied().filter(walks));
    if let Some((map, objective)) = game.map(rules).and_then(|map| Some((map, map.objective?))) {
        let ways = Ground { map, game }.links_from(objective);
        order.sort_by_key(|id| game[*id].section.map(|section| ways.distance(section)));
    }
}

/// Where `hero` wants to be, and who or what it is after.
fn aims(
    rules: &Rules,
    game: &Game,
    policy: Policy,
    quest: &Quest,
    hero: FigureId,
    tactic: Tactic,
) -> Aims {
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
    if let Tactic::Hunt(enemy) = tactic
        && game[enemy].in_play
    {
        (aims.quarry, aims.wanted) = (Some(enemy), game[enemy].enemy_card().into_iter().collect());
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
pub(crate) fn makes_attack(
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
