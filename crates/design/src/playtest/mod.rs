//! The result of a played scene, on its way from the players to the designer.
//!
//! `docs/playtests.md` describes the format. A result that was once written must open for ever.

mod history;
mod pile;
mod read;
pub mod shelf;
mod version;
pub mod wording;

use engine::game::{Cause, FigureId, Kind};
use engine::json::{self, ValueExt};
use engine::pack::Outcome;
use engine::rules::{counters, scenes};
use engine::save::SavedGame;
use engine::session::Overrules;
use serde::{Deserialize, Serialize};

use crate::link::envelope;

pub use history::LARGEST_HISTORY;
pub use pile::{Added, Pile};
pub use read::{LARGEST_RESULT, LARGEST_TEXT, MOST_LINKS, Reading, is_result, read, too_large};
pub use version::{Versions, is_same_pack};

/// How the fragment of every result's link starts.
pub const PREFIX: &str = "#/result/";
/// In characters.
pub const LONGEST_NOTE: usize = 1_000;
pub const BEST_RATING: u32 = 5;
/// A result lists no more different choices.
pub const MOST_CHOICES: usize = 100;

const FORMAT: i32 = 2;

/// One game. It names the pack's parts by id and by name, so that it can be read without the pack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Playtest {
    /// The field that tells a result from a pack.
    understudy_result: bool,
    format: i32,
    /// The same however often a playthrough is sent, and whichever way it was made to end.
    pub game: String,
    /// When it was written, as in `2027-01-31T19:30:00.000Z`. Of two for one game, the later counts.
    pub sent: String,
    pub pack: Named,
    pub scene: Named,
    /// The hash of all in the pack that this scene plays by.
    pub version: String,
    /// A hero of the players' own has no id and no name. It is empty if they entered no hero.
    pub party: Vec<Named>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Named>,
    pub board: bool,
    pub outcome: Outcome,
    pub cause: EndedBy,
    pub rounds: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub minutes: Option<u32>,
    /// How many long waits are left out of the minutes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub breaks: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub restarts: u32,
    /// The party came from an earlier scene.
    #[serde(default, skip_serializing_if = "is_default")]
    pub carried_on: bool,
    /// There may have been more choices and overrules than it lists.
    #[serde(default, skip_serializing_if = "is_default")]
    pub partial: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub choices: Vec<Choice>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub overrules: Overrules,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<u32>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
    /// The pack and the steps, sealed as a link's data is. Only a file has it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub history: String,
}

/// A part of a pack.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Named {
    pub id: String,
    pub name: String,
}

/// An option of a passage, which was taken once or more.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub passage: Named,
    pub option: Named,
}

/// What ended the scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EndedBy {
    Goal,
    Proviso,
    Rounds,
    Npc,
    Heroes,
    Effect,
    Players,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn named(id: &str, name: &str) -> Named {
    Named { id: id.to_owned(), name: name.to_owned() }
}

impl Playtest {
    /// The result of the scene that has ended, with no rating, note or history.
    pub fn of(saved: &SavedGame, sent: String) -> Option<Self> {
        let (session, rules) = (&saved.session, saved.session.rules());
        let played = session.playthrough()?;
        let (table, scene) = (&played.table, &rules[played.scene]);
        let hero = |id: FigureId| match table[id].kind {
            Kind::Hero { card: Some(card) } => {
                let card = &rules.heroes[card.index()];
                named(&card.id, &card.name)
            }
            _ => Named::default(),
        };
        let (mut choices, mut partial) = (Vec::new(), played.is_partial);
        for &(passage, option) in &played.choices {
            let (passage, option) = (&rules[passage], &rules[passage].options[option]);
            let choice = Choice {
                passage: named(&passage.id, &passage.name),
                option: named(&option.id, &option.name),
            };
            if passage.options.len() > 1 && !choices.contains(&choice) {
                partial |= choices.len() == MOST_CHOICES;
                choices.push(choice);
                choices.truncate(MOST_CHOICES);
            }
        }
        // Every table that opens one shared position has its seed.
        let copy = if played.is_handed_over { saved.id() } else { "" };
        let game = format!("{} {} {} {copy}", session.seed(), scene.id, played.first_step);
        let time = saved.play_time(&played);
        Some(Self {
            understudy_result: true,
            format: FORMAT,
            game: envelope::hash(&game),
            sent,
            pack: named(&rules.id, &rules.name),
            scene: named(&scene.id, &scene.name),
            version: version::of(&version::without_words(rules), played.scene),
            party: table.heroes().map(hero).collect(),
            difficulty: counters::difficulty(rules, table).map(|own| named(&own.id, &own.name)),
            board: !table.is_refereed,
            outcome: played.ending.outcome,
            cause: match played.ending.cause {
                Cause::Goal(_) => EndedBy::Goal,
                Cause::Lose(_) => EndedBy::Proviso,
                Cause::RoundsRanOut => EndedBy::Rounds,
                Cause::NpcFell(_) => EndedBy::Npc,
                Cause::HeroesDown => EndedBy::Heroes,
                Cause::Effect => EndedBy::Effect,
                Cause::Declared => EndedBy::Players,
            },
            rounds: scenes::round_shown(rules, table).0.max(0) as u32,
            minutes: time.map(|time| time.minutes),
            breaks: time.map_or(0, |time| time.breaks),
            restarts: played.restarts,
            carried_on: played.is_carried_on,
            partial,
            choices,
            overrules: played.overrules,
            rating: None,
            note: String::new(),
            history: String::new(),
        })
    }

    /// Takes what the players typed, as far as it fits.
    pub fn set_note(&mut self, typed: &str) {
        self.note = typed.trim().chars().take(LONGEST_NOTE).collect();
    }

    pub fn without_history(&self) -> Self {
        Self { history: String::new(), ..self.clone() }
    }

    /// The fragment of its link, which never has the history.
    pub fn link(&self) -> String {
        let text = json::write(&self.without_history());
        [PREFIX, &envelope::wrap(text.as_bytes(), None)].concat()
    }

    /// The text of its file.
    pub fn file(&self) -> String {
        json::parse(&json::write(self)).unwrap_or_default().laid_out()
    }
}
