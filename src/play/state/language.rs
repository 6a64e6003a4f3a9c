//! A change of language, which may come in the middle of a game.

use leptos::prelude::*;

use super::app::App;
use crate::ui::browser::language;

impl App {
    /// Follows the page's language for as long as the page lives.
    pub fn follow_language(self) {
        language::on_change(move || {
            if let Some(game) = self.game.get_untracked() {
                // Whatever is half done on the screen has words of the old language in it.
                game.turn.set(Default::default());
                game.selection.set(Default::default());
                game.futures.set(None);
                game.saved.write().session.translate(language::translated);
            }
            self.skip_playback();
            self.choose_pack(self.packs.source.get_untracked());
            self.messages.clear_toast();
            *self.language.write() += 1;
            if let Some((_, sheet)) = self.sheet.get_untracked() {
                self.show(sheet);
            }
        });
    }
}
