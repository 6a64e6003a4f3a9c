//! A hero's proficiencies, and training them.

use engine::Command;
use engine::game::{Figure, FigureId, Stat};
use engine::pack::{Ability, FULL_MARKS, Id};
use engine::rules::can_improve;
use engine::rules::talents::Proficiency;
use leptos::prelude::*;
use words::t;

use crate::play::pieces::plays;
use crate::play::sheets::figure::StatStepper;
use crate::play::sheets::parts::{Emphasis, RunIn, dotted};
use crate::play::state::{GameView, use_play};
use crate::ui::{Button, Meter, Switch};

#[component]
pub fn SkillsPage(hero: FigureId) -> impl IntoView {
    let play = use_play();
    let species = play.peek(|view| {
        let species = &view.rules[view.game[hero].species?];
        Some((t!("sheet-run-in", heading = &species.name), species.about.clone()))
    });
    let experience = move || {
        let count = play.with(|view| view.figure(hero)?.stat(Stat::Experience)).unwrap_or(0);
        let part = t!("sheet-experience", count = count);
        let text = t!("sheet-to-train-with", experience = &part);
        view! { <Emphasis text part /> }
    };
    view! {
        {species.map(|(heading, text)| view! { <p class="quiet"><RunIn heading text /></p> })}
        <p>{experience}</p>
        <SkillList hero are_own=true />
        <Show when=move || play.with(|view| !abilities(view, hero, false).is_empty())>
            <details>
                <summary>{t!("sheet-other-abilities")}</summary>
                <SkillList hero are_own=false />
            </details>
        </Show>
        <Corrections hero />
    }
}

#[component]
fn SkillList(hero: FigureId, are_own: bool) -> impl IntoView {
    let play = use_play();
    view! {
        <ul class="skills">
            <For
                each=move || play.with(|view| abilities(view, hero, are_own))
                key=|ability| ability.index()
                let(ability)
            >
                <SkillRow hero ability />
            </For>
        </ul>
    }
}

#[component]
fn SkillRow(hero: FigureId, ability: Id<Ability>) -> impl IntoView {
    let play = use_play();
    let name = play.peek(|view| view.rules[ability].name.clone());
    let ability_name = name.clone();
    let skill = play.memo(move |view| {
        view.figure(hero).map(|hero| Skill::of(view, hero, ability)).unwrap_or_default()
    });
    let share = Signal::derive(move || f64::from(skill.read().value) / f64::from(FULL_MARKS));
    let ceiling = move || skill.read().ceiling.clone();
    view! {
        <li>
            <div>
                <span class="head"><b>{name}</b> <b>{move || skill.read().value}</b></span>
                <Meter share />
                <small>{move || skill.read().parts.clone()}</small>
                {move || ceiling().map(|why| view! { <small class="why">{why}</small> })}
            </div>
            <Button
                label=move || skill.read().train.clone()
                {..plays(Command::Train { hero, ability })}
                attr:aria-label=move || {
                    t!("sheet-train-ability", train = &skill.read().train, ability = &ability_name)
                }
                attr:data-repeats
            />
        </li>
    }
}

/// The table may set any training, and teach any ability, for nothing.
#[component]
fn Corrections(hero: FigureId) -> impl IntoView {
    let play = use_play();
    let (mut switches, mut steppers) = (Vec::new(), Vec::new());
    for ability in (0..play.peek(|view| view.rules.abilities.len())).map(Id::<Ability>::new) {
        let (name, is_skill) =
            play.peek(|view| (view.rules[ability].name.clone(), view.rules[ability].is_skill()));
        if !is_skill {
            let title = t!("sheet-knows", ability = &name);
            let checked = play.derive(move |view| {
                view.figure(hero).is_some_and(|hero| hero.knows().contains(&ability))
            });
            let teach =
                Signal::derive(move || Command::Teach { hero, ability, knows: !checked.get() });
            switches.push(view! { <Switch title checked {..plays(teach)} /> });
        }
        let label = t!("sheet-ability-training", ability = &name);
        steppers.push(view! { <StatStepper figure=hero stat=Stat::Training(ability) label /> });
    }
    view! {
        <details>
            <summary>{t!("sheet-corrections")}</summary>
            <div class="stack">
                <div class="stack">{switches}</div>
                <div class="steppers">{steppers}</div>
            </div>
        </details>
    }
}

/// The abilities that a hero or the hero's species has to do with, or else all the others.
fn abilities(view: &GameView, hero: FigureId, are_own: bool) -> Vec<Id<Ability>> {
    let (rules, Some(hero)) = (view.rules, view.figure(hero)) else { return Vec::new() };
    let is_own = |ability: Id<Ability>| {
        rules[ability].is_skill()
            || hero.species.is_some_and(|species| rules[species].aptitude(ability).is_some())
            || hero.knows().contains(&ability)
            || hero.stat(Stat::Training(ability)) > Some(0)
    };
    let all = Id::each(&rules.abilities).map(|(ability, _)| ability);
    all.filter(|ability| is_own(*ability) == are_own).collect()
}

#[derive(Debug, Default, PartialEq)]
struct Skill {
    value: i32,
    /// What the value is made of.
    parts: String,
    /// How the hero's species limits it.
    ceiling: Option<String>,
    /// The label of its button.
    train: String,
}

impl Skill {
    fn of(view: &GameView, hero: &Figure, ability: Id<Ability>) -> Self {
        let proficiency = Proficiency::of(view.rules, hero, ability);
        let Proficiency { category, bonus, training, .. } = proficiency;
        let parts = [
            Some(words::heroes::category(category)),
            (bonus > 0).then(|| t!("sheet-from-species", bonus = bonus)),
            (training > 0).then(|| t!("sheet-from-training", training = training)),
            hero.knows().contains(&ability).then(|| t!("sheet-level", level = proficiency.level())),
        ];
        Self {
            value: proficiency.value(),
            parts: dotted(parts.into_iter().flatten()),
            ceiling: words::heroes::ceiling(view.rules, hero, ability),
            train: match proficiency.gain() {
                gain @ 1.. if can_improve(view.rules, hero, ability).is_ok() => {
                    t!("sheet-train-gain", gain = gain)
                }
                _ => t!("sheet-train"),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn a_forbidden_skill_says_so_and_promises_no_gain() {
        let test = TestGame::reference();
        let (view, scout) = (test.view(), &test.view().game[test.id("Scout")]);
        let mining = Skill::of(&view, scout, test.ability("Mining"));
        assert!(mining.ceiling.unwrap().starts_with("Mining is forbidden"));
        assert_eq!(mining.train, "Train");
        assert!(Skill::of(&view, scout, test.ability("Archery")).train.starts_with("Train +"));
    }

    #[test]
    fn an_ability_that_is_learnt_becomes_the_heros_own() {
        let test = TestGame::starter();
        let hero = test.id("Pilot");
        let ability = abilities(&test.view(), hero, false)[0];
        let test = test.after(Command::Teach { hero, ability, knows: true });
        assert!(abilities(&test.view(), hero, true).contains(&ability));
        assert!(!abilities(&test.view(), hero, false).contains(&ability));
    }
}
