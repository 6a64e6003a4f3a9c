//! The sign that says who is at a shared game, and whether this device is in step.

use leptos::prelude::*;
use live::Standing;
use words::t;

use crate::play::state::together::{Presence, wording};
use crate::play::state::use_app;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Sign {
    class: &'static str,
    standing: String,
    company: String,
}

fn sign(presence: &Presence) -> Sign {
    let players = presence.others.iter().filter(|other| other.is_player);
    let watchers = presence.others.len() - players.clone().count();
    let mut names: Vec<String> = players.map(wording::name).collect();
    // Alone with a big screen, a player must not think that the others are still there.
    names.extend(
        (watchers > 0 && !names.is_empty()).then(|| t!("together-watchers", count = watchers)),
    );
    Sign {
        class: match presence.standing {
            Standing::InStep => "company in-step",
            Standing::Connecting | Standing::CatchingUp(_) | Standing::Waiting => "company",
            _ => "company cut-off",
        },
        standing: wording::standing(&presence.standing),
        company: match presence.standing {
            _ if !names.is_empty() => t!("together-with", names = words::commas(&names)),
            Standing::InStep => t!("together-nobody-else"),
            _ => String::new(),
        },
    }
}

/// Nothing unless the game is shared. It announces nothing, since reconnecting is silent.
#[component]
pub fn Company() -> impl IntoView {
    let app = use_app();
    let sign = Memo::new(move |_| app.together.with(sign));
    move || {
        sign.get().map(|Sign { class, standing, company }| {
            view! { <p class=class><b>{standing}</b>" "{company}</p> }
        })
    }
}
