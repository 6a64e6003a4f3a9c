//! The markers that go on the enemy board and on the maps.

use std::iter::repeat_n;
use std::mem::replace;

use engine::Rules;
use engine::pack::{Enemy, Id, Person};
use words::t;

use crate::studio::print::layout::font::{Font, SMALLEST};
use crate::studio::print::layout::lines::Label;
use crate::studio::print::layout::page::{Content, FRAME, Pages, TITLE_HEIGHT, cell, crop_marks};
use crate::studio::print::layout::piece::{Hue, Piece, PieceKind};
use crate::studio::print::layout::portrait::Portrait;
use crate::studio::print::layout::shape::{Align, Ink, Paint, Point, Shape, TextStyle, moved};
use crate::ui::pieces::CubeView;

/// It fits a seat of the smallest map.
pub const FIGURE_SIDE: f32 = 16.0;
const CENTRE: Point = (FIGURE_SIDE / 2.0, FIGURE_SIDE / 2.0);
const CUBE_SIDE: f32 = 8.0;
/// Two rows of a page.
const MOST_CUBES: usize = 46;
const LEAST_BARRIERS: usize = 6;
const FIRST_TOP: f32 = TITLE_HEIGHT + 2.0;
/// Between the figures and the cubes, for their crop marks.
const GRID_GAP: f32 = 10.0;

/// `enemies` has each enemy as often as it has a card.
pub fn add(pages: &mut Pages, rules: &Rules, enemies: &[Id<Enemy>]) {
    let name = t!("print-markers");
    let blank = || Content::titled(&name, &t!("print-markers-note"));
    let (mut content, mut top) = (blank(), FIRST_TOP);
    for (mut markers, side) in [(figures(rules, enemies), FIGURE_SIDE), (cubes(rules), CUBE_SIDE)] {
        while !markers.is_empty() {
            let room = ((FRAME.1 - top) / side) as usize * (FRAME.0 / side) as usize;
            if room == 0 {
                let full = replace(&mut content, blank());
                pages.add(&name, || full);
                top = FIRST_TOP;
            } else {
                let fitting = markers.drain(..room.min(markers.len())).collect();
                top += add_grid(&mut content, fitting, side, top) + GRID_GAP;
            }
        }
    }
    pages.add(&name, || content);
}

/// Squares of one size to cut apart. Returns the height that they take.
fn add_grid(content: &mut Content, markers: Vec<Piece>, side: f32, top: f32) -> f32 {
    let columns = ((FRAME.0 / side) as usize).min(markers.len());
    let (rows, left) = (markers.len().div_ceil(columns), FRAME.0 % side / 2.0);
    content.shapes.extend(moved(crop_marks((side, side), columns, rows), (left, top)));
    for (index, marker) in markers.into_iter().enumerate() {
        let (x, y) = cell((side, side), columns, index);
        content.pieces.push(((left + x, top + y), marker));
    }
    rows as f32 * side
}

/// Two of each enemy letter, the enemies' faces, the heroes, the NPCs and the barriers.
fn figures(rules: &Rules, enemies: &[Id<Enemy>]) -> Vec<Piece> {
    let letters = ('A'..='Z').take(rules.settings.board_size as usize);
    let maps = rules.scenes.iter().flat_map(|scene| &scene.map);
    let barriers = maps.map(|map| map.blocks.len().max(LEAST_BARRIERS)).max().unwrap_or(0);
    letters
        .flat_map(|letter| repeat_n(enemy(letter), 2))
        .chain(enemies.iter().filter_map(|id| enemy_face(&rules[*id])))
        .chain(rules.heroes.iter().map(|hero| figure(Hue::Plain, portrait(hero))))
        .chain(rules.npcs.iter().map(|npc| figure(Hue::Npc, portrait(npc))))
        .chain(repeat_n(barrier(), barriers))
        .collect()
}

fn figure(hue: Hue, shapes: Vec<Shape>) -> Piece {
    Piece { kind: PieceKind::Marker { side: FIGURE_SIDE }, hue, shapes }
}

fn square(radius: f32) -> Shape {
    Shape::rect(Paint::Band, (0.8, 0.8), (14.4, 14.4), radius)
}

fn enemy(letter: char) -> Piece {
    figure(Hue::Enemy, vec![square(2.6), Shape::centred(Ink::OnBand, letter, CENTRE, 9.5)])
}

/// It has a space for the letter of the enemy's row, as its card has.
fn enemy_face(enemy: &Enemy) -> Option<Piece> {
    let face = Portrait::of_enemy(enemy).shape((7.4, 7.4), 10.8)?;
    let space = Shape::circle(Paint::LetterSpace, (12.3, 12.3), 2.6);
    Some(figure(Hue::Enemy, vec![square(2.6), face, space]))
}

fn portrait(person: &Person) -> Vec<Shape> {
    let style = |size| TextStyle::new(Font::Bold, size, Ink::OnBand).aligned(Align::Centre);
    let Some(picture) = Portrait::of_person(person).shape((CENTRE.0, 6.6), 10.2) else {
        let name = Label::fit(&person.name, style(3.2), (12.0, 6.0));
        return [vec![Shape::circle(Paint::Band, CENTRE, 7.2)], name.beside(CENTRE)].concat();
    };
    let name = Label::fit(&person.name, style(SMALLEST), (13.4, 0.0));
    [vec![square(1.6), picture], name.below((CENTRE.0, 12.0))].concat()
}

fn barrier() -> Piece {
    let bar = Shape::rect(Paint::BarrierBar, (4.0, 6.8), (8.0, 2.4), 0.4);
    figure(Hue::Plain, vec![Shape::barrier(CENTRE, 7.4), bar])
}

/// Enough for any one colour to fill a board of a usual size.
fn cubes(rules: &Rules) -> Vec<Piece> {
    let count = MOST_CUBES.min(rules.settings.board_size as usize * rules.settings.slot_count());
    let marker = |id| {
        let cube = CubeView::of(rules, Some(id));
        let shapes = vec![Shape::Cube { cube, at: (0.6, 0.6), side: CUBE_SIDE - 1.2 }];
        Piece { kind: PieceKind::Marker { side: CUBE_SIDE }, hue: Hue::Plain, shapes }
    };
    Id::each(&rules.cubes).flat_map(|(id, _)| repeat_n(marker(id), count)).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::super::fixture;
    use super::*;
    use crate::studio::print::layout::shape::texts;

    #[test]
    fn each_letter_has_two_markers_and_each_person_one() {
        let figures = figures(&fixture::rules(), &[Id::new(0)]);
        let names: Vec<String> = figures.iter().flat_map(|marker| texts(&marker.shapes)).collect();
        assert_eq!(names, ["A", "A", "B", "B", "C", "C", "D", "D", "Cook", "Cat"]);
        assert_eq!(figures.len(), names.len() + LEAST_BARRIERS);
    }

    #[test]
    fn markers_that_fill_a_page_go_on_to_another_and_stay_in_the_frame() {
        let rules = fixture::edited(|pack| {
            pack["rules"]["board_size"] = json!(24);
            let cube =
                |n| json!({ "id": format!("c{n}"), "name": format!("C{n}"), "colour": "#222222" });
            pack["cubes"].as_array_mut().unwrap().extend((0..11).map(cube));
        });
        let mut pages = Pages::new("", 0..9);
        add(&mut pages, &rules, &[]);
        let placed: Vec<_> = pages.laid_out.iter().flat_map(|page| &page.content.pieces).collect();
        assert_eq!((pages.count, placed.len()), (2, 48 + 2 + LEAST_BARRIERS + 12 * MOST_CUBES));
        for ((x, y), marker) in placed {
            let (width, height) = marker.kind.size();
            assert!(x + width <= FRAME.0 && y + height <= FRAME.1);
        }
    }
}
