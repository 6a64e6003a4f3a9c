//! The exact odds, a topic at a time.

use engine::Rules;
use engine::pack::{AttackId, Id, MOST_HEROES, Person, Role};
use lab::{Finding, Terms, odds};
use leptos::prelude::*;
use words::{Message, message, t};

use super::chart::{Curves, FindingPanel, FindingTable, Plot};
use super::model::odds::{Entry, Question, SlowOdds, Topic, party, toggle_hero};
use super::state::LabContext;
use super::terms_fields::{ChoiceFields, DifficultySelect};
use super::widgets::{ExportButton, Panel, Segments, item};
use crate::ui::{Button, aria};

const TOPICS: [(Topic, Message); 4] = [
    (Topic::Attacks, message!("lab-attacks")),
    (Topic::Tables, message!("lab-tables")),
    (Topic::Slow(Question::Encounters), message!("lab-encounters")),
    (Topic::Slow(Question::FirstPhase), message!("lab-first-phase")),
];

#[derive(Clone, Default, PartialEq)]
struct RoleOdds {
    name: String,
    plot: Plot,
    by_defence: Finding,
    by_hero: Finding,
}

/// The odds of each role that has an attack.
fn attack_odds(rules: &Rules, terms: &Terms) -> Vec<RoleOdds> {
    let attackers = Id::each(&rules.roles).filter(|(_, role)| !role.attacks.is_empty());
    let roles = attackers.map(|(id, role)| {
        let [by_defence, by_hero] = odds::attack_findings(rules, terms, id);
        RoleOdds { name: role.name.clone(), plot: plot(rules, terms, id), by_defence, by_hero }
    });
    roles.collect()
}

fn plot(rules: &Rules, terms: &Terms, role: Id<Role>) -> Plot {
    let defences = odds::defences_to_show(rules, terms, role);
    let curves = rules[role].attacks.iter().enumerate().map(|(column, attack)| {
        let against = &rules.defences[attack.against.id().index()].name;
        let name = t!("lab-curve", attack = &attack.name, defence = against);
        (name, odds::attack_curve(rules, terms, AttackId { role, column }, &defences))
    });
    Plot::new(&defences, curves.collect())
}

fn table_odds(rules: &Rules) -> Vec<Finding> {
    Id::each(&rules.tables).map(|(table, _)| odds::table_finding(rules, table)).collect()
}

/// The name and the text of the file to export.
fn spreadsheet(rules: &Rules, topic: Topic, findings: &[Finding]) -> Option<(String, String)> {
    let (_, title) = TOPICS.iter().find(|(other, _)| *other == topic)?;
    Some((t!("lab-odds-file", pack = &rules.name, topic = title.text()), Finding::csv(findings)))
}

#[component]
pub fn OddsPage() -> impl IntoView {
    let LabContext { state, .. } = expect_context();
    view! {
        <div class="odds-page stack">
            <Segments label=t!("lab-topic") options=TOPICS value=state.topic />
            <Show when=move || state.topic.get() != Topic::Tables>
                <div class="terms">
                    <DifficultySelect />
                    <Show when=move || state.topic.get() == Topic::Slow(Question::FirstPhase)>
                        <ChoiceFields />
                    </Show>
                </div>
            </Show>
            {move || match state.topic.get() {
                Topic::Attacks => view! { <Attacks /> }.into_any(),
                Topic::Tables => view! { <Tables /> }.into_any(),
                Topic::Slow(question) => view! { <SlowTopic question /> }.into_any(),
            }}
        </div>
    }
}

/// Says what the pack needs for a topic to have any odds.
#[component]
fn Missing(text: Message) -> impl IntoView {
    view! { <p class="panel quiet">{text.text()}</p> }
}

#[component]
fn Attacks() -> impl IntoView {
    let LabContext { state, rules, .. } = expect_context();
    let roles = Memo::new(move |_| attack_odds(&rules.get(), &state.terms.read()));
    let file = Callback::new(move |()| {
        let findings = roles.get().into_iter().flat_map(|role| [role.by_defence, role.by_hero]);
        spreadsheet(&rules.get(), Topic::Attacks, &findings.collect::<Vec<_>>())
    });
    view! {
        <Show
            when=move || !roles.read().is_empty()
            fallback=|| view! { <Missing text=message!("lab-needs-attack") /> }
        >
            <div class="findings">
                <For each=move || 0..roles.read().len() key=|index| *index let(index)>
                    <RolePanel role=item(roles, index) />
                </For>
            </div>
            <ExportButton file />
        </Show>
    }
}

#[component]
fn RolePanel(role: Memo<RoleOdds>) -> impl IntoView {
    let by_hero = Memo::new(move |_| role.read().by_hero.clone());
    let by_defence = Memo::new(move |_| role.read().by_defence.clone());
    view! {
        <Panel title=move || role.read().name.clone() note=move || by_defence.read().note.clone()>
            {move || view! { <Curves plot=role.read().plot.clone() label=t!("lab-plot") axis=t!("lab-plot-axis") /> }}
            <Show when=move || !by_hero.read().lines.is_empty()>
                <FindingTable finding=by_hero />
            </Show>
            <details>
                <summary>{t!("lab-each-defence")}</summary>
                <FindingTable finding=by_defence />
            </details>
        </Panel>
    }
}

#[component]
fn Tables() -> impl IntoView {
    let LabContext { rules, .. } = expect_context();
    let tables = Memo::new(move |_| table_odds(&rules.get()));
    let file = Callback::new(move |()| spreadsheet(&rules.get(), Topic::Tables, &tables.read()));
    view! {
        <Show
            when=move || !tables.read().is_empty()
            fallback=|| view! { <Missing text=message!("lab-needs-table") /> }
        >
            <div class="findings">
                <For each=move || 0..tables.read().len() key=|index| *index let(index)>
                    <FindingPanel finding=item(tables, index) />
                </For>
            </div>
            <ExportButton file />
        </Show>
    }
}

#[component]
fn SlowTopic(question: Question) -> impl IntoView {
    let LabContext { state, rules, .. } = expect_context();
    let party = Memo::new(move |_| party(&rules.get(), &state.picked_heroes.read()));
    Effect::new(move || state.ask(rules.get(), question, party.get(), state.terms.get()));
    let failure = Memo::new(move |_| state.slow_odds.read().as_ref()?.failure.clone());
    // The last question's answers are there until the effect has run.
    let is_asked =
        move || state.slow_odds.read().as_ref().is_some_and(|odds| odds.question == question);
    view! {
        <Show when=move || !party.read().is_empty()>
            <PartyPicker party />
        </Show>
        <Show when=move || is_asked() && failure.read().is_none()>
            <SlowAnswers question />
        </Show>
        <Show when=move || failure.read().is_some()>
            <p class="panel error" role="alert">{failure}</p>
            <Button label=t!("lab-try-again") on:click=move |_| state.ask_again() />
        </Show>
    }
}

#[component]
fn PartyPicker(party: Memo<Vec<Id<Person>>>) -> impl IntoView {
    let LabContext { state, rules, messages, .. } = expect_context();
    let heroes = move || {
        Id::each(&rules.get().heroes).map(|(id, hero)| (id, hero.name.clone())).collect::<Vec<_>>()
    };
    let toggle = move |hero| match toggle_hero(&rules.get(), &state.picked_heroes.get(), hero) {
        Some(picked) => state.picked_heroes.set(picked),
        None => messages.toast(t!("lab-party-limits", most = MOST_HEROES)),
    };
    view! {
        <div class="field">
            <span>{t!("lab-party")}</span>
            <div class="buttons" role="group" aria-label=t!("lab-party")>
                <For each=heroes key=Clone::clone let((hero, name))>
                    <Button
                        label=name
                        attr:aria-pressed=move || aria(party.read().contains(&hero))
                        on:click=move |_| toggle(hero)
                    />
                </For>
            </div>
        </div>
    }
}

#[component]
fn SlowAnswers(question: Question) -> impl IntoView {
    let LabContext { state, rules, .. } = expect_context();
    let odds = state.slow_odds;
    let count = Memo::new(move |_| odds.read().as_ref().map_or(0, |odds| odds.entries.len()));
    let answered = Memo::new(move |_| odds.read().as_ref().map_or(0, SlowOdds::answered));
    let findings = Memo::new(move |_| odds.read().as_ref().and_then(SlowOdds::findings));
    let file =
        Callback::new(move |()| spreadsheet(&rules.get(), Topic::Slow(question), &findings.get()?));
    let text = match question {
        Question::Encounters => message!("lab-needs-encounter"),
        Question::FirstPhase => message!("lab-needs-scene"),
    };
    let panel = move |index: usize| {
        let entry = Memo::new(move |_| odds.read().as_ref()?.entries.get(index).cloned());
        move || entry.get().map(|entry| view! { <EntryPanel entry /> })
    };
    view! {
        <Show when=move || count.get() != 0 fallback=move || view! { <Missing text /> }>
            <Show when=move || findings.read().is_none()>
                <div class="progress">
                    <p role="status">{t!("lab-pending")}</p>
                    <progress aria-label=t!("lab-answers-found") max=count value=answered />
                    <small>{move || t!("lab-answers-so-far", found = answered.get(), all = count.get())}</small>
                </div>
            </Show>
            <div class="findings">
                <For each=move || 0..count.get() key=|index| *index children=panel />
            </div>
            <Show when=move || findings.read().is_some()>
                <ExportButton file />
            </Show>
        </Show>
    }
}

#[component]
fn EntryPanel(entry: Entry) -> impl IntoView {
    match entry {
        Entry::Pending { name } => view! {
            <Panel kind="pending" title=name note=t!("lab-pending-note")>
                <progress aria-label=t!("lab-pending") />
            </Panel>
        }
        .into_any(),
        Entry::Refused { name, reason } => view! {
            <Panel title=name>
                <p class="error">{reason}</p>
            </Panel>
        }
        .into_any(),
        Entry::Found(finding) => view! { <FindingPanel finding /> }.into_any(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::studio::lab::model::fixtures::{REFERENCE, read};

    #[test]
    fn each_role_has_its_attacks_against_each_hero() {
        let rules = read(REFERENCE);
        let roles = attack_odds(&rules, &Terms::USUAL);
        assert!(roles.iter().map(|role| &role.name).eq(rules.roles.iter().map(|role| &role.name)));
        let heroes = roles[0].by_hero.lines.iter().map(|line| &line.label);
        assert!(heroes.eq(rules.heroes.iter().map(|hero| &hero.name)));
    }

    #[test]
    fn a_spreadsheet_is_named_after_the_pack_and_the_topic() {
        let rules = read(REFERENCE);
        let (name, text) = spreadsheet(&rules, Topic::Tables, &table_odds(&rules)).unwrap();
        assert_eq!(name, "Reference pack odds Tables");
        assert!(text.starts_with("Table,Row,Measure,Value,Low,High,Ways,Out of"), "{text}");
        assert!(text.contains("\nPatrol,"), "{text}");
    }
}
