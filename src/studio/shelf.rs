//! The drafts on this device, and the ways to start another.

use design::fresh;
use engine::json::{self, ValueExt};
use engine::save::OwnPack;
use serde_json::Value;
use words::Problem;

use crate::studio::app::{App, State};
use crate::studio::host;
use crate::studio::route::{Page, Route};
use crate::web::device;
use crate::web::markup::{El, el, says};
use crate::web::storage::with_stores;
use crate::web::widgets::{choice, icon, icon_button};

/// The name in the address, the title, a line about it, and the file.
pub const STARTS: [(&str, &str, &str, &str); 3] = [
    (
        "template",
        "Small template",
        "Two heroes, one enemy and one scene. It plays as it is.",
        include_str!("../../public/packs/template.json"),
    ),
    (
        "starter",
        "Copy The Long Quiet",
        "The science-fiction pack: three scenes with maps.",
        include_str!("../../public/packs/starter.json"),
    ),
    (
        "fantasy",
        "Copy the fantasy pack",
        "Heroes with health, spells and items.",
        include_str!("../../public/packs/fantasy.json"),
    ),
];

pub struct Listing {
    key: String,
    name: String,
    kilobytes: usize,
}

impl State {
    pub fn list(&mut self) {
        let listing = |pack: OwnPack| Listing {
            name: pack.heading().1,
            kilobytes: pack.text.len().div_ceil(1000),
            key: pack.key,
        };
        self.shelf = with_stores(OwnPack::all).0.into_iter().map(listing).collect();
        self.shelf.sort_by(|one, other| one.name.cmp(&other.name));
    }

    pub fn start_from(&mut self, name: &str) {
        match STARTS
            .iter()
            .find(|start| start.0 == name)
            .and_then(|start| json::parse(start.3).ok())
        {
            Some(pack) => self.copy(pack, if name == "template" { "" } else { " remix" }),
            None => self.arrive(Route::Shelf),
        }
    }

    /// Shelves `pack` under a name and an id of its own, and opens it.
    pub fn copy(&mut self, mut pack: Value, suffix: &str) {
        self.list();
        let wanted =
            [&pack["name"].as_text().chars().take(48).collect::<String>(), suffix].concat();
        let names = (1..)
            .map(|number| if number == 1 { wanted.clone() } else { format!("{wanted} {number}") });
        let name = names
            .into_iter()
            .find(|name| self.shelf.iter().all(|other| other.name != *name))
            .unwrap_or_default();
        let key = device::random();
        // Testers may hold packs from several designers.
        pack.set("id", format!("{}-{:04x}", fresh::slug(&name), key as u16).as_str().into());
        pack.set("name", name.as_str().into());
        let mut stored = OwnPack::new(key, pack.compact());
        with_stores(|stores| stored.write(stores));
        let route = Route::Pack { key: stored.key, page: Page::Home };
        host::set_address(
            &route.fragment(),
            !matches!(self.route, Route::Shelf | Route::Pack { .. }),
        );
        self.arrive(route);
    }

    pub fn export(&mut self) {
        self.save();
        match (&self.work, &self.damaged) {
            (Some(work), _) => device::download(&work.stored.heading().1, &work.pack().laid_out()),
            (_, Some((stored, _))) => device::download("damaged pack", &stored.text),
            _ => {}
        }
    }

    pub fn delete_pack(&mut self) {
        let stored =
            self.work.take().map(|work| work.stored).or(self.damaged.take().map(|it| it.0));
        stored.into_iter().for_each(|stored| with_stores(|stores| stored.delete(stores)).0);
        host::set_address(&Route::Shelf.fragment(), true);
        self.arrive(Route::Shelf);
    }
}

pub fn screen(app: App, state: &State) -> Vec<El> {
    let top = el("header.top")
        .child(el("a.bare").attr("href", "#/").label("Back to play").child(icon("back")))
        .child(says("h1", "Studio"));
    let mut own = el("section.stack").child(says("h2", "Your packs"));
    if state.shelf.is_empty() {
        own.push(says("p.quiet", "A pack is one game’s enemies, heroes and scenes. Make one here, then play, share and print it."));
    }
    for pack in &state.shelf {
        let link = el("a.choice")
            .attr("href", &Route::Pack { key: pack.key.clone(), page: Page::Home }.fragment());
        own.push(
            link.child(says("b", &pack.name))
                .child(says("small", &format!("{} kB", pack.kilobytes))),
        );
    }
    let mut new = el("section.stack").child(says("h2", "New pack"));
    for (name, title, about, _) in STARTS {
        new.push(app.does(choice(title, about), move |state| state.start_from(name)));
    }
    new.push(
        el("a.button")
            .attr("href", "#/import")
            .child(icon("upload"))
            .text("Import a file or a link"),
    );
    vec![
        el(".games")
            .child(top)
            .child(el("main.scroll").child(el(".columns").child(own).child(new))),
    ]
}

pub fn damaged(app: App, stored: &OwnPack, problem: &Problem) -> Vec<El> {
    let text = format!(
        "Its stored text, {} characters, is damaged at {problem}. Download it, mend that place in a text editor, and import it again.",
        stored.text.len()
    );
    vec![
        el("main.cover")
            .child(icon("warning").class("emblem"))
            .child(says("h1", "This pack cannot be read"))
            .child(says("p", &text).attr("role", "alert"))
            .child(app.does(icon_button("download", "Download it").class("primary"), State::export))
            .child(app.does(icon_button("trash", "Delete it").class("danger"), |state| {
                state.dialog = Some(crate::studio::dialogs::Dialog::DeletePack)
            }))
            .child(says("a.button", "All packs").attr("href", &Route::Shelf.fragment())),
    ]
}
