//! The enemy board, and the markers that go on it and on the maps.

use engine::Rules;
use engine::pack::{Id, Person};

use super::book::{Book, FRAME, TITLE, crop_marks, title};
use super::draw::{at, barrier, centred, circle, cube, group, line, picture, rect, text};
use super::lettering::{Font, Label, SMALLEST};
use crate::web::markup::{El, el};

const MOST_ROWS: usize = 10;
/// It fits a seat of the smallest map.
pub const MARKER: f32 = 16.0;
const CUBE: f32 = 8.0;
const MOST_CUBES: usize = 46;
const LEAST_BARRIERS: usize = 6;

fn row(place: usize, slots: usize, height: f32) -> El {
    let pitch = (120.0 / slots as f32).min(height - 4.0).min(24.0);
    let (left, middle, side) = (FRAME.0 - 2.0 - pitch * slots as f32, height / 2.0, pitch - 1.2);
    let mut row = group([
        rect("p-tint", (0.0, 0.0), (FRAME.0, height), 2.0),
        centred("p-hued", &(place + 1).to_string(), (5.5, middle), 6.0),
        circle("p-slot", (19.5, middle), MARKER / 2.0 + 0.5),
    ]);
    for (caption, y) in [("Enemy", middle - 2.5), ("Health", middle + 6.0)] {
        row.push(line("p-rule", &[(31.0, y), (left - 3.0, y)]));
        row.push(text("p-quiet", caption, (31.0, y + 2.7), SMALLEST));
    }
    for slot in 0..slots {
        let x = left + slot as f32 * pitch;
        row.push(rect("p-slot", (x, middle - side / 2.0), (side, side), 1.6));
        row.push(centred(
            "p-faint",
            &(slot + 1).to_string(),
            (x + side / 2.0, middle),
            side * 0.45,
        ));
    }
    row
}

pub fn board(book: &mut Book, rules: &Rules) {
    let (size, slots) = (rules.settings.board_size as usize, rules.settings.slot_count());
    let rows = size.div_ceil(size.div_ceil(MOST_ROWS));
    let pitch = ((FRAME.1 - TITLE + 2.0) / rows as f32).min(36.0);
    let note = format!(
        "Roll one die of {slots} faces for all. From the top, each enemy acts on its cube in that slot."
    );
    for first in (0..size).step_by(rows) {
        let placed = |place| {
            at(row(place, slots, pitch - 2.0), (0.0, TITLE + (place - first) as f32 * pitch))
        };
        book.page("Enemy board", || {
            group((first..size.min(first + rows)).map(placed))
                .class("p-sheet")
                .child(title("Enemy board", &note))
        });
    }
}

const CENTRE: (f32, f32) = (MARKER / 2.0, MARKER / 2.0);

fn person(person: &Person, hue: &str) -> El {
    let marker = el("g").class(hue);
    if person.picture.is_empty() {
        let name = Label::fit(&person.name, Font::Bold, (12.0, 6.0), 3.2);
        return marker
            .child(circle("p-band", CENTRE, 7.2))
            .child(name.beside("p-on-band p-centre", CENTRE));
    }
    let name = Label::fit(&person.name, Font::Bold, (13.4, 0.0), SMALLEST);
    marker
        .child(rect("p-band", (0.8, 0.8), (14.4, 14.4), 1.6))
        .child(picture(&person.picture, (2.9, 1.5), 10.2))
        .child(name.draw("p-on-band p-centre", (CENTRE.0, 12.0)))
}

/// Squares of one size to cut apart. Returns the height that they take.
fn squares(page: &mut El, markers: Vec<El>, side: f32, top: f32) -> f32 {
    let across = ((FRAME.0 / side) as usize).min(markers.len());
    let rows = markers.len().div_ceil(across);
    let cuts = |count| (0..=count).map(|cut| cut as f32 * side).collect::<Vec<_>>();
    let mut block = group([crop_marks(&cuts(across), &cuts(rows))]);
    for (index, marker) in markers.into_iter().enumerate() {
        let square = group([rect("p-stock", (0.0, 0.0), (side, side), 0.0), marker]);
        block.push(at(
            square.class("p-marker"),
            ((index % across) as f32 * side, (index / across) as f32 * side),
        ));
    }
    page.push(at(block, ((FRAME.0 % side) / 2.0, top)));
    rows as f32 * side
}

pub fn markers(book: &mut Book, rules: &Rules) {
    let size = rules.settings.board_size as usize;
    let letter = |letter: char| {
        group([
            rect("p-band", (0.8, 0.8), (14.4, 14.4), 2.6),
            centred("p-on-band", &letter.to_string(), CENTRE, 9.5),
        ])
        .class("p-foe")
    };
    let mut figures: Vec<El> = ('A'..='Z').take(size).flat_map(|it| [it, it]).map(letter).collect();
    figures.extend(rules.heroes.iter().map(|it| person(it, "p-hero")));
    figures.extend(rules.npcs.iter().map(|it| person(it, "p-npc")));
    let maps = rules.scenes.iter().flat_map(|scene| &scene.map);
    let barriers = maps.map(|map| map.blocks.len().max(LEAST_BARRIERS)).max().unwrap_or(0);
    figures.extend(
        (0..barriers)
            .map(|_| group([barrier(CENTRE, 7.4), rect("p-bar", (4.0, 6.8), (8.0, 2.4), 0.4)])),
    );
    // Enough for any one colour to fill a board of a usual size.
    let each = MOST_CUBES.min(size * rules.settings.slot_count());
    let cubes = Id::each(&rules.cubes)
        .flat_map(|(id, _)| (0..each).map(move |_| cube(rules, Some(id), (0.6, 0.6), CUBE - 1.2)));
    let note =
        "Glue to card and cut apart. Each letter has one marker for the board and one for the map.";
    let fresh = || el("g.p-sheet").child(title("Markers", note));
    let (mut page, mut top) = (fresh(), TITLE + 2.0);
    for (markers, side) in [(figures, MARKER), (cubes.collect(), CUBE)] {
        let mut markers = markers.into_iter().peekable();
        while markers.peek().is_some() {
            let room = ((FRAME.1 - top) / side) as usize * (FRAME.0 / side) as usize;
            if room == 0 {
                let full = std::mem::replace(&mut page, fresh());
                book.page("Markers", || full);
                top = TITLE + 2.0;
            } else {
                top += squares(&mut page, markers.by_ref().take(room).collect(), side, top) + 10.0;
            }
        }
    }
    book.page("Markers", || page);
}
