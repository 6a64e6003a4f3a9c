//! Which ability or item a simulated hero uses, and on whom: each is tried, and the best is taken.

use engine::game::{Figure, FigureId, Game};
use engine::pack::{Aim, MOST_DIE_FACES, Rules};
use engine::rules::abilities::{self, Casting};
use engine::rules::{Command, Source, conditions};

use super::rehearsal::{OwnRolls, Rehearsal};
use super::worth::Judge;

/// Less than this is not worth an action, or a charge.
const LEAST: f64 = 1.0;
const LEAST_FOR_A_CHARGE: f64 = 4.0;
/// What loops is used when there is little else to do, so that the result reports the loop.
const LOOP: f64 = 5.0;
const _: () = assert!(MOST_DIE_FACES <= u128::BITS as usize, "each face has a bit");

/// The abilities and items that `hero` could spend an action on.
pub(super) fn sources(rules: &Rules, hero: &Figure) -> impl Iterator<Item = Source> {
    let known = hero.knows().iter().filter(|id| !rules[**id].is_skill());
    known.map(|id| Source::Ability(*id)).chain((0..hero.items().len()).map(Source::Item))
}

/// The best that the hero can do with an ability or an item, if anything is worth doing.
pub(super) fn best_use(judge: Judge, rehearsal: &mut Rehearsal) -> Option<(f64, Command)> {
    rehearsal.forget();
    let Judge { rules, before: game, hero, .. } = judge;
    let items = game[hero].items();
    let mut best: Option<(f64, Command)> = None;
    for source in sources(rules, &game[hero]) {
        let least = match source {
            // A second copy would do just what the first does.
            Source::Item(at) if items[..at].contains(&items[at]) => continue,
            Source::Item(at) if items[at].charges.iter().any(|left| *left > 0) => {
                LEAST_FOR_A_CHARGE
            }
            _ => LEAST,
        };
        if let Some((worth, targets)) = (Use { judge, source }).best_targets(rehearsal)
            && worth >= least
            && best.as_ref().is_none_or(|(most, _)| worth > *most)
        {
            best = Some((worth, Command::Use { user: hero, source, targets, face: None }));
        }
    }
    best
}

/// The best use of `source`, whatever that is worth, if the hero still has it and it has a target.
pub(super) fn use_of(judge: Judge, source: Source, rehearsal: &mut Rehearsal) -> Option<Command> {
    rehearsal.forget();
    sources(judge.rules, &judge.before[judge.hero]).find(|own| *own == source)?;
    let (_, targets) = Use { judge, source }.best_targets(rehearsal)?;
    Some(Command::Use { user: judge.hero, source, targets, face: None })
}

/// One ability or item in the hands of one hero.
#[derive(Clone, Copy)]
struct Use<'a> {
    judge: Judge<'a>,
    source: Source,
}

impl Use<'_> {
    fn castings(self) -> impl Iterator<Item = Casting> {
        let Judge { rules, before: game, hero, .. } = self.judge;
        abilities::each_casting(rules, &game[hero], self.source)
            .filter(move |casting| abilities::hindrance(rules, &game[hero], *casting).is_none())
    }

    /// Who to name, and what that is worth. An item's abilities choose in turn.
    fn best_targets(self, rehearsal: &mut Rehearsal) -> Option<(f64, Vec<FigureId>)> {
        let Judge { rules, before: game, hero, .. } = self.judge;
        let (mut named, mut worth, mut has_target) = (Vec::new(), None, false);
        // One with no choice to make finds its own targets, unless the others name some for it.
        let has_choice = |casting: &Casting| {
            !rules[casting.ability].area && rules[casting.ability].targets != Aim::User
        };
        for casting in self.castings() {
            let ability = &rules[casting.ability];
            let is_in_reach =
                |id: &FigureId| abilities::spared(rules, game, hero, ability, *id).is_none();
            if !has_choice(&casting) || named.iter().any(is_in_reach) {
                has_target |= game.everyone().any(|id| is_in_reach(&id));
                continue;
            }
            let mut best: Option<(f64, FigureId)> = None;
            for target in game.everyone().filter(is_in_reach) {
                named.push(target);
                let worth = self.worth(&named, rehearsal);
                named.pop();
                if best.is_none_or(|(most, _)| worth > most) {
                    best = Some((worth, target));
                }
            }
            if let Some((most, target)) = best {
                worth = Some(most);
                named.push(target);
            }
        }
        let worth = worth.or_else(|| has_target.then(|| self.worth(&named, rehearsal)))?;
        Some((worth, self.with_areas(&named)))
    }

    /// `named`, and then everyone that an area reaches, since an area spares those not named.
    fn with_areas(self, named: &[FigureId]) -> Vec<FigureId> {
        let Judge { rules, before: game, hero, .. } = self.judge;
        let mut all = named.to_vec();
        // Only an item has several abilities.
        if !named.is_empty() && matches!(self.source, Source::Item(_)) {
            for casting in self.castings().filter(|casting| rules[casting.ability].area) {
                let mut more = abilities::possible(rules, game, hero, &rules[casting.ability]);
                more.retain(|id| !all.contains(id));
                all.extend(more);
            }
        }
        all
    }

    /// The mean worth over the hero die. A run of faces that pass the same
    /// tests is tried once. One face serves all the rolls, since worth adds up over targets.
    fn worth(self, named: &[FigureId], rehearsal: &mut Rehearsal) -> f64 {
        let Judge { rules, before: game, hero, .. } = self.judge;
        let targets = self.with_areas(named);
        let die = &rules.settings.hero_die;
        // A bit for each face: whether it passes any test, and whether the next does differently.
        let (mut passes, mut breaks) = (0u128, 1u128 << (die.len() - 1));
        let (mut count, mut needs_a_pass) = (0, true);
        for casting in self.castings() {
            let ability = &rules[casting.ability];
            needs_a_pass &=
                ability.test.is_some() && rules.effects(ability.otherwise.id()).is_empty();
            let Some(test) = &ability.test else { continue };
            let aimed = abilities::aimed(rules, game, hero, ability, &targets);
            count += if test.saving_throw { aimed.len() } else { aimed.len().min(1) };
            let strength = abilities::strength(rules, game, test, casting.level);
            for target in aimed {
                let defence = conditions::defence(rules, &game[target], test.against.id());
                let results = die.iter().rev().map(|face| test.works(*face, strength, defence));
                let works = results.fold(0, |bits, works| bits << 1 | u128::from(works));
                (passes, breaks) = (passes | works, breaks | (works ^ works >> 1));
            }
        }

        let command = Command::Use { user: hero, source: self.source, targets, face: None };
        let score = |after: &Game, figures: Option<&[FigureId]>| self.judge.worth(after, figures);
        let (mut total, mut face) = (0.0, 0);
        while face < die.len() {
            let alike = (breaks >> face).trailing_zeros() as usize + 1;
            if !needs_a_pass || passes >> face & 1 == 1 {
                let own = OwnRolls { face, count };
                let worth = rehearsal.mean(rules, game, &command, own, &score).unwrap_or(LOOP);
                total += worth * alike as f64;
            }
            face += alike;
        }
        total / die.len() as f64
    }
}
