//! Checks counters, passages and difficulties.

use super::checker::{Checker, Place};
use super::effects::Scope;
use crate::pack::{
    Counter, Difficulty, Effect, Id, LARGEST_NUMBER, MOST_PASSAGE_OPTIONS, Passage, Script, Speaker,
};
use crate::problem::{Cause, Noun};

impl Checker {
    pub fn counter(&mut self, at: &Place, counter: &Counter) {
        self.heading(at, &counter.name, &counter.about);
        self.at_least(at, "max", counter.max, 1);
        self.within(at, "start", counter.start, 0, counter.max.max(0));
    }

    pub fn difficulties(&mut self, at: &Place, difficulties: &mut [Difficulty]) {
        let mut has_default = false;
        for (at, difficulty) in at.items(difficulties) {
            self.heading(&at, &difficulty.name, &difficulty.about);
            self.require(!(has_default && difficulty.default), &at, "default", Cause::TwoDefaults);
            has_default |= difficulty.default;
            let Difficulty { health, attack, rounds, .. } = *difficulty;
            for (field, by) in [("health", health), ("attack", attack), ("rounds", rounds)] {
                self.at_least(&at, field, by, -LARGEST_NUMBER);
            }
            self.keyed(
                &at.field("counters"),
                &mut difficulty.counters,
                |checker, at, id, start| {
                    checker.number(at, *start, 0, checker.counter_maxima[id.index()].max(0));
                },
            );
        }
    }

    pub fn passages(&mut self, at: &Place, passages: &mut [Passage]) {
        for (at, passage) in at.items(&mut *passages) {
            self.passage(&at, passage);
        }
        // An unknown passage would be taken for the first.
        if !self.has_faults() {
            for endless in self.endless(passages) {
                self.report(&at.item(endless), Cause::EndlessPassage);
            }
        }
    }

    fn passage(&mut self, at: &Place, passage: &mut Passage) {
        self.name(at, &passage.name);
        self.require(!passage.text.trim().is_empty(), at, "text", Cause::NothingToSay);
        self.text(at, "text", &passage.text);
        self.picture(at, &passage.picture);
        self.icon(at, &passage.icon);
        if let Some(speaker) = &passage.speaker {
            let kinds = [Noun::Hero, Noun::Npc, Noun::Enemy];
            let found = self.position_among(&at.field("speaker"), &kinds, speaker);
            passage.spoken_by = found.map(|(kind, index)| match kind {
                Noun::Hero => Speaker::Hero(Id::new(index)),
                Noun::Npc => Speaker::Npc(Id::new(index)),
                _ => Speaker::Enemy(Id::new(index)),
            });
        }
        self.source.clone_from(&passage.name);
        self.script(at, "effects", &mut passage.effects, Scope::ANYONE);
        let ids = &mut passage.options.iter().map(|option| option.id.as_str());
        self.list(&at.field("options"), ids, MOST_PASSAGE_OPTIONS);
        for (at, option) in at.field("options").items(&mut passage.options) {
            self.name(&at, &option.name);
            self.text(&at, "hint", &option.hint);
            self.only_if(&at, &mut option.only_if, Scope::ANYONE);
            self.source.clone_from(&option.name);
            self.script(&at, "effects", &mut option.effects, Scope::ANYONE);
        }
    }

    /// A passage of each circle that goes on whatever the players choose. A `tell` inside an `if`
    /// may never come, so a circle through one is only stopped in play.
    fn endless(&self, passages: &[Passage]) -> Vec<usize> {
        let tells = |script: &Script| {
            let effects = self.scripts[script.id().index()].iter();
            let effects = effects.take_while(|effect| !matches!(effect, Effect::EndScene { .. }));
            let told = effects.filter_map(|effect| {
                let Effect::Tell { passage } = effect else { return None };
                Some(passage.id().index())
            });
            told.collect::<Vec<_>>()
        };
        // Each way through a passage, as the passages that it goes on to.
        let ways = |passage: &Passage| {
            let may_be_closed = passage.options.iter().all(|option| option.only_if.is_some());
            let options = passage.options.iter().map(|option| tells(&option.effects));
            let ways = options.chain(may_be_closed.then(Vec::new));
            ways.map(|way| [tells(&passage.effects), way].concat()).collect::<Vec<_>>()
        };
        let mut ways: Vec<Vec<Vec<usize>>> = passages.iter().map(ways).collect();
        let (mut ends, mut is_settled) = (vec![false; passages.len()], false);
        while !std::mem::replace(&mut is_settled, true) {
            for (index, ways) in ways.iter_mut().enumerate() {
                ways.iter_mut().for_each(|way| way.retain(|told| !ends[*told]));
                if !ends[index] && ways.iter().any(Vec::is_empty) {
                    (ends[index], is_settled) = (true, false);
                }
            }
        }
        // Going on for long enough ends within the circle, past those that only lead to it.
        let next = |index: &usize| ways[*index][0].first().copied();
        let circle = |first| {
            let onward = std::iter::successors(Some(first), next);
            onward.skip(passages.len()).take(passages.len()).min()
        };
        let mut found: Vec<usize> =
            (0..passages.len()).filter(|index| !ends[*index]).filter_map(circle).collect();
        found.sort_unstable();
        found.dedup();
        found
    }
}
