//! What may happen: commands, the reasons for refusing one, and the events that follow.

mod attack;
mod check;
mod command;
mod cubes;
mod decks;
mod effects;
mod figures;
pub mod forecast;
mod phase;

pub use attack::possible_targets;
pub use check::{MOST_HEROES, check, limits};
pub use command::{Command, Habits, Refusal};

use crate::chance::Chance;
use crate::game::{Event, Exit, Frame, Game};
use crate::pack::{Id, Rules, Scene};

/// Sets up `scene`, or a free game, in an empty `game`, and returns what happened.
///
/// # Errors
/// If the pack has no such scene.
pub fn start(
    rules: &Rules,
    game: &mut Game,
    chance: &mut dyn Chance,
    scene: Option<Id<Scene>>,
) -> Result<Vec<Event>, Refusal> {
    if scene.is_some_and(|scene| scene.index() >= rules.scenes.len()) {
        return Err(Refusal::NoSuchThing);
    }
    let mut table = Table::new(rules, game, chance, Habits::default());
    table.set_up(scene);
    table.carry_on()?;
    Ok(table.events)
}

/// Plays `command` on `game`, and returns what happened.
///
/// # Errors
/// Why the command is refused. A [`Refusal::Loop`] is only found part-way, so play on a copy of
/// the game, as [`Session`](crate::Session) does.
pub fn play(
    rules: &Rules,
    game: &mut Game,
    chance: &mut dyn Chance,
    habits: Habits,
    command: &Command,
) -> Result<Vec<Event>, Refusal> {
    check(rules, game, command)?;
    let mut table = Table::new(rules, game, chance, habits);
    table.obey(command);
    table.carry_on()?;
    Ok(table.events)
}

/// One command being played out. Each file of this module adds its own rules to it.
struct Table<'a> {
    rules: &'a Rules,
    game: &'a mut Game,
    chance: &'a mut dyn Chance,
    habits: Habits,
    events: Vec<Event>,
    /// The lists of effects under way, the innermost last.
    stack: Vec<Frame>,
    /// How many effects the present action has run.
    spent: i32,
    /// Attacks take their suggested targets without waiting.
    resolve_all: bool,
}

impl<'a> Table<'a> {
    fn new(
        rules: &'a Rules,
        game: &'a mut Game,
        chance: &'a mut dyn Chance,
        habits: Habits,
    ) -> Self {
        let (events, stack) = (Vec::new(), Vec::new());
        Self { rules, game, chance, habits, events, stack, spent: 0, resolve_all: false }
    }

    fn emit(&mut self, event: Event) {
        let applied = self.game.apply(&event);
        debug_assert!(applied.is_some(), "the rules emitted {event:?}, which cannot happen");
        self.events.push(event);
    }

    fn obey(&mut self, command: &Command) {
        match *command {
            Command::Roll { slot } => self.roll(slot),
            Command::ResolveAll => self.take_suggestions(),
            Command::Target { ref targets } => self.take_targets(targets),
            Command::EnterCard { card } => self.take_card(card),
            Command::Answer { attack, hit } => self.take_answer(attack, hit),

            Command::AddEnemy { card } => self.add_enemy(card, None),
            Command::AddHero { card } => self.add_hero(card),
            Command::AddOwnHero { ref name, ref defences } => self.add_own_hero(name, defences),
            Command::Remove { figure } => {
                self.emit(Event::FigureLeft { figure, why: Exit::Removed });
            }
            Command::Rename { figure, ref name } => {
                let (from, to) = (self.game[figure].name.clone(), name.trim().to_owned());
                self.emit(Event::FigureRenamed { figure, from, to });
            }
            Command::SetStat { figure, stat, to } => self.set_stat(figure, stat, to),
            Command::Reorder { enemy, place } => self.emit(Event::EnemyReordered { enemy, place }),
            Command::Skip { enemy, skips } => self.skip(enemy, skips),
            Command::SetSlot { enemy, slot, cube } => {
                self.emit(Event::SlotSet { enemy, slot, cube });
            }
            Command::Track { tracking } => self.emit(Event::TrackingChanged { tracking }),

            Command::Peek { deck } => self.peek(deck),
            Command::MoveCard { deck, from, at, to } => {
                let card = self.game[deck][from][at];
                self.emit(Event::CardMoved { deck, card, from, at, to });
            }
            Command::Shuffle { deck, with_discards } => self.shuffle(deck, with_discards),
        }
    }
}
