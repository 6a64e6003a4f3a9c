//! Copying a game over another, into the memory that the other already has.
//!
//! The Lab does that for every trial, and a derived `clone_from` would allocate it all anew.

use super::{Carried, Deck, Figure, Game, Talents};

/// A field that is left out of a list does not compile.
macro_rules! clone_by_field {
    ($($kind:ident { $($field:ident)* })*) => {$(
        impl Clone for $kind {
            fn clone(&self) -> Self {
                Self { $($field: Clone::clone(&self.$field)),* }
            }

            fn clone_from(&mut self, source: &Self) {
                $(Clone::clone_from(&mut self.$field, &source.$field);)*
            }
        }
    )*};
}

clone_by_field! {
    Game {
        scene round tracking figures board party decks phase waiting unanswered blocks pending
        closed fired earlier_figures has_begun ending plays_on defeated asking difficulty counters
        carried_counters drawn_rows is_refereed turns
    }
    Figure {
        kind name species health defences tracks target_rate talents slots section conditions
        in_play exit opening opening_items due rolled skips number adjustments
    }
    Talents { knows training items tiredness experience }
    Carried { item charges }
    Deck { piles reshuffles_due }
}
