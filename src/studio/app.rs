//! The handle that every screen reads, and the ways that a tap reaches the draft.

use design::Draft;
use engine::json::{Path, ValueExt};
use engine::save::{self, OwnPack};
use leptos::prelude::*;
use words::Problem;

use crate::studio::dialogs::Dialog;
use crate::studio::editor::SCREENFUL;
use crate::studio::host::{self, News};
use crate::studio::route::{Page, Route};
use crate::studio::shelf::Listing;
use crate::studio::work::Work;
use crate::web::device;
use crate::web::markup::El;
use crate::web::storage::{self, EDITED, LAST, StorageError, TRIAL, with_stores};

#[derive(Default)]
pub struct State {
    pub route: Route,
    pub shelf: Vec<Listing>,
    pub work: Option<Work>,
    /// A pack whose text is no longer JSON, and where it stops being so.
    pub damaged: Option<(OwnPack, Problem)>,
    pub dialog: Option<Dialog>,
    pub toast: String,
    /// The id of the device's last game, if that plays the open draft.
    pub game: Option<String>,
    pub storage_trouble: Option<StorageError>,
    /// The field that the picture being chosen is for.
    pub picture_for: Path,
}

#[derive(Clone, Copy)]
pub struct App(pub RwSignal<State>);

impl App {
    pub fn change(self, change: impl FnOnce(&mut State)) {
        let mut change = Some(change);
        let change: &mut dyn FnMut(&mut State) =
            &mut |state| change.take().map_or((), |it| it(state));
        self.change_erased(change);
    }

    fn change_erased(self, change: &mut dyn FnMut(&mut State)) {
        self.0.update(|state| {
            change(state);
        });
    }

    pub fn does(self, element: El, change: impl Fn(&mut State) + Send + Sync + 'static) -> El {
        element.on_tap(move || self.change(&change))
    }

    /// Makes a tap on `element` one edit, called `name`, of the place `at`.
    pub fn edits(
        self,
        element: El,
        name: &'static str,
        at: &Path,
        edit: impl Fn(&mut Draft, &Path) + Send + Sync + 'static,
    ) -> El {
        let at = at.clone();
        self.does(element, move |state| state.edit(name, &at, false, &mut |draft| edit(draft, &at)))
    }
}

impl State {
    pub fn hear(&mut self, news: &News) {
        match *news {
            News::Route(fragment) => self.arrive(Route::of(fragment)),
            News::Pause => self.save(),
            News::Painted => self.work.iter_mut().for_each(|work| work.is_list_cut = false),
            News::Stored => self.open_pack(),
            News::File(text) => self.preview_sheet(text),
            News::Cells(cells) => self.paste_cells(cells),
            News::Picture(address) => {
                let at = self.picture_for.clone();
                self.edit("Picture", &at, false, &mut |draft| draft.set(&at, address.into()));
            }
            News::FileRefused(why) => self.toast = ["That file cannot be opened. ", why].concat(),
        }
    }

    pub fn edit(
        &mut self,
        name: &str,
        at: &Path,
        is_typing: bool,
        change: &mut dyn FnMut(&mut Draft),
    ) {
        let is_renaming_another = self
            .work
            .as_ref()
            .and_then(|it| it.renaming.as_ref())
            .is_some_and(|(home, _)| home.field("name") != *at);
        if is_renaming_another {
            self.save();
        }
        let Some(work) = &mut self.work else { return };
        if is_typing && at.last_name() == "name" && work.renaming.is_none() {
            work.renaming = Some((at.parent(), work.value(at).as_text().to_owned()));
        }
        work.draft.edit(name, at, is_typing, change);
        work.is_dirty = true;
        self.toast.clear();
        host::await_pause();
    }

    /// Makes an edit that gives the path of something new, and goes there.
    pub fn create(&mut self, name: &str, at: &Path, make: &dyn Fn(&mut Draft) -> Path) {
        let mut made = Path::default();
        self.edit(name, at, false, &mut |draft| made = make(draft));
        self.jump(&made, true);
    }

    pub fn travel(&mut self, is_undo: bool) {
        self.save();
        let Some(work) = &mut self.work else { return };
        let name = work.draft.history()[usize::from(!is_undo)].unwrap_or_default().to_owned();
        let Some(at) = (if is_undo { work.draft.undo() } else { work.draft.redo() }) else {
            return;
        };
        work.is_dirty = true;
        self.save();
        self.jump(&at, false);
        self.toast = format!("{}: {name}.", if is_undo { "Undone" } else { "Redone" });
    }

    /// Shows the field at `at`.
    pub fn jump(&mut self, at: &Path, takes_focus: bool) {
        self.turn_to(Page::showing(at));
        self.work.iter_mut().for_each(|work| work.unfold(at));
        host::reveal(&at.to_string(), takes_focus);
    }

    pub fn turn_to(&mut self, page: Page) {
        let Some(work) = &self.work else { return };
        let route = Route::Pack { key: work.stored.key.clone(), page };
        host::set_address(&route.fragment(), false);
        self.arrive(route);
    }

    /// Hands the draft to the play screens at `#/{verb}/KEY/SCENE`, unless it has errors.
    pub fn hand_over(&mut self, verb: &str, scene: Option<usize>) {
        self.save();
        let Some(work) = &self.work else { return };
        if work.errors() > 0 {
            self.dialog = Some(Dialog::Problems);
            return;
        }
        let scene = scene.and_then(|scene| work.pack()["scenes"].as_list().get(scene));
        let scene = scene.map(|scene| ["/", scene["id"].as_text()].concat()).unwrap_or_default();
        device::navigate(&format!("#/{verb}/{}{scene}", work.stored.key));
    }

    /// Saves first, so that the game sees the edits.
    pub fn return_to_game(&mut self) {
        self.save();
        self.game.iter().for_each(|game| device::navigate(&["#/game/", game].concat()));
    }

    pub fn save(&mut self) {
        if let Some(work) = self.work.as_mut().filter(|work| work.is_dirty) {
            self.storage_trouble = work.save();
        }
    }

    pub fn arrive(&mut self, route: Route) {
        if let Route::Copy(name) = &route {
            return self.start_from(name);
        }
        let is_new_page = route != self.route;
        let is_new_list = route.list() != self.route.list();
        (self.route, self.dialog) = (route, None);
        if is_new_page {
            self.save();
            self.toast.clear();
            self.open_pack();
        }
        if let (Some(work), Route::Pack { page: Page::Edit(at), .. }) =
            (&mut self.work, &self.route)
        {
            work.scene = at.index().filter(|_| at.name(0) == "scenes").unwrap_or(work.scene);
            if is_new_page {
                work.section = None;
            }
            work.is_list_cut = is_new_list
                && at.index().unwrap_or(0) < SCREENFUL
                && work.value(&at.prefix(1)).as_list().len() > SCREENFUL;
            if work.is_list_cut {
                host::await_paint();
            }
        }
    }

    /// Reads what the route shows. An open draft keeps its history unless it was changed elsewhere.
    fn open_pack(&mut self) {
        let Route::Pack { key, .. } = &self.route else {
            return if self.route == Route::Shelf {
                self.list()
            };
        };
        self.game = running_game(key);
        let open = self.work.as_ref().map(|work| &work.stored).filter(|stored| stored.key == *key);
        if open.is_some_and(|stored| !with_stores(|stores| stored.is_overtaken(stores)).0) {
            return;
        }
        if open.is_some() {
            self.toast = "This pack was changed elsewhere, and is shown as it is now.".to_owned();
        }
        let (stored, trouble) = with_stores(|stores| OwnPack::open(stores, key));
        (self.work, self.damaged, self.storage_trouble) = (None, None, trouble);
        match stored.map(|stored| (Work::open(stored.clone()), stored)) {
            Some((Ok(work), _)) => self.work = Some(work),
            Some((Err(problem), stored)) => self.damaged = Some((stored, problem)),
            None => {
                host::set_address(&Route::Shelf.fragment(), true);
                self.arrive(Route::Shelf);
                self.toast = "That pack is not on this device.".to_owned();
            }
        }
    }
}

fn running_game(draft: &str) -> Option<String> {
    let last = storage::recall(LAST)?;
    let pair = [&last, " ", draft].concat();
    let plays_it = [TRIAL, EDITED].into_iter().filter_map(storage::recall).any(|it| it == pair);
    (plays_it && with_stores(save::list).0.iter().any(|game| game.id == last)).then_some(last)
}
