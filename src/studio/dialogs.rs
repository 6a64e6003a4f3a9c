//! What slides over the editor: problems, search, deleting and spreadsheets.

use design::csv::{self, Imported, Sheet};
use design::{Draft, outline};
use engine::json::Path;
use words::Problem;

use crate::studio::app::{App, State};
use crate::studio::editor::tuner;
use crate::studio::route::{Page, Route};
use crate::studio::work::Work;
use crate::studio::{frame, host};
use crate::web::markup::{El, el, nothing, says};
use crate::web::widgets::{bare_button, button, choice, icon_button};

pub enum Dialog {
    Problems,
    Search(String),
    /// With each row that would go too.
    Delete {
        at: Path,
        losses: Vec<String>,
    },
    DeletePack,
    Tuner(tuner::Tuning),
    Spreadsheet {
        sheet: Sheet,
        text: String,
        result: Option<Result<Imported, Vec<Problem>>>,
    },
}

impl State {
    /// Deletes at once what nothing uses, and else asks first.
    pub fn ask_to_delete(&mut self, at: &Path) {
        self.save();
        let Some(work) = &self.work else { return };
        match Draft::new(work.pack().clone()).delete(at) {
            losses if losses.is_empty() => self.delete(at),
            losses => self.dialog = Some(Dialog::Delete { at: at.clone(), losses }),
        }
    }

    fn delete(&mut self, at: &Path) {
        let Some(work) = &mut self.work else { return };
        let name = outline::trail(work.pack(), at);
        work.unfolded.retain(|row| !row.is_within(&at.parent()) || *row == at.parent());
        work.section = None;
        self.edit(&["Delete ", &name].concat(), at, false, &mut |draft| _ = draft.delete(at));
        self.dialog = None;
        if at.0.len() == 2 {
            self.turn_to(Page::Edit(at.parent()));
            self.toast = format!("Deleted {name}. Undo brings it back.");
        }
    }

    pub fn preview_sheet(&mut self, typed: &str) {
        if let (Some(work), Some(Dialog::Spreadsheet { sheet, text, result })) =
            (&self.work, &mut self.dialog)
        {
            typed.clone_into(text);
            *result = (!typed.trim().is_empty()).then(|| csv::import(work.pack(), *sheet, typed));
        }
    }

    /// Several cells were pasted into a deck's grid.
    pub fn paste_cells(&mut self, cells: &str) {
        let Route::Pack { page: Page::Edit(at), .. } = &self.route else { return };
        let Some(role) = at.index().filter(|_| at.name(0) == "roles") else { return };
        self.dialog = Some(Dialog::Spreadsheet {
            sheet: Sheet::Deck(role),
            text: String::new(),
            result: None,
        });
        self.preview_sheet(cells);
    }

    fn take_sheet(&mut self) {
        if let Some(Dialog::Spreadsheet {
            sheet, result: Some(Ok(Imported { list, notes })), ..
        }) = self.dialog.take()
        {
            let at = sheet.path();
            self.edit("Import from a spreadsheet", &at, false, &mut |draft| {
                draft.set(&at, list.clone())
            });
            self.toast = notes.join(". ");
        }
    }
}

pub fn dialog(app: App, state: &State) -> El {
    let element = el("dialog.sheet").on("close", move |_| app.change(|state| state.dialog = None));
    let (title, body) = match (&state.dialog, &state.work) {
        (Some(Dialog::Problems), Some(work)) => ("Problems", problems(app, work)),
        (Some(Dialog::Search(query)), Some(work)) => ("Search", search(app, work, query)),
        (Some(Dialog::Delete { at, losses }), Some(work)) => {
            ("Delete it and its uses?", delete(app, work, at, losses))
        }
        (Some(Dialog::DeletePack), _) => ("Delete this pack?", delete_pack(app)),
        (Some(Dialog::Spreadsheet { sheet, text, result }), _) => {
            ("Import from a spreadsheet", spreadsheet(app, *sheet, text, result.as_ref()))
        }
        (Some(Dialog::Tuner(it)), Some(work)) => ("Tune the deck", tuner::dialog(app, work, it)),
        _ => return element,
    };
    let close = app.does(bare_button("close", "Close"), |state| state.dialog = None);
    let inside = el(".inside")
        .class_if("tall", title == "Search")
        .key(title)
        .child(el(".bar").child(says("h2", title)).child(close))
        .child(body.class("body").class("scroll").class("stack").attr("tabindex", "0"))
        .child(el("div").attr("role", "status").child(frame::toast(app, state)));
    element.label(title).child(inside)
}

fn jumps(app: App, button: El, at: &Path) -> El {
    let at = at.clone();
    app.does(button.attr("data-column", "found"), move |state| state.jump(&at, true))
}

fn problems(app: App, work: &Work) -> El {
    let lead = match (work.errors(), work.faults.len()) {
        (_, 0) => "None. The pack is ready to play.",
        (0, _) => "These are warnings. The pack plays as it is.",
        _ => {
            "Errors must be mended before the pack is played, simulated, shared or printed. Tap one to go to it."
        }
    };
    let mut body = el("div").child(says("p.quiet", lead));
    for fault in &work.faults {
        let button =
            choice(&words::sentence(fault.cause.clone()), &outline::trail(work.pack(), &fault.at));
        body.push(jumps(
            app,
            button.class(if fault.is_error { "error" } else { "caution" }),
            &fault.at,
        ));
    }
    body
}

fn search(app: App, work: &Work, query: &str) -> El {
    let field = el("input")
        .attr("type", "search")
        .attr("autofocus", "")
        .attr("data-column", "found")
        .label("Name or text")
        .attr("placeholder", "A name, or any text")
        .attr("value", query);
    let mut body = el("div").child(field.on("input", move |typed| {
        app.change(|state| state.dialog = Some(Dialog::Search(typed.to_owned())))
    }));
    let found = outline::search(work.pack(), query);
    for (at, text) in &found {
        body.push(jumps(app, choice(text, &outline::trail(work.pack(), &at.parent())), at));
    }
    body.child_if(
        found.is_empty() && !query.trim().is_empty(),
        says("p.quiet", "Nothing has that in it."),
    )
}

fn delete(app: App, work: &Work, at: &Path, losses: &[String]) -> El {
    let lead = el("p")
        .child(says("b", &outline::trail(work.pack(), at)))
        .text(" is used here. These go with it, and Undo brings them all back until the page is reloaded.");
    let list = losses.iter().fold(el("ul.lines"), |list, loss| list.child(says("li", loss)));
    let at = at.clone();
    let keep = app.does(button("Keep it"), |state| state.dialog = None);
    let delete = app.does(icon_button("trash", "Delete them all").class("danger"), move |state| {
        state.delete(&at)
    });
    el("div").child(lead).child(list).child(el(".buttons.pinned").child(keep).child(delete))
}

fn delete_pack(app: App) -> El {
    el("div")
        .child(says("p", "It will be gone from this device, and Undo cannot bring it back. Games that were started from it carry on."))
        .child(app.does(icon_button("download", "Export it first"), State::export))
        .child(app.does(icon_button("trash", "Delete for good").class("danger"), State::delete_pack))
        .child(app.does(button("Keep it"), |state| state.dialog = None))
}

fn spreadsheet(
    app: App,
    sheet: Sheet,
    text: &str,
    result: Option<&Result<Imported, Vec<Problem>>>,
) -> El {
    let hint = match sheet {
        Sheet::Deck(_) => {
            "A row for each card, and a column for each attack. Bare numbers will do, but a Copies column needs a row of headers."
        }
        Sheet::Table(_) => "A row for each result, under the headers Name and Weight.",
        Sheet::Enemies => "A row for each enemy. Export first to see the columns.",
    };
    let field = el("textarea.cells")
        .attr("rows", "6")
        .attr("autofocus", "")
        .attr("wrap", "off")
        .attr("value", text)
        .label("Cells");
    let field = field
        .attr("placeholder", "Paste cells here")
        .on("input", move |typed| app.change(|state| state.preview_sheet(typed)));
    let lines = |class, lines: Vec<String>| {
        lines.iter().fold(el("ul.lines").class(class), |list, line| list.child(says("li", line)))
    };
    let preview = match result {
        Some(Ok(imported)) => lines("notes", imported.notes.clone()),
        Some(Err(problems)) => lines("why", problems.iter().map(ToString::to_string).collect()),
        None => nothing(),
    };
    let take = button("Import").class("primary");
    let take = if matches!(result, Some(Ok(_))) {
        app.does(take, State::take_sheet)
    } else {
        take.state("aria-disabled", true)
    };
    el("div")
        .child(says("p.quiet", hint))
        .child(field)
        .child(el("div").attr("role", "status").child(preview))
        .child(
            el(".buttons.pinned")
                .child(icon_button("upload", "Choose a CSV file").on_tap(host::pick_file))
                .child(take),
        )
}
