//! An encounter in words: what it asks, how able each hero is, and what hangs on it.

use engine::game::{Challenge, Figure, Site, Task};
use engine::pack::{CHECKS, Category, Encounter, Rules, Script};
use engine::rules::encounters::{Capability, difficulty, tested};
use engine::rules::talents::Proficiency;

use crate::effects::effects_for;
use crate::labels::species_name;
use crate::people::{Cast, Person};
use crate::t;
use crate::text::{commas, paragraph, signed};

/// Its name, or the ability of a quick one.
pub fn title(rules: &Rules, task: Task) -> &str {
    match task {
        Task::Listed(challenge) => &rules[challenge.encounter].name,
        Task::Quick { ability, .. } => &rules[ability].name,
    }
}

/// "Sealed Door at link 3–4".
pub fn challenge(rules: &Rules, challenge: Challenge) -> String {
    let name = &rules[challenge.encounter].name;
    match challenge.site {
        Site::Anywhere => name.clone(),
        Site::Barrier { number, marker: None } => {
            t!("rules-encounter-barrier", encounter = name, number = u32::from(number))
        }
        Site::Barrier { number, marker: Some(marker) } => t!(
            "rules-encounter-barrier-by",
            encounter = name,
            number = u32::from(number),
            marker = marker.to_string()
        ),
        Site::Section(section) => t!("rules-encounter-in", encounter = name, section = section),
        Site::Link([from, to]) => t!("rules-encounter-at", encounter = name, from = from, to = to),
    }
}

/// "very easy" to "very hard".
pub fn grade(difficulty: i32) -> String {
    match difficulty {
        ..=1 => t!("rules-grade-very-easy"),
        2 => t!("rules-grade-easy"),
        3 => t!("rules-grade-medium"),
        4 => t!("rules-grade-hard"),
        _ => t!("rules-grade-very-hard"),
    }
}

/// "Stealth ×2, Archery · hard: 4 of 5 checks must pass".
pub fn demand(rules: &Rules, task: Task) -> String {
    let abilities: Vec<String> =
        tested(rules, task).map(|(id, weight)| weighted(rules[id].name.clone(), weight)).collect();
    let passes = difficulty(rules, task);
    t!(
        "rules-demand",
        abilities = commas(&abilities),
        grade = grade(passes),
        count = passes,
        checks = CHECKS
    )
}

/// The parts of a hero's capability: "Average of Stealth 60 (Elf +10) ×2, Archery 45 · tiredness −5".
pub fn capability(rules: &Rules, hero: &Figure, task: Task) -> String {
    let species = species_name(rules, hero.species);
    let ability = |(id, weight)| {
        let proficiency = Proficiency::of(rules, hero, id);
        let (name, value) = (&rules[id].name, proficiency.value());
        let label = match proficiency {
            Proficiency { category: Category::Forbidden, .. } => {
                t!("rules-proficiency-forbidden", ability = name, value = value, species = species)
            }
            Proficiency { bonus, training, cap, .. } if bonus + training > cap => {
                t!("rules-proficiency-capped", ability = name, value = value, cap = cap)
            }
            Proficiency { bonus: bonus @ 1.., .. } => t!(
                "rules-proficiency-bonus",
                ability = name,
                value = value,
                species = species,
                bonus = bonus
            ),
            _ => t!("rules-proficiency", ability = name, value = value),
        };
        weighted(label, weight)
    };
    let abilities: Vec<String> = tested(rules, task).map(ability).collect();
    let mut parts = match abilities.len() {
        ..=1 => abilities,
        _ => vec![t!("rules-capability-average", abilities = commas(&abilities))],
    };
    let Capability { fatigue, conditions, .. } = Capability::of(rules, hero, task);
    if fatigue != 0 {
        parts.push(t!("rules-capability-tiredness", by = signed(-fatigue)));
    }
    if conditions != 0 {
        parts.push(t!("rules-capability-conditions", by = signed(conditions)));
    }
    parts.join(" · ")
}

/// What hangs on `encounter`, each with its caption.
pub fn stakes(rules: &Rules, encounter: &Encounter) -> Vec<(String, String)> {
    let effects = |script: &Script, person| effects_for(rules, script.id(), Cast::of(person));
    let (success, failure) = (&encounter.success, &encounter.failure);
    let mastered = paragraph([
        t!("rules-stakes-experience", count = encounter.difficulty.pow(2)),
        effects(&success.each, Person::EachMember),
        effects(&success.once, Person::OneMember),
    ]);
    let failed = paragraph([
        effects(&failure.each, Person::EachMember),
        effects(&failure.once, Person::OneMember),
        if encounter.retry { t!("rules-stakes-retry") } else { t!("rules-stakes-no-retry") },
    ]);
    let mut stakes = vec![
        (t!("rules-stakes-each-pass"), effects(&encounter.passed, Person::Hero)),
        (t!("rules-stakes-each-failure"), effects(&encounter.failed, Person::Hero)),
        (t!("rules-stakes-mastered"), mastered),
        (t!("rules-stakes-failed"), failed),
    ];
    stakes.retain(|(_, text)| !text.is_empty());
    stakes
}

fn weighted(ability: String, weight: i32) -> String {
    if weight == 1 { ability } else { t!("rules-weighted", ability = ability, weight = weight) }
}
