//! Putting any cube in a slot.

use engine::Command;
use engine::game::FigureId;
use engine::pack::Id;
use leptos::prelude::*;
use words::t;

use crate::play::state::{GameView, use_play};
use crate::ui::Sheet;
use crate::ui::pieces::{CubeFace, CubeView};

#[component]
pub fn SlotSheet(enemy: FigureId, index: usize) -> impl IntoView {
    use_play().peek(|view| SlotView::of(view, enemy, index)).map(|SlotView { title, options }| {
        let options = options.into_iter().map(|option| view! { <CubeButton option /> });
        view! { <Sheet title>{options.collect_view()}</Sheet> }
    })
}

#[component]
fn CubeButton(option: CubeOption) -> impl IntoView {
    let play = use_play();
    let CubeOption { cube, name, feeling, action, is_held, command } = option;
    // The cube that is there already closes the sheet too.
    let choose = move |_| {
        play.app.close_sheet();
        play.send(&command);
    };
    view! {
        <button
            type="button"
            class="choice with-cube"
            aria-current=is_held.then_some("true")
            on:click=choose
        >
            <CubeFace cube />
            <span>
                <b>{name}</b>
                <small>{feeling}</small>
            </span>
            <span class="end">{action}</span>
        </button>
    }
}

struct SlotView {
    title: String,
    options: Vec<CubeOption>,
}

struct CubeOption {
    cube: Option<CubeView>,
    name: String,
    feeling: String,
    action: String,
    is_held: bool,
    command: Command,
}

impl SlotView {
    fn of(view: &GameView, enemy: FigureId, slot: usize) -> Option<Self> {
        let (rules, figure) = (view.rules, view.figure(enemy)?);
        let (card, held) = (&rules[figure.enemy_card()?], *figure.slots.get(slot)?);
        let cubes = Id::each(&rules.cubes).map(|(cube, _)| Some(cube)).chain([None]);
        let options = cubes.map(|cube| CubeOption {
            cube: CubeView::of(rules, cube),
            name: cube.map_or_else(|| t!("sheet-slot-empty"), |cube| rules[cube].name.clone()),
            feeling: cube.map(|cube| rules[cube].feeling.clone()).unwrap_or_default(),
            action: card.action(cube).name.clone(),
            is_held: cube == held,
            command: Command::SetSlot { enemy, slot, cube },
        });
        let title = t!("sheet-slot", enemy = &figure.name, slot = slot + 1);
        Some(Self { title, options: options.collect() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn a_slot_offers_every_cube_and_none() {
        let test = TestGame::starter();
        let enemy = test.id("Mutant 1");
        let slot = SlotView::of(&test.view(), enemy, 1).unwrap();
        assert_eq!(slot.title, "Mutant 1, slot 2");
        assert_eq!(slot.options.len(), test.view().rules.cubes.len() + 1);
        let held = slot.options.iter().filter(|option| option.is_held);
        assert_eq!(held.map(|option| &option.name).collect::<Vec<_>>(), ["Rosebud Cherry"]);
        let empty = slot.options.last().unwrap();
        assert_eq!(empty.command, Command::SetSlot { enemy, slot: 1, cube: None });
    }
}
