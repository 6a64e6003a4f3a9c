//! The form for a hero who is not in the pack.

use std::ops::RangeInclusive;

use engine::pack::{Ability, Category, FULL_MARKS, Id, Item, LARGEST_NUMBER, Person, Species};
use engine::rules::Outfit;
use engine::rules::talents::{Proficiency, common_knowledge, is_tested};
use engine::{Command, Rules};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use words::t;

use crate::play::state::selection::toggle;
use crate::play::state::{GameView, use_play};
use crate::ui::{IconButton, Select, Stepper, Switch, TextField};

/// All that has been entered, but for the name.
#[derive(Clone, Debug, PartialEq)]
struct Entry {
    species: Option<Id<Species>>,
    /// None if it is not tracked.
    health: Option<i32>,
    defences: Vec<i32>,
    knows: Vec<Id<Ability>>,
    training: Vec<i32>,
    items: Vec<Id<Item>>,
}

impl Entry {
    /// An untrained hero, with the health and the defences of the pack's first.
    fn blank(rules: &Rules) -> Self {
        let first = rules.heroes.first();
        let defence = |(id, _)| first.and_then(|hero| hero.defences.get(id).copied()).unwrap_or(0);
        Self {
            species: None,
            health: first.and_then(|hero| hero.health),
            defences: Id::each(&rules.defences).map(defence).collect(),
            knows: common_knowledge(rules),
            training: vec![0; rules.abilities.len()],
            items: Vec::new(),
        }
    }

    fn like(rules: &Rules, hero: &Person) -> Self {
        let defence = |(id, _)| hero.defences.get(id).copied().unwrap_or(0);
        let training = |(id, _)| hero.training.get(id).copied().unwrap_or(0);
        Self {
            species: hero.species.as_ref().map(|species| species.id()),
            health: hero.health.or(Self::blank(rules).health),
            defences: Id::each(&rules.defences).map(defence).collect(),
            knows: hero.abilities.iter().map(|ability| ability.id()).collect(),
            training: Id::each(&rules.abilities).map(training).collect(),
            items: hero.items.iter().map(|item| item.id()).collect(),
        }
    }

    fn is_allowed(&self, rules: &Rules, ability: Id<Ability>) -> bool {
        Proficiency::trained(rules, self.species, ability, 0).category != Category::Forbidden
    }

    /// The abilities for which `is_meant` holds, and which the species allows.
    fn abilities(&self, rules: &Rules, is_meant: impl Fn(Id<Ability>) -> bool) -> Vec<Id<Ability>> {
        let all = (0..rules.abilities.len()).map(Id::new);
        all.filter(|id| self.is_allowed(rules, *id) && is_meant(*id)).collect()
    }

    /// Those in which training would count.
    fn skills(&self, rules: &Rules) -> Vec<Id<Ability>> {
        self.abilities(rules, |id| self.knows.contains(&id) || is_tested(rules, id))
    }

    fn command(&self, rules: &Rules, name: String) -> Command {
        let Self { species, health, defences, mut knows, training, items } = self.clone();
        knows.retain(|ability| self.is_allowed(rules, *ability));
        let outfit = Outfit { health, knows: Some(knows), training, items };
        Command::AddOwnHero { name, defences, species, outfit }
    }
}

#[component]
pub fn OwnHeroForm() -> impl IntoView {
    let play = use_play();
    let name = RwSignal::new(String::new());
    let entry = RwSignal::new(play.peek(|view| Entry::blank(view.rules)));
    let add = move |event: SubmitEvent| {
        event.prevent_default();
        play.send_and_close(&play.peek(|view| entry.read().command(view.rules, name.get())));
    };
    // A hero can go without health only where the pack's own do.
    let (health_label, least_health) = match entry.read_untracked().health {
        Some(_) => (t!("play-health"), 1),
        None => (t!("sheet-optional-health"), 0),
    };
    let defences = play.peek(|view| names(&view.rules.defences, |defence| &defence.name));
    let defences = defences.into_iter().enumerate().map(move |(at, label)| {
        let value = Signal::derive(move || entry.read().defences[at]);
        let set = move |to| entry.write().defences[at] = to;
        view! { <Number label value range={0..=LARGEST_NUMBER} set /> }
    });
    let [has_heroes, has_species, has_abilities, has_items] =
        play.peek(|GameView { rules, .. }| {
            [rules.heroes.len(), rules.species.len(), rules.abilities.len(), rules.items.len()]
                .map(|count| count > 0)
        });
    view! {
        <form class="stack" on:submit=add>
            <h3>{t!("sheet-own-hero")}</h3>
            <TextField
                label=t!("sheet-name")
                value=name
                is_required=true
                on_input=move |typed: String| name.set(typed)
            />
            {has_heroes.then(|| view! { <ModelField entry /> })}
            {has_species.then(|| view! { <SpeciesField entry /> })}
            <div class="steppers">
                <Number
                    label=health_label
                    value=Signal::derive(move || entry.read().health.unwrap_or(0))
                    range={least_health..=LARGEST_NUMBER}
                    set=move |to: i32| entry.write().health = (to > 0).then_some(to)
                />
                {defences.collect_view()}
            </div>
            {has_abilities.then(|| view! { <Skills entry /> })}
            {has_items.then(|| view! { <Items entry /> })}
            <button class="button primary">{t!("sheet-add-to-party")}</button>
        </form>
    }
}

fn names<T>(list: &[T], name: impl Fn(&T) -> &String) -> Vec<String> {
    list.iter().map(|entry| name(entry).clone()).collect()
}

/// A stepper that says why it does not take a number.
#[component]
fn Number(
    label: String,
    value: Signal<i32>,
    range: RangeInclusive<i32>,
    #[prop(default = 1)] step: i32,
    #[prop(into)] set: Callback<i32>,
) -> impl IntoView {
    let (messages, (least, most)) = (use_play().app.messages, range.clone().into_inner());
    let on_change = move |to| {
        if (least..=most).contains(&to) {
            set.run(to);
        } else {
            messages.toast(words::out_of_range(least, most));
        }
    };
    view! { <Stepper label value range step on_change /> }
}

/// Fills the form in from one of the pack's heroes.
#[component]
fn ModelField(entry: RwSignal<Entry>) -> impl IntoView {
    let (play, chosen) = (use_play(), RwSignal::new(0));
    let mut options = vec![t!("sheet-untrained-hero")];
    options.extend(play.peek(|view| names(&view.rules.heroes, |hero| &hero.name)));
    let on_change = move |index: usize| {
        chosen.set(index);
        entry.set(play.peek(|GameView { rules, .. }| match index.checked_sub(1) {
            Some(hero) => Entry::like(rules, &rules.heroes[hero]),
            None => Entry::blank(rules),
        }));
    };
    view! { <Select label=t!("sheet-start-from") options chosen on_change /> }
}

#[component]
fn SpeciesField(entry: RwSignal<Entry>) -> impl IntoView {
    let play = use_play();
    let mut options = vec![t!("sheet-no-species")];
    options.extend(play.peek(|view| names(&view.rules.species, |species| &species.name)));
    let aptitudes = play.memo(move |GameView { rules, .. }| {
        let species = entry.read().species;
        species.map(|id| words::heroes::aptitudes(rules, &rules[id])).unwrap_or_default()
    });
    view! {
        <Select
            label=t!("sheet-species")
            options
            chosen=Signal::derive(move || entry.read().species.map_or(0, |id| id.index() + 1))
            on_change=move |index: usize| entry.write().species = index.checked_sub(1).map(Id::new)
        />
        <Show when=move || !aptitudes.read().is_empty()>
            <p class="quiet">{aptitudes}</p>
        </Show>
    }
}

#[component]
fn Skills(entry: RwSignal<Entry>) -> impl IntoView {
    let play = use_play();
    let name = move |ability: Id<Ability>| play.peek(|view| view.rules[ability].name.clone());
    let skills = play.memo(move |view| entry.read().skills(view.rules));
    let learnable = play.memo(move |GameView { rules, .. }| {
        entry.read().abilities(rules, |id| !rules[id].is_skill())
    });
    let skill = move |ability: Id<Ability>| {
        let value = Signal::derive(move || entry.read().training[ability.index()]);
        let set = move |to| entry.write().training[ability.index()] = to;
        view! { <Number label=name(ability) value range={0..=FULL_MARKS} step=5 set /> }
    };
    let switch = move |ability: Id<Ability>| {
        view! {
            <Switch
                title=t!("sheet-knows", ability = name(ability))
                checked=Signal::derive(move || entry.read().knows.contains(&ability))
                on:click=move |_| toggle(&mut entry.write().knows, ability)
            />
        }
    };
    view! {
        <h3>{t!("sheet-page-skills")}</h3>
        <p class="quiet">{play.peek(|view| hint(view.rules))}</p>
        <div class="steppers">
            <For each=move || skills.get() key=|ability| ability.index() children=skill />
        </div>
        <Show when=move || !learnable.read().is_empty()>
            <details>
                <summary>{t!("sheet-known-abilities")}</summary>
                <div class="stack">
                    <For each=move || learnable.get() key=|ability| ability.index() children=switch />
                </div>
            </details>
        </Show>
    }
}

/// What training is for, and how much the pack's own heroes have.
fn hint(rules: &Rules) -> String {
    let training = rules.heroes.iter().flat_map(|hero| hero.training.iter());
    t!("sheet-training-hint", most = training.map(|(_, training)| *training).max().unwrap_or(0))
}

#[component]
fn Items(entry: RwSignal<Entry>) -> impl IntoView {
    let play = use_play();
    let mut options = vec![t!("sheet-choose")];
    options.extend(play.peek(|view| names(&view.rules.items, |item| &item.name)));
    let items = Memo::new(move |_| entry.read().items.clone());
    let row = move |(at, item): (usize, Id<Item>)| {
        let name = play.peek(|view| view.rules[item].name.clone());
        let label = t!("sheet-leave-out-item", item = &name);
        view! {
            <div class="listing">
                <div class="choice"><b>{name}</b></div>
                <IconButton icon="trash" label on:click=move |_| _ = entry.write().items.remove(at) />
            </div>
        }
    };
    let add = move |index: usize| entry.write().items.extend(index.checked_sub(1).map(Id::new));
    view! {
        <h3>{t!("sheet-page-items")}</h3>
        <For
            each=move || items.get().into_iter().enumerate()
            key=|(at, item)| (*at, item.index())
            children=row
        />
        <Select label=t!("sheet-add-item") options chosen=0_usize on_change=add />
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn a_hero_who_starts_from_one_of_the_packs_has_the_same_numbers() {
        let test = TestGame::starter();
        let rules = test.view().rules;
        let medic = rules.heroes.iter().find(|hero| hero.name == "Medic").unwrap();
        let command = Entry::like(rules, medic).command(rules, "Ada".to_owned());
        let test = test.after(command);
        let [ada, medic] = ["Ada", "Medic"].map(|name| &test.view().game[test.id(name)]);
        assert_eq!(
            (&ada.talents, ada.health, &ada.defences, ada.species),
            (&medic.talents, medic.health, &medic.defences, medic.species)
        );
    }

    #[test]
    fn an_ability_can_be_trained_once_it_is_known() {
        let test = TestGame::starter();
        let rules = test.view().rules;
        let mut entry = Entry::blank(rules);
        let unknown = entry.abilities(rules, |id| !entry.skills(rules).contains(&id))[0];
        entry.knows.push(unknown);
        assert!(entry.skills(rules).contains(&unknown));
    }
}
