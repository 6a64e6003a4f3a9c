//! Finding one's way: the parts of a pack, and the things in each.

use design::csv::Sheet;
use design::outline;
use design::shape::{PACK, Shape};
use engine::json::{Path, ValueExt};
use serde_json::Value;

use super::{link, spreadsheet_buttons};
use crate::studio::app::State;
use crate::studio::dialogs::Dialog;
use crate::studio::form::{Form, swatch};
use crate::studio::route::Page;
use crate::web::markup::{El, el, nothing, says};
use crate::web::widgets::{icon, icon_button};

const WAY: &str = "From an idea to the table";
const STEPS: [(&str, &str); 5] = [
    ("Make an enemy. ", "Under Enemies, give it a role and an action for each cube."),
    ("Put it in a scene. ", "Its page lists your scenes."),
    ("Try it. ", "The draft is saved as you type, and plays at once."),
    ("Balance it. ", "The Lab gives its odds, and plays it thousands of times."),
    ("Hand it out. ", "Share sends a link to your testers, and Print makes the cards."),
];
/// A long list starts with this many rows, and has the rest once those are painted.
pub const SCREENFUL: usize = 16;

pub fn parts(form: Form, current: Option<&Path>) -> El {
    let (app, pack) = (form.app, form.work.pack());
    let entry = |at: Path, label: &str, count: String, flag: El| {
        let is_current = current.is_some_and(|it| it.prefix(1) == at);
        link(form, "a.part", Page::Edit(at))
            .attr_if("aria-current", "page", is_current)
            .child(says("span", label))
            .child(flag)
            .child(says("small", &count))
    };
    let own_fault =
        form.work.faults.iter().find(|it| Page::showing(&it.at) == Page::Edit(Path::default()));
    let mut list = el(".part-list").child(entry(
        Path::default(),
        "Name and settings",
        String::new(),
        own_fault.map_or_else(nothing, |it| form.flag(&it.at)),
    ));
    for field in PACK.fields().iter().filter(|it| matches!(it.shape, Shape::List(..))) {
        let at = Path::default().field(field.key);
        let flag = form.flag(&at);
        list.push(entry(
            at,
            &field.label.text(),
            pack[field.key].as_list().len().to_string(),
            flag,
        ));
    }
    let copy = |state: &mut State| {
        state
            .work
            .as_ref()
            .map(|work| work.pack().clone())
            .into_iter()
            .for_each(|pack| state.copy(pack, " copy"))
    };
    let uses = el(".uses")
        .child(link(form, "a.button.to-lab", Page::Lab).child(icon("flask")).text("Lab"))
        .child(app.does(icon_button("share", "Share"), |state| state.hand_over("share", None)))
        .child(link(form, "a.button", Page::Print).child(icon("print")).text("Print"))
        .child(app.does(icon_button("download", "Export"), State::export))
        .child(app.does(icon_button("decks", "Copy"), copy));
    let delete = app.does(says("button.link", "Delete this pack"), |state| {
        state.dialog = Some(Dialog::DeletePack)
    });
    let nav = el("nav.parts.stack").label("Parts of the pack");
    nav.child(first_steps(form)).child(uses).child(list).child(delete)
}

/// The gist of [`welcome`], for a phone, which has no room for it.
fn first_steps(form: Form) -> El {
    let steps = STEPS.iter().fold(el("ol"), |list, (title, _)| list.child(says("li", title)));
    el(".first-steps").child(says("b", WAY)).child(steps).child(start(form))
}

fn start(form: Form) -> El {
    link(form, "a.button.primary", Page::Edit(Path::default().field("enemies")))
        .text("Start with the enemies")
}

/// The list that `current` is, or is in.
pub fn things(form: Form, current: &Path) -> El {
    let (pack, at) = (form.work.pack(), current.prefix(1));
    let Some((field, Shape::List(item, noun))) =
        PACK.fields().iter().find(|it| it.key == at.name(0)).map(|it| (it, it.shape))
    else {
        return nothing();
    };
    let (name, list) = (noun.new_label(), at.clone());
    let add = form.app.does(
        icon_button("plus", &name).class("add").attr("aria-keyshortcuts", "N"),
        move |state| state.create(&name, &list, &|draft| draft.add(&list)),
    );
    let mut rows = el(".part-list");
    let shown = if form.work.is_list_cut { SCREENFUL } else { usize::MAX };
    for (index, value) in form.work.value(&at).as_list().iter().enumerate().take(shown) {
        let (title, about) = outline::caption(pack, *item, value, &at.item(index));
        let row = link(form, "a.part", Page::Edit(at.item(index)))
            .attr("data-column", "things")
            .attr_if("aria-current", "page", current.index() == Some(index));
        let words = el("span").child(says("b", &title)).child(says("small", &about));
        rows.push(
            row.child_if(field.key == "cubes", swatch(form.work, &value["id"]))
                .child(words)
                .child(form.flag(&at.item(index))),
        );
    }
    let is_list = matches!(form.work.value(&at), Value::Array(_) | Value::Null);
    el("nav.things.stack")
        .label(&field.label.text())
        .child(
            el("div")
                .child(says("h2", &field.label.text()))
                .child(says("small", &field.help.map(words::Message::text).unwrap_or_default())),
        )
        .child(if is_list { add } else { form.misfit(&at, "This should be a list.") })
        .child(form.faults(&at, false))
        .child(rows)
        .child_if(field.key == "enemies", spreadsheet_buttons(form, Sheet::Enemies))
}

/// Beside the parts, on a wide screen.
pub fn welcome(form: Form) -> El {
    let mut steps = el("ol.lesson");
    for (title, text) in STEPS {
        steps.push(el("li").child(says("b", title)).text(text));
    }
    let keys = "Keys: N adds to a list, / searches, P lists the problems, Ctrl+Z and Ctrl+Y undo and redo, Ctrl+Enter tries the scene, and Enter or the arrows go down a grid.";
    el(".guide").child(
        el(".stack")
            .child(says("h2", WAY))
            .child(steps)
            .child(start(form))
            .child(says("small", keys)),
    )
}
