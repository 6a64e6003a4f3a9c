//! The odds as tables.

use super::{attack_in, capability, encounter, first_phase, rested, row_chances};
use crate::{Cell, Effort, Finding, Likelihood, Line};
use engine::pack::{AttackId, Encounter, Id, Person, Role, RollTable, Rules, Scene};
use engine::rules::{Refusal, SetUp};
use words::tables;

/// A deck with a wider range than this is shown at only the defences where a chance changes.
const MOST_DEFENCES: i32 = 20;
const LONGEST_FRACTION: u128 = 100_000;

/// Each attack of `role` against each defence value, and against each hero.
pub fn attack_findings(rules: &Rules, role: Id<Role>) -> [Finding; 2] {
    let (game, attacks) = (rested(rules, &[]), &rules[role].attacks);
    let chance = |column, defence| {
        both(Likelihood::Exact(attack_in(rules, &game, AttackId { role, column }, defence)))
    };
    let table = |title: &str, first| {
        let columns: Vec<&str> =
            [first].into_iter().chain(attacks.iter().map(|it| it.name.as_str())).collect();
        Finding::new(
            format!("{} attacks against {title}", rules[role].name),
            "The chance to hit from a full deck.",
            &columns,
        )
    };
    let (mut by_value, mut by_hero) =
        (table("each defence", "Defence"), table("each hero", "Hero"));
    for defence in telling_defences(rules, role) {
        by_value.line(
            defence.to_string(),
            (0..attacks.len()).map(|column| chance(column, defence)).collect(),
            None,
        );
    }
    for hero in &rules.heroes {
        let cells = attacks.iter().enumerate().map(|(column, it)| {
            chance(column, hero.defences.get(it.against.id()).copied().unwrap_or(0))
        });
        by_hero.line(&hero.name, cells.collect(), None);
    }
    [by_value, by_hero]
}

/// The defence values worth showing for the deck of `role`, the lowest first.
pub fn telling_defences(rules: &Rules, role: Id<Role>) -> Vec<i32> {
    let numbers = rules[rules.deck_of(role)].cards.iter().flat_map(|card| &card.numbers);
    let mut values: Vec<i32> =
        numbers.flat_map(|number| [*number, number + 1]).map(|it| it.max(0)).collect();
    values.sort_unstable();
    values.dedup();
    match values[..] {
        [least, .., most] if most - least < MOST_DEFENCES => (least..=most).collect(),
        _ => values,
    }
}

/// Each row of `table`.
pub fn table_finding(rules: &Rules, table: Id<RollTable>) -> Finding {
    let rows = &rules[table].rows;
    let named: Vec<(&str, u32)> =
        rows.iter().map(|row| (row.name.as_str(), row.weight as u32)).collect();
    let is_limited = rows.iter().any(|row| !tables::eligibility(row).is_empty());
    let mut finding = Finding::new(
        &rules[table].name,
        if is_limited { "When every row is eligible." } else { "" },
        &["Row", "Chance", "Fraction", "Relative"],
    );
    for ((row, reading), chance) in
        rows.iter().zip(tables::readings(&named)).zip(row_chances(rules, table))
    {
        finding.line(
            &row.name,
            vec![
                Cell::chance(reading.percent, chance),
                Cell::aside(reading.fraction),
                Cell::aside(reading.relative),
            ],
            Some(chance.value()),
        );
    }
    finding
}

/// `id` at every difficulty, for `party` together and for each member alone.
fn encounter_finding(
    rules: &Rules,
    id: Id<Encounter>,
    party: &[Id<Person>],
    effort: Effort,
) -> Result<Finding, Refusal> {
    let own = rules[id].difficulty;
    let together = encounter(rules, id, party, effort)?;
    let note = format!(
        "The chance to master it, rested, with the tiredness of each check. At its own difficulty, {own}, the party has {}.",
        together[own as usize - 1].basis()
    );
    let mut finding = Finding::new(
        &rules[id].name,
        note,
        &[
            "Party",
            "Capability",
            "Difficulty 1",
            "Difficulty 2",
            "Difficulty 3",
            "Difficulty 4",
            "Difficulty 5",
        ],
    );
    let mut parties = vec![(party, together)];
    for alone in party.chunks(1).filter(|_| party.len() > 1) {
        parties.push((alone, encounter(rules, id, alone, effort)?));
    }
    for (members, chances) in parties {
        let best = members.iter().map(|hero| capability(rules, id, *hero)).max().unwrap_or(0);
        let names: Vec<String> =
            members.iter().map(|hero| rules.heroes[hero.index()].name.clone()).collect();
        let cells =
            [Cell::words(best.to_string())].into_iter().chain(chances.iter().copied().map(both));
        finding.line(words::list(&names), cells.collect(), Some(chances[own as usize - 1].value()));
    }
    Ok(finding)
}

/// `id` at each difficulty, for `party` together.
///
/// # Errors
/// As [`encounter`].
pub fn difficulty_finding(
    rules: &Rules,
    id: Id<Encounter>,
    party: &[Id<Person>],
) -> Result<Finding, Refusal> {
    let chances = encounter(rules, id, party, Effort::THOROUGH)?;
    let best = party.iter().map(|hero| capability(rules, id, *hero)).max().unwrap_or(0);
    let is_sampled = chances.iter().any(|it| it.interval().is_some());
    let mut finding = Finding::new(
        &rules[id].name,
        format!(
            "The chance that a rested party of {} masters it. Its difficulty is {}. The ablest hero passes the first check {best}% of the time.",
            party.len(),
            rules[id].difficulty
        ),
        &["Difficulty", "Chance", if is_sampled { "95% interval" } else { "Fraction" }],
    );
    for (difficulty, chance) in (1..).zip(chances) {
        chance_line(&mut finding, difficulty.to_string(), chance).is_marked =
            difficulty == rules[id].difficulty;
    }
    Ok(finding)
}

/// [`first_phase`] as a table.
///
/// # Errors
/// As that.
pub fn first_phase_finding(
    rules: &Rules,
    scene: Id<Scene>,
    party: &[Id<Person>],
    effort: Effort,
) -> Result<Finding, Refusal> {
    let chances = first_phase(rules, scene, party, effort)?;
    let mean: f64 =
        chances.iter().enumerate().map(|(hits, chance)| hits as f64 * chance.value()).sum();
    let is_sampled = chances.iter().any(|it| it.interval().is_some());
    let how = if is_sampled {
        "There are too many branches to walk, so these are samples, with 95% intervals."
    } else {
        "Exact."
    };
    let note = format!(
        "A party of {}, idle where they start. {mean:.2} hits on average. {how}",
        party.len()
    );
    let mut finding = Finding::new(
        format!("Hits in the first enemy phase of {}", rules[scene].name),
        note,
        &["Hits", "Chance", if is_sampled { "Interval" } else { "Fraction" }],
    );
    for (hits, chance) in chances.into_iter().enumerate() {
        chance_line(&mut finding, hits.to_string(), chance);
    }
    Ok(finding)
}

/// Every finding about the pack, for its usual party.
///
/// # Errors
/// If some effects loop.
pub fn findings(rules: &Rules, effort: Effort) -> Result<Vec<Finding>, Refusal> {
    let party = SetUp::usual(rules, None).party;
    let mut all: Vec<Finding> =
        Id::each(&rules.roles).flat_map(|(role, _)| attack_findings(rules, role)).collect();
    all.extend(Id::each(&rules.tables).map(|(table, _)| table_finding(rules, table)));
    for (id, _) in Id::each(&rules.encounters).filter(|_| !party.is_empty()) {
        all.push(encounter_finding(rules, id, &party, effort)?);
    }
    for (scene, _) in Id::each(&rules.scenes).filter(|_| !party.is_empty()) {
        all.push(first_phase_finding(rules, scene, &party, effort)?);
    }
    all.retain(|finding| !finding.lines.is_empty());
    Ok(all)
}

/// "40% (2/5)". A long fraction would crowd a table, and is left to the JSON.
fn both(chance: Likelihood) -> Cell {
    let text = match chance {
        Likelihood::Exact(exact) if *exact.denom() > LONGEST_FRACTION => chance.to_string(),
        _ => format!("{chance} ({})", chance.basis()),
    };
    Cell::chance(text, chance)
}

/// A line with a bar, the chance, and its fraction or interval.
fn chance_line(finding: &mut Finding, label: String, chance: Likelihood) -> &mut Line {
    let cells = vec![Cell::chance(chance.to_string(), chance), Cell::aside(chance.basis())];
    let line = finding.line(label, cells, Some(chance.value()));
    line.interval = chance.interval();
    line
}
