//! The sheet that slides over a screen, and what each one holds.

mod add;
mod aim;
mod card;
mod checks;
mod cues;
mod encounter;
mod encounters;
mod figure;
mod game;
mod help;
mod hero;
mod item;
mod lasting;
mod menu;
mod receive;
mod scene;
mod section;
mod share;
mod skills;
mod slot;
mod tables;

use crate::play::app::{App, State};
use crate::play::notices;
use crate::play::play::Table;
use crate::play::ui::{Exit, Mend, Page, Sheet};
use crate::web::markup::{El, el, says};
use crate::web::widgets::bare_button;

/// A sheet's title and body.
type Content = (String, El);

/// The dialog. It is open whenever it has content: see `settle` in `public/js/page.js`.
pub fn sheet(app: App, state: &State) -> El {
    let dialog = el("dialog.sheet").on("close", move |_| {
        app.change(|state| {
            state.ui.sheet = None;
            if state.ui.exit != Exit::Stay {
                state.leave_errand();
            }
        });
    });
    let Some((sheet, (title, body))) =
        state.ui.sheet.as_ref().and_then(|sheet| Some((sheet, content(app, state, sheet)?)))
    else {
        return dialog;
    };
    let close = bare_button("close", "Close").on_tap(move || app.show(None));

    // The page's own announcer is out of reach behind a modal dialog.
    let status = el("div").attr("role", "status").child(notices::announcement(&state.ui));
    // A figure's sheet must outlive its renaming, or the focus would be lost.
    let key = if matches!(sheet, Sheet::Figure(_) | Sheet::Hero(..) | Sheet::Encounter(_)) {
        ""
    } else {
        &title
    };
    // One with pages keeps its height, so that their tabs stay under the thumb.
    let is_paged = body.has_class("paged");
    let inside = el(".inside")
        .class_if("tall", is_paged)
        .key(key)
        .child(el(".bar").child(says("h2", &title)).child(close))
        .child(body.class("body").class("scroll").class("stack").attr("tabindex", "0"))
        .child(status.child(notices::toast(app, &state.ui)));
    dialog.label(&title).child(inside)
}

fn content(app: App, state: &State, sheet: &Sheet) -> Option<Content> {
    let table = state.game.as_ref().map(|game| Table::new(app, &state.ui, &game.session));
    let table = table.as_ref();
    Some(match sheet {
        Sheet::Menu => menu::menu(app, state, table),
        Sheet::Settings => menu::settings(app, &state.ui, table),
        Sheet::HowItWorks => help::how_it_works(&state.ui),
        Sheet::Keys => help::keys(),
        Sheet::Install => help::install(&state.ui),
        Sheet::Slot { enemy, slot } => slot::slot(table?, *enemy, *slot)?,
        Sheet::Figure(id) if table?.game.in_play(*id)?.is_hero() => {
            hero::hero(table?, *id, Page::Card)?
        }
        Sheet::Figure(id) => figure::figure(table?, *id)?,
        Sheet::Hero(id, page) => hero::hero(table?, *id, *page)?,
        Sheet::Aim(it) => aim::aim(table?, it)?,
        Sheet::Item { hero, at } => item::item(table?, *hero, *at)?,
        Sheet::Encounters => encounters::list(table?),
        Sheet::Encounter(plan) => encounter::plan(table?, plan),
        Sheet::Checks => checks::checks(table?)?,
        Sheet::Tables => tables::list(table?),
        Sheet::Table { table: id, figure, section } => {
            tables::table(table?, *id, *figure, *section)
        }
        Sheet::Hit => cues::hit(table?),
        Sheet::Cues => cues::cues(table?),
        Sheet::Scene => scene::scene(table?)?,
        Sheet::Section(number) => section::section(table?, *number)?,
        Sheet::AddEnemy => add::enemy(table?),
        Sheet::AddHero(own) => add::hero(table?, own),
        Sheet::Card { deck, pile, at } => card::card(table?, *deck, *pile, *at)?,
        Sheet::Game { id, name } => game::game(app, id, name),
        Sheet::Delete { id } => game::delete(app, state.ui.games.iter().find(|it| it.id == *id)?),
        Sheet::Share(offer) => share::share(app, offer),
        Sheet::Paste(typed) => receive::paste(app, typed),
        Sheet::Opening(_) => receive::opening(),
        Sheet::Preview { cargo, replaces } => {
            receive::preview(app, &state.ui.packs, cargo, *replaces)
        }
        Sheet::Faults { title, lines, mend } => receive::faults(app, title, lines, mend),
        Sheet::Message { title, lines } => receive::faults(app, title, lines, &Mend::No),
    })
}
