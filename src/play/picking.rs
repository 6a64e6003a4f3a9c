//! Moving figures on the map: tap them, then tap a section.

use engine::game::FigureId;
use engine::{Command, Refusal, rules};

use crate::play::app::State;
use crate::play::ui::Sheet;

impl State {
    /// Heroes and NPCs can be picked up together, since they often go the same way.
    pub fn tap_figure(&mut self, id: FigureId) {
        let Some(session) = self.game.as_ref().map(|game| &game.session) else { return };
        let (game, ui) = (session.game(), &mut self.ui);
        if game.map(session.rules()).is_none() {
            ui.sheet = Some(Sheet::Figure(id));
        } else if ui.picked.contains(&id) {
            ui.picked.retain(|other| *other != id);
        } else {
            ui.picked.retain(|other| game.party.contains(other) && game.party.contains(&id));
            ui.picked.push(id);
        }
        (ui.barred, ui.toast) = (None, String::new());
    }

    pub fn tap_section(&mut self, to: i32) {
        let Some(session) = self.game.as_ref().map(|game| &game.session) else { return };
        if self.ui.picked.is_empty() {
            self.ui.sheet = Some(Sheet::Section(to));
            return;
        }
        let command = Command::Move { figures: self.ui.picked.clone(), to, placed: false };
        match rules::check(session.rules(), session.game(), &command) {
            Err(Refusal::NoChange) => self.put_down(),
            // The table may overrule a closed way, but not by a slip of the thumb.
            Err(refusal @ Refusal::NoWay { .. }) => {
                self.ui.barred = Some((to, words::refusal(session.rules(), &refusal)))
            }
            _ => _ = self.play(&command),
        }
    }

    pub fn put_down(&mut self) {
        (self.ui.picked, self.ui.barred) = (Vec::new(), None);
    }
}
