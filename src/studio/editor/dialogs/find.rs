//! The two lists whose rows jump to a field: problems, and the results of a search.

use design::outline;
use engine::json::Path;
use leptos::prelude::*;
use words::t;

use crate::studio::state::Studio;
use crate::ui::{Choice, Sheet};

#[derive(Clone, PartialEq)]
struct Finding {
    at: Path,
    title: String,
    trail: String,
    kind: &'static str,
}

#[component]
pub fn ProblemsSheet() -> impl IntoView {
    let studio = Studio::get();
    let lead = Memo::new(move |_| {
        let checked = studio.checked.read();
        match (checked.errors(), checked.faults.len()) {
            (_, 0) => t!("studio-problems-none"),
            (0, _) => t!("studio-problems-warnings"),
            _ => t!("studio-problems-errors"),
        }
    });
    let findings = Memo::new(move |_| {
        let checked = studio.checked.read();
        let findings = checked.faults.iter().map(|fault| Finding {
            at: fault.at.clone(),
            title: fault.text.clone(),
            trail: studio.trail(&fault.at),
            kind: fault.severity.class(),
        });
        findings.collect()
    });
    view! {
        <Sheet title=t!("studio-problems")>
            <p class="quiet">{lead}</p>
            <Findings findings />
        </Sheet>
    }
}

#[component]
pub fn SearchSheet() -> impl IntoView {
    let studio = Studio::get();
    let query = RwSignal::new(String::new());
    let findings = Memo::new(move |_| {
        let found = studio.with_settled_pack(|pack| outline::search(pack, &query.read()));
        let finding = |(at, title): (Path, String)| Finding {
            trail: studio.trail(&at.parent()),
            at,
            title,
            kind: "",
        };
        found.into_iter().map(finding).collect::<Vec<_>>()
    });
    let is_fruitless =
        Memo::new(move |_| findings.read().is_empty() && !query.read().trim().is_empty());
    view! {
        <Sheet title=t!("studio-search") is_tall=true>
            <input
                type="search"
                autofocus
                data-column="found"
                aria-label=t!("studio-search-label")
                placeholder=t!("studio-search-placeholder")
                bind:value=query
            />
            <Findings findings />
            <Show when=move || is_fruitless.get()>
                <p class="quiet">{t!("studio-search-nothing")}</p>
            </Show>
        </Sheet>
    }
}

#[component]
fn Findings(findings: Memo<Vec<Finding>>) -> impl IntoView {
    let studio = Studio::get();
    let row = move |(_, Finding { at, title, trail, kind })| {
        let jump = move |_| studio.jump_to(at.clone(), true);
        view! { <Choice title detail=trail kind attr:data-column="found" on:click=jump /> }
    };
    view! {
        <For
            each=move || findings.get().into_iter().enumerate()
            key=|(index, finding)| (*index, finding.at.to_string(), finding.title.clone())
            children=row
        />
    }
}
