//! The play screen: the board, the panes beside or behind it, and the thumb's controls.

mod between;
mod board;
mod controls;
mod decks;
mod log;
pub mod map;
mod party;
mod prompt;
mod row;

use engine::game::FigureId;
use engine::pack::Scene;
use engine::save::SavedGame;
use engine::{Command, Game, Rules, Session, rules};
use words::Report;
use words::scenes::objective;

pub use prompt::{answer, numbered};
pub use row::{marker, swing};

use crate::play::app::App;
use crate::play::preferences::Preference;
use crate::play::ui::{Sheet, Tab, Ui};
use crate::web::markup::{El, el, nothing, says};
use crate::web::storage::{self, EDITED};
use crate::web::widgets::{bare_button, icon};

/// What every part of the play screen reads.
pub struct Table<'a> {
    pub app: App,
    pub ui: &'a Ui,
    pub session: &'a Session,
    pub rules: &'a Rules,
    pub game: &'a Game,
    pub report: Option<Report>,
}

impl<'a> Table<'a> {
    pub fn new(app: App, ui: &'a Ui, session: &'a Session) -> Self {
        let (rules, game, report) = (session.rules(), session.game(), words::report(session));
        Self { app, ui, session, rules, game, report }
    }

    /// Makes a tap play `command`. If it would be refused the button looks off, and a tap says why.
    pub fn offer(&self, button: El, command: Command) -> El {
        self.app.plays(self.dimmed(button, &command), command)
    }

    /// As [`Table::offer`], and a tap that is taken closes the sheet.
    pub fn offer_and_close(&self, button: El, command: Command) -> El {
        match rules::check(self.rules, self.game, &command) {
            Ok(()) => self.app.plays_and_closes(button.state("aria-disabled", false), command),
            Err(_) => self.offer(button, command),
        }
    }

    pub fn shows_odds(&self) -> bool {
        !self.ui.preferences.has(Preference::HideOdds)
    }

    /// The phase whose results are on the board, unless the forecast is.
    fn results(&self) -> Option<&Report> {
        self.report.as_ref().filter(|report| report.is_fresh != self.ui.is_flipped)
    }

    /// The figures that are picked up from the map, while the map is in view.
    fn picked(&self) -> &[FigureId] {
        let is_in_view = self.ui.tab == Tab::Map || (self.ui.tab == Tab::Board && self.ui.is_wide);
        if is_in_view { &self.ui.picked } else { &[] }
    }

    fn dimmed(&self, button: El, command: &Command) -> El {
        button.state("aria-disabled", rules::check(self.rules, self.game, command).is_err())
    }
}

pub fn screen(app: App, ui: &Ui, saved: &SavedGame) -> El {
    let table = Table::new(app, ui, &saved.session);
    let pane = match ui.tab {
        Tab::Board if ui.is_wide && table.game.map(table.rules).is_some() => {
            el(".overview.mapped").child(map::pane(&table)).child(party::pane(&table))
        }
        Tab::Board if ui.is_wide => {
            el(".overview").child(party::pane(&table)).child(log::pane(&table))
        }
        Tab::Map => map::pane(&table),
        Tab::Board => board::board(&table),
        Tab::Party => party::pane(&table),
        Tab::Decks => decks::pane(&table),
        Tab::Log => log::pane(&table),
    };
    let name = TABS[ui.tab as usize].1;
    let pane = el(".pane.scroll").key(name).attr("role", "tabpanel").label(name).child(pane);
    let stage =
        if ui.is_wide { el(".stage.scroll").child(board::board(&table)) } else { nothing() };
    let main = el("main").child(stage).child(pane.attr("tabindex", "0"));
    let dock = el("section.dock").label("Enemy phase");
    el(".play")
        .class_if("wide", ui.is_wide)
        .child(top(&table, saved))
        .child(main)
        .child(dock.child(prompt::prompt(&table)).child(controls::controls(&table)))
        .child(tabs(&table))
}

fn top(table: &Table, saved: &SavedGame) -> El {
    let scene = table.game.scene.map(|scene| &table.rules[scene]);
    let name = scene.map_or(saved.name(), |it| &it.name);
    let objective = scene.map_or_else(|| table.rules.name.clone(), |it| objective(table.rules, it));
    let title = el(".title").child(says("h1", name)).child(says("p", &objective));
    let story = table.app.opens(el("button.cover-all").label("Story and objective"), Sheet::Scene);
    let limit =
        scene.and_then(Scene::last_round).map(|last| format!("/{last}")).unwrap_or_default();
    let studio = table.ui.packs.draft.as_ref().map_or_else(nothing, |draft| {
        let link = el("a.bare").attr("href", &crate::play::shelf::in_studio(&draft.key));
        let way_back = [saved.id(), " ", &draft.key].concat();
        let link = link.on_tap(move || storage::remember(EDITED, &way_back));
        link.label("Edit in the Studio").attr("title", "Edit in the Studio").child(icon("edit"))
    });
    el("header.top")
        .child(title.child_if(scene.is_some(), story))
        .child(
            says("p.round", "Round ").child(says("b", &table.game.round.to_string())).text(&limit),
        )
        .child(studio)
        .child(table.app.opens(bare_button("menu", "Menu"), Sheet::Menu))
}

const TABS: [(Tab, &str, &str); 5] = [
    (Tab::Board, "Board", "board"),
    (Tab::Party, "Party", "party"),
    (Tab::Map, "Map", "map"),
    (Tab::Decks, "Decks", "decks"),
    (Tab::Log, "Log", "log"),
];

fn tabs(table: &Table) -> El {
    let app = table.app;
    let mut list = el(".tabs").attr("role", "tablist");
    for (tab, name, symbol) in TABS {
        let is_chosen = tab == table.ui.tab;
        let button = el("button").attr("role", "tab").state("aria-selected", is_chosen);
        let button =
            button.attr("aria-keyshortcuts", &name[..1]).attr_if("tabindex", "-1", !is_chosen);
        let button = button.child(icon(symbol)).child(says("span", name));
        list.push(button.on_tap(move || app.change(|state| state.ui.tab = tab)));
    }
    el("nav").label("Views").child(list)
}
