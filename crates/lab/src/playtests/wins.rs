//! How often a version was really won, beside how often the simulator wins it.

use engine::Rules;
use words::{paragraph, percent, t};

use super::{Group, Rate, Simulation, Standing, Version, win_rate};
use crate::{Cell, CellKind, MOST_ROUNDS, Tally, grouped, policy_label};

/// An interval that is wider than this fits so many rates that fitting one says little.
const WIDEST_TELLING: f64 = 0.4;

/// For one party size and difficulty, or for all of them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wins {
    pub label: String,
    pub real: Rate,
    pub simulated: Option<Estimate>,
    /// The verdict in words, or why there is none.
    pub remark: String,
}

/// A simulated rate, with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub interval: (f64, f64),
}

/// How the real games stand to the simulated ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// They were won more often, and the two intervals do not meet.
    Easier,
    Harder,
    Alike,
    TooFew,
}

impl Verdict {
    /// What JSON and CSV call it.
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Easier => "easier",
            Verdict::Harder => "harder",
            Verdict::Alike => "alike",
            Verdict::TooFew => "too_few",
        }
    }

    fn text(self) -> String {
        match self {
            Verdict::Easier => t!("playtest-easier"),
            Verdict::Harder => t!("playtest-harder"),
            Verdict::Alike => t!("playtest-alike"),
            Verdict::TooFew => t!("playtest-too-few"),
        }
    }
}

impl Wins {
    pub fn verdict(&self) -> Option<Verdict> {
        let ((low, high), simulated) = (self.real.interval(), self.simulated?.interval);
        Some(if low > simulated.1 {
            Verdict::Easier
        } else if high < simulated.0 {
            Verdict::Harder
        } else if high - low > WIDEST_TELLING {
            Verdict::TooFew
        } else {
            Verdict::Alike
        })
    }

    /// "2 of 3 (9.4% to 99.2%)".
    pub fn real_text(&self) -> String {
        self.real.cell().text
    }

    pub(super) fn of(
        version: &Version,
        group: &Group,
        against: Option<(&Rules, &Simulation)>,
    ) -> Self {
        let tally = against.and_then(|(_, simulation)| simulation.tally(version, group));
        let simulated = tally.and_then(|tally| {
            Some(Estimate { value: tally.win_rate().value(), interval: tally.win_interval()? })
        });
        let why_not =
            against.filter(|_| version.scene().is_some()).map(
                |(rules, simulation)| match simulation.of(version, group) {
                    None if group.heroes() == 0 => t!("playtest-no-party"),
                    None => t!("playtest-no-difficulty"),
                    Some(Err(refusal)) => {
                        t!("playtest-refused", why = words::refusal(rules, refusal))
                    }
                    Some(Ok(tally)) if tally.trials > 0 => why_unfinished(rules, version, tally),
                    Some(Ok(_)) => String::new(),
                },
            );
        let real = win_rate(group.games.iter().copied());
        Self { label: group.label(), real, simulated, remark: why_not.unwrap_or_default() }.judged()
    }

    fn judged(self) -> Self {
        Self { remark: self.verdict().map_or(self.remark.clone(), Verdict::text), ..self }
    }
}

/// Why no simulated game finished, and what would help.
fn why_unfinished(rules: &Rules, version: &Version, tally: &Tally) -> String {
    match &tally.first_loop {
        Some((_, refusal)) => t!("playtest-looped", why = words::refusal(rules, refusal)),
        None if version.scene().is_some_and(|scene| rules[scene].win.is_empty()) => {
            t!("playtest-no-way-to-win")
        }
        None => t!("playtest-none-finished", rounds = MOST_ROUNDS),
    }
}

impl Rate {
    /// "2 of 3 (9.4% to 99.2%)", which a screen may set on two lines.
    pub(super) fn cell(self) -> Cell {
        let (low, high) = self.interval();
        let chance = t!("playtest-rate", won = self.won, games = self.games);
        let basis = t!("playtest-range", low = percent(low), high = percent(high));
        let mut cell =
            Cell::aside(t!("finding-chance-with-basis", chance = &chance, basis = &basis));
        cell.kind = CellKind::Explained { chance, basis };
        cell
    }
}

impl Estimate {
    /// "64.1% (62% to 66.2%)".
    pub fn text(self) -> String {
        let (rate, (low, high)) = (percent(self.value), self.interval);
        t!("playtest-estimate", rate = rate, low = percent(low), high = percent(high))
    }
}

/// A line for each party size and difficulty. Where there are several, one for all comes first.
pub fn wins(version: &Version, against: Option<(&Rules, &Simulation)>) -> Vec<Wins> {
    let mut lines: Vec<Wins> =
        version.groups().iter().map(|group| Wins::of(version, group, against)).collect();
    let simulated: Vec<_> =
        lines.iter().filter_map(|line| Some((line.real, line.simulated?))).collect();
    let all = match simulated.len() {
        0 | 1 if lines.len() == 1 => return lines,
        0 | 1 => {
            Wins { label: t!("playtest-all"), real: win_rate(version.games()), ..Wins::default() }
        }
        count => {
            let is_all = count == lines.len();
            pooled(
                if is_all { t!("playtest-all") } else { t!("playtest-all-simulated") },
                &simulated,
            )
        }
    };
    lines.insert(0, all);
    lines
}

/// Each simulated rate weighs as many games as were really played on its terms.
fn pooled(label: String, lines: &[(Rate, Estimate)]) -> Wins {
    let sum = |part: fn(&Rate) -> u32| lines.iter().map(|(real, _)| part(real)).sum();
    let real = Rate { won: sum(|real| real.won), games: sum(|real| real.games) };
    let mean = |part: fn(&Estimate) -> f64| {
        let weighed = lines.iter().map(|(own, simulated)| f64::from(own.games) * part(simulated));
        weighed.sum::<f64>() / f64::from(real.games)
    };
    let interval = (mean(|own| own.interval.0), mean(|own| own.interval.1));
    let simulated = Some(Estimate { value: mean(|own| own.value), interval });
    Wins { label, real, simulated, remark: String::new() }.judged()
}

/// What the comparison rests on, or why there is none.
pub fn wins_note(version: &Version, simulation: Option<&Simulation>) -> String {
    let basis = match (version.standing, simulation) {
        (Standing::Current(_), Some(simulation)) => t!(
            "playtest-basis",
            trials = grouped(simulation.trials.into()),
            policy = policy_label(simulation.policy)
        ),
        (Standing::Other, _) => t!("playtest-other-version"),
        (Standing::OtherPack, _) => t!("playtest-other-pack", pack = &version.latest().pack.name),
        (Standing::Current(_) | Standing::NoPack, _) => t!("playtest-no-pack"),
    };
    let count = |holds: fn(&design::playtest::Playtest) -> bool| {
        let count = version.games().iter().filter(|game| holds(game)).count();
        Some(count).filter(|count| *count > 0 && version.scene().is_some())
    };
    let unlike = [
        count(|game| game.carried_on).map(|count| t!("playtest-carried-on", count = count)),
        count(|game| game.party.iter().any(|hero| hero.id.is_empty()))
            .map(|count| t!("playtest-own-heroes", count = count)),
        count(|game| game.overrules.total() > 0)
            .map(|count| t!("playtest-overruled", count = count)),
    ];
    paragraph([t!("playtest-intervals"), basis].into_iter().chain(unlike.into_iter().flatten()))
}
