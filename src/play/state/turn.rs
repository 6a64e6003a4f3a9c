//! The heroes' turns in a game without a board: whose it is, and what a tap on the map means.

use engine::game::{FigureId, Task};
use engine::pack::{Ability, Aim};
use engine::rules::targets::Spared;
use engine::rules::{self, Source, abilities, encounters, referee};
use engine::{Command, Refusal};

use super::game_view::GameView;
use super::selection::detour;

/// What the players have chosen since the last step. The rest follows from the game, so it is
/// right after an undo or a reload too.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Turn {
    pub picked: Option<FigureId>,
    pub readied: Readied,
    pub remark: Remark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Readied {
    /// The hero's first attack.
    #[default]
    Usual,
    Chosen(Source),
    Nothing,
}

/// What the line under the abilities is about.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Remark {
    #[default]
    LastStep,
    Hero,
    Ability,
    Future,
    Refused(Refused),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Refused {
    pub why: String,
    /// What does it anyway, where the players can insist.
    pub overrule: Option<Command>,
    /// The enemy that it was aimed at.
    pub target: Option<FigureId>,
}

/// What a tap on a figure or a section means.
#[derive(Debug, PartialEq)]
pub enum Tap {
    Play(Command),
    Pick(FigureId),
    /// Its card or its sheet.
    Open,
    Refused(Refused),
}

impl Refused {
    pub fn new(view: &GameView, command: &Command, refusal: &Refusal) -> Self {
        let mut why = words::refusal(view.rules, refusal);
        let mut overrules = vec![Command::Overrule(Box::new(command.clone()))];
        if let Command::Move { figures, to, .. } = command {
            overrules.push(Command::Move { figures: figures.clone(), to: *to, placed: true });
            why = words::paragraph(detour(view, figures, *to).into_iter().chain([why]));
        }
        let overrule = overrules.into_iter().find(|overrule| view.allows(overrule));
        Self { why, overrule, target: None }
    }
}

impl Turn {
    /// The one whom the players picked. Or else whoever did something last, or the next who still can.
    /// A player who has claimed heroes stays with those.
    pub fn hero(&self, view: &GameView) -> Option<FigureId> {
        let game = view.game;
        if game.ending.is_some() || game.is_waiting() {
            return None;
        }
        let last = game.turns.last().map(|spent| spent.figure);
        let order =
            game.heroes().chain(game.party.iter().copied().filter(|id| !game[*id].is_hero()));
        let in_turn = order.clone().skip_while(|id| Some(*id) != last).chain(order);
        let mut able = in_turn.filter(|id| can_go_on(view, *id));
        let picked = self.picked.filter(|id| game.in_play(*id).is_some());
        picked.or_else(|| match view.own_heroes().next() {
            Some(first) => able.find(|id| view.claimed.contains(id)).or(Some(first)),
            None => able.next(),
        })
    }

    /// What a tap on a target would use.
    pub fn aiming(&self, view: &GameView) -> Option<Use> {
        let user = self.hero(view)?;
        match self.readied {
            Readied::Nothing => None,
            Readied::Chosen(source) => Some(Use { user, source }),
            Readied::Usual => Use::all(view, user).find(|own| own.is_plain_attack(view)),
        }
    }

    pub fn tap_figure(&self, view: &GameView, id: FigureId) -> Tap {
        match self.aiming(view).and_then(|aiming| aiming.on(view, id)) {
            Some(command) => match attempt(view, command) {
                Tap::Refused(refused) => Tap::Refused(Refused { target: Some(id), ..refused }),
                tap => tap,
            },
            None if view.game.party.contains(&id) => self.tap_hero(view, id),
            None => Tap::Open,
        }
    }

    pub fn tap_hero(&self, view: &GameView, id: FigureId) -> Tap {
        let is_resting = view.game.ending.is_some() || view.game.is_waiting();
        if is_resting || self.hero(view) == Some(id) { Tap::Open } else { Tap::Pick(id) }
    }

    pub fn tap_section(&self, view: &GameView, to: i32) -> Tap {
        match self.hero(view).filter(|hero| view.game[*hero].section != Some(to)) {
            Some(hero) => attempt(view, walk(hero, to)),
            None => Tap::Open,
        }
    }
}

/// Whether a roll now would follow the last one with no turn between. Roll takes the place of Next, so
/// that may be one tap too many.
pub fn wastes_round(view: &GameView) -> bool {
    let game = view.game;
    game.is_refereed
        && game.has_begun
        && game.turns.is_empty()
        && Turn::default().hero(&GameView { claimed: &[], ..*view }).is_some()
}

pub fn walk(hero: FigureId, to: i32) -> Command {
    Command::Move { figures: vec![hero], to, placed: false }
}

fn attempt(view: &GameView, command: Command) -> Tap {
    match rules::check(view.rules, view.game, &command) {
        Ok(()) => Tap::Play(command),
        Err(refusal) => Tap::Refused(Refused::new(view, &command, &refusal)),
    }
}

/// Whether anything that is left of a figure's turn can be spent.
pub fn can_go_on(view: &GameView, id: FigureId) -> bool {
    let left = referee::allowance(view.rules, view.game, id);
    let ways = view.game.map(view.rules).zip(view.game[id].section);
    let ways = ways.map_or(&[][..], |(map, section)| map.neighbours(section));
    let can_act = || {
        Use::all(view, id).any(|own| own.is_possible(view))
            || encounters_at(view, id).next().is_some()
    };
    (left.moves > 0 && ways.iter().any(|to| view.allows(&walk(id, *to))))
        || (left.actions > 0 && can_act())
}

/// The open encounters that `hero` is in the right place for.
pub fn encounters_at<'a>(
    view: &GameView<'a>,
    hero: FigureId,
) -> impl Iterator<Item = Task> + use<'a> {
    let GameView { rules, game, .. } = *view;
    let tasks = game.pending.iter().map(|open| Task::Listed(open.challenge));
    tasks.filter(move |task| game[hero].is_hero() && encounters::is_at(rules, game, *task, hero))
}

/// One of a hero's abilities or items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Use {
    pub user: FigureId,
    pub source: Source,
}

impl Use {
    /// Abilities first. Skills, and items that have nothing left to cast, are left out.
    pub fn all<'a>(view: &GameView<'a>, user: FigureId) -> impl Iterator<Item = Self> + use<'a> {
        let (rules, hero) = (view.rules, &view.game[user]);
        let known = hero.knows().iter().filter(|ability| !rules[**ability].is_skill());
        let items = hero.items().iter().enumerate().map(|(at, _)| Source::Item(at));
        let items =
            items.filter(move |item| abilities::each_casting(rules, hero, *item).count() > 0);
        known
            .map(|ability| Source::Ability(*ability))
            .chain(items)
            .map(move |source| Self { user, source })
    }

    pub fn name<'a>(self, view: &GameView<'a>) -> &'a str {
        self.name_and_icon(view).0
    }

    pub fn name_and_icon<'a>(self, view: &GameView<'a>) -> (&'a str, &'a str) {
        let rules = view.rules;
        match self.source {
            Source::Ability(ability) => (&rules[ability].name, &rules[ability].icon),
            Source::Item(at) => match view.game[self.user].items().get(at) {
                Some(held) => (&rules[held.item].name, &rules[held.item].icon),
                None => ("", ""),
            },
        }
    }

    pub fn abilities<'a>(self, view: &GameView<'a>) -> Vec<&'a Ability> {
        let rules = view.rules;
        let castings = abilities::each_casting(rules, &view.game[self.user], self.source);
        castings.map(|casting| &rules[casting.ability]).collect()
    }

    /// An ability for one foe. An item is never used unless it is asked for.
    fn is_plain_attack(self, view: &GameView) -> bool {
        let Source::Ability(ability) = self.source else { return false };
        view.rules[ability].targets == Aim::Foe && !view.rules[ability].area
    }

    /// Whom the players must name. None if it falls on its user or on an area.
    pub fn wants(self, view: &GameView) -> Option<Aim> {
        let single = self.abilities(view).into_iter().filter(|ability| !ability.area);
        single.map(|ability| ability.targets).find(|aim| *aim != Aim::User)
    }

    /// With no target named.
    pub fn command(self) -> Command {
        Command::Use { user: self.user, source: self.source, targets: Vec::new(), face: None }
    }

    /// What a tap on `target` would play. None if it is not for such a figure.
    pub fn on(self, view: &GameView, target: FigureId) -> Option<Command> {
        let (GameView { rules, game, .. }, Self { user, source }) = (*view, self);
        let (all, is_named) = (self.abilities(view), self.wants(view).is_some());
        let suits = |ability: &&Ability| match abilities::spared(rules, game, user, ability, target)
        {
            _ if is_named && (ability.area || ability.targets == Aim::User) => false,
            Some(Spared::WrongKind) => false,
            // The referee says why a named target is out of reach.
            spared => is_named || spared.is_none(),
        };
        all.iter().any(suits).then_some(())?;
        let areas = all.iter().filter(|ability| ability.area);
        let caught: Vec<_> =
            areas.flat_map(|area| abilities::possible(rules, game, user, area)).collect();
        let others = game.everyone().filter(|id| *id != target && caught.contains(id));
        Some(Command::Use {
            user,
            source,
            targets: [target].into_iter().chain(others).collect(),
            face: None,
        })
    }

    /// Whether a tap on `target` would be taken.
    pub fn reaches(self, view: &GameView, target: FigureId) -> bool {
        self.on(view, target).is_some_and(|command| view.allows(&command))
    }

    pub fn is_possible(self, view: &GameView) -> bool {
        view.game.everyone().any(|target| self.reaches(view, target))
    }

    /// Why it cannot be used, however near a target were.
    pub fn refusal(self, view: &GameView) -> Option<Refusal> {
        let command = view.game.everyone().find_map(|target| self.on(view, target));
        let checked = rules::check(view.rules, view.game, &command.unwrap_or(self.command()));
        checked.err().filter(|refusal| !refusal.is_about_reach())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn a_phone_opens_on_the_hero_that_its_player_has_claimed() {
        let test = TestGame::without_board();
        let [pilot, medic] = ["Pilot", "Medic"].map(|name| test.id(name));
        let test = test.after(walk(pilot, 2));
        assert_eq!(Turn::default().hero(&test.view()), Some(pilot));
        assert_eq!(
            Turn::default().hero(&GameView { claimed: &[medic], ..test.view() }),
            Some(medic)
        );
    }

    fn played(test: TestGame, tap: impl FnOnce(&TestGame) -> Tap) -> TestGame {
        let Tap::Play(command) = tap(&test) else { panic!("the tap plays nothing") };
        test.after(command)
    }

    fn refused(tap: Tap) -> Refused {
        let Tap::Refused(refused) = tap else { panic!("the tap is not refused") };
        refused
    }

    #[test]
    fn a_hero_who_has_moved_and_attacked_hands_over_to_the_next() {
        let (turn, test) = (Turn::default(), TestGame::without_board());
        let test = played(test, |test| turn.tap_section(&test.view(), 2));
        assert_eq!(turn.hero(&test.view()), Some(test.id("Pilot")));
        let test = played(test, |test| turn.tap_figure(&test.view(), test.id("Brute 1")));
        assert_eq!(turn.hero(&test.view()), Some(test.id("Medic")));
    }

    #[test]
    fn a_second_roll_wastes_a_round_until_a_hero_has_done_something() {
        assert!(!wastes_round(&TestGame::without_board().view()));
        let test = TestGame::without_board().rolled(4);
        assert!(wastes_round(&test.view()));
        assert!(!wastes_round(
            &played(test, |test| Turn::default().tap_section(&test.view(), 2)).view()
        ));
    }

    #[test]
    fn a_far_section_is_refused_and_can_be_overruled() {
        let test = TestGame::without_board();
        let refused = refused(Turn::default().tap_section(&test.view(), 8));
        assert_eq!(refused.why, "Section 8 is 4 moves away, and Pilot has 1 move left.");
        let test = test.after(refused.overrule.unwrap());
        assert_eq!(test.view().game[test.id("Pilot")].section, Some(8));
    }

    #[test]
    fn a_far_enemy_is_refused_and_with_nothing_readied_it_shows_its_card() {
        let test = TestGame::without_board();
        let (view, brute) = (test.view(), test.id("Brute 1"));
        let refused = refused(Turn::default().tap_figure(&view, brute));
        assert_eq!(
            (refused.why.as_str(), refused.target),
            ("Brute 1 is too far from Pilot.", Some(brute))
        );
        let empty_handed = Turn { readied: Readied::Nothing, ..Turn::default() };
        assert_eq!(empty_handed.tap_figure(&view, brute), Tap::Open);
    }

    #[test]
    fn a_tap_on_a_friend_picks_them_unless_something_is_readied_for_them() {
        let test = TestGame::without_board();
        let (view, medic, pilot) = (test.view(), test.id("Medic"), test.id("Pilot"));
        let mut turn = Turn { picked: Some(medic), ..Turn::default() };
        assert_eq!(
            (turn.tap_figure(&view, pilot), turn.tap_figure(&view, medic)),
            (Tap::Pick(pilot), Tap::Open)
        );
        let source = Source::Ability(test.ability("Cover"));
        turn.readied = Readied::Chosen(source);
        let covers = Command::Use { user: medic, source, targets: vec![pilot], face: None };
        assert_eq!(turn.tap_figure(&view, pilot), Tap::Play(covers));
    }

    #[test]
    fn nobody_is_in_turn_once_all_have_spent_theirs() {
        let (turn, mut test) = (Turn::default(), TestGame::without_board());
        let brute = test.id("Brute 1");
        for _ in 0..3 {
            test = played(test, |test| turn.tap_section(&test.view(), 2));
            test = played(test, |test| turn.tap_figure(&test.view(), brute));
        }
        // The Dock is full now, so the Marine has only an action to spend.
        let marine = test.id("Marine");
        assert_eq!(turn.hero(&test.view()), Some(marine));
        let taunt = Use { user: marine, source: Source::Ability(test.ability("Taunt")) };
        assert_eq!(turn.hero(&test.after(taunt.command()).view()), None);
    }
}
