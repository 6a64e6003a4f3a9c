//! Using an ability, for heroes, enemies and items alike.

use super::talents::Proficiency;
use super::targets::{self, Spared};
use super::{Resolver, Source, amounts, conditions};
use crate::chance::{Odds, Stream, Weights};
use crate::game::{Event, Figure, FigureId, Frame, Game, Hindrance, Stat};
use crate::pack::{Ability, Aim, Category, Effect, Gauge, Id, Rules, Test, Track, Trigger, Whom};

/// An ability as somebody uses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Casting {
    /// What is used.
    pub ability: Id<Ability>,
    /// What its amounts grow with.
    pub level: i32,
    /// Its place among the abilities of an item, if it comes from one.
    pub power: Option<usize>,
}

/// What `user` casts by using `source`: one ability, or each of an item's that has a charge left.
pub fn castings(rules: &Rules, user: &Figure, source: Source) -> Vec<Casting> {
    each_casting(rules, user, source).collect()
}

/// [`castings`] without a list, for the Lab, which asks at every turn.
pub fn each_casting(rules: &Rules, user: &Figure, source: Source) -> impl Iterator<Item = Casting> {
    let (mut own, powers, charges) = match source {
        Source::Ability(ability) => {
            let level = Proficiency::of(rules, user, ability).level();
            (Some(Casting { ability, level, power: None }), &[][..], &[][..])
        }
        Source::Item(at) => match user.items().get(at) {
            Some(carried) => (None, &rules[carried.item].abilities[..], &carried.charges[..]),
            None => (None, &[][..], &[][..]),
        },
    };
    let charged = powers.iter().enumerate().filter(|(power, _)| charges[*power] != 0);
    let mut from_item = charged.map(|(power, listed)| Casting {
        ability: listed.ability.id(),
        level: listed.level,
        power: Some(power),
    });
    std::iter::from_fn(move || own.take().or_else(|| from_item.next()))
}

/// Why `user` cannot cast this. An item costs nothing and ignores the species.
pub fn hindrance(rules: &Rules, user: &Figure, casting: Casting) -> Option<Hindrance> {
    let (ability, is_own) = (&rules[casting.ability], casting.power.is_none());
    if is_own && Proficiency::of(rules, user, casting.ability).category == Category::Forbidden {
        return Some(Hindrance::Forbidden);
    }
    if let Some(condition) =
        ability.barred_by.iter().find(|condition| conditions::has(rules, user, condition.id()))
    {
        return Some(Hindrance::Barred(condition.id()));
    }
    let cost = ability.cost.as_ref().filter(|_| is_own)?;
    (user.stat(Stat::Track(cost.track.id()))? < cost.amount).then_some(Hindrance::CannotPay)
}

/// Why `ability` would not pick `target`. The players may still name one that is only too far.
pub fn spared(
    rules: &Rules,
    game: &Game,
    user: FigureId,
    ability: &Ability,
    target: FigureId,
) -> Option<Spared> {
    let is_foe = game[user].enemy_card().is_some() != game[target].enemy_card().is_some();
    let is_meant = match ability.targets {
        Aim::User => user == target,
        Aim::Foe => is_foe && !game[target].is_down(),
        Aim::Ally => !is_foe,
        Aim::Anyone => true,
    };
    if !is_meant {
        return Some(Spared::WrongKind);
    }
    targets::out_of_reach(game.map(rules)?, game, user, target, ability.range, ability.sight)
}

/// Those that `ability` picks from.
pub fn possible(rules: &Rules, game: &Game, user: FigureId, ability: &Ability) -> Vec<FigureId> {
    game.everyone().filter(|id| spared(rules, game, user, ability, *id).is_none()).collect()
}

/// Who `ability` falls on when the players have `named` these. If none of them suits, an area
/// ability takes everyone in reach, and one for the user or an ally takes the user.
pub fn aimed(
    rules: &Rules,
    game: &Game,
    user: FigureId,
    ability: &Ability,
    named: &[FigureId],
) -> Vec<FigureId> {
    let fits = |id: &FigureId| spared(rules, game, user, ability, *id) != Some(Spared::WrongKind);
    let most = if ability.area { named.len() } else { 1 };
    let chosen: Vec<FigureId> = named.iter().copied().filter(fits).take(most).collect();
    match ability.targets {
        _ if !chosen.is_empty() => chosen,
        _ if ability.area => possible(rules, game, user, ability),
        Aim::User | Aim::Ally => vec![user],
        Aim::Foe | Aim::Anyone => chosen,
    }
}

/// The chance that the test of `casting` goes the user's way against `target`, if it has a test.
pub fn chance(rules: &Rules, game: &Game, casting: Casting, target: &Figure) -> Option<Odds> {
    let (test, die) = (rules[casting.ability].test.as_ref()?, &rules.settings.hero_die);
    let (strength, defence) = strength_and_defence(rules, game, test, casting.level, target);
    let ways = die.iter().filter(|face| test.works(**face, strength, defence)).count();
    Some(Odds { ways: ways as u64, out_of: die.len() as u64 })
}

/// The health that `ability` takes from its target when it works, or gives if that is negative.
pub fn damage(rules: &Rules, game: &Game, ability: &Ability, level: i32) -> i32 {
    let loss = |effect: &Effect| {
        let Effect::Change { track: Gauge::Health, by, to: Whom::Target } = effect else {
            return 0;
        };
        -amounts::value(rules, game, by, level, None)
    };
    rules.effects(ability.effects.id()).iter().map(loss).fold(0, i32::saturating_add)
}

/// Whether `ability` can change this track of its target.
pub fn changes(rules: &Rules, ability: &Ability, track: Id<Track>) -> bool {
    let mut effects = [&ability.effects, &ability.otherwise]
        .into_iter()
        .flat_map(|script| rules.effects(script.id()));
    effects.any(|effect| {
        matches!(effect, Effect::Change { track: Gauge::Track(changed), to: Whom::Target, .. } if changed.id() == track)
    })
}

/// The strength of `test` at `level`, as things stand.
pub fn strength(rules: &Rules, game: &Game, test: &Test, level: i32) -> i32 {
    match test.strength.of {
        Some(_) => amounts::value(rules, game, &test.strength, level, None),
        None => test.strength_at(level),
    }
}

fn strength_and_defence(
    rules: &Rules,
    game: &Game,
    test: &Test,
    level: i32,
    target: &Figure,
) -> (i32, i32) {
    (strength(rules, game, test, level), conditions::defence(rules, target, test.against.id()))
}

impl Resolver<'_> {
    /// A hero's action. `face` is that of a real die, for the first test.
    pub(super) fn use_by_hand(
        &mut self,
        user: FigureId,
        source: Source,
        named: &[FigureId],
        mut face: Option<i32>,
    ) {
        let (own, from_item);
        let castings = match source {
            Source::Ability(_) => {
                own = each_casting(self.rules, &self.game[user], source).next();
                own.as_slice()
            }
            Source::Item(at) => {
                from_item = castings(self.rules, &self.game[user], source);
                self.spend_charges(user, at, &from_item);
                from_item.as_slice()
            }
        };
        for &casting in castings {
            let ability = &self.rules[casting.ability];
            let targets = aimed(self.rules, self.game, user, ability, named);
            // An effect on many figures counts once toward a loop.
            self.spent -= (targets.len().saturating_sub(1)
                * self.rules.effects(ability.effects.id()).len()) as i32;
            self.cast(user, casting, targets, &mut face);
        }
    }

    /// An ability that an effect uses. It keeps the target of `frame` if that suits, or draws one.
    pub(super) fn use_by_effect(&mut self, id: Id<Ability>, level: Option<i32>, frame: Frame) {
        let Some(user) = frame.actor else { return };
        let (figure, ability) = (&self.game[user], &self.rules[id]);
        let own =
            if figure.is_hero() { Proficiency::of(self.rules, figure, id).level() } else { 1 };
        let casting = Casting { ability: id, level: level.unwrap_or(own), power: None };
        let mut targets = possible(self.rules, self.game, user, ability);
        if !ability.area && hindrance(self.rules, figure, casting).is_none() {
            match frame.target.filter(|target| targets.contains(target)) {
                Some(kept) => targets.retain(|target| *target == kept),
                None => self.keep_one(&mut targets),
            }
        }
        self.cast(user, casting, targets, &mut None);
    }

    fn cast(
        &mut self,
        user: FigureId,
        casting: Casting,
        targets: Vec<FigureId>,
        face: &mut Option<i32>,
    ) {
        let (id, level, ability) = (casting.ability, casting.level, &self.rules[casting.ability]);
        let why = hindrance(self.rules, &self.game[user], casting);
        if let Some(why) = why.or(targets.is_empty().then_some(Hindrance::NoTarget)) {
            return self.emit(Event::AbilityFailed { user, ability: id, why });
        }
        self.emit(Event::AbilityUsed { user, ability: id, level, targets: targets.clone() });
        if casting.power.is_none() {
            self.pay(user, id);
        }
        // The user rolls once for all its targets, but each makes its own saving throw.
        let mut shared = None;
        for target in targets {
            let works = ability.test.as_ref().is_none_or(|test| {
                let roll = shared.or(face.take()).unwrap_or_else(|| self.roll_hero_die());
                shared = Some(roll).filter(|_| !test.saving_throw);
                let (strength, defence) =
                    strength_and_defence(self.rules, self.game, test, level, &self.game[target]);
                let works = test.works(roll, strength, defence);
                self.emit(Event::TestRolled {
                    ability: id,
                    target,
                    roll,
                    strength,
                    defence,
                    works,
                });
                works
            });
            let script = if works { &ability.effects } else { &ability.otherwise };
            self.queued.push(Frame { level, ..Frame::new(script.id(), Some(user), Some(target)) });
            let is_attack =
                ability.test.is_some() || damage(self.rules, self.game, ability, level) > 0;
            if is_attack && self.game[user].is_hero() && self.game.board.contains(&target) {
                if works {
                    self.emit(Event::EnemyHit { enemy: target });
                    self.trigger_for(target, Trigger::Hit, Some(user));
                }
                let when = if works { Trigger::AttackHits } else { Trigger::AttackMisses };
                self.trigger_for(user, when, Some(target));
            }
        }
    }

    pub(super) fn pay(&mut self, user: FigureId, ability: Id<Ability>) {
        if let Some(cost) = &self.rules[ability].cost {
            self.change_stat(user, Stat::Track(cost.track.id()), -cost.amount);
        }
    }

    fn roll_hero_die(&mut self) -> i32 {
        let die = &self.rules.settings.hero_die;
        die[self.chance.pick(Stream::HeroDie, Weights::Even(die.len()))]
    }
}
