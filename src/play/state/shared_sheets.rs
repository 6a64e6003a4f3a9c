//! What becomes of an open sheet when another device changes the game under it.

use engine::game::FigureId;
use engine::rules::Source;
use engine::{Command, Session};
use leptos::prelude::*;
use live::Tap;

use super::app::{App, OpenGame};
use super::sheet_kind::SheetKind;

#[derive(Debug, PartialEq, Eq)]
enum Fit {
    Keep,
    /// A sheet reads much only once, so it is built anew.
    Rebuild,
    Close,
}

/// `is_aside` holds if the game differs only by its last step, and that was about certain figures.
fn fit(sheet: &SheetKind, tap: &Tap, is_aside: bool, session: &Session) -> Fit {
    let is_unchanged = |id: FigureId| {
        is_aside
            && session.game_before(1).figures.get(id.index())
                == session.game().figures.get(id.index())
    };
    let unless = |is_kept: bool, otherwise| if is_kept { Fit::Keep } else { otherwise };
    match *sheet {
        // These show nothing of the table, or hold something that is being typed.
        SheetKind::Menu
        | SheetKind::Settings
        | SheetKind::HowItWorks
        | SheetKind::Keys
        | SheetKind::Install
        | SheetKind::Credits
        | SheetKind::Game(_)
        | SheetKind::DeleteGame(_)
        | SheetKind::Report { .. }
        | SheetKind::Share(_)
        | SheetKind::Paste
        | SheetKind::Opening
        | SheetKind::Preview(_)
        | SheetKind::Together
        | SheetKind::Join(_)
        | SheetKind::AddHero
        | SheetKind::Result => Fit::Keep,
        // The enemy phase shows on every device.
        _ if matches!(tap, Tap::Play(Command::Roll { .. }, _)) => Fit::Close,
        // It would turn from a summary into a story, with other buttons under the thumb.
        SheetKind::Scene if matches!(tap, Tap::Undo | Tap::Play(Command::PlayOn, _)) => Fit::Close,
        // Another item or card may be in its place now.
        SheetKind::Item { hero, .. } | SheetKind::Aim { user: hero, source: Source::Item(_) } => {
            unless(is_unchanged(hero), Fit::Close)
        }
        SheetKind::Card { .. } | SheetKind::SkipTurns => Fit::Close,
        SheetKind::Checks | SheetKind::Outcome { .. } => unless(is_aside, Fit::Close),
        SheetKind::Slot { enemy: id, .. }
        | SheetKind::Figure(id)
        | SheetKind::Hero(id, _)
        | SheetKind::Aim { user: id, .. } => unless(is_unchanged(id), Fit::Rebuild),
        SheetKind::Encounter(_) | SheetKind::Tables | SheetKind::Table(_) | SheetKind::Hit => {
            unless(is_aside, Fit::Rebuild)
        }
        SheetKind::Encounters
        | SheetKind::Cues
        | SheetKind::Overrule
        | SheetKind::Scene
        | SheetKind::Journal
        | SheetKind::Counters
        | SheetKind::Difficulty
        | SheetKind::Section(_)
        | SheetKind::AddEnemy => Fit::Rebuild,
    }
}

impl App {
    pub(super) fn fit_sheet(self, game: &OpenGame, tap: &Tap, is_aside: bool) {
        let Some((_, sheet)) = self.sheet.get_untracked() else { return };
        let fit = fit(&sheet, tap, is_aside, &game.saved.read_untracked().session);
        match fit {
            Fit::Keep => {}
            Fit::Rebuild => self.show(sheet),
            Fit::Close => self.hide_sheet(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::HeroPage;
    use crate::play::state::testing::TestGame;
    use crate::play::state::turn::walk;

    #[test]
    fn a_sheet_outlasts_another_heros_move_and_gives_way_to_a_roll() {
        let test = TestGame::with_map();
        let [pilot, medic] = ["Pilot", "Medic"].map(|name| test.id(name));
        let (test, tap) =
            (test.after(walk(pilot, 2)), Tap::Play(walk(pilot, 2), Default::default()));
        let after = |sheet| fit(&sheet, &tap, true, &test.session);
        assert_eq!(after(SheetKind::Hero(medic, HeroPage::Act)), Fit::Keep);
        assert_eq!(after(SheetKind::Hero(pilot, HeroPage::Act)), Fit::Rebuild);
        assert_eq!(after(SheetKind::Item { hero: pilot, at: 0 }), Fit::Close);

        let roll = Tap::Play(Command::Roll { slot: None }, Default::default());
        assert_eq!(fit(&SheetKind::Figure(medic), &roll, false, &test.session), Fit::Close);
        assert_eq!(fit(&SheetKind::AddHero, &roll, false, &test.session), Fit::Keep);
    }
}
