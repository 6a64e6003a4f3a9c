//! Seeded packs that mix all of format 2. Each is sound, and none of its effects can loop.

use engine::chance::{Chance, Dice, Stream, Weights};
use serde_json::{Value, json};

use crate::table::with_map;

const PASSAGES: usize = 4;

/// What a list may use where it stands.
#[derive(Clone, Copy, Default)]
struct Scope {
    has_actor: bool,
    has_target: bool,
    has_card: bool,
    /// It is an enemy's action, so it may attack and roll on the table.
    acts: bool,
    /// It is what a counter sets off, or a passage, so it moves no counter that is watched.
    is_consequence: bool,
    /// The first passage that it may tell.
    first_passage: usize,
}

struct Writer(Dice);

impl Writer {
    fn below(&mut self, count: usize) -> usize {
        self.0.pick(Stream::Die, Weights::Even(count))
    }

    fn one_of(&mut self, mut values: Vec<Value>) -> Value {
        values.swap_remove(self.below(values.len()))
    }

    fn proviso(&mut self, scope: Scope, depth: usize) -> Value {
        if depth > 0 && self.below(2) == 0 {
            let parts = [(); 2].map(|()| self.proviso(scope, depth - 1));
            let [all, any] = ["all", "any"].map(|word| json!({ word: parts }));
            return self.one_of(vec![all, any, json!({ "not": parts[0] })]);
        }
        let number = self.below(3) + 1;
        let mut all = vec![
            json!({ "counter": { "id": "alarm", "from": number } }),
            json!({ "counter": { "id": "vow", "to": 0 } }),
            json!({ "species": "elf" }),
            json!({ "item": "mail" }),
            json!({ "section": number }),
            json!({ "in_play": { "enemy": "robot" } }),
            json!({ "in_play": { "section": number } }),
            json!({ "difficulty": "hard" }),
        ];
        if scope.has_actor {
            all.push(json!({ "near": number - 1 }));
            all.push(json!({ "health_percent": { "to": 70 } }));
        }
        if scope.has_target {
            all.push(json!({ "target": { "track": { "id": "energy", "to": 4 } } }));
        }
        self.one_of(all)
    }

    fn amount(&mut self, scope: Scope, sign: i32) -> Value {
        let mut all = vec![json!("heroes"), json!({ "counter": "alarm" })];
        all.extend([json!("number"), json!("margin")].into_iter().filter(|_| scope.has_card));
        let of = self.one_of(all);
        self.one_of(vec![json!(sign), json!({ "times": sign, "of": of })])
    }

    fn effects(&mut self, scope: Scope, depth: usize) -> Value {
        (0..=self.below(2)).map(|_| self.effect(scope, depth)).collect()
    }

    fn effect(&mut self, scope: Scope, depth: usize) -> Value {
        if depth > 0 && self.below(3) == 0 {
            let [then, otherwise] = [(); 2].map(|()| self.effects(scope, depth - 1));
            return json!({ "do": "if", "when": self.proviso(scope, 1), "then": then, "else": otherwise });
        }
        let whom = self.one_of(vec![json!({ "hero": "ace" }), json!({ "species": "elf" })]);
        let mut all = vec![
            json!({ "do": "change", "track": "energy", "by": self.amount(scope, -1), "to": whom }),
            json!({ "do": "add_cube", "cube": "red", "to": { "enemy": "mutant" } }),
            json!({ "do": "count", "counter": "vow", "set": self.below(2) }),
            json!({ "do": "join", "npc": "doctor" }),
            json!({ "do": "give_item", "item": "mail", "to": { "hero": "tank" } }),
        ];
        if !scope.is_consequence {
            all.push(json!({ "do": "count", "counter": "alarm", "by": self.amount(scope, 1) }));
        }
        if scope.first_passage < PASSAGES {
            let passage = scope.first_passage + self.below(PASSAGES - scope.first_passage);
            all.push(json!({ "do": "tell", "passage": format!("p{passage}") }));
        }
        if scope.acts {
            all.push(json!({ "do": "roll_table", "table": "loot" }));
            all.extend(vec![
                json!({ "do": "attack", "attack": "throw", "modifier": self.amount(scope, 1) });
                4
            ]);
        }
        self.one_of(all)
    }

    fn passage(&mut self, index: usize) -> Value {
        let scope = Scope { is_consequence: true, first_passage: index + 2, ..Scope::default() };
        let options = (0..self.below(4)).map(|option| {
            let effects = self.effects(scope, 0);
            let mut written =
                json!({ "id": format!("o{option}"), "name": "Option", "effects": effects });
            if self.below(3) == 0 {
                written["only_if"] = self.proviso(scope, 1);
            }
            written
        });
        let options: Value = options.collect();
        json!({
            "id": format!("p{index}"), "name": "Passage", "text": "{self} speaks.", "speaker": "ace",
            "effects": self.effects(scope, 1), "options": options
        })
    }

    fn cue(&mut self, id: &str, when: &Value, scope: Scope) -> Value {
        let (only_if, effects) = (self.proviso(scope, 1), self.effects(scope, 1));
        json!({ "id": id, "name": id, "when": when, "only_if": only_if, "effects": effects })
    }
}

/// Two scenes on one map, with two heroes and three enemies, one of them based on another.
pub fn random_pack(seed: u64) -> Value {
    let mut writer = Writer(Dice::new(seed));
    let mut pack = with_map(&[("mutant rrb.", 2), ("robot r.rb", 3), ("sentry rrr.", 5)]);
    let own = Scope { has_actor: true, ..Scope::default() };
    let (action, hit) =
        (Scope { acts: true, ..own }, Scope { has_target: true, has_card: true, ..own });

    pack["format"] = json!(2);
    pack["counters"] = json!([
        { "id": "alarm", "name": "Alarm", "max": 6, "shown": true },
        { "id": "vow", "name": "Vow", "max": 1, "lasts": "episode" }
    ]);
    pack["difficulties"] = json!([
        { "id": "easy", "name": "Easy", "health": -1 },
        { "id": "hard", "name": "Hard", "default": writer.below(2) == 0, "attack": 1, "rounds": -1, "counters": { "alarm": 1 } }
    ]);
    pack["passages"] = (0..PASSAGES).map(|index| writer.passage(index)).collect();
    pack["species"] = json!([{
        "id": "elf", "name": "Elf", "health": 1, "defences": { "guard": 1 }, "conditions": ["loud"],
        "cues": [writer.cue("sting", &json!("hit"), own)]
    }]);
    pack["items"] = json!([{ "id": "mail", "name": "Mail", "conditions": ["weak"] }]);
    pack["tables"] = json!([{ "id": "loot", "name": "Loot", "draw": "deck", "rows": [
        { "name": "Common", "weight": 2, "effects": writer.effects(own, 0) },
        { "name": "Rare", "weight": 1, "only_if": writer.proviso(own, 1), "effects": writer.effects(own, 0) }
    ] }]);
    pack["abilities"] = json!([{ "id": "wits", "name": "Wits" }]);
    pack["encounters"] = json!([{
        "id": "riddle", "name": "Riddle", "difficulty": 1, "abilities": { "wits": 1 },
        "failed": writer.effects(own, 1), "success": { "once": writer.effects(own, 1) }
    }]);
    let consequence = Scope { is_consequence: true, ..Scope::default() };
    pack["cues"] = json!([
        writer.cue("siren", &json!({ "reaches": { "counter": "alarm", "value": 3 } }), consequence),
        writer.cue("lever", &json!("button"), Scope::default()),
    ]);

    let picks = ["rate", "nearest", "farthest", "weakest", "most_hurt"];
    pack["roles"][0]["attacks"][0]["pick"] = json!(picks[writer.below(picks.len())]);
    pack["roles"][0]["attacks"][0]["hit"] = writer.effects(hit, 1);
    pack["roles"][0]["default"] = json!({ "name": "Lurk", "effects": writer.effects(action, 1) });
    pack["roles"][0]["actions"] =
        json!({ "red": { "name": "Lash", "effects": writer.effects(action, 2) } });
    pack["enemies"][0] = json!({
        "id": "mutant", "name": "Mutant", "role": "mover", "health": { "base": 1, "of": "heroes" },
        "actions": { "blue": { "name": "Howl", "effects": writer.effects(action, 1) } }
    });
    pack["enemies"][1] =
        json!({ "id": "robot", "name": "Robot", "based_on": "mutant", "species": "elf" });
    pack["heroes"][0]["health"] = json!(3);
    pack["heroes"][1]["species"] = json!("elf");
    pack["heroes"][1]["cues"] = json!([writer.cue("memory", &json!({ "every": 2 }), own)]);

    let scene = &mut pack["scenes"][0];
    scene["rounds"] = json!(5);
    scene["encounters"] = json!([{ "encounter": "riddle" }]);
    scene["win"] = json!(["defeat_all", { "all": [{ "last": 2 }, { "when": writer.proviso(Scope::default(), 1) }] }]);
    scene["lose"] = json!([{ "counter": { "id": "alarm", "from": 6 } }]);
    scene["next"] = json!([
        { "scene": "sequel", "only_if": writer.proviso(Scope::default(), 1) },
        { "scene": "sequel", "outcome": "lost" }
    ]);
    let mut sequel = scene.clone();
    sequel["id"] = json!("sequel");
    sequel["enemies"][1]["only_if"] = writer.proviso(Scope::default(), 1);
    pack["scenes"].as_array_mut().unwrap().push(sequel);
    pack
}
