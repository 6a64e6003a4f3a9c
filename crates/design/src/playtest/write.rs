//! A result from a game, and as a link or a file.

use engine::game::{Cause, FigureId, Kind};
use engine::json::{self, ValueExt};
use engine::rules::{counters, scenes};
use engine::save::SavedGame;

use super::{
    Choice, EndedBy, FORMAT, LONGEST_NOTE, MOST_CHOICES, Named, PREFIX, Playtest, version,
};
use crate::link::envelope;

fn named(id: &str, name: &str) -> Named {
    Named { id: id.to_owned(), name: name.to_owned() }
}

impl Playtest {
    /// The result of the scene that has ended, with no rating, note or history.
    pub fn of(saved: &SavedGame, sent: String) -> Option<Self> {
        let (session, rules) = (&saved.session, saved.session.rules().original());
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
