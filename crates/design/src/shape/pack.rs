//! The shape of a whole pack.

use engine::pack::FORMAT;
use words::message;

use super::abilities::{ABILITY, ENCOUNTER, ITEM, TABLE};
use super::common::{ABOUT, MOOD, NAME, id, may, need};
use super::effects::CUES;
use super::figures::{ENEMY, HERO, NPC, ROLE, SPECIES};
use super::noun::Noun;
use super::scenes::{EPISODE, SCENE};
use super::settings::{CONDITION, CUBE, SETTINGS, TRACK};
use super::story::{COUNTER, DIFFICULTY, PASSAGE};
use super::types::Shape::{List, Number, Record};
use super::types::{Field, Kind, Shape};

/// A whole pack. Its lists are in the order that the Studio shows them.
pub static PACK: Shape = Record(&[
    need("id", message!("form-pack-id"), Shape::Id(None))
        .help(message!("form-pack-id-help"))
        .rare(),
    need("format", message!("form-pack-format"), Number(1, FORMAT)).rare(),
    NAME,
    ABOUT,
    may("rules", message!("form-pack-rules"), SETTINGS),
    MOOD.help(message!("form-pack-mood-help")),
    may("enemies", message!("form-pack-enemies"), List(&ENEMY, Noun("enemy")))
        .help(message!("form-pack-enemies-help")),
    may("scenes", message!("form-pack-scenes"), List(&SCENE, Noun("scene")))
        .help(message!("form-pack-scenes-help")),
    may("passages", message!("form-pack-passages"), List(&PASSAGE, Noun("passage")))
        .help(message!("form-pack-passages-help"))
        .since(2),
    may("roles", message!("form-pack-roles"), List(&ROLE, Noun("role")))
        .help(message!("form-pack-roles-help")),
    may("heroes", message!("form-pack-heroes"), List(&HERO, Noun("hero")))
        .help(message!("form-pack-heroes-help")),
    may("npcs", message!("form-pack-npcs"), List(&NPC, Noun("npc")))
        .help(message!("form-pack-npcs-help")),
    may("species", message!("form-pack-species"), List(&SPECIES, Noun("species")))
        .help(message!("form-pack-species-help")),
    may("abilities", message!("form-pack-abilities"), List(&ABILITY, Noun("ability")))
        .help(message!("form-pack-abilities-help")),
    may("items", message!("form-pack-items"), List(&ITEM, Noun("item")))
        .help(message!("form-pack-items-help")),
    may("encounters", message!("form-pack-encounters"), List(&ENCOUNTER, Noun("encounter")))
        .help(message!("form-pack-encounters-help")),
    may("tables", message!("form-pack-tables"), List(&TABLE, Noun("table")))
        .help(message!("form-pack-tables-help")),
    CUES,
    may("counters", message!("form-pack-counters"), List(&COUNTER, Noun("counter")))
        .help(message!("form-pack-counters-help"))
        .since(2),
    may("episodes", message!("form-pack-episodes"), List(&EPISODE, Noun("episode")))
        .help(message!("form-pack-episodes-help")),
    may("difficulties", message!("form-pack-difficulties"), List(&DIFFICULTY, Noun("difficulty")))
        .help(message!("form-pack-difficulties-help"))
        .since(2),
    may("cubes", message!("form-pack-cubes"), List(&CUBE, Noun("cube")))
        .help(message!("form-pack-cubes-help")),
    may(
        "defences",
        message!("form-pack-defences"),
        List(&Record(&[id(Kind::Defence), NAME]), Noun("defence")),
    )
    .help(message!("form-pack-defences-help")),
    may("tracks", message!("form-pack-tracks"), List(&TRACK, Noun("track")))
        .help(message!("form-pack-tracks-help")),
    may("conditions", message!("form-pack-conditions"), List(&CONDITION, Noun("condition")))
        .help(message!("form-pack-conditions-help")),
    may("translations", message!("translation-title"), Shape::Translations)
        .help(message!("translation-help"))
        .since(2),
]);

/// One text in another language.
pub static TRANSLATED: Shape = Record(&[
    need("text", message!("translation-text"), Shape::Text),
    may("from", message!("translation-original"), Shape::Text)
        .help(message!("translation-from-help"))
        .unless(message!("translation-from-absent")),
]);

impl Kind {
    /// The top-level list of these, if there is one.
    pub fn list(self) -> Option<&'static Field> {
        PACK.fields().iter().find(|field| field.shape.defines() == Some(self))
    }
}
