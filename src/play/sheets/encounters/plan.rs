//! An attempt that is being put together: the party, their capability, and the chance.

use engine::game::{Event, FigureId, Kind, Stat, Task};
use engine::pack::FULL_MARKS;
use engine::rules::encounters::{self, Capability};
use engine::{Command, Refusal};
use lab::{Effort, Likelihood};
use words::t;

use crate::play::sheets::parts::dotted;
use crate::play::state::GameView;

/// A fraction with a larger denominator tells a player nothing.
const LARGEST_DENOMINATOR: u128 = 10_000;

/// All that the chance depends on.
#[derive(Clone)]
pub struct Plan {
    pub task: Task,
    pub party: Vec<FigureId>,
}

/// A hero who could join.
#[derive(Debug, Default, PartialEq)]
pub struct Member {
    pub capability: i32,
    /// What the capability is made of.
    pub parts: String,
    pub standing: Option<Standing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Down,
    Elsewhere,
    Leads,
}

impl Plan {
    /// With those who last attempted it in this round and still can, or else every hero who is ready.
    pub fn new(view: &GameView, task: Task) -> Self {
        let last = view.session.round_backward().find_map(|step| match step.events.first()? {
            Event::EncounterAttempted { task: tried, party } if *tried == task => Some(party),
            _ => None,
        });
        let is_able = |hero: &FigureId| hindrance(view, task, *hero).is_none();
        let again: Vec<_> = last.into_iter().flatten().copied().filter(is_able).collect();
        let ready = encounters::ready(view.rules, view.game, task);
        Self { task, party: if again.is_empty() { ready } else { again } }
    }

    pub fn title(&self, view: &GameView) -> String {
        match self.task {
            Task::Listed(challenge) => words::encounters::challenge(view.rules, challenge),
            Task::Quick { .. } => t!("sheet-quick-encounter"),
        }
    }

    pub fn member(&self, view: &GameView, id: FigureId) -> Option<Member> {
        let (rules, game, task) = (view.rules, view.game, self.task);
        let hero = view.figure(id)?;
        // Where tiredness costs capability, that part tells of it already.
        let tiredness = hero
            .stat(Stat::Tiredness)
            .filter(|tiredness| *tiredness > 0 && rules.settings.fatigue_step == 0)
            .map(|tiredness| t!("sheet-tiredness", tiredness = tiredness));
        let standing = if hero.is_down() {
            Some(Standing::Down)
        } else if !encounters::is_at(rules, game, task, id) {
            Some(Standing::Elsewhere)
        } else {
            let party: Vec<_> = game.heroes().filter(|id| self.party.contains(id)).collect();
            encounters::leaders(rules, game, task, &party).contains(&id).then_some(Standing::Leads)
        };
        let parts = words::encounters::capability(rules, hero, task);
        let capability = Capability::of(rules, hero, task);
        let is_own = hero.kind == Kind::Hero { card: None };
        let hint = (is_own && capability.skill == 0).then(|| t!("sheet-untrained"));
        Some(Member {
            capability: capability.value(),
            parts: dotted([parts, tiredness.unwrap_or_default(), hint.unwrap_or_default()]),
            standing,
        })
    }

    /// The chance of mastering it, or why it cannot be attempted.
    pub fn chance(&self, view: &GameView) -> Result<Likelihood, String> {
        let (rules, game, task) = (view.rules, view.game, self.task);
        lab::mastery(rules, game, task, &self.party, Effort::QUICK).map_err(|refusal| {
            let cause = (refusal == Refusal::EmptyParty).then(|| why_nobody_can(view, task));
            cause.flatten().unwrap_or_else(|| words::refusal(rules, &refusal))
        })
    }

    pub fn rest(&self) -> Command {
        Command::Rest { heroes: self.party.clone() }
    }

    /// `rolls` is what has been typed for real dice.
    pub fn attempt(&self, rolls: &[String], looter: Option<FigureId>) -> Command {
        Command::Attempt {
            task: self.task,
            party: self.party.clone(),
            rolls: rolls.iter().map(|typed| roll(typed)).collect(),
            looter: looter.filter(|looter| self.party.contains(looter)),
        }
    }
}

/// Why the rules would not let `hero` attempt `task`.
fn hindrance(view: &GameView, task: Task, hero: FigureId) -> Option<Refusal> {
    let alone = Plan { task, party: vec![hero] };
    engine::rules::check(view.rules, view.game, &alone.attempt(&[], None)).err()
}

/// What stops each hero who is at `task`, or nothing if one of them could attempt it.
fn why_nobody_can(view: &GameView, task: Task) -> Option<String> {
    let there = view.game.heroes().filter(|id| encounters::is_at(view.rules, view.game, task, *id));
    let mut refusals: Vec<_> = there.map(|id| hindrance(view, task, id)).collect::<Option<_>>()?;
    if refusals.is_empty() {
        return Some(t!("sheet-nobody-there"));
    }
    refusals.dedup();
    Some(words::paragraph(refusals.iter().map(|refusal| words::refusal(view.rules, refusal))))
}

/// How a chance was found.
pub fn basis(chance: Likelihood) -> String {
    match chance {
        Likelihood::Exact(exact) if *exact.denom() > LARGEST_DENOMINATOR => {
            t!("sheet-chance-worked-out")
        }
        Likelihood::Exact(_) => t!("sheet-chance-exact", fraction = chance.basis()),
        Likelihood::Sampled { .. } => t!("sheet-chance-sampled", interval = chance.basis()),
    }
}

/// What is not a number counts as one that is out of range.
fn roll(typed: &str) -> Option<i32> {
    Some(typed.trim()).filter(|typed| !typed.is_empty()).map(|typed| typed.parse().unwrap_or(-1))
}

/// Whether something was typed that percentile dice cannot show.
pub fn is_faulty(typed: &str) -> bool {
    roll(typed).is_some_and(|roll| !(0..FULL_MARKS).contains(&roll))
}

#[cfg(test)]
mod tests {
    use engine::game::{Challenge, Site};
    use engine::pack::Id;

    use super::*;
    use crate::play::state::testing::TestGame;

    fn trap(view: &GameView) -> Plan {
        let index = view.rules.encounters.iter().position(|other| other.name == "Trap").unwrap();
        Plan::new(view, Task::Listed(Challenge { encounter: Id::new(index), site: Site::Anywhere }))
    }

    #[test]
    fn a_plan_has_its_exact_chance_or_says_why_it_has_none() {
        let test = TestGame::reference();
        let mut plan = trap(&test.view());
        let chance = plan.chance(&test.view()).unwrap();
        assert_eq!(basis(chance), "With tiredness, exactly 339/1600.");
        plan.party.clear();
        assert!(plan.chance(&test.view()).unwrap_err().ends_with("Choose at least one hero."));
    }

    #[test]
    fn when_nobody_can_join_the_party_it_says_what_stops_each() {
        let test = TestGame::without_board();
        let task = Task::Quick { ability: test.ability("Muscle"), difficulty: 5 };
        let cause = |view: &GameView| Plan::new(view, task).chance(view).unwrap_err();
        let not_started = hindrance(&test.view(), task, test.id("Pilot")).unwrap();
        assert_eq!(cause(&test.view()), words::refusal(test.view().rules, &not_started));

        let test = test.in_a_free_game().after(Command::Referee { is_on: true });
        let everyone_tries = Plan::new(&test.view(), task).attempt(&[], None);
        let cause = cause(&test.after(everyone_tries).view());
        assert!(cause.starts_with("Pilot has no action left in this round. Medic has"), "{cause}");
    }

    #[test]
    fn a_hero_who_is_left_out_neither_leads_nor_loots() {
        let test = TestGame::reference();
        let (view, scout, guard) = (test.view(), test.id("Scout"), test.id("Guard"));
        let plan = Plan { party: vec![guard], ..trap(&view) };
        assert_eq!(plan.member(&view, guard).unwrap().standing, Some(Standing::Leads));
        assert_eq!(plan.member(&view, scout).unwrap().standing, None);
        let (task, party, rolls) = (plan.task, vec![guard], vec![Some(7), None]);
        assert_eq!(
            plan.attempt(&[" 07".into(), String::new()], Some(scout)),
            Command::Attempt { task, party, rolls, looter: None }
        );
    }

    #[test]
    fn another_try_keeps_the_party() {
        let test = TestGame::reference();
        let (task, party) = (
            Task::Quick { ability: test.ability("Archery"), difficulty: 2 },
            vec![test.id("Guard")],
        );
        assert!(Plan::new(&test.view(), task).party.len() > 1);
        let test = test.after(Command::Attempt {
            task,
            party: party.clone(),
            rolls: vec![Some(99); 5],
            looter: None,
        });
        assert_eq!(Plan::new(&test.view(), task).party, party);
    }

    #[test]
    fn a_roll_is_empty_or_from_0_to_99() {
        assert_eq!(["", "0", "99", "100", "x"].map(is_faulty), [false, false, false, true, true]);
    }
}
