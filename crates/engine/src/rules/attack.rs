//! An attack from the choice of a target to its hit or miss, and the waits in between.

use super::{Resolver, conditions, targets};
use crate::game::{Drawn, DrawnAttack, Event, FigureId, Frame, Need, Strike, Waiting};
use crate::pack::{Card, Id, Role, ScriptId, Trigger};

impl Resolver<'_> {
    pub(super) fn attack(&mut self, strike: Strike) {
        if self.game[self.deck(strike)].size() == 0 {
            return self.emit(Event::AttackDropped { strike, no_cards: true });
        }
        if !self.game.knows_heroes() {
            return self.ask_for_card(strike, &[]);
        }
        let (all, one): (Vec<FigureId>, _);
        let suggested = if self.rules[strike.attack].area {
            all = targets::possible(self.rules, self.game, strike).collect();
            all.as_slice()
        } else {
            one = self.draw_target(strike);
            one.as_slice()
        };
        if self.resolve_all || suggested.is_empty() || !self.can_wait() {
            self.aim(strike, suggested);
        } else {
            self.pause(strike, Need::Target { suggested: suggested.to_vec() });
        }
    }

    pub(super) fn take_suggestions(&mut self) {
        let Some(Waiting { strike, need, .. }) = self.resume() else { return };
        self.resolve_all = true;
        if let Need::Target { suggested } = need {
            self.aim(strike, &suggested);
        }
    }

    pub(super) fn take_targets(&mut self, targets: &[FigureId]) {
        if let Some(waiting) = self.resume() {
            self.aim(waiting.strike, targets);
        }
    }

    pub(super) fn take_card(&mut self, card: Option<Id<Card>>) {
        if let Some(waiting) = self.resume() {
            self.strike(waiting.strike, waiting.need.targets(), card);
        }
    }

    pub(super) fn take_answer(&mut self, attack: usize, hit: Option<bool>) {
        let shown = self.game.unanswered[attack];
        if self.game.awaited_answer() == Some(attack) {
            self.resume();
        }
        self.emit(Event::AttackAnswered { shown, answer: hit });
        match hit {
            Some(hit) => {
                let script = self.rules.outcome(shown.strike.attack, shown.card, hit);
                let drawn = Drawn { number: shown.number, margin: 0 };
                self.queue_outcome(shown.strike.enemy, script, None, drawn, hit)
            }
            None => self.return_card(self.deck(shown.strike), shown.card),
        }
    }

    /// Whether what the attack waits for still makes sense, after the players overruled something.
    pub(super) fn wait_still_holds(&self) -> bool {
        let Some(Waiting { strike, need, .. }) = &self.game.waiting else { return false };
        let (targets, deck) = (need.targets(), &self.game[self.deck(*strike)]);
        let standing = targets::standing(self.game).filter(|id| targets.contains(id));
        let aim_holds =
            standing.count() == targets.len() && self.game.knows_heroes() != targets.is_empty();
        self.game[strike.enemy].in_play
            && match need {
                Need::Target { .. } => {
                    aim_holds
                        && targets.iter().all(|id| {
                            targets::spared(self.rules, self.game, *strike, *id).is_none()
                        })
                        && deck.size() > 0
                }
                Need::Card { .. } => aim_holds && deck.left() > 0,
                Need::Verdict => true,
            }
    }

    /// Makes the waiting attack anew, unless its enemy has left.
    pub(super) fn restart_attack(&mut self) {
        match self.game.waiting.as_ref().map(|waiting| waiting.strike) {
            Some(strike) if self.game[strike.enemy].in_play => {
                self.resume();
                self.attack(strike);
            }
            _ => self.abandon_action(),
        }
    }

    /// An attack of `enemy` that has yet to draw its card changes `by` this much.
    pub(super) fn adjust_waiting_attack(&mut self, enemy: FigureId, by: i32) {
        let is_undrawn =
            |waiting: &Waiting| waiting.strike.enemy == enemy && waiting.need != Need::Verdict;
        if self.game.waiting.as_ref().is_some_and(is_undrawn)
            && let Some(Waiting { strike, need, .. }) = self.resume()
        {
            self.pause(Strike { modifier: strike.modifier.saturating_add(by), ..strike }, need);
        }
    }

    /// Drops the waiting attack and whatever else its enemy was going to do.
    pub(super) fn abandon_action(&mut self) {
        if let Some(waiting) = self.resume() {
            self.stack.retain(|frame| frame.actor != Some(waiting.strike.enemy));
        }
    }

    fn deck(&self, strike: Strike) -> Id<Role> {
        self.rules.deck_of(strike.attack.role)
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn aim(&mut self, strike: Strike, targets: &[FigureId]) {
        if targets.is_empty() {
            self.emit(Event::AttackDropped { strike, no_cards: false });
        } else {
            self.ask_for_card(strike, targets);
        }
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn ask_for_card(&mut self, strike: Strike, targets: &[FigureId]) {
        if self.options.real_cards && self.can_wait() {
            // First, so that the players are told to shuffle their own deck before they draw.
            self.reshuffle_if_empty(self.deck(strike));
            self.pause(strike, Need::Card { targets: targets.to_vec() });
        } else {
            self.strike(strike, targets, None);
        }
    }

    /// Draws one card for all of `targets`. With none, the players do the comparing.
    fn strike(&mut self, strike: Strike, targets: &[FigureId], entered: Option<Id<Card>>) {
        let Some((card, face)) = self.draw(self.deck(strike), entered) else {
            return self.emit(Event::AttackDropped { strike, no_cards: true });
        };
        let shown = DrawnAttack { strike, card, number: strike.number_on(face) };
        if targets.is_empty() {
            self.emit(Event::AttackShown { shown });
            if !self.resolve_all && self.can_wait() {
                self.pause(strike, Need::Verdict);
            }
            return;
        }

        let attack = &self.rules[strike.attack];
        for &target in targets {
            let defence = conditions::defence(self.rules, &self.game[target], attack.against.id());
            let hit = self.rules.settings.ties.hits(shown.number, defence);
            self.emit(Event::AttackMade { shown, target, defence, hit });
            let script = face.outcome(strike.attack, attack, hit);
            let drawn =
                Drawn { number: shown.number, margin: shown.number.saturating_sub(defence) };
            self.queue_outcome(strike.enemy, script, Some(target), drawn, hit);
        }
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn queue_outcome(
        &mut self,
        enemy: FigureId,
        script: ScriptId,
        target: Option<FigureId>,
        drawn: Drawn,
        hit: bool,
    ) {
        self.queue_effects(Frame { drawn: Some(drawn), ..Frame::new(script, Some(enemy), target) });
        let when = if hit { Trigger::AttackHits } else { Trigger::AttackMisses };
        // These cues belong to the action, even when a tap of the players' brought the result.
        let in_effect = std::mem::replace(&mut self.in_effect, true);
        self.trigger_for(enemy, when, target);
        if let Some(target) = target.filter(|_| hit && self.rules.uses.party_cues) {
            self.trigger_for(target, Trigger::Hit, Some(enemy));
        }
        self.in_effect = in_effect;
    }

    /// Only one attack can wait, and none in an encounter. Any other resolves at once.
    fn can_wait(&self) -> bool {
        self.game.waiting.is_none() && !self.in_encounter
    }

    fn pause(&mut self, strike: Strike, need: Need) {
        self.stack_queued();
        let rest = std::mem::take(self.stack);
        let (spent, resolve_all) = (self.spent, self.resolve_all);
        let waiting = Box::new(Waiting { strike, need, rest, spent, resolve_all });
        self.emit(Event::AttackPaused { waiting });
    }

    fn resume(&mut self) -> Option<Waiting> {
        let mut waiting = self.game.waiting.clone()?;
        self.emit(Event::AttackResumed);
        *self.stack = std::mem::take(&mut waiting.rest);
        (self.spent, self.resolve_all) = (waiting.spent, waiting.resolve_all);
        Some(waiting)
    }
}
