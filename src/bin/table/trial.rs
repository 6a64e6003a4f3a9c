//! A simulated game that the Lab has handed over, and the way back there.

use understudy::internal::save::SavedGame;

use crate::app::State;
use crate::shelf::in_studio;
use crate::web::markup::{El, el, says};
use crate::web::storage::{self, LAB_TRIAL};

impl State {
    /// The key of the draft whose Lab the open game came from.
    pub fn find_lab(&self) -> Option<String> {
        let trial = storage::recall(LAB_TRIAL)?;
        let key = trial.strip_prefix(self.game.as_ref()?.id())?.split(' ').nth(1)?;
        self.ui.packs.find(key).map(|_| key.to_owned())
    }
}

#[inline(never)]
pub fn notice(game: &SavedGame, draft: &str) -> El {
    let hint = match game.session.to_redo() {
        Some(_) => ". Redo steps through it.",
        None => ". It has no more steps.",
    };
    el(".notice")
        .child(el("p").attr("role", "status").child(says("b", game.name())).text(hint))
        .child(says("a.button", "Back to the Lab").attr("href", &(in_studio(draft) + "/lab")))
}
