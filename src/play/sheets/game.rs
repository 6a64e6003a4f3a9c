//! Renaming, exporting and deleting one saved game.

use engine::save::Listing;

use super::Content;
use crate::play::app::App;
use crate::play::games;
use crate::play::ui::Sheet;
use crate::web::markup::{El, el, says};
use crate::web::widgets::{button, icon_button, text_field};

pub fn game(app: App, id: &str, name: &str) -> Content {
    let input = el("input").on("input", move |typed| {
        app.change(|state| {
            if let Some(Sheet::Game { name, .. }) = &mut state.ui.sheet {
                typed.clone_into(name);
            }
        });
    });
    let rename = el("form.stack").child(text_field("Name", input, name));
    let rename = rename.child(says("button.button.primary", "Rename")).on("submit", move |_| {
        app.change(|state| {
            if let Some(Sheet::Game { id, name }) = state.ui.sheet.clone() {
                state.rename(&id, &name);
            }
        });
    });
    let delete = icon_button("trash", "Delete").class("danger");
    let delete = app.opens(delete, Sheet::Delete { id: id.to_owned() });
    ("Saved game".to_owned(), el("div").child(rename).child(export(app, id)).child(delete))
}

pub fn delete(app: App, listing: &Listing) -> Content {
    let (id, game) = (&listing.id, listing.id.clone());
    let delete = icon_button("trash", "Delete for good").class("danger");
    let body = el("div")
        .child(
            el("p")
                .child(says("b", games::name(listing)))
                .text(" will be gone from this device. Undo cannot bring it back."),
        )
        .child(export(app, id))
        .child(delete.on_tap(move || app.change(|state| state.delete(&game))))
        .child(button("Keep it").on_tap(move || app.show(None)));
    ("Delete this game?".to_owned(), body)
}

pub fn export(app: App, id: &str) -> El {
    let id = id.to_owned();
    icon_button("download", "Export this game")
        .on_tap(move || app.change(|it| it.export(Some(&id))))
}
