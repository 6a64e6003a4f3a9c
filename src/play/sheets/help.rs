//! How it works, the keys, and how to install.

use engine::pack::Id;

use super::Content;
use crate::play::ui::Ui;
use crate::web::device;
use crate::web::markup::{El, el, nothing, says};
use crate::web::widgets::{button, cube};

pub fn how_it_works(ui: &Ui) -> Content {
    let mut steps = el("ol.lesson");
    for (title, text) in [
        (
            "Cubes are moods. ",
            "Each enemy has a row of slots. More cubes of a colour, more of that behaviour.",
        ),
        (
            "One die for all. ",
            "After the heroes’ turns, tap Roll. The die picks a slot, and the cube there picks each enemy’s action.",
        ),
        (
            "Attacks draw a card. ",
            "Enemies of one role share a deck. The card’s number hits if it reaches the target’s defence. Pick each target, or tap Resolve all to take the suggested ones, which have a star. With the map off, the table checks range: tap No one if all are too far.",
        ),
        (
            "Say what happened. ",
            "Tap Hero acts for an ability or an item, or another button under the board, and the cubes follow. The scene’s name opens its story and set-up.",
        ),
        (
            "The table decides. ",
            "Tap a cube, an enemy, a hero or a card to change it. Every step is saved and can be undone.",
        ),
    ] {
        steps.push(el("li").child(says("b", title)).text(text));
    }
    ("How it works".to_owned(), el("div").child(example(ui)).child(steps))
}

/// The first enemy of the open pack, with the second slot rolled.
fn example(ui: &Ui) -> El {
    let Some(rules) = &ui.starter else { return nothing() };
    let Some(enemy) = rules.enemies.first().filter(|_| rules.cubes.len() > 2) else {
        return nothing();
    };
    let cubes = [Some(Id::new(1)), Some(Id::new(0)), Some(Id::new(2)), None];
    let mut slots = el(".slots");
    for (slot, held) in cubes.into_iter().enumerate() {
        let number = says("small", &(slot + 1).to_string());
        slots.push(
            el("span.slot").class_if("lit", slot == 1).child(number).child(cube(rules, held)),
        );
    }
    let (colour, action) = (&rules.cubes[0].name, &enemy.action(cubes[1]).name);
    let caption =
        format!("The die shows 2. That slot holds {colour}, so the {} uses {action}.", enemy.name);
    el("figure.example").child(slots.state("aria-hidden", true)).child(says("figcaption", &caption))
}

pub fn keys() -> Content {
    let mut list = el("dl.keys");
    for (keys, meaning) in [
        ("R", "Roll"),
        ("A", "Resolve all"),
        ("1 – 9", "Pick a target, or the face of your die"),
        ("0", "No one; attack those chosen; draw for me"),
        ("H X N", "Hit, miss, no target"),
        ("O", "The next odds, or the results again"),
        ("U", "Undo (also Ctrl+Z)"),
        ("Y", "Redo (also Ctrl+Y)"),
        ("H", "Hero acts, then 1 – 9 for what and on whom"),
        ("T", "Try the open encounter"),
        ("E", "Enemy hit, then 1 – 9 for which"),
        ("C", "More: cues, encounters, tables, the ending"),
        ("B P M D L", "Board, Party, Map, Decks, Log"),
        ("Arrows", "Around the map"),
        ("Tab", "Reach any other button; Enter taps it"),
        ("Esc", "Close a sheet"),
        ("?", "This list"),
    ] {
        list.push(el("dt").child(says("kbd", keys)));
        list.push(says("dd", meaning));
    }
    ("Keys".to_owned(), el("div").child(list))
}

pub fn install(ui: &Ui) -> Content {
    let way = |device, text| el("p").child(says("b", device)).text(text);
    let body = el("div")
        .child(says("p", "Installed, Understudy fills the screen, opens offline, and its games are safe from the browser’s tidying."))
        .child_if(ui.installable, button("Install now").class("primary").on_tap(device::install))
        .child(way("iPhone and iPad. ", "In Safari, tap Share, then Add to Home Screen. The installed app has its own storage: export your games here and import them there."))
        .child(way("Android and laptops. ", "Choose Install, or Add to Home screen, in the browser’s menu."));
    ("Install".to_owned(), body)
}
