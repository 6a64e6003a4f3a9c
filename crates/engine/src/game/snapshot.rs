//! A whole game at one moment, which a session can start from in place of the steps that led there.
//!
//! It is in saves and links, so this and every field of [`Game`] are a file format.

use serde::{Deserialize, Serialize};

use super::validate::{Bounds, listed};
use super::{Carried, Event, Exit, Figure, Game, Held, Pile, Stat};
use crate::pack::{Cube, Id, Rules};

/// A [`Game`] as it is written down. One that was read may be anything until it is checked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    game: Game,
    /// One for each figure.
    states: Vec<State>,
}

/// What a figure's arrival leaves out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct State {
    conditions: Vec<Held>,
    in_play: bool,
    exit: Option<Exit>,
    opening: Vec<(Stat, i32)>,
    opening_items: Vec<Carried>,
    due: bool,
    rolled: Option<Id<Cube>>,
    skips: bool,
}

impl Snapshot {
    /// `game` as it is now.
    pub fn of(game: &Game) -> Self {
        let state = |figure: &mut Figure| State {
            conditions: std::mem::take(&mut figure.conditions),
            in_play: std::mem::take(&mut figure.in_play),
            exit: figure.exit.take(),
            opening: std::mem::take(&mut figure.opening),
            opening_items: std::mem::take(&mut figure.opening_items),
            due: std::mem::take(&mut figure.due),
            rolled: figure.rolled.take(),
            skips: std::mem::take(&mut figure.skips),
        };
        let mut game = Game { defeated: Vec::new(), ..game.clone() };
        Self { states: game.figures.iter_mut().map(state).collect(), game }
    }

    /// The round that it was taken in.
    pub fn round(&self) -> i32 {
        self.game.round
    }

    /// Whether its scene's first roll had been made, or a hero had taken a refereed turn.
    pub(crate) fn is_under_way(&self) -> bool {
        self.game.has_begun || !self.game.turns.is_empty()
    }

    /// Whether its scene had come to an ending, even one that was overruled.
    pub(crate) fn has_ended(&self) -> bool {
        self.game.ending.is_some() || self.game.plays_on
    }

    /// The game, if it names only things that exist and a step could have ended there.
    pub fn checked(&self, rules: &Rules) -> Option<Game> {
        let mut game = self.unchecked();
        (self.states.len() == game.figures.len() && game.is_sound(rules)).then_some(())?;
        game.list_defeated();
        Some(game)
    }

    pub(super) fn unchecked(&self) -> Game {
        let mut game = self.game.clone();
        for (figure, state) in game.figures.iter_mut().zip(self.states.iter().cloned()) {
            State {
                conditions: figure.conditions,
                in_play: figure.in_play,
                exit: figure.exit,
                opening: figure.opening,
                opening_items: figure.opening_items,
                due: figure.due,
                rolled: figure.rolled,
                skips: figure.skips,
            } = state;
            // Format 1 did this only at the start of the next round.
            if !figure.in_play {
                figure.settle_conditions();
            }
        }
        // Format 1 kept them in the order that they fired.
        game.fired.sort_unstable_by_key(super::fired_order);
        game
    }
}

impl Game {
    /// Whether it names only things that exist, and a step could have ended here.
    pub(super) fn is_sound(&self, rules: &Rules) -> bool {
        let bounds = Bounds { rules, game: self };
        // The scene is first, since the other checks look up its map.
        listed(&rules.scenes, self.scene)
            && self.earlier_figures <= self.figures.len()
            && self.figures.iter().all(|figure| figure_fits(&bounds, figure))
            && each_in_play_is_listed_once(self)
            && decks_fit(rules, self)
            && phase_fits(&bounds)
            && scene_fits(&bounds)
            && story_fits(&bounds)
            && self.is_at_rest(rules)
    }
}

fn figure_fits(bounds: &Bounds, figure: &Figure) -> bool {
    let rules = bounds.rules;
    bounds.newcomer(figure)
        && figure.conditions.iter().all(|held| {
            listed(&rules.conditions, held.condition)
                && figure
                    .conditions
                    .iter()
                    .filter(|other| other.condition == held.condition)
                    .count()
                    == 1
        })
        && figure.opening.iter().all(|(stat, _)| figure.stat(*stat).is_some())
        && figure.opening_items.iter().all(|carried| bounds.carried(carried))
        && listed(&rules.cubes, figure.rolled)
        && !(figure.in_play && figure.exit.is_some())
        && (!figure.due || (figure.in_play && figure.enemy_card().is_some()))
}

fn each_in_play_is_listed_once(game: &Game) -> bool {
    let mut unlisted: Vec<bool> = game.figures.iter().map(|figure| figure.in_play).collect();
    let are_listed = game.everyone().enumerate().all(|(at, id)| {
        unlisted.get_mut(id.index()).is_some_and(std::mem::take)
            && game[id].enemy_card().is_some() == (at < game.board.len())
    });
    are_listed && !unlisted.contains(&true)
}

fn decks_fit(rules: &Rules, game: &Game) -> bool {
    game.decks.iter().zip(&rules.roles).all(|(deck, role)| {
        Pile::ALL.iter().flat_map(|pile| &deck[*pile]).all(|card| listed(&role.cards, *card))
            && deck[Pile::Pool].is_sorted_by_key(|card| card.index())
            // Leaves room to count on.
            && i32::try_from(deck.reshuffles_due).is_ok()
    })
}

fn phase_fits(bounds: &Bounds) -> bool {
    let (game, slots) = (bounds.game, bounds.rules.settings.slot_count());
    let has_its_slots = game.phase.is_none_or(|phase| {
        phase.slot < slots
            && phase.acting.is_none_or(|acting| {
                bounds.enemy(acting.enemy) && acting.cube_slot.is_none_or(|slot| slot < slots)
            })
    });
    has_its_slots
        && game.waiting.as_ref().is_none_or(|waiting| bounds.waiting(waiting))
        && game.unanswered.iter().all(|shown| bounds.shown(*shown))
}

fn scene_fits(bounds: &Bounds) -> bool {
    let Bounds { rules, game } = *bounds;
    game.blocks.iter().all(|block| bounds.link(block.link))
        && game.turns.iter().all(|spent| bounds.spent(*spent))
        && game.pending.iter().all(|pending| bounds.challenge(pending.challenge))
        && game.closed.iter().all(|(encounter, _)| listed(&rules.encounters, *encounter))
        && game.fired.iter().all(|&(cue, actor)| Event::CueFired { cue, actor }.fits(rules, game))
        && game.ending.is_none_or(|ending| Event::SceneEnded { ending }.fits(rules, game))
}

fn story_fits(bounds: &Bounds) -> bool {
    let Bounds { rules, game } = *bounds;
    listed(&rules.difficulties, game.difficulty)
        && bounds.counters(&game.counters)
        && bounds.counters(&game.carried_counters)
        && game.asking.as_ref().is_none_or(|asking| bounds.asking(asking))
        && game.drawn_rows.is_sorted_by_key(|(table, row, _)| (table.index(), *row))
        && game.drawn_rows.iter().all(|(table, ..)| listed(&rules.tables, *table))
}
