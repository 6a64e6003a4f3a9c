//! The chance of mastering an encounter.

use engine::game::{FigureId, Game, Task};
use engine::pack::{CHECKS, Rules};
use engine::rules::{Command, Refusal, check, encounters};

use crate::likelihood::Likelihood;
use crate::walk::{Effort, outcomes};

/// The chance that `party` masters `task` from where `game` stands, with the tiredness and the
/// effects that each check brings.
///
/// # Errors
/// Why the attempt would be refused.
pub fn mastery(
    rules: &Rules,
    game: &Game,
    task: Task,
    party: &[FigureId],
    effort: Effort,
) -> Result<Likelihood, Refusal> {
    check(
        rules,
        game,
        &Command::Attempt { task, party: party.to_vec(), rolls: Vec::new(), looter: None },
    )?;
    let wanted = encounters::difficulty(rules, task);
    let spread = outcomes(
        rules,
        game,
        (0, 0),
        &|game, (passes, fails), chance| {
            let passed = encounters::make_check(rules, game, chance, task, party)?;
            *(if passed { &mut *passes } else { &mut *fails }) += 1;
            let is_settled = *passes >= wanted || *fails > CHECKS - wanted;
            Ok(is_settled.then_some(usize::from(passed)))
        },
        effort,
    )?;
    Ok(Likelihood::of_any(&spread, 1))
}

/// The chance of exactly 0, 1, 2… passes.
pub(super) fn passes(
    rules: &Rules,
    game: &Game,
    task: Task,
    party: &[FigureId],
    effort: Effort,
) -> Result<Vec<Likelihood>, Refusal> {
    check(
        rules,
        game,
        &Command::Attempt { task, party: party.to_vec(), rolls: Vec::new(), looter: None },
    )?;
    outcomes(
        rules,
        game,
        (0, 0),
        &|game, (checks, passes), chance| {
            *passes += usize::from(encounters::make_check(rules, game, chance, task, party)?);
            *checks += 1;
            Ok((*checks == CHECKS).then_some(*passes))
        },
        effort,
    )
}
