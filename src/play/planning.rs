//! Putting an attempt together, and making it.

use engine::game::Task;
use engine::pack::FULL_MARKS;
use engine::{Command, rules};
use lab::Effort;

use crate::play::app::{App, State};
use crate::play::ui::{Plan, Sheet};
use crate::web::markup::El;

impl App {
    /// Makes a tap on `element` open the sheet for `task`.
    pub fn plans(self, element: El, task: Task) -> El {
        element.on_tap(move || self.change(|state| state.plan(task)))
    }
}

impl State {
    fn plan(&mut self, task: Task) {
        let Some(session) = self.game.as_ref().map(|game| &game.session) else { return };
        let party = rules::encounters::ready(session.rules(), session.game(), task);
        self.ui.sheet = Some(Sheet::Encounter(Plan {
            task,
            party,
            rolls: Default::default(),
            looter: None,
            chance: None,
        }));
        self.ui.toast.clear();
        self.replan(&|_| {});
    }

    /// Changes the plan, and works out its chance again.
    pub fn replan(&mut self, change: &dyn Fn(&mut Plan)) {
        let (Some(saved), Some(Sheet::Encounter(plan))) = (&self.game, &mut self.ui.sheet) else {
            return;
        };
        change(plan);
        plan.looter = plan.looter.filter(|looter| plan.party.contains(looter));
        let (rules, game) = (saved.session.rules(), saved.session.game());
        plan.chance = lab::mastery(rules, game, plan.task, &plan.party, Effort::QUICK).ok();
    }

    pub fn attempt(&mut self) {
        let Some(Sheet::Encounter(plan)) = self.ui.sheet.clone() else { return };
        let rolls: Vec<Option<i32>> = (0..plan.rolls.len()).map(|check| plan.roll(check)).collect();
        let faulty =
            rolls.iter().position(|roll| roll.is_some_and(|it| !(0..FULL_MARKS).contains(&it)));
        let Plan { task, party, looter, .. } = plan;
        if self.play(&Command::Attempt { task, party, rolls, looter }) {
            self.ui.sheet = Some(Sheet::Checks);
        } else if let Some(check) = faulty {
            self.ui.toast.insert_str(0, &format!("Roll {}: ", check + 1));
        }
    }
}

impl Plan {
    /// What was typed for a check. What is not a number counts as one that is out of range.
    pub fn roll(&self, check: usize) -> Option<i32> {
        Some(self.rolls[check].trim())
            .filter(|it| !it.is_empty())
            .map(|it| it.parse().unwrap_or(-1))
    }
}
