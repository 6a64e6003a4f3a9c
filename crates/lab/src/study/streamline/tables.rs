//! The work and the components of scenes, as tables and as JSON.

use std::cmp::Reverse;

use engine::Rules;
use engine::json::number;
use serde_json::{Value, json};
use words::t;

use crate::cardboard::{Cardboard, Component, Rule, Work};
use crate::finding::ColumnKind::Names;
use crate::finding::{Cell, Finding};
use crate::study::survey::Survey;
use crate::study::{assumptions, basis};
use crate::trial::Experiment;

/// A thing's ids for the JSON, its name for a table, and its figure.
type Row<T> = (String, String, T);

/// Every scene's work, and then the details of the experiment's own scene.
pub(super) fn all(rules: &Rules, experiment: &Experiment, counts: &Survey) -> Vec<Finding> {
    let scenes = played(counts).map(|(scene, cardboard)| {
        (rules[scene.scene].name.clone(), per_round(cardboard.total(), cardboard))
    });
    let note = t!("balance-work-note", heroes = experiment.heroes);
    let mut all = vec![
        work_table(t!("balance-work"), t!("balance-column-scene"), scenes.collect())
            .noting([note].into_iter().chain(assumptions(rules, experiment, counts.trials))),
    ];
    if let Some((_, cardboard)) = played(counts).find(|(other, _)| other.scene == experiment.scene)
    {
        let scene = &rules[experiment.scene].name;
        let means = |rows: Vec<Row<Work>>| {
            rows.into_iter().map(|(_, label, work)| (label, per_round(work, cardboard))).collect()
        };
        let mut needs = Finding::new(
            t!("balance-components", scene = scene),
            t!("balance-components-note"),
            Names.titled(t!("finding-column-what")),
            [t!("balance-column-needed")],
        );
        components(rules, cardboard).into_iter().for_each(|(_, label, count)| {
            _ = needs.add_line(label, vec![Cell::count(count)], None)
        });
        all.extend([
            work_table(
                t!("balance-work-by-enemy", scene = scene),
                t!("balance-column-enemy"),
                means(by_enemy(rules, cardboard)),
            ),
            needs,
            work_table(
                t!("balance-work-by-rule", scene = scene),
                t!("balance-column-rule"),
                means(by_rule(rules, cardboard)),
            ),
        ]);
    }
    all.retain(|finding| !finding.lines.is_empty());
    all.iter_mut()
        .flat_map(|finding| &mut finding.lines)
        .for_each(|line| line.basis = basis(rules, experiment));
    let overview = all.iter_mut().take(1).flat_map(|finding| &mut finding.lines);
    overview.zip(played(counts)).for_each(|(line, (scene, _))| line.basis = basis(rules, scene));
    all
}

pub(super) fn json(rules: &Rules, counts: &Survey) -> Value {
    let scenes = played(counts).map(|(experiment, cardboard)| {
        let work = |work| {
            let [draws, cube_moves, look_ups] = per_round(work, cardboard).map(number);
            json!({ "draws": draws, "cube_moves": cube_moves, "look_ups": look_ups })
        };
        let by_key = |rows: Vec<Row<Work>>| {
            rows.into_iter().map(|(key, _, own)| (key, work(own))).collect::<Value>()
        };
        let components =
            components(rules, cardboard).into_iter().map(|(key, _, count)| (key, count));
        let scene = json!({
            "per_round": work(cardboard.total()),
            "by_enemy": by_key(by_enemy(rules, cardboard)),
            "by_rule": by_key(by_rule(rules, cardboard)),
            "components": components.collect::<Value>(),
        });
        (&rules[experiment.scene].id, scene)
    });
    scenes.collect()
}

fn played(counts: &Survey) -> impl Iterator<Item = (&Experiment, &Cardboard)> {
    let whole =
        |(at, variant): (usize, _)| Some((variant, &counts.whole_samples(at)?.first()?.cardboard));
    counts.variants.iter().map(|variant| &variant.experiments[0]).enumerate().filter_map(whole)
}

fn per_round(work: Work, cardboard: &Cardboard) -> [f64; 3] {
    work.parts().map(|part| part as f64 / cardboard.rounds.max(1) as f64)
}

/// The bar is the three kinds together.
fn work_table(title: String, labels: String, rows: Vec<(String, [f64; 3])>) -> Finding {
    let figures = [
        t!("balance-column-all"),
        t!("balance-column-draws"),
        t!("balance-column-cube-moves"),
        t!("balance-column-look-ups"),
    ];
    let mut finding = Finding::new(title, String::new(), Names.titled(labels), figures);
    let most = rows.iter().map(|(_, parts)| parts.iter().sum()).fold(f64::MIN_POSITIVE, f64::max);
    for (label, parts) in rows {
        let total: f64 = parts.iter().sum();
        let cells = [total]
            .into_iter()
            .chain(parts)
            .map(|mean| Cell::number(words::fixed(mean, 2), mean, None));
        finding.add_line(label, cells.collect(), Some(total / most));
    }
    finding
}

fn by_enemy(rules: &Rules, cardboard: &Cardboard) -> Vec<Row<Work>> {
    let mut rows = cardboard.by_enemy.clone();
    rows.sort_by_key(|(card, work)| (Reverse(work.total()), card.index()));
    rows.into_iter()
        .map(|(card, work)| (rules[card].id.clone(), rules[card].name.clone(), work))
        .collect()
}

fn by_rule(rules: &Rules, cardboard: &Cardboard) -> Vec<Row<Work>> {
    let mut sorted = cardboard.by_rule.clone();
    sorted.sort_by_key(|(rule, _)| rule.order());
    let mut rows: Vec<Row<Work>> = Vec::new();
    for (rule, work) in sorted {
        let (key, label) = match rule {
            Rule::Action(card, cube) => (
                format!(
                    "action.{}.{}",
                    rules[card].id,
                    cube.map_or("(default)", |cube| &rules[cube].id)
                ),
                t!(
                    "finding-action-of",
                    enemy = &rules[card].name,
                    action = &rules[card].action(cube).name
                ),
            ),
            Rule::Cue(cue) => {
                (format!("cue.{}", rules[cue].id), t!("balance-rule-cue", name = &rules[cue].name))
            }
            Rule::Ability(id) => (
                format!("ability.{}", rules[id].id),
                t!("balance-rule-ability", name = &rules[id].name),
            ),
            Rule::Table(id) => (
                format!("table.{}", rules[id].id),
                t!("balance-rule-table", name = &rules[id].name),
            ),
            Rule::Passage(id) => (
                format!("passage.{}", rules[id].id),
                t!("balance-rule-passage", name = &rules[id].name),
            ),
            Rule::Other => ("other".to_owned(), t!("balance-rule-other")),
        };
        // Cues may share an id.
        match rows.iter_mut().find(|(other, ..)| *other == key) {
            Some((.., sum)) => sum.add(work),
            None => rows.push((key, label, work)),
        }
    }
    rows.retain(|(.., work)| work.total() > 0);
    rows.sort_by_key(|(.., work)| Reverse(work.total()));
    rows
}

fn components(rules: &Rules, cardboard: &Cardboard) -> Vec<Row<u64>> {
    let mut components = cardboard.components.clone();
    components.sort_by_key(|(component, _)| component.order());
    let row = |(component, count)| match component {
        Component::Enemy(id) => (
            format!("enemy.{}", rules[id].id),
            t!("balance-need-enemy", name = &rules[id].name),
            count,
        ),
        Component::Cube(id) => (
            format!("cube.{}", rules[id].id),
            t!("balance-need-cube", name = &rules[id].name),
            count,
        ),
        Component::Deck(id) => (
            format!("deck.{}", rules[id].id),
            t!("balance-need-deck", name = &rules[id].name),
            count,
        ),
        Component::Condition(id) => (
            format!("condition.{}", rules[id].id),
            t!("balance-need-token", name = &rules[id].name),
            count,
        ),
        Component::Barrier => ("barrier".to_owned(), t!("balance-need-barrier"), count),
    };
    components.into_iter().map(row).collect()
}
