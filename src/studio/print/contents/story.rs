//! The story deck: a card for each passage, and the sheet of what their options bring.

use std::collections::HashMap;

use design::plot::Cast;
use engine::Rules;
use engine::pack::{Effect, Id, Owner, Passage, Speaker};
use words::story::{printed, printed_effects};
use words::{provisos, t};

use super::parts::explanations;
use crate::studio::print::layout::blocks::{Block, Bullet};
use crate::studio::print::layout::card::{CardText, Corner, Head};
use crate::studio::print::layout::font::Font;
use crate::studio::print::layout::piece::Hue;
use crate::studio::print::layout::portrait::Portrait;
use crate::studio::print::layout::sheet::SheetText;

pub struct StoryDeck<'a> {
    rules: &'a Rules,
    /// The passage and the position of each option, in the order of their numbers. All the first
    /// options come first, so that one who looks an outcome up does not see its alternatives.
    outcomes: Vec<(Id<Passage>, usize)>,
    numbers: HashMap<(Id<Passage>, usize), usize>,
    /// The heroes and enemies whose cues lead to each passage.
    tellers: HashMap<Id<Passage>, Vec<&'a str>>,
}

impl<'a> StoryDeck<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        let mut outcomes: Vec<(Id<Passage>, usize)> = Id::each(&rules.passages)
            .flat_map(|(id, passage)| (0..passage.options.len()).map(move |option| (id, option)))
            .collect();
        outcomes.sort_by_key(|(_, option)| *option);
        let numbers = outcomes.iter().copied().zip(1..).collect();
        let heroes = Id::each(&rules.heroes).map(|(id, hero)| (Owner::Hero(id), &hero.name));
        let enemies = Id::each(&rules.enemies).map(|(id, enemy)| (Owner::Enemy(id), &enemy.name));
        let mut tellers: HashMap<_, Vec<&str>> = HashMap::new();
        for (owner, name) in heroes.chain(enemies) {
            for (passage, _) in Cast::of_cues(rules, owner).passages {
                tellers.entry(passage).or_default().push(name);
            }
        }
        Self { rules, outcomes, numbers, tellers }
    }

    /// Who `{self}` is, if that is sure.
    fn subject(&self, id: Id<Passage>) -> Option<&str> {
        match self.tellers.get(&id).map(Vec::as_slice) {
            None => words::story::speaker(self.rules, id),
            Some([teller]) => Some(teller),
            Some(_) => None,
        }
    }

    pub fn card(&self, id: Id<Passage>) -> CardText {
        let (rules, passage) = (self.rules, &self.rules[id]);
        let text = printed(&passage.text, self.subject(id));
        let mut body = vec![Block::Prose(Font::Plain, text)];
        if !passage.effects.is_empty() {
            let script = passage.effects.id();
            let goes_on =
                |effect: &Effect| matches!(effect, Effect::Tell { .. } | Effect::EndScene { .. });
            let waits = !passage.options.is_empty() && rules.any_effect(script, goes_on);
            let note = waits.then(|| t!("print-story-option-first"));
            let text = words::paragraph(
                [printed_effects(rules, script, self.subject(id))].into_iter().chain(note),
            );
            body.extend([
                Block::Rule,
                Block::labelled(Bullet::None, &t!("print-story-now"), &text),
            ]);
            body.extend(explanations(rules, &[script]));
        }
        if !passage.options.is_empty() {
            let may_be_closed = passage.options.iter().all(|option| option.only_if.is_some());
            body.push(Block::Banner(if may_be_closed {
                t!("print-story-choose-if-open")
            } else {
                t!("print-story-choose")
            }));
        }
        for (index, option) in passage.options.iter().enumerate() {
            let has_actor = self.tellers.contains_key(&id) || passage.spoken_by.is_some();
            let text = words::paragraph([
                printed(&option.hint, self.subject(id)),
                (option.only_if.as_ref())
                    .map(|only_if| provisos::only_if(rules, only_if, has_actor))
                    .unwrap_or_default(),
            ]);
            body.push(Block::named(Bullet::Symbol("diamond"), &option.name, &text));
            let pointer = t!("print-story-pointer", number = self.numbers[&(id, index)]);
            body.extend([Block::KeepTogether, Block::detail(pointer)]);
        }
        CardText { head: head(rules, id), body }
    }

    /// The outcomes of these passages, unless they have no options.
    pub fn outcomes(&self, passages: &[Id<Passage>]) -> Option<SheetText> {
        let (rules, mut entries) = (self.rules, Vec::new());
        for (number, (id, option)) in (1..).zip(&self.outcomes) {
            if passages.contains(id) {
                let script = rules[*id].options[*option].effects.id();
                let effects = Some(printed_effects(rules, script, self.subject(*id)))
                    .filter(|text| !text.is_empty());
                let effects = effects.unwrap_or_else(|| t!("print-outcome-nothing"));
                let label = t!("print-outcome-number", number = number as usize);
                entries.extend([Block::Rule, Block::labelled(Bullet::None, &label, &effects)]);
                entries.extend(explanations(rules, &[script]));
            }
        }
        (!entries.is_empty()).then(|| SheetText {
            name: t!("print-outcomes"),
            note: t!("print-outcomes-note"),
            body: [vec![Block::italic(&t!("print-outcomes-who"))], entries].concat(),
        })
    }
}

fn head(rules: &Rules, id: Id<Passage>) -> Head {
    let passage = &rules[id];
    let speaker = passage.spoken_by.map_or(Portrait::None, |speaker| match speaker {
        Speaker::Hero(hero) => Portrait::of_person(&rules.heroes[hero.index()]),
        Speaker::Npc(npc) => Portrait::of_person(&rules.npcs[npc.index()]),
        Speaker::Enemy(enemy) => Portrait::of_enemy(&rules[enemy]),
    });
    // Any picture comes before any icon, and the passage's own before its speaker's.
    let portrait = match (Portrait::new(&passage.picture, &passage.icon), speaker) {
        (Portrait::None, speaker) | (Portrait::Icon(..), speaker @ Portrait::Picture(_)) => speaker,
        (own, _) => own,
    };
    Head {
        name: passage.name.clone(),
        kind: match words::story::speaker(rules, id) {
            Some(speaker) => t!("print-story-spoken", speaker = speaker),
            None => t!("print-story"),
        },
        hue: Hue::Story,
        portrait,
        corner: Corner::Number(id.index() + 1),
    }
}

#[cfg(test)]
mod tests {
    use super::super::fixture;
    use super::*;
    use crate::studio::print::layout::blocks::texts;
    use crate::studio::print::layout::shape;

    #[test]
    fn a_card_has_its_number_and_options_but_not_what_they_bring() {
        let rules = fixture::story();
        let card = StoryDeck::new(&rules).card(Id::new(0));
        assert_eq!(
            texts(&card.body),
            [
                "Cook hears scratching.\nIt stops.",
                "*Now:* Noise rises by 1.",
                "Choose one",
                "*Open it.* It may creak.",
                "Go to outcome 1.",
                "*Knock.* Only if Noise is 2 or more.",
                "Go to outcome 3.",
            ]
        );
        assert_eq!(shape::texts(&card.lay_out()[0].shapes)[..3], ["The door", "Story · Cat", "1"]);
    }

    #[test]
    fn outcomes_of_one_passage_lie_apart_and_keep_their_numbers() {
        let rules = fixture::story();
        let said = |passages: &[Id<Passage>]| {
            texts(&StoryDeck::new(&rules).outcomes(passages).unwrap().body).split_off(1)
        };
        let [open, run, knock] =
            ["*1.* Read story 2, The nest.", "*2.* Fled becomes 1.", "*3.* Play on."];
        assert_eq!(said(&[Id::new(0), Id::new(1)]), [open, run, knock]);
        assert_eq!(said(&[Id::new(0)]), [open, knock]);
        assert!(StoryDeck::new(&rules).outcomes(&[]).is_none());
    }
}
