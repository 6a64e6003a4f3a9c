//! Who an effect is about.
//!
//! A message gets the kind of person as `$who`, and not a ready-made phrase, so that each language
//! can choose the grammatical case that its sentence needs.

use engine::pack::{Mark, Rules, Whom};

use crate::labels::Places;
use crate::{Message, message};

/// A figure by its name or, on a card, by its part in the effect.
#[derive(Clone, Copy)]
pub(crate) enum Person<'a> {
    Named(&'a str),
    It,
    Target,
    User,
    Roller,
    Hero,
    AnyHero,
    EachMember,
    OneMember,
}

impl<'a> Person<'a> {
    /// The places `$who` and `$name`.
    pub fn places(self) -> Places<'a> {
        let (who, name) = match self {
            Person::Named(name) => ("named", name),
            Person::It => ("it", ""),
            Person::Target => ("target", ""),
            Person::User => ("user", ""),
            Person::Roller => ("roller", ""),
            Person::Hero => ("hero", ""),
            Person::AnyHero => ("any-hero", ""),
            Person::EachMember => ("each-member", ""),
            Person::OneMember => ("one-member", ""),
        };
        vec![("who", who.into()), ("name", name.into())]
    }

    fn phrase(self, form: Message) -> String {
        form.format(&self.places())
    }
}

/// Who a list of effects is about. Without a level, amounts say how they grow.
#[derive(Clone, Copy)]
pub(crate) struct Cast<'a> {
    pub actor: Person<'a>,
    pub target: Person<'a>,
    pub level: Option<i32>,
}

impl<'a> Cast<'a> {
    /// As an enemy's card states its effects.
    pub const CARD: Self = Self { actor: Person::It, target: Person::Target, level: None };

    /// One person, who is both the actor and the target.
    pub fn of(person: Person<'a>) -> Self {
        Self { actor: person, target: person, level: None }
    }

    /// The places `$who` and `$name`, for those whom an effect falls on.
    pub fn places(self, rules: &Rules, whom: &Whom) -> Places<'a> {
        let (who, name) = match whom {
            Whom::Actor => return self.actor.places(),
            Whom::Target => return self.target.places(),
            Whom::Others => ("other-enemies", String::new()),
            Whom::Enemies => ("enemies", String::new()),
            Whom::Heroes => ("heroes", String::new()),
            Whom::Npcs => ("npcs", String::new()),
            Whom::Section(section) => ("section", section.to_string()),
            Whom::Here => ("beside", self.actor.phrase(message!("rules-who-beside"))),
            Whom::Role(role) => ("role", rules[role.id()].name.clone()),
            Whom::Enemy(enemy) => ("role", rules[enemy.id()].name.clone()),
            Whom::Species(species) => ("role", rules[species.id()].name.clone()),
            Whom::Hero(hero) => ("named", rules.heroes[hero.id().index()].name.clone()),
        };
        vec![("who", who.into()), ("name", name.into())]
    }

    /// The places `$mark` and `$spot`, for what a move is toward or away from.
    pub fn mark_places(self, mark: Mark) -> Places<'a> {
        let (mark, spot) = match mark {
            Mark::Hero => ("hero", String::new()),
            Mark::Npc => ("npc", String::new()),
            Mark::Enemy => ("enemy", String::new()),
            Mark::Objective => ("objective", String::new()),
            Mark::Section(section) => ("section", section.to_string()),
            Mark::Target => ("target", self.target.phrase(message!("rules-who-mark"))),
        };
        vec![("mark", mark.into()), ("spot", spot.into())]
    }

    /// A designer's `text`, with the actor and the target in it.
    pub fn fill(self, text: &str) -> String {
        let form = message!("rules-who-in-text");
        fill(text, &self.actor.phrase(form), &self.target.phrase(form))
    }
}

/// Puts the names in place of `{self}` and `{target}`, in one pass so that a name stays text.
pub(crate) fn fill(text: &str, actor: &str, target: &str) -> String {
    let mut parts = text.trim().split('{');
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let named = |word, name| Some((name, part.strip_prefix(word)?));
        let (name, rest) =
            named("self}", actor).or(named("target}", target)).unwrap_or(("{", part));
        filled.push_str(name);
        filled.push_str(rest);
    }
    filled
}
