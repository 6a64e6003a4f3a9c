//! A scene in words: how it is won and lost, how to set it up, and how it went.

use super::{counted, list, moves, sentence};
use crate::Session;
use crate::game::{Cause, Ending, Event, Exit, Figure, Game, Kind};
use crate::pack::{Goal, Outcome, Rules, Scene, Trigger};

/// What a scene is for: its own text, or else its first way to win.
pub fn objective(rules: &Rules, scene: &Scene) -> String {
    match scene.win.first().filter(|_| scene.objective.is_empty()) {
        Some(first) => way_to_win(rules, scene, first),
        None => scene.objective.clone(),
    }
}

fn way_to_win(rules: &Rules, scene: &Scene, way: &Goal) -> String {
    ["Win: ", &goal(rules, scene, way)].concat()
}

/// The ways to win and to lose, a sentence each.
pub fn stakes(rules: &Rules, scene: &Scene) -> Vec<String> {
    let mut stakes: Vec<String> =
        scene.win.iter().map(|it| way_to_win(rules, scene, it) + ".").collect();
    if let Some(rounds) =
        scene.rounds.filter(|_| !scene.win.iter().any(|it| matches!(it, Goal::Last(_))))
    {
        let verb = if scene.win.is_empty() { "It ends" } else { "Lose" };
        stakes.push(format!("{verb}: round {rounds} is over."));
    }
    stakes.extend(vital(rules, scene).iter().map(|name| format!("Lose: {name} falls.")));
    if rules.heroes.iter().any(|hero| hero.health.is_some()) {
        stakes.push("Lose: every hero is down.".to_owned());
    }
    stakes
}

fn vital(rules: &Rules, scene: &Scene) -> Vec<String> {
    let vital = scene.npcs.iter().filter(|npc| npc.vital);
    vital.map(|npc| rules.npcs[npc.npc.id().index()].name.clone()).collect()
}

fn goal(rules: &Rules, scene: &Scene, goal: &Goal) -> String {
    match goal {
        Goal::Reach(section) => {
            let runners = list(&[vec!["all the heroes".to_owned()], vital(rules, scene)].concat());
            format!("{runners} are in section {section}")
        }
        Goal::AnyReach(section) => format!("a hero is in section {section}"),
        Goal::Defeat(card) => format!("every {} is defeated", rules[card.id()].name),
        Goal::Master(encounter) => format!("{} is mastered", rules[encounter.id()].name),
        Goal::DefeatAll => "every enemy is defeated".to_owned(),
        Goal::Last(rounds) => format!("the party has lasted {}", counted(*rounds, "round")),
    }
}

/// Why a scene ends.
pub fn ending_cause(rules: &Rules, game: &Game, ending: Ending) -> String {
    let scene = game.scene.map(|scene| &rules[scene]);
    sentence(match ending.cause {
        Cause::Goal(index) => {
            let met = scene.and_then(|scene| Some(goal(rules, scene, scene.win.get(index)?)));
            met.unwrap_or_default()
        }
        Cause::RoundsRanOut => "the last round is over".to_owned(),
        Cause::NpcFell(npc) => format!("{} has fallen", game[npc].name),
        Cause::HeroesDown => "every hero is down".to_owned(),
        Cause::Effect | Cause::Declared => {
            format!("so ends {}", scene.map_or("the game", |it| &it.name))
        }
    })
}

/// "won", "lost" or "over".
pub fn outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => "won",
        Outcome::Lost => "lost",
        Outcome::Over => "over",
    }
}

/// When a cue fires, as an enemy's card states it.
pub fn trigger(when: Trigger) -> String {
    match when {
        Trigger::Button => "When the players tap it".to_owned(),
        Trigger::Raised => "When it is raised".to_owned(),
        Trigger::Hit => "When it is hit".to_owned(),
        Trigger::Defeated => "When it is defeated".to_owned(),
        Trigger::AllyDefeated => "When an ally is defeated".to_owned(),
        Trigger::AttackHits => "When its attack hits".to_owned(),
        Trigger::AttackMisses => "When its attack misses".to_owned(),
        Trigger::MoveBlocked => "When its move is blocked".to_owned(),
        Trigger::Round(round) => format!("When round {round} starts"),
        Trigger::Every(gap) => format!("Every {}", counted(gap, "round")),
        Trigger::Enters(section) => format!("When a hero enters section {section}"),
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
    for block in game.blocks.iter().filter(|_| knows_places) {
        lines.push(format!("A barrier on {}.", moves::link(block.link)));
    }
    lines
}

fn group_line(rules: &Rules, group: &[&Figure], knows_places: bool) -> String {
    let first = group[0];
    let card = first.enemy_card().map(|card| [&rules[card].name, " "].concat());
    let name = |(index, figure): (usize, &&Figure)| {
        let short =
            card.as_ref().filter(|_| index > 0).and_then(|card| figure.name.strip_prefix(card));
        short.unwrap_or(&figure.name).to_owned()
    };
    let mut line = list(&group.iter().enumerate().map(name).collect::<Vec<_>>());
    let letters: Vec<String> =
        group.iter().filter_map(|it| it.letter()).map(String::from).collect();
    if !letters.is_empty() {
        line += &format!(" ({})", letters.join(", "));
    }
    if let Some(section) = first.section.filter(|_| knows_places) {
        line += &format!(" in section {section}");
    }
    let mut cubes = Vec::new();
    for (at, id) in first.slots.iter().enumerate().filter_map(|(at, cube)| Some((at, (*cube)?))) {
        let cube = &rules[id];
        let slots = (1..).zip(&first.slots).filter(|(_, held)| **held == Some(id));
        let slots: Vec<String> = slots.map(|(slot, _): (i32, _)| slot.to_string()).collect();
        if !first.slots[..at].contains(&Some(id)) {
            cubes.push(format!(
                "{} in slot{} {}",
                cube.name,
                if slots.len() > 1 { "s" } else { "" },
                list(&slots)
            ));
        }
    }
    if card.is_some() {
        let cubes = if cubes.is_empty() { "no cubes".to_owned() } else { cubes.join(", ") };
        line += &[if group.len() > 1 { ", each with " } else { ", with " }, &cubes].concat();
    }
    sentence(line)
}

/// The scene so far in figures, each with its caption.
pub fn summary(session: &Session) -> Vec<(&'static str, usize)> {
    let game = session.game();
    let events = session.events_backward();
    let (mut hits, mut misses) = (0, 0);
    for event in events.take_while(|event| !matches!(event, Event::SceneStarted { .. })) {
        if let Event::AttackMade { hit, .. } | Event::AttackAnswered { answer: Some(hit), .. } =
            event
        {
            *(if *hit { &mut hits } else { &mut misses }) += 1;
        }
    }
    let is_beaten =
        |it: &&Figure| matches!(it.kind, Kind::Enemy { .. }) && it.exit == Some(Exit::Defeated);
    vec![
        ("Rounds", game.round.max(0) as usize),
        ("Enemies defeated", game.cast().iter().filter(is_beaten).count()),
        ("Hits taken", hits),
        ("Attacks that missed", misses),
    ]
}
