//! The engine's tests, as one program so that it is linked once. Each name is the rule it proves.

mod attacks;
mod conditions;
mod cubes;
mod cues;
mod decks;
mod fantasy;
mod history;
mod luck;
mod map;
mod overruling;
mod packs;
mod paths;
mod phase;
mod playthrough;
mod properties;
mod saves;
mod scenes;
mod starter;
mod table;
mod words;
