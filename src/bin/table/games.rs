//! The list of games, and the ways to start or bring in another.

use understudy::Rules;
use understudy::pack::Id;
use understudy::save::Listing;

use crate::app::{App, State};
use crate::ui::{Route, Sheet};
use crate::web::device;
use crate::web::markup::{El, el, nothing, says};
use crate::web::widgets::{bare_button, choice, icon, icon_button};

#[inline(never)]
pub fn screen(app: App, state: &State) -> El {
    let ui = &state.ui;
    let can_go_back = ui.route == Route::Games && (state.game.is_some() || ui.games.is_empty());
    let back = el("a.bare").attr("href", Route::Play.fragment()).label("Back").child(icon("back"));
    let top = el("header.top")
        .child_if(can_go_back, back)
        .child(says("h1", "Games"))
        .child(app.opens(bare_button("menu", "Menu"), Sheet::Menu));

    let mut saved = el("section.stack").child(says("h2", "On this device"));
    if ui.games.is_empty() {
        saved.push(says("p.quiet", "No games yet."));
    }
    for game in &ui.games {
        saved.push(listing(app, game, state.is_open(&game.id)));
    }
    let export = app.does(icon_button("download", "Export everything"), |state| state.export(None));
    let import = icon_button("upload", "Import a file").on_tap(device::pick_file);
    saved.push(el(".buttons").child(import).child_if(!ui.games.is_empty(), export));
    saved.push(says("p.quiet", "Import takes a backup or a pack. It never replaces a game."));

    let new = ui.pack.as_ref().map_or_else(nothing, |pack| new_game(app, pack));
    el(".games").child(top).child(el("main.scroll").child(el(".columns").child(saved).child(new)))
}

fn listing(app: App, game: &Listing, is_open: bool) -> El {
    let name = if game.name.is_empty() { "Unreadable save" } else { &game.name };
    let detail = match &game.trouble {
        Some(why) => why.to_string(),
        None => format!("Round {} · {}", game.round, device::date(game.played_at)),
    };
    let id = game.id.clone();
    let open = choice(name, &detail).on_tap(move || app.change(|state| state.open(&id, false)));
    let more = bare_button("more", &["Rename, export or delete ", name].concat());
    let more = app.opens(more, Sheet::Game { id: game.id.clone(), name: game.name.clone() });
    el(".listing").child(open.attr_if("aria-current", "true", is_open)).child(more)
}

fn new_game(app: App, pack: &Rules) -> El {
    let starts = |button: El, scene| button.on_tap(move || app.change(|state| state.start(scene)));
    let is_starter = crate::library::is_starter(pack);
    let starter = app.does(
        says("button", "Science fiction").state("aria-pressed", is_starter),
        State::open_starter,
    );
    let fantasy = says("button", "Fantasy")
        .state("aria-pressed", pack.id == "fantasy")
        .on_tap(|| device::fetch_pack("fantasy"));
    let packs =
        el(".segments").attr("role", "group").label("Bundled packs").child(starter).child(fantasy);
    let mut section = el("section.stack")
        .child(says("h2", "New game"))
        .child(packs)
        .child(el(".panel").child(says("h3", &pack.name)).child(says("p.quiet", &pack.about)));
    for (id, scene) in Id::each(&pack.scenes) {
        let place = pack
            .episode_of(id)
            .map(|(it, place)| format!("Scene {} of {} · ", place + 1, it.scenes.len()));
        let detail = place.unwrap_or_default() + &scene.objective;
        section.push(starts(choice(&["Start ", &scene.name].concat(), &detail), Some(id)));
    }
    let free = choice("Free game", "An empty board. Add enemies as you meet them.");
    section.child(starts(free, None))
}
