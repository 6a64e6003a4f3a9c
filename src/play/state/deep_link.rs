//! Following the address: at the start of a visit, and whenever it changes.

use engine::save;
use leptos::prelude::*;
use leptos::task::spawn_local;
use words::t;

use super::app::{AfterSheet, App, set_if_changed};
use super::pack_library::PackSource;
use super::route::{DeepLink, Route};
use super::sheet_kind::SheetKind;
use crate::ui::browser::storage::{self, LAST};
use crate::ui::browser::{address, studio_bundle};
use crate::ui::only_copy;

impl App {
    /// Opens the last game, does what the address asks for, and follows it from then on.
    pub fn start_visit(self) {
        let fragment = address::fragment();
        let (games, error) = storage::with_stores(save::list);
        let last = storage::recall(LAST);
        let game = games.iter().find(|game| Some(&game.id) == last.as_ref()).or(games.first());
        let opens_last = !matches!(
            DeepLink::of(&fragment),
            Some(DeepLink::WithoutGame | DeepLink::BigScreen(_))
        );
        if let Some(game) = game.filter(|_| opens_last) {
            self.open_now(&game.id);
        }
        self.storage_error.set(error);
        self.choose_pack(PackSource::Starter);
        self.arrive(&fragment);

        address::on_change(move |fragment| {
            self.has_navigated.set_value(true);
            self.arrive(&fragment);
        });
        storage::on_change(move |key| {
            if key.starts_with("game:") || key.starts_with("own:") {
                self.sync();
            }
        });
    }

    /// Goes to an address. One of this bundle's own is shown within the same tap.
    pub fn navigate(self, fragment: &str) {
        let shown = address::fragment();
        if Route::of(fragment) == Route::Studio || Route::of(&shown) == Route::Studio {
            return address::navigate(fragment);
        }
        if shown.trim_start_matches(['#', '/']) != fragment.trim_start_matches(['#', '/']) {
            address::push(fragment);
            self.has_navigated.set_value(true);
        }
        self.arrive(fragment);
    }

    /// Closes the sheet, and leaves the address that opened it, if one did.
    pub fn close_sheet(self) {
        self.sheet.maybe_update(|sheet| sheet.take().is_some());
        self.messages.clear_toast_once_read();
        match std::mem::take(&mut *self.after_sheet.write_value()) {
            AfterSheet::Stay => {}
            AfterSheet::Home => self.replace_route(Route::Play),
            AfterSheet::Back if self.has_navigated.get_value() => address::back(),
            AfterSheet::Back => self.replace_route(Route::Games),
        }
    }

    fn arrive(self, fragment: &str) {
        let route = Route::of(fragment);
        set_if_changed(&self.route, route);
        self.after_sheet.set_value(AfterSheet::Stay);
        self.hide_sheet();
        self.messages.clear_toast();
        if route == Route::Studio {
            return spawn_local(self.open_studio());
        }
        // The Studio may have written to storage since.
        self.refresh();
        set_if_changed(&self.is_deletion_untold, only_copy::is_deletion_untold());
        if let Some(link) = DeepLink::of(fragment) {
            self.follow(link, fragment);
        }
    }

    fn follow(self, link: DeepLink, fragment: &str) {
        match link {
            DeepLink::Open | DeepLink::Join => {
                // The link stays in the address meanwhile, so that it outlasts an update.
                self.after_sheet.set_value(AfterSheet::Home);
                self.open_link(fragment);
            }
            DeepLink::Try { pack, scene } => {
                self.replace_route(Route::Play);
                if !self.try_draft(pack, scene) {
                    self.replace_route(Route::Games);
                }
            }
            DeepLink::Share { pack, scene } => {
                self.route.set(Route::Games);
                self.after_sheet.set_value(AfterSheet::Back);
                if let Some((rules, scene)) = self.playable(pack, scene) {
                    self.share_pack(&rules, scene);
                }
            }
            DeepLink::Game(id) => {
                self.replace_route(Route::Play);
                if !self.is_open(id) {
                    self.open_now(id);
                }
            }
            DeepLink::BigScreen(id) if self.is_open(id) => {}
            DeepLink::BigScreen(id) => self.open_now(id),
            DeepLink::Import => {
                self.replace_route(Route::Games);
                self.show(SheetKind::Paste);
            }
            DeepLink::Install => {
                self.after_sheet.set_value(AfterSheet::Back);
                self.show(SheetKind::Install);
            }
            DeepLink::WithoutGame => self.replace_route(Route::Games),
        }
    }

    fn replace_route(self, route: Route) {
        set_if_changed(&self.route, route);
        address::replace(route.fragment());
    }

    /// The Studio shows itself for as long as the address is one of its own.
    async fn open_studio(self) {
        if !studio_bundle::load().await {
            self.route.set(Route::Games);
            self.refresh();
            self.show(SheetKind::report(t!("play-no-studio"), vec![t!("play-not-downloaded")]));
        }
    }
}
