//! The engine's tests, as one program so that it is linked once. Each name is the rule it proves.

mod attacks;
mod cubes;
mod decks;
mod history;
mod luck;
mod overruling;
mod packs;
mod phase;
mod properties;
mod saves;
mod starter;
mod table;
mod words;
