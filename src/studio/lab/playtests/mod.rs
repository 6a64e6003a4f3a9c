//! The results that players have sent.

use leptos::prelude::*;

#[component]
pub fn PlaytestsPage() -> impl IntoView {}
