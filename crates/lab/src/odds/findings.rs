//! The odds as tables.

use engine::pack::{
    AttackId, CHECKS, Draw, Encounter, Id, Person, Role, RollTable, Row, Rules, Scene,
};
use engine::rules::{Refusal, SetUp};
use words::{t, tables};

use super::chances::{
    attack_in, attack_on, capability, encounter, first_phase, line_up, rested, row_chances,
};
use crate::finding::ColumnKind::{Names, Numbers, Remarks};
use crate::finding::{Cell, Finding, Line};
use crate::likelihood::Likelihood;
use crate::terms::Terms;
use crate::walk::Effort;

/// A deck with a wider range than this is shown at only the defences where a chance changes.
const MOST_DEFENCES: i32 = 20;
/// A longer fraction would crowd a table, and is left to the JSON and the CSV.
const LARGEST_DENOMINATOR: u128 = 100_000;

/// Each attack of `role` against each defence value, and against each hero.
pub fn attack_findings(rules: &Rules, terms: &Terms, role: Id<Role>) -> [Finding; 2] {
    let (game, name, attacks) = (line_up(rules, terms), &rules[role].name, &rules[role].attacks);
    let chance = |column, defence| {
        chance_cell(Likelihood::Exact(attack_in(rules, &game, AttackId { role, column }, defence)))
    };
    let table = |title, labels| {
        let names = attacks.iter().map(|attack| attack.name.clone());
        Finding::new(title, t!("finding-attacks-note"), labels, names)
            .noting(terms.difficulty_sentence(rules))
    };

    let title = t!("finding-attacks-by-defence", role = name);
    let mut by_defence = table(title, Numbers.titled(t!("finding-column-defence")));
    for defence in defences_to_show(rules, terms, role) {
        let cells = (0..attacks.len()).map(|column| chance(column, defence));
        by_defence.add_line(defence.to_string(), cells.collect(), None);
    }

    let title = t!("finding-attacks-by-hero", role = name);
    let mut by_hero = table(title, Names.titled(t!("finding-column-hero")));
    for (hero, figure) in rules.heroes.iter().zip(&game.figures) {
        let cells = (0..attacks.len())
            .map(|column| chance_cell(attack_on(rules, &game, AttackId { role, column }, figure)));
        by_hero.add_line(&hero.name, cells.collect(), None);
    }
    [by_defence, by_hero]
}

/// The defence values worth showing for the deck of `role`, the lowest first.
pub fn defences_to_show(rules: &Rules, terms: &Terms, role: Id<Role>) -> Vec<i32> {
    let numbers = rules[rules.deck_of(role)].cards.iter().flat_map(|card| &card.numbers);
    let modifier = terms.difficulty(rules).map_or(0, |difficulty| rules[difficulty].attack);
    let mut values: Vec<i32> = numbers
        .flat_map(|number| [*number, number + 1])
        .map(|value| (value + modifier).max(0))
        .collect();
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
    let mut finding = Finding::new(
        rules[table].name.clone(),
        if rows.iter().any(is_limited) { t!("finding-table-note") } else { String::new() },
        Names.titled(t!("finding-column-row")),
        [t!("finding-column-chance"), t!("finding-column-fraction")],
    )
    .noting((rules[table].draw == Draw::Deck).then(|| t!("finding-deck-note")));
    finding.columns.push(Remarks.titled(t!("finding-column-relative")));

    let weights: Vec<(&str, u32)> =
        rows.iter().map(|row| (row.name.as_str(), row.weight as u32)).collect();
    let total = weights.iter().map(|(_, weight)| u128::from(*weight)).sum();
    let readings = tables::readings(&weights).into_iter().zip(row_chances(rules, table));
    for (&(name, weight), (reading, chance)) in weights.iter().zip(readings) {
        let cells = vec![
            Cell::chance(reading.percent, chance),
            // It is not reduced, so that the row's weight shows.
            Cell::fraction(weight.into(), total),
            Cell::aside(reading.relative),
        ];
        finding.add_line(name, cells, Some(chance.value()));
    }
    finding
}

fn is_limited(row: &Row) -> bool {
    let bounds = [row.rounds.from, row.rounds.to, row.heroes.from, row.heroes.to];
    row.only_if.is_some() || !row.sections.is_empty() || bounds.iter().any(Option::is_some)
}

/// `id` at every difficulty, for `party` together and for each member alone.
fn encounter_finding(
    rules: &Rules,
    terms: &Terms,
    id: Id<Encounter>,
    party: &[Id<Person>],
    effort: Effort,
) -> Result<Finding, Refusal> {
    let difficulty = rules[id].difficulty;
    let own = difficulty as usize - 1;
    let together = encounter(rules, terms, id, party, effort)?;
    let difficulties =
        (1..=CHECKS).map(|level| t!("finding-column-difficulty-level", level = level));
    let mut finding = Finding::new(
        rules[id].name.clone(),
        t!("finding-encounter-note", difficulty = difficulty, chance = together[own].basis()),
        Names.titled(t!("finding-column-party")),
        [t!("finding-column-capability")].into_iter().chain(difficulties),
    );
    let mut parties = vec![(party, together)];
    for alone in party.chunks(1).filter(|_| party.len() > 1) {
        parties.push((alone, encounter(rules, terms, id, alone, effort)?));
    }
    for (members, chances) in parties {
        let names: Vec<String> =
            members.iter().map(|hero| rules.heroes[hero.index()].name.clone()).collect();
        let best = Cell::words(best_capability(rules, terms, id, members).to_string());
        let cells = [best].into_iter().chain(chances.iter().copied().map(chance_cell));
        finding.add_line(words::list(&names), cells.collect(), Some(chances[own].value()));
    }
    Ok(finding)
}

/// The `chances` that [`encounter`] gave for `id` and `party`, as a table.
pub fn difficulty_finding(
    rules: &Rules,
    terms: &Terms,
    id: Id<Encounter>,
    party: &[Id<Person>],
    chances: &[Likelihood],
) -> Finding {
    let own = rules[id].difficulty;
    let basis = if is_sampled(chances) {
        t!("finding-column-95-interval")
    } else {
        t!("finding-column-fraction")
    };
    let mut finding = Finding::new(
        rules[id].name.clone(),
        t!(
            "finding-difficulty-note",
            heroes = party.len(),
            difficulty = own,
            percent = best_capability(rules, terms, id, party),
        ),
        Numbers.titled(t!("finding-column-difficulty")),
        [t!("finding-column-chance"), basis],
    );
    for (difficulty, chance) in (1..).zip(chances) {
        add_chance(&mut finding, difficulty.to_string(), *chance).is_marked = difficulty == own;
    }
    finding
}

/// The `chances` that [`first_phase`] gave for `scene` and `party`, as a table.
pub fn first_phase_finding(
    rules: &Rules,
    terms: &Terms,
    scene: Id<Scene>,
    party: &[Id<Person>],
    chances: &[Likelihood],
) -> Finding {
    let mean: f64 =
        chances.iter().enumerate().map(|(hits, chance)| hits as f64 * chance.value()).sum();
    let (heroes, mean) = (party.len(), words::fixed(mean, 2));
    let (note, basis) = if is_sampled(chances) {
        let note = t!("finding-first-phase-sampled", heroes = heroes, mean = mean);
        (note, t!("finding-column-interval"))
    } else {
        let note = t!("finding-first-phase-exact", heroes = heroes, mean = mean);
        (note, t!("finding-column-fraction"))
    };
    let mut finding = Finding::new(
        t!("finding-first-phase", scene = &rules[scene].name),
        note,
        Numbers.titled(t!("finding-column-hits")),
        [t!("finding-column-chance"), basis],
    )
    .noting(terms.sentences(rules));
    for (hits, chance) in chances.iter().enumerate() {
        add_chance(&mut finding, hits.to_string(), *chance);
    }
    finding
}

/// Every finding about the pack, for its usual party. `on_walk` is called as each of its
/// [walks](super::walks) ends. The tables of a large pack's attacks would not fit in memory
/// together, so each is made when it is asked for.
///
/// # Errors
/// If some effects loop.
pub fn findings<'a>(
    rules: &'a Rules,
    terms: &'a Terms,
    effort: Effort,
    on_walk: &dyn Fn(),
) -> Result<impl Iterator<Item = Finding> + use<'a>, Refusal> {
    let (party, mut walked) = (SetUp::usual(rules, None).party, Vec::new());
    if !party.is_empty() {
        for (id, _) in Id::each(&rules.encounters) {
            walked.push(encounter_finding(rules, terms, id, &party, effort)?);
            on_walk();
        }
        for (scene, _) in Id::each(&rules.scenes) {
            let chances = first_phase(rules, terms, scene, &party, effort)?;
            walked.push(first_phase_finding(rules, terms, scene, &party, &chances));
            on_walk();
        }
    }
    let attacks = Id::each(&rules.roles).flat_map(|(role, _)| attack_findings(rules, terms, role));
    let tables = Id::each(&rules.tables).map(|(table, _)| table_finding(rules, table));
    Ok(attacks.chain(tables).chain(walked).filter(|finding| !finding.lines.is_empty()))
}

fn best_capability(rules: &Rules, terms: &Terms, id: Id<Encounter>, party: &[Id<Person>]) -> i32 {
    let heroes = rested(rules, terms, party).figures;
    heroes.iter().map(|hero| capability(rules, id, hero)).max().unwrap_or(0)
}

fn is_sampled(chances: &[Likelihood]) -> bool {
    chances.iter().any(|chance| chance.interval().is_some())
}

fn chance_cell(chance: Likelihood) -> Cell {
    match chance {
        Likelihood::Exact(exact) if *exact.denom() > LARGEST_DENOMINATOR => {
            Cell::chance(chance.to_string(), chance)
        }
        _ => Cell::explained(chance),
    }
}

/// Adds a line with a bar, the chance, and its fraction or interval.
fn add_chance(finding: &mut Finding, label: String, chance: Likelihood) -> &mut Line {
    let basis = match chance {
        Likelihood::Exact(exact) => Cell::fraction(*exact.numer(), *exact.denom()),
        Likelihood::Sampled { .. } => Cell::aside(chance.basis()),
    };
    let cells = vec![Cell::chance(chance.to_string(), chance), basis];
    let line = finding.add_line(label, cells, Some(chance.value()));
    line.interval = chance.interval();
    line
}
