//! Real games, set against simulated ones.
