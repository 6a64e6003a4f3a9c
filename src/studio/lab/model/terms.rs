//! The difficulty and the choices, as the form offers them.

use engine::Rules;
use lab::{LEAVE, TAP, Terms, button_label};
use words::t;

/// One option of one passage.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Offer {
    /// The passage's and the option's.
    pub ids: (String, String),
    pub label: String,
}

/// Every option that the players could pass over for another.
fn offers(rules: &Rules) -> impl Iterator<Item = Offer> {
    let passages = rules.passages.iter().filter(|passage| passage.options.len() > 1);
    let options = passages.flat_map(|passage| {
        passage.options.iter().map(|option| Offer {
            ids: (passage.id.clone(), option.id.clone()),
            label: t!("finding-option-of", passage = &passage.name, option = &option.name),
        })
    });
    let taps = lab::buttons(rules).flat_map(|button| {
        [(TAP, true), (LEAVE, false)].map(|(word, is_tapped)| Offer {
            ids: (button.id.clone(), word.to_owned()),
            label: button_label(button, is_tapped),
        })
    });
    options.chain(taps)
}

/// The options that are always taken, in the order that they were picked, and then the rest.
pub fn picked_and_spare(rules: &Rules, terms: &Terms) -> (Vec<Offer>, Vec<Offer>) {
    let place = |offer: &Offer| terms.choices.iter().position(|ids| *ids == offer.ids);
    let (mut picked, spare): (Vec<_>, _) = offers(rules).partition(|offer| place(offer).is_some());
    picked.sort_by_key(place);
    (picked, spare)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::studio::lab::model::fixtures::{STORY, read};

    #[test]
    fn an_option_is_offered_until_it_is_picked_and_one_that_was_deleted_is_not_shown() {
        let choices = [("gate", "leave"), ("gone", "away"), ("gate", "fight")];
        let choices = choices.map(|(passage, option)| (passage.to_owned(), option.to_owned()));
        let terms = Terms { choices: choices.into(), ..Terms::USUAL };
        let (picked, spare) = picked_and_spare(&read(STORY), &terms);
        let labels = |offers: Vec<Offer>| offers.into_iter().map(|offer| offer.label);
        assert!(labels(picked).eq(["The gate: Leave", "The gate: Fight"]));
        assert!(labels(spare).eq(["The gate: Pay"]));
    }
}
