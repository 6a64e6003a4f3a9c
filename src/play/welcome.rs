//! The first visit.

use engine::pack::Id;

use crate::play::app::App;
use crate::play::ui::{Route, Sheet};
use crate::web::markup::{El, el, says};
use crate::web::widgets::button;

pub fn screen(app: App) -> El {
    let play = app.does(button("Play").class("primary").class("grand"), |state| {
        if let Some(starter) = state.ui.starter.clone() {
            state.start(starter, Some(Id::new(0)));
        }
    });
    let more = el(".more")
        .child(app.opens(says("button.link", "Install"), Sheet::Install))
        .child(says("a.link", "Free game or import").attr("href", Route::Games.fragment()))
        .child(says("a.link", "Studio").attr("href", Route::Studio.fragment()));
    el("main.cover")
        .child(el("img.logo").attr("src", "icons/icon.svg").attr("alt", ""))
        .child(says("h1.brand", "Understudy"))
        .child(says(
            "p",
            "It plays the enemies in your co-op board game, so that nobody at the table has to.",
        ))
        .child(play)
        .child(app.opens(button("How it works"), Sheet::HowItWorks))
        .child(more)
}
