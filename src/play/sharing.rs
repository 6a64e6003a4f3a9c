//! Packs and games on their way out and in, and the addresses that ask for that.

use std::sync::Arc;

use design::link::{self, LinkError, LinkPayload};
use engine::Rules;
use engine::json;
use engine::pack::{Id, LARGEST_FILE, Scene};
use serde_json::Value;

use crate::play::app::State;
use crate::play::shelf::{self, Source};
use crate::play::ui::{Exit, Mend, Route, Sheet};
use crate::web::device;

/// A pack, and perhaps one of its scenes.
pub type Playable = (Arc<Rules>, Option<Id<Scene>>);

/// Few messengers carry more.
pub const LONGEST_OFFERED: usize = 30_000;

/// What the share sheet shows.
#[derive(Clone)]
pub struct Offer {
    pub cargo: Arc<LinkPayload>,
    /// Empty until the base has come.
    pub link: String,
    pub code: Option<Code>,
}

/// A QR code.
#[derive(Clone)]
pub struct Code {
    /// In modules.
    pub side: usize,
    /// An SVG path of the dark ones.
    pub path: String,
}

impl Code {
    fn of(link: &str) -> Option<Self> {
        // A screen is never smudged, so the least error correction gives the largest modules.
        let code = fast_qr::QRBuilder::new(link).ecl(fast_qr::ECL::L).build().ok()?;
        let mut path = String::new();
        for (y, row) in code.data.chunks(code.size).take(code.size).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|one, other| one.value() == other.value()) {
                if run[0].value() {
                    path += &format!("M{x} {y}h{}v1H{x}z", run.len());
                }
                x += run.len();
            }
        }
        Some(Self { side: code.size, path })
    }
}

fn fetch_base(hash: &str) {
    device::fetch_text("base", &["bases/", hash, ".txt"].concat());
}

impl State {
    /// Does what an address other than a screen's own asks for.
    pub fn run_errand(&mut self, fragment: &str) {
        let mut parts = fragment.split('/').skip(1);
        let [errand, key, scene] = [(); 3].map(|()| parts.next().unwrap_or_default());
        match errand {
            "open" => {
                // The link stays in the address meanwhile, so that it outlasts an update.
                self.ui.exit = Exit::Home;
                self.receive(fragment);
            }
            "try" => {
                self.replace_route(Route::Play);
                if !self.try_draft(key, scene) {
                    self.replace_route(Route::Games);
                }
            }
            "game" => {
                self.replace_route(Route::Play);
                if !self.is_open(key) {
                    self.load(key);
                    self.game.iter().for_each(|game| device::hold(game.id(), false));
                }
            }
            "share" => {
                (self.ui.route, self.ui.exit) = (Route::Games, Exit::Back);
                if let Some((rules, scene)) = self.playable(key, scene) {
                    self.share_pack(&rules, scene);
                }
            }
            "import" => {
                self.replace_route(Route::Games);
                self.ui.sheet = Some(Sheet::Paste(String::new()));
            }
            _ => {}
        }
    }

    /// Leaves the address that opened the sheet which has just closed.
    pub fn leave_errand(&mut self) {
        match std::mem::take(&mut self.ui.exit) {
            Exit::Stay => {}
            Exit::Home => self.replace_route(Route::Play),
            Exit::Back => device::go_back(Route::Games.fragment()),
        }
    }

    fn replace_route(&mut self, route: Route) {
        self.ui.route = route;
        device::replace_route(route.fragment());
    }

    pub fn share_pack(&mut self, rules: &Arc<Rules>, scene: Option<Id<Scene>>) {
        let whole = || LinkPayload::Pack { rules: Arc::clone(rules), scene: None };
        self.share(scene.map_or_else(whole, |scene| LinkPayload::scene(rules, scene)));
    }

    pub fn share_game(&mut self) {
        let Some(game) = &self.game else { return };
        let (name, session) = (game.name().to_owned(), Box::new(game.session.clone()));
        self.share(LinkPayload::Game { name, session });
    }

    fn share(&mut self, cargo: LinkPayload) {
        let offer = Offer { cargo: Arc::new(cargo), link: String::new(), code: None };
        self.ui.sheet = Some(Sheet::Share(offer));
        self.ui.toast.clear();
        fetch_base(link::bases().last().unwrap_or_default());
    }

    /// Downloads what the share sheet offers. A game's file has its history too.
    pub fn share_as_file(&mut self, cargo: &LinkPayload) {
        match (cargo, &self.game) {
            (LinkPayload::Pack { rules, .. }, _) => shelf::export(&rules.name, rules.text()),
            (LinkPayload::Game { .. }, game) => self.export(game.as_ref().map(|game| game.id())),
        }
    }

    /// Goes on with the sheet that waits for a base. It is empty if it could not be downloaded.
    pub fn take_base(&mut self, base: &str) {
        match &mut self.ui.sheet {
            Some(Sheet::Share(offer)) => {
                // A host may answer with a page of its own, which no receiver would have.
                let base = if link::is_kept(base) { base } else { "" };
                offer.link = device::address() + &link::write(&offer.cargo, base);
                offer.code = Code::of(&offer.link);
            }
            Some(Sheet::Opening(message)) => {
                let read = link::read(message, base);
                self.preview(read);
            }
            _ => {}
        }
    }

    pub fn receive(&mut self, message: &str) {
        match link::base_of(message) {
            Ok(Some(hash)) => {
                self.ui.sheet = Some(Sheet::Opening(message.to_owned()));
                fetch_base(hash);
            }
            _ => self.preview(link::read(message, "")),
        }
    }

    fn preview(&mut self, read: Result<LinkPayload, LinkError>) {
        self.list();
        match read {
            Ok(cargo) => {
                self.ui.sheet = Some(Sheet::Preview { cargo: Arc::new(cargo), replaces: false });
            }
            Err(why) => self.tell("This link cannot be opened", vec![why.to_string()]),
        }
    }

    pub fn open_pack(&mut self, text: &str) {
        match Rules::read(text).map_err(words::problems) {
            Ok(rules) => {
                self.preview(Ok(LinkPayload::Pack { rules: Arc::new(rules), scene: None }))
            }
            Err(problems) => {
                let lead = match text.contains('{') { true => "It is not a backup, so it was read as a pack:", false => "It is no pack or backup. A spreadsheet goes in through Paste or import, on its deck, table or enemies in the Studio." }.to_owned();
                let lines = [lead].into_iter().chain(problems.iter().map(ToString::to_string));
                let can_mend =
                    text.len() <= LARGEST_FILE && matches!(json::parse(text), Ok(Value::Object(_)));
                let mend = if can_mend { Mend::File(text.into()) } else { Mend::No };
                let title = "That file cannot be opened";
                self.ui.sheet = Some(Sheet::Faults { title, lines: lines.collect(), mend });
            }
        }
    }

    /// Takes what the preview shows: a game onto the table, or a pack onto the shelf.
    pub fn accept(&mut self, plays: bool) {
        let Some(Sheet::Preview { cargo, replaces }) = self.ui.sheet.take() else { return };
        self.leave_errand();
        let (rules, scene) = match &*cargo {
            LinkPayload::Game { name, session } => return self.deal(name, (**session).clone()),
            LinkPayload::Pack { rules, scene } => (rules, *scene),
        };
        let old = self.ui.packs.namesake(rules).filter(|_| replaces).map(|it| it.pack.key.clone());
        let pack = self.shelve(rules.text(), old.as_deref());
        if old.as_ref() == Some(&pack.key) {
            self.ui.next_toast = ["Replaced your pack with ", &rules.name, "."].concat();
        }
        self.choose(Source::Own(pack.key));
        match self.ui.packs.checked.clone() {
            Some(Ok(rules)) if plays => {
                let first = (!rules.scenes.is_empty()).then_some(Id::new(0));
                self.start(rules, scene.or(first));
            }
            _ => device::navigate(Route::Games.fragment()),
        }
    }
}
