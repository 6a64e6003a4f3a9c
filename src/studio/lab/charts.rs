//! Findings as bars, tables and curves.

use lab::Finding;

use crate::web::markup::{El, el, nothing, says};

/// The plot's area, in the drawing's units.
const LEFT: i32 = 42;
const TOP: i32 = 10;
const WIDE: i32 = 296;
const HIGH: i32 = 140;
const MOST_TICKS: usize = 12;

pub fn panel(title: &str, note: &str) -> El {
    let head = el("div").child(says("h3", title)).child_if(!note.is_empty(), says("small", note));
    el("section.finding.panel").child(head)
}

/// A bar between two places from 0 to 1, with a whisker for its interval. It repeats a figure.
pub fn bar(from: f64, to: f64, interval: Option<(f64, f64)>) -> El {
    let span = |selector, (one, other): (f64, f64)| {
        let (left, width) = (one.min(other) * 100.0, (one - other).abs() * 100.0);
        el(selector).attr("style", &format!("left:{left:.2}%;width:{width:.2}%"))
    };
    el("span.extent")
        .state("aria-hidden", true)
        .child(span("i", (from, to)))
        .child(interval.map_or_else(nothing, |it| span("i.whisker", it)))
}

pub fn finding(finding: &Finding) -> El {
    panel(&finding.title, &finding.note).child(table(finding))
}

/// With a bar for each line that has a share.
pub fn table(finding: &Finding) -> El {
    let has_bars = finding.lines.iter().any(|line| line.share.is_some());
    // A last column of phrases would crowd a phone, so each goes under its label.
    let shown = finding.columns.len()
        - 1
        - usize::from(has_bars && finding.columns.last().is_some_and(|it| it == "Relative"));
    let head = finding.columns.iter().take(shown + 1).map(|it| says("th", it).attr("scope", "col"));
    let mut body = el("tbody");
    for line in &finding.lines {
        let reach = line.share.map_or_else(nothing, |share| bar(0.0, share, line.interval));
        let under = line.cells.get(shown).map_or_else(nothing, |it| says("small", &it.text));
        let label = el("div").child(says("span", &line.label)).child(reach).child(under);
        let cells = line.cells.iter().take(shown).map(|cell| match cell.text.split_once(" (") {
            Some((chance, fraction)) => el("td")
                .child(says("b", chance))
                .text(" ")
                .child(says("small", fraction.trim_end_matches(')'))),
            // A long fraction may break at its stroke.
            None => match cell.text.split_once('/') {
                Some((ways, of)) => says("td", &[ways, "/"].concat()).child(el("wbr")).text(of),
                None => says("td", &cell.text),
            },
        });
        body.push(
            cells.fold(
                el("tr")
                    .class_if("marked", line.is_marked)
                    .child(el("th").attr("scope", "row").child(label)),
                El::child,
            ),
        );
    }
    let table = el("table")
        .class_if("barred", has_bars)
        .class_if(
            "numbered",
            finding
                .lines
                .iter()
                .all(|line| line.label.parse::<u32>().is_ok() && line.cells.len() == shown),
        )
        .child(el("thead").child(head.fold(el("tr"), El::child)))
        .child(body);
    sideways(&finding.title, table)
}

/// What may be wider than a phone scrolls by itself, by the keyboard too.
pub fn sideways(label: &str, content: El) -> El {
    el(".sideways").attr("role", "group").label(label).attr("tabindex", "0").child(content)
}

pub fn placed(shape: El, numbers: &[(&'static str, i32)]) -> El {
    numbers.iter().fold(shape, |shape, (name, number)| shape.attr(name, &number.to_string()))
}

pub fn polyline(points: impl IntoIterator<Item = (i32, i32)>) -> String {
    let points: Vec<String> = points.into_iter().map(|(x, y)| format!("{x} {y}")).collect();
    ["M", &points.join("L")].concat()
}

/// A named curve of chances for each attack, over `defences`. Its table says the same.
pub fn curves(defences: &[i32], attacks: &[(String, Vec<f64>)]) -> El {
    let x = |at: usize| LEFT + 8 + (WIDE - 16) * at as i32 / (defences.len() as i32 - 1).max(1);
    let y = |chance: f64| TOP + ((1.0 - chance) * f64::from(HIGH)).round() as i32;
    let text = |selector, words: &str, x, y| placed(says(selector, words), &[("x", x), ("y", y)]);
    let mut plot = el("svg.plot")
        .attr("role", "img")
        .label("The chance to hit, by the target’s defence")
        .attr("viewBox", &format!("0 0 {} {}", LEFT + WIDE + 2, TOP + HIGH + 38));
    for quarter in 0..=4 {
        let level = y(f64::from(quarter) / 4.0);
        plot.push(el("path.rule").attr("d", &polyline([(LEFT, level), (LEFT + WIDE, level)])));
        plot.push(text("text.level", &format!("{}%", quarter * 25), LEFT - 6, level + 4));
    }
    for (at, defence) in defences.iter().enumerate().step_by(defences.len() / MOST_TICKS + 1) {
        plot.push(text("text", &defence.to_string(), x(at), TOP + HIGH + 18));
    }
    plot.push(text("text", "Defence", LEFT + WIDE / 2, TOP + HIGH + 35));
    let mut legend = el("ul.curve-key");
    for (index, (name, chances)) in attacks.iter().enumerate() {
        // Dashes tell them apart without colour.
        let dashes = ["none", "7 4", "2 5", "12 4 2 4", "4 4", "14 6"][index % 6];
        let style = format!("color:var(--role-{});stroke-dasharray:{dashes}", index % 6);
        let points = || chances.iter().enumerate().map(|(at, chance)| (x(at), y(*chance)));
        let curve =
            |path: &str| el("g.curve").attr("style", &style).child(el("path").attr("d", path));
        let dots = points().map(|(x, y)| placed(el("circle"), &[("cx", x), ("cy", y), ("r", 3)]));
        plot.push(dots.fold(curve(&polyline(points())), El::child));
        let sample = el("svg").state("aria-hidden", true).child(curve("M1 5H29"));
        legend.push(el("li").child(sample).text(name));
    }
    el(".stack").child(plot).child(legend)
}
