//! A small pack, and a table whose dice are scripted.

use std::collections::VecDeque;
use std::sync::Arc;

use engine::chance::{Chance, Stream, Weights};
use engine::game::{Event, Figure, FigureId, Pile, Stat, Tracking};
use engine::pack::{Id, Role};
use engine::rules::{self, PlayOptions};
use engine::{Command, Game, Refusal, Rules, Session};
use serde_json::{Value, json};

pub const STARTER: &str = include_str!("../../public/packs/starter.json");
pub const FANTASY: &str = include_str!("../../public/packs/fantasy.json");
/// The two as release 1.0 had them, one on each line. No story holds their heroes and scenes together.
pub const RELEASED_PACKS: &str = include_str!("../../public/bases/560e5dd26f12fa1b.txt");
pub const MOVER: Id<Role> = Id::new(0);
pub const SNIPER: Id<Role> = Id::new(1);
pub const ROLL: Command = Command::Roll { slot: None };

/// Red attacks, blue roars, green is listed on no card. Its scene is filled by [`with_board`].
pub fn pack() -> Value {
    let drain = json!([{ "do": "change", "track": "energy", "by": -1 }]);
    let card = |id: &str, name: &str, role: &str, attack: &str| {
        json!({
            "id": id, "name": name, "role": role, "health": 3,
            "default": { "name": "Advance", "effects": [{ "do": "say", "text": "{self} moves." }] },
            "actions": {
                "red": { "name": "Attack", "effects": [{ "do": "attack", "attack": attack }] },
                "blue": { "name": "Roar", "effects": [{ "do": "add_cube", "cube": "red", "to": "others" }] }
            }
        })
    };
    json!({
        "format": 1, "id": "test", "name": "Test", "rules": {},
        "cubes": [
            { "id": "red", "name": "Red", "colour": "#ff0000" },
            { "id": "blue", "name": "Blue", "colour": "#0000ff" },
            { "id": "green", "name": "Green", "colour": "#00ff00" }
        ],
        "defences": [{ "id": "guard", "name": "Guard" }, { "id": "dodge", "name": "Dodge" }],
        "tracks": [{ "id": "energy", "name": "Energy", "max": 5 }],
        "roles": [
            {
                "id": "mover", "name": "Mover",
                "attacks": [
                    { "id": "throw", "name": "Throw", "against": "guard", "hit": drain,
                      "miss": [{ "do": "add_cube", "cube": "green" }] },
                    { "id": "hurl", "name": "Hurl", "against": "guard", "hit": drain }
                ],
                "cards": [{ "numbers": [2, 5] }, { "numbers": [3, 6] }, { "numbers": [4, 7], "copies": 2 }]
            },
            {
                "id": "sniper", "name": "Sniper",
                "attacks": [{ "id": "shot", "name": "Shot", "against": "dodge", "hit": drain }],
                "cards": [{ "numbers": [1] }, { "numbers": [9] }]
            }
        ],
        "enemies": [
            card("mutant", "Mutant", "mover", "throw"),
            card("robot", "Robot", "mover", "hurl"),
            card("sentry", "Sentry", "sniper", "shot")
        ],
        "heroes": [
            { "id": "ace", "name": "Ace", "defences": { "guard": 3, "dodge": 4 } },
            { "id": "tank", "name": "Tank", "defences": { "guard": 5 } }
        ],
        "conditions": [
            { "id": "weak", "name": "Weak", "rounds": 1, "defences": { "guard": -2 } },
            { "id": "slow", "name": "Slow", "moves": -1 },
            { "id": "loud", "name": "Loud", "target_rate_percent": 300 },
            { "id": "dazed", "name": "Dazed", "rounds": 1, "no_action": true }
        ],
        "npcs": [{ "id": "doctor", "name": "Doctor", "health": 1 }],
        "scenes": [{ "id": "test", "name": "Test" }]
    })
}

/// The pack with these enemies in its scene. "mutant rb.g" has red, blue, nothing and green.
pub fn with_board(enemies: &[&str]) -> Value {
    let enemy = |text: &&str| {
        let (card, cubes) = text.split_once(' ').unwrap();
        let colour =
            |letter| ["red", "blue", "green"].into_iter().find(|it| it.starts_with(letter));
        json!({ "enemy": card, "cubes": cubes.chars().map(colour).collect::<Vec<_>>() })
    };
    let mut pack = pack();
    pack["scenes"][0]["enemies"] = enemies.iter().map(enemy).collect();
    pack
}

/// As [`with_board`], each enemy with its section, on this map. The heroes start in 1, section 4
/// holds one figure and the others three, 1 and 3 see each other, and 6 is the objective.
///
/// ```text
/// 1 - 2 - 3 - 5 - 6
///      \- 4 -/
/// ```
pub fn with_map(enemies: &[(&str, i32)]) -> Value {
    let mut pack = with_board(&enemies.iter().map(|enemy| enemy.0).collect::<Vec<_>>());
    for (index, (_, section)) in enemies.iter().enumerate() {
        pack["scenes"][0]["enemies"][index]["section"] = json!(section);
    }
    let section = |number| {
        let sight = if [1, 3].contains(&number) { vec!["blue"] } else { vec![] };
        json!({ "number": number, "capacity": if number == 4 { 1 } else { 3 }, "sight": sight })
    };
    pack["scenes"][0]["map"] = json!({
        "sections": (1..=6).map(section).collect::<Vec<_>>(),
        "links": [[1, 2], [2, 3], [2, 4], [3, 5], [5, 4], [5, 6]],
        "start": [1]
    });
    pack
}

/// Gives the Mutant these effects for a red cube.
pub fn red_does(mut pack: Value, effects: Value) -> Value {
    pack["enemies"][0]["actions"]["red"]["effects"] = effects;
    pack
}

pub fn session(pack: &str, seed: u64) -> Session {
    Session::start(Arc::new(Rules::read(pack).unwrap()), Some(Id::new(0)), seed).unwrap()
}

pub fn find(game: &Game, name: &str) -> FigureId {
    Id::each(&game.figures).find(|(_, figure)| figure.name == name).unwrap().0
}

/// Gives the scripted picks in order, and 0 after them.
#[derive(Default)]
pub struct Script {
    pub picks: VecDeque<usize>,
    pub asked: Vec<(Stream, Vec<u32>)>,
}

impl Chance for Script {
    fn pick(&mut self, stream: Stream, weights: Weights<'_>) -> usize {
        let weights = match weights {
            Weights::Even(outcomes) | Weights::Split { outcomes, .. } => vec![1; outcomes],
            Weights::Listed(weights) => weights.to_vec(),
        };
        let pick = self.picks.pop_front().unwrap_or(0);
        assert!(weights[pick] > 0, "the script picks what cannot happen");
        self.asked.push((stream, weights));
        pick
    }
}

pub struct Table {
    pub rules: Rules,
    pub game: Game,
    pub options: PlayOptions,
    pub dice: Script,
    /// Of the last command.
    pub events: Vec<Event>,
}

impl Table {
    pub fn new(pack: &Value) -> Self {
        let rules = Rules::read(&pack.to_string()).unwrap();
        let (mut game, mut dice) = (Game::default(), Script::default());
        let events = rules::start(
            &rules,
            &mut game,
            &mut dice,
            &rules::SetUp::usual(&rules, Some(Id::new(0))),
        )
        .unwrap();
        Self { rules, game, options: PlayOptions::default(), dice, events }
    }

    pub fn of(enemies: &[&str]) -> Self {
        Self::new(&with_board(enemies))
    }

    /// With the map on, and every phase resolved at once.
    pub fn mapped(pack: &Value) -> Self {
        let mut table = Self::new(pack).one_tap();
        table.play(Command::Track { tracking: Tracking::Map });
        table
    }

    pub fn walk(&mut self, name: &str, to: i32) {
        self.play(Command::Move { figures: vec![self.id(name)], to, placed: false });
    }

    pub fn hit(&mut self, name: &str, damage: i32) {
        self.play(Command::Hit { enemy: self.id(name), damage });
    }

    pub fn section(&self, name: &str) -> i32 {
        self.figure(name).section.unwrap()
    }

    /// What the log says of the last command.
    pub fn told(&self) -> String {
        let sentences =
            self.events.iter().filter_map(|it| words::event(&self.rules, &self.game, it));
        sentences.collect::<Vec<_>>().join(" ").replace('\u{a0}', " ")
    }

    #[track_caller]
    pub fn assert_told(&self, words: &str) {
        assert!(self.told().contains(words), "{}", self.told());
    }

    pub fn one_tap(mut self) -> Self {
        self.options.one_tap = true;
        self
    }

    pub fn try_play(&mut self, command: Command, picks: &[usize]) -> Result<(), Refusal> {
        self.dice = Script { picks: picks.iter().copied().collect(), asked: Vec::new() };
        self.events =
            rules::play(&self.rules, &mut self.game, &mut self.dice, self.options, &command)?;
        assert!(self.dice.picks.is_empty(), "some scripted picks were not asked for");
        Ok(())
    }

    pub fn play(&mut self, command: Command) {
        self.try_play(command, &[]).unwrap();
    }

    pub fn refusal_text(&mut self, command: Command) -> String {
        let refusal = self.refusal(command);
        words::refusal(&self.rules, &refusal)
    }

    pub fn refusal(&mut self, command: Command) -> Refusal {
        self.try_play(command, &[]).unwrap_err()
    }

    /// The first pick is the slot. Each attack then picks a target, and a card when it is resolved.
    pub fn roll(&mut self, picks: &[usize]) {
        self.try_play(ROLL, picks).unwrap();
    }

    pub fn target(&mut self, names: &[&str], picks: &[usize]) {
        let targets = names.iter().map(|name| self.id(name)).collect();
        self.try_play(Command::Target { targets }, picks).unwrap();
    }

    pub fn set(&mut self, name: &str, stat: Stat, to: i32) {
        self.play(Command::SetStat { figure: self.id(name), stat, to });
    }

    pub fn id(&self, name: &str) -> FigureId {
        find(&self.game, name)
    }

    pub fn figure(&self, name: &str) -> &Figure {
        &self.game[self.id(name)]
    }

    pub fn energy(&self, name: &str) -> i32 {
        self.figure(name).tracks[0].unwrap()
    }

    pub fn cubes(&self, name: &str) -> String {
        let letter = |cube: &Option<Id<_>>| cube.map_or('.', |cube| ['r', 'b', 'g'][cube.index()]);
        self.figure(name).slots.iter().map(letter).collect()
    }

    /// The first number of each card in a pile.
    pub fn pile(&self, deck: Id<Role>, pile: Pile) -> Vec<i32> {
        self.game[deck][pile].iter().map(|card| self.rules.card(deck, *card).numbers[0]).collect()
    }

    /// "Mutant 1 Attack" for each action that the last command began.
    pub fn actions(&self) -> Vec<String> {
        let action = |event: &Event| {
            let Event::ActionTaken { enemy, cube, gave_way } = *event else { return None };
            let card = &self.rules[self.game[enemy].enemy_card().unwrap()];
            Some(format!(
                "{} {}",
                self.game[enemy].name,
                card.action(cube.filter(|_| !gave_way)).name
            ))
        };
        self.events.iter().filter_map(action).collect()
    }

    /// The target, the number and whether it hit, for each attack that the last command made.
    pub fn attacks(&self) -> Vec<(&str, i32, bool)> {
        let attack = |event: &Event| {
            let Event::AttackMade { shown, target, hit, .. } = *event else { return None };
            Some((self.game[target].name.as_str(), shown.number, hit))
        };
        self.events.iter().filter_map(attack).collect()
    }

    pub fn waiting_enemy(&self) -> Option<&str> {
        Some(&self.game[self.game.waiting.as_ref()?.strike.enemy].name)
    }
}

/// The refusal of an action that loops at `place`.
pub fn in_a_loop(place: &str) -> String {
    format!("The pack’s effects go round in a loop, so nothing was changed. {place}")
}
