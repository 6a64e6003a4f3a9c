//! Keeping the heroes to their turns, for players who have no board to do it on.
//!
//! With a board, all of this is advice. Without one, a command that breaks a rule is refused until
//! the players overrule it, and the log notes each overrule and each correction.

use super::paths::Ground;
use super::targets::Spared;
use super::{Command, Resolver, abilities, conditions, encounters};
use crate::game::{Breach, Event, FigureId, Game, Spent, Task, Tracking};
use crate::pack::Rules;

/// What a figure can still do in this round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Allowance {
    pub moves: i32,
    pub actions: i32,
}

/// What is left of the turn of `id`. An NPC only moves.
pub fn allowance(rules: &Rules, game: &Game, id: FigureId) -> Allowance {
    let Some(figure) = game.in_play(id).filter(|figure| !figure.is_down()) else {
        return Allowance::default();
    };
    let spent = game.turns.iter().find(|spent| spent.figure == id);
    let (moved, acted) = spent.map_or((0, 0), |spent| (spent.moves, spent.actions));
    let can_act = figure.is_hero() && conditions::stops_action(rules, figure).is_none();
    let moves = conditions::moves(rules, figure, rules.settings.hero_moves);
    Allowance {
        moves: game.map(rules).map_or(0, |_| moves.saturating_sub(moved).max(0)),
        actions: if can_act { rules.settings.hero_actions.saturating_sub(acted).max(0) } else { 0 },
    }
}

/// The rule that `command` would break. It has passed every other check.
pub fn breach(rules: &Rules, game: &Game, command: &Command) -> Option<Breach> {
    let name = |id: FigureId| game[id].name.clone();
    let lacks_action = |id: &FigureId| match allowance(rules, game, *id).actions {
        0 => Some(Breach::NoActionLeft(name(*id))),
        _ => None,
    };
    match *command {
        Command::Move { placed: false, .. } | Command::Rest { .. } if game.phase.is_some() => {
            Some(Breach::EnemyPhase)
        }
        Command::Move { ref figures, to, placed: false } => {
            figures.iter().find_map(|id| breach_by_move(rules, game, *id, to))
        }
        Command::Use { user, source, ref targets, .. } => lacks_action(&user).or_else(|| {
            abilities::each_casting(rules, &game[user], source).find_map(|casting| {
                let ability = &rules[casting.ability];
                let aimed = abilities::aimed(rules, game, user, ability, targets);
                aimed.into_iter().find_map(|target| {
                    let why = abilities::spared(rules, game, user, ability, target)?;
                    let (name, target) = (name(user), name(target));
                    Some(match why {
                        Spared::OutOfSight => Breach::OutOfSight { name, target },
                        Spared::OutOfRange | Spared::WrongKind => {
                            Breach::OutOfRange { name, target }
                        }
                    })
                })
            })
        }),
        Command::Attempt { task, ref party, .. } => {
            let is_started = matches!(task, Task::Listed(open) if game.awaits(open).is_some());
            // A free game has no scene to start one.
            if !is_started && game.scene.is_some() {
                return Some(Breach::NotStarted);
            }
            let away = party.iter().find(|id| !encounters::is_at(rules, game, task, **id));
            away.map(|id| Breach::NotThere(name(*id)))
                .or_else(|| party.iter().find_map(lacks_action))
        }
        // Between scenes nobody is in a hurry.
        Command::Rest { .. } | Command::Pass { .. } if game.ending.is_some() => None,
        Command::Rest { ref heroes } => heroes.iter().find_map(lacks_action),
        Command::Pass { hero, to, .. } => (game[hero].section != game[to].section)
            .then(|| Breach::Apart { name: name(hero), other: name(to) }),
        _ => None,
    }
}

fn breach_by_move(rules: &Rules, game: &Game, id: FigureId, section: i32) -> Option<Breach> {
    let (figure, links) = (&game[id], links_to(rules, game, id, section));
    let (name, left) = (figure.name.clone(), allowance(rules, game, id).moves);
    match left {
        _ if links == 0 => None,
        _ if figure.enemy_card().is_some() => Some(Breach::MovesAnEnemy(name)),
        _ if figure.is_down() => Some(Breach::Down(name)),
        0 => Some(Breach::NoMoveLeft(name)),
        _ => (links > left).then_some(Breach::TooFar { name, section, links, left }),
    }
}

/// The length of the open way that `id` would walk.
fn links_to(rules: &Rules, game: &Game, id: FigureId, section: i32) -> i32 {
    let way = || Ground { map: game.map(rules)?, game }.open_from(game[id].section?).path(section);
    way().map_or(0, |path| path.len() as i32)
}

/// What `command` takes from the turns of those who carry it out.
fn costs(rules: &Rules, game: &Game, command: &Command) -> Vec<Spent> {
    let acts = |figure: &FigureId| Spent { figure: *figure, moves: 0, actions: 1 };
    match *command {
        Command::Move { ref figures, to, placed: false } => {
            let walks = |id: &FigureId| Spent {
                figure: *id,
                moves: links_to(rules, game, *id, to),
                actions: 0,
            };
            figures.iter().filter(|id| game.party.contains(id)).map(walks).collect()
        }
        Command::Use { user, .. } => vec![acts(&user)],
        Command::Attempt { party: ref heroes, .. } | Command::Rest { ref heroes } => {
            heroes.iter().map(acts).collect()
        }
        _ => Vec::new(),
    }
}

/// Whether `command` changes the table by hand, where the rules would have left it alone.
fn is_correction(game: &Game, command: &Command) -> bool {
    match *command {
        Command::Move { placed, .. } => placed,
        Command::Target { ref targets } => {
            game.waiting.as_ref().is_some_and(|waiting| waiting.need.targets() != targets)
        }
        // Until play starts, that is how the party is chosen.
        Command::AddHero { .. } | Command::AddOwnHero { .. } => game.has_begun,
        Command::Remove { figure } => game.has_begun || !game[figure].is_hero(),
        Command::AddEnemy { .. } => game.scene.is_some(),

        Command::SetCounter { .. }
        | Command::Hit { .. }
        | Command::MoveBlocked { .. }
        | Command::Block { .. }
        | Command::Open { .. }
        | Command::Give { .. }
        | Command::Lift { .. }
        | Command::EndScene { .. }
        | Command::PlayOn
        | Command::BringBack { .. }
        | Command::SetStat { .. }
        | Command::Reorder { .. }
        | Command::Skip { .. }
        | Command::SetSlot { .. }
        | Command::Peek { .. }
        | Command::MoveCard { .. }
        | Command::Shuffle { .. }
        | Command::Teach { .. }
        | Command::GiveItem { .. }
        | Command::SetCharges { .. }
        | Command::StartEncounter { .. }
        | Command::Dismiss { .. }
        | Command::RollTable { .. } => true,

        Command::Roll { .. }
        | Command::ResolveAll
        | Command::EnterCard { .. }
        | Command::Answer { .. }
        | Command::Choose { .. }
        | Command::Reply { .. }
        | Command::SetDifficulty { .. }
        | Command::Cue { .. }
        | Command::NextScene
        | Command::Restart
        | Command::Rename { .. }
        | Command::Track { .. }
        | Command::Referee { .. }
        | Command::Overrule(_)
        | Command::Use { .. }
        | Command::Attempt { .. }
        | Command::Rest { .. }
        | Command::Train { .. }
        | Command::Drop { .. }
        | Command::Pass { .. } => false,
    }
}

/// What the referee notes of `command`. It is worked out before the command changes the table.
pub(super) fn notes(rules: &Rules, game: &Game, command: &Command) -> Vec<Event> {
    let played = command.meant();
    let costs = costs(rules, game, played).into_iter().filter(|_| game.ending.is_none());
    let breach = breach(rules, game, played).map(Box::new);
    let overrule =
        (breach.is_some() || is_correction(game, played)).then_some(Event::Overruled { breach });
    costs.map(|spent| Event::TurnSpent { spent }).chain(overrule).collect()
}

impl Resolver<'_> {
    /// A referee must know where everyone is.
    pub(super) fn set_referee(&mut self, is_on: bool) {
        self.emit(Event::RefereeSet { is_on });
        if is_on && self.game.tracking != Tracking::Map {
            self.emit(Event::TrackingChanged { tracking: Tracking::Map });
        }
    }

    pub(super) fn track(&mut self, tracking: Tracking) {
        self.emit(Event::TrackingChanged { tracking });
        if self.game.is_refereed {
            self.set_referee(false);
        }
    }
}
