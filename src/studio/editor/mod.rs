//! The editor: the parts of a pack, the things of one part, and the form of one thing. A phone shows
//! one of the three at a time.

mod deck;
pub mod map;
mod parts;
mod previews;
pub mod tuner;
mod weights;

use design::csv::{self, Sheet};
use design::outline;
use design::references::shape_at;
use design::shape::{PACK, Shape};
use engine::json::{Path, ValueExt};
use words::counted;

pub use parts::SCREENFUL;

use crate::studio::app::{App, State};
use crate::studio::dialogs::Dialog;
use crate::studio::form::Form;
use crate::studio::host;
use crate::studio::route::{Page, Route};

use crate::studio::work::Work;
use crate::web::markup::{El, el, nothing, says};
use crate::web::widgets::{bare_button, button, icon, icon_button};

pub fn screen(app: App, state: &State, work: &Work, page: &Page) -> Vec<El> {
    let form = Form { app, work };
    // What was deleted or undone leaves its list in view.
    let page = match page {
        Page::Edit(at) if at.0.len() == 2 && work.pack().at(at).is_none() => {
            Page::Edit(at.parent())
        }
        other => other.clone(),
    };
    let body = match (&page, &work.rules) {
        (Page::Print, Some(_)) if work.errors() == 0 => nothing(),
        (Page::Print, _) => blocked(form, "Print"),
        (Page::Lab, _) => blocked(form, "Lab"),
        _ => el(".editor").child(panes(form, &page)).child(footer(form, state.game.is_some())),
    };
    vec![top(form, &page), body]
}

/// The form of its own that a list or a record has, if it has one.
pub fn special(form: Form, at: &Path, shape: Shape) -> Option<El> {
    match (at.name(0), at.name(2), at.0.len(), shape) {
        ("roles", "cards", 3, Shape::List(card, _)) => Some(deck::deck(form, at, *card)),
        ("tables", "rows", 3, Shape::List(row, _)) => Some(weights::rows(form, at, *row)),
        ("scenes", "map", 3, _) => Some(map::map(form, at, shape)),
        _ => None,
    }
}

pub fn link(form: Form, selector: &'static str, page: Page) -> El {
    el(selector).attr("href", &Route::Pack { key: form.work.stored.key.clone(), page }.fragment())
}

/// The buttons that take `sheet` to a spreadsheet and back.
fn spreadsheet_buttons(form: Form, sheet: Sheet) -> El {
    let import = form.app.does(icon_button("upload", "Paste or import"), move |state| {
        state.dialog = Some(Dialog::Spreadsheet { sheet, text: String::new(), result: None });
    });
    let export = form.app.does(icon_button("download", "Export CSV"), move |state| {
        let Some(pack) = state.work.as_ref().map(Work::pack) else { return };
        host::download(&outline::trail(pack, &sheet.path()), &csv::export(pack, sheet), "csv");
    });
    el(".buttons").child(import).child(export)
}

fn top(form: Form, page: &Page) -> El {
    let Form { app, work } = form;
    let back = match page {
        Page::Home => el("a.bare").attr("href", &Route::Shelf.fragment()),
        Page::Edit(at) if at.0.len() == 2 => link(form, "a.bare", Page::Edit(at.parent())),
        _ => link(form, "a.bare", Page::Home),
    };
    let travel = |symbol, verb: &str, keys, name: Option<&str>| {
        let button =
            bare_button(symbol, verb).attr("data-command", symbol).attr("aria-keyshortcuts", keys);
        let button = button
            .attr("aria-description", name.unwrap_or_default())
            .state("aria-disabled", name.is_none());
        app.does(button, move |state| state.travel(symbol == "undo"))
    };
    let [to_undo, to_redo] = work.draft.history();
    let search = bare_button("search", "Search")
        .attr("data-command", "search")
        .attr("aria-keyshortcuts", "/ Control+K Meta+K");
    el("header.top")
        .child(back.label("Back").child(icon("back")))
        .child(
            el(".title").child(says(
                "h1",
                Some(work.pack()["name"].as_text().trim())
                    .filter(|it| !it.is_empty())
                    .unwrap_or("Unnamed pack"),
            )),
        )
        .child(app.does(search, |state| state.dialog = Some(Dialog::Search(String::new()))))
        .child(travel("undo", "Undo", "Control+Z Meta+Z", to_undo))
        .child(travel("redo", "Redo", "Control+Y Control+Shift+Z Meta+Shift+Z", to_redo))
}

fn panes(form: Form, page: &Page) -> El {
    let at = if let Page::Edit(at) = page { Some(at) } else { None };
    let list = at.filter(|at| !at.0.is_empty());
    let (depth, detail) = match at {
        None => ("parts", parts::welcome(form)),
        Some(at) if at.0.is_empty() => ("thing", settings(form)),
        Some(at) if at.0.len() == 1 => {
            ("list", el(".guide").child(says("p.quiet", "Pick one, or add a new one.")))
        }
        Some(at) => ("thing", thing(form, at)),
    };
    let key = at.map(ToString::to_string).unwrap_or_default();
    let things =
        list.map_or_else(nothing, |at| parts::things(form, at).class("scroll").key(at.name(0)));
    el("main.panes")
        .attr("data-depth", depth)
        .child(parts::parts(form, at).class("scroll"))
        .child(things)
        .child(el(".detail-pane.scroll").key(&key).child(detail))
}

fn settings(form: Form) -> El {
    let lists: Vec<&str> = PACK
        .fields()
        .iter()
        .filter(|it| matches!(it.shape, Shape::List(..)))
        .map(|it| it.key)
        .collect();
    el(".thing").child(el(".stack").child(says("h2", "Name and settings")).child(form.record(
        &Path::default(),
        PACK,
        &lists,
    )))
}

fn thing(form: Form, at: &Path) -> El {
    let pack = form.work.pack();
    let Some(shape) = shape_at(pack, at) else { return nothing() };
    let title = says("h2", &outline::caption(pack, shape, form.work.value(at), at).0);
    let body = el(".stack")
        .attr("data-at", &at.to_string())
        .child(el("header").child(title).child(form.tools(at)))
        .child(form.group(at, shape, ""));
    el(".thing").child(body).child(previews::beside(form, at))
}

fn problems_button(form: Form) -> El {
    let (errors, all) = (form.work.errors() as i32, form.work.faults.len() as i32);
    let button = match (errors, all) {
        (_, 0) => button("No problems").class("calm"),
        (0, _) => icon_button("warning", &counted(all, "warning")).class("caution"),
        _ => icon_button("warning", &counted(errors, "error")).class("error"),
    };
    form.app
        .does(button.attr("aria-keyshortcuts", "P"), |state| state.dialog = Some(Dialog::Problems))
}

fn footer(form: Form, has_game: bool) -> El {
    let scenes = form.work.pack()["scenes"].as_list();
    let scene = scenes.len().checked_sub(1).map(|last| last.min(form.work.scene));
    let name = scene.map_or("An empty board", |scene| scenes[scene]["name"].as_text());
    let play = el("button.button.primary.try")
        .child(says("b", if scene.is_some() { "Try this scene" } else { "Try it" }))
        .child(says("small", name));
    let play = play
        .attr("data-command", "try")
        .attr("aria-keyshortcuts", "Control+Enter Meta+Enter")
        .class_if("blocked", form.work.errors() > 0);
    let back = form.app.does(button("Back to the game").class("to-game"), State::return_to_game);
    el("footer.foot")
        .child(el("div").attr("role", "status").child(problems_button(form)))
        .child_if(has_game, back)
        .child(form.app.does(play, move |state| state.hand_over("try", scene)))
}

fn blocked(form: Form, title: &str) -> El {
    el("main.cover.blocked-page")
        .child(icon("warning").class("emblem"))
        .child(says("h2", title))
        .child(says("p", "Mend the pack’s errors first."))
        .child(problems_button(form))
}
