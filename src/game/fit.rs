//! Whether an event from a file names only things that exist.
//!
//! The rules, the log and the screens index freely by the ids in a game. This is what lets them.

use super::{
    Bearing, Cause, Event, Figure, FigureId, Frame, Game, How, Kind, Need, Shown, Spot, Strike,
    Waiting,
};
use crate::pack::{Card, Id, Link, Role, Rules};

struct Bounds<'a> {
    rules: &'a Rules,
    game: &'a Game,
}

fn listed<T>(list: &[T], id: impl Into<Option<Id<T>>>) -> bool {
    id.into().is_none_or(|id| id.index() < list.len())
}

impl Event {
    /// Whether every id in the event exists in `rules`, or in `game` as it was before the event.
    /// What [`Game::apply`] checks for itself is not checked again.
    pub(crate) fn fits(&self, rules: &Rules, game: &Game) -> bool {
        let bounds = Bounds { rules, game };
        let cubes = &rules.cubes;
        match *self {
            Event::SceneStarted { scene } => listed(&rules.scenes, scene),
            Event::DeckBuilt { ref cards } => {
                let role = rules.roles.get(game.decks.len());
                role.is_some_and(|role| cards.iter().all(|card| listed(&role.cards, *card)))
            }
            Event::SceneEnded { ending } => match ending.cause {
                Cause::Goal(goal) => game.scene.is_some_and(|scene| goal < rules[scene].win.len()),
                Cause::NpcFell(npc) => bounds.figure(npc),
                _ => true,
            },
            Event::CueFired { cue, actor } => listed(&rules.cues, cue) && bounds.figure(actor),
            Event::EnemyHit { enemy } => bounds.enemy(enemy),
            Event::SpawnFailed { card, .. } => listed(&rules.enemies, card),
            Event::ConditionSet { condition, .. } | Event::ConditionLifted { condition, .. } => {
                listed(&rules.conditions, condition)
            }
            Event::EnemySkipped { condition, .. } => listed(&rules.conditions, condition),
            Event::FigureMoved { from, ref path, how, .. } => {
                let knows_why = match how {
                    How::Toward(Bearing { spot: Spot::Figure(id), .. })
                    | How::Away(Bearing { spot: Spot::Figure(id), .. }) => bounds.figure(id),
                    _ => true,
                };
                knows_why && path.iter().chain(&from).all(|section| bounds.section(*section))
            }
            Event::LinkBlocked { link, .. } => bounds.link(link),
            Event::FigureArrived { ref figure, .. } => bounds.newcomer(figure),
            Event::CubeAdded { enemy, cube, pushed_out, .. } => {
                bounds.enemy(enemy) && listed(cubes, cube) && listed(cubes, pushed_out)
            }
            Event::CubeTurnedAway { enemy, cube } | Event::CubeRemoved { enemy, cube, .. } => {
                bounds.enemy(enemy) && listed(cubes, cube)
            }
            Event::SlotSet { enemy, cube, .. } | Event::ActionTaken { enemy, cube, .. } => {
                bounds.enemy(enemy) && listed(cubes, cube)
            }
            Event::DieRolled { slot, .. } => slot < rules.settings.slot_count(),
            Event::PlayersTold { effect } => {
                bounds.frame(&effect) && effect.next < rules.effects(effect.script).len()
            }
            Event::AttackPaused { ref waiting } => bounds.waiting(waiting),
            Event::AttackMade { shown, target, .. } => bounds.shown(shown) && bounds.figure(target),
            Event::AttackShown { shown } => bounds.shown(shown),
            Event::AttackDropped { strike, .. } => bounds.strike(strike),

            Event::RoundStarted { .. }
            | Event::TrackingChanged { .. }
            | Event::FigureLeft { .. }
            | Event::FigureRenamed { .. }
            | Event::StatChanged { .. }
            | Event::EnemyReordered { .. }
            | Event::SkipSet { .. }
            | Event::SceneResumed
            | Event::LinkOpened { .. }
            | Event::PhaseEnded
            | Event::AttackResumed
            | Event::AttackAnswered { .. }
            | Event::CardDrawn { .. }
            | Event::CardReturned { .. }
            | Event::CardMoved { .. }
            | Event::CardPeeked { .. }
            | Event::DeckShuffled { .. } => true,
        }
    }
}

impl Game {
    /// Whether the game is in a state that a whole step can end in.
    pub(crate) fn is_at_rest(&self, rules: &Rules) -> bool {
        let can_go_on = match &self.waiting {
            Some(waiting) => waiting.need != Need::Verdict || self.awaited_answer().is_some(),
            None => self.phase.is_none(),
        };
        self.decks.len() == rules.roles.len() && can_go_on
    }
}

impl Bounds<'_> {
    fn figure(&self, id: impl Into<Option<FigureId>>) -> bool {
        listed(&self.game.figures, id)
    }

    fn enemy(&self, id: FigureId) -> bool {
        self.figure(id) && self.game[id].enemy_card().is_some()
    }

    fn section(&self, section: i32) -> bool {
        self.game.scene_map(self.rules).is_some_and(|map| map.section(section).is_some())
    }

    fn link(&self, link: Link) -> bool {
        self.game.scene_map(self.rules).is_some_and(|map| map.links.contains(&link))
    }

    fn newcomer(&self, figure: &Figure) -> bool {
        let rules = self.rules;
        let (has_card, slots) = match figure.kind {
            Kind::Enemy { card, letter, .. } => {
                (listed(&rules.enemies, card) && letter < 26, rules.settings.slot_count())
            }
            Kind::Hero { card } => (listed(&rules.heroes, card), 0),
            Kind::Npc { card } => (listed(&rules.npcs, card), 0),
        };
        has_card
            && figure.section.is_none_or(|section| self.section(section))
            && figure.slots.len() == slots
            && figure.slots.iter().all(|cube| listed(&rules.cubes, *cube))
            && figure.defences.len() == rules.defences.len()
            && figure.tracks.len() == rules.tracks.len()
    }

    fn strike(&self, strike: Strike) -> bool {
        let role = self.rules.roles.get(strike.attack.role.index());
        self.enemy(strike.enemy)
            && role.is_some_and(|role| strike.attack.column < role.attacks.len())
    }

    fn card(&self, role: Id<Role>, card: Id<Card>) -> bool {
        listed(&self.rules[self.rules.deck_of(role)].cards, card)
    }

    fn shown(&self, shown: Shown) -> bool {
        self.strike(shown.strike) && self.card(shown.strike.attack.role, shown.card)
    }

    fn frame(&self, frame: &Frame) -> bool {
        self.figure(frame.actor) && self.figure(frame.target) && listed(&self.rules.cues, frame.cue)
    }

    fn waiting(&self, waiting: &Waiting) -> bool {
        self.strike(waiting.strike)
            && waiting.rest.iter().all(|frame| self.frame(frame))
            && waiting.need.targets().iter().all(|target| self.figure(*target))
    }
}
