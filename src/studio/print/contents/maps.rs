//! A scene's map, at a size that its markers fit. A large one is cut between its sections.

use std::collections::BTreeMap;

use design::icons;
use engine::pack::{Link, Map, Section};
use words::{Message, message, t};

use crate::studio::print::layout::font::Font;
use crate::studio::print::layout::lines::Label;
use crate::studio::print::layout::page::{
    BODY_HEIGHT, Content, FRAME, MapPart, Pages, TITLE_HEIGHT, crop_marks,
};
use crate::studio::print::layout::shape::{Ink, Paint, Point, Shape, TextStyle, moved};
use crate::ui::map_layout::{Layout, MARKER, Rect, TITLE, WIDTH, cell_of};

/// Half of the gap between sections. Whole numbers here are in the units of [`Layout`].
const HALF_GAP: i32 = 14;
/// Four columns of sections.
const TILE_WIDTH: i32 = 4 * (WIDTH + 2 * HALF_GAP);
/// Millimetres to a unit, at which a seat is still wider than a marker.
const LEAST_SCALE: f32 = FRAME.0 / TILE_WIDTH as f32;
const MOST_SCALE: f32 = 0.55;
/// For those who cannot tell the colours apart, in the order of [`engine::pack::Sight`].
const SIGHT_LETTERS: [Message; 8] = [
    message!("print-sight-red"),
    message!("print-sight-blue"),
    message!("print-sight-green"),
    message!("print-sight-yellow"),
    message!("print-sight-purple"),
    message!("print-sight-orange"),
    message!("print-sight-teal"),
    message!("print-sight-pink"),
];

pub fn add(pages: &mut Pages, scene_name: &str, map: &Map) {
    let map = ScaledMap::new(map);
    let tiles = map.tiles();
    let (rows, columns) = (tiles.len(), tiles.first().map_or(0, Vec::len));
    let is_cut = rows * columns > 1;
    for (row, tiles) in (1_usize..).zip(tiles) {
        for (column, tile) in (1_usize..).zip(tiles).filter(|(_, tile)| !map.is_blank(*tile)) {
            pages.add(&t!("print-page-map", scene = scene_name), || {
                let note = if is_cut {
                    t!("print-map-part", row = row, rows = rows, column = column, columns = columns)
                } else {
                    t!("print-map-note")
                };
                let (mut content, part) = (Content::titled(scene_name, &note), map.part(tile));
                if is_cut {
                    content.shapes.extend(moved(crop_marks(part.size, 1, 1), part.at));
                }
                Content { map: Some(part), ..content }
            });
        }
    }
}

/// A rectangle of the layout.
#[derive(Clone, Copy)]
struct Tile {
    left: i32,
    right: i32,
    top: i32,
    bottom: i32,
}

impl Tile {
    /// Whether it meets the box between two points.
    fn meets(self, (x1, y1): (i32, i32), (x2, y2): (i32, i32)) -> bool {
        x1.min(x2) <= self.right
            && x1.max(x2) >= self.left
            && y1.min(y2) <= self.bottom
            && y1.max(y2) >= self.top
    }
}

struct ScaledMap<'a> {
    map: &'a Map,
    layout: Layout<'a>,
    /// Each link, with the points that it passes through.
    links: Vec<(Link, Vec<(i32, i32)>)>,
    bounds: Tile,
    /// Millimetres to a unit.
    scale: f32,
}

impl<'a> ScaledMap<'a> {
    fn new(map: &'a Map) -> Self {
        let layout = Layout::new(map);
        let rects = || map.sections.iter().map(|section| layout.rect(section));
        let bounds = Tile {
            left: rects().map(|rect| rect.x).min().unwrap_or(0) - HALF_GAP,
            right: rects().map(|rect| rect.x).max().unwrap_or(0) + WIDTH + HALF_GAP,
            top: rects().map(|rect| rect.y).min().unwrap_or(0) - HALF_GAP,
            bottom: rects().map(|rect| rect.y + rect.height).max().unwrap_or(0) + HALF_GAP,
        };
        let (width, height) = (bounds.right - bounds.left, bounds.bottom - bounds.top);
        let fitting = (FRAME.0 / width as f32).min(BODY_HEIGHT / height as f32);
        let routed = |link: &Link| Some((*link, layout.link(link[0], link[1])?));
        let links = map.links.iter().filter_map(routed).collect();
        Self { map, layout, links, bounds, scale: fitting.clamp(LEAST_SCALE, MOST_SCALE) }
    }

    /// The part that goes on each page, row by row.
    fn tiles(&self) -> Vec<Vec<Tile>> {
        let room = (BODY_HEIGHT / self.scale).ceil() as i32;
        let fewest = self.strips(room);
        // The least room that takes no more pages evens them out, so that none has one stray row.
        let even = (room / 2..room)
            .step_by(MARKER as usize / 2)
            .map(|room| self.strips(room))
            .find(|strips| strips.len() == fewest.len());
        let cut = |strip: Tile| {
            let tile = |left| Tile { left, right: strip.right.min(left + TILE_WIDTH), ..strip };
            (strip.left..strip.right).step_by(TILE_WIDTH as usize).map(tile).collect()
        };
        even.unwrap_or(fewest).into_iter().map(cut).collect()
    }

    /// Cuts between rows of sections, into strips that are at most `room` high.
    fn strips(&self, room: i32) -> Vec<Tile> {
        let mut row_bottoms = BTreeMap::new();
        for section in &self.map.sections {
            let (rect, [_, row]) = (self.layout.rect(section), cell_of(section));
            let bottom = row_bottoms.entry(row).or_insert(0);
            *bottom = (rect.y + rect.height + HALF_GAP).max(*bottom);
        }
        let (mut strips, mut strip) = (Vec::new(), Tile { bottom: self.bounds.top, ..self.bounds });
        for bottom in row_bottoms.into_values() {
            if bottom - strip.top > room {
                strips.push(strip);
                strip.top = strip.bottom;
            }
            strip.bottom = bottom;
        }
        strips.push(strip);
        strips
    }

    fn sections_on(&self, tile: Tile) -> impl Iterator<Item = &Section> {
        self.map.sections.iter().filter(move |section| {
            let centre = self.layout.rect(section).centre();
            tile.meets(centre, centre)
        })
    }

    fn links_on(&self, tile: Tile) -> impl Iterator<Item = &(Link, Vec<(i32, i32)>)> {
        let is_on = move |points: &[(i32, i32)]| {
            points.windows(2).any(|stretch| tile.meets(stretch[0], stretch[1]))
        };
        self.links.iter().filter(move |(_, points)| is_on(points))
    }

    fn is_blank(&self, tile: Tile) -> bool {
        self.sections_on(tile).next().is_none() && self.links_on(tile).next().is_none()
    }

    fn mm(&self, (x, y): (i32, i32)) -> Point {
        (x as f32 * self.scale, y as f32 * self.scale)
    }

    fn part(&self, tile: Tile) -> MapPart {
        let mut shapes = Vec::new();
        for (_, points) in self.links_on(tile) {
            let points: Vec<Point> = points.iter().map(|point| self.mm(*point)).collect();
            shapes.extend([Paint::LinkEdge, Paint::Link].map(|paint| Shape::path(paint, &points)));
        }
        shapes.extend(self.sections_on(tile).flat_map(|section| self.section(section)));
        for (link, points) in self.links_on(tile) {
            if let Some(block) = self.map.blocks.iter().find(|block| block.link == *link) {
                shapes.extend(barrier(self.mm(points[points.len() / 2]), block.rounds));
            }
        }
        let size = self.mm((tile.right - tile.left, tile.bottom - tile.top));
        let at = ((FRAME.0 - size.0) / 2.0, TITLE_HEIGHT);
        MapPart { at, size, shapes: moved(shapes, self.mm((-tile.left, -tile.top))) }
    }

    fn section(&self, section: &Section) -> Vec<Shape> {
        let (rect, scale) = (self.layout.rect(section), self.scale);
        let point = |x, y| self.mm((rect.x + x, rect.y + y));
        let is_goal = self.map.is_goal(section.number);
        let paint = if is_goal { Paint::GoalSection } else { Paint::Section };
        let mut shapes = vec![
            Shape::rect(paint, point(0, 0), self.mm((WIDTH, rect.height)), 9.0 * scale),
            Shape::circle(Paint::Band, point(14, 14), 9.5 * scale),
            Shape::centred(Ink::OnBand, section.number, point(14, 14), 11.5 * scale),
        ];
        let style = TextStyle::new(Font::Display, 10.0 * scale, Ink::Black);
        let name = Label::fit(&section.name, style, self.mm((WIDTH - 32, TITLE - 1)));
        shapes.extend(name.beside(point(27, 14)));
        for seat in 0..section.capacity {
            let (x, y) = rect.cell(seat);
            let centre = self.mm((x + MARKER / 2, y + MARKER / 2 + 1));
            shapes.push(Shape::circle(Paint::Seat, centre, 19.0 * scale));
        }
        if icons::exists(&section.icon) {
            let seats = (section.capacity + 1) / 2 * MARKER;
            let side = (seats.min(2 * MARKER) - 6) as f32 * scale;
            let centre = point(WIDTH / 2, TITLE + seats / 2 + 1);
            shapes.push(Shape::icon(Ink::Faint, &section.icon, centre, side));
        }
        shapes.extend(self.sight_dots(section, rect));
        if self.map.start.contains(&section.number) {
            shapes.extend(self.tag(t!("print-map-start"), (rect.x + 2, rect.y)));
        }
        if is_goal {
            shapes.extend(self.tag(t!("print-map-objective"), (rect.x + WIDTH - 42, rect.y)));
        }
        shapes
    }

    fn sight_dots(&self, section: &Section, rect: Rect) -> Vec<Shape> {
        let mut colours: Vec<usize> = section.sight.iter().map(|sight| *sight as usize).collect();
        colours.sort_unstable();
        colours.dedup();
        let count = colours.len() as i32;
        let pitch = (2 * MARKER / count.max(1)).min(16);
        let dot = |(index, colour): (i32, usize)| {
            let x = rect.x + WIDTH / 2 + (2 * index + 1 - count) * pitch / 2;
            let centre = self.mm((x, rect.y + rect.height - 10));
            [
                Shape::circle(
                    Paint::Sight(colour),
                    centre,
                    pitch.min(14) as f32 * self.scale / 2.0,
                ),
                Shape::centred(Ink::Black, SIGHT_LETTERS[colour].text(), centre, 7.0 * self.scale),
            ]
        };
        (0..).zip(colours).flat_map(dot).collect()
    }

    /// A label across the top edge of a section.
    fn tag(&self, text: String, (left, edge): (i32, i32)) -> [Shape; 2] {
        [
            Shape::rect(Paint::Tag, self.mm((left, edge - 8)), self.mm((40, 10)), 5.0 * self.scale),
            Shape::centred(Ink::OnTag, text, self.mm((left + 20, edge - 3)), 6.5 * self.scale),
        ]
    }
}

/// With the number of rounds that it lasts, if it ends.
fn barrier(centre: Point, rounds: Option<i32>) -> [Shape; 2] {
    let rounds = rounds.map_or("×".to_owned(), |rounds| rounds.to_string());
    let size = (7.0 / Font::Bold.width(&rounds, 1.0)).min(4.5);
    [Shape::barrier(centre, 4.6), Shape::centred(Ink::OnBand, rounds, centre, size)]
}

#[cfg(test)]
mod tests {
    use engine::Rules;
    use serde_json::json;

    use super::super::fixture;
    use super::*;
    use crate::studio::print::layout::shape::texts;

    fn map_pages(rules: &Rules) -> Vec<Content> {
        let mut pages = Pages::new("", 0..99);
        add(&mut pages, "Rats", rules.scenes[0].map.as_ref().unwrap());
        pages.laid_out.into_iter().map(|page| page.content).collect()
    }

    fn labels(page: &Content) -> Vec<String> {
        texts(&page.map.as_ref().unwrap().shapes)
    }

    #[test]
    fn a_small_map_is_one_page_with_its_names_sight_start_and_barrier() {
        let pages = map_pages(&fixture::rules());
        assert_eq!(
            pages.iter().map(labels).collect::<Vec<_>>(),
            [["1", "Stairs", "B", "Start", "2", "2"]]
        );
    }

    #[test]
    fn a_wide_map_is_cut_between_sections() {
        let rules = fixture::edited(|pack| {
            let section = |n: i32| json!({ "number": n, "capacity": 6, "at": [n - 1, 0] });
            let sections: Vec<_> = (1..=6).map(section).collect();
            let links: Vec<_> = (1..6).map(|n| [n, n + 1]).collect();
            pack["scenes"][0]["map"] =
                json!({ "sections": sections, "links": links, "start": [1] });
        });
        let pages = map_pages(&rules);
        let labels: Vec<_> = pages.iter().map(labels).collect();
        assert_eq!(labels, [vec!["1", "Start", "2", "3", "4"], vec!["5", "6"]]);
        assert_eq!(
            texts(&pages[1].shapes)[1],
            "Row 1 of 1, column 2 of 2. Cut at the marks and lay the parts edge to edge."
        );
    }
}
