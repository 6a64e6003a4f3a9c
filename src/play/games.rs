//! The list of games, and the ways to start or bring in another.

use std::sync::Arc;

use engine::Rules;
use engine::pack::Id;
use engine::save::Listing;

use crate::play::app::{App, State};
use crate::play::shelf::{self, Source};
use crate::play::ui::{Route, Sheet, Ui};
use crate::web::device;
use crate::web::markup::{El, el, says};
use crate::web::widgets::{bare_button, button, choice, icon, icon_button, link_button};

pub fn screen(app: App, state: &State) -> El {
    let ui = &state.ui;
    let can_go_back = ui.route == Route::Games && (state.game.is_some() || ui.games.is_empty());
    let back = el("a.bare").attr("href", Route::Play.fragment()).label("Back").child(icon("back"));
    let top = el("header.top")
        .child_if(can_go_back, back)
        .child(says("h1", "Games"))
        .child(link_button("edit", "Studio", Route::Studio.fragment()))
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
    let paste = app.opens(icon_button("link", "Paste link"), Sheet::Paste(String::new()));
    let has_anything = !(ui.games.is_empty() && ui.packs.shelf.is_empty());
    saved.push(el(".buttons").child(import).child(paste).child_if(has_anything, export));
    saved.push(says("p.quiet", "Import takes a backup or a pack. It never replaces a game."));

    let new = new_game(app, ui);
    el(".games").child(top).child(el("main.scroll").child(el(".columns").child(saved).child(new)))
}

pub fn name(game: &Listing) -> &str {
    if game.name.is_empty() { "Unreadable save" } else { &game.name }
}

fn listing(app: App, game: &Listing, is_open: bool) -> El {
    let name = name(game);
    let detail = match &game.trouble {
        Some(why) => words::unreadable(why),
        None => {
            let (scene, date) = (&game.scene, device::date(game.played_at));
            format!(
                "{scene}{}Round {} · {date}",
                if scene.is_empty() { "" } else { " · " },
                game.round
            )
        }
    };
    let id = game.id.clone();
    let open = choice(name, &detail).on_tap(move || app.change(|state| state.open(&id, false)));
    let more = bare_button("more", &["Rename, export or delete ", name].concat());
    let more = app.opens(more, Sheet::Game { id: game.id.clone(), name: game.name.clone() });
    el(".listing").child(open.attr_if("aria-current", "true", is_open)).child(more)
}

fn new_game(app: App, ui: &Ui) -> El {
    let packs = &ui.packs;
    let bundled = [("Science fiction", Source::Starter), ("Fantasy", Source::Fantasy)];
    let own = packs.shelf.iter().map(|it| (it.name.as_str(), Source::Own(it.pack.key.clone())));
    let mut list = el(".packs").attr("role", "group").label("Packs");
    for (name, source) in bundled.into_iter().chain(own) {
        let pick = button(name).state("aria-pressed", source == packs.chosen);
        list.push(pick.on_tap(move || app.change(|state| state.choose(source.clone()))));
    }
    let section = el("section.stack").child(says("h2", "New game")).child(list);
    let draft = if let Source::Own(key) = &packs.chosen { packs.find(key) } else { None };
    let verb = if draft.is_some() { "Edit" } else { "Edit a copy" };
    let edit = link_button("edit", verb, &packs.chosen.in_studio());
    match (&packs.checked, &ui.starter, draft) {
        (Some(Ok(rules)), ..) => scenes(app, section, rules, edit),
        (None, Some(rules), _) if packs.chosen == Source::Starter => {
            scenes(app, section, rules, edit)
        }
        (Some(Err(problems)), _, Some(draft)) => {
            let first = problems.first().map(ToString::to_string).unwrap_or_default();
            let about = ["It cannot be played until it is mended. ", &first].concat();
            let (name, text) = (draft.name.clone(), draft.pack.text.clone());
            let export =
                icon_button("download", "Export").on_tap(move || shelf::export(&name, &text));
            section
                .child(panel(&draft.name, &about).child(el(".buttons").child(export).child(edit)))
        }
        _ => section.child(says("p.quiet", "Fetching the pack…")),
    }
}

fn panel(name: &str, about: &str) -> El {
    el(".panel.stack").child(says("h3", name)).child(says("p.quiet.story", about))
}

fn scenes(app: App, mut section: El, pack: &Arc<Rules>, edit: El) -> El {
    let starts = |button: El, scene| {
        let pack = Arc::clone(pack);
        button.on_tap(move || app.change(|state| state.start(Arc::clone(&pack), scene)))
    };
    let shares = |button: El, scene| {
        let pack = Arc::clone(pack);
        button.on_tap(move || app.change(|state| state.share_pack(&pack, scene)))
    };
    let file = Arc::clone(pack);
    let actions = el(".buttons")
        .child(shares(icon_button("share", "Share"), None))
        .child(
            icon_button("download", "Export")
                .on_tap(move || shelf::export(&file.name, file.text())),
        )
        .child(edit);
    section.push(panel(&pack.name, &pack.about).child(actions));
    for (id, scene) in Id::each(&pack.scenes) {
        let place = pack
            .episode_of(id)
            .map(|(it, place)| format!("Scene {} of {} · ", place + 1, it.scenes.len()));
        let detail = place.unwrap_or_default() + &scene.objective;
        let start = starts(choice(&["Start ", &scene.name].concat(), &detail), Some(id));
        let share = shares(bare_button("share", &["Share ", &scene.name].concat()), Some(id));
        section.push(el(".listing.scene").child(start).child(share));
    }
    let free = choice("Free game", "An empty board. Add enemies as you meet them.");
    section.child(starts(free, None))
}
