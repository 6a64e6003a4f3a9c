//! A bar for each party size: its win rate, and its change from another version.

use lab::report::{self, ChangeCells, WinCells};
use lab::{Comparison, Experiment, Finding};
use leptos::prelude::*;
use words::t;

use super::chart::{Bar, BarView};
use super::model::run::Run;
use super::state::LabContext;
use super::widgets::{Panel, item};
use crate::ui::aria;

/// The axis of the changes reaches at least this far each way, so that noise looks small.
const LEAST_REACH: f64 = 0.05;
/// The part of the track that the widest interval takes on its side of the middle.
const HALF_TRACK: f64 = 0.48;

#[derive(Clone, Debug, Default, PartialEq)]
struct WinView {
    party: String,
    bar: BarView,
    won: String,
    detail: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct ChangeView {
    party: String,
    bar: BarView,
    rates: String,
    verdict: String,
    /// None for a party size that only the draft has the heroes for.
    detail: Option<String>,
    is_noise: bool,
}

fn wins(run: &Run) -> Vec<WinView> {
    let view = |(experiment, both): &(Experiment, Comparison)| {
        let (tally, cells) = (both.after(), WinCells::of(both.after()));
        let mut details = vec![
            t!("lab-win-interval", interval = cells.interval.text),
            t!("lab-win-rounds", rounds = cells.mean_rounds.text),
            t!("lab-win-trials", count = tally.trials, trials = cells.trials.text),
        ];
        if tally.unfinished > 0 {
            let games = cells.unfinished.text;
            details.push(t!("lab-win-unfinished", count = tally.unfinished, games = games));
        }
        WinView {
            party: t!("lab-party-size", heroes = experiment.heroes),
            bar: BarView { fill: (0.0, tally.win_rate().value()), whisker: tally.win_interval() },
            won: cells.won.text,
            detail: details.join(" · "),
        }
    };
    run.parties.iter().map(view).collect()
}

fn changes(run: &Run) -> Vec<ChangeView> {
    let compared = run.parties.iter().filter(|(_, both)| !both.is_alone());
    let intervals = compared.map(|(_, both)| both.difference().interval);
    let reach = intervals.fold(LEAST_REACH, |reach, (low, high)| reach.max(-low).max(high));
    let place = |change: f64| 0.5 + change / reach * HALF_TRACK;
    let view = |(experiment, both): &(Experiment, Comparison)| {
        let (difference, cells) = (both.difference(), ChangeCells::of(both));
        let (low, high) = difference.interval;
        ChangeView {
            party: t!("lab-party-size", heroes = experiment.heroes),
            bar: BarView {
                fill: (place(0.0), place(difference.change)),
                whisker: (!both.is_alone()).then(|| (place(low), place(high))),
            },
            rates: t!("lab-change-rates", before = cells.before.text, after = cells.after.text),
            verdict: cells.verdict.text,
            detail: (!both.is_alone()).then(|| {
                t!("lab-change", change = cells.change.text, interval = cells.interval.text)
            }),
            is_noise: difference.is_noise(),
        }
    };
    run.parties.iter().map(view).collect()
}

fn changes_title(run: &Run) -> String {
    match &run.baseline {
        Some(baseline) if baseline.is_previous_version => t!("lab-changes-from-previous"),
        Some(baseline) => t!("lab-changes-from", name = &baseline.rules.name),
        None => String::new(),
    }
}

#[component]
pub fn WinsPanel() -> impl IntoView {
    let LabContext { state, .. } = expect_context();
    let heading: Memo<Finding> = state.run_memo(|run| {
        report::wins(&run.rules, run.parties.iter().map(|(party, both)| (party, both.after())))
    });
    let (wins, selected) = (state.run_memo(wins), state.run_memo(|run| run.selected));
    let has_several = move || wins.read().len() > 1;
    view! {
        <Panel
            kind="wins"
            title=move || heading.read().title.clone()
            note=move || heading.read().note.clone()
        >
            <For each=move || 0..wins.read().len() key=|index| *index let(index)>
                <WinRow
                    win=item(wins, index)
                    attr:aria-pressed=move || aria(selected.get() == index)
                    on:click=move |_| state.update_run(|run| run.selected = index)
                />
            </For>
            <Show when=has_several>
                <small>{t!("lab-pick-size")}</small>
            </Show>
        </Panel>
    }
}

#[component]
fn WinRow(win: Memo<WinView>) -> impl IntoView {
    view! {
        <button type="button" class="rate">
            <span>{move || win.get().party}</span>
            <Bar bar=Signal::derive(move || win.read().bar) />
            <b>{move || win.get().won}</b>
            <small>{move || win.get().detail}</small>
        </button>
    }
}

#[component]
pub fn ChangesPanel() -> impl IntoView {
    let LabContext { state, .. } = expect_context();
    let (title, changes) = (state.run_memo(changes_title), state.run_memo(changes));
    let note = state.run_memo(|run| {
        let note = |before| report::comparison(before, &run.rules, &run.parties).note;
        run.before().map(note).unwrap_or_default()
    });
    view! {
        <Panel kind="changes" title=move || title.get() note=move || note.get()>
            <div class="rate" aria-hidden="true">
                <span />
                <span class="axis">
                    <small>{t!("lab-harder")}</small>
                    <small>{t!("lab-easier")}</small>
                </span>
            </div>
            <For each=move || 0..changes.read().len() key=|index| *index let(index)>
                <ChangeRow change=item(changes, index) />
            </For>
        </Panel>
    }
}

#[component]
fn ChangeRow(change: Memo<ChangeView>) -> impl IntoView {
    view! {
        <div class="rate" class:noise=move || change.read().is_noise>
            <span>{move || change.get().party}</span>
            <Bar bar=Signal::derive(move || change.read().bar) is_centred=true />
            <b>{move || change.get().rates}</b>
            <small>
                <strong>{move || change.get().verdict}</strong>
                {move || change.get().detail.map(|detail| format!(" · {detail}"))}
            </small>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use lab::Tally;

    use super::*;
    use crate::studio::lab::model::fixtures::new_run;

    #[test]
    fn a_win_rate_is_among_the_finished_games() {
        let mut run = new_run(101, None);
        let lengths = vec![0, 0, 0, 100];
        let tally = Tally { trials: 101, won: 50, unfinished: 1, lengths, ..Tally::default() };
        run.parties[0].1 = Comparison::alone(tally);
        let [played, waiting] = &wins(&run)[..] else { panic!("two sizes") };
        assert_eq!((&*played.party, &*played.won, played.bar.fill), ("1 hero", "50%", (0.0, 0.5)));
        assert_eq!(
            played.detail,
            "95% interval 40.4% to 59.6% · 3.0 rounds · 101 trials · 1 unfinished"
        );
        assert_eq!((&*waiting.party, &*waiting.won, waiting.bar.whisker), ("2 heroes", "–", None));
    }

    #[test]
    fn a_harder_version_grows_to_the_left_of_the_middle() {
        let mut run = new_run(100, None);
        let tallies = |won: [u64; 2]| won.map(|won| Tally { trials: 100, won, ..Tally::default() });
        run.parties[0].1 = Comparison { tallies: tallies([80, 40]), only: [40, 0] };
        run.parties[1].1 = Comparison { tallies: tallies([50, 50]), only: [0, 0] };
        let [harder, same] = &changes(&run)[..] else { panic!("two sizes") };
        assert_eq!((&*harder.rates, &*harder.verdict), ("80% → 40%", "Harder: more than noise"));
        assert!(harder.bar.fill.1 < 0.2 && !harder.is_noise);
        assert_eq!(harder.bar.whisker.unwrap().0, 0.5 - HALF_TRACK);
        assert!(same.bar.fill == (0.5, 0.5) && same.is_noise);
    }
}
