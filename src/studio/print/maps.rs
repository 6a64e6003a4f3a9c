//! A scene's map, at a size that its markers fit. A large one is cut between its sections.

use std::collections::BTreeMap;

use engine::pack::{Link, Map, Section};

use super::book::{Book, FRAME, TITLE, crop_marks, title};
use super::draw::{Point, at, barrier, centred, circle, group, line, rect, sized};
use super::lettering::{Font, Label};
use crate::web::layout::{self, Layout, MARKER, WIDTH, cell_of};
use crate::web::markup::{El, el};

/// Half of the gap between sections, in the layout's units.
const HALF_GAP: i32 = 14;
const COLUMN: i32 = WIDTH + 2 * HALF_GAP;
const COLUMNS_A_PAGE: i32 = 4;
/// Millimetres to a unit, at which a seat is still wider than a marker.
const LEAST_SCALE: f32 = FRAME.0 / (COLUMNS_A_PAGE * COLUMN) as f32;
const MOST_SCALE: f32 = 0.55;
const ROOM: f32 = FRAME.1 - TITLE - 1.0;
/// For those who cannot tell the colours, in their order.
const SIGHTS: [&str; 8] = ["R", "B", "G", "Y", "Pu", "O", "T", "Pi"];

/// A part of the layout, from its least to its greatest x and y.
type Tile = [(i32, i32); 2];

fn touches(tile: Tile, one: (i32, i32), other: (i32, i32)) -> bool {
    let meets = |(from, to): (i32, i32), a: i32, b: i32| a.min(b) <= to && a.max(b) >= from;
    meets(tile[0], one.0, other.0) && meets(tile[1], one.1, other.1)
}

struct Chart<'a> {
    map: &'a Map,
    layout: Layout<'a>,
    links: Vec<(Link, Vec<(i32, i32)>)>,
    scale: f32,
}

impl Chart<'_> {
    fn mm(&self, (x, y): (i32, i32)) -> Point {
        (x as f32 * self.scale, y as f32 * self.scale)
    }

    fn section(&self, section: &Section) -> El {
        let (place, scale) = (self.layout.rect(section), self.scale);
        let point = |x, y| self.mm((place.x + x, place.y + y));
        let is_goal = self.map.is_goal(section.number);
        let name = Label::fit(
            &section.name,
            Font::Display,
            self.mm((WIDTH - 32, layout::TITLE - 1)),
            10.0 * scale,
        );
        let mut floor = group([
            rect("p-floor", point(0, 0), self.mm((WIDTH, place.height)), 9.0 * scale)
                .class_if("p-goal", is_goal),
            circle("p-band", point(14, 14), 9.5 * scale),
            centred("p-on-band", &section.number.to_string(), point(14, 14), 11.5 * scale),
            name.beside("p-plain", point(27, 14)),
        ]);
        for seat in 0..section.capacity {
            let (x, y) = place.cell(seat);
            floor.push(circle(
                "p-seat",
                self.mm((x + MARKER / 2, y + MARKER / 2 + 1)),
                19.0 * scale,
            ));
        }
        let seen =
            (0..SIGHTS.len()).filter(|index| section.sight.iter().any(|it| *it as usize == *index));
        let count = seen.clone().count() as i32;
        let pitch = (92 / count.max(1)).min(16);
        for (nth, index) in (0..).zip(seen) {
            let centre = point(WIDTH / 2 + (2 * nth + 1 - count) * pitch / 2, place.height - 10);
            floor.push(circle(
                &format!("p-sight p-sight-{index}"),
                centre,
                (pitch.min(14) as f32) * scale / 2.0,
            ));
            floor.push(centred("p-plain", SIGHTS[index], centre, 7.0 * scale));
        }
        let tags = [
            ("Start", self.map.start.contains(&section.number), 2),
            ("Objective", is_goal, WIDTH - 42),
        ];
        for (words, _, x) in tags.into_iter().filter(|(_, holds, _)| *holds) {
            let tag = [
                rect("p-band", point(x, -8), self.mm((40, 10)), 5.0 * scale),
                centred("p-on-band", words, point(x + 20, -3), 6.5 * scale),
            ];
            floor.push(group(tag).class("p-npc"));
        }
        floor
    }

    fn sections_on(&self, tile: Tile) -> impl Iterator<Item = &Section> {
        self.map.sections.iter().filter(move |section| {
            let centre = self.layout.rect(section).centre();
            touches(tile, centre, centre)
        })
    }

    fn links_on(&self, tile: Tile) -> impl Iterator<Item = &(Link, Vec<(i32, i32)>)> {
        self.links
            .iter()
            .filter(move |(_, points)| points.windows(2).any(|it| touches(tile, it[0], it[1])))
    }

    fn draw(&self, tile: Tile) -> El {
        let [(left, right), (top, bottom)] = tile;
        let ((x, y), (width, height)) =
            (self.mm((left, top)), self.mm((right - left, bottom - top)));
        let svg = el("svg").attr("viewBox", &format!("{x} {y} {width} {height}"));
        let mut svg = sized(svg, &[("width", width), ("height", height)]);
        for (_, points) in self.links_on(tile) {
            let points: Vec<Point> = points.iter().map(|it| self.mm(*it)).collect();
            svg.push(group([line("p-verge", &points), line("p-way", &points)]));
        }
        self.sections_on(tile).for_each(|section| svg.push(self.section(section)));
        for (ends, points) in self.links_on(tile) {
            if let Some(block) = self.map.blocks.iter().find(|block| block.link == *ends) {
                let centre = self.mm(points[points.len() / 2]);
                let rounds = block.rounds.map_or("×".to_owned(), |rounds| rounds.to_string());
                let size = (7.0 / Font::Bold.width(&rounds, 1.0)).min(4.5);
                svg.push(group([
                    barrier(centre, 4.6),
                    centred("p-on-band", &rounds, centre, size),
                ]));
            }
        }
        svg
    }
}

/// Where to cut between rows, so that each strip fits a page.
fn strips(map: &Map, layout: &Layout, top: i32, room: i32) -> Vec<(i32, i32)> {
    let mut bottoms = BTreeMap::new();
    for section in &map.sections {
        let (place, bottom) =
            (layout.rect(section), bottoms.entry(cell_of(section)[1]).or_insert(0));
        *bottom = (place.y + place.height + HALF_GAP).max(*bottom);
    }
    let mut strips = vec![(top, top)];
    for bottom in bottoms.into_values() {
        let last = strips.len() - 1;
        if bottom - strips[last].0 <= room {
            strips[last].1 = bottom;
        } else {
            strips.push((strips[last].1, bottom));
        }
    }
    strips
}

pub fn map(book: &mut Book, name: &str, map: &Map) {
    let layout = Layout::new(map);
    let places = || map.sections.iter().map(|section| layout.rect(section));
    let left = places().map(|it| it.x).min().unwrap_or(0) - HALF_GAP;
    let right = places().map(|it| it.x).max().unwrap_or(0) + WIDTH + HALF_GAP;
    let top = places().map(|it| it.y).min().unwrap_or(0) - HALF_GAP;
    let bottom = places().map(|it| it.y + it.height).max().unwrap_or(0) + HALF_GAP;
    let fitting = (FRAME.0 / (right - left) as f32).min(ROOM / (bottom - top) as f32);
    let scale = fitting.clamp(LEAST_SCALE, MOST_SCALE);
    let room = (ROOM / scale).ceil() as i32;
    let fewest = strips(map, &layout, top, room);
    // Even strips, so that no page has one stray row.
    let mut tighter =
        (room / 2..room).step_by(MARKER as usize / 2).map(|room| strips(map, &layout, top, room));
    let even = tighter.find(|it| it.len() == fewest.len());
    let strips = even.unwrap_or(fewest);
    let links =
        map.links.iter().filter_map(|ends| Some((*ends, layout.link(ends[0], ends[1])?))).collect();
    let chart = Chart { map, layout, links, scale };
    let step = COLUMNS_A_PAGE * COLUMN;
    let lefts: Vec<i32> = (left..right).step_by(step as usize).collect();
    let is_tiled = lefts.len() * strips.len() > 1;
    for (row, strip) in strips.iter().enumerate() {
        for (column, from) in lefts.iter().enumerate() {
            let tile = [(*from, right.min(from + step)), *strip];
            if chart.sections_on(tile).next().is_none() && chart.links_on(tile).next().is_none() {
                continue;
            }
            let note = if is_tiled {
                format!(
                    "Row {} of {}, column {} of {}. Cut at the marks and lay the parts edge to edge.",
                    row + 1,
                    strips.len(),
                    column + 1,
                    lefts.len()
                )
            } else {
                "A section holds one figure for each ring. Sections that share a lettered dot see each other.".to_owned()
            };
            book.page(&[name, ": map"].concat(), || {
                let (width, height) = chart.mm((tile[0].1 - from, strip.1 - strip.0));
                let drawing = group([chart.draw(tile)])
                    .child_if(is_tiled, crop_marks(&[0.0, width], &[0.0, height]));
                group([title(name, &note), at(drawing, ((FRAME.0 - width) / 2.0, TITLE))])
                    .class("p-sheet")
            });
        }
    }
}
