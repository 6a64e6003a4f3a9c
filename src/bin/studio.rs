//! The second bundle: the editor, Print and the Lab.

use wasm_bindgen::prelude::wasm_bindgen;

fn main() {
    understudy::studio::main();
}

/// The text of a file in any encoding. The play bundle calls this, since the tables are large.
#[wasm_bindgen]
pub fn decode_text(bytes: &[u8]) -> String {
    design::text::decode(bytes)
}
