//! Moves and obstacles in words.

use super::list;
use crate::game::{Bearing, Game, How, Kind, Obstacle, Spot};
use crate::pack::Link;

/// What a figure did, with no subject: "moves 2 → 3 → 4 (nearest hero: Medic; section 5 is full)".
pub(super) fn moved(
    game: &Game,
    from: Option<i32>,
    path: &[i32],
    how: How,
    obstacle: Option<Obstacle>,
) -> String {
    let (verb, why) = match how {
        How::ByHand => ("moves", None),
        How::Placed => ("is placed in section", None),
        How::Pushed => ("is pushed", None),
        How::Pulled => ("is pulled", None),
        How::Toward(mark) if mark.nearest => ("moves", Some(bearing(game, mark))),
        How::Toward(mark) => ("moves", Some(["toward ", &bearing(game, mark)].concat())),
        How::Away(mark) => ("moves", Some(["away from ", &bearing(game, mark)].concat())),
    };
    let start = from.filter(|_| how != How::Placed || path.is_empty());
    let sections: Vec<String> = start.iter().chain(path).map(i32::to_string).collect();
    let reasons: Vec<String> = why.into_iter().chain(obstacle.map(self::obstacle)).collect();
    let reasons =
        if reasons.is_empty() { String::new() } else { format!(" ({})", reasons.join("; ")) };
    format!(
        "{} {}{reasons}",
        if path.is_empty() { "stays in" } else { verb },
        sections.join("\u{a0}→\u{a0}")
    )
}

fn bearing(game: &Game, bearing: Bearing) -> String {
    let figure = match bearing.spot {
        Spot::Section(section) => return format!("section {section}"),
        Spot::Figure(figure) => &game[figure],
    };
    let kind = match figure.kind {
        _ if !bearing.nearest => "",
        Kind::Hero { .. } => "nearest hero: ",
        Kind::Npc { .. } => "nearest NPC: ",
        Kind::Enemy { .. } => "nearest enemy: ",
    };
    [kind, &figure.name].concat()
}

pub(super) fn obstacle(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::Full(section) => format!("section {section} is full"),
        Obstacle::Blocked(ends) => format!("{} is blocked", link(ends)),
        Obstacle::DeadEnd => "no link leads further".to_owned(),
        Obstacle::Held => "it cannot move".to_owned(),
    }
}

/// "link 3–4".
pub fn link([one, other]: Link) -> String {
    format!("link {one}–{other}")
}

/// "section 4", or "sections 4 and 5".
pub fn sections(numbers: &[i32]) -> String {
    let words: Vec<String> = numbers.iter().map(i32::to_string).collect();
    [if numbers.len() == 1 { "section " } else { "sections " }, &list(&words)].concat()
}
