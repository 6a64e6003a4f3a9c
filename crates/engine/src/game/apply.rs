//! The one place where a game changes. It sees neither the rules nor the dice.

use super::{
    Acting, Block, Challenge, Deck, Event, Exit, Figure, FigureId, Game, Held, Kind, Lasting,
    Pending, Phase, Pile, Shuffle, Site, Spent, Talents, Task,
};
use crate::pack::{Cube, Enemy, Id, Role};

impl Game {
    /// Makes `event` true of the game.
    ///
    /// Returns `None` if the event cannot have happened here, which only a damaged save can cause.
    /// The game is then of no further use.
    #[must_use]
    #[cfg_attr(not(any(target_arch = "wasm32", debug_assertions)), inline(always))]
    pub fn apply(&mut self, event: &Event) -> Option<()> {
        match *event {
            Event::SceneStarted { scene } => {
                self.clear_table();
                self.scene = scene;
            }
            Event::SceneRestarted { ref opening } => opening.restore(self)?,
            Event::DeckBuilt { ref cards } => {
                let mut deck = Deck::default();
                cards.iter().for_each(|card| deck.put(*card, Pile::Pool));
                self.decks.push(deck);
            }
            Event::SceneEnded { ending } => {
                (self.ending, self.phase, self.waiting) = (Some(ending), None, None);
                self.asking = None;
                self.unanswered.clear();
                self.figures.iter_mut().for_each(|figure| figure.due = false);
            }
            Event::SceneResumed => (self.ending, self.plays_on, self.asking) = (None, true, None),
            Event::CueFired { cue, actor } => {
                if let Err(at) = self.find_fired(cue, actor) {
                    self.fired.insert(at, (cue, actor));
                }
            }
            Event::RoundStarted { round } => {
                self.round = round;
                self.turns.clear();
                self.blocks.iter_mut().for_each(|block| block.lasts.is_fresh = false);
                self.pending.iter_mut().for_each(|pending| pending.lasts.is_fresh = false);
                for id in self.board.iter().chain(&self.party) {
                    self.figures.get_mut(id.index())?.settle_conditions();
                }
            }
            Event::TrackingChanged { tracking } => self.tracking = tracking,
            Event::RefereeSet { is_on } => self.is_refereed = is_on,
            Event::TurnSpent { spent } => self.spend(spent),

            Event::DifficultySet { difficulty } => self.difficulty = Some(difficulty),
            Event::CountersLaid { ref values } => self.counters.clone_from(values),
            Event::CounterChanged { counter, to, .. } => {
                *self.counters.get_mut(counter.index())? = to
            }
            Event::PlayersAsked { ref asking } => self.asking = Some(asking.clone()),
            Event::OptionTaken { .. } | Event::QuestionAnswered { .. } => _ = self.asking.take()?,
            Event::TableRolled { table, row: Some(row), stays_out: true, .. } => {
                match self.find_drawn(table, row) {
                    Ok(at) => self.drawn_rows[at].2 = self.drawn_rows[at].2.saturating_add(1),
                    Err(at) => self.drawn_rows.insert(at, (table, row, 1)),
                }
            }
            Event::TableShuffled { table } => self.drawn_rows.retain(|drawn| drawn.0 != table),

            Event::FigureArrived { id, ref figure } => {
                (id.index() == self.figures.len()).then_some(())?;
                let is_enemy = figure.enemy_card().is_some();
                if is_enemy { &mut self.board } else { &mut self.party }.push(id);
                let mut figure = Figure { in_play: true, ..(**figure).clone() };
                figure.note_opening();
                self.figures.push(figure);
            }
            Event::FigureLeft { figure, why } => self.take_away(figure, why)?,
            Event::FigureReturned { figure, letter, section, resumes } => {
                self.bring_back(figure, letter, section)?;
                self.ending.take_if(|_| resumes);
            }
            Event::ConditionSet { figure, condition, rounds, waned } => {
                let held = Held { condition, lasts: self.lasting(rounds, waned) };
                let conditions = &mut self.figure(figure)?.conditions;
                match conditions.iter_mut().find(|other| other.condition == condition) {
                    Some(other) => *other = held,
                    None => conditions.push(held),
                }
            }
            Event::ConditionLifted { figure, condition } => {
                self.figure(figure)?.conditions.retain(|held| held.condition != condition);
            }
            Event::FigureMoved { figure, from, ref path, .. } => {
                self.figure(figure)?.section = path.last().copied().or(from);
            }
            Event::LinkBlocked { link, rounds, waned } => {
                self.blocks.retain(|block| block.link != link);
                self.blocks.push(Block { link, lasts: self.lasting(rounds, waned) });
            }
            Event::LinkOpened { link } => {
                self.blocks.retain(|block| block.link != link);
                self.pending.retain(|pending| pending.challenge.site != Site::Link(link));
            }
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
                self.has_begun = true;
                self.unanswered.clear();
                for enemy in &self.board {
                    let enemy = self.figures.get_mut(enemy.index())?;
                    enemy.due = true;
                    enemy.rolled = *enemy.slots.get(slot)?;
                }
            }
            Event::ActionTaken { enemy, cube, .. } => {
                self.figure(enemy)?.due = false;
                let phase = self.phase.as_mut()?;
                phase.acting = Some(Acting { enemy, cube_slot: cube.map(|_| phase.slot) });
            }
            Event::EnemySkipped { enemy, .. } => {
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
            Event::CardMoved { deck, card, from, at, to, cancels_reshuffle } => {
                let deck = self.deck(deck)?;
                deck.take(card, from, at)?;
                deck.put(card, to);
                deck.reshuffles_due = deck.reshuffles_due.saturating_sub(cancels_reshuffle.into());
            }
            Event::CardPeeked { deck, card, at } => self.deck(deck)?.reveal(card, at)?,
            Event::DeckShuffled { deck, why } => {
                self.deck(deck)?.shuffle(why != Shuffle::RemainingOnly);
            }

            Event::KnowledgeSet { hero, ability, knows } => {
                let known = &mut self.talents(hero)?.knows;
                known.retain(|other| *other != ability);
                known.extend(knows.then_some(ability));
            }
            Event::ItemGained { hero, ref carried } => {
                self.talents(hero)?.items.push((**carried).clone())
            }
            Event::ItemLost { hero, at, item, to } => {
                let items = &mut self.talents(hero)?.items;
                items.get(at).filter(|carried| carried.item == item)?;
                let carried = items.remove(at);
                if let Some(to) = to {
                    self.talents(to)?.items.push(carried);
                }
            }
            Event::ChargesSet { hero, at, item, power, left } => {
                let carried =
                    self.talents(hero)?.items.get_mut(at).filter(|carried| carried.item == item)?;
                *carried.charges.get_mut(power)? = left;
            }

            Event::EncounterStarted { challenge, rounds, waned } => {
                let new = Pending { challenge, lasts: self.lasting(rounds, waned) };
                match self.pending.iter_mut().find(|other| other.challenge == challenge) {
                    Some(other) => *other = new,
                    None => self.pending.push(new),
                }
            }
            Event::EncounterDropped { challenge } => self.drop_challenge(challenge),
            Event::EncounterEnded {
                task: Task::Listed(challenge), mastered, closes: true, ..
            } => {
                self.drop_challenge(challenge);
                if !self.closed.contains(&(challenge.encounter, mastered)) {
                    self.closed.push((challenge.encounter, mastered));
                }
            }

            Event::EncounterEnded { .. }
            | Event::EncounterAttempted { .. }
            | Event::CheckMade { .. }
            | Event::TableRolled { .. }
            | Event::OptionChosen { .. }
            | Event::AbilityUsed { .. }
            | Event::AbilityFailed { .. }
            | Event::TestRolled { .. }
            | Event::HeroRested { .. }
            | Event::ItemUsed { .. }
            | Event::ItemTurnedAway { .. }
            | Event::CubeTurnedAway { .. }
            | Event::EnemyHit { .. }
            | Event::Overruled { .. }
            | Event::PassageTold { .. }
            | Event::SpawnFailed { .. }
            | Event::PlayersTold { .. }
            | Event::AttackMade { .. }
            | Event::AttackDropped { .. } => {}
        }
        Some(())
    }

    fn figure(&mut self, id: FigureId) -> Option<&mut Figure> {
        self.figures.get_mut(id.index())
    }

    fn talents(&mut self, hero: FigureId) -> Option<&mut Talents> {
        self.figure(hero)?.talents.as_deref_mut()
    }

    fn spend(&mut self, mut spent: Spent) {
        if let Some(at) = self.turns.iter().position(|other| other.figure == spent.figure) {
            let before = self.turns.remove(at);
            spent.moves = spent.moves.saturating_add(before.moves);
            spent.actions = spent.actions.saturating_add(before.actions);
        }
        self.turns.push(spent);
    }

    fn drop_challenge(&mut self, challenge: Challenge) {
        self.pending.retain(|pending| pending.challenge != challenge);
    }

    fn deck(&mut self, deck: Id<Role>) -> Option<&mut Deck> {
        self.decks.get_mut(deck.index())
    }

    fn acting(&mut self, enemy: FigureId) -> Option<&mut Acting> {
        self.phase.as_mut()?.acting.as_mut().filter(|acting| acting.enemy == enemy)
    }

    fn lasting(&self, rounds: Option<i32>, waned: bool) -> Lasting {
        Lasting { rounds, is_fresh: self.phase.is_some() && !waned }
    }

    /// Only the heroes, the story's memory and the settings go on to the next scene.
    fn clear_table(&mut self) {
        let party = self.heroes().collect();
        let mut figures = std::mem::take(&mut self.figures);
        for figure in &mut figures {
            figure.in_play &= figure.is_hero();
            (figure.due, figure.section) = (false, None);
            figure.conditions.clear();
            figure.note_opening();
        }
        let (earlier_figures, tracking) = (figures.len(), self.tracking);
        let (counters, drawn_rows) = (self.counters.clone(), std::mem::take(&mut self.drawn_rows));
        *self = Game {
            figures,
            party,
            earlier_figures,
            tracking,
            is_refereed: self.is_refereed,
            difficulty: self.difficulty,
            carried_counters: counters.clone(),
            counters,
            drawn_rows,
            ..Game::default()
        };
    }

    fn take_away(&mut self, id: FigureId, why: Exit) -> Option<()> {
        let figure = self.figure(id)?;
        (figure.in_play, figure.due, figure.exit) = (false, false, Some(why));
        figure.settle_conditions();
        if let Some(card) = figure.enemy_card().filter(|_| why == Exit::Defeated) {
            self.note_defeated(card);
        }
        self.board.retain(|other| *other != id);
        self.party.retain(|other| *other != id);
        self.unanswered.retain(|shown| shown.strike.enemy != id);
        Some(())
    }

    fn bring_back(&mut self, id: FigureId, marker: usize, section: Option<i32>) -> Option<()> {
        let figure = self.figure(id).filter(|figure| !figure.in_play)?;
        (figure.in_play, figure.exit, figure.section) = (true, None, section);
        let list = match &mut figure.kind {
            Kind::Enemy { letter, .. } => {
                *letter = marker;
                &mut self.board
            }
            Kind::Hero { .. } | Kind::Npc { .. } => &mut self.party,
        };
        let later = list.iter().position(|other| other.index() > id.index());
        list.insert(later.unwrap_or(list.len()), id);
        self.list_defeated();
        Some(())
    }

    fn note_defeated(&mut self, card: Id<Enemy>) {
        if let Err(at) = self.defeated.binary_search_by_key(&card.index(), |other| other.index()) {
            self.defeated.insert(at, card);
        }
    }

    /// Works [`Game::defeated`] out afresh.
    pub(super) fn list_defeated(&mut self) {
        self.defeated.clear();
        for index in self.earlier_figures..self.figures.len() {
            let figure = &self.figures[index];
            if let Some(card) = figure.enemy_card().filter(|_| figure.exit == Some(Exit::Defeated))
            {
                self.note_defeated(card);
            }
        }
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
