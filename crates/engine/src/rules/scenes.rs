//! Setting a scene up, and how it ends.

use super::provisos::Situation;
use super::targets::standing;
use super::{Resolver, counters};
use crate::game::{Cause, Ending, Event, Exit, Figure, FigureId, Game, Kind, Site, Stat};
use crate::pack::{Enemy, Goal, Id, MOST_HEROES, Outcome, Person, Proviso, Rules, Scene};

/// Whether the players say when the scene ends: its map is off, so the app cannot tell who is
/// where, or they have overruled an ending.
pub fn players_declare(rules: &Rules, game: &Game) -> bool {
    game.plays_on || game.is_map_off(rules)
}

/// The round that the scene cannot outlast, at the game's difficulty.
pub fn last_round(rules: &Rules, game: &Game) -> Option<i32> {
    rules[game.scene?].last_round_with(extra_rounds(rules, game))
}

/// The scene's limit of rounds, at the game's difficulty.
pub fn round_limit(rules: &Rules, game: &Game) -> Option<i32> {
    rules[game.scene?].limit_with(extra_rounds(rules, game))
}

fn extra_rounds(rules: &Rules, game: &Game) -> i32 {
    counters::difficulty(rules, game).map_or(0, |difficulty| difficulty.rounds)
}

/// The round to show, and the scene's last round unless play has gone past it.
///
/// While the players have yet to declare the ending that the last round brought, it is still that
/// round.
pub fn round_shown(rules: &Rules, game: &Game) -> (i32, Option<i32>) {
    match last_round(rules, game) {
        Some(last) if game.round <= last => (game.round, Some(last)),
        Some(last) if game.round == last + 1 && game.phase.is_none() && !game.plays_on => {
            (last, Some(last))
        }
        _ => (game.round, None),
    }
}

/// How many heroes the scene is scaled for. With none entered the players keep their own, and are
/// taken to be as many as the pack's.
pub fn party_size(rules: &Rules, game: &Game) -> i32 {
    let entered = game.heroes().count();
    (if entered > 0 { entered } else { rules.heroes.len().clamp(1, MOST_HEROES) }) as i32
}

/// The ending that the game has come to, as far as the app can see, after `rounds` whole rounds.
pub fn ending_due(rules: &Rules, game: &Game, rounds: i32) -> Option<Ending> {
    let scene = &rules[game.scene?];
    let ending = |outcome, cause| Some(Ending { outcome, cause });
    // The set-up brings the NPCs in before any enemy. One with a proviso may join later.
    let may_join = scene.npcs.iter().any(|npc| npc.vital && npc.only_if.is_some());
    let cast = (game.earlier_figures..).map(Id::new).zip(game.cast());
    let mut npcs = cast.take_while(|(_, figure)| may_join || figure.enemy_card().is_none());
    if !scene.npcs.is_empty()
        && let Some((npc, _)) =
            npcs.find(|(_, figure)| figure.exit == Some(Exit::Defeated) && is_vital(scene, figure))
    {
        return ending(Outcome::Lost, Cause::NpcFell(npc));
    }
    if game.knows_heroes() && game.heroes().all(|hero| game[hero].is_down()) {
        return ending(Outcome::Lost, Cause::HeroesDown);
    }
    let holds = |proviso| Situation::new(rules, game).holds(proviso) == Ok(true);
    if let Some(lose) = scene.lose.iter().position(holds) {
        return ending(Outcome::Lost, Cause::Lose(lose));
    }
    if let Some(goal) = scene.win.iter().position(|goal| is_met(rules, game, scene, goal, rounds)) {
        return ending(Outcome::Won, Cause::Goal(goal));
    }
    round_limit(rules, game).filter(|limit| rounds >= *limit)?;
    ending(if scene.win.is_empty() { Outcome::Over } else { Outcome::Lost }, Cause::RoundsRanOut)
}

/// Whether `event` can change what [`ending_due`] says, or whether it is asked.
#[cfg_attr(not(any(target_arch = "wasm32", debug_assertions)), inline(always))]
pub(super) fn affects_ending(event: &Event) -> bool {
    matches!(
        event,
        Event::SceneStarted { .. }
            | Event::SceneResumed
            | Event::TrackingChanged { .. }
            | Event::FigureArrived { .. }
            | Event::FigureLeft { .. }
            | Event::FigureReturned { .. }
            | Event::FigureMoved { .. }
            | Event::StatChanged { stat: Stat::Health, from: ..=0, .. }
            | Event::StatChanged { stat: Stat::Health, to: ..=0, .. }
            | Event::EncounterEnded { .. }
    )
}

fn is_vital(scene: &Scene, figure: &Figure) -> bool {
    scene.npcs.iter().any(|npc| npc.vital && figure.kind == Kind::Npc { card: npc.npc.id() })
}

/// Whether `goal` of the scene in play is met, after `rounds` whole rounds.
pub fn is_met(rules: &Rules, game: &Game, scene: &Scene, goal: &Goal, rounds: i32) -> bool {
    let is_defeated = |card: Option<Id<Enemy>>| {
        let is_meant = |own: Id<Enemy>| card.is_none_or(|card| card == own);
        game.defeated.iter().copied().any(is_meant)
            && !game.board.iter().filter_map(|id| game[*id].enemy_card()).any(is_meant)
    };
    let travellers =
        || standing(game).filter(|id| game[*id].is_hero() || is_vital(scene, &game[*id]));
    let is_in = |id: FigureId, section| game[id].section == Some(section);
    match *goal {
        Goal::Reach(section) => {
            game.map(rules).and_then(|map| map.section(section)).is_some_and(|goal| {
                // A party of the players' own may be larger than the section. Filling it will do.
                let there = travellers().filter(|id| is_in(*id, section)).count();
                there >= travellers().count().min(goal.capacity as usize)
            })
        }
        Goal::AnyReach(section) => {
            game.map(rules).is_some()
                && travellers().any(|id| game[id].is_hero() && is_in(id, section))
        }
        Goal::Defeat(ref card) => is_defeated(Some(card.id())),
        Goal::DefeatAll => is_defeated(None),
        Goal::Last(wanted) => rounds >= wanted,
        Goal::Master(ref encounter) => game.closed.contains(&(encounter.id(), true)),
        Goal::When(ref proviso) => Situation::new(rules, game).holds(proviso) == Ok(true),
        Goal::All(ref goals) => goals.iter().all(|goal| is_met(rules, game, scene, goal, rounds)),
    }
}

impl Resolver<'_> {
    /// Clears the table and sets up `scene` for the heroes in play, or for `newcomers` of the pack's.
    pub(super) fn set_up(&mut self, scene: Option<Id<Scene>>, newcomers: &[Id<Person>]) {
        let rules = self.rules;
        self.stack.clear();
        self.queued.clear();
        self.emit(Event::SceneStarted { scene });
        self.lay_counters();
        self.build_decks();
        let returning: Vec<FigureId> = self.game.heroes().collect();
        newcomers.iter().for_each(|card| self.add_hero(*card));
        for hero in returning {
            if let Some(section) = self.starting_section() {
                self.put_in_section(hero, section);
            }
        }
        for npc in scene.iter().flat_map(|scene| &rules[*scene].npcs) {
            if self.is_set_up(npc.only_if.as_ref()) {
                self.add_npc(npc.npc.id(), npc.section);
            }
        }
        self.scale_to_party(None);
        for block in self.game.scene_map(rules).iter().flat_map(|map| &map.blocks) {
            self.emit(Event::LinkBlocked { link: block.link, rounds: block.rounds, waned: false });
            if let Some(encounter) = &block.encounter {
                self.start_encounter(encounter.id(), Site::Link(block.link), None);
            }
        }
        for listed in scene.iter().flat_map(|scene| &rules[*scene].encounters) {
            if self.is_set_up(listed.only_if.as_ref()) {
                self.start_encounter(listed.encounter.id(), self.site(listed.section), None);
            }
        }
        self.start_round();
    }

    /// Whether a part of the scene with this proviso takes part.
    fn is_set_up(&self, only_if: Option<&Proviso>) -> bool {
        Situation::at_set_up(self.rules, self.game).allows(only_if) == Ok(true)
    }

    pub(super) fn restart(&mut self) {
        for hero in self.game.heroes().collect::<Vec<_>>() {
            for (stat, value) in self.game[hero].opening.clone() {
                self.change_stat(hero, stat, value - self.game[hero].stat(stat).unwrap_or(0));
            }
            self.restore_items(hero);
        }
        self.replace_counters(self.game.carried_counters.clone());
        self.set_up(self.game.scene, &[]);
    }

    pub(super) fn party_size(&self) -> i32 {
        party_size(self.rules, self.game)
    }

    /// Until the first roll, adds and removes the enemies that depend on the size of the party.
    pub(super) fn scale_to_party(&mut self, size_before: Option<i32>) {
        let Some(scene) = self.game.scene.filter(|_| !self.game.has_begun) else { return };
        let size = self.party_size();
        for (index, listed) in self.rules[scene].enemies.iter().enumerate() {
            let is_listed = |id: &FigureId| match self.game[*id].kind {
                Kind::Enemy { entry, .. } => entry == Some(index),
                Kind::Hero { .. } | Kind::Npc { .. } => false,
            };
            // One that the players have taken away stays away.
            let was_in = size_before.is_some_and(|before| match listed.only_if {
                None => before >= listed.min_heroes,
                Some(_) => (self.game.earlier_figures..self.game.figures.len())
                    .map(Id::new)
                    .any(|id| is_listed(&id) && self.game[id].exit != Some(Exit::Withdrawn)),
            });
            let takes_part = size >= listed.min_heroes && self.is_set_up(listed.only_if.as_ref());
            match (self.game.board.iter().copied().find(is_listed), takes_part) {
                (None, true) if !was_in => {
                    let section = listed.section.and_then(|section| self.room_near(section));
                    self.add_enemy(
                        listed.enemy.id(),
                        listed.cubes.as_deref(),
                        section,
                        Some(index),
                    );
                }
                (Some(figure), false) => {
                    self.emit(Event::FigureLeft { figure, why: Exit::Withdrawn })
                }
                _ => {}
            }
        }
    }

    /// Ends the scene if it has come to an ending after `rounds` whole rounds.
    #[inline]
    pub(super) fn check_ending(&mut self, rounds: i32) {
        if self.ending_checked.replace(rounds) == Some(rounds) {
            debug_assert_eq!(self.new_ending(rounds), None, "`affects_ending` misses an event");
        } else {
            self.end_if_due(rounds);
        }
    }

    fn end_if_due(&mut self, rounds: i32) {
        if let Some(ending) = self.new_ending(rounds) {
            self.end_scene(ending.outcome, ending.cause);
        }
    }

    fn new_ending(&self, rounds: i32) -> Option<Ending> {
        let is_open = self.game.ending.is_none() && !players_declare(self.rules, self.game);
        is_open.then(|| ending_due(self.rules, self.game, rounds))?
    }

    pub(super) fn end_scene(&mut self, outcome: Outcome, cause: Cause) {
        self.emit(Event::SceneEnded { ending: Ending { outcome, cause } });
    }
}
