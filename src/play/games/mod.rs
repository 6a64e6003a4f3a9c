//! The list of games.

use leptos::prelude::*;

#[component]
pub fn GamesScreen() -> impl IntoView {}
