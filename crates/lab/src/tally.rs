//! What came up in a run of trials. Its size depends on the pack, and not on how many there were.

use engine::game::{Cause, Event, FigureId, Game, Kind};
use engine::pack::{
    Cube, Cue, Enemy, Id, LAST_SECTION, MOST_PASSAGE_OPTIONS, Outcome, Passage, Rules,
};
use engine::rules::Refusal;
use serde::{Deserialize, Serialize};

use crate::likelihood::Likelihood;

/// No role has more attacks.
const COLUMNS: usize = engine::pack::MOST_ATTACKS;

/// Whole-number counts, so that they add up alike on any machine and any number of threads.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub trials: u64,
    pub won: u64,
    /// By cause: the rounds ran out, a vital NPC fell, every hero was down, an effect.
    pub lost: [u64; 4],
    /// By the scene's `lose`: the games that it lost. They are among those that an effect ended.
    pub lost_when: Vec<u64>,
    /// The scene had no way to win, and ended.
    pub over: u64,
    /// The scene did not end.
    pub unfinished: u64,
    /// Of those, how many were stopped by a loop; and the first of them, with its refusal.
    pub looped: u64,
    pub first_loop: Option<(u32, Refusal)>,
    /// By the round that they ended in: all finished games, and wins.
    pub lengths: Vec<u64>,
    pub win_lengths: Vec<u64>,
    /// By the same: the first trial that was won.
    pub first_wins: Vec<Option<u32>>,
    /// The round and the number of the first of the quickest losses.
    pub quickest_loss: Option<(i32, u32)>,
    /// Over all trials: the hits on heroes and NPCs, and each trial's hits squared.
    pub hits: u64,
    pub hits_squared: u64,
    /// By the pack's heroes and then its NPCs: the trials that it was in, and the hits on it.
    pub appearances: Vec<u64>,
    pub hits_taken: Vec<u64>,
    /// By enemy card: the copies that arrived.
    pub arrivals: Vec<u64>,
    /// By enemy card and the cube that it acted on. [`Tally::times_taken`] reads it.
    pub actions: Vec<u64>,
    /// By [`Tally::attack`]: how often it was set against a defence, and hit.
    pub attacks: Vec<u64>,
    pub attack_hits: Vec<u64>,
    /// By cube, and last the empty slot: how often the die picked it.
    pub cubes: Vec<u64>,
    /// By ability: how often a hero came to know it, and used it without an item.
    pub abilities_known: Vec<u64>,
    pub ability_uses: Vec<u64>,
    /// By item: how often a hero came to carry it, and used it.
    pub items_carried: Vec<u64>,
    pub item_uses: Vec<u64>,
    /// By cue: how often it fired.
    pub cues: Vec<u64>,
    /// By passage: how often it was told.
    pub passages: Vec<u64>,
    /// By [`Tally::option`]: how often it was taken, the finished games in which it was, and the
    /// wins among those. They reach only as far as the last option that was taken.
    pub choices: Vec<u64>,
    pub choice_games: Vec<u64>,
    pub choice_wins: Vec<u64>,
    /// By [`Tally::button`]: the finished games in which it was open, and the wins among those.
    pub button_games: Vec<u64>,
    pub button_wins: Vec<u64>,
    /// By section number: the heroes, and the enemies, that stood there after each roll.
    pub hero_heat: Vec<u64>,
    pub enemy_heat: Vec<u64>,
}

/// What is kept about the present trial until it ends.
#[derive(Default)]
pub(super) struct Notes {
    hits: u64,
    /// By [`Tally::option`], each once.
    pub options: Vec<usize>,
    /// Each button that was open, and whether it was ever tapped.
    pub buttons: Vec<(Id<Cue>, bool)>,
    /// The die has been rolled, and where the figures then stood is yet to be counted.
    is_in_phase: bool,
}

impl Notes {
    pub fn add_button(&mut self, button: Id<Cue>, is_tapped: bool) {
        match self.buttons.iter_mut().find(|(other, _)| *other == button) {
            Some((_, was_tapped)) => *was_tapped |= is_tapped,
            None => self.buttons.push((button, is_tapped)),
        }
    }
}

impl Tally {
    /// Of no trials.
    pub fn new(rules: &Rules) -> Self {
        let (people, attacks) =
            (vec![0; rules.heroes.len() + rules.npcs.len()], vec![0; rules.roles.len() * COLUMNS]);
        let heat = vec![0; LAST_SECTION as usize + 1];
        Self {
            appearances: people.clone(),
            hits_taken: people,
            arrivals: vec![0; rules.enemies.len()],
            actions: vec![0; Self::action(rules, rules.enemies.len(), Some(0))],
            attacks: attacks.clone(),
            attack_hits: attacks,
            cubes: vec![0; rules.cubes.len() + 1],
            abilities_known: vec![0; rules.abilities.len()],
            ability_uses: vec![0; rules.abilities.len()],
            items_carried: vec![0; rules.items.len()],
            item_uses: vec![0; rules.items.len()],
            cues: vec![0; rules.cues.len()],
            passages: vec![0; rules.passages.len()],
            hero_heat: heat.clone(),
            enemy_heat: heat,
            ..Self::default()
        }
    }

    fn action(rules: &Rules, card: usize, cube: Option<usize>) -> usize {
        card * (rules.cubes.len() + 1) + cube.unwrap_or(rules.cubes.len())
    }

    /// The place in [`Tally::attacks`] of a role's attack.
    pub fn attack(role: usize, column: usize) -> usize {
        role * COLUMNS + column
    }

    /// The place in [`Tally::choices`] of a passage's option.
    pub fn option(passage: Id<Passage>, option: usize) -> usize {
        passage.index() * MOST_PASSAGE_OPTIONS + option
    }

    /// The place in [`Tally::button_games`] of the games that tapped a button, or left it.
    pub fn button(cue: Id<Cue>, is_tapped: bool) -> usize {
        cue.index() * 2 + usize::from(is_tapped)
    }

    /// The games that came to an ending.
    pub fn finished(&self) -> u64 {
        self.trials - self.unfinished
    }

    /// Among the finished games.
    pub fn win_rate(&self) -> Likelihood {
        Likelihood::Sampled { times: self.won, trials: self.finished() }
    }

    /// The 95% interval of the win rate, if any game finished.
    pub fn win_interval(&self) -> Option<(f64, f64)> {
        self.win_rate().interval().filter(|_| self.finished() > 0)
    }

    /// The first win of the median length.
    pub fn typical_win(&self) -> Option<u32> {
        let mut reached = 0;
        let median = self.win_lengths.iter().position(|wins| {
            reached += wins;
            reached * 2 >= self.won.max(1)
        });
        self.first_wins[median?]
    }

    /// How often `card` took its action for `cube` or, for none, its default.
    pub fn times_taken(&self, rules: &Rules, card: Id<Enemy>, cube: Option<Id<Cube>>) -> u64 {
        let picks = Id::each(&rules.cubes).map(|(id, _)| Some(id)).chain([None]);
        let leading_there =
            picks.filter(|pick| pick.filter(|id| rules[card].actions.get(*id).is_some()) == cube);
        leading_there
            .map(|pick| self.actions[Self::action(rules, card.index(), pick.map(Id::index))])
            .sum()
    }

    /// Adds the trials of `other`.
    pub fn merge(&mut self, other: &Tally) {
        macro_rules! add {
            ($($count:ident)*; $($list:ident)*) => {
                $(self.$count += other.$count;)*
                $(other.$list.iter().enumerate().for_each(|(index, more)| *entry(&mut self.$list, index) += more);)*
            };
        }
        add!(trials won over unfinished looped hits hits_squared;
            lengths win_lengths appearances hits_taken arrivals actions attacks attack_hits cubes hero_heat enemy_heat
            abilities_known ability_uses items_carried item_uses cues
            lost_when passages choices choice_games choice_wins button_games button_wins);
        self.lost.iter_mut().zip(other.lost).for_each(|(sum, more)| *sum += more);
        other
            .first_wins
            .iter()
            .enumerate()
            .for_each(|(index, trial)| keep_least(entry(&mut self.first_wins, index), *trial));
        keep_least(&mut self.quickest_loss, other.quickest_loss);
        self.keep_first_loop(other.first_loop.clone());
    }

    fn keep_first_loop(&mut self, other: Option<(u32, Refusal)>) {
        let both = self.first_loop.take().into_iter().chain(other);
        self.first_loop = both.min_by_key(|(trial, _)| *trial);
    }

    /// Counts one step's events. `game` is the game after the step.
    pub(super) fn count(
        &mut self,
        rules: &Rules,
        game: &Game,
        events: &[Event],
        notes: &mut Notes,
    ) {
        let mut is_from_item = false;
        for event in events {
            match *event {
                Event::FigureArrived { id, ref figure } => {
                    figure.knows().iter().for_each(|id| self.abilities_known[id.index()] += 1);
                    for carried in figure.items() {
                        self.items_carried[carried.item.index()] += 1;
                    }
                    match (game[id].enemy_card(), person(rules, game, id)) {
                        (Some(card), _) => self.arrivals[card.index()] += 1,
                        (_, person) => {
                            person.into_iter().for_each(|index| self.appearances[index] += 1)
                        }
                    }
                }
                Event::ActionTaken { enemy, cube, gave_way } => {
                    let Some(card) = game[enemy].enemy_card() else { continue };
                    self.actions[Self::action(
                        rules,
                        card.index(),
                        cube.filter(|_| !gave_way).map(Id::index),
                    )] += 1;
                    self.cubes[cube.map_or(rules.cubes.len(), Id::index)] += 1;
                }
                Event::AttackMade { shown, target, hit, .. } => {
                    let index =
                        Self::attack(shown.strike.attack.role.index(), shown.strike.attack.column);
                    self.attacks[index] += 1;
                    self.attack_hits[index] += u64::from(hit);
                    notes.hits += u64::from(hit);
                    if let Some(index) = person(rules, game, target) {
                        self.hits_taken[index] += u64::from(hit);
                    }
                }
                Event::ItemGained { ref carried, .. } => {
                    self.items_carried[carried.item.index()] += 1
                }
                Event::ItemUsed { item, .. } => {
                    self.item_uses[item.index()] += 1;
                    is_from_item = true;
                }
                Event::AbilityUsed { user, ability, .. }
                    if !is_from_item && game[user].is_hero() =>
                {
                    self.ability_uses[ability.index()] += 1
                }
                Event::CueFired { cue, .. } => self.cues[cue.index()] += 1,
                Event::PassageTold { passage, .. } => self.passages[passage.index()] += 1,
                Event::OptionTaken { passage, option: Some(option) } => {
                    let option = Self::option(passage, option);
                    *entry(&mut self.choices, option) += 1;
                    if !notes.options.contains(&option) {
                        notes.options.push(option);
                    }
                }
                Event::DieRolled { .. } => notes.is_in_phase = true,
                _ => {}
            }
        }
        // A passage splits a phase into several steps.
        if game.phase.is_none() && std::mem::take(&mut notes.is_in_phase) {
            self.count_places(rules, game);
        }
    }

    fn count_places(&mut self, rules: &Rules, game: &Game) {
        if game.map(rules).is_none() {
            return;
        }
        for (heat, figures) in
            [(&mut self.hero_heat, &game.party), (&mut self.enemy_heat, &game.board)]
        {
            let figures = figures.iter().map(|id| &game[*id]);
            figures
                .filter(|figure| !matches!(figure.kind, Kind::Npc { .. }))
                .filter_map(|figure| figure.section)
                .for_each(|section| heat[section as usize] += 1);
        }
    }

    /// Counts how a trial ended.
    pub(super) fn close(
        &mut self,
        game: &Game,
        trial: u32,
        notes: &Notes,
        refusal: Option<Refusal>,
    ) {
        self.trials += 1;
        self.hits += notes.hits;
        self.hits_squared += notes.hits * notes.hits;
        let Some(ending) = game.ending.filter(|_| refusal.is_none()) else {
            self.unfinished += 1;
            self.looped += u64::from(refusal.is_some());
            return self.keep_first_loop(refusal.map(|refusal| (trial, refusal)));
        };
        let round = game.round.max(0) as usize;
        *entry(&mut self.lengths, round) += 1;
        for &option in &notes.options {
            *entry(&mut self.choice_games, option) += 1;
            *entry(&mut self.choice_wins, option) += u64::from(ending.outcome == Outcome::Won);
        }
        for &(cue, is_tapped) in &notes.buttons {
            let button = Self::button(cue, is_tapped);
            *entry(&mut self.button_games, button) += 1;
            *entry(&mut self.button_wins, button) += u64::from(ending.outcome == Outcome::Won);
        }
        match ending.outcome {
            Outcome::Over => self.over += 1,
            Outcome::Won => {
                self.won += 1;
                *entry(&mut self.win_lengths, round) += 1;
                keep_least(entry(&mut self.first_wins, round), Some(trial));
            }
            Outcome::Lost => {
                let cause = match ending.cause {
                    Cause::RoundsRanOut => 0,
                    Cause::NpcFell(_) => 1,
                    Cause::HeroesDown => 2,
                    _ => 3,
                };
                self.lost[cause] += 1;
                if let Cause::Lose(proviso) = ending.cause {
                    *entry(&mut self.lost_when, proviso) += 1;
                }
                keep_least(&mut self.quickest_loss, Some((game.round, trial)));
            }
        }
    }
}

fn person(rules: &Rules, game: &Game, id: FigureId) -> Option<usize> {
    match game[id].kind {
        Kind::Hero { card } => card.map(Id::index),
        Kind::Npc { card } => Some(rules.heroes.len() + card.index()),
        Kind::Enemy { .. } => None,
    }
}

/// The item at `index`. The list grows to have it.
fn entry<T: Default + Clone>(list: &mut Vec<T>, index: usize) -> &mut T {
    list.resize(list.len().max(index + 1), T::default());
    &mut list[index]
}

fn keep_least<T: Ord>(least: &mut Option<T>, other: Option<T>) {
    *least = least.take().into_iter().chain(other).min();
}
