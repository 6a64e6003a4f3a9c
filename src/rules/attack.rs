//! An attack from the choice of a target to its hit or miss, and the waits in between.

use super::Table;
use super::forecast::target_weights;
use crate::chance::{Stream, Weights};
use crate::game::{Event, FigureId, Game, Need, Shown, Strike, Waiting};
use crate::pack::{Attack, Card, Id, Role, Targets};

/// The heroes and NPCs who are standing and, if an attack is given, of a kind that it picks.
pub fn possible_targets<'a>(
    game: &'a Game,
    attack: Option<&Attack>,
) -> impl Iterator<Item = FigureId> + use<'a> {
    let targets = attack.map_or(Targets::Both, |attack| attack.targets);
    game.party.iter().copied().filter(move |id| {
        let figure = &game[*id];
        !figure.is_down()
            && (targets == Targets::Both || (targets == Targets::Heroes) == figure.is_hero())
    })
}

impl Table<'_> {
    pub(super) fn attack(&mut self, strike: Strike) {
        if self.game[self.deck(strike)].size() == 0 {
            return self.emit(Event::AttackDropped { strike, no_cards: true });
        }
        if !self.game.knows_heroes() {
            return self.ask_for_card(strike, Vec::new());
        }
        let suggested = self.suggest(&self.rules[strike.attack]);
        if suggested.is_empty() || self.resolve_all || !self.can_wait() {
            self.aim(strike, suggested);
        } else {
            self.pause(strike, Need::Target { suggested });
        }
    }

    pub(super) fn take_suggestions(&mut self) {
        let Some(Waiting { strike, need, .. }) = self.resume() else { return };
        self.resolve_all = true;
        if let Need::Target { suggested } = need {
            self.aim(strike, suggested);
        }
    }

    pub(super) fn take_targets(&mut self, targets: &[FigureId]) {
        if let Some(waiting) = self.resume() {
            self.aim(waiting.strike, targets.to_vec());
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
            Some(hit) => self.follow(shown, None, hit),
            None => self.return_card(self.deck(shown.strike), shown.card),
        }
    }

    /// Whether what the attack waits for still makes sense, after the table overruled something.
    pub(super) fn wait_still_holds(&self) -> bool {
        let Some(Waiting { strike, need, .. }) = &self.game.waiting else { return false };
        let (targets, deck) = (need.targets(), &self.game[self.deck(*strike)]);
        let standing = possible_targets(self.game, None).filter(|id| targets.contains(id));
        let aim_holds =
            standing.count() == targets.len() && self.game.knows_heroes() != targets.is_empty();
        self.game[strike.enemy].in_play
            && match need {
                Need::Target { .. } => aim_holds && deck.size() > 0,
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

    /// Drops the waiting attack and whatever else its enemy was going to do.
    pub(super) fn abandon_action(&mut self) {
        if let Some(waiting) = self.resume() {
            self.stack.retain(|frame| frame.actor != Some(waiting.strike.enemy));
        }
    }

    fn deck(&self, strike: Strike) -> Id<Role> {
        self.rules.deck_of(strike.attack.role)
    }

    fn suggest(&mut self, attack: &Attack) -> Vec<FigureId> {
        let targets: Vec<FigureId> = possible_targets(self.game, Some(attack)).collect();
        if attack.area || targets.len() <= 1 {
            return targets;
        }
        let rates = target_weights(self.game, &targets);
        vec![targets[self.chance.pick(Stream::Target, Weights::Listed(&rates))]]
    }

    fn aim(&mut self, strike: Strike, targets: Vec<FigureId>) {
        if targets.is_empty() {
            self.emit(Event::AttackDropped { strike, no_cards: false });
        } else {
            self.ask_for_card(strike, targets);
        }
    }

    fn ask_for_card(&mut self, strike: Strike, targets: Vec<FigureId>) {
        if self.habits.real_cards && self.can_wait() {
            // First, so that the players are told to shuffle their own deck before they draw.
            self.replenish(self.deck(strike));
            self.pause(strike, Need::Card { targets });
        } else {
            self.strike(strike, &targets, None);
        }
    }

    /// Draws one card for all of `targets`. With none, the players do the comparing.
    fn strike(&mut self, strike: Strike, targets: &[FigureId], entered: Option<Id<Card>>) {
        let Some(card) = self.draw(self.deck(strike), entered) else {
            return self.emit(Event::AttackDropped { strike, no_cards: true });
        };
        let shown = Shown { strike, card, number: strike.number(self.rules, card) };
        if targets.is_empty() {
            self.emit(Event::AttackShown { shown });
            if !self.resolve_all && self.can_wait() {
                self.pause(strike, Need::Verdict);
            }
            return;
        }
        let under_way = self.stack.len();
        for &target in targets {
            let defence = self.game[target].defence(self.rules[strike.attack].against.id());
            let hit = self.rules.settings.ties.hits(shown.number, defence);
            self.emit(Event::AttackMade { shown, target, defence, hit });
            self.follow(shown, Some(target), hit);
        }
        // The stack runs from its end, and the first target's effects come first.
        self.stack[under_way..].reverse();
    }

    fn follow(&mut self, shown: Shown, target: Option<FigureId>, hit: bool) {
        let script = self.rules.outcome(shown.strike.attack, shown.card, hit);
        self.begin(script, Some(shown.strike.enemy), target);
    }

    /// Only one attack can wait. Another that a late answer sets off resolves at once.
    fn can_wait(&self) -> bool {
        self.game.waiting.is_none()
    }

    fn pause(&mut self, strike: Strike, need: Need) {
        let rest = std::mem::take(&mut self.stack);
        let (spent, resolve_all) = (self.spent, self.resolve_all);
        let waiting = Box::new(Waiting { strike, need, rest, spent, resolve_all });
        self.emit(Event::AttackPaused { waiting });
    }

    fn resume(&mut self) -> Option<Waiting> {
        let mut waiting = self.game.waiting.clone()?;
        self.emit(Event::AttackResumed);
        self.stack = std::mem::take(&mut waiting.rest);
        (self.spent, self.resolve_all) = (waiting.spent, waiting.resolve_all);
        Some(waiting)
    }
}
