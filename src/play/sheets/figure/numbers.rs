//! The numbers on a figure's card.

use engine::Command;
use engine::game::{FigureId, Stat};
use engine::pack::{Id, LAST_SECTION};
use engine::rules::limits;
use leptos::prelude::*;
use words::t;

use crate::play::state::{GameView, use_play};
use crate::ui::Stepper;

#[component]
pub fn Numbers(figure: FigureId) -> impl IntoView {
    let play = use_play();
    let steppers = play.peek(|view| stats(view, figure)).into_iter().map(|stat| {
        let label = play.peek(|view| words::stat_name(view.rules, stat));
        view! { <StatStepper figure stat label /> }
    });
    let section = play.peek(|view| view.is_map_on()).then(|| {
        let value = play.derive(move |view| {
            view.figure(figure).and_then(|figure| figure.section).unwrap_or_default()
        });
        let on_change =
            move |to| _ = play.send(&Command::Move { figures: vec![figure], to, placed: true });
        let label = t!("sheet-figure-section");
        view! { <Stepper label value range={1..=LAST_SECTION} on_change /> }
    });
    view! { <div class="steppers">{steppers.collect_view()} {section}</div> }
}

#[component]
pub fn StatStepper(figure: FigureId, stat: Stat, label: String) -> impl IntoView {
    let play = use_play();
    let value = play.derive(move |view| {
        view.figure(figure).and_then(|figure| figure.stat(stat)).unwrap_or_default()
    });
    let range = play.derive(move |view| {
        let limits = view.figure(figure).map(|figure| limits(view.rules, figure, stat));
        limits.map_or(0..=0, |(least, most)| least..=most)
    });
    let step = play.peek(|view| step(view, stat));
    let on_change = move |to| _ = play.send(&Command::SetStat { figure, stat, to });
    view! { <Stepper label value range step on_change /> }
}

/// The numbers that a figure has.
fn stats(view: &GameView, id: FigureId) -> Vec<Stat> {
    let (rules, figure) = (view.rules, &view.game[id]);
    let mut stats = vec![Stat::Health];
    stats.extend(Id::each(&rules.tracks).map(|(track, _)| Stat::Track(track)));
    stats.extend(Id::each(&rules.defences).map(|(defence, _)| Stat::Defence(defence)));
    stats.extend([Stat::Tiredness, Stat::Experience, Stat::MaxHealth]);
    stats.extend([Stat::AttackBonus, Stat::RangeBonus, Stat::MoveBonus]);
    stats.extend(figure.enemy_card().is_none().then_some(Stat::TargetRate));
    stats.retain(|stat| figure.stat(*stat).is_some());
    stats
}

/// What one tap adds or takes.
fn step(view: &GameView, stat: Stat) -> i32 {
    match stat {
        Stat::TargetRate => 50,
        Stat::Training(_) => 5,
        Stat::Tiredness => view.rules.settings.tiredness_per_check.max(1),
        Stat::Health
        | Stat::MaxHealth
        | Stat::Track(_)
        | Stat::Defence(_)
        | Stat::Experience
        | Stat::AttackBonus
        | Stat::RangeBonus
        | Stat::MoveBonus => 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn an_enemy_has_no_numbers_of_a_hero() {
        let test = TestGame::starter();
        let [hero, enemy] = ["Pilot", "Mutant 1"].map(|name| stats(&test.view(), test.id(name)));
        for stat in [Stat::Experience, Stat::TargetRate] {
            assert!(hero.contains(&stat) && !enemy.contains(&stat));
        }
        assert_eq!(enemy.first(), Some(&Stat::Health));
    }
}
