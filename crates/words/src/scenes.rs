//! A scene in words: how it is won and lost, how to set it up, and how it went.

use engine::Session;
use engine::game::{Cause, Ending, Event, Exit, Figure, Game, Kind};
use engine::pack::{Goal, Outcome, Rules, Scene, Trigger};
use engine::rules::scenes::round_shown;

use crate::labels::{Places, cube_list};
use crate::text::{commas, list, one_stop, paragraph, sentence, with_note, with_stop};
use crate::{Message, message, provisos, t};

/// What a scene is for: its own text, or else its first way to win.
pub fn objective(rules: &Rules, scene: &Scene) -> String {
    match scene.win.first().filter(|_| scene.objective.is_empty()) {
        Some(first) => GoalText::of(rules, scene, first).to_win(),
        None => scene.objective.clone(),
    }
}

/// The ways to win and to lose, a sentence each.
pub fn stakes(rules: &Rules, scene: &Scene) -> Vec<String> {
    stakes_within(rules, scene, scene.rounds)
}

/// The same, where a difficulty has given the scene another `limit`.
pub fn stakes_within(rules: &Rules, scene: &Scene, limit: Option<i32>) -> Vec<String> {
    let to_win = |goal: &Goal| with_stop(GoalText::of(rules, scene, goal).to_win());
    let mut stakes: Vec<String> = scene.win.iter().map(to_win).collect();
    let is_won_by_lasting = scene.win.iter().any(|goal| matches!(goal, Goal::Last(_)));
    match limit.filter(|_| !is_won_by_lasting) {
        Some(round) if scene.win.is_empty() => stakes.push(t!("rules-ends-after", round = round)),
        Some(round) => stakes.push(t!("rules-lose-after", round = round)),
        None => {}
    }
    let lose = |lose| t!("rules-lose-when", proviso = provisos::proviso(rules, lose, false));
    stakes.extend(scene.lose.iter().map(lose));
    stakes.extend(vital_npcs(rules, scene).iter().map(|npc| t!("rules-lose-npc", npc = npc)));
    if rules.heroes.iter().any(|hero| hero.health.is_some()) {
        stakes.push(t!("rules-lose-heroes"));
    }
    stakes
}

/// Why a scene ends.
pub fn ending_cause(rules: &Rules, game: &Game, ending: Ending) -> String {
    let scene = game.scene.map(|scene| &rules[scene]);
    match (ending.cause, scene) {
        (Cause::Goal(index), Some(scene)) => {
            let goal = scene.win.get(index);
            let met = |goal: &Goal| {
                let text = GoalText::of(rules, scene, goal);
                match goal {
                    Goal::Reach(section) => GoalText { met: arrival(game, *section), ..text }.met(),
                    _ => text.met(),
                }
            };
            goal.map(met).unwrap_or_default()
        }
        (Cause::Lose(index), Some(scene)) => {
            let held = |lose| sentence(provisos::proviso(rules, lose, false));
            scene.lose.get(index).map(held).unwrap_or_default()
        }
        (Cause::RoundsRanOut, _) => t!("rules-ended-rounds"),
        (Cause::NpcFell(npc), _) => t!("rules-ended-npc", npc = &game[npc].name),
        (Cause::HeroesDown, _) => t!("rules-ended-heroes"),
        (Cause::Effect | Cause::Declared, Some(scene)) => {
            one_stop(t!("rules-ended-scene", scene = &scene.name))
        }
        (Cause::Goal(_) | Cause::Lose(_) | Cause::Effect | Cause::Declared, None) => {
            t!("rules-ended-game")
        }
    }
}

/// Who has reached `section`. Heroes who are down, or who do not fit, need not have.
fn arrival(game: &Game, section: i32) -> Message {
    let mut absent = game.heroes().filter(|id| game[*id].section != Some(section)).peekable();
    if absent.peek().is_none() {
        message!("rules-met-reach")
    } else if absent.all(|id| game[id].is_down()) {
        message!("rules-met-reach-standing")
    } else {
        message!("rules-met-reach-full")
    }
}

/// "The scene is won."
pub fn ending(outcome: Outcome) -> String {
    match outcome {
        Outcome::Won => t!("rules-scene-is-won"),
        Outcome::Lost => t!("rules-scene-is-lost"),
        Outcome::Over => t!("rules-scene-is-over"),
    }
}

/// "Scene won".
pub fn ending_title(outcome: Outcome) -> String {
    match outcome {
        Outcome::Won => t!("rules-scene-won"),
        Outcome::Lost => t!("rules-scene-lost"),
        Outcome::Over => t!("rules-scene-over"),
    }
}

/// When a cue fires, as an enemy's card states it.
pub fn trigger(rules: &Rules, when: &Trigger) -> String {
    match *when {
        Trigger::Button => t!("rules-trigger-button"),
        Trigger::Raised => t!("rules-trigger-raised"),
        Trigger::Hit => t!("rules-trigger-hit"),
        Trigger::Defeated => t!("rules-trigger-defeated"),
        Trigger::AllyDefeated => t!("rules-trigger-ally-defeated"),
        Trigger::AttackHits => t!("rules-trigger-attack-hits"),
        Trigger::AttackMisses => t!("rules-trigger-attack-misses"),
        Trigger::MoveBlocked => t!("rules-trigger-move-blocked"),
        Trigger::Round(round) => t!("rules-trigger-round", round = round),
        Trigger::Every(rounds) => t!("rules-trigger-every", count = rounds),
        Trigger::Enters(section) => t!("rules-trigger-enters", section = section),
        Trigger::Reaches { ref counter, value } => {
            t!("rules-trigger-reaches", counter = &rules[counter.id()].name, value = value)
        }
    }
}

/// What to put on the physical table so that it matches the game, a line for each group of figures.
pub fn set_up(rules: &Rules, game: &Game) -> Vec<String> {
    let mut groups: Vec<Vec<&Figure>> = Vec::new();
    for figure in game.party.iter().chain(&game.board).map(|id| &game[*id]) {
        let is_like = |other: &Figure| {
            (other.section, other.enemy_card(), &other.slots)
                == (figure.section, figure.enemy_card(), &figure.slots)
        };
        match groups.iter_mut().find(|group| is_like(group[0])) {
            Some(group) => group.push(figure),
            None => groups.push(vec![figure]),
        }
    }
    // Once play is under way with the map off, only the players know where things are.
    let knows_places = !game.has_begun || game.map(rules).is_some();
    let mut lines: Vec<String> =
        groups.iter().map(|group| group_line(rules, group, knows_places)).collect();
    for enemy in game.board.iter().map(|id| &game[*id]) {
        if let Some(health) = enemy.health.filter(|health| health.now < health.max) {
            lines.push(t!(
                "rules-set-up-wounded",
                name = &enemy.name,
                now = health.now,
                max = health.max
            ));
        }
    }
    for [from, to] in game.blocks.iter().filter(|_| knows_places).map(|block| block.link) {
        lines.push(t!("rules-set-up-barrier", from = from, to = to));
    }
    lines
}

/// The scene so far in numbers, each with its caption.
pub fn summary(session: &Session) -> Vec<(String, usize)> {
    let game = session.game();
    let events = session.events_backward();
    let (mut hits, mut misses) = (0, 0);
    for event in events.take_while(|event| {
        !matches!(event, Event::SceneStarted { .. } | Event::SceneRestarted { .. })
    }) {
        if let Event::AttackMade { hit, .. } | Event::AttackAnswered { answer: Some(hit), .. } =
            event
        {
            *(if *hit { &mut hits } else { &mut misses }) += 1;
        }
    }
    let is_defeated_enemy = |figure: &&Figure| {
        matches!(figure.kind, Kind::Enemy { .. }) && figure.exit == Some(Exit::Defeated)
    };
    vec![
        (t!("log-summary-rounds"), round_shown(session.rules(), game).0.max(0) as usize),
        (t!("log-summary-defeated"), game.cast().iter().filter(is_defeated_enemy).count()),
        (t!("log-summary-hits"), hits),
        (t!("log-summary-misses"), misses),
    ]
}

/// A goal's two messages, which have the same places.
struct GoalText<'a> {
    to_win: Message,
    met: Message,
    places: Places<'a>,
}

impl<'a> GoalText<'a> {
    fn of(rules: &'a Rules, scene: &Scene, goal: &Goal) -> Self {
        let (to_win, met, places): (_, _, Places) = match goal {
            Goal::Reach(section) => {
                let npcs = vital_npcs(rules, scene);
                let places = vec![
                    ("section", (*section).into()),
                    ("count", npcs.len().into()),
                    ("npcs", list(&npcs).into()),
                ];
                (message!("rules-win-reach"), message!("rules-met-reach"), places)
            }
            Goal::AnyReach(section) => {
                let places = vec![("section", (*section).into())];
                (message!("rules-win-any-reach"), message!("rules-met-any-reach"), places)
            }
            Goal::Defeat(card) => {
                let places = vec![("enemy", rules[card.id()].name.as_str().into())];
                (message!("rules-win-defeat"), message!("rules-met-defeat"), places)
            }
            Goal::Master(encounter) => {
                let places = vec![("encounter", rules[encounter.id()].name.as_str().into())];
                (message!("rules-win-master"), message!("rules-met-master"), places)
            }
            Goal::DefeatAll => {
                (message!("rules-win-defeat-all"), message!("rules-met-defeat-all"), Vec::new())
            }
            Goal::Last(rounds) => {
                let places = vec![("count", (*rounds).into())];
                (message!("rules-win-last"), message!("rules-met-last"), places)
            }
            Goal::When(proviso) => {
                let clause = provisos::proviso(rules, proviso, false);
                let places =
                    vec![("met", sentence(clause.clone()).into()), ("proviso", clause.into())];
                (message!("rules-win-when"), message!("rules-met-parts"), places)
            }
            Goal::All(goals) => {
                let met = paragraph(goals.iter().map(|goal| Self::of(rules, scene, goal).met()));
                (message!("rules-win-all"), message!("rules-met-parts"), vec![("met", met.into())])
            }
        };
        Self { to_win, met, places }
    }

    fn to_win(&self) -> String {
        self.to_win.format(&self.places)
    }

    fn met(&self) -> String {
        self.met.format(&self.places)
    }
}

fn vital_npcs(rules: &Rules, scene: &Scene) -> Vec<String> {
    let vital = scene.npcs.iter().filter(|npc| npc.vital);
    vital.map(|npc| rules.npcs[npc.npc.id().index()].name.clone()).collect()
}

/// The figures of `group` share their section, their card and their cubes.
fn group_line(rules: &Rules, group: &[&Figure], knows_places: bool) -> String {
    let (first, count, names) = (group[0], group.len(), group_names(rules, group));
    let cubes = first.enemy_card().map(|_| cube_list(rules, &first.slots));
    match (cubes, first.section.filter(|_| knows_places)) {
        (Some(cubes), Some(section)) => t!(
            "rules-set-up-enemies-in",
            names = names,
            count = count,
            section = section,
            cubes = cubes
        ),
        (Some(cubes), None) => {
            t!("rules-set-up-enemies", names = names, count = count, cubes = cubes)
        }
        (None, Some(section)) => t!("rules-set-up-party-in", names = names, section = section),
        (None, None) => with_stop(names),
    }
}

/// "Mutant 1, 2 and 3 (A, B, C)".
fn group_names(rules: &Rules, group: &[&Figure]) -> String {
    let prefix = group[0].enemy_card().map(|card| [&rules[card].name, " "].concat());
    let name = |(index, figure): (usize, &&Figure)| {
        let prefix = prefix.as_ref().filter(|_| index > 0);
        prefix
            .and_then(|prefix| figure.name.strip_prefix(prefix))
            .unwrap_or(&figure.name)
            .to_owned()
    };
    let names = list(&group.iter().enumerate().map(name).collect::<Vec<_>>());
    let markers: Vec<String> =
        group.iter().filter_map(|figure| figure.letter()).map(String::from).collect();
    if markers.is_empty() { names } else { with_note(&names, &commas(&markers)) }
}
