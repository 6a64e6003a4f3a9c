//! The sheet of counters, each with a track to mark.

use engine::Rules;
use engine::pack::{Counter, Id, Lasts};
use words::t;

use crate::studio::print::layout::blocks::{Block, Bullet};
use crate::studio::print::layout::sheet::SheetText;

/// Three rows of boxes.
const LAST_BOX: i32 = 29;

/// None if the pack has no counters.
pub fn sheet(rules: &Rules) -> Option<SheetText> {
    let mut body = Vec::new();
    for (lasts, heading) in
        [(Lasts::Scene, t!("print-counters-scene")), (Lasts::Episode, t!("print-counters-episode"))]
    {
        let counters = Id::each(&rules.counters).filter(|(_, counter)| counter.lasts == lasts);
        let blocks = counters.flat_map(|(id, _)| track(rules, id)).collect();
        body.extend(super::parts::section(heading, blocks));
    }
    let (name, note) = (t!("print-counters"), t!("print-counters-note"));
    (!body.is_empty()).then_some(SheetText { name, note, body })
}

fn track(rules: &Rules, id: Id<Counter>) -> Vec<Block> {
    let Counter { name, about, start, max, .. } = &rules[id];
    let mut sentences = vec![about.clone()];
    sentences.push(match (*max, *start) {
        (1, 0) => t!("print-flag-unmarked"),
        (1, _) => t!("print-flag-marked"),
        _ => t!("print-counter-starts", start = *start),
    });
    sentences.extend(rules.difficulties.iter().filter_map(|difficulty| {
        let other = difficulty.counters.get(id).filter(|other| *other != start)?;
        Some(t!("print-counter-starts-on", difficulty = &difficulty.name, start = *other))
    }));
    sentences.extend((*max > LAST_BOX).then(|| t!("print-counter-beyond", max = *max)));
    vec![
        Block::named(Bullet::None, name, &words::paragraph(sentences)),
        Block::KeepTogether,
        Block::Track { last: LAST_BOX.min(*max) as usize, start: *start as usize },
    ]
}

#[cfg(test)]
mod tests {
    use super::super::fixture;
    use super::*;
    use crate::studio::print::layout::blocks::texts;

    #[test]
    fn each_counter_has_a_track_and_says_where_it_starts() {
        let body = sheet(&fixture::story()).unwrap().body;
        assert_eq!(
            texts(&body),
            [
                "Set anew for each scene",
                "*Noise.* It starts at 1. On Hard, at 3.",
                "Kept through an episode",
                "*Fled.* It starts unmarked, at 0. At 1 it is marked.",
            ]
        );
        assert_eq!(body[3], Block::Track { last: 6, start: 1 });
        assert!(sheet(&fixture::rules()).is_none());
    }
}
