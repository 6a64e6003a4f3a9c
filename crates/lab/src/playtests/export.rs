//! Playtests for spreadsheets and for programs, as `docs/reference/results.md` describes them.

use design::playtest::{Playtest, wording};
use engine::Rules;
use engine::json::{ValueExt, number};
use serde_json::{Value, json};

use super::findings::{chosen, simulated_with};
use super::{Estimate, Rate, Simulation, Verdict, Version, Wins, win_rate};

/// Programs read it, so it is the same in every language.
const HEADER: &str = "Game,Sent,Pack,Scene,Version,Current,Heroes,Party,Difficulty,Board,Outcome,\
    Cause,Rounds,Minutes,Breaks,Restarts,Carried on,Partial,Choices,Overrules,Turns overruled,\
    Endings overruled,Targets overruled,Enemies overruled,Party overruled,Decks overruled,\
    Scene overruled,Rating,Note,Group games,Group win rate,Group low,Group high,Policy,\
    Simulated win rate,Simulated low,Simulated high,Verdict";

/// A row for each game, which ends with the figures of all games of its party size and difficulty.
pub fn csv(versions: &[Version], against: Option<(&Rules, &Simulation)>) -> String {
    let mut rows = vec![HEADER.split(',').map(str::to_owned).collect::<Vec<_>>()];
    for version in versions {
        for group in version.groups() {
            let shared = group_cells(&Wins::of(version, &group, against), against);
            let current = against.map(|_| version.scene().is_some());
            rows.extend(
                group.games.iter().map(|game| [game_cells(game, current), shared.clone()].concat()),
            );
        }
    }
    design::csv::write(&rows)
}

fn game_cells(game: &Playtest, is_current: Option<bool>) -> Vec<String> {
    let flag = |holds: bool| if holds { "yes" } else { "no" }.to_owned();
    let known = |number: Option<u32>| number.map(|number| number.to_string()).unwrap_or_default();
    let party = game.party.iter().map(|hero| if hero.id.is_empty() { "(own)" } else { &hero.name });
    // Without a letter before it, a spreadsheet would take a hash such as 12e345 for a number.
    let mut cells = vec![
        format!("g{}", game.game),
        game.sent.get(..19).unwrap_or_default().replace('T', " "),
        game.pack.name.clone(),
        game.scene.name.clone(),
        format!("v{}", game.version),
        is_current.map(flag).unwrap_or_default(),
        known(Some(game.party.len() as u32).filter(|count| *count > 0)),
        party.collect::<Vec<_>>().join(", "),
        game.difficulty.as_ref().map(|difficulty| difficulty.name.clone()).unwrap_or_default(),
        flag(game.board),
        json!(game.outcome).as_text().to_owned(),
        json!(game.cause).as_text().to_owned(),
        game.rounds.to_string(),
        known(game.minutes),
        known(game.minutes.map(|_| game.breaks)),
        game.restarts.to_string(),
        flag(game.carried_on),
        flag(game.partial),
        game.choices.iter().map(wording::choice).collect::<Vec<_>>().join(", "),
        game.overrules.total().to_string(),
    ];
    cells.extend(game.overrules.counts().map(|count| count.to_string()));
    cells.extend([known(game.rating), game.note.clone()]);
    cells
}

fn group_cells(wins: &Wins, against: Option<(&Rules, &Simulation)>) -> Vec<String> {
    let figures = |value, (low, high)| [value, low, high].map(|own| rounded(own).to_string());
    let mut cells = vec![wins.real.games.to_string()];
    cells.extend(figures(wins.real.value(), wins.real.interval()));
    if let Some((simulated, (_, simulation))) = wins.simulated.zip(against) {
        cells.push(simulation.policy.name().to_owned());
        cells.extend(figures(simulated.value, simulated.interval));
        cells.extend(wins.verdict().map(|verdict| verdict.name().to_owned()));
    }
    cells
}

fn rounded(share: f64) -> f64 {
    (share * 1e6).round() / 1e6
}

/// The versions, each with its groups, its choices and its results without their histories.
pub fn json(versions: &[Version], against: Option<(&Rules, &Simulation)>) -> Value {
    let estimate = |Estimate { value, interval: (low, high) }| json!({ "estimate": number(rounded(value)), "interval": [number(rounded(low)), number(rounded(high))] });
    let rate = |real: Rate| estimate(Estimate { value: real.value(), interval: real.interval() });
    let one = |version: &Version| {
        let groups = version.groups().into_iter().map(|group| {
            let wins = Wins::of(version, &group, against);
            json!({
                "heroes": Some(group.heroes()).filter(|count| *count > 0),
                "difficulty": group.difficulty(),
                "games": wins.real.games,
                "won": wins.real.won,
                "win_rate": rate(wins.real),
                "simulated": wins.simulated.map(estimate),
                "verdict": wins.verdict().map(Verdict::name),
            })
        });
        let choices = chosen(version).into_iter().map(|(choice, games)| {
            let real = win_rate(games);
            json!({
                "passage": choice.passage.id,
                "option": choice.option.id,
                "games": real.games,
                "won": real.won,
                "win_rate": rate(real),
                "simulated": simulated_with(version, choice, against).map(rounded).map(number),
            })
        });
        let results = version.games().iter().map(|game| json!(game.without_history()));
        let (latest, real) = (version.latest(), win_rate(version.games()));
        json!({
            "pack": latest.pack.id,
            "scene": latest.scene.id,
            "version": latest.version,
            "current": against.map(|_| version.scene().is_some()),
            "games": real.games,
            "won": real.won,
            "win_rate": rate(real),
            "groups": groups.collect::<Value>(),
            "choices": choices.collect::<Value>(),
            "results": results.collect::<Value>(),
        })
    };
    let simulation = against.map(|(_, Simulation { policy, seed, trials, .. })| {
        json!({ "policy": policy.name(), "seed": seed, "trials": trials })
    });
    json!({ "simulation": simulation, "versions": versions.iter().map(one).collect::<Value>() })
}
