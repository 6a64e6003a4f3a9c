//! Texts that more than one screen shows.

use engine::Session;
use engine::pack::{Map, Section, link};
use words::{Problem, t};

use crate::play::state::{GameView, Outlook};

/// All that the drawing shows of a section, in words.
pub fn describe_section(view: &GameView, map: &Map, section: &Section) -> String {
    let (game, number, capacity) = (view.game, section.number, section.capacity);
    let name = (!section.name.is_empty()).then(|| t!("play-section-name", name = &section.name));
    let names: Vec<&str> = game.figures_in(number).map(|id| game[id].name.as_str()).collect();
    let holds = match names[..] {
        _ if !view.is_map_on() => t!("play-section-holds", capacity = capacity),
        [] => t!("play-section-empty", capacity = capacity),
        _ => t!("play-section-figures", capacity = capacity, names = words::commas(&names)),
    };

    let is_blocked = |other: &i32| view.is_map_on() && game.block(link(number, *other)).is_some();
    let (blocked, open): (Vec<i32>, Vec<i32>) =
        section.neighbours.iter().copied().partition(is_blocked);
    let others = map.sections.iter().map(|other| other.number).filter(|other| *other != number);
    let seen: Vec<i32> = others.filter(|other| map.sees(number, *other)).collect();
    let listed = |numbers: &[i32]| (!numbers.is_empty()).then(|| words::sections(numbers));

    let sentences = [
        name,
        Some(holds),
        listed(&open).map(|sections| t!("play-section-leads-to", sections = sections)),
        listed(&blocked).map(|sections| t!("play-section-blocked-from", sections = sections)),
        listed(&seen).map(|sections| t!("play-section-sees", sections = sections)),
        map.is_goal(number).then(|| t!("play-section-objective")),
    ];
    words::paragraph(sentences.into_iter().flatten())
}

/// Who would be in danger in the future that the players are looking at.
pub fn describe_future(view: &GameView, outlook: &Outlook) -> Option<String> {
    let (face, future) = (outlook.studied? + 1, outlook.future()?);
    let danger = |(id, _): &(_, f64)| {
        Some(t!(
            "turn-name-and-chance",
            name = &view.figure(*id)?.name,
            chance = outlook.danger(*id)?.text()
        ))
    };
    let dangers: Vec<String> = future.dangers.iter().filter_map(danger).collect();
    Some(match (outlook.knows_dangers, dangers.is_empty(), future.is_exact) {
        (false, ..) => t!("turn-future-unmeasured", face = face),
        (true, true, true) => t!("turn-future-safe", face = face),
        (true, true, false) => t!("turn-future-likely-safe", face = face),
        (true, false, _) => {
            t!("turn-future-dangers", face = face, dangers = words::commas(&dangers))
        }
    })
}

/// What to say if the oldest steps of a game cannot be read.
pub fn damaged_history(session: &Session) -> Option<String> {
    let problem = Problem::from(session.damage()?);
    Some(t!("play-damaged-history", problem = problem.to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    fn first_section(test: &TestGame) -> String {
        let view = test.view();
        let map = view.game.scene_map(view.rules).unwrap();
        describe_section(&view, map, &map.sections[0])
    }

    #[test]
    fn a_section_names_its_figures_only_while_the_map_is_on() {
        assert!(first_section(&TestGame::with_map()).contains(": Pilot, Medic, Engineer, Marine."));
        assert!(!first_section(&TestGame::starter()).contains("Pilot"));
    }
}
