//! The work that a game would be without the app, and the components that it would need.

use engine::game::{Event, FigureId, Game};
use engine::pack::{Ability, Condition, Cube, Cue, Enemy, Id, Passage, Role, RollTable, Rules};
use serde::{Deserialize, Serialize};

/// What the players' hands would do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    pub draws: u64,
    pub cube_moves: u64,
    /// Of an enemy's card, a cue, a table or a passage.
    pub look_ups: u64,
}

/// What the work is done for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    /// An enemy's action for a cube, or its default.
    Action(Id<Enemy>, Option<Id<Cube>>),
    Cue(Id<Cue>),
    Ability(Id<Ability>),
    Table(Id<RollTable>),
    Passage(Id<Passage>),
    /// What a hero's move, attempt or rest leads to.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Component {
    /// A marker, with a card's slots.
    Enemy(Id<Enemy>),
    Cube(Id<Cube>),
    Deck(Id<Role>),
    Condition(Id<Condition>),
    Barrier,
}

/// The counts of some trials. The set-up itself is no part of any round, so it is left out of the work.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cardboard {
    /// The enemy phases that were played.
    pub rounds: u64,
    pub by_rule: Vec<(Rule, Work)>,
    /// By the enemy whose card is read, whose attack is drawn or whose cubes move.
    pub by_enemy: Vec<(Id<Enemy>, Work)>,
    /// The most of each that were on the table at once, after any step. A deck counts its cards.
    pub components: Vec<(Component, u64)>,
}

impl Rule {
    /// Settles the order of equals, which would otherwise depend on the order of the answers.
    pub fn order(self) -> [usize; 3] {
        match self {
            Rule::Action(card, cube) => [0, card.index(), cube.map_or(usize::MAX, Id::index)],
            Rule::Cue(cue) => [1, cue.index(), 0],
            Rule::Ability(ability) => [2, ability.index(), 0],
            Rule::Table(table) => [3, table.index(), 0],
            Rule::Passage(passage) => [4, passage.index(), 0],
            Rule::Other => [5, 0, 0],
        }
    }
}

impl Component {
    /// By kind, and then in the pack's order.
    pub fn order(self) -> [usize; 2] {
        match self {
            Component::Enemy(card) => [0, card.index()],
            Component::Cube(cube) => [1, cube.index()],
            Component::Deck(deck) => [2, deck.index()],
            Component::Condition(condition) => [3, condition.index()],
            Component::Barrier => [4, 0],
        }
    }
}

impl Work {
    const DRAW: Self = Self { draws: 1, cube_moves: 0, look_ups: 0 };
    const LOOK_UP: Self = Self { draws: 0, cube_moves: 0, look_ups: 1 };

    fn cubes(cube_moves: usize) -> Self {
        Self { cube_moves: cube_moves as u64, ..Self::default() }
    }

    pub fn add(&mut self, more: Self) {
        self.draws += more.draws;
        self.cube_moves += more.cube_moves;
        self.look_ups += more.look_ups;
    }

    /// Draws, cube moves and look-ups.
    pub fn parts(self) -> [u64; 3] {
        [self.draws, self.cube_moves, self.look_ups]
    }

    pub fn total(self) -> u64 {
        self.parts().iter().sum()
    }
}

impl Cardboard {
    pub fn total(&self) -> Work {
        let mut total = Work::default();
        self.by_rule.iter().for_each(|(_, work)| total.add(*work));
        total
    }

    /// Adds the trials of `other`.
    pub fn merge(&mut self, other: &Self) {
        self.rounds += other.rounds;
        other.by_rule.iter().for_each(|(rule, work)| entry(&mut self.by_rule, *rule).add(*work));
        other.by_enemy.iter().for_each(|(card, work)| entry(&mut self.by_enemy, *card).add(*work));
        other.components.iter().for_each(|(component, count)| self.need(*component, *count));
    }

    /// Counts only what the first round's cues do.
    pub(crate) fn count_set_up(&mut self, rules: &Rules, game: &Game, events: &[Event]) {
        let first = events.iter().position(|event| matches!(event, Event::RoundStarted { .. }));
        self.count(rules, game, &events[first.unwrap_or(0)..]);
    }

    /// Counts one step. Its work goes to the rule that began last. `game` is the game after the step.
    pub(crate) fn count(&mut self, rules: &Rules, game: &Game, events: &[Event]) {
        let (mut rule, mut acting) =
            (Rule::Other, game.phase.and_then(|phase| Some(phase.acting?.enemy)));
        let card = |figure: FigureId| game[figure].enemy_card();
        for event in events {
            let (work, figure) = match *event {
                Event::DieRolled { .. } => {
                    self.rounds += 1;
                    continue;
                }
                Event::ActionTaken { enemy, cube, gave_way } => {
                    let Some(card) = card(enemy) else { continue };
                    let cube =
                        cube.filter(|cube| !gave_way && rules[card].actions.get(*cube).is_some());
                    (rule, acting) = (Rule::Action(card, cube), Some(enemy));
                    (Work::LOOK_UP, acting)
                }
                Event::CueFired { cue, actor } => {
                    (rule, acting) = (Rule::Cue(cue), actor);
                    (Work::LOOK_UP, actor)
                }
                Event::AbilityUsed { user, ability, .. } if game[user].is_hero() => {
                    rule = Rule::Ability(ability);
                    continue;
                }
                Event::TableRolled { table, stays_out, .. } => {
                    rule = Rule::Table(table);
                    (if stays_out { Work::DRAW } else { Work::LOOK_UP }, None)
                }
                Event::PassageTold { passage, .. } => {
                    rule = Rule::Passage(passage);
                    (Work::LOOK_UP, None)
                }
                Event::OptionTaken { passage, .. } => {
                    rule = Rule::Passage(passage);
                    continue;
                }
                Event::CardDrawn { deck, .. } => {
                    self.need(Component::Deck(deck), game[deck].size() as u64);
                    (Work::DRAW, acting)
                }
                // One cube goes, the others slide down, and the new one comes.
                Event::CubeAdded { enemy, pushed_out: Some(_), slot, .. } => {
                    (Work::cubes(slot + 2), Some(enemy))
                }
                Event::CubeAdded { enemy, .. } | Event::CubeRemoved { enemy, .. } => {
                    (Work::cubes(1), Some(enemy))
                }
                Event::FigureArrived { id, ref figure } => {
                    (Work::cubes(figure.slots.iter().flatten().count()), Some(id))
                }
                _ => continue,
            };
            entry(&mut self.by_rule, rule).add(work);
            if let Some(card) = figure.and_then(card) {
                entry(&mut self.by_enemy, card).add(work);
            }
        }
        self.count_components(game);
    }

    fn count_components(&mut self, game: &Game) {
        let mut now = vec![(Component::Barrier, game.blocks.len() as u64)];
        for figure in game.everyone().map(|id| &game[id]) {
            let marker = figure.enemy_card().map(Component::Enemy);
            let cubes = figure.slots.iter().flatten().copied().map(Component::Cube);
            let tokens = figure.conditions.iter().map(|held| Component::Condition(held.condition));
            marker
                .into_iter()
                .chain(cubes)
                .chain(tokens)
                .for_each(|component| *entry(&mut now, component) += 1);
        }
        now.into_iter()
            .filter(|(_, count)| *count > 0)
            .for_each(|(component, count)| self.need(component, count));
    }

    fn need(&mut self, component: Component, count: u64) {
        let most = entry(&mut self.components, component);
        *most = count.max(*most);
    }
}

/// The value for `key`, which the list gains if it lacks it.
pub(crate) fn entry<K: PartialEq, V: Default>(list: &mut Vec<(K, V)>, key: K) -> &mut V {
    let at = list.iter().position(|(other, _)| *other == key).unwrap_or_else(|| {
        list.push((key, V::default()));
        list.len() - 1
    });
    &mut list[at].1
}
