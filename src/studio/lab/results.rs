//! A run on the screen: its progress, its win rates and one party size in detail.

use engine::Rules;
use lab::{Finding, Line, grouped, report};

use super::run::{Run, Stop};
use super::{charts, heat, party_of, trial};
use crate::studio::app::App;
use crate::studio::host;
use crate::web::markup::{El, el, nothing, says};
use crate::web::widgets::{icon, icon_button};

pub fn results(app: App, run: Option<&Run>, draft: &Rules) -> El {
    let Some(run) = run else {
        return el(".invitation")
            .child(icon("flask"))
            .child(says("h3", "Playtest it before anyone sits down"))
            .child(says("p.quiet", "The Lab plays a scene thousands of times by the same rules as the table. It shows how often the heroes win, why they lose, and what never comes up."));
    };
    let all = el(".results.stack").attr("data-at", "results").child(progress(app, run)).child_if(
        run.rules.text() != draft.text(),
        says("p.stale", "The draft has changed since this run."),
    );
    if run.progress().0 == 0 {
        return all;
    }
    all.child(run.comparison().map_or_else(nothing, |it| comparison(run, &it)))
        .child(wins(app, run))
        .child(details(app, run))
}

fn progress(app: App, run: &Run) -> El {
    let (played, wanted) = run.progress();
    let so_far = format!("{} of {}", grouped(played), grouped(wanted));
    let words = match &run.stop {
        Some(Stop::Failed(why)) => return says("p.panel.error", why).attr("role", "alert"),
        Some(Stop::Cancelled) => format!("Cancelled after {so_far} games."),
        // It does not count aloud: the bar has the figure.
        None if played < wanted => "Playing…".to_owned(),
        None if run.parties.len() == 1 => format!("Played {} games.", grouped(played)),
        None => format!("Played {} games for each party size.", grouped(run.trials.into())),
    };
    let line = el(".progress").child(says("p", &words).attr("role", "status"));
    if run.is_going() {
        let bar = el("progress").label("Games played").attr("max", &wanted.to_string());
        let bar = bar.attr("value", &played.to_string());
        return line.child(bar).child(says("small", &so_far));
    }
    let export = app.does(icon_button("download", "Export CSV"), |state| {
        let Some(run) = &state.lab.run else { return };
        let experiment = run.in_detail().0;
        let name = [&run.rules[experiment.scene].name, " ", experiment.policy.name()].concat();
        host::download(&name, &run.csv(), "csv");
    });
    line.child_if(played > 0, export)
}

fn wins(app: App, run: &Run) -> El {
    let finding = run.wins();
    let mut panel = charts::panel(&finding.title, &finding.note).class("wins");
    for (at, (line, (experiment, both))) in finding.lines.iter().zip(&run.parties).enumerate() {
        let [won, interval, rounds, unfinished, trials] = texts(line)[..] else { continue };
        let mut about = format!("95% interval {interval} · {rounds} rounds · {trials} trials");
        if both.tallies[1].unfinished > 0 {
            about += &format!(" · {unfinished} unfinished");
        }
        let rate = el("button.rate")
            .state("aria-pressed", at == run.chosen)
            .child(says("span", &party_of(experiment.heroes)))
            .child(charts::bar(0.0, line.share.unwrap_or(0.0), line.interval))
            .child(says("b", won))
            .child(says("small", &about));
        panel.push(
            app.does(rate, move |state| state.lab.run.iter_mut().for_each(|it| it.chosen = at)),
        );
    }
    panel.child_if(run.parties.len() > 1, says("small", "Pick a party size to see it in detail."))
}

fn comparison(run: &Run, finding: &Finding) -> El {
    let title = format!("The draft against {}", run.against.as_deref().unwrap_or_default());
    let mut panel = charts::panel(&title, &finding.note).class("changes");
    let ends = el("span.axis").child(says("small", "← Harder")).child(says("small", "Easier →"));
    panel.push(el(".rate").state("aria-hidden", true).child(el("span")).child(ends));
    let ends = run.parties.iter().map(|(_, both)| both.difference().interval);
    let widest = ends.fold(0.05, |widest: f64, (low, high)| widest.max(-low).max(high));
    let place = |change: f64| 0.5 + change / widest * 0.48;
    for (line, (experiment, both)) in finding.lines.iter().zip(&run.parties) {
        let [before, after, change, interval, verdict] = texts(line)[..] else { continue };
        let difference = both.difference();
        let (low, high) = difference.interval;
        let bar = charts::bar(0.5, place(difference.change), Some((place(low), place(high))));
        let about = format!(" · {change}, 95% interval {interval}");
        panel.push(
            el(".rate")
                .class_if("noise", difference.is_noise())
                .child(says("span", &party_of(experiment.heroes)))
                .child(bar.class("centred"))
                .child(says("b", &format!("{before} → {after}")))
                .child(el("small").child(says("strong", verdict)).text(&about)),
        );
    }
    panel
}

fn details(app: App, run: &Run) -> El {
    let (experiment, tally) = run.in_detail();
    if tally.trials == 0 {
        return nothing();
    }
    let findings = report::details(&run.rules, experiment, tally);
    let mut panels: Vec<El> = findings.iter().map(charts::finding).collect();
    // After how the games ended, and how long they took.
    let at = panels.len().min(2);
    panels.splice(at..at, [trial::panel(app, run), heat::panel(app, run)]);
    el(".stack")
        .child(says("h2", &format!("With {}", party_of(experiment.heroes))))
        .child(panels.into_iter().fold(el(".findings"), El::child))
}

fn texts(line: &Line) -> Vec<&str> {
    line.cells.iter().map(|cell| cell.text.as_str()).collect()
}
