//! The exact odds of a pack: attacks, tables, encounters and first phases.

use super::walk::{Effort, outcomes};
use super::{Cell, Finding, Fraction, Likelihood, Line, encounters};
use crate::chance::{Chance, Dice, Odds};
use crate::game::{Challenge, Event, Game, Site, Strike, Task, Tracking};
use crate::json::Json;
use crate::narrate::{self, tables};
use crate::pack::{
    AttackId, CHECKS, Encounter, Id, MOST_HEROES, Person, Role, RollTable, Rules, Scene,
};
use crate::rules::encounters::Capability;
use crate::rules::{self, Command, Habits, Refusal, SetUp, forecast};

/// A deck with a wider range than this is shown at only the defences where a chance changes.
const MOST_DEFENCES: i32 = 20;
const LONGEST_FRACTION: u128 = 100_000;

/// The chance that `attack` hits `defence` from a full deck.
pub fn attack(rules: &Rules, attack: AttackId, defence: i32) -> Fraction {
    let strike = Strike { enemy: Id::new(0), attack, modifier: 0 };
    fraction(forecast::hit_against(rules, &rested(rules, &[]), strike, defence))
}

/// The chance that `party`, rested, would master `encounter` at each difficulty from 1 to 5.
///
/// # Errors
/// If the party is empty, or the encounter's effects loop.
pub fn encounter(
    rules: &Rules,
    encounter: Id<Encounter>,
    party: &[Id<Person>],
    effort: Effort,
) -> Result<Vec<Likelihood>, Refusal> {
    let game = rested(rules, party);
    let passes = encounters::passes(rules, &game, task(encounter), &game.party, effort)?;
    Ok((1..=CHECKS as usize).map(|least| Likelihood::of_any(&passes, least)).collect())
}

/// The chance of exactly 0, 1, 2… hits in the first enemy phase of `scene`, on its map, with
/// `party` idle.
///
/// # Errors
/// If the scene's effects loop.
pub fn first_phase(
    rules: &Rules,
    scene: Id<Scene>,
    party: &[Id<Person>],
    effort: Effort,
) -> Result<Vec<Likelihood>, Refusal> {
    let set_up = SetUp { scene: Some(scene), party: party.to_vec(), tracking: Tracking::Map };
    // A stage runs from one attack to the next, where the phase waits for its target.
    let stage = |(game, hits): &mut (Game, usize), chance: &mut dyn Chance| {
        let command = match &game.waiting {
            _ if game.scene.is_none() => {
                return rules::start(rules, game, chance, &set_up).map(|_| game.ending.map(|_| 0));
            }
            None => Command::Roll { slot: None },
            Some(_) if !game.knows_heroes() => Command::ResolveAll,
            Some(waiting) => Command::Target { targets: waiting.need.targets().to_vec() },
        };
        let events = rules::play(rules, game, chance, Habits::default(), &command)?;
        let in_phase = events.iter().take_while(|it| !matches!(it, Event::PhaseEnded));
        *hits += in_phase
            .filter(|it| game.has_begun && matches!(it, Event::AttackMade { hit: true, .. }))
            .count();
        game.decks.iter_mut().for_each(|deck| deck.sort_discards());
        Ok((game.ending.is_some() || (game.has_begun && game.phase.is_none())).then_some(*hits))
    };
    outcomes(&(Game::default(), 0), &stage, effort)
}

/// Each attack of `role` against each defence value, and against each hero.
pub fn attack_findings(rules: &Rules, role: Id<Role>) -> [Finding; 2] {
    let (game, attacks) = (rested(rules, &[]), &rules[role].attacks);
    let chance = |column, defence| {
        let strike = Strike { enemy: Id::new(0), attack: AttackId { role, column }, modifier: 0 };
        both(Likelihood::Exact(fraction(forecast::hit_against(rules, &game, strike, defence))))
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
///
/// # Errors
/// As [`encounter`].
pub fn encounter_finding(
    rules: &Rules,
    id: Id<Encounter>,
    party: &[Id<Person>],
    effort: Effort,
) -> Result<Finding, Refusal> {
    let own = rules[id].difficulty;
    let exactly = encounter(rules, id, party, effort)?[own as usize - 1];
    let note = format!(
        "The chance to master it, rested, with the tiredness of each check. At its own difficulty, {own}, the party has {}.",
        exactly.basis()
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
    for members in [party].into_iter().chain(party.chunks(1).filter(|_| party.len() > 1)) {
        let chances = encounter(rules, id, members, effort)?;
        let best = members.iter().map(|hero| capability(rules, id, *hero)).max().unwrap_or(0);
        let names: Vec<String> =
            members.iter().map(|hero| rules.heroes[hero.index()].name.clone()).collect();
        let cells =
            [Cell::words(best.to_string())].into_iter().chain(chances.iter().copied().map(both));
        finding.line(
            narrate::list(&names),
            cells.collect(),
            Some(chances[own as usize - 1].value()),
        );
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

/// The same by id, in the shape that `docs/command-line.md` gives.
///
/// # Errors
/// If some effects loop.
pub fn json(rules: &Rules, effort: Effort) -> Result<Json, Refusal> {
    fn by_id<T>(
        list: &[T],
        id: fn(&T) -> &String,
        mut value: impl FnMut(Id<T>, &T) -> Option<Json>,
    ) -> Json {
        Json::Object(
            Id::each(list).filter_map(|(at, it)| Some((id(it).clone(), value(at, it)?))).collect(),
        )
    }
    let (party, game, mut fault) = (SetUp::usual(rules, None).party, rested(rules, &[]), Ok(()));
    let attacks = by_id(
        &rules.roles,
        |it| &it.id,
        |role, about| {
            Some(by_id(
                &about.attacks,
                |it| &it.id,
                |column, attack| {
                    let strike = Strike {
                        enemy: Id::new(0),
                        attack: AttackId { role, column: column.index() },
                        modifier: 0,
                    };
                    Some(by_id(
                        &rules.heroes,
                        |it| &it.id,
                        |_, hero| {
                            let defence =
                                hero.defences.get(attack.against.id()).copied().unwrap_or(0);
                            Some(
                                Likelihood::Exact(fraction(forecast::hit_against(
                                    rules, &game, strike, defence,
                                )))
                                .json(),
                            )
                        },
                    ))
                },
            ))
        },
    );
    let tables = by_id(
        &rules.tables,
        |it| &it.id,
        |table, _| Some(row_chances(rules, table).map(Likelihood::json).collect()),
    );
    let capabilities = by_id(
        &rules.encounters,
        |it| &it.id,
        |id, _| {
            Some(by_id(
                &rules.heroes,
                |it| &it.id,
                |hero, _| Some(capability(rules, id, hero).into()),
            ))
        },
    );
    let mut sound = |result: Result<Vec<Likelihood>, Refusal>| {
        result.map_err(|refusal| fault = Err(refusal)).ok()
    };
    let encounters = by_id(
        &rules.encounters,
        |it| &it.id,
        |id, about| {
            party.first()?;
            Some(sound(encounter(rules, id, &party, effort))?[about.difficulty as usize - 1].json())
        },
    );
    let scenes = by_id(
        &rules.scenes,
        |it| &it.id,
        |scene, _| {
            Some(Json::object([(
                "hits",
                sound(first_phase(rules, scene, &party, effort))?
                    .into_iter()
                    .map(Likelihood::json)
                    .collect(),
            )]))
        },
    );
    fault.map(|()| {
        Json::object([
            ("attacks", attacks),
            ("tables", tables),
            ("capability", capabilities),
            ("encounters", encounters),
            ("scenes", scenes),
        ])
    })
}

pub(super) fn capability(rules: &Rules, encounter: Id<Encounter>, hero: Id<Person>) -> i32 {
    rested(rules, &[hero])
        .figures
        .first()
        .map_or(0, |hero| Capability::of(rules, hero, task(encounter)).value())
}

fn row_chances(rules: &Rules, table: Id<RollTable>) -> impl Iterator<Item = Likelihood> {
    let weights = rules[table].rows.iter().map(|row| row.weight as u64);
    let out_of = weights.clone().sum::<u64>().max(1);
    weights.map(move |ways| Likelihood::Exact(fraction(Odds { ways, out_of })))
}

/// A free game as it is set up, before the cues of its first round can tire a hero or draw a card.
fn rested(rules: &Rules, party: &[Id<Person>]) -> Game {
    let party: Vec<Id<Person>> = party
        .iter()
        .copied()
        .filter(|it| it.index() < rules.heroes.len())
        .take(MOST_HEROES)
        .collect();
    rules::laid_out(rules, &mut Dice::new(0), &party)
}

fn task(encounter: Id<Encounter>) -> Task {
    Task::Listed(Challenge { encounter, site: Site::Anywhere })
}

fn fraction(odds: Odds) -> Fraction {
    Fraction::new(odds.ways.into(), odds.out_of.into())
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
pub(super) fn chance_line(finding: &mut Finding, label: String, chance: Likelihood) -> &mut Line {
    let cells = vec![Cell::chance(chance.to_string(), chance), Cell::aside(chance.basis())];
    let line = finding.line(label, cells, Some(chance.value()));
    line.interval = chance.interval();
    line
}
