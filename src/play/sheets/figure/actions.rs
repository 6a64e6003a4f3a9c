//! What an enemy does: an action for each cube, and its cues.

use engine::Rules;
use engine::chance::Odds;
use engine::game::{FigureId, Strike};
use engine::pack::{Cube, Cue, Effect, Id, Owner, Pick, ScriptId};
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
            let lines = play.with(|view| [chances(view, enemy, cube), picks(view, enemy, cube)]);
            lines.into_iter().flatten().map(|line| view! { <p><b>{line}</b></p> }).collect_view()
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
pub fn Reactions(figure: FigureId) -> impl IntoView {
    let cues = use_play().peek(|view| reactions(view, figure)).into_iter();
    let cues = cues.map(|entry| view! { <li><div><EntryText entry /></div></li> });
    view! { <ul class="actions" aria-label=t!("sheet-enemy-cues")>{cues.collect_view()}</ul> }
}

/// The cues of a hero or an NPC are folded away, since they may tell of a story that is to come.
#[component]
pub fn PersonalCues(figure: FigureId) -> impl IntoView {
    use_play().peek(|view| !reactions(view, figure).is_empty()).then(|| {
        view! {
            <details>
                <summary>{t!("sheet-personal-cues")}</summary>
                <Reactions figure />
            </details>
        }
    })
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
        t!("sheet-option-chance", option = option, chance = words::odds(Odds { ways, out_of }))
    });
    Some(t!("sheet-chances-now", chances = words::commas(&chances.collect::<Vec<_>>())))
}

/// Whom the action for `cube` would attack now, if it prefers someone and the app can tell who.
fn picks(view: &GameView, enemy: FigureId, cube: Option<Id<Cube>>) -> Option<String> {
    let GameView { rules, game, .. } = *view;
    let action = rules[game.in_play(enemy)?.enemy_card()?].action(cube);
    let mut effects = forecast::expected(rules, game, enemy, action.effects.id());
    let attack = effects.find_map(|effect| {
        if let Effect::Attack { attack, .. } = effect { Some(attack.id()) } else { None }
    })?;
    let is_known = match rules[attack].pick {
        Pick::Rate => false,
        Pick::Nearest | Pick::Farthest => view.is_map_on(),
        Pick::Weakest | Pick::MostHurt => game.knows_heroes(),
    };
    (is_known && view.shows_odds && !rules[attack].area).then_some(())?;
    let picks = forecast::picks(rules, game, Strike { enemy, attack, modifier: 0 }).into_iter();
    let picks: Vec<String> = picks
        .map(|(id, odds)| {
            t!("sheet-option-chance", option = &game[id].name, chance = words::odds(odds))
        })
        .collect();
    (!picks.is_empty()).then(|| t!("sheet-picks-now", chances = words::commas(&picks)))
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
        Effect::If { then, otherwise, .. } => {
            [details(rules, then.id()), details(rules, otherwise.id())].concat()
        }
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
        | Effect::Tell { .. }
        | Effect::Join { .. }
        | Effect::RollTable { .. }
        | Effect::StartEncounter { .. } => Vec::new(),
    }
}

/// The cues that are about this figure.
fn reactions(view: &GameView, figure: FigureId) -> Vec<Entry> {
    let is_its_own = |cue: &&Cue| {
        cues::concerns(view.game, cue, figure)
            && match cue.owner {
                Owner::Pack | Owner::Scene(_) => cue.when.is_about_an_enemy(),
                Owner::Enemy(_) | Owner::Hero(_) | Owner::Species(_) => true,
            }
    };
    let entries = view.rules.cues.iter().filter(is_its_own).map(|cue| Entry {
        name: cue.name.clone(),
        when: words::scenes::trigger(view.rules, &cue.when),
        effects: words::paragraph(
            (cue.only_if.iter().map(|only_if| words::provisos::only_if(view.rules, only_if, true)))
                .chain([words::effects(view.rules, cue.effects.id())]),
        ),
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

    #[test]
    fn a_card_has_the_attacks_inside_an_if_and_the_cues_of_its_species_or_hero() {
        let test = TestGame::story();
        let (view, crab) = (test.view(), test.id("Crab 1"));
        assert_eq!(actions(&view, crab)[1].details, actions(&view, crab)[0].details);
        assert!(reactions(&view, crab)[0].effects.starts_with("Only if Tide is 2 or more."));
        assert_eq!(reactions(&view, test.id("Scout"))[0].name, "Knock");
        assert!(reactions(&view, test.id("Knight")).is_empty());
    }

    #[test]
    fn the_nearest_is_named_only_while_the_map_is_on() {
        let nearest = |test: &TestGame| picks(&test.view(), test.id("Crab 1"), Some(Id::new(0)));
        assert_eq!(nearest(&TestGame::story()), None);
        let test = TestGame::story()
            .after(engine::Command::Track { tracking: engine::game::Tracking::Map });
        let figures = vec![test.id("Scout")];
        let test = test.after(engine::Command::Move { figures, to: 2, placed: true });
        assert_eq!(nearest(&test).unwrap(), "Its pick now: Scout 100%");
    }
}
