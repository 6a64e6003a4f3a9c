//! What an import would add, change and remove, or what is in its way.

use design::csv::{Imported, Preview};
use leptos::prelude::*;
use words::{Problem, t};

/// Of each kind of change.
const MOST_NAMED: usize = 60;

#[component]
pub fn Outcome(preview: Signal<Option<Preview>>) -> impl IntoView {
    let shown = move || {
        Some(match &preview.read().as_ref()?.outcome {
            Ok(imported) => changes(imported).into_any(),
            Err(problems) => faults(problems).into_any(),
        })
    };
    view! { <div class="import-outcome" role="status">{shown}</div> }
}

/// The outcome in a few words.
pub fn gist(outcome: &Result<Imported, Vec<Problem>>) -> String {
    match outcome {
        Ok(imported) => imported.notes.first().cloned().unwrap_or_default(),
        Err(problems) => t!("import-faults", count = problems.len()),
    }
}

fn faults(problems: &[Problem]) -> impl IntoView + use<> {
    let lines =
        problems.iter().map(|problem| view! { <li>{words::sentence(problem.to_string())}</li> });
    view! {
        <b class="why">{t!("import-faults", count = problems.len())}</b>
        <ul class="lines why">{lines.collect_view()}</ul>
    }
}

fn changes(imported: &Imported) -> impl IntoView + use<> {
    let Imported { notes, changes, .. } = imported;
    let group = |kind: &'static str, title: String, names: Vec<String>| {
        (!names.is_empty()).then(|| {
            let names = names.into_iter().map(|name| view! { <li>{name}</li> });
            view! {
                <section class=kind>
                    <h3>{title}</h3>
                    <ul>{names.collect_view()}</ul>
                </section>
            }
        })
    };
    view! {
        <b>{notes.first().cloned()}</b>
        {group("names added", t!("import-added"), first_of(&changes.added))}
        {group("names changed", t!("import-changed"), first_of(&changes.changed))}
        {group("names removed", t!("import-removed"), first_of(&changes.removed))}
        {group("import-assumed", t!("import-assumed"), notes.iter().skip(1).cloned().map(words::sentence).collect())}
    }
}

fn first_of(names: &[String]) -> Vec<String> {
    let rest = names.len().saturating_sub(MOST_NAMED);
    let more = (rest > 0).then(|| t!("import-more", count = rest));
    names.iter().take(MOST_NAMED).cloned().chain(more).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_ends_in_a_count() {
        assert_eq!(first_of(&vec!["Rat".into(); 60]).last().unwrap(), "Rat");
        assert_eq!(first_of(&vec!["Rat".into(); 63])[60..], ["and 3 more"]);
    }
}
