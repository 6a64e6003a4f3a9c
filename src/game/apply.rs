//! The one place where a game changes. It sees neither the rules nor the dice.

use super::{Acting, Deck, Event, Figure, FigureId, Game, Phase, Pile, Shuffle};
use crate::pack::{Cube, Id, Role};

impl Game {
    /// Makes `event` true of the game.
    ///
    /// Returns `None` if the event cannot have happened here, which only a damaged save can cause.
    /// The game is then of no further use.
    #[must_use]
    pub fn apply(&mut self, event: &Event) -> Option<()> {
        match *event {
            Event::SceneStarted { scene } => {
                self.clear_table();
                self.scene = scene;
            }
            Event::DeckBuilt { ref cards } => {
                let mut deck = Deck::default();
                cards.iter().for_each(|card| deck.put(*card, Pile::Pool));
                self.decks.push(deck);
            }
            Event::RoundStarted { round } => self.round = round,
            Event::TrackingChanged { tracking } => self.tracking = tracking,

            Event::FigureArrived { id, ref figure } => {
                (id.index() == self.figures.len()).then_some(())?;
                let is_enemy = figure.enemy_card().is_some();
                if is_enemy { &mut self.board } else { &mut self.party }.push(id);
                self.figures.push(Figure { in_play: true, ..(**figure).clone() });
            }
            Event::FigureLeft { figure, .. } => self.take_away(figure)?,
            Event::FigureRenamed { figure, ref to, .. } => self.figure(figure)?.name.clone_from(to),
            Event::StatChanged { figure, stat, to, .. } => {
                *self.figure(figure)?.stat_mut(stat)? = to
            }
            Event::EnemyReordered { enemy, place } => {
                let from = self.board.iter().position(|other| *other == enemy)?;
                self.board.get(place)?;
                self.board.remove(from);
                self.board.insert(place, enemy);
            }
            Event::SkipSet { enemy, skips } => self.figure(enemy)?.skips = skips,

            Event::CubeAdded { enemy, cube, slot, pushed_out } => {
                if pushed_out.is_some() {
                    self.slide_cubes(enemy)?;
                }
                self.set_slot(enemy, slot, Some(cube))?;
            }
            Event::CubeRemoved { enemy, slot, .. } => self.set_slot(enemy, slot, None)?,
            Event::SlotSet { enemy, slot, cube } => self.set_slot(enemy, slot, cube)?,

            Event::DieRolled { slot, .. } => {
                self.phase = Some(Phase { slot, acting: None });
                self.unanswered.clear();
                for enemy in &self.board {
                    let enemy = self.figures.get_mut(enemy.index())?;
                    enemy.due = true;
                    enemy.rolled = *enemy.slots.get(slot)?;
                }
            }
            Event::ActionTaken { enemy, cube } => {
                self.figure(enemy)?.due = false;
                let phase = self.phase.as_mut()?;
                phase.acting = Some(Acting { enemy, cube_slot: cube.map(|_| phase.slot) });
            }
            Event::EnemySkipped { enemy } => {
                let figure = self.figure(enemy)?;
                (figure.due, figure.skips) = (false, false);
                if let Some(acting) = self.acting(enemy) {
                    acting.cube_slot = None;
                }
            }
            Event::PhaseEnded => {
                self.phase = None;
                self.decks.iter_mut().for_each(|deck| deck.reshuffles_due = 0);
            }

            Event::AttackPaused { ref waiting } => self.waiting = Some((**waiting).clone()),
            Event::AttackResumed => self.waiting = None,
            Event::AttackShown { shown } => self.unanswered.push(shown),
            Event::AttackAnswered { shown, .. } => {
                let at = self.unanswered.iter().rposition(|other| *other == shown)?;
                self.unanswered.remove(at);
            }
            Event::CardDrawn { deck, card, from, at, reshuffles, .. } => {
                let deck = self.deck(deck)?;
                deck.take(card, from, at)?;
                deck.put(card, Pile::Discards);
                deck.reshuffles_due += u32::from(reshuffles);
            }
            Event::CardReturned { deck, card, at, reshuffles } => {
                let deck = self.deck(deck)?;
                deck.take(card, Pile::Discards, at)?;
                deck.put(card, Pile::Top);
                deck.reshuffles_due = deck.reshuffles_due.saturating_sub(reshuffles.into());
            }
            Event::CardMoved { deck, card, from, at, to } => {
                let deck = self.deck(deck)?;
                deck.take(card, from, at)?;
                deck.put(card, to);
            }
            Event::CardPeeked { deck, card, at } => self.deck(deck)?.reveal(card, at)?,
            Event::DeckShuffled { deck, why } => {
                self.deck(deck)?.shuffle(why != Shuffle::RemainingOnly);
            }

            Event::CubeTurnedAway { .. }
            | Event::PlayersTold { .. }
            | Event::AttackMade { .. }
            | Event::AttackDropped { .. } => {}
        }
        Some(())
    }

    fn figure(&mut self, id: FigureId) -> Option<&mut Figure> {
        self.figures.get_mut(id.index())
    }

    fn deck(&mut self, deck: Id<Role>) -> Option<&mut Deck> {
        self.decks.get_mut(deck.index())
    }

    fn acting(&mut self, enemy: FigureId) -> Option<&mut Acting> {
        self.phase.as_mut()?.acting.as_mut().filter(|acting| acting.enemy == enemy)
    }

    fn clear_table(&mut self) {
        for index in 0..self.figures.len() {
            if !self.figures[index].is_hero() {
                self.take_away(Id::new(index));
            }
        }
        self.decks.clear();
        (self.round, self.phase, self.waiting) = (0, None, None);
    }

    fn take_away(&mut self, id: FigureId) -> Option<()> {
        let figure = self.figure(id)?;
        (figure.in_play, figure.due) = (false, false);
        self.board.retain(|other| *other != id);
        self.party.retain(|other| *other != id);
        self.unanswered.retain(|shown| shown.strike.enemy != id);
        Some(())
    }

    fn set_slot(&mut self, enemy: FigureId, slot: usize, cube: Option<Id<Cube>>) -> Option<()> {
        *self.figure(enemy)?.slots.get_mut(slot)? = cube;
        if let Some(acting) = self.acting(enemy) {
            acting.cube_slot = acting.cube_slot.filter(|acted| *acted != slot);
        }
        Some(())
    }

    fn slide_cubes(&mut self, enemy: FigureId) -> Option<()> {
        let slots = &mut self.figure(enemy)?.slots;
        slots.first()?;
        slots.remove(0);
        slots.push(None);
        if let Some(acting) = self.acting(enemy) {
            acting.cube_slot = acting.cube_slot.and_then(|slot| slot.checked_sub(1));
        }
        Some(())
    }
}
