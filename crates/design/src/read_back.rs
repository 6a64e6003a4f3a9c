//! A draft's provisos and amounts in the words that players will read.
//!
//! Those words are made from checked rules, and the draft may have errors elsewhere. So the value is
//! checked alone, in a small pack that has only what it names.

use engine::Rules;
use engine::json::{self, Path, ValueExt};
use engine::pack::{Effect, FORMAT, Trigger};
use serde_json::{Value, json};

use crate::references::{home_of, visit};
use crate::shape::{Kind, Shape};

/// The id and the name of what the small pack needs besides.
const STAND_IN: &str = "stand-in-0";

/// A clause such as "Alarm is 3 or more", unless the proviso at `at` is at fault.
pub fn proviso(pack: &Value, proviso: &Value, at: &Path) -> Option<String> {
    let row = json!({ "name": STAND_IN, "weight": 1, "only_if": proviso });
    let rules = check_alone(pack, Shape::Proviso, proviso, row, json!([]))?;
    let checked = rules.tables[0].rows[0].only_if.as_ref()?;
    Some(words::provisos::proviso(&rules, checked, has_actor(pack, at)))
}

/// Such as "1 + 2 × Alarm", unless the amount is at fault.
pub fn amount(pack: &Value, amount: &Value) -> Option<String> {
    // Only a hit has a card, and only a row has a level.
    let change = json!([{ "do": "change", "track": "health", "by": amount }]);
    let (effects, hit) =
        if amount["of"].is_null() { (change, json!([])) } else { (json!([]), change) };
    let row = json!({ "name": STAND_IN, "weight": 1, "effects": effects });
    let rules = check_alone(pack, Shape::Amount(0, 0), amount, row, hit)?;
    let lists = [&rules.tables[0].rows[0].effects, &rules.roles[0].attacks[0].hit];
    let change = lists.into_iter().find_map(|list| rules.effects(list.id()).first())?;
    let Effect::Change { by, .. } = change else { return None };
    Some(words::provisos::amount(&rules, by))
}

/// Whether a proviso at `at` is about some figure.
fn has_actor(pack: &Value, at: &Path) -> bool {
    let field = |turns, key| pack.at(&at.prefix(turns).field(key)).unwrap_or(&Value::Null);
    let is_about_an_enemy =
        |turns| field(turns, "when").read::<Trigger>().is_ok_and(|when| when.is_about_an_enemy());
    match (at.name(0), at.name(2)) {
        ("cues", _) => is_about_an_enemy(2),
        ("scenes", "cues") => is_about_an_enemy(4),
        ("scenes", _) => false,
        ("passages", _) => !field(2, "speaker").is_null(),
        _ => true,
    }
}

fn check_alone(pack: &Value, shape: Shape, value: &Value, row: Value, hit: Value) -> Option<Rules> {
    let named = |more: Value| {
        let mut thing = json!({ "id": STAND_IN, "name": STAND_IN });
        more.as_fields().iter().for_each(|(key, value)| thing.set(key, value.clone()));
        thing
    };
    let role = |hit: Value| {
        let attack = named(json!({ "against": STAND_IN, "hit": hit }));
        named(json!({ "attacks": [attack], "cards": [{ "numbers": [1] }] }))
    };
    let mut small = named(json!({
        "format": FORMAT,
        "defences": [named(Value::Null)],
        "roles": [role(hit)],
        "tables": [named(json!({ "rows": [row] }))],
    }));
    visit(shape, value, &mut Path::default(), 0, &mut |_, shape, id, _| {
        for kind in shape.names() {
            let home = home_of(pack, kind, id);
            let Some((list, thing)) = kind.list().zip(home.and_then(|home| pack.at(&home))) else {
                continue;
            };
            let mut stub = match kind {
                Kind::Role => role(json!([])),
                Kind::Enemy => {
                    json!({ "role": STAND_IN, "health": 1, "default": { "name": STAND_IN } })
                }
                Kind::Cue => json!({ "when": "raised" }),
                _ => json::object([]),
            };
            stub.set("name", id.clone());
            for key in ["id", "name", "max"] {
                thing.get(key).inspect(|value| stub.set(key, (*value).clone()));
            }
            let mut things = small[list.key].as_list().to_vec();
            if !things.contains(&stub) {
                things.push(stub);
                small.set(list.key, things.into());
            }
        }
    });
    Rules::check(&small).ok()
}
