//! The small pack with abilities, species and items, and the commands that use them.

use engine::game::{Challenge, Event, FigureId, Site, Stat, Task};
use engine::pack::{Ability, Id};
use engine::rules::Source;
use engine::{Command, Rules};
use serde_json::{Value, json};

use crate::table::*;

/// The first encounter of the pack, wherever the party is.
pub const LOCK: Task = Task::Listed(Challenge { encounter: Id::new(0), site: Site::Anywhere });

/// Adds the heroes' side to `pack`. Ace has Stealth 60 and Tank 50, and a Mutant has 30 health.
pub fn equipped(mut pack: Value) -> Value {
    let skill = |name: &str| json!({ "id": name.to_lowercase(), "name": name });
    let health = |base, per| json!([{ "do": "change", "track": "health", "by": { "base": base, "per": per } }]);
    pack["abilities"] = json!([
        { "id": "strike", "name": "Strike", "targets": "foe", "effects": health(-1, 5),
          "test": { "against": "guard", "strength": { "base": 1, "per": 2 } } },
        { "id": "fireball", "name": "Fireball", "targets": "foe", "area": true, "effects": health(-1, 2) },
        { "id": "missile", "name": "Magic Missile", "targets": "foe", "effects": health(-1, 1) },
        { "id": "heal", "name": "Heal", "targets": "ally", "effects": health(1, 2) },
        skill("Archery"), skill("Stealth"), skill("Mining"), skill("Smithing"), skill("Hiding"),
        skill("Pickpocketing")
    ]);
    let primary =
        |ability, bonus| json!({ "ability": ability, "category": "primary", "bonus": bonus });
    pack["species"] = json!([
        { "id": "elf", "name": "Elf", "abilities": [
            primary("archery", 15), { "ability": "stealth", "bonus": 10 },
            { "ability": "mining", "category": "restricted" }, { "ability": "fireball", "category": "forbidden" }] },
        { "id": "dwarf", "name": "Dwarf", "abilities": [primary("mining", 20), primary("smithing", 15)] },
        { "id": "halfling", "name": "Halfling", "abilities": [
            primary("hiding", 15), { "ability": "pickpocketing", "bonus": 10 }] }
    ]);
    let item = |id, name, ability, level, charges| json!({ "id": id, "name": name, "abilities": [{ "ability": ability, "level": level, "charges": charges }] });
    pack["items"] = json!([
        item("scroll", "Scroll of Fireball", "fireball", 10, 1),
        item("wand", "Wand of Magic Missile", "missile", 5, 20),
        item("potion", "Potion of Healing", "heal", 7, 1),
        item("sword", "Flaming Longsword", "strike", 12, -1),
        { "id": "rock", "name": "Rock" }
    ]);
    pack["encounters"] =
        json!([{ "id": "lock", "name": "Lock", "difficulty": 3, "abilities": { "stealth": 1 } }]);
    pack["enemies"][0]["health"] = json!(30);
    pack["enemies"][0]["defences"] = json!({ "guard": 5 });
    for (hero, stealth) in [(0, 60), (1, 50)] {
        pack["heroes"][hero]["training"] = json!({ "stealth": stealth });
        pack["heroes"][hero]["abilities"] = json!(["strike", "fireball", "heal", "stealth"]);
        pack["heroes"][hero]["health"] = json!(10);
    }
    pack
}

/// Against two Mutants, of which the first has a red cube.
pub fn kit() -> Value {
    equipped(with_board(&["mutant r...", "mutant ...."]))
}

/// `pack` with each value put at its path, such as "heroes/0/health".
pub fn edited<const N: usize>(mut pack: Value, edits: [(&str, Value); N]) -> Value {
    for (path, value) in edits {
        *path.split('/').fold(&mut pack, |at, step| match step.parse::<usize>() {
            Ok(index) => &mut at[index],
            Err(_) => &mut at[step],
        }) = value;
    }
    pack
}

pub fn kit_with<const N: usize>(edits: [(&str, Value); N]) -> Table {
    Table::new(&edited(kit(), edits))
}

/// Why the kit is refused with `value` at `path`.
pub fn fault(path: &str, value: Value) -> String {
    let problems = Rules::read(&edited(kit(), [(path, value)]).to_string()).err().unwrap();
    words::problems(problems).iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}

impl Table {
    pub fn ability(&self, id: &str) -> Id<Ability> {
        Id::each(&self.rules.abilities).find(|(_, it)| it.id == id).unwrap().0
    }

    pub fn ids(&self, names: &[&str]) -> Vec<FigureId> {
        names.iter().map(|name| self.id(name)).collect()
    }

    pub fn stat(&self, name: &str, stat: Stat) -> i32 {
        self.figure(name).stat(stat).unwrap()
    }

    pub fn health(&self, name: &str) -> i32 {
        self.stat(name, Stat::Health)
    }

    pub fn give(&mut self, name: &str, condition: &str) {
        let condition = Id::each(&self.rules.conditions).find(|(_, it)| it.id == condition);
        self.play(Command::Give {
            figure: self.id(name),
            condition: condition.unwrap().0,
            rounds: None,
        });
    }

    /// Ace uses an ability.
    pub fn using(&self, ability: &str, targets: &[&str], face: Option<i32>) -> Command {
        let source = Source::Ability(self.ability(ability));
        Command::Use { user: self.id("Ace"), source, targets: self.ids(targets), face }
    }

    pub fn attempt(&self, task: Task, party: &[&str], rolls: &[i32]) -> Command {
        let rolls = rolls.iter().copied().map(Some).collect();
        Command::Attempt { task, party: self.ids(party), rolls, looter: None }
    }

    /// Who took each check of the last command, and at what capability.
    pub fn checks(&self) -> Vec<(&str, i32)> {
        let check = |event: &Event| {
            let Event::CheckMade { hero, capability, .. } = *event else { return None };
            Some((self.game[hero].name.as_str(), capability))
        };
        self.events.iter().filter_map(check).collect()
    }

    /// The id and the charges of each item that a hero carries.
    pub fn carried(&self, name: &str) -> Vec<String> {
        let items = self.figure(name).items().iter();
        items.map(|it| format!("{} {:?}", self.rules[it.item].id, it.charges)).collect()
    }

    #[track_caller]
    pub fn assert_refused(&mut self, command: Command, words: &str) {
        let before = self.game.clone();
        assert_eq!(self.refusal_text(command), words);
        assert_eq!(self.game, before);
    }
}
