//! How simulated heroes spend their experience between scenes.

use engine::game::{FigureId, Game};
use engine::pack::{Id, Rules};
use engine::rules::talents::Proficiency;
use engine::rules::{Command, Refusal, check};

use super::Playable;

/// Spends every point that can be spent.
pub(crate) fn train(rules: &Rules, trial: &mut dyn Playable) -> Result<(), Refusal> {
    for hero in trial.game().heroes().collect::<Vec<_>>() {
        while let Some(lesson) = lesson(rules, trial.game(), hero) {
            trial.play(&lesson)?;
        }
    }
    Ok(())
}

/// A hero improves what it is best at already.
fn lesson(rules: &Rules, game: &Game, hero: FigureId) -> Option<Command> {
    let lessons =
        Id::each(&rules.abilities).map(|(ability, _)| (ability, Command::Train { hero, ability }));
    let allowed = lessons.filter(|(_, lesson)| check(rules, game, lesson).is_ok());
    let best =
        allowed.max_by_key(|(ability, _)| Proficiency::of(rules, &game[hero], *ability).value());
    best.map(|(_, lesson)| lesson)
}
