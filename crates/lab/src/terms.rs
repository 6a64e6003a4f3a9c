//! The difficulty and the choices that a question about a pack assumes.

use std::collections::HashSet;

use engine::pack::{Cue, Difficulty, Id, Passage, Rules, Trigger};
use engine::problem::Noun;
use serde::{Deserialize, Serialize};
use words::{t, unknown};

/// The two options of a button.
pub const TAP: &str = "tap";
pub const LEAVE: &str = "leave";

/// It holds the pack's own ids, so that it means the same in every version of the pack. What a
/// version lacks is passed over there, so [check](Terms::check) what a person has typed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// None for the pack's default.
    pub difficulty: Option<String>,
    /// Passages, each with an option. Of several for one passage, the first that is open is taken.
    /// The id of a button may stand in place of a passage's, with [`TAP`] or [`LEAVE`].
    pub choices: Vec<(String, String)>,
}

impl Terms {
    /// The default difficulty, and every choice left to chance.
    pub const USUAL: Self = Self { difficulty: None, choices: Vec::new() };

    /// Whether the pack has all that they name.
    ///
    /// # Errors
    /// The first id that it lacks, with the nearest that it has.
    pub fn check(&self, rules: &Rules) -> Result<(), String> {
        fn find<'a>(
            noun: Noun,
            id: &str,
            known: impl Iterator<Item = &'a String>,
        ) -> Result<usize, String> {
            let known: Vec<&str> = known.map(String::as_str).collect();
            known.iter().position(|other| *other == id).ok_or_else(|| unknown(noun, id, &known))
        }
        if let Some(id) = &self.difficulty {
            find(Noun::Difficulty, id, rules.difficulties.iter().map(|listed| &listed.id))?;
        }
        for (passage, option) in &self.choices {
            if button(rules, passage).is_some() {
                if [TAP, LEAVE].contains(&option.as_str()) {
                    continue;
                }
                return Err(t!(
                    "finding-button-options",
                    button = passage,
                    tap = TAP,
                    leave = LEAVE
                ));
            }
            let at = find(Noun::Passage, passage, rules.passages.iter().map(|listed| &listed.id))?;
            find(Noun::Choice, option, rules.passages[at].options.iter().map(|listed| &listed.id))
                .map_err(|problem| {
                    t!("finding-in-passage", passage = passage, problem = problem)
                })?;
        }
        Ok(())
    }

    /// The difficulty that is played, if the pack has any.
    pub fn difficulty(&self, rules: &Rules) -> Option<Id<Difficulty>> {
        let named = Id::each(&rules.difficulties)
            .find(|(_, difficulty)| Some(&difficulty.id) == self.difficulty.as_ref());
        named.map(|(id, _)| id).or(rules.default_difficulty())
    }

    /// The choices that the pack has, by position.
    pub fn choices(&self, rules: &Rules) -> impl Iterator<Item = (Id<Passage>, usize)> {
        self.choices.iter().filter_map(|(passage, option)| {
            let (id, found) = Id::each(&rules.passages).find(|(_, other)| other.id == *passage)?;
            Some((id, found.options.iter().position(|other| other.id == *option)?))
        })
    }

    /// Whether the players are told to tap the button with this id, or to leave it.
    pub(crate) fn taps(&self, rules: &Rules, id: &str) -> Option<bool> {
        let (_, option) = self.choices.iter().find(|(other, _)| other == id)?;
        button(rules, id).map(|_| option == TAP)
    }

    /// What they come to in this pack, as sentences.
    pub fn sentences(&self, rules: &Rules) -> Vec<String> {
        self.difficulty_sentence(rules).into_iter().chain(self.choice_sentences(rules)).collect()
    }

    pub(crate) fn choice_sentences(&self, rules: &Rules) -> Vec<String> {
        let told = self.choices(rules).map(|(passage, option)| {
            let Passage { name, options, .. } = &rules[passage];
            t!("finding-terms-told", passage = name, option = &options[option].name)
        });
        let mut choices: Vec<String> = told.collect();
        if !choices.is_empty() {
            choices.push(t!("finding-terms-others-evenly"));
        } else if rules.passages.iter().any(|passage| passage.options.len() > 1) {
            choices.push(t!("finding-terms-evenly"));
        }
        let buttons = self.choices.iter().filter_map(|(id, _)| {
            let name = &button(rules, id)?.name;
            Some(match self.taps(rules, id)? {
                true => t!("finding-terms-tap", button = name),
                false => t!("finding-terms-leave", button = name),
            })
        });
        choices.into_iter().chain(buttons).collect()
    }

    pub(crate) fn difficulty_sentence(&self, rules: &Rules) -> Option<String> {
        Some(t!("finding-terms-difficulty", difficulty = &rules[self.difficulty(rules)?].name))
    }
}

/// The buttons that terms can name: one for each id that no passage has.
pub fn buttons(rules: &Rules) -> impl Iterator<Item = &Cue> {
    let mut taken: HashSet<&str> =
        rules.passages.iter().map(|passage| passage.id.as_str()).collect();
    let all = rules.cues_like(&Trigger::Button).iter().map(|cue| &rules[*cue]);
    all.filter(move |cue| taken.insert(&cue.id))
}

fn button<'a>(rules: &'a Rules, id: &str) -> Option<&'a Cue> {
    buttons(rules).find(|cue| cue.id == id)
}

/// What a table or a form calls an option of `button`.
pub fn button_label(button: &Cue, is_tapped: bool) -> String {
    match is_tapped {
        true => t!("finding-button-tapped", button = &button.name),
        false => t!("finding-button-left", button = &button.name),
    }
}
