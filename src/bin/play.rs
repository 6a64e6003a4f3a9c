//! The first bundle: the play screens.

fn main() {
    understudy::play::main();
}
