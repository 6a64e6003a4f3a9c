//! What an enemy's row says of the futures. The map's arrows come from the same ones.

use engine::game::FigureId;
use lab::futures::{Future, Futures};
use words::{Chance, t};

use crate::play::pieces::Detail;
use crate::play::state::GameView;

fn action_name(action: Option<&String>) -> String {
    action.cloned().unwrap_or_else(|| t!("play-skipped"))
}

/// The chance of each of its actions, whatever the die shows. The likeliest is first.
pub fn chances(futures: &Futures, enemy: FigureId) -> Vec<Detail> {
    let mut sums: Vec<(&Option<String>, f64)> = Vec::new();
    let intents = futures.faces.iter().filter_map(|face| face.intent(enemy));
    for (action, share) in intents.flat_map(|intent| &intent.actions) {
        match sums.iter_mut().find(|(other, _)| *other == action) {
            Some((_, sum)) => *sum += share,
            None => sums.push((action, *share)),
        }
    }
    sums.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    let detail = |(action, sum): (&Option<String>, f64)| {
        let chance =
            Chance { share: sum / futures.faces.len() as f64, is_exact: futures.is_exact() };
        Detail::Chance(action_name(action.as_ref()), chance.short())
    };
    sums.into_iter().map(detail).collect()
}

/// Its likeliest action in one future, and the rest: other actions, where it moves, whom it attacks.
pub fn intent(
    view: &GameView,
    future: &Future,
    enemy: FigureId,
    knows_dangers: bool,
) -> Option<(String, Vec<Detail>)> {
    let intent = future.intent(enemy)?;
    let chance = |share: &f64| Chance { share: *share, is_exact: future.is_exact };
    let likely = |name: String, share: &f64| match chance(share) {
        chance if chance.is_whole() => name,
        chance => t!("turn-name-and-chance", name = name, chance = chance.short()),
    };
    let mut actions =
        intent.actions.iter().map(|(action, share)| likely(action_name(action.as_ref()), share));
    let caption = actions.next()?;
    let others: Vec<String> = actions.collect();
    let moves: Vec<String> = intent
        .moves
        .iter()
        .map(|(to, share)| likely(t!("turn-section", section = *to), share))
        .collect();
    let targets = intent.targets.iter().filter(|_| knows_dangers);
    let targets: Vec<String> = targets
        .filter_map(|(id, share)| Some(likely(view.figure(*id)?.name.clone(), share)))
        .collect();

    let listed = |items: &[String]| (!items.is_empty()).then(|| words::commas(items));
    let sentences = [
        listed(&others).map(|actions| t!("turn-intent-others", actions = actions)),
        listed(&moves).map(|sections| t!("turn-intent-moves", sections = sections)),
        listed(&targets).map(|targets| t!("turn-intent-attacks", targets = targets)),
    ];
    Some((caption, sentences.into_iter().flatten().map(Detail::Text).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn a_row_names_the_action_and_those_whom_it_may_attack() {
        let test = TestGame::without_board();
        let (outlook, mutant) = (test.outlook(Some(1)), test.id("Mutant 1"));
        let (caption, details) =
            intent(&test.view(), outlook.future().unwrap(), mutant, true).unwrap();
        assert_eq!(caption, "Throw");
        assert!(
            matches!(&details[0], Detail::Text(text) if text.starts_with("Attacks ") && text.contains("Pilot"))
        );
        assert_eq!(
            chances(&outlook.futures, mutant)[0],
            Detail::Chance("Throw".into(), "50%".into())
        );
    }
}
