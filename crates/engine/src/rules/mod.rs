//! What may happen: commands, the reasons for refusing one, and the events that follow.

pub mod abilities;
pub mod amounts;
mod attack;
pub mod branches;
mod challenges;
mod check;
mod command;
pub mod conditions;
pub mod counters;
mod cubes;
pub mod cues;
mod decks;
mod effects;
pub mod encounters;
mod figures;
pub mod forecast;
mod items;
mod movement;
mod names;
pub mod passages;
pub mod paths;
pub mod patterns;
mod phase;
pub mod provisos;
pub mod referee;
mod refusal;
pub mod scenes;
pub mod tables;
pub mod talents;
pub mod targets;

pub use check::{can_improve, check, limits};
pub use command::{Command, Outfit, PlayOptions, Source};
pub use effects::named;
pub use refusal::Refusal;

use crate::chance::Chance;
use crate::game::{Cause, Event, Exit, FigureId, Frame, Game, Question, Tracking};
use crate::pack::{Amount, Difficulty, Id, MOST_HEROES, Outcome, Person, Rules, Scene, Trigger};

/// What a game starts as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetUp {
    /// None for a free game.
    pub scene: Option<Id<Scene>>,
    /// Which of the pack's heroes take part.
    pub party: Vec<Id<Person>>,
    pub tracking: Tracking,
    /// None for the pack's default.
    pub difficulty: Option<Id<Difficulty>>,
    /// The players have no board, so the app keeps the rules and tracks everything.
    pub is_refereed: bool,
}

impl SetUp {
    /// With as many of the pack's heroes as a party holds, and the map off.
    pub fn usual(rules: &Rules, scene: Option<Id<Scene>>) -> Self {
        Self {
            scene,
            party: (0..rules.heroes.len().min(MOST_HEROES)).map(Id::new).collect(),
            tracking: Tracking::default(),
            difficulty: None,
            is_refereed: false,
        }
    }

    /// For a designer's trial: the usual one, but with the map on if the scene has one, as in the Lab.
    pub fn trial(rules: &Rules, scene: Option<Id<Scene>>) -> Self {
        let map = scene.and_then(|scene| rules.scenes.get(scene.index())?.map.as_ref());
        let usual = Self::usual(rules, scene);
        Self { tracking: map.map_or(usual.tracking, |_| Tracking::Map), ..usual }
    }
}

/// Sets an empty `game` up, and returns what happened.
///
/// # Errors
/// If the pack has no such scene or hero, or the party is too large.
pub fn start(
    rules: &Rules,
    game: &mut Game,
    chance: &mut dyn Chance,
    set_up: &SetUp,
) -> Result<Vec<Event>, Refusal> {
    let SetUp { scene, ref party, tracking, difficulty, is_refereed } = *set_up;
    if scene.is_some_and(|scene| scene.index() >= rules.scenes.len())
        || party.iter().any(|hero| hero.index() >= rules.heroes.len())
        || difficulty.is_some_and(|difficulty| difficulty.index() >= rules.difficulties.len())
    {
        return Err(Refusal::NoSuchThing);
    }
    if party.len() > MOST_HEROES {
        return Err(Refusal::PartyFull);
    }
    let mut buffers = Buffers::default();
    let mut resolver = Resolver::new(rules, game, chance, PlayOptions::default(), &mut buffers);
    if let Some(difficulty) = difficulty.or(rules.default_difficulty()) {
        resolver.emit(Event::DifficultySet { difficulty });
    }
    resolver.set_up(scene, party);
    // Before the first round's cues run, which may need the map.
    if is_refereed {
        resolver.set_referee(true);
    } else if tracking != resolver.game.tracking {
        resolver.emit(Event::TrackingChanged { tracking });
    }
    resolver.play_until_waiting()?;
    Ok(buffers.events)
}

/// A free game with `party` and full decks, in which no cue has run.
pub fn laid_out(
    rules: &Rules,
    chance: &mut dyn Chance,
    party: &[Id<Person>],
    difficulty: Option<Id<Difficulty>>,
) -> Game {
    let mut game = Game { difficulty, ..Game::default() };
    Resolver::new(rules, &mut game, chance, PlayOptions::default(), &mut Buffers::default())
        .set_up(None, party);
    game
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
    options: PlayOptions,
    command: &Command,
) -> Result<Vec<Event>, Refusal> {
    let mut buffers = Buffers::default();
    buffers.play(rules, game, chance, options, command)?;
    Ok(buffers.events)
}

/// The lists that a command fills. A caller that plays many commands reuses one, to save allocations.
#[derive(Default)]
pub struct Buffers {
    events: Vec<Event>,
    stack: Vec<Frame>,
    queued: Vec<Frame>,
    spare: Vec<FigureId>,
    pool: targets::Pool,
}

impl Buffers {
    /// Drops what is cached about the game. Call it if anything but [`Buffers::play`] changed it.
    pub fn forget(&mut self) {
        self.pool.is_for = None;
    }

    /// As [`play`].
    pub fn play(
        &mut self,
        rules: &Rules,
        game: &mut Game,
        chance: &mut dyn Chance,
        options: PlayOptions,
        command: &Command,
    ) -> Result<&[Event], Refusal> {
        check(rules, game, command)?;
        self.play_allowed(rules, game, chance, options, command)
    }

    /// As [`play`], for a command that is known to pass [`check`]. The Lab tries millions of those.
    pub fn play_allowed(
        &mut self,
        rules: &Rules,
        game: &mut Game,
        chance: &mut dyn Chance,
        options: PlayOptions,
        command: &Command,
    ) -> Result<&[Event], Refusal> {
        let mut resolver = Resolver::new(rules, game, chance, options, self);
        let party_size = resolver.party_size();
        if resolver.game.is_refereed {
            let notes = referee::notes(rules, resolver.game, command);
            resolver.run_command(command)?;
            notes.into_iter().for_each(|note| resolver.emit(note));
        } else {
            resolver.run_command(command)?;
        }
        if resolver.party_size() != party_size {
            resolver.scale_to_party(Some(party_size));
        }
        resolver.play_until_waiting()?;
        Ok(&self.events)
    }
}

/// One command being played out. Each file of this module adds its own rules to it.
struct Resolver<'a> {
    rules: &'a Rules,
    game: &'a mut Game,
    chance: &'a mut dyn Chance,
    options: PlayOptions,
    events: &'a mut Vec<Event>,
    /// The lists of effects under way, the innermost last.
    stack: &'a mut Vec<Frame>,
    /// The lists that the present effect or command has set off, in order.
    queued: &'a mut Vec<Frame>,
    /// Memory for [`Resolver::with_list`].
    spare: &'a mut Vec<FigureId>,
    pool: &'a mut targets::Pool,
    /// The number of rounds at the last check for an ending. None once an event may have brought one.
    ending_checked: Option<i32>,
    /// How many enemies at the head of the board are known not to be due.
    not_due: usize,
    /// An effect is running, so any cue that fires counts toward its loop.
    in_effect: bool,
    /// An encounter is part done, so no attack waits and the scene cannot end.
    in_encounter: bool,
    /// The ending that an effect called for in mid-encounter, which holds once that is over.
    postponed: Option<Outcome>,
    /// What had to wait for the encounter to be over: passages, and effects that ask a question.
    after_encounter: Vec<Frame>,
    /// What the players have said about the provisos of the present effect.
    answers: Vec<(Question, bool)>,
    /// The hero whose effect is running, who is the target of any defeat's cues.
    acting_hero: Option<FigureId>,
    /// How many effects the present action has run.
    spent: i32,
    /// Attacks take their suggested targets without waiting.
    resolve_all: bool,
}

impl<'a> Resolver<'a> {
    fn new(
        rules: &'a Rules,
        game: &'a mut Game,
        chance: &'a mut dyn Chance,
        options: PlayOptions,
        buffers: &'a mut Buffers,
    ) -> Self {
        let Buffers { events, stack, queued, spare, pool } = buffers;
        events.clear();
        stack.clear();
        queued.clear();
        // With no board there is nothing for the players to look up, or to draw.
        let resolve_all = game.is_refereed;
        let options =
            if resolve_all { PlayOptions { one_tap: true, real_cards: false } } else { options };
        Self {
            rules,
            game,
            chance,
            options,
            events,
            stack,
            queued,
            spare,
            pool,
            ending_checked: None,
            not_due: 0,
            in_effect: false,
            in_encounter: false,
            postponed: None,
            after_encounter: Vec::new(),
            answers: Vec::new(),
            acting_hero: None,
            spent: 0,
            resolve_all,
        }
    }

    /// Applies `event` and records it. Inlining speeds up simulations, but would bloat the wasm.
    #[cfg_attr(not(any(target_arch = "wasm32", debug_assertions)), inline(always))]
    fn emit(&mut self, event: Event) {
        if self.rules.uses.provisos_in_endings || scenes::affects_ending(&event) {
            self.ending_checked = None;
        }
        if phase::affects_order(&event) {
            self.not_due = 0;
        }
        if targets::affects_pool(&event) {
            self.pool.is_for = None;
        }
        let applied = self.game.apply(&event);
        debug_assert!(applied.is_some(), "the rules emitted {event:?}, which cannot happen");
        self.events.extend([event]);
    }

    /// The table as the provisos of `frame` see it.
    fn situation(&self, frame: Frame) -> provisos::Situation<'_> {
        let mut situation = provisos::Situation::new(self.rules, self.game);
        situation.answers = &self.answers;
        situation.about(frame.actor, frame.target)
    }

    #[inline]
    fn value(&self, amount: &Amount, frame: Frame) -> i32 {
        amounts::value(self.rules, self.game, amount, frame.level, frame.drawn)
    }

    /// Lends `work` an empty list, whose memory is used again.
    fn with_list<T>(&mut self, work: impl FnOnce(&mut Self, &mut Vec<FigureId>) -> T) -> T {
        let mut list = std::mem::take(self.spare);
        list.clear();
        let result = work(self, &mut list);
        *self.spare = list;
        result
    }

    fn run_command(&mut self, command: &Command) -> Result<(), Refusal> {
        match *command {
            Command::Roll { slot } => self.roll(slot),
            Command::ResolveAll => self.take_suggestions(),
            Command::Target { ref targets } => self.take_targets(targets),
            Command::EnterCard { card } => self.take_card(card),
            Command::Answer { attack, hit } => self.take_answer(attack, hit),

            Command::Choose { option } => self.take_option(option),
            Command::Reply { is_yes } => self.take_reply(is_yes),
            Command::SetCounter { counter, to } => self.set_counter(counter, to, None),
            Command::SetDifficulty { difficulty } => self.set_difficulty(difficulty),

            Command::Hit { enemy, damage } => self.hit(enemy, damage),
            Command::Cue { cue } => self.raise(cue, None),
            Command::MoveBlocked { enemy } => self.trigger_for(enemy, Trigger::MoveBlocked, None),
            Command::Move { ref figures, to, placed } => self.move_by_hand(figures, to, placed),
            Command::Block { link, rounds } => {
                self.emit(Event::LinkBlocked { link, rounds, waned: false })
            }
            Command::Open { link } => self.emit(Event::LinkOpened { link }),
            Command::Give { figure, condition, rounds } => {
                self.emit(Event::ConditionSet { figure, condition, rounds, waned: false })
            }
            Command::Lift { figure, condition } => self.lift(figure, condition),

            Command::EndScene { outcome } => self.end_scene(outcome, Cause::Declared),
            Command::PlayOn => self.play_on(),
            Command::NextScene => self.next_scene(),
            Command::Restart => self.restart(),

            Command::AddEnemy { card } => self.add_enemy(card, None, self.entrance(None), None),
            Command::AddHero { card } => self.add_hero(card),
            Command::AddOwnHero { ref name, ref defences, species, ref outfit } => {
                self.add_own_hero(name, defences, species, outfit)
            }
            Command::BringBack { figure, health } => self.bring_back(figure, health),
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
            Command::Track { tracking } => self.track(tracking),
            Command::Referee { is_on } => self.set_referee(is_on),
            Command::Overrule(ref command) => self.run_command(command)?,

            Command::Peek { deck } => self.peek(deck),
            Command::MoveCard { deck, from, at, to } => self.move_card(deck, from, at, to),
            Command::Shuffle { deck, with_discards } => self.shuffle(deck, with_discards),

            Command::Use { user, source, ref targets, face } => {
                self.use_by_hand(user, source, targets, face)
            }
            Command::Attempt { task, ref party, ref rolls, looter } => {
                self.attempt(task, party, rolls, looter)?
            }
            Command::Rest { ref heroes } => heroes.iter().for_each(|hero| self.rest(*hero)),
            Command::Train { hero, ability } => self.train(hero, ability),
            Command::Teach { hero, ability, knows } => {
                self.emit(Event::KnowledgeSet { hero, ability, knows })
            }
            Command::GiveItem { hero, item } => self.give_item(hero, item),
            Command::Drop { hero, at } => self.lose_item(hero, at, None),
            Command::Pass { hero, at, to, in_return } => {
                self.lose_item(hero, at, Some(to));
                in_return.into_iter().for_each(|at| self.lose_item(to, at, Some(hero)));
            }
            Command::SetCharges { hero, at, power, left } => {
                self.set_charges(hero, at, power, left)
            }
            Command::StartEncounter { encounter } => self.start_encounter(
                encounter,
                challenges::listed_site(self.rules, self.game, encounter),
                None,
            ),
            Command::Dismiss { challenge } => self.dismiss(challenge),
            Command::RollTable { table, figure, section } => {
                self.roll_by_hand(table, section, Frame::new(Id::new(0), figure, None))
            }
        }
        Ok(())
    }
}
