//! A refusal as a sentence.

use engine::game::{Breach, Frame, Hindrance, Obstacle};
use engine::pack::{Ability, CHECKS, Id, LONGEST_NAME, MOST_CARRIED, MOST_HEROES, Rules, Species};
use engine::rules::Refusal;

use crate::instructions::instruction;
use crate::labels::species_name;
use crate::t;
use crate::text::{commas, numerals};

/// The rule of the heroes' turns that a command breaks.
pub(crate) fn breach(breach: &Breach) -> String {
    match breach {
        Breach::EnemyPhase => t!("refusal-enemy-phase"),
        Breach::MovesAnEnemy(name) => t!("refusal-moves-an-enemy", name = name),
        Breach::Down(name) => t!("refusal-down-cannot-move", name = name),
        Breach::NoMoveLeft(name) => t!("refusal-no-move-left", name = name),
        Breach::TooFar { name, section, links, left } => {
            t!("refusal-too-far", name = name, section = section, links = links, left = left)
        }
        Breach::NoActionLeft(name) => t!("refusal-no-action-left", name = name),
        Breach::OutOfRange { name, target } => {
            t!("refusal-beyond-range", name = name, target = target)
        }
        Breach::OutOfSight { name, target } => {
            t!("refusal-beyond-sight", name = name, target = target)
        }
        Breach::NotThere(name) => t!("refusal-not-there", name = name),
        Breach::NotStarted => t!("refusal-not-started"),
        Breach::Apart { name, other } => t!("refusal-apart", name = name, other = other),
    }
}

/// Why a command was refused by `rules`.
pub fn refusal(rules: &Rules, refusal: &Refusal) -> String {
    match *refusal {
        Refusal::NoEnemies => t!("refusal-no-enemies"),
        Refusal::AttackWaits => t!("refusal-attack-waits"),
        Refusal::NothingWaits => t!("refusal-nothing-waits"),
        Refusal::CardWanted => t!("refusal-card-wanted"),
        Refusal::NotATarget => t!("refusal-not-a-target"),
        Refusal::OneTargetOnly => t!("refusal-one-target-only"),
        Refusal::NoUnknownCards => t!("refusal-no-unknown-cards"),

        Refusal::PlayersAsked => t!("refusal-players-asked"),
        Refusal::NothingAsked => t!("refusal-nothing-asked"),
        Refusal::OptionClosed => t!("refusal-option-closed"),
        Refusal::OptionWanted => t!("refusal-option-wanted"),
        Refusal::SceneUnderWay => t!("refusal-scene-under-way"),

        Refusal::SceneOver => t!("refusal-scene-over"),
        Refusal::SceneNotOver => t!("refusal-scene-not-over"),
        Refusal::NoNextScene => t!("refusal-no-next-scene"),

        Refusal::NoMap => t!("refusal-no-map"),
        Refusal::NoSuchSection => t!("refusal-no-such-section"),
        Refusal::MapFull => t!("refusal-map-full"),
        Refusal::NoRoom { section, room: ..=0 } => t!("refusal-section-full", section = section),
        Refusal::NoRoom { section, room } => t!("refusal-no-room", section = section, count = room),
        Refusal::NoWay { obstacle } => match obstacle {
            Obstacle::Full(section) => t!("refusal-way-full", section = section),
            Obstacle::Blocked([from, to]) => t!("refusal-way-blocked", from = from, to = to),
            Obstacle::DeadEnd => t!("refusal-way-dead-end"),
            Obstacle::Held => t!("refusal-way-held"),
        },

        Refusal::BoardFull { size } => t!("refusal-board-full", count = size),
        Refusal::PartyFull => t!("refusal-party-full", count = MOST_HEROES),
        Refusal::AlreadyInParty => t!("refusal-already-in-party"),
        Refusal::BadName => bad_name(),
        Refusal::NameTaken => t!("refusal-name-taken"),

        Refusal::HeroDown { ref hero } => t!("refusal-hero-down", hero = hero),
        Refusal::HeroStopped { ref hero, condition } => {
            t!("refusal-hero-stopped", hero = hero, condition = &rules[condition].name)
        }
        Refusal::Hindered { ref user, species, ability, why } => {
            hindered(rules, user, species, ability, why)
        }
        Refusal::OnlyASkill { ability } => {
            t!("refusal-only-a-skill", ability = &rules[ability].name)
        }
        Refusal::ItemEmpty { item } => t!("refusal-item-empty", item = &rules[item].name),
        Refusal::WrongTarget { ref target } => t!("refusal-wrong-target", target = target),
        Refusal::NoSuchFace => {
            t!("refusal-no-such-face", faces = commas(&numerals(&rules.settings.hero_die)))
        }

        Refusal::Breach(ref rule) => breach(rule),

        Refusal::EmptyParty => t!("refusal-empty-party"),
        Refusal::BadDifficulty => t!("refusal-bad-difficulty", most = CHECKS),
        Refusal::EncounterClosed => t!("refusal-encounter-closed"),
        Refusal::NobodyIsTired => t!("refusal-nobody-is-tired"),
        Refusal::NotLearnt { ref hero, ability } => {
            t!("refusal-not-learnt", hero = hero, ability = &rules[ability].name)
        }
        Refusal::CarriesTooMuch { ref hero } => {
            t!("refusal-carries-too-much", hero = hero, count = MOST_CARRIED)
        }
        Refusal::NoExperience => t!("refusal-no-experience"),
        Refusal::Restricted { ref hero, species, ability, cap } => t!(
            "refusal-restricted",
            ability = &rules[ability].name,
            cap = cap,
            hero = hero,
            species = species_name(rules, species),
        ),
        Refusal::FullyTrained { ability, cap } => {
            t!("refusal-fully-trained", ability = &rules[ability].name, cap = cap)
        }

        Refusal::PartySize { most: 0, .. } => t!("refusal-no-heroes"),
        Refusal::PartySize { heroes, most } => {
            t!("refusal-party-size", heroes = heroes, most = most)
        }
        Refusal::SceneNotInBoth { ref id } => t!("refusal-scene-not-in-both", id = id),
        Refusal::Circle { ref passage, told: None } => t!("refusal-circle", passage = passage),
        Refusal::Circle { ref passage, told: Some(ref option) } => {
            t!("refusal-circle-told", passage = passage, option = option)
        }

        Refusal::OutOfRange { least, most } => out_of_range(least, most),
        Refusal::NoChange => t!("refusal-no-change"),
        Refusal::NoSuchThing => t!("refusal-no-such-thing"),
        Refusal::Loop { frame, ref actor, ref target } => {
            in_a_loop(rules, frame, actor.as_deref(), target.as_deref())
        }
    }
}

/// The sentence of [`Refusal::BadName`], for a name that belongs to no pack.
pub fn bad_name() -> String {
    t!("refusal-bad-name", count = LONGEST_NAME)
}

/// The sentence of [`Refusal::OutOfRange`], for a number that belongs to no pack.
pub fn out_of_range(least: i32, most: i32) -> String {
    t!("refusal-out-of-range", least = least, most = most)
}

/// Why `user` cannot use `ability`.
pub(crate) fn hindered(
    rules: &Rules,
    user: &str,
    species: Option<Id<Species>>,
    ability: Id<Ability>,
    why: Hindrance,
) -> String {
    let Ability { name: ability, cost, .. } = &rules[ability];
    match why {
        Hindrance::Forbidden => {
            let species = species_name(rules, species);
            t!("refusal-forbidden", ability = ability, user = user, species = species)
        }
        Hindrance::Barred(condition) => {
            let condition = &rules[condition].name;
            t!("refusal-barred", ability = ability, user = user, condition = condition)
        }
        Hindrance::CannotPay => {
            let cost =
                cost.as_ref().map(|cost| (cost.amount, rules[cost.track.id()].name.as_str()));
            let (count, track) = cost.unwrap_or_default();
            t!("refusal-cannot-pay", ability = ability, user = user, count = count, track = track)
        }
        Hindrance::NoTarget => t!("refusal-no-target", ability = ability),
    }
}

/// Names the action that will not end, and the effect that it had come to.
fn in_a_loop(rules: &Rules, frame: Frame, actor: Option<&str>, target: Option<&str>) -> String {
    let cue = frame.cue.map(|cue| rules[cue].name.as_str());
    let names: Vec<&str> = actor.into_iter().chain(cue).collect();
    t!("refusal-loop", names = commas(&names), effect = instruction(rules, frame, actor, target))
}
