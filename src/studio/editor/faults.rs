//! What is wrong at a place.

use design::outline;
use engine::json::{self, ValueExt};
use leptos::prelude::*;
use words::t;

use crate::studio::state::{Fault, Place, Severity};
use crate::ui::{Button, Icon};

/// How much of a misfit's JSON is shown.
const LONGEST_EXCERPT: usize = 120;

/// The errors or warnings at a place.
#[component]
pub fn Faults(
    place: Place,
    /// Also those inside it, where nothing else shows them.
    #[prop(optional)]
    with_inner: bool,
) -> impl IntoView {
    let faults = place.checked_memo(move |checked, at| {
        let is_here = |fault: &&Fault| fault.at == *at || (with_inner && fault.at.is_within(at));
        checked.faults.iter().filter(is_here).cloned().collect::<Vec<_>>()
    });
    let line = |fault: Fault| view! { <p class=fault.severity.class()>{fault.text}</p> };
    view! { <div class="faults">{move || faults.get().into_iter().map(line).collect_view()}</div> }
}

/// A mark for a row with a problem somewhere inside.
#[component]
pub fn Flag(severity: Memo<Option<Severity>>) -> impl IntoView {
    move || {
        let severity = severity.get()?;
        let label = match severity {
            Severity::Error => t!("studio-has-error"),
            Severity::Warning => t!("studio-has-warning"),
        };
        Some(view! {
            <span class=format!("flag {}", severity.class()) role="img" aria-label=label>
                <Icon name="warning" />
            </span>
        })
    }
}

/// Something from a file that no field can show. It is kept until the designer removes it.
#[component]
pub fn Misfit(place: Place, why: String) -> impl IntoView {
    let excerpt =
        place.memo(|value| value.compact().chars().take(LONGEST_EXCERPT).collect::<String>());
    let label =
        place.pack_memo(|pack, at| t!("studio-remove-named", name = outline::trail(pack, at)));
    let remove = move |_| {
        place.edit(&t!("studio-remove"), |draft, at| {
            if at.0.is_empty() { draft.set(at, json::object([])) } else { draft.remove(at) }
        });
    };
    view! {
        <div class="absent wide" data-at=place.anchor()>
            <p class="error">{why} " " <small>{excerpt}</small></p>
            <Button label=t!("studio-remove-it") attr:aria-label=label on:click=remove />
            <Faults place />
        </div>
    }
}
