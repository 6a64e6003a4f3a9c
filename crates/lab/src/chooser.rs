//! Answering for the players: a passage's options, and questions about who is where.

use engine::chance::{Chance, Stream, Weights};
use engine::game::{Game, Phase};
use engine::pack::{Id, Passage, Rules};
use engine::rules::passages::{self, OpenPassage};
use engine::rules::{Command, Refusal};

use crate::terms::Terms;

/// More passages than this from one action are taken to be a circle.
pub(crate) const MOST_PASSAGES: u32 = 1_000;

/// It takes the options that it was told to while they are open, and leaves the rest to chance.
#[derive(Clone)]
pub(crate) struct Chooser {
    told: Vec<(Id<Passage>, usize)>,
}

/// The passages that have come one after another.
pub(crate) struct Streak {
    most: u32,
    length: u32,
    /// Each enemy's action starts a new streak.
    phase: Option<Phase>,
    /// The last choice that was not left to chance, with the length at that time.
    told: Option<(u32, Id<Passage>, usize)>,
}

impl Chooser {
    pub fn new(rules: &Rules, terms: &Terms) -> Self {
        Self { told: terms.choices(rules).collect() }
    }

    /// The options of `passage` that it was told to take, the first choice first.
    pub fn told(&self, passage: Id<Passage>) -> impl Iterator<Item = usize> {
        self.told.iter().filter(move |(other, _)| *other == passage).map(|(_, option)| *option)
    }

    /// The answer to what `game` is asking.
    pub fn answer(
        &self,
        rules: &Rules,
        game: &Game,
        chance: &mut dyn Chance,
        streak: &mut Streak,
    ) -> Result<Command, Refusal> {
        let mut pick = |ways| chance.pick(Stream::Pattern, Weights::Even(ways));
        let Some(OpenPassage { passage, is_open, .. }) = passages::waiting(rules, game) else {
            return Ok(Command::Reply { is_yes: pick(2) == 0 });
        };
        let mut open = (0..is_open.len()).filter(|option| is_open[*option]);
        let ways = open.clone().count();
        let told = self.told(passage).find(|option| ways > 1 && is_open[*option]);
        streak.add(rules, game, passage, told)?;
        let option = told.or_else(|| open.nth(if ways > 1 { pick(ways) } else { 0 }));
        Ok(Command::Choose { option })
    }
}

impl Streak {
    pub fn up_to(most: u32) -> Self {
        Self { most, length: 0, phase: None, told: None }
    }

    /// Whether the action that `game` is in has told a passage.
    pub fn goes_on_in(&self, game: &Game) -> bool {
        self.length > 0 && self.phase == game.phase
    }

    fn add(
        &mut self,
        rules: &Rules,
        game: &Game,
        passage: Id<Passage>,
        told: Option<usize>,
    ) -> Result<(), Refusal> {
        if self.phase != game.phase {
            *self = Self { phase: game.phase, ..Self::up_to(self.most) };
        }
        self.length += 1;
        self.told = told.map(|option| (self.length, passage, option)).or(self.told);
        if self.length <= self.most {
            return Ok(());
        }
        // An early choice may only have led into the circle.
        let told = self.told.filter(|(length, ..)| length * 2 > self.most);
        let passage = &rules[told.map_or(passage, |(_, passage, _)| passage)];
        Err(Refusal::Circle {
            passage: passage.name.clone(),
            told: told.map(|(.., option)| passage.options[option].name.clone()),
        })
    }
}
