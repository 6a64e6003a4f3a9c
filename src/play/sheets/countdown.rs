//! A switch for something that lasts some rounds: a condition or a block.

use engine::Command;
use engine::game::{FigureId, Lasting};
use engine::pack::{Condition, Id, LARGEST_NUMBER, Link};
use leptos::prelude::*;
use words::t;

use crate::play::pieces::plays;
use crate::play::state::{GameView, use_play};
use crate::ui::{Stepper, Switch};

#[derive(Clone, Copy)]
pub enum Countdown {
    Condition(FigureId, Id<Condition>),
    Block(Link),
}

impl Countdown {
    /// None while it is off.
    fn lasts(self, view: &GameView) -> Option<Lasting> {
        match self {
            Self::Condition(figure, condition) => view.figure(figure)?.holds(condition),
            Self::Block(link) => view.game.block(link).map(|block| block.lasts),
        }
    }

    /// Starts it, or changes its rounds.
    fn set(self, rounds: Option<i32>) -> Command {
        match self {
            Self::Condition(figure, condition) => Command::Give { figure, condition, rounds },
            Self::Block(link) => Command::Block { link, rounds },
        }
    }

    fn toggle(self, view: &GameView) -> Command {
        match (self, self.lasts(view)) {
            (Self::Condition(_, condition), None) => self.set(view.rules[condition].rounds),
            (Self::Block(_), None) => self.set(None),
            (Self::Condition(figure, condition), Some(_)) => Command::Lift { figure, condition },
            (Self::Block(link), Some(_)) => Command::Open { link },
        }
    }
}

#[component]
pub fn CountdownSwitch(
    countdown: Countdown,
    title: String,
    #[prop(optional)] detail: String,
) -> impl IntoView {
    let play = use_play();
    let checked = play.derive(move |view| countdown.lasts(view).is_some());
    let rounds = play.derive(move |view| {
        countdown.lasts(view).and_then(|lasts| lasts.rounds).unwrap_or_default()
    });
    let toggle = play.derive(move |view| countdown.toggle(view));
    let set_rounds = move |to: i32| _ = play.send(&countdown.set((to != 0).then_some(to)));
    view! {
        <div class="stack">
            <Switch title detail checked {..plays(toggle)} />
            <Show when=move || checked.get()>
                <Stepper
                    label=t!("sheet-rounds-left")
                    value=rounds
                    range={0..=LARGEST_NUMBER}
                    on_change=set_rounds
                />
            </Show>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn a_condition_starts_with_its_usual_rounds() {
        let test = TestGame::starter();
        let index = test.view().rules.conditions.iter().position(|other| other.name == "Winded");
        let (figure, condition) = (test.id("Pilot"), Id::new(index.unwrap()));
        let winded = Countdown::Condition(figure, condition);
        let give = winded.toggle(&test.view());
        assert_eq!(give, Command::Give { figure, condition, rounds: Some(2) });
        assert_eq!(winded.toggle(&test.after(give).view()), Command::Lift { figure, condition });
    }

    #[test]
    fn a_block_starts_with_no_end() {
        let (test, link) = (TestGame::with_map(), [7, 8]);
        let block = Countdown::Block(link).toggle(&test.view());
        assert_eq!(block, Command::Block { link, rounds: None });
        let open = Countdown::Block(link).toggle(&test.after(block).view());
        assert_eq!(open, Command::Open { link });
    }
}
