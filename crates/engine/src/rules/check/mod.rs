//! Whether a command may be played. The screens ask the same question to turn a button off.

mod heroes;

pub use heroes::can_improve;

use super::branches::{self, Next};
use super::paths::Ground;
use super::{Command, Refusal, challenges, cues, passages, referee, targets};
use crate::game::{
    Challenge, Deck, Figure, FigureId, Game, Kind, Lasting, Need, Obstacle, Pile, Stat, Waiting,
};
use crate::pack::{
    FULL_MARKS, Id, LARGEST_BONUS, LARGEST_NUMBER, LAST_SECTION, LONGEST_NAME, MOST_HEROES, Role,
    Rules, Trigger, UNLIMITED,
};

type Verdict<T = ()> = Result<T, Refusal>;

/// Checks `command` without playing it.
///
/// # Errors
/// Why it would be refused.
pub fn check(rules: &Rules, game: &Game, command: &Command) -> Verdict {
    is_possible(rules, game, command)?;
    let breach = game.is_refereed.then(|| referee::breach(rules, game, command)).flatten();
    breach.map_or(Ok(()), |breach| Err(Refusal::Breach(Box::new(breach))))
}

/// The checks that nobody can overrule.
fn is_possible(rules: &Rules, game: &Game, command: &Command) -> Verdict {
    require(game.asking.is_none() || !plays_on(command), Refusal::PlayersAsked)?;
    match *command {
        Command::Choose { option } => {
            let is_open = passages::waiting(rules, game).ok_or(Refusal::NothingAsked)?.is_open;
            match option {
                Some(option) => require(
                    *is_open.get(option).ok_or(Refusal::NoSuchThing)?,
                    Refusal::OptionClosed,
                ),
                None => require(!is_open.contains(&true), Refusal::OptionWanted),
            }
        }
        Command::Reply { .. } => {
            let question = game.asking.as_ref().and_then(|asking| asking.question());
            require(question.is_some(), Refusal::NothingAsked)
        }
        Command::SetCounter { counter, to } => {
            exists(counter.index() < rules.counters.len())?;
            within(to, (0, rules[counter].max))?;
            changes(to != game[counter])
        }
        Command::SetDifficulty { difficulty } => {
            exists(difficulty.index() < rules.difficulties.len())?;
            changes(game.difficulty != Some(difficulty))?;
            let is_between = !game.has_begun || game.ending.is_some() || game.scene.is_none();
            require(is_between, Refusal::SceneUnderWay)
        }

        Command::Roll { slot } => {
            require(game.waiting.is_none(), Refusal::AttackWaits)?;
            under_way(game)?;
            // A scene's rounds go on without enemies, since more may be coming.
            require(!game.board.is_empty() || game.scene.is_some(), Refusal::NoEnemies)?;
            exists(slot.is_none_or(|slot| slot < rules.settings.slot_count()))
        }
        Command::ResolveAll => {
            require(!matches!(waiting(game)?.need, Need::Card { .. }), Refusal::CardWanted)
        }
        Command::Target { ref targets } => aim(rules, game, targets),
        Command::EnterCard { card } => {
            let waiting = waiting(game)?;
            require(matches!(waiting.need, Need::Card { .. }), Refusal::NothingWaits)?;
            let deck = &game[rules.deck_of(waiting.strike.attack.role)];
            exists(card.is_none_or(|card| deck.find(card).is_some()))
        }
        Command::Answer { attack, .. } => exists(attack < game.unanswered.len()),

        Command::Hit { enemy, damage } => {
            under_way(game)?;
            on_board(game, enemy)?;
            within(damage, (0, LARGEST_NUMBER))
        }
        Command::Cue { cue } => {
            under_way(game)?;
            exists(cues::buttons(rules, game).contains(&cue))
        }
        Command::MoveBlocked { enemy } => {
            under_way(game)?;
            on_board(game, enemy)?;
            changes(cues::can_fire(rules, game, enemy, &Trigger::MoveBlocked))
        }
        Command::Move { ref figures, to, placed } => {
            walk(ground(rules, game)?, figures, to, placed)
        }
        Command::Block { link, rounds } => {
            exists(ground(rules, game)?.map.links.contains(&link))?;
            lasting(game.block(link).map(|block| block.lasts), rounds)
        }
        Command::Open { link } => changes(game.block(link).is_some()),
        Command::Give { figure, condition, rounds } => {
            exists(condition.index() < rules.conditions.len())?;
            lasting(present(game, figure)?.holds(condition), rounds)
        }
        Command::Lift { figure, condition } => {
            changes(present(game, figure)?.holds(condition).is_some())
        }

        Command::EndScene { .. } => {
            exists(game.scene.is_some())?;
            under_way(game)
        }
        Command::PlayOn => require(game.ending.is_some(), Refusal::SceneNotOver),
        Command::NextScene => {
            require(game.ending.is_some(), Refusal::SceneNotOver)?;
            let next = branches::next(rules, game);
            require(matches!(next, Some(Next::Scene(_) | Next::Unknown(_))), Refusal::NoNextScene)
        }
        Command::Restart => exists(game.scene.is_some()),

        Command::AddEnemy { card } => {
            room_on_map(rules, game)?;
            exists(card.index() < rules.enemies.len())?;
            room_on_board(rules, game)
        }
        Command::BringBack { figure, health } => {
            exists(game.can_return(figure))?;
            within(health, (1, LARGEST_NUMBER))?;
            room_on_map(rules, game)?;
            game[figure].enemy_card().map_or(Ok(()), |_| room_on_board(rules, game))
        }
        Command::AddHero { card } => {
            exists(card.index() < rules.heroes.len())?;
            let kind = Kind::Hero { card: Some(card) };
            require(game.heroes().all(|hero| game[hero].kind != kind), Refusal::AlreadyInParty)?;
            room_in_party(rules, game)
        }
        Command::AddOwnHero { ref name, ref defences, species, ref outfit } => {
            exists(species.is_none_or(|species| species.index() < rules.species.len()))?;
            valid_name(game, name, None)?;
            exists(defences.len() == rules.defences.len())?;
            heroes::outfit(rules, name, species, outfit)?;
            defences.iter().try_for_each(|defence| within(*defence, (0, LARGEST_NUMBER)))?;
            room_in_party(rules, game)
        }
        Command::Remove { figure } => present(game, figure).map(drop),
        Command::Rename { figure, ref name } => {
            valid_name(game, name, Some(figure))?;
            changes(present(game, figure)?.name != name.trim())
        }
        Command::SetStat { figure, stat, to } => {
            let figure = present(game, figure)?;
            let now = figure.stat(stat).ok_or(Refusal::NoSuchThing)?;
            within(to, limits(rules, figure, stat))?;
            changes(to != now)
        }
        Command::Reorder { enemy, place } => {
            on_board(game, enemy)?;
            changes(*game.board.get(place).ok_or(Refusal::NoSuchThing)? != enemy)
        }
        Command::Skip { enemy, skips } => changes(on_board(game, enemy)?.skips != skips),
        Command::SetSlot { enemy, slot, cube } => {
            exists(cube.is_none_or(|cube| cube.index() < rules.cubes.len()))?;
            changes(*on_board(game, enemy)?.slots.get(slot).ok_or(Refusal::NoSuchThing)? != cube)
        }
        Command::Track { tracking } => changes(tracking != game.tracking),
        Command::Referee { is_on } => changes(is_on != game.is_refereed),
        Command::Overrule(ref command) => is_possible(rules, game, command),

        Command::Peek { deck } => {
            require(!own_deck(rules, game, deck)?[Pile::Pool].is_empty(), Refusal::NoUnknownCards)
        }
        Command::MoveCard { deck, from, at, to } => {
            let cards = own_deck(rules, game, deck)?[from].len();
            exists(at < cards)?;
            let moves_in_pile = match to {
                Pile::Top => at > 0,
                Pile::Bottom => at + 1 < cards,
                _ => false,
            };
            changes(from != to || moves_in_pile)
        }
        Command::Shuffle { deck, .. } => own_deck(rules, game, deck).map(drop),

        Command::Use { user, source, ref targets, face } => {
            heroes::can_use(rules, game, user, source, targets, face)
        }
        Command::Attempt { task, ref party, ref rolls, looter } => {
            exists(looter.is_none_or(|looter| party.contains(&looter)))?;
            heroes::attempt(rules, game, task, party, rolls)
        }
        Command::Rest { ref heroes } => heroes::rest(game, heroes),
        Command::Train { hero, ability } => heroes::train(rules, game, hero, ability),
        Command::Teach { hero, ability, knows } => heroes::teach(rules, game, hero, ability, knows),
        Command::GiveItem { hero, item } => {
            heroes::has_room(heroes::hero(game, hero)?)?;
            exists(item.index() < rules.items.len())
        }
        Command::Drop { hero, at } => heroes::carried(game, hero, at).map(drop),
        Command::Pass { hero, at, to, in_return } => {
            heroes::carried(game, hero, at)?;
            let theirs = heroes::hero(game, to)?.items();
            exists(in_return.is_none_or(|at| at < theirs.len()))?;
            changes(hero != to)?;
            in_return.map_or_else(|| heroes::has_room(&game[to]), |_| Ok(()))
        }
        Command::SetCharges { hero, at, power, left } => {
            let now =
                heroes::carried(game, hero, at)?.charges.get(power).ok_or(Refusal::NoSuchThing)?;
            within(left, (UNLIMITED, LARGEST_NUMBER))?;
            changes(left != *now)
        }
        Command::StartEncounter { encounter } => {
            exists(encounter.index() < rules.encounters.len())?;
            changes(
                game.awaits(Challenge {
                    encounter,
                    site: challenges::listed_site(rules, game, encounter),
                })
                .is_none(),
            )
        }
        Command::Dismiss { challenge } => exists(game.awaits(challenge).is_some()),
        Command::RollTable { table, figure, section } => {
            under_way(game)?;
            exists(
                table.index() < rules.tables.len()
                    && figure.is_none_or(|figure| game.in_play(figure).is_some()),
            )?;
            within(section.unwrap_or(1), (1, LAST_SECTION))
        }
    }
}

/// Whether `command` takes the game further, and is neither an answer nor a correction.
fn plays_on(command: &Command) -> bool {
    matches!(
        command,
        Command::Roll { .. }
            | Command::ResolveAll
            | Command::Target { .. }
            | Command::EnterCard { .. }
            | Command::Answer { .. }
            | Command::Hit { .. }
            | Command::Cue { .. }
            | Command::MoveBlocked { .. }
            | Command::Move { placed: false, .. }
            | Command::NextScene
            | Command::Use { .. }
            | Command::Attempt { .. }
            | Command::RollTable { .. }
    )
}

/// The least and the most that `stat` can be on `figure`, which must have it.
pub fn limits(rules: &Rules, figure: &Figure, stat: Stat) -> (i32, i32) {
    match stat {
        Stat::Health => (0, figure.stat(Stat::MaxHealth).unwrap_or(0)),
        Stat::MaxHealth => (1, LARGEST_NUMBER),
        Stat::Track(track) => (0, rules[track].max),
        Stat::Training(_) => (0, FULL_MARKS),
        Stat::AttackBonus | Stat::RangeBonus | Stat::MoveBonus => (-LARGEST_BONUS, LARGEST_BONUS),
        Stat::Defence(_) | Stat::TargetRate | Stat::Tiredness | Stat::Experience => {
            (0, LARGEST_NUMBER)
        }
    }
}

fn aim(rules: &Rules, game: &Game, targets: &[FigureId]) -> Verdict {
    let waiting = waiting(game)?;
    require(matches!(waiting.need, Need::Target { .. }), Refusal::NothingWaits)?;
    require(targets.len() <= 1 || rules[waiting.strike.attack].area, Refusal::OneTargetOnly)?;
    // The players may name anyone who is standing, even one that the attack would not pick.
    let named = targets::standing(game).filter(|figure| targets.contains(figure));
    require(named.count() == targets.len(), Refusal::NotATarget)
}

#[inline]
fn require(holds: bool, otherwise: Refusal) -> Verdict {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn exists(holds: bool) -> Verdict {
    require(holds, Refusal::NoSuchThing)
}

fn changes(holds: bool) -> Verdict {
    require(holds, Refusal::NoChange)
}

fn within(number: i32, (least, most): (i32, i32)) -> Verdict {
    require((least..=most).contains(&number), Refusal::OutOfRange { least, most })
}

fn valid_name(game: &Game, name: &str, own: Option<FigureId>) -> Verdict {
    require((1..=LONGEST_NAME).contains(&name.trim().chars().count()), Refusal::BadName)?;
    require(
        game.everyone().all(|id| {
            Some(id) == own || game[id].name.to_lowercase() != name.trim().to_lowercase()
        }),
        Refusal::NameTaken,
    )
}

fn under_way(game: &Game) -> Verdict {
    require(game.ending.is_none(), Refusal::SceneOver)
}

fn lasting(present: Option<Lasting>, rounds: Option<i32>) -> Verdict {
    within(rounds.unwrap_or(1), (1, LARGEST_NUMBER))?;
    changes(present.is_none_or(|present| present.rounds != rounds))
}

fn ground<'a>(rules: &'a Rules, game: &'a Game) -> Verdict<Ground<'a>> {
    Ok(Ground { map: game.map(rules).ok_or(Refusal::NoMap)?, game })
}

fn walk(ground: Ground, figures: &[FigureId], to: i32, placed: bool) -> Verdict {
    let game = ground.game;
    let named = game.everyone().filter(|id| figures.contains(id));
    exists(named.clone().count() == figures.len())?;
    require(ground.map.section(to).is_some(), Refusal::NoSuchSection)?;
    let movers = named.map(|id| game[id].section).filter(|from| *from != Some(to));
    let (count, room) = (movers.clone().count() as i32, ground.room(to));
    changes(count > 0)?;
    require(count <= room, Refusal::NoRoom { section: to, room })?;
    match movers.flatten().find(|from| !placed && !ground.open_from(*from).reaches(to)) {
        Some(from) => Err(Refusal::NoWay {
            obstacle: ground.obstacle_between(from, to).unwrap_or(Obstacle::DeadEnd),
        }),
        None => Ok(()),
    }
}

fn room_on_map(rules: &Rules, game: &Game) -> Verdict {
    let has_room = |map| Ground { map, game }.room_near(1).is_some();
    require(game.scene_map(rules).is_none_or(has_room), Refusal::MapFull)
}

fn room_on_board(rules: &Rules, game: &Game) -> Verdict {
    let size = rules.settings.board_size;
    require((game.board.len() as i32) < size, Refusal::BoardFull { size })
}

fn room_in_party(rules: &Rules, game: &Game) -> Verdict {
    room_on_map(rules, game)?;
    require(game.heroes().count() < MOST_HEROES, Refusal::PartyFull)
}

fn waiting(game: &Game) -> Verdict<&Waiting> {
    game.waiting.as_ref().ok_or(Refusal::NothingWaits)
}

fn present(game: &Game, figure: FigureId) -> Verdict<&Figure> {
    game.in_play(figure).ok_or(Refusal::NoSuchThing)
}

fn on_board(game: &Game, enemy: FigureId) -> Verdict<&Figure> {
    exists(game.board.contains(&enemy))?;
    Ok(&game[enemy])
}

fn own_deck<'a>(rules: &Rules, game: &'a Game, deck: Id<Role>) -> Verdict<&'a Deck> {
    exists(rules.decks().any(|other| other == deck))?;
    Ok(&game[deck])
}
