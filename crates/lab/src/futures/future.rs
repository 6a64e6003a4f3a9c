//! What enemy phases came to, added up by their chances. Each chance is from 0 to 1.

use engine::game::{Event, FigureId, Game};
use engine::pack::Rules;

/// One [`Future`] for each face of the die.
#[derive(Clone, Debug, PartialEq)]
pub struct Futures {
    pub faces: Vec<Future>,
}

/// What follows if the die shows one face.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Future {
    /// Every branch was walked. Otherwise its chances come from samples.
    pub is_exact: bool,
    /// The fewest and the most enemies that attack.
    pub attackers: (usize, usize),
    /// In the order that the enemies act.
    pub intents: Vec<Intent>,
    /// The heroes and NPCs who may be hit, each with the chance of at least one hit.
    pub dangers: Vec<(FigureId, f64)>,
}

/// What one enemy may do.
#[derive(Clone, Debug, PartialEq)]
pub struct Intent {
    pub enemy: FigureId,
    /// By name. None is a skipped turn.
    pub actions: Vec<(Option<String>, f64)>,
    /// The sections that its own turn may take it to.
    pub moves: Vec<(i32, f64)>,
    /// Those whom it may attack.
    pub targets: Vec<(FigureId, f64)>,
}

/// One way that a phase went.
#[derive(Default)]
pub(super) struct Branch<'a> {
    turns: Vec<Turn<'a>>,
    hit: Vec<FigureId>,
}

struct Turn<'a> {
    enemy: FigureId,
    action: Option<&'a str>,
    goes_to: Option<i32>,
    targets: Vec<FigureId>,
}

impl Futures {
    /// The chance that `figure` is hit in this round, whatever the die shows.
    pub fn danger(&self, figure: FigureId) -> f64 {
        self.faces.iter().map(|face| face.danger(figure)).sum::<f64>() / self.faces.len() as f64
    }

    pub fn is_exact(&self) -> bool {
        self.faces.iter().all(|face| face.is_exact)
    }
}

impl Future {
    pub(super) fn exact() -> Self {
        Self { is_exact: true, ..Self::default() }
    }

    /// The chance that `figure` is hit.
    pub fn danger(&self, figure: FigureId) -> f64 {
        self.dangers.iter().find(|(other, _)| *other == figure).map_or(0.0, |(_, chance)| *chance)
    }

    pub fn intent(&self, enemy: FigureId) -> Option<&Intent> {
        self.intents.iter().find(|intent| intent.enemy == enemy)
    }

    pub(super) fn add(&mut self, branch: &Branch, chance: f64) {
        let attackers = branch.turns.iter().filter(|turn| !turn.targets.is_empty()).count();
        let (fewest, most) = if self.intents.is_empty() { (attackers, 0) } else { self.attackers };
        self.attackers = (fewest.min(attackers), most.max(attackers));
        branch.hit.iter().for_each(|figure| count(&mut self.dangers, *figure, chance));
        for &Turn { enemy, action, goes_to, ref targets } in &branch.turns {
            let known = self.intents.iter().position(|intent| intent.enemy == enemy);
            let at = known.unwrap_or_else(|| {
                let (actions, moves, targets) = Default::default();
                self.intents.push(Intent { enemy, actions, moves, targets });
                self.intents.len() - 1
            });
            let intent = &mut self.intents[at];
            count(&mut intent.actions, action.map(str::to_owned), chance);
            goes_to.into_iter().for_each(|section| count(&mut intent.moves, section, chance));
            targets.iter().for_each(|target| count(&mut intent.targets, *target, chance));
        }
    }
}

/// Adds to the chance of `outcome`, and keeps the likeliest first.
fn count<T: PartialEq>(chances: &mut Vec<(T, f64)>, outcome: T, chance: f64) {
    let mut at = chances.iter().position(|(other, _)| *other == outcome).unwrap_or(chances.len());
    match chances.get_mut(at) {
        Some((_, sum)) => *sum += chance,
        None => chances.push((outcome, chance)),
    }
    while at > 0 && chances[at].1 > chances[at - 1].1 {
        chances.swap(at, at - 1);
        at -= 1;
    }
}

impl<'a> Branch<'a> {
    /// Takes in `events`, as far as the end of the phase. An enemy's ability that works on a hero is a hit.
    pub fn follow(&mut self, rules: &'a Rules, game: &Game, events: &[Event]) {
        let is_enemy = |id: FigureId| game[id].enemy_card().is_some();
        let mut is_cast_by_enemy = false;
        for event in events.iter().take_while(|event| !matches!(event, Event::PhaseEnded)) {
            match *event {
                Event::ActionTaken { enemy, cube, gave_way } => {
                    let card = game[enemy].enemy_card().map(|card| &rules[card]);
                    self.begin(
                        enemy,
                        card.map(|card| &*card.action(cube.filter(|_| !gave_way)).name),
                    );
                }
                Event::EnemySkipped { enemy, .. } => self.begin(enemy, None),
                Event::OptionChosen { effect, option: Some(option) } if effect.cue.is_none() => {
                    if let Some(turn) =
                        self.turn(effect.actor).filter(|turn| turn.targets.is_empty())
                    {
                        turn.action =
                            Some(&rules.effects(effect.script)[effect.next].options()[option].name);
                    }
                }
                Event::FigureMoved { figure, ref path, .. } => {
                    if let Some(turn) = self.turn(Some(figure)) {
                        turn.goes_to = path.last().copied().or(turn.goes_to);
                    }
                }
                Event::AttackMade { shown, target, hit, .. } => {
                    self.attack(shown.strike.enemy, target, hit)
                }
                Event::AbilityUsed { user, ability, ref targets, .. } => {
                    is_cast_by_enemy = is_enemy(user);
                    for &target in targets.iter().filter(|id| is_cast_by_enemy && !is_enemy(**id)) {
                        self.attack(user, target, rules[ability].test.is_none());
                    }
                }
                Event::TestRolled { target, works: true, .. }
                    if is_cast_by_enemy && !is_enemy(target) =>
                {
                    note(&mut self.hit, target);
                }
                _ => {}
            }
        }
    }

    fn begin(&mut self, enemy: FigureId, action: Option<&'a str>) {
        self.turns.push(Turn { enemy, action, goes_to: None, targets: Vec::new() });
    }

    /// The turn under way, if it is that of `enemy`.
    fn turn(&mut self, enemy: Option<FigureId>) -> Option<&mut Turn<'a>> {
        self.turns.last_mut().filter(|turn| Some(turn.enemy) == enemy)
    }

    fn attack(&mut self, enemy: FigureId, target: FigureId, hits: bool) {
        if let Some(turn) = self.turn(Some(enemy)) {
            note(&mut turn.targets, target);
        }
        if hits {
            note(&mut self.hit, target);
        }
    }
}

fn note(figures: &mut Vec<FigureId>, figure: FigureId) {
    if !figures.contains(&figure) {
        figures.push(figure);
    }
}
