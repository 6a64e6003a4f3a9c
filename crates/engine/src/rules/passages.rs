//! Telling a passage, and waiting for the players' choice or for their answer to a question.

use super::Resolver;
use super::provisos::Situation;
use crate::game::{Asking, Duty, Event, FigureId, Frame, Game, Kind, Prompt, Question};
use crate::pack::{Id, Passage, Rules, Speaker};

/// The passage that waits for a choice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenPassage {
    pub passage: Id<Passage>,
    /// Who its `{self}` and `{target}` are.
    pub actor: Option<FigureId>,
    pub target: Option<FigureId>,
    /// For each option, whether it can be taken. With none, the players continue.
    pub is_open: Vec<bool>,
}

/// The passage that waits, if one does.
pub fn waiting(rules: &Rules, game: &Game) -> Option<OpenPassage> {
    let asking = game.asking.as_deref()?;
    let Prompt::Passage(Frame { duty: Duty::Ask(passage), actor, target, .. }) = asking.prompt
    else {
        return None;
    };
    let mut situation = Situation::new(rules, game).about(actor, target);
    situation.answers = &asking.answers;
    // A correction since the telling may have raised a question that was not asked.
    let options = rules[passage].options.iter();
    let is_open = options.map(|option| situation.allows(option.only_if.as_ref()) != Ok(false));
    Some(OpenPassage { passage, actor, target, is_open: is_open.collect() })
}

/// The figure in play that speaks `passage`.
pub fn speaker(rules: &Rules, game: &Game, passage: Id<Passage>) -> Option<FigureId> {
    let speaker = rules[passage].spoken_by?;
    game.everyone().find(|id| match (game[*id].kind, speaker) {
        (Kind::Hero { card }, Speaker::Hero(hero)) => card == Some(hero),
        (Kind::Npc { card }, Speaker::Npc(npc)) => card == npc,
        (Kind::Enemy { card, .. }, Speaker::Enemy(enemy)) => card == enemy,
        _ => false,
    })
}

impl Resolver<'_> {
    /// The effect `tell`.
    pub(super) fn queue_passage(&mut self, passage: Id<Passage>, from: Frame) {
        let frame = Frame { duty: Duty::Tell(passage), ..from.inside(Id::new(0)) };
        if self.in_encounter {
            self.after_encounter.push(frame);
        } else if !self.put_off_for_passage(frame) {
            self.queued.push(frame);
        }
    }

    /// While a passage's own effects run, another passage or the scene's end would come before the
    /// players had read it. So `frame` is put after its option, and this says whether it was.
    pub(super) fn put_off_for_passage(&mut self, frame: Frame) -> bool {
        let Some(ask) = self.stack.iter().rposition(|other| matches!(other.duty, Duty::Ask(_)))
        else {
            return false;
        };
        let is_put_off = |other: &&Frame| matches!(other.duty, Duty::Tell(_));
        let earlier = self.stack[..ask].iter().rev().take_while(is_put_off).count();
        self.stack.insert(ask - earlier, Frame { holds_ending: true, ..frame });
        true
    }

    pub(super) fn tell(&mut self, passage: Id<Passage>, frame: Frame) {
        let actor = frame.actor.or_else(|| speaker(self.rules, self.game, passage));
        let frame = Frame { actor, holds_ending: true, ..frame };
        self.emit(Event::PassageTold { passage, actor, target: frame.target });
        self.stack.push(Frame { duty: Duty::Ask(passage), ..frame });
        self.queued.push(frame.inside(self.rules[passage].effects.id()));
    }

    /// Waits for an option, once it is known which are open.
    pub(super) fn offer_options(&mut self, passage: Id<Passage>, frame: Frame) {
        let situation = self.situation(frame);
        let mut options = self.rules[passage].options.iter();
        match options.find_map(|option| situation.allows(option.only_if.as_ref()).err()) {
            Some(question) => self.ask(question, frame),
            None => self.wait_for(Prompt::Passage(frame)),
        }
    }

    pub(super) fn take_option(&mut self, option: Option<usize>) {
        let Some(OpenPassage { passage, is_open, .. }) = waiting(self.rules, self.game) else {
            return;
        };
        let Some(Prompt::Passage(frame)) = self.take_up(Event::OptionTaken { passage, option })
        else {
            return;
        };
        self.answers.clear();
        // Players who have a choice may go round in a circle for as long as they like.
        if is_open.iter().filter(|is_open| **is_open).count() > 1 {
            self.spent = 0;
        }
        if let Some(option) = option {
            self.queued.push(frame.inside(self.rules[passage].options[option].effects.id()));
        }
    }

    /// Runs `frame` again once the players have answered.
    pub(super) fn ask(&mut self, question: Question, frame: Frame) {
        if self.in_encounter {
            return self.after_encounter.push(Frame { holds_ending: true, ..frame });
        }
        self.stack.push(frame);
        self.wait_for(Prompt::Question(question));
    }

    pub(super) fn take_reply(&mut self, is_yes: bool) {
        let Some(question) = self.game.asking.as_ref().and_then(|asking| asking.question()) else {
            return;
        };
        let prompt = self.take_up(Event::QuestionAnswered { question, is_yes });
        self.answers.push((question, is_yes));
        if let Some(Prompt::NextScene(_)) = prompt {
            self.next_scene();
        }
    }

    /// What a correction sets off while the players are being asked comes after all the rest.
    pub(super) fn add_to_asking(&mut self) {
        self.stack_queued();
        if let Some(asking) = self.game.asking.as_ref().filter(|_| !self.stack.is_empty()) {
            let mut asking = asking.clone();
            asking.rest.splice(..0, self.stack.drain(..));
            self.emit(Event::PlayersAsked { asking });
        }
    }

    pub(super) fn wait_for(&mut self, prompt: Prompt) {
        self.stack_queued();
        let (rest, answers) = (std::mem::take(self.stack), std::mem::take(&mut self.answers));
        let (spent, resolve_all) = (self.spent, self.resolve_all);
        let asking = Box::new(Asking { prompt, answers, rest, spent, resolve_all });
        self.emit(Event::PlayersAsked { asking });
    }

    /// Emits the players' `reply`, and goes on from where they were asked.
    fn take_up(&mut self, reply: Event) -> Option<Prompt> {
        let Asking { prompt, answers, rest, spent, resolve_all } = *self.game.asking.clone()?;
        self.emit(reply);
        (*self.stack, self.answers) = (rest, answers);
        (self.spent, self.resolve_all) = (spent, resolve_all);
        Some(prompt)
    }
}
