//! A small pack with one of everything that is printed.

use engine::Rules;
use serde_json::Value;

pub fn rules() -> Rules {
    edited(|_| {})
}

pub fn edited(edit: impl FnOnce(&mut Value)) -> Rules {
    let mut pack: Value = serde_json::from_str(include_str!("fixture.json")).unwrap();
    edit(&mut pack);
    Rules::read(&pack.to_string()).unwrap()
}

/// The same with one of everything that format 2 adds.
pub fn story() -> Rules {
    Rules::read(include_str!("story_fixture.json")).unwrap()
}
