//! What an import would add, change and remove, or what is in its way.

use design::csv::{Changes, Imported, Preview};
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
        Ok(Imported { notes, changes, .. }) if *changes == Changes::default() => {
            notes.first().cloned().unwrap_or_default()
        }
        Ok(Imported { changes, .. }) => {
            let few = |names: &[String]| match names {
                [] => None,
                [only] => Some(only.clone()),
                _ => Some(names.len().to_string()),
            };
            let parts = [
                few(&changes.added).map(|what| t!("import-adds", what = what)),
                few(&changes.changed).map(|what| t!("import-changes", what = what)),
                few(&changes.removed).map(|what| t!("import-removes", what = what)),
            ];
            words::commas(&parts.into_iter().flatten().collect::<Vec<_>>())
        }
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
    fn the_gist_names_one_change_and_counts_several() {
        let changes = Changes {
            added: vec!["Nip".into(), "Gnaw".into()],
            changed: vec!["Maul (Bite 3 → 4)".into()],
            removed: Vec::new(),
        };
        let imported =
            Imported { list: Default::default(), is_changed: true, notes: Vec::new(), changes };
        assert_eq!(gist(&Ok(imported)), "adds 2, changes Maul (Bite 3 → 4)");
    }

    #[test]
    fn a_long_list_ends_in_a_count() {
        assert_eq!(first_of(&vec!["Rat".into(); 60]).last().unwrap(), "Rat");
        assert_eq!(first_of(&vec!["Rat".into(); 63])[60..], ["and 3 more"]);
    }
}
