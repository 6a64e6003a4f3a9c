//! The sheets that slide over a screen.

use leptos::prelude::*;

#[component]
pub fn Sheets() -> impl IntoView {}
