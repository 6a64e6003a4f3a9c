//! The games that a walk keeps between its stages, in little memory.

use std::hash::{Hash, Hasher};

use engine::game::{Deck, Game, Pile};

/// A game without the decks that are as the walk found them, so that unused roles cost nothing.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct State<T> {
    game: Game,
    /// The decks that differ, each with its position.
    decks: Vec<(usize, Deck)>,
    /// What the question keeps count of.
    notes: T,
}

/// The one whole game that states are played on, each in its turn.
pub(super) struct Bench<'a, T> {
    pub game: Game,
    pub notes: T,
    first_decks: &'a [Deck],
    /// The last state that was read off, kept for its memory.
    state: State<T>,
}

impl<'a, T: Copy> Bench<'a, T> {
    pub fn new(game: &'a Game, notes: T) -> Self {
        let state = State { game: Game::default(), decks: Vec::new(), notes };
        Self { game: game.clone(), notes, first_decks: &game.decks, state }
    }

    pub fn load(&mut self, state: &State<T>) {
        let mut decks = std::mem::take(&mut self.game.decks);
        for (deck, first) in decks.iter_mut().zip(self.first_decks) {
            if differ(deck, first) {
                deck.clone_from(first);
            }
        }
        state.decks.iter().for_each(|(at, deck)| decks[*at].clone_from(deck));
        self.game.clone_from(&state.game);
        (self.game.decks, self.notes) = (decks, state.notes);
    }

    /// The game as a state. Load one before playing on.
    pub fn unload(&mut self) -> &State<T> {
        std::mem::swap(&mut self.game, &mut self.state.game);
        std::mem::swap(&mut self.game.decks, &mut self.state.game.decks);
        self.state.decks.clear();
        for (at, (deck, first)) in self.game.decks.iter().zip(self.first_decks).enumerate() {
            if differ(deck, first) {
                let mut deck = deck.clone();
                deck.sort_discards();
                self.state.decks.push((at, deck));
            }
        }
        self.state.notes = self.notes;
        &self.state
    }
}

/// The pool is long, and is whatever cards the other piles lack, so it is not compared.
fn differ(one: &Deck, other: &Deck) -> bool {
    one.reshuffles_due != other.reshuffles_due
        || Pile::ALL.into_iter().any(|pile| pile != Pile::Pool && one[pile] != other[pile])
}

impl<T: Hash> State<T> {
    /// About how many bytes it takes, and the same number on any machine. Hashing visits every
    /// field, so one that a game gains later is counted too.
    pub fn size(&self) -> u64 {
        let mut scales = Scales(0);
        self.hash(&mut scales);
        scales.0
    }
}

struct Scales(u64);

impl Hasher for Scales {
    fn write(&mut self, bytes: &[u8]) {
        self.0 += bytes.len() as u64;
    }

    /// The length of a list, which also has a pointer, a capacity and the allocator's own share.
    fn write_usize(&mut self, _: usize) {
        self.0 += 48;
    }

    /// Which variant an enum is.
    fn write_isize(&mut self, _: isize) {
        self.0 += 8;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
