//! What an enemy does: an action for each cube, and its cues.

use engine::Rules;
use engine::chance::Odds;
use engine::game::FigureId;
use engine::pack::{Cube, Cue, Effect, Id, Owner, ScriptId};
use engine::rules::{cues, forecast};
use leptos::prelude::*;
use words::t;

use crate::play::state::{GameView, use_play};
use crate::ui::pieces::{CubeFace, CubeView};

#[component]
pub fn Actions(enemy: FigureId) -> impl IntoView {
    let play = use_play();
    let actions = play.peek(|view| actions(view, enemy)).into_iter().map(|action| {
        let ActionView { cube, entry, details } = action;
        let face = play.peek(|view| CubeView::of(view.rules, cube));
        let chances = move || {
            let chances = play.with(|view| chances(view, enemy, cube))?;
            Some(view! { <p><b>{chances}</b></p> })
        };
        view! {
            <li>
                <CubeFace cube=face />
                <div>
                    <EntryText entry />
                    {chances}
                    {details.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
                </div>
            </li>
        }
    });
    view! { <ul class="actions" aria-label=t!("sheet-actions")>{actions.collect_view()}</ul> }
}

#[component]
pub fn Reactions(enemy: FigureId) -> impl IntoView {
    let cues = use_play().peek(|view| reactions(view, enemy)).into_iter();
    let cues = cues.map(|entry| view! { <li><div><EntryText entry /></div></li> });
    view! { <ul class="actions" aria-label=t!("sheet-enemy-cues")>{cues.collect_view()}</ul> }
}

#[component]
fn EntryText(entry: Entry) -> impl IntoView {
    view! {
        <b>{entry.name} <small>{entry.when}</small></b>
        <p>{entry.effects}</p>
    }
}

/// An action or a cue.
struct Entry {
    name: String,
    when: String,
    effects: String,
}

struct ActionView {
    cube: Option<Id<Cube>>,
    entry: Entry,
    details: Vec<String>,
}

fn actions(view: &GameView, enemy: FigureId) -> Vec<ActionView> {
    let rules = view.rules;
    let Some(card) = view.game[enemy].enemy_card().map(|card| &rules[card]) else {
        return Vec::new();
    };
    let listed = card.actions.iter().map(|(cube, action)| (Some(cube), action));
    let actions = listed.chain([(None, &card.default)]).map(|(cube, action)| ActionView {
        cube,
        entry: Entry {
            name: action.name.clone(),
            when: cube.map_or_else(|| t!("sheet-other-cubes"), |cube| rules[cube].name.clone()),
            effects: words::effects(rules, action.effects.id()),
        },
        details: details(rules, action.effects.id()),
    });
    actions.collect()
}

/// The chance of each option now, if the action for `cube` is a pattern.
fn chances(view: &GameView, enemy: FigureId, cube: Option<Id<Cube>>) -> Option<String> {
    let action = view.rules[view.game.in_play(enemy)?.enemy_card()?].action(cube);
    let options = forecast::options(view.rules, view.game, enemy, action);
    if !view.shows_odds || options.first()?.0 == action.name {
        return None;
    }
    let out_of = options.iter().map(|(_, ways)| ways).sum();
    let chances = options.iter().map(|&(option, ways)| {
        t!("sheet-option-chance", option = option, chance = Odds { ways, out_of }.to_string())
    });
    Some(t!("sheet-chances-now", chances = words::commas(&chances.collect::<Vec<_>>())))
}

/// A line for each option, attack and ability that a list of effects only names.
fn details(rules: &Rules, script: ScriptId) -> Vec<String> {
    let mut lines = Vec::new();
    for line in rules.effects(script).iter().flat_map(|effect| effect_details(rules, effect)) {
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}

fn effect_details(rules: &Rules, effect: &Effect) -> Vec<String> {
    match effect {
        Effect::Attack { attack, .. } => {
            let attack = &rules[attack.id()];
            vec![words::hit_and_miss(rules, attack.hit.id(), attack.miss.id())]
        }
        Effect::UseAbility { ability, level } => {
            vec![words::abilities::ability(rules, &rules[ability.id()], level.or(Some(1)))]
        }
        Effect::Pattern { options } => Vec::from_iter(options.iter().map(|option| {
            let first = std::iter::once(words::tables::option(rules, option));
            words::paragraph(first.chain(details(rules, option.effects.id())))
        })),
        Effect::Say { .. }
        | Effect::AddCube { .. }
        | Effect::RemoveCube { .. }
        | Effect::Change { .. }
        | Effect::GiveCondition { .. }
        | Effect::LiftCondition { .. }
        | Effect::Move { .. }
        | Effect::Push { .. }
        | Effect::Pull { .. }
        | Effect::Place { .. }
        | Effect::Block { .. }
        | Effect::Open { .. }
        | Effect::Spawn { .. }
        | Effect::Remove { .. }
        | Effect::RaiseCue { .. }
        | Effect::EndScene { .. }
        | Effect::GiveItem { .. }
        | Effect::Count { .. }
        | Effect::If { .. }
        | Effect::Tell { .. }
        | Effect::Join { .. }
        | Effect::RollTable { .. }
        | Effect::StartEncounter { .. } => Vec::new(),
    }
}

/// The cues that are about this enemy.
fn reactions(view: &GameView, enemy: FigureId) -> Vec<Entry> {
    let is_its_own = |cue: &&Cue| {
        cues::concerns(view.game, cue, enemy)
            && (cue.when.is_about_an_enemy() || matches!(cue.owner, Owner::Enemy(_)))
    };
    let entries = view.rules.cues.iter().filter(is_its_own).map(|cue| Entry {
        name: cue.name.clone(),
        when: words::scenes::trigger(view.rules, &cue.when),
        effects: words::effects(view.rules, cue.effects.id()),
    });
    entries.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn a_card_ends_with_its_default_action_and_lists_its_own_cues() {
        let test = TestGame::starter();
        let (view, mutant) = (test.view(), test.id("Mutant 1"));
        assert_eq!(actions(&view, mutant).last().unwrap().entry.when, "Empty, or any other cube");
        assert!(reactions(&view, mutant).iter().any(|cue| cue.name == "Enraged"));
        assert_eq!(chances(&view, mutant, None), None);
    }

    #[test]
    fn a_pattern_shows_its_chances_unless_odds_are_hidden() {
        let mut test = TestGame::reference();
        let sentry = test.id("Sentry 1");
        let first = |view: &GameView| {
            actions(view, sentry).iter().find_map(|action| chances(view, sentry, action.cube))
        };
        assert!(first(&test.view()).unwrap().starts_with("Now: Scan "));
        test.shows_odds = false;
        assert_eq!(first(&test.view()), None);
    }
}
