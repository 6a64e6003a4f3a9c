//! The open game, for the components that show it.

use engine::Command;
use engine::game::FigureId;
use engine::save::SavedGame;
use leptos::prelude::*;
use words::Report;

use super::app::{App, OpenGame, set_if_changed, use_app};
use super::game_view::GameView;
use super::preferences::Preference;
use super::route::Tab;
use super::selection::{SectionTap, Selection};
use super::sheet_kind::SheetKind;

/// What a component inside [`WithGame`] reads and plays.
#[derive(Clone, Copy)]
pub struct PlayContext {
    pub app: App,
    pub saved: RwSignal<SavedGame>,
    pub tab: RwSignal<Tab>,
    pub is_flipped: RwSignal<bool>,
    pub selection: RwSignal<Selection>,
    pub is_passage_aside: RwSignal<bool>,
    shown: Memo<Shown>,
}

/// What a [`GameView`] holds besides the game. It changes whenever the game does, so each of the many
/// readers follows this one source, which is much quicker than following four.
struct Shown {
    report: Option<Report>,
    is_flipped: bool,
    shows_odds: bool,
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
        let shown = move |_: Option<&Shown>| Shown {
            report: words::report(&saved.read().session),
            is_flipped: is_flipped.get(),
            shows_odds: !app.prefers(Preference::HideOdds),
        };
        Self {
            app,
            saved,
            tab: game.tab.into(),
            is_flipped,
            selection: game.selection.into(),
            is_passage_aside: game.is_passage_aside.into(),
            shown: Memo::new_with_compare(shown, |_, _| true),
        }
    }

    /// Reads the game, and follows it.
    pub fn with<T>(self, read: impl FnOnce(&GameView) -> T) -> T {
        let (shown, saved) = (self.shown.read(), self.saved.read_untracked());
        let Shown { ref report, is_flipped, shows_odds } = *shown;
        read(&GameView::new(&saved.session, report.as_ref(), is_flipped, shows_odds))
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
        if self.peek(|view| view.allows(command)) {
            self.app.close_sheet();
        }
        self.send(command);
    }

    pub fn show_tab(self, tab: Tab) {
        set_if_changed(&self.tab, tab);
        self.app.messages.clear_toast();
        if (tab == Tab::Board || !self.app.is_wide.get_untracked()) && untrack(|| self.is_reading())
        {
            self.is_passage_aside.set(true);
        }
    }

    /// Whether a passage is on the screen. It waits for what comes before it in the story: a
    /// scene's own sheet, and an encounter's checks.
    pub fn is_reading(self) -> bool {
        self.with(|view| view.passage().is_some())
            && !self.is_passage_aside.get()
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

    /// A tap on a marker selects it, or opens its card while the map is off.
    pub fn tap_figure(self, id: FigureId) {
        if self.peek(|view| view.is_map_on()) {
            self.peek(|view| self.selection.write().toggle(view.game, id));
            self.app.messages.clear_toast();
        } else {
            self.app.show(SheetKind::Figure(id));
        }
    }

    pub fn tap_section(self, number: i32) {
        match self.peek(|view| self.selection.read().tap_section(view, number)) {
            SectionTap::Describe => self.app.show(SheetKind::Section(number)),
            SectionTap::Deselect => self.clear_selection(),
            SectionTap::Barred(why) => self.selection.write().barred = Some((number, why)),
            SectionTap::Move(command) => _ = self.send(&command),
        }
    }

    pub fn clear_selection(self) {
        self.selection.set(Selection::default());
    }
}
