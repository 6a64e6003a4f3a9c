//! A thing as players will meet it: its printed card, or its rules in words.

use engine::Rules;
use engine::json::ValueExt;
use engine::pack::{Ability, Id};
use leptos::prelude::*;
use words::{abilities, encounters, scenes, t};

use crate::studio::print::{CardProof, Proof};
use crate::studio::state::Place;

/// The levels at which an ability that grows is shown.
const LEVELS: [i32; 3] = [1, 5, 11];

#[derive(Clone, Debug, PartialEq)]
enum Content {
    Card(Proof),
    Lines(Vec<String>),
}

#[component]
pub fn Preview(place: Place) -> impl IntoView {
    let studio = place.studio;
    let id = place.memo(|thing| thing["id"].as_text().to_owned());
    let content = place.checked_memo(move |checked, at| {
        let open_card = studio.folds.read().last_open_in(&at.field("cards"));
        content(checked.rules.as_deref()?, at.name(0), &id.read(), open_card)
    });
    let is_stale = Memo::new(move |_| studio.checked.read().errors() > 0);
    let body = move || match content.get()? {
        Content::Card(of) => {
            studio.rules().map(|rules| view! { <CardProof rules of /> }.into_any())
        }
        Content::Lines(lines) => {
            let lines = lines.into_iter().map(|line| view! { <li>{line}</li> });
            Some(view! { <ul class="lines panel">{lines.collect_view()}</ul> }.into_any())
        }
    };
    view! {
        <Show when=move || content.read().is_some()>
            <div class="stack">
                <h3>{t!("studio-preview")}</h3>
                {body}
                <Show when=move || is_stale.get()>
                    <small>{t!("studio-preview-stale")}</small>
                </Show>
            </div>
        </Show>
    }
}

/// What to show of the thing with this id in `part`. A role shows `open_card`, or else its last.
fn content(rules: &Rules, part: &str, id: &str, open_card: Option<usize>) -> Option<Content> {
    let card = |proof| Some(Content::Card(proof));
    let mut lines = match part {
        "enemies" => {
            let enemy = rules.enemies.iter().position(|enemy| enemy.id == id)?;
            return card(Proof::Enemy(Id::new(enemy)));
        }
        "items" => {
            let item = rules.items.iter().position(|item| item.id == id)?;
            return card(Proof::Item(Id::new(item)));
        }
        "roles" => {
            let deck = rules.deck_of(Id::new(rules.roles.iter().position(|role| role.id == id)?));
            let last = rules[deck].cards.len().checked_sub(1)?;
            return card(Proof::Attack(deck, Id::new(open_card.unwrap_or(last).min(last))));
        }
        "abilities" => by_level(rules, rules.abilities.iter().find(|ability| ability.id == id)?),
        "conditions" => {
            let condition = rules.conditions.iter().find(|condition| condition.id == id)?;
            vec![words::condition(rules, condition)]
        }
        "encounters" => {
            let encounter = rules.encounters.iter().find(|encounter| encounter.id == id)?;
            let line = |(caption, text)| t!("studio-preview-stake", caption = caption, text = text);
            encounters::stakes(rules, encounter).into_iter().map(line).collect()
        }
        "scenes" => scenes::stakes(rules, rules.scenes.iter().find(|scene| scene.id == id)?),
        _ => return None,
    };
    lines.retain(|line| !line.is_empty());
    (!lines.is_empty()).then_some(Content::Lines(lines))
}

fn by_level(rules: &Rules, ability: &Ability) -> Vec<String> {
    let mut levels =
        LEVELS.map(|level| (level, abilities::ability(rules, ability, Some(level)))).to_vec();
    levels.dedup_by(|one, other| one.1 == other.1);
    if let [(_, text)] = &levels[..] {
        return vec![text.clone()];
    }
    let line = |(level, text)| t!("studio-preview-level", level = level, text = text);
    levels.into_iter().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::studio::state::TEMPLATES;

    #[test]
    fn a_role_shows_its_open_card_or_its_last() {
        let rules = Rules::check(&TEMPLATES[0].pack()).unwrap();
        let (role, last) = (&rules.roles[0], rules.roles[0].cards.len() - 1);
        let card = |index| Some(Content::Card(Proof::Attack(Id::new(0), Id::new(index))));
        assert_eq!(content(&rules, "roles", &role.id, Some(1)), card(1));
        assert_eq!(content(&rules, "roles", &role.id, Some(999)), card(last));
        assert_eq!(content(&rules, "roles", &role.id, None), card(last));
        assert_eq!(content(&rules, "roles", "not-checked-yet", None), None);
    }
}
