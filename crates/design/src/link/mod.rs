//! A pack, a scene or a game's position as the fragment of an address.
//!
//! `docs/reference/links.md` has the format. A link that was once written must open for ever.

mod delta;
pub(crate) mod envelope;
mod error;
pub(crate) mod excerpt;

use std::sync::Arc;

use engine::json::{self, ValueExt};
use engine::pack::{Id, LONGEST_NAME, Scene};
use engine::session::Step;
use engine::{Rules, Session};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use words::Problem;
use words::t;

pub use envelope::{LONGEST_READ, PREFIX};
pub use error::{LARGEST_INFLATED, LinkError};

/// The hash of every base in `public/bases/`, the newest last. `scripts/freeze-base` adds to it.
const BASES: &str = include_str!("bases.txt");

/// What a link carries.
#[derive(Clone, Debug)]
pub enum LinkPayload {
    /// A pack, and the scene of it that the sender meant.
    Pack { rules: Arc<Rules>, scene: Option<Id<Scene>> },
    /// A game. Only its position travels.
    Game { name: String, session: Box<Session> },
}

/// The first line of a link's text. The pack follows it.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Heading {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    scene: Option<Id<Scene>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    game: Option<Position>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Position {
    name: String,
    seed: (u32, u32),
    step: Step,
}

impl LinkPayload {
    /// One scene as a pack of its own, or in the whole pack if it cannot stand alone.
    pub fn scene(rules: &Arc<Rules>, scene: Id<Scene>) -> Self {
        match excerpt::of(rules, scene) {
            Some(alone) => LinkPayload::Pack { rules: Arc::new(alone), scene: Some(Id::new(0)) },
            None => LinkPayload::Pack { rules: Arc::clone(rules), scene: Some(scene) },
        }
    }

    /// The pack, or the game's own copy of it.
    pub fn rules(&self) -> &Rules {
        match self {
            LinkPayload::Pack { rules, .. } => rules,
            LinkPayload::Game { session, .. } => session.rules(),
        }
    }
}

/// The hashes of the bases that this version keeps, the newest last.
pub fn bases() -> impl Iterator<Item = &'static str> {
    BASES.split_ascii_whitespace()
}

/// Whether `text` is one of those bases.
pub fn is_kept(text: &str) -> bool {
    let hash = envelope::hash(text);
    bases().any(|kept| kept == hash)
}

/// The fragment for `payload`. It holds only the differences from `base` if that is shorter.
pub fn write(payload: &LinkPayload, base: &str) -> String {
    let heading = match payload {
        LinkPayload::Pack { scene, .. } => Heading { scene: *scene, game: None },
        LinkPayload::Game { name, session } => {
            let seed = ((session.seed() >> 32) as u32, session.seed() as u32);
            let game = Position { name: name.clone(), seed, step: session.position() };
            Heading { scene: None, game: Some(game) }
        }
    };
    let pack = json::parse(payload.rules().text()).unwrap_or(Value::Null).compact();
    seal(&[&json::write(&heading), "\n", &pack].concat(), base)
}

/// The fragment that holds any `text`, whether or not it could be opened.
pub fn seal(text: &str, base: &str) -> String {
    let whole = envelope::seal(text.as_bytes(), None);
    let relative = envelope::seal(&delta::between(base.as_bytes(), text.as_bytes()), Some(base));
    if !base.is_empty() && relative.len() < whole.len() { relative } else { whole }
}

/// The text that the link in `message` holds.
///
/// # Errors
/// If it did not arrive as it was sent, is too large, or needs another base than `base`.
pub fn unseal(message: &str, base: &str) -> Result<String, LinkError> {
    let envelope = envelope::open(message)?;
    let bytes = match &envelope.base {
        Some(hash) if *hash != envelope::hash(base) => return Err(LinkError::NoBase),
        Some(_) => {
            delta::apply(base.as_bytes(), &envelope.inflate(LARGEST_INFLATED)?, LARGEST_INFLATED)?
        }
        None => envelope.inflate(LARGEST_INFLATED)?,
    };
    String::from_utf8(bytes).map_err(|_| LinkError::Changed)
}

/// The hash of the base that [`read`] needs for the link in `message`, if it needs one.
///
/// # Errors
/// If the link did not arrive as it was sent, or its base is of a later version.
pub fn base_of(message: &str) -> Result<Option<&'static str>, LinkError> {
    let kept = |hash: String| bases().find(|kept| *kept == hash).ok_or(LinkError::Newer);
    envelope::open(message)?.base.map(kept).transpose()
}

/// Opens the link in `message`, which may have other words around it and line breaks in it.
///
/// # Errors
/// Why it cannot be opened. A pack is checked as a file is, and a position as a save is.
pub fn read(message: &str, base: &str) -> Result<LinkPayload, LinkError> {
    let text = unseal(message, base)?;
    let (heading, pack) = text.split_once('\n').ok_or(LinkError::Changed)?;
    if json::parse(pack)?.is_newer_than(engine::pack::FORMAT) {
        return Err(LinkError::Newer);
    }
    let rules = Rules::read(pack).map_err(|mut problems| problems.swap_remove(0))?;
    let (rules, Heading { scene, game }) = (Arc::new(rules), json::read(heading)?);
    if let Some(Position { name, seed, step }) = game {
        let seed = u64::from(seed.0) << 32 | u64::from(seed.1);
        let session = Box::new(Session::restore(rules, seed, vec![step], 1)?);
        return Ok(LinkPayload::Game { name: name.chars().take(LONGEST_NAME).collect(), session });
    }
    if scene.is_some_and(|scene| scene.index() >= rules.scenes.len()) {
        return Err(Problem::new(t!("link-no-such-scene")).at("scene").into());
    }
    Ok(LinkPayload::Pack { rules, scene })
}
