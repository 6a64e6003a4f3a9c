//! An effect that the players are to read out or carry out.

use engine::game::Frame;
use engine::pack::{Effect, Rules, Whom};

use crate::effects::effect;
use crate::people::{Cast, Person};
use crate::text::paragraph;
use crate::{abilities, t};

/// The next effect of `frame`, with the names of its figures.
pub(crate) fn instruction(
    rules: &Rules,
    frame: Frame,
    actor: Option<&str>,
    target: Option<&str>,
) -> String {
    let next = &rules.effects(frame.script)[frame.next];
    if let Effect::GiveItem { item, to: Whom::Target | Whom::Actor } = next {
        return t!("log-give-item-by-hand", item = &rules[item.id()].name);
    }
    let cast = Cast {
        actor: actor.map_or(Person::It, Person::Named),
        target: target.map_or(Person::Target, Person::Named),
        level: Some(frame.level),
    };
    let sentence = effect(rules, next, cast);
    let Effect::UseAbility { ability, level } = next else { return sentence };
    paragraph([sentence, abilities::ability(rules, &rules[ability.id()], level.or(Some(1)))])
}
