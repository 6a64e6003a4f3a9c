//! The second bundle: the editor, Print and the Lab.

fn main() {
    understudy::studio::main();
}
