//! Packs and games on their way out and in, as links and as files.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use design::link::{self, LinkError, LinkPayload};
use design::playtest;
use engine::pack::{Id, LARGEST_FILE, Scene};
use engine::rules::SetUp;
use engine::{Rules, json, save};
use futures::future::{Either, select};
use leptos::prelude::*;
use leptos::task::spawn_local;
use words::{Problem, t};

use super::app::App;
use super::pack_library::{ChosenPack, PackSource, export_pack};
use super::route::{Route, studio_address};
use super::saved_games::Way;
use super::sheet_kind::{FixTarget, SheetKind};
use crate::ui::art;
use crate::ui::browser::storage::{self, NO_DRAFT, RESULTS_TO_OPEN};
use crate::ui::browser::{address, clock, files, language, studio_bundle, trials};

/// A sender can do without the base, at the price of a longer link.
const SENDERS_PATIENCE: Duration = Duration::from_secs(3);
/// A receiver cannot.
const RECEIVERS_PATIENCE: Duration = Duration::from_secs(15);

/// The link that carries `payload`.
pub async fn write_link(payload: &LinkPayload) -> String {
    let base = fetch_base(link::bases().last().unwrap_or_default(), SENDERS_PATIENCE).await;
    // A host may answer with a page of its own, which no receiver would have.
    let base = if link::is_kept(&base) { &base } else { "" };
    address::base() + &link::write(payload, base)
}

/// What a link leans on. It is empty if it could not be downloaded in time.
async fn fetch_base(hash: &str, patience: Duration) -> String {
    let url = format!("bases/{hash}.txt");
    match select(pin!(files::fetch_text(&url)), pin!(clock::sleep(patience))).await {
        Either::Left((text, _)) => text.unwrap_or_default(),
        Either::Right(_) => String::new(),
    }
}

impl App {
    pub fn share_pack(self, rules: &Arc<Rules>, scene: Option<Id<Scene>>) {
        self.show(SheetKind::Share(Arc::new(match scene {
            Some(scene) => LinkPayload::scene(rules, scene),
            None => LinkPayload::Pack { rules: Arc::clone(rules), scene: None },
        })));
    }

    pub fn share_game(self) {
        let Some(game) = self.game.get_untracked() else { return };
        trials::keep(&game.id);
        let saved = game.saved.read_untracked();
        let (name, session) = (saved.name().to_owned(), Box::new(saved.session.clone()));
        self.show(SheetKind::Share(Arc::new(LinkPayload::Game { name, session })));
    }

    /// Downloads what the share sheet offers. A game's file has its history too.
    pub fn share_as_file(self, payload: &LinkPayload) {
        match payload {
            LinkPayload::Pack { rules, .. } => export_pack(&rules.name, rules.text()),
            LinkPayload::Game { .. } => {
                self.export(self.game.get_untracked().map(|game| game.id).as_deref());
            }
        }
    }

    /// Previews the link in `message`.
    pub fn open_link(self, message: &str) {
        if live::Invitation::is_in(message) {
            return self.open_invitation(message);
        }
        if playtest::is_result(message) && !message.contains(link::PREFIX) {
            return self.open_results(message);
        }
        let Ok(Some(hash)) = link::base_of(message) else {
            return self.preview(link::read(message, ""));
        };
        self.show(SheetKind::Opening);
        let sheet = move || self.sheet.read_untracked().as_ref().map(|(serial, _)| *serial);
        let (opening, hash, message) = (sheet(), hash.to_owned(), message.to_owned());
        spawn_local(async move {
            let base = fetch_base(&hash, RECEIVERS_PATIENCE).await;
            if sheet() == opening {
                self.preview(link::read(&message, &base));
            }
        });
    }

    /// Asks for a backup, a pack or a result. Call it within a tap.
    pub fn import_file(self) {
        let picked = files::pick("");
        spawn_local(async move {
            let Some(file) = picked.await else { return };
            let text = match files::read(&file).await {
                Ok(bytes) => studio_bundle::decode(&bytes).await.ok_or(t!("play-not-downloaded")),
                Err(error) => Err(error.text()),
            };
            match text {
                Ok(text) if save::is_backup(&text) => self.import_backup(&text),
                Ok(text) => match Rules::read(&text).map(Arc::new) {
                    Ok(rules) => self.preview(Ok(LinkPayload::Pack { rules, scene: None })),
                    Err(_) if playtest::is_result(&text) => self.open_results(&text),
                    Err(faults) => {
                        self.show(refused_pack(&text, faults.into_iter().map(Problem::from)));
                    }
                },
                Err(why) => self.show(SheetKind::report(t!("play-file-refused"), vec![why])),
            }
        });
    }

    /// Has the Studio preview the results in `text`. The first download has no reader for them.
    fn open_results(self, text: &str) {
        storage::hand_over(RESULTS_TO_OPEN, text);
        self.navigate(&studio_address(NO_DRAFT));
    }

    fn preview(self, read: Result<LinkPayload, LinkError>) {
        self.refresh();
        self.show(match read {
            Ok(mut payload) => {
                match &mut payload {
                    LinkPayload::Game { session, .. } => session.translate(language::translated),
                    LinkPayload::Pack { rules, .. } => *rules = language::translated(rules),
                }
                SheetKind::Preview(Arc::new(payload))
            }
            Err(why) => SheetKind::report(t!("play-link-refused"), vec![why.to_string()]),
        });
    }

    /// Takes what the preview shows, and plays it. `replaces` is about a stored pack of the same id.
    /// A game goes on in its own way.
    pub fn play_received(self, payload: &LinkPayload, replaces: bool, way: Way) {
        self.close_sheet();
        match payload {
            LinkPayload::Game { name, session } => self.add_game(name, (**session).clone()),
            LinkPayload::Pack { rules, scene } => self.take_pack(rules, replaces, &|stored| {
                let first = (!stored.scenes.is_empty()).then_some(Id::new(0));
                self.start(stored, SetUp::usual(stored, scene.or(first)), way);
            }),
        }
    }

    /// Stores the pack that the preview shows, and lists its scenes.
    pub fn keep_received(self, rules: &Rules, replaces: bool) {
        self.close_sheet();
        self.take_pack(rules, replaces, &|_| self.navigate(Route::Games.fragment()));
    }

    /// `then` gets the pack as it is stored, which may have another name.
    fn take_pack(self, rules: &Rules, replaces: bool, then: &dyn Fn(&Arc<Rules>)) {
        art::keep_offline(rules);
        let old = self.packs.namesake(rules).filter(|_| replaces).map(|stored| stored.pack.key);
        let key = self.store_pack(rules.text(), old.as_deref());
        let is_replaced = old.as_ref() == Some(&key);
        self.choose_pack(PackSource::Own(key));
        match self.packs.chosen.get_untracked() {
            ChosenPack::Ready(stored) => then(&stored),
            _ => self.navigate(Route::Games.fragment()),
        }
        if is_replaced {
            self.messages.toast(t!("play-pack-replaced", name = &rules.name));
        }
    }
}

/// The report on a file that is neither a backup nor a sound pack.
fn refused_pack(text: &str, problems: impl Iterator<Item = Problem>) -> SheetKind {
    let lead =
        if text.contains('{') { t!("play-file-read-as-pack") } else { t!("play-file-unknown") };
    let lines = std::iter::once(lead).chain(problems.map(|problem| problem.to_string())).collect();
    let can_mend =
        text.len() <= LARGEST_FILE && json::parse(text).is_ok_and(|value| value.is_object());
    let fix = can_mend.then(|| FixTarget::File(text.into()));
    SheetKind::Report { title: t!("play-file-refused"), lines, fix }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_json_object_is_offered_to_the_studio() {
        let fix = |text| match refused_pack(text, std::iter::empty()) {
            SheetKind::Report { fix, .. } => fix,
            _ => panic!("no report"),
        };
        assert_eq!(fix("{}"), Some(FixTarget::File("{}".into())));
        assert_eq!(fix("{"), None);
        assert_eq!(fix("Name,Weight"), None);
    }
}
