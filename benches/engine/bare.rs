//! The games of `pack.json` with no engine: the same rolls, target picks and draws, hard-coded.
//!
//! It is the floor that the engine is measured against, so it does nothing that it can avoid.

use rand::rngs::Xoshiro128PlusPlus;
use rand::{RngExt, SeedableRng};

const ROUNDS: usize = 10;
const CARDS: usize = 12;

/// By role: each card's light and heavy number.
const DECKS: [[[u8; 2]; CARDS]; 3] = [
    [
        [1, 2],
        [1, 3],
        [2, 3],
        [2, 4],
        [2, 4],
        [3, 4],
        [3, 5],
        [3, 5],
        [4, 5],
        [4, 6],
        [5, 6],
        [6, 7],
    ],
    [
        [1, 2],
        [2, 2],
        [2, 3],
        [2, 3],
        [3, 4],
        [3, 4],
        [3, 5],
        [4, 5],
        [4, 5],
        [5, 6],
        [5, 6],
        [5, 7],
    ],
    [
        [0, 2],
        [1, 2],
        [1, 3],
        [2, 3],
        [2, 4],
        [3, 4],
        [3, 5],
        [4, 5],
        [4, 6],
        [5, 6],
        [6, 7],
        [6, 8],
    ],
];

const LIGHT: Option<usize> = Some(0);
const HEAVY: Option<usize> = Some(1);

/// Each enemy's role, and its attack for each face of the die.
const ENEMIES: [(usize, [Option<usize>; 4]); 7] = [
    (0, [LIGHT, LIGHT, HEAVY, None]),
    (0, [LIGHT, HEAVY, None, LIGHT]),
    (0, [HEAVY, None, LIGHT, HEAVY]),
    (1, [None, LIGHT, HEAVY, LIGHT]),
    (1, [LIGHT, HEAVY, LIGHT, HEAVY]),
    (2, [HEAVY, LIGHT, None, HEAVY]),
    (2, [LIGHT, None, HEAVY, LIGHT]),
];

/// By hero: the defence against each role.
const DEFENCES: [[u8; 3]; 4] = [[3, 5, 4], [5, 3, 4], [3, 4, 6], [4, 4, 4]];

/// The running totals of the heroes' target rates.
const RATES: [u32; 4] = [100, 300, 400, 450];

/// The hits in this many games.
pub fn play(games: u32) -> u64 {
    let (mut luck, mut hits) = (Xoshiro128PlusPlus::seed_from_u64(1), 0);
    for _ in 0..games {
        let (mut decks, mut left) = (DECKS, [CARDS; 3]);
        for _ in 0..ROUNDS {
            let face = luck.random_range(0..4u32) as usize;
            for (role, attacks) in &ENEMIES {
                let Some(attack) = attacks[face] else { continue };
                let point = luck.random_range(0..RATES[3]);
                let target = RATES.iter().filter(|total| **total <= point).count();
                let (deck, left) = (&mut decks[*role], &mut left[*role]);
                let drawn = luck.random_range(0..*left as u32) as usize;
                hits += u64::from(deck[drawn][attack] >= DEFENCES[target][*role]);
                deck.swap(drawn, *left - 1);
                *left = if *left == 1 { CARDS } else { *left - 1 };
            }
        }
    }
    hits
}
