//! An encounter in words: what it asks, how able each hero is, and how it went.

use super::effects::{Voice, effects_for, signed};
use super::{counted, lasting, moves, names, stat_name};
use crate::Session;
use crate::game::{Challenge, Event, Figure, FigureId, Game, Site, Task};
use crate::pack::{CHECKS, Category, Encounter, Rules, Script};
use crate::rules::encounters::{Capability, difficulty, tested};
use crate::rules::talents::Proficiency;

/// The last attempt, check by check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub task: Task,
    pub checks: Vec<Check>,
    pub passes: i32,
    pub mastered: bool,
    /// What followed, a few words each.
    pub aftermath: Vec<String>,
}

/// One of the five checks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    pub hero: FigureId,
    pub roll: i32,
    pub capability: i32,
    pub passed: bool,
    pub notes: Vec<String>,
}

impl Check {
    /// In words, since "+20" under the number to beat reads as a sum.
    fn add_change(&mut self, stat: &str, by: i32) {
        let change = format!("{} {} {stat}.", if by < 0 { "loses" } else { "gains" }, by.abs());
        match self.notes.last_mut().filter(|note| note.starts_with("Then ")) {
            Some(note) => *note = [note.trim_end_matches('.'), " and ", &change].concat(),
            None => self.notes.push(["Then ", &change].concat()),
        }
    }
}

/// The attempt that the last step made, if it made one.
pub fn account(session: &Session) -> Option<Account> {
    let (rules, game) = (session.rules(), session.game());
    let [Event::EncounterAttempted { task, .. }, events @ ..] = session.last_events() else {
        return None;
    };
    let mut account = Account {
        task: *task,
        checks: Vec::new(),
        passes: 0,
        mastered: false,
        aftermath: Vec::new(),
    };
    let mut has_ended = false;
    for happened in events {
        match (happened, account.checks.last_mut().filter(|_| !has_ended)) {
            (&Event::CheckMade { hero, roll, capability, passed }, _) => {
                account.checks.push(Check { hero, roll, capability, passed, notes: Vec::new() })
            }
            (&Event::EncounterEnded { passes, mastered, .. }, _) => {
                (account.passes, account.mastered, has_ended) = (passes, mastered, true)
            }
            (&Event::StatChanged { figure, stat, from, to }, Some(check))
                if figure == check.hero =>
            {
                check.add_change(stat_name(rules, stat), to - from)
            }
            (_, Some(check)) => super::notes::note(&mut check.notes, rules, game, None, happened),
            (_, None) => super::notes::note(&mut account.aftermath, rules, game, None, happened),
        }
    }
    for check in &mut account.checks {
        let own = [&game[check.hero].name, ": "].concat();
        check
            .notes
            .iter_mut()
            .for_each(|note| *note = note.strip_prefix(&own).unwrap_or(note).to_owned());
    }
    Some(account)
}

/// Its name, or the ability of a quick one.
pub fn title(rules: &Rules, task: Task) -> &str {
    match task {
        Task::Listed(challenge) => &rules[challenge.encounter].name,
        Task::Quick { ability, .. } => &rules[ability].name,
    }
}

/// "Sealed Door at link 3–4".
pub fn challenge(rules: &Rules, challenge: Challenge) -> String {
    let site = match challenge.site {
        Site::Anywhere => String::new(),
        Site::Section(section) => format!(" in section {section}"),
        Site::Link(link) => [" at ", &moves::link(link)].concat(),
    };
    [&rules[challenge.encounter].name, site.as_str()].concat()
}

/// "very easy" to "very hard".
pub fn grade(difficulty: i32) -> &'static str {
    ["very easy", "easy", "medium", "hard", "very hard"][(difficulty.clamp(1, CHECKS) - 1) as usize]
}

/// "Stealth ×2, Archery · hard: 4 of 5 checks must pass".
pub fn demand(rules: &Rules, task: Task) -> String {
    let abilities: Vec<String> =
        tested(rules, task).map(|(id, weight)| rules[id].name.clone() + &times(weight)).collect();
    let passes = difficulty(rules, task);
    format!("{} · {}: {passes} of {CHECKS} checks must pass", abilities.join(", "), grade(passes))
}

/// The parts of a hero's capability: "Average of Stealth 60 (Elf +10) ×2, Archery 45 · tiredness −5".
pub fn capability(rules: &Rules, hero: &Figure, task: Task) -> String {
    let species = hero.species.map_or("", |species| &rules[species].name);
    let ability = |(id, weight)| {
        let proficiency = Proficiency::of(rules, hero, id);
        let why = match proficiency {
            Proficiency { category: Category::Forbidden, .. } => {
                format!(" (forbidden to {species})")
            }
            Proficiency { bonus, training, cap, .. } if bonus + training > cap => {
                format!(" (capped at {cap})")
            }
            Proficiency { bonus: 1.., .. } => format!(" ({species} +{})", proficiency.bonus),
            _ => String::new(),
        };
        format!("{} {}{why}{}", rules[id].name, proficiency.value(), times(weight))
    };
    let abilities: Vec<String> = tested(rules, task).map(ability).collect();
    let mut words =
        [if abilities.len() > 1 { "Average of " } else { "" }, &abilities.join(", ")].concat();
    let parts = Capability::of(rules, hero, task);
    for (name, by) in [(" · tiredness", -parts.fatigue), (" · conditions", parts.conditions)] {
        if by != 0 {
            words += &[name, &signed(by)].concat();
        }
    }
    words
}

/// What hangs on `encounter`, each with its caption.
pub fn stakes(rules: &Rules, encounter: &Encounter) -> Vec<(&'static str, String)> {
    let words = |script: &Script, hero| {
        effects_for(rules, script.id(), Voice { actor: hero, target: hero, level: None })
    };
    let (success, failure) = (&encounter.success, &encounter.failure);
    let experience = format!("Each member gains {} experience.", encounter.difficulty.pow(2));
    let retry = if encounter.retry { "It may be tried again." } else { "There is no second try." };
    let stakes = [
        ("Each pass", vec![words(&encounter.passed, "the hero")]),
        ("Each failed check", vec![words(&encounter.failed, "the hero")]),
        (
            "Mastered",
            vec![
                experience,
                words(&success.each, "each member"),
                words(&success.once, "one member"),
            ],
        ),
        (
            "Failed",
            vec![
                words(&failure.each, "each member"),
                words(&failure.once, "one member"),
                retry.to_owned(),
            ],
        ),
    ];
    let joined = stakes.into_iter().map(|(caption, mut parts)| {
        parts.retain(|part| !part.is_empty());
        (caption, parts.join(" "))
    });
    joined.filter(|(_, words)| !words.is_empty()).collect()
}

fn times(weight: i32) -> String {
    if weight == 1 { String::new() } else { format!(" ×{weight}") }
}

/// The words for an event about an encounter.
pub(super) fn event(rules: &Rules, game: &Game, event: &Event) -> Option<String> {
    Some(match *event {
        Event::EncounterStarted { challenge: it, rounds, waned: false } => {
            format!("encounter: {}{}", challenge(rules, it), lasting(rounds, ""))
        }
        Event::EncounterDropped { challenge: it } => format!("{} is over", challenge(rules, it)),
        Event::EncounterAttempted { task, ref party } => {
            let verb = if party.len() == 1 { "attempts" } else { "attempt" };
            format!(
                "{} {verb} {} ({})",
                names(game, party),
                title(rules, task),
                grade(difficulty(rules, task))
            )
        }
        Event::CheckMade { hero, roll, capability, passed } => {
            format!(
                "{} rolls {roll} against {capability}: {}",
                game[hero].name,
                if passed { "passed" } else { "failed" }
            )
        }
        Event::EncounterEnded { task, passes, mastered, .. } => {
            let result = if mastered { "mastered" } else { "not mastered" };
            format!(
                "{} is {result}, with {} passed of {} needed",
                title(rules, task),
                counted(passes, "check"),
                difficulty(rules, task)
            )
        }
        _ => return None,
    })
}
