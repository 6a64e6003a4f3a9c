//! The open game, for the components that show it.

use std::sync::Arc;

use design::playtest::Playtest;
use engine::Command;
use engine::game::FigureId;
use engine::save::SavedGame;
use lab::futures::Futures;
use leptos::prelude::*;
use words::Report;

use super::app::{App, OpenGame, set_if_changed, use_app};
use super::game_view::GameView;
use super::outlook::Outlook;
use super::playback::Playback;
use super::preferences::Preference;
use super::route::Tab;
use super::selection::{SectionTap, Selection};
use super::sheet_kind::{HeroPage, SheetKind};
use super::turn::{Remark, Tap, Turn};

/// What a component inside [`WithGame`] reads and plays.
#[derive(Clone, Copy)]
pub struct PlayContext {
    pub app: App,
    pub saved: RwSignal<SavedGame>,
    pub tab: RwSignal<Tab>,
    pub is_flipped: RwSignal<bool>,
    pub selection: RwSignal<Selection>,
    pub turn: RwSignal<Turn>,
    pub studied: RwSignal<Option<usize>>,
    pub playback: RwSignal<Option<Playback>>,
    pub is_passage_aside: RwSignal<bool>,
    pub result: RwSignal<Option<Playtest>>,
    pub(super) futures: RwSignal<Option<Arc<Futures>>>,
    shown: Memo<Shown>,
}

/// What a [`GameView`] holds besides the game. It changes whenever the game does, so each of the many
/// readers follows this one source, which is much quicker than following four.
struct Shown {
    report: Option<Report>,
    is_flipped: bool,
    shows_odds: bool,
    claimed: Vec<FigureId>,
}

pub fn use_play() -> PlayContext {
    expect_context()
}

/// Shows its children while a game is open, and builds them anew for another game.
#[component]
pub fn WithGame(children: ChildrenFn) -> impl IntoView {
    let app = use_app();
    view! {
        <For
            each=move || app.game.get()
            key=|game| game.serial
            children=move |game| {
                provide_context(PlayContext::new(app, game));
                children()
            }
        />
    }
}

impl PlayContext {
    fn new(app: App, game: OpenGame) -> Self {
        let (saved, is_flipped) = (RwSignal::from(game.saved), RwSignal::from(game.is_flipped));
        let studied = RwSignal::from(game.studied);
        let claimed = Memo::new(move |_| {
            app.together.with(|table| table.own.heroes.clone()).unwrap_or_default()
        });
        let shown = move |_: Option<&Shown>| {
            let report = words::report(&saved.read().session);
            // A future is shown on the forecast's side of the board.
            let is_flipped = match studied.get() {
                Some(_) => report.as_ref().is_some_and(|report| report.is_fresh),
                None => is_flipped.get(),
            };
            Shown {
                report,
                is_flipped,
                shows_odds: !app.prefers(Preference::HideOdds),
                claimed: claimed.get(),
            }
        };
        Self {
            app,
            saved,
            tab: game.tab.into(),
            is_flipped,
            selection: game.selection.into(),
            turn: game.turn.into(),
            futures: game.futures.into(),
            studied,
            playback: game.playback.into(),
            is_passage_aside: game.is_passage_aside.into(),
            result: game.result.into(),
            shown: Memo::new_with_compare(shown, |_, _| true),
        }
    }

    /// Reads the game, and follows it.
    pub fn with<T>(self, read: impl FnOnce(&GameView) -> T) -> T {
        let (shown, saved) = (self.shown.read(), self.saved.read_untracked());
        let Shown { ref report, is_flipped, shows_odds, ref claimed } = *shown;
        read(&GameView {
            claimed,
            ..GameView::new(&saved.session, report.as_ref(), is_flipped, shows_odds)
        })
    }

    /// Reads the game once, as for a tap or for what never changes, such as its rules.
    pub fn peek<T>(self, read: impl FnOnce(&GameView) -> T) -> T {
        untrack(|| self.with(read))
    }

    /// Something about the game, which wakes its readers only when it changes.
    pub fn memo<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&GameView) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.with(&read))
    }

    /// As [`PlayContext::memo`], but during a playback the table is as far as that has come.
    pub fn table_memo<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&GameView) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        self.memo(move |view| match &*self.playback.read() {
            Some(playback) => read(&GameView {
                game: &playback.frame().game,
                report: None,
                results: None,
                ..*view
            }),
            None => read(view),
        })
    }

    /// The futures, once they are worked out and unless the odds are hidden.
    pub fn outlook(self, view: &GameView) -> Option<Outlook> {
        let is_shown = view.shows_odds && self.playback.read().is_none();
        let futures = self.futures.get().filter(|_| is_shown)?;
        Some(Outlook::new(view.rules, view.game, futures, self.studied.get()))
    }

    pub fn replay_phase(self) {
        if !self.app.is_wide.get_untracked() {
            self.show_tab(Tab::Map);
        }
        self.app.replay_phase();
    }

    /// Shows the future of a face of the die, or puts it away again.
    pub fn study(self, slot: usize) {
        let studied = (self.studied.get_untracked() != Some(slot)).then_some(slot);
        self.studied.set(studied);
        self.turn.write().remark = studied.map_or(Remark::Hero, |_| Remark::Future);
    }

    /// Something about the game that is too cheap to be worth a memo.
    pub fn derive<T: Send + Sync + 'static>(
        self,
        read: impl Fn(&GameView) -> T + Send + Sync + 'static,
    ) -> Signal<T> {
        Signal::derive(move || self.with(&read))
    }

    /// Plays `command`, and says whether it was taken. A refusal shows its reason.
    pub fn send(self, command: &Command) -> bool {
        self.app.play(command)
    }

    /// As [`PlayContext::send`], and closes the sheet unless the command is refused.
    pub fn send_and_close(self, command: &Command) {
        let is_declined = self.app.is_declined_at_table(&self.app.playing(command));
        if !is_declined && self.peek(|view| view.allows(command)) {
            self.app.close_sheet();
        }
        self.send(command);
    }

    pub fn show_tab(self, tab: Tab) {
        set_if_changed(&self.tab, tab);
        self.app.messages.clear_toast();
        let is_home = self.peek(|view| tab == Tab::home(view.game));
        if (is_home || !self.app.is_wide.get_untracked()) && untrack(|| self.is_reading()) {
            self.is_passage_aside.set(true);
        }
    }

    /// Whether a passage is on the screen. It waits for what comes before it in the story: a
    /// scene's own sheet, an encounter's checks, and a playback.
    pub fn is_reading(self) -> bool {
        self.with(|view| view.passage().is_some())
            && !self.is_passage_aside.get()
            && self.playback.read().is_none()
            && !matches!(*self.app.sheet.read(), Some((_, SheetKind::Scene | SheetKind::Checks)))
    }

    /// Whether the enemy board is in view.
    pub fn shows_board(self) -> bool {
        self.app.is_wide.get() || self.tab.get() == Tab::Board
    }

    /// Whether the map's pane is in view.
    pub fn shows_map(self) -> bool {
        let tab = self.tab.get();
        tab == Tab::Map || (tab == Tab::Board && self.app.is_wide.get())
    }

    /// With a board, a tap on a marker selects it, or opens its card while the map is off.
    pub fn tap_figure(self, id: FigureId) {
        if self.peek(|view| view.game.is_refereed) {
            return self.take_turn(SheetKind::Figure(id), |turn, view| turn.tap_figure(view, id));
        }
        if self.peek(|view| view.is_map_on()) {
            self.peek(|view| self.selection.write().toggle(view.game, id));
            self.app.messages.clear_toast();
        } else {
            self.app.show(SheetKind::Figure(id));
        }
    }

    /// A tap on the strip of heroes.
    pub fn tap_hero(self, id: FigureId) {
        self.take_turn(SheetKind::Hero(id, HeroPage::Act), |turn, view| turn.tap_hero(view, id));
    }

    pub fn tap_section(self, number: i32) {
        if self.peek(|view| view.game.is_refereed) {
            return self.take_turn(SheetKind::Section(number), |turn, view| {
                turn.tap_section(view, number)
            });
        }
        match self.peek(|view| self.selection.read().tap_section(view, number)) {
            SectionTap::Describe => self.app.show(SheetKind::Section(number)),
            SectionTap::Deselect => self.clear_selection(),
            SectionTap::Barred(why) => self.selection.write().barred = Some((number, why)),
            SectionTap::Move(command) => _ = self.send(&command),
        }
    }

    /// Does what a tap means without a board. `sheet` is that of what was tapped.
    fn take_turn(self, sheet: SheetKind, meaning: impl FnOnce(&Turn, &GameView) -> Tap) {
        // The map shows the past then, so a tap on it only hurries the playback.
        if self.playback.read_untracked().is_some() {
            return self.app.advance_playback();
        }
        match self.peek(|view| meaning(&self.turn.read(), view)) {
            Tap::Play(command) => _ = self.send(&command),
            Tap::Open => self.app.show(sheet),
            Tap::Pick(hero) => {
                self.turn.set(Turn { picked: Some(hero), remark: Remark::Hero, ..Turn::default() });
            }
            Tap::Refused(refused) => {
                // An enemy that cannot be attacked is still worth a look.
                let shows_card = self
                    .peek(|view| refused.target.is_some_and(|id| view.game.board.contains(&id)));
                self.app.messages.announce(refused.why.clone());
                self.turn.write().remark = Remark::Refused(refused);
                if shows_card {
                    self.app.show(sheet);
                }
            }
        }
    }

    pub fn clear_selection(self) {
        self.selection.set(Selection::default());
    }
}
